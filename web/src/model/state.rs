//! The model's parts, and what is read from several of them together.

use mexlab::{Drawing, Illustration, Lang, Node};
use mexlab_course::ExerciseKind;

use super::action::Dialog;
use super::alert::Alert;
use super::atlas::Atlas;
use super::board_cache::BoardCache;
use super::course::Course;
use super::editor::GraphEditor;
use super::effect::{Effect, Timer};
use super::gallery::Gallery;
use super::judge::Judging;
use super::play::{MatchState, Sides};
use super::query::AnyQuery;
use super::quotient::MisereQueries;
use super::reader::Reader;
use super::rules::RulesEditor;
use super::settings::{END, Panel, Panels, Player, Settings, Theme, View};
use super::setup::Setup;
use super::share::{Location, Sharing};
use super::spotlight::Spotlight;
use super::stepper::Stepper;
use super::table::Tabulation;
use super::timeline::Timeline;
use super::writing::LessonEditor;
use crate::protocol::AnyRequest;

/// In a larger game a match is worked out only when it is asked for.
const MOST_INVITING: usize = 2000;
/// How long typing must pause before it is tried.
const PAUSE_MS: u32 = 450;
/// A second tap sooner than this is a slip.
const DOUBLE_TAP_MS: u32 = 450;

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

/// What the model is told of its surroundings.
#[derive(Clone, Debug)]
pub struct Host {
    /// Where it is running.
    pub mode: Mode,
    /// The language to speak unless told otherwise.
    pub lang: Lang,
    /// Its address.
    pub location: Location,
    /// The time, in milliseconds since 1970.
    pub now: fn() -> u64,
    /// The text of `mexlab.js`.
    pub script: fn() -> String,
    /// The seed of its random choices.
    pub seed: u64,
}

/// A box whose text has yet to be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typing {
    Setup,
    Graph,
    Rules,
    Formula,
    Lesson,
}

/// All that the screen shows.
pub struct Model {
    /// The surroundings.
    pub host: Host,
    /// What is asked for.
    pub settings: Settings,
    /// The setup box and the picture.
    pub setup: Setup,
    /// The stepper.
    pub stepper: Stepper,
    /// The boards of a large graph.
    pub board_cache: BoardCache,
    /// The match.
    pub play: MatchState,
    /// The table view.
    pub table: Tabulation,
    /// The quotient and the genus.
    pub misere: MisereQueries,
    /// The games of a family.
    pub atlas: Atlas,
    /// The rule editor.
    pub rules: RulesEditor,
    /// The graph editor.
    pub editor: GraphEditor,
    /// Lessons and exercises.
    pub course: Course,
    /// The lesson on show.
    pub reader: Reader,
    /// The lesson editor.
    pub writing: LessonEditor,
    /// The position pointed at from outside the picture.
    pub spotlight: Spotlight,
    /// The judge dialog.
    pub judge: Judging,
    /// The share dialog.
    pub share: Sharing,
    /// The gallery.
    pub gallery: Gallery,
    /// The open dialog.
    pub dialog: Option<Dialog>,
    /// The view whose table the graph on show was opened from.
    pub opened_from: Option<View>,
    /// Whether the clipboard took the text last copied.
    pub copied: Option<bool>,
    /// Whether storage refused the last write.
    pub is_storage_refused: bool,
    /// What was wrong with the last link or key.
    pub(super) notice: Option<Alert>,
    pub(super) is_dark_around: bool,
    /// The box being typed in, and a count of all edits.
    pub(super) typing: Option<Typing>,
    pub(super) edits: u32,
    /// The settings that the address stands for; `None` until there are any.
    pub(super) addressed: Option<Settings>,
    /// Whether the present entry of the history is a setup that is still being typed.
    pub(super) is_entry_provisional: bool,
    pub(super) luck: fastrand::Rng,
    pub(super) effects: Vec<Effect>,
    pub(super) wanted: Vec<AnyRequest>,
}

