//! The Grundy values of a heap game, computed in order until they are proved to repeat.

use crate::period::prove;
use crate::{
    Coverage, Error, HeapRule, Limit, Meter, Method, MethodName, Nimber, Period, Phase, Sink, Stop,
    Task,
};

/// Options tried in the hope of a period, for a heap that no table could reach.
const PERIOD_HUNT: u64 = 2_000_000_000;
/// Looking for a period takes four bytes a value, so it stops here.
const LONGEST_PERIOD_TABLE: usize = 1 << 24;
/// An option here is an array look-up, far cheaper than a move in a search.
const OPTIONS_PER_MOVE: u64 = 8;

pub(crate) struct Sequence {
    rule: HeapRule,
    values: Vec<u16>,
    period: Option<Period>,
    /// A power of two above every value, and so above every XOR of two.
    ceiling: usize,
    seen: Vec<bool>,
    options_tried: u64,
}

impl Sequence {
    pub fn new(rule: HeapRule) -> Self {
        Self {
            rule,
            values: Vec::new(),
            period: None,
            ceiling: 1,
            seen: vec![false; (1 << 16) + 1],
            options_tried: 0,
        }
    }

    async fn reach(&mut self, heap: u64, meter: &Meter) -> Result<(), Error> {
        let limit = meter.limits().sequence;
        let refusal = Error::Limit(Limit::Sequence, limit);
        let needs_period = heap > limit;
        let longest = limit.min(LONGEST_PERIOD_TABLE as u64);
        if needs_period && (self.rule.unequal || self.rule.largest_take() >= longest) {
            return Err(refusal);
        }
        while self.period.is_none() && self.values.len() as u64 <= heap {
            let count = self.values.len();
            if needs_period && (count as u64 >= longest || self.options_tried > PERIOD_HUNT) {
                self.period =
                    prove(&self.rule, &self.values[..count.min(longest as usize)], meter).await;
                return self.period.map(drop).ok_or(refusal);
            }
            if count.is_power_of_two() && count <= LONGEST_PERIOD_TABLE {
                self.period = prove(&self.rule, &self.values, meter).await;
            }
            let (value, options) = self.next_value();
            self.values.push(value.try_into().map_err(|_| refusal.clone())?);
            self.options_tried += options;
            meter.report(Phase::Table, count as u64, (!needs_period).then_some(heap));
            meter.spend(1 + options / OPTIONS_PER_MOVE).await;
        }
        Ok(())
    }

    /// The value of the first heap not in the table, and how many options it has.
    fn next_value(&mut self) -> (usize, u64) {
        let heap = self.values.len() as u64;
        let mut options = 0;
        // With room for every u16, the loops need no bounds checks.
        let seen = &mut self.seen[..=1 << 16];
        seen[..self.ceiling].fill(false);
        for rest in self.rule.single_heaps(heap) {
            seen[usize::from(self.values[rest as usize])] = true;
            options += 1;
        }
        for (rest, most) in self.rule.split_heaps(heap) {
            let larger = self.values[..rest as usize].iter().rev();
            for (small, large) in self.values[1..=most as usize].iter().zip(larger) {
                seen[usize::from(small ^ large)] = true;
            }
            options += most;
        }
        let value = seen.iter().take_while(|&&seen| seen).count();
        self.ceiling = self.ceiling.max((value + 1).next_power_of_two()).min(1 << 16);
        (value, options)
    }

    fn at(&self, heap: u64) -> Nimber {
        let index = self.period.map_or(heap, |period| period.reduce(heap));
        Nimber(self.values[index as usize].into())
    }
}

impl Method for Sequence {
    fn name(&self) -> MethodName {
        if self.period.is_some() { MethodName::Period } else { MethodName::Table }
    }

    fn prepare<'a>(&'a mut self, position: &'a [u64], meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(self.reach(position[0], meter))
    }

    fn proved_period<'a>(&'a mut self, meter: &'a Meter) -> Task<'a, Option<Period>> {
        Box::pin(async move {
            if self.period.is_none() {
                let count = self.values.len().min(LONGEST_PERIOD_TABLE);
                self.period = prove(&self.rule, &self.values[..count], meter).await;
            }
            Ok(self.period)
        })
    }

    fn value(&self, position: &[u64]) -> Option<Nimber> {
        Some(self.at(position[0]))
    }

    fn moves_to(
        &self,
        position: &[u64],
        target: Nimber,
        sink: &mut Sink,
    ) -> Result<Coverage, Stop> {
        for rest in self.rule.single_heaps(position[0]).filter(|&rest| self.at(rest) == target) {
            sink.option(&[rest])?;
        }
        // Once both heaps are in the periodic part, a whole period without a hit means no more hits.
        let (settled, patience) = self.period.map_or((0, u64::MAX), |p| (p.preperiod, p.period));
        for (rest, most) in self.rule.split_heaps(position[0]) {
            let mut quiet_since = settled;
            for small in 1..=most {
                if self.at(small) + self.at(rest - small) == target {
                    sink.split(&[&[small], &[rest - small]])?;
                    quiet_since = quiet_since.max(small);
                } else if small.saturating_sub(quiet_since) > patience {
                    break;
                }
            }
        }
        Ok(Coverage::All)
    }
}
