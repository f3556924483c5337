//! Lists that give each vertex with its successors.

use mexlab_solver::Meter;

use super::builder::{Builder, Parsed};
use super::form::GraphForm;
use super::lines::{content, narrowed};
use super::problem::{GraphError, GraphProblem};
use super::row::Row;
use super::rows::RowSource;

const SYNTAX: GraphProblem = GraphProblem::Syntax(GraphForm::Adjacency);
/// What people write for "no more successors".
const NOTHING: [&str; 7] = ["-", "~", "∅", "无", "nil", "none", "null"];

/// `a: b c` on each line, perhaps with brackets.
pub(super) async fn with_colons(text: &str, meter: &Meter) -> Result<Parsed, GraphError> {
    let mut builder = Builder::default();
    let mut row = Row::default();
    let mut placeholders = Vec::new();
    for (start, line) in content(text) {
        colon_line(line, &mut row, &mut builder, &mut placeholders)
            .map_err(|problem| problem.at(text, start))?;
        meter.spend(line.len() as u64).await;
    }
    // Such a word is a vertex after all if it has a line of its own.
    for (from, name) in placeholders {
        if let Some(to) = builder.find(&name)? {
            builder.join(&[from], &[to])?;
        }
    }
    Ok(builder.finish(GraphForm::Adjacency)?)
}

fn colon_line(
    line: &str,
    row: &mut Row,
    builder: &mut Builder,
    placeholders: &mut Vec<(u32, String)>,
) -> Result<(), GraphProblem> {
    let mut line = narrowed(line).into_owned();
    if line.contains(" '") || line.contains("['") || line.starts_with('\'') {
        line = line.replace('\'', "\"");
    }
    let mut quoted = false;
    let mut colon = None;
    let mut lists = 0;
    let mut plain = String::new();
    for c in line.chars() {
        quoted ^= c == '"';
        match c {
            _ if quoted => plain.push(c),
            '#' if plain.ends_with([' ', '\t']) => break,
            ':' if colon.is_none() => colon = Some(plain.len()),
            '[' | ']' | '{' | '}' => {
                lists += usize::from(c == '[');
                plain.push(' ');
            }
            _ => plain.push(c),
        }
    }
    let (head, successors) = plain.split_at(colon.unwrap_or(plain.len()));
    row.take_words(head)?;
    let from = match (row.len(), row.get(0)) {
        (0, _) if colon.is_none() => return Ok(()),
        (1, Some(name)) if lists <= 1 => builder.vertex(name)?,
        _ => return Err(SYNTAX),
    };
    row.take_words(successors)?;
    for (column, name) in row.names().enumerate() {
        let bare = row.bare(column).unwrap_or_default();
        // `b:3` and `b(3)` would be weights.
        if bare.contains(':') || bare.contains('(') && !head.contains('(') {
            return Err(SYNTAX);
        } else if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(bare)) {
            placeholders.push((from, name.into()));
        } else {
            let to = builder.vertex(name)?;
            builder.join(&[from], &[to])?;
        }
    }
    Ok(())
}

/// `a b c` on each line, as asked for.
pub(super) async fn plain(source: RowSource<'_>) -> Result<Parsed, GraphError> {
    let mut builder = Builder::default();
    let mut rows = source.rows();
    while let Some(row) = rows.next().await? {
        take_row(row, &mut builder)?;
    }
    Ok(builder.finish(GraphForm::Adjacency)?)
}

/// Returns the vertex that the row starts with.
fn take_row(row: &Row, builder: &mut Builder) -> Result<u32, GraphProblem> {
    let mut names = row.names();
    let head = names.next().ok_or(SYNTAX)?;
    let from = builder.vertex(head)?;
    names.try_for_each(|to| builder.join_named(head, to))?;
    Ok(from)
}

/// How well rows fit a list of `a b c`.
pub(super) enum Fit {
    /// Some vertex starts two rows.
    Not,
    /// None does, but some vertex has no row, or a column may be counting successors.
    Partly,
    /// Each vertex starts exactly one row, as NetworkX writes it.
    Wholly(Parsed),
}

pub(super) async fn fit(source: RowSource<'_>) -> Result<Fit, GraphError> {
    let mut builder = Builder::default();
    let mut heads = Marks::default();
    // Contests put the number of successors first, below a line with n, or after the vertex.
    let mut declared = None;
    let mut degree_in = [true; 2];
    let mut rows = source.rows();
    while let Some(row) = rows.next().await? {
        if heads.count == 0 && row.width() == 1 {
            declared = row.count(0);
        } else {
            for (column, always) in degree_in.iter_mut().enumerate() {
                *always &=
                    row.width() > column && row.count(column) == Some(row.width() - column - 1);
            }
        }
        if row.has_arrow || row.has_data || !heads.mark(take_row(row, &mut builder)?) {
            return Ok(Fit::Not);
        }
    }
    let parsed = builder.finish(GraphForm::Adjacency)?;
    let counts_successors = degree_in[0] && declared == heads.count.checked_sub(1) || degree_in[1];
    let whole = heads.count == parsed.names.len() && !counts_successors;
    Ok(if whole { Fit::Wholly(parsed) } else { Fit::Partly })
}

/// A set of vertices.
#[derive(Default)]
struct Marks {
    marked: Vec<bool>,
    count: usize,
}

impl Marks {
    /// Whether the vertex is new to it.
    fn mark(&mut self, vertex: u32) -> bool {
        self.marked.resize(self.marked.len().max(vertex as usize + 1), false);
        let is_new = !std::mem::replace(&mut self.marked[vertex as usize], true);
        self.count += usize::from(is_new);
        is_new
    }
}

/// NetworkX's multi-line list: `a 2`, then a line for each of the two successors.
pub(super) struct Multiline {
    pub parsed: Parsed,
    /// Whether some successor has edge data, which rules out an edge list.
    pub has_data: bool,
    /// Whether each vertex has its count, or no vertex is a number. Either is odd in an edge list.
    pub is_likely: bool,
}

pub(super) async fn multiline(source: RowSource<'_>) -> Result<Multiline, GraphError> {
    let syntax = GraphProblem::Syntax(GraphForm::Multiline);
    let mut builder = Builder::default();
    let mut heads = Marks::default();
    let mut has_data = false;
    let mut has_numbers = false;
    let mut head = Row::default();
    let mut from = 0;
    let mut awaited = 0;
    let mut rows = source.rows();
    while let Some(row) = rows.next().await? {
        has_numbers |= row.count(0).is_some();
        match (row.width(), row.get(0), row.count(1)) {
            (1, Some(name), _) if awaited > 0 => {
                let to = builder.vertex(name)?;
                builder.join(&[from], &[to])?;
                has_data |= row.has_data;
                awaited -= 1;
            }
            (2, Some(name), Some(degree)) if awaited == 0 && !row.has_arrow && !row.has_data => {
                from = builder.vertex(name)?;
                if !heads.mark(from) {
                    return Err(source.blame(row, syntax));
                }
                head.clone_from(row);
                awaited = degree;
            }
            _ => return Err(source.blame(row, syntax)),
        }
    }
    if awaited > 0 {
        return Err(source.blame(&head, syntax));
    }
    let parsed = builder.finish(GraphForm::Multiline)?;
    let is_likely = !parsed.edges.is_empty() && (heads.count == parsed.names.len() || !has_numbers);
    Ok(Multiline { parsed, has_data, is_likely })
}
