//! Sentences about tables and their patterns.

use super::group_digits;
use crate::error::TableProblem;
use crate::patterns::TableRow;
use crate::table::NamedRange;
use crate::{Check, Claim, Guess, Lang, Patterns, Periodicity, Status};
use mexlab_games::list;

pub(super) fn words(problem: TableProblem, lang: Lang) -> [String; 2] {
    let row = match problem {
        TableProblem::NotOneGame => [
            "A table is of one game, without its position.",
            "Write it like subtraction[1, 3, 4] or wythoff.",
            "打表只针对一个游戏，并且不带局面。",
            "请写成 subtraction[1, 3, 4] 或 wythoff 这样。",
        ],
        TableProblem::EmptyRange => [
            "No position of the game lies in this range.",
            "Let it end no lower than it starts, and at most at 2^63-1.",
            "这个范围里没有该游戏的局面。",
            "终点不能小于起点，也不能超过 2^63-1。",
        ],
        TableProblem::Length => [
            "This game's position cannot have that length.",
            "A length is for games on a list of heaps, and runs from 1 to 32.",
            "这个游戏的局面不能是这个长度。",
            "长度只适用于若干堆构成的游戏，取值为 1 到 32。",
        ],
        TableProblem::NotSequence => [
            "A period needs a game on one number.",
            "Look for other patterns with guess.",
            "只有单个数的游戏才谈得上周期。",
            "其他规律请用 guess 来找。",
        ],
        TableProblem::NoValues => [
            "These positions have no Grundy values: play is misère, or has cycles, or is too large to search.",
            "Work with the losing positions instead.",
            "这些局面没有 SG 值：采用了反常规则、含有环，或者大到无法搜索。",
            "请改为研究必败态。",
        ],
        TableProblem::Modulus => {
            ["The modulus must be 1 or more.", "Try 10^9+7.", "模数至少是 1。", "可以试试 10^9+7。"]
        }
        TableProblem::ValueTooLarge => [
            "A value is past the limit for counting, which is 16,777,215.",
            "Count over a range with smaller values.",
            "有的 SG 值超过了计数的上限 16,777,215。",
            "请换一个 SG 值较小的范围。",
        ],
        TableProblem::CountTooLong => [
            "The exact count is past the limit of 262,144 bits, or fewer where there are many values.",
            "Count modulo a number, such as 10^9+7.",
            "精确结果超过了 262,144 位二进制的上限（取值很多时上限更低）。",
            "请改为取模，例如模 10^9+7。",
        ],
    };
    lang.pick([row[0], row[1]], [row[2], row[3]]).map(String::from)
}

/// What is known of a period, and how.
pub fn describe_period(found: &Periodicity, lang: Lang) -> String {
    let [period, from, to] =
        [found.period.unwrap_or(0), found.preperiod.unwrap_or(0), found.checked_to]
            .map(group_digits);
    let step = rise(found, lang);
    match found.status {
        Status::Proved => say!(
            lang,
            "Proved: period {period} from n = {from}{step}, for ever.",
            "已证明：从 n = {from} 起周期为 {period}{step}，永远成立。"
        ),
        Status::Observed => say!(
            lang,
            "Observed up to {to}, not proved: period {period} from n = {from}{step}.",
            "在 {to} 以内观察到（未证明）：从 n = {from} 起周期为 {period}{step}。"
        ),
        Status::None => say!(lang, "No period shows up to {to}.", "在 {to} 以内没有发现周期。"),
    }
}

/// A clause on what each period adds to the values, if it adds anything.
fn rise(found: &Periodicity, lang: Lang) -> String {
    match found.saltus {
        None | Some(0) => String::new(),
        Some(saltus) => say!(lang, ", rising by {saltus} each time", "，每个周期增加 {saltus}"),
    }
}

/// Whether a formula held, or where it first failed.
pub fn describe_check(check: &Check, lang: Lang) -> String {
    let count = group_digits(check.checked);
    let said = check.formula_gives.as_deref().unwrap_or("");
    let truth = check.truth.as_deref().unwrap_or("");
    match &check.counterexample {
        None => say!(
            lang,
            "It holds on all {count} positions checked. That is not a proof.",
            "在检验的全部 {count} 个局面上都成立。这并不是证明。"
        ),
        Some(setup) => say!(
            lang,
            "It fails first at {setup}: the formula gives {said}, and the truth is {truth}.",
            "最小的反例是 {setup}：公式给出 {said}，实际是 {truth}。"
        ),
    }
}

