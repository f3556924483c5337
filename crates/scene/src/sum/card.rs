//! One part of a sum: its name, its rule, its board, and the Nim heap that it is worth.

use mexlab_solver::Nimber;

use super::grouped_picture::Cluster;
use super::prose::{Paragraph, Typeface};
use crate::board::shapes::{boxed, dashed, ellipse, fill, part, polyline, rimmed, square, stroke};
use crate::board::{Board, BoardView, Purpose};
use crate::frame::Frame;
use crate::geometry::{Point, Rect};
use crate::ink::Ink;
use crate::mark::{Figure, Mark};

/// The space inside a card's edge.
pub(super) const PADDING: f32 = 10.0;
/// The room for the badge under a heap.
const BADGE: f32 = 32.0;
/// A larger heap is drawn with a gap in it.
const MOST_STONES: u64 = 20;

/// What is shown of one part.
pub struct SummandCard<'a> {
    /// Its game's name.
    pub name: String,
    /// What a move is.
    pub rule: &'a str,
    /// Its position.
    pub board: &'a Board,
    /// The board after the winning move, once that is made here.
    pub after: Option<&'a Board>,
    /// Its heap, once it has shrunk to one.
    pub value: Option<Nimber>,
    /// What that heap must be brought to.
    pub target: Option<Nimber>,
    /// What it is worth, in words.
    pub worth: String,
    /// What happens to it in this step, in words.
    pub news: String,
    /// Whether the step is about it.
    pub is_current: bool,
    /// The step of its own graph, while it is being solved.
    pub solving: Option<Frame<'a>>,
}

/// A card's ground.
pub(super) fn ground(area: Rect) -> Mark {
    fill(Figure::Box(area, 12.0), Ink::Page)
}

/// The outline of the card that the step is about.
pub(super) fn outline(area: Rect) -> Mark {
    stroke(Figure::Box(area, 12.0), Ink::Accent, 2.0)
}

/// The heights of a card's bands, from the top. Cards in a row share them, and so line up.
#[derive(Clone, Copy, Default)]
pub(super) struct Bands {
    heading: f32,
    stage: f32,
    footing: f32,
}

impl Bands {
    pub fn max(self, other: Self) -> Self {
        Self {
            heading: self.heading.max(other.heading),
            stage: self.stage.max(other.stage),
            footing: self.footing.max(other.footing),
        }
    }

    pub fn height(self) -> f32 {
        self.heading + self.stage + self.footing + 3.0 * PADDING
    }
}

impl SummandCard<'_> {
    /// A narrow card has no room for the rule.
    fn heading(&self, width: f32) -> [Paragraph; 2] {
        let room = width - 2.0 * PADDING;
        let rule = if width < 200.0 { "" } else { self.rule };
        [Typeface::TITLE.set(&self.name, room), Typeface::RULE.set(rule, room)]
    }

    fn footing(&self, width: f32) -> [Paragraph; 2] {
        let room = width - 2.0 * PADDING;
        [Typeface::REMARK.set(&self.worth, room), Typeface::NEWS.set(&self.news, room)]
    }

    pub(super) fn bands(&self, width: f32) -> Bands {
        let height = |paragraphs: [Paragraph; 2]| paragraphs.iter().map(Paragraph::height).sum();
        Bands {
            heading: height(self.heading(width)),
            stage: (0.7 * width).min(170.0),
            footing: height(self.footing(width)),
        }
    }

    pub(super) fn draw(&self, cluster: &mut Cluster, area: Rect, bands: Bands) {
        cluster.draw([ground(area)]);
        if self.is_current {
            cluster.draw([outline(area)]);
        }
        let width = area.size().x;
        let top = area.min.y + 1.5 * PADDING + bands.heading;
        let stage = boxed(area.min.x + PADDING, top, width - 2.0 * PADDING, bands.stage);
        let blocks = [
            (self.heading(width), area.min.y + PADDING),
            (self.footing(width), stage.max.y + 0.5 * PADDING),
        ];
        for (paragraphs, mut top) in blocks {
            for paragraph in paragraphs {
                cluster.draw(paragraph.marks(Point::new(area.centre().x, top)));
                top += paragraph.height();
            }
        }

        let room = if self.value.is_some() { part(stage, [-1.0, -1.0, 0.32, 1.0]) } else { stage };
        let view = BoardView { after: self.after, ..BoardView::new(self.board) };
        cluster.nest(Cluster::board(view.draw(room.size(), Purpose::Figure), room));
        if let Some(value) = self.value {
            let equals = part(stage, [0.32, -1.0, 0.54, 1.0]).centre();
            cluster.draw([fill(Figure::Face(equals, "=".into(), 17.0), Ink::Muted)]);
            let mut heap = Cluster::named("data-heap", value);
            let area = part(stage, [0.56, -1.0, 1.0, 1.0]);
            let pile = Rect { max: area.max - Point::new(0.0, BADGE), ..area };
            heap.draw(stones(pile, value.0, self.target.unwrap_or(value).0));
            heap.draw(badge(Point::new(area.centre().x, area.max.y - 14.0), value));
            cluster.nest(heap);
        }
    }
}

