//! An editor's documents, each with its own undo, and the drafts that keep them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::draft::{Draft, DraftKind};
use super::effect::Effect;
use super::history::{History, is_sweeping, shared_ends};

/// Replacing a shorter text loses too little to begin a new document.
const SHORTEST_KEPT: usize = 20;

/// A text, and the position being tried in it.
#[derive(Clone, Debug, Default, PartialEq)]
struct Version {
    text: Arc<str>,
    setup: String,
}

/// A text that has been open on this visit.
#[derive(Default)]
struct Document {
    /// Its draft's, once it has been edited.
    id: Option<String>,
    present: Version,
    history: History<Version>,
    /// Whether it has changed since it was stored.
    is_dirty: bool,
    /// The document that it was pasted over, where undoing its first edit leads.
    replaces: Option<usize>,
    /// The one pasted over it, until it is edited again.
    replaced_by: Option<usize>,
}

/// The texts of one kind that are open or stored.
pub struct DraftStore {
    kind: DraftKind,
    documents: Vec<Document>,
    open: usize,
    /// The document whose draft was last deleted, while that can be taken back.
    deleted: Option<usize>,
    drafts: BTreeMap<String, Draft>,
}

impl DraftStore {
    pub(super) fn new(kind: DraftKind) -> Self {
        let documents = vec![Document::default()];
        Self { kind, documents, open: 0, deleted: None, drafts: BTreeMap::new() }
    }

    /// The text in the editor.
    pub fn text(&self) -> &Arc<str> {
        &self.document().present.text
    }

    /// The position last tried in it.
    pub fn setup(&self) -> &str {
        &self.document().present.setup
    }

    /// The id of its draft, if it has one.
    pub fn draft_id(&self) -> Option<&str> {
        self.document().id.as_deref()
    }

