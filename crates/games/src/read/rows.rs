//! A text's rows, one at a time.

use mexlab_solver::{Meter, half_width};

use super::form::Direction;
use super::lines::SAMPLE;
use super::problem::{GraphError, GraphProblem};
use super::row::{Row, Separator};

/// A text whose rows can be read more than once.
#[derive(Clone, Copy)]
pub(super) struct RowSource<'a> {
    /// A full-width delimiter has been replaced in it by ASCII's.
    pub text: &'a str,
    pub separator: Separator,
    pub direction: Direction,
    pub meter: &'a Meter,
}

impl<'a> RowSource<'a> {
    pub fn rows(self) -> Rows<'a> {
        let table = match self.separator {
            Separator::Words => None,
            Separator::Table(mark) | Separator::TitledTable(mark) => {
                let mut builder = csv::ReaderBuilder::new();
                builder.has_headers(false).flexible(true).delimiter(half_width(mark) as u8);
                Some(builder.from_reader(self.text.as_bytes()))
            }
        };
        let row = Row::new(self.direction);
        Rows { source: self, table, record: Default::default(), next: 0, row }
    }

    /// The first rows, up to any that is at fault.
    pub async fn sample(self) -> Vec<Row> {
        let mut rows = self.rows();
        let mut sample = Vec::new();
        while sample.len() < SAMPLE
            && let Ok(Some(row)) = rows.next().await
        {
            sample.push(row.clone());
        }
        sample
    }

    pub fn blame(self, row: &Row, problem: GraphProblem) -> GraphError {
        problem.at(self.text, row.start)
    }
}

pub(super) struct Rows<'a> {
    source: RowSource<'a>,
    table: Option<csv::Reader<&'a [u8]>>,
    record: csv::StringRecord,
    next: usize,
    row: Row,
}

impl Rows<'_> {
    /// The next row that holds something.
    #[inline]
    pub async fn next(&mut self) -> Result<Option<&Row>, GraphError> {
        while self.next < self.source.text.len() {
            self.advance().map_err(|problem| self.source.blame(&self.row, problem))?;
            self.source.meter.spend(1 + self.row.len() as u64).await;
            if self.row.width() > 0 {
                return Ok(Some(&self.row));
            }
        }
        Ok(None)
    }

    #[inline]
    fn advance(&mut self) -> Result<(), GraphProblem> {
        let text = self.source.text;
        let rest = &text[self.next..];
        self.row.clear();
        self.row.start = self.next;
        let Some(table) = &mut self.table else {
            if let Some(length) = self.row.take_plain(rest) {
                self.next += length + 1;
                return Ok(());
            }
            let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
            self.next += length + 1;
            return self.row.take_words(&rest[..length]);
        };
        if !table.read_record(&mut self.record).map_err(|_| GraphProblem::NotText)? {
            self.next = text.len();
            return Ok(());
        }
        self.next = table.position().byte() as usize;
        let line = text[self.row.start..self.next].trim_start_matches(['\n', '\r']);
        self.row.start = self.next - line.len();
        self.row.take_record(
            &self.record,
            line.trim_end_matches(['\n', '\r']),
            self.source.separator,
        )
    }
}
