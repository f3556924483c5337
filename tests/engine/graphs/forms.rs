//! What other programs save is read rightly, or refused by name.

use mexlab::{GraphForm, Nimber};

use super::{assert_refused, assert_triangle, described, on};

const PQR: [&str; 3] = ["p", "q", "r"];

#[test]
fn a_cell_may_hold_anything() {
    for text in [
        "step,from,to\n5->4,p,q\n5->3,p,r\n4→3,q,r",
        "备注,起点,终点\n先，后,p,q\n中,p,r\n末,q,r",
        "from,to,when\np,q,8:15\np,r,8:45\nq,r,12:00",
        "link,from,to\nhttp://a.test/x#y,p,q\nhttp://a.test/y,p,r\nhttp://a.test/z,q,r",
        "note,from,to\r\n\"one\r\ntwo, \"\"three\"\"\",p,q\r\n,p,r\r\n,q,r\r\n",
        "Origin;Destination;Cost\np;q;1,5\np;r;2\nq;r;3",
        "Source,Destination,Mode\np,q,bus\np,r,bus\nq,r,tram",
        "Source,Target,Type\np,q,Directed\np,r,Directed\nq,r,Directed",
        "#,to,from\n1,q,p\n2,r,p\n3,r,q",
    ] {
        assert_triangle(text, PQR, "header on line 1");
    }
    assert_triangle("sep=;\r\np;q\r\np;r\r\nq;r", PQR, "an edge list");
    assert_triangle("from,to\n#1,#2\n#1,#3\n#2,#3", ["#1", "#2", "#3"], "header");
}

#[test]
fn titles_below_an_edge_are_an_edge() {
    for text in [
        "p source\nsource target\np target",
        "p,source\nsource,target\np,target",
        "p target\np source\nsource target",
        "source -> target\np -> source\np -> target",
    ] {
        assert_triangle(text, ["p", "source", "target"], "an edge list.");
    }
    assert_refused("source target\np source\np target", "a header, or an edge");
}

#[test]
fn weights_and_data_are_skipped() {
    for text in [
        "p q {}\np r {}\nq r {}",
        "p q {}\np r {'cost': 2, 'via': 'x, y: z'}\nq r {}",
        "p q {'u': 1, 'v': 2}\np r {'u': 3, 'v': 4}\nq r {'u': 5, 'v': 6}",
        "p,q,{'u': 1, 'v': 2}\np,r,{}\nq,r,{'u': 5}",
        "p q 3\np r 0.25\nq r -1",
        "p,q,3\np,r,1e3\nq,r,8",
    ] {
        assert_triangle(text, PQR, "an edge list");
    }
    assert_triangle("0 1 9\n0 2 9\n1 2 9", ["0", "1", "2"], "an edge list");
    let contest = "5 3\n1 2 10\n1 3 20\n2 3 30";
    assert!(described(contest, None).unwrap().ends_with("“n m”. Vertices: 5. Edges: 3."));
    assert_eq!(on(contest, "graph(1)").unwrap().value, Some(Nimber(2)));
}

#[test]
fn adjacency_lists_and_matrices() {
    assert_triangle("#x.py\n# \np q r\nq r\nr\n", PQR, "an adjacency list");
    assert_triangle("7 8 9\n8 9\n9", ["7", "8", "9"], "an adjacency list");
    assert_triangle("p 2\nq {}\nr {'w': 1}\nq 1\nr {}\nr 0", PQR, "multi-line");
    assert_triangle(";r;q;p\np;1;1;0\nq;2;0;0\nr;0;0;0", PQR, "matrix");
    assert_refused(",p,q,r\np,0,1,1\nq,0,n/a,1\nr,0,0,0", "cannot be read as an adjacency matrix");
    assert_refused("0 1 1\n0 0 1\n0 0 0", "adjacency matrix");
}

#[test]
fn a_text_that_fits_two_forms_names_both() {
    let rows = "0 1 2\n1 2 3";
    assert_refused(rows, "an edge with a weight, or a row of an adjacency list");
    assert!(described(rows, Some(GraphForm::Edges)).unwrap().ends_with("Edges: 2."));
    assert!(described(rows, Some(GraphForm::Adjacency)).unwrap().ends_with("Edges: 4."));
    let counted = "p 2\nq\nr\nq 0\nr 0";
    assert_refused(counted, "an edge, or the start of a multi-line adjacency list");
    assert!(described(counted, Some(GraphForm::Multiline)).unwrap().ends_with("Edges: 2."));
    assert_refused(
        r#"{"nodes": [{"id": 1}, {"id": 0}], "links": [{"source": 0, "target": 1}]}"#,
        "ids, or indices",
    );
}

