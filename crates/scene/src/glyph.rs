//! Nodes, edges and brackets, and the marks that each is drawn with.

use mexlab_solver::{Node, Outcome, Verdict};

use crate::board::{Board, DrawnBoard};
use crate::caption::{Anchor, Caption, LABEL_SIZE, LEAST_TEXT, text_width};
use crate::card::{Card, Deck};
use crate::geometry::{Point, Rect, rounded};
use crate::ink::Ink;
use crate::mark::{Figure, Mark, Pen};
use crate::route::{NODE_RADIUS, Route};

/// A node's part in the present step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// None.
    Resting,
    /// It is on the call stack.
    Waiting,
    /// It is an option of the current position.
    Option,
    /// It is the position being worked on or pointed at.
    Current,
}

/// An edge's part in the present step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// None.
    Resting,
    /// It is a call that has not returned.
    Call,
    /// It is a move from the current position.
    Move,
    /// It is a move from the current position, which has a better one.
    Losing,
    /// It is a move from the current position to a P position.
    Winning,
}

/// What a node is drawn as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Appearance {
    /// A shape of this size with the value on it.
    Token(Point),
    /// A card with the position's name, and the value as a badge.
    Name(Card),
    /// A card with the position's boards, likewise.
    Boards(Card),
}

impl Appearance {
    /// The width and height.
    pub fn size(self) -> Point {
        match self {
            Self::Token(size) => size,
            Self::Name(card) | Self::Boards(card) => card.size,
        }
    }

    /// The card, if it is one.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Token(_) => None,
            Self::Name(card) | Self::Boards(card) => Some(card),
        }
    }
}

/// A position.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeMark {
    /// Which one.
    pub node: Node,
    /// Where it is.
    pub centre: Point,
    /// Its result, once settled.
    pub verdict: Option<Verdict>,
    /// What is written on it: its result or, until it has one, a question mark or a retrograde
    /// analysis's [counter](crate::Frame::counter).
    pub face: String,
    /// Whether its face is the genus of a wild position, which gets a heavy rim.
    pub is_wild: bool,
    /// Its part in the step.
    pub role: Role,
    /// Its coordinates, unless axes or boards give them or they are too small to read.
    pub label: Option<Caption>,
    /// What it is drawn as.
    pub appearance: Appearance,
    /// The length of a pixel.
    pub pixel: f32,
}

/// A move, or one part of a move into a sum.
#[derive(Clone, Debug, PartialEq)]
pub struct EdgeMark {
    /// The nodes that it runs from and to.
    pub ends: [Node; 2],
    /// How it runs.
    pub route: Route,
    /// Its part in the step.
    pub emphasis: Emphasis,
    /// Whether its end is reached only as a part of a sum.
    pub into_sum: bool,
}

/// A bracket under a line, which joins the parts of a move into a sum and shows their XOR.
#[derive(Clone, Debug, PartialEq)]
pub struct SumMark {
    /// The top left and the bottom right of the bracket.
    pub corners: [Point; 2],
    /// The sum, as in `1⊕2=3`.
    pub text: String,
    /// Whether the sum is known to be P.
    pub wins: bool,
}

fn filled(figure: Figure, ink: Ink) -> Mark {
    Mark { figure, fill: Some(ink), pen: None }
}

fn solid(ink: Ink, width: f32) -> Pen {
    Pen { ink, width, dashed: false }
}

/// The width of a bold digit, as a part of the type's size.
const DIGIT: f32 = 0.68;

/// The shape that tells an outcome as its colour does, filling `area` and grown by `grow`.
fn token_shape(outcome: Option<Outcome>, area: Rect, grow: f32) -> Figure {
    let half = area.size() * 0.5;
    let radius = half.x.min(half.y);
    match outcome {
        Some(Outcome::P) => Figure::Box(area.grown(grow - 0.1 * radius), 0.3 * radius + grow),
        Some(Outcome::D) => {
            let reach = half + Point::new(1.0, 1.0) * (0.1 * radius + grow);
            let corners = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
            let corner = |(x, y)| area.centre() + reach.times(Point::new(x, y));
            Figure::Polygon(corners.map(corner).to_vec())
        }
        _ if (half.x - half.y).abs() < 0.01 * radius => {
            Figure::Circle(area.centre(), radius + grow)
        }
        _ => Figure::Box(area.grown(grow), radius + grow),
    }
}

