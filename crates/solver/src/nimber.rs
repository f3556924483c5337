//! Grundy values, outcomes and the mex rule.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// A Grundy value. Adding nimbers is XOR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of a P position.
    pub const ZERO: Self = Self(0);

    /// Who wins a position of this value.
    pub fn outcome(self) -> Outcome {
        if self == Self::ZERO { Outcome::P } else { Outcome::N }
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nim-addition is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The player to move loses.
    P,
    /// The player to move wins.
    N,
    /// Neither player can force a win.
    D,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::P => "P",
            Self::N => "N",
            Self::D => "D",
        })
    }
}

/// What becomes of a player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    /// Who cannot move loses.
    Normal,
    /// Who cannot move wins.
    Misere,
}

impl Play {
    /// What the mex rule gives a terminal position. Starting from 1 keeps "0 just on P positions"
    /// true under misère play, though those numbers do not add.
    pub(crate) fn terminal_mark(self) -> u32 {
        u32::from(self == Self::Misere)
    }
}

/// A position's outcome and, where it has a known one, its Grundy value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Who wins.
    pub outcome: Outcome,
    /// `None` under misère play, and where only the outcome is known.
    pub value: Option<Nimber>,
}

impl Verdict {
    /// What is written on a position: its value if that is wanted and fits, else its outcome.
    pub fn face(self, by_value: bool) -> String {
        let value = self.value.filter(|value| by_value && value.0 < 100_000);
        value.map_or_else(|| self.outcome.to_string(), |value| value.to_string())
    }

    /// From a value as [`Method::value`](crate::Method::value) gives it.
    pub(crate) fn new(value: Option<Nimber>, play: Play) -> Self {
        let outcome = if value == Some(Nimber::ZERO) { Outcome::P } else { Outcome::N };
        Self { outcome, value: value.filter(|_| play == Play::Normal) }
    }
}

/// The least natural number that is not among `values`.
///
/// ```
/// use mexlab_solver::{Nimber, mex};
/// assert_eq!(mex([0, 2, 3, 2].map(Nimber)), Nimber(1));
/// ```
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    let values: Vec<Nimber> = values.into_iter().collect();
    let mut seen = Seen::default();
    for value in values.iter().filter(|value| value.0 < values.len() as u64) {
        seen.insert(value.0 as u32);
    }
    Nimber(seen.mex().into())
}

/// A set of small values that empties in constant time.
#[derive(Default)]
pub(crate) struct Seen {
    /// A value is in the set when its stamp is `round + 1`.
    stamps: Vec<u32>,
    round: u32,
}

impl Seen {
    pub fn clear(&mut self) {
        self.round += 1;
        if self.round == u32::MAX {
            *self = Self::default();
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, value: u32) {
        match self.stamps.get_mut(value as usize) {
            Some(stamp) => *stamp = self.round + 1,
            None => self.insert_largest(value),
        }
    }

    #[cold]
    fn insert_largest(&mut self, value: u32) {
        self.stamps.resize(value as usize, 0);
        self.stamps.push(self.round + 1);
    }

    /// The values in the set that are less than `bound`.
    pub fn below(&self, bound: u64) -> impl Iterator<Item = u64> {
        let stamped = (0..bound).zip(&self.stamps).filter(|&(_, &stamp)| stamp == self.round + 1);
        stamped.map(|(value, _)| value)
    }

    pub fn mex(&self) -> u32 {
        self.stamps.iter().take_while(|&&stamp| stamp == self.round + 1).count() as u32
    }
}
