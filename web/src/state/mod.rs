//! The app without a screen: its state, and the one function that changes it.

mod action;
mod asking;
mod editor;
mod exercise;
mod judging;
mod link;
mod panels;
mod play;
mod rules;
mod settings;
mod stepping;
mod study;
mod trouble;

use std::rc::Rc;

pub use action::{Action, Dialog, Motion};
pub use asking::Pending;
pub use editor::{Edit, Editor, SHEET, Tool};
pub use exercise::{Attempt, Exercise, Guess};
pub use judging::{Judged, Judging};
pub use link::{MAX_LINK_TEXT, read_link, write_link};
use mexlab::scene::Frame;
use mexlab::{Claim, Error, Exploration, Lang, Node, Notation, SAMPLE_GRAPH, Source};
pub use panels::{Panel, Panels};
pub use play::{Blunder, Opponent, Table, Turn};
pub use rules::{SAMPLES, Sample, indentation, some_setup};
pub use settings::{END, NUMBERS, SPEEDS, Settings, Theme, View, choose};
pub use study::{MOST_LOSING, MOST_WRITTEN, Sheet, Show, Studied, Study, StudySettings};
pub use trouble::Trouble;

use crate::FULL;

/// Where the app is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As a page of its own, which owns the address.
    App,
    /// As a widget that fills a frame, and reads the frame's address.
    Frame,
    /// As a widget in someone else's page.
    Element,
}

/// All that the screen shows.
pub struct State {
    /// The settings of the picture on show.
    pub settings: Settings,
    /// The last good answer.
    pub shown: Option<Rc<Exploration>>,
    /// What has been asked for since.
    pub pending: Option<Pending>,
    /// The text of the setup box.
    pub draft: String,
    /// The text of the edge list's box.
    pub graph_draft: String,
    /// The text of the rule editor.
    pub rules_draft: String,
    /// The text of the formula's box.
    pub formula_draft: String,
    /// The table view.
    pub study: Study,
    /// Whether the rules have been edited since they were last tried.
    rules_edited: bool,
    /// The last setup that the app, and not the user, chose for them.
    made_up: String,
    /// The view whose table the graph on show was opened from.
    pub opened_from: Option<View>,
    /// The alert.
    pub trouble: Option<Trouble>,
    /// Whether the steps advance by themselves.
    pub playing: bool,
    /// Whether this step was reached from the one before, and so is animated.
    pub stepped: bool,
    /// The node pointed at.
    pub pointed: Option<Node>,
    /// The open dialog.
    pub dialog: Option<Dialog>,
    /// The file for the share dialog, once it is written.
    pub exported: Option<Result<Rc<str>, Trouble>>,
    /// Whether the projector shows a black screen.
    pub blank: bool,
    /// The game being played or explained, if the view has one; else why it is too large.
    pub table: Option<Result<Table, Error>>,
    /// The graph editor.
    pub editor: Editor,
    /// The judge dialog.
    pub judging: Judging,
    /// The exercise so far.
    pub attempt: Attempt,
    /// Where the app is running.
    pub mode: Mode,
    default_lang: Lang,
}

impl State {
    /// A state that shows nothing until it is sent [`Action::Load`].
    pub fn new(mode: Mode, default_lang: Lang) -> Self {
        Self {
            settings: Settings::default(),
            shown: None,
            pending: None,
            draft: String::new(),
            graph_draft: SAMPLE_GRAPH.into(),
            rules_draft: String::new(),
            formula_draft: String::new(),
            study: Study::default(),
            rules_edited: false,
            made_up: String::new(),
            opened_from: None,
            trouble: None,
            playing: false,
            stepped: false,
            pointed: None,
            dialog: None,
            exported: None,
            blank: false,
            table: None,
            editor: Editor::default(),
            judging: Judging::default(),
            attempt: Attempt::default(),
            mode,
            default_lang,
        }
    }

    /// The newest settings, shown yet or not.
    pub fn wanted(&self) -> &Settings {
        self.pending.as_ref().map_or(&self.settings, |pending| &pending.settings)
    }

