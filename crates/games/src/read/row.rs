//! One row of cells, cut from a record of CSV or from a line of words.

use mexlab_solver::half_width;

use super::form::Direction;
use super::lines::{is_comment, narrowed};
use super::problem::{GraphProblem, MAX_GRAPH_SIZE};

pub(super) const ARROWS: [&str; 8] = ["-->", "->", "==>", "=>", "→", "⟶", "⇒", "⟹"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// Names are parted by spaces, commas, semicolons or an arrow.
    Words,
    /// CSV with this delimiter. A name may hold spaces.
    Table(char),
    /// The same below a header, where a cell may hold anything.
    TitledTable(char),
}

#[derive(Clone, Copy)]
struct CellSpan {
    start: u32,
    end: u32,
    quoted: bool,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// Where it starts in the text.
    pub start: usize,
    /// Whether an arrow parts its names.
    pub has_arrow: bool,
    /// Whether it ended in NetworkX's edge data, such as `{'weight': 4}`, which is not a cell.
    pub has_data: bool,
    /// Whether a table's delimiter is missing from it, so that it was cut into words.
    pub is_stray: bool,
    /// Whether it is known to hold only letters, digits and what parts them.
    pub is_plain: bool,
    /// Whether a line without a head may stand for the arrow.
    pub direction: Direction,
    text: String,
    cells: Vec<CellSpan>,
}

impl Row {
    pub fn new(direction: Direction) -> Self {
        Self { direction, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// How many cells there are, up to the last that holds something.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(Self::is_filled).map_or(0, |last| last + 1)
    }

    fn is_filled(cell: &CellSpan) -> bool {
        cell.quoted || cell.start < cell.end
    }

    /// What a cell holds, unless it is empty or missing.
    #[inline]
    pub fn get(&self, column: usize) -> Option<&str> {
        let cell = self.cells.get(column).filter(|cell| Self::is_filled(cell))?;
        Some(&self.text[cell.start as usize..cell.end as usize])
    }

    /// The same, unless it is a word in quotes. That is a name, never a number or a keyword.
    pub fn bare(&self, column: usize) -> Option<&str> {
        self.get(column).filter(|_| !self.cells[column].quoted)
    }

    pub fn count(&self, column: usize) -> Option<usize> {
        self.bare(column)?.parse().ok()
    }

    pub fn number(&self, column: usize) -> Option<f64> {
        number(self.bare(column)?)
    }

    /// The cells that hold something.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).filter_map(|column| self.get(column))
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        self.has_arrow = false;
        self.has_data = false;
        self.is_stray = false;
        self.is_plain = false;
    }

    fn push(&mut self, name: &str) {
        let start = self.text.len() as u32;
        self.text.push_str(name);
        self.cells.push(CellSpan { start, end: self.text.len() as u32, quoted: false });
    }

    /// Takes the first line if it is such as a program writes, and returns its length.
    #[inline]
    pub fn take_plain(&mut self, text: &str) -> Option<usize> {
        let mut start = 0;
        for (at, byte) in text.bytes().enumerate() {
            if byte.is_ascii_alphanumeric() || byte == b'_' {
                continue;
            }
            if !matches!(byte, b' ' | b'\t' | b'\n' | b'\r') || self.len() > MAX_GRAPH_SIZE[0] {
                break;
            }
            if start < at {
                self.cells.push(CellSpan { start: start as u32, end: at as u32, quoted: false });
            }
            start = at + 1;
            if matches!(byte, b'\n' | b'\r') {
                self.text.push_str(&text[..at]);
                self.is_plain = true;
                return Some(at);
            }
        }
        self.cells.clear();
        None
    }

    /// Takes the words of a line. One in straight quotes is kept just as it is.
    pub fn take_words(&mut self, line: &str) -> Result<(), GraphProblem> {
        self.clear();
        let mut rest = line;
        loop {
            rest = rest.trim_start_matches(parts_words);
            if rest.is_empty() || is_comment(rest) {
                return Ok(());
            } else if self.len() > MAX_GRAPH_SIZE[0] {
                return Err(GraphProblem::TooLong);
            } else if let Some(after) = after_arrow(rest) {
                self.has_arrow = true;
                rest = after;
            } else if let Some(after) = after_line(rest) {
                if self.direction == Direction::Directed {
                    return Err(GraphProblem::Undirected);
                }
                self.has_arrow = true;
                rest = after;
            } else if let Some(after) = after(rest, "- ")
                && self.direction == Direction::Undirected
                && self.len() == 1
            {
                self.has_arrow = true;
                rest = after;
            } else if (1..=3).contains(&self.len()) && is_data(rest) {
                self.has_data = true;
                return Ok(());
            } else if let Some(inside) = rest.strip_prefix('"') {
                let end = closing_quote(inside).ok_or(GraphProblem::OpenQuote)?;
                self.push_quoted(&inside[..end].replace("\"\"", "\""));
                rest = &inside[end + 1..];
            } else if let Some(inside) = rest.strip_prefix(is_quote) {
                let (name, after) = inside.split_once(is_quote).ok_or(GraphProblem::OpenQuote)?;
                self.push_quoted(narrowed(name).trim());
                rest = after;
            } else {
                let ends = |&(at, c): &(usize, char)| {
                    parts_words(c)
                        || !c.is_alphanumeric()
                            && (after_arrow(&rest[at..]).is_some()
                                || after_line(&rest[at..]).is_some())
                };
                let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
                self.push(&narrowed(&rest[..end]));
                rest = &rest[end..];
            }
        }
    }

