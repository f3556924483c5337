//! What every style of board is asked, and the words that they share.

use mexlab_games::{NamedMove, Text, Transition, list};
use mexlab_scene::board::{Board, Spot};

use super::datum::Datum;

/// The most squares of a strip or a grid.
pub const MOST_SQUARES: usize = 400;

/// The shape that all the positions of one match are drawn in.
pub trait Style {
    /// `None` if the position has left this shape, or outgrown it.
    fn board(&self, parts: &[Datum]) -> Option<Board>;

    /// The ways of making a move on `board`, which is that of its position.
    fn moves(&self, board: Board, shift: &Shift) -> Option<Vec<NamedMove>>;
}

/// What the moves of a position do with its heaps, taken together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeapMovement {
    /// Each heap keeps its place, and none grows.
    Takes,
    /// They come out sorted, so a heap's place says nothing.
    Sorts,
    /// Some heap grows.
    Deals,
}

/// A move, as the data on either side of it.
pub struct Shift<'a> {
    pub transition: Transition<'a>,
    pub now: &'a [Datum],
    /// What it leaves of the part that it is made in.
    pub leaves: &'a [Datum],
    /// Worked out on demand, since it runs the rule.
    pub heap_movement: &'a dyn Fn() -> HeapMovement,
}

impl Shift<'_> {
    /// The part that the move is made in.
    pub fn index(&self) -> usize {
        self.transition.index
    }

    pub fn old(&self) -> &Datum {
        &self.now[self.index()]
    }

    /// The move, made by any of these gestures.
    pub fn made(
        &self,
        name: Text<String>,
        mut gestures: Vec<Vec<Spot>>,
        after: Board,
    ) -> NamedMove {
        gestures.retain(|gesture| !gesture.is_empty());
        gestures.dedup();
        let leaves = self.transition.leaves.clone();
        NamedMove { name: Some(name), gestures, leaves, after: Some(after) }
    }

    /// A move's name, with its row if there are several.
    pub fn in_row(&self, name: Text<String>) -> Text<String> {
        if self.now.len() == 1 {
            return name;
        }
        let row = self.index() + 1;
        let Text { en, zh } = name;
        both!("{en} in row {row}", "在第 {row} 排{zh}")
    }
}

/// As in "1, 2 and 4".
pub fn series(items: impl IntoIterator<Item = impl ToString>) -> Text<String> {
    let all = list(items, "、");
    let en = match all.rsplit_once('、') {
        Some((first, last)) if last != "…" => format!("{first} and {last}"),
        _ => all.clone(),
    };
    Text { en: en.replace('、', ", "), zh: all }
}

/// The ending of an English noun of which there are so many.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
