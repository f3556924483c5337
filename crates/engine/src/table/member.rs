//! One game of a table, with its parameters set, and the means to value its positions.

use std::rc::Rc;
use std::task::Poll;

use mexlab_games::{Objection, PositionForm, Ruleset, Site};
use mexlab_solver::{
    Job, Limit, Limits, Meter, Method, Play, Solver, SolverError, Strategy, Sum, Verdict,
};

use super::cells::Cell;
use super::subject::Subject;
use crate::error::Problem;
use crate::notation::TermSpans;
use crate::setup::Loaded;
use crate::{Error, Term};

/// The moves that a first look at a cell may take.
const GLANCE: u64 = 1000;

pub(super) struct Member {
    /// The values of the parameters that vary.
    pub key: Vec<u64>,
    pub term: Term,
    /// A position that holds the arguments which stay as they are; empty if the defaults do.
    kept: Vec<u64>,
    play: Play,
    ruleset: Rc<dyn Ruleset>,
    sum: Rc<Sum>,
    pub solver: Solver,
    /// Asked directly where a cell is one part, which is many times quicker than through the solver.
    pub theorem: Option<Box<dyn Method>>,
    /// The cell at hand, as the game's own words.
    pub words: Vec<u64>,
}

impl Member {
    pub fn new(
        key: &[u64],
        subject: &Subject,
        (term, spans): (&Term, &TermSpans),
        loaded: &Loaded,
        play: Play,
    ) -> Result<Self, Error> {
        let mut term = term.clone();
        if !key.is_empty() {
            term.parameters = subject.brackets(key);
        }
        let ruleset = loaded.build(&mut term, spans)?;
        let game = ruleset.game();
        let theorem = game.theorem(play).filter(|_| play == Play::Normal || !game.splits());
        let sum = Rc::new(Sum::new(vec![game]));
        let solver = Solver::new(sum.clone(), play, Strategy::Auto);
        let mut member = Self {
            key: key.to_vec(),
            term,
            kept: Vec::new(),
            play,
            ruleset,
            sum,
            solver,
            theorem,
            words: Vec::new(),
        };
        if !subject.kept.is_empty() {
            member.read(&[vec!["0".into(); subject.names.len()], subject.kept.clone()].concat())?;
            member.kept = std::mem::take(&mut member.words);
        }
        Ok(member)
    }

    /// Drops what has been searched.
    pub fn forget(&mut self) {
        self.solver = Solver::new(self.sum.clone(), self.play, Strategy::Auto);
    }

    fn objected(&self, objection: Objection) -> Error {
        Problem::objected(objection.cause, &self.term.definition).into()
    }

    /// Takes up the position that has these coordinates. False if they are none.
    #[inline]
    pub fn admit(&mut self, coordinates: &[u64], listed: bool) -> Result<bool, Error> {
        self.words.clear();
        let form = &self.term.definition.form;
        let site = Site { form, coordinates, listed, model: &self.kept };
        self.ruleset.locate(&site, &mut self.words).map_err(|objection| self.objected(objection))
    }

    /// Takes up the position that a setup writes with these words.
    pub fn read(&mut self, words: &[String]) -> Result<(), Error> {
        let parts = self.ruleset.read(&self.term.form(), words);
        self.words = parts.map_err(|objection| self.objected(objection))?.concat();
        Ok(())
    }

    /// Each argument of the position at hand, as a setup writes it.
    pub fn arguments(&self) -> Vec<String> {
        self.sum.games()[0].coordinates(&self.words)
    }

    /// Whether the position at hand is one part of a sum, as a theorem needs.
    #[inline]
    pub fn is_one_part(&self) -> bool {
        self.words.len() == 1 || self.term.definition.form.layout == PositionForm::Whole
    }

    /// The position at hand as a position of the sum.
    pub fn whole(&self) -> Vec<u64> {
        self.sum.position(self.term.form().layout.parts(&self.words).map(|part| (0, part)))
    }

    pub async fn prepare(&mut self, meter: &Meter) -> Result<(), Error> {
        if self.is_one_part()
            && let Some(theorem) = &mut self.theorem
        {
            theorem.prepare(&self.words, meter).await?;
        }
        Ok(())
    }

    #[inline]
    fn by_theorem(&self) -> Option<Cell> {
        let value = self.theorem.as_ref().filter(|_| self.is_one_part())?.value(&self.words)?;
        let outcome = value.outcome();
        Some(Cell::new(Verdict { outcome, value: (self.play == Play::Normal).then_some(value) }))
    }

    /// Values the position at hand.
    pub async fn cell(&mut self, meter: &Meter) -> Result<Cell, Error> {
        self.prepare(meter).await?;
        match self.by_theorem() {
            Some(cell) => Ok(cell),
            None => Ok(Cell::new(self.solver.evaluate(&self.whole(), meter).await?.verdict)),
        }
    }

    /// Fails if the position at hand is refused at once.
    pub fn glance(&self, limits: Limits) -> Result<(), Error> {
        let position = self.whole();
        let mut solver = Solver::new(self.sum.clone(), self.play, Strategy::Auto);
        let mut job = Job::new(limits, async move |meter| solver.evaluate(&position, meter).await);
        // Each cell has the limit on moves to itself, and will need fewer after those before it.
        if let Poll::Ready(Err(error)) = job.step(GLANCE)
            && !matches!(error, SolverError::Limit(Limit::Moves, _))
            && let error = Error::from(error)
            && error.limit().is_some()
        {
            return Err(error);
        }
        Ok(())
    }
}
