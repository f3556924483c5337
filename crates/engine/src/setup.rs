//! A setup checked against its games: from here on it is trusted.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use mexlab_games::{Count, Fault, Graph, GraphForm, Parameters, Position, Reading, read_graph};
use mexlab_rules::{Rules, Signature, TypedGame, signatures};
use mexlab_solver::{Game, Job, Limits, Meter, Play, Sum, nearest};
use serde::{Deserialize, Serialize};

use crate::error::Problem;
use crate::notation::TermSpans;
use crate::notation::number::{octal_code, whole_number};
use crate::{Error, Lang, Notation, RULES, Term};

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
    /// Python whose generators are games. Their names hide built-in ones.
    pub rules: Option<String>,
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

    /// The same with these rules loaded, or none.
    pub fn with_rules(self, rules: Option<String>) -> Self {
        Self { rules, ..self }
    }

    /// The games of the rules, found without running them.
    #[doc(hidden)]
    pub fn typed_games(&self) -> Result<Vec<Signature>, Error> {
        thread_local! {
            /// A page asks about the same text many times for each thing that it draws.
            static LAST: RefCell<(String, Vec<Signature>)> = RefCell::default();
        }
        let Some(text) = self.rules.as_ref().filter(|_| RULES) else { return Ok(Vec::new()) };
        LAST.with_borrow_mut(|last| {
            if last.0 != *text {
                *last = (text.clone(), signatures(text)?);
            }
            Ok(last.1.clone())
        })
    }

    /// The setup, read but not checked against its games.
    #[doc(hidden)]
    pub fn notation(&self) -> Result<Notation, Error> {
        Ok(Notation::parse_with_spans(&self.setup, &self.typed_games()?)?.0)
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
    pub loaded: Loaded,
}

/// What a source's other texts define.
#[derive(Clone)]
pub(crate) struct Loaded {
    pub rules: Option<Rc<Rules>>,
    pub graph: Option<Rc<Graph>>,
    pub reading: Option<Reading>,
}

impl Loaded {
    /// Also reads the setup, which says whether the graph is needed.
    pub async fn read(
        source: &Source,
        meter: &Meter,
    ) -> Result<(Self, Notation, Vec<TermSpans>), Error> {
        let rules = match &source.rules {
            Some(text) if RULES => Some(Rules::load(text)?),
            _ => None,
        };
        let (notation, spans) = Notation::parse_with_spans(
            &source.setup,
            rules.as_deref().map_or(&[], Rules::signatures),
        )
        .map_err(|error| {
            rules.as_ref().and_then(|rules| rules.lacks_game()).map_or(error, Error::from)
        })?;
        let read = match &source.graph {
            Some(text) if notation.needs_graph() => {
                Some(read_graph(text, source.graph_form, meter).await?)
            }
            _ => None,
        };
        let (graph, reading) = read.unzip();
        Ok((Self { rules, graph: graph.map(Rc::new), reading }, notation, spans))
    }

    /// A term's game, and its parameters, which are respelt in the term.
    pub fn game(
        &self,
        term: &mut Term,
        spans: &TermSpans,
    ) -> Result<(Rc<dyn Game>, Vec<u64>), Error> {
        let parameters = parameters(term, spans)?;
        let game: Rc<dyn Game> = match (self.typed(term, spans)?, term.entry.build, &self.graph) {
            (Some(typed), ..) if RULES => Rc::new(typed),
            (_, Some(build), _) => build(&parameters).map_err(blame(&spans.parameters, spans))?,
            (.., Some(graph)) => graph.clone(),
            _ => return Err(Problem::NoGraph.at(spans.name.clone())),
        };
        Ok((game, parameters))
    }

    pub fn typed(&self, term: &Term, spans: &TermSpans) -> Result<Option<TypedGame>, Error> {
        match (&self.rules, &term.typed) {
            (Some(rules), Some(typed)) if RULES => rules
                .game(&typed.name)
                .map(Some)
                .ok_or_else(|| Problem::Redefined.at(spans.name.clone())),
            _ => Ok(None),
        }
    }
}

impl Setup {
    pub async fn read(source: &Source, meter: &Meter) -> Result<Self, Error> {
        let (loaded, notation, spans) = Loaded::read(source, meter).await?;
        Self::bind(notation, &spans, loaded)
    }

