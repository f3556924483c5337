//! What a table shows: its period, formulas that fit it, a formula's first failure, and counts of sums.

mod check;
mod count;
mod guess;
mod period;

pub use check::{Check, Claim, check};
pub use count::{Counts, count};
pub use guess::{Guess, Guesses, guess};
use mexlab_solver::{Job, Limits};
pub use period::{Periodicity, period};
use serde::{Deserialize, Serialize};

use crate::table::Tabulator;
use crate::{Cell, Error, Region, Source};

/// How far a pattern can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A theorem shows that it holds for ever.
    Proved,
    /// It holds in the table, and may fail beyond.
    Observed,
    /// None was found.
    None,
}

/// All that was found in a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Patterns {
    /// The period, if the table is a sequence.
    pub period: Option<Periodicity>,
    /// The formulas, best first.
    pub guesses: Vec<Guess>,
}

/// Tabulates a game, handing its cells to `receive` as they are made, and then looks for patterns.
pub fn study(
    source: Source,
    region: Region,
    limits: Limits,
    mut receive: impl FnMut(&[Cell]) + 'static,
) -> Job<Result<Patterns, Error>> {
    Job::new(limits, async move |meter| {
        let mut tabulator = Tabulator::read(&source, region, meter).await?;
        let table = tabulator.table(meter, &mut receive).await?;
        let period = match table.grid.is_sequence() {
            true => Some(
                Periodicity::of(&table, tabulator.proved_period(region.to, meter).await?, meter)
                    .await,
            ),
            false => None,
        };
        let guesses = guess::guesses(&table, period.as_ref(), &mut tabulator, meter).await?;
        Ok(Patterns { period, guesses })
    })
}
