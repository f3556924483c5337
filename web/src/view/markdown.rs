//! The box in which a lesson is typed. A copy of its text lies beneath it, to tint what is special.

use std::ops::Range;

use html_escape::encode_text;
use js_sys::JsString;
use mexlab_course::{MAX_LESSON_BYTES, Manuscript};
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::context::Cx;
use super::dom::{find, target_of};
use super::fields::Undoable;
use crate::model::history::shared_ends;
use crate::model::reader::Reader;
use crate::model::writing::WriteAction;
use crate::{lesson_texts, texts};

/// A longer text would make its box, and so the page, sluggish.
const LONGEST_SHOWN: usize = 2 * MAX_LESSON_BYTES;
/// The pixels that are left above what is scrolled to.
const HEADROOM: i32 = 60;

pub fn view(cx: Cx) -> Html {
    let text = cx.model.writing.store.text();
    let is_long = text.len() > LONGEST_SHOWN;
    let text = if is_long { "" } else { text };
    let keys = Undoable { undo: WriteAction::Undo.into(), redo: WriteAction::Redo.into() };
    let edits = keys.clone();
    html! {
        <div class="markdown">
            <div class="sheets">
                {Html::from_html_unchecked(tinted(text, &cx.model.reader).into())}
                <textarea
                    spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                    aria-label={cx.t(lesson_texts::MARKDOWN)}
                    aria-invalid={(!cx.model.reader.flaws().is_empty()).to_string()}
                    placeholder={is_long.then_some(cx.t(texts::TOO_LONG_TO_SHOW))}
                    value={text.to_string()}
                    oninput={cx.send.reform(move |event| edits.input(&event, |text| WriteAction::Type(text.into()).into()))}
                    onkeydown={cx.maybe(move |event| keys.key(&event))}
                    onkeyup={follower(cx)}
                    onclick={follower(cx)}
                />
            </div>
        </div>
    }
}

/// `text` may have been edited since it was read. What lies outside the edit keeps its tint.
fn tinted(text: &str, reader: &Reader) -> String {
    let Manuscript { figures, statements, cues, .. } = &*reader.manuscript;
    let mut tints: Vec<(&Range<usize>, &str)> = Vec::new();
    tints.extend(reader.flaws().iter().map(|flaw| (&flaw.span, "flawed")));
    tints.extend(figures.iter().map(|figure| (&figure.span, "tinted-figure")));
    tints.extend(statements.iter().map(|statement| (&statement.span, "tinted-tie")));
    tints.extend(cues.iter().map(|cue| (&cue.span, "tinted-tie")));
    // Of two that overlap, the one that ends first is shown: a mistake within its figure.
    tints.sort_by_key(|(span, _)| span.end);

    let [head, tail] = shared_ends(&reader.text, text);
    let moved = |at: usize| at + text.len() - reader.text.len();
    let mut html = String::from("<pre aria-hidden=true>\n");
    let mut at = 0;
    for (span, class) in tints {
        let span = match span.clone() {
            span if span.end <= head => span,
            span if span.start >= reader.text.len() - tail => moved(span.start)..moved(span.end),
            _ => continue,
        };
        if let Some((before, inside)) = text.get(at..span.start).zip(text.get(span.clone())) {
            html += &encode_text(before);
            html += &format!("<mark class={class}>{}</mark>", encode_text(inside));
            at = span.end;
        }
    }
    html + &encode_text(&text[at..]) + "\n\n</pre>"
}

fn part_of_editor(inside: &Element, selector: &str) -> Option<HtmlElement> {
    find(&inside.closest(".writing").ok()??, selector)
}

/// A handler that scrolls the preview to the block that the caret is in.
fn follower<E: AsRef<Event>>(cx: Cx) -> Callback<E> {
    let manuscript = cx.model.reader.manuscript.clone();
    Callback::from(move |event: E| {
        follow_caret(&target_of(event.as_ref()), &manuscript);
    })
}

fn follow_caret(area: &HtmlTextAreaElement, manuscript: &Manuscript) -> Option<()> {
    let before = JsString::from(area.value()).slice(0, area.selection_start().ok()??);
    let index = manuscript.block_at(String::from(before).len().saturating_sub(1));
    let preview = part_of_editor(area, ".course")?;
    let block: HtmlElement = find(&preview, &format!(".block:nth-child({})", index + 1))?;
    let top = block.offset_top() - preview.scroll_top();
    if top < 0 || top + block.offset_height().min(4 * HEADROOM) > preview.client_height() {
        preview.set_scroll_top(block.offset_top() - HEADROOM);
    }
    Some(())
}

/// A handler that selects these bytes of the text, and brings them into sight.
pub fn selector(text: &str, span: &Range<usize>) -> Callback<MouseEvent> {
    let units = |end: usize| text.get(..end).map_or(0, |head| head.encode_utf16().count() as u32);
    let ends = [span.start, span.end].map(units);
    Callback::from(move |event: MouseEvent| {
        select(&target_of(&event), ends);
    })
}

fn select(inside: &Element, [start, end]: [u32; 2]) -> Option<()> {
    let area: HtmlTextAreaElement = find(&*part_of_editor(inside, ".markdown")?, "textarea")?;
    // A browser scrolls to the caret on focus, but not to a selection.
    area.set_selection_range(start, start).ok()?;
    area.focus().ok()?;
    area.set_selection_range(start, end).ok()
}
