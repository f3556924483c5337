//! Errors and steps as sentences. Each is given in both languages or does not compile.

mod errors;
mod rules;
mod steps;
mod tables;

use mexlab_games::group_digits;
use mexlab_solver::{MethodName, Outcome};
pub use steps::{narrate, narrate_working, position_name, value_set};
pub use tables::{
    describe_answers, describe_check, describe_guess, describe_lengths, describe_period,
    describe_row, describe_row_periods, describe_test,
};

use crate::Lang;

/// What an outcome means for the players.
pub fn meaning(outcome: Outcome, lang: Lang) -> &'static str {
    match outcome {
        Outcome::P => lang.pick("the player to move loses", "必败态：轮到谁走谁输"),
        Outcome::N => lang.pick("the player to move wins", "必胜态：轮到谁走谁赢"),
        Outcome::D => lang.pick("neither player can force a win", "和局：双方都没有必胜策略"),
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
        MethodName::Function => lang.pick("the typed function", "输入的函数"),
        MethodName::Quotient => lang.pick("misère quotient", "反常商"),
        MethodName::Retrograde => lang.pick("retrograde analysis", "逆向分析"),
        MethodName::Assumed => lang.pick("assumed, not proved", "假设（未证明）"),
        MethodName::Search => lang.pick("search", "搜索"),
    }
}
