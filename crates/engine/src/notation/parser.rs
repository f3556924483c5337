//! `[misere] term (+ term)*`, where a term is `name [parameters] (position)`.

use std::ops::Range;
use std::rc::Rc;

use mexlab_games::{Definition, Form, Spelling, catalogue, clipped};
use mexlab_rules::Outline;
use mexlab_solver::nearest;

use super::lexer::{self, Kind, Token, squeezed};
use super::number::is_number;
use super::term::{Notation, Term, TermSpans};
use crate::Error;
use crate::error::Problem;
use crate::typed;

/// The longest setup, in bytes.
pub(crate) const MAX_SETUP_BYTES: usize = 256 << 10;
/// The most words in a game's name, as in `silver dollar game`.
const NAME_WORDS: usize = 4;

struct Parser<'a> {
    rest: &'a [Token],
    typed: &'a Outline,
    /// Where the last token taken ends.
    end: usize,
    misere: bool,
}

impl Notation {
    /// Reads a setup of built-in games. [`Source::notation`](crate::Source::notation) knows typed ones too.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_with_spans(text, &Outline::default()).map(|(notation, _)| notation)
    }

    pub(crate) fn parse_with_spans(
        text: &str,
        typed: &Outline,
    ) -> Result<(Self, Vec<TermSpans>), Error> {
        if text.len() > MAX_SETUP_BYTES {
            return Err(Problem::TooLong.into());
        }
        parse(text, &lexer::tokens(text, typed.games())?, typed)
    }
}

fn parse(
    text: &str,
    tokens: &[Token],
    typed: &Outline,
) -> Result<(Notation, Vec<TermSpans>), Error> {
    let mut tokens = tokens.to_vec();
    let misere = match tokens.first_mut().map(|token| &mut token.kind) {
        None => return Err(Problem::Empty.at(0..text.len())),
        // The word may be joined to the name, as in `misere-nim`.
        Some(Kind::Word(word)) => {
            squeezed(word).strip_prefix("misere").map(|name| *word = name.into())
        }
        Some(_) => None,
    };
    let skipped = usize::from(tokens[0].kind == Kind::Word(String::new()) && misere.is_some());
    let mut parser = Parser {
        rest: &tokens[skipped..],
        typed,
        end: tokens[0].span.end,
        misere: misere.is_some(),
    };
    let mut terms = vec![parser.term(0)?];
    while !parser.rest.is_empty() {
        if parser.take(&Kind::Plus).is_none() {
            return Err(Problem::ExpectedPlus.at(parser.here()));
        }
        terms.push(parser.term(terms.len())?);
    }
    let (terms, spans) = terms.into_iter().unzip();
    Ok((Notation { misere: parser.misere, terms }, spans))
}

/// The built-in game of this squeezed name, and whether the name is that of its misère form.
fn built_in(name: &str) -> Option<(Rc<Definition>, bool)> {
    let is_meant = |own: &str| squeezed(own) == name;
    let games = catalogue();
    // A whole sum of games names them all, so the usual names are tried before any other.
    let own = games.iter().find(|game| is_meant(&game.name));
    if let Some(game) = own.or_else(|| games.iter().find(|game| game.about.answers_to(is_meant))) {
        return Some((game.clone(), false));
    }
    let has_misere_name = |game: &&Rc<Definition>| {
        game.misere_about.as_ref().is_some_and(|about| about.answers_to(is_meant))
    };
    games.iter().find(has_misere_name).map(|game| (game.clone(), true))
}