impl NodeMark {
    /// A position alone at natural size, with nothing written but its face.
    pub fn alone(
        centre: Point,
        appearance: Appearance,
        verdict: Option<Verdict>,
        face: String,
    ) -> Self {
        Self {
            node: 0,
            centre,
            verdict,
            face,
            is_wild: false,
            role: Role::Resting,
            label: None,
            appearance,
            pixel: 1.0,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.verdict.map(|verdict| verdict.outcome)
    }

    /// The box of its token or its card.
    pub fn area(&self) -> Rect {
        Rect::around(self.centre, self.appearance.size())
    }

    /// Its card, which is under all else. A token has none.
    pub fn frame(&self) -> Vec<Mark> {
        let Some(card) = self.appearance.card() else { return Vec::new() };
        let line = card.measure(0.03, 1.2, 1.8);
        let (fill, rim, corner) = match self.outcome() {
            Some(Outcome::P) => {
                (Ink::PWash, solid(Ink::P, 1.25 * line), card.measure(0.04, 1.5, 3.0))
            }
            Some(Outcome::N) => {
                (Ink::NWash, solid(Ink::NRim, 0.8 * line), card.measure(0.24, 6.0, 16.0))
            }
            Some(Outcome::D) => (Ink::Page, solid(Ink::Edge, line), card.measure(0.12, 3.0, 8.0)),
            None => {
                let pen = Pen { dashed: true, ..solid(Ink::Edge, 0.8 * line) };
                (Ink::Surface, pen, card.measure(0.16, 4.0, 11.0))
            }
        };
        let shape = |grow: f32| Figure::Box(self.area().grown(grow), corner + grow);
        let (fill, pen) = match self.role {
            Role::Resting | Role::Option => (fill, rim),
            Role::Waiting => (Ink::Halo, Pen { ink: Ink::Accent, width: 1.2 * line, ..rim }),
            Role::Current => (fill, solid(Ink::Accent, 1.9 * line)),
        };
        let halo = match self.role {
            Role::Current => Some(filled(shape(3.4 * line), Ink::Halo)),
            Role::Option => Some(Mark {
                pen: Some(solid(Ink::Accent, line)),
                ..filled(shape(2.0 * line), Ink::Surface)
            }),
            Role::Resting | Role::Waiting => None,
        };
        halo.into_iter()
            .chain([Mark { figure: shape(0.0), fill: Some(fill), pen: Some(pen) }])
            .collect()
    }

    /// Its boards, with ghosts of what has gone since `before`. There are none unless it wears them.
    pub fn miniatures(&self, deck: Deck, boards: &[Board], before: &[Board]) -> Vec<DrawnBoard> {
        match self.appearance {
            Appearance::Boards(card) => {
                deck.draw(card.room(self.centre), self.pixel, boards, before)
            }
            Appearance::Token(_) | Appearance::Name(_) => Vec::new(),
        }
    }

    /// The width of its face, in digits. A raised one is narrower.
    fn face_length(&self) -> f32 {
        self.face.chars().map(|character| if character.is_ascii() { 1.0 } else { 0.65 }).sum()
    }

    /// The box of its token or its badge, which grows to the right for a long value.
    pub(crate) fn badge_area(&self) -> Rect {
        let Some(card) = self.appearance.card() else { return self.area() };
        let radius = card.badge_radius().max(7.4 * self.pixel);
        let mut area =
            Rect::around(self.centre + card.badge_offset(), Point::default()).grown(radius);
        // A genus grows upwards too, so that its raised digits can be read.
        if !self.face.is_ascii() {
            area.min.y -= 0.8 * radius;
        }
        let size = (0.625 * area.size().y).max(LEAST_TEXT * self.pixel);
        let writing = DIGIT * self.face_length() * size;
        area.max.x = area.max.x.max(area.min.x + writing + 0.5 * radius);
        area
    }

    /// The size of its face's type, if that can be read.
    pub(crate) fn face_size(&self) -> Option<f32> {
        let room = self.badge_area().size();
        let length = self.face_length();
        let least = LEAST_TEXT * self.pixel;
        let size = match self.appearance {
            Appearance::Token(_) => (1.55 * room.x / (length + 0.6)).min(0.475 * room.y),
            Appearance::Name(_) | Appearance::Boards(_) => 0.625 * room.y,
        };
        let fits = DIGIT * length * least <= 1.05 * room.x && least <= 0.8 * room.y;
        if fits && length > 0.0 { Some(size.max(least)) } else { None }
    }

    /// Its token, or the badge on its card: what has its value on it.
    pub fn badge(&self) -> Vec<Mark> {
        let is_token = self.appearance.card().is_none();
        if !is_token && self.face.is_empty() {
            return Vec::new();
        }
        let area = self.badge_area();
        let unit = area.size().x.min(area.size().y) / (2.0 * NODE_RADIUS);
        let line = |width: f32| width * unit.max(0.6 * self.pixel.min(2.0 * unit));
        let shape = |grow: f32| token_shape(self.outcome(), area, line(grow));
        let (fill, rim, writing) = match self.outcome() {
            Some(Outcome::P) => (Ink::P, solid(Ink::P, line(1.5)), Ink::OnP),
            Some(Outcome::N) => (Ink::N, solid(Ink::NRim, line(1.5)), Ink::OnN),
            Some(Outcome::D) => (Ink::D, solid(Ink::Edge, line(1.5)), Ink::OnN),
            None if !is_token && self.face == "?" => {
                (Ink::Accent, solid(Ink::Accent, line(1.5)), Ink::OnAccent)
            }
            None => {
                (Ink::Surface, Pen { dashed: true, ..solid(Ink::Edge, line(1.6)) }, Ink::Accent)
            }
        };
        let rim = if self.is_wild { solid(Ink::Text, line(3.4)) } else { rim };
        let role = if is_token { self.role } else { Role::Resting };
        let (fill, pen) = match role {
            Role::Resting | Role::Option => (fill, rim),
            Role::Waiting => (Ink::Halo, Pen { ink: Ink::Accent, width: line(2.0), ..rim }),
            Role::Current => (fill, solid(Ink::Accent, line(3.4))),
        };
        let halo = match role {
            Role::Current => Some(filled(shape(6.0), Ink::Halo)),
            Role::Option => Some(Mark {
                pen: Some(solid(Ink::Accent, line(2.2))),
                ..filled(shape(3.4), Ink::Surface)
            }),
            Role::Resting | Role::Waiting => None,
        };
        let mut marks = Vec::from_iter(halo);
        marks.push(Mark { figure: shape(0.0), fill: Some(fill), pen: Some(pen) });
        if let Some(size) = self.face_size() {
            marks.push(filled(Figure::Face(area.centre(), self.face.clone(), size), writing));
        }
        marks
    }

    /// Its label.
    pub fn lettering(&self) -> Option<Mark> {
        let ink = if self.appearance.card().is_some() { Ink::Text } else { Ink::Muted };
        self.label.clone().map(|label| filled(Figure::Label(label), ink))
    }

    /// The card and the badge, or the token.
    pub fn body(&self) -> Vec<Mark> {
        [self.frame(), self.badge()].concat()
    }

    /// All its marks in the order of drawing, with these boards on its card.
    pub fn marks(&self, boards: &[DrawnBoard]) -> Vec<Mark> {
        let boards = boards.iter().flat_map(DrawnBoard::marks).cloned();
        self.frame().into_iter().chain(boards).chain(self.badge()).chain(self.lettering()).collect()
    }
}

impl EdgeMark {
    /// The line that the edge is drawn with.
    pub fn pen(&self) -> Pen {
        let (ink, width) = match self.emphasis {
            Emphasis::Resting => (Ink::Edge, 1.2),
            Emphasis::Call => (Ink::Accent, 1.8),
            Emphasis::Losing => (Ink::Accent, 1.5),
            Emphasis::Move => (Ink::Accent, 2.4),
            Emphasis::Winning => (Ink::Accent, 4.0),
        };
        let width = width * self.route.weight;
        Pen { ink, width, dashed: self.into_sum || self.emphasis == Emphasis::Call }
    }

