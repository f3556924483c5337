//! What has been found in a table.

use serde::{Deserialize, Serialize};

use crate::table::NamedRange;
use crate::{Cell, Claim, Periodicity, Status};

/// A formula that `check` accepts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guess {
    /// What it gives.
    pub kind: Claim,
    /// A Python expression in the coordinates' names.
    pub formula: String,
    /// Proved, or only observed.
    pub status: Status,
}

/// The part of a table that has one value of each parameter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableRow {
    /// Those values, as in `most=3`.
    pub label: String,
    /// Its first cells.
    pub cells: Vec<Cell>,
    /// Its period, if it is a sequence.
    pub period: Option<Periodicity>,
    /// Its best formula, if it has one.
    pub guess: Option<Guess>,
}

/// The lengths of list that formulas were tested at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListLengths {
    /// Those at which all of them hold, the table's own among them.
    pub held: Vec<usize>,
    /// Those at which one is wrong.
    pub failed: Vec<usize>,
}

/// All that was found in a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Patterns {
    /// The period, if the table is a sequence.
    pub period: Option<Periodicity>,
    /// The formulas, best first.
    pub guesses: Vec<Guess>,
    /// The ranges, wider than the table's, on which they were tested. Empty if the table was too
    /// costly to widen, or is of listed cases: a part of it was then held back from the fitting.
    pub tested: Vec<NamedRange>,
    /// The condition that the positions were kept by.
    pub filter: Option<String>,
    /// Where the positions are lists of one length, how the formulas fare at others.
    pub lengths: Option<ListLengths>,
    /// A row for each value of the parameters, where no one formula was found at once.
    pub rows: Vec<TableRow>,
    /// The rows' periods as a formula in the parameters.
    pub period_of_rows: Option<String>,
}

/// It serialises as `mexlab guess --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guesses {
    /// The formulas, best first.
    pub guesses: Vec<Guess>,
}

impl Patterns {
    /// As `mexlab guess --json` prints them.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct RowReport<'a> {
            label: &'a str,
            period: &'a Option<Periodicity>,
            guess: &'a Option<Guess>,
        }
        #[derive(Serialize)]
        struct GuessReport<'a> {
            guesses: &'a [Guess],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            tested: &'a [NamedRange],
            #[serde(skip_serializing_if = "Option::is_none")]
            lengths: &'a Option<ListLengths>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            rows: Vec<RowReport<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            period_of_rows: &'a Option<String>,
        }
        let rows = self.rows.iter();
        let report = GuessReport {
            guesses: &self.guesses,
            tested: &self.tested,
            lengths: &self.lengths,
            rows: rows
                .map(|TableRow { label, period, guess, .. }| RowReport { label, period, guess })
                .collect(),
            period_of_rows: &self.period_of_rows,
        };
        serde_json::to_string(&report).expect("a report has only text for keys")
    }
}
