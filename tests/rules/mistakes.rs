//! Every mistake ends in a message with its place; none in a panic or a hang.

use mexlab::{Lang, Limit, Limits, SolveOptions};

use crate::{gallery_paths, region, source, try_solve};

#[test]
fn each_mistake_is_named_where_it_stands() {
    let mut misplaced = Vec::new();
    for row in include_str!("../cases/bad_rules.tsv").lines().skip(1) {
        let [body, place, words] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let rules = format!("def g(n):\n    {}\nTOP = []", body.replace('¶', "\n    "));
        let error = try_solve("g(3)", &rules).expect_err(body);
        let [line, column] = error.line_and_column().expect(body);
        if !error.to_string().contains(words) || format!("{line}:{column}") != place {
            misplaced.push(format!("{body}: {error}"));
        }
        assert!(
            error.message(Lang::Zh).starts_with(&format!("规则的第 {line} 行第 {column} 列")),
            "{body}"
        );
    }
    assert!(misplaced.is_empty(), "{misplaced:#?}");
}

#[test]
fn a_wrong_yield_or_setup_names_the_games_arguments() {
    let rules = "def g(a, b):\n    yield a - 1";
    for (setup, words) in [
        ("g(1, 2)", "int is not a position of g(a, b)"),
        ("g(1)", "Write it like g(a, b)"),
        ("gg(1)", "Did you mean g?"),
        ("g([1, 2)", "Add ]"),
        ("g(1, 2x)", "not a whole number"),
    ] {
        let error = try_solve(setup, rules).unwrap_err().to_string();
        assert!(error.contains(words), "{setup}: {error}");
    }
}

#[test]
fn a_table_that_fails_at_0_suggests_another_range() {
    let rules = "def g(n): return len(prime_factors(n))";
    let table = |from| mexlab::table(source("g", rules), region(from, 9, None), Limits::default());
    assert!(table(0).finish().unwrap_err().to_string().contains("start the range at 1"));
    assert!(table(1).finish().is_ok());
}

#[test]
fn depth_and_length_have_limits() {
    let nested = |open: &str, close: &str, depth| {
        format!(
            "def g(n):\n    if n: yield 0 * len([{}n{}])",
            open.repeat(depth),
            close.repeat(depth)
        )
    };
    for (open, close) in [
        ("(", ")"),
        ("[", "]"),
        ("-", ""),
        ("not ", ""),
        ("lambda: ", ""),
        ("", ".bit_length()"),
        ("1 ** ", ""),
    ] {
        assert!(
            try_solve("g(1)", &nested(open, close, if close.len() > 1 { 50 } else { 100 })).is_ok(),
            "{open}"
        );
        assert!(
            try_solve("g(1)", &nested(open, close, 4000)).unwrap_err().limit().is_some(),
            "{open}"
        );
    }
    assert!(try_solve("g(1)", &nested("", "+1", 30_000)).is_ok());
    assert!(
        try_solve("g(1)", &nested("", "+1", 33_000)).unwrap_err().to_string().contains("64 KiB")
    );
    assert!(
        try_solve(&format!("g({}{})", "[".repeat(50_000), "]".repeat(50_000)), &nested("", "", 0))
            .is_err()
    );
}

#[test]
fn an_endless_game_meets_a_limit() {
    let mut limits = Limits::default();
    limits.positions = 20_000;
    limits.moves = 1_000_000;
    for (body, limit) in
        [("yield n + 1", Limit::Positions), ("yield n + 1 + 0 * sum(range(10 ** 5))", Limit::Moves)]
    {
        let job = mexlab::solve(
            source("g(0)", &format!("def g(n): {body}")),
            SolveOptions::default(),
            limits,
        );
        assert_eq!(job.finish().unwrap_err().limit(), Some(limit));
    }
}

