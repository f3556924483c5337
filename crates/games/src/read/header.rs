//! The row that says which columns are an edge's ends.

use super::builder::{Builder, Parsed};
use super::form::{Direction, GraphForm};
use super::lines::{line_at, narrowed};
use super::problem::{GraphError, GraphProblem};
use super::row::{Row, Separator};
use super::rows::RowSource;

/// Titles of the two ends. A table that has several of these pairs means the first.
const TITLES: [[&str; 2]; 13] = [
    ["from", "to"],
    ["source", "target"],
    ["source", "destination"],
    ["source", "dest"],
    ["origin", "destination"],
    ["origin", "dest"],
    ["src", "dst"],
    ["src", "dest"],
    ["src", "tgt"],
    ["起点", "终点"],
    ["从", "到"],
    ["源", "目标"],
    ["源节点", "目标节点"],
];
/// What may follow both titles, as in `source_id` or `From Node`.
const SUFFIXES: [&str; 6] = ["", "id", "node", "nodeid", "vertex", "name"];

/// The columns of an edge's two ends, if these cells name them.
pub(super) fn end_columns(cells: &[&str]) -> Option<[usize; 2]> {
    let titles: Vec<String> = cells.iter().map(|cell| title(cell)).collect();
    let find = |stem: &str, suffix: &str| {
        titles.iter().position(|title| title.strip_prefix(stem) == Some(suffix))
    };
    SUFFIXES.iter().find_map(|suffix| {
        TITLES.iter().find_map(|[from, to]| Some([find(from, suffix)?, find(to, suffix)?]))
    })
}

fn title(cell: &str) -> String {
    narrowed(cell).replace([' ', '\t', '_', '-', '.', '"', '#'], "").to_lowercase()
}

pub(super) struct Header<'a> {
    row: &'a Row,
    above: &'a [Row],
    ends: [usize; 2],
    /// Gephi's column, which can say that an edge is undirected.
    kind: Option<usize>,
}

impl<'a> Header<'a> {
    /// The header among the first rows. Two titles below an edge are an edge too.
    pub fn find(source: RowSource, sample: &'a [Row]) -> Result<Option<Self>, GraphError> {
        let Some(header) = (0..sample.len()).find_map(|index| Self::at(sample, index)) else {
            return Ok(None);
        };
        let below = &sample[header.above.len() + 1..];
        let weighted = |row: &Row| row.width() == 3 && row.number(2).is_some();
        if header.row.names().count() > 2 {
            return Ok(Some(header).filter(|header| !weighted(header.row)));
        }
        let is_edge = |row: &Row| !row.is_stray && (row.names().count() == 2 || weighted(row));
        if !header.above.iter().any(is_edge) {
            let is_only_edge = below.is_empty() && source.separator == Separator::Words;
            return Ok(if is_only_edge { None } else { Some(header) });
        }
        // A title of two words passes for an edge, which is harmless unless the columns are swapped.
        let upper = || sample[..=header.above.len()].iter().flat_map(|row| row.names().take(2));
        let used_below =
            below.iter().flat_map(Row::names).any(|name| upper().any(|own| own == name));
        if header.ends[0] > header.ends[1] && !below.is_empty() && !used_below {
            return Err(source.blame(header.row, GraphProblem::HeaderOrEdge));
        }
        Ok(None)
    }

    fn at(sample: &'a [Row], index: usize) -> Option<Self> {
        const WIDEST: usize = 10_000;
        let row = &sample[index];
        let cell = |column| if row.len() > 2 { row.get(column) } else { row.bare(column) };
        let cells: Vec<&str> =
            (0..row.len().min(WIDEST)).map(|column| cell(column).unwrap_or_default()).collect();
        let ends = end_columns(&cells).filter(|_| !row.has_arrow && !row.has_data)?;
        let kind = cells.iter().position(|cell| title(cell) == "type");
        Some(Self { row, above: &sample[..index], ends, kind })
    }

    /// Reads an edge from each row below.
    pub async fn read(&self, source: RowSource<'_>) -> Result<Parsed, GraphError> {
        let mut builder = Builder::default();
        let mut rows = source.rows();
        while let Some(row) = rows.next().await? {
            if row.start > self.row.start {
                self.take(row, source.separator, &mut builder)
                    .map_err(|problem| source.blame(row, problem))?;
            }
        }
        // What was skipped may have been an edge after all, if it starts at one of the vertices.
        let skipped = self.above.iter().filter(|row| (2..=self.row.width()).contains(&row.width()));
        let mut doubtful: Vec<&str> = skipped.filter_map(|row| row.get(0)).collect();
        if source.separator == Separator::Words {
            doubtful.extend(self.ends.iter().filter_map(|&column| self.row.get(column)));
        }
        for name in doubtful {
            if builder.find(name)?.is_some() {
                return Err(source.blame(self.row, GraphProblem::HeaderOrEdge));
            }
        }
        let header = Some(line_at(source.text, self.row.start));
        Ok(Parsed { header, ..builder.finish(GraphForm::Edges)? })
    }

    #[inline]
    fn take(
        &self,
        row: &Row,
        separator: Separator,
        builder: &mut Builder,
    ) -> Result<(), GraphProblem> {
        if row.len() != self.row.len() && !self.lines_up(row, separator) {
            return Err(GraphProblem::Columns);
        }
        let kind = self.kind.and_then(|column| row.get(column)).unwrap_or_default();
        let is_undirected = kind.eq_ignore_ascii_case("undirected") || kind == "无向";
        if is_undirected && row.direction == Direction::Directed {
            return Err(GraphProblem::Undirected);
        }
        match self.ends.map(|column| row.get(column)) {
            [Some(from), Some(to)] => builder.join_named(from, to),
            [Some(alone), None] | [None, Some(alone)] => builder.vertex(alone).map(drop),
            [None, None] => Ok(()),
        }
    }

    /// Whether the ends are in their columns, though the row is longer or shorter than the header.
    fn lines_up(&self, row: &Row, separator: Separator) -> bool {
        let ends_lead = self.ends.iter().all(|&column| column < 2);
        if row.width() > self.row.len() {
            // A delimiter in a note after the ends does no harm.
            separator != Separator::Words && ends_lead && self.row.width() > 2
        } else if separator == Separator::Words || row.is_stray {
            ends_lead || row.len() == 1
        } else {
            // The missing delimiter may have been typed in full width.
            row.len() > self.row.len() || !row.names().any(|cell| cell.contains(','))
        }
    }
}
