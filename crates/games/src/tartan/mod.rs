//! Tartan games: choose rows by one coin-turning game and columns by another, and turn every coin
//! where they cross. The last of those goes from heads to tails.
//!
//! A head is worth the nim product of its row's value and its column's (the Tartan theorem;
//! *Winning Ways*, chapter 14). Turning Corners is Twins both ways.

mod board;
mod game;
mod why;

use std::rc::Rc;

use itertools::Itertools;
use mexlab_scene::board::Board;
use mexlab_solver::Game;

use self::game::{Plaid, Tartan, heads};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::coins::turning::{Turning, turned};
use crate::coins::{ROW_GAMES, doubled, off_the_board, up_to, written};
use crate::definition::{About, BLANK, Built, Definition, Materials};
use crate::form::{Count, Form, Spelling};
use crate::number::whole_number;
use crate::objection::{Complaint, Objection};
use crate::ruleset::{NamedMove, Parts, Ruleset, TermHistory, Transition};
use crate::text::{Text, clipped};

const CORNERS: About<&str> = About {
    title: Text { en: "Turning Corners", zh: "翻角游戏" },
    rule: Text {
        en: "Turn over the four corners of a rectangle. The bottom right one must go from heads to tails.",
        zh: "翻转一个矩形四个角上的硬币，其中右下角的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "The grid is the sum of its heads, and a head at (a, b) is worth the nim product a ⊗ b.",
        zh: "整个棋盘是各枚正面之和；位于 (a, b) 的正面的 SG 值是 Nim 积 a ⊗ b。",
    },
    examples: &[
        "turning_corners((2, 2))",
        "turning_corners((1, 3), (2, 2))",
        "turning_corners((1, 1), (2, 2))",
    ],
    other_names: &["二维翻硬币", "二维Nim"],
    ..BLANK
};

const TARTAN: About<&str> = About {
    title: Text { en: "Tartan games", zh: "格子呢游戏" },
    rule: Text {
        en: "Choose rows by the game A and columns by the game B, and turn over every coin where they \
             cross. The bottom right one must go from heads to tails.",
        zh: "按游戏 A 选若干行，按游戏 B 选若干列，翻转所有交叉处的硬币，其中右下角的一枚必须由正面变为反面。",
    },
    theorem: Text {
        en: "The grid is the sum of its heads. A head is worth the nim product of its row's value in A \
             and its column's value in B.",
        zh: "整个棋盘是各枚正面之和；一枚正面的 SG 值，是它的行在 A 中的值与列在 B 中的值的 Nim 积（Tartan 定理）。",
    },
    parameters_name: Text { en: "A, B", zh: "A, B" },
    examples: &[
        "tartan[ruler, ruler]((1, 1), (2, 2))",
        "tartan[turning_turtles, ruler]((1, 2), (3, 2))",
        "tartan[twins, mock_turtles]((1, 2))",
    ],
    other_names: &["Tartan游戏"],
};

const FORM: Form = Form {
    numeric_parameters: false,
    numeric_position: false,
    spelling: Spelling::Literals,
    ..Form::varying(0)
};

pub fn turning_corners() -> Definition {
    let build = |_: Materials| -> Built {
        let game = Tartan(Rc::new([Turning::Twins, Turning::Twins]));
        Ok(Rc::new(CoinGrid { game, parameters: Vec::new() }))
    };
    on_a_grid(Definition::new("turning_corners", CORNERS, FORM, build))
}

pub fn definition() -> Definition {
    let build = |materials: Materials| -> Built {
        let [rows, columns] =
            [0, 1].map(|axis| row_game(&materials.parameters[axis]).map_err(|why| why.at(axis)));
        let (row_name, rows) = rows?;
        let (column_name, columns) = columns?;
        let game = Tartan(Rc::new([rows, columns]));
        Ok(Rc::new(CoinGrid { game, parameters: vec![row_name, column_name] }))
    };
    let form = Form { parameters: Count::exactly(2), ..FORM };
    on_a_grid(Definition::new("tartan", TARTAN, form, build))
}

