//! Moore's Nim: take any amounts from one to k heaps.
//!
//! A position is P just when each binary column sums to a multiple of k + 1 (Moore, 1910). Values
//! need search.

mod board;
mod columns;
mod why;

use std::rc::Rc;

use itertools::Itertools;
use mexlab_scene::board::Board;
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use self::columns::{balanced, is_balanced};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{least_nim_effort, spelt};
use crate::shared::stones;
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Moore's Nim", zh: "Moore 的 Nim-k" },
    rule: Text {
        en: "Take any numbers of stones from 1 to k heaps.",
        zh: "选 1 到 k 堆，从每堆中取走任意多颗石子。",
    },
    theorem: Text {
        en: "Write the heaps in binary. The player to move loses just when the number of ones in \
             every column is a multiple of k + 1.",
        zh: "把各堆石子数写成二进制。每一列 1 的个数都是 k + 1 的倍数时，轮到谁走谁输；否则先手必胜。",
    },
    parameters_name: Text { en: "k", zh: "k" },
    examples: &["moore[2](1, 2, 3)", "moore[2](2, 2, 2)", "moore[2](1, 3, 4, 5)"],
    other_names: &["k-nim", "nim-k", "Nim-k游戏", "k-Nim游戏"],
};

pub fn definition() -> Definition {
    let form = Form { parameters: Count::exactly(1), ..Form::whole(Count::at_least(1)) };
    Definition::new("moore", ABOUT, form, build).guided(&board::MooreGuide)
}

fn build(materials: Materials) -> Built {
    match numbers(materials.parameters)?[0] {
        0 => Err(Objection::new(
            0,
            both!("A move must take from at least one heap.", "每步至少要从一堆中取。"),
            both!("Use 1 or more here.", "请在这里填 1 或更大的数。"),
        )),
        most => Ok(Rc::new(Moore { most })),
    }
}

#[derive(Clone, Copy)]
struct Moore {
    most: u64,
}

impl Ruleset for Moore {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(*self)
    }

    fn parameters(&self) -> Vec<String> {
        spelt(&[self.most])
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        stones::board(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let old = transition.old();
        let next = transition.next();
        let lowered = Vec::from_iter((0..old.len()).filter(|&heap| next[heap] < old[heap]));
        let taking = |&heap: &usize| stones::taking(old[heap] - next[heap], heap, old.len());
        let takings = Vec::from_iter(lowered.iter().map(taking));
        let en = takings.iter().map(|own| own.en.trim_start_matches("take ")).join(" and ");
        let zh = takings.iter().map(|own| &own.zh).join("，");
        let touch = |&heap: &usize| stones::leaving(heap, next[heap]).pop()?.pop();
        let gesture: Option<Vec<_>> = lowered.iter().map(touch).collect();
        transition.named(both!("take {en}", "{zh}"), gesture.into_iter().collect())
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(self.most, inquiry) })
    }
}

impl Game for Moore {
    fn options(&self, heaps: &[u64], sink: &mut Sink) -> Listing {
        let live = Vec::from_iter((0..heaps.len()).filter(|&heap| heaps[heap] > 0));
        let counts = 1..=self.most.min(live.len() as u64) as usize;
        for chosen in counts.flat_map(|count| live.iter().copied().combinations(count)) {
            let mut next = heaps.to_vec();
            for &heap in &chosen {
                next[heap] = 0;
            }
            // The chosen heaps count up like the wheels of an odometer.
            loop {
                sink.option(&next)?;
                let Some(wheel) = chosen.iter().position(|&heap| next[heap] + 1 < heaps[heap])
                else {
                    break;
                };
                next[chosen[wheel]] += 1;
                for &heap in &chosen[..wheel] {
                    next[heap] = 0;
                }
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
        if play == Play::Normal { Some(Box::new(*self)) } else { None }
    }

    fn least_effort(&self, heaps: &[u64]) -> Effort {
        let mut effort = least_nim_effort(heaps);
        if self.most > 1
            && let Some((a, b)) = heaps.iter().k_largest(2).collect_tuple()
        {
            let area = a.saturating_mul(*b);
            effort.moves = effort.moves.max(area.saturating_mul(area) / 8);
        }
        effort
    }
}

impl Method for Moore {
    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        if is_balanced(heaps, self.most) { Some(Nimber::ZERO) } else { None }
    }

    fn moves_to(&self, heaps: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        if target == Nimber::ZERO && !is_balanced(heaps, self.most) {
            sink.option(&balanced(heaps, self.most))?;
        }
        Ok(Coverage::Some)
    }
}
