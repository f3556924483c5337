//! The lesson editor, beside the lesson that it makes.

use mexlab::{Text, say, shortened};
use mexlab_course::{Flaw, LESSONS};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::{button, history_buttons, icon_button, menu, segments};
use super::context::Cx;
use super::dom::target_of;
use super::{exports, icons, lesson, markdown, notices};
use crate::browser::files;
use crate::model::writing::{Pane, WriteAction};
use crate::{lesson_texts, texts};

const MOST_LISTED: usize = 30;

const MARKUP: &[(&str, Text)] = &[
    ("[P](<=nim(2, 2)>)", lesson_texts::MARKUP_CLAIM),
    ("[…](<@nim(1, 2)>)", lesson_texts::MARKUP_MENTION),
    ("[6](<?3 ^ 5>)", lesson_texts::MARKUP_EXPRESSION),
    ("[…](<#4>)", lesson_texts::MARKUP_CUE),
    ("[…](<lesson:mex>)", lesson_texts::MARKUP_LESSON),
    ("> [!GUESS] …", lesson_texts::MARKUP_GUESS),
    ("$a \\oplus b$", lesson_texts::MARKUP_MATH),
    ("<mex-lab game=\"nim(1, 2)\" view=\"play\"></mex-lab>", lesson_texts::MARKUP_FIGURE),
    ("<mex-lab exercise=\"value\" game=\"kayles(5..9)\"></mex-lab>", lesson_texts::MARKUP_QUESTION),
];

pub fn view(cx: Cx) -> Html {
    let pane = cx.model.writing.pane;
    let is_offering = cx.model.writing.is_offering;
    let panes = [(Pane::Text, lesson_texts::TEXT), (Pane::Preview, lesson_texts::PREVIEW)];
    let onkeydown = cx.maybe(|event: KeyboardEvent| {
        (event.key() == "Escape").then_some(WriteAction::OfferExports(false))
    });
    html! {
        <div class={classes!("writing", (pane == Pane::Preview).then_some("previewing"))}>
            <div class="tools" {onkeydown}>
                {library(cx)}
                {segments(cx, lesson_texts::PANES, pane, &panes, WriteAction::Show)}
                {button(cx, "", cx.t(lesson_texts::READ), WriteAction::Read)}
                <button type="button" aria-expanded={is_offering.to_string()} onclick={cx.on(WriteAction::OfferExports(!is_offering))}>
                    {cx.t(lesson_texts::EXPORT)}
                </button>
                if is_offering { {exports::view(cx)} }
            </div>
            <div class="source">{markdown::view(cx)}{verdict(cx)}{help(cx)}</div>
            <article class="course" tabindex="0" aria-label={cx.t(lesson_texts::PREVIEW)}>{lesson::view(cx)}</article>
            if cx.model.writing.store.can_restore() {
                <div class="toasts">
                    <div class="toast">
                        <p role="status">{cx.t(texts::DRAFT_DELETED)}</p>
                        {button(cx, "", cx.t(texts::RESTORE_DRAFT), WriteAction::Restore)}
                    </div>
                </div>
            }
        </div>
    }
}

fn library(cx: Cx) -> Html {
    let store = &cx.model.writing.store;
    let drafts = store.drafts().into_iter().map(|(id, draft)| {
        let label = format!("{}{}", cx.t(texts::DRAFT), shortened(draft.first_words(), 40));
        button(cx, "", &label, WriteAction::OpenDraft(id.clone()))
    });
    let lessons = LESSONS.iter().enumerate();
    let lessons = lessons.map(|(index, lesson)| {
        button(cx, "", lesson.title(cx.lang), WriteAction::OpenLesson(index))
    });
    let undo = store.can_undo().then_some(WriteAction::Undo);
    let redo = store.can_redo().then_some(WriteAction::Redo);
    html! {
        <>
            {button(cx, "", cx.t(lesson_texts::NEW), WriteAction::New)}
            {menu(cx.t(lesson_texts::OPEN), drafts.chain([file_chooser(cx)]).chain(lessons))}
            {history_buttons(cx, undo, redo)}
            if store.draft_id().is_some() {
                {icon_button(icons::BIN, cx.t(texts::DELETE_DRAFT), Some(cx.on(WriteAction::Delete)))}
            }
        </>
    }
}

fn file_chooser(cx: Cx) -> Html {
    let send = cx.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = target_of(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let send = send.clone();
        let open = move |text: String| send.emit(WriteAction::OpenFile(text.into()).into());
        files::read_text(&file, open).expect("a new reader takes any file");
        // Else the same file could not be chosen twice.
        input.set_value("");
    };
    let onclick = |event: MouseEvent| {
        let input = target_of::<web_sys::Element>(&event).first_element_child();
        if let Some(input) = input {
            wasm_bindgen::JsCast::unchecked_ref::<HtmlInputElement>(&input).click();
        }
    };
    html! {
        <button type="button" {onclick}>
            <input type="file" accept=".md,.markdown,.txt" hidden=true {onchange}/>
            {cx.t(lesson_texts::OPEN_FILE)}
        </button>
    }
}

/// The mistakes, each of which leads to its place in the text, or a word that there are none.
fn verdict(cx: Cx) -> Html {
    let reader = &cx.model.reader;
    let mistake = |flaw: &Flaw| {
        let line = flaw.line(&reader.text);
        html! {
            <li>
                <button type="button" onclick={markdown::selector(&reader.text, &flaw.span)}>
                    <b>{say!(cx.lang, "Line {line}", "第 {line} 行")}</b>
                    <span>{flaw.cause.get(cx.lang)}{" "}<span class="muted">{flaw.hint.get(cx.lang)}</span></span>
                </button>
            </li>
        }
    };
    let count = reader.manuscript.claim_count();
    let content = match (reader.flaws(), reader.proofread.failure()) {
        (_, Some(alert)) => notices::refusal(cx, alert),
        ([], _) if reader.proofread.is_working() => notices::hint(cx.t(lesson_texts::CHECKING)),
        ([], _) => notices::hint(&say!(
            cx.lang,
            "✓ No mistakes. Claims checked: {count}.",
            "✓ 没有发现错误，已核对 {count} 条断言。"
        )),
        (flaws, _) => html! {
            <ul aria-label={cx.t(lesson_texts::MISTAKES)}>{for flaws.iter().take(MOST_LISTED).map(mistake)}</ul>
        },
    };
    html! { <div class="mistakes" role="status">{content}</div> }
}

fn help(cx: Cx) -> Html {
    let entry = |(sample, meaning): &(&'static str, Text)| {
        html! { <><dt><code>{*sample}</code></dt><dd>{cx.t(*meaning)}</dd></> }
    };
    html! {
        <details class="markup">
            <summary>{cx.t(lesson_texts::MARKUP)}</summary>
            <dl>{for MARKUP.iter().map(entry)}</dl>
        </details>
    }
}
