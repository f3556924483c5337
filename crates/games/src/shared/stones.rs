//! Heaps of stones. Touching a stone takes it and all above it.

use std::collections::BTreeSet;

use mexlab_scene::board::{Board, Heap, Heaps, Piece, Setting, Spot};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, TermHistory, Transition};
use crate::text::{Text, list};

/// Heaps of these sizes, each with the room that it is given or that it needs.
pub fn piles(piece: Piece, counts: &[u64], rooms: &[u64], setting: Setting) -> Board {
    let heap = |(&count, &room): (&u64, &u64)| Heap { count, room: room.max(count) };
    Board::Heaps(Heaps { piece, heaps: counts.iter().zip(rooms).map(heap).collect(), setting })
}

/// Stones on level ground.
pub fn level(counts: &[u64], rooms: &[u64]) -> Board {
    piles(Piece::Stone, counts, rooms, Setting::Level)
}

/// The board of a game whose numbers are heaps that only shrink.
pub fn board(history: TermHistory) -> Option<Board> {
    Some(level(&history.numbers(), &history.start()))
}

/// How many pieces a heap of a board has.
pub fn size(board: &Board, heap: u32) -> Option<u64> {
    let Board::Heaps(Heaps { heaps, .. }) = board else { return None };
    Some(heaps.get(heap as usize)?.count)
}

/// The one touch that leaves `kept` pieces of a heap, unless they are too many to name.
pub fn leaving(heap: usize, kept: u64) -> Vec<Vec<Spot>> {
    match u32::try_from(kept) {
        Ok(kept) => vec![vec![Spot::Piece(heap as u32, kept)]],
        Err(_) => Vec::new(),
    }
}

/// As in "the third heap".
pub fn heap_name(index: usize, heaps: usize) -> Text<String> {
    const ORDINALS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    let number = index + 1;
    match ORDINALS.get(index) {
        _ if heaps == 1 => both!("the heap", "这堆"),
        Some(ordinal) => both!("the {ordinal} heap", "第 {number} 堆"),
        None => both!("heap {number}", "第 {number} 堆"),
    }
}

/// As in "take 2 from the third heap".
pub fn taking(take: u64, index: usize, heaps: usize) -> Text<String> {
    let Text { en, zh } = heap_name(index, heaps);
    both!("take {take} from {en}", "从{zh}取走 {take} 颗")
}

/// A move in a game whose heaps are each a part.
pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let kept = transition.next()[0];
    let name = taking(transition.old()[0] - kept, transition.index, transition.history.now.len());
    transition.named(name, leaving(transition.index, kept))
}

pub struct StonesGuide;

impl Guide for StonesGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a stone to take it and all after it.",
            zh: "点一颗石子，取走它和它后面的所有石子。",
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        match spot {
            Spot::Heap(heap) => {
                let number = heap + 1;
                Some(both!("Heap {number}", "第 {number} 堆"))
            }
            Spot::Piece(heap, stone) => {
                let number = heap + 1;
                let nth = u64::from(stone) + 1;
                Some(both!("Heap {number}, stone {nth}", "第 {number} 堆，第 {nth} 颗"))
            }
            _ => None,
        }
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let Spot::Piece(heap, stone) = spot else {
            return Some(both!(
                "A move takes at least one stone: pick a stone.",
                "每步至少取一颗：请点一颗石子。"
            ));
        };
        let size = size(partial.board, heap)?;
        let Some(take @ 1..) = size.checked_sub(stone.into()) else {
            return Some(both!("That stone is already gone.", "这颗石子已经被取走了。"));
        };
        let amount = |gesture: &&[Spot]| match gesture {
            [Spot::Piece(own, kept)] if *own == heap => Some(size - u64::from(*kept)),
            _ => None,
        };
        let allowed: BTreeSet<u64> = partial.gestures.iter().filter_map(amount).collect();
        if allowed.is_empty() {
            return Some(both!(
                "No allowed amount fits in a heap of {size}.",
                "这堆只有 {size} 颗，哪种取法都不够。"
            ));
        }
        let amounts = match allowed.last() {
            Some(&most) if most > 8 && most == allowed.len() as u64 => format!("1, 2, …, {most}"),
            _ => list(allowed, ", "),
        };
        Some(both!(
            "That would take {take}. Here you may take: {amounts}.",
            "这样会取走 {take} 颗。这里只能取：{amounts}。"
        ))
    }
}

/// For a game in which only some amounts may be taken.
pub struct AmountsGuide;

impl Guide for AmountsGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a dotted stone to take it and all after it.",
            zh: "点一颗带圆点的石子，取走它和它后面的所有石子。",
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        StonesGuide.spot_name(board, spot)
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        StonesGuide.refusal(partial, spot)
    }

    fn dots_first_touches(&self) -> bool {
        true
    }
}