    fn push_quoted(&mut self, name: &str) {
        self.push(name);
        let last = self.len() - 1;
        self.cells[last].quoted = true;
    }

    /// Takes a record of a table, which is spelt as `line`.
    pub fn take_record(
        &mut self,
        record: &csv::StringRecord,
        line: &str,
        separator: Separator,
    ) -> Result<(), GraphProblem> {
        if record.len() > MAX_GRAPH_SIZE[0] {
            return Err(GraphProblem::TooLong);
        }
        if record.as_slice().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && !line.contains('"')
        {
            for cell in record.iter() {
                self.push(cell);
            }
            self.is_plain = true;
            return Ok(());
        }
        let titled = matches!(separator, Separator::TitledTable(_));
        if leaves_quote_open(record, line) {
            return Err(GraphProblem::OpenQuote);
        }
        if is_comment(line.trim_start()) {
            // `#2,end` is a row, and `# two, or three` a comment.
            let named = line.starts_with('#') && !line.starts_with("# ");
            let is_edge = record.len() == 2 || record.len() == 3 && number(&record[2]).is_some();
            if !(named && (is_edge || titled && record.len() > 2)) {
                let swallowed_lines = line.contains(['\n', '\r']);
                return if swallowed_lines { Err(GraphProblem::OpenQuote) } else { Ok(()) };
            } else if line.contains(char::REPLACEMENT_CHARACTER) {
                return Err(GraphProblem::NotText);
            }
        }
        if !titled && ARROWS.iter().any(|arrow| line.contains(arrow)) && !line.contains('"') {
            return self.take_words(line);
        }
        if record.len() == 1 && self.take_words(line).is_ok() && self.len() <= 2 {
            self.is_stray = true;
            return Ok(());
        }
        self.clear();
        for (column, cell) in record.iter().enumerate() {
            let cell = narrowed(cell);
            let is_last = column + 1 == record.len();
            let cell = if is_last && !line.ends_with('"') { uncommented(&cell) } else { &cell };
            if !titled
                && (1..=3).contains(&column)
                && cell.starts_with('{')
                && is_data_cell(cell, line)
            {
                self.has_data = true;
                break;
            }
            self.push(unquoted(cell));
        }
        Ok(())
    }
}

/// A number as a weight is written, perhaps with a decimal comma.
fn number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().or_else(|_| text.trim().replacen(',', ".", 1).parse()).ok()?;
    Some(number).filter(|number| number.is_finite())
}

fn parts_words(c: char) -> bool {
    c.is_whitespace() || matches!(half_width(c), ' ' | ',' | ';')
}

fn is_quote(c: char) -> bool {
    half_width(c) == '"'
}

/// What follows `mark`, which may be typed in full width.
fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    if mark.chars().all(|c| chars.next().map(half_width) == Some(c)) {
        Some(chars.as_str())
    } else {
        None
    }
}

fn after_arrow(text: &str) -> Option<&str> {
    ARROWS.iter().find_map(|arrow| after(text, arrow))
}

/// What follows a mark that has no direction, or both.
fn after_line(text: &str) -> Option<&str> {
    ["---", "--", "<->", "<-->", "<=>", "↔"].iter().find_map(|mark| after(text, mark))
}

/// Whether the rest of a line is a Python dictionary, which a set such as `{b, c}` is not.
fn is_data(rest: &str) -> bool {
    let Some(inside) = rest.strip_prefix('{') else { return false };
    let inside = inside.trim_start();
    inside.starts_with('}')
        || inside.starts_with(['\'', '"']) && inside.contains(':') && inside.contains('}')
}

fn is_data_cell(cell: &str, line: &str) -> bool {
    cell == "{}" || cell.contains(':') && line.trim_end_matches([' ', '"']).ends_with('}')
}

/// Where a quoted name ends. A quote within it is doubled, as a spreadsheet does.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some(end)
}

/// The `csv` crate lets an open quote run to the end, and does not see one that follows a space.
fn leaves_quote_open(record: &csv::StringRecord, line: &str) -> bool {
    let opens_a_cell =
        line.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|start| line.contains(start));
    let cut_short = |cell: &str| {
        let spaced = cell.starts_with(' ') && cell.trim_start().starts_with('"');
        (spaced && cell.matches('"').count() % 2 == 1)
            || cell.trim_start().starts_with('“') && !cell.contains('”')
    };
    let is_one_line_comment = is_comment(line) && !line.contains(['\n', '\r']);
    !is_one_line_comment
        && (opens_a_cell && line.matches('"').count() % 2 == 1 || record.iter().any(cut_short))
}

/// A last cell without its comment. `Room # 2` has none.
fn uncommented(cell: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let rest = &cell[at..];
        let worded = |note: &str| !note.starts_with(|c: char| c.is_ascii_digit());
        (at == 0 || cell[..at].ends_with([' ', '\t']))
            && (rest.starts_with("//") || rest.strip_prefix("# ").is_some_and(worded))
    };
    cell.match_indices(['#', '/']).find(starts_comment).map_or(cell, |(at, _)| &cell[..at])
}

/// A cell without the spaces around it, or the quotes that `csv` left: curly, or after a space.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
