//! Proving that a heap game's values repeat.

use crate::{Game, HeapRule, Meter};

/// A sequence in which `G(n + period) = G(n)` for every `n` from `preperiod` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first index from which the period holds.
    pub preperiod: u64,
    /// The length of the repeating block.
    pub period: u64,
}

impl Period {
    /// The least index that has the same value as `index` by this period.
    pub fn reduce(self, index: u64) -> u64 {
        match index.checked_sub(self.preperiod) {
            Some(beyond) => self.preperiod + beyond % self.period,
            None => index,
        }
    }
}

/// The least period that `values` prove, if any.
///
/// Let t be the largest amount taken and e ≥ 1. Without splits a value depends on the t before it,
/// so t matches in a row from e suffice. With splits, G(n + p) = G(n) must hold for
/// e ≤ n < 2e + p + t (Guy and Smith, 1956). Neither argument covers unequal splits.
pub(crate) async fn prove(rule: &HeapRule, values: &[u16], meter: &Meter) -> Option<Period> {
    let (count, take) = (values.len(), rule.largest_take());
    if rule.unequal || take >= count as u64 {
        return None;
    }
    // The Z algorithm from the end: matches[p] values at the end equal those p places earlier.
    let from_end = |index: usize| values[count - 1 - index];
    let mut matches = vec![0_u32; count];
    let (mut left, mut right) = (0, 0);
    for shift in 1..count {
        let known =
            if shift < right { (matches[shift - left] as usize).min(right - shift) } else { 0 };
        let length = (known..count - shift)
            .find(|&i| from_end(i) != from_end(shift + i))
            .unwrap_or(count - shift);
        matches[shift] = length as u32;
        if shift + length > right {
            (left, right) = (shift, shift + length);
        }
        let found = Period { preperiod: (count - shift - length) as u64, period: shift as u64 };
        let settled = found.preperiod.max(1) + found.period;
        if take + settled * if rule.splits() { 2 } else { 1 } <= count as u64 {
            return Some(found);
        }
        if shift % 4096 == 0 {
            meter.spend(1024).await;
        }
    }
    None
}
