//! A picture as SVG in the page.

use mexlab::Node;
use mexlab::scene::{Caption, Mark, NodeMark, Picture, Rect, SvgElement};
use yew::prelude::*;

use super::parts::tag;

pub fn view_box(view: Rect) -> String {
    [view.min.x, view.min.y, view.size().x, view.size().y].map(mexlab::scene::decimal).join(" ")
}

pub fn marks(marks: impl IntoIterator<Item = Mark>) -> Html {
    let element = |mark: Mark| {
        let SvgElement { tag: name, attributes, text } =
            mark.svg(|ink| format!("var(--{})", ink.name()));
        tag(name, attributes, text.map(Html::from).unwrap_or_default())
    };
    marks.into_iter().map(element).collect()
}

/// The main graph. The result of an `arriving` node fades in over its question mark.
pub fn graph(picture: &Picture, arriving: Option<Node>, lettered: bool) -> Html {
    let node = |mut node: NodeMark| {
        let mut data = picture.data(&node);
        if !lettered {
            (node.face, node.label) = (String::new(), None);
        }
        data.push(("data-node", node.node.to_string()));
        let content = if arriving == Some(node.node) {
            let before = NodeMark { verdict: None, face: "?".into(), ..node.clone() };
            html! { <>{marks(before.marks())}<g class="arriving">{marks(node.body())}</g></> }
        } else {
            marks(node.marks())
        };
        tag("g", data, content)
    };
    html! {
        <>
            <g>{marks(picture.layout().captions().iter().map(Caption::mark).collect::<Vec<_>>())}</g>
            <g class="edges">{marks(picture.background().collect::<Vec<_>>())}</g>
            <g class="nodes">{for picture.nodes().map(node)}</g>
        </>
    }
}
