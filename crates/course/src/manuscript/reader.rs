//! From Markdown to a manuscript.

use std::ops::Range;

use mexlab::Text;
use mexlab_games::both;
use pulldown_cmark::{
    Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};

use super::bold::{hide_marks, restore_marks, restored};
use super::figure::strip_word;
use super::flaw::Flaw;
use super::markup::{
    Anchor, Cue, GuessPart, MAX_LESSON_BYTES, Manuscript, Markup, Passage, Statement, Topic,
};
use super::math::mathml;
use super::scan::take_figures;
use crate::lesson::LESSONS;

const GUESS: &str = "[!GUESS]";
/// The bytes of a claim that a phone can still keep on one line.
const LONGEST_UNBROKEN: usize = 20;
/// Browsers stop nesting elements not far past this.
const DEEPEST: usize = 40;

impl Manuscript {
    /// Reads all that can be read. The rest is in its [`flaws`](Self::flaws).
    pub fn read(text: &str) -> Self {
        let mut reader = MarkdownReader { text, ..MarkdownReader::default() };
        if text.len() > MAX_LESSON_BYTES {
            reader.refuse(0..0, both!("A lesson holds at most 200 kB.", "一篇课文最多 200 kB。"));
            return reader.manuscript;
        }
        let (figures, rest) = take_figures(text, &mut reader.manuscript.flaws);
        reader.manuscript.figures = figures;
        let rest = hide_marks(&rest);
        let options = Options::ENABLE_TABLES | Options::ENABLE_MATH;
        let events = Parser::new_ext(&rest, options).into_offset_iter();
        for (event, span) in TextMergeWithOffset::new(events) {
            if reader.open.len() > DEEPEST {
                let start = text.floor_char_boundary(span.start);
                reader.refuse(start..start, both!("This is nested too deeply.", "这里嵌套太深。"));
                return reader.manuscript;
            }
            reader.take(restored(event), span);
        }
        reader.pass_over_figures(text.len());
        let mut manuscript = reader.manuscript;
        manuscript.take_title();
        manuscript.find_proofs();
        manuscript.tie_to_figures();
        manuscript.flaws.sort_by_key(|flaw| flaw.span.start);
        manuscript
    }

    fn take_title(&mut self) {
        let Some(first) = self.blocks.first().map(|block| block.pieces.clone()) else { return };
        if let Markup::Plain(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })) =
            self.markup[first.start]
        {
            self.heading = first.start + 1..first.end - 1;
            self.title = Some(words(&self.markup[first]));
            self.blocks.remove(0);
        }
    }
}

/// An element that has begun and not yet ended.
enum Opened {
    Paragraph,
    /// Whether its question is still to come.
    Guess {
        is_asking: bool,
    },
    /// With the index of its first piece.
    Link(Anchor, usize),
    /// HTML, which is shown as text. It has this much so far.
    Html(String),
    Other(TagEnd),
}

#[derive(Default)]
struct MarkdownReader<'a> {
    text: &'a str,
    manuscript: Manuscript,
    open: Vec<Opened>,
    next_figure: usize,
    is_before_marker: bool,
}

