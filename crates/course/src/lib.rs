//! Mexlab's lessons and exercises, and the record of what a student has done.

mod assignment;
mod attempt;
mod blanks;
mod dealer;
mod exercise;
mod formula;
mod lesson;
mod manuscript;
pub mod progress;
pub mod prompt;
mod refutation;
mod seeds;
mod sheet;
mod solution;
mod template;
mod variant;

pub use assignment::{Assignment, Want};
pub use attempt::{Attempt, Grade, Marking, QuestionMark, Response};
pub use blanks::{Blank, Blanks};
pub use dealer::{PickGame, PickSeed};
pub use exercise::{Exercise, Pose, Question};
pub use lesson::{LESSONS, Lesson};
pub use manuscript::{
    Cue, FIGURE_WORDS, Flaw, LessonFigure, MAX_LESSON_BYTES, Manuscript, Proofread, Statement,
    Topic, Typesetting,
};
pub use refutation::{MarkFormula, Refutation, Refute};
pub use seeds::ExerciseKind;
pub use sheet::{SheetFormat, WriteSheet};
pub use solution::Explain;
pub use template::has_ranges;
pub use variant::{Alternative, PartValue, Variant, Vary};
