//! A table has lists of one length. Whether its formulas also hold for the others.

use mexlab_solver::Meter;

use super::widen::within_budget;
use crate::table::Tabulator;
use crate::{Grid, Region, Session, Source, Table};

/// For each length from 1, how many values each of its numbers takes.
const VALUES: [u64; 6] = [32, 16, 8, 6, 4, 3];
/// The most cells of one of these tables, and the moves that all of them together may take.
const MOST_CELLS: u64 = 20_000;
const MOST_MOVES: u64 = 2_000_000;

/// Small tables of the other lengths that the game has, the shortest first.
pub(super) async fn others(
    source: &Source,
    grid: &Grid,
    session: &Session,
    meter: &Meter,
) -> Vec<Table> {
    let Region { from, length: Some(own), .. } = grid.region else { return Vec::new() };
    let mut budget = MOST_MOVES;
    let mut tables = Vec::new();
    for (length, values) in (1..).zip(VALUES).filter(|&(length, _)| length != own) {
        let to = grid.region.to.max(from.saturating_add(1)).min(from.saturating_add(values - 1));
        let region = Region { from, to, length: Some(length) };
        let Ok(tabulator) = Tabulator::read(source, region, session, meter).await else { continue };
        if tabulator.grid.size() <= MOST_CELLS {
            tables.extend(within_budget(tabulator, &mut budget, meter).await);
        }
    }
    tables.retain(|table| table.cells.iter().any(|cell| cell.outcome().is_some()));
    tables
}
