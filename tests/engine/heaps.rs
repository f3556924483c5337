//! Long heap sequences, against published sums and periods.

use mexlab::{Limits, MethodName, Nimber, Play};
use mexlab_solver::{Meter, Method, Period};

use crate::{rows, solve};

/// The method of `grundy` or of `octal[CODE]`.
fn method(game: &str) -> Box<dyn Method> {
    let term = mexlab::Notation::parse(game).unwrap().terms.remove(0);
    let ruleset = term.definition.build(mexlab_games::Materials::new(&term.parameters)).unwrap();
    ruleset.game().theorem(Play::Normal).unwrap()
}

#[test]
fn sums_of_values_prepared_a_stretch_at_a_time() {
    for row in rows(include_str!("../cases/checksums.tsv")) {
        let mut method = method(row[0]);
        let count = row[1].parse::<u64>().unwrap();
        let mut sum = 0;
        let mut most = 0;
        let mut weighted = 0;
        Meter::run(Limits::default(), async |meter| {
            for heap in 0..count {
                if heap % 3001 == 0 {
                    method.prepare(&[(heap + 3000).min(count - 1)], meter).await.unwrap();
                }
                let value: u64 = method.value(&[heap]).unwrap().0;
                sum += value;
                most = most.max(value);
                weighted += heap * value;
            }
        });
        assert_eq!([sum, most, weighted].map(|n| n.to_string()), row[2..], "{}", row[0]);
    }
}

#[test]
fn least_periods_are_proved_from_scratch() {
    for row in rows(include_str!("../cases/least_periods.tsv")) {
        let mut method = method(&format!("octal[{}]", row[0]));
        let found = Meter::run(Limits::default(), async |meter| {
            method.prepare(&[1 << 60], meter).await?;
            method.proved_period(meter).await
        });
        let [period, preperiod] = [1, 2].map(|column| row[column].parse().unwrap());
        assert_eq!(found.unwrap(), Some(Period { preperiod, period }.into()), "{}", row[0]);
    }
}

#[test]
fn a_late_period_answers_a_huge_heap() {
    let solution = solve("octal[0.127](1000000000000000003)");
    assert_eq!((solution.value, solution.method), (Some(Nimber(7)), MethodName::Period));
}

#[test]
fn large_sets_of_amounts() {
    // Taking from 1 to k gives n mod (k + 1), on either side of the 64 values that fit in a word.
    for most in [61, 62, 63, 64, 300] {
        let amounts: Vec<u64> = (1..=most).collect();
        for heap in [most, 5 * most + 4, 999_999_999_999] {
            let value = solve(&format!("subtraction{amounts:?}({heap})")).value;
            assert_eq!(value, Some(Nimber(heap % (most + 1))));
        }
    }
}

#[test]
fn a_value_too_large_for_a_cell_is_still_won() {
    let mut region = mexlab::Region::up_to(i64::MAX as u64);
    region.from = region.to - 2;
    let table = mexlab::table(mexlab::Source::new("mock_turtles"), region, Default::default());
    for cell in table.finish().unwrap().cells {
        assert_eq!(cell.outcome(), Some(mexlab::Outcome::N));
    }
}
