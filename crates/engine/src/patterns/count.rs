//! How many sums of K positions are lost.
//!
//! With w the Walsh-Hadamard transform of the histogram of values, that is the mean of w^K.

use std::collections::BTreeMap;

use mexlab_solver::{Limit, Meter, Period, SolverError};
use num_bigint::BigInt;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::TableProblem;
use crate::session::{Request, Session};
use crate::table::{Axis, Tabulator};
use crate::{Cell, Error, Region, Source};

/// The histogram has a place for each value below this.
const MOST_VALUES: u64 = 1 << 24;
/// The longest exact count, and the most bits in all the powers that it is made of.
const MOST_BITS: u64 = 1 << 18;
const MOST_BITS_IN_ALL: u64 = 1 << 29;

/// Numbers of tuples, in decimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Those that are P.
    pub losing: String,
    /// Those that are N.
    pub winning: String,
}

impl Counts {
    /// As `mexlab count --json` prints them: JSON numbers, however long.
    pub fn to_json(&self) -> String {
        let number = |digits| serde_json::from_str::<&RawValue>(digits).ok();
        let fields =
            BTreeMap::from([("losing", number(&self.losing)), ("winning", number(&self.winning))]);
        serde_json::to_string(&fields).expect("its keys are text")
    }
}

/// Counts the ordered tuples of positions of a region, played as a sum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSums {
    /// The game, without a position, and what it loads.
    pub source: Source,
    /// The positions.
    pub region: Region,
    /// How many positions make a sum.
    pub heaps: u64,
    /// What to count modulo, unless exactly.
    pub modulus: Option<u64>,
}

impl Request for CountSums {
    type Reply = Counts;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Counts, Error> {
        let mut tabulator = Tabulator::read(&self.source, self.region, session, meter).await?;
        if !tabulator.has_values {
            return Err(TableProblem::NoValues.into());
        }
        let bits_each = u64::BITS - (tabulator.grid.size() - 1).leading_zeros();
        let bits = self.heaps.saturating_mul(bits_each.into());
        match self.modulus {
            Some(0) => return Err(TableProblem::Modulus.into()),
            None if bits > MOST_BITS => return Err(TableProblem::CountTooLong.into()),
            _ => {}
        }
        let mut spectrum = histogram(&mut tabulator, meter).await?;
        transform(&mut spectrum, meter).await;

        // Each magnitude is raised once, and weighted by how often it comes with either sign.
        let mut weights = FxHashMap::<u128, i64>::default();
        for &w in &spectrum {
            *weights.entry(w.unsigned_abs()).or_default() +=
                if w < 0 && self.heaps % 2 == 1 { -1 } else { 1 };
        }
        if self.modulus.is_none() && bits.saturating_mul(weights.len() as u64) > MOST_BITS_IN_ALL {
            return Err(TableProblem::CountTooLong.into());
        }
        // The sum is divided by the spectrum's length, so it is kept modulo that times the modulus.
        let ring = self.modulus.map(|modulus| BigInt::from(modulus) * spectrum.len());
        let power = |base: u128| match &ring {
            Some(ring) => BigInt::from(base).modpow(&self.heaps.into(), ring),
            // Only 0 and 1 have powers past this that are short enough, and theirs do not change.
            None => BigInt::from(base).pow(self.heaps.min(MOST_BITS) as u32),
        };
        let mut losing = BigInt::ZERO;
        for (magnitude, weight) in weights {
            losing += power(magnitude) * weight;
            meter.spend(if ring.is_some() { 500 } else { bits }).await;
        }
        let winning = power(spectrum[0].unsigned_abs()) * spectrum.len() - &losing;
        let mean = |mut sum: BigInt| {
            if let Some(ring) = &ring {
                sum = (sum % ring + ring) % ring;
            }
            (sum / spectrum.len()).to_string()
        };
        Ok(Counts { losing: mean(losing), winning: mean(winning) })
    }
}

/// The Walsh-Hadamard transform, in place. The length is a power of two.
async fn transform(numbers: &mut [i128], meter: &Meter) {
    for level in 0..numbers.len().ilog2() {
        for block in numbers.chunks_mut(2 << level) {
            let (lows, highs) = block.split_at_mut(1 << level);
            for (low, high) in lows.iter_mut().zip(highs) {
                let difference = *low - *high;
                *low += *high;
                *high = difference;
            }
        }
        meter.spend(numbers.len() as u64 / 8).await;
    }
}

/// How many positions have each value, up to a power of two. A proved period spares tabulating them all.
async fn histogram(tabulator: &mut Tabulator, meter: &Meter) -> Result<Vec<i128>, Error> {
    let Axis { from, to } = tabulator.grid.across();
    let mut period = None;
    if to - from > MOST_VALUES {
        let proved = tabulator.proved_period(to, meter).await?;
        period = proved.filter(|found| found.saltus == 0).map(|found| found.span);
    }
    if let Some(found) = period {
        let to = to.min(found.preperiod.max(from) + found.period - 1);
        tabulator.grid = tabulator.grid.with_axes(vec![Axis { from, to }]);
    }
    let mut counts = vec![0];
    let mut heap = from;
    let mut is_too_large = false;
    let mut lacks_value = false;
    let mut tally = |cells: &[Cell]| {
        for cell in cells {
            let times = match period {
                Some(Period { preperiod, period }) if heap >= preperiod => (to - heap) / period + 1,
                _ => 1,
            };
            heap += 1;
            match cell.value() {
                Some(value @ ..MOST_VALUES) => {
                    counts.resize(counts.len().max((value as usize + 1).next_power_of_two()), 0);
                    counts[value as usize] += i128::from(times);
                }
                Some(_) => is_too_large = true,
                None => lacks_value |= cell.outcome().is_some(),
            }
        }
    };
    tabulator.run(meter, &mut tally).await?;
    if lacks_value && tabulator.has_met_cycle() {
        return Err(TableProblem::NoValues.into());
    }
    if lacks_value {
        return Err(SolverError::Limit(Limit::Positions, meter.limits().positions).into());
    }
    if is_too_large {
        return Err(TableProblem::ValueTooLarge.into());
    }
    Ok(counts)
}
