//! A queen that heads for the corner. Her row is the first heap, and her column the second.

use mexlab_scene::board::{Board, Piece, Spot, Surface};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, TermHistory, Transition};
use crate::shared::{grids, stones};
use crate::text::Text;

/// Where the chessboard would be too large, the two heaps.
pub fn draw(history: TermHistory) -> Option<Board> {
    let start = history.start();
    let now = history.numbers();
    let queen = |a, b| if now == [a, b] { Some(Piece::Queen) } else { None };
    match grids::grid(start[0] + 1, start[1] + 1, Surface::Chess, queen) {
        Some(grid) => Some(Board::Grid(grid)),
        None => stones::board(history),
    }
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let next = transition.next();
    let takes = [0, 1].map(|heap| transition.old()[heap] - next[heap]);
    let has_board = transition.history.start().iter().all(|&heap| heap < grids::LONGEST_SIDE);
    let name = match (takes, has_board) {
        ([take, 0], true) => both!("move the queen {take} down", "皇后向下走 {take} 格"),
        ([0, take], true) => both!("move the queen {take} left", "皇后向左走 {take} 格"),
        ([take, _], true) => both!("move the queen {take} diagonally", "皇后斜走 {take} 格"),
        ([take, 0], false) => stones::taking(take, 0, 2),
        ([0, take], false) => stones::taking(take, 1, 2),
        ([take, _], false) => both!("take {take} from both heaps", "从两堆各取走 {take} 颗"),
    };
    if !has_board {
        return transition.named(name, Vec::new());
    }
    transition.named(name, vec![vec![Spot::Square(next[0] as u32, next[1] as u32)]])
}

pub struct QueenGuide;

impl Guide for QueenGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Move the queen left, down or diagonally down and left.",
            zh: "把皇后向左、向下或向左下斜着移动。",
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let Spot::Square(a, b) = spot else { return None };
        Some(Text::neutral(format!("({a}, {b})")))
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let Board::Grid(grid) = partial.board else { return None };
        let Spot::Square(a, b) = spot else { return None };
        let queen = grid.squares.iter().position(Option::is_some)? as u32;
        let takes = [(queen / grid.columns).checked_sub(a), (queen % grid.columns).checked_sub(b)];
        Some(match takes {
            [Some(0), Some(0)] => {
                both!(
                    "The queen must move: pick a dotted square.",
                    "皇后必须移动：请点带圆点的格子。"
                )
            }
            [Some(first), Some(second)] => both!(
                "That takes {first} from one heap and {second} from the other. From both, the amounts must be equal.",
                "这样会从两堆分别取走 {first} 颗和 {second} 颗。两堆都取时，数量必须相同。",
            ),
            _ => both!(
                "The queen never goes up or right: that would add stones.",
                "皇后不能向上或向右走，那等于放回石子。"
            ),
        })
    }

    fn dots_first_touches(&self) -> bool {
        true
    }
}
