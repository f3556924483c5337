//! Hands each action to the concern that it belongs to.

use crate::model::action::{Action, Dialog};
use crate::model::course::{ATTEMPT_PREFIX, PROGRESS_KEY};
use crate::model::draft::{KEY_PREFIX, LESSON_PREFIX};
use crate::model::editor::EditorAction;
use crate::model::effect::{Effect, Timer};
use crate::model::play::PlayAction;
use crate::model::rules::RulesAction;
use crate::model::settings::END;
use crate::model::setup::SetupAction;
use crate::model::state::{Mode, Model, Typing};
use crate::model::stepper::{Motion, StepAction};
use crate::model::table::TableAction;
use crate::model::worksheet::SHEET_PREFIX;
use crate::model::writing::WriteAction;
use crate::protocol::{AnyRequest, News};

impl Model {
    /// Applies an action, and returns what the browser must do about it.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Some(typing) = self.typing
            && ends_typing(&action, typing, self.edits)
        {
            self.apply(typing != Typing::Setup, Self::pause);
        }
        let is_edit = matches!(
            action,
            Action::Editor(_) | Action::Rules(RulesAction::Undo | RulesAction::Redo)
        );
        if let Action::Load(settings, alert, origin) = action {
            self.load(*settings, alert, origin);
            self.follow();
        } else {
            self.apply(is_edit, |model| model.dispatch(action));
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, is_edit: bool, change: impl FnOnce(&mut Self)) {
        let before = self.settings.clone();
        change(self);
        self.follow();
        self.follow_address(&before, is_edit);
    }

    fn dispatch(&mut self, action: Action) {
        if is_readers(&action) {
            self.copied = None;
            self.course.seed.want(None);
        }
        match action {
            Action::Load(..) => unreachable!("a load leaves the address as it is"),
            Action::Change(change) => self.change(change),
            Action::Setup(action) => self.update_setup(action),
            Action::Step(action) => self.update_stepper(action),
            Action::Play(action) => self.update_play(action),
            Action::Table(action) => self.update_table(action),
            Action::Atlas(action) => self.update_atlas(action),
            Action::Rules(action) => self.update_rules(action),
            Action::Editor(action) => self.update_editor(action),
            Action::Write(action) => self.update_writing(action),
            Action::Spotlight(source) => self.spotlight.source = source,
            Action::Course(action) => self.update_course(action),
            Action::Judge(action) => self.judge.update(action, &mut self.luck),
            Action::Share(action) => self.effects.extend(self.share.update(action)),
            Action::Open(dialog) => {
                self.dialog = dialog;
                self.stepper.is_playing = false;
                if dialog == Some(Dialog::Gallery) {
                    self.gallery.open();
                }
            }
            Action::OpenCase(source, view) => self.open_case(source, view),
            Action::Dismiss => self.notice = None,
            Action::Heard(request, news) => self.hear(&request, &news),
            Action::Elapsed(timer) => self.elapse(timer),
            Action::Stored(key, value) => self.hear_of_storage(&key, value.as_deref()),
            Action::StorageWorks(works) => self.is_storage_refused = !works,
            Action::Copied(worked) => self.copied = Some(worked),
            Action::ZoomedInto(nodes) => self.board_cache.in_view = nodes,
            Action::Dark(is_dark) => self.is_dark_around = is_dark,
        }
    }

    /// News reaches only the queries that await that very request.
    fn hear(&mut self, request: &AnyRequest, news: &News) {
        if let (AnyRequest::Tabulate(table), News::Cells(first, cells)) = (request, news) {
            self.table.hear_of_cells(table, *first, cells);
        }
        let was_writing = self.table.export.is_working();
        let had_argument = self.play.argue.last().is_some();
        for query in self.queries() {
            if query.awaited().as_ref() == Some(request) {
                query.hear(news);
            }
        }
        if was_writing {
            self.copy_table();
        }
        // A link may open at a late reason. One that shows them all is read from the top.
        let has_first_argument = !had_argument && self.play.argue.last().is_some();
        if has_first_argument && !matches!(self.settings.bookmark.step, 0 | END) {
            self.effects.push(Effect::RevealStep);
        }
    }

    fn elapse(&mut self, timer: Timer) {
        if !self.timers().iter().any(|(running, _)| *running == timer) {
            return;
        }
        match timer {
            Timer::Pause(_) => {}
            Timer::Answered(_) => self.course.is_locked = false,
            Timer::Beat(_) => {
                self.move_stepper(|stepper, bookmark, timeline| {
                    stepper.go(Motion::Next, bookmark, timeline)
                });
            }
            Timer::Computer(_) => {
                let sides = self.sides();
                self.play.move_for_computer(
                    sides,
                    &mut self.settings.bookmark.moves,
                    &mut self.luck,
                );
            }
        }
    }

    fn hear_of_storage(&mut self, key: &str, value: Option<&str>) {
        if key == PROGRESS_KEY {
            self.course.hear_of_progress(value.unwrap_or_default());
        } else if let Some(line) = key.strip_prefix(ATTEMPT_PREFIX) {
            self.course.hear_of_attempt(line, value);
        } else if let Some(name) = key.strip_prefix(SHEET_PREFIX) {
            self.hear_of_sheet(name, value);
        } else if let Some(id) = key.strip_prefix(KEY_PREFIX)
            && self.host.mode == Mode::App
        {
            self.rules.store.hear_of_draft(id, value);
        } else if let Some(id) = key.strip_prefix(LESSON_PREFIX)
            && self.host.mode == Mode::App
        {
            self.writing.store.hear_of_draft(id, value);
        }
    }
}

/// Whether it is something that the reader meant to do.
fn is_readers(action: &Action) -> bool {
    !matches!(
        action,
        Action::Load(..)
            | Action::Step(StepAction::Point(_))
            | Action::Play(PlayAction::Aim(_))
            | Action::Spotlight(_)
            | Action::Heard(..)
            | Action::Elapsed(_)
            | Action::Stored(..)
            | Action::StorageWorks(_)
            | Action::Copied(_)
            | Action::ZoomedInto(_)
            | Action::Dark(_)
    )
}

/// What has been typed is tried at a pause, or before the reader does anything else.
fn ends_typing(action: &Action, typing: Typing, edits: u32) -> bool {
    match action {
        Action::Setup(SetupAction::Type(_)) => typing != Typing::Setup,
        Action::Editor(EditorAction::Type(_)) => typing != Typing::Graph,
        Action::Rules(RulesAction::Type(_)) => typing != Typing::Rules,
        Action::Write(WriteAction::Type(_)) => typing != Typing::Lesson,
        Action::Table(TableAction::TypeFormula(_)) => typing != Typing::Formula,
        Action::Elapsed(timer) => *timer == Timer::Pause(edits),
        other => is_readers(other),
    }
}
