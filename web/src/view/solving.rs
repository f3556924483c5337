//! A game being solved: the step beside its graph, and the stepper beneath.

use mexlab::{Exploration, group_digits, say};
use yew::prelude::*;

use super::buttons::{button, close_button};
use super::context::Cx;
use super::notices::hint;
use super::tokens::legend;
use super::{algorithm, answer, graph_text, play, stage, stepper, sum, working};
use crate::model::action::Change;
use crate::model::settings::{Chapter, Panel, View};
use crate::model::setup::{SetupAction, Shown};
use crate::model::stepper::StepAction;
use crate::texts;

pub fn view(cx: Cx, shown: Shown) -> Html {
    let model = cx.model;
    let panels = model.panels();
    let is_page = model.is_page();
    let has_steps = model.timeline().is_some_and(|timeline| timeline.last_step() > 0);
    let is_at_start = model.step() == 0 && model.selected().is_none();
    let is_first_end =
        model.settings.is_first_screen && has_steps && model.step() == model.steps()[1];
    let has_code = panels.has(Panel::Code) && has_steps;
    let has_text = is_page && model.settings.graph.is_some();
    html! {
        <>
            if panels.has(Panel::Answer) { {answer::view(cx, shown.exploration)} }
            <div class={classes!("solving", is_at_start.then_some("unbegun"), model.sum_frame().map(|_| "in-parts"))}>
                if panels.has(Panel::Mex) {
                    <div class="step">
                        {figure(cx)}
                        if is_page { {sentence(cx)} }
                        {selection(cx, shown.exploration)}
                        if is_page && is_first_end { {onward(cx)} }
                    </div>
                }
                <div class="picture">
                    {model.sum_frame().map_or_else(|| graph(cx, shown), |frame| sum::parts(cx, frame))}
                    <div class="under-stage">
                        if panels.has(Panel::Legend) { {legend(cx)} }
                        if is_page && !model.settings.is_first_screen { {count(cx, shown.exploration)} }
                        {for shown.exploration.notes.iter().map(|note| html! { <p class="muted sorting">{note.get(cx.lang)}</p> })}
                        if model.sum().is_none() { {answer::sorting_note(cx, shown.exploration)} }
                    </div>
                </div>
                if has_code || has_text {
                    <div class="inspector" role="group" tabindex="0" aria-label={cx.t(texts::ALGORITHM)}>
                        if has_text { {graph_text::view(cx)} }
                        if has_code { {code(cx, is_page)} }
                    </div>
                }
            </div>
            if !is_page {
                <div class={if panels.has(Panel::Caption) { "caption" } else { "unseen" }}>{sentence(cx)}</div>
            }
            if has_steps || model.settings.projector {
                {stepper::bar(cx)}
            } else if is_page {
                {answer::too_large(cx, shown.exploration)}
            } else {
                {hint(cx.t(texts::NEIGHBOURHOOD))}
            }
        </>
    }
}

fn graph(cx: Cx, shown: Shown) -> Html {
    html! { <div class="stage-frame">{stage::view(cx, shown)}</div> }
}

fn figure(cx: Cx) -> Html {
    let model = cx.model;
    match model.sum_frame() {
        Some(frame) => html! {
            <>{sum::strip(cx, frame)}if model.worked().is_some() { {working::figure(cx)} } else { {sum::addition(cx, frame)} }</>
        },
        None if model.invites_move() && model.play.standing().is_some() => {
            let refusal = model.play.refusal.as_ref().map(|reason| reason.get(cx.lang));
            html! { <>{play::boards(cx)}<p class="muted invitation">{refusal.unwrap_or(cx.t(texts::TOUCH_TO_PLAY))}</p></> }
        }
        None => working::figure(cx),
    }
}

fn sentence(cx: Cx) -> Html {
    html! { <p class="sentence" data-step="sentence" role="status" aria-live="polite">{cx.model.narration()}</p> }
}

/// Where a newcomer can go once the first game is solved.
fn onward(cx: Cx) -> Html {
    html! {
        <div class="tools onward">
            {button(cx, "", cx.t(texts::PLAY_IT), Change::View(View::Play))}
            {button(cx, "primary", cx.t(texts::FIRST_LESSON), Change::Lesson(Some(Chapter::Lesson(0))))}
        </div>
    }
}

fn selection(cx: Cx, exploration: &Exploration) -> Option<Html> {
    let node = cx.model.selected()?;
    let start = SetupAction::Choose(exploration.drawing.setup_at(node).into());
    Some(html! {
        <div class="selection">
            if node != 0 { {button(cx, "start-here", cx.t(texts::START_HERE), start)} }
            {close_button(cx, StepAction::Select(None))}
        </div>
    })
}

/// Beside a sum's parts it says what the theorem saves.
fn count(cx: Cx, exploration: &Exploration) -> Option<Html> {
    let diagram = &exploration.drawing.diagram;
    let whole = group_digits(diagram.graph().len() as u64);
    let text = match cx.model.sum() {
        _ if diagram.is_neighbourhood() => return None,
        Some(sum) => {
            let own = group_digits(
                sum.parts.iter().map(|part| part.drawing.diagram.graph().len() as u64).sum(),
            );
            say!(
                cx.lang,
                "{own} positions in place of {whole}",
                "只需 {own} 个局面，而不是 {whole} 个"
            )
        }
        None if diagram.graph().len() == 1 => say!(cx.lang, "1 position", "1 个局面"),
        None => say!(cx.lang, "{whole} positions", "{whole} 个局面"),
    };
    Some(html! { <span class="count">{text}</span> })
}

fn code(cx: Cx, is_page: bool) -> Option<Html> {
    let model = cx.model;
    let frame = model
        .worked()
        .map(|(_, frame)| frame)
        .or(model.frame().map(|frame| mexlab::scene::Frame::new(frame.diagram(), 0)))?;
    Some(
        html! { <section>{if is_page { algorithm::view(cx, frame) } else { algorithm::code(cx, frame) }}</section> },
    )
}
