//! What the app has to apologise for.

use mexlab::{Error, Lang, Place};

/// A problem to show in the alert.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The engine refused this setup.
    Refused(String, Error),
    /// A key has a value that it does not allow.
    Value {
        /// The key.
        key: &'static str,
        /// What it was given.
        value: String,
        /// What it allows.
        allowed: String,
    },
    /// This piece of a link cannot be decoded.
    Damaged(String),
    /// A link is of this unknown version.
    Version(String),
    /// A link's text is past its limit.
    LinkTooLong,
    /// The worker died.
    Crashed,
}

impl Trouble {
    /// The engine's answer about `setup`, where `None` means that it died.
    pub fn of<T>(answer: Option<Result<T, Error>>, setup: &str) -> Result<T, Self> {
        answer.ok_or(Self::Crashed)?.map_err(|error| Self::Refused(setup.into(), error))
    }

    /// What is wrong, and what to do.
    pub fn words(&self, lang: Lang) -> [String; 2] {
        let both = |en: [&str; 2], zh: [&str; 2]| lang.pick(en, zh).map(String::from);
        match self {
            Self::Refused(_, error) => [error.message(lang), error.hint(lang)],
            Self::Value { key, value, allowed } => both(
                [
                    &format!("“{value}” is not a value for {key}."),
                    &format!("Use one of: {allowed}."),
                ],
                [&format!("{key} 不能取“{value}”。"), &format!("可用的值：{allowed}。")],
            ),
            Self::Damaged(piece) => both(
                [
                    &format!("The link is damaged at “{piece}”."),
                    "It may have been cut short: ask for it again.",
                ],
                [&format!("链接在“{piece}”处已损坏。"), "它可能被截断了，请重新获取。"],
            ),
            Self::Version(version) => both(
                [
                    &format!(
                        "The link is of version “{version}”, and this Mexlab reads version 1."
                    ),
                    "Open it in a newer Mexlab.",
                ],
                [
                    &format!("链接的版本是“{version}”，而当前的 Mexlab 只能读取版本 1。"),
                    "请用新版 Mexlab 打开。",
                ],
            ),
            Self::LinkTooLong => both(
                [
                    "The link's text is past the limit of 1 MiB.",
                    "Paste the text into the page instead.",
                ],
                ["链接中的文本超过了 1 MiB 的上限。", "请直接把文本粘贴到页面中。"],
            ),
            Self::Crashed => both(
                ["The solver stopped, probably for lack of memory.", "Try smaller numbers."],
                ["求解中断，可能是内存不足。", "请换用更小的数。"],
            ),
        }
    }

    /// The text before, at and after the fault, clipped to fit a line.
    pub fn excerpt(&self) -> Option<[String; 3]> {
        const CONTEXT: usize = 30;
        let Self::Refused(setup, error) = self else { return None };
        let Place::Setup(span) = error.place()? else { return None };
        let before = setup.get(..span.start)?;
        let before = before.chars().skip(before.chars().count().saturating_sub(CONTEXT)).collect();
        let head = |text: &str| text.chars().take(2 * CONTEXT).collect();
        Some([before, head(setup.get(span.clone())?), head(setup.get(span.end..)?)])
    }

    /// The bytes of the rules that need mending.
    pub fn place_in_rules(&self) -> Option<std::ops::Range<usize>> {
        let Self::Refused(_, error) = self else { return None };
        if let Place::Rules(span) = error.place()? { Some(span.clone()) } else { None }
    }

    /// Whether the edge list is what needs mending.
    pub fn concerns_graph(&self) -> bool {
        matches!(self, Self::Refused(_, error) if error.concerns_graph())
    }
}
