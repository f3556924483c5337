//! From the lesson editor to the lesson on show.

use std::sync::Arc;

use mexlab_course::{LESSONS, WriteSheet};

use crate::model::effect::{Download, Effect};
use crate::model::query::Query;
use crate::model::settings::{Chapter, View};
use crate::model::snippets::lesson_stem;
use crate::model::state::{Mode, Model, Typing};
use crate::model::writing::{LessonFile, NEW_LESSON, WriteAction};

impl Model {
    pub(super) fn update_writing(&mut self, action: WriteAction) {
        let lang = self.lang();
        let store = &mut self.writing.store;
        match action {
            WriteAction::Type(text) => {
                store.type_text(text);
                self.note_typing(Typing::Lesson);
                return;
            }
            WriteAction::Read => {
                self.settings.view = View::Graph;
                return;
            }
            WriteAction::Show(pane) => {
                self.writing.pane = pane;
                return;
            }
            WriteAction::OfferExports(is_offering) => {
                self.writing.is_offering = is_offering;
                return;
            }
            WriteAction::Variants(text) => {
                self.writing.variants = text;
                return;
            }
            WriteAction::Seed(text) => {
                self.writing.seed = text;
                return;
            }
            WriteAction::Export(file) => return self.export_lesson(file),
            WriteAction::Enter => {
                self.resume_writing();
                if self.host.mode == Mode::App {
                    self.effects.push(Effect::ScrollToTop);
                }
            }
            WriteAction::Undo => self.effects.push(store.undo()),
            WriteAction::Redo => self.effects.push(store.redo()),
            WriteAction::New => store.open(NEW_LESSON.get(lang).into(), ""),
            WriteAction::OpenLesson(index) => {
                if let Some(lesson) = LESSONS.get(index) {
                    store.open(lesson.text(lang).into(), "");
                }
            }
            WriteAction::OpenFile(text) => store.open(as_typed(&text), ""),
            WriteAction::OpenDraft(id) => store.open_draft(&id),
            WriteAction::Delete => {
                if let Some(effect) = store.delete() {
                    store.open(NEW_LESSON.get(lang).into(), "");
                    self.store(effect);
                }
            }
            WriteAction::Restore => store.restore(),
        }
        self.preview();
    }

    /// Opens the lesson on show, else the text already in the editor, else the draft last edited.
    pub(super) fn resume_writing(&mut self) {
        let lang = self.lang();
        let store = &mut self.writing.store;
        let newest = store.drafts().first().map(|(id, _)| (*id).clone());
        match (self.settings.lesson, &self.settings.text, newest) {
            (Some(Chapter::Lesson(index)), ..) => store.open(LESSONS[index].text(lang).into(), ""),
            (_, Some(text), _) => store.open(as_typed(text), ""),
            _ if !store.text().is_empty() => {}
            (.., Some(id)) => store.open_draft(&id),
            (.., None) => store.open(NEW_LESSON.get(lang).into(), ""),
        }
        self.preview();
    }

    /// Shows the editor's text beside it.
    pub(super) fn preview(&mut self) {
        self.writing.store.pause();
        self.settings.text = Some(self.writing.store.text().clone());
        self.settings.lesson = Some(Chapter::Own);
        self.settings.view = View::Write;
        self.settings.is_first_screen = false;
    }

    fn export_lesson(&mut self, file: LessonFile) {
        let text = self.reader.text.clone();
        let LessonFile::Sheet(format) = file else {
            self.download_lesson(".md", Download::Text("text/markdown", text));
            return;
        };
        let Some([variants, seed]) = self.writing.numbers().filter(|_| self.reader.is_sound())
        else {
            return;
        };
        let script = format.holds_script().then(|| (self.host.script)().into());
        // In a file that can draw variants, each student has their own.
        let seed = script.is_none().then_some(seed);
        let request = WriteSheet { text, format, variants, seed, lang: self.lang(), script };
        self.writing.sheet = Query::default();
        self.writing.sheet.want(Some(request));
    }

    fn download_lesson(&mut self, ending: &str, content: Download) {
        let name = lesson_stem(&self.reader.manuscript) + ending;
        self.effects.push(Effect::Download(name, content));
    }

    /// Saves a file once it is written, and gives up one whose text has changed.
    fn follow_export(&mut self) {
        let sheet = &self.writing.sheet;
        let Some(request) = sheet.wanted() else { return };
        if request.text != self.reader.text {
            self.writing.sheet = Query::default();
        } else if let Some(Ok(bytes)) = sheet.fresh().map(|reply| &**reply) {
            let [ending, media_type] = request.format.file();
            self.download_lesson(ending, Download::Bytes(media_type, bytes[..].into()));
            self.writing.sheet = Query::default();
        }
    }

    pub(super) fn follow_lesson(&mut self) {
        let settings = &mut self.settings;
        if settings.lesson == Some(Chapter::Own) && settings.text.is_none() {
            settings.lesson = Some(Chapter::Contents);
        }
        if settings.lesson != Some(Chapter::Own) {
            if settings.view == View::Write {
                settings.view = View::Graph;
            }
            // A widget has no Back, so it keeps the text to return to.
            if self.host.mode == Mode::App {
                settings.text = None;
            }
        }
        let lang = self.lang();
        self.reader.follow(&self.settings, lang);
        self.follow_export();
        self.spotlight.follow(&self.settings);
        if let Some(effect) = self.writing.store.save((self.host.now)(), &mut self.luck) {
            self.store(effect);
        }
    }
}

/// A text area has only these line ends, so the first edit would otherwise change every line.
fn as_typed(text: &str) -> Arc<str> {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into()
}
