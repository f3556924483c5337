//! What a table shows: its period, formulas that fit it, a formula's first failure, and counts of sums.

mod answers;
mod assume;
mod boards;
mod check;
mod claim;
mod count;
mod guess;
mod period;

pub use answers::CheckAnswers;
pub use assume::{Assumption, Conjecture};
pub(crate) use assume::{Bound, adopt};
pub use boards::{DrawCases, DrawnCase, OutcomeGroup};
pub use check::{Check, CheckFormula};
pub use claim::Claim;
pub use count::{CountSums, Counts};
pub use guess::{
    CodeLanguage, Guess, Guesses, ListLengths, Patterns, Sought, TableRow, Tabulate, WriteGuess,
};
pub use period::{FindPeriod, Periodicity, Status};
