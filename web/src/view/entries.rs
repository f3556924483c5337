//! The answers that are typed: a number, a table and a formula.

use mexlab::{Labelling, Outcome, say};
use mexlab_course::{Blanks, Exercise, Response};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::context::Cx;
use super::dom::{find, is_composing, target_of};
use super::notices;
use super::tokens::{outcome_token, token, token_class};
use crate::model::course::CourseAction;

/// The fields, the button that hands them in, and why that did not work. A sandboxed frame may not
/// submit a form, so there is none.
fn sheet(cx: Cx, class: &'static str, fields: Html, tries: Html, note: Html) -> Html {
    let course = &cx.model.course;
    let onkeydown = cx.maybe(|event: KeyboardEvent| {
        let field: Element = target_of(&event);
        let is_enter =
            event.key() == "Enter" && !is_composing(&event) && field.tag_name() == "INPUT";
        (is_enter && focus_next_cell(&field).is_none()).then_some(CourseAction::Submit)
    });
    let is_marking = course.formula.is_working().then_some("true");
    html! {
        <div class={classes!("entries", class)} {onkeydown}>
            <div class="tools">
                {fields}
                <button type="button" class="primary" aria-disabled={is_marking} onclick={cx.on(CourseAction::Submit)}>
                    {cx.lang.pick("Check", "提交")}
                </button>
                {tries}
            </div>
            if let Some(slip) = &course.slip { <p class="refusal" role="alert">{slip.get(cx.lang)}</p> }
            {course.formula.failure().map(|alert| notices::refusal(cx, alert)).unwrap_or_default()}
            {note}
        </div>
    }
}

/// In a table, Enter goes on to the next empty cell for as long as there is one.
fn focus_next_cell(field: &Element) -> Option<()> {
    let table = field.closest(".blanks").ok()??;
    find::<HtmlElement>(&table, "input:placeholder-shown:not(:focus)")?.focus().ok()
}

fn field(cx: Cx, index: usize, label: String, mode: &'static str, is_wrong: bool) -> Html {
    html! {
        <input
            type="text" inputmode={mode} autocomplete="off" autocapitalize="off" spellcheck="false"
            placeholder=" " aria-label={label} aria-invalid={is_wrong.then_some("true")}
            value={cx.model.course.entry(index).to_string()}
            oninput={cx.on_text(move |text| CourseAction::Type(index, text))}
        />
    }
}

pub fn number(cx: Cx, tries: Html) -> Html {
    let label = cx.lang.pick("Your answer", "你的答案").into();
    let field = field(cx, 0, label, "numeric", cx.model.course.slip.is_some());
    sheet(cx, "one-number", field, tries, Html::default())
}

pub fn formula(cx: Cx, blanks: &Blanks, tries: Html) -> Html {
    let names = blanks.arguments();
    let first = &blanks.names[0];
    let last = blanks.names.last().unwrap_or(first);
    let is_by_outcome = blanks.labelling == Labelling::Outcome;
    let heading = match is_by_outcome {
        true => say!(cx.lang, "P if", "必败条件"),
        false => format!("G({names}) ="),
    };
    // The examples show the spelling, and are the answer to no likely question.
    let python = match (is_by_outcome, blanks.is_list) {
        (true, true) => format!("sum({first}) % 11 == 0"),
        (false, true) => format!("max({first}) ^ {first}[0]"),
        (true, false) => format!("{first} % 11 in (3, 7) or {last} < 2"),
        (false, false) => format!("({first} // 7) ^ ({last} % 11)"),
    };
    let block = if is_by_outcome { "N P (N N P)" } else { "4 0 (1 5 2)" };
    let note = html! {
        <p class="muted">
            {cx.lang.pick("A formula is Python, as in ", "公式按 Python 书写，例如 ")}<code>{python}</code>{cx.lang.pick(". ", "。")}
            if blanks.is_sequence() {
                {cx.lang.pick("For a period, put what repeats in brackets: ", "写周期时把循环节放在括号里：")}<code>{block}</code>{cx.lang.pick(".", "。")}
            }
        </p>
    };
    let course = &cx.model.course;
    let is_wrong = course.slip.is_some() || course.formula.failure().is_some();
    let field = html! { <label><span>{&heading}</span>{field(cx, 0, heading.clone(), "text", is_wrong)}</label> };
    sheet(cx, "one-formula", field, tries, note)
}