    /// Whether it has an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.document().history.can_undo() || self.document().replaces.is_some()
    }

    /// Whether it has one to make again.
    pub fn can_redo(&self) -> bool {
        self.document().history.can_redo() || self.document().replaced_by.is_some()
    }

    /// Whether a draft has just been deleted.
    pub fn can_restore(&self) -> bool {
        self.deleted.is_some()
    }

    /// The drafts under their ids, the last edited first.
    pub fn drafts(&self) -> Vec<(&String, &Draft)> {
        let mut drafts: Vec<(&String, &Draft)> = self.drafts.iter().collect();
        drafts.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.edited));
        drafts
    }

    fn document(&self) -> &Document {
        &self.documents[self.open]
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.documents[self.open]
    }

    fn switch_to(&mut self, index: usize) {
        self.document_mut().history.end_step();
        self.open = index;
    }

    fn begin(&mut self, document: Document) {
        self.documents.push(document);
        self.switch_to(self.documents.len() - 1);
    }

    /// Opens a text. If a draft holds just that, it is that draft which is opened.
    pub(super) fn open(&mut self, text: Arc<str>, setup: &str) {
        if *self.text() == text && self.draft_id().is_some() {
            return;
        }
        let stored = self.drafts().into_iter().find(|(_, draft)| draft.text == text);
        match stored.map(|(id, _)| id.clone()) {
            Some(id) => self.open_draft(&id),
            None if *self.text() == text => {}
            None => {
                let present = Version { text, setup: setup.into() };
                self.begin(Document { present, ..Document::default() });
            }
        }
    }

    /// Puts the open text away.
    pub(super) fn close(&mut self) {
        if !self.text().is_empty() {
            self.begin(Document::default());
        }
    }

    pub(super) fn open_draft(&mut self, id: &str) {
        if let Some(index) = self.documents.iter().position(|own| own.id.as_deref() == Some(id)) {
            self.switch_to(index);
        } else if let Some(Draft { setup, text, .. }) = self.drafts.get(id).cloned() {
            let present = Version { text, setup };
            self.begin(Document { id: Some(id.into()), present, ..Document::default() });
        }
    }

    pub(super) fn type_text(&mut self, text: Arc<str>) {
        if *self.text() == text {
            return;
        }
        if self.text().len() > SHORTEST_KEPT && is_sweeping(self.text(), &text) {
            let present = Version { text, setup: self.setup().into() };
            let replaces = Some(self.open);
            self.begin(Document { present, is_dirty: true, replaces, ..Document::default() });
            return;
        }
        let document = self.document_mut();
        let has_new_line =
            text.matches('\n').count() != document.present.text.matches('\n').count();
        if has_new_line {
            document.history.end_step();
        }
        document.history.record(document.present.clone());
        document.present.text = text;
        document.is_dirty = true;
        document.replaced_by = None;
    }

    /// Typing has paused.
    pub(super) fn pause(&mut self) {
        self.switch_to(self.open);
    }

    pub(super) fn undo(&mut self) -> Effect {
        let before = self.text().clone();
        let document = self.document_mut();
        if let Some(version) = document.history.undo(document.present.clone()) {
            self.restore_version(version);
        } else if let Some(replaced) = document.replaces {
            self.documents[replaced].replaced_by = Some(self.open);
            self.switch_to(replaced);
        }
        caret_after(&before, self.text())
    }

    pub(super) fn redo(&mut self) -> Effect {
        let before = self.text().clone();
        let document = self.document_mut();
        if let Some(version) = document.history.redo(document.present.clone()) {
            self.restore_version(version);
        } else if let Some(replacement) = document.replaced_by {
            self.switch_to(replacement);
        }
        caret_after(&before, self.text())
    }

    fn restore_version(&mut self, version: Version) {
        self.document_mut().present = version;
        self.document_mut().is_dirty = true;
        self.pause();
    }

    pub(super) fn delete(&mut self) -> Option<Effect> {
        let id = self.document_mut().id.take()?;
        self.deleted = Some(self.open);
        Some(self.remove_draft(&id))
    }

    pub(super) fn restore(&mut self) {
        if let Some(index) = self.deleted.take() {
            self.switch_to(index);
            self.document_mut().is_dirty = true;
        }
    }

    fn remove_draft(&mut self, id: &str) -> Effect {
        self.drafts.remove(id);
        Effect::Store(self.kind.key(id), None)
    }

    /// Keeps `setup` with the open text.
    pub(super) fn set_setup(&mut self, setup: &str) {
        let document = self.document_mut();
        document.present.setup = setup.into();
        document.is_dirty |= document.id.is_some();
    }

    /// Stores the open document, if it has changed.
    pub(super) fn save(&mut self, now: u64, luck: &mut fastrand::Rng) -> Option<Effect> {
        if !std::mem::take(&mut self.document_mut().is_dirty) {
            return None;
        }
        if self.deleted == Some(self.open) {
            self.deleted = None;
        }
        if self.text().trim().is_empty() {
            let id = self.document_mut().id.take()?;
            return Some(self.remove_draft(&id));
        }
        // Two tabs may begin a draft in the same millisecond.
        let new_id = || format!("{now}-{:08x}", luck.u32(..));
        let id = self.document_mut().id.get_or_insert_with(new_id).clone();
        let Version { text, setup } = self.document().present.clone();
        let unedited = self.drafts.get(&id).filter(|stored| stored.text == text);
        let draft = Draft { edited: unedited.map_or(now, |stored| stored.edited), setup, text };
        let effect = Effect::Store(self.kind.key(&id), Some(draft.write_as(self.kind)));
        self.drafts.insert(id, draft);
        Some(effect)
    }

    /// Takes in a stored draft. If another tab has changed one that is open here, the two part ways.
    pub(super) fn hear_of_draft(&mut self, id: &str, stored: Option<&str>) {
        let draft = stored.and_then(|stored| Draft::read_as(self.kind, id, stored));
        for document in &mut self.documents {
            let is_same = draft.as_ref().is_some_and(|draft| draft.text == document.present.text);
            if document.id.as_deref() == Some(id) && !is_same {
                document.id = None;
            }
        }
        match draft {
            Some(draft) => self.drafts.insert(id.into(), draft),
            None => self.drafts.remove(id),
        };
    }
}

/// Puts the caret at the end of what has changed.
pub(super) fn caret_after(before: &str, after: &str) -> Effect {
    let [_, unchanged] = shared_ends(before, after);
    let end = after.ceil_char_boundary(after.len() - unchanged);
    Effect::PlaceCaret(after[..end].encode_utf16().count() as u32)
}
