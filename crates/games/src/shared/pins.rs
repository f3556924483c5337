//! Rows of pins that a move shortens or splits. A move is touched at its first and last pin, or
//! at a gap if it takes none. One that leaves three rows begins at the gap of its second cut.

use std::rc::Rc;

use itertools::Itertools;
use mexlab_scene::board::{Board, Piece, Setting, Spot, Strip, Track};
use mexlab_solver::{Game, HeapRule};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Form, TableForm};
use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::{sequence, stones};
use crate::text::Text;

/// More than this are drawn as heaps with their numbers.
const MOST_PINS: u64 = 120;
/// With more than this, the ways to leave three rows are too many to touch, and are listed.
const MOST_BROKEN_PINS: u64 = 40;

/// A game that is played with pins.
pub fn definition(
    name: &str,
    about: About<&'static str>,
    form: Form,
    maker: impl Fn(Materials) -> Built + 'static,
) -> Definition {
    let mut definition = Definition::new(name, about, form, maker).guided(&PinsGuide);
    definition.table.misere_span = TableForm::SPLITTING_SPAN;
    definition
}

pub struct Pins {
    pub rule: HeapRule,
    pub parameters: Vec<String>,
}

fn strip(rows: &[u64]) -> Option<Strip> {
    if rows.iter().copied().fold(0, u64::saturating_add) > MOST_PINS {
        return None;
    }
    let rows = rows.iter().map(|&pins| vec![Some(Piece::Pin); pins as usize]).collect();
    Some(Strip { rows, track: Track::Bare, cuts: Vec::new() })
}

/// The move that leaves `left` pins before those that it takes, and `right` after them.
fn knock(transition: Transition, left: u64, right: u64) -> NamedMove {
    let row = transition.index;
    let end = transition.old()[0] - right;
    let number = row + 1;
    let first = left + 1;
    let name = match end - left {
        0 => both!(
            "split row {number} into {left} and {right}",
            "把第 {number} 排分成 {left} 个和 {right} 个"
        ),
        1 => both!("take pin {end} of row {number}", "取走第 {number} 排的第 {end} 个"),
        _ => both!(
            "take pins {first} to {end} of row {number}",
            "取走第 {number} 排的第 {first} 到 {end} 个"
        ),
    };
    let leaves = match [left, right] {
        [0, only] | [only, 0] => vec![vec![only]],
        _ => vec![vec![left], vec![right]],
    };
    let mut named = NamedMove { name: Some(name), gestures: Vec::new(), leaves, after: None };
    let rows = transition.history.numbers();
    let Some(mut after) = strip(&rows) else {
        let mut counts = rows.clone();
        counts[row] = left + right;
        named.after = Some(stones::piles(Piece::Pin, &counts, &rows, Setting::Level));
        return named;
    };
    if end == left {
        let gap = Spot::Gap(row as u32, left as u32 - 1);
        after.cuts.push(gap);
        named.gestures = vec![vec![gap]];
    } else {
        after.rows[row][left as usize..end as usize].fill(None);
        let [first, last] = [left, end - 1].map(|pin| Spot::Square(row as u32, pin as u32));
        named.gestures = vec![vec![first, last], vec![last, first]];
    }
    named.after = Some(Board::Strip(after));
    named
}

/// The moves that leave these three rows. With few pins, that is each order and each place to take from.
fn breaks_in_three(transition: Transition, rows: [u64; 3]) -> Vec<NamedMove> {
    let pins = transition.history.numbers().iter().copied().fold(0, u64::saturating_add);
    if pins > MOST_BROKEN_PINS {
        return vec![NamedMove { gestures: Vec::new(), ..break_in_three(transition, rows, 1) }];
    }
    let takes_none = transition.old()[0] == rows.iter().sum::<u64>();
    let mut moves = Vec::new();
    for order in rows.into_iter().permutations(3).unique() {
        let rows = [order[0], order[1], order[2]];
        moves.push(break_in_three(transition, rows, 1));
        if !takes_none {
            moves.push(break_in_three(transition, rows, 2));
        }
    }
    moves
}

/// The move that takes its pins after the first `before` of three rows, and cuts between the other two.
fn break_in_three(transition: Transition, rows: [u64; 3], before: usize) -> NamedMove {
    let [left, middle, right] = rows;
    let row = transition.index;
    let number = row + 1;
    let start: u64 = rows[..before].iter().sum();
    let taken = transition.old()[0] - left - middle - right;
    let end = start + taken;
    let cut = if before == 1 { end + middle } else { left };
    let name = match taken {
        0 => both!(
            "split row {number} into {left}, {middle} and {right}",
            "把第 {number} 排分成 {left}、{middle}、{right} 个"
        ),
        _ => both!(
            "take {taken} after pin {start} of row {number}, and split after pin {cut}",
            "在第 {number} 排第 {start} 个之后取走 {taken} 个，并在第 {cut} 个之后分开"
        ),
    };
    let leaves = rows.iter().map(|&pins| vec![pins]).collect();
    let mut named = NamedMove { name: Some(name), gestures: Vec::new(), leaves, after: None };
    let Some(mut after) = strip(&transition.history.numbers()) else { return named };
    let [gap, other_gap] = [cut, start].map(|pins| Spot::Gap(row as u32, pins as u32 - 1));
    after.cuts.push(gap);
    if taken == 0 {
        after.cuts.push(other_gap);
        named.gestures = vec![vec![gap, other_gap], vec![other_gap, gap]];
    } else {
        after.rows[row][start as usize..end as usize].fill(None);
        let [first, last] = [start, end - 1].map(|pin| Spot::Square(row as u32, pin as u32));
        named.gestures = vec![vec![gap, first, last], vec![gap, last, first]];
    }
    named.after = Some(Board::Strip(after));
    named
}

