//! Solutions as people write them: by moves, by value or by winner, with all that surrounds them.

use std::cell::RefCell;
use std::rc::Rc;

use mexlab::request::{Argue, Draw, Explore, Request, Solve, Transcribe, ValueOptions};
use mexlab::{Lang, Limits, Outcome, Session, SolveOptions};

use crate::{ROOT, region, solve, source, try_solve};

fn pasted(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/tests/cases/pasted/{name}.py")).unwrap()
}

fn refusal(setup: &str, rules: &str) -> String {
    try_solve(setup, rules).expect_err(rules).to_string()
}

#[test]
fn each_pasted_solution_gives_what_cpython_gives() {
    for row in include_str!("../cases/pasted.tsv").lines().skip(1) {
        let [file, offered, setup, outcome, value] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let rules = pasted(file);
        let solution = solve(setup, &rules);
        assert_eq!(solution.setup, setup);
        assert_eq!(solution.outcome.to_string(), outcome, "{row}");
        assert_eq!(solution.value.map(|value| value.0), value.parse().ok(), "{row}");
        assert_eq!(source("", &rules).typed_games().unwrap()[0].name, offered, "{row}");
    }
}

#[test]
fn input_outside_the_main_block_is_refused_with_where_to_put_it() {
    let error = refusal("hop(9)", &pasted("top_level_input"));
    assert!(error.contains("Line 4") && error.contains("under if __name__"), "{error}");
    let rules =
        "def g(n): yield from range(n - K, n)\nif __name__ == '__main__':\n    K = int(input())";
    assert!(refusal("g(3)", rules).contains("def game(n, *, K=3)"));
}

#[test]
fn a_game_given_by_its_value_adds_and_has_a_table() {
    let rules = pasted("own_decorator");
    assert_eq!(
        solve("sg(15, 9) + nim(1)", &rules).value,
        solve("octal[0.007](15, 9) + nim(1)", "").value
    );
    let values = |setup: &str| {
        let job = mexlab::table(source(setup, &rules), region(0, 30, None), Limits::default());
        job.finish().unwrap().cells
    };
    assert_eq!(values("sg"), values("octal[0.007]"));
}

#[test]
fn a_game_given_by_its_winner_does_not_add() {
    for setup in ["wins(2) + nim(1)", "nim(0) + wins(1)", "wins(2, 2)"] {
        let error = refusal(setup, &pasted("cached_winner"));
        assert!(error.contains("“wins” tells only who wins"), "{setup}: {error}");
    }
}

#[test]
fn a_winner_that_is_written_as_0_or_1_is_not_taken_for_a_value() {
    let fill = "dp = [0] * 50\nfor i in range(50):\n  for k in (1, 2):\n    if k <= i and not dp[i - k]: dp[i] = 1";
    for rules in [
        format!("{fill}\ndef win(n): return dp[n]"),
        format!("def win(n):\n {}\n return dp[n]", fill.replace('\n', "\n ")),
        "def win(n): return int(any(not win(n - k) for k in (1, 2) if k <= n))".into(),
        "def win(n): return 1 if n % 3 else 0".into(),
        "def win(n): return 1 - min([win(n - k) for k in (1, 2) if k <= n], default=1)".into(),
        "def win(n): return max([win(n - k) ^ 1 for k in (1, 2) if k <= n] + [0])".into(),
        "def win(n):\n w = 0\n for k in (1, 2):\n  if k <= n: w |= 1 - win(n - k)\n return w"
            .into(),
        "def win(n): return min(n % 3, 1)".into(),
        "def win(n): return (n % 3 + 1) // 2".into(),
    ] {
        let solution = solve("win(5)", &rules);
        assert_eq!((solution.outcome, solution.value), (Outcome::N, None), "{rules}");
        assert!(refusal("win(1) + win(2)", &rules).contains("only who wins"), "{rules}");
    }
}

#[test]
fn integers_add_if_they_come_from_a_mex_or_pass_1() {
    for (rules, value) in [
        ("def g(n): return mex(g(n - k) for k in (1, 3) if k <= n)", 1),
        (
            "def g(n):\n s = {g(n - k) for k in (1, 3) if k <= n}\n v = 0\n while v in s: v += 1\n return v",
            1,
        ),
        ("def g(n): return n % 3", 3),
        ("def g(n): return n // 500 + n % 2", 1),
    ] {
        assert_eq!(solve("g(4) + g(5)", rules).value.map(|own| own.0), Some(value), "{rules}");
    }
}

