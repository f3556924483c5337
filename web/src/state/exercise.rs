//! Exercises: which game a seed gives, what is asked, and how an answer is marked.

use mexlab::scene::Frame;
use mexlab::{Action as Step, Labelling, Limits, Outcome, SolveOptions, Source, Text};

use super::State;
use crate::texts;

/// The largest answer to "give the next mex".
const LARGEST_MEX: u64 = 9;

/// A kind of exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Label each position P or N in turn.
    Colour,
    /// Give one position's Grundy value.
    Mex,
    /// Make one winning move.
    Move,
    /// Win a whole game against perfect play.
    Beat,
}

impl Exercise {
    /// Each kind under its name in a link.
    pub const NAMES: &[(&str, Option<Self>)] = &[
        ("colour", Some(Self::Colour)),
        ("mex", Some(Self::Mex)),
        ("move", Some(Self::Move)),
        ("beat", Some(Self::Beat)),
    ];

    /// What it asks.
    pub fn title(self) -> Text {
        [texts::EXERCISE_COLOUR, texts::EXERCISE_MEX, texts::EXERCISE_MOVE, texts::EXERCISE_BEAT]
            [self as usize]
    }

    /// Whether it is answered by moving.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Move | Self::Beat)
    }

    pub(super) fn labelling(self) -> Labelling {
        if self == Self::Mex { Labelling::Grundy } else { Labelling::Outcome }
    }

    /// The game of a seed. Pages name exercises by seed alone, so this must never change.
    pub fn game(self, seed: u32) -> String {
        // In a pattern, `a~b` is a number from a to b.
        let patterns: &[&str] = match self {
            Self::Colour => &[
                "bash[2~3](7~10)",
                "subtraction[1, 3~4](7~10)",
                "subtraction[2, 3~5](9~12)",
                "nim(1, 1~2, 2)",
                "wythoff(2, 2~3)",
            ],
            Self::Mex => &[
                "subtraction[1, 2~3, 4~5](9~12)",
                "nim(1, 2, 2~3)",
                "wythoff(3~4, 4~6)",
                "kayles(6~8)",
            ],
            Self::Move => &[
                "nim(1~4, 3~7, 5~9)",
                "wythoff(3~8, 5~11)",
                "staircase(1~4, 1~4, 1~5)",
                "silver_dollar(2~3, 5~7, 9~11)",
                "bash[3~5](11~29)",
            ],
            Self::Beat => &[
                "nim(1~3, 3~5, 4~7)",
                "bash[2~4](10~20)",
                "wythoff(4~7, 6~10)",
                "subtraction[1, 3, 4](9~20)",
            ],
        };
        // Knuth's linear congruence, written out because a library's generator may change.
        let mut state = u64::from(seed);
        let mut between = |low: u32, high: u32| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            low + (state >> 33) as u32 % (high - low + 1)
        };
        let pattern = patterns[seed as usize % patterns.len()];
        let mut fill = || -> String {
            let pieces = pattern.split_inclusive(|c: char| !c.is_ascii_digit() && c != '~');
            let mut piece = |piece: &str| {
                let (range, end) = piece.split_at(piece.len() - 1);
                let (low, high) = range.split_once('~')?;
                Some(format!("{}{end}", between(low.parse().ok()?, high.parse().ok()?)))
            };
            pieces.map(|text| piece(text).unwrap_or(text.into())).collect()
        };
        let winnable = |setup: &String| {
            let solution =
                mexlab::solve(Source::new(setup), SolveOptions::default(), Limits::default())
                    .finish();
            !self.has_board() || solution.is_ok_and(|solution| solution.outcome == Outcome::N)
        };
        std::iter::repeat_with(&mut fill).find(winnable).unwrap_or_default()
    }
}

/// An answer that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The position is P, or N. At a board, P says that no move wins.
    Outcome(Outcome),
    /// It has this value.
    Value(u64),
}

