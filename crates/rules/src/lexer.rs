//! Cuts a rule into tokens, whatever keyboard typed it.

use mexlab_solver::half_width;

use crate::error::{Mistake, Result, Span};

/// The longer before the shorter that they start with.
const SIGNS: &str = "**= //= >>= <<= ** // >> << <= >= == != += -= *= %= &= |= ^= /= -> := && || \
                     + - * / % & | ^ ~ < > = ( ) [ ] { } , : ; . @";
const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif \
                        else except finally for from global if import in is lambda nonlocal not or \
                        pass raise return try while with yield";

#[derive(Clone, PartialEq)]
pub(crate) enum Lexeme {
    Name(String),
    /// Up to 2^63, which only a minus sign can bring into range.
    Number(u64),
    Text(String),
    /// A keyword, an operator or a bracket.
    Sign(&'static str),
    Newline,
    Indent,
    Dedent,
    End,
}

pub(crate) struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
}

/// A place in a text.
pub(crate) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

/// What a piece of a rule is, for an editor to colour it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Anything else.
    Plain,
    /// A keyword.
    Keyword,
    /// A name that is ready without import.
    Builtin,
    /// A number or a string.
    Literal,
    /// A comment.
    Comment,
}

/// The whole text in pieces, however faulty it is.
pub fn highlight(text: &str) -> Vec<(Highlight, &str)> {
    let (mut cursor, mut pieces, mut run) = (Cursor { text, at: 0 }, Vec::new(), 0);
    while let Some(c) = cursor.peek() {
        let start = cursor.at;
        let kind = if c == '#' {
            cursor.take_while(&|c| c != '\n');
            Highlight::Comment
        } else {
            match cursor.lexeme() {
                Ok(Lexeme::Number(_) | Lexeme::Text(_)) => Highlight::Literal,
                Ok(Lexeme::Sign(_)) if c.is_alphabetic() => Highlight::Keyword,
                Ok(Lexeme::Name(name)) if crate::builtins::Builtin::function(&name).is_some() => {
                    Highlight::Builtin
                }
                _ => continue,
            }
        };
        pieces.extend([(Highlight::Plain, &text[run..start]), (kind, &text[start..cursor.at])]);
        run = cursor.at;
    }
    pieces.push((Highlight::Plain, &text[run..]));
    pieces
}

/// The tokens of `text`. Its first line sets the margin, so a rule may be indented as a whole.
pub(crate) fn tokens(text: &str) -> Result<Vec<Token>> {
    let mut cursor = Cursor { text, at: text.len() - text.trim_start_matches('\u{feff}').len() };
    let (mut tokens, mut margins) = (Vec::<Token>::new(), Vec::new());
    let mut brackets: Vec<(&str, Span)> = Vec::new();
    let mut line_starts = true;
    loop {
        let blanks = cursor.take_while(&|c| c != '\n' && c.is_whitespace());
        let start = cursor.at;
        let mut push = |lexeme: Lexeme, cursor: &Cursor| {
            tokens.push(Token { lexeme, span: cursor.since(start) })
        };
        match cursor.peek() {
            Some('#') => drop(cursor.take_while(&|c| c != '\n')),
            Some('\\') if cursor.skip("\\\n") || cursor.skip("\\\r\n") => {}
            end @ (Some('\n') | None) => {
                if brackets.is_empty() && !std::mem::replace(&mut line_starts, true) {
                    push(Lexeme::Newline, &cursor);
                }
                if end.is_none() {
                    margins.iter().skip(1).for_each(|_| push(Lexeme::Dedent, &cursor));
                    push(Lexeme::End, &cursor);
                    break;
                }
                cursor.next();
            }
            Some(_) => {
                let lexeme = cursor.lexeme()?;
                if std::mem::take(&mut line_starts) {
                    let margin = blanks.chars().fold(0_usize, |width, c| {
                        if c == '\t' { (width | 7) + 1 } else { width + 1 }
                    });
                    if margins.last().is_none_or(|&last| last < margin) {
                        margins.iter().take(1).for_each(|_| push(Lexeme::Indent, &cursor));
                        margins.push(margin);
                    }
                    while margins.pop_if(|last| *last > margin).is_some() {
                        push(Lexeme::Dedent, &cursor);
                    }
                    if margins.last() != Some(&margin) {
                        return Err(Mistake::Indentation.at("", cursor.since(start)));
                    }
                }
                match lexeme {
                    Lexeme::Sign(open @ ("(" | "[" | "{")) => {
                        brackets.push((open, cursor.since(start)))
                    }
                    Lexeme::Sign(")" | "]" | "}") => drop(brackets.pop()),
                    _ => {}
                }
                push(lexeme, &cursor);
            }
        }
    }
    brackets.pop().map_or(Ok(tokens), |(open, span)| Err(Mistake::Unclosed.at(open, span)))
}

