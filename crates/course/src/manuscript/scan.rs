//! Takes the figures out of a text, since Markdown would end one at a blank line of its rules.

use std::ops::Range;

use mexlab_games::both;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::figure::{LessonFigure, OPENING, strip_word};
use super::flaw::Flaw;

const MOST_FIGURES: usize = 100;
const MISSPELLINGS: [&str; 3] = ["<mexlab ", "<mex_lab ", "<mex lab "];

/// How a piece of text came to be code or a comment.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Marked,
    /// By four spaces, which are seldom meant so.
    Indented,
}

/// The figures, and the text with a code span of the same length in the place of each.
pub(super) fn take_figures(text: &str, flaws: &mut Vec<Flaw>) -> (Vec<LessonFigure>, String) {
    let mut rest = text.replacen('\u{feff}', "\n\n\n", usize::from(text.starts_with('\u{feff}')));
    let mut figures: Vec<LessonFigure> = Vec::new();
    let quoted = quoted_spans(&rest);
    let mut tried = 0;
    for (start, _) in text.match_indices('<') {
        let is_opening = strip_word(&text[start..], OPENING).is_some_and(|after| {
            after.starts_with(|c: char| c.is_whitespace() || c == '>' || c == '/')
        });
        let is_taken = figures.last().is_some_and(|last| last.span.contains(&start));
        let is_misspelt = MISSPELLINGS.iter().any(|tag| strip_word(&text[start..], tag).is_some());
        if !(is_opening || is_misspelt) || is_taken || text[..start].ends_with('\\') {
            continue;
        }
        // Markdown's idea of what is code means nothing where it began inside a figure.
        let is_in_figure = |at: usize| figures.iter().any(|own| own.span.contains(&at));
        let quote =
            quoted.iter().find(|(span, _)| span.contains(&start) && !is_in_figure(span.start));
        if quote.is_some_and(|(_, quoting)| *quoting == Quoting::Marked) {
            continue;
        }
        tried += 1;
        if tried > MOST_FIGURES {
            flaws.push(too_many(start));
            break;
        }
        if is_misspelt || quote.is_some() {
            flaws.push(if is_misspelt { misspelt(start) } else { indented(start) });
            continue;
        }
        match LessonFigure::read(text, start, flaws) {
            Ok(figure) => {
                let filler = format!("`{}` ", "x".repeat(figure.span.len() - 3));
                rest.replace_range(figure.span.clone(), &filler);
                figures.push(figure);
            }
            Err(flaw) => flaws.push(flaw),
        }
    }
    (figures, rest)
}

/// The code and the comments, in which a figure is only spoken of.
fn quoted_spans(text: &str) -> Vec<(Range<usize>, Quoting)> {
    let quoted = |(event, span): (Event, Range<usize>)| {
        let is_comment = || text[span.clone()].trim_start().starts_with("<!--");
        let quoting = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => Quoting::Indented,
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Quoting::Marked,
            Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) if is_comment() => Quoting::Marked,
            _ => return None,
        };
        Some((span, quoting))
    };
    Parser::new(text).into_offset_iter().filter_map(quoted).collect()
}

fn misspelt(start: usize) -> Flaw {
    let cause = both!("This tag is misspelt.", "这个标记拼写有误。");
    Flaw::new(start..start + OPENING.len(), cause, both!("Write <mex-lab.", "请写成 <mex-lab。"))
}

fn indented(start: usize) -> Flaw {
    let cause =
        both!("This figure is indented, which makes it code.", "这个图有缩进，会被当成代码。");
    let hint = both!(
        "Remove the indent. To show it as code, put it between two lines of ```.",
        "请去掉缩进。若想把它作为代码显示，请放在两行 ``` 之间。"
    );
    Flaw::new(start..start + OPENING.len(), cause, hint)
}

fn too_many(start: usize) -> Flaw {
    let cause = both!(
        "A lesson holds at most {MOST_FIGURES} figures.",
        "一篇课文最多包含 {MOST_FIGURES} 个图。"
    );
    let hint = both!("Split it in two.", "请把它拆成两篇。");
    Flaw { is_limit: true, ..Flaw::new(start..start + OPENING.len(), cause, hint) }
}
