//! Formulas that fit a table.
//!
//! Terms are built from general parts, the cheapest first (`parts`, `lists`, `helpers`, `terms`), and
//! worked out on a sample of the cells. Constants make a formula of one or two (`fit`), and conditions
//! join such formulas (`branches`). A table that is a function of one term, a sum of games or a family
//! is guessed from smaller tables (`compose`, `rows`). A formula is offered only if it is shorter than
//! the table, and holds on a wider one that it was not fitted on (`widen`, `evidence`).

mod beatty;
mod branches;
mod class;
mod compose;
mod conditions;
mod evidence;
mod fit;
mod found;
mod growth;
mod guards;
mod guesser;
mod helpers;
mod inquiry;
mod leaves;
mod lengths;
mod lists;
mod lookups;
mod parts;
mod periodic;
mod phrase;
mod program;
mod recurrences;
mod requests;
mod rows;
mod sample;
mod search;
mod sequences;
mod terms;
mod values;
mod widen;

pub use found::{Guess, Guesses, ListLengths, Patterns, TableRow};
pub use program::CodeLanguage;
pub use requests::{Sought, Tabulate, WriteGuess};
pub(super) use widen::{is_kind, wider};
