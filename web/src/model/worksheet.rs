//! A lesson's questions together: their seed, and their score.
//!
//! Each question is a widget of its own. It stores its attempt in the slot that it is given here, and
//! the lesson hears of that as of any other change to the storage.

use mexlab::{half_width, read_number};
use mexlab_course::{Assignment, Grade, LESSONS, progress};
use serde::Serialize;

use super::effect::Effect;
use super::settings::{Chapter, SheetSeed};
use super::state::Model;

/// The key of a worksheet's seed is this, the fingerprint of its first question, and its mark.
pub const SHEET_PREFIX: &str = "mexlab.sheet.";
/// A drawn seed is short enough to be read out.
const LARGEST_DRAWN: u32 = 99_999;

/// The points of a worksheet, or of a lone exercise.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SheetScore {
    /// The points earned.
    pub score: f64,
    /// The points that can be.
    pub points: f64,
    /// Whether no question is open.
    pub finished: bool,
    /// The seed of the whole.
    pub seed: u32,
    /// The same for each question.
    pub questions: Vec<QuestionScore>,
}

/// The points of one question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct QuestionScore {
    /// The points earned.
    pub score: f64,
    /// The points that can be.
    pub points: f64,
    /// Whether it takes no more answers.
    pub finished: bool,
}

impl QuestionScore {
    /// What a grade comes to.
    pub fn new(grade: Grade, points: f64) -> Self {
        let score = in_hundredths(grade.credit.clamp(0.0, 1.0) * points).min(points);
        Self { score, points, finished: grade.finished }
    }
}

fn in_hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

impl SheetScore {
    fn new(seed: u32, questions: Vec<QuestionScore>) -> Self {
        Self {
            score: in_hundredths(questions.iter().map(|own| own.score).sum()),
            points: in_hundredths(questions.iter().map(|own| own.points).sum()),
            finished: questions.iter().all(|own| own.finished),
            seed,
            questions,
        }
    }
}

impl Model {
    /// The seed of the open lesson's questions.
    pub fn sheet_seed(&self) -> u32 {
        match self.settings.sheet_seed {
            SheetSeed::Fixed(seed) => seed,
            _ => self.stored_seed().unwrap_or(1),
        }
    }

    /// A name in this worksheet alone: two may have a question in common. A lesson of the course has
    /// a title in each language, and so goes by its name.
    fn marked(&self, name: &str) -> String {
        let title = match self.settings.lesson {
            Some(Chapter::Lesson(index)) => LESSONS[index].name,
            _ if let Some(slot) = &self.settings.question.slot => slot,
            _ => self.reader.manuscript.title.as_deref().unwrap_or_default(),
        };
        format!("{name}-{}", progress::sheet_mark(title))
    }

    fn sheet_name(&self) -> Option<String> {
        Some(self.marked(&self.reader.tasks.first()?.fingerprint()))
    }

    fn stored_seed(&self) -> Option<u32> {
        let seeds = &self.course.sheet_seeds;
        let unmarked = self.reader.tasks.first()?.fingerprint();
        seeds.get(&self.marked(&unmarked)).or(seeds.get(&unmarked)).copied()
    }

    /// A question keeps its answers for as long as it stays the same question, whatever the prose does.
    fn slot(&self, index: usize) -> (u32, String) {
        let task = &self.reader.tasks[index];
        let seed = task.seed_in_sheet(self.sheet_seed(), index);
        let unmarked = format!("{}-{seed}", task.fingerprint());
        // An attempt that was stored without its worksheet's mark goes on where it is.
        if self.course.has_attempt_in(&unmarked) {
            return (seed, unmarked);
        }
        (seed, self.marked(&unmarked))
    }

    /// What the figure of the lesson's question with this index must be told.
    pub fn question_attributes(&self, index: usize) -> Vec<(&'static str, String)> {
        let (seed, slot) = self.slot(index);
        vec![("seed", seed.to_string()), ("slot", slot), ("number", (index + 1).to_string())]
    }

    /// The score of the open lesson's questions, or of the open exercise.
    pub fn score(&self) -> Option<SheetScore> {
        if self.settings.lesson.is_none() {
            self.course.open()?;
            let own =
                QuestionScore::new(self.course.marking().grade, self.settings.question.points);
            return Some(SheetScore::new(self.settings.seed, vec![own]));
        }
        let score = |(index, task): (usize, &Assignment)| {
            let grade = self.course.grade_in(&self.slot(index).1);
            QuestionScore::new(grade.unwrap_or_default(), task.points)
        };
        let questions: Vec<QuestionScore> =
            self.reader.tasks.iter().enumerate().map(score).collect();
        (!questions.is_empty()).then(|| SheetScore::new(self.sheet_seed(), questions))
    }

    pub(super) fn hear_of_sheet(&mut self, name: &str, stored: Option<&str>) {
        self.course.sheet_seeds.remove(name);
        let seed = stored.and_then(progress::read_sheet_seed);
        self.course.sheet_seeds.extend(seed.map(|seed| (name.into(), seed)));
    }

    pub(super) fn follow_sheet(&mut self) {
        if self.settings.sheet_seed == SheetSeed::Random && self.stored_seed().is_none() {
            self.renumber(None);
        }
    }

    /// Takes the variant with this number or for this name, or else one by chance.
    pub(super) fn renumber(&mut self, wanted: Option<&str>) {
        let Some(name) = self.sheet_name() else { return };
        let seed = match wanted.map(str::trim) {
            Some("") => return,
            Some(text) => match read_number(text).ok().and_then(|number| number.try_into().ok()) {
                Some(seed) => seed,
                None => {
                    let plain: String = text.chars().map(half_width).collect();
                    progress::seed_for_name(&plain) % LARGEST_DRAWN + 1
                }
            },
            None => {
                let step = self.luck.u32(1..LARGEST_DRAWN);
                (self.sheet_seed() % LARGEST_DRAWN + step - 1) % LARGEST_DRAWN + 1
            }
        };
        let stored = progress::write_sheet_seed(seed);
        self.effects.push(Effect::Store(format!("{SHEET_PREFIX}{name}"), Some(stored)));
        self.course.sheet_seeds.insert(name, seed);
    }
}
