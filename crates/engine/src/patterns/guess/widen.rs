//! A wider table than was asked for, to test formulas on.

use std::task::Poll;

use mexlab_solver::{Job, Meter};

use crate::table::{Axis, Tabulator};
use crate::{Error, Grid, Session, Source, Table};

/// How many quarters as long each coordinate is made, in turn.
const WIDENINGS: [u64; 3] = [5, 8, 16];
/// A sequence is then taken at least this far.
const LEAST_LENGTH: u64 = 1024;
/// The most cells of a wider table, and the moves that all of them together may take.
const MOST_CELLS: u64 = 400_000;
const MOST_MOVES: u64 = 20_000_000;
const SLICE: u64 = 20_000;
/// An argument that is given no more values than this is taken to name kinds of position.
pub(super) const MOST_KINDS: u64 = 4;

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
pub(super) async fn within_budget(
    mut tabulator: Tabulator,
    budget: &mut u64,
    meter: &Meter,
) -> Option<Table> {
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