#[test]
fn the_number_of_the_player_who_wins_is_not_taken_for_a_value() {
    let error = refusal("g(3)", "def g(n): return 1 if n % 3 else 2");
    assert!(error.contains("not 1 or 2"), "{error}");
}

#[test]
fn what_needs_moves_says_how_to_write_them() {
    let rules = pasted("own_decorator");
    let session = Session::default();
    let limits = Limits::default();
    let source = source("sg(15)", &rules);
    let errors = [
        Draw { source: source.clone(), options: Default::default() }.run(&session, limits).err(),
        Argue { source: source.clone(), moves: Vec::new(), lang: Lang::En }
            .run(&session, limits)
            .err(),
        try_solve("misere sg(15)", &rules).err(),
    ];
    for error in errors {
        assert!(error.unwrap().to_string().contains("def moves(n):"));
    }
    let explored = Explore { source: source.clone(), options: Default::default() };
    let explored = explored.run(&session, limits).unwrap();
    assert_eq!(explored.moveless.as_deref(), Some("sg"));
    assert_eq!(explored.solution.outcome, Outcome::N);
    assert_eq!(ValueOptions { source }.run(&session, limits).unwrap().count, None);
}

#[test]
fn a_result_that_is_no_value_is_refused() {
    for (rules, words) in [
        ("def g(n): return 5 - n", "returned -2"),
        ("def g(n):\n    if n < 5: return n % 3", "returned None"),
    ] {
        assert!(refusal("g(7)", rules).contains(words), "{rules}");
    }
}

#[test]
fn memoised_recursion_goes_deep_through_each_kind_of_call() {
    for search in [
        "@cache\ndef g(n): return any(not g(n - k) for k in (1, 2) if k <= n)",
        "@lru_cache(None)\ndef g(n): return not all(map(g, range(n - 1, max(n - 3, -1), -1)))",
        "def memo(f):\n    known = {}\n    def own(*a):\n        if a not in known: known[a] = f(*a)\n        \
         return known[a]\n    return own\n@memo\ndef g(n): return mex({g(n - k) for k in (1, 2) if k <= n})",
    ] {
        assert_eq!(solve("g(100002)", search).outcome, Outcome::P, "{search}");
    }
}

#[test]
fn a_memo_does_not_outlast_its_request() {
    let rules = "calls = 0\ndef g(n):\n    global calls\n    calls += n\n    return calls";
    let session = Session::default();
    for _ in 0..2 {
        let request = Solve { source: source("g(5)", rules), options: SolveOptions::default() };
        assert_eq!(request.run(&session, Limits::default()).unwrap().value.unwrap().0, 5);
    }
}

#[test]
fn moves_may_fill_a_memo_but_not_depend_on_the_past() {
    let memoised = "@cache\ndef takes(n): return [k for k in (1, 2) if k <= n]\n\
                    def g(n):\n    if n: yield n - 1\n    yield from (n - k for k in takes(n))";
    assert_eq!(solve("g(8)", memoised).winning_moves, ["g(6)"]);
    let fickle = "seen = set()\ndef g(n):\n    if n and n not in seen: yield 0\n    seen.add(n)";
    assert!(refusal("g(1)", fickle).contains("other moves for the same position"));
}

#[test]
fn the_top_level_prints_once_and_made_up_positions_never() {
    let rules = "print('loaded', 1, sep='-')\nmemo = {}\n\
                 def g(n):\n    print(f'at {n}')\n    memo[n] = [0, 1, 2][n % 3]\n    return memo[n]";
    let printed = Rc::new(RefCell::new(String::new()));
    let shared = printed.clone();
    let session = Session::printing(move |text| shared.borrow_mut().push_str(text));
    for setup in ["g(7)", "g(9)"] {
        let request = Solve { source: source(setup, rules), options: SolveOptions::default() };
        request.run(&session, Limits::default()).unwrap();
    }
    assert_eq!(*printed.borrow(), "loaded-1\nat 7\nat 9\n");
}

#[test]
fn a_transcript_ends_at_a_mistake_or_at_its_limit() {
    let mut limits = Limits::default();
    limits.positions = 500;
    let transcript = |rules: &str| {
        Transcribe { source: source("g(2)", rules) }.run(&Session::default(), limits).unwrap()
    };
    assert_eq!(
        transcript("def g(n):\n    yield n - 1\n    print(n)\n    1 // n").text,
        "2\n1\n0\n"
    );
    assert_eq!(transcript("print('甲')\n1 // 0").text, "甲\n");
    let endless = transcript("def g(n):\n    print('甲' * 99)\n    yield n + 1");
    assert!(endless.is_cut && (32_000..=32 << 10).contains(&endless.text.len()));
}
