//! What an answer earns, and what is said of a wrong one.

use mexlab::{Lang, Nimber, Outcome, Source};
use mexlab_course::{Exercise, MarkFormula, Pose, Question, Refutation, Refute, Response};

use crate::variants::{ask, task};

fn pose(kind: &str, setup: &str, more: &[(&str, &str)]) -> Exercise {
    ask(Pose { task: task(kind, setup, more), seed: 1, setup: setup.into() }).unwrap()
}

fn refute(kind: &str, setup: &str, response: Response, moved_to: Option<&str>) -> Refutation {
    let question = pose(kind, setup, &[]).questions.remove(0).into();
    let moved_to = moved_to.map(String::from);
    let request =
        Refute { source: Source::new(setup), question, response, moved_to, is_last: false };
    ask(request).unwrap().unwrap()
}

fn value(value: u64) -> Response {
    Response::Value(Nimber(value))
}

#[test]
fn a_sum_earns_a_third_a_stage() {
    let sum = pose("sum", "nim(5) + bash[3](6)", &[("tries", "2")]);
    let wins = Response::MovedTo(Outcome::P);
    let grade = |responses: &[Response]| {
        let grade = sum.mark(responses).grade;
        ((grade.credit * 600.0).round(), grade.finished)
    };
    assert_eq!(grade(&[]), (0.0, false));
    assert_eq!(grade(&[value(5), value(2)]), (200.0, false));
    assert_eq!(grade(&[value(5), value(0), value(1), value(7), wins.clone()]), (500.0, true));
    assert_eq!(grade(&[value(4), value(5), value(2), value(7), wins]), (600.0, true));
}

#[test]
fn a_second_guess_at_the_outcome_earns_nothing() {
    let guesses = [Outcome::P, Outcome::N].map(Response::Outcome);
    let grade = pose("outcome", "nim(1)", &[("tries", "2")]).mark(&guesses).grade;
    assert_eq!((grade.credit, grade.finished), (0.0, true));
}

#[test]
fn a_table_earns_the_share_of_its_best_try() {
    let tries = ["0 1 2 1", "0 0 0 1", "1 1 1 1"].map(|cells| Response::Cells(cells.into()));
    let grade = pose("table", "bash[2](3)", &[]).mark(&tries).grade;
    assert_eq!((grade.credit, grade.finished), (0.75, true));
}

#[test]
fn a_wrong_value_is_refuted_by_an_option_that_has_it() {
    let refutation = refute("value", "nim(20, 11)", value(9), None);
    assert_eq!(refutation.exhibits[0].verdict.value, Some(Nimber(9)));
    for said in [9, 40] {
        assert!(!refute("value", "nim(20, 11)", value(said), None).text.en.contains("31"));
    }
    assert!(refute("value", "nim(10^18, 5)", value(7), None).text.en.contains("value 7"));
}

#[test]
fn the_reply_to_a_wrong_move_is_never_the_right_move() {
    let slip = |from, to| refute("move", from, Response::MovedTo(Outcome::N), Some(to));
    assert_eq!(slip("nim(3, 5)", "nim(2, 5)").reply.as_deref(), Some("nim(2, 2)"));
    // From nim(3, 4) the only win is to nim(3, 3), which is also the answer.
    let guarded = slip("nim(3, 5)", "nim(3, 4)");
    assert!(guarded.reply.is_none() && !guarded.text.en.contains("nim(3, 3)"));
}

#[test]
fn a_formula_is_read_as_people_write_it() {
    let mark = |labels: &str, text: &str| {
        let exercise = pose("formula", "bash[3](0)", &[("labels", labels)]);
        let Question::Formula(blanks) = exercise.questions[0].clone() else { panic!() };
        let mark = MarkFormula { source: Source::default(), blanks, text: text.into() };
        ask(mark).map_err(|error| error.message(Lang::En))
    };
    for right in [
        "n % 4",
        "n mod 4",
        "N MOD 4",
        "G(n) = n％４",
        "sg(n)=n & 3",
        "5n % 4",
        "(n ⊕ 4) mod 4",
        "0 1 2 3",
        "0,1,2,3,…",
        "０、１、２、３",
        "0123",
        "(0 1 2 3)",
        "[0, 1, 2, 3]",
        "0 1 (2 3 0 1)",
        "[0, 1, 2, 3][n % 4]",
    ] {
        assert_eq!(mark("grundy", right), Ok(true), "{right}");
    }
    for right in ["n % 4 == 0", "n mod 4 = 0", "not n % 4", "P N N N", "pnnn", "P (N N N P)"] {
        assert_eq!(mark("outcome", right), Ok(true), "{right}");
    }
    for right in [
        "4|n",
        "4 ∣ (n + 8)",
        "n ≡ 0 (mod 4)",
        "n = 0 mod 4",
        "n ≡ 0, 4（mod 8）",
        "n ≢ 1, 2 or 3 (mod 4)",
    ] {
        assert_eq!(mark("outcome", right), Ok(true), "{right}");
    }
    for wrong in ["2|n", "4 ∤ n", "n ≡ 1 (mod 4)"] {
        assert_eq!(mark("outcome", wrong), Ok(false), "{wrong}");
    }
    for wrong in ["n % 3", "n", "0 1 2", "0", "n % 4 if n < 150 else 0", "-1"] {
        assert_eq!(mark("grundy", wrong), Ok(false), "{wrong}");
    }
    for unread in
        ["g(n)", "ｇ(n)", "(lambda f: f(n))(g)", "4", "n %", "1 // 0", "m % 4", &"1+".repeat(200)]
    {
        assert!(mark("grundy", unread).is_err(), "{unread}");
    }
}
