//! Adjacency matrices. A row's entries are the edges that leave its vertex.

use rustc_hash::FxHashSet;

use super::builder::{Builder, Parsed};
use super::form::GraphForm;
use super::lines::SAMPLE;
use super::problem::{GraphError, GraphProblem};
use super::row::Row;
use super::rows::RowSource;

const SYNTAX: GraphProblem = GraphProblem::Syntax(GraphForm::Matrix);

/// The row that names a matrix's columns.
pub(super) struct Labels<'a> {
    start: usize,
    names: Vec<&'a str>,
}

impl<'a> Labels<'a> {
    /// Finds it if each row below starts with another of its names, and goes on with numbers.
    pub fn find(sample: &'a [Row]) -> Option<Self> {
        let top = sample.iter().position(|row| row.width() > 1 && !row.is_stray)?;
        let row = &sample[top];
        let below = &sample[top + 1..];
        let has_corner = below.first()?.len() == row.len();
        let names: Vec<&str> =
            (usize::from(has_corner)..row.width()).map(|at| row.get(at)).collect::<Option<_>>()?;
        // Rows of three numbers are more likely edges with weights.
        let blank_corner = has_corner && row.get(0).is_none();
        let numbered = names.iter().any(|name| name.parse::<f64>().is_ok());
        if names.len() < 2
            || names.len() == 2 && numbered && !blank_corner
            || has_corner && row.number(0).is_some()
        {
            return None;
        }
        let mut unused: FxHashSet<&str> = names.iter().copied().collect();
        let fits = |row: &Row| {
            let is_entry = |column| row.get(column).is_none() || row.number(column).is_some();
            row.len() > names.len()
                && row.get(0).is_some_and(|name| unused.remove(name))
                && (1..row.len()).all(is_entry)
        };
        // A blank corner makes it a matrix even with a faulty row, which can then be named.
        let fitting = below.iter().map(fits).filter(|&fits| fits).count();
        let is_matrix = fitting == below.len() || blank_corner && 2 * fitting > below.len();
        if is_matrix { Some(Self { start: row.start, names }) } else { None }
    }

    pub async fn read(&self, source: RowSource<'_>) -> Result<Parsed, GraphError> {
        let mut builder = Builder::default();
        for name in &self.names {
            builder.new_vertex(name).map_err(|problem| problem.at(source.text, self.start))?;
        }
        let mut unused: FxHashSet<&str> = self.names.iter().copied().collect();
        let mut rows = source.rows();
        while let Some(row) = rows.next().await? {
            if row.start <= self.start {
                continue;
            }
            let fits = row.len() > self.names.len() && row.width() <= self.names.len() + 1;
            let name = row.get(0).filter(|&name| fits && unused.remove(name));
            let from = builder.vertex(name.ok_or_else(|| source.blame(row, SYNTAX))?)?;
            for column in (1..row.width()).filter(|&column| row.get(column).is_some()) {
                match row.number(column) {
                    Some(0.0) => {}
                    Some(0.0..) => builder.join(&[from], &[column as u32 - 1])?,
                    // A negative entry may be a weight, or stand for no edge.
                    _ => return Err(source.blame(row, SYNTAX)),
                }
            }
        }
        if !unused.is_empty() {
            return Err(SYNTAX.at(source.text, self.start));
        }
        Ok(builder.finish(GraphForm::Matrix)?)
    }
}

/// Whether the rows are a matrix without names, below its size or a title at most.
pub(super) fn is_unnamed(sample: &[Row]) -> bool {
    let size = sample.last().map_or(0, Row::width);
    let mut rows = &sample[sample.iter().take_while(|row| row.width() == 1).count()..];
    if size > 2 && rows.len() == size + 1 {
        rows = &rows[1..];
    }
    let entries = |row: &Row| -> Option<Vec<f64>> {
        let is_row = row.width() == size && !row.has_arrow && !row.has_data;
        // `01` and `+1` are spelt as names.
        let is_entry = |column| {
            let spelling = row.get(column).unwrap_or_default().as_bytes();
            is_row && !matches!(spelling, [b'+', ..] | [b'0', b'0'..=b'9', ..])
        };
        (0..size).map(|column| row.number(column).filter(|_| is_entry(column))).collect()
    };
    let is_whole = rows.len() == size || sample.len() == SAMPLE && size > rows.len();
    is_whole
        && rows.iter().map(entries).collect::<Option<Vec<_>>>().is_some_and(|rows| is_likely(&rows))
}

/// Whether a square of numbers is more likely a matrix than so many edges.
pub(super) fn is_likely(rows: &[Vec<f64>]) -> bool {
    let binary = rows.iter().flatten().all(|&entry| entry == 0.0 || entry == 1.0);
    let loopless = rows.iter().enumerate().all(|(at, row)| row.get(at) == Some(&0.0));
    match rows.len() {
        0 | 1 => false,
        // A cycle of two is the same graph either way.
        2 => binary && rows != [[0.0, 1.0], [1.0, 0.0]],
        _ => binary || loopless,
    }
}
