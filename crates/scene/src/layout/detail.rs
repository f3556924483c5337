//! How much a layout shows at a scale. What would be too small to read is left out.

use mexlab_solver::Node;

use super::Layout;
use super::placement::Labels;
use crate::caption::{Anchor, Caption, LABEL_SIZE, LEAST_TEXT};
use crate::card::{Card, Deck};
use crate::diagram::Diagram;
use crate::geometry::{Point, Rect};
use crate::glyph::Appearance;
use crate::ink::Ink;
use crate::mark::{Figure, Mark};

/// Boards stay on cards that have shrunk to this part of their least size, and labels likewise.
const TOLERANCE: f32 = 0.9;
/// Zooming enlarges the numbers on the axes up to this many pixels.
const LARGEST_TICK: f32 = 18.0;
/// Smaller squares, in pixels, would only muddy the colours on them.
const LEAST_SQUARE: f32 = 22.0;
/// A larger chessboard is not drawn either.
const MOST_SQUARES: usize = 1000;

impl Layout {
    /// Whether the nodes are boards when a unit of the layout is `scale` pixels.
    pub fn shows_boards(&self, scale: f32) -> bool {
        let is_large =
            |(card, least): (Card, Card)| least.size.scale_to_fit(card.size * scale) >= TOLERANCE;
        self.card.zip(self.least).is_some_and(is_large)
    }

    /// Whether boards, labels or axes then say which position each node is, and its value shows.
    pub fn is_legible(&self, scale: f32) -> bool {
        let has_faces = self.node_size().x.min(self.node_size().y) * scale >= 1.5 * LEAST_TEXT;
        let is_named = self.labels == Labels::OnAxes || self.label_size(scale).is_some();
        self.shows_boards(scale) || has_faces && is_named
    }

    pub(crate) fn appearance(&self, scale: f32) -> Appearance {
        match self.card {
            Some(card) if self.shows_boards(scale) => Appearance::Boards(card),
            Some(card) if self.labels == Labels::Inside && self.label_size(scale).is_some() => {
                Appearance::Name(card)
            }
            _ => Appearance::Token(self.node_size()),
        }
    }

    /// The size of the labels' type, if they are shown.
    fn label_size(&self, scale: f32) -> Option<f32> {
        let size = match (self.labels, self.card) {
            (Labels::OnAxes, _) => return None,
            (Labels::Inside, Some(card)) if !self.shows_boards(scale) => {
                let room = card.room(Point::default()).size();
                (LABEL_SIZE * room.x / self.widest_label).min(0.6 * room.y).min(LABEL_SIZE)
            }
            (Labels::Inside, _) => return None,
            _ => Labels::size(self.card),
        };
        let least = LEAST_TEXT / scale;
        if size >= TOLERANCE * least { Some(size.max(least)) } else { None }
    }

    /// A node's label, if it can be read.
    pub(crate) fn legible_label(
        &self,
        diagram: &Diagram,
        node: Node,
        scale: f32,
    ) -> Option<Caption> {
        if let Appearance::Boards(card) = self.appearance(scale)
            && diagram.deck().is_some_and(Deck::needs_names)
        {
            let size = card.measure(0.22, 0.0, LABEL_SIZE).max(LEAST_TEXT / scale);
            let room = card.room(self.centre(node));
            let at = room.max - Point::new(0.0, size / 2.0);
            let name = Caption::new(at, Anchor::End, size, diagram.short_label(node));
            return Some(name).filter(|name| name.bounds().size().x <= room.size().x / 2.0);
        }
        let size = self.label_size(scale)?;
        let label = match (self.labels, self.card) {
            (Labels::Inside, Some(card)) => {
                Caption { at: card.room(self.centre(node)).centre(), ..diagram.caption(node) }
            }
            _ => self.label(diagram, node)?,
        };
        Some(Caption { size, ..label })
    }

