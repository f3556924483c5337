//! Nim heaps in binary, one under another, above their XOR.

use mexlab_solver::Nimber;

use super::card::{PADDING, outline};
use super::grouped_picture::{Cluster, SMALL};
use super::prose::{Paragraph, Typeface};
use crate::board::shapes::{boxed, fill, polyline, rimmed, stroke};
use crate::caption::{Anchor, Caption};
use crate::geometry::{Point, Rect};
use crate::ink::Ink;
use crate::mark::{Figure, Mark};

/// The height of the line of the columns' weights.
const WEIGHTS: f32 = 20.0;
/// The least and the most that is wanted from one column to the next.
const PITCH: [f32; 2] = [17.0, 40.0];

/// The addition of a sum's heaps, as far as it has got.
pub struct Addition {
    /// Its heading.
    pub title: String,
    /// Each part's heap, once it has one.
    pub heaps: Vec<Option<Nimber>>,
    /// How many columns there are.
    pub bits: u32,
    /// How many of them are added, from the left.
    pub added: u32,
    /// The bit whose column is lit.
    pub column: Option<u32>,
    /// The part whose row is lit.
    pub chosen: Option<usize>,
    /// What follows from it, in words.
    pub news: String,
    /// Whether the step is about it.
    pub is_current: bool,
}

impl Addition {
    fn total(&self) -> Nimber {
        self.heaps.iter().flatten().copied().sum()
    }

    /// The room for the numbers to the left of the columns.
    fn margin(&self) -> f32 {
        let largest = u64::MAX >> (64 - self.bits);
        Typeface::TITLE.width(&largest.to_string()) + 16.0
    }

    fn rise(&self) -> f32 {
        if self.heaps.len() > 4 { 20.0 } else { 30.0 }
    }

    fn paragraphs(&self, width: f32) -> [Paragraph; 2] {
        let room = width - 2.0 * PADDING;
        [Typeface::TITLE.set(&self.title, room), Typeface::NEWS.set(&self.news, room)]
    }

    /// The least width in which its dots are easy to see.
    pub(super) fn least_width(&self) -> f32 {
        self.margin() + self.bits as f32 * PITCH[0] + 2.0 * PADDING
    }

    fn table_height(&self) -> f32 {
        WEIGHTS + (self.heaps.len() + 1) as f32 * self.rise() + PADDING
    }

    pub(super) fn height(&self, width: f32) -> f32 {
        let [title, news] = self.paragraphs(width);
        title.height() + self.table_height() + news.height() + 3.0 * PADDING
    }

    pub(super) fn draw(&self, area: Rect) -> Cluster {
        let mut cluster = Cluster::named("data-addition", "");
        if self.is_current {
            cluster.draw([outline(area)]);
        }
        let [title, news] = self.paragraphs(area.size().x);
        let middle = area.centre().x;
        cluster.draw(title.marks(Point::new(middle, area.min.y + PADDING)));
        cluster.draw(news.marks(Point::new(middle, area.max.y - PADDING - news.height())));

        let room = area.size().x - 2.0 * PADDING - self.margin();
        let pitch = (room / self.bits as f32).min(PITCH[1]);
        let width = pitch * self.bits as f32;
        let spare = area.size().y - self.height(area.size().x);
        let top = area.min.y + 1.5 * PADDING + title.height() + spare / 2.0;
        let left = middle + (self.margin() - width) / 2.0;
        cluster.draw(self.table(boxed(left, top, width, self.table_height())));
        cluster
    }

    /// The columns fill `area`, and the numbers stand to the left of it.
    fn table(&self, area: Rect) -> Vec<Mark> {
        let pitch = area.size().x / self.bits as f32;
        let x = |bit: u32| area.max.x - (bit as f32 + 0.5) * pitch;
        let radius = (0.42 * pitch).min(0.38 * self.rise());
        let mut marks = Vec::new();
        if let Some(bit) = self.column {
            let lit = boxed(x(bit) - pitch / 2.0, area.min.y, pitch, area.size().y);
            marks.push(fill(Figure::Box(lit, 8.0_f32.min(pitch / 2.0)), Ink::Halo));
        }
        let weight = |bit: u32| (1_u64 << bit).to_string();
        if Typeface::RULE.width(&weight(self.bits - 1)) < pitch {
            for bit in 0..self.bits {
                let at = Point::new(x(bit), area.min.y + WEIGHTS / 2.0);
                let caption = Caption::new(at, Anchor::Middle, SMALL, weight(bit));
                marks.push(fill(Figure::Prose(caption), Ink::Muted));
            }
        }
        let number = |heap: Option<Nimber>, y: f32, ink: Ink| {
            let text = heap.map_or("?".into(), |heap| heap.to_string());
            let at = Point::new(area.min.x - 8.0 - Typeface::TITLE.width(&text) / 2.0, y);
            fill(Figure::Face(at, text, 15.0), ink)
        };
        let dot = |heap: Nimber, bit: u32, y: f32, ink: Ink| {
            let circle = Figure::Circle(Point::new(x(bit), y), radius);
            if heap.0 >> bit & 1 == 1 {
                fill(circle, ink)
            } else {
                rimmed(circle, Ink::Surface, Ink::Line, 1.2_f32.min(radius / 2.0))
            }
        };

        let leftmost = self.total().0.checked_ilog2();
        for (row, &heap) in self.heaps.iter().enumerate() {
            let y = area.min.y + WEIGHTS + (row as f32 + 0.5) * self.rise();
            let is_chosen = self.chosen == Some(row);
            marks.push(number(heap, y, if is_chosen { Ink::Accent } else { Ink::Text }));
            let Some(heap) = heap else { continue };
            for bit in 0..self.bits {
                let is_lit = is_chosen && leftmost == Some(bit);
                marks.push(dot(heap, bit, y, if is_lit { Ink::Accent } else { Ink::Edge }));
            }
        }
        let rule = area.max.y - self.rise() - PADDING / 2.0;
        let ends = [Point::new(area.min.x - self.margin(), rule), Point::new(area.max.x, rule)];
        marks.push(stroke(Figure::Path(polyline(&ends)), Ink::Muted, 1.6));
        let y = area.max.y - self.rise() / 2.0;
        let total = if self.added == self.bits { Some(self.total()) } else { None };
        marks.push(number(total, y, Ink::Text));
        for bit in self.bits - self.added..self.bits {
            marks.push(dot(self.total(), bit, y, Ink::Accent));
        }
        marks
    }
}
