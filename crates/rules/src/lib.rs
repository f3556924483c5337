//! Impartial games from rules written in a subset of Python.
//!
//! `syntax` reads the text into a tree, `compile` turns that into instructions, `runtime` runs them
//! within bounds, and `game` makes a game of each top-level function that gives moves, a value or a
//! winner. Each of the four uses only those before it.
//!
//! ```
//! use mexlab_solver::{Game, Sink};
//!
//! let rules = mexlab_rules::Rules::load("def halve(n):\n    yield from range(n // 2, n)")?;
//! let mut options = Vec::new();
//! let mut collect = |parts: &[&[u64]]| Ok(options.push(parts[0][0]));
//! rules.game("halve").unwrap().options(&[5], &mut Sink::new(&mut collect)).unwrap();
//! assert_eq!(options, [2, 3, 4]);
//! # Ok::<(), Box<mexlab_rules::RuleError>>(())
//! ```

mod compile;
mod error;
mod game;
mod limits;
mod runtime;
mod syntax;

pub use error::{Mistake, Remedy, RuleError, Suspect};
pub use game::{
    BuiltInGame, BuiltInGames, Formula, FrozenValue, GameKind, Helper, Outline, Parameter,
    ResultType, Rules, Signature, TypedGame,
};
pub use limits::{
    MAX_CALLS, MAX_DEPTH, MAX_ITEMS, MAX_NESTING, MAX_RULE_BYTES, MAX_STEPS, MAX_TOP_LEVEL_STEPS,
    MAX_VALUE_STEPS, STEPS_PER_MOVE,
};
pub use runtime::Printer;
pub use syntax::{Highlight, highlight};
