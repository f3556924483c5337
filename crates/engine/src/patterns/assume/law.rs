//! A conjecture, ready to be asked about positions of one game.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use mexlab_games::Complaint;
use mexlab_rules::{Formula, FrozenValue, ResultType};
use mexlab_solver::SolverError;

use crate::table::{Said, Scope};
use crate::{Claim, Outcome, Periodicity, Table};

/// The most values that one recurrence may go through.
const MOST_RECALLED: usize = 100_000;

/// The positions that a conjecture is about: those like the ones that it was tested on.
pub(super) struct Domain {
    /// The least and greatest of each argument, or of each item of a list.
    pub bounds: Vec<[u64; 2]>,
    /// The lengths of a list, unless it may have any.
    pub lengths: Option<Vec<usize>>,
    /// The arguments after those that vary.
    pub kept: Vec<FrozenValue>,
    pub filter: Option<Formula>,
}

pub(super) enum Pattern {
    Formula(Claim, Formula),
    Period(Periodicity),
}

pub(super) struct Law {
    pub pattern: Pattern,
    pub scope: Scope,
    pub domain: Domain,
    /// The small cases.
    pub table: Rc<Table>,
    /// What a recurrence has worked out.
    pub recalled: RefCell<HashMap<Vec<FrozenValue>, u64>>,
}

fn unsaid() -> SolverError {
    SolverError::Game(Rc::new(Complaint {
        message: both!(
            "The assumption says nothing of this position, and it is too large to search.",
            "假设没有涉及这个局面，而它又大到无法搜索。"
        ),
        hint: both!(
            "It is only about positions like those that it was tested on. Give each argument that changes a range.",
            "假设只适用于与检验过的局面同类的局面。请给每个会变化的自变量指定范围。"
        ),
    }))
}

/// What `g` gives for a value. A formula for the losers can only know whether that is 0.
pub(super) fn recalled(claim: Claim, value: u64) -> u64 {
    if claim == Claim::Value { value } else { value.min(1) }
}

impl Law {
    fn covers(&self, varying: &[FrozenValue]) -> bool {
        let Domain { bounds, lengths, filter, .. } = &self.domain;
        let is_within = |(value, [least, most]): (&FrozenValue, &[u64; 2])| {
            let has_form =
                matches!(value, FrozenValue::Int(_)) == self.table.grid.region.length.is_none();
            let numbers = value.naturals().filter(|_| has_form);
            numbers.is_some_and(|numbers| {
                numbers.iter().all(|number| (least..=most).contains(&number))
                    && lengths.as_ref().is_none_or(|lengths| lengths.contains(&numbers.len()))
            })
        };
        let passes = |filter| {
            let said =
                self.scope.evaluate(filter, varying.to_vec(), ResultType::Truth, &mut |_| None);
            said.is_ok_and(|(truth, _)| truth == 1)
        };
        varying.iter().zip(bounds).all(is_within) && filter.as_ref().is_none_or(passes)
    }

    /// The value of the position that has these arguments; `None` if it is only said to be N.
    pub fn value(&self, arguments: &[FrozenValue]) -> Result<Option<u64>, SolverError> {
        let (varying, kept) =
            arguments.split_at_checked(self.table.grid.names.len()).ok_or_else(unsaid)?;
        if kept != self.domain.kept || !self.covers(varying) {
            return Err(unsaid());
        }
        match &self.pattern {
            Pattern::Period(period) => self.by_period(period, varying).ok_or_else(unsaid),
            Pattern::Formula(claim, formula) => {
                let said = self.by_formula(*claim, formula, varying).ok_or_else(unsaid)?;
                match (claim, said.map_err(|error| SolverError::Game(Rc::new(*error)))?.0) {
                    (Claim::Losing, truth) => Ok(if truth == 1 { Some(0) } else { None }),
                    (Claim::Value, value) => Ok(Some(value.try_into().map_err(|_| unsaid())?)),
                }
            }
        }
    }

    fn by_period(&self, found: &Periodicity, varying: &[FrozenValue]) -> Option<Option<u64>> {
        let [FrozenValue::Int(heap)] = *varying else { return None };
        let laps = (heap as u64).saturating_sub(found.preperiod?) / found.period?;
        let cell = self.table.grid.index(&[heap as u64 - laps * found.period?])?;
        let cell = self.table.cells[cell as usize];
        match cell.value() {
            Some(value) => {
                Some(Some(value.checked_add_signed(found.saltus?.checked_mul(laps as i64)?)?))
            }
            None if cell.is_losing() => Some(Some(0)),
            None => (cell.outcome()? == Outcome::N).then_some(None),
        }
    }

    /// A call of `g` whose value is not known yet is worked out first, and the formula tried again.
    fn by_formula(&self, claim: Claim, formula: &Formula, varying: &[FrozenValue]) -> Option<Said> {
        let mut known = self.recalled.borrow_mut();
        if known.len() > MOST_RECALLED {
            known.clear();
        }
        let mut pending = vec![varying.to_vec()];
        for _ in 0..MOST_RECALLED {
            let arguments = pending.last()?.clone();
            let mut missing = None;
            let mut g = |other: &[FrozenValue]| {
                let small = self.table.grid.beside(&[], other);
                let small = small.and_then(|cell| self.table.cells[cell as usize].value());
                let value =
                    small.map(|value| recalled(claim, value)).or_else(|| known.get(other).copied());
                if value.is_none() {
                    missing = Some(other.to_vec());
                }
                value
            };
            let said = self.scope.evaluate(formula, arguments.clone(), claim.result_type(), &mut g);
            match (said, missing) {
                (Err(_), Some(other))
                    if other.len() == varying.len()
                        && other != arguments
                        && self.covers(&other) =>
                {
                    pending.push(other);
                }
                (Ok((said, _)), _) if pending.len() > 1 => {
                    let value = if claim == Claim::Value { said } else { 1 - said };
                    known.insert(arguments, value.try_into().ok()?);
                    pending.pop();
                }
                (said, _) => return Some(said),
            }
        }
        None
    }
}