/// How far an exercise has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// How many questions have been answered.
    pub answered: u32,
    /// How many of them wrongly.
    pub mistakes: u32,
    /// The last answer: whether it was right, and the guess unless it was a move.
    pub last: Option<(bool, Option<Guess>)>,
    /// Whether there is nothing more to answer.
    pub finished: bool,
}

impl State {
    /// The steps at which an exercise on the graph asks its questions.
    pub fn questions(&self) -> Vec<u32> {
        let (Some(shown), Some(exercise)) = (&self.shown, self.settings.exercise) else {
            return Vec::new();
        };
        let (graph, trace) = (shown.drawing.diagram.graph(), shown.drawing.diagram.trace());
        let visited = |step: u32| {
            trace.event(step).filter(|event| event.action == Step::Visit).map(|event| event.node)
        };
        let visits = (1..=trace.last_step()).filter(|&step| visited(step).is_some());
        if exercise != Exercise::Mex {
            return visits.filter(|_| exercise == Exercise::Colour).collect();
        }
        // One position, from the last third of those with a small value: they have more to look at.
        let small = |&step: &u32| {
            visited(step)
                .is_some_and(|node| graph.verdict(&[node]).value.is_none_or(|v| v.0 <= LARGEST_MEX))
        };
        let candidates: Vec<u32> = visits.filter(small).collect();
        let later = &candidates[candidates.len() * 2 / 3..];
        later
            .iter()
            .rev()
            .cycle()
            .skip((self.settings.seed as usize / 4).checked_rem(later.len()).unwrap_or(0))
            .take(1)
            .copied()
            .collect()
    }

    /// The step that an exercise shows: its open question, or the last one answered.
    pub(super) fn question_step(&self) -> Option<u32> {
        let trace = self.shown.as_ref()?.drawing.diagram.trace();
        let questions = self.settings.exercise.map(|_| self.questions())?;
        Some(match (questions.get(self.attempt.answered as usize), questions.last()) {
            (Some(&open), _) => open,
            (None, Some(&last)) => trace.next_milestone(last),
            (None, None) if self.attempt.finished => trace.last_step(),
            (None, None) => 0,
        })
    }

    /// The step that settles the position last asked about.
    pub fn last_answered(&self) -> Option<Frame<'_>> {
        let (diagram, index) = (self.frame()?.diagram(), self.attempt.answered.checked_sub(1)?);
        Some(Frame::new(
            diagram,
            diagram.trace().next_milestone(*self.questions().get(index as usize)?),
        ))
    }

    pub(super) fn mark(&mut self, guess: Guess) {
        let (Some(frame), false) =
            (self.frame(), self.attempt.finished || self.settings.exercise.is_none())
        else {
            return;
        };
        let verdict =
            frame.diagram().graph().verdict(&[frame.event().map_or(0, |event| event.node)]);
        let right = match guess {
            Guess::Outcome(_) if self.at_the_board() => {
                self.game().is_some_and(|game| game.winning_move_at(0).is_none())
            }
            Guess::Outcome(outcome) => verdict.outcome == outcome,
            Guess::Value(value) => verdict.value.is_some_and(|own| own.0 == value),
        };
        self.record(right, Some(guess));
    }

    /// Marks an exercise that the move just made has decided.
    pub(super) fn mark_play(&mut self) {
        let right = match (self.settings.exercise, self.game()) {
            (Some(Exercise::Move), Some(game)) => {
                game.verdict_at(1).ok().map(|verdict| verdict.outcome == Outcome::P)
            }
            (Some(Exercise::Beat), _) => self.winner().map(|winner| winner == texts::YOU),
            _ => None,
        };
        right.into_iter().for_each(|right| self.record(right, None));
    }

    fn record(&mut self, right: bool, guess: Option<Guess>) {
        let (answered, mistakes) =
            (self.attempt.answered + 1, self.attempt.mistakes + u32::from(!right));
        self.attempt = Attempt {
            answered,
            mistakes,
            last: Some((right, guess)),
            finished: answered as usize >= self.questions().len(),
        };
    }
}
