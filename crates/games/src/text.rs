//! Words in both languages.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A language that Mexlab speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// The value of HTML's `lang` attribute.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-CN")
    }

    /// The one of the two that is in this language.
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}

/// One text in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text<S = &'static str> {
    /// In English.
    pub en: S,
    /// In Simplified Chinese.
    pub zh: S,
}

impl Text {
    /// The text in `lang`.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.zh)
    }

    /// The same text, as `String`s or the like.
    pub fn convert<S: From<&'static str>>(self) -> Text<S> {
        Text { en: self.en.into(), zh: self.zh.into() }
    }
}

impl Text<String> {
    /// The text in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// A text that needs no translating.
    pub fn neutral(text: String) -> Self {
        Self { en: text.clone(), zh: text }
    }
}

impl Text<Cow<'static, str>> {
    /// The text in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// A copy that owns its words.
    pub fn owned(&self) -> Text<String> {
        Text { en: self.en.to_string(), zh: self.zh.to_string() }
    }
}

/// Formats a [`Text`]: the English, then the Chinese.
#[macro_export]
macro_rules! both {
    ($en:literal, $zh:literal $(,)?) => {
        $crate::Text { en: format!($en), zh: format!($zh) }
    };
}

/// Formats the first string for English, the second for Chinese.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en),
            $crate::Lang::Zh => format!($zh),
        }
    };
}

/// A count with commas between its thousands.
pub fn group_digits(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", group_digits(count / 1000), count % 1000),
    }
}

/// Items with `separator` between them, cut short if they are too many for a sentence.
pub fn list(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    const MOST_LISTED: usize = 8;
    let mut items = items.into_iter().map(|item| item.to_string());
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    if items.next().is_some() {
        shown.push("…".into());
    }
    shown.join(separator)
}

/// As much of a user's word as a message quotes.
pub fn clipped(word: &str) -> String {
    mexlab_solver::shortened(word, 40)
}
