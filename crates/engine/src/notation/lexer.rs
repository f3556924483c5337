//! Cuts a setup into words and brackets, whatever keyboard typed it.

use std::ops::Range;

use mexlab_games::half_width;

use crate::Error;
use crate::error::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word(String),
    /// `(` or `[`.
    Open(char),
    /// `)` or `]`.
    Close(char),
    Plus,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// Whether a comma and nothing else stands before it, as in the middle of `1,000`.
    pub after_tight_comma: bool,
}

pub(super) fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || ",;()[]{}+\"".contains(c)
}

pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Error> {
    let mut chars = text.char_indices().map(|(at, c)| (at, half_width(c))).peekable();
    let mut tokens = Vec::new();
    let (mut bracketed, mut previous) = (false, ' ');
    while let Some((start, c)) = chars.next() {
        let after_tight_comma = std::mem::replace(&mut previous, c) == ',';
        let kind = match c {
            '(' => Kind::Open('('),
            '[' | '{' => Kind::Open('['),
            ')' => Kind::Close(')'),
            ']' | '}' => Kind::Close(']'),
            '+' => Kind::Plus,
            '"' => {
                let mut word = String::new();
                loop {
                    match chars
                        .next()
                        .ok_or_else(|| Problem::Unclosed('"').at(start..text.len()))?
                        .1
                    {
                        '"' => break Kind::Word(word),
                        '\\' => word.extend(chars.next().map(|(_, escaped)| escaped)),
                        other => word.push(other),
                    }
                }
            }
            _ if is_delimiter(c) => continue,
            _ => {
                // Between brackets a plus belongs to its number, as in 10^9+7.
                let continues = |&(_, c): &(usize, char)| !is_delimiter(c) || bracketed && c == '+';
                let rest = std::iter::from_fn(|| chars.next_if(continues));
                Kind::Word([c].into_iter().chain(rest.map(|(_, c)| c)).collect())
            }
        };
        bracketed = matches!(kind, Kind::Open(_)) || bracketed && !matches!(kind, Kind::Close(_));
        let end = chars.peek().map_or(text.len(), |&(at, _)| at);
        tokens.push(Token { kind, span: start..end, after_tight_comma });
    }
    Ok(tokens)
}
