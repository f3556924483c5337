//! The lesson editor.

use std::sync::Arc;

use mexlab::{Text, read_number};
use mexlab_course::{SheetFormat, WriteSheet};

use super::draft::DraftKind;
use super::draft_store::DraftStore;
use super::query::Query;

/// What a new lesson begins as.
pub const NEW_LESSON: Text = Text {
    en: include_str!("../../lessons/new.en.md"),
    zh: include_str!("../../lessons/new.zh.md"),
};

/// Something done in the lesson editor.
#[derive(Clone, Debug, PartialEq)]
pub enum WriteAction {
    /// Open the editor, on a copy of the lesson on show if there is one.
    Enter,
    /// Close it, and show the lesson as its readers will see it.
    Read,
    /// The text was edited.
    Type(Arc<str>),
    /// Take back the last edit.
    Undo,
    /// Make it again.
    Redo,
    /// Begin a new lesson.
    New,
    /// Open a copy of the built-in lesson with this index.
    OpenLesson(usize),
    /// Open the text of a file.
    OpenFile(Arc<str>),
    /// Open the draft with this id.
    OpenDraft(String),
    /// Delete the open document's draft.
    Delete,
    /// Bring back the draft just deleted.
    Restore,
    /// Open or close the list of files to export.
    OfferExports(bool),
    /// Their number of variants was typed.
    Variants(String),
    /// The same for the first variant's seed.
    Seed(String),
    /// Save this file.
    Export(LessonFile),
    /// Show this, on a screen that has room for only one.
    Show(Pane),
}

/// A file that a lesson can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonFile {
    /// Its own text.
    Markdown,
    /// A worksheet for students.
    Sheet(SheetFormat),
}

/// A half of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    /// The Markdown.
    Text,
    /// The lesson that it makes.
    Preview,
}

/// The lesson editor.
pub struct LessonEditor {
    /// Its documents and their drafts.
    pub store: DraftStore,
    /// The half that a narrow screen shows.
    pub pane: Pane,
    /// Whether the files to export are listed.
    pub is_offering: bool,
    /// How many variants they hold, as it was typed.
    pub variants: String,
    /// The first one's seed, as it was typed.
    pub seed: String,
    /// The file being written or, if that failed, why.
    pub sheet: Query<WriteSheet>,
}

impl Default for LessonEditor {
    fn default() -> Self {
        Self {
            store: DraftStore::new(DraftKind::Lesson),
            pane: Pane::Text,
            is_offering: false,
            variants: "20".into(),
            seed: "1".into(),
            sheet: Query::default(),
        }
    }
}

impl LessonEditor {
    /// The number of variants and the first seed, if both can be read.
    pub fn numbers(&self) -> Option<[u32; 2]> {
        let read = |text: &str| u32::try_from(read_number(text).ok()?).ok();
        Some([read(&self.variants)?, read(&self.seed)?])
    }
}
