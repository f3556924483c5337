//! Solve, trace and draw impartial games from one line of notation.
//!
//! ```
//! use mexlab::{Limits, Outcome, SolveOptions, Source};
//!
//! let job = mexlab::solve(Source::new("nim(3, 4, 5)"), SolveOptions::default(), Limits::default());
//! let solution = job.finish()?;
//! assert_eq!(solution.outcome, Outcome::N);
//! assert_eq!(solution.winning_moves, ["nim(1, 4, 5)"]);
//! # Ok::<(), mexlab::Error>(())
//! ```
//!
//! All work is a [`Job`], which can also be stepped, asked for its progress, and dropped to cancel.
//!
//! ```
//! use mexlab::{Limits, Region, Source};
//!
//! let rules = "def half(n): yield from range(n - n // 2, n)";
//! let game = Source::new("half").with_rules(Some(rules.into()));
//! let mut job = mexlab::guess(game, Region::up_to(200), Limits::default());
//! let found = loop {
//!     if let std::task::Poll::Ready(result) = job.step(1000) {
//!         break result?;
//!     }
//! };
//! assert!(found.guesses[0].formula.contains("g(n // 2)"));
//! # Ok::<(), mexlab::Error>(())
//! ```
//!
//! What is documented here is kept from release to release. Items hidden from these pages, and the
//! crates that this one is built on, serve the app and may change.

#[macro_use(both, say)]
extern crate mexlab_games;

mod appraise;
mod atlas;
mod board;
mod draw;
mod error;
mod explore;
mod export;
mod family;
mod graph;
mod handout;
mod illustrate;
mod illustration;
mod jobs;
mod judge;
mod mex;
mod misere;
mod neighbourhood;
mod notation;
mod notes;
mod own;
mod patterns;
mod play;
mod report;
pub mod request;
mod session;
mod setup;
mod solve;
mod source;
mod sum;
mod table;
mod transcript;
mod typed;
mod why;
mod words;

pub use board::BoardFormat;
pub use draw::{DrawOptions, Drawing};
pub use error::{Error, Place};
pub use explore::Exploration;
pub use export::{ExportOptions, Format};
pub use family::{Family, Member, Periods};
pub use graph::{SolvedGraph, SolvedVertex};
pub use illustrate::IllustrationExtent;
pub use illustration::{Illustration, IllustrationMove};
pub use jobs::{check, count, export, guess, period, solve, table, write_table};
pub use judge::{Case, JUDGES, Judge, Review};
pub use mex::CellMex;
pub use mexlab_games::{About, GameCard, GraphForm, Lang, Reason, Text, games, write_edge_list};
pub use mexlab_scene::NodeStyle;
pub use mexlab_solver::{
    Game, Job, Labelling, Limit, Limits, Listing, Meter, MethodName, Nimber, Order, Outcome, Phase,
    Progress, Sink, Stop, Strategy, Verdict, mex,
};
pub use misere::{GenusReport, GenusTable, Halt, QuotientReport, QuotientStatus};
pub use own::{OwnGame, SolvedPosition};
pub use patterns::{
    Assumption, Check, Claim, CodeLanguage, Conjecture, Counts, DrawnCase, Guess, Guesses,
    ListLengths, OutcomeGroup, Patterns, Periodicity, Sought, Status, TableRow,
};
pub use play::{Hand, Move, Part, Ply, Standing, Touch};
pub use session::Session;
pub use solve::{Solution, SolveOptions};
pub use source::Source;
pub use sum::{SumFrame, SumMove, SumPhase, SumStyle, SumTrace, Summand};
pub use table::{Axis, Cell, Grid, NamedRange, Region, Selection, Table, TableFormat, TablePlan};
pub use transcript::Transcript;
pub use why::Argument;

// What the app and the command line are built from.
#[doc(hidden)]
pub use {
    appraise::{Appraiser, Exhibit, Successors},
    atlas::AtlasEntry,
    board::SetupBoards,
    export::PAGE,
    mexlab_games::{
        Count, Form, MAX_GRAPH_BYTES, PositionForm, Reading, SAMPLE_GRAPH, VertexRole, both,
        group_digits, say,
    },
    mexlab_rules::{GameKind, Highlight, MAX_RULE_BYTES, Parameter, Signature, highlight},
    mexlab_scene as scene,
    mexlab_solver::misere::Element,
    mexlab_solver::{Node, Play, StepKind, half_width, shortened},
    misere::{Distinction, Factor, QuotientChart, QuotientTrace, raised_word},
    notation::number::read_number,
    notation::{Notation, Term},
    table::Knob,
    words::{
        describe_answers, describe_check, describe_guess, describe_lengths, describe_period,
        describe_row, describe_row_periods, describe_test, ending, meaning, method_name, narrate,
        narrate_working, position_name, value_set,
    },
};
