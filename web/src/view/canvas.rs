//! A large picture on a canvas, in less detail the further out it is zoomed.

use std::cell::RefCell;
use std::f64::consts::TAU;

use gloo_utils::window;
use js_sys::Array;
use mexlab::Node;
use mexlab::scene::{Anchor, Cubic, Figure, Ink, Mark, Pen, Picture, Point, Sketch};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::blocks::{Backdrop, Raster, class, looks};
use super::stage_view::DrawingBoards;
use crate::camera::Camera;

/// Below this many pixels a node has no room for its value, and is a plain block.
const LEAST_TOKEN: f32 = 14.0;

/// What a picture is painted on.
pub enum Ground<'a> {
    /// The page, in its theme, with what was kept from the layout's last painting.
    Screen(&'a mut Backdrop),
    /// White, at twice the size, for export.
    Paper,
}

struct Painter<'a> {
    on_paper: bool,
    canvas: &'a HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    colours: Vec<(Ink, String)>,
    /// What the context was last told: each such call costs as much as drawing a shape.
    fill: Option<Ink>,
    pen: Option<Pen>,
    font: Option<(u32, Anchor, [&'static str; 2])>,
}

pub fn paint(
    canvas: &HtmlCanvasElement,
    picture: &Picture,
    drawing_boards: DrawingBoards,
    camera: Camera,
    ground: Ground,
) -> Option<()> {
    let view = camera.view();
    let scale = camera.scale();
    let on_paper = matches!(ground, Ground::Paper);
    let pixels = f64::from(scale) * if on_paper { 2.0 } else { window().device_pixel_ratio() };
    canvas.set_width((f64::from(view.size().x) * pixels) as u32);
    canvas.set_height((f64::from(view.size().y) * pixels) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (x, y) = xy(view.min);
    context.set_transform(pixels, 0.0, 0.0, pixels, -x * pixels, -y * pixels).ok()?;

    let mut painter = Painter {
        on_paper,
        canvas,
        context,
        colours: Vec::new(),
        fill: None,
        pen: None,
        font: None,
    };
    if on_paper {
        painter.mark(&Mark { figure: Figure::Box(view, 0.0), fill: Some(Ink::Surface), pen: None });
    }
    let layout = picture.layout();
    let near = view.grown(160.0 + layout.node_size().x);
    let nodes = picture.frame().diagram().graph().nodes();
    let visible = nodes.filter(|&node| near.contains(layout.centre(node)));
    if layout.node_size().y * scale >= LEAST_TOKEN {
        picture.background().for_each(|mark| painter.mark(&mark));
        for node in visible.map(|node| picture.node(node)) {
            let is_seen = view.overlaps(node.area());
            let boards = if is_seen { drawing_boards.miniatures(&node) } else { Vec::new() };
            node.marks(&boards).iter().for_each(|mark| painter.mark(mark));
        }
    } else {
        let rastered = match ground {
            Ground::Screen(backdrop) => painter.raster(picture, backdrop, camera, pixels as f32),
            Ground::Paper => None,
        };
        if rastered.is_none() {
            painter.blocks(picture, &visible.collect::<Vec<Node>>(), scale);
        }
    }
    let mut close_ups = picture.close_ups(view);
    close_ups
        .retain(|own| own.mark.label.is_some() || drawing_boards.boards(own.mark.node).is_some());
    let leaders = close_ups.iter().map(|own| own.leader.clone());
    let cards =
        close_ups.iter().flat_map(|own| own.mark.marks(&drawing_boards.miniatures(&own.mark)));
    for mark in leaders.chain(cards).chain(layout.axes(view, picture.scale())) {
        painter.mark(&mark);
    }
    Some(())
}

/// A free drawing on white, at twice its size, for export.
pub fn print_sketch(canvas: &HtmlCanvasElement, sketch: &Sketch) -> Option<()> {
    let bounds = sketch.bounds();
    let (x, y) = xy(bounds.min);
    canvas.set_width((2.0 * bounds.size().x) as u32);
    canvas.set_height((2.0 * bounds.size().y) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_transform(2.0, 0.0, 0.0, 2.0, -2.0 * x, -2.0 * y).ok()?;
    let mut painter = Painter {
        on_paper: true,
        canvas,
        context,
        colours: Vec::new(),
        fill: None,
        pen: None,
        font: None,
    };
    painter.mark(&Mark { figure: Figure::Box(bounds, 0.0), fill: Some(Ink::Surface), pen: None });
    for mark in sketch.marks() {
        painter.mark(mark);
    }
    Some(())
}

/// A canvas cannot read CSS variables, so each is resolved through the element's own colour.
pub fn resolve(canvas: &HtmlCanvasElement, ink: Ink) -> String {
    let _ = canvas.style().set_property("color", &format!("var(--{})", ink.name()));
    let style = window().get_computed_style(canvas).ok().flatten();
    style.and_then(|style| style.get_property_value("color").ok()).unwrap_or_default()
}

/// Any CSS colour as the bytes of a pixel, by painting one. That is slow, so they are remembered.
pub fn bytes(colour: &str) -> Option<[u8; 4]> {
    thread_local! {
        static KNOWN: RefCell<Vec<(String, [u8; 4])>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| {
        if let Some(own) = known.iter().find(|own| own.0 == colour) {
            return Some(own.1);
        }
        let canvas: HtmlCanvasElement =
            window().document()?.create_element("canvas").ok()?.unchecked_into();
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_fill_style_str(colour);
        context.fill_rect(0.0, 0.0, 1.0, 1.0);
        let pixel = *context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data().first_chunk()?;
        known.push((colour.into(), pixel));
        Some(pixel)
    })
}

fn xy(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

impl Painter<'_> {
    fn colour(&mut self, ink: Ink) -> String {
        if self.on_paper {
            return ink.on_paper().into();
        }
        if let Some((_, colour)) = self.colours.iter().find(|known| known.0 == ink) {
            return colour.clone();
        }
        let colour = resolve(self.canvas, ink);
        self.colours.push((ink, colour.clone()));
        colour
    }

    /// Blocks as one image, which is many times quicker than a call for each.
    fn raster(
        &mut self,
        picture: &Picture,
        backdrop: &mut Backdrop,
        camera: Camera,
        pixels_per_unit: f32,
    ) -> Option<()> {
        let mut sides = [0; 6];
        let mut colours = [[0; 4]; 6];
        for (class, (ink, side)) in looks(picture.layout(), camera.scale()).into_iter().enumerate()
        {
            let side = side * pixels_per_unit;
            let [red, green, blue, _] = bytes(&self.colour(ink))?;
            // A block smaller than a pixel is fainter instead.
            colours[class] = [red, green, blue, (255.0 * side * side) as u8];
            sides[class] = side.ceil() as i32;
        }
        let size = [self.canvas.width() as i32, self.canvas.height() as i32];
        let raster = Raster { view: camera.view(), pixels_per_unit, size, sides };
        let pixels = backdrop.pixels(picture, raster, colours);
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size[0] as u32);
        self.context.put_image_data(&image.ok()?, 0.0, 0.0).ok()
    }

    fn blocks(&mut self, picture: &Picture, visible: &[Node], scale: f32) {
        let mut classes: [Vec<Node>; 6] = Default::default();
        for &node in visible {
            classes[class(picture.frame(), node, picture.role(node))].push(node);
        }
        for (nodes, (ink, side)) in classes.iter().zip(looks(picture.layout(), scale)) {
            let colour = self.colour(ink);
            let side = f64::from(side);
            self.context.set_fill_style_str(&colour);
            for &node in nodes {
                let (x, y) = xy(picture.layout().centre(node));
                self.context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            }
        }
        self.fill = None;
    }

    fn write(&mut self, at: Point, text: &str, size: f32, anchor: Anchor, face: [&'static str; 2]) {
        let font = (size.to_bits(), anchor, face);
        if self.font.replace(font) != Some(font) {
            let [weight, family] = face;
            self.context.set_font(&format!("{weight} {size}px {family}"));
            self.context.set_text_align(["start", "center", "end"][anchor as usize]);
        }
        let _ = self.context.fill_text(text, at.x.into(), (at.y + size * Mark::BASELINE).into());
    }

    fn mark(&mut self, mark: &Mark) {
        if let Some(ink) = mark.fill.filter(|&ink| self.fill.replace(ink) != Some(ink)) {
            let colour = self.colour(ink);
            self.context.set_fill_style_str(&colour);
        }
        if let Some(pen) = mark.pen.filter(|&pen| self.pen.replace(pen) != Some(pen)) {
            let colour = self.colour(pen.ink);
            let dashes: Array = pen.dashes().into_iter().flatten().map(JsValue::from).collect();
            let _ = self.context.set_line_dash(&dashes);
            self.context.set_stroke_style_str(&colour);
            self.context.set_line_width(pen.width.into());
        }
        match &mark.figure {
            Figure::Label(label) => self.write(
                label.at,
                &label.text,
                label.size,
                label.anchor,
                ["400", Mark::LABEL_FONT],
            ),
            Figure::Prose(line) => {
                self.write(line.at, &line.text, line.size, line.anchor, ["400", Mark::FACE_FONT])
            }
            Figure::Face(at, text, size) => {
                self.write(*at, text, *size, Anchor::Middle, ["700", Mark::FACE_FONT])
            }
            shape => {
                // A shape that the browser refuses, such as one of negative size, is left out.
                let _ = outline(&self.context, shape);
                if mark.fill.is_some() {
                    self.context.fill();
                }
                if mark.pen.is_some() {
                    self.context.stroke();
                }
            }
        }
    }
}

fn outline(context: &CanvasRenderingContext2d, shape: &Figure) -> Result<(), JsValue> {
    context.begin_path();
    match shape {
        Figure::Label(_) | Figure::Prose(_) | Figure::Face(..) => {}
        Figure::Circle(at, radius) => {
            context.arc(at.x.into(), at.y.into(), (*radius).into(), 0.0, TAU)?
        }
        Figure::Ellipse(at, radii) => {
            context.ellipse(
                at.x.into(),
                at.y.into(),
                radii.x.into(),
                radii.y.into(),
                0.0,
                0.0,
                TAU,
            )?;
        }
        Figure::Box(area, corner) => {
            let (width, height) = xy(area.size());
            context.round_rect_with_f64(
                area.min.x.into(),
                area.min.y.into(),
                width,
                height,
                (*corner).into(),
            )?;
        }
        Figure::Boxes(boxes) => {
            for area in boxes {
                let (width, height) = xy(area.size());
                context.rect(area.min.x.into(), area.min.y.into(), width, height);
            }
        }
        Figure::Polygon(corners) => {
            for corner in corners {
                context.line_to(corner.x.into(), corner.y.into());
            }
            context.close_path();
        }
        Figure::Path(curves) => follow(context, curves),
        Figure::Outlines(outlines) => {
            for curves in outlines {
                follow(context, curves);
                context.close_path();
            }
        }
    }
    Ok(())
}

fn follow(context: &CanvasRenderingContext2d, curves: &[Cubic]) {
    if let Some(Cubic([start, ..])) = curves.first() {
        context.move_to(start.x.into(), start.y.into());
    }
    for curve in curves {
        let [_, first, second, end] = curve.0.map(xy);
        context.bezier_curve_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
}
