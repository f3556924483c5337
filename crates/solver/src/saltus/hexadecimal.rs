//! The values of a take-and-break game whose moves may leave three heaps.

use super::automaton::SaltusClaim;
use super::progression::Progression;
use crate::heap::HeapRule;
use crate::job::{Meter, Phase, Task};
use crate::limits::{Limit, SolverError};
use crate::method::{Coverage, Method, MethodName};
use crate::nimber::{Nimber, Seen};
use crate::period::ArithmeticPeriod;
use crate::sink::{Sink, Stop};

/// No value exceeds its heap, so below this every XOR of values fits in 16 bits.
const MOST_VALUES: u64 = 1 << 15;
/// The steps that the table may take, and those spent in the hope of a period for a heap past it.
const MOST_STEPS: u64 = 4_000_000_000;
const HUNT_STEPS: u64 = 400_000_000;
const STEPS_PER_MOVE: u64 = 8;

pub(crate) struct Hexadecimal {
    rule: HeapRule,
    table: Progression,
    /// For each number of stones, the distinct values of its splits into two heaps.
    pairs: Vec<Box<[u16]>>,
    /// The same for three heaps. Those that no later move leaves are emptied.
    triples: Vec<Box<[u16]>>,
    seen: Seen,
    /// A power of two above every value.
    bound: u64,
    steps: u64,
    next_look: usize,
    /// The last period that could not be proved.
    doubted: Option<ArithmeticPeriod>,
}

impl Hexadecimal {
    pub fn new(rule: HeapRule) -> Self {
        Self {
            rule,
            table: Progression::default(),
            pairs: Vec::new(),
            triples: Vec::new(),
            seen: Seen::default(),
            bound: 1,
            steps: 0,
            next_look: 16,
            doubted: None,
        }
    }

    async fn reach(&mut self, heap: u64, meter: &Meter) -> Result<(), SolverError> {
        let limit = meter.limits().sequence.min(MOST_VALUES - 1);
        let most_steps = if heap > limit { HUNT_STEPS } else { MOST_STEPS };
        while !self.table.reaches(heap) {
            let count = self.table.values.len() as u64;
            if count > limit || self.steps > most_steps {
                self.look_for_period(meter).await;
                let refusal = SolverError::Limit(Limit::Sequence, count - 1);
                return self.table.proved.map(drop).ok_or(refusal);
            }
            let steps = self.push();
            self.steps += steps;
            meter.report(Phase::Table, count, Some(heap).filter(|&heap| heap <= limit));
            meter.spend(1 + steps / STEPS_PER_MOVE).await;
            if self.table.values.len() >= self.next_look {
                self.next_look += self.next_look / 2;
                self.look_for_period(meter).await;
            }
        }
        Ok(())
    }

    /// Adds the next heap's value, and returns the steps that it took.
    fn push(&mut self) -> u64 {
        let Self { rule, pairs, triples, seen, .. } = self;
        let values = &mut self.table.values;
        let heap = values.len();
        let distinct = |seen: &Seen| seen.below(self.bound).map(|value| value as u16).collect();
        let mut steps = heap + 2 * self.bound as usize;

        seen.clear();
        for small in 1..=heap / 2 {
            seen.insert(values[small] ^ values[heap - small]);
        }
        pairs.push(distinct(seen));
        seen.clear();
        for small in 1..=heap / 3 {
            for &others in &pairs[heap - small] {
                seen.insert(values[small] ^ u32::from(others));
            }
            steps += pairs[heap - small].len();
        }
        triples.push(distinct(seen));

        seen.clear();
        for rest in rule.single_heaps(heap as u64) {
            seen.insert(values[rest as usize]);
        }
        let twos = rule.split_heaps(heap as u64).map(|(rest, _)| &pairs[rest as usize]);
        let threes = rule.triple_rests(heap as u64).map(|rest| &triples[rest as usize]);
        for &value in twos.chain(threes).flatten() {
            seen.insert(value.into());
            steps += 1;
        }
        values.push(seen.mex());
        self.bound = self.bound.max(u64::from(values[heap] + 1).next_power_of_two());
        if let Some(spent) = (heap as u64).checked_sub(rule.largest_take()) {
            triples[spent as usize] = Box::default();
        }
        steps as u64
    }

    async fn look_for_period(&mut self, meter: &Meter) {
        if self.table.proved.is_some() {
            return;
        }
        let count = self.table.values.len();
        let observed = self.table.observe(count / 2, meter).await;
        let Some(period) = observed.filter(|_| observed != self.doubted) else { return };
        if period.saltus == 0 {
            let needed = self.rule.proof_length(period.span);
            self.table.proved =
                observed.filter(|_| needed.is_some_and(|needed| needed <= count as u64));
        } else if SaltusClaim::new(&self.rule, &self.table.values, period).is_proved(meter).await {
            self.table.proved = observed;
        } else {
            self.doubted = observed;
        }
    }
}

impl Method for Hexadecimal {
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
        /// A heap up to this has few enough options to try them all.
        const MOST_LISTED: u64 = 5000;
        let heap = position[0];
        if let Some(period) = self.table.proved.filter(|period| period.saltus > 0)
            && heap > MOST_LISTED.max(self.table.values.len() as u64)
        {
            let options =
                SaltusClaim::new(&self.rule, &self.table.values, period).options(heap, target.0);
            for option in &options {
                sink.split(&option.chunks(1).collect::<Vec<_>>())?;
            }
            return Ok(if options.is_empty() { Coverage::All } else { Coverage::Some });
        }
        let value =
            |parts: &[&[u64]]| parts.iter().map(|part| self.table.at(part[0])).sum::<Nimber>();
        let period = self.table.plain_period();
        self.rule.options_where(heap, period, &|parts| value(parts) == target, sink)?;
        Ok(Coverage::All)
    }

    fn proved_period<'a>(&'a mut self, meter: &'a Meter) -> Task<'a, Option<ArithmeticPeriod>> {
        Box::pin(async {
            self.look_for_period(meter).await;
            Ok(self.table.proved)
        })
    }
}