#[test]
fn mangled_rules_never_panic() {
    let pieces: Vec<&str> = "( ) [ ] { } , : \n \t * ** = - 0 -1 n None ' \" \\ yield for in if not lambda . 甲 （ split sorted {} ()".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(1901);
    let mut accepted = 0;
    let mut limits = Limits::default();
    limits.positions = 300;
    limits.moves = 20_000;
    let mut paths = gallery_paths();
    paths.sort();
    for rules in paths.iter().map(|path| std::fs::read_to_string(path).unwrap()) {
        for _ in 0..300 {
            let at =
                rules.floor_char_boundary(random.usize(rules.find("def").unwrap()..=rules.len()));
            let end = rules.floor_char_boundary(at + random.usize(..4));
            let mangled =
                [&rules[..at], pieces[random.usize(..pieces.len())], &rules[end..]].concat();
            assert_eq!(
                mexlab::highlight(&mangled).iter().map(|piece| piece.1).collect::<String>(),
                mangled
            );
            match mexlab::solve(
                source(&rules.lines().nth(1).unwrap()[2..], &mangled),
                SolveOptions::default(),
                limits,
            )
            .finish()
            {
                Ok(_) => accepted += 1,
                Err(error) => {
                    assert!(!error.message(Lang::Zh).is_empty() && !error.hint(Lang::En).is_empty())
                }
            }
        }
    }
    assert!(accepted > 500);
}

#[test]
fn a_contestants_heap_movements_are_met_with_what_to_write_instead() {
    for (rules, words) in [
        ("def sg(n): return str(n)", "no function here gives"),
        ("sg = [n % 3 for n in range(9)]", "def g(n): return sg[n]"),
        ("def g(n):\n for k in (1, 3): yield n - k", "keep falling below zero"),
        ("def g(n):\n if n > 1: yield 1, n - 1", "yield split(a, b)"),
        ("def g(n):\n for i in range(1, n):\n  yield i, n - i", "Line 3, column 9"),
        ("def g(n):\n for i in range(1, n):\n  yield i, n - i", "yield split(a, b)"),
        ("def g(n): return [(i, n - i) for i in range(1, n)]", "yield split(a, b)"),
        ("import random\ndef g(n): yield random.randint(0, n)", "yield each choice"),
        ("import numpy as np\nT = np.zeros(9)", "“numpy.zeros” is not supported"),
        ("from copy import deepcopy\ndef g(n): yield deepcopy(n)", "[row[:] for row in a]"),
        ("def g(n): yield from xrange(n)", "Write range"),
    ] {
        let error = try_solve("g(5)", rules).unwrap_err().to_string();
        assert!(error.contains(words), "{rules}: {error}");
    }
    let rules = "def g(n, most=3): yield from range(max(n - most, 0), n)";
    assert_eq!(try_solve("g(10)", rules).unwrap().value.unwrap().0, 2);
}

#[test]
fn a_built_in_game_never_answers_under_a_name_of_the_rules() {
    let not_moves = "does not return a list of moves";
    for (setup, rules, name, words) in [
        ("Grundy's game 4", "def grundy(n): return n % 3", "grundy", "hides"),
        ("kayles(2) + nim(4)", "def nim(n): return n % 4 > 0", "nim", "only who wins"),
        ("misere-nim(4)", "def Nim(n): return n % 4", "Nim", "hides"),
        ("nim(2)", "def nim(n):\n    if n: return [n - 1]", "nim", not_moves),
        ("nim(2)", "def nim(n): return str(n)", "nim", not_moves),
        ("nim(4)", "nim = 3", "nim", "not a function of a position"),
        ("nim(4)", "def nim(): yield 0", "nim", "not a function of a position"),
        ("nim(4)", "from math import gcd as nim", "nim", "not a function of a position"),
        ("silver dollar 1 3", "def silver_dollar(a, b): yield from ()", "silver_dollar", "hides"),
        ("misere-nim(4)", "def nim(n): yield from ()", "nim", "hides"),
    ] {
        let error = try_solve(setup, rules).expect_err(rules);
        assert!(error.message(Lang::En).contains(words), "{rules}: {error}");
        for lang in [Lang::En, Lang::Zh] {
            assert!(error.message(lang).contains(&format!("“{name}”")), "{rules}: {error}");
        }
    }
    assert!(try_solve("misere kayles(4)", "misere = True\nnim = 3").is_ok());
}
