//! Subtraction games: take an amount in a fixed set from a heap.
//!
//! A value depends only on the max(s) values before it, so the sequence repeats for ever once that
//! many in a row have repeated.

use std::rc::Rc;

use mexlab_solver::{Game, HeapRule, distinct};

use crate::entry::{PLAIN, require_positive};
use crate::{Count, Entry, Fault, Look, Parameters, Text};

pub(crate) const SUBTRACTION: Entry = Entry {
    name: "subtraction",
    title: Text { en: "Subtraction game", zh: "减法游戏" },
    rule: Text {
        en: "Take one of the allowed amounts from a heap.",
        zh: "从一堆中取走石子，取走的数量必须在给定集合中。",
    },
    theorem: Text {
        en: "Each value depends only on the last max(s) values, so once that many in a row repeat, \
             the sequence repeats for ever. Several heaps add by XOR.",
        zh: "每个 SG 值只取决于它前面的 max(s) 个值，所以一旦连续这么多个值重复出现，数列就永远循环。多堆时取异或。",
    },
    examples: &[
        "subtraction[1, 3, 4](14)",
        "subtraction[2, 5](13)",
        "subtraction[2, 4, 7](40)",
        "subtraction[2, 5](12, 7)",
    ],
    parameters: Parameters::Numbers(Count::at_least(1)),
    parameters_name: Text { en: "amounts", zh: "每次可取" },
    build: Some(build),
    look: Look::Subtraction,
    ..PLAIN
};

fn build(amounts: &[u64]) -> Result<Rc<dyn Game>, Fault> {
    require_positive(amounts)?;
    let amounts = distinct(&mut amounts.iter().copied());
    Ok(Rc::new(HeapRule { leave_none: amounts.clone(), leave_one: amounts, ..HeapRule::default() }))
}
