//! Octal games (Guy and Smith, 1956). Digit k of the code says what taking k stones may leave:
//! 1 no heap, 2 one heap, 4 two heaps.

use std::rc::Rc;

use mexlab_solver::{Game, HeapRule};

use crate::entry::PLAIN;
use crate::{Entry, Look, Parameters, Text};

pub(crate) const OCTAL: Entry = Entry {
    name: "octal",
    title: Text { en: "Octal game", zh: "八进制游戏" },
    rule: Text {
        en: "Digit k of the code says what taking k stones may leave: 1 no heap, 2 one heap, 4 two heaps.",
        zh: "编码的第 k 位说明取走 k 颗后可以剩下什么：1 表示取光，2 表示剩一堆，4 表示分成两堆。",
    },
    theorem: Text {
        en: "With t the largest amount taken, a period p that holds for e ≤ n < 2e + p + t holds \
             from e for ever (Guy and Smith). Whether every finite code has a period is open.",
        zh: "设一步最多取 t 颗。若周期 p 对 e ≤ n < 2e + p + t 成立，则它从 e 起永远成立（Guy–Smith 定理）。是否每个有限编码都有周期，至今未知。",
    },
    examples: &["octal[0.007](11)", "octal[4.3](8)", "octal[0.15](12)"],
    parameters: Parameters::OctalCode,
    parameters_name: Text { en: "code", zh: "编码" },
    build: Some(|digits| Ok(game(digits))),
    look: Look::Pins,
    ..PLAIN
};

pub(crate) const KAYLES: Entry = Entry {
    name: "kayles",
    title: Text { en: "Kayles", zh: "Kayles 击瓶游戏" },
    rule: Text {
        en: "Knock down one pin or two neighbours; the row may fall into two.",
        zh: "击倒一个或相邻的两个瓶子；一排可能因此断成两排。",
    },
    theorem: Text {
        en: "Octal game 0.77. The first player wins any non-empty row by splitting it evenly and \
             mirroring. The values have period 12 from n = 71.",
        zh: "即八进制游戏 0.77。只要有瓶子，先手从正中间断开再模仿对手即可获胜。SG 值从 n = 71 起以 12 为周期。",
    },
    examples: &["kayles(7)", "kayles(12)", "kayles(2, 3)", "misere kayles(5)"],
    build: Some(|_| Ok(game(&[0, 7, 7]))),
    look: Look::Pins,
    ..PLAIN
};

pub(crate) const DAWSONS_CHESS: Entry = Entry {
    name: "dawsons_chess",
    title: Text { en: "Dawson's chess", zh: "Dawson 象棋" },
    rule: Text {
        en: "Remove one pin of a row together with the pins next to it.",
        zh: "从一排中拿走一个瓶子，连同与它相邻的瓶子。",
    },
    theorem: Text {
        en: "Octal game 0.137. The values have period 34 from n = 52.",
        zh: "即八进制游戏 0.137。SG 值从 n = 52 起以 34 为周期。",
    },
    examples: &["dawsons_chess(10)", "dawsons_chess(14)"],
    build: Some(|_| Ok(game(&[0, 1, 3, 7]))),
    look: Look::Pins,
    ..PLAIN
};

pub(crate) const DAWSONS_KAYLES: Entry = Entry {
    name: "dawsons_kayles",
    title: Text { en: "Dawson's Kayles", zh: "Dawson 击瓶游戏" },
    rule: Text {
        en: "Knock down two neighbouring pins; the row may fall into two.",
        zh: "击倒相邻的两个瓶子；一排可能因此断成两排。",
    },
    theorem: Text {
        en: "Octal game 0.07. A row of n + 1 plays as Dawson's chess on n, so the values have period \
             34 from n = 53.",
        zh: "即八进制游戏 0.07。长为 n + 1 的一排等价于长为 n 的 Dawson 象棋，所以 SG 值从 n = 53 起以 34 为周期。",
    },
    examples: &["dawsons_kayles(9)", "dawsons_kayles(15)"],
    build: Some(|_| Ok(game(&[0, 0, 7]))),
    look: Look::Pins,
    ..PLAIN
};

pub(crate) const OFFICERS: Entry = Entry {
    name: "officers",
    title: Text { en: "Officers", zh: "军官游戏" },
    rule: Text {
        en: "Take one stone and leave the rest as one or two non-empty heaps.",
        zh: "取走一颗石子，把剩下的留作一堆或分成两堆，不能取光。",
    },
    theorem: Text {
        en: "Octal game 0.6. No period is known, so each value must be computed from those before it.",
        zh: "即八进制游戏 0.6。至今没有发现周期，每个 SG 值都要由前面的值算出。",
    },
    examples: &["officers(8)", "officers(13)"],
    build: Some(|_| Ok(game(&[0, 6]))),
    look: Look::Pins,
    ..PLAIN
};

/// `digits[0]` stands before the point.
fn game(digits: &[u64]) -> Rc<dyn Game> {
    let takes = |bit: u64| (0..).zip(digits).filter(move |(_, digit)| *digit & bit != 0);
    let [leave_none, leave_one, leave_two] =
        [1, 2, 4].map(|bit| takes(bit).map(|(take, _)| take).collect());
    Rc::new(HeapRule { leave_none, leave_one, leave_two, unequal: false })
}
