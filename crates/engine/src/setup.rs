//! A setup checked against its games: from here on it is trusted.

use std::ops::Range;
use std::rc::Rc;

use mexlab_games::{Count, Fault, Graph, GraphForm, Parameters, Position, Reading, read_graph};
use mexlab_solver::{Game, Job, Limits, Meter, Play, Sum};
use serde::{Deserialize, Serialize};

use crate::error::Problem;
use crate::notation::number::{octal_code, whole_number};
use crate::notation::{TermSpans, nearest};
use crate::{Error, Lang, Notation, Term};

/// How many different games of a sum are looked through for a twin.
const MOST_SHARED: usize = 64;

/// The texts that say what is on the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// A line of setup notation.
    pub setup: String,
    /// The graph that `graph(…)` plays on.
    pub graph: Option<String>,
    /// The form that it is written in, unless that is left to be detected.
    pub graph_form: Option<GraphForm>,
}

impl Source {
    /// A setup with nothing loaded.
    pub fn new(setup: impl Into<String>) -> Self {
        Self { setup: setup.into(), ..Self::default() }
    }

    /// The same with this graph loaded, or none.
    pub fn with_graph(self, graph: Option<String>) -> Self {
        Self { graph, ..self }
    }
}

/// A sentence that says how the source's graph is read, and what is in it.
pub fn describe_graph(source: Source, lang: Lang) -> Job<Result<String, Error>> {
    Job::new(Limits::default(), async move |meter| {
        let (_, reading) =
            read_graph(&source.graph.ok_or(Problem::NoGraph)?, source.graph_form, meter).await?;
        Ok(crate::describe_reading(reading, lang))
    })
}

pub(crate) struct Setup {
    /// The names and parameters, in their normal spelling, without positions.
    pub notation: Notation,
    pub sum: Rc<Sum>,
    pub start: Vec<u64>,
    pub graph: Option<Rc<Graph>>,
    pub reading: Option<Reading>,
}

impl Setup {
    pub async fn read(source: &Source, meter: &Meter) -> Result<Self, Error> {
        let (notation, spans) = Notation::parse_with_spans(&source.setup)?;
        let read = match &source.graph {
            Some(text) if notation.needs_graph() => {
                Some(read_graph(text, source.graph_form, meter).await?)
            }
            _ => None,
        };
        let (graph, reading) = read.unzip();
        Ok(Self { reading, ..Self::bind(notation, &spans, graph.map(Rc::new))? })
    }

    pub fn bind(
        mut notation: Notation,
        spans: &[TermSpans],
        graph: Option<Rc<Graph>>,
    ) -> Result<Self, Error> {
        let lone = notation.misere || notation.terms.len() == 1;
        // Terms of the same game share it, and so share its tables.
        let mut built: Vec<(&str, Vec<u64>, Rc<dyn Game>)> = Vec::new();
        let (mut games, mut parts) = (Vec::new(), Vec::new());
        for (index, (term, spans)) in notation.terms.iter_mut().zip(spans).enumerate() {
            if term.entry.always_misere && !lone {
                return Err(Problem::NeedsMisere(term.entry.name.into()).at(spans.name.clone()));
            }
            let parameters = parameters(term, spans)?;
            let game: Rc<dyn Game> = match (term.entry.build, &graph) {
                (Some(build), _) => build(&parameters).map_err(blame(&spans.parameters, spans))?,
                (None, Some(graph)) => graph.clone(),
                (None, None) => return Err(Problem::NoGraph.at(spans.name.clone())),
            };
            let position = position(term, spans, &parameters, graph.as_deref())?;
            match term.entry.position {
                Position::Numbers(_) => parts.push((index, position)),
                _ => parts.extend(position.into_iter().map(|heap| (index, vec![heap]))),
            }
            let same =
                built.iter().find(|other| (other.0, &other.1) == (term.entry.name, &parameters));
            games.push(same.map_or(&game, |other| &other.2).clone());
            if same.is_none() && built.len() < MOST_SHARED {
                built.push((term.entry.name, parameters, game));
            }
            term.position.clear();
        }
        let sum = Rc::new(Sum::new(games));
        let start = sum.position(parts.iter().map(|(term, part)| (*term, &part[..])));
        Ok(Self { notation, sum, start, graph, reading: None })
    }

    pub fn play(&self) -> Play {
        if self.notation.is_misere() { Play::Misere } else { Play::Normal }
    }

    /// One term's numbers in a position of the sum.
    pub fn numbers(&self, position: &[u64], term: usize) -> Vec<u64> {
        self.sum
            .parts(position)
            .filter(|part| part.0 == term)
            .flat_map(|part| part.1)
            .copied()
            .collect()
    }

    /// `position` with one term's numbers replaced.
    pub fn with_numbers(&self, position: &[u64], term: usize, numbers: &[u64]) -> Vec<u64> {
        let whole = matches!(self.notation.terms[term].entry.position, Position::Numbers(_));
        let mut parts: Vec<(usize, &[u64])> =
            self.sum.parts(position).filter(|part| part.0 != term).collect();
        let at = parts.partition_point(|part| part.0 < term);
        parts.splice(
            at..at,
            numbers.chunks(if whole { numbers.len() } else { 1 }).map(|part| (term, part)),
        );
        self.sum.position(parts)
    }

    /// One part as a setup of its own, without the word `misere`.
    pub fn write_part(&self, term: usize, part: &[u64]) -> String {
        let position = self.sum.games()[term].coordinates(part);
        Notation {
            misere: false,
            terms: vec![Term { position, ..self.notation.terms[term].clone() }],
        }
        .to_string()
    }

    /// Each term's coordinates in a position of the sum.
    fn coordinates(&self, position: &[u64]) -> Vec<Vec<String>> {
        let mut terms = vec![Vec::new(); self.notation.terms.len()];
        for (term, part) in self.sum.parts(position) {
            terms[term].extend(self.sum.games()[term].coordinates(part));
        }
        terms
    }

    /// A position of the sum as a whole setup.
    pub fn write(&self, position: &[u64]) -> String {
        let mut notation = self.notation.clone();
        for (term, mut words) in notation.terms.iter_mut().zip(self.coordinates(position)) {
            if let Position::Numbers(Count { least, most: Some(_) }) = term.entry.position {
                while words.len() > least && words.pop_if(|word| word == "0").is_some() {}
            }
            term.position = words;
        }
        notation.to_string()
    }

    /// A position's coordinates, as in `1,2,3`. Where heaps split, a bar shows whose each one is.
    pub fn label(&self, position: &[u64]) -> String {
        let splits = self.sum.games().iter().any(|game| game.splits());
        let terms: Vec<String> =
            self.coordinates(position).iter().map(|words| words.join(",")).collect();
        terms.join(if splits { "|" } else { "," })
    }
}

impl Notation {
    /// Checks the setup against its games' rules, as far as that can be done without a graph.
    pub fn check(&self) -> Result<(), Error> {
        if self.needs_graph() {
            return Ok(());
        }
        let (notation, spans) = Self::parse_with_spans(&self.to_string())?;
        Setup::bind(notation, &spans, None).map(drop)
    }
}

/// Points a game's objection at the number that it is about.
fn blame(words: &[Range<usize>], spans: &TermSpans) -> impl Fn(Fault) -> Error {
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
    let (game, example) = (term.entry.name.into(), term.entry.examples[0].into());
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
fn parameters(term: &mut Term, spans: &TermSpans) -> Result<Vec<u64>, Error> {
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

fn position(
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