impl MarkdownReader<'_> {
    fn refuse(&mut self, span: Range<usize>, cause: Text<String>) {
        let hint = both!("Split it up.", "请把它拆开。");
        let flaws = vec![Flaw { is_limit: true, ..Flaw::new(span, cause, hint) }];
        self.manuscript = Manuscript { flaws, ..Manuscript::default() };
    }

    fn push(&mut self, piece: Markup) {
        self.manuscript.markup.push(piece);
    }

    fn take(&mut self, event: Event<'static>, span: Range<usize>) {
        let end = span.end;
        self.pass_over_figures(span.start);
        let figure = self.manuscript.figures.get(self.next_figure).map(|own| own.span.start);
        match event {
            Event::Start(tag) => self.start(tag, span),
            Event::End(_) => self.end(),
            Event::Code(_) if figure == Some(span.start) => self.figure(),
            // Markdown has made the figure a part of something else.
            _ if figure.is_some_and(|start| start < span.end) => {
                self.pass_over_figures(span.end);
                self.push(Markup::Unread(self.excerpt(&span), span));
            }
            Event::Html(html) => match self.open.last_mut() {
                Some(Opened::Html(whole)) => *whole += &html,
                _ => self.words(&html, span),
            },
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::Text(text) | Event::InlineHtml(text) => self.words(&text, span),
            Event::InlineMath(latex) => self.math(&latex, false, span),
            Event::DisplayMath(latex) => self.math(&latex, true, span),
            Event::SoftBreak if self.is_paragraph_empty() => {}
            other => self.push(Markup::Plain(other)),
        }
        if self.open.is_empty() {
            self.end_block(end);
        }
    }

    fn excerpt(&self, span: &Range<usize>) -> String {
        self.text.get(span.clone()).unwrap_or_default().into()
    }

    fn end_block(&mut self, end: usize) {
        let Manuscript { blocks, markup, .. } = &mut self.manuscript;
        let start = blocks.last().map_or(0, |last| last.pieces.end);
        if start < markup.len() {
            blocks.push(Passage { pieces: start..markup.len(), end });
        }
    }

    fn start(&mut self, tag: Tag<'static>, span: Range<usize>) {
        let is_guess = |quote: &str| {
            let words = quote.trim_start().strip_prefix('>').map(str::trim_start);
            words.and_then(|words| strip_word(words, GUESS)).is_some()
        };
        let opened = match tag {
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                self.link(&format!("mailto:{dest_url}"), "", span)
            }
            // An image would be loaded, so it is a link to itself.
            Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                self.link(&restore_marks(&dest_url), &restore_marks(&title), span)
            }
            Tag::HtmlBlock => Opened::Html(String::new()),
            Tag::BlockQuote(_) if self.text.get(span).is_some_and(is_guess) => {
                self.push(Markup::Guess(GuessPart::Question));
                self.is_before_marker = true;
                Opened::Guess { is_asking: true }
            }
            Tag::Paragraph => {
                self.push(Markup::Plain(Event::Start(tag)));
                Opened::Paragraph
            }
            _ => {
                let opened = Opened::Other(tag.to_end());
                self.push(Markup::Plain(Event::Start(tag)));
                opened
            }
        };
        self.open.push(opened);
    }

    fn end(&mut self) {
        match self.open.pop() {
            None => {}
            Some(Opened::Paragraph) => {
                let has_words = self.end_paragraph();
                if let Some(Opened::Guess { is_asking: is_asking @ true }) = self.open.last_mut()
                    && has_words
                {
                    *is_asking = false;
                    self.push(Markup::Guess(GuessPart::Answer));
                }
            }
            Some(Opened::Guess { is_asking }) => {
                if is_asking {
                    self.push(Markup::Guess(GuessPart::Answer));
                }
                self.push(Markup::Guess(GuessPart::End));
            }
            Some(Opened::Link(anchor, start)) => {
                if let Anchor::Statement(index) = anchor {
                    let words = words(&self.manuscript.markup[start..]);
                    let Statement { claimed, is_short, .. } =
                        &mut self.manuscript.statements[index];
                    *is_short = words.len() <= LONGEST_UNBROKEN;
                    if claimed.is_empty() {
                        *claimed = words;
                    }
                    *claimed =
                        claimed.replace("必败态", "P").replace("必胜态", "N").replace("和局", "D");
                }
                self.push(Markup::Close(anchor));
            }
            Some(Opened::Html(html)) => {
                let comment = html.trim_start().strip_prefix("<!--");
                let shown = comment.and_then(|comment| comment.split_once("-->"));
                let shown = shown.map_or(&*html, |(_, after)| after).trim();
                self.push(Markup::Plain(Event::Start(Tag::Paragraph)));
                self.push(Markup::Plain(Event::Text(shown.to_owned().into())));
                self.end_paragraph();
            }
            Some(Opened::Other(end)) => self.push(Markup::Plain(Event::End(end))),
        }
    }

    fn is_paragraph_empty(&self) -> bool {
        matches!(self.manuscript.markup.last(), Some(Markup::Plain(Event::Start(Tag::Paragraph))))
    }

    /// Whether it had anything in it. If not, it is dropped.
    fn end_paragraph(&mut self) -> bool {
        let is_space = |piece: &mut Markup| match piece {
            Markup::Plain(Event::Text(text)) => text.trim().is_empty(),
            other => matches!(other, Markup::Plain(Event::SoftBreak | Event::HardBreak)),
        };
        while self.manuscript.markup.pop_if(is_space).is_some() {}
        if self.is_paragraph_empty() {
            self.manuscript.markup.pop();
            return false;
        }
        self.push(Markup::Plain(Event::End(TagEnd::Paragraph)));
        true
    }

    fn words(&mut self, mut text: &str, span: Range<usize>) {
        if std::mem::take(&mut self.is_before_marker) {
            text = strip_word(text, GUESS).unwrap_or(text).trim_start();
        }
        let is_code = matches!(self.open.last(), Some(Opened::Other(TagEnd::CodeBlock)));
        if !is_code && self.holds_broken_link(text, &span) {
            self.manuscript.flaws.push(broken_link(span.clone()));
            self.push(Markup::Unread(text.into(), span));
        } else if is_code || !text.trim().is_empty() || !self.is_paragraph_empty() {
            self.push(Markup::Plain(Event::Text(text.to_owned().into())));
        }
    }

    /// A claim that is not read as one would go unchecked.
    fn holds_broken_link(&self, text: &str, span: &Range<usize>) -> bool {
        let written = self.text.get(span.start..).unwrap_or_default();
        let is_broken = |(at, _): (usize, &str)| {
            let after = written[at + 1..].trim_start_matches(' ').strip_prefix(['(', '（']);
            let address = after.map(|after| after.trim_start_matches([' ', '<', '＜']));
            !written[..at].ends_with('\\')
                && address.is_some_and(|own| own.starts_with(['=', '＝', '@', '?', '#']))
        };
        let own = written.get(..span.len()).unwrap_or_default();
        text.contains(']') && own.match_indices(']').any(is_broken)
    }

    fn math(&mut self, latex: &str, is_display: bool, span: Range<usize>) {
        match mathml(latex, is_display, span.clone()) {
            Ok(mathml) => self.push(Markup::Math { latex: latex.into(), mathml, is_display }),
            Err(flaw) => {
                self.manuscript.flaws.push(flaw);
                self.push(Markup::Unread(self.excerpt(&span), span));
            }
        }
    }

    /// A figure parts the paragraph that it stands in.
    fn figure(&mut self) {
        let figure = Markup::Figure(self.next_figure);
        let span = self.manuscript.figures[self.next_figure].span.clone();
        match self.open.last() {
            Some(Opened::Other(TagEnd::Item)) => self.push(figure),
            Some(Opened::Paragraph) => {
                let is_outermost = self.open.len() == 1;
                self.end_paragraph();
                if is_outermost {
                    self.end_block(span.start);
                }
                self.push(figure);
                if is_outermost {
                    self.end_block(span.end);
                }
                self.push(Markup::Plain(Event::Start(Tag::Paragraph)));
            }
            _ => {
                self.pass_over_figures(span.end);
                return;
            }
        }
        self.next_figure += 1;
    }

    /// Drops the figures before `end` that have found no place.
    fn pass_over_figures(&mut self, end: usize) {
        let Manuscript { figures, flaws, .. } = &mut self.manuscript;
        while figures.get(self.next_figure).is_some_and(|figure| figure.span.start < end) {
            flaws.push(Flaw::new(
                figures.remove(self.next_figure).span,
                both!("A figure cannot stand here.", "这里不能放图。"),
                both!(
                    "Give it a line of its own, with a blank line before it.",
                    "请让它独占一行，并在前面空一行。"
                ),
            ));
        }
    }

    fn link(&mut self, address: &str, title: &str, span: Range<usize>) -> Opened {
        let anchor = self.anchor(address.trim(), title, span).unwrap_or_else(|flaw| {
            self.manuscript.flaws.push(flaw);
            Anchor::Nothing
        });
        self.push(Markup::Open(anchor.clone()));
        Opened::Link(anchor, self.manuscript.markup.len())
    }

    fn anchor(&mut self, address: &str, title: &str, span: Range<usize>) -> Result<Anchor, Flaw> {
        let Manuscript { statements, cues, .. } = &mut self.manuscript;
        if let Some((topic, subject)) = topic(address) {
            let subject = subject.trim().into();
            let claimed = title.trim().into();
            statements.push(Statement {
                span,
                topic,
                subject,
                claimed,
                is_short: false,
                graph: None,
                rules: None,
            });
            return Ok(Anchor::Statement(statements.len() - 1));
        }
        if let Some(step) = address.strip_prefix(['#', '＃']).and_then(read_step) {
            cues.push(Cue { span, step, figure: None });
            return Ok(Anchor::Cue(cues.len() - 1));
        }
        if let Some(name) = strip_word(address, "lesson:") {
            return lesson(name.trim(), span);
        }
        let schemes = ["https://", "http://", "mailto:"];
        if schemes.iter().any(|scheme| strip_word(address, scheme).is_some()) {
            return Ok(Anchor::Site(address.into()));
        }
        Ok(Anchor::Nothing)
    }
}

