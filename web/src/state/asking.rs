//! From new settings to a question for the engine, and from its answer to a new picture.

use std::rc::Rc;

use mexlab::{Error, Exploration, Progress};

use super::{END, Mode, Settings, State, Trouble, View, study};
use crate::FULL;

/// Settings that wait for the engine.
#[derive(Clone, Debug)]
pub struct Pending {
    /// What will be shown.
    pub settings: Settings,
    /// How far the engine has come, if it has taken long enough to say.
    pub progress: Option<Progress>,
    /// Whether a refusal goes unmentioned.
    quiet: bool,
}

impl State {
    pub(super) fn want(&mut self, settings: Settings, quiet: bool) {
        self.stepped = false;
        if self.shown.is_some() && settings.asks_the_same(&self.settings) {
            (self.settings, self.pending) = (settings, None);
        } else {
            let running =
                self.pending.take().filter(|pending| pending.settings.asks_the_same(&settings));
            let quiet = quiet && running.as_ref().is_none_or(|pending| pending.quiet);
            self.pending =
                Some(Pending { settings, progress: running.and_then(|p| p.progress), quiet });
        }
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        let mut settings = self.wanted().clone();
        if let Err(trouble) = settings.set(key, value) {
            self.trouble = Some(trouble);
        } else if settings.draw != self.wanted().draw {
            // Another trace has other steps; only its two ends correspond.
            settings.step = if self.shareable().step == END { END } else { 0 };
            self.playing = false;
        }
        self.blank &= settings.projector;
        self.playing &= settings.view == View::Graph && settings.lesson.is_none();
        self.want(settings, self.pending.as_ref().is_some_and(|pending| pending.quiet));
    }

    pub(super) fn submit(&mut self, quiet: bool) {
        let rules = (FULL && self.uses_rules()).then(|| self.rules_draft.clone());
        let mut settings = Settings { game: self.draft.clone(), rules, ..self.wanted().clone() };
        let needs_graph =
            settings.notation(&self.draft).is_some_and(|notation| notation.needs_graph());
        settings.graph = needs_graph.then(|| self.graph_draft.clone());
        if settings.asks_the_same(&self.settings) {
            (settings.step, settings.steps) = (self.settings.step, self.settings.steps);
        } else if !settings.asks_the_same(self.wanted()) {
            (settings.step, settings.steps, settings.select, self.playing) =
                (0, [0, END], None, false);
            settings.moves.clear();
        }
        (settings.lesson, settings.exercise) = (None, None);
        if FULL && !study::have_like_tables(&settings, self.wanted()) {
            (settings.study.from, settings.study.to, settings.study.length) = (0, None, None);
        }
        self.want(settings, quiet);
        // An old alert stays until there is something better to show.
        if !quiet || self.pending.is_none() {
            self.trouble = None;
        }
    }

    pub(super) fn answer(&mut self, answer: Option<Result<Rc<Exploration>, Error>>) {
        let Some(Pending { settings, quiet, .. }) = self.pending.clone() else { return };
        let trouble = match Trouble::of(answer, &settings.game) {
            Ok(exploration) => {
                (self.settings, self.shown) = (settings, Some(exploration));
                (self.pending, self.pointed, self.table, self.attempt) = Default::default();
                self.trouble.take_if(|_| quiet);
                self.playing &= self.step() < self.last_step();
                return;
            }
            Err(trouble) => trouble,
        };
        if !quiet {
            self.trouble.get_or_insert(trouble);
        }
        self.give_up();
    }

    /// Goes back to the last good picture or, if the app has none, to the first example.
    pub(super) fn give_up(&mut self) {
        let Some(Pending { settings, .. }) = self.pending.take() else { return };
        let failed = settings.clone();
        let Settings { game, graph, rules, draw, step, steps, select, moves, exercise, .. } =
            self.settings.clone();
        (self.settings, self.playing) = (
            Settings { game, graph, rules, draw, step, steps, select, moves, exercise, ..settings },
            false,
        );
        if self.mode == Mode::App && self.shown.is_none() && !failed.asks_the_same(&self.settings) {
            self.want(self.settings.clone(), false);
        }
    }
}
