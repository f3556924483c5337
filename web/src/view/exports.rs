//! The files that the lesson editor exports.

use mexlab::{Text, say};
use mexlab_course::SheetFormat;
use yew::prelude::*;

use super::context::Cx;
use super::notices;
use crate::lesson_texts;
use crate::model::writing::{LessonFile, WriteAction};

pub fn view(cx: Cx) -> Html {
    let writing = &cx.model.writing;
    let offer = |file: LessonFile, name: &str, purpose: Text| {
        let is_ready = file == LessonFile::Markdown
            || cx.model.reader.is_sound() && writing.numbers().is_some();
        html! {
            <button type="button" aria-disabled={(!is_ready).then_some("true")} onclick={cx.on(WriteAction::Export(file))}>
                <b>{name}</b><span class="muted">{cx.t(purpose)}</span>
            </button>
        }
    };
    let field = |label: Text, text: &str, action: fn(String) -> WriteAction| {
        html! {
            <label class="field">
                {cx.t(label)}
                <input type="text" inputmode="numeric" autocomplete="off" value={text.to_owned()} oninput={cx.on_text(action)}/>
            </label>
        }
    };
    html! {
        <div class="exports" role="group" aria-label={cx.t(lesson_texts::EXPORT)}>
            <div role="status">{status(cx).unwrap_or_default()}</div>
            <h2>{cx.t(lesson_texts::FOR_PRACTICE)}</h2>
            {offer(LessonFile::Sheet(SheetFormat::Html), cx.t(lesson_texts::PAGE), lesson_texts::PAGE_USE)}
            {offer(LessonFile::Sheet(SheetFormat::Scorm), "SCORM 1.2", lesson_texts::SCORM_USE)}
            <h2>{cx.t(lesson_texts::FOR_EXAMS)}</h2>
            <div class="tools">
                {field(lesson_texts::VARIANTS, &writing.variants, WriteAction::Variants)}
                {field(lesson_texts::FIRST_SEED, &writing.seed, WriteAction::Seed)}
            </div>
            {offer(LessonFile::Sheet(SheetFormat::Moodle), "Moodle XML", lesson_texts::MOODLE_USE)}
            {offer(LessonFile::Sheet(SheetFormat::Qti), "QTI 1.2", lesson_texts::QTI_USE)}
            {offer(LessonFile::Sheet(SheetFormat::Latex), "LaTeX", lesson_texts::LATEX_USE)}
            <h2>{cx.t(lesson_texts::FOR_YOU)}</h2>
            {offer(LessonFile::Markdown, "Markdown", lesson_texts::MARKDOWN_USE)}
            {offer(LessonFile::Sheet(SheetFormat::Json), "JSON", lesson_texts::JSON_USE)}
        </div>
    }
}

fn status(cx: Cx) -> Option<Html> {
    let model = cx.model;
    let sheet = &model.writing.sheet;
    let refusal = |words: &str| html! { <p class="refusal">{words}</p> };
    Some(if !model.reader.flaws().is_empty() {
        refusal(cx.t(lesson_texts::CORRECT_FIRST))
    } else if model.writing.numbers().is_none() {
        refusal(cx.t(lesson_texts::WHOLE_NUMBERS))
    } else if sheet.is_working() {
        notices::hint(cx.t(lesson_texts::WRITING_FILE))
    } else if let Some(alert) = sheet.failure() {
        refusal(&alert.sentences(cx.lang))
    } else {
        // A variant may fail although the one that was checked did not.
        let flaw = (**sheet.fresh()?).as_ref().err()?.first()?;
        let line = flaw.line(&model.reader.text);
        let words = format!("{} {}", flaw.cause.get(cx.lang), flaw.hint.get(cx.lang));
        refusal(&say!(cx.lang, "Line {line}: {words}", "第 {line} 行：{words}"))
    })
}
