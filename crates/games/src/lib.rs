//! Mexlab's built-in impartial games.
//!
//! A game is a [`Definition`]: its texts, and a [`Ruleset`] with its moves, its theorem, its board
//! and its argument. Each is one file or folder, and one line of the [`catalogue`].
//!
//! ```
//! let nim = mexlab_games::definition("nim").unwrap();
//! assert_eq!(nim.about.title.zh, "尼姆游戏");
//! ```

#[macro_use]
mod text;

mod argument;
mod catalogue;
mod definition;
mod digraph;
mod form;
mod guide;
mod multigraph;
mod number;
mod objection;
mod placing;
mod read;
mod ruleset;
mod shared;

mod all_but;
mod bash;
mod chomp;
mod coins;
mod cram;
mod euclid;
mod fibonacci_nim;
mod geography;
mod graph;
mod grundy;
mod hackenbush;
mod moore;
mod nim;
mod octal;
mod sharing_nim;
mod silver_dollar;
mod staircase;
mod subtraction;
mod tartan;
mod team_nim;
mod wythoff;

pub use argument::{Inquiry, Pending, Proof, Reason, Valuer, inset};
pub use catalogue::{GameCard, catalogue, definition, games};
pub use definition::{About, BLANK, Built, Definition, Materials, Rulebook};
pub use digraph::Graph;
pub use form::{Count, Form, GraphNeed, Miscount, PositionForm, Spelling, TableForm, VertexRole};
pub use graph::SAMPLE_GRAPH;
pub use graph::rooted::rooted_diagram;
pub use guide::{Guide, PartialMove, PlainGuide};
pub use multigraph::Multigraph;
pub use number::whole_number;
pub use objection::{Cause, Complaint, Objection};
pub use placing::{scattered, standing};
pub use read::{
    Direction, GraphError, GraphForm, GraphProblem, MAX_GRAPH_BYTES, MAX_GRAPH_SIZE, Reading,
    read_graph, write_edge_list,
};
pub use ruleset::{NamedMove, Parts, Ruleset, Site, TermHistory, Transition};
pub use shared::chips::{FIGURE_WIDTH, card, chip};
pub use shared::columns::Columns;
pub use shared::stones::{heap_name, piles, taking};
pub use text::{Lang, Text, clipped, group_digits, list};