    /// The shaft and the head.
    pub fn marks(&self) -> Vec<Mark> {
        let pen = self.pen();
        let shaft =
            Mark { figure: Figure::Path(self.route.curves.clone()), fill: None, pen: Some(pen) };
        vec![
            shaft,
            filled(
                Figure::Polygon(
                    self.route.head(5.0 * self.route.weight + 1.6 * pen.width).to_vec(),
                ),
                pen.ink,
            ),
        ]
    }
}

impl SumMark {
    /// Where the tag sits.
    pub fn middle(&self) -> Point {
        Point::new(self.corners[0].x.midpoint(self.corners[1].x), self.corners[1].y)
    }

    /// The line that joins the parts.
    pub fn bracket(&self) -> Mark {
        let [top, bottom] = self.corners;
        let points = [top, Point::new(top.x, bottom.y), bottom, Point::new(bottom.x, top.y)];
        let points = if top.x == bottom.x { &points[..2] } else { &points };
        let pen = solid(Ink::Accent, if self.wins { 3.0 } else { 1.5 });
        Mark { figure: Figure::Path(rounded(points, 10.0)), fill: None, pen: Some(pen) }
    }

    /// The tag on the bracket. Tags are drawn after all the brackets.
    pub fn tag(&self) -> Vec<Mark> {
        let at = self.middle();
        let text = self.text.clone();
        let area = Rect::around(at, Point::new(text_width(&text) + 12.0, LABEL_SIZE + 6.0));
        let (fill, writing) = if self.wins { (Ink::P, Ink::OnP) } else { (Ink::Halo, Ink::Accent) };
        let caption = Caption::new(at, Anchor::Middle, LABEL_SIZE, text);
        vec![filled(Figure::Box(area, 6.0), fill), filled(Figure::Label(caption), writing)]
    }
}
