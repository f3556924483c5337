//! Graphviz's DOT language. Only vertices and edges are kept; how they are drawn does not matter.

use std::borrow::Cow;

use mexlab_solver::Meter;

use super::{Builder, GraphError, GraphForm, GraphProblem};
use mexlab_solver::half_width;

const SYNTAX: GraphProblem = GraphProblem::Syntax(GraphForm::Dot);
const DEEPEST: usize = 100;

#[derive(Debug, PartialEq)]
enum Token<'a> {
    /// A name or a keyword.
    Bare(&'a str),
    Quoted(Cow<'a, str>),
    Arrow,
    Mark(char),
    End,
}

impl Token<'_> {
    fn is(&self, keyword: &str) -> bool {
        matches!(self, Self::Bare(word) if word.eq_ignore_ascii_case(keyword))
    }

    fn name(&self) -> Result<&str, GraphProblem> {
        match self {
            Self::Bare(name) => Ok(name),
            Self::Quoted(name) => Ok(name),
            _ => Err(SYNTAX),
        }
    }
}

#[derive(Clone, Copy)]
struct Lexer<'a>(&'a str);

impl<'a> Lexer<'a> {
    fn skip_blanks(&mut self) {
        while !matches!(self.0.as_bytes(), [b'$'..=b'.' | b'0'..=b'~', ..]) {
            self.0 = self.0.trim_start();
            let rest = match () {
                () if self.0.starts_with("/*") => self.0[2..].split_once("*/"),
                () if self.0.starts_with("//") || self.0.starts_with('#') => {
                    self.0.split_once(['\n', '\r'])
                }
                () => return,
            };
            self.0 = rest.map_or("", |(_, after)| after);
        }
    }

    fn take(&mut self, mark: char) -> bool {
        self.skip_blanks();
        let next = self.0.chars().next().filter(|&c| half_width(c) == mark);
        next.inspect(|c| self.0 = &self.0[c.len_utf8()..]).is_some()
    }

    fn next(&mut self) -> Result<Token<'a>, GraphProblem> {
        self.skip_blanks();
        let Some(first) = self.0.chars().next() else { return Ok(Token::End) };
        let in_name = |c: char| {
            half_width(c).is_ascii_alphanumeric()
                || matches!(c, '_' | '.')
                || !half_width(c).is_ascii()
        };
        let (token, length) = match first {
            '"' => return self.string(),
            '-' if self.0.starts_with("->") => (Token::Arrow, 2),
            '-' if self.0.starts_with("--") => return Err(GraphProblem::Undirected),
            '<' => {
                let mut depth = 0;
                let closes = |c: char| {
                    depth += i32::from(c == '<') - i32::from(c == '>');
                    depth == 0
                };
                let end = self.0.find(closes).ok_or(SYNTAX)?;
                (Token::Quoted(self.0[1..end].into()), end + 1)
            }
            _ if in_name(first) || first == '-' => {
                let end = self
                    .0
                    .char_indices()
                    .skip(1)
                    .find(|&(_, c)| !in_name(c))
                    .map_or(self.0.len(), |(at, _)| at);
                (Token::Bare(&self.0[..end]), end)
            }
            _ => (Token::Mark(half_width(first)), first.len_utf8()),
        };
        self.0 = &self.0[length..];
        Ok(token)
    }

    /// A quoted string, and any that `+` joins to it.
    fn string(&mut self) -> Result<Token<'a>, GraphProblem> {
        let mut text = String::new();
        while self.take('"') {
            let mut chars = self.0.chars();
            loop {
                match chars.next().ok_or(GraphProblem::OpenQuote)? {
                    '"' => break,
                    '\\' => match chars.next() {
                        Some(escaped @ ('"' | '\\')) => text.push(escaped),
                        Some('\n') | None => {}
                        Some(other) => text.extend(['\\', other]),
                    },
                    c => text.push(c),
                }
            }
            self.0 = chars.as_str();
            if !self.take('+') {
                break;
            }
        }
        Ok(Token::Quoted(text.into()))
    }

    /// Reads up to the graph's opening brace.
    fn heading(&mut self) -> Result<(), GraphProblem> {
        let mut kind = self.next()?;
        if kind.is("strict") {
            kind = self.next()?;
        }
        let opens = self.take('{') || self.next()?.name().is_ok() && self.take('{');
        match opens {
            true if kind.is("digraph") => Ok(()),
            true if kind.is("graph") => Err(GraphProblem::Undirected),
            _ => Err(SYNTAX),
        }
    }
}

