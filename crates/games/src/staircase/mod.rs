//! Staircase Nim: move coins from a stair to the one below. Index 0 is the first stair; the floor
//! is not listed.
//!
//! The value is the XOR of the odd stairs. A move from an even stair raises an odd one, and can win.

mod board;
mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::least_nim_effort;
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Staircase Nim", zh: "阶梯博弈" },
    rule: Text {
        en: "Move any number of coins from one stair to the next one down.",
        zh: "把某一级台阶上的若干硬币移到下一级。",
    },
    theorem: Text {
        en: "The value is the XOR of the odd stairs. Coins moved down from an even stair can be \
             moved on at once, so the even stairs do not count.",
        zh: "SG 值等于奇数级台阶上硬币数的异或。对手从偶数级移下多少，就跟着再往下移多少，所以偶数级不影响胜负。",
    },
    examples: &["staircase(1, 1, 1)", "staircase(0, 1)", "staircase(2, 3)", "staircase(2, 1, 3)"],
    other_names: &[
        "阶梯Nim",
        "阶梯Nim游戏",
        "阶梯Nim博弈",
        "阶梯尼姆",
        "阶梯尼姆博弈",
        "台阶Nim",
        "台阶Nim游戏",
        "楼梯Nim",
    ],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::at_least(1));
    let mut definition = Definition::new("staircase", ABOUT, form, |_| Ok(Rc::new(Staircase)));
    definition.axes = ["s1", "s2"];
    definition.guided(&board::StairsGuide)
}

struct Staircase;

impl Ruleset for Staircase {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        Some(board::stairs(&history.numbers(), &history.start()))
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

/// Offers the position after `coins` go down from `stair`, and restores it.
fn offer(stairs: &mut [u64], stair: usize, coins: u64, sink: &mut Sink) -> Listing {
    let below = stair.checked_sub(1);
    stairs[stair] -= coins;
    if let Some(below) = below {
        stairs[below] += coins;
    }
    sink.option(stairs)?;
    stairs[stair] += coins;
    if let Some(below) = below {
        stairs[below] -= coins;
    }
    Ok(())
}

impl Game for Staircase {
    fn options(&self, stairs: &[u64], sink: &mut Sink) -> Listing {
        let mut next = stairs.to_vec();
        for (stair, &coins) in stairs.iter().enumerate() {
            (1..=coins).rev().try_for_each(|coins| offer(&mut next, stair, coins, sink))?;
        }
        Ok(())
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(OddStairs)) } else { None }
    }

    fn least_effort(&self, stairs: &[u64]) -> Effort {
        least_nim_effort(stairs)
    }
}

struct OddStairs;

impl Method for OddStairs {
    fn value(&self, stairs: &[u64]) -> Option<Nimber> {
        Some(self.nim_heaps(stairs).into_iter().sum())
    }

    fn moves_to(&self, stairs: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let change = (self.nim_heaps(stairs).into_iter().sum::<Nimber>() + target).0;
        let mut next = stairs.to_vec();
        for (stair, &coins) in stairs.iter().enumerate().step_by(2) {
            let wanted = coins ^ change;
            if wanted < coins {
                offer(&mut next, stair, coins - wanted, sink)?;
            } else if stairs.get(stair + 1).is_some_and(|&above| wanted - coins <= above) {
                offer(&mut next, stair + 1, wanted - coins, sink)?;
            }
        }
        Ok(Coverage::All)
    }

    fn nim_heaps(&self, stairs: &[u64]) -> Vec<Nimber> {
        stairs.iter().step_by(2).copied().map(Nimber).collect()
    }
}
