//! Grundy's game: split a heap into two unequal heaps. No period is known.

use std::rc::Rc;

use mexlab_solver::HeapRule;

use crate::entry::PLAIN;
use crate::{Entry, Look, Text};

pub(crate) const GRUNDY: Entry = Entry {
    name: "grundy",
    title: Text { en: "Grundy's game", zh: "Grundy 分堆游戏" },
    rule: Text {
        en: "Split a heap into two heaps of different sizes.",
        zh: "把一堆石子分成数量不同的两堆。",
    },
    theorem: Text {
        en: "A split is worth the XOR of its two heaps. No period is known; the largest known P \
             heap is 1222.",
        zh: "分堆后的 SG 值是两堆 SG 值的异或。至今没有发现周期；已知最大的必败堆是 1222。",
    },
    examples: &["grundy(10)", "grundy(13)", "misere grundy(8)"],
    build: Some(|_| {
        Ok(Rc::new(HeapRule { leave_two: vec![0], unequal: true, ..HeapRule::default() }))
    }),
    look: Look::Pins,
    ..PLAIN
};
