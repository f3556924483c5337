//! Results drawn small, for figures that must fit a phone.

use mexlab_scene::{Figure, Ink, Mark, Paint, Pen, Point, Rect, Role, Sketch};
use mexlab_solver::{Nimber, Outcome, Verdict};

/// The room across a figure, which with its margin is 320 pixels wide.
pub const FIGURE_WIDTH: f32 = 304.0;
/// The room for one chip, both ways.
pub const CHIP: f32 = 30.0;
const RADIUS: f32 = 11.5;
const SMALL_TYPE: f32 = 11.0;

/// A result in the state graph's shapes and colours.
pub fn chip(sketch: &mut Sketch, centre: Point, verdict: Verdict, role: Role) {
    let around = |radius: f32| Rect::around(centre, Point::default()).grown(radius);
    let shape = |radius: f32| match verdict.outcome {
        Outcome::P => Figure::Box(around(radius - 0.5), radius - 7.5),
        Outcome::N => Figure::Circle(centre, radius),
        Outcome::D => {
            let corners = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
            Figure::Polygon(corners.map(|[x, y]| centre + Point::new(x, y) * (radius + 2.0)).into())
        }
    };
    let [fill, rim, writing] = match verdict.outcome {
        Outcome::P => [Ink::P, Ink::P, Ink::OnP],
        Outcome::N => [Ink::N, Ink::NRim, Ink::OnN],
        Outcome::D => [Ink::D, Ink::Edge, Ink::OnN],
    };
    let pen = |ink: Ink, width: f32| Some(Pen { ink, width, dashed: false });
    let mut marks = Vec::new();
    if role != Role::Resting {
        let width = if role == Role::Current { 3.4 } else { 1.4 };
        let figure = shape(RADIUS + 2.6);
        marks.push(Mark { figure, fill: Some(Ink::Surface), pen: pen(Ink::Accent, width) });
    }
    marks.push(Mark { figure: shape(RADIUS), fill: Some(fill), pen: pen(rim, 1.0) });
    // A longer value gives way to the outcome.
    let face = Some(verdict.face(true)).filter(|face| face.len() <= 3);
    let face = face.unwrap_or_else(|| verdict.face(false));
    let size = if face.len() < 3 { 13.0 } else { SMALL_TYPE };
    marks.push(Mark { figure: Figure::Face(centre, face, size), fill: Some(writing), pen: None });
    sketch.add(marks, around(CHIP / 2.0));
}

/// The chip of a Grundy value.
pub fn worth_chip(sketch: &mut Sketch, centre: Point, value: Nimber, role: Role) {
    let outcome = value.outcome();
    chip(sketch, centre, Verdict { outcome, value: Some(value) }, role);
}

/// A framed box with a result on its corner. Returns the room inside it.
pub fn card(sketch: &mut Sketch, area: Rect, verdict: Verdict, role: Role) -> Rect {
    let paint = if role == Role::Resting { Paint::Rule } else { Paint::Ghost(Ink::Accent) };
    let frame = Rect { min: area.min + Point::new(CHIP, CHIP) * 0.5, max: area.max };
    sketch.block(frame.centre(), frame.size().x, frame.size().y, paint);
    chip(sketch, frame.min, verdict, role);
    Rect { min: frame.min + Point::new(9.0, 9.0), max: frame.max - Point::new(5.0, 5.0) }
}

/// A heap's size as it is written by its chip.
fn numeral(heap: u64) -> String {
    if heap < 100_000 { heap.to_string() } else { format!("…{:03}", heap % 1000) }
}

/// From one chip to the next in a row that is numbered up to `last`.
pub fn pitch(last: u64) -> f32 {
    CHIP.max(numeral(last.min(99_999)).len() as f32 * 0.7 * SMALL_TYPE + 6.0)
}

/// Writes a heap's size, small.
pub fn number(sketch: &mut Sketch, at: Point, heap: u64) {
    let figure = Figure::Face(at, numeral(heap), SMALL_TYPE);
    let area = Rect::around(at, Point::new(pitch(heap), SMALL_TYPE));
    sketch.add([Mark { figure, fill: Some(Ink::Muted), pen: None }], area);
}