    /// Another setup, with the same graph and rules.
    pub fn another(&self, setup: &str) -> Result<Self, Error> {
        let (notation, spans) = Notation::parse_with_spans(
            setup,
            self.loaded.rules.as_deref().map_or(&[], Rules::signatures),
        )?;
        Self::bind(notation, &spans, self.loaded.clone())
    }

    fn bind(mut notation: Notation, spans: &[TermSpans], loaded: Loaded) -> Result<Self, Error> {
        let lone = notation.misere || notation.terms.len() == 1;
        // Terms of the same game share it, and so share its tables.
        let mut built: Vec<(String, Rc<dyn Game>)> = Vec::new();
        let (mut games, mut parts) = (Vec::new(), Vec::new());
        for (index, (term, spans)) in notation.terms.iter_mut().zip(spans).enumerate() {
            if term.entry.always_misere && !lone {
                return Err(Problem::NeedsMisere(term.entry.name.into()).at(spans.name.clone()));
            }
            let (game, parameters) = loaded.game(term, spans)?;
            if RULES && let Some(typed) = loaded.typed(term, spans)? {
                parts.extend(
                    typed_parts(term, spans, &typed)?.into_iter().map(|part| (index, part)),
                );
            } else {
                let position = position(term, spans, &parameters, loaded.graph.as_deref())?;
                match term.entry.position {
                    Position::Numbers(_) => parts.push((index, position)),
                    _ => parts.extend(position.into_iter().map(|heap| (index, vec![heap]))),
                }
            }
            let name = term.game();
            let same = built.iter().find(|other| other.0 == name);
            games.push(same.map_or(&game, |other| &other.1).clone());
            if same.is_none() && built.len() < MOST_SHARED {
                built.push((name, game));
            }
            term.position.clear();
        }
        let sum = Rc::new(Sum::new(games));
        let start = sum.position(parts.iter().map(|(term, part)| (*term, &part[..])));
        Ok(Self { notation, sum, start, loaded })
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
        let mut notation = Notation { misere: self.notation.misere, terms: Vec::new() };
        for (index, (term, mut words)) in
            self.notation.terms.iter().zip(self.coordinates(position)).enumerate()
        {
            if let Position::Numbers(Count { least, most: Some(_) }) = term.entry.position {
                while words.len() > least && words.pop_if(|word| word == "0").is_some() {}
            }
            // Only heaps can share a pair of brackets; other parts are each a term.
            if RULES && term.typed.as_ref().is_some_and(|typed| !are_heaps(typed, &words)) {
                let parts = self.sum.parts(position).filter(|part| part.0 == index);
                notation.terms.extend(parts.map(|(_, part)| Term {
                    position: self.sum.games()[index].coordinates(part),
                    ..term.clone()
                }));
            } else {
                notation.terms.push(Term { position: words, ..term.clone() });
            }
        }
        notation.to_string()
    }

    /// A position's coordinates, as in `1,2,3`. Where their number varies, a bar shows whose each one is.
    pub fn label(&self, position: &[u64]) -> String {
        let varies = |term: &Term| {
            matches!(term.entry.position, Position::Numbers(Count { least: 2, most: None }))
        };
        let splits = self.sum.games().iter().any(|game| game.splits())
            || self.notation.terms.iter().any(varies);
        let terms: Vec<String> =
            self.coordinates(position).iter().map(|words| words.join(",")).collect();
        let label = terms.join(if splits { "|" } else { "," });
        if self.notation.needs_rules() && !label.contains('"') {
            label.replace(", ", ",")
        } else {
            label
        }
    }
}

impl Notation {
    /// Checks the setup against its games' rules, if they are all built in and need no graph.
    pub fn check(&self) -> Result<(), Error> {
        if self.needs_graph() || self.needs_rules() {
            return Ok(());
        }
        crate::play::at_once(async |meter| Setup::read(&Source::new(self.to_string()), meter).await)
            .map(drop)
    }
}

fn are_heaps(typed: &Signature, words: &[String]) -> bool {
    typed.parameters.len() == 1
        && words.iter().all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn typed_parts(term: &Term, spans: &TermSpans, game: &TypedGame) -> Result<Vec<Vec<u64>>, Error> {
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
