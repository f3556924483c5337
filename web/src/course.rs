//! The lessons, which `build.rs` makes from the Markdown files in `lessons/`.

use mexlab::Text;

/// The value of the `lesson` key for the table of contents.
pub const CONTENTS: &str = "contents";

/// A lesson.
pub struct Lesson {
    /// Its name in a link: the file's, without the number.
    pub name: &'static str,
    /// Its title.
    pub title: Text,
    /// Its paragraphs and figures.
    pub html: Text,
}

/// The lessons, in the order of their files' names.
pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
