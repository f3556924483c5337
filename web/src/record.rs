//! A student's progress as it is stored: a line that gives the version, then a line for each thing done.

use crate::state::Settings;

const HEADER: &str = "mexlab-progress 1";

/// The line for a lesson that has been read.
pub fn lesson(name: &str) -> String {
    format!("lesson {name}")
}

/// The line for the exercise in these settings, solved with no mistake.
pub fn exercise(settings: &Settings) -> String {
    let game: String = settings.game.chars().filter(|c| !c.is_whitespace()).take(200).collect();
    format!("exercise {} {} {game}", settings.get("exercise").unwrap_or_default(), settings.seed)
}

/// The things done. `None` for a record of another version, which must be left as it is.
pub fn lines(stored: &str) -> Option<Vec<&str>> {
    let mut lines = stored.lines();
    lines.next().is_none_or(|first| first == HEADER).then(|| lines.collect())
}

/// The record with one more line, if that changes it.
pub fn with(stored: &str, line: &str) -> Option<String> {
    let known = lines(stored).filter(|known| !known.contains(&line))?;
    Some([&[HEADER], &known[..], &[line]].concat().join("\n"))
}
