//! A formula against the truth.

use mexlab_rules::{FrozenValue, STEPS_PER_MOVE};
use mexlab_solver::{Limit, Limits, Meter};
use serde::{Deserialize, Serialize};

use crate::error::TableProblem;
use crate::session::{Request, Session};
use crate::table::{Said, Tabulator};
use crate::{Cell, Claim, Error, Outcome, Region, Source, Table};

/// A formula cannot pause, so what it asks about a position outside the table is kept to a blink.
fn brief_limits() -> Limits {
    let mut limits = Limits::default();
    limits.positions = 100_000;
    limits.moves = 1_500_000;
    limits.sequence = 5000;
    limits
}

/// How a formula fared. It serialises as `mexlab check --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// Whether it is right on the whole range.
    pub holds: bool,
    /// The positions, up to and with the counterexample.
    pub checked: u64,
    /// Where it is wrong: the position of least sum, and the first of those.
    pub counterexample: Option<String>,
    /// What the formula says there: a value, `P` or `not P`.
    pub formula_gives: Option<String>,
    /// The value or the outcome there.
    pub truth: Option<String>,
}

/// Checks a formula in the coordinates' names. In it, `g(…)` is the value of another position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckFormula {
    /// The game, without a position, and what it loads.
    pub source: Source,
    /// The positions.
    pub region: Region,
    /// What the formula gives.
    pub claim: Claim,
    /// A Python expression.
    pub formula: String,
}

impl Request for CheckFormula {
    type Reply = Check;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Check, Error> {
        let mut tabulator = Tabulator::read(&self.source, self.region, session, meter).await?;
        let formula = tabulator.formula(&self.formula)?;
        if self.claim == Claim::Value && !tabulator.has_values {
            return Err(TableProblem::NoValues.into());
        }
        let table = tabulator.recall(&self.source, session, meter).await?;
        tabulator.forget();
        let scope = tabulator.scope.clone();
        let mut say = |position: &[u64]| {
            let mut g = |arguments: &[FrozenValue]| match table.grid.beside(position, arguments) {
                Some(index) if let Some(value) = table.cells[index as usize].value() => Some(value),
                _ => {
                    let cell =
                        async |meter: &Meter| tabulator.beside(position, arguments, meter).await;
                    Meter::run(brief_limits(), cell).ok()?.value()
                }
            };
            let bindings = table.grid.bindings(position);
            scope.evaluate(&formula, bindings, self.claim.result_type(), &mut g)
        };
        let miss =
            first_miss(&table, self.claim, &mut |position| Some(say(position)), meter).await?;
        Check::new(&table, self.claim, miss, &|position| tabulator.setup(position))
    }
}

/// A cell where a formula is wrong, or fails.
pub(crate) struct Miss {
    index: u64,
    said: Said,
}

/// Of two counterexamples, the one of lower rank is given.
fn rank(table: &Table, index: u64) -> (u128, u64) {
    (table.grid.position(index).iter().map(|&n| u128::from(n)).sum(), index)
}

fn positions(table: &Table) -> impl Iterator<Item = (u64, Cell)> {
    (0..).zip(table.cells.iter().copied()).filter(|(_, cell)| cell.outcome().is_some())
}

/// The least cell where `say` gives something other than the truth. It may pass over some.
pub(crate) async fn first_miss(
    table: &Table,
    claim: Claim,
    say: &mut dyn FnMut(&[u64]) -> Option<Said>,
    meter: &Meter,
) -> Result<Option<Miss>, Error> {
    let mut first: Option<((u128, u64), Miss)> = None;
    let mut work = 0;
    for (index, cell) in positions(table) {
        let mut cost = 1;
        if first.as_ref().is_none_or(|(least, _)| rank(table, index) < *least)
            && let Some(said) = say(&table.grid.position(index))
        {
            if claim.truth(cell).is_none() && cell.outcome() != Some(Outcome::D) {
                return Err(TableProblem::NoValues.into());
            }
            cost += said.as_ref().map_or(0, |&(_, steps)| 4 + steps / STEPS_PER_MOVE);
            if !said.as_ref().is_ok_and(|&(said, _)| Some(said) == claim.truth(cell)) {
                first = Some((rank(table, index), Miss { index, said }));
            }
        }
        work += cost;
        Limit::Moves.check(work, meter.limits().moves)?;
        meter.spend(cost).await;
    }
    Ok(first.map(|(_, miss)| miss))
}

impl Check {
    pub(super) fn holding(checked: u64) -> Self {
        Self { holds: true, checked, counterexample: None, formula_gives: None, truth: None }
    }

    /// A formula that fails where it first misses is refused.
    pub(crate) fn new(
        table: &Table,
        claim: Claim,
        miss: Option<Miss>,
        setup: &dyn Fn(&[u64]) -> String,
    ) -> Result<Self, Error> {
        let Some(Miss { index, said }) = miss else {
            return Ok(Self::holding(positions(table).count() as u64));
        };
        let setup = setup(&table.grid.position(index));
        let (said, _) = said.map_err(|mut error| {
            error.position = Some(setup.clone());
            error
        })?;
        let least = rank(table, index);
        let checked = positions(table).filter(|&(own, _)| rank(table, own) <= least).count();
        Ok(Self::failing(claim, setup, said, table.cells[index as usize], checked as u64))
    }

    fn failing(claim: Claim, setup: String, said: i64, cell: Cell, checked: u64) -> Self {
        let outcome = cell.outcome().map(|outcome| outcome.to_string());
        let (said, truth) = match claim {
            Claim::Value => {
                (said.to_string(), cell.value().map(|value| value.to_string()).or(outcome))
            }
            Claim::Losing => (if said == 1 { "P" } else { "not P" }.into(), outcome),
        };
        Self {
            holds: false,
            checked,
            counterexample: Some(setup),
            formula_gives: Some(said),
            truth,
        }
    }
}
