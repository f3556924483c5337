//! The root of the tree, and what is set on the page once it is drawn.

use mexlab::shortened;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::context::Cx;
use super::dom::find;
use super::{flights, page, widget};
use crate::model::settings::Theme;
use crate::model::{Mode, Model};
use crate::texts;

pub fn view(cx: Cx, root: &NodeRef) -> Html {
    let model = cx.model;
    let is_projecting = model.settings.projector;
    let class = classes!(
        "root",
        model.is_dark().then_some("dark"),
        is_projecting.then_some("projector"),
        model.stepper.is_blank.then_some("blank"),
    );
    let theme = model.settings.theme.map(|theme| match theme {
        Theme::Light => "light",
        Theme::Dark => "dark",
        Theme::Auto => "auto",
    });
    html! {
        <div {class} ref={root} tabindex="-1" lang={cx.lang.tag()} data-theme={theme}>
            {if model.is_page() { page::view(cx) } else { widget::view(cx) }}
            <div class="sky" aria-hidden="true"/>
            <i class="probe"/>
        </div>
    }
}

/// Sets what markup cannot. `flown` is the step whose values last took flight.
pub fn finish(root: &HtmlElement, model: &Model, flown: &mut Option<u32>) {
    // A strict CSP forbids the attribute, but not this.
    let _ = root.style().set_property("--beat", &format!("{}ms", model.beat_ms()));
    if let Some(dialog) = find::<HtmlDialogElement>(root, "dialog") {
        match (dialog.open(), model.dialog.is_some()) {
            (false, true) => drop(dialog.show_modal()),
            (true, false) => dialog.close(),
            _ => {}
        }
    }
    let animated = model.worked().map(|(_, frame)| frame).filter(|_| model.stepper.has_stepped);
    let step = animated.map(|_| model.step());
    if *flown != step {
        *flown = step;
        flights::launch(root, animated);
    }
    if model.host.mode != Mode::Element {
        describe_document(model);
    }
}

fn describe_document(model: &Model) {
    let setup = model.setup.shown().map(|shown| &shown.exploration.solution.setup);
    let Some(subject) = model.reader.manuscript.title.as_ref().or(setup) else { return };
    let title =
        format!("{} · Mexlab: {}", shortened(subject, 60), texts::TAGLINE.get(model.lang()));
    let document = gloo_utils::document();
    if document.title() != title {
        document.set_title(&title);
        let _ = gloo_utils::document_element().set_attribute("lang", model.lang().tag());
    }
}
