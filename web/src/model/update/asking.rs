//! From what has been typed, opened or linked to the game that is asked for.

use std::sync::Arc;

use mexlab::{Notation, Order};

use crate::listing::Code;
use crate::model::action::Origin;
use crate::model::alert::Alert;
use crate::model::draft_store::caret_after;
use crate::model::editor::{EditorAction, GraphDocument};
use crate::model::effect::Effect;
use crate::model::rules::RulesAction;
use crate::model::samples::{NEW_RULE, SAMPLES};
use crate::model::settings::{Places, Settings, TableSettings, View};
use crate::model::setup::SetupAction;
use crate::model::state::{Mode, Model, Typing};
use crate::model::table;

impl Model {
    pub(super) fn load(&mut self, mut settings: Settings, alert: Option<Alert>, origin: Origin) {
        // The language and the colours are the reader's, and not a place to go back to.
        let chosen = &self.settings;
        match origin {
            Origin::History if self.addressed.is_some() => {
                settings.lang = chosen.lang;
                settings.theme = chosen.theme;
            }
            Origin::Link | Origin::History => {
                settings.lang = settings.lang.or(chosen.lang);
                settings.theme = settings.theme.or(chosen.theme);
            }
            Origin::Host => {}
        }
        let is_same_game = settings.source() == self.shareable().source();
        if is_same_game {
            settings.game.clone_from(&self.settings.game);
        } else {
            self.setup.text = settings.setup().into();
            self.setup.is_provisional = false;
            self.typing = None;
        }
        if is_same_game
            && settings.exercise.is_some()
            && settings.exercise == self.settings.exercise
        {
            settings.bookmark.moves.clone_from(&self.settings.bookmark.moves);
        }
        if !is_same_game || settings.bookmark.moves != self.shareable().bookmark.moves {
            self.play.clear();
        }
        if settings.table.formula != self.settings.table.formula {
            self.table.formula.clone_from(&settings.table.formula);
        }
        let has_played = is_same_game && self.settings.autoplay && !self.stepper.is_playing;
        self.stepper.is_playing = settings.autoplay && !has_played;
        self.stepper.has_stepped = false;
        self.stepper.shows_code |=
            settings.draw.order != Order::default() || settings.code != Code::default();
        self.stepper.left_at = Default::default();
        if settings.projector != self.settings.projector {
            self.effects.push(Effect::FullScreen(settings.projector));
        }
        self.settings = settings;
        self.load_documents(is_same_game);
        if self.typing == Some(Typing::Lesson) {
            self.typing = None;
        }
        if self.settings.view == View::Write {
            self.resume_writing();
        }
        self.notice = alert;
        self.addressed = Some(self.settings.clone().for_the_app());
        self.is_entry_provisional = false;
    }

    fn load_documents(&mut self, is_same_game: bool) {
        let settings = &self.settings;
        if let Some(text) = settings.graph.clone().filter(|_| !is_same_game) {
            self.editor.replace(GraphDocument {
                text,
                read: settings.read,
                places: settings.places.clone(),
                setup: settings.setup().into(),
            });
        }
        match settings.rules.clone() {
            Some(text) if !is_same_game => self.rules.store.open(text, settings.setup()),
            None if settings.view == View::Rules => {
                let table = settings.table.clone();
                self.resume_rules();
                self.settings.table = table;
            }
            _ => {}
        }
    }

    /// Asks for the setup in the box, on the open documents if it needs them.
    pub(super) fn ask(&mut self) {
        let before = self.settings.source();
        let text = self.setup.text.clone();
        let uses_rules = self.settings.view == View::Rules || self.rules.is_needed_for(&text);
        self.settings.rules = uses_rules.then(|| self.rules.text().clone());
        self.settings.game = Some(text.clone());

        // While the setup cannot be read, the graph stays where it is.
        let notation = self.settings.source().notation();
        let uses_graph = notation.map_or(before.graph.is_some(), |notation| notation.needs_graph());
        if uses_graph {
            if before.graph.is_none() && self.editor.holds_sample() {
                self.editor.load_sample(&text);
            }
            self.editor.document.setup = text;
            let document = &self.editor.document;
            self.settings.graph = Some(document.text.clone());
            self.settings.read = document.read;
            self.settings.places.clone_from(&document.places);
        } else {
            self.settings.graph = None;
            self.settings.read = None;
            self.settings.places = Places::new();
        }

        self.notice = None;
        self.settings.is_first_screen = false;
        self.settings.lesson = None;
        let was_exercise = self.settings.exercise.take().is_some();
        self.settings.question = Default::default();
        if self.settings.source() == before && !was_exercise {
            return;
        }
        self.settings.bookmark = self.setup.bookmark_for(&self.settings);
        self.stepper.is_playing = false;
        self.stepper.left_at = Default::default();
        self.play.clear();
        self.table.chosen = None;
        if let Some(old) = self.setup.shown_source() {
            let new = self.settings.source();
            table::refit(&mut self.settings.table, old, &new);
        }
    }

    pub(super) fn choose(&mut self, setup: String) {
        self.setup.text = setup;
        self.setup.is_provisional = false;
        self.dialog = None;
        self.ask();
    }

    pub(super) fn note_typing(&mut self, typing: Typing) {
        self.typing = Some(typing);
        self.edits = self.edits.wrapping_add(1);
    }

