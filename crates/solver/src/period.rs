//! Proving that a heap game's values repeat.

use crate::{Game, HeapRule, Meter};

/// Values hashed or compared between two chances to pause, and their cost in moves.
const SLICE: usize = 1 << 15;
const SLICE_MOVES: u64 = 1 << 12;
/// The base of the rolling hash: any large odd number.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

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

/// What a table of values shows.
pub(crate) enum Proof {
    /// The least period, from the least preperiod.
    Found(Period),
    /// No period can be proved from fewer values than this.
    NotBefore(usize),
}

/// Looks for a period that `values` prove, in linear time and constant memory.
///
/// Let t be the largest amount taken and e ≥ 1. Without splits a value depends on the t before it,
/// so t matches in a row from e suffice. With splits, G(n + p) = G(n) must hold for
/// e ≤ n < 2e + p + t (Guy and Smith, 1956). Neither argument covers unequal splits.
///
/// Either way the last so many values must occur earlier too, however far back that is. If not even
/// a shorter run does, the shortfall says how long a proof must wait.
pub(crate) async fn prove(rule: &HeapRule, values: &[u16], meter: &Meter) -> Proof {
    let (count, take) = (values.len(), rule.largest_take());
    if rule.unequal {
        return Proof::NotBefore(usize::MAX);
    }
    if take >= count as u64 {
        return Proof::NotBefore(count + 1);
    }
    let take = take as usize;
    let needed = if rule.splits() { (count + take).div_ceil(2) } else { take.max(1) };
    let mut length = if rule.splits() { needed.div_ceil(2) } else { needed };
    let mut stride = 1;
    while let Some((period, matched)) = recurrence(&values[1..], length, meter).await {
        if matched >= needed {
            let from = count - period - matched;
            let preperiod = if from == 1 && values[0] == values[period] { 0 } else { from };
            return Proof::Found(Period { preperiod: preperiod as u64, period: period as u64 });
        }
        // A longer period may match further back. Growing strides keep such rounds few.
        length = needed.min(matched + stride);
        stride = needed.min(stride * 8);
    }
    Proof::NotBefore(count + (2 * (needed - length)).max(1))
}

/// The least shift at which the last `length` values recur, and how many values match there
/// (Karp and Rabin).
async fn recurrence(values: &[u16], length: usize, meter: &Meter) -> Option<(usize, usize)> {
    let start = values.len().checked_sub(length)?;
    let push = |hash: u64, value: u16| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let mut wanted = 0;
    for slice in values[start..].rchunks(SLICE) {
        wanted = slice.iter().rev().fold(wanted, |hash, &value| push(hash, value));
        meter.spend(SLICE_MOVES.min(length as u64)).await;
    }
    let oldest = BASE.wrapping_pow(length as u32);
    let (mut hash, mut at) = (wanted, start);
    while at > 0 {
        let stop = at.saturating_sub(SLICE);
        while at > stop {
            at -= 1;
            let leaving = oldest.wrapping_mul(values[at + length].into());
            hash = push(hash, values[at]).wrapping_sub(leaving);
            if hash == wanted {
                break;
            }
        }
        if hash == wanted {
            let earlier = values[..at + length].iter().rev();
            let matched = earlier.zip(values.iter().rev()).take_while(|(a, b)| a == b).count();
            if matched >= length {
                return Some((start - at, matched));
            }
        }
        meter.spend(SLICE_MOVES.min(start as u64)).await;
    }
    None
}
