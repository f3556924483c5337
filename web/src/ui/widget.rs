//! The compact layout, for an element, an iframe and the projector.

use yew::prelude::*;

use super::parts::{legend, progress};
use super::{Cx, alert, algorithm, answer, game, header, projector, stage, stepper, working};
use crate::state::{Mode, Panel, Panels};
use crate::texts;

pub fn view(cx: Cx) -> Html {
    let panels =
        if cx.state.mode == Mode::App { Panels::default() } else { cx.state.wanted().panels };
    // The setup box keeps its place in the tree, and so the focus, whatever comes below it.
    html! {
        <div class="widget">
            if panels.has(Panel::Setup) { {header::setup_box(cx)} }
            {alert::view(cx)}
            {body(cx, panels)}
        </div>
    }
}

fn body(cx: Cx, panels: Panels) -> Html {
    let (Some(shown), Some(frame)) = (&cx.state.shown, cx.state.frame()) else {
        return html! { <div class="middle">{progress(cx)}</div> };
    };
    let whole = !frame.diagram().is_neighbourhood();
    let (mex, code) = (whole && panels.has(Panel::Mex), whole && panels.has(Panel::Code));
    html! {
        <>
            if panels.has(Panel::Rule) { {game::heading(cx, shown)} }
            <div class="middle">
                <div class="picture">
                    <div class="stage-frame">{stage::view(cx, shown)}{progress(cx)}</div>
                    if panels.has(Panel::Legend) { {legend(cx, whole)} }
                </div>
                if mex || code || panels.has(Panel::Answer) {
                    <div class="aside" role="group" tabindex="0" aria-label={cx.t(texts::PANEL_MEX)}>
                        if mex { {working::figures(cx, frame)} }
                        if code { <div>{algorithm::code(cx, frame)}</div> }
                        if panels.has(Panel::Answer) { {answer::view(cx, shown)} }
                    </div>
                }
            </div>
            <div class={if panels.has(Panel::Caption) { "caption" } else { "unseen" }}>{working::sentence(cx, frame)}</div>
            if !whole {
                <p class="muted">{cx.t(texts::NEIGHBOURHOOD)}</p>
            }
            if whole && panels.has(Panel::Controls) || cx.state.wanted().projector {
                <div class="bottom">{stepper::view(cx, frame)}{projector::button(cx)}</div>
            }
        </>
    }
}
