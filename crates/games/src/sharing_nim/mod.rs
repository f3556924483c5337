//! Sharing Nim: discard at least one stone of a heap, then move any of its rest to other non-empty
//! heaps.
//!
//! A position is P just when its non-empty heaps pair up into equal pairs. The theorem gives no
//! other values, and one winning move.

mod board;
mod pairs;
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
    title: Text { en: "Sharing Nim", zh: "取石子并分配" },
    rule: Text {
        en: "Take stones from one heap, then share any of its rest among the other non-empty heaps.",
        zh: "从一堆中取走至少一颗，再把这堆剩下的任意多颗分给其他非空的堆。",
    },
    theorem: Text {
        en: "A position is P just when the non-empty heaps pair up into equal pairs, for then every \
             move can be answered by evening them again. Otherwise the largest heap has enough stones to even the others.",
        zh: "非空的堆能两两配成相等的对时是必败态，因为后手总能把它们重新配平。否则，最大的一堆足够把其余各堆补成对。",
    },
    examples: &[
        "sharing_nim(1, 2, 2)",
        "sharing_nim(3, 3)",
        "sharing_nim(1, 2, 3)",
        "sharing_nim(1, 1, 3, 3)",
    ],
    other_names: &["a new stone game", "分石子游戏"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::at_least(1));
    Definition::new("sharing_nim", ABOUT, form, |_| Ok(Rc::new(SharingNim)))
        .guided(&board::SharingGuide)
}

struct SharingNim;

impl Ruleset for SharingNim {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::draw(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

impl Game for SharingNim {
    fn options(&self, heaps: &[u64], sink: &mut Sink) -> Listing {
        let live: Vec<usize> = (0..heaps.len()).filter(|&index| heaps[index] > 0).collect();
        for &source in &live {
            // An odometer over the live heaps, which deals out at most all but one of the source.
            let mut next = heaps.to_vec();
            next[source] = 0;
            let mut spare = heaps[source] - 1;
            'deals: loop {
                sink.option(&next)?;
                for &wheel in &live {
                    if spare > 0 {
                        next[wheel] += 1;
                        spare -= 1;
                        continue 'deals;
                    }
                    let base = if wheel == source { 0 } else { heaps[wheel] };
                    spare += std::mem::replace(&mut next[wheel], base) - base;
                }
                break;
            }
        }
        Ok(())
    }

    fn canonical(&self, heaps: &mut [u64]) {
        heaps.sort_unstable();
    }

    fn has_twins(&self, heaps: &[u64]) -> bool {
        heaps.len() > 1
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(EqualPairs)) } else { None }
    }

    fn least_effort(&self, heaps: &[u64]) -> Effort {
        least_nim_effort(heaps)
    }
}

struct EqualPairs;

impl Method for EqualPairs {
    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        pairs::unpaired(heaps).is_empty().then_some(Nimber::ZERO)
    }

    fn moves_to(&self, heaps: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        if target == Nimber::ZERO
            && let Some(next) = pairs::paired_up(heaps)
        {
            sink.option(&next)?;
        }
        Ok(Coverage::Some)
    }
}
