//! Mexlab's built-in impartial games.
//!
//! Each game is one file that holds its moves, its theorem and its texts, and one line of
//! [`CATALOGUE`].
//!
//! ```
//! let nim = mexlab_games::entry("nim").unwrap();
//! assert_eq!(nim.title.zh, "尼姆游戏");
//! ```

mod bash;
mod chomp;
mod cram;
mod entry;
mod euclid;
mod graph;
mod grundy;
mod nim;
mod octal;
mod read;
mod sharing_nim;
mod silver_dollar;
mod staircase;
mod subtraction;
mod team_nim;
mod text;
mod wythoff;

pub use chomp::{chomp_bite, chomp_rows};
pub use cram::{CramRegion, cram_cover, cram_regions};
pub use entry::{Count, Entry, Fault, Look, Parameters, Position};
pub use graph::{Graph, SAMPLE_GRAPH};
pub use read::{
    GraphError, GraphForm, GraphProblem, MAX_GRAPH_BYTES, MAX_GRAPH_SIZE, Reading, read_graph,
};
pub use text::{Lang, Text, half_width};
pub use wythoff::wythoff_pair;

/// Every built-in game, in the order of the gallery.
pub static CATALOGUE: &[Entry] = &[
    nim::NIM,
    bash::BASH,
    subtraction::SUBTRACTION,
    wythoff::WYTHOFF,
    staircase::STAIRCASE,
    silver_dollar::SILVER_DOLLAR,
    graph::GRAPH,
    euclid::EUCLID,
    nim::MISERE_NIM,
    team_nim::TEAM_NIM,
    sharing_nim::SHARING_NIM,
    octal::KAYLES,
    octal::DAWSONS_CHESS,
    octal::DAWSONS_KAYLES,
    octal::OFFICERS,
    octal::OCTAL,
    grundy::GRUNDY,
    cram::CRAM,
    chomp::CHOMP,
];

/// The game with exactly this name.
pub fn entry(name: &str) -> Option<&'static Entry> {
    CATALOGUE.iter().find(|entry| entry.name == name)
}
