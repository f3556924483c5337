//! A way of valuing positions: a theorem, a table, or plain search.

use serde::{Deserialize, Serialize};

use crate::job::{Meter, Task};
use crate::nimber::Nimber;
use crate::period::ArithmeticPeriod;
use crate::sink::{Sink, Stop};

/// How an outcome was found, from the quickest way to the slowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MethodName {
    /// A closed form.
    Theorem,
    /// A table that was proved to repeat.
    Period,
    /// A table filled up to the position.
    Table,
    /// A typed function that returns the value or the winner.
    Function,
    /// A verified misère quotient.
    Quotient,
    /// A formula or a period that has not been proved.
    Assumed,
    /// Memoised search.
    Search,
    /// Working back from the end, in a game with cycles.
    Retrograde,
}

/// Whether a list of moves is known to be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// No move is missing.
    All,
    /// There may be others.
    Some,
}

/// Values the positions of one game.
///
/// Under misère play a method only tells P (`Some(0)`) from N (anything else).
pub trait Method {
    /// How the last prepared position was valued.
    fn name(&self) -> MethodName {
        MethodName::Theorem
    }

    /// Does the long work, if any, after which the other functions may be asked about `position`.
    fn prepare<'a>(&'a mut self, _position: &'a [u64], _meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async { Ok(()) })
    }

    /// Adds to `values` those that need no more preparing, of `position` and the next ones along its
    /// last number: at most `count`. A table is many times quicker for it.
    fn ready_values(&self, _position: &[u64], _count: u64, _values: &mut Vec<Nimber>) {}

    /// The Grundy value; `None` for an N position whose value this method does not give.
    fn value(&self, position: &[u64]) -> Option<Nimber>;

    /// Does any further long work that [`moves_to`](Self::moves_to) needs to find every move.
    fn prepare_moves<'a>(
        &'a mut self,
        _position: &'a [u64],
        _target: Nimber,
        _meter: &'a Meter,
    ) -> Task<'a, ()> {
        Box::pin(async { Ok(()) })
    }

    /// Lists the options that have the value `target`.
    fn moves_to(&self, position: &[u64], target: Nimber, sink: &mut Sink)
    -> Result<Coverage, Stop>;

    /// For a game on one heap, the period that a theorem proves from what has been prepared.
    fn proved_period<'a>(&'a mut self, _meter: &'a Meter) -> Task<'a, Option<ArithmeticPeriod>> {
        Box::pin(async { Ok(None) })
    }

    /// The Nim heaps that the position plays as.
    fn nim_heaps(&self, position: &[u64]) -> Vec<Nimber> {
        self.value(position).into_iter().collect()
    }
}
