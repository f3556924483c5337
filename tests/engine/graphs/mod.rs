//! The `graph` game and the forms in which its graph is written.

mod dot;
mod forms;
mod places;

use mexlab::request::{ReadGraph, Request};
use mexlab::{
    Error, ExportOptions, Format, GraphForm, Lang, Limits, Nimber, Place, Session, Solution,
    Source, Strategy,
};
use proptest::prelude::{any, prop_assert, proptest};
use proptest::sample::{Index, select};

use crate::{seeded, solve, try_solve};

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
        "a\tb\na c\nb\tc",
        "My game,\na,b\na,c\nb,c",
        "a: b c\nb: c\nc:",
        "{\n'a': ['b', 'c'],\n'b': ['c'],\n'c': [],\n}",
        "/* mine */ strict DiGraph \"g\" { node [shape=box, label=\"]\"]; rankdir=LR\n a:e -> b:p:n -> c [label=<<b>x</b>>] # note\n \"\" + \"a\" -> c }",
        "digraph { a -> {b c}; subgraph cluster_0 { b } -> subgraph { c } }",
        "digraph{a,b->c a->b}",
        "digraph { // old Macintosh line ends\r a -> b -> c /*/ x */\r a -> c [label=\"caf\u{fffd}\"] }",
        "to;from;note\nb;a;first move\nc;a\nc;b;",
        "My game\n\nFrom,To\na,b\n,\na,c\n\"b\",\"c\"",
        "# moves\na -> b;\na->c // twice\na → c\nb => c",
        "a==>b\na⟶c\nb ⇒ c",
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
        ("a b\nb -- c", 1, "undirected"),
        ("\"a b", 0, "quote"),
        ("a\0 b\0", 0, "UTF-8"),
        ("digraph {\na -> caf\u{fffd} }", 1, "UTF-8"),
        ("// mine\ngraph g {\na -- b }", 1, "undirected"),
        ("digraph {\na -> b\nb -> ;\n}", 2, "Graphviz DOT"),
        ("digraph {\na -> b [color=red", 1, "Graphviz DOT"),
        ("a: b\nb: c\nx y: z", 2, "adjacency list"),
        ("# counts first\n4 3\n4 2\n3 1\n2 1", 1, "numbers of vertices and edges"),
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
fn odd_names_are_read_back() {
    let graph = "\"a (1)\" \"x + y\"\n\"x + y\" q\"\\\n";
    let first = on(graph, "graph(\"x + y\")").unwrap();
    assert_eq!(on(graph, &first.winning_moves[0]).unwrap().value, Some(Nimber(0)));
}

#[test]
fn values_found_while_reading_agree_with_search() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        // Numbers, short names and long ones are each looked up in a way of their own.
        let name =
            |vertex: u32| format!("{}{vertex}", ["", "v", "a_long_name_"][vertex as usize % 3]);
        let between = [" ", ",", "\t", " -> "][seed as usize % 4];
        let mut edge = |index: u32| {
            let from = 1 + index % 99;
            let to = if seed % 10 == 0 && index == 500 { 99 } else { random.u32(..from) };
            format!(
                "{}{between}{}{}\n",
                name(from),
                name(to),
                if index % 300 == 7 { " " } else { "" }
            )
        };
        let text: String = (0..700).map(&mut edge).collect();
        assert!(described(&text, None).unwrap().ends_with("Vertices: 100. Edges: 700."));
        let source =
            Source::new(format!("graph(99, {})", name(seed as u32))).with_graph(Some(text.into()));
        assert_eq!(try_solve(source.clone(), Strategy::Auto), try_solve(source, Strategy::Search));
    }
}

#[test]
fn a_long_path_needs_no_stack() {
    let path: String = (0..300_001).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    assert_eq!(on(&path, "graph(0)").unwrap().value, Some(Nimber(1)));
}

fn described(text: &str, form: Option<GraphForm>) -> Result<String, Error> {
    let mut source = Source::default().with_graph(Some(text.into()));
    source.graph_form = form;
    Ok(ReadGraph { source }.run(&Session::default(), Limits::default())?.describe(Lang::En))
}

