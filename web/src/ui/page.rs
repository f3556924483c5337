//! The whole app's screen.

use mexlab::{Phase, group_digits};
use web_sys::Element;
use yew::prelude::*;

use super::parts::{button, legend};
use super::{
    Cx, alert, algorithm, answer, controls, gallery, game, header, stage, stepper, working,
};
use crate::browser::window;
use crate::state::{Action, Dialog, State};
use crate::texts;

pub fn view(cx: Cx) -> Html {
    html! {
        <div class="page">
            {header::view(cx)}
            <main>
                {alert::view(cx)}
                {body(cx)}
            </main>
            <dialog aria-label={cx.t(texts::GALLERY)} onclose={cx.send.reform(|_| Action::Open(None))}>
                if cx.state.dialog == Some(Dialog::Gallery) {
                    {gallery::view(cx)}
                }
            </dialog>
        </div>
    }
}

fn body(cx: Cx) -> Html {
    let (Some(shown), Some(frame)) = (&cx.state.shown, cx.state.frame()) else {
        return html! { <div class="card waiting">{progress(cx)}</div> };
    };
    let whole = !frame.diagram().is_neighbourhood();
    let count = frame.diagram().graph().len() as u64;
    let plural = if count == 1 { "" } else { "s" };
    let count = group_digits(count);
    html! {
        <div class="columns">
            <section class="card board">
                {game::heading(cx, shown)}
                {controls::view(cx, shown)}
                <div class="stage-frame">{stage::view(cx, shown)}{progress(cx)}</div>
                <div class="under-stage">
                    {legend(cx, whole)}
                    if whole {
                        <span class="count">{cx.lang.pick(format!("{count} position{plural}"), format!("{count} 个局面"))}</span>
                    }
                </div>
                if whole {
                    {stepper::view(cx, frame)}
                } else {
                    {answer::too_large(cx, shown)}
                }
            </section>
            <div class="side">
                {game::edge_list(cx)}
                if whole || cx.state.selected().is_some() {
                    <section class="card step">{working::view(cx, frame, shown)}</section>
                }
                if whole {
                    <section class="card">{algorithm::view(cx, frame)}</section>
                }
                <section class="card">{answer::view(cx, shown)}</section>
                <section class="card">{game::theorem(cx, shown)}</section>
            </div>
        </div>
    }
}

fn progress(cx: Cx) -> Html {
    let Some(progress) = cx.state.pending.as_ref().and_then(|pending| pending.progress) else {
        return Html::default();
    };
    let phase = cx.t(match progress.phase {
        Phase::Search => texts::SEARCHING,
        Phase::Table => texts::TABULATING,
        Phase::Graph => texts::DRAWING,
    });
    let total =
        progress.total.map(|total| format!(" / {}", group_digits(total))).unwrap_or_default();
    html! {
        <div class="progress">
            <p>{phase}<span>{group_digits(progress.done)}{total}</span></p>
            <progress aria-label={phase} max={progress.total.map(|n| n.to_string())} value={progress.total.map(|_| progress.done.to_string())}/>
            {button(cx, "", cx.t(texts::CANCEL), Action::Cancel)}
        </div>
    }
}

/// Gives the document its title and language.
pub fn describe_document(state: &State) {
    let Some(document) = window().document() else { return };
    let setup: String =
        state.shown.iter().flat_map(|shown| shown.solution.setup.chars()).take(60).collect();
    let title = format!("{setup} · Mexlab: {}", texts::TAGLINE.get(state.lang()));
    if !setup.is_empty() && document.title() != title {
        document.set_title(&title);
        document
            .document_element()
            .map(|html| html.set_attribute("lang", state.lang().pick("en", "zh-CN")));
    }
}

/// On a phone, scrolls the picture to the top, which brings its working into view as well.
pub fn reveal_working(root: &Element) {
    let find = |selector: &str| root.query_selector(selector).ok().flatten();
    if let (Some(stage), Some(stepper), Some(step)) =
        (find(".stage"), find(".stepper"), find(".step"))
    {
        let [stepper, step] = [stepper, step].map(|element| element.get_bounding_client_rect());
        if step.left() < stepper.right() && step.bottom() > stepper.top() {
            stage.scroll_into_view();
        }
    }
}
