//! Errors and steps as sentences. Each is given in both languages or does not compile.

mod errors;
mod steps;

use mexlab_solver::{MethodName, Outcome};
pub(crate) use steps::list;
pub use steps::{narrate, narrate_working, position_name, value_set};

use crate::Lang;

/// What an outcome means for the players.
pub fn meaning(outcome: Outcome, lang: Lang) -> &'static str {
    match outcome {
        Outcome::P => lang.pick("the player to move loses", "必败态：轮到谁走谁输"),
        Outcome::N => lang.pick("the player to move wins", "必胜态：轮到谁走谁赢"),
        Outcome::D => lang.pick("neither player can force a win", "和局：双方都无法强行取胜"),
    }
}

/// How a game ends, as a sentence to follow its rule.
pub fn ending(misere: bool, lang: Lang) -> &'static str {
    if misere {
        lang.pick("Who makes the last move loses.", "走最后一步的人输。")
    } else {
        lang.pick("Who cannot move loses.", "不能走的人输。")
    }
}

/// A method's name in prose.
pub fn method_name(method: MethodName, lang: Lang) -> &'static str {
    match method {
        MethodName::Theorem => lang.pick("theorem", "定理"),
        MethodName::Period => lang.pick("proved period", "已证明的周期"),
        MethodName::Table => lang.pick("table", "打表"),
        MethodName::Search => lang.pick("search", "搜索"),
    }
}

/// A count with commas between its thousands.
pub fn group_digits(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", group_digits(count / 1000), count % 1000),
    }
}
