//! Cuts a setup into words and brackets, whatever keyboard typed it.

use std::ops::Range;

use mexlab_rules::Signature;
use mexlab_solver::half_width;

use super::number::is_number;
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
    /// The name of the typed game with this index. Its arguments follow, each as one word.
    Typed(usize),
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

/// A name without the things in which spellings differ.
pub(super) fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(|c| !"-_' ".contains(*c));
    let plain = |c: char| match c {
        'è' | 'é' | 'È' | 'É' => 'e',
        // 博弈 is as often written 博奕.
        '奕' => '弈',
        _ => c.to_ascii_lowercase(),
    };
    letters.map(plain).collect()
}

fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';')
}

/// Refuses a comma with no word before it, as in `nim(3,,3)`: a number has likely been lost.
fn refuse_gap(text: &str, at: usize, c: char) -> Result<(), Error> {
    if !is_comma(c) {
        return Ok(());
    }
    let previous = text[..at].chars().rev().map(half_width).find(|c| !c.is_whitespace());
    if previous.is_some_and(|previous| is_comma(previous) || "([{".contains(previous)) {
        return Err(Problem::Gap.at(at..text.ceil_char_boundary(at + 1)));
    }
    Ok(())
}

type Chars<'a> = std::iter::Peekable<&'a mut dyn Iterator<Item = (usize, char)>>;

/// Cuts out a typed game's parameters, if square brackets come next.
fn parameters(text: &str, chars: &mut Chars, tokens: &mut Vec<Token>) -> Result<(), Error> {
    while chars.next_if(|&(_, c)| c.is_whitespace()).is_some() {}
    if chars.peek().is_none_or(|&(_, c)| c != '[') {
        return Ok(());
    }
    let mut own = Vec::new();
    literals(text, '[', chars, &mut own)?;
    for token in own {
        // Blanks may stand around the sign of `most = 4`.
        if let Some(Token { kind: Kind::Word(last), span, .. }) = tokens.last_mut()
            && let Kind::Word(word) = &token.kind
            && (last.ends_with('=') || word.starts_with('='))
        {
            *last += word;
            span.end = token.span.end;
        } else {
            tokens.push(token);
        }
    }
    if let Some((at, _)) = chars.next_if(|&(_, c)| c == ']') {
        let span = at..text.ceil_char_boundary(at + 1);
        tokens.push(Token { kind: Kind::Close(']'), span, after_tight_comma: false });
    }
    Ok(())
}

/// Cuts out a typed game's words just as they are written, whatever brackets and quotes they hold.
fn literals(
    text: &str,
    open: char,
    chars: &mut Chars,
    tokens: &mut Vec<Token>,
) -> Result<(), Error> {
    let token = |kind: Kind, span: Range<usize>| Token { kind, span, after_tight_comma: false };
    let here = |chars: &mut Chars| chars.peek().map_or(text.len(), |&(at, _)| at);
    while chars.next_if(|&(_, c)| c.is_whitespace()).is_some() {}
    let opening = chars.next_if(|&(_, c)| c == open);
    tokens.extend(opening.map(|(at, _)| token(Kind::Open(open), at..here(chars))));
    loop {
        while let Some((at, c)) = chars.next_if(|&(_, c)| c.is_whitespace() || is_comma(c)) {
            refuse_gap(text, at, c)?;
        }
        let start = here(chars);
        let mut closers = Vec::new();
        let ends =
            |c: char| c.is_whitespace() || ",;)]}".contains(c) || c == '+' && opening.is_none();
        while let Some((at, c)) = chars.next_if(|&(_, c)| !closers.is_empty() || !ends(c)) {
            match (closers.last().copied(), c) {
                (Some('"' | '\''), '\\') => drop(chars.next()),
                // Inside plain quotes, a curly one is a character like any other.
                (Some(close @ ('"' | '\'')), _) => {
                    closers.truncate(closers.len() - usize::from(text[at..].starts_with(close)))
                }
                (Some(close @ ('”' | '’')), _) => {
                    closers.truncate(closers.len() - usize::from(half_width(close) == c))
                }
                (Some(close), _) if close == c => drop(closers.pop()),
                (_, '"' | '\'') if !text[at..].starts_with(c) => {
                    closers.push(if c == '"' { '”' } else { '’' })
                }
                _ => closers.extend("([{\"'".find(c).and_then(|index| ")]}\"'".chars().nth(index))),
            }
        }
        let span = start..here(chars);
        match closers.pop() {
            Some(close) => return Err(Problem::Unclosed(close).at(span)),
            None if span.is_empty() => return Ok(()),
            None => {
                let word = &text[span.clone()];
                let word = if word.chars().any(|c| matches!(half_width(c), '"' | '\'')) {
                    word.into()
                } else {
                    word.chars().map(half_width).collect()
                };
                tokens.push(Token {
                    after_tight_comma: text[..start].ends_with(','),
                    ..token(Kind::Word(word), span)
                });
            }
        }
    }
}

