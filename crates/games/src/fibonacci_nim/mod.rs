//! Fibonacci Nim: take from 1 to twice the last take. The first take may not be the whole heap.
//!
//! A position is the stones and the most that may be taken. It is P just when the smallest term of
//! the stones' Zeckendorf representation is out of reach (Whinihan, 1963). Values need search.

mod board;
mod why;
mod zeckendorf;

use std::rc::Rc;

use mexlab_scene::board::{Board, Spot};
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use self::zeckendorf::{after, is_lost, terms};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Fibonacci Nim", zh: "斐波那契博弈" },
    rule: Text {
        en: "Take from 1 stone to twice as many as were last taken. The first move may not take them all.",
        zh: "每次至少取 1 颗，至多取上一步的两倍；第一步不能全部取完。",
    },
    theorem: Text {
        en: "Write the heap as a sum of Fibonacci numbers, no two of them neighbours. The player to \
             move wins just when the smallest can be taken. So the first player loses just on a \
             Fibonacci number.",
        zh: "把石子数写成互不相邻的斐波那契数之和（齐肯多夫表示）。当且仅当能取走最小的一项时先手必胜。所以开局时，石子数是斐波那契数则先手必败。",
    },
    examples: &["fibonacci_nim(7, 6)", "fibonacci_nim(8, 7)", "fibonacci_nim(12, 4)"],
    other_names: &["斐波那契Nim", "Fibonacci博弈", "斐波那契游戏"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count { least: 1, most: Some(2) });
    let mut definition =
        Definition::new("fibonacci_nim", ABOUT, form, |_| Ok(Rc::new(FibonacciNim)));
    definition.axes = ["n", "m"];
    definition.guided(&board::FenceGuide)
}

struct FibonacciNim;

impl Ruleset for FibonacciNim {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn admit(&self, numbers: &mut Vec<u64>) -> Result<(), Objection> {
        let stones = numbers[0];
        let most = numbers.get(1).map_or(stones.saturating_sub(1), |&most| most.min(stones));
        *numbers = vec![stones, most];
        Ok(())
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let &[stones, most] = &history.numbers()[..] else { return None };
        board::row(stones, history.start()[0], &[stones - most])
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let left = transition.next()[0];
        let take = transition.old()[0] - left;
        let gesture = u32::try_from(left).map(|place| vec![Spot::Square(0, place)]);
        transition.named(both!("take {take}", "取走 {take} 颗"), gesture.into_iter().collect())
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

impl Game for FibonacciNim {
    fn options(&self, position: &[u64], sink: &mut Sink) -> Listing {
        (1..=position[1]).try_for_each(|take| sink.option(&after(position[0], take)))
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(Self)) } else { None }
    }

    /// Takes that double soon reach any size, so most pairs of a heap and a take are met.
    fn least_effort(&self, position: &[u64]) -> Effort {
        let eighth = if position[1] == 0 { 0 } else { position[0] / 8 };
        Effort { positions: eighth.saturating_pow(2), moves: eighth.saturating_pow(3) }
    }
}

impl Method for FibonacciNim {
    fn value(&self, position: &[u64]) -> Option<Nimber> {
        if is_lost(position[0], position[1]) { Some(Nimber::ZERO) } else { None }
    }

    /// What a winning take leaves begins the heap's representation, so the take ends it.
    fn moves_to(
        &self,
        position: &[u64],
        target: Nimber,
        sink: &mut Sink,
    ) -> Result<Coverage, Stop> {
        if target != Nimber::ZERO {
            return Ok(Coverage::Some);
        }
        let mut take = 0;
        for term in terms(position[0]).into_iter().rev() {
            take += term;
            let [left, most] = after(position[0], take);
            if take <= position[1] && is_lost(left, most) {
                sink.option(&[left, most])?;
            }
        }
        Ok(Coverage::All)
    }
}
