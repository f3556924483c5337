//! The reader's questions about a table: a formula, a program's output, a count.

use mexlab::{
    Check, Claim, Conjecture, Counts, Grid, Outcome, describe_answers, describe_check, say,
    shortened,
};
use yew::prelude::*;

use super::found::assume_button;
use crate::model::action::NumberKey;
use crate::model::table::TableAction;
use crate::texts;
use crate::view::buttons::{select, setup_chip};
use crate::view::context::Cx;
use crate::view::fields::number_field;
use crate::view::notices::{awaited, hint};
use crate::view::table::words;
use crate::view::tokens::outcome_token;

fn verdict(cx: Cx, check: &Check, sentence: String) -> Html {
    let inspect =
        |setup: &String| setup_chip(cx, &format!("{setup} →"), TableAction::Inspect(setup.clone()));
    html! {
        <>
            <p class={if check.holds { "right" } else { "wrong" }}>{sentence}</p>
            {check.counterexample.as_ref().map(inspect)}
        </>
    }
}

fn example_formula(grid: &Grid, claim: Claim) -> String {
    let value = match (&grid.names[..], claim) {
        ([first, ..], _) if grid.has_cases() => format!("len({first}) % 2"),
        ([list], _) if grid.region.length.is_some() => format!("xor({list})"),
        ([n], _) => format!("{n} % 3"),
        (names, Claim::Losing) => return names.join(" == "),
        (names, _) => names.join(" ^ "),
    };
    if claim == Claim::Losing { format!("{value} == 0") } else { value }
}

pub fn formula(cx: Cx) -> Html {
    let table = &cx.model.table;
    let Some(plan) = &table.plan else { return Html::default() };
    let claim = cx.model.settings.table.claim;
    let claims =
        [(Claim::Value, cx.t(texts::CLAIM_VALUE)), (Claim::Losing, cx.t(texts::CLAIM_LOSING))];
    let result = |check: &Check| {
        let conjecture = Conjecture::Formula(claim, table.formula.clone());
        html! {
            <>
                {verdict(cx, check, describe_check(check, cx.lang))}
                if check.holds { {assume_button(cx, conjecture)} }
            </>
        }
    };
    let content = html! {
        <>
            <div class="tools claim">
                {select(cx, texts::CHECK, claim, &claims, |claim| TableAction::Check(claim, table.formula.clone()))}
                <input
                    type="text" spellcheck="false" autocapitalize="off" autocomplete="off"
                    aria-label={cx.t(texts::FORMULA)}
                    placeholder={example_formula(&plan.grid, claim)}
                    value={table.formula.clone()}
                    oninput={cx.on_text(TableAction::TypeFormula)}
                />
            </div>
            // A verdict is never left beside a formula that has been edited since.
            if table.check.wanted().is_some_and(|check| check.formula == table.formula) {
                {awaited(cx, &table.check, result)}
            }
        </>
    };
    html! { <section><h2>{cx.t(texts::CHECK)}</h2>{content}</section> }
}

pub fn answers(cx: Cx) -> Html {
    let table = &cx.model.table;
    let Some(plan) = &table.plan else { return Html::default() };
    let order = if plan.grid.has_cases() || plan.source.selection.filter.is_some() {
        say!(cx.lang, "in the order of the CSV", "顺序与 CSV 相同")
    } else {
        let last = plan.grid.size() - 1;
        let [first, second, last] =
            [0, last.min(1), last].map(|cell| shortened(&plan.setup(cell), 40));
        say!(cx.lang, "{first}, {second}, … {last}", "{first}、{second}……{last}")
    };
    let help = say!(
        cx.lang,
        "Paste a value, or P or N, for each position: {order}.",
        "为每个局面粘贴一个 SG 值，或者 P、N：{order}。"
    );
    let result = |check: &Check| verdict(cx, check, describe_answers(check, cx.lang));
    html! {
        <section class="answers">
            <h2>{cx.t(words::ANSWERS)}</h2>
            {hint(&help)}
            <textarea
                rows="2" spellcheck="false" autocapitalize="off" aria-label={cx.t(words::OUTPUT)}
                value={table.answers.to_string()}
                oninput={cx.on_text(|text| TableAction::TypeAnswers(text.into()))}
            />
            if table.comparison.wanted().is_some() { {awaited(cx, &table.comparison, result)} }
        </section>
    }
}

pub fn count(cx: Cx) -> Html {
    let keys = &cx.model.settings.table;
    let row = |outcome: Outcome, count: &str| html! { <li>{outcome_token(outcome)}<code>{count}</code></li> };
    let counts = |counts: &Counts| {
        html! { <ul class="sample counts">{row(Outcome::P, &counts.losing)}{row(Outcome::N, &counts.winning)}</ul> }
    };
    let content = html! {
        <>
            {hint(cx.t(texts::COUNT_HELP))}
            <div class="tools">
                {number_field(cx, texts::PARTS, NumberKey::Heaps, keys.heaps, "K")}
                {number_field(cx, texts::MODULO, NumberKey::Mod, keys.modulus, "")}
            </div>
            if cx.model.table.counts.wanted().is_some() { {awaited(cx, &cx.model.table.counts, counts)} }
        </>
    };
    html! { <section><h2>{cx.t(texts::COUNT)}</h2>{content}</section> }
}
