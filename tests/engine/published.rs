//! Values that others have published.

use mexlab::{MethodName, Outcome};

use crate::{rows, solve};

fn result(setup: &str) -> String {
    let solution = solve(setup);
    solution.value.map_or(solution.outcome.to_string(), |value| value.to_string())
}

#[test]
fn solutions() {
    for row in rows(include_str!("../cases/solutions.tsv")) {
        let solution = solve(row[0]);
        assert_eq!(solution.setup, row[0]);
        assert_eq!(solution.outcome.to_string(), row[1], "{}", row[0]);
        assert_eq!(
            solution.value.map_or("-".into(), |value| value.to_string()),
            row[2],
            "{}",
            row[0]
        );
        if row[3] != "…" {
            assert_eq!(solution.winning_moves.join("; "), row[3]);
        }
    }
}

#[test]
fn sequences() {
    for row in rows(include_str!("../cases/sequences.tsv")) {
        for (n, expected) in (row[1].parse::<u64>().unwrap()..).zip(row[2].split(' ')) {
            let setup = row[0].replace("(n", &format!("({n}")).replace("n)", &format!("{n})"));
            assert_eq!(result(&setup), expected, "{setup}");
        }
    }
}

#[test]
fn octal_periods_reach_the_top_of_the_range() {
    for row in rows(include_str!("../cases/octal_periods.tsv")) {
        let (preperiod, values): (u64, Vec<&str>) =
            (row[1].parse().unwrap(), row[2].split(' ').collect());
        let far =
            preperiod + (9_000_000_000_000_000_000 / values.len() as u64) * values.len() as u64;
        for (offset, expected) in (0..).zip(&values) {
            for heap in [preperiod + offset, far + offset] {
                assert_eq!(
                    result(&format!("octal[{}]({heap})", row[0])),
                    *expected,
                    "{} at {heap}",
                    row[0]
                );
            }
        }
        assert_eq!(solve(&format!("octal[{}]({far})", row[0])).method, MethodName::Period);
    }
}

/// The periods that the games' own texts state.
#[test]
fn stated_periods_start_where_they_say() {
    for (game, period, from) in
        [("kayles", 12, 71), ("dawsons_chess", 34, 52), ("dawsons_kayles", 34, 53)]
    {
        let repeats =
            |n: u64| result(&format!("{game}({n})")) == result(&format!("{game}({})", n + period));
        assert!(!repeats(from - 1) && (from..3 * from + period).all(repeats), "{game}");
    }
}

/// OEIS A036685.
#[test]
fn the_last_known_zeros_of_grundys_game() {
    let zeros = (920..1300).filter(|n| solve(&format!("grundy({n})")).outcome == Outcome::P);
    assert_eq!(zeros.collect::<Vec<_>>(), [923, 926, 929, 932, 1222]);
}
