//! The search for formulas that are right on a sample of one table.

use std::collections::BTreeMap;
use std::rc::Rc;

use mexlab_solver::Meter;

use super::class::{Fit, shortlist};
use super::fit::Target;
use super::helpers::HelperPart;
use super::phrase::Phrase;
use super::sample::{Sample, those};
use super::terms::{Terms, UNDEFINED};
use super::{branches, recurrences};
use crate::{Claim, Table};

/// How many terms there are in each round of a search.
pub(super) const ROUNDS: [usize; 3] = [700, 5000, 30_000];
/// A formula of this many bits is too short to be memorising anything.
const TRIVIAL_BITS: u32 = 12;
/// The dearest term of a plain recurrence.
const PLAIN_COST: u32 = 6;
/// The least that a branch adds to a formula.
const LEAST_BRANCH_BITS: u32 = 8;

/// A table, and what its variables stand for.
#[derive(Clone, Copy)]
pub(super) struct SearchInput<'a> {
    pub table: &'a Table,
    pub variables: &'a [Phrase],
    pub helpers: &'a [Rc<HelperPart>],
}

pub(super) struct FormulaSearch<'a> {
    pub input: SearchInput<'a>,
    pub sample: Sample,
    pub terms: Terms,
    /// The cells that earlier formulas got wrong.
    awkward: Vec<usize>,
}

impl<'a> FormulaSearch<'a> {
    pub fn new(input: SearchInput<'a>) -> Self {
        Self::with(input, Vec::new())
    }

    fn with(input: SearchInput<'a>, awkward: Vec<usize>) -> Self {
        let sample = Sample::new(input.table, &awkward);
        let terms = Terms::new(&sample, input.variables, input.helpers);
        Self { input, sample, terms, awkward }
    }

    /// Starts again, with these cells in the sample too.
    pub fn heed(&mut self, cells: &[usize]) {
        *self = Self::with(self.input, [&self.awkward, cells].concat());
    }

    /// At each point of the sample.
    pub fn truth(&self, claim: Claim) -> Vec<i64> {
        let truth = |&cell: &usize| claim.truth(self.input.table.cells[cell]).unwrap_or(UNDEFINED);
        self.sample.cells.iter().map(truth).collect()
    }

    /// The shortest formulas made of about `count` terms. With `recurs` they may use earlier values.
    pub async fn fits(
        &mut self,
        claim: Claim,
        count: usize,
        recurs: bool,
        meter: &Meter,
    ) -> Vec<Fit> {
        self.terms.grow(count, meter).await;
        let SearchInput { table, variables, .. } = self.input;
        let truth = self.truth(claim);
        let points = those(&truth, |&value| value != UNDEFINED);
        // Another claim may have made more.
        let all = &self.terms.all;
        let reach = all.get(count).map_or(u32::MAX, |term| term.cost);
        let terms = &all[..all.partition_point(|term| term.cost <= reach)];
        let target = Target { claim, truth: &truth, points, terms };
        let mut fits = target.fits(meter).await;
        let most = most_bits(table, claim);
        let bound = fits.iter().map(|fit| fit.bits).fold(most + 1, u32::min);
        // Branches are made of the cheaper terms, which the last round does not add to.
        if bound > LEAST_BRANCH_BITS && count < ROUNDS[ROUNDS.len() - 1] {
            let mut earlier = Vec::new();
            if recurs {
                earlier =
                    recurrences::terms(table, &self.sample, variables, claim, terms, meter).await;
            }
            fits.extend(branches::fits(target, &earlier, bound, meter).await);
        }
        fits.retain(|fit| fit.bits <= most);
        shortlist(fits)
    }

    /// The formulas for the values that are made of earlier values and the plainest terms.
    pub async fn plain_recurrences(&self, meter: &Meter) -> Vec<Fit> {
        let SearchInput { table, variables, .. } = self.input;
        let claim = Claim::Value;
        let truth = self.truth(claim);
        let points = those(&truth, |&value| value != UNDEFINED);
        let all = &self.terms.all;
        let terms = &all[..all.partition_point(|term| term.cost <= PLAIN_COST)];
        let earlier = recurrences::terms(table, &self.sample, variables, claim, terms, meter).await;
        let target = Target { claim, truth: &truth, points, terms };
        branches::fits(target, &earlier, most_bits(table, claim), meter).await
    }
}

/// A formula of more bits than this would only restate the table.
pub(super) fn most_bits(table: &Table, claim: Claim) -> u32 {
    let mut counts = BTreeMap::<i64, u64>::new();
    for truth in table.cells.iter().filter_map(|&cell| claim.truth(cell)) {
        *counts.entry(truth).or_default() += 1;
    }
    let total: u64 = counts.values().sum();
    let bits = |&count: &u64| count as f64 * (total as f64 / count as f64).log2();
    let information: f64 = counts.values().map(bits).sum();
    TRIVIAL_BITS.max((information.min(1000.0) * 0.6) as u32)
}