impl Ruleset for Pins {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(self.rule.clone())
    }

    fn parameters(&self) -> Vec<String> {
        self.parameters.clone()
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let rows = history.numbers();
        let heaps = || stones::piles(Piece::Pin, &rows, &rows, Setting::Level);
        Some(strip(&rows).map_or_else(heaps, Board::Strip))
    }

    /// A move changes the rows, and a setup does not say from which end pins were taken.
    fn board_before(&self, _: TermHistory) -> Option<Board> {
        None
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        if let [left, middle, right] = &transition.leaves[..] {
            return breaks_in_three(transition, [left[0], middle[0], right[0]]);
        }
        let left = transition.next()[0];
        let right = transition.leaves.get(1).map_or(0, |heap| heap[0]);
        let mut moves = vec![knock(transition, left, right)];
        // The mirror image leaves the same heaps, and matters only to whoever touches the pins.
        if left != right && !moves[0].gestures.is_empty() {
            moves.push(knock(transition, right, left));
        }
        moves
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(sequence::argue(inquiry, valuer))
    }
}

struct PinsGuide;

fn takes_pins(partial: PartialMove) -> bool {
    partial.gestures.iter().any(|gesture| matches!(gesture[0], Spot::Square(..)))
}

fn leaves_three(partial: PartialMove) -> bool {
    partial.gestures.iter().any(|gesture| matches!(**gesture, [Spot::Gap(..), _, ..]))
}

impl Guide for PinsGuide {
    fn help(&self, partial: PartialMove) -> Text {
        if let [Spot::Gap(..)] = partial.held {
            Text {
                en: "Now pick where else the row breaks: the first pin to take, or a gap.",
                zh: "再点另一处断开的地方：要取的第一个瓶子，或者一个空隙。",
            }
        } else if partial.held.is_empty() && leaves_three(partial) {
            Text {
                en: "Pick the first pin to take or, to leave three rows, a gap to cut.",
                zh: "点要取的第一个瓶子；要分成三排，就先点一个要断开的空隙。",
            }
        } else if !partial.held.is_empty() {
            Text {
                en: "Now pick the last pin to take, or the same pin to take just one.",
                zh: "再点要取的最后一个瓶子；只取一个就再点它一次。",
            }
        } else if takes_pins(partial) {
            Text { en: "Pick the first pin to take.", zh: "点要取的第一个瓶子。" }
        } else {
            Text {
                en: "Pick a gap to split the row there.",
                zh: "点两个瓶子之间的空隙，从那里分开。",
            }
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let (Spot::Square(row, pin) | Spot::Gap(row, pin)) = spot else { return None };
        let number = row + 1;
        let nth = pin + 1;
        Some(match spot {
            Spot::Gap(..) => {
                both!("Row {number}, gap after pin {nth}", "第 {number} 排，第 {nth} 个之后的空隙")
            }
            _ => both!("Row {number}, pin {nth}", "第 {number} 排，第 {nth} 个"),
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let Board::Strip(strip) = partial.board else { return None };
        let Text { en, zh } = partial.rule;
        let (row, taken) = match (partial.held, spot) {
            ([], Spot::Gap(row, pin)) => (row, pin + 1..pin + 1),
            (&[Spot::Square(held_row, first)], Spot::Square(row, last))
                if held_row == row && first != last =>
            {
                (row, first.min(last)..first.max(last) + 1)
            }
            ([], _) if takes_pins(partial) || partial.gestures.is_empty() => {
                return Some(both!(
                    "No move begins or ends at that pin. {en}",
                    "没有从这个瓶子开始或到它为止的走法。{zh}"
                ));
            }
            ([], _) => {
                return Some(both!(
                    "No move begins with a pin: pick a gap between two.",
                    "没有从瓶子开始的走法：请点两个瓶子之间的空隙。"
                ));
            }
            _ => return None,
        };
        let take = taken.len();
        let left = taken.start;
        let right = strip.rows.get(row as usize)?.len().checked_sub(taken.end as usize)?;
        Some(both!(
            "Taking {take} and leaving {left} and {right} is not a move. {en}",
            "取走 {take} 个、留下 {left} 个和 {right} 个不合规则。{zh}",
        ))
    }
}
