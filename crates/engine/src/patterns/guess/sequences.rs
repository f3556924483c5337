//! Formulas for a table that has one number varying.

use std::collections::BTreeMap;
use std::rc::Rc;

use mexlab_solver::Meter;

use super::class::{Fit, shortlist};
use super::helpers::HelperPart;
use super::phrase::Phrase;
use super::search::{FormulaSearch, ROUNDS, SearchInput};
use super::{growth, periodic};
use crate::table::Axis;
use crate::{Cell, Claim, Grid, Periodicity, Table};

/// The most values of a table that a part of a guess makes for itself.
const LONGEST: i64 = 1 << 14;
/// A formula of this many bits is plain enough to look no further.
const PLAIN_BITS: u32 = 16;

/// A formula whose bits were not counted as it was made.
pub(super) fn weighed(phrase: Phrase) -> Fit {
    Fit { bits: 4 + phrase.python.len() as u32 * 2 / 5, phrase }
}

/// The table as a sequence, and the index of its variable, if only one varies and is a number.
pub(super) fn line(table: &Table) -> Option<(Table, usize)> {
    let grid = &table.grid;
    let mut varying = (0..grid.dimensions).filter(|&axis| grid.axes[axis].count() > 1);
    let axis = varying.next().filter(|_| varying.next().is_none())?;
    if axis >= grid.parameters.len() && (grid.has_cases() || grid.region.length.is_some()) {
        return None;
    }
    let grid = Grid::line(&grid.columns()[axis], grid.axes[axis]);
    Some((Table { game: String::new(), grid, cells: table.cells.clone() }, axis))
}

/// The formulas that come of a sequence's period, or of how its losers grow.
pub(super) async fn regular(
    table: &Table,
    heap: &Phrase,
    claim: Claim,
    period: &Periodicity,
    meter: &Meter,
) -> Option<Fit> {
    let repeating = periodic::formula(table, heap, claim, period, meter).await;
    match repeating {
        Some((phrase, _)) => Some(weighed(phrase)),
        None if claim == Claim::Losing => growth::formula(table, heap, meter).await.map(weighed),
        None => None,
    }
}

/// The likeliest formulas in `variable` for a function of which some cells are known.
pub(super) async fn of_function(
    known: &BTreeMap<i64, Cell>,
    variable: &Phrase,
    claim: Claim,
    helpers: &[Rc<HelperPart>],
    meter: &Meter,
) -> Vec<Fit> {
    let Some(&from) = known.keys().next().filter(|&&from| from >= 0) else { return Vec::new() };
    let to = known.keys().copied().rfind(|to| to - from < LONGEST).unwrap_or(from);
    let cells = (from..=to).map(|n| known.get(&n).copied().unwrap_or_default()).collect();
    let axis = Axis { from: from as u64, to: to as u64 };
    let table = Table { game: String::new(), grid: Grid::line("n", axis), cells };
    let mut fits = Vec::new();
    // A period needs every value, so it is sought up to the first that is not known.
    let unbroken = table.cells.iter().take_while(|cell| cell.outcome().is_some()).count();
    let start = table.restricted(vec![Axis { to: axis.from + unbroken as u64 - 1, ..axis }]);
    let period = Periodicity::of(&start, None, meter).await;
    fits.extend(regular(&start, variable, claim, &period, meter).await);
    let variables = std::slice::from_ref(variable);
    let mut search = FormulaSearch::new(SearchInput { table: &table, variables, helpers });
    for count in &ROUNDS[..2] {
        fits.extend(search.fits(claim, *count, false, meter).await);
        if fits.iter().any(|fit| fit.bits <= PLAIN_BITS) {
            break;
        }
    }
    let mut fits = shortlist(fits);
    fits.truncate(3);
    fits
}
