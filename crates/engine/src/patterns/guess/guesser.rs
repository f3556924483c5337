//! All that is sought in one table, in order.

use std::rc::Rc;

use mexlab_solver::{Meter, Outcome};

use super::class::Fit;
use super::evidence::{self, Evidence, Recall, Trial};
use super::found::{Guess, ListLengths, Patterns, TableRow};
use super::helpers::{HelperPart, words};
use super::inquiry::{self, Question};
use super::phrase::Phrase;
use super::rows::Slices;
use super::search::{FormulaSearch, ROUNDS, SearchInput};
use super::{compose, lengths, periodic, sequences, widen};
use crate::table::Scope;
use crate::{Claim, Periodicity, Session, Source, Status, Table};

/// How many cells of a row are shown.
const SHOWN_CELLS: usize = 64;
/// A longer formula for the values is not repeated to say where they are 0.
const LONGEST_REPEATED: usize = 120;

/// A formula that has held.
pub(super) struct Finding {
    pub claim: Claim,
    pub phrase: Phrase,
    pub status: Status,
    /// Whether it tells how to work out a position's value, and not just how values are related.
    pub is_function: bool,
}

pub(super) struct Guesser<'a> {
    pub source: &'a Source,
    pub table: &'a Table,
    pub period: Option<&'a Periodicity>,
    pub scope: &'a Scope,
    pub helpers: Vec<Rc<HelperPart>>,
}

fn is_recursive(phrase: &Phrase) -> bool {
    words(&phrase.python).any(|word| word == "g")
}

