//! The compact layout, for an element, an iframe and the projector.

use yew::prelude::*;

use super::buttons::{button, projector_button};
use super::context::Cx;
use super::{activity, answer, atlas, course, game, header, notices};
use crate::model::action::Change;
use crate::model::settings::{Panel, View};
use crate::texts;

pub fn view(cx: Cx) -> Html {
    // The setup box keeps its place in the tree, and so the focus, whatever comes below it.
    html! {
        <div class={classes!("widget", notices::stale_class(cx))}>
            if cx.model.panels().has(Panel::Setup) { {header::setup_box(cx)} }
            {notices::top_banner(cx)}
            {body(cx)}
            {notices::toasts(cx)}
        </div>
    }
}

fn body(cx: Cx) -> Html {
    let model = cx.model;
    let settings = &model.settings;
    if let Some(chapter) = settings.lesson {
        return course::view(cx, chapter);
    }
    if settings.shows(View::Atlas) {
        return atlas::view(cx);
    }
    let back = model
        .opened_from
        .map(|view| button(cx, "link", cx.t(texts::BACK_TO_TABLE), Change::View(view)))
        .or_else(|| atlas::back(cx));
    // The graph's own view places the answer itself, and an exercise never shows it.
    let has_answer = model.panels().has(Panel::Answer)
        && settings.exercise.is_none()
        && settings.view != View::Graph;
    // With no stepper to hold it, the way to the projector stands beside the rule.
    let has_corner = model.panels().has(Panel::Rule)
        && model.panels().has(Panel::Controls)
        && !model.panels().has(Panel::Setup)
        && settings.question.slot.is_none()
        && (settings.exercise.is_some() || matches!(settings.view, View::Play | View::Table));
    html! {
        <>
            if !model.has_steps() && (settings.projector || has_corner) { {projector_button(cx)} }
            if model.panels().has(Panel::Rule) { {game::heading(cx)} }
            {back}
            {model.setup.shown().filter(|_| has_answer).map(|shown| answer::view(cx, shown.exploration))}
            {activity::view(cx)}
        </>
    }
}
