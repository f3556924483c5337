//! All-but subtraction: take any number of stones that is not in a fixed set.

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{AllBut, Game};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{require_positive, spelt};
use crate::shared::sequence;
use crate::shared::stones::{self, AmountsGuide};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "All-but subtraction", zh: "禁取减法游戏" },
    rule: Text {
        en: "Take any number of stones from a heap, but not one of the barred amounts.",
        zh: "从一堆中取走任意多颗石子，但不能是被禁止的数量。",
    },
    theorem: Text {
        en: "In the end the values repeat, rising by the same saltus each period. Once that has held \
             for twice as many heaps in a row as the largest barred amount, it holds for ever.",
        zh: "SG 值最终会循环，每过一个周期增加同一个量。只要连续成立的堆数达到最大禁取数量的两倍，它就永远成立。",
    },
    examples: &["allbut[2, 3](9)", "allbut[1](7)", "allbut[2, 3, 5, 7](12)"],
    parameters_name: Text { en: "barred", zh: "不能取" },
    other_names: &["all-but"],
};

pub fn definition() -> Definition {
    let form = Form { parameters: Count::at_least(1), ..Form::HEAPS };
    Definition::new("allbut", ABOUT, form, build).guided(&AmountsGuide)
}

fn build(materials: Materials) -> Built {
    let amounts = numbers(materials.parameters)?;
    require_positive(&amounts)?;
    Ok(Rc::new(BarredAmounts { amounts }))
}

struct BarredAmounts {
    /// In the order in which they were given.
    amounts: Vec<u64>,
}

impl Ruleset for BarredAmounts {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(AllBut::new(self.amounts.clone()))
    }

    fn parameters(&self) -> Vec<String> {
        spelt(&self.amounts)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        stones::board(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        stones::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(sequence::argue(inquiry, valuer))
    }
}
