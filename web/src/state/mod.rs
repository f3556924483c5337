//! The app without a screen: its state, and the one function that changes it.

mod action;
mod editor;
mod exercise;
mod judging;
mod link;
mod panels;
mod play;
mod rules;
mod settings;
mod study;
mod trouble;

use std::rc::Rc;

pub use action::{Action, Dialog, Motion};
pub use editor::{Edit, Editor, SHEET, Tool};
pub use exercise::{Attempt, Exercise, Guess};
pub use judging::{Judged, Judging};
pub use link::{MAX_LINK_TEXT, read_link, write_link};
use mexlab::scene::Frame;
use mexlab::{Claim, Error, Exploration, Lang, Node, Notation, Progress, SAMPLE_GRAPH, Source};
pub use panels::{Panel, Panels};
pub use play::{Blunder, Opponent, Table, Turn};
pub use rules::{SAMPLES, Sample, indentation, some_setup};
pub use settings::{END, NUMBERS, SPEEDS, Settings, Theme, View, choose};
pub use study::{MOST_LOSING, MOST_WRITTEN, Sheet, Show, Studied, Study, StudySettings};
pub use trouble::Trouble;

use crate::FULL;

/// How long a step lasts at normal speed, in milliseconds.
const BEAT: u32 = 1300;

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

    /// How long a step lasts, in milliseconds.
    pub fn beat(&self) -> u32 {
        BEAT * 100 / self.settings.speed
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

    /// The first and last step that can be reached.
    pub fn steps(&self) -> [u32; 2] {
        let last = self.shown.as_ref().map_or(0, |shown| shown.drawing.diagram.trace().last_step());
        self.settings.steps.map(|step| step.min(last))
    }

    /// The number of the step on show.
    pub fn step(&self) -> u32 {
        self.question_step()
            .unwrap_or(self.settings.step)
            .max(self.steps()[0])
            .min(self.last_step())
    }

    fn last_step(&self) -> u32 {
        self.steps()[1]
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

    fn want(&mut self, settings: Settings, quiet: bool) {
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

    fn set(&mut self, key: &str, value: &str) {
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

    fn submit(&mut self, quiet: bool) {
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

    fn answer(&mut self, answer: Option<Result<Rc<Exploration>, Error>>) {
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
    fn give_up(&mut self) {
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

    fn play(&mut self, playing: bool) {
        if playing && self.pending.is_none() {
            if self.step() == self.last_step() {
                self.go(Motion::To(0));
            }
            self.go(Motion::Next);
        }
        self.playing = playing && (self.pending.is_some() || self.step() < self.last_step());
    }

    fn go(&mut self, motion: Motion) {
        if let Some(Pending { settings, .. }) = &mut self.pending {
            settings.step = match motion {
                Motion::To(step) => step,
                Motion::Next => settings.step.saturating_add(1),
                _ => settings.step,
            };
            return;
        }
        let Some(frame) = self.frame() else { return };
        let (trace, from) = (frame.diagram().trace(), frame.step());
        let to = match motion {
            Motion::To(step) => step,
            Motion::Back => from.saturating_sub(1),
            Motion::Next => from + 1,
            Motion::PreviousPosition => trace.previous_milestone(from),
            Motion::NextPosition => trace.next_milestone(from),
        };
        self.settings.step = to.max(self.steps()[0]).min(self.last_step());
        self.stepped = motion == Motion::Next && self.settings.step > from;
        (self.settings.select, self.pointed) = (None, None);
    }
}
