//! A setup checked against its games: from here on it is trusted.

mod arguments;
mod guests;
mod loaded;

use std::collections::HashMap;
use std::rc::Rc;

use mexlab_games::{Definition, Parts, Ruleset, Spelling, list};
use mexlab_rules::{Outline, Rules};
use mexlab_solver::{Game, Meter, Play, Sum, shortened};

pub(crate) use self::loaded::Loaded;
use crate::error::Problem;
use crate::notation::TermSpans;
use crate::patterns::{Bound, Conjecture, adopt};
use crate::{Error, Notation, Session, Source, Term};

#[derive(Clone)]
pub(crate) struct Setup {
    /// The names and parameters, in their normal spelling, without positions.
    pub notation: Notation,
    /// Each term's game.
    pub rulesets: Vec<Rc<dyn Ruleset>>,
    pub sum: Rc<Sum>,
    pub start: Vec<u64>,
    pub loaded: Loaded,
    /// What its games take on trust.
    pub assumed: Option<Conjecture>,
}

impl Setup {
    pub async fn read(source: &Source, session: &Session, meter: &Meter) -> Result<Self, Error> {
        let (loaded, notation, spans) = Loaded::read(source, session, meter).await?;
        let setup = Self::bind(notation, &spans, loaded)?;
        let Some(assumption) = &source.assumption else { return Ok(setup) };
        let bound = Bound {
            notation: &setup.notation,
            sum: &setup.sum,
            start: &setup.start,
            rules: setup.loaded.rules.as_ref(),
            write: &|term, part| setup.write_parts(term, &[part.to_vec()]),
        };
        let sum = Rc::new(adopt(assumption, source, bound, session, meter).await?);
        Ok(Self { sum, assumed: Some(assumption.conjecture.clone()), ..setup })
    }

    /// A setup of built-in games that need nothing loaded.
    pub fn built_in(text: &str) -> Result<Self, Error> {
        let (notation, spans) = Notation::parse_with_spans(text, &Outline::default())?;
        Self::bind(notation, &spans, Loaded::default())
    }

    /// One game at a position, which is taken on trust.
    pub fn single(
        definition: Definition,
        ruleset: Rc<dyn Ruleset>,
        position: &[u64],
        play: Play,
    ) -> Self {
        let term =
            Term { definition: Rc::new(definition), parameters: Vec::new(), position: Vec::new() };
        let sum = Rc::new(Sum::new(vec![ruleset.game()]));
        Self {
            notation: Notation { misere: play == Play::Misere, terms: vec![term] },
            rulesets: vec![ruleset],
            start: sum.position([(0, position)]),
            sum,
            loaded: Loaded::default(),
            assumed: None,
        }
    }

    /// Another setup, with the same graph and rules.
    pub fn another(&self, setup: &str) -> Result<Self, Error> {
        let (notation, spans) = Notation::parse_with_spans(
            setup,
            self.loaded.rules.as_deref().map_or(&Outline::default(), Rules::outline),
        )?;
        Self::bind(notation, &spans, self.loaded.clone())
    }

    fn bind(mut notation: Notation, spans: &[TermSpans], loaded: Loaded) -> Result<Self, Error> {
        let lone = notation.misere || notation.terms.len() == 1;
        // Terms of the same game share it, and so share its tables.
        let mut shared = HashMap::new();
        let mut rulesets = Vec::new();
        let mut games = Vec::new();
        let mut parts = Vec::new();
        for (index, (term, spans)) in notation.terms.iter_mut().zip(spans).enumerate() {
            if term.form().always_misere && !lone {
                return Err(Problem::NeedsMisere(term.name().into()).at(spans.name.clone()));
            }
            let built = loaded.build(term, spans)?;
            let (ruleset, game) =
                shared.entry(term.game()).or_insert_with(|| (built.clone(), built.game()));
            let own = arguments::parts(term, spans, &**ruleset)?;
            parts.extend(own.into_iter().map(|part| (index, part)));
            rulesets.push(ruleset.clone());
            games.push(game.clone());
            term.position.clear();
        }
        let sum = Rc::new(Sum::new(games));
        let start = sum.position(parts.iter().map(|(term, part)| (*term, &part[..])));
        Ok(Self { notation, rulesets, sum, start, loaded, assumed: None })
    }

