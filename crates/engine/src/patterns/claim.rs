//! The two kinds of formula.

use mexlab_rules::ResultType;
use serde::{Deserialize, Serialize};

use crate::Cell;

/// What a formula says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// Its Grundy value.
    Value,
    /// Whether it is P.
    Losing,
}

impl Claim {
    pub(crate) fn result_type(self) -> ResultType {
        match self {
            Self::Value => ResultType::Integer,
            Self::Losing => ResultType::Truth,
        }
    }

    /// The number that a right formula gives.
    pub(crate) fn truth(self, cell: Cell) -> Option<i64> {
        match self {
            Self::Value => cell.value().map(|value| value as i64),
            Self::Losing => cell.outcome().map(|_| cell.is_losing().into()),
        }
    }
}