impl<'a> Parser<'a> {
    fn advance(&mut self, count: usize) -> &'a [Token] {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        self.end = taken.last().map_or(self.end, |token| token.span.end);
        taken
    }

    fn take(&mut self, kind: &Kind) -> Option<&'a Token> {
        if self.rest.first()?.kind == *kind { Some(&self.advance(1)[0]) } else { None }
    }

    /// The next token's span, or the empty span at the end.
    fn here(&self) -> Range<usize> {
        self.rest.first().map_or(self.end..self.end, |token| token.span.clone())
    }

    fn words_ahead(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rest.iter().map_while(|token| match &token.kind {
            Kind::Word(word) => Some(word.as_str()),
            _ => None,
        })
    }

    fn term(&mut self, place: usize) -> Result<(Term, TermSpans), Error> {
        let start = self.here().start;
        let definition = match self.rest.first() {
            Some(&Token { kind: Kind::Typed(index), .. }) => {
                self.advance(1);
                Rc::new(typed::definition(&self.typed.games()[index]))
            }
            _ => self.name(place)?,
        };
        let name = start..self.end;
        let form = definition.form;
        let (parameters, parameter_spans) = self.bracketed('[', ']', form)?.unwrap_or_default();
        let (position, position_spans) = match self.bracketed('(', ')', form)? {
            Some(list) => list,
            None => self.list(takes_numbers(form))?,
        };
        let whole = start..self.end;
        let spans =
            TermSpans { name, whole, parameters: parameter_spans, position: position_spans };
        Ok((Term { definition, parameters, position }, spans))
    }

    fn name(&mut self, place: usize) -> Result<Rc<Definition>, Error> {
        let words: Vec<&str> = self.words_ahead().take(NAME_WORDS).collect();
        let longest = words.iter().position(|word| is_number(word)).unwrap_or(words.len());
        for count in (1..=longest).rev() {
            let name = squeezed(&words[..count].concat());
            let found = built_in(&name);
            // A name of the rules hides a built-in game under all its spellings.
            let hides = |own: &&String| {
                let own = squeezed(own);
                own == name || found.as_ref().is_some_and(|(game, _)| squeezed(&game.name) == own)
            };
            if let Some(own) = self.typed.names().iter().find(hides) {
                let span = self.here().start..self.rest[count - 1].span.end;
                return Err(Problem::Rule(self.typed.refusal(own)).at(span));
            }
            if let Some((game, is_misere)) = found {
                if is_misere && place > 0 && !self.misere {
                    return Err(Problem::LateMisere.at(self.here()));
                }
                self.misere |= is_misere;
                self.advance(count);
                return Ok(game);
            }
        }
        let problem = match words.first() {
            Some(word) if squeezed(word).starts_with("misere") => Problem::LateMisere,
            Some(word) if word.starts_with(|c: char| c.is_ascii_alphabetic() || !c.is_ascii()) => {
                Problem::UnknownGame {
                    name: clipped(word),
                    nearest: nearest(
                        word,
                        self.typed
                            .offered()
                            .iter()
                            .map(|game| &*game.name)
                            .chain(catalogue().iter().map(|game| &*game.name))
                            .chain(["misere"]),
                    )
                    .into(),
                }
            }
            _ => Problem::ExpectedGame,
        };
        Err(problem.at(self.here()))
    }

    /// The words in a pair of brackets, if the next token opens one.
    fn bracketed(&mut self, open: char, close: char, form: Form) -> Result<Option<List>, Error> {
        let Some(opening) = self.take(&Kind::Open(open)) else { return Ok(None) };
        let numeric = open == '[' || takes_numbers(form);
        let mut list = self.list(numeric)?;
        while form.spelling == Spelling::Literals && self.group(open, &mut list)? {
            let (words, spans) = self.list(numeric)?;
            list.0.extend(words);
            list.1.extend(spans);
        }
        self.close(close, opening)?;
        Ok(Some(list))
    }

    /// Adds the next group, if there is one, to a list that `within` opened. In a position it is
    /// one word, `(3, 4)`; among parameters it belongs to the word before, as in `turning[3]`.
    fn group(&mut self, within: char, (words, spans): &mut List) -> Result<bool, Error> {
        let Some(opening @ &Token { kind: Kind::Open(open), .. }) = self.rest.first() else {
            return Ok(false);
        };
        self.advance(1);
        let inside = self.list(true)?.0.join(", ");
        self.close(if open == '(' { ')' } else { ']' }, opening)?;
        match words.last_mut().zip(spans.last_mut()) {
            Some((word, span)) if within == '[' => {
                *word += &format!("[{inside}]");
                span.end = self.end;
            }
            _ => {
                words.push(format!("({inside})"));
                spans.push(opening.span.start..self.end);
            }
        }
        Ok(true)
    }

    fn close(&mut self, close: char, opening: &Token) -> Result<(), Error> {
        match self.take(&Kind::Close(close)) {
            Some(_) => Ok(()),
            None => Err(Problem::Unclosed(close).at(opening.span.start..self.end)),
        }
    }

    fn list(&mut self, numeric: bool) -> Result<List, Error> {
        let words: Vec<String> = self.words_ahead().map(String::from).collect();
        let tokens = self.advance(words.len());
        let group = |(word, token): &(&String, &Token)| {
            numeric && token.after_tight_comma && word.len() == 3 && word.starts_with('0')
        };
        match words.iter().zip(tokens).find(group) {
            Some((_, token)) => Err(Problem::GroupedDigits.at(token.span.clone())),
            None => Ok((words, tokens.iter().map(|token| token.span.clone()).collect())),
        }
    }
}

fn takes_numbers(form: Form) -> bool {
    form.numeric_position || form.spelling == Spelling::Literals
}

/// Words and their spans.
type List = (Vec<String>, Vec<Range<usize>>);
