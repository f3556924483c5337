//! A picture as SVG in the page.

use std::borrow::Borrow;
use std::rc::Rc;

use mexlab::Node;
use mexlab::scene::board::DrawnBoard;
use mexlab::scene::{Mark, NodeMark, Picture, Rect, Sketch, SvgElement, decimal};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::context::Same;

/// An element whose attributes are known only at run time.
pub fn tag(name: &'static str, attributes: Vec<(&'static str, String)>, children: Html) -> Html {
    let mut tag = VTag::new(name);
    tag.attributes.get_mut_index_map().reserve(attributes.len());
    for (name, value) in attributes {
        tag.add_attribute(name, value);
    }
    tag.add_child(children);
    tag.into()
}

pub fn view_box(view: Rect) -> String {
    [view.min.x, view.min.y, view.size().x, view.size().y].map(decimal).join(" ")
}

fn element(mark: &Mark, flag: Option<&'static str>) -> Html {
    let SvgElement { tag: name, mut attributes, text } =
        mark.svg(|ink| format!("var(--{})", ink.name()));
    attributes.extend(flag.map(|flag| (flag, String::new())));
    tag(name, attributes, text.map(Html::from).unwrap_or_default())
}

pub fn marks(marks: impl IntoIterator<Item = impl Borrow<Mark>>) -> Html {
    marks.into_iter().map(|mark| element(mark.borrow(), None)).collect()
}

/// At its natural size.
pub fn sketch(sketch: &Sketch) -> Html {
    let size = sketch.bounds().size();
    html! {
        <svg viewBox={view_box(sketch.bounds())} width={decimal(size.x)} height={decimal(size.y)} aria-hidden="true">
            {marks(sketch.marks())}
        </svg>
    }
}

pub fn board(drawn: &DrawnBoard) -> Html {
    let piece = |piece: &Vec<Mark>| match &piece[..] {
        [only] => element(only, Some("data-piece")),
        _ => html! { <g data-piece="">{marks(piece)}</g> },
    };
    html! {
        <g data-board="">
            {marks(&drawn.ground)}
            {drawn.pieces.iter().map(piece).collect::<Html>()}
            {marks(&drawn.overlay)}
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct SettledProps {
    content: Same<Html>,
}

#[function_component]
fn Settled(props: &SettledProps) -> Html {
    Html::clone(&props.content)
}

/// Elements that are not even compared for as long as they are the same `Rc`.
pub fn settled(content: &Rc<Html>) -> Html {
    html! { <Settled content={Same(content.clone())}/> }
}

/// The element by which programs, and flying values, find a position.
pub fn position(picture: &Picture, node: &NodeMark, content: Html) -> Html {
    let mut data = picture.data(node);
    data.push(("data-node", node.node.to_string()));
    let mut element = tag("g", data, content);
    if let Html::VTag(tag) = &mut element {
        Rc::make_mut(tag).key = Some(node.node.into());
    }
    element
}

/// A node's token, or its card around `boards`. If it is the `arriving` one, its result fades in
/// over its question mark.
pub fn node_with(node: &NodeMark, boards: Html, arriving: Option<Node>) -> Html {
    let pending = || NodeMark { verdict: None, face: "?".into(), is_wild: false, ..node.clone() };
    let part = |marks_of: fn(&NodeMark) -> Vec<Mark>| match arriving == Some(node.node) {
        true => {
            html! { <>{marks(marks_of(&pending()))}<g class="arriving">{marks(marks_of(node))}</g></> }
        }
        false => marks(marks_of(node)),
    };
    html! {
        <>
            if node.appearance.card().is_some() {
                <g>{part(NodeMark::frame)}</g>
            }
            {boards}
            <g class="badge">{part(NodeMark::badge)}</g>
            {marks(node.lettering())}
        </>
    }
}
