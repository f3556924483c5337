//! A layout, how it is being looked at, and the SVG that has been made of it.

use std::collections::HashMap;
use std::rc::Rc;

use mexlab::scene::board::{Board, DrawnBoard};
use mexlab::scene::{Appearance, Layout, NodeMark, Picture, Point, Role};
use mexlab::{Drawing, Illustration, Node, NodeStyle};
use yew::prelude::*;

use super::blocks::Backdrop;
use super::svg;
use crate::camera::Camera;
use crate::model::board_cache::Illustrations;

/// No more nodes than this are asked for as boards at once.
const MOST_IN_VIEW: usize = 400;

/// A graph, and the illustrations that have been fetched for it.
#[derive(Clone, Copy)]
pub struct DrawingBoards<'a> {
    pub drawing: &'a Drawing,
    pub fetched: &'a Illustrations,
}

impl<'a> DrawingBoards<'a> {
    pub fn illustration(self, node: Node) -> Option<&'a Illustration> {
        self.drawing.illustration(node).or_else(|| Some(&self.fetched.get(&node)?.1))
    }

    pub fn boards(self, node: Node) -> Option<&'a [Board]> {
        Some(&self.illustration(node)?.boards)
    }

    /// The boards on a node's card, if it wears them and they are here.
    pub fn miniatures(self, node: &NodeMark) -> Vec<DrawnBoard> {
        let held = self.drawing.diagram.deck().zip(self.boards(node.node));
        held.map_or_else(Vec::new, |(deck, boards)| node.miniatures(deck, boards, &[]))
    }
}

pub struct StageView {
    pub layout: Layout,
    /// The stage that the layout was made for.
    pub made_for: Point,
    pub camera: Camera,
    pub backdrop: Backdrop,
    /// All that panning leaves as it is.
    content: Rc<Html>,
    /// The scale that it was drawn for.
    scale: f32,
    /// Each node's boards at that scale, drawn once, so that a step touches only frames and badges.
    miniatures: HashMap<Node, Rc<Html>>,
}

impl StageView {
    pub fn new(drawing: &Drawing, stage: Point, style: NodeStyle) -> Self {
        let layout = Layout::on_screen(&drawing.diagram, stage, style);
        Self {
            camera: Camera::framing(&layout, stage),
            layout,
            made_for: stage,
            backdrop: Backdrop::default(),
            content: Rc::default(),
            scale: 0.0,
            miniatures: HashMap::new(),
        }
    }

    /// Whether zooming has changed how much can be read.
    pub fn is_stale(&self) -> bool {
        self.scale != self.camera.detail()
    }

    /// The nodes that are in view or nearly so, if they are large enough to be boards.
    pub fn boards_in_view(&self, drawing: &Drawing) -> Vec<Node> {
        if drawing.has_all_illustrations() || !self.layout.shows_boards(self.camera.detail()) {
            return Vec::new();
        }
        let near = self.camera.view().grown(self.layout.node_size().x);
        let nodes = drawing.diagram.graph().nodes();
        nodes.filter(|&node| near.contains(self.layout.centre(node))).take(MOST_IN_VIEW).collect()
    }

    /// Draws what `picture` makes of the layout. The result of an `arriving` node fades in.
    pub fn redraw<'a>(
        &'a mut self,
        drawing_boards: DrawingBoards,
        arriving: Option<Node>,
        picture: impl FnOnce(&'a Layout) -> Picture<'a>,
    ) {
        if self.is_stale() {
            self.scale = self.camera.detail();
            self.miniatures.clear();
        }
        let picture = picture(&self.layout).at_scale(self.scale);
        let near = self.camera.view().grown(2.0 * self.layout.node_size().x);
        let is_wanted = |node: &NodeMark| {
            let is_near =
                drawing_boards.drawing.has_all_illustrations() || near.contains(node.centre);
            is_near
                && matches!(node.appearance, Appearance::Boards(_))
                && drawing_boards.boards(node.node).is_some()
        };
        let mut node = |node: NodeMark| {
            if is_raised(&picture, node.role) {
                return html! { <g key={node.node}/> };
            }
            let draw =
                || Rc::new(drawing_boards.miniatures(&node).iter().map(svg::board).collect());
            let boards = match is_wanted(&node) {
                true => svg::settled(self.miniatures.entry(node.node).or_insert_with(draw)),
                false => Html::default(),
            };
            svg::position(&picture, &node, svg::node_with(&node, boards, arriving))
        };
        self.content = Rc::new(html! {
            <>
                <g class="edges">{svg::marks(picture.background())}</g>
                <g class="nodes">{for picture.nodes().map(&mut node)}</g>
            </>
        });
    }

    /// The SVG's elements: what was last drawn, and over it all that depends on the view.
    pub fn elements(
        &self,
        drawing_boards: DrawingBoards,
        arriving: Option<Node>,
        picture: &Picture,
    ) -> Html {
        let view = self.camera.view();
        let mut close_ups = picture.close_ups(view);
        close_ups.retain(|own| {
            own.mark.label.is_some() || drawing_boards.boards(own.mark.node).is_some()
        });
        let mut raised: Vec<Node> =
            picture.lit().filter(|&(_, role)| is_raised(picture, role)).map(|lit| lit.0).collect();
        // Nodes with cards come last, so that no token lies on a card.
        let close_up = |node: Node| close_ups.iter().find(|own| own.mark.node == node);
        raised.sort_unstable_by_key(|&node| (close_up(node).is_some(), node));
        let node = |node: Node| {
            let token = picture.node(node);
            let card = close_up(node).map(|own| {
                let boards = drawing_boards.miniatures(&own.mark).iter().map(svg::board).collect();
                html! { <g class="close-up">{svg::node_with(&own.mark, boards, arriving)}</g> }
            });
            svg::position(
                picture,
                &token,
                html! { <>{svg::node_with(&token, Html::default(), arriving)}{card}</> },
            )
        };
        html! {
            <>
                {svg::settled(&self.content)}
                <g>{svg::marks(close_ups.iter().map(|own| &own.leader))}</g>
                <g class="nodes">{for raised.into_iter().map(node)}</g>
                <g class="axes">{svg::marks(self.layout.axes(view, picture.scale()))}</g>
            </>
        }
    }
}

/// Whether a node may get a close-up, and so is drawn over the others.
fn is_raised(picture: &Picture, role: Role) -> bool {
    role >= Role::Option && picture.has_close_ups()
}
