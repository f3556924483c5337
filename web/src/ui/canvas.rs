//! A large picture on a canvas, in less detail the further out it is zoomed.

use std::f64::consts::TAU;

use js_sys::Array;
use mexlab::scene::{Anchor, Figure, Ink, Mark, NODE_RADIUS, Picture, Point, Role};
use mexlab::{Node, Outcome};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::window;
use crate::camera::Camera;

/// Below this scale nothing could be read, and nodes are plain blocks.
const DETAIL_SCALE: f32 = 0.34;

/// What a picture is painted on.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    /// The page, in its theme.
    Screen,
    /// White, at twice the size, for export.
    Paper,
}

struct Painter<'a> {
    ground: Ground,
    canvas: &'a HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    colours: Vec<(Ink, String)>,
}

pub fn paint(
    canvas: &HtmlCanvasElement,
    picture: &Picture,
    camera: Camera,
    ground: Ground,
) -> Option<()> {
    let (view, scale) = (camera.view(), camera.scale());
    let pixels = f64::from(scale)
        * if ground == Ground::Paper { 2.0 } else { window().device_pixel_ratio() };
    canvas.set_width((f64::from(view.size().x) * pixels) as u32);
    canvas.set_height((f64::from(view.size().y) * pixels) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (x, y) = xy(view.min);
    context.set_transform(pixels, 0.0, 0.0, pixels, -x * pixels, -y * pixels).ok()?;

    let mut painter = Painter { ground, canvas, context, colours: Vec::new() };
    if ground == Ground::Paper {
        painter.mark(&Mark { figure: Figure::Box(view, 0.0), fill: Some(Ink::Surface), pen: None });
    }
    let (layout, near) = (picture.layout(), view.grown(8.0 * NODE_RADIUS));
    let nodes = picture.frame().diagram().graph().nodes();
    let visible: Vec<Node> = nodes.filter(|&node| near.contains(layout.centre(node))).collect();
    if scale < DETAIL_SCALE {
        painter.blocks(picture, &visible, scale);
    } else {
        let axes = layout.captions().iter().filter(|caption| near.contains(caption.at));
        let nodes = visible.iter().flat_map(|&node| picture.node(node).marks());
        axes.map(|caption| caption.mark())
            .chain(picture.background())
            .chain(nodes)
            .for_each(|m| painter.mark(&m));
    }
    Some(())
}

fn xy(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

impl Painter<'_> {
    /// A canvas cannot read CSS variables, so each is resolved through the element's own colour.
    fn colour(&mut self, ink: Ink) -> String {
        if self.ground == Ground::Paper {
            return ink.on_paper().into();
        }
        if let Some((_, colour)) = self.colours.iter().find(|known| known.0 == ink) {
            return colour.clone();
        }
        let _ = self.canvas.style().set_property("color", &format!("var(--{})", ink.name()));
        let style = window().get_computed_style(self.canvas).ok().flatten();
        let colour =
            style.and_then(|style| style.get_property_value("color").ok()).unwrap_or_default();
        self.colours.push((ink, colour.clone()));
        colour
    }

    /// P is drawn last and larger: it is the rare outcome, and the pattern that people look for.
    fn blocks(&mut self, picture: &Picture, visible: &[Node], scale: f32) {
        let pixel = 1.0 / f64::from(scale);
        let class = |node: Node| match (
            picture.frame().verdict(node).map(|v| v.outcome),
            picture.role(node),
        ) {
            (_, Role::Current) => 5,
            (Some(Outcome::P), _) => 4,
            (_, Role::Option | Role::Waiting) => 3,
            (Some(Outcome::N), _) => 2,
            (Some(Outcome::D), _) => 1,
            (None, _) => 0,
        };
        let mut classes: [Vec<Node>; 6] = Default::default();
        visible.iter().for_each(|&node| classes[class(node)].push(node));
        // Gaps under a pixel wide would only muddy the colour.
        let looks = [
            (Ink::Edge, 20.0, 0.5),
            (Ink::D, 36.0, 1.0),
            (Ink::N, if scale < 0.06 { 84.0 } else { 36.0 }, 1.0),
            (Ink::Accent, 36.0, 1.5),
            (Ink::P, 50.0, 2.5),
            (Ink::Accent, 60.0, 9.0),
        ];
        for (nodes, (ink, units, least_pixels)) in classes.iter().zip(looks) {
            let (colour, side) = (self.colour(ink), f64::max(units, least_pixels * pixel));
            self.context.set_fill_style_str(&colour);
            for &node in nodes {
                let (x, y) = xy(picture.layout().centre(node));
                self.context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            }
        }
    }

    fn mark(&mut self, mark: &Mark) {
        let (fill, stroke) =
            (mark.fill.map(|ink| self.colour(ink)), mark.pen.map(|pen| self.colour(pen.ink)));
        let context = &self.context;
        fill.iter().for_each(|colour| context.set_fill_style_str(colour));
        let write =
            |at: Point, text: &str, size: f32, anchor: Anchor, weight: &str, family: &str| {
                context.set_font(&format!("{weight} {}px {family}", size as u32));
                context.set_text_align(["start", "center", "end"][anchor as usize]);
                let _ = context.fill_text(text, at.x.into(), (at.y + size * Mark::BASELINE).into());
            };
        context.begin_path();
        match &mark.figure {
            Figure::Label(label) => {
                return write(
                    label.at,
                    &label.text,
                    label.size,
                    label.anchor,
                    "400",
                    Mark::LABEL_FONT,
                );
            }
            Figure::Face(at, text, size) => {
                return write(*at, text, *size, Anchor::Middle, "700", Mark::FACE_FONT);
            }
            Figure::Circle(at, radius) => {
                drop(context.arc(at.x.into(), at.y.into(), (*radius).into(), 0.0, TAU))
            }
            Figure::Box(area, corner) => {
                let ((x, y), (width, height)) = (xy(area.min), xy(area.size()));
                let _ = context.round_rect_with_f64(x, y, width, height, (*corner).into());
            }
            Figure::Polygon(corners) => {
                corners.iter().for_each(|corner| context.line_to(corner.x.into(), corner.y.into()));
                context.close_path();
            }
            Figure::Path(curves) => curves.iter().for_each(|curve| {
                let [start, first, second, end] = curve.0.map(xy);
                context.line_to(start.0, start.1);
                context.bezier_curve_to(first.0, first.1, second.0, second.1, end.0, end.1);
            }),
        }
        if fill.is_some() {
            context.fill();
        }
        if let (Some(pen), Some(colour)) = (mark.pen, stroke) {
            let dashes: Array =
                [5, 4].into_iter().filter(|_| pen.dashed).map(JsValue::from).collect();
            let _ = context.set_line_dash(&dashes);
            context.set_stroke_style_str(&colour);
            context.set_line_width(pen.width.into());
            context.stroke();
        }
    }
}
