//! The cells that a formula is fitted on, and the further ones that it must then hold on.

use mexlab_rules::{FrozenValue, STEPS_PER_MOVE};
use mexlab_solver::Meter;

use super::phrase::Phrase;
use crate::table::{Axis, Scope};
use crate::{Claim, Table};

/// The most cells that formulas are fitted on.
const MOST_FITTED: u64 = 1 << 17;
/// The steps that testing one formula may take, beside a few for each cell.
const MOST_STEPS: u64 = 1_000_000_000;
const STEPS_PER_CELL: u64 = 500;

/// The part of a table that formulas are fitted on. Without a wider one, some of it is held back.
pub(super) fn fitted(table: &Table, has_wider: bool) -> Table {
    let mut axes = table.grid.axes.clone();
    let size = |axes: &[Axis]| axes.iter().map(|axis| axis.count()).product::<u64>();
    let most =
        if has_wider { MOST_FITTED } else { MOST_FITTED.min((table.grid.size() * 3).div_ceil(4)) };
    while size(&axes) > most {
        if let Some(Axis { from, to }) = axes.iter_mut().max_by_key(|axis| axis.count()) {
            *to = *from + (*to - *from) * 7 / 8;
        }
    }
    table.restricted(axes)
}

/// What became of a formula.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trial {
    Held,
    /// It is wrong in this cell of the fitted table.
    Misfit(usize),
    /// It is wrong further on.
    Failed,
}

/// Which cells `g` may ask about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Recall {
    Earlier,
    Any,
}

#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub scope: &'a Scope,
    pub fitted: &'a Table,
    /// It holds the fitted cells, and more.
    pub widest: &'a Table,
}

impl Evidence<'_> {
    pub async fn try_out(
        self,
        phrase: &Phrase,
        claim: Claim,
        recall: Recall,
        meter: &Meter,
    ) -> Trial {
        if let Some(cell) = self.first_miss(self.fitted, phrase, claim, recall, meter).await {
            return Trial::Misfit(cell);
        }
        match self.first_miss(self.widest, phrase, claim, recall, meter).await {
            Some(_) => Trial::Failed,
            None => Trial::Held,
        }
    }

    /// The first cell of any table of the game where a formula is wrong.
    pub async fn first_miss(
        self,
        table: &Table,
        phrase: &Phrase,
        claim: Claim,
        recall: Recall,
        meter: &Meter,
    ) -> Option<usize> {
        let Ok(formula) = self.scope.compile(&table.grid, &phrase.python) else { return Some(0) };
        let mut allowance = MOST_STEPS;
        for (index, &cell) in table.cells.iter().enumerate() {
            let Some(truth) = claim.truth(cell) else { continue };
            let position = table.grid.position(index as u64);
            let mut g = |arguments: &[FrozenValue]| {
                let other = table.grid.beside(&position, arguments)? as usize;
                table.cells[other].value().filter(|_| other < index || recall == Recall::Any)
            };
            let bindings = table.grid.bindings(&position);
            match self.scope.evaluate(&formula, bindings, claim.result_type(), &mut g) {
                Ok((said, steps)) if said == truth && steps <= allowance => {
                    allowance = allowance - steps + STEPS_PER_CELL;
                    meter.spend(4 + steps / STEPS_PER_MOVE).await;
                }
                _ => return Some(index),
            }
        }
        None
    }
}
