//! The patterns that were found, and what can be done with them.

use mexlab::{
    Cell, CodeLanguage, Conjecture, Guess, MethodName, Patterns, Periodicity, Status, TableRow,
    describe_guess, describe_lengths, describe_period, describe_row, describe_row_periods,
    describe_test, shortened,
};
use yew::prelude::*;

use crate::model::settings::Panel;
use crate::model::table::TableAction;
use crate::texts;
use crate::view::buttons::button;
use crate::view::context::Cx;
use crate::view::notices::{awaited, copy_result, hint};
use crate::view::table::words;

/// How many of a row's cells stand over its pattern.
const ROW_CELLS: usize = 48;

pub fn view(cx: Cx) -> Html {
    let patterns = &cx.model.table.patterns;
    if !patterns.is_working() && patterns.fresh().is_none() {
        return Html::default();
    }
    html! {
        <section>
            <h2>{cx.t(texts::PATTERNS)}</h2>
            {awaited(cx, patterns, |found| findings(cx, found))}
            {program(cx)}
        </section>
    }
}

fn findings(cx: Cx, found: &Patterns) -> Html {
    let notes = [describe_row_periods(found, cx.lang), describe_test(found, cx.lang)];
    let is_limited = found.lengths.as_ref().is_some_and(|lengths| !lengths.failed.is_empty());
    let lengths_class = if is_limited { "refusal" } else { "muted tested" };
    html! {
        <>
            {found.period.as_ref().map(|own| period(cx, own))}
            {for found.guesses.iter().map(|own| guess(cx, own))}
            {describe_lengths(found, cx.lang).map(|words| html! { <p class={lengths_class}>{words}</p> })}
            if found.guesses.is_empty() { {hint(cx.t(texts::NO_FORMULA))} }
            if !found.rows.is_empty() {
                <h3>{cx.t(words::ROWS)}</h3>
                <ul class="family-rows">{for found.rows.iter().map(|own| row(cx, own))}</ul>
            }
            {for notes.iter().flatten().map(|note| html! { <p class="muted tested">{note}</p> })}
        </>
    }
}

fn period(cx: Cx, period: &Periodicity) -> Html {
    html! {
        <div class="finding">
            <p>{describe_period(period, cx.lang)}</p>
            if period.status == Status::Observed { {assume_button(cx, Conjecture::Period)} }
        </div>
    }
}

fn guess(cx: Cx, guess: &Guess) -> Html {
    let from = cx.model.table.plan.as_ref().map_or(0, |plan| plan.grid.across().from);
    let check = TableAction::Check(guess.kind, guess.formula.clone());
    let conjecture = Conjecture::Formula(guess.kind, guess.formula.clone());
    html! {
        <>
            <h3>{describe_guess(guess, from, cx.lang)}</h3>
            <div class="finding">
                {button(cx, "chip formula", &shortened(&guess.formula, 420), check)}
                if guess.status == Status::Observed { {assume_button(cx, conjecture)} }
            </div>
        </>
    }
}

fn row(cx: Cx, row: &TableRow) -> Html {
    let cell =
        |cell: &Cell| html! { <i class={cell.outcome().map(|outcome| outcome.to_string())}/> };
    html! {
        <li>
            <code class="muted">{&row.label}</code>
            <span class="beads" aria-hidden="true">{for row.cells.iter().take(ROW_CELLS).map(cell)}</span>
            <code>{shortened(&describe_row(row, cx.lang), 160)}</code>
        </li>
    }
}

/// It is left out where a theorem answers, or the conjecture is in force or names what only the table has.
pub fn assume_button(cx: Cx, conjecture: Conjecture) -> Html {
    let model = cx.model;
    let is_typed = model.setup.shown_notation().is_some_and(|own| own.terms[0].form().needs_rules);
    let is_one_game = model.table.plan.as_ref().is_some_and(|plan| plan.grid.parameters.is_empty());
    let method = model.setup.shown().map(|shown| shown.exploration.solution.method);
    let is_open = !matches!(method, Some(MethodName::Theorem | MethodName::Period));
    let is_new = model.settings.table.conjecture.as_ref() != Some(&conjecture);
    html! {
        if is_new && (is_typed || is_one_game && is_open) && model.panels().has(Panel::Controls) {
            <button type="button" class="assume" title={cx.t(words::ASSUME_HELP)} onclick={cx.on(TableAction::Assume(Some(conjecture)))}>
                {cx.t(words::ASSUME)}
            </button>
        }
    }
}

/// The formulas as functions to paste into a solution.
fn program(cx: Cx) -> Html {
    let table = &cx.model.table;
    let has_guess = table.patterns.fresh().is_some_and(|found| !found.guesses.is_empty());
    if !has_guess || !cx.model.panels().has(Panel::Controls) {
        return Html::default();
    }
    let chosen = table.program.wanted().map(|request| request.language);
    let segment = |(label, language): (&'static str, CodeLanguage)| {
        let is_chosen = chosen == Some(language);
        let action = TableAction::Program(Some(language).filter(|_| !is_chosen));
        html! { <button type="button" aria-pressed={is_chosen.to_string()} onclick={cx.on(action)}>{label}</button> }
    };
    let languages = [("C++", CodeLanguage::Cpp), ("Python", CodeLanguage::Python)];
    let listing =
        |text: &String| html! { <pre class="program" tabindex="0"><code>{text}</code></pre> };
    html! {
        <>
            <div class="tools as-code">
                <span class="muted">{cx.t(words::AS_CODE)}</span>
                <div class="segments" role="group" aria-label={cx.t(words::AS_CODE)}>{for languages.map(segment)}</div>
                if table.program.fresh().is_some() {
                    {button(cx, "", cx.t(texts::COPY), TableAction::CopyProgram)}
                    {copy_result(cx)}
                }
            </div>
            if chosen.is_some() { {awaited(cx, &table.program, listing)} }
        </>
    }
}
