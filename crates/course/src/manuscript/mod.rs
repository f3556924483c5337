//! A lesson's Markdown: read, checked and written as HTML. The text may be a stranger's.

mod bold;
mod excerpt;
mod figure;
mod flaw;
mod html;
mod markup;
mod math;
mod proofread;
mod reader;
mod scan;
mod surroundings;
mod words;

pub use figure::LessonFigure;
pub use flaw::Flaw;
pub use html::Typesetting;
pub use markup::{Cue, MAX_LESSON_BYTES, Manuscript, Statement, Topic};
pub use proofread::Proofread;
pub use words::FIGURE_WORDS;
pub(crate) use {
    excerpt::balanced,
    html::write_html,
    markup::{Anchor, GuessPart, Markup},
    reader::read_step,
};
