//! In a graph too crowded for boards, the current position and its options as cards above it.

use mexlab_solver::{Node, Outcome};

use crate::caption::{Caption, LABEL_SIZE};
use crate::card::{Card, Deck};
use crate::geometry::{Cubic, Point, Rect};
use crate::glyph::{Appearance, NodeMark, Role};
use crate::ink::Ink;
use crate::mark::{Figure, Mark, Pen};
use crate::picture::Picture;

/// More cards than this would hide the graph under their lines.
const MOST_CARDS: usize = 10;
/// The pixels from one card to the next.
const GAP: f32 = 14.0;

/// A node, enlarged away from its place.
#[derive(Clone, Debug, PartialEq)]
pub struct CloseUp {
    /// The card.
    pub mark: NodeMark,
    /// The line from it to the node.
    pub leader: Mark,
}

impl Picture<'_> {
    /// Whether lit nodes get [close-ups](Self::close_ups).
    pub fn has_close_ups(&self) -> bool {
        let layout = self.layout();
        let lacks_boards = layout.has_boards() && !layout.shows_boards(self.scale());
        lacks_boards || !layout.is_legible(self.scale())
    }

    /// The cards that lie over this part of the picture. Along its top are the boards of the current
    /// position and of as many options as fit, the winning ones first. Without boards, the current
    /// position has its name.
    pub fn close_ups(&self, view: Rect) -> Vec<CloseUp> {
        if !self.has_close_ups() {
            return Vec::new();
        }
        let lit = self.lit_in(view);
        let deck = self.frame().diagram().deck().filter(|_| self.layout().has_boards());
        match deck.filter(|deck| deck.tray(view.size() * self.scale()).is_some()) {
            Some(deck) => self.in_tray(deck, lit, view),
            None if self.layout().is_legible(self.scale()) => Vec::new(),
            None => lit.first().map(|&node| self.named(node, view)).into_iter().collect(),
        }
    }

    fn lit_in(&self, view: Rect) -> Vec<Node> {
        let is_shown = |&(node, role): &(Node, Role)| {
            role >= Role::Option && view.contains(self.layout().centre(node))
        };
        let mut lit: Vec<(Node, Role)> = self.lit().filter(is_shown).collect();
        lit.sort_by_key(|&(node, role)| {
            let wins = self.frame().verdict(node).is_some_and(|own| own.outcome == Outcome::P);
            (role != Role::Current, !wins, node)
        });
        lit.into_iter().map(|(node, _)| node).collect()
    }

    fn in_tray(&self, deck: Deck, mut nodes: Vec<Node>, view: Rect) -> Vec<CloseUp> {
        let pixel = 1.0 / self.scale();
        let card = deck.ample().magnified(pixel);
        let pitch = card.size.x + GAP * pixel;
        let room = view.grown(-GAP * pixel);
        nodes.truncate((((room.size().x + GAP * pixel) / pitch) as usize).min(MOST_CARDS));
        // In the order of their nodes, and as nearly over them as they can be.
        let x = |node: &Node| self.layout().centre(*node).x;
        nodes.sort_by(|a, b| x(a).total_cmp(&x(b)));
        let count = nodes.len() as f32;
        let middle = nodes.iter().map(x).sum::<f32>() / count;
        let span = (count - 1.0) * pitch;
        let first = (middle - span / 2.0)
            .min(room.max.x - card.size.x / 2.0 - span)
            .max(room.min.x + card.size.x / 2.0);
        let close_up = |(index, node): (u8, Node)| {
            let centre =
                Point::new(first + f32::from(index) * pitch, room.min.y + card.size.y / 2.0);
            self.close_up(NodeMark {
                centre,
                appearance: Appearance::Boards(card),
                label: None,
                ..self.node(node)
            })
        };
        (0..).zip(nodes).map(close_up).collect()
    }

    fn named(&self, node: Node, view: Rect) -> CloseUp {
        let pixel = 1.0 / self.scale();
        let name = self.frame().diagram().caption(node);
        let card = Card::holding(name.bounds().size() + Point::new(4.0, 8.0)).magnified(pixel);
        let own = self.layout().centre(node);
        let lift = Point::new(0.0, card.size.y + self.layout().node_size().y / 2.0);
        let room = Rect::around(view.centre(), view.size() - card.size).grown(-GAP * pixel);
        let centre =
            room.nearest(if own.y - lift.y < room.min.y { own + lift } else { own - lift });
        let label = Caption { at: card.room(centre).centre(), size: LABEL_SIZE * pixel, ..name };
        self.close_up(NodeMark {
            centre,
            appearance: Appearance::Name(card),
            label: Some(label),
            ..self.node(node)
        })
    }

    fn close_up(&self, mark: NodeMark) -> CloseUp {
        let body = Rect::around(self.layout().centre(mark.node), self.layout().node_size() * 0.75);
        let start = mark.area().nearest(Point::new(mark.centre.x, body.centre().y));
        let line = Figure::Path(vec![Cubic::line(start, body.nearest(start))]);
        let pen = Pen { ink: Ink::Muted, width: 0.7 * mark.pixel, dashed: false };
        CloseUp { mark, leader: Mark { figure: line, fill: None, pen: Some(pen) } }
    }
}