pub(super) fn starts(text: &str) -> bool {
    let first = Lexer(text).next();
    let keyword = first
        .is_ok_and(|first| ["digraph", "graph", "strict"].iter().any(|keyword| first.is(keyword)));
    keyword && text.contains('{')
}

/// The graph, or a subgraph that is still open.
#[derive(Default)]
struct Scope {
    /// The vertices of a subgraph.
    members: Option<Vec<u32>>,
    /// The last vertex, list of vertices or subgraph.
    operand: Vec<u32>,
    /// What stands before the last arrow, while more can still be joined to it.
    tails: Vec<u32>,
    /// Whether an arrow or a comma has just been read, so that the statement goes on.
    continued: bool,
}

impl Scope {
    fn meet(&mut self, vertices: &[u32], builder: &mut Builder) -> Result<(), GraphProblem> {
        if !std::mem::take(&mut self.continued) {
            self.tails.clear();
            self.operand.clear();
        }
        self.operand.extend(vertices);
        if let Some(members) = &mut self.members {
            members.extend(vertices);
        }
        builder.join(&self.tails, vertices)
    }
}

pub(super) async fn read(
    text: &str,
    builder: &mut Builder,
    meter: &Meter,
) -> Result<(), GraphError> {
    let mut lexer = Lexer(text);
    let mut scopes = vec![Scope::default()];
    let mut result = lexer.heading();
    while result.is_ok() && !scopes.is_empty() {
        result = step(&mut lexer, &mut scopes, builder);
        meter.spend(2).await;
    }
    let result = result.and_then(|()| {
        if lexer.take(';') || lexer.next()? == Token::End { Ok(()) } else { Err(SYNTAX) }
    });
    result.map_err(|problem| {
        problem.at(text[..text.len() - lexer.0.len()].trim_end().matches('\n').count())
    })
}

fn step(
    lexer: &mut Lexer,
    scopes: &mut Vec<Scope>,
    builder: &mut Builder,
) -> Result<(), GraphProblem> {
    let (depth, token) = (scopes.len(), lexer.next()?);
    let scope = scopes.last_mut().ok_or(SYNTAX)?;
    match token {
        Token::Mark('{') if depth < DEEPEST => {
            scopes.push(Scope { members: Some(Vec::new()), ..Scope::default() })
        }
        _ if token.is("subgraph") => {
            if !{ *lexer }.take('{') {
                lexer.next()?.name()?;
            }
        }
        Token::Mark('}' | ';' | '[') | Token::Arrow if scope.continued => return Err(SYNTAX),
        Token::Mark('}') => {
            let members = scope.members.iter().flatten();
            let members = mexlab_solver::distinct(&mut members.map(|&vertex| vertex.into()));
            let members: Vec<u32> = members.into_iter().map(|vertex| vertex as u32).collect();
            scopes.pop();
            scopes.last_mut().map_or(Ok(()), |outer| outer.meet(&members, builder))?;
        }
        Token::Arrow => {
            std::mem::swap(&mut scope.tails, &mut scope.operand);
            scope.operand.clear();
            scope.continued = true;
        }
        Token::Mark(',') => scope.continued = !{ *lexer }.take('}'),
        Token::Mark(';') => scope.operand.clear(),
        Token::Mark('[') => loop {
            match lexer.next()? {
                Token::Mark(']') => break,
                Token::End => return Err(SYNTAX),
                // Mexlab's own export marks the parts of a move into a sum with this attribute.
                Token::Bare("part_of") if lexer.take('=') => return Err(GraphProblem::Splits),
                _ => {}
            }
        },
        _ if ["graph", "node", "edge"].iter().any(|keyword| token.is(keyword)) && { *lexer }
            .take('[') => {}
        _ if lexer.take('=') => lexer.next()?.name().map(drop)?,
        _ => {
            let vertex = match token.name()? {
                name if name.is_ascii() => builder.vertex(name)?,
                name if name.contains(char::REPLACEMENT_CHARACTER) => {
                    return Err(GraphProblem::NotText);
                }
                name => builder.vertex(&name.chars().map(half_width).collect::<String>())?,
            };
            while lexer.take(':') {
                lexer.next()?.name()?;
            }
            scope.meet(&[vertex], builder)?;
        }
    }
    Ok(())
}
