//! Coin turning: turn over some coins of a row, of which the rightmost goes from heads to tails.
//!
//! A row is worth the XOR of its heads, each taken alone (Lenstra; *Winning Ways*, chapter 14).

pub mod board;
mod lexicode;
pub mod row;
pub mod turning;
mod why;

use std::rc::Rc;

use itertools::Itertools;
use mexlab_scene::board::{Board, Spot};
use mexlab_solver::Game;

use self::board::{ANY_COINS, CoinGuide, RUN};
use self::row::{CoinRow, NO_HEADS};
use self::turning::{Turning, turned};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::objection::{Complaint, Objection};
use crate::ruleset::{NamedMove, Parts, Ruleset, TermHistory, Transition};
use crate::shared::heaps::spelt;
use crate::text::Text;

const TURTLES: About<&str> = About {
    title: Text { en: "Turning Turtles", zh: "翻乌龟" },
    rule: Text {
        en: "Turn over one or two coins. The rightmost must go from heads to tails.",
        zh: "翻转一枚或两枚硬币，其中最右边的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "A row is the sum of its heads, and a head on square n is a Nim heap of n.",
        zh: "一行硬币是各枚正面之和；第 n 格的正面相当于 n 颗石子的 Nim 堆。",
    },
    examples: &["turning_turtles(1, 4)", "turning_turtles(3, 4, 6)", "turning_turtles(1, 4, 5)"],
    other_names: &["turtles", "翻乌龟游戏"],
    ..BLANK
};

const TWINS: About<&str> = About {
    title: Text { en: "Twins", zh: "双子游戏" },
    rule: Text {
        en: "Turn over exactly two coins. The right one must go from heads to tails.",
        zh: "恰好翻转两枚硬币，其中右边的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "A row is the sum of its heads. Counting squares from 0, a head on square n is a Nim heap of n.",
        zh: "一行硬币是各枚正面之和；格子从 0 开始编号，第 n 格的正面相当于 n 颗石子的 Nim 堆。",
    },
    examples: &["twins(1, 4)", "twins(2, 3, 5)", "twins(1, 2, 3)"],
    ..BLANK
};

const MOCK_TURTLES: About<&str> = About {
    title: Text { en: "Mock Turtles", zh: "假乌龟" },
    rule: Text {
        en: "Turn over up to three coins. The rightmost must go from heads to tails.",
        zh: "翻转至多三枚硬币，其中最右边的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "A row is the sum of its heads. A head on square n is worth 2n or 2n + 1, whichever has an \
             odd number of ones in binary.",
        zh: "一行硬币是各枚正面之和；第 n 格正面的 SG 值是 2n 和 2n + 1 中二进制含奇数个 1 的那一个。",
    },
    examples: &["mock_turtles(1, 3)", "mock_turtles(2, 4, 5)", "mock_turtles(0, 1, 2, 3)"],
    other_names: &["假乌龟游戏"],
    ..BLANK
};

const RULER: About<&str> = About {
    title: Text { en: "Ruler", zh: "尺子游戏" },
    rule: Text {
        en: "Turn over any run of neighbouring coins. The rightmost must go from heads to tails.",
        zh: "翻转任意一段相邻的硬币，其中最右边的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "A row is the sum of its heads. A head on square n is worth the largest power of 2 that \
             divides n, like the marks on a ruler.",
        zh: "一行硬币是各枚正面之和；第 n 格正面的 SG 值是整除 n 的最大的 2 的幂（lowbit），就像尺子上的刻度。",
    },
    examples: &["ruler(1, 4)", "ruler(2, 4, 5)", "ruler(2, 6)"],
    other_names: &["ruler game"],
    ..BLANK
};

const TURNING: About<&str> = About {
    title: Text { en: "Coin turning", zh: "翻硬币游戏" },
    rule: Text {
        en: "Turn over up to k coins. The rightmost must go from heads to tails.",
        zh: "翻转至多 k 枚硬币，其中最右边的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "A row is the sum of its heads. A lone head is worth the least number that is not the XOR \
             of fewer than k values to its left.",
        zh: "一行硬币是各枚正面之和；单独一枚正面的 SG 值，是不能由它左边少于 k 个值异或得到的最小的数。",
    },
    parameters_name: Text { en: "k", zh: "k" },
    examples: &["turning[4](0, 2, 3)", "turning[4](1, 4)", "turning[2](2, 4)"],
    other_names: &["翻硬币", "翻硬币问题"],
};

const FORM: Form = Form::varying(0);

/// A game of one row that has no parameter.
pub struct RowGame {
    pub name: &'static str,
    pub about: About<&'static str>,
    pub rule: fn() -> Turning,
    guide: &'static CoinGuide,
}

