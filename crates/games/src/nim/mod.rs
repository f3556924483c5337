//! Nim: take any number of stones from one heap.
//!
//! The value is the XOR of the heaps. Under misère play the same positions are P, unless no heap
//! exceeds 1; then P means an odd number of ones (Bouton, 1901).

mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Coverage, Effort, Game, Listing, Method, Nimber, Play, Sink, Stop};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{least_nim_effort, offer_changed};
use crate::shared::stones::{self, StonesGuide};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Nim", zh: "尼姆游戏" },
    rule: Text {
        en: "Take any number of stones from one heap.", zh: "从一堆中取走任意多颗石子。"
    },
    theorem: Text {
        en: "Write the heaps in binary, one under another. The player to move loses just when every \
             column has an even number of ones. The value is the XOR of the heaps, their nim-sum.",
        zh: "把各堆石子数写成二进制，上下对齐。每一列都有偶数个 1 时，轮到谁走谁输；否则先手必胜。SG 值就是各堆的异或，叫作 Nim 和。",
    },
    examples: &["nim(1, 2, 3)", "nim(5)", "nim(4, 6)", "nim(1, 1, 2)", "nim(3, 4, 5)"],
    other_names: &["尼姆", "尼姆博弈", "Nim博弈", "Nim游戏", "Nim取石子"],
    ..BLANK
};

const MISERE_ABOUT: About<&str> = About {
    title: Text { en: "Misère Nim", zh: "反尼姆游戏" },
    theorem: Text {
        en: "If no heap exceeds 1, the position is P just when the number of ones is odd. Otherwise \
             it is P just when the XOR of the heaps is 0, as in ordinary Nim.",
        zh: "若每堆都不超过 1，则 1 的个数为奇数时是必败态；否则与普通 Nim 相同，Nim 和为 0 时是必败态。",
    },
    examples: &[
        "misere nim(1, 2, 2)",
        "misere nim(1, 1, 1)",
        "misere nim(1, 2, 3)",
        "misere nim(4, 5)",
    ],
    other_names: &[
        "anti-nim",
        "反尼姆",
        "反尼姆博弈",
        "反Nim",
        "反Nim博弈",
        "反Nim游戏",
        "反常Nim",
        "反常Nim游戏",
    ],
    ..ABOUT
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::at_least(1));
    let mut definition = Definition::new("nim", ABOUT, form, |_| Ok(Rc::new(Nim)));
    definition.misere_about = Some(MISERE_ABOUT.into());
    definition.guided(&StonesGuide)
}

struct Nim;

impl Ruleset for Nim {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        stones::board(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let heap = transition.lowered();
        let kept = transition.next()[heap];
        let name = stones::taking(transition.old()[heap] - kept, heap, transition.old().len());
        transition.named(name, stones::leaving(heap, kept))
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

impl Game for Nim {
    fn options(&self, heaps: &[u64], sink: &mut Sink) -> Listing {
        let mut next = heaps.to_vec();
        for (index, &heap) in heaps.iter().enumerate() {
            for rest in 0..heap {
                next[index] = rest;
                sink.option(&next)?;
            }
            next[index] = heap;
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
        Some(match play {
            Play::Normal => Box::new(Bouton),
            Play::Misere => Box::new(MisereBouton),
        })
    }

    fn is_nim(&self) -> bool {
        true
    }

    fn least_effort(&self, heaps: &[u64]) -> Effort {
        least_nim_effort(heaps)
    }
}

fn nim_sum(heaps: impl IntoIterator<Item = u64>) -> Nimber {
    heaps.into_iter().map(Nimber).sum()
}

struct Bouton;

impl Method for Bouton {
    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        Some(nim_sum(heaps.iter().copied()))
    }

    fn moves_to(&self, heaps: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let change = (nim_sum(heaps.iter().copied()) + target).0;
        for (index, &heap) in heaps.iter().enumerate().filter(|&(_, &heap)| heap ^ change < heap) {
            offer_changed(heaps, index, heap ^ change, sink)?;
        }
        Ok(Coverage::All)
    }

    fn nim_heaps(&self, heaps: &[u64]) -> Vec<Nimber> {
        heaps.iter().copied().map(Nimber).collect()
    }
}

struct MisereBouton;

impl Method for MisereBouton {
    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        let endgame = heaps.iter().all(|&heap| heap <= 1);
        Some(nim_sum(heaps.iter().copied()) + Nimber(endgame.into()))
    }

    fn moves_to(&self, heaps: &[u64], _: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let total = nim_sum(heaps.iter().copied()).0;
        let large = heaps.iter().filter(|&&heap| heap > 1).count();
        for (index, &heap) in heaps.iter().enumerate() {
            let others_small = large == usize::from(heap > 1);
            let rest = total ^ heap ^ u64::from(others_small);
            if rest < heap {
                offer_changed(heaps, index, rest, sink)?;
            }
        }
        Ok(Coverage::All)
    }
}