fn topic(address: &str) -> Option<(Topic, &str)> {
    let mut chars = address.chars();
    let sign = chars.next()?;
    let subject = chars.as_str().trim_start();
    Some(match sign {
        '=' | '＝' if let Some(game) = strip_word(subject, "period ") => (Topic::Period, game),
        '=' | '＝' if let Some(game) = strip_word(subject, "preperiod ") => {
            (Topic::Preperiod, game)
        }
        '=' | '＝' => (Topic::Claim, subject),
        '@' | '＠' => (Topic::Mention, subject),
        '?' | '？' => (Topic::Expression, subject),
        _ => return None,
    })
}

/// A step's number. The end is the largest.
pub(crate) fn read_step(word: &str) -> Option<u32> {
    if word.trim().eq_ignore_ascii_case("end") {
        return Some(u32::MAX);
    }
    mexlab::read_number(word).ok()?.try_into().ok()
}

fn lesson(name: &str, span: Range<usize>) -> Result<Anchor, Flaw> {
    let names = || LESSONS.iter().map(|lesson| lesson.name);
    if let Some(name) = names().find(|own| own.eq_ignore_ascii_case(name)) {
        return Ok(Anchor::Lesson(name));
    }
    let names = names().collect::<Vec<&str>>().join(", ");
    Err(Flaw::new(
        span,
        both!("There is no lesson {name}.", "没有名为 {name} 的课文。"),
        both!("The lessons are {names}.", "现有的课文是：{names}。"),
    ))
}

fn broken_link(span: Range<usize>) -> Flaw {
    Flaw::new(
        span,
        both!("A claim or a cue here is misspelt.", "这里的断言或提示写法有误。"),
        both!(
            "Write it as [P](<=nim(2, 2)>), on one line. Between the angle brackets, write \\< and \\>.",
            "请在一行内写成 [P](<=nim(2, 2)>)。尖括号之内的 < 和 > 请写成 \\< 和 \\>。"
        ),
    )
}

/// The text of some pieces, without its styles.
fn words(pieces: &[Markup]) -> String {
    let mut words = String::new();
    for piece in pieces {
        match piece {
            Markup::Plain(Event::Text(text) | Event::Code(text)) => words += text,
            Markup::Plain(Event::SoftBreak) => words += " ",
            Markup::Math { latex: text, .. } | Markup::Unread(text, _) => words += text,
            _ => {}
        }
    }
    words.trim().into()
}