/// Whether a program's answers were right, or where they first differed.
pub fn describe_answers(check: &Check, lang: Lang) -> String {
    let count = group_digits(check.checked);
    let said = check.formula_gives.as_deref().unwrap_or("");
    let truth = check.truth.as_deref().unwrap_or("");
    match &check.counterexample {
        None => say!(lang, "All {count} answers are right.", "全部 {count} 个答案都正确。"),
        Some(setup) => say!(
            lang,
            "Answer {count} is the first that differs: it is {said} for {setup}, and the truth is {truth}.",
            "第 {count} 个答案最先出错：对 {setup} 给出 {said}，实际是 {truth}。"
        ),
    }
}

/// How the observed formulas were tested, if there are any.
pub fn describe_test(found: &Patterns, lang: Lang) -> Option<String> {
    let of_rows = found.rows.iter().filter_map(|row| row.guess.as_ref());
    found.guesses.iter().chain(of_rows).find(|guess| guess.status == Status::Observed)?;
    let ranges = NamedRange::write_list(&found.tested);
    let filter = found.filter.as_ref().map(|own| say!(lang, ", where {own}", "（限于 {own}）"));
    let filter = filter.unwrap_or_default();
    Some(if found.tested.is_empty() {
        say!(
            lang,
            "Fitted on a part of the table, and tested on the rest{filter}. Nothing larger was tried.",
            "用表的一部分拟合，并在其余部分{filter}上通过了检验。没有试过更大的局面。"
        )
    } else {
        say!(lang, "Also tested on {ranges}{filter}.", "还在 {ranges}{filter} 上通过了检验。")
    })
}

/// Whether formulas for lists of one length hold for other lengths.
pub fn describe_lengths(found: &Patterns, lang: Lang) -> Option<String> {
    let lengths = found.lengths.as_ref()?;
    let held = list(&lengths.held, lang.pick(", ", "、"));
    let failed = list(&lengths.failed, lang.pick(", ", "、"));
    Some(if lengths.failed.is_empty() {
        say!(lang, "Tested on lists of length {held}.", "在长度为 {held} 的列表上通过了检验。")
    } else {
        say!(
            lang,
            "Not for every list: right at length {held}, but wrong at {failed}.",
            "并非对所有列表都成立：长度为 {held} 时正确，为 {failed} 时有错。"
        )
    })
}

/// What was found in a row: its formula, or else its period.
pub fn describe_row(row: &TableRow, lang: Lang) -> String {
    const LONGEST_FORMULA: usize = 70;
    let period = row.period.as_ref().and_then(|found| found.period.zip(found.preperiod));
    let is_long =
        |guess: &Guess| guess.formula.len() > LONGEST_FORMULA || guess.kind == Claim::Losing;
    match (&row.guess, period) {
        (guess, Some((period, from))) if guess.as_ref().is_none_or(is_long) => {
            let step = row.period.as_ref().map(|found| rise(found, lang)).unwrap_or_default();
            say!(lang, "period {period} from {from}{step}", "从 {from} 起周期为 {period}{step}")
        }
        (Some(Guess { kind: Claim::Value, formula, .. }), _) => formula.clone(),
        (Some(Guess { formula, .. }), _) => say!(lang, "P when {formula}", "必败条件：{formula}"),
        (None, _) => say!(lang, "no pattern found", "没有发现规律"),
    }
}

/// The law of the rows' periods, if they have one.
pub fn describe_row_periods(found: &Patterns, lang: Lang) -> Option<String> {
    let law = found.period_of_rows.as_ref()?;
    Some(say!(lang, "In these rows the period is {law}.", "在这些行里，周期是 {law}。"))
}

/// What a guess gives and how it is known, to stand before its formula.
pub fn describe_guess(guess: &Guess, from: u64, lang: Lang) -> String {
    let status = match (guess.status, from) {
        (Status::Proved, 0) => lang.pick("proved", "已证明").into(),
        (Status::Proved, _) => say!(lang, "proved for n ≥ {from}", "已对 n ≥ {from} 证明"),
        _ => lang.pick("observed", "观察所得").into(),
    };
    match guess.kind {
        Claim::Value => say!(lang, "value ({status})", "SG 值（{status}）"),
        Claim::Losing => say!(lang, "losing when ({status})", "必败条件（{status}）"),
    }
}
