//! A bar of chocolate with a poisoned corner.

use mexlab_scene::board::{Board, Piece, Spot, Surface};

use super::bar::rows_of;
use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, Transition};
use crate::shared::grids;
use crate::text::Text;

/// What is left of the bar `start`.
pub fn chocolate(bar: &[u64], start: &[u64]) -> Option<Board> {
    let rows = rows_of(bar);
    let piece = |row: u64, column: u64| match rows.get(row as usize) {
        Some(_) if row + column == 0 => Some(Piece::Poison),
        Some(&length) if column < length => Some(Piece::Chocolate),
        _ => None,
    };
    let height = rows_of(start).len() as u64;
    grids::grid(height, start[1], Surface::Wrapper, piece).map(Board::Grid)
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let old = rows_of(transition.old());
    let next = rows_of(transition.next());
    let row = old.iter().zip(&next).take_while(|(old, next)| old == next).count();
    let column = next.get(row).copied().unwrap_or(0);
    let y = row + 1;
    let x = column + 1;
    let name = both!("eat from row {y}, column {x}", "从第 {y} 行第 {x} 列吃起");
    transition.named(name, vec![vec![Spot::Square(row as u32, column as u32)]])
}

pub struct ChocolateGuide;

impl Guide for ChocolateGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a square to eat it and all below it and to its right. The top left one is poisoned.",
            zh: "点一格，吃掉它和它右下方的所有格子。左上角那格有毒。",
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let Spot::Square(row, column) = spot else { return None };
        let y = row + 1;
        let x = column + 1;
        Some(both!("Row {y}, column {x}", "第 {y} 行，第 {x} 列"))
    }

    fn refusal(&self, _: PartialMove, spot: Spot) -> Option<Text<String>> {
        Some(if spot == Spot::Square(0, 0) {
            both!("That square is poisoned, and may not be eaten.", "这一格有毒，不能吃。")
        } else {
            both!("That square is already eaten.", "这一格已经被吃掉了。")
        })
    }
}