/// Checks the graph in which the first vertex leads to the other two, and the second to the third.
fn assert_triangle(text: &str, vertices: [&str; 3], form: &str) {
    let said = described(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert!(said.contains(form) && said.ends_with("Vertices: 3. Edges: 3."), "{text:?}: {said}");
    let value = |vertex| on(text, &format!("graph(\"{vertex}\")")).map(|solution| solution.value);
    assert_eq!(vertices.map(value), [2, 1, 0].map(|value| Ok(Some(Nimber(value)))), "{text:?}");
}

fn assert_refused(text: &str, words: &str) {
    let said = described(text, None);
    let names_cause = said.as_ref().is_err_and(|error| error.to_string().contains(words));
    assert!(names_cause, "{text:?}: {said:?}");
}

#[test]
fn the_reading_is_stated_and_can_be_overridden() {
    for (text, form, sentence) in [
        ("5 2\n1 2\n2 3", None, "after “n m”. Vertices: 5. Edges: 2."),
        ("3 3\n0 1\n2 1\n0 2", None, "after “n m”. Vertices: 3. Edges: 3."),
        ("3 2\n2 1\n1 0", None, "an edge list. Vertices: 4. Edges: 3."),
        ("5 2\n1 2\n2 3", Some(GraphForm::Edges), "an edge list. Vertices: 4. Edges: 3."),
        ("4 3\n4 2\n3 1\n2 1", Some(GraphForm::Counted), "after “n m”. Vertices: 4. Edges: 3."),
        (
            "Roads\n\nKm;Source;Target\n;New York;Boston",
            None,
            "header on line 3. Vertices: 2. Edges: 1.",
        ),
        ("10:30 11\n11:00 12", Some(GraphForm::Edges), "an edge list. Vertices: 4."),
        ("1 01\n01 +1", None, "Vertices: 3."),
    ] {
        assert!(
            described(text, form).is_ok_and(|said| said.contains(sentence)),
            "{text:?}: {:?}",
            described(text, form)
        );
    }
    assert!(
        described("4 9\n1 2", Some(GraphForm::Counted))
            .unwrap_err()
            .to_string()
            .contains("Exactly m edges")
    );
}

#[test]
fn exports_are_read_back() {
    let awkward = "<b> \"a_1 & 50%\"\n\"a_1 & 50%\" x\"y\\\n<b> 甲";
    for format in [Format::Dot, Format::Json] {
        let export = |setup: &str| {
            let mut options = ExportOptions::default();
            (options.format, options.step) = (format, Some(5));
            mexlab::export(
                Source::new(setup).with_graph(Some(awkward.into())),
                options,
                Limits::default(),
            )
            .finish()
            .unwrap()
        };
        assert_eq!(on(&export("nim(1, 2, 4)"), "graph(\"1,2,4\")").unwrap().value, Some(Nimber(7)));
        for start in ["graph(<b>)", "graph(\"a_1 & 50%\")"] {
            assert_eq!(on(&export("graph(<b>)"), start), on(awkward, start));
        }
        assert!(
            on(&export("kayles(4)"), "graph(4)")
                .unwrap_err()
                .to_string()
                .contains("moves into sums")
        );
    }
}

#[test]
fn a_short_text_cannot_name_a_huge_graph() {
    let names: String = (0..5000).map(|name| format!("{name} ")).collect();
    for text in [format!("digraph {{ {{{names}}} -> {{{names}}} }}"), "999999999999 1\n1 2".into()]
    {
        assert!(described(&text, None).unwrap_err().limit().is_some());
    }
    assert_refused(&format!("a {}", "{'b ".repeat(300_000)), "no part of an edge list");
    assert!(described(&format!("digraph {}", "{".repeat(100_000)), None).is_err());
}

const SAMPLES: &[&str] = &[
    "4 3\n1 2\n2 3\n3 4",
    "Title\nfrom;to\n\"a \"\"b\";c\nc;甲",
    "a: b c\nb: [c]\nc:",
    "digraph g { a -> {b c} -> d:p [l=\"x\\\"\"]; /* c */ subgraph s { <<i>> } }",
    r#"{"nodes":[{"position":"a"},{"position":"b"}],"edges":[[0,1]]}"#,
    r#"{"nodes":[{"id":1},{"id":0}],"links":[{"source":0,"target":1}]}"#,
    "g = {'a': ('b', 'c',), # note\n 2: set()}",
    "a b {'w': 1}\nb c {}",
    "a 1\nb {}\nb 0",
    "0 1 2\n1 2\n2",
    ",a,b\na,0,1\nb,0,0",
    "graph [ directed 1 node [ id 1 label \"a\" ] edge [ source 1 target 1 ] ]",
    "*Vertices 2\n1 \"a\"\n*Arcs\n1 2\n*Matrix\n0 1\n0 0",
    "graph TD\na[x] -->|y| b & c-d -. z .-> e:::f",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn mangled_graphs_are_read_or_refused(
        sample in select(SAMPLES),
        form in select(GraphForm::NAMES),
        edits in proptest::collection::vec((any::<Index>(), select("{}[]<>\"\\:;,-/*#\n\r 09+=，“甲".chars().collect::<Vec<_>>())), 1..5),
        cut in any::<Index>(),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        edits.into_iter().for_each(|(at, new)| *at.get_mut(&mut text) = new);
        text.truncate(cut.index(2 * text.len()));
        let said = described(&text.into_iter().collect::<String>(), form.1).unwrap_or_else(|error| error.to_string());
        prop_assert!(said.ends_with('.'));
    }
}