    /// Tries what has been typed.
    pub(super) fn pause(&mut self) {
        match self.typing.take() {
            None => {}
            Some(Typing::Setup) => self.ask(),
            Some(Typing::Lesson) => self.preview(),
            Some(Typing::Formula) => self.settings.table.formula.clone_from(&self.table.formula),
            Some(Typing::Graph) => {
                self.editor.pause();
                self.ask();
            }
            Some(Typing::Rules) => {
                self.rules.store.pause();
                let setup = self.rules.fitting_setup(&self.setup.text);
                self.choose(setup);
            }
        }
    }

    pub(super) fn update_setup(&mut self, action: SetupAction) {
        match action {
            SetupAction::Type(text) => {
                self.setup.text = text;
                self.setup.is_provisional = true;
                self.note_typing(Typing::Setup);
            }
            SetupAction::Submit => {
                self.setup.is_provisional = false;
                self.ask();
                self.setup.explore.retry();
            }
            SetupAction::Choose(setup) => self.choose(setup),
            SetupAction::ChooseExample(setup) => self.choose_example(setup),
            SetupAction::Adjust(adjustment) => {
                let notation = self.controlled_notation();
                if let Some(adjusted) = notation.and_then(|notation| adjustment.apply(notation)) {
                    self.choose(adjusted.to_string());
                }
            }
            SetupAction::Cancel => {
                self.setup.explore.cancel();
                self.play.replay.cancel();
                self.play.argue.cancel();
                self.misere.cancel();
            }
            SetupAction::Retry => {
                self.setup.explore.retry();
                self.play.replay.retry();
                self.play.argue.retry();
                self.misere.retry();
            }
            SetupAction::Revert => self.revert(),
        }
    }

    /// The setup that the controls show and change. Quick clicks build on one that is not yet solved.
    pub fn controlled_notation(&self) -> Option<&Notation> {
        let is_pending = self.setup.explore.fresh().is_none();
        self.setup.asked_notation().filter(|_| is_pending).or(self.setup.shown_notation())
    }

    fn choose_example(&mut self, setup: &'static str) {
        if self.dialog.is_some() {
            self.leave_table();
            self.rules.store.close();
            if self.settings.view == View::Rules {
                self.settings.view = View::Graph;
            }
        }
        self.editor.load_sample(setup);
        self.choose(setup.into());
    }

    /// Only the setup goes back: an edited document has its own undo.
    fn revert(&mut self) {
        if let Some(shown) = self.setup.shown() {
            let request = shown.request.clone();
            self.settings.draw = request.options;
            self.choose(request.source.setup);
        }
    }

    /// Another game's table starts afresh.
    fn leave_table(&mut self) {
        self.settings.table = TableSettings::default();
        self.table.formula.clear();
        self.table.answers = "".into();
    }

    pub(super) fn update_editor(&mut self, action: EditorAction) {
        let before = self.editor.document.clone();
        let is_typing = matches!(action, EditorAction::Type(_));
        let is_history = matches!(action, EditorAction::Undo | EditorAction::Redo);
        self.editor.update(action);
        if is_typing {
            self.note_typing(Typing::Graph);
        } else if self.editor.document != before {
            self.choose(self.editor.document.setup.clone());
        }
        if is_history {
            self.effects.push(caret_after(&before.text, &self.editor.document.text));
        }
    }

    pub(super) fn update_rules(&mut self, action: RulesAction) {
        match action {
            RulesAction::Type(text) => {
                self.rules.store.type_text(text);
                self.note_typing(Typing::Rules);
            }
            RulesAction::Undo => {
                self.effects.push(self.rules.store.undo());
                self.ask_for_rules();
            }
            RulesAction::Redo => {
                self.effects.push(self.rules.store.redo());
                self.ask_for_rules();
            }
            RulesAction::New => self.open_rules(NEW_RULE.into(), ""),
            RulesAction::OpenSample(index) => {
                if let Some(sample) = SAMPLES.get(index) {
                    self.open_rules(sample.rules(self.lang()).into(), sample.setup);
                }
            }
            RulesAction::OpenDraft(id) => {
                self.rules.store.open_draft(&id);
                self.enter_rules();
            }
            RulesAction::Delete => {
                if let Some(effect) = self.rules.store.delete() {
                    self.store(effect);
                    self.open_rules(NEW_RULE.into(), "");
                }
            }
            RulesAction::Restore => {
                self.rules.store.restore();
                self.enter_rules();
            }
        }
    }

    /// Only the app keeps drafts: a widget's page is someone else's.
    pub(super) fn store(&mut self, draft: Effect) {
        if self.host.mode == Mode::App {
            self.effects.push(draft);
        }
    }

    /// Opens the text already in the editor, else the draft last edited, else the first sample.
    pub(super) fn resume_rules(&mut self) {
        let newest = self.rules.drafts().first().map(|(id, _)| (*id).clone());
        match newest {
            _ if self.settings.rules.is_some() => {
                self.settings.view = View::Rules;
                self.dialog = None;
            }
            _ if !self.rules.text().is_empty() => self.enter_rules(),
            Some(id) => self.update_rules(RulesAction::OpenDraft(id)),
            None => self.update_rules(RulesAction::OpenSample(0)),
        }
    }

    fn open_rules(&mut self, text: Arc<str>, setup: &str) {
        self.rules.store.open(text, setup);
        self.enter_rules();
    }

    fn enter_rules(&mut self) {
        self.leave_table();
        self.ask_for_rules();
    }

    fn ask_for_rules(&mut self) {
        self.settings.view = View::Rules;
        let own = self.rules.setup().to_owned();
        let setup = self.rules.fitting_setup(&own);
        self.choose(setup);
    }
}