/// Its table is that of a lone head.
fn on_a_grid(mut definition: Definition) -> Definition {
    definition.table.names = vec!["a".into(), "b".into()];
    definition.table.list_name = None;
    definition.table.spans[1] = 15;
    definition.table.misere_span = 3;
    definition.guided(&board::GUIDE)
}

/// The game of one row that a word names, with its normal spelling.
fn row_game(word: &str) -> Result<(String, Turning), Complaint> {
    let letters = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
    let wanted = letters(word);
    if let Some(most) = wanted.strip_prefix("turning[").and_then(|rest| rest.strip_suffix(']')) {
        let most = whole_number(most)?;
        return Ok((format!("turning[{most}]"), up_to(most)?));
    }
    let is_meant = |name: &str| letters(name) == wanted;
    let mut games = ROW_GAMES.iter();
    match games.find(|game| About::from(game.about.clone()).answers_to(is_meant)) {
        Some(game) => Ok((game.name.into(), (game.rule)())),
        None => {
            let word = clipped(word);
            let names = ROW_GAMES.iter().map(|game| game.name).join(", ");
            Err(Complaint {
                message: both!("“{word}” is not a coin-turning game.", "“{word}”不是翻硬币游戏。"),
                hint: both!("Use one of {names} or turning[k].", "请从 {names}、turning[k] 中选。"),
            })
        }
    }
}

fn not_a_pair() -> Complaint {
    Complaint {
        message: both!("A head needs a row and a column.", "每枚正面都要有行号和列号。"),
        hint: both!(
            "Write the heads as in ((3, 4), (2, 2)).",
            "请把正面写成 ((3, 4), (2, 2)) 的样子。"
        ),
    }
}

struct CoinGrid {
    game: Tartan,
    parameters: Vec<String>,
}

impl Ruleset for CoinGrid {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(self.game.clone())
    }

    fn parameters(&self) -> Vec<String> {
        self.parameters.clone()
    }

    /// An objection's index is that of a head.
    fn admit(&self, numbers: &mut Vec<u64>) -> Result<(), Objection> {
        let [top, left] = self.game.firsts();
        let (heads, _) = numbers.as_chunks_mut::<2>();
        if let Some(index) = heads.iter().position(|&[row, column]| row < top || column < left) {
            return Err(off_the_board().at(index));
        }
        let mut repeats = heads.iter().enumerate().duplicates_by(|(_, own)| **own);
        if let Some((index, [row, column])) = repeats.next() {
            return Err(doubled(&format!("({row}, {column})")).at(index));
        }
        heads.sort_unstable();
        Ok(())
    }

    /// Each word is a pair, or else the brackets are left out of them all.
    fn read(&self, _: &Form, words: &[String]) -> Result<Parts, Objection> {
        let per_word = if words.iter().any(|word| word.starts_with('(')) { 2 } else { 1 };
        let mut numbers = Vec::new();
        for (index, word) in words.iter().enumerate() {
            for number in word.trim_matches(['(', ')']).split(", ") {
                numbers.push(whole_number(number).map_err(|why| why.at(index))?);
            }
            if numbers.len() != per_word * (index + 1) {
                return Err(not_a_pair().at(index));
            }
        }
        if numbers.len() % 2 == 1 {
            return Err(not_a_pair().at(words.len() - 1));
        }
        self.admit(&mut numbers).map_err(|objection| Objection {
            index: objection.index.map(|head| 2 * head / per_word),
            ..objection
        })?;
        Ok(vec![numbers])
    }

    fn write(&self, parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        written(parts)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        self.game.board(&history.start(), &history.numbers())
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let coins = Vec::from_iter(turned(heads(transition.old()), heads(transition.next())));
        let plaid: Plaid =
            [0, 1].map(|axis| coins.iter().map(|coin| coin[axis]).sorted().dedup().collect());
        let [rows, columns] = [0, 1].map(|axis| self.game.0[axis].squares(&plaid[axis]));
        let name = both!("turn rows {rows} × columns {columns}", "翻转行 {rows} × 列 {columns}");
        transition.named(name, self.game.gestures(&plaid).unwrap_or_default())
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(&self.game, inquiry) })
    }
}
