//! Coins on numbered squares. A move is touched at its head first.

use std::ops::RangeInclusive;

use mexlab_scene::board::{Board, Piece, Spot, Strip, Surface, Track};

use crate::guide::{Guide, PartialMove, PlainGuide};
use crate::shared::grids;
use crate::text::Text;

/// The most squares in a row that is drawn.
const LONGEST: u64 = 64;

/// The coins on these squares, unless they are too many.
pub fn strip(squares: RangeInclusive<u64>, heads: &[u64]) -> Option<Board> {
    let first = *squares.start();
    if squares.end() - first >= LONGEST {
        return None;
    }
    let row = squares.map(|square| Some(face(heads.contains(&square)))).collect();
    Some(Board::Strip(Strip { rows: vec![row], track: Track::Numbered(first), cuts: Vec::new() }))
}

pub fn face(is_head: bool) -> Piece {
    if is_head { Piece::Heads } else { Piece::Tails }
}

/// A coin's number or numbers, and the side that it shows.
fn coin(board: &Board, spot: Spot) -> Option<(String, Piece)> {
    let Spot::Square(row, column) = spot else { return None };
    match board {
        Board::Strip(Strip { rows, track: Track::Numbered(first), .. }) => {
            let piece = (*rows.first()?.get(column as usize)?)?;
            Some(((first + u64::from(column)).to_string(), piece))
        }
        Board::Grid(grid) if let Surface::Numbered([top, left]) = grid.surface => {
            let (_, piece) = grids::square(board, spot)?;
            Some((format!("({}, {})", top + row, left + column), piece?))
        }
        _ => None,
    }
}

/// What to say once a head is in hand, if its move can end there and if it cannot.
pub struct CoinGuide {
    pub may_end: Text,
    pub must_go_on: Text,
}

pub static ANY_COINS: CoinGuide = CoinGuide {
    may_end: Text {
        en: "Pick another coin to turn, or the first one again to turn no more.",
        zh: "再点一枚要翻的硬币；不再翻了，就再点一次第一枚。",
    },
    must_go_on: Text {
        en: "Now pick a coin on its left to turn with it.",
        zh: "现在点它左边的一枚硬币，一起翻转。",
    },
};

pub static RUN: CoinGuide = CoinGuide {
    may_end: Text {
        en: "Pick the left end of the run, or the same coin again to turn it alone.",
        zh: "点这一段最左边的硬币；只翻这一枚，就再点它一次。",
    },
    ..ANY_COINS
};

impl Guide for CoinGuide {
    fn help(&self, partial: PartialMove) -> Text {
        let is_held =
            |own: &&[Spot]| own.len() == partial.held.len() && self.leads_to(partial.held, own);
        match partial.held {
            [] => Text {
                en: "Pick a head: it is the last of the coins that you turn.",
                zh: "先点一枚正面的硬币：它是要翻的硬币中最靠后的一枚。",
            },
            _ if partial.gestures.iter().any(is_held) => self.may_end,
            _ => self.must_go_on,
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        Some(match coin(board, spot)? {
            (square, Piece::Heads) => both!("Square {square}, heads", "格子 {square}，正面"),
            (square, _) => both!("Square {square}, tails", "格子 {square}，反面"),
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let (square, piece) = coin(partial.board, spot)?;
        let Text { en, zh } = partial.rule;
        match (partial.held, piece) {
            ([], Piece::Heads) => Some(both!(
                "No move ends at square {square}. {en}",
                "没有以格子 {square} 结尾的走法。{zh}"
            )),
            ([], _) => Some(both!(
                "Square {square} shows tails, and the last coin turned must be a head.",
                "格子 {square} 是反面，而最靠后的那枚必须是正面。"
            )),
            (held, _) if piece == Piece::Heads || held.contains(&spot) => None,
            _ => Some(both!(
                "Square {square} cannot be part of this move. {en}",
                "这一步不能翻格子 {square}。{zh}"
            )),
        }
    }

    fn leads_to(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        held.first().is_none_or(|head| *head == gesture[0]) && PlainGuide.leads_to(held, gesture)
    }
}
