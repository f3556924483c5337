//! A position stepped through its misère quotient, beside the quotient's graph.

mod arrow;
mod backdrop;
mod facts;
mod graph;
mod ledger;
mod spread;
pub mod texts;

use std::rc::Rc;

use mexlab::{Outcome, QuotientTrace};
use yew::prelude::*;

use super::buttons::toggle;
use super::context::Cx;
use super::fields::number_field;
use super::tokens::token;
use super::{notices, stepper};
use crate::model::action::{Change, NumberKey};
use crate::model::quotient::distinction;
use crate::model::settings::Panel;

/// A bound that no heap exceeds.
const EVERY_HEAP: u64 = i64::MAX as u64;

/// While another quotient is awaited, the last one stays, faded.
pub fn view(cx: Cx) -> Html {
    let query = &cx.model.misere.quotient;
    match (query.failure(), query.last()) {
        (Some(alert), _) => notices::refusal(cx, alert),
        (None, Some(last)) => solved(cx, &last.reply),
        (None, None) => notices::awaited(cx, query, |_| Html::default()),
    }
}

fn solved(cx: Cx, trace: &Rc<QuotientTrace>) -> Html {
    let model = cx.model;
    let panels = model.panels();
    let is_page = model.is_page();
    let step = model.step();
    let told_apart = distinction(trace, step, model.bookmark().select.as_deref());
    let sentence = html! {
        <p class="sentence" data-step="sentence" role="status" aria-live="polite">{model.narration()}</p>
    };
    let stale = model.misere.quotient.fresh().is_none().then_some(notices::STALE);
    html! {
        <>
            <div class={classes!("solving", "quotient", stale)}>
                if panels.has(Panel::Mex) {
                    <div class="step">
                        {told_apart.map_or_else(|| ledger::parts(cx, trace, step), |own| ledger::comparison(cx, trace, own))}
                        if is_page { {sentence.clone()} }
                    </div>
                }
                <div class="picture">
                    <p class="extent">{facts::extent(trace, cx.lang)}{cx.lang.pick(" ", "")}{cx.t(texts::PICK)}</p>
                    if panels.has(Panel::Legend) { {facts::generators(cx, trace)} }
                    {graph::view(cx, trace, step, told_apart)}
                    <div class="under-stage">
                        if panels.has(Panel::Legend) { {legend(cx, trace)} }
                        if is_page { {options(cx, trace)} }
                    </div>
                </div>
                if panels.has(Panel::Code) || is_page && model.stepper.shows_code { {facts::view(cx, trace)} }
            </div>
            if !is_page {
                <div class={if panels.has(Panel::Caption) { "caption" } else { "unseen" }}>{sentence}</div>
            }
            if trace.last_step() > 0 || model.settings.projector { {stepper::bar(cx)} }
        </>
    }
}

fn legend(cx: Cx, trace: &QuotientTrace) -> Html {
    html! {
        <ul class="legend">
            <li>{token(Some(Outcome::P), "")}{cx.t(texts::LOSING)}</li>
            <li>{token(Some(Outcome::N), "")}{cx.t(texts::WINNING)}</li>
            <li><span class="zero"/>{cx.t(texts::ZERO)}</li>
            if !trace.chart.bands.is_empty() { <li><span class="band"/>{cx.t(texts::BAND)}</li> }
        </ul>
    }
}

fn options(cx: Cx, trace: &QuotientTrace) -> Html {
    let bound = cx.model.settings.bound;
    let is_every = bound == Some(EVERY_HEAP);
    let every = |is_on: bool| {
        Change::Number(NumberKey::Bound, if is_on { EVERY_HEAP.to_string() } else { String::new() })
    };
    let last = trace.last_heap.map_or("∞".into(), |last| last.to_string());
    html! {
        <span class="drawing">
            if trace.heap_game.is_some() {
                {number_field(cx, texts::BOUND, NumberKey::Bound, bound.filter(|_| !is_every), &last)}
                if trace.may_repeat { {toggle(cx, texts::ALL_HEAPS, is_every, every)} }
            }
            {toggle(cx, texts::FACTS, cx.model.stepper.shows_code, Change::ShowCode)}
        </span>
    }
}
