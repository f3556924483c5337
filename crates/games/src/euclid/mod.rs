//! Euclid's game: take a positive multiple of the smaller heap from the larger. An empty heap ends
//! the game.
//!
//! With b = qa + r, the positions (a, r + ka) for k = 0..=q each reach just those before them. So
//! they take the values 0, 1, 2, … in turn, skipping the value of (a, r).

mod board;
mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{least_nim_effort, offer_changed};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Euclid's game", zh: "欧几里得游戏" },
    rule: Text {
        en: "Cut a multiple of the shorter bar off the longer, until one is gone.",
        zh: "从长条上截去短条的整数倍，直到有一条被截完。",
    },
    theorem: Text {
        en: "For 0 < a ≤ b the position is N if a = b or b ≥ 2a, since the mover then has a choice. \
             Otherwise the move is forced, and the outcome is the opposite of (b − a, a).",
        zh: "设 0 < a ≤ b。若 a = b 或 b ≥ 2a，先手有选择余地，是必胜态；否则只有一种走法，胜负与 (b − a, a) 相反。",
    },
    examples: &["euclid(34, 12)", "euclid(15, 24)", "euclid(21, 34)", "euclid(25, 7)"],
    other_names: &["欧几里得", "欧几里得博弈", "欧几里得的游戏", "欧几里德游戏", "欧几里德的游戏"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::exactly(2));
    Definition::new("euclid", ABOUT, form, |_| Ok(Rc::new(Euclid))).guided(&board::BarsGuide)
}

struct Euclid;

impl Ruleset for Euclid {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::draw(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(why::argue(inquiry, valuer))
    }
}

/// For each heap that can be taken from: its index, its size and the other's size.
fn sources(heaps: &[u64]) -> impl Iterator<Item = (usize, u64, u64)> {
    let both = [(0, heaps[0], heaps[1]), (1, heaps[1], heaps[0])];
    both.into_iter().filter(|&(_, large, small)| small > 0 && large >= small)
}

impl Game for Euclid {
    fn options(&self, heaps: &[u64], sink: &mut Sink) -> Listing {
        for (index, large, small) in sources(heaps) {
            let mut next = [small; 2];
            for kept in 0..large / small {
                next[index] = large % small + kept * small;
                sink.option(&next)?;
            }
        }
        Ok(())
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(Quotients)) } else { None }
    }

    fn least_effort(&self, heaps: &[u64]) -> Effort {
        least_nim_effort(&[quotients(heaps[0], heaps[1]).into_iter().max().unwrap_or(0)])
    }
}

/// The quotients of Euclid's algorithm.
fn quotients(a: u64, b: u64) -> Vec<u64> {
    let mut small = a.min(b);
    let mut large = a.max(b);
    let mut quotients = Vec::new();
    while let Some(quotient) = large.checked_div(small) {
        quotients.push(quotient);
        let rest = large % small;
        large = small;
        small = rest;
    }
    quotients
}

fn value(a: u64, b: u64) -> u64 {
    quotients(a, b).into_iter().rfold(0, |skipped, q| if q <= skipped { q - 1 } else { q })
}

struct Quotients;

impl Method for Quotients {
    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        Some(Nimber(value(heaps[0], heaps[1])))
    }

    fn moves_to(&self, heaps: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        for (index, large, small) in sources(heaps) {
            let skipped = value(large % small, small);
            let kept =
                if target.0 == skipped { 0 } else { target.0 + u64::from(target.0 < skipped) };
            if kept < large / small {
                offer_changed(heaps, index, large % small + kept * small, sink)?;
            }
        }
        Ok(Coverage::All)
    }
}
