//! The `graph` game and its edge lists.

use mexlab::{Error, Nimber, Place, Solution, Source, Strategy};

use crate::{solve, try_solve};

fn on(graph: &str, setup: &str) -> Result<Solution, Error> {
    try_solve(Source::new(setup).with_graph(Some(graph.into())), Strategy::Auto)
}

/// Worked out from g upwards: g 0, f 1, e 2, d 1, c 0, b 0, a 1.
#[test]
fn tokens_add_by_xor() {
    let values =
        "abcdefg".chars().map(|vertex| solve(&format!("graph({vertex})")).value.unwrap().0);
    assert_eq!(values.collect::<Vec<_>>(), [1, 0, 0, 1, 2, 1, 0]);
    assert_eq!(solve("graph(d, e, a)").value, Some(Nimber(2)));
    assert_eq!(solve("graph(a, c)").winning_moves, ["graph(b, c)", "graph(c, c)", "graph(a, f)"]);
}

#[test]
fn edge_lists_as_people_save_them() {
    for text in [
        "a b\na c\nb c",
        "\u{feff}a\tb\r\n\r\na\tc\r\nb\tc\r\n",
        "a b\ra c\rb c",
        "to;from;note\nb;a;first move\nc;a\nc;b;",
        "My game\n\nFrom,To\na,b\n,\na,c\n\"b\",\"c\"",
        "# moves\na -> b;\na->c // twice\na → c\nb => c",
        "起点，终点\nａ，ｂ\na，c\nb　c",
    ] {
        assert_eq!(
            on(text, "graph(A)").map(|solution| solution.value),
            Ok(Some(Nimber(2))),
            "{text:?}"
        );
    }
}

#[test]
fn bad_edge_lists_name_their_line() {
    for (text, line, words) in [
        ("a b\r\n\r\nb c d", 2, "here are 3"),
        ("a b\nb -- c", 1, "no direction"),
        ("\"a b", 0, "quote"),
        ("a\0 b\0", 0, "UTF-8"),
        ("# counts first\n3 2\n1 2\n2 3", 1, "numbers of vertices and edges"),
    ] {
        let error = on(text, "graph(a)").unwrap_err();
        assert_eq!(error.place(), Some(&Place::GraphLine(line)), "{text:?}");
        assert!(error.to_string().contains(words), "{error}");
    }
    assert!(on("from to\n3 2\n1 2\n2 4", "graph(3)").is_ok());
    assert!(
        on("start end", "graph(strat)").unwrap_err().to_string().contains("Did you mean start?")
    );
}

#[test]
fn a_cycle_is_named() {
    let error = on("s a\na b\nb c\nc a\nc end", "graph(s)").unwrap_err();
    assert!(error.to_string().contains("a → b → c → a"), "{error}");
}

#[test]
fn odd_names_are_read_back() {
    let graph = "\"a (1)\" \"x + y\"\n\"x + y\" q\"\\\n";
    let first = on(graph, "graph(\"x + y\")").unwrap();
    assert_eq!(on(graph, &first.winning_moves[0]).unwrap().value, Some(Nimber(0)));
}

#[test]
fn a_long_path_needs_no_stack() {
    let path: String = (0..300_001).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    assert_eq!(on(&path, "graph(0)").unwrap().value, Some(Nimber(1)));
}
