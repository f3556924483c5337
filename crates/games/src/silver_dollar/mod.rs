//! The silver dollar game: slide a coin left on squares 1, 2, … without landing on or passing
//! another. A position holds the squares in ascending order.
//!
//! Pair the coins from the right, an odd one with the wall. The value is the XOR of the gaps inside
//! the pairs.

mod board;
mod why;

use std::collections::HashSet;
use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{least_nim_effort, offer_changed};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Silver dollar game", zh: "移棋子游戏" },
    rule: Text {
        en: "Slide a coin left, never onto or past another.",
        zh: "把一枚棋子向左移，不能落在或越过别的棋子。",
    },
    theorem: Text {
        en: "Pair the coins from the right, an odd one with the wall. The gaps inside the pairs are \
             Nim heaps, so the value is their XOR.",
        zh: "从右往左把棋子两两配对，落单的与左边的墙配对。每对之间的空格数相当于一堆 Nim 石子，SG 值就是它们的异或。",
    },
    examples: &[
        "silver_dollar(2, 4, 5)",
        "silver_dollar(1, 2, 4, 5)",
        "silver_dollar(4, 9)",
        "silver_dollar(2, 5, 7)",
    ],
    other_names: &["银币游戏", "银元游戏", "移棋子", "Georgia and Bob"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::at_least(1));
    Definition::new("silver_dollar", ABOUT, form, |_| Ok(Rc::new(SilverDollar)))
        .guided(&board::CoinsGuide)
}

/// The empty squares just left of a coin.
fn gap(squares: &[u64], coin: usize) -> u64 {
    squares[coin] - coin.checked_sub(1).map_or(0, |left| squares[left]) - 1
}

/// The right-hand coin of each pair.
fn right_coins(squares: &[u64]) -> impl Iterator<Item = usize> {
    (1 - squares.len() % 2..squares.len()).step_by(2)
}

struct SilverDollar;

impl Ruleset for SilverDollar {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn admit(&self, squares: &mut Vec<u64>) -> Result<(), Objection> {
        if let Some(index) = squares.iter().position(|&square| square == 0) {
            return Err(Objection::new(
                index,
                both!("There is no square 0.", "没有第 0 格。"),
                both!("Number the squares from 1.", "格子从 1 开始编号。"),
            ));
        }
        let mut taken = HashSet::new();
        if let Some(index) = squares.iter().position(|&square| !taken.insert(square)) {
            return Err(Objection::new(
                index,
                both!("Two coins are on the same square.", "两枚棋子在同一格上。"),
                both!("Give each coin a square of its own.", "请让每枚棋子各占一格。"),
            ));
        }
        squares.sort_unstable();
        Ok(())
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::strip(&history.numbers(), *history.start().last()?)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

impl Game for SilverDollar {
    fn options(&self, squares: &[u64], sink: &mut Sink) -> Listing {
        let mut next = squares.to_vec();
        for (coin, &square) in squares.iter().enumerate() {
            for to in square - gap(squares, coin)..square {
                next[coin] = to;
                sink.option(&next)?;
            }
            next[coin] = square;
        }
        Ok(())
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(PairedGaps)) } else { None }
    }

    fn least_effort(&self, squares: &[u64]) -> Effort {
        // The gaps, read from the right, are a staircase.
        least_nim_effort(&(0..squares.len()).map(|coin| gap(squares, coin)).collect::<Vec<_>>())
    }
}

struct PairedGaps;

impl Method for PairedGaps {
    fn value(&self, squares: &[u64]) -> Option<Nimber> {
        Some(self.nim_heaps(squares).into_iter().sum())
    }

    fn moves_to(&self, squares: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let change = (self.nim_heaps(squares).into_iter().sum::<Nimber>() + target).0;
        for right in right_coins(squares) {
            let inside = gap(squares, right);
            let wanted = inside ^ change;
            if wanted < inside {
                offer_changed(squares, right, squares[right] - (inside - wanted), sink)?;
            } else if right > 0 && wanted - inside <= gap(squares, right - 1) {
                offer_changed(squares, right - 1, squares[right - 1] - (wanted - inside), sink)?;
            }
        }
        Ok(Coverage::All)
    }

    fn nim_heaps(&self, squares: &[u64]) -> Vec<Nimber> {
        right_coins(squares).map(|right| Nimber(gap(squares, right))).collect()
    }
}
