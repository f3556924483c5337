//! Errors and steps as sentences. Each is given in both languages or does not compile.

mod errors;
mod rules;
mod steps;
mod tables;

use mexlab_games::{GraphForm, Reading};
use mexlab_solver::{MethodName, Outcome};
pub(crate) use steps::list;
pub use steps::{narrate, narrate_working, position_name, value_set};
pub use tables::{describe_check, describe_guess, describe_period};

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
        MethodName::Retrograde => lang.pick("retrograde analysis", "逆向分析"),
        MethodName::Search => lang.pick("search", "搜索"),
    }
}

/// How a graph was read.
pub fn describe_reading(Reading { form, header, vertices, edges }: Reading, lang: Lang) -> String {
    let (form, [vertices, edges]) =
        (form_name(form, lang), [vertices, edges].map(|count| group_digits(count as u64)));
    let header = header
        .map(|line| line + 1)
        .map(|line| say!(lang, " below the header on line {line}", "（表头在第 {line} 行）"));
    let header = header.unwrap_or_default();
    say!(
        lang,
        "Read as {form}{header}. Vertices: {vertices}. Edges: {edges}.",
        "按{form}读入{header}：{vertices} 个顶点，{edges} 条边。"
    )
}

/// A form of graph, in prose.
pub fn form_name(form: GraphForm, lang: Lang) -> &'static str {
    match form {
        GraphForm::Edges => lang.pick("an edge list", "边表"),
        GraphForm::Counted => lang.pick("an edge list after “n m”", "带“n m”的边表"),
        GraphForm::Adjacency => lang.pick("an adjacency list", "邻接表"),
        GraphForm::Dot => lang.pick("Graphviz DOT", " Graphviz DOT "),
        GraphForm::Json => lang.pick("Mexlab's JSON", " Mexlab 的 JSON "),
    }
}

/// A count with commas between its thousands.
pub fn group_digits(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", group_digits(count / 1000), count % 1000),
    }
}
