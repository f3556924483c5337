//! A position that reads better as a picture than as numbers.

use serde::{Deserialize, Serialize};

/// A small board, each square of which is full or empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squares {
    rows: u8,
    columns: u8,
    /// A bit for each square, in reading order.
    full: u64,
}

impl Squares {
    /// `None` if the board has no squares, or too many for a label.
    pub fn new(
        rows: usize,
        columns: usize,
        is_full: &dyn Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        if !(1..=8).contains(&rows) || !(1..=(64 / rows).min(20)).contains(&columns) {
            return None;
        }
        let bit = |index: usize| u64::from(is_full(index / columns, index % columns)) << index;
        Some(Self {
            rows: rows as u8,
            columns: columns as u8,
            full: (0..rows * columns).map(bit).sum(),
        })
    }

    /// The numbers of rows and of columns.
    pub fn size(self) -> [u8; 2] {
        [self.rows, self.columns]
    }

    /// Whether this square is full.
    pub fn is_full(self, row: u8, column: u8) -> bool {
        self.full >> (row * self.columns + column) & 1 == 1
    }
}
