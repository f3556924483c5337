//! From an exercise's keys to its game, its questions and their marks.

use mexlab_course::{Assignment, LESSONS, PickGame, Pose, has_ranges, progress};

use crate::model::action::Change;
use crate::model::course::{CourseAction, Filing, SLOT_PREFIX};
use crate::model::effect::Effect;
use crate::model::settings::{ANY_GAME, Chapter, QuestionSettings, SheetSeed, TableSettings};
use crate::model::state::{Mode, Model};

impl Model {
    pub(super) fn update_course(&mut self, action: CourseAction) {
        match action {
            CourseAction::Finish(index) => {
                let Some(lesson) = LESSONS.get(index) else { return };
                self.effects.extend(self.course.record(progress::lesson_line(lesson.name)));
                let is_last = index + 1 == LESSONS.len();
                let next = if is_last { Chapter::Contents } else { Chapter::Lesson(index + 1) };
                self.change(Change::Lesson(Some(next)));
            }
            CourseAction::Renumber(wanted) => {
                if self.settings.sheet_seed == SheetSeed::Chosen {
                    self.renumber(wanted.as_deref());
                }
            }
            CourseAction::Type(index, text) => self.course.type_in(index, &text),
            CourseAction::Submit => {
                self.course.submit(self.settings.source());
                self.effects.push(Effect::RevealMark);
            }
            _ if self.course.is_locked => {}
            CourseAction::Practise(kind) => {
                let after = (self.settings.exercise == Some(kind)).then_some(self.settings.seed);
                self.course.practise(Assignment::new(kind), after);
            }
            CourseAction::Another => {
                let Some(task) = self.settings.assignment().filter(|_| self.has_another()) else {
                    return;
                };
                let task = if self.is_drawn() { task } else { Assignment::new(task.kind) };
                self.course.practise(task, Some(self.settings.seed));
            }
            CourseAction::Respond(response) => self.course.respond(response),
            CourseAction::Retry => {
                if self.course.retry() {
                    self.restart_match();
                }
            }
        }
    }

    /// Whether the seed decides the open exercise's game.
    fn is_drawn(&self) -> bool {
        match self.settings.question.ranges.as_deref() {
            Some(ranges) => ranges == ANY_GAME || has_ranges(ranges),
            None => self.course.open().is_some_and(|exercise| exercise.is_generated),
        }
    }

    /// Whether the open exercise can be exchanged. A lecturer's own game stays, and so does a worksheet's.
    pub fn has_another(&self) -> bool {
        self.settings.question.slot.is_none() && (self.is_drawn() || self.host.mode == Mode::App)
    }

    pub(super) fn follow_seed(&mut self) {
        let settings = &mut self.settings;
        if let Some((task, seed)) = self.course.take_seed() {
            if settings.assignment().as_ref() != Some(&task) {
                settings.graph = None;
                settings.rules = None;
                settings.question = QuestionSettings::default();
                settings.table = TableSettings::default();
                settings.draw.labelling = task.labelling;
            }
            settings.game = None;
            settings.start_exercise(task.kind);
            settings.seed = seed;
            settings.lesson = None;
            self.play.clear();
        }
        let undrawn = settings.assignment().filter(|_| settings.game.is_none());
        self.course.game.want(undrawn.map(|task| PickGame { task, seed: settings.seed }));
        if let Some(game) = self.course.game.fresh() {
            self.setup.text = game.to_string();
            settings.game = Some(game.to_string());
        }
    }

    pub(super) fn follow_exercise(&mut self) {
        let settings = &mut self.settings;
        let source = self.setup.shown_source().filter(|_| self.setup.explore.fresh().is_some());
        let pose = settings.assignment().zip(source).map(|(task, source)| Pose {
            task,
            seed: settings.seed,
            setup: source.setup.clone(),
        });
        let filing = pose.as_ref().map(|pose| filing(pose, settings.question.slot.as_deref()));
        self.course.resume(filing, &mut settings.bookmark.moves);
        self.course.exercise.want(pose);
        self.course.mark_formula();
    }
}

fn filing(pose: &Pose, slot: Option<&str>) -> Filing {
    let task = &pose.task;
    let line = progress::exercise_line(task.kind, pose.seed, &pose.setup);
    let name = match slot {
        Some(slot) => format!("{SLOT_PREFIX}{slot}"),
        // The same answers mean something else in another table, or with other tries.
        None if task.kind.is_tabular() || task.tries.is_some() => {
            format!("{line} {}", task.fingerprint())
        }
        None => line.clone(),
    };
    Filing { line, name }
}