    pub fn play(&self) -> Play {
        if self.notation.is_misere() { Play::Misere } else { Play::Normal }
    }

    /// Each term's parts in a position of the sum.
    pub fn terms(&self, position: &[u64]) -> Vec<Parts> {
        let mut terms = vec![Vec::new(); self.rulesets.len()];
        for (term, part) in self.sum.parts(position) {
            terms[term].push(part.to_vec());
        }
        terms
    }

    /// The position of the sum that has only these parts of one term.
    pub fn position_of(&self, term: usize, parts: &Parts) -> Vec<u64> {
        self.sum.position(parts.iter().map(|part| (term, &part[..])))
    }

    /// One term as a setup of its own, which starts from these parts.
    pub fn alone(&self, term: usize, parts: &Parts) -> Self {
        let terms = vec![self.notation.terms[term].clone()];
        let sum = Rc::new(Sum::new(vec![self.sum.games()[term].clone()]));
        Self {
            notation: Notation { misere: self.notation.misere, terms },
            rulesets: vec![self.rulesets[term].clone()],
            start: sum.position(parts.iter().map(|part| (0, &part[..]))),
            sum,
            loaded: self.loaded.clone(),
            assumed: self.assumed.clone(),
        }
    }

    /// The position that stands for all its symmetric twins.
    pub fn canonical(&self, position: &[u64]) -> Vec<u64> {
        let mut position = position.to_vec();
        self.sum.canonical(&mut position);
        position
    }

    /// The terms that it takes to write some parts of one game.
    fn spell(&self, term: usize, parts: &[Vec<u64>]) -> impl Iterator<Item = Term> {
        let game = &self.sum.games()[term];
        let coordinates = parts.iter().map(|part| game.coordinates(part)).collect();
        let lists = self.rulesets[term].write(coordinates).into_iter();
        lists.map(move |position| Term { position, ..self.notation.terms[term].clone() })
    }

    /// Some parts of one term as a setup of their own, without the word `misere`.
    pub fn write_parts(&self, term: usize, parts: &[Vec<u64>]) -> String {
        Notation { misere: false, terms: self.spell(term, parts).collect() }.to_string()
    }

    /// Each term's coordinates in a position of the sum.
    fn coordinates(&self, position: &[u64]) -> Vec<Vec<String>> {
        let mut terms = vec![Vec::new(); self.notation.terms.len()];
        for (term, part) in self.sum.parts(position) {
            terms[term].extend(self.sum.games()[term].coordinates(part));
        }
        terms
    }

    /// A position as a sentence names it, `(1, 2) + (3)`, if there are several terms.
    pub fn name(&self, position: &[u64]) -> Option<String> {
        const LONGEST_TERM: usize = 32;
        if self.rulesets.len() == 1 {
            return None;
        }
        let term = |words: Vec<String>| format!("({})", shortened(&words.join(", "), LONGEST_TERM));
        Some(list(self.coordinates(position).into_iter().map(term), " + "))
    }

    /// A position of the sum as a whole setup.
    pub fn write(&self, position: &[u64]) -> String {
        let mut notation = Notation { misere: self.notation.misere, terms: Vec::new() };
        for (term, parts) in self.terms(position).iter().enumerate() {
            notation.terms.extend(self.spell(term, parts));
        }
        notation.to_string()
    }

    /// A position's coordinates, as in `1,2,3`. Where their number varies, a bar shows whose each one is.
    pub fn label(&self, position: &[u64]) -> String {
        let varies = |term: &Term| term.form().varying_length;
        let splits = self.sum.games().iter().any(|game| game.splits())
            || self.notation.terms.iter().any(varies);
        let terms: Vec<String> =
            self.coordinates(position).iter().map(|words| words.join(",")).collect();
        let label = terms.join(if splits { "|" } else { "," });
        let has_literals = |term: &Term| term.form().spelling == Spelling::Literals;
        if self.notation.terms.iter().any(has_literals) && !label.contains('"') {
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
        Setup::built_in(&self.to_string()).map(drop)
    }
}
