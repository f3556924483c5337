//! All-but subtraction: take any number of stones that is not in a finite set.
//!
//! A value that first occurs at n can occur again only at n + x for a barred x, so with m the largest
//! of those, each value follows from the 2m before it, and rises by s if they all do. So
//! G(n + p) = G(n) + s holds for ever once it has held for 2m heaps in a row. There is always such
//! a period (Angela Siegel, 2005).

use super::progression::Progression;
use crate::game::{Effort, Game};
use crate::job::{Meter, Phase, Task};
use crate::limits::{Limit, SolverError};
use crate::method::{Coverage, Method, MethodName};
use crate::nimber::{Nimber, Play};
use crate::period::ArithmeticPeriod;
use crate::sink::{Listing, Sink, Stop};

/// The most values that are kept.
const MOST_VALUES: u64 = 1 << 24;

/// The game in which these amounts are barred.
#[derive(Clone, Debug)]
pub struct AllBut {
    barred: Vec<u64>,
}

impl AllBut {
    /// The amounts must be positive.
    pub fn new(mut barred: Vec<u64>) -> Self {
        barred.sort_unstable();
        barred.dedup();
        Self { barred }
    }

    fn allows(&self, take: u64) -> bool {
        self.barred.binary_search(&take).is_err()
    }
}

impl Game for AllBut {
    fn options(&self, position: &[u64], sink: &mut Sink) -> Listing {
        let mut rests = (0..position[0]).filter(|rest| self.allows(position[0] - rest));
        rests.try_for_each(|rest| sink.option(&[rest]))
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        let table =
            AllButTable { game: self.clone(), table: Progression::default(), counts: Vec::new() };
        if play == Play::Normal { Some(Box::new(table)) } else { None }
    }

    fn least_effort(&self, position: &[u64]) -> Effort {
        let options = position[0].saturating_sub(self.barred.len() as u64);
        Effort { positions: options, moves: options }
    }
}

struct AllButTable {
    game: AllBut,
    table: Progression,
    /// How many heaps have each value.
    counts: Vec<u32>,
}

impl AllButTable {
    async fn reach(&mut self, heap: u64, meter: &Meter) -> Result<(), SolverError> {
        let limits = meter.limits();
        let cost = 1 + self.game.barred.len() as u64 / 4;
        let limit = limits.sequence.min(MOST_VALUES).min(limits.moves / cost);
        if !self.table.reaches(heap) {
            Limit::Sequence.check(heap.min(self.window()), limit)?;
        }
        while !self.table.reaches(heap) {
            let count = self.table.values.len() as u64;
            Limit::Sequence.check(count, limit)?;
            self.push();
            if count.is_power_of_two() {
                self.look_for_period(meter).await;
            }
            meter.report(Phase::Table, count, Some(heap).filter(|&heap| heap <= limit));
            meter.spend(cost).await;
        }
        Ok(())
    }

    /// The mex is a value that only barred moves lead to, or else a new one.
    fn push(&mut self) {
        let values = &mut self.table.values;
        let takes = self.game.barred.iter().take_while(|&&take| take <= values.len() as u64);
        let barred = takes.map(|&take| values[values.len() - take as usize] as usize);
        let mut mex = self.counts.len();
        for value in barred.clone() {
            self.counts[value] -= 1;
            if self.counts[value] == 0 {
                mex = mex.min(value);
            }
        }
        for value in barred {
            self.counts[value] += 1;
        }
        self.counts.resize(self.counts.len().max(mex + 1), 0);
        self.counts[mex] += 1;
        values.push(mex as u32);
    }

    /// How many values in a row decide the next.
    fn window(&self) -> u64 {
        self.game.barred.last().map_or(1, |&largest| largest.saturating_mul(2))
    }

    async fn look_for_period(&mut self, meter: &Meter) {
        if self.table.proved.is_none() && self.window() < self.table.values.len() as u64 {
            self.table.proved = self.table.observe(self.window() as usize - 1, meter).await;
        }
    }

    /// The heaps that have a value, in ascending order.
    fn heaps_of(&self, value: u64) -> Vec<u64> {
        let known = (0..).zip(self.table.values.iter().map(|&own| u64::from(own)));
        let Some(ArithmeticPeriod { span, saltus }) = self.table.proved else {
            return known.filter(|&(_, own)| own == value).map(|(heap, _)| heap).collect();
        };
        let heap_of = |(heap, own): (u64, u64)| {
            let rise = value.checked_sub(own)?;
            let repeats = rise == 0 || heap >= span.preperiod && rise % saltus == 0;
            (rise / saltus).checked_mul(span.period)?.checked_add(heap).filter(|_| repeats)
        };
        let firsts = known.take((span.preperiod + span.period) as usize);
        let mut heaps: Vec<u64> = firsts.filter_map(heap_of).collect();
        heaps.sort_unstable();
        heaps
    }
}

impl Method for AllButTable {
    fn name(&self) -> MethodName {
        self.table.method()
    }

    fn prepare<'a>(&'a mut self, position: &'a [u64], meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(self.reach(position[0], meter))
    }

    fn ready_values(&self, position: &[u64], count: u64, values: &mut Vec<Nimber>) {
        self.table.extend_with_known(position[0], count, values);
    }

    fn value(&self, position: &[u64]) -> Option<Nimber> {
        Some(self.table.at(position[0]))
    }

    fn moves_to(
        &self,
        position: &[u64],
        target: Nimber,
        sink: &mut Sink,
    ) -> Result<Coverage, Stop> {
        for rest in self.heaps_of(target.0) {
            if rest < position[0] && self.game.allows(position[0] - rest) {
                sink.option(&[rest])?;
            }
        }
        Ok(Coverage::All)
    }

    fn proved_period<'a>(&'a mut self, meter: &'a Meter) -> Task<'a, Option<ArithmeticPeriod>> {
        Box::pin(async {
            self.look_for_period(meter).await;
            Ok(self.table.proved)
        })
    }
}
