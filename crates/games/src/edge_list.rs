//! Reads a graph from lines of the form `from to`.

use std::borrow::Cow;

use mexlab_solver::Meter;
use serde::{Deserialize, Serialize};

use crate::graph::Names;
use crate::{Graph, half_width};

/// The longest text that is read as a graph.
pub const MAX_GRAPH_BYTES: usize = 64 << 20;

/// Column titles that mark a line as a header, in lower case.
const HEADERS: [[&str; 2]; 5] =
    [["from", "to"], ["source", "target"], ["src", "dst"], ["起点", "终点"], ["从", "到"]];

/// Why a text is not a graph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphError {
    /// The line at fault, counted from 0.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: GraphProblem,
}

/// What is wrong with a graph's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GraphProblem {
    /// It is longer than [`MAX_GRAPH_BYTES`].
    TooLong,
    /// It names no vertex.
    Empty,
    /// It holds bytes that are not text in a Unicode encoding.
    NotText,
    /// A line has this many names.
    NameCount(usize),
    /// A quote is never closed.
    OpenQuote,
    /// An edge has no direction.
    Undirected,
    /// The first line could be an edge, or the numbers of vertices and edges.
    CountsOrEdge,
}

/// Reads an edge list.
///
/// Names are parted by spaces, commas, semicolons or an arrow, and may be quoted. A name alone is a
/// vertex. Empty lines and `#` comments are skipped, and so is all above a `from to` header, which says
/// which column is which.
pub async fn read_graph(text: &str, meter: &Meter) -> Result<Graph, GraphError> {
    let fail = |line, problem| GraphError { line, problem };
    if text.len() > MAX_GRAPH_BYTES {
        return Err(fail(None, GraphProblem::TooLong));
    }
    let lines = || text.lines().flat_map(|line| line.split('\r')).enumerate();
    let header = lines().take(8).find_map(|(number, line)| Some((number, Columns::named(line)?)));
    let (body, columns) = header.map_or((0, Columns::PLAIN), |(line, columns)| (line + 1, columns));
    let mut names = Names::default();
    let mut edges = Vec::new();
    let mut first_edge_line = None;
    for (number, line) in lines().skip(body) {
        let line = folded(line);
        let fields = split(&line).map_err(|problem| fail(Some(number), problem))?;
        let mut vertex = |name: &str| {
            names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.into()).0) as u32
        };
        match fields[..] {
            [] => {}
            [alone] => drop(vertex(alone)),
            _ if columns.fit(fields.len()) => {
                edges.push(columns.ends.map(|column| vertex(fields[column])));
                first_edge_line.get_or_insert(number);
            }
            _ => return Err(fail(Some(number), GraphProblem::NameCount(fields.len()))),
        }
        meter.spend(4).await;
    }
    if names.is_empty() {
        return Err(fail(None, GraphProblem::Empty));
    }
    if body == 0 && starts_with_counts(&names, &edges) {
        return Err(fail(first_edge_line, GraphProblem::CountsOrEdge));
    }
    Ok(Graph::new(names, &edges))
}

fn folded(line: &str) -> Cow<'_, str> {
    if line.is_ascii() { line.into() } else { line.chars().map(half_width).collect() }
}

/// Which fields of a line are an edge's ends, and how many fields there are.
struct Columns {
    ends: [usize; 2],
    count: usize,
}

impl Columns {
    const PLAIN: Self = Self { ends: [0, 1], count: 2 };

    /// The columns that a header names.
    fn named(line: &str) -> Option<Self> {
        let line = folded(line.get(..200).unwrap_or(line)).to_ascii_lowercase();
        let fields = split(&line).ok()?;
        let find = |title: &str| fields.iter().position(|&field| field == title);
        let ends = HEADERS.iter().find_map(|[from, to]| Some([find(from)?, find(to)?]))?;
        // A title such as "moves from here to there" names no columns.
        (fields.len() == 2 || line.contains([',', ';', '\t']))
            .then_some(Self { ends, count: fields.len() })
    }

    /// Other columns may be empty, or hold several words, only after the two that matter.
    fn fit(&self, fields: usize) -> bool {
        fields == self.count || self.count > 2 && self.ends[0] + self.ends[1] == 1
    }
}

/// Whether the first edge could be a contest's `n m`, in a way that would change a value.
///
/// Among vertices counted from 0 it could not: as an edge it only adds a vertex n that none leads to.
fn starts_with_counts(names: &Names, edges: &[[u32; 2]]) -> bool {
    let number = |vertex: &u32| names[*vertex as usize].parse::<usize>().ok();
    let Some(([n, m], rest)) = edges.split_first() else { return false };
    let from_one = |vertex| number(vertex).is_some_and(|v| v >= 1 && Some(v) <= number(n));
    !rest.is_empty() && number(m) == Some(rest.len()) && rest.as_flattened().iter().all(from_one)
}

fn split(line: &str) -> Result<Vec<&str>, GraphProblem> {
    if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(GraphProblem::NotText);
    }
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '→');
    let mut fields = Vec::new();
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") {
            return Ok(fields);
        } else if let Some(after) = ["-->", "->", "=>"].iter().find_map(|a| rest.strip_prefix(a)) {
            rest = after;
        } else if rest.starts_with("--") || rest.starts_with("<->") {
            return Err(GraphProblem::Undirected);
        } else if let Some(quoted) = rest.strip_prefix('"') {
            let (name, after) = quoted.split_once('"').ok_or(GraphProblem::OpenQuote)?;
            fields.extend(Some(name.trim()).filter(|name| !name.is_empty()));
            rest = after;
        } else {
            let link =
                |at: usize| ["->", "=>", "--", "<->"].iter().any(|a| rest[at..].starts_with(a));
            let end = rest.char_indices().find(|&(at, c)| is_separator(c) || link(at));
            let (name, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
            fields.push(name);
            rest = after;
        }
    }
}
