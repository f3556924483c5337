//! A picture on a canvas, as it is exported.

use mexlab::scene::{Frame, Layout, Picture};
use mexlab::{Exploration, Lang, Node, NodeStyle, PAGE};
use yew::prelude::*;

use super::canvas::{self, Ground};
use super::context::Same;
use super::stage_view::DrawingBoards;
use crate::camera::Camera;
use crate::model::board_cache::Illustrations;
use crate::model::settings::END;

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub exploration: Same<Exploration>,
    /// Without one, the graph is solved and nothing is lit.
    pub step: Option<u32>,
    pub selected: Option<Node>,
    pub nodes: NodeStyle,
    pub is_in_parts: bool,
    pub lang: Lang,
}

/// The picture as it is exported. The PNG is this very canvas.
#[derive(Default)]
pub struct Print {
    canvas: NodeRef,
}

impl Component for Print {
    type Message = ();
    type Properties = PrintProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <canvas ref={&self.canvas}/> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let props = ctx.props();
        let Some(canvas) = self.canvas.cast() else { return };
        if let Some(sum) = props.exploration.sum.as_ref().filter(|_| props.is_in_parts) {
            let sketch = sum.frame(props.step.unwrap_or(END)).sketch(PAGE, props.nodes, props.lang);
            canvas::print_sketch(&canvas, &sketch);
            return;
        }
        let frame = Frame::new(&props.exploration.drawing.diagram, props.step.unwrap_or(END));
        let layout = Layout::unbounded(frame.diagram(), PAGE, props.nodes);
        let size = layout.bounds().size();
        let camera = Camera::fit(layout.bounds(), size * size.scale_to_fit(PAGE * 2.0).min(1.0));
        let picture = match props.step {
            Some(_) => Picture::new(frame, &layout, props.selected),
            None => Picture::at_rest(frame, &layout),
        };
        let drawing_boards =
            DrawingBoards { drawing: &props.exploration.drawing, fetched: &Illustrations::new() };
        canvas::paint(
            &canvas,
            &picture.at_scale(camera.scale()),
            drawing_boards,
            camera,
            Ground::Paper,
        );
    }
}