impl Guesser<'_> {
    /// The kinds of formula that would say something.
    fn claims(&self) -> Vec<Claim> {
        let has = |outcome| self.table.cells.iter().any(|cell| cell.outcome() == Some(outcome));
        match self.table.has_values() {
            true => vec![Claim::Value, Claim::Losing],
            // Among draws, that nothing is lost says nothing of who wins.
            false if has(Outcome::D) && !has(Outcome::P) => Vec::new(),
            false => vec![Claim::Losing],
        }
    }

    /// The formulas of a proved period, if each claim has one.
    async fn proved(&self, heap: &Phrase, meter: &Meter) -> Option<Vec<Finding>> {
        let period = self.period.filter(|period| period.status == Status::Proved)?;
        let mut findings = Vec::new();
        for claim in self.claims() {
            let (phrase, status) =
                periodic::formula(self.table, heap, claim, period, meter).await?;
            findings.push(Finding { claim, phrase, status, is_function: true });
        }
        findings.iter().all(|finding| finding.status == Status::Proved).then_some(findings)
    }

    pub async fn run(&self, session: &Session, meter: &Meter) -> (Vec<Finding>, Patterns) {
        let variables = Phrase::variables(&self.table.grid);
        let filter = self.source.selection.filter.clone().filter(|text| !text.trim().is_empty());
        let mut patterns = Patterns { period: self.period.cloned(), filter, ..Patterns::default() };
        let findings = match self.proved(&variables[0], meter).await {
            Some(findings) => findings,
            None => self.observed(&variables, &mut patterns, session, meter).await,
        };
        let guess = |own: &Finding| Guess {
            kind: own.claim,
            formula: own.phrase.python.clone(),
            status: own.status,
        };
        patterns.guesses = findings.iter().map(guess).collect();
        (findings, patterns)
    }

    async fn observed(
        &self,
        variables: &[Phrase],
        patterns: &mut Patterns,
        session: &Session,
        meter: &Meter,
    ) -> Vec<Finding> {
        let grid = &self.table.grid;
        let wider = widen::wider(self.source, grid, session, meter).await;
        let fitted = evidence::fitted(self.table, wider.is_some());
        let widest = wider.as_ref().unwrap_or(self.table);
        let evidence = Evidence { scope: self.scope, fitted: &fitted, widest };
        let input = SearchInput { table: &fitted, variables, helpers: &self.helpers };
        let mut search = FormulaSearch::new(input);
        let mut tested = widest.grid.axes.clone();
        let mut findings: Vec<Finding> = Vec::new();
        for (rank, claim) in self.claims().into_iter().enumerate() {
            let values = findings.first().filter(|own| own.is_function).map(|own| &own.phrase);
            let closed = values.filter(|phrase| !is_recursive(phrase));
            let repeated = closed.filter(|values| values.python.len() <= LONGEST_REPEATED);
            let question = Question {
                claim,
                rounds: if repeated.is_some() { 1 } else { ROUNDS.len() },
                recurs: values.is_none(),
                lead: self.lead(claim, variables, meter).await,
            };
            let mut found = inquiry::best(question, &mut search, evidence, meter).await;
            if let Some(values) = repeated {
                let zero = sequences::weighed(values.compared("==", &Phrase::number(0)));
                let is_shorter = |fit: &Fit| fit.phrase.python.len() <= zero.phrase.python.len();
                found = found.filter(is_shorter).or(Some(zero));
            }
            if found.is_none()
                && rank == 0
                && let Some(slices) =
                    Slices::new(self.table, input, evidence, self.source, meter).await
            {
                self.report(&slices, patterns, meter).await;
                found = slices.general(claim, grid, evidence, meter).await;
                if found.is_none() {
                    found = slices.joined(claim, evidence, meter).await;
                }
            }
            let observed = |phrase, is_function| Finding {
                claim,
                phrase,
                status: Status::Observed,
                is_function,
            };
            if let Some(fit) = found {
                findings.push(observed(fit.phrase, true));
            } else if claim == Claim::Value
                && let Some(sum) = compose::sum_of_axes(input)
                && evidence.try_out(&sum, claim, Recall::Any, meter).await == Trial::Held
            {
                findings.push(observed(sum, false));
            }
        }
        // A row's formula says nothing of further rows.
        if findings.is_empty() {
            let count = grid.parameters.len();
            tested[..count].copy_from_slice(&grid.axes[..count]);
        }
        let has_guess = !findings.is_empty() || patterns.rows.iter().any(|row| row.guess.is_some());
        if has_guess && tested != grid.axes {
            patterns.tested = grid.with_axes(tested).named_ranges();
        }
        if !findings.is_empty() {
            patterns.lengths = self.lengths(&findings, evidence, session, meter).await;
        }
        findings
    }

    /// For a table of lists, the lengths at which all the findings hold.
    async fn lengths(
        &self,
        findings: &[Finding],
        evidence: Evidence<'_>,
        session: &Session,
        meter: &Meter,
    ) -> Option<ListLengths> {
        let own = self.table.grid.region.length?;
        let mut found = ListLengths { held: vec![own], failed: Vec::new() };
        for table in lengths::others(self.source, &self.table.grid, session, meter).await {
            let mut holds = true;
            for Finding { phrase, claim, .. } in findings {
                holds &=
                    evidence.first_miss(&table, phrase, *claim, Recall::Any, meter).await.is_none();
            }
            let list = if holds { &mut found.held } else { &mut found.failed };
            list.extend(table.grid.region.length);
        }
        found.held.sort_unstable();
        Some(found)
    }

    /// The formula of a sequence's period, or of how its losers grow.
    async fn lead(&self, claim: Claim, variables: &[Phrase], meter: &Meter) -> Option<Fit> {
        if let Some(period) = self.period {
            return sequences::regular(self.table, &variables[0], claim, period, meter).await;
        }
        let (line, axis) = sequences::line(self.table)?;
        let period = Periodicity::of(&line, None, meter).await;
        sequences::regular(&line, &variables[axis], claim, &period, meter).await
    }

    async fn report(&self, slices: &Slices<'_>, patterns: &mut Patterns, meter: &Meter) {
        let columns = self.table.grid.columns();
        for slice in &slices.all {
            let setting = |(&axis, value): (&usize, &u64)| format!("{}={value}", columns[axis]);
            let guess = |(kind, fit): &(Claim, Fit)| Guess {
                kind: *kind,
                formula: fit.phrase.python.clone(),
                status: Status::Observed,
            };
            patterns.rows.push(TableRow {
                label: slices
                    .axes
                    .iter()
                    .zip(&slice.key)
                    .map(setting)
                    .collect::<Vec<_>>()
                    .join(", "),
                cells: slice.table.cells.iter().copied().take(SHOWN_CELLS).collect(),
                period: slice.period.clone(),
                guess: slice.found.as_ref().map(guess),
            });
        }
        patterns.period_of_rows = slices.period(&self.table.grid, meter).await;
    }
}
