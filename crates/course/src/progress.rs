//! A student's progress as it is stored: a line that gives the version, then a line for each thing done.

use crate::seeds::ExerciseKind;
use crate::template::digest;

const HEADER: &str = "mexlab-progress 1";
const SHEET_HEADER: &str = "mexlab-sheet 1\n";
const LONGEST_SETUP: usize = 200;

/// The line for a lesson that has been read.
pub fn lesson_line(name: &str) -> String {
    format!("lesson {name}")
}

/// The line for an exercise solved with no mistake.
pub fn exercise_line(kind: ExerciseKind, seed: u32, setup: &str) -> String {
    let setup: String = setup.chars().filter(|c| !c.is_whitespace()).take(LONGEST_SETUP).collect();
    format!("exercise {} {seed} {setup}", kind.name())
}

/// The setup in a line, if that is for an exercise of this kind.
pub fn solved_setup(kind: ExerciseKind, line: &str) -> Option<&str> {
    match line.split(' ').collect::<Vec<&str>>()[..] {
        ["exercise", name, _, setup] if name == kind.name() => Some(setup),
        _ => None,
    }
}

/// The things done. `None` for a record of another version, which must be left as it is.
pub fn lines(stored: &str) -> Option<Vec<&str>> {
    let mut lines = stored.lines();
    match lines.next() {
        None | Some(HEADER) => Some(lines.collect()),
        Some(_) => None,
    }
}

/// The record with one more line, if that changes it.
pub fn with_line(stored: &str, line: &str) -> Option<String> {
    let known = lines(stored).filter(|known| !known.contains(&line))?;
    Some([&[HEADER], &known[..], &[line]].concat().join("\n"))
}

/// The stored form of the seed that a student has on a worksheet.
pub fn write_sheet_seed(seed: u32) -> String {
    format!("{SHEET_HEADER}{seed}")
}

/// `None` for one of another version.
pub fn read_sheet_seed(stored: &str) -> Option<u32> {
    stored.strip_prefix(SHEET_HEADER)?.trim().parse().ok()
}

/// The seed of a student's name or number, however it is spaced or capitalised. It must never change.
pub fn seed_for_name(name: &str) -> u32 {
    digest(name.split_whitespace().collect::<String>().to_lowercase()) as u32
}

/// What tells one worksheet's records from another's. It must never change.
pub fn sheet_mark(title: &str) -> String {
    format!("{:08x}", digest(title.split_whitespace().collect::<String>()) as u32)
}
