//! The sieve, with each set of kernels, against the mex of every option.

use super::*;
use crate::{Game, Limits};

fn rule(digits: &[u8], unequal: bool) -> HeapRule {
    let takes = |bit: u8| (0..).zip(digits).filter(move |(_, digit)| *digit & bit != 0);
    let [leave_none, leave_one, leave_two] =
        [1, 2, 4].map(|bit| takes(bit).map(|(take, _)| take).collect());
    HeapRule { leave_none, leave_one, leave_two, leave_three: Vec::new(), unequal }
}

fn seeded_rules(count: u64) -> impl Iterator<Item = HeapRule> {
    (0..count).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let length = if seed % 8 == 0 { random.usize(6..40) } else { random.usize(3..6) };
        // Long codes are mostly zeros, and one game in five has no splits.
        let most = if seed % 5 == 0 { 4 } else { 8 };
        let digit = |_| if random.usize(..length) < 5 { random.u8(..most) } else { 0 };
        let mut digits: Vec<u8> = (0..length).map(digit).collect();
        digits[0] = if seed % 7 == 0 { 4 } else { 0 };
        rule(&digits, seed % 6 == 0)
    })
}

fn plain(rule: &HeapRule, count: usize) -> Vec<u16> {
    let mut plain = Plain::default();
    let mut values = Vec::new();
    while values.len() < count {
        values.push(plain.next_value(rule, &values, &mut 0) as u16);
    }
    values
}

fn check_sieve(rule: &HeapRule, count: usize) {
    let expected = plain(rule, count);
    for kernels in Kernels::available() {
        let mut sequence = Sequence { kernels, ..Sequence::new(rule.clone()) };
        while sequence.values.len() < count {
            sequence.extend(count).unwrap();
        }
        let first_wrong = (0..count).find(|&heap| sequence.values[heap] != expected[heap]);
        assert_eq!(first_wrong, None, "{rule:?}");
    }
}

#[test]
fn seeded_codes() {
    seeded_rules(120).filter(Game::splits).for_each(|rule| check_sieve(&rule, 3500));
}

/// Far enough for a change of mask, and for scans of several turns.
#[test]
fn dense_sparse_and_unequal_games() {
    for digits in [&[0, 0, 0, 7][..], &[0, 1, 6, 3], &[0, 1, 2, 7]] {
        check_sieve(&rule(digits, false), 14_000);
    }
    check_sieve(&rule(&[4], true), 14_000);
}

#[test]
fn kernels_find_a_xor_at_every_place() {
    for kernels in Kernels::available() {
        for length in [0, 1, 7, 8, 17, 63, 64, 129, 300] {
            let left: Vec<u16> = (0..length).map(|index| index * 211).collect();
            let right: Vec<u16> = left.iter().map(|value| value ^ 0x0101).collect();
            assert!(kernels.find_xor(&left, &right, 0x0001).is_none());
            for place in 0..left.len() {
                let mut right = right.clone();
                right[place] = left[place] ^ 0x8001;
                assert!(kernels.find_xor(&left, &right, 0x8001).is_some());
            }
        }
    }
}

/// The theorem as it is stated, tried for every period.
fn least_period(rule: &HeapRule, values: &[u16]) -> Option<Period> {
    (1..values.len()).find_map(|period| {
        let broken = (0..values.len() - period).rfind(|&n| values[n] != values[n + period]);
        let preperiod = broken.map_or(0, |n| n + 1);
        let settled = (preperiod.max(1) + period) * if rule.splits() { 2 } else { 1 };
        let needed = settled + (rule.largest_take() as usize).max(usize::from(!rule.splits()));
        let found = Period { preperiod: preperiod as u64, period: period as u64 };
        (!rule.unequal && needed <= values.len()).then_some(found)
    })
}

#[test]
fn a_period_is_proved_as_soon_as_the_theorem_allows() {
    for rule in seeded_rules(200) {
        let values = plain(&rule, 400);
        let mut sequence = Sequence::new(rule.clone());
        Meter::run(Limits::default(), async |meter| {
            for heap in 0..values.len() {
                sequence.prepare(&[heap as u64], meter).await.unwrap();
                let period = sequence.proved_period(meter).await.unwrap().map(|found| found.span);
                assert_eq!(period, least_period(&rule, &values[..=heap]), "{rule:?} at {heap}");
                assert_eq!(sequence.at(heap as u64).0, values[heap].into());
            }
        });
    }
}