pub(super) fn tokens(text: &str, typed: &[Signature]) -> Result<Vec<Token>, Error> {
    let plain: &mut dyn Iterator<Item = _> =
        &mut text.char_indices().map(|(at, c)| (at, half_width(c)));
    let mut chars = plain.peekable();
    let mut tokens: Vec<Token> = Vec::new();
    let mut bracketed = false;
    let mut previous = ' ';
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
            _ if is_delimiter(c) => {
                refuse_gap(text, start, c)?;
                continue;
            }
            _ => {
                // Between brackets a plus belongs to its number, as in 10^9+7.
                let continues = |&(_, c): &(usize, char)| !is_delimiter(c) || bracketed && c == '+';
                let rest = std::iter::from_fn(|| chars.next_if(continues));
                Kind::Word([c].into_iter().chain(rest.map(|(_, c)| c)).collect())
            }
        };
        bracketed = matches!(kind, Kind::Open(_)) || bracketed && !matches!(kind, Kind::Close(_));
        let end = chars.peek().map_or(text.len(), |&(at, _)| at);
        let starts_term = tokens.last().is_none_or(|last| match &last.kind {
            Kind::Word(word) => tokens.len() == 1 && squeezed(word) == "misere",
            other => *other == Kind::Plus,
        });
        let game = match &kind {
            Kind::Word(word) if starts_term => (typed.iter().position(|game| game.name == *word))
                .or_else(|| typed.iter().position(|game| squeezed(&game.name) == squeezed(word))),
            _ => None,
        };
        tokens.push(Token {
            kind: game.map_or(kind, Kind::Typed),
            span: start..end,
            after_tight_comma,
        });
        if let Some(game) = game {
            if !typed[game].parameters.is_empty() {
                parameters(text, &mut chars, &mut tokens)?;
            }
            literals(text, '(', &mut chars, &mut tokens)?;
        }
    }
    Ok(join_offsets(tokens))
}

/// Makes one word of a power and its offset, as in `10^18 + 7`.
fn join_offsets(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for token in tokens {
        if let [.., power, sign] = &mut joined[..]
            && let Kind::Word(digits) = &mut power.kind
            && let Kind::Word(offset) = &token.kind
            && let Some(sign) = sign_of(&sign.kind)
            && is_number(digits)
            && digits.contains(['^', '*', 'e', 'E'])
            && is_number(offset)
        {
            *digits = format!("{digits}{sign}{offset}");
            power.span.end = token.span.end;
            joined.pop();
        } else {
            joined.push(token);
        }
    }
    joined
}

fn sign_of(kind: &Kind) -> Option<&str> {
    match kind {
        Kind::Plus => Some("+"),
        Kind::Word(word) if word == "+" || word == "-" => Some(word),
        _ => None,
    }
}
