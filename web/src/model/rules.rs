//! The rule editor: its documents, and the games that the open one defines.

use std::ops::Deref;
use std::sync::Arc;

use mexlab::request::Transcribe;
use mexlab::{Notation, Signature, Source};

use super::alert::Alert;
use super::draft::DraftKind;
use super::draft_store::DraftStore;
use super::query::Query;
use super::samples::{first_setup, games, some_setup};

/// Something done in the rule editor.
#[derive(Clone, Debug, PartialEq)]
pub enum RulesAction {
    /// The text was edited.
    Type(Arc<str>),
    /// Take back the open document's last edit.
    Undo,
    /// Make it again.
    Redo,
    /// Begin a new rule.
    New,
    /// Open the sample with this index.
    OpenSample(usize),
    /// Open the draft with this id.
    OpenDraft(String),
    /// Delete the open document's draft.
    Delete,
    /// Bring back the draft just deleted.
    Restore,
}

/// The rule editor.
pub struct RulesEditor {
    pub(super) store: DraftStore,
    /// What the rules print.
    pub console: Query<Transcribe>,
    /// A text, and its games. It is the open one as of the last pause in typing.
    listed: (Arc<str>, Vec<Signature>),
    /// The last setup that the app, and not the reader, chose.
    made_up: String,
}

impl Default for RulesEditor {
    fn default() -> Self {
        let store = DraftStore::new(DraftKind::Rules);
        Self {
            store,
            console: Query::default(),
            listed: Default::default(),
            made_up: String::new(),
        }
    }
}

impl Deref for RulesEditor {
    type Target = DraftStore;

    fn deref(&self) -> &DraftStore {
        &self.store
    }
}

impl RulesEditor {
    /// The open text's games.
    pub fn games(&self) -> &[Signature] {
        &self.listed.1
    }

    /// Whether `alert` may only mean that `setup`, which the app made up, is no position of the game.
    pub fn excuses(&self, alert: &Alert, setup: &str) -> bool {
        alert.error().is_some_and(|error| error.is_misfit_of(setup))
            && self.games().iter().any(|game| some_setup(game, &self.listed.0) == setup)
    }

    /// Asks what the rules of `source` print, if they can print at all.
    pub(super) fn follow_console(&mut self, source: Option<Source>) {
        let prints = |text: &str| text.contains("print") || text.contains(".write");
        let source = source.filter(|source| source.rules.as_deref().is_some_and(prints));
        self.console.want(source.map(|source| Transcribe { source }));
    }

    pub(super) fn list_games(&mut self) {
        if self.listed.0 != *self.text() {
            self.listed = (self.text().clone(), games(self.text()));
        }
    }

    /// Whether `setup` is to be read with the open text: it names one of its games, or no built-in one.
    pub(super) fn is_needed_for(&self, setup: &str) -> bool {
        if self.text().is_empty() {
            return false;
        }
        match self.notation(setup) {
            Some(notation) => notation.needs_rules(),
            None => {
                let is_own = !setup.is_empty() && setup == self.setup();
                is_own || Notation::parse(setup).is_err()
            }
        }
    }

    fn notation(&self, setup: &str) -> Option<Notation> {
        Source::new(setup).with_rules(Some(self.text().clone())).notation().ok()
    }

    /// `setup` if it suits the open text, and was not made up for an earlier one. Else one that does.
    pub(super) fn fitting_setup(&mut self, setup: &str) -> String {
        let fits = |notation: Notation| {
            let mut terms = notation.terms.iter();
            notation.needs_rules()
                && terms.all(|term| term.form().position.allows(term.position.len()))
        };
        if setup != self.made_up && self.notation(setup).is_some_and(fits) {
            return setup.into();
        }
        let Some(made_up) = first_setup(self.text()) else { return setup.into() };
        self.made_up = made_up.clone();
        made_up
    }

    /// Keeps `setup` with the open text, if it is of one of its games.
    pub(super) fn note_setup(&mut self, setup: &str) {
        if setup != self.setup() && self.notation(setup).is_some_and(|read| read.needs_rules()) {
            self.store.set_setup(setup);
        }
    }
}