impl Model {
    /// A model that shows nothing until it is given settings.
    pub fn new(host: Host) -> Self {
        Self {
            luck: fastrand::Rng::with_seed(host.seed),
            host,
            settings: Settings { game: None, ..Settings::default() },
            setup: Setup::default(),
            stepper: Stepper::default(),
            board_cache: BoardCache::default(),
            play: MatchState::default(),
            table: Tabulation::default(),
            misere: MisereQueries::default(),
            atlas: Atlas::default(),
            rules: RulesEditor::default(),
            editor: GraphEditor::default(),
            course: Course::default(),
            reader: Reader::default(),
            writing: LessonEditor::default(),
            spotlight: Spotlight::default(),
            judge: Judging::default(),
            share: Sharing::default(),
            gallery: Gallery::default(),
            dialog: None,
            opened_from: None,
            copied: None,
            is_storage_refused: false,
            notice: None,
            is_dark_around: false,
            typing: None,
            edits: 0,
            addressed: None,
            is_entry_provisional: false,
            effects: Vec::new(),
            wanted: Vec::new(),
        }
    }

    pub(super) fn queries(&mut self) -> Vec<&mut dyn AnyQuery> {
        let mut queries: Vec<&mut dyn AnyQuery> = vec![
            &mut self.setup.explore,
            &mut self.setup.example,
            &mut self.board_cache.query,
            &mut self.play.replay,
            &mut self.play.argue,
            &mut self.misere.quotient,
            &mut self.misere.genera,
            &mut self.editor.solved,
            &mut self.rules.console,
            &mut self.reader.proofread,
            &mut self.writing.sheet,
            &mut self.spotlight.replay,
            &mut self.judge.review,
            &mut self.judge.generated,
            &mut self.share.export,
            &mut self.share.board,
        ];
        queries.extend(self.table.queries());
        queries.extend(self.course.queries());
        for (_, picture) in &mut self.gallery.cards {
            queries.push(picture);
        }
        for (_, atlas_entry) in &mut self.atlas.queries {
            queries.push(atlas_entry);
        }
        queries
    }

    /// The requests whose replies are awaited. Work on any other is wasted.
    pub fn wanted(&self) -> &[AnyRequest] {
        &self.wanted
    }

    /// The timers that should be running, each with its milliseconds.
    pub fn timers(&self) -> Vec<(Timer, u32)> {
        let mut timers = Vec::new();
        if self.typing.is_some() {
            timers.push((Timer::Pause(self.edits), PAUSE_MS));
        }
        if self.stepper.is_playing && self.fresh_timeline().is_some() {
            timers.push((Timer::Beat(self.step()), self.beat_ms()));
        }
        if self.awaits_computer() {
            timers.push((Timer::Computer(self.bookmark().moves.len()), self.beat_ms() * 2 / 3));
        }
        if self.course.is_locked {
            timers.push((Timer::Answered(self.course.responses.len()), DOUBLE_TAP_MS));
        }
        timers
    }

    /// Whether all that is asked for is on show, or has failed. Tables take their own time.
    pub fn is_at_rest(&self) -> bool {
        let working = [
            self.setup.explore.is_working(),
            self.play.replay.is_working(),
            self.play.argue.is_working(),
            self.misere.quotient.is_working(),
            self.editor.solved.is_working(),
            self.reader.proofread.is_working(),
            self.spotlight.is_working(),
            self.course.is_working(),
        ];
        self.addressed.is_some() && !working.contains(&true)
    }

