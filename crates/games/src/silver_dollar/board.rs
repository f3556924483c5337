//! Coins on a strip of squares, with a wall at the left.

use mexlab_scene::board::{Board, Piece, Spot, Strip, Track};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, Transition};
use crate::text::Text;

const LONGEST: u64 = 120;

pub fn strip(coins: &[u64], length: u64) -> Option<Board> {
    if length > LONGEST {
        return None;
    }
    let mut row = vec![None; length as usize];
    for &square in coins {
        row[square as usize - 1] = Some(Piece::Coin);
    }
    Some(Board::Strip(Strip { rows: vec![row], track: Track::Walled, cuts: Vec::new() }))
}

/// The spot of a square, which counts from 1.
pub fn spot(square: u64) -> Spot {
    Spot::Square(0, (square - 1) as u32)
}

/// With no coin picked, an empty square calls the only coin that could reach it.
pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let coin = transition.lowered();
    let from = transition.old()[coin];
    let to = transition.next()[coin];
    let name = both!("slide the coin on {from} to {to}", "把第 {from} 格的棋子移到第 {to} 格");
    transition.named(name, vec![vec![spot(from), spot(to)], vec![spot(to)]])
}

fn has_coin(board: &Board, square: u32) -> bool {
    let Board::Strip(strip) = board else { return false };
    strip.rows[0].get(square as usize).is_some_and(Option::is_some)
}

pub struct CoinsGuide;

impl Guide for CoinsGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => Text {
                en: "Pick a coin, then the square to slide it to.",
                zh: "先点一枚棋子，再点它要移到的格子。",
            },
            _ => Text {
                en: "Now pick an empty square to its left.",
                zh: "现在点它左边的一个空格。",
            },
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let Spot::Square(_, square) = spot else { return None };
        let number = square + 1;
        Some(if has_coin(board, square) {
            both!("Coin on square {number}", "第 {number} 格的棋子")
        } else {
            both!("Square {number}", "第 {number} 格")
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let Spot::Square(_, square) = spot else { return None };
        let on_coin = has_coin(partial.board, square);
        match *partial.held {
            [] if on_coin => Some(both!(
                "That coin cannot move: no empty square is just left of it.",
                "这枚棋子动不了：紧挨着它的左边没有空格。"
            )),
            _ if on_coin => None,
            [Spot::Square(_, coin)] if coin > square => {
                Some(both!("A coin cannot jump over another.", "棋子不能越过别的棋子。"))
            }
            _ => Some(both!("Coins slide only to the left.", "棋子只能向左移。")),
        }
    }
}
