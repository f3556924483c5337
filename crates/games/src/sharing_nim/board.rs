//! Stones that can be handed on. A gesture is the lowest stone that is lifted, then a heap for each
//! stone that is given, in the heaps' order.

use std::iter::repeat_n;

use mexlab_scene::board::{Board, Spot};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, TermHistory, Transition};
use crate::shared::stones::{self, StonesGuide};
use crate::text::Text;

/// A heap has room for as much as the largest could give it.
pub fn draw(history: TermHistory) -> Option<Board> {
    let start = history.start();
    let spare = start.iter().max()?.saturating_sub(1);
    let live = start.iter().filter(|&&heap| heap > 0).count();
    let room = |&heap: &u64| if heap > 0 && live > 1 { heap + spare } else { heap };
    Some(stones::level(&history.numbers(), &start.iter().map(room).collect::<Vec<_>>()))
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let old = transition.old();
    let next = transition.next();
    let source = transition.lowered();
    let mut name = stones::taking(old[source] - next[source], source, old.len());
    let mut gestures = stones::leaving(source, next[source]);
    for heap in (0..old.len()).filter(|&heap| next[heap] > old[heap]) {
        let given = next[heap] - old[heap];
        let Text { en, zh } = stones::heap_name(heap, old.len());
        name.en += &format!(", give {given} to {en}");
        name.zh += &format!("，分给{zh} {given} 颗");
        for gesture in &mut gestures {
            gesture.extend(repeat_n(Spot::Heap(heap as u32), given as usize));
        }
    }
    transition.named(name, gestures)
}

/// The heap that a touch would give a stone to.
fn receiver(held: &[Spot], spot: Spot) -> Option<u32> {
    let (Spot::Heap(heap) | Spot::Piece(heap, _)) = spot else { return None };
    match held.first() {
        Some(&Spot::Piece(source, _)) if source != heap => Some(heap),
        _ => None,
    }
}

pub struct SharingGuide;

impl Guide for SharingGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => StonesGuide.help(partial),
            _ => Text {
                en: "Pick another heap to give it a stone, or the lowest lifted stone again to finish.",
                zh: "点另一堆，分给它一颗；再点一次拿起的最下面那颗，就走完这一步。",
            },
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        StonesGuide.spot_name(board, spot)
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let Some(heap) = receiver(partial.held, spot) else {
            return StonesGuide.refusal(partial, spot);
        };
        Some(match stones::size(partial.board, heap)? {
            0 => both!("An empty heap can be given nothing.", "不能把石子分给空的堆。"),
            _ => both!("At least one stone must be discarded.", "至少要扔掉一颗石子。"),
        })
    }

    fn extend(&self, held: &[Spot], spot: Spot) -> Vec<Spot> {
        let Some(heap) = receiver(held, spot) else { return vec![spot] };
        let mut spots = [held, &[Spot::Heap(heap)]].concat();
        spots[1..].sort_unstable();
        spots
    }

    fn leads_to(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        let mut rest = gesture.iter();
        held.iter().all(|spot| rest.any(|own| own == spot))
    }

    fn is_enough(&self, _: &[Spot], gesture: &[Spot]) -> bool {
        gesture.len() == 1
    }
}
