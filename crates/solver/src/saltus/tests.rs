//! Tables and proved periods, against the mex of every option.

use itertools::Itertools;

use super::AllBut;
use super::automaton::SaltusClaim;
use crate::{
    ArithmeticPeriod, Game, HeapRule, Limits, Meter, Method, Nimber, Period, Play, Sink, mex,
};

fn options(game: &dyn Game, heap: u64) -> Vec<Vec<u64>> {
    let mut options = Vec::new();
    let mut receive = |parts: &[&[u64]]| {
        options.push(parts.concat());
        Ok(())
    };
    game.options(&[heap], &mut Sink::new(&mut receive)).unwrap();
    options
}

fn plain(game: &dyn Game, count: u64) -> Vec<Nimber> {
    let mut values: Vec<Nimber> = Vec::new();
    for heap in 0..count {
        let value = |option: Vec<u64>| option.iter().map(|&part| values[part as usize]).sum();
        values.push(mex(options(game, heap).into_iter().map(value)));
    }
    values
}

/// The game's method after it has seen `heap`, and the period that it has proved.
fn prepared(game: &dyn Game, heap: u64) -> (Box<dyn Method>, Option<[u64; 3]>) {
    let mut method = game.theorem(Play::Normal).unwrap();
    let proved = Meter::run(Limits::default(), async |meter| {
        method.prepare(&[heap], meter).await.unwrap();
        method.proved_period(meter).await.unwrap()
    });
    (method, proved.map(|found| [found.span.preperiod, found.span.period, found.saltus]))
}

fn moves_to(method: &dyn Method, heap: u64, target: u64) -> Vec<Vec<u64>> {
    let mut moves = Vec::new();
    let mut receive = |parts: &[&[u64]]| {
        moves.push(parts.concat());
        Ok(())
    };
    method.moves_to(&[heap], Nimber(target), &mut Sink::new(&mut receive)).unwrap();
    moves
}

/// Checks what follows from the first `seen` heaps against `count` of them. True if a period was proved.
fn check(game: &dyn Game, seen: u64, count: u64) -> bool {
    let (method, proved) = prepared(game, seen);
    let values = plain(game, if proved.is_some() { count } else { seen });
    for (heap, &value) in (0..).zip(&values) {
        assert_eq!(method.value(&[heap]), Some(value), "heap {heap}, {proved:?}");
    }
    let heap = values.len() as u64 - 1;
    for target in [0, 1, 5] {
        let mut expected = options(game, heap);
        expected.retain(|parts| {
            parts.iter().fold(0, |xor, &part| xor ^ values[part as usize].0) == target
        });
        assert_eq!(moves_to(&*method, heap, target), expected);
    }
    proved.is_some()
}

#[test]
fn all_but_games_keep_their_proved_periods() {
    for barred in (1..=8).powerset().filter(|set| (1..=3).contains(&set.len())) {
        assert!(check(&AllBut::new(barred), 100, 220));
    }
    assert_eq!(prepared(&AllBut::new(vec![2, 3]), 1 << 60).1, Some([0, 4, 2]));
    assert_eq!(prepared(&AllBut::new(vec![2, 3, 5, 7]), 1 << 60).1, Some([2, 10, 3]));
}

#[test]
fn hexadecimal_games_keep_their_proved_periods() {
    let codes = (0..256).step_by(7).map(|code| format!("0.{code:02X}"));
    let codes = codes.chain(["0.3F", "0.B8", "8.3", "C.1"].map(String::from));
    let rules =
        codes.map(|code| HeapRule::coded(&code)).filter(|rule| !rule.leave_three.is_empty());
    assert!(rules.filter(|rule| check(rule, 45, 90)).count() >= 6);
    assert_eq!(prepared(&HeapRule::coded("0.3F"), 1 << 60).1, Some([0, 6, 3]));
    assert_eq!(prepared(&HeapRule::coded("0.B8"), 1 << 60).1, Some([9, 7, 4]));
}

#[test]
fn the_automaton_refuses_each_claim_that_the_values_refute() {
    for code in ["0.3F", "0.B8", "0.8", "0.F"] {
        let rule = HeapRule::coded(code);
        let values: Vec<u32> = plain(&rule, 70).iter().map(|value| value.0 as u32).collect();
        for (preperiod, period) in [1, 8, 9].into_iter().cartesian_product(1..8) {
            let Some(saltus) = values[preperiod + period].checked_sub(values[preperiod]) else {
                continue;
            };
            let holds = (preperiod..70 - period).all(|n| values[n + period] == values[n] + saltus);
            let span = Period::new(preperiod as u64, period as u64);
            let claim =
                SaltusClaim::new(&rule, &values, ArithmeticPeriod { span, saltus: saltus.into() });
            let proved = Meter::run(Limits::default(), async |meter| claim.is_proved(meter).await);
            assert_eq!(proved, holds, "{code} {span:?}");
        }
    }
}

#[test]
fn a_huge_heap_has_a_move_to_each_smaller_value() {
    let heap = 10_u64.pow(18);
    let (method, _) = prepared(&HeapRule::coded("0.3F"), heap);
    let own = method.value(&[heap]).unwrap().0;
    for target in [0, 1, 77, own / 3, own - 1] {
        let moves = moves_to(&*method, heap, target);
        assert!(!moves.is_empty());
        for parts in moves {
            let taken = heap - parts.iter().sum::<u64>();
            assert!(taken == 2 || taken == 1 && parts.len() == 1, "{parts:?}");
            let value: Nimber = parts.iter().map(|&part| method.value(&[part]).unwrap()).sum();
            assert_eq!(value, Nimber(target));
        }
    }
    assert!(moves_to(&*method, heap, own).is_empty());
}
