//! The box in which rules are typed.
//!
//! A plain text area takes the typing, so that input methods are the browser's own. Its letters are
//! transparent, and a coloured copy lies beneath them.

use std::ops::Range;

use js_sys::JsString;
use mexlab::{Highlight, MAX_RULE_BYTES, highlight};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;

use super::context::Cx;
use super::dom::{is_composing, target_of};
use super::fields::Undoable;
use crate::model::alert::Alert;
use crate::model::indent::{IndentKey, indent};
use crate::model::rules::RulesAction;
use crate::texts;

/// A longer text would make its box, and so the page, sluggish.
const LONGEST_SHOWN: usize = 2 * MAX_RULE_BYTES;
/// The same for its coloured copy.
const LONGEST_COLOURED: usize = 16_000;
const MOST_NUMBERED_LINES: usize = 5000;

pub fn view(cx: Cx) -> Html {
    let text = cx.model.rules.text();
    let is_long = text.len() > LONGEST_SHOWN;
    let text = if is_long { "" } else { text };
    let setup = cx.model.settings.setup();
    let alert = cx.model.alert().filter(|alert| !cx.model.rules.excuses(alert, setup));
    let is_plain = text.len() > LONGEST_COLOURED;
    let copy = if is_plain { "" } else { text };
    let lines = if is_plain { 0 } else { text.split('\n').count().min(MOST_NUMBERED_LINES) };
    let numbers: String = (1..=lines).map(|line| format!("{line}\n")).collect();
    let keys = Undoable { undo: RulesAction::Undo.into(), redo: RulesAction::Redo.into() };
    let edits = keys.clone();
    let onkeydown = cx.maybe(move |event: KeyboardEvent| {
        reindent(&event);
        keys.key(&event)
    });
    html! {
        <div class={classes!("python", is_plain.then_some("plain"))}>
            <pre class="gutter" aria-hidden="true">{numbers}</pre>
            <div class="layers">
                {Html::from_html_unchecked(coloured(copy, alert.and_then(Alert::span_in_rules)).into())}
                <textarea
                    wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                    aria-label={cx.t(texts::RULES)}
                    aria-invalid={alert.is_some().to_string()}
                    placeholder={is_long.then_some(cx.t(texts::TOO_LONG_TO_SHOW))}
                    value={text.to_string()}
                    oninput={cx.send.reform(move |event| edits.input(&event, |text| RulesAction::Type(text.into()).into()))}
                    {onkeydown}
                />
            </div>
        </div>
    }
}

/// One line of Python, in the editor's colours.
pub fn line(text: &str) -> Html {
    let span = |(kind, piece): (Highlight, &str)| html! { <span class={format!("h{}", kind as u8)}>{piece}</span> };
    html! { <code class="python-line">{for highlight(text).into_iter().map(span)}</code> }
}

/// The text as HTML, with `fault` marked.
fn coloured(text: &str, fault: Option<Range<usize>>) -> String {
    let pieces = highlight(text);
    // Even a fault at the very end marks one character.
    let widen = |fault: Range<usize>| {
        fault.start.min(text.len().saturating_sub(1))..fault.end.max(fault.start + 1)
    };
    let fault = fault.map_or(0..0, widen);
    let mut html = String::from("<pre aria-hidden=true>\n");
    let mut at = 0;
    for (kind, piece) in pieces {
        let start = piece.floor_char_boundary(fault.start.saturating_sub(at));
        let end = piece.floor_char_boundary(fault.end.saturating_sub(at));
        for (part, tag) in
            [(&piece[..start], "span"), (&piece[start..end], "mark"), (&piece[end..], "span")]
        {
            if !part.is_empty() {
                html += &format!(
                    "<{tag} class=h{}>{}</{tag}>",
                    kind as u8,
                    html_escape::encode_text(part)
                );
            }
        }
        at += piece.len();
    }
    html + "\n</pre>"
}

/// After Escape, Tab leaves the editor, as it leaves anything else.
fn indent_key(area: &HtmlTextAreaElement, event: &KeyboardEvent) -> Option<IndentKey> {
    let key = event.key();
    let is_leaving = area.has_attribute("data-leaving");
    area.toggle_attribute_with_force(
        "data-leaving",
        key == "Escape" || is_leaving && key == "Shift",
    )
    .ok()?;
    if is_composing(event) || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    Some(match &*key {
        "Enter" => IndentKey::NewLine,
        "Backspace" => IndentKey::Delete,
        "Tab" if is_leaving => return None,
        "Tab" if event.shift_key() => IndentKey::Out,
        "Tab" => IndentKey::In,
        _ => return None,
    })
}

/// `None` leaves the key to the browser.
fn reindent(event: &KeyboardEvent) -> Option<()> {
    let area: HtmlTextAreaElement = target_of(event);
    let key = indent_key(&area, event)?;
    let start = area.selection_start().ok()??;
    let end = area.selection_end().ok()??;
    let text = JsString::from(area.value());
    let before = String::from(text.slice(0, start));
    let splice = indent(key, before.rsplit('\n').next()?, &String::from(text.slice(start, end)))?;
    event.prevent_default();

    let first = start - splice.back as u32;
    area.set_selection_range(first, end).ok()?;
    // As a command, the edit scrolls the caret into view and is heard like any typing.
    let command = if splice.text.is_empty() { "delete" } else { "insertText" };
    let document: HtmlDocument = gloo_utils::document().unchecked_into();
    document.exec_command_with_show_ui_and_value(command, false, &splice.text).ok()?;
    if start < end && matches!(key, IndentKey::In | IndentKey::Out) {
        area.set_selection_start(Some(first)).ok()?;
    }
    Some(())
}
