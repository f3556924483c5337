//! A term's parameters and position, read from its words and checked against its game.

use std::ops::Range;

use mexlab_games::{Count, Fault, Graph, Parameters, Position};
use mexlab_rules::{Signature, TypedGame};
use mexlab_solver::nearest;

use crate::error::Problem;
use crate::notation::TermSpans;
use crate::notation::number::{octal_code, whole_number};
use crate::{Error, Term};

pub fn are_heaps(typed: &Signature, words: &[String]) -> bool {
    typed.parameters.len() == 1
        && words.iter().all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn typed_parts(
    term: &Term,
    spans: &TermSpans,
    game: &TypedGame,
) -> Result<Vec<Vec<u64>>, Error> {
    let (words, signature) = (&term.position, game.signature());
    let heaps = !words.is_empty() && are_heaps(signature, words);
    if !heaps && words != &[TypedGame::NOTHING] {
        check_count(
            term,
            spans,
            false,
            Count { least: signature.required, most: Some(signature.parameters.len()) },
        )?;
    }
    for (word, span) in words
        .iter()
        .zip(&spans.position)
        .filter(|(word, _)| word.starts_with(|c: char| c.is_ascii_digit()))
    {
        whole_number(word).map_err(|problem| problem.at(span.clone()))?;
    }
    let parts: Vec<&[String]> = if heaps { words.chunks(1).collect() } else { vec![words] };
    let read = |part| {
        game.read(part, &|word| whole_number(word).ok())
            .map_err(|error| Problem::Rule(error).at(spans.whole.clone()))
    };
    parts.into_iter().map(read).collect()
}

/// Points a game's objection at the number that it is about.
pub fn blame(words: &[Range<usize>], spans: &TermSpans) -> impl Fn(Fault) -> Error {
    |fault| Problem::from(fault).at(words.get(fault.index).unwrap_or(&spans.whole).clone())
}

fn check_count(
    term: &Term,
    spans: &TermSpans,
    parameters: bool,
    count: Count,
) -> Result<(), Error> {
    let words = if parameters { &spans.parameters } else { &spans.position };
    if count.allows(words.len()) {
        return Ok(());
    }
    let Count { least, most } = count;
    let (game, example) = (
        term.name().into(),
        term.typed.as_ref().map_or_else(|| term.entry.examples[0].into(), Signature::heading),
    );
    let surplus = most.and_then(|most| Some(words.get(most)?.start..words.last()?.end));
    let problem = Problem::Count { game, parameters, least, most, found: words.len(), example };
    Err(problem.at(surplus.unwrap_or(spans.whole.clone())))
}

fn each<T>(
    words: &[String],
    spans: &[Range<usize>],
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Vec<T>, Error> {
    words.iter().zip(spans).map(|(word, span)| read(word).map_err(|p| p.at(span.clone()))).collect()
}

/// Reads the parameters, and respells them in the term.
pub fn parameters(term: &mut Term, spans: &TermSpans) -> Result<Vec<u64>, Error> {
    match term.entry.parameters {
        Parameters::Numbers(count) => {
            check_count(term, spans, true, count)?;
            let numbers = each(&term.parameters, &spans.parameters, whole_number)?;
            term.parameters = numbers.iter().map(u64::to_string).collect();
            Ok(numbers)
        }
        Parameters::OctalCode => {
            check_count(term, spans, true, Count::exactly(1))?;
            let digits = each(&term.parameters, &spans.parameters, octal_code)?.concat();
            let fraction: String = digits[1..].iter().map(u64::to_string).collect();
            term.parameters = vec![format!("{}.{fraction:0<1}", digits[0])];
            Ok(digits)
        }
    }
}

pub fn position(
    term: &Term,
    spans: &TermSpans,
    parameters: &[u64],
    graph: Option<&Graph>,
) -> Result<Vec<u64>, Error> {
    let count = match term.entry.position {
        Position::Numbers(count) => count,
        Position::Heaps | Position::Tokens => Count::at_least(1),
    };
    check_count(term, spans, false, count)?;
    let mut numbers = match graph.filter(|_| term.entry.position == Position::Tokens) {
        Some(graph) => each(&term.position, &spans.position, |name| vertex(graph, name))?,
        None => each(&term.position, &spans.position, whole_number)?,
    };
    numbers.resize(count.most.unwrap_or(numbers.len()), 0);
    (term.entry.admit)(parameters, &mut numbers).map_err(blame(&spans.position, spans))?;
    Ok(numbers)
}

/// The vertex of this name, or the only one that differs from it in letter case alone.
fn vertex(graph: &Graph, name: &str) -> Result<u64, Problem> {
    const MOST_COMPARED: usize = 20_000;
    let in_any_case = || {
        let mut alike = (0..).zip(graph.names()).filter(|(_, own)| own.eq_ignore_ascii_case(name));
        alike.next().filter(|_| alike.next().is_none()).map(|(vertex, _)| vertex)
    };
    graph.vertex(name).or_else(in_any_case).ok_or_else(|| Problem::UnknownVertex {
        name: name.chars().take(40).collect(),
        nearest: nearest(name, graph.names().take(MOST_COMPARED)).chars().take(40).collect(),
    })
}
