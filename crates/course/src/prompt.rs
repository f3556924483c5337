//! How each question is put, on screen and on paper.

use mexlab::{Labelling, Notation, Text, both, ending};

use crate::blanks::Blanks;

/// What a question is worth.
pub fn points(points: f64) -> Text<String> {
    if points == 1.0 { both!("1 point", "1 分") } else { both!("{points} points", "{points} 分") }
}

/// Asks who wins.
pub fn outcome(setup: &str) -> Text<String> {
    both!("Is {setup} P or N?", "{setup} 是必败态还是必胜态？")
}

/// Asks for every position's outcome, on a printed graph.
pub(crate) fn colour(setup: &str) -> Text<String> {
    both!(
        "These are the positions of {setup}, and each arrow is a move. Mark every position P or N.",
        "下图是 {setup} 的全部局面，每个箭头是一步。请给每个局面标上 P（必败）或 N（必胜）。"
    )
}

/// Asks for a value.
pub fn value(setup: &str) -> Text<String> {
    both!("What is the Grundy value of {setup}?", "{setup} 的 SG 值是多少？")
}

/// Asks for a move.
pub fn winning_move(setup: &str) -> Text<String> {
    both!(
        "Find a winning move from {setup}, or say that there is none.",
        "从 {setup} 出发找出一步必胜走法，或者指出这样的走法不存在。"
    )
}

/// Asks for all the stages of a sum.
pub fn sum(setup: &str) -> Text<String> {
    both!(
        "In {setup}, find the Grundy value of each part, then their XOR, then a winning move if there is one.",
        "对于 {setup}，先求每个子游戏的 SG 值，再求它们的异或，最后找出一步必胜走法（如果有）。"
    )
}

/// Asks for a table.
pub fn table(blanks: &Blanks) -> Text<String> {
    let Blanks { game, from, to, .. } = blanks;
    let names = blanks.arguments();
    match blanks.labelling {
        Labelling::Outcome => both!(
            "Mark each position of {game} as P or N, for {names} from {from} to {to}.",
            "对 {names} 从 {from} 到 {to}，标出 {game} 的每个局面是 P（必败）还是 N（必胜）。"
        ),
        _ => both!(
            "Fill in the Grundy values of {game}, for {names} from {from} to {to}.",
            "对 {names} 从 {from} 到 {to}，填出 {game} 的 SG 值。"
        ),
    }
}

/// Asks for a formula.
pub fn formula(blanks: &Blanks) -> Text<String> {
    let Blanks { game, from, .. } = blanks;
    let names = blanks.arguments();
    match (blanks.labelling, blanks.is_sequence()) {
        (Labelling::Outcome, true) => both!(
            "For which {names} ≥ {from} is {game} a P position? Give a condition, or the outcomes that repeat.",
            "{names} ≥ {from} 取哪些值时 {game} 是必败态？请写出条件，或者胜负的循环节。"
        ),
        (Labelling::Outcome, false) => both!(
            "Give a condition on {names} that holds just for the P positions of {game}.",
            "写出一个关于 {names} 的条件，使它恰好在 {game} 的必败态上成立。"
        ),
        (_, true) => both!(
            "Give the Grundy value of {game} for every {names} ≥ {from}: as a formula, or as the values that repeat.",
            "对所有 {names} ≥ {from} 给出 {game} 的 SG 值：可以写公式，也可以写循环节。"
        ),
        (_, false) => both!(
            "Give a formula in {names} for the Grundy value of {game}.",
            "用 {names} 写出 {game} 的 SG 值的公式。"
        ),
    }
}

/// How each game of a setup is played, and who wins.
pub(crate) fn rules(notation: &Notation) -> Vec<Text<String>> {
    let mut rules = Vec::new();
    for term in &notation.terms {
        let about = notation.about().unwrap_or(term.about());
        let rule = term.rule(about);
        let text = Text {
            en: format!("{}: {}", about.title.en, rule.en),
            zh: format!("{}：{}", about.title.zh, rule.zh),
        };
        if !rules.contains(&text) {
            rules.push(text);
        }
    }
    if notation.terms.len() > 1 {
        rules.push(both!(
            "A move is made in just one of the games.",
            "每一步只在其中一个游戏里走。"
        ));
    }
    let end = |lang| ending(notation.is_misere(), lang).into();
    rules.push(Text { en: end(mexlab::Lang::En), zh: end(mexlab::Lang::Zh) });
    rules
}
