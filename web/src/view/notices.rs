//! What is wrong, what is awaited, and what is old.

use mexlab::request::Request;
use mexlab::{Phase, Progress, group_digits, say, shortened};
use yew::prelude::*;

use super::assumed;
use super::buttons::{button, close_button};
use super::context::Cx;
use crate::model::Action;
use crate::model::alert::Alert;
use crate::model::query::Query;
use crate::model::rules::RulesAction;
use crate::model::settings::View;
use crate::model::setup::{SetupAction, Shown};
use crate::texts;

/// What is assumed, and the error. The rule editor shows that under its text, which must not jump.
pub fn top_banner(cx: Cx) -> Html {
    html! { <>{assumed::view(cx)}if !cx.model.settings.shows(View::Rules) { {banner(cx)} }</> }
}

pub fn banner(cx: Cx) -> Html {
    let Some(alert) = cx.model.alert() else { return Html::default() };
    html! {
        <div class="alert">
            <div role="alert" id="alert">
                if let Some([before, fault, after]) = alert.excerpt(cx.model.settings.setup()) {
                    <code>{before}<mark>{if fault.is_empty() { "\u{a0}".into() } else { fault }}</mark>{after}</code>
                }
                <p><strong>{alert.message(cx.lang)}</strong>{" "}{alert.hint(cx.lang)}</p>
            </div>
            if cx.model.can_dismiss() { {close_button(cx, Action::Dismiss)} }
        </div>
    }
}

/// A problem, said where it arose.
pub fn refusal(cx: Cx, alert: &Alert) -> Html {
    html! { <p class="refusal" role="alert">{alert.sentences(cx.lang)}</p> }
}

pub fn hint(text: &str) -> Html {
    html! { <p class="muted">{text}</p> }
}

/// A fresh answer, its refusal, or a word that it is on its way.
pub fn awaited<R: Request + PartialEq>(
    cx: Cx,
    query: &Query<R>,
    show: impl FnOnce(&R::Reply) -> Html,
) -> Html {
    let content = match (query.fresh(), query.failure()) {
        (Some(reply), _) => show(reply),
        (_, Some(alert)) => refusal(cx, alert),
        _ if query.is_working() => hint(cx.t(texts::LOOKING)),
        _ if query.is_cancelled() => hint(cx.t(texts::CANCELLED)),
        _ => Html::default(),
    };
    html! { <div class="reply" aria-live="polite">{content}</div> }
}

/// How far some work has come, and the button that ends it.
pub fn meter(cx: Cx, progress: Progress, cancel: impl Into<Action>) -> Html {
    let phase = cx.t(match progress.phase {
        Phase::Search => texts::SEARCHING,
        Phase::Table => texts::TABULATING,
        Phase::Graph => texts::DRAWING,
    });
    let total = progress.total.map(|total| format!(" / {}", group_digits(total)));
    html! {
        <div class="progress">
            <p>{phase}<span>{group_digits(progress.done)}{total}</span></p>
            <progress aria-label={phase} max={progress.total.map(|n| n.to_string())} value={progress.total.map(|_| progress.done.to_string())}/>
            {button(cx, "", cx.t(texts::CANCEL), cancel)}
        </div>
    }
}

/// The class that fades whatever answers an earlier question.
pub const STALE: &str = "stale";

pub fn stale_class(cx: Cx) -> Option<&'static str> {
    old_answer(cx).map(|_| STALE)
}

/// The picture on show, if something else has been asked since. An atlas shows none.
fn old_answer<'a>(cx: Cx<'a>) -> Option<Shown<'a>> {
    cx.model.setup.shown().filter(|shown| shown.is_old && !cx.model.settings.shows(View::Atlas))
}

/// The notes that float over the foot of the screen.
pub fn toasts(cx: Cx) -> Html {
    let model = cx.model;
    let play = &model.play;
    let progress = model
        .setup
        .explore
        .progress()
        .or(play.replay.progress())
        .or(play.argue.progress())
        .or(model.misere.quotient.progress());
    let is_cancelled = model.setup.explore.is_cancelled()
        || play.replay.is_cancelled()
        || play.argue.is_cancelled()
        || model.misere.quotient.is_cancelled();
    let old = old_answer(cx).filter(|_| model.settings.lesson.is_none());
    html! {
        <div class="toasts">
            if old.is_some() || progress.is_some() || is_cancelled {
                <div class="toast old">
                    {progress.map(|progress| meter(cx, progress, SetupAction::Cancel))}
                    <p role="status">
                        if is_cancelled { <strong>{cx.t(texts::CANCELLED)}</strong>{" "} }
                        {old.map(|shown| describe_old(cx, shown))}
                    </p>
                    if is_cancelled { {button(cx, "", cx.t(texts::TRY_AGAIN), SetupAction::Retry)} }
                    if progress.is_none() && old.is_some_and(|shown| can_revert(cx, shown)) {
                        {button(cx, "", cx.t(texts::BACK_TO_OLD), SetupAction::Revert)}
                    }
                </div>
            }
            if model.is_storage_refused {
                <div class="toast" role="alert"><p>{cx.t(texts::STORAGE_REFUSED)}</p>{close_button(cx, Action::StorageWorks(true))}</div>
            }
            if model.rules.can_restore() && model.settings.shows(View::Rules) {
                <div class="toast">
                    <p role="status">{cx.t(texts::DRAFT_DELETED)}</p>
                    {button(cx, "", cx.t(texts::RESTORE_DRAFT), RulesAction::Restore)}
                </div>
            }
        </div>
    }
}

fn can_revert(cx: Cx, shown: Shown) -> bool {
    let settings = &cx.model.settings;
    let source = &shown.request.source;
    let has_same_rules = source.rules.is_none() || source.rules == settings.rules;
    let has_same_graph = source.graph.is_none() || source.graph == settings.graph;
    has_same_rules
        && has_same_graph
        && settings.view != View::Rules
        && source.setup != settings.setup()
}

fn describe_old(cx: Cx, shown: Shown) -> String {
    let setup = shortened(&shown.exploration.solution.setup, 60);
    if shown.request.source.setup == cx.model.settings.setup() {
        return cx.t(texts::OLD_ANSWER).into();
    }
    say!(
        cx.lang,
        "The faded answer is an old one, for {setup}.",
        "变淡的是旧的结果，属于 {setup}。"
    )
}

/// Whether the last copy worked.
pub fn copy_result(cx: Cx) -> Html {
    let words =
        cx.model.copied.map(|worked| cx.t(if worked { texts::COPIED } else { texts::NOT_COPIED }));
    html! { <span class="copied" role="status">{words}</span> }
}
