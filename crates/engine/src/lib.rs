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
//! use mexlab::scene::Frame;
//! use mexlab::{DrawOptions, Lang, Limits, Source};
//!
//! let mut job = mexlab::draw(Source::new("bash[2](4)"), DrawOptions::default(), Limits::default());
//! let drawing = loop {
//!     if let std::task::Poll::Ready(result) = job.step(10) {
//!         break result?;
//!     }
//! };
//! let sentence = mexlab::narrate(Frame::new(&drawing.diagram, 1), Lang::En);
//! assert_eq!(sentence, "Take up (0). It has no moves.");
//! # Ok::<(), mexlab::Error>(())
//! ```

/// Formats the first string for English, the second for Chinese.
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en),
            $crate::Lang::Zh => format!($zh),
        }
    };
}

/// Whether typed rules are built in.
const RULES: bool = cfg!(feature = "rules");

mod boards;
mod draw;
mod error;
mod explore;
mod export;
mod handout;
mod judge;
mod notation;
mod options;
mod patterns;
mod play;
mod report;
mod setup;
mod solve;
mod survey;
mod table;
mod why;
mod words;

pub use boards::{Board, Preview, Spot, SpotId, Touched};
pub use judge::{Case, JUDGES, Judge, Review};
pub use mexlab_rules::{Highlight, MAX_RULE_BYTES, Signature, highlight};
pub use notation::number::read_number;
pub use options::{Options, options};
pub use patterns::{
    Check, Claim, Counts, Guess, Guesses, Patterns, Periodicity, Status, check, count, guess,
    period, study,
};
pub use play::Match;
pub use survey::Survey;
pub use table::{Cell, Grid, Region, Table, TableFormat, table, write_table};
pub use why::Reason;

pub use draw::{DrawOptions, Drawing, draw};
pub use error::{Error, Place};
pub use explore::{Exploration, explore};
pub use export::{ExportOptions, Format, PAGE, export};
pub use mexlab_games::{
    CATALOGUE, Count, Entry, GraphForm, Lang, Look, MAX_GRAPH_BYTES, Parameters, Position, Reading,
    SAMPLE_GRAPH, Text,
};
pub use mexlab_scene as scene;
pub use mexlab_solver::{
    Action, Job, Labelling, Limit, Limits, MethodName, Nimber, Node, Order, Outcome, Phase, Play,
    Progress, Strategy, Verdict, mex,
};
pub use notation::{Notation, Term};
pub use setup::{Source, describe_graph};
pub use solve::{Solution, SolveOptions, solve};
pub use words::{
    describe_check, describe_guess, describe_period, describe_reading, ending, form_name,
    group_digits, meaning, method_name, narrate, narrate_working, position_name, value_set,
};
