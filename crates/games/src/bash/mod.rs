//! Bash's game: take 1 to m stones from a heap.
//!
//! A heap of n has the value n mod (m + 1). One heap under misère play is P when that is 1.

mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{
    ArithmeticPeriod, Coverage, Effort, Game, Listing, Meter, Method, Nimber, Period, Play, Sink,
    Stop, Task,
};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{require_positive, spelt};
use crate::shared::stones::{self, AmountsGuide};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Bash's game", zh: "巴什博弈" },
    rule: Text {
        en: "Take 1 to m stones from a heap.", zh: "从一堆中取走 1 到 m 颗石子。"
    },
    theorem: Text {
        en: "A heap of n has the value n mod (m + 1). Leave a multiple of m + 1; whatever the \
             opponent takes, take the rest of that group.",
        zh: "n 颗石子的 SG 值是 n mod (m + 1)。留给对手 m + 1 的倍数；此后对手无论取几颗，都补足 m + 1 颗。",
    },
    examples: &["bash[3](10)", "bash[2](9)", "bash[4](21)", "bash[2](4, 7)"],
    parameters_name: Text { en: "m", zh: "m" },
    other_names: &[
        "bash game",
        "巴什",
        "巴什博奕",
        "巴什游戏",
        "巴士博弈",
        "巴士博奕",
        "Bash博弈",
        "Bash游戏",
    ],
};

pub fn definition() -> Definition {
    let form = Form { parameters: Count::exactly(1), ..Form::HEAPS };
    Definition::new("bash", ABOUT, form, build).guided(&AmountsGuide)
}

fn build(materials: Materials) -> Built {
    let most = numbers(materials.parameters)?;
    require_positive(&most)?;
    Ok(Rc::new(Bash { most: most[0] }))
}

#[derive(Clone, Copy)]
struct Bash {
    most: u64,
}

impl Ruleset for Bash {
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
        stones::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry, self.most + 1) })
    }
}

impl Game for Bash {
    fn options(&self, heap: &[u64], sink: &mut Sink) -> Listing {
        (heap[0].saturating_sub(self.most)..heap[0]).try_for_each(|rest| sink.option(&[rest]))
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        Some(Box::new(Residue { modulus: self.most + 1, play }))
    }

    fn least_effort(&self, heap: &[u64]) -> Effort {
        Effort { positions: heap[0] + 1, moves: heap[0].saturating_mul(self.most.min(heap[0])) / 2 }
    }
}

struct Residue {
    modulus: u64,
    play: Play,
}

impl Residue {
    /// Misère play swaps the parts of the residues 0 and 1.
    fn swap(&self, residue: u64) -> u64 {
        residue ^ u64::from(self.play == Play::Misere && residue < 2)
    }
}

impl Method for Residue {
    fn value(&self, heap: &[u64]) -> Option<Nimber> {
        Some(Nimber(self.swap(heap[0] % self.modulus)))
    }

    fn proved_period<'a>(&'a mut self, _: &'a Meter) -> Task<'a, Option<ArithmeticPeriod>> {
        Box::pin(async { Ok(Some(Period { preperiod: 0, period: self.modulus }.into())) })
    }

    fn moves_to(&self, heap: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let residue = self.swap(target.0);
        if residue < self.modulus && residue <= heap[0] {
            let take = (heap[0] - residue) % self.modulus;
            if take > 0 {
                sink.option(&[heap[0] - take])?;
            }
        }
        Ok(Coverage::All)
    }
}
