//! A sequence's period: proved by its game's theorem, or else only observed.

use mexlab_solver::{ArithmeticPeriod, MAX_NUMBER, Meter, Period};
use serde::{Deserialize, Serialize};

use crate::error::TableProblem;
use crate::session::{Request, Session};
use crate::table::Tabulator;
use crate::{Error, Region, Source, Table};

/// How far a game is tabulated when no end is given and no period is proved.
const USUAL_END: u64 = 2000;
/// The fewest values that must repeat earlier ones.
const LEAST_EVIDENCE: usize = 8;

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

/// What is known of a period. It serialises as `mexlab period --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Periodicity {
    /// Whether there is one, and how that is known.
    pub status: Status,
    /// Its length.
    pub period: Option<u64>,
    /// The least heap from which it holds.
    pub preperiod: Option<u64>,
    /// What each period adds to the values.
    pub saltus: Option<i64>,
    /// The last heap that it was checked for.
    pub checked_to: u64,
}

/// The earliest period of `count` items that is seen three times and through half of them.
///
/// This is the Z algorithm from the end: `matches[p]` items at the end equal those p places earlier.
pub(super) async fn observe(
    count: usize,
    item: &dyn Fn(usize) -> i64,
    meter: &Meter,
) -> Option<Period> {
    let from_end = |index: usize| item(count - 1 - index);
    let mut matches = vec![0_u32; count / 3 + 1];
    let mut best = None::<Period>;
    let mut left = 0;
    let mut right = 0;
    for shift in 1..matches.len() {
        let known =
            if shift < right { (matches[shift - left] as usize).min(right - shift) } else { 0 };
        let length = (known..count - shift)
            .find(|&i| from_end(i) != from_end(shift + i))
            .unwrap_or(count - shift);
        matches[shift] = length as u32;
        if shift + length > right {
            left = shift;
            right = shift + length;
        }
        let settled = (count - length) as u64;
        if length >= (2 * shift).max(count / 2).max(LEAST_EVIDENCE)
            && best.is_none_or(|best| settled < best.preperiod + best.period)
        {
            best = Some(Period { preperiod: settled - shift as u64, period: shift as u64 });
        }
        meter.spend((length - known) as u64 / 4 + 1).await;
    }
    best
}

impl Periodicity {
    fn new(status: Status, found: Option<Period>, saltus: i64, checked_to: u64) -> Self {
        let (period, preperiod) = found.map(|found| (found.period, found.preperiod)).unzip();
        Self {
            status: found.map_or(Status::None, |_| status),
            period,
            preperiod,
            saltus: found.map(|_| saltus),
            checked_to,
        }
    }

    fn proved(found: ArithmeticPeriod, checked_to: u64) -> Self {
        Self::new(Status::Proved, Some(found.span), found.saltus as i64, checked_to)
    }

    pub(super) async fn of(table: &Table, proved: Option<ArithmeticPeriod>, meter: &Meter) -> Self {
        let Region { from, to, .. } = table.grid.region;
        let cells = &table.cells;
        if let Some(proved) = proved {
            return Self::proved(proved, to);
        }
        let number = |index: usize| {
            cells[index]
                .value()
                .map_or(cells[index].outcome().map_or(-1, |outcome| -2 - outcome as i64), |value| {
                    value as i64
                })
        };
        let mut found = observe(cells.len(), &number, meter).await;
        if found.is_none() && cells.iter().skip(1).all(|cell| cell.value().is_some()) {
            // Values rise by the same amount each period just when their differences repeat.
            found = observe(
                cells.len() - 1,
                &|index| number(index + 1).wrapping_sub(number(index)),
                meter,
            )
            .await;
        }
        let saltus = found.map_or(0, |found| {
            number((found.preperiod + found.period) as usize) - number(found.preperiod as usize)
        });
        Self::new(
            Status::Observed,
            found.map(|found| Period { preperiod: found.preperiod + from, ..found }),
            saltus,
            to,
        )
    }
}

/// Looks for a period in a sequence's values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPeriod {
    /// The game, without a position, and what it loads.
    pub source: Source,
    /// The first heap.
    pub from: u64,
    /// The last. Without one, it goes on for as long as a theorem is likely to prove a period.
    pub to: Option<u64>,
}

impl Request for FindPeriod {
    type Reply = Periodicity;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Periodicity, Error> {
        let Self { source, from, to } = self;
        let end = to.unwrap_or(from.saturating_add(USUAL_END).min(MAX_NUMBER));
        let region = Region { from, to: end, length: None };
        let mut tabulator = Tabulator::read(&source, region, session, meter).await?;
        if !tabulator.grid.is_sequence() {
            return Err(TableProblem::NotSequence.into());
        }
        match tabulator.proved_period(to.unwrap_or(MAX_NUMBER), meter).await {
            Ok(Some(found)) => {
                let proved_by =
                    (found.span.preperiod + found.span.period).saturating_mul(2).min(MAX_NUMBER);
                Ok(Periodicity::proved(found, to.unwrap_or(proved_by)))
            }
            Err(error) if to.is_some() => Err(error),
            _ => {
                let table = tabulator.recall(&source, session, meter).await?;
                Ok(Periodicity::of(&table, None, meter).await)
            }
        }
    }
}