pub fn table(cx: Cx, blanks: &Blanks, exercise: &Exercise, tries: Html) -> Html {
    let course = &cx.model.course;
    let first_wrong = match course.responses.last() {
        Some(Response::Cells(said)) => {
            blanks.wrong_cells(said).first().map(|&at| (at, word(said, at)))
        }
        _ => None,
    };
    let cell = |index: usize| {
        let entry = course.entry(index);
        let is_wrong = first_wrong == Some((index, entry.trim()));
        let setup = &blanks.cells[index].setup;
        if blanks.labelling != Labelling::Outcome {
            return field(cx, index, setup.clone(), "numeric", is_wrong);
        }
        let (face, next) = match entry {
            "P" => (outcome_token(Outcome::P), "N"),
            "N" => (outcome_token(Outcome::N), if exercise.has_draws { "D" } else { "P" }),
            "D" => (outcome_token(Outcome::D), "P"),
            _ => (token(None, ""), "P"),
        };
        html! {
            <button
                type="button" class={is_wrong.then_some("faulty")} aria-label={format!("{setup} {entry}")}
                onclick={cx.on(CourseAction::Type(index, next.into()))}
            >{face}</button>
        }
    };
    let note = html! {
        if blanks.labelling == Labelling::Outcome {
            <p class="muted">{cx.lang.pick("Press a cell for P, and again for N.", "点一下格子填 P，再点一下改为 N。")}</p>
        }
    };
    sheet(cx, "one-table", grid(blanks, &cell), tries, note)
}

fn word(said: &str, index: usize) -> &str {
    said.split(' ').nth(index).unwrap_or_default()
}

/// The right table, with the last answer's mistakes struck out.
pub fn marked_table(cx: Cx, blanks: &Blanks) -> Html {
    let said = match cx.model.course.responses.last() {
        Some(Response::Cells(said)) => Some(said),
        _ => None,
    };
    let cell = |index: usize| {
        let blank = &blanks.cells[index];
        let own = said.map(|said| word(said, index)).filter(|own| *own != blank.answer);
        let class = classes!(
            token_class(Some(blank.verdict.outcome)),
            (blank.answer.len() > 2).then_some("long")
        );
        html! { <span class="settled"><span {class}>{&blank.answer}</span>if let Some(own) = own { <del>{own}</del> }</span> }
    };
    grid(blanks, &cell)
}

/// A sequence wraps like text. Two coordinates make rows and columns, with a hole where there is no position.
fn grid(blanks: &Blanks, cell: &dyn Fn(usize) -> Html) -> Html {
    if blanks.dimensions == 1 {
        let entry = |index: usize| html! { <li><span class="coordinate">{blanks.cells[index].position[0]}</span>{cell(index)}</li> };
        return html! { <ol class="blanks">{for (0..blanks.cells.len()).map(entry)}</ol> };
    }
    let coordinates = || blanks.from..=blanks.to;
    let corner = match &blanks.names[..] {
        [row, column] => format!("{row} \\ {column}"),
        _ => String::new(),
    };
    let row = |row: u64| {
        let entry = |column: u64| {
            let index = blanks.cells.iter().position(|blank| blank.position == [row, column]);
            html! { <td>{index.map(cell)}</td> }
        };
        html! { <tr><th scope="row" class="coordinate">{row}</th>{for coordinates().map(entry)}</tr> }
    };
    html! {
        <div class="blanks" tabindex="0" role="group" aria-label={blanks.game.clone()}>
            <table>
                <thead><tr><td class="coordinate">{corner}</td>{for coordinates().map(|column| html! { <th scope="col" class="coordinate">{column}</th> })}</tr></thead>
                <tbody>{for coordinates().map(row)}</tbody>
            </table>
        </div>
    }
}