#[test]
fn json_of_each_shape() {
    let node_link = |key: &str, [p, q, r]: [&str; 3]| {
        let edge = |[from, to]: [&str; 2]| format!(r#"{{"target": {to}, "source": {from}}}"#);
        let edges = [[p, q], [p, r], [q, r]].map(edge).join(",");
        format!(r#"{{"nodes": [{{"id": "r"}}, {{"id": "q"}}, {{"id": "p"}}], "{key}": [{edges}]}}"#)
    };
    let ids = ["\"p\"", "\"q\"", "\"r\""];
    for text in [
        &node_link("edges", ids),
        &node_link("links", ids),
        &node_link("links", ["2", "1", "0"]),
        r#"{"p": ["q", "r"], "q": ["r"]}"#,
        "{\n \"q\": [\n  \"r\"\n ],\n \"p\": [\n  \"q\",\n  \"r\"\n ],\n \"r\": []\n}",
        r#"{"p": {"q": 1, "r": 5}, "q": {"r": {}}, "r": {}}"#,
        r#"[["p", "q", 2], ["p", "r", 1], ["q", "r", 1]]"#,
    ] {
        assert_triangle(text, PQR, "JSON");
    }
    assert_triangle("moves = {3: (2, 1), 2: {1}, 1: [],}", ["3", "2", "1"], "Python");
}

#[test]
fn gml_and_pajek_name_a_vertex_by_its_label_and_mermaid_by_its_id() {
    let gml = "graph [ directed 1\n\
        node [ id 7 label \"p\" ] node [ id 8 label \"q\" ] node [ id 9 label \"&#30002;\" ]\n\
        edge [ source 7 target 8 ] edge [ source 7 target 9 ] edge [ source 8 target 9 ] ]";
    assert_triangle(gml, ["p", "q", "甲"], "GML");
    let pajek = "*vertices 3\n1 r 0.0 0.0 ellipse\n2 \"q 1\"\n3 p\n*arcs\n3 2 1.0\n3 1\n2 1";
    assert_triangle(pajek, ["p", "q 1", "r"], "Pajek");
    assert_triangle("graph TD\n p((Go)) -->|one| q{Half} & r[Stop]\n q -.-> r", PQR, "Mermaid");
}

#[test]
fn an_undirected_graph_is_refused_in_each_form() {
    for text in [
        "Source,Target,Type\np,q,Directed\nq,r,Undirected",
        r#"{"directed": false, "nodes": [{"id": 0}], "edges": []}"#,
        "graph [ node [ id 0 ] ]",
        "*Vertices 2\n*Edges\n1 2",
        "flowchart TD\np --- q",
    ] {
        assert_refused(text, "undirected");
    }
}

#[test]
fn an_unknown_form_is_never_an_edge_list() {
    for (text, name) in [
        ("<?xml version='1.0'?>\n<graphml>\n</graphml>", "GraphML"),
        ("<gexf>\n<graph/>\n</gexf>", "GEXF"),
        ("c moves\np sp 2 1\na 1 2 5", "DIMACS"),
        ("1 p\n2 q\n#\n1 2", "TGF"),
        ("# p\nq\nr\n# q\nr", "LGL"),
        ("p:\n  - q\n  - r", "YAML"),
        ("%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2", "Matrix Market"),
        ("| from | to |\n|---|---|\n| p | q |", "Markdown"),
        ("@startuml\np --> q\n@enduml", "PlantUML"),
        ("stateDiagram-v2\np --> q", "Mermaid"),
        ("╙── p\n    └─╼ q", "a tree drawn in characters"),
        (r#"{"elements": {"nodes": [], "edges": []}}"#, "JSON is not a graph"),
        (r#"{"p": {"p": 0.0, "q": 1.0}, "q": {"p": 0.0, "q": 0.0}}"#, "JSON is not a graph"),
        ("p→q\nq←r", "no part of an edge list"),
        ("p->q\nq>r", "no part of an edge list"),
        ("edge(p, q).\nedge(q, r).", "no part of an edge list"),
    ] {
        assert_refused(text, name);
    }
}

#[test]
fn a_number_alone_is_never_lost_to_a_contests_counts() {
    for (text, sentence) in [
        ("0\n1\n2\n3\n4\n5\n6\n6 2\n3 4\n0 2", "an edge list. Vertices: 7. Edges: 3."),
        ("1\n2\n3\n4\n5\n6\n6 2\n3 4\n1 2", "an edge list. Vertices: 6. Edges: 3."),
    ] {
        assert!(described(text, None).unwrap().ends_with(sentence), "{text:?}");
    }
    for text in ["5\n6 2\n3 4\n1 2", "6 2\n3 4\n1 2\n5", "1\n3 2\n1 2 10\n2 3 20"] {
        assert_refused(text, "numbers of vertices and edges");
    }
    let one_case = described("1\n3 2\n1 2\n2 3", Some(GraphForm::Counted));
    assert!(one_case.unwrap().ends_with("Vertices: 3. Edges: 2."));
}

#[test]
fn a_title_above_a_table_is_no_vertex() {
    for title in ["My game", "My game,", "The moves of my game", "走法"] {
        assert_triangle(&format!("{title}\np,q\np,r\nq,r"), PQR, "header on line 1");
    }
    assert_triangle("Moves\n9;5\n9;1\n5;1", ["9", "5", "1"], "line 1");
    assert_triangle("p q\np,r\nq,r", PQR, "an edge list.");
    assert!(described("s\np,q\nq,r", None).unwrap().ends_with("Vertices: 4. Edges: 2."));
}