    /// Where the graph is a chessboard whose nodes are too small to be boards: that board.
    pub(crate) fn chessboard(&self, diagram: &Diagram, scale: f32) -> Vec<Mark> {
        let is_board = self.least.is_some() && diagram.is_chessboard() && !self.shows_boards(scale);
        let (Some(pitch), true) = (self.router.pitch(), is_board) else { return Vec::new() };
        if pitch.y * scale < LEAST_SQUARE || self.centres.len() > MOST_SQUARES {
            return Vec::new();
        }
        let is_dark = |at: &Point| (at.x / pitch.x + at.y / pitch.y).round() % 2.0 == 0.0;
        let (dark, light): (Vec<Point>, Vec<Point>) =
            self.centres.iter().copied().partition(is_dark);
        let squares = |centres: Vec<Point>, ink: Ink| {
            let boxes = centres.into_iter().map(|centre| Rect::around(centre, pitch)).collect();
            Mark { figure: Figure::Boxes(boxes), fill: Some(ink), pen: None }
        };
        vec![squares(light, Ink::Wood), squares(dark, Ink::WoodShade)]
    }

    /// A grid's axes, as densely numbered as can be read. One that would leave `view` stays at its edge.
    pub fn axes(&self, view: Rect, scale: f32) -> Vec<Mark> {
        let Some((ticks, [across_name, up_name])) = self.captions.split_last_chunk() else {
            return Vec::new();
        };
        let size = across_name.size.clamp(LEAST_TEXT / scale, LARGEST_TICK / scale);
        let growth = size - across_name.size;
        let air = 3.0 / scale;
        let resized = |caption: &Caption| Caption { size, ..caption.clone() };
        let (mut across, mut up): (Vec<Caption>, Vec<Caption>) =
            ticks.iter().map(resized).partition(|tick| tick.anchor == Anchor::Middle);
        let mut names = [across_name, up_name].map(resized);
        let width = |caption: &Caption| caption.bounds().size().x;
        let column = up.last().map_or(0.0, width).max(width(&names[1]));

        let own = Point::new(up_name.at.x, across_name.at.y + growth / 2.0);
        let edge = Point::new(view.min.x + column + air, view.max.y - size / 2.0 - air);
        let corner = Point::new(own.x.max(edge.x), own.y.min(edge.y));
        let mut bands = Vec::new();
        if corner.x > own.x + air {
            bands.push(Rect { max: Point::new(corner.x + air, view.max.y), ..view });
        }
        if corner.y < own.y - air {
            bands.push(Rect { min: Point::new(view.min.x, corner.y - size / 2.0 - air), ..view });
        }
        let right = view.max.x - width(&names[0]) - air;
        names[0].at = Point::new((names[0].at.x + growth / 2.0).min(right), corner.y);
        names[1].at = Point::new(corner.x, (names[1].at.y - growth / 2.0).max(view.min.y + size));
        for tick in &mut across {
            tick.at.y = corner.y;
        }
        for tick in &mut up {
            tick.at.x = corner.x;
        }

        let widest = across.last().map_or(0.0, width);
        let is_in_row = |tick: &Caption| {
            tick.bounds().min.x >= corner.x && tick.bounds().max.x + air <= names[0].at.x
        };
        let is_in_column =
            |tick: &Caption| (names[1].at.y + size..=corner.y - size).contains(&tick.at.y);
        let across = thinned(across, widest + 2.0 * air).filter(is_in_row);
        let up = thinned(up, size + air).filter(is_in_column);
        let band =
            |area| Mark { figure: Figure::Box(area, 0.0), fill: Some(Ink::Surface), pen: None };
        let captions = across.chain(up).chain(names.clone());
        bands.into_iter().map(band).chain(captions.map(|caption| caption.mark())).collect()
    }
}

/// Every first, second, fifth, tenth… tick, so that they are `apart` at least.
fn thinned(ticks: Vec<Caption>, apart: f32) -> impl Iterator<Item = Caption> {
    let pitch = match &ticks[..] {
        [first, second, ..] => (second.at - first.at).length(),
        _ => apart,
    };
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = steps.find(|&step| step as f32 * pitch >= apart).unwrap_or(usize::MAX);
    ticks.into_iter().step_by(step)
}