    /// The language to speak.
    pub fn lang(&self) -> Lang {
        self.wanted().lang.unwrap_or(self.default_lang)
    }

    /// The step on show.
    pub fn frame(&self) -> Option<Frame<'_>> {
        self.shown.as_ref().map(|shown| Frame::new(&shown.drawing.diagram, self.step()))
    }

    /// Whether the graph and its stepper are on show.
    pub fn shows_steps(&self) -> bool {
        self.settings.view == View::Graph
            && self.settings.lesson.is_none()
            && self.settings.exercise.is_none()
    }

    /// The selected node.
    pub fn selected(&self) -> Option<Node> {
        self.frame()?.diagram().find(self.settings.select.as_ref()?)
    }

    /// The settings on show, as a link should hold them.
    pub fn shareable(&self) -> Settings {
        let game = self.shown.as_ref().map_or(&self.settings.game, |shown| &shown.solution.setup);
        let at_end = self.step() > self.steps()[0] && self.step() == self.last_step();
        Settings {
            game: game.clone(),
            step: match self.settings.exercise {
                Some(_) => 0,
                None if at_end => END,
                None => self.step(),
            },
            ..self.settings.clone()
        }
    }

    /// The same for the address bar, which also keeps rules that do not work yet.
    pub fn addressed(&self) -> Settings {
        let mut settings = self.shareable();
        if settings.view == View::Rules && settings.rules.as_ref() != Some(&self.rules_draft) {
            (settings.game, settings.rules) = (self.draft.clone(), Some(self.rules_draft.clone()));
        }
        settings
    }

    /// The reducer.
    pub fn apply(&mut self, action: Action) {
        let exercise = (self.settings.exercise, self.settings.seed);
        self.reduce(action);
        if exercise != (self.settings.exercise, self.settings.seed) {
            (self.attempt, self.table) = (Attempt::default(), None);
        }
        if self.settings.view == View::Edit && self.settings.graph.is_none() && self.shown.is_some()
        {
            self.settings.view = View::Graph;
        }
        if self.settings.view == View::Edit {
            self.survey();
        }
        self.lay_table();
        if FULL {
            self.survey_table();
        }
    }

    fn reduce(&mut self, action: Action) {
        match action {
            // An exercise shows only the steps that its questions have reached.
            Action::Go(_) | Action::Play(_) if self.wanted().exercise.is_some() => {}
            Action::Select(_) if !self.shows_steps() => {}
            Action::Turn(turn) => self.take_turn(turn),
            Action::Edit(edit) => self.edit(edit),
            Action::Judge(news) => self.judging.apply(news),
            Action::OpenGraph(text) => {
                self.graph_draft = text;
                self.reduce(Action::ReadAs("auto".into()));
            }
            Action::ReadAs(form) => {
                self.submit(false);
                self.set("read", &form);
            }
            Action::OpenCase(Source { setup, graph, .. }, view) => {
                let fresh = Settings {
                    lang: self.settings.lang,
                    theme: self.settings.theme,
                    ..Settings::default()
                };
                self.dialog = None;
                self.reduce(Action::Load(
                    Box::new(Settings { game: setup, graph, view, step: END, ..fresh }),
                    None,
                ));
            }
            Action::Guess(guess) => self.mark(guess),
            Action::Practise(exercise, seed) => {
                let (exercise, game) = (Some(exercise), exercise.game(seed));
                let settings = Settings {
                    exercise,
                    seed,
                    game,
                    graph: None,
                    rules: None,
                    lesson: None,
                    ..self.wanted().clone()
                };
                self.reduce(Action::Load(Box::new(settings.completed()), None));
            }
            Action::Retry => (self.attempt, self.table, self.settings.moves) = Default::default(),
            Action::Reveal => self.table.iter_mut().flatten().for_each(|table| table.revealed += 1),
            Action::Load(mut settings, trouble) => {
                let same = |other: &Settings| {
                    (other.exercise, other.seed) == (settings.exercise, settings.seed)
                };
                if settings.exercise.is_some()
                    && same(&self.settings)
                    && settings.asks_the_same(&self.settings)
                {
                    settings.moves = self.settings.moves.clone();
                }
                (self.draft, self.formula_draft) =
                    (settings.game.clone(), settings.study.formula.clone());
                self.rules_draft = settings.rules.clone().unwrap_or_default();
                self.graph_draft =
                    settings.graph.clone().unwrap_or(std::mem::take(&mut self.graph_draft));
                let fresh = self.shown.is_none() || !settings.asks_the_same(&self.settings);
                self.playing =
                    settings.autoplay && (fresh || self.playing || !self.settings.autoplay);
                self.trouble = trouble;
                self.want(*settings, false);
            }
            Action::Set(key, value) => {
                // The position picked in a table is the one that the other views show.
                let picked = self
                    .study
                    .picked
                    .filter(|_| FULL && key == "view" && self.study.chosen)
                    .and_then(|index| self.study.setup(index));
                self.set(key, &value);
                if let Some(setup) = picked {
                    self.study.chosen = false;
                    self.reduce(Action::Choose(setup));
                }
            }
            Action::Type(text) => self.draft = text,
            Action::TypeGraph(text) => self.graph_draft = text,
            Action::OpenRules(..) if !FULL => {
                self.dialog = None;
                self.set("view", "rules");
            }
            Action::Study(_) if !FULL => {}
            Action::TypeRules(text) => (self.rules_draft, self.rules_edited) = (text, true),
            Action::TypeFormula(text) => self.formula_draft = text,
            Action::OpenRules(setup, rules) => self.open_rules(setup, rules),
            Action::Study(news) => self.study.apply(news),
            Action::Check(claim, formula) => {
                self.set(if claim == Claim::Value { "value" } else { "losing" }, &formula);
                self.formula_draft = formula;
            }
            Action::Inspect(setup) => {
                (self.study.chosen, self.opened_from) = (false, Some(self.wanted().view));
                self.set("view", "graph");
                self.reduce(Action::Choose(setup));
                self.set("step", "end");
            }
            // A mistake in the rules is shown beside them as one types.
            Action::Preview if FULL && std::mem::take(&mut self.rules_edited) => {
                self.follow_rules();
                self.submit(false);
            }
            Action::Preview if self.formula_draft != self.wanted().study.formula => {
                self.reduce(Action::Check(self.wanted().study.claim, self.formula_draft.clone()));
            }
            Action::Preview => self.submit(true),
            Action::Submit => self.submit(false),
            Action::Choose(setup) => {
                (self.draft, self.dialog) = (setup, None);
                self.submit(false);
            }
            Action::ChooseExample(setup) => {
                if self.dialog.is_some() {
                    (self.rules_draft, self.formula_draft) = Default::default();
                    self.leave_for(
                        Some(self.wanted().view)
                            .filter(|&view| view != View::Rules)
                            .unwrap_or(View::Graph),
                    );
                }
                if Notation::parse(setup).is_ok_and(|notation| notation.needs_graph()) {
                    self.graph_draft = SAMPLE_GRAPH.into();
                    self.set("read", "auto");
                }
                self.reduce(Action::Choose(setup.into()));
            }
            Action::Go(motion) => {
                (self.playing, self.blank) = (false, false);
                self.go(motion);
            }
            Action::Play(playing) => self.play(playing),
            Action::Tick => {
                self.go(Motion::Next);
                self.playing &= self.step() < self.last_step();
            }
            Action::Point(node) => self.pointed = node,
            Action::Select(node) => {
                let label = node
                    .zip(self.frame())
                    .map(|(node, frame)| frame.diagram().label(node).to_string());
                self.playing &= label.is_none();
                (self.settings.select, self.stepped) = (label, false);
            }
            Action::Open(dialog) => {
                (self.dialog, self.playing, self.exported) = (dialog, false, None)
            }
            Action::Exported(file) => self.exported = Some(file),
            Action::Blank => self.blank = !self.blank,
            Action::Progress(progress) => {
                self.pending.iter_mut().for_each(|p| p.progress = Some(progress))
            }
            Action::Answer(answer) => self.answer(answer),
            Action::Cancel => self.give_up(),
            Action::Dismiss => self.trouble = None,
        }
    }
}
