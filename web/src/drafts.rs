//! Typed rules as they are stored: a line that gives the version, one for the setup, then the text.
//!
//! Each draft has a key of its own, so that editing one never touches another.

const HEADER: &str = "mexlab-rules 1\n";
/// A draft's key is this and the time at which it was begun.
pub const KEY_PREFIX: &str = "mexlab.rules.";

/// A stored draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The position last tried.
    pub setup: String,
    /// The Python.
    pub rules: String,
}

impl Draft {
    /// `None` for one of another version, which must be left as it is.
    pub fn read(stored: &str) -> Option<Self> {
        let (setup, rules) = stored.strip_prefix(HEADER)?.split_once('\n')?;
        Some(Self { setup: setup.into(), rules: rules.into() })
    }

    /// As it is stored.
    pub fn write(&self) -> String {
        [HEADER, &self.setup.replace('\n', " "), "\n", &self.rules].concat()
    }
}

/// Whether one edit threw away most of a text, as when the next problem is pasted over the last.
pub fn replaces(before: &str, after: &str) -> bool {
    let (old, new) = (before.bytes(), after.bytes());
    let same = |(a, b): &(u8, u8)| a == b;
    let kept = old.clone().zip(new.clone()).take_while(same).count()
        + old.rev().zip(new.rev()).take_while(same).count();
    before.len() > 20 && 2 * kept < before.len()
}
