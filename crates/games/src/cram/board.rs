//! Dominoes on a grid. A move is touched at its two squares.

use mexlab_scene::board::{Board, Piece, Spot, Surface};

use super::area::Area;
use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, TermHistory, Transition};
use crate::shared::grids;
use crate::text::Text;

/// The spot of a square, which counts from 1 in reading order.
pub fn spot(columns: u64, square: u64) -> Spot {
    Spot::Square(((square - 1) / columns) as u32, ((square - 1) % columns) as u32)
}

/// The domino that leads from one position to the other. There is none to a turned twin.
fn domino(before: &[u64], after: &[u64]) -> Option<[u64; 2]> {
    let is_new = |square: &u64| before[2..].binary_search(square).is_err();
    let new: Vec<u64> = after[2..].iter().copied().filter(is_new).collect();
    let [a, b] = new[..] else { return None };
    let columns = after[1];
    let neighbours = b - a == columns || b - a == 1 && !a.is_multiple_of(columns);
    if neighbours && after.len() == before.len() + 2 { Some([a, b]) } else { None }
}

/// The last of some positions, with the dominoes that were laid on the way to it.
pub fn tiles(path: &[&[u64]]) -> Option<Board> {
    let position = path.last()?;
    let area = Area::new(position);
    let piece = |row: u64, column: u64| {
        if area.free[(row * position[1] + column) as usize] { None } else { Some(Piece::Covered) }
    };
    let mut grid = grids::grid(position[0], position[1], Surface::Tiles, piece)?;
    let laid = path.array_windows().rev().map_while(|[before, after]| domino(before, after));
    grid.dominoes = laid.map(|squares| squares.map(|square| square as u32 - 1)).collect();
    grid.dominoes.reverse();
    Some(Board::Grid(grid))
}

pub fn draw(history: TermHistory) -> Option<Board> {
    let path = history.earlier.iter().chain([history.now]);
    tiles(&path.map(|parts| &parts[0][..]).collect::<Vec<_>>())
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let Some([a, b]) = domino(transition.old(), transition.next()) else { return Vec::new() };
    let [first, second] = [a, b].map(|square| spot(transition.old()[1], square));
    let name = both!("cover squares {a} and {b}", "盖住第 {a} 格和第 {b} 格");
    transition.named(name, vec![vec![first, second], vec![second, first]])
}

pub struct DominoesGuide;

impl Guide for DominoesGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => Text {
                en: "Pick two neighbouring squares to cover them with a domino.",
                zh: "点两个相邻的空格，用一块骨牌盖住它们。",
            },
            _ => Text {
                en: "Now pick a free square beside it.", zh: "再点它旁边的一个空格。"
            },
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let (index, piece) = grids::square(board, spot)?;
        let square = index + 1;
        Some(match piece {
            Some(_) => both!("Square {square}, covered", "第 {square} 格，已盖住"),
            None => both!("Square {square}, free", "第 {square} 格，空格"),
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let (_, piece) = grids::square(partial.board, spot)?;
        if piece.is_some() {
            Some(both!("That square is already covered.", "这一格已经被盖住了。"))
        } else if !partial.gestures.iter().any(|gesture| gesture[0] == spot) {
            Some(both!(
                "No domino fits there: that square has no free neighbour.",
                "这里放不下骨牌：这一格旁边没有空格。",
            ))
        } else if partial.held == [spot] {
            None
        } else {
            Some(both!(
                "A domino's squares must share a side. Pick the lit square again to let it go.",
                "骨牌的两格必须有一条公共边。再点一次亮起的格子可以取消。",
            ))
        }
    }
}