pub static ROW_GAMES: [RowGame; 4] = [
    RowGame {
        name: "turning_turtles",
        about: TURTLES,
        rule: || Turning::Turtles,
        guide: &ANY_COINS,
    },
    RowGame { name: "twins", about: TWINS, rule: || Turning::Twins, guide: &ANY_COINS },
    RowGame {
        name: "mock_turtles",
        about: MOCK_TURTLES,
        rule: || Turning::up_to(3),
        guide: &ANY_COINS,
    },
    RowGame { name: "ruler", about: RULER, rule: || Turning::Ruler, guide: &RUN },
];

fn define(game: &'static RowGame) -> Definition {
    let build = |_: Materials| -> Built {
        Ok(Rc::new(Coins { rule: Rc::new((game.rule)()), parameters: Vec::new() }))
    };
    Definition::new(game.name, game.about.clone(), FORM, build).guided(game.guide)
}

pub fn turning_turtles() -> Definition {
    define(&ROW_GAMES[0])
}

pub fn twins() -> Definition {
    define(&ROW_GAMES[1])
}

pub fn mock_turtles() -> Definition {
    define(&ROW_GAMES[2])
}

pub fn ruler() -> Definition {
    define(&ROW_GAMES[3])
}

pub fn turning() -> Definition {
    let form = Form { parameters: Count::exactly(1), ..FORM };
    let build = |materials: Materials| -> Built {
        let parameters = numbers(materials.parameters)?;
        let rule = up_to(parameters[0]).map_err(|why| why.at(0))?;
        Ok(Rc::new(Coins { rule: Rc::new(rule), parameters }))
    };
    let mut definition = Definition::new("turning", TURNING, form, build).guided(&ANY_COINS);
    definition.table.spans[0] = 20;
    definition
}

/// The rule of turning up to so many coins.
pub fn up_to(most: u64) -> Result<Turning, Complaint> {
    match most {
        0 => Err(Complaint {
            message: both!("A move must turn at least one coin.", "每步至少要翻一枚硬币。"),
            hint: both!("Use 1 or more here.", "请在这里填 1 或更大的数。"),
        }),
        _ => Ok(Turning::up_to(most)),
    }
}

/// The objection to a square before the first.
pub fn off_the_board() -> Complaint {
    Complaint {
        message: both!("There is no square 0 in this game.", "这个游戏没有第 0 格。"),
        hint: both!("Its squares are numbered from 1.", "它的格子从 1 开始编号。"),
    }
}

/// The objection to a square that is named twice.
pub fn doubled(square: &str) -> Complaint {
    Complaint {
        message: both!("Two coins are on square {square}.", "格子 {square} 上有两枚硬币。"),
        hint: both!("List each square that shows heads once.", "每个正面朝上的格子只写一次。"),
    }
}

/// A position's words, without the label of one that has no heads.
pub fn written(parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
    vec![parts.into_iter().flatten().filter(|word| word != NO_HEADS).collect()]
}

struct Coins {
    rule: Rc<Turning>,
    parameters: Vec<u64>,
}

impl Ruleset for Coins {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(CoinRow(self.rule.clone()))
    }

    fn parameters(&self) -> Vec<String> {
        spelt(&self.parameters)
    }

    fn admit(&self, heads: &mut Vec<u64>) -> Result<(), Objection> {
        if let Some(index) = heads.iter().position(|&head| head < self.rule.first()) {
            return Err(off_the_board().at(index));
        }
        if let Some((index, head)) = heads.iter().enumerate().duplicates_by(|(_, own)| **own).next()
        {
            return Err(doubled(&head.to_string()).at(index));
        }
        heads.sort_unstable();
        Ok(())
    }

    /// A row with no heads is still a position.
    fn read(&self, _: &Form, words: &[String]) -> Result<Parts, Objection> {
        let mut heads = numbers(words)?;
        self.admit(&mut heads)?;
        Ok(vec![heads])
    }

    fn write(&self, parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        written(parts)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let first = self.rule.first();
        let last = history.start().last().copied().unwrap_or(first);
        board::strip(first..=last, &history.numbers())
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let turn: Vec<u64> = turned(transition.old(), transition.next()).copied().collect();
        let squares = self.rule.squares(&turn);
        let name = both!("turn {squares}", "翻转 {squares}");
        let spot =
            |square: &u64| Some(Spot::Square(0, (square - self.rule.first()).try_into().ok()?));
        let touched = turn.last().into_iter().chain(self.rule.handles(&turn));
        let gesture: Option<Vec<Spot>> = touched.map(spot).collect();
        transition.named(name, gesture.into_iter().collect())
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(&self.rule, inquiry) })
    }
}
