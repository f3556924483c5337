//! The cells that a formula is fitted on, and the further ones that it must then hold on.

use std::task::Poll;

use mexlab_rules::{FrozenValue, STEPS_PER_MOVE};
use mexlab_solver::{Job, Meter};

use super::phrase::Phrase;
use crate::table::{Axis, Scope, Tabulator};
use crate::{Claim, Error, Grid, Session, Source, Table};

/// How many quarters as long each coordinate is made, in turn.
const WIDENINGS: [u64; 3] = [5, 8, 16];
/// A sequence is then taken at least this far.
const LEAST_LENGTH: u64 = 1024;
/// The most cells of a wider table, and the moves that all of them together may take.
const MOST_CELLS: u64 = 400_000;
const MOST_MOVES: u64 = 20_000_000;
const SLICE: u64 = 20_000;
/// The most cells that formulas are fitted on.
const MOST_FITTED: u64 = 1 << 17;
/// An argument that is given no more values than this is taken to name kinds of position.
pub(super) const MOST_KINDS: u64 = 4;
/// The steps that testing one formula may take, beside a few for each cell.
const MOST_STEPS: u64 = 1_000_000_000;
const STEPS_PER_CELL: u64 = 500;

/// Whether a coordinate names kinds of position, so that no other value of it means anything.
pub(crate) fn is_kind(grid: &Grid, axis: usize, source: &Source) -> bool {
    let is_given = || source.selection.range(&grid.columns()[axis]).is_some();
    let count = grid.axes[axis].count();
    let is_argument = axis >= grid.parameters.len() && !grid.has_cases();
    is_argument && (count == 1 || count <= MOST_KINDS && grid.region.length.is_none() && is_given())
}

/// The widest table, up to four times as long each way, that can be made in a moment.
pub(crate) async fn wider(
    source: &Source,
    grid: &Grid,
    session: &Session,
    meter: &Meter,
) -> Option<Table> {
    let is_free = |axis: usize| {
        let is_case = grid.has_cases() && axis == grid.dimensions - 1;
        !is_case && !is_kind(grid, axis, source)
    };
    let mut budget = MOST_MOVES;
    let all = widened(source, grid, &is_free, &mut budget, session, meter).await;
    if all.is_some() || grid.parameters.is_empty() {
        return all;
    }
    // The rule may know no other values of its parameters.
    let is_argument = |axis: usize| is_free(axis) && axis >= grid.parameters.len();
    widened(source, grid, &is_argument, &mut budget, session, meter).await
}

async fn widened(
    source: &Source,
    grid: &Grid,
    is_free: &dyn Fn(usize) -> bool,
    budget: &mut u64,
    session: &Session,
    meter: &Meter,
) -> Option<Table> {
    let stretched = |count: &dyn Fn(Axis) -> u64| {
        let axis = |(index, &axis): (usize, &Axis)| match is_free(index) {
            true => {
                Axis { to: axis.from.saturating_add(count(axis) - 1).min(i64::MAX as u64), ..axis }
            }
            false => axis,
        };
        grid.with_axes(grid.axes.iter().enumerate().map(axis).collect())
    };
    // From 1, the range that ends four times as far is more than four times as long.
    let length = |axis: Axis| axis.count() + axis.from.min(axis.count());
    let scaled =
        |quarters: u64| stretched(&|axis| (length(axis).saturating_mul(quarters)).div_ceil(4));
    let mut grids = WIDENINGS.map(scaled).to_vec();
    if grid.is_sequence() && grids[2].size() < LEAST_LENGTH {
        grids.push(stretched(&|_| LEAST_LENGTH));
    }
    let mut widest = None;
    // The size and the cost of each so far.
    let mut made: Vec<[f64; 2]> = Vec::new();
    for wide in
        grids.into_iter().filter(|wide| (grid.size() + 1..=MOST_CELLS).contains(&wide.size()))
    {
        let size = wide.size() as f64;
        if likely_cost(&made, size) > *budget as f64 {
            break;
        }
        let mut tabulator = Tabulator::read(source, grid.region, session, meter).await.ok()?;
        tabulator.grid = wide;
        let before = *budget;
        let Some(table) = within_budget(tabulator, budget, meter).await else { break };
        made.push([size, (before - *budget) as f64]);
        widest = Some(table);
    }
    widest
}

/// Going by the last two tables, with the cost as a power of the size.
fn likely_cost(made: &[[f64; 2]], size: f64) -> f64 {
    let Some(&[[small, cheap], [large, dear]]) = made.last_chunk() else { return 0.0 };
    dear * (size / large).powf((dear / cheap).log(large / small))
}

/// A failure is no fault of the rules, since nobody asked for these positions.
async fn within_budget(mut tabulator: Tabulator, budget: &mut u64, meter: &Meter) -> Option<Table> {
    let make = async move |meter: &Meter| tabulator.table(meter, &mut |_| {}).await;
    let mut job: Job<Result<Table, Error>> = Job::new(meter.limits(), make);
    while *budget > 0 {
        let before = job.spent();
        let poll = job.step(SLICE);
        let cost = job.spent() - before;
        *budget = budget.saturating_sub(cost);
        if let Poll::Ready(table) = poll {
            return table.ok();
        }
        meter.spend(cost).await;
    }
    None
}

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

    async fn first_miss(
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
