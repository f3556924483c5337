//! The graph as text: typed, pasted, dropped or opened.

use mexlab::GraphForm;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::buttons::select;
use super::context::Cx;
use super::dom::target_of;
use super::fields::Undoable;
use crate::model::editor::EditorAction;
use crate::texts;

/// A longer text would make its box, and so the page, sluggish.
const LONGEST_SHOWN: usize = 200_000;

/// Shown whenever a graph is asked for.
pub fn view(cx: Cx) -> Html {
    if cx.model.settings.graph.is_none() {
        return Html::default();
    }
    let document = &cx.model.editor.document;
    let open = cx.open_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = target_of(&event);
        if let Some(file) = first(input.files()) {
            open.emit(file);
        }
        input.set_value("");
    };
    let open = cx.open_file.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(file) = first(event.data_transfer().and_then(|data| data.files())) {
            event.prevent_default();
            open.emit(file);
        }
    };
    let name =
        |form: Option<GraphForm>| form.map_or(cx.t(texts::DETECT), |form| form.name(cx.lang));
    let forms: Vec<(Option<GraphForm>, &str)> =
        GraphForm::NAMES.iter().map(|&(_, form)| (form, name(form))).collect();
    html! {
        <section class="edge-list" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="title-row">
                <h2>{cx.t(texts::EDGE_LIST)}</h2>
                <label class="open-file">{cx.t(texts::OPEN_FILE)}<input class="unseen" type="file" {onchange}/></label>
            </div>
            {text_area(cx)}
            <p class="muted">{reading(cx).unwrap_or_else(|| cx.t(texts::EDGE_LIST_HELP).into())}</p>
            {select(cx, texts::READ_AS, document.read, &forms, EditorAction::ReadAs)}
        </section>
    }
}

fn first(files: Option<FileList>) -> Option<web_sys::File> {
    files?.get(0)
}

/// How the text in the box was read.
fn reading(cx: Cx) -> Option<String> {
    let is_asked = cx.model.settings.graph.as_ref() == Some(&cx.model.editor.document.text);
    let exploration = cx.model.setup.explore.fresh().filter(|_| is_asked)?;
    Some(exploration.reading?.describe(cx.lang))
}

fn text_area(cx: Cx) -> Html {
    let text = &cx.model.editor.document.text;
    let is_long = text.len() > LONGEST_SHOWN;
    let is_invalid = cx.model.alert().is_some_and(|alert| alert.concerns_graph());
    let keys = Undoable { undo: EditorAction::Undo.into(), redo: EditorAction::Redo.into() };
    let edits = keys.clone();
    html! {
        <textarea
            rows="4" spellcheck="false" autocapitalize="off"
            aria-label={cx.t(texts::EDGE_LIST)}
            aria-invalid={is_invalid.to_string()}
            placeholder={cx.t(if is_long { texts::TOO_LONG_TO_SHOW } else { texts::EDGE_LIST_HELP })}
            value={if is_long { String::new() } else { text.to_string() }}
            oninput={cx.send.reform(move |event| edits.input(&event, |text| EditorAction::Type(text.into()).into()))}
            onkeydown={cx.maybe(move |event| keys.key(&event))}
        />
    }
}
