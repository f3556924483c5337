//! Subtraction games: take an amount in a fixed set from a heap.
//!
//! A value depends only on the max(s) values before it, so the sequence repeats for ever once that
//! many in a row have repeated.

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Game, HeapRule, Period, Play};

use crate::argument::{Inquiry, Pending, Proof, Reason, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{require_positive, spelt};
use crate::shared::sequence::{self, Stretch};
use crate::shared::stones::{self, AmountsGuide};
use crate::text::Text;

const ABOUT: About<&str> = About {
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
    parameters_name: Text { en: "amounts", zh: "每次可取" },
    other_names: &["s-nim", "减法博弈", "集合Nim", "集合Nim游戏"],
};

pub fn definition() -> Definition {
    let form = Form { parameters: Count::at_least(1), ..Form::HEAPS };
    Definition::new("subtraction", ABOUT, form, build).guided(&AmountsGuide)
}

fn build(materials: Materials) -> Built {
    let amounts = numbers(materials.parameters)?;
    require_positive(&amounts)?;
    Ok(Rc::new(Subtraction { amounts }))
}

struct Subtraction {
    /// In the order in which they were given.
    amounts: Vec<u64>,
}

impl Ruleset for Subtraction {
    fn game(&self) -> Rc<dyn Game> {
        let mut amounts = self.amounts.clone();
        amounts.sort_unstable();
        amounts.dedup();
        Rc::new(HeapRule { leave_none: amounts.clone(), leave_one: amounts, ..HeapRule::default() })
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
        Box::pin(async move {
            let largest = self.amounts.iter().copied().max()?;
            match window(inquiry, largest, valuer).await {
                Some(proof) => Some(proof),
                None => sequence::argue(inquiry, valuer).await,
            }
        })
    }
}

/// Shows a window of `size` values that comes again, if one does so early enough to be drawn.
async fn window(inquiry: Inquiry<'_>, size: u64, valuer: &mut dyn Valuer) -> Option<Proof> {
    const MOST_CELLS: u64 = 96;
    if inquiry.play == Play::Misere || size > MOST_CELLS {
        return None;
    }
    let mut verdicts = Vec::new();
    for heap in 0..MOST_CELLS {
        verdicts.push(valuer.verdict(&[heap]).await?);
    }
    let windows: Vec<_> = verdicts.windows(size as usize).collect();
    let [first, second] = (0..windows.len()).find_map(|second| {
        let first = windows[..second].iter().position(|&earlier| earlier == windows[second])?;
        Some([first as u64, second as u64])
    })?;

    let heap = inquiry.position[0];
    let period = second - first;
    let same = Period { preperiod: first, period }.reduce(heap);
    let text = say!(
        inquiry.lang,
        "A value depends only on the window before it, whose length is the largest move, {size}. The window at {first} comes again at {second}, so all that follows it comes again too: the period is {period}.",
        "每个 SG 值只取决于它前面的一个窗口，窗口长度等于最大的取法 {size}。从 {first} 开始的窗口在 {second} 处再次出现，此后的一切也都会重复：周期是 {period}。",
    );
    let value = inquiry.verdict.value?;
    let here = if heap < second {
        say!(
            inquiry.lang,
            "A heap of {heap} is in the table already, with the value {value}.",
            "{heap} 已经在表中，SG 值是 {value}。"
        )
    } else {
        say!(
            inquiry.lang,
            "A heap of {heap} stands where {same} does in the period, and has the value {value}.",
            "{heap} 在周期中的位置与 {same} 相同，SG 值是 {value}。",
        )
    };
    let stretch = Stretch {
        heaps: 0..second + size,
        period,
        lit: &[first..first + size, second..second + size],
        current: same,
    };
    let table = Reason::shown(text, stretch.draw(valuer).await);
    Some(Proof { reasons: vec![table, Reason::told(here)], next: None })
}
