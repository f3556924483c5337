//! The position being argued, and the means to value others.

use mexlab_games::{Lang, Pending, Reason, Valuer};
use mexlab_solver::{Evaluation, Meter, Solver, Strategy, Verdict};

use crate::error::Error;
use crate::setup::Setup;

pub struct ArgumentInput<'a> {
    pub setup: &'a Setup,
    pub position: &'a [u64],
    pub evaluation: Evaluation,
    pub lang: Lang,
    pub meter: &'a Meter,
    solver: Solver,
}

/// An argument, up to its conclusion.
pub struct ArgumentBody {
    pub reasons: Vec<Reason>,
    /// The position of the sum that it moves to, if it singles one out.
    pub next: Option<Vec<u64>>,
}

impl<'a> ArgumentInput<'a> {
    pub async fn new(
        setup: &'a Setup,
        position: &'a [u64],
        lang: Lang,
        meter: &'a Meter,
    ) -> Result<Self, Error> {
        let mut solver = Solver::new(setup.sum.clone(), setup.play(), Strategy::Auto);
        let evaluation = solver.evaluate(position, meter).await?;
        Ok(Self { setup, position, evaluation, lang, meter, solver })
    }

    /// The position's parts, each with its term.
    pub fn parts(&self) -> impl Iterator<Item = (usize, &'a [u64])> + use<'a> {
        self.setup.sum.parts(self.position)
    }

    /// The verdict on another position of the sum, unless it is out of reach.
    pub async fn judge(&mut self, position: &[u64]) -> Option<Verdict> {
        Some(self.solver.evaluate(position, self.meter).await.ok()?.verdict)
    }

    /// Where the first `most` winning moves lead.
    pub async fn wins(&mut self, most: usize) -> Result<Vec<Vec<u64>>, Error> {
        let wins = self.solver.winning_moves(self.position, &self.evaluation, most, self.meter);
        Ok(wins.await?.positions)
    }
}

/// For a setup of one game.
impl Valuer for ArgumentInput<'_> {
    fn verdict<'a>(&'a mut self, position: &'a [u64]) -> Pending<'a, Verdict> {
        Box::pin(async move { self.judge(&self.setup.sum.position([(0, position)])).await })
    }
}
