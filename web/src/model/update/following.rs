//! After each action, brings the requests, the storage and the address into line with the settings.

use mexlab::request::{Argue, Replay};
use mexlab::{ExportOptions, SumStyle};

use crate::model::action::Dialog;
use crate::model::effect::Effect;
use crate::model::settings::{Settings, View};
use crate::model::state::{Mode, Model, Typing};
use crate::throttle::Entry;

impl Model {
    pub(super) fn follow(&mut self) {
        self.follow_seed();
        self.follow_lesson();
        self.follow_sheet();
        self.follow_family();
        self.follow_picture();
        self.follow_quotient();
        self.follow_exercise();
        self.follow_match();
        self.follow_stepper();
        self.follow_board_cache();
        self.follow_documents();
        self.follow_dialog();
        let has_table = self.settings.shows(View::Table) || self.settings.shows(View::Rules);
        let panels = self.panels();
        let tabulated = self.setup.shown_source().filter(|_| has_table);
        self.table.follow(tabulated, &self.settings.table, panels);
        self.follow_genera();
        let lang = self.lang();
        self.course.follow_marks(&self.settings.bookmark.moves, lang);
        self.effects.extend(self.course.save(&self.settings.bookmark.moves));
        self.wanted = self.queries().iter().filter_map(|query| query.awaited()).collect();
    }

    fn follow_picture(&mut self) {
        self.setup.follow(&self.settings, self.host.mode == Mode::App);
        let explore = &self.setup.explore;
        if explore.fresh().is_none() {
            self.stepper.forget_picture();
        } else if self.settings.view == View::Edit && self.settings.graph.is_none() {
            self.settings.view = View::Graph;
        }
    }

    fn follow_stepper(&mut self) {
        let is_awaited = self.setup.explore.is_working()
            || self.play.argue.is_working()
            || self.misere.quotient.is_working();
        let has_steps_left = self
            .fresh_timeline()
            .is_some_and(|timeline| !self.bookmark().is_at_end(timeline.last_step()));
        self.stepper.is_playing &= self.has_steps() && (has_steps_left || is_awaited);
        self.stepper.is_blank &= self.settings.projector;
    }

    fn follow_board_cache(&mut self) {
        let step = self.frame().map_or(0, |frame| frame.step());
        let focused = [self.selected(), self.stepper.pointed];
        self.board_cache.follow(self.setup.shown(), step, focused);
    }

    fn follow_match(&mut self) {
        self.want_match();
        if self.setup.explore.fresh().is_none() {
            return;
        }
        if let Some(alert) = self.play.keep_legal(&mut self.settings.bookmark.moves) {
            self.notice = Some(alert);
        }
        self.want_match();
        while let Some(action) = self.play.next_early() {
            self.mark_match();
            self.update_play(action);
            self.want_match();
        }
        self.mark_match();
    }

    fn mark_match(&mut self) {
        if let Some(standing) = self.play.replay.fresh() {
            self.course.mark_match(standing);
        }
    }

    fn want_match(&mut self) {
        let is_arguing = self.settings.shows(View::Why);
        let source =
            self.setup.shown_source().filter(|_| is_arguing || self.is_at_board()).cloned();
        let moves = self.bookmark().moves.clone();
        let merge = self.setup.shown().is_some_and(|shown| shown.request.options.merge);
        let lang = self.lang();
        let argued = source.clone().filter(|_| is_arguing);
        self.play.argue.want(argued.map(|source| Argue { source, moves: moves.clone(), lang }));
        self.play.replay.want(source.map(|source| Replay { source, moves, merge }));
    }

    fn follow_documents(&mut self) {
        self.editor.follow(self.settings.shows(View::Edit).then(|| self.settings.source()));
        if self.settings.rules.as_ref() == Some(self.rules.text()) && !self.setup.is_provisional {
            self.rules.note_setup(self.settings.setup());
        }
        let is_given_up = self.setup.explore.is_cancelled();
        let has_console = self.settings.shows(View::Rules) && !is_given_up;
        self.rules.follow_console(has_console.then(|| self.settings.source()));
        if self.typing != Some(Typing::Rules) {
            self.rules.list_games();
        }
        if let Some(effect) = self.rules.store.save((self.host.now)(), &mut self.luck) {
            self.store(effect);
        }
    }

    fn follow_dialog(&mut self) {
        self.judge.follow(self.dialog == Some(Dialog::Judge));
        let Some(Dialog::Share(offer)) = self.dialog else {
            self.share.close();
            return;
        };
        let mut options = ExportOptions::default();
        options.draw = self.settings.draw;
        options.nodes = self.settings.nodes;
        options.step = self.exported_step();
        options.select = self.settings.bookmark.select.clone().filter(|_| options.step.is_some());
        options.lang = self.lang();
        options.sum = if self.sum().is_some() { SumStyle::Parts } else { SumStyle::Product };
        let mut shared = self.shareable();
        // A lesson is shared with those who are to read it.
        if shared.view == View::Write {
            shared.view = View::Graph;
        }
        self.share.follow(offer, shared, options, &self.host.location);
    }

    /// Another game, lesson or exercise is a new entry in the history, however many pauses its typing
    /// had. Edits to a document are not, since it has an undo of its own.
    pub(super) fn follow_address(&mut self, before: &Settings, is_edit: bool) {
        let Some(addressed) = &self.addressed else { return };
        let settings = &self.settings;
        let is_other_game = before.game.is_some() && before.source() != settings.source();
        let is_other_match = before.bookmark.moves.len() > settings.bookmark.moves.len()
            && (before.first, before.opponent) != (settings.first, settings.opponent);
        let is_other_page = (before.lesson, before.exercise, before.seed)
            != (settings.lesson, settings.exercise, settings.seed);
        let has_moved = is_other_game && !is_edit || is_other_match || is_other_page;
        let carries_on = self.is_entry_provisional && self.setup.is_provisional;
        let entry = if has_moved && !carries_on { Entry::New } else { Entry::Same };
        self.is_entry_provisional = self.setup.is_provisional && (has_moved || carries_on);

        let linked = self.shareable().for_the_app();
        if *addressed != linked {
            // A frame leaves its address alone, as it shares the host page's history.
            if self.host.mode == Mode::App {
                self.effects.push(Effect::WriteAddress(Box::new(linked.clone()), entry));
            }
            self.addressed = Some(linked);
        }
    }
}
