//! Pictures of an impartial game: its positions as [boards](board), and its state graph.
//!
//! A [`Diagram`] is a solved graph with its labels and its trace. A [`Layout`] places it on a stage,
//! a [`Frame`] is one step of it, and a [`Picture`] is a pure function of those two.

pub mod board;
mod caption;
mod card;
mod close_up;
mod diagram;
mod dot;
mod frame;
mod geometry;
mod glyph;
mod ink;
mod latex;
mod layout;
mod mark;
mod picture;
mod route;
mod sketch;
mod strands;
pub mod sum;
mod svg;
mod texts;
mod tikz;
mod tween;

pub use caption::{Anchor, Caption};
pub use card::{Card, Deck};
pub use close_up::CloseUp;
pub use diagram::{Diagram, NodeStyle, Presentation};
pub use dot::write_dot;
pub use frame::{Choice, Frame, Working};
pub use geometry::{Cubic, Point, Rect};
pub use glyph::{Appearance, EdgeMark, Emphasis, NodeMark, Role, SumMark};
pub use ink::Ink;
pub use latex::escaped as escape_latex;
pub use layout::Layout;
pub use mark::{Figure, Mark, Pen};
pub use picture::{Picture, Trail};
pub use route::{NODE_RADIUS, Route};
pub use sketch::{Paint, Sketch};
pub use strands::{petal, strands};
pub use svg::{SvgElement, decimal, write_card_svg, write_svg};
pub use texts::NodeTexts;
pub use tikz::{TIKZ_STAGES, write_tikz};
