//! A free drawing, such as a game's board or the figure of a proof.

use mexlab_solver::Verdict;
use serde::{Deserialize, Serialize};

use crate::board::DrawnBoard;
use crate::caption::{Anchor, Caption, LABEL_SIZE};
use crate::geometry::{Cubic, Point, Rect};
use crate::glyph::{Appearance, EdgeMark, Emphasis, NodeMark, Role};
use crate::ink::Ink;
use crate::mark::{Figure, Mark, Pen};
use crate::route::{NODE_RADIUS, Route};

/// Marks, and the box that holds them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    marks: Vec<Mark>,
    extent: Option<Rect>,
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Filled with one ink.
    Solid(Ink),
    /// A broken outline, for what is not there.
    Ghost(Ink),
    /// Washed and outlined in the accent colour.
    Lit,
    /// An empty, thin outline.
    Frame,
    /// A faint line.
    Rule,
}

impl DrawnBoard {
    /// The board as a drawing that more can be added to.
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        sketch.add(self.marks().cloned(), self.bounds);
        sketch
    }
}

impl Sketch {
    /// The marks, in the order of drawing.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The box that holds them, with a margin.
    pub fn bounds(&self) -> Rect {
        self.extent.unwrap_or_default().grown(8.0)
    }

    /// Adds marks that lie within `area`.
    pub fn add(&mut self, marks: impl IntoIterator<Item = Mark>, area: Rect) {
        self.marks.extend(marks);
        self.reserve(area);
    }

    /// Makes room for `area` without drawing in it.
    pub fn reserve(&mut self, area: Rect) {
        self.extent = Some(self.extent.map_or(area, |extent| extent.union(area)));
    }

    fn shape(&mut self, figure: Figure, area: Rect, paint: Paint) {
        let pen = |ink: Ink, width: f32, dashed: bool| Some(Pen { ink, width, dashed });
        let (fill, pen) = match paint {
            Paint::Solid(ink) => (Some(ink), None),
            Paint::Ghost(ink) => (None, pen(ink, 1.3, true)),
            Paint::Lit => (Some(Ink::Halo), pen(Ink::Accent, 2.0, false)),
            Paint::Rule => (None, pen(Ink::Line, 1.0, false)),
            Paint::Frame => (None, pen(Ink::Edge, 1.2, false)),
        };
        self.marks.push(Mark { figure, fill, pen });
        self.reserve(area);
    }

    /// A circle.
    pub fn disc(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.shape(
            Figure::Circle(centre, radius),
            Rect::around(centre, Point::default()).grown(radius),
            paint,
        );
    }

    /// A box of this size around `centre`, with rounded corners. Returns the box.
    pub fn block(&mut self, centre: Point, width: f32, height: f32, paint: Paint) -> Rect {
        let area = Rect::around(centre, Point::new(width, height));
        self.shape(Figure::Box(area, (width.min(height) / 5.0).min(14.0)), area, paint);
        area
    }

    /// A short text.
    pub fn text(&mut self, at: Point, anchor: Anchor, ink: Ink, text: &dyn ToString) {
        let caption = Caption::new(at, anchor, LABEL_SIZE + 1.0, text.to_string());
        let area = caption.bounds();
        self.shape(Figure::Label(caption), area, Paint::Solid(ink));
    }

    /// A centred label.
    pub fn label(&mut self, at: Point, text: &dyn ToString) {
        self.text(at, Anchor::Middle, Ink::Muted, text);
    }

    /// A straight line.
    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        let area = Rect::around(from, Point::default()).including(to);
        self.shape(Figure::Path(vec![Cubic::line(from, to)]), area, paint);
    }

    /// A curve in any ink.
    pub fn stroke(&mut self, curve: Cubic, ink: Ink, width: f32) {
        let samples = [0.2, 0.35, 0.5, 0.65, 0.8, 1.0].map(|time| curve.at(time));
        let start = Rect::around(curve.0[0], Point::default());
        let pen = Some(Pen { ink, width, dashed: false });
        let mark = Mark { figure: Figure::Path(vec![curve]), fill: None, pen };
        self.add([mark], samples.into_iter().fold(start, Rect::including));
    }

    /// An arrow that arches by `lift`, and stops `clear` short of both points.
    pub fn arrow(&mut self, from: Point, to: Point, lift: f32, clear: f32, emphasis: Emphasis) {
        let mut curve = Cubic::line(from, to);
        curve.0[1].y -= lift;
        curve.0[2].y -= lift;
        self.route(Route::between_centres(vec![curve], clear), emphasis);
    }

    /// An arrow along `route`.
    pub fn route(&mut self, route: Route, emphasis: Emphasis) {
        for point in route.samples() {
            self.reserve(Rect::around(point, Point::default()));
        }
        self.marks.extend(EdgeMark { ends: [0; 2], route, emphasis, into_sum: false }.marks());
    }

    /// A position as the state graph draws it, with its value or else its outcome on it.
    pub fn node(&mut self, centre: Point, verdict: Option<Verdict>, role: Role) {
        let face = verdict.map(|verdict| verdict.face(true)).unwrap_or_default();
        let appearance = Appearance::Token(Point::new(2.0, 2.0) * NODE_RADIUS);
        self.marks
            .extend(NodeMark { role, ..NodeMark::alone(centre, appearance, verdict, face) }.body());
        self.reserve(Rect::around(centre, Point::default()).grown(NODE_RADIUS + 4.0));
    }
}