/// A heap that goes from `count` stones to `target`. Those taken are ghosts; those added are lit.
fn stones(area: Rect, count: u64, target: u64) -> Vec<Mark> {
    let floor = [Point::new(area.min.x + 3.0, area.max.y), area.max - Point::new(3.0, 0.0)];
    let mut marks = vec![stroke(Figure::Path(polyline(&floor)), Ink::Edge, 1.4)];
    let most = count.max(target);
    let has_gap = most > MOST_STONES;
    let shown = if has_gap { 6 } else { most };
    let columns = if shown > 8 { 2 } else { 1 };
    let rise = ((area.size().y - 2.0) / shown.div_ceil(columns).max(1) as f32).min(22.0);
    let across = (area.size().x / columns as f32).min(1.4 * rise);
    let rise = rise.min(0.8 * across);
    for place in 0..shown {
        let column = (place % columns) as f32 - (columns - 1) as f32 / 2.0;
        let row = (place / columns) as f32 + 0.5;
        let centre = Point::new(area.centre().x + column * across, area.max.y - 2.0 - row * rise);
        if has_gap && place == 3 {
            let dot = |step: f32| Figure::Circle(centre + Point::new(0.0, step * rise), 1.4);
            marks.extend([-0.27, 0.0, 0.27].map(|step| fill(dot(step), Ink::Muted)));
            continue;
        }
        let index = if has_gap && place > 3 { most - (shown - place) } else { place };
        let cell = Rect::around(centre, Point::new(across - 1.5, rise - 1.0));
        if index >= target {
            marks.push(dashed(ellipse(cell), Ink::Accent, 1.1));
        } else {
            marks.push(fill(ellipse(cell), if index < count { Ink::Edge } else { Ink::Accent }));
            marks.push(fill(ellipse(part(cell, [-0.6, -0.65, 0.05, -0.2])), Ink::Line));
        }
    }
    marks
}

/// A value as a node shows it. One too long for that is left to the words below.
fn badge(centre: Point, value: Nimber) -> Vec<Mark> {
    let face = |size: f32, ink: Ink| fill(Figure::Face(centre, value.to_string(), size), ink);
    let disc = rimmed(Figure::Circle(centre, 13.0), Ink::N, Ink::NRim, 1.2);
    match value.0 {
        0 => vec![fill(Figure::Box(square(centre, 24.0), 5.0), Ink::P), face(15.0, Ink::OnP)],
        1..100 => vec![disc, face(15.0, Ink::OnN)],
        100..1000 => vec![disc, face(11.0, Ink::OnN)],
        _ => Vec::new(),
    }
}