impl Cursor<'_> {
    pub fn peek(&self) -> Option<char> {
        let rest = &self.text[self.at..];
        // A carriage return ends a line by itself too.
        rest.chars()
            .next()
            .map(|c| if c == '\r' && !rest.starts_with("\r\n") { '\n' } else { half_width(c) })
    }

    /// The next character, just as it was typed.
    pub fn next(&mut self) -> Option<char> {
        self.text[self.at..].chars().next().inspect(|c| self.at += c.len_utf8())
    }

    pub fn since(&self, start: usize) -> Span {
        [start as u32, self.at as u32]
    }

    pub fn take_while(&mut self, wanted: &dyn Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(c) = self.peek().filter(|&c| wanted(c)) {
            taken.push(c);
            self.next();
        }
        taken
    }

    pub fn skip(&mut self, sign: &str) -> bool {
        let start = self.at;
        let found = sign.chars().all(|c| self.next().map(half_width) == Some(c));
        if !found {
            self.at = start;
        }
        found
    }

    /// Takes at least one character, even when it fails.
    fn lexeme(&mut self) -> Result<Lexeme> {
        let start = self.at;
        let word = self.take_while(&|c| c == '_' || c.is_alphanumeric());
        let quoted = matches!(self.peek(), Some('"' | '\''));
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            return self
                .number(&word.replace('_', "").to_ascii_lowercase(), start)
                .map(Lexeme::Number);
        }
        if let Some(keyword) = KEYWORDS.split(' ').find(|keyword| *keyword == word) {
            return Ok(Lexeme::Sign(keyword));
        }
        match &*word {
            "" | "r" if quoted => self.string(word == "r").map(Lexeme::Text),
            "f" | "F" if quoted => Err(Mistake::Unsupported.at("f-string", self.since(start))),
            "b" | "B" if quoted => Err(Mistake::Unsupported.at("bytes", self.since(start))),
            "" => match SIGNS.split(' ').find(|sign| self.skip(sign)) {
                Some(".") if self.peek().is_some_and(|c| c.is_ascii_digit()) => {
                    Err(Mistake::Float.at(".", self.since(start)))
                }
                Some(sign) => Ok(Lexeme::Sign(sign)),
                None => {
                    self.next();
                    Err(Mistake::Unexpected.at(&self.text[start..self.at], self.since(start)))
                }
            },
            _ => Ok(Lexeme::Name(word)),
        }
    }

    fn number(&mut self, word: &str, start: usize) -> Result<u64> {
        let (radix, digits) = match word.split_at_checked(2) {
            Some(("0x", digits)) => (16, digits),
            Some(("0o", digits)) => (8, digits),
            Some(("0b", digits)) => (2, digits),
            _ => (10, word),
        };
        let zero_led = radix == 10 && word.starts_with('0') && word.contains(|c| c != '0');
        let mistake = if radix == 10 && (word.contains('e') || self.skip(".")) {
            self.take_while(&|c| c.is_ascii_digit());
            Mistake::Float
        } else if digits.is_empty() || zero_led || !digits.chars().all(|c| c.is_digit(radix)) {
            Mistake::Unexpected
        } else {
            match u64::from_str_radix(digits, radix) {
                Ok(number) if number <= 1 << 63 => return Ok(number),
                _ => Mistake::Overflow,
            }
        };
        Err(mistake.at(&self.text[start..self.at], self.since(start)))
    }

    /// A string literal, from its opening quote. A curly quote ends only one that a curly quote began.
    pub fn string(&mut self, raw: bool) -> Result<String> {
        let start = self.at;
        let plain = self.text[start..].starts_with(['"', '\'']);
        let quote =
            ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.skip(quote)).unwrap_or("\"");
        let (unclosed, mut text) = (self.since(start), String::new());
        while plain && !self.text[self.at..].starts_with(quote) || !self.skip(quote) {
            let escape = self.at;
            match self.next().filter(|&c| c != '\n' || quote.len() == 3) {
                None => return Err(Mistake::Unclosed.at(quote, unclosed)),
                Some('\r') => {}
                Some('\\') => match self.next().unwrap_or('\\') {
                    c if raw => text.extend(['\\', c]),
                    '\n' => {}
                    'n' => text.push('\n'),
                    't' => text.push('\t'),
                    'r' => text.push('\r'),
                    c @ ('\\' | '\'' | '"') => text.push(c),
                    'a' | 'b' | 'f' | 'v' | 'x' | 'u' | 'U' | 'N' | '0'..='7' => {
                        return Err(Mistake::Unsupported
                            .at(&self.text[escape..self.at], self.since(escape)));
                    }
                    c => text.extend(['\\', c]),
                },
                Some(c) => text.push(c),
            }
        }
        Ok(text)
    }
}
