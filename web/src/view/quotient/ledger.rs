//! The working beside the graph: the running product and XOR, or the sum that tells two elements apart.

use mexlab::scene::Point;
use mexlab::{Distinction, Element, Factor, QuotientTrace, shortened};
use yew::prelude::*;

use super::facts::board;
use super::texts;
use crate::model::action::Change;
use crate::model::setup::SetupAction;
use crate::view::buttons::{close_button, select};
use crate::view::context::Cx;
use crate::view::tokens::{outcome_token, token, token_class, value_token};

/// The most parts on show at once.
const MOST_ROWS: usize = 5;
const BOARD: Point = Point::new(120.0, 38.0);
/// The most parts of a compared position that are drawn, and the room for one.
const MOST_BOARDS: usize = 6;
const SMALL_BOARD: Point = Point::new(84.0, 30.0);

fn element_token(trace: &QuotientTrace, element: Element) -> Html {
    html! { <span class={classes!(token_class(Some(trace.outcome(element))), "word")}>{trace.name(element)}</span> }
}

pub fn parts(cx: Cx, trace: &QuotientTrace, step: u32) -> Html {
    if trace.parts.is_empty() {
        return html! { <div class="ledger"><p class="muted">{cx.t(texts::OUT_OF_REACH)}</p></div> };
    }
    let walk = trace.walk(step);
    let count = trace.parts.len();
    let first = (walk.len() + 1).saturating_sub(MOST_ROWS).min(count.saturating_sub(MOST_ROWS));
    let row = |(index, part): (usize, &Factor)| {
        let reached = walk.get(index + 1);
        let element =
            reached.map_or_else(|| token(None, ""), |&(own, _)| element_token(trace, own));
        let xor = reached.map_or_else(|| token(None, ""), |&(_, xor)| value_token(xor));
        html! {
            <tr aria-current={(index + 1 == step as usize).then_some("step")} data-part={index.to_string()}>
                <th scope="row">{board(part, BOARD)}<code>{shortened(&part.setup, 30)}</code></th>
                <td><div><span class="by">{"× "}{trace.name(part.element)}</span>{element}</div></td>
                <td><div><span class="by">{"⊕ "}{part.value.0}</span>{xor}</div></td>
            </tr>
        }
    };
    let (element, xor) = walk[walk.len() - 1];
    let by_xor = xor.outcome();
    let misleads = by_xor != trace.outcome(element);
    let is_decided = step as usize > count;
    let (before, earlier) = walk[first.min(walk.len() - 1)];
    html! {
        <div class="ledger" role="group" tabindex="0" aria-label={cx.t(texts::TAB)}>
            <table>
                <thead><tr><th>{cx.t(texts::PART)}</th><th>{cx.t(texts::MISERE)}</th><th>{cx.t(texts::NORMAL)}</th></tr></thead>
                <tbody>
                    <tr aria-current={(step == 0).then_some("step")}>
                        <th scope="row">{if first == 0 { cx.t(texts::EMPTY_SUM) } else { "…" }}</th>
                        <td><div>{element_token(trace, before)}</div></td>
                        <td><div>{value_token(earlier)}</div></td>
                    </tr>
                    {for trace.parts.iter().enumerate().skip(first).take(MOST_ROWS).map(row)}
                    <tr class="total" aria-current={is_decided.then_some("step")}>
                        <th scope="row">{if first + MOST_ROWS < count { "…" } else { cx.t(texts::RESULT) }}</th>
                        if is_decided {
                            <td><div>{outcome_token(trace.outcome(element))}</div></td>
                            <td><div><span class="by">{if misleads { "≠" } else { "=" }}</span>{outcome_token(by_xor)}</div></td>
                        } else {
                            <td><div>{token(None, "")}</div></td><td><div>{token(None, "")}</div></td>
                        }
                    </tr>
                </tbody>
            </table>
        </div>
    }
}

pub fn comparison(
    cx: Cx,
    trace: &QuotientTrace,
    Distinction { elements, added }: Distinction,
) -> Html {
    let names: Vec<String> = trace.quotient.elements().map(|own| trace.name(own)).collect();
    let choices: Vec<(Element, &str)> = (0..).zip(names.iter().map(String::as_str)).collect();
    let position = |elements: &[Element]| match trace.setup_of(elements) {
        Some(setup) => {
            let open = cx.on(SetupAction::Choose(format!("misere {setup}")));
            html! { <button type="button" class="chip" onclick={open}>{shortened(&setup, 60)}</button> }
        }
        None => html! { <span class="muted">{cx.t(texts::EMPTY_SUM)}</span> },
    };
    let chooser = |side: usize| {
        let choose = |element| {
            let mut pair = elements;
            pair[side] = element;
            Change::Elements(Some(pair.map(|own| trace.word(own)).join(",")))
        };
        html! { <th>{select(cx, texts::ELEMENTS[side], elements[side], &choices, choose)}</th> }
    };
    let cell = |element: Element, added: Element| {
        let product = trace.quotient.product(element, added);
        let mut factors = trace.factors_of(&[element, added]);
        if factors.len() > MOST_BOARDS {
            factors.clear();
        }
        html! {
            <td data-outcome={trace.outcome(product).to_string()}>
                <div>{element_token(trace, product)}<b>{trace.outcome(product).to_string()}</b></div>
                <p class="sum-of">{for factors.into_iter().filter_map(|factor| board(factor, SMALL_BOARD))}</p>
                {position(&[element, added])}
            </td>
        }
    };
    html! {
        <div class="ledger comparison" role="group" tabindex="0" aria-label={cx.t(texts::TELL_APART)}>
            <div class="title-row">
                <h3>{cx.t(texts::TELL_APART)}</h3>
                if cx.model.bookmark().select.is_some() { {close_button(cx, Change::Elements(None))} }
            </div>
            <table>
                <thead><tr><td/>{chooser(0)}{chooser(1)}</tr></thead>
                <tbody>
                    <tr aria-current={(added == 0).then_some("step")}>
                        <th scope="row">{cx.t(texts::ALONE)}</th>{for elements.map(|own| cell(own, 0))}
                    </tr>
                    if added != 0 {
                        <tr aria-current="step">
                            <th scope="row"><span class="by">{"× "}{trace.name(added)}</span></th>
                            {for elements.map(|own| cell(own, added))}
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
