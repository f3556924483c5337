//! Two bars, the longer one cut into lengths of the shorter.

use mexlab_scene::board::{Board, Piece, Setting, Spot};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, TermHistory, Transition};
use crate::shared::stones;
use crate::text::Text;

pub fn draw(history: TermHistory) -> Option<Board> {
    Some(stones::piles(Piece::Stone, &history.numbers(), &history.start(), Setting::Bars))
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let bar = transition.lowered();
    let own = transition.old()[bar];
    let other = transition.old()[1 - bar];
    let left = transition.next()[bar];
    let times = (own - left) / other;
    let Text { en, zh } = stones::heap_name(bar, 2);
    let name = both!("take {times} × {other} from {en}", "从{zh}取走 {times} × {other} 颗");
    transition.named(name, stones::leaving(bar, left / other))
}

/// The lengths of the touched bar and of the other one.
fn lengths(board: &Board, spot: Spot) -> Option<[u64; 2]> {
    let (Spot::Heap(bar) | Spot::Piece(bar, _)) = spot else { return None };
    Some([stones::size(board, bar)?, stones::size(board, bar ^ 1)?])
}

pub struct BarsGuide;

impl Guide for BarsGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a piece of the longer bar to take it and all after it.",
            zh: "点较长一条上的某一段，取走它和它后面的所有段。",
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let [own, other] = lengths(board, spot)?;
        let stub = own.checked_rem(other).unwrap_or(own);
        Some(match spot {
            Spot::Piece(_, kept) => {
                let take = (own - stub).saturating_sub(other.saturating_mul(kept.into()));
                both!("Take {take} from {own}", "从 {own} 中取走 {take}")
            }
            _ => both!("The length {stub}", "长度 {stub}"),
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let [own, other] = lengths(partial.board, spot)?;
        Some(if own < other {
            both!("Only the longer bar can be taken from.", "只能从较长的一条中取。")
        } else {
            both!(
                "That remainder must stay: only whole lengths of the shorter bar can be taken.",
                "这段余数必须留下：只能取走较短一条的整数倍。",
            )
        })
    }
}
