//! Bold words that begin or end in Chinese punctuation, as in `**注意：**每题`.
//!
//! CommonMark wants a space beside those, and Chinese has none. So the parser is shown each such mark
//! as a noncharacter of the same length, which it takes for a letter.

use pulldown_cmark::{CowStr, Event};

const MARKS: &str = "，。、：；！？“”‘’（）《》【】「」…—";
const STAND_INS: std::ops::RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

/// The text with a stand-in for each mark that is just inside a pair of `**`.
pub(super) fn hide_marks(text: &str) -> String {
    let mut hidden = text.to_owned();
    let mut hide = |(at, mark): (usize, char)| {
        if let Some((_, stand_in)) = MARKS.chars().zip(STAND_INS).find(|&(own, _)| own == mark) {
            hidden.replace_range(at..at + mark.len_utf8(), stand_in.encode_utf8(&mut [0; 4]));
        }
    };
    let mut opening = None;
    for (at, _) in text.match_indices("**") {
        match opening.take().filter(|&start| !text[start..at].contains('\n')) {
            None => opening = Some(at + 2),
            Some(start) => {
                let inside = || text[start..at].char_indices().map(|(own, c)| (start + own, c));
                inside().next().into_iter().chain(inside().next_back()).for_each(&mut hide);
            }
        }
    }
    hidden
}

pub(super) fn restore_marks(text: &str) -> String {
    let restore =
        |c: char| STAND_INS.zip(MARKS.chars()).find(|&(own, _)| own == c).map_or(c, |own| own.1);
    text.chars().map(|c| if STAND_INS.contains(&c) { restore(c) } else { c }).collect()
}

/// An event with its marks as they were written.
pub(super) fn restored(event: Event) -> Event<'static> {
    let restore = |text: CowStr| restore_marks(&text).into();
    match event {
        Event::Text(text) => Event::Text(restore(text)),
        Event::Code(text) => Event::Code(restore(text)),
        Event::Html(text) => Event::Html(restore(text)),
        Event::InlineHtml(text) => Event::InlineHtml(restore(text)),
        Event::InlineMath(text) => Event::InlineMath(restore(text)),
        Event::DisplayMath(text) => Event::DisplayMath(restore(text)),
        other => other.into_static(),
    }
}
