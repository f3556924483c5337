//! The attributes of a figure whose value is one of a few words.

use mexlab_games::both;

use super::figure::LessonFigure;
use super::flaw::Flaw;
use crate::assignment::not_a_value;

/// Each such attribute, and its words as the element offers them.
pub const FIGURE_WORDS: &[(&str, &str)] = &[
    ("view", "graph, play, why, edit, table, quotient, atlas, rules, write"),
    ("order", "bottom-up, recursive, retrograde"),
    ("labels", "grundy, outcome, misere, genus"),
    ("sum", "parts, product"),
    ("nodes", "auto, boards, labels"),
    ("code", "python, cpp"),
    ("theme", "light, dark, auto"),
    ("opponent", "perfect, fallible, human"),
    ("first", "you, computer"),
    ("show", "auto, numbers, picture, losing, boards"),
];

/// The attributes that mean something only to a question.
const QUESTION_KEYS: [&str; 3] = ["points", "tries", "want"];

/// An attribute that the element would refuse, or pass over without a word.
pub(super) fn misused_attribute(figure: &LessonFigure) -> Option<Flaw> {
    for (key, allowed) in FIGURE_WORDS {
        let Some(value) = figure.get(key) else { continue };
        let word = value.trim().replace('_', "-");
        if !allowed.split(", ").any(|own| own.eq_ignore_ascii_case(&word)) {
            let error = not_a_value(key, &mexlab::shortened(value, 60), allowed);
            return Some(Flaw::refused(figure.span.clone(), &error));
        }
    }
    if figure.get("exercise").is_some() {
        return None;
    }
    let key = QUESTION_KEYS.into_iter().find(|key| figure.get(key).is_some())?;
    Some(Flaw::new(
        figure.span.clone(),
        both!("This figure has {key}, but asks nothing.", "这个图有 {key} 属性，却没有提问。"),
        both!(
            "Add what it asks, such as exercise=\"value\".",
            "请加上题型，例如 exercise=\"value\"。"
        ),
    ))
}
