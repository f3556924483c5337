//! A row of stones with a fence. Those beyond the fence may be taken.

use mexlab_scene::board::{Board, Piece, Spot, Strip, Track};

use crate::guide::{Guide, PartialMove};
use crate::text::Text;

const LONGEST: u64 = 120;

/// So many stones in a row with room for more, parted after each count in `fences`.
pub fn row(stones: u64, room: u64, fences: &[u64]) -> Option<Board> {
    if room > LONGEST {
        return None;
    }
    let row =
        (0..room).map(|place| if place < stones { Some(Piece::Stone) } else { None }).collect();
    let inner = fences.iter().filter(|&&count| 0 < count && count < stones);
    let cuts = inner.map(|&count| Spot::Gap(0, count as u32 - 1)).collect();
    Some(Board::Strip(Strip { rows: vec![row], track: Track::Bare, cuts }))
}

pub struct FenceGuide;

impl Guide for FenceGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a stone to take it and all after it. You cannot reach past the fence.",
            zh: "点一颗石子，取走它和它后面的所有石子。不能越过竖线。",
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let Spot::Square(_, place) = spot else { return None };
        let number = place + 1;
        Some(both!("Stone {number}", "第 {number} 颗"))
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let (Board::Strip(strip), Spot::Square(_, place)) = (partial.board, spot) else {
            return None;
        };
        let most = partial.gestures.len();
        Some(match strip.rows[0].iter().skip(place as usize).flatten().count() {
            0 => both!("That stone is already gone.", "这颗石子已经被取走了。"),
            take => both!(
                "That would take {take}. Now you may take at most {most}.",
                "这样会取走 {take} 颗。现在最多只能取 {most} 颗。"
            ),
        })
    }
}
