//! The Grundy values of a heap game, computed in order until they are proved to repeat.
//!
//! Work is counted in steps, each about a processor cycle.

mod cover;
mod kernels;
mod plain;
mod proof;
mod rare;
mod scan;
mod sieve;
#[cfg(test)]
mod tests;

use kernels::Kernels;
use plain::Plain;
pub(crate) use proof::recurrence;
use proof::{PeriodProof, prove};
use sieve::Sieve;

use crate::heap::HeapRule;
use crate::job::{Meter, Phase, Task};
use crate::limits::{Limit, SolverError};
use crate::method::{Coverage, Method, MethodName};
use crate::nimber::Nimber;
use crate::period::{ArithmeticPeriod, Period};
use crate::sink::{Sink, Stop};

/// Steps and values spent in the hope of a period, for a heap that no table could reach.
/// The steps are a tenth more than 0.376 needs, whose period starts past two million.
const HUNT_STEPS: u64 = 8_400_000_000;
const HUNT_VALUES: u64 = 1 << 25;
/// Steps between two chances to pause.
const SLICE: u64 = 1 << 17;
const STEPS_PER_MOVE: u64 = 32;
/// The sieve gains nothing on heaps with fewer splits than this.
const PLAIN_SPLITS: u64 = 512;

pub(crate) struct Sequence {
    rule: HeapRule,
    values: Vec<u16>,
    period: Option<Period>,
    plain: Plain,
    sieve: Option<Box<Sieve>>,
    kernels: Kernels,
    steps: u64,
    /// How many values there will be at the next look for a period.
    next_look: usize,
    /// The fewest values that could prove one.
    earliest_proof: usize,
}

impl Sequence {
    pub fn new(rule: HeapRule) -> Self {
        Self {
            rule,
            values: Vec::new(),
            period: None,
            plain: Plain::default(),
            sieve: None,
            kernels: Kernels::best(),
            steps: 0,
            next_look: 1,
            earliest_proof: 1,
        }
    }

    async fn reach(&mut self, heap: u64, meter: &Meter) -> Result<(), SolverError> {
        let limit = meter.limits().sequence;
        let refusal = SolverError::Limit(Limit::Sequence, limit);
        let needs_period = heap > limit;
        let last = if needs_period { limit.min(HUNT_VALUES) } else { heap };
        let hopeless = needs_period && (self.rule.unequal || self.rule.largest_take() >= last);
        while self.period.is_none() && self.values.len() as u64 <= heap {
            let count = self.values.len() as u64;
            if hopeless || needs_period && (count > last || self.proof_costs_too_much()) {
                return self.look_for_period(meter).await.map(drop).ok_or(refusal);
            }
            let end = last.saturating_add(1).min(self.next_look as u64);
            let steps = self.extend(end as usize).ok_or(refusal.clone())?;
            self.steps += steps;
            meter.report(Phase::Table, count, (!needs_period).then_some(heap));
            meter.spend(1 + steps / STEPS_PER_MOVE).await;
            if self.values.len() >= self.next_look {
                self.look_for_period(meter).await;
            }
        }
        Ok(())
    }

    /// Adds values for one slice, or until there are `end`. Fails at a value past 16 bits.
    fn extend(&mut self, end: usize) -> Option<u64> {
        let Self { rule, values, .. } = self;
        let sieve_from =
            if rule.has_splits() { rule.largest_take() + 2 * PLAIN_SPLITS } else { u64::MAX };
        let mut steps = 0;
        while values.len() < end && steps < SLICE {
            let value = if values.len() as u64 >= sieve_from {
                let new = || Box::new(Sieve::new(self.kernels));
                self.sieve.get_or_insert_with(new).next_value(rule, values, &mut steps)
            } else {
                self.plain.next_value(rule, values, &mut steps)
            };
            values.push(value.try_into().ok()?);
        }
        Some(steps)
    }

    /// Whether, at the pace so far, even the earliest proof would take more than a hunt may.
    fn proof_costs_too_much(&self) -> bool {
        let pace = self.steps / self.values.len().max(1) as u64;
        pace.saturating_mul(self.earliest_proof.max(self.values.len()) as u64) > HUNT_STEPS
    }

    async fn look_for_period(&mut self, meter: &Meter) -> Option<Period> {
        let count = self.values.len();
        if self.period.is_none() && count >= self.earliest_proof {
            match prove(&self.rule, &self.values, meter).await {
                PeriodProof::Found(period) => self.period = Some(period),
                PeriodProof::NotBefore(earliest) => self.earliest_proof = earliest,
            }
        }
        // Without splits a proof may come at any moment, so the looks must be rationed.
        let ration = if self.rule.leave_two.is_empty() { 2 * count } else { count + count / 64 };
        self.next_look = self.earliest_proof.max(ration);
        self.period
    }

    fn at(&self, heap: u64) -> Nimber {
        let index = match self.period {
            Some(period) if heap >= self.values.len() as u64 => period.reduce(heap),
            _ => heap,
        };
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

    fn proved_period<'a>(&'a mut self, meter: &'a Meter) -> Task<'a, Option<ArithmeticPeriod>> {
        Box::pin(async move { Ok(self.look_for_period(meter).await.map(Into::into)) })
    }

    fn ready_values(&self, position: &[u64], count: u64, values: &mut Vec<Nimber>) {
        let known = self.period.map_or(self.values.len() as u64, |_| u64::MAX);
        values.extend((position[0]..known.min(position[0] + count)).map(|heap| self.at(heap)));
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
        let value = |parts: &[&[u64]]| parts.iter().map(|part| self.at(part[0])).sum::<Nimber>();
        self.rule.options_where(position[0], self.period, &|parts| value(parts) == target, sink)?;
        Ok(Coverage::All)
    }
}