    /// The language to speak.
    pub fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.host.lang)
    }

    /// Whether it is laid out as the app's whole page, and not as a widget.
    pub fn is_page(&self) -> bool {
        self.host.mode == Mode::App && !self.settings.projector
    }

    /// Whether the colours are light on dark.
    pub fn is_dark(&self) -> bool {
        match self.settings.theme {
            Some(Theme::Light) => false,
            Some(Theme::Dark) => true,
            Some(Theme::Auto) | None => self.is_dark_around,
        }
    }

    /// What to tell the reader is wrong. It lasts as long as its cause.
    pub fn alert(&self) -> Option<&Alert> {
        let is_blank_sheet = self.settings.shows(View::Edit) && self.editor.is_blank();
        let is_excused =
            |alert: &Alert| is_blank_sheet || self.setup.is_provisional && alert.is_slip_in_setup();
        let refusal = self.notice.as_ref().or(self.course.game.failure());
        refusal.or(self.setup.explore.failure().filter(|alert| !is_excused(alert)))
    }

    /// Whether the alert is about a link or a key, and so can be closed.
    pub fn can_dismiss(&self) -> bool {
        self.notice.is_some()
    }

    /// What is shown beside the picture.
    pub fn panels(&self) -> Panels {
        if self.host.mode != Mode::App {
            return self.settings.panels;
        }
        let is_whole_page = !self.settings.projector && !self.settings.is_first_screen;
        let panels = Panels::default()
            .with(Panel::Answer, is_whole_page && self.settings.shows(View::Graph));
        panels.with(Panel::Code, is_whole_page && self.stepper.shows_code)
    }

    /// Whether the start's board stands beside its unsolved graph, where a move on it begins a match.
    pub fn invites_move(&self) -> bool {
        let is_small = |timeline: Timeline| match timeline {
            Timeline::Graph(diagram) => {
                !diagram.is_neighbourhood() && diagram.graph().len() <= MOST_INVITING
            }
            _ => false,
        };
        let bookmark = self.bookmark();
        self.host.mode == Mode::App
            && self.settings.shows(View::Graph)
            && self.sides().player(0) != Player::Computer
            && self.timeline().is_some_and(is_small)
            && self.step() == 0
            && bookmark.select.is_none()
            && bookmark.moves.is_empty()
    }

    /// A node's boards and moves. In a large graph they come a moment after they are needed.
    pub fn illustration<'a>(
        &'a self,
        drawing: &'a Drawing,
        node: Node,
    ) -> Option<&'a Illustration> {
        drawing.illustration(node).or_else(|| self.board_cache.illustration(drawing, node))
    }

    /// Whether a board is on show.
    pub fn is_at_board(&self) -> bool {
        let is_exercise = self.settings.exercise.is_some_and(ExerciseKind::has_board);
        self.settings.shows(View::Play)
            || is_exercise && self.settings.lesson.is_none()
            || self.invites_move()
    }

    /// Whether a move can be made on it.
    pub fn can_move(&self) -> bool {
        let is_open = self.settings.exercise.is_none() || self.course.awaits_move();
        self.is_at_board() && is_open && self.setup.explore.fresh().is_some()
    }

    /// Who is playing.
    pub fn sides(&self) -> Sides {
        match self.settings.exercise {
            Some(_) => self.course.sides(),
            None => Sides { opponent: self.settings.opponent, first: self.settings.first },
        }
    }

    /// Whether the computer should move now.
    pub fn awaits_computer(&self) -> bool {
        let standing = self.play.replay.fresh();
        self.can_move() && standing.is_some_and(|standing| self.sides().awaits_computer(standing))
    }

    /// The settings as a link should hold them: in their normal spelling, once that is known.
    pub fn shareable(&self) -> Settings {
        let mut settings = self.settings.clone();
        let Some(exploration) = self.setup.explore.fresh() else { return settings };
        settings.game = Some(exploration.solution.setup.clone());
        if let Some(standing) = self.play.replay.fresh() {
            settings.bookmark.moves =
                standing.path[1..].iter().map(|ply| ply.setup.clone()).collect();
        }
        if self.fresh_timeline().is_none() {
            return settings;
        }
        let [first, last] = self.steps();
        settings.bookmark.step = match self.step() {
            _ if settings.exercise.is_some() => 0,
            step if step == last && step > first => END,
            step => step,
        };
        settings
    }
}
