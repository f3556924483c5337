//! The best formula of one kind for one table: searched for, and then tested.

use mexlab_solver::Meter;

use super::class::{Fit, shortlist};
use super::compose;
use super::evidence::{Evidence, Recall, Trial};
use super::search::{FormulaSearch, ROUNDS, most_bits};
use crate::Claim;

const FEWEST_POSITIONS: usize = 8;
/// How often a search starts again with the cells that its formulas got wrong.
const MOST_RESTARTS: usize = 3;
/// After this many have fitted and then failed further on, one that holds there would be luck.
const MOST_FAILURES: usize = 12;
/// A formula is plain if it takes no more bits than this beyond the dearest term of its round.
const PLAIN_BITS: u32 = 8;
/// A period that holds gives way only to a formula that is plainer than this.
const LEAD_BITS: u32 = 16;

pub(super) struct Question {
    pub claim: Claim,
    /// How many of the rounds of a search it is worth.
    pub rounds: usize,
    /// Whether the formula may use earlier values.
    pub recurs: bool,
    /// A formula that has yet to be tested.
    pub lead: Option<Fit>,
}

pub(super) async fn best(
    question: Question,
    search: &mut FormulaSearch<'_>,
    evidence: Evidence<'_>,
    meter: &Meter,
) -> Option<Fit> {
    let Question { claim, rounds, recurs, lead } = question;
    let mut tester = Tester { claim, evidence, best: None, tried: Vec::new(), failures: 0 };
    let lead = lead.map(|fit| Fit { bits: fit.bits.min(LEAD_BITS), ..fit });
    tester.test(lead.into_iter().collect(), meter).await;
    if search.sample.cells.len() < FEWEST_POSITIONS {
        return tester.best;
    }
    let most = most_bits(evidence.fitted, claim);
    let mut restarts = 0;
    let mut round = 0;
    while round < rounds && tester.failures < MOST_FAILURES {
        let mut fits = search.fits(claim, ROUNDS[round], recurs, meter).await;
        let plain = search.terms.reach().min(10 + 2 * round as u32) + PLAIN_BITS;
        let mut misfits = tester.test(std::mem::take(&mut fits), meter).await;
        if !tester.has_within(plain) {
            fits = compose::through_a_term(search, claim, evidence.scope, meter).await;
            if claim == Claim::Value && round == 0 {
                fits.extend(compose::over_a_list(search, meter).await);
                fits.extend(compose::over_the_axes(search.input, meter).await);
            }
            fits.retain(|fit| fit.bits <= most);
            tester.test(shortlist(fits), meter).await;
        }
        if tester.has_within(plain) || tester.best.is_some() && round > 0 {
            break;
        }
        misfits.retain(|cell| !search.sample.cells.contains(cell));
        if misfits.is_empty() || restarts == MOST_RESTARTS {
            round += 1;
        } else {
            restarts += 1;
            search.heed(&misfits);
        }
    }
    let best = tester.best?;
    let may_recur = recurs && claim == Claim::Value && evidence.fitted.grid.is_sequence();
    if may_recur && repeats_itself(&best.phrase.python) {
        for fit in search.plain_recurrences(meter).await {
            if fit.phrase.python.len() <= best.phrase.python.len()
                && evidence.try_out(&fit.phrase, claim, Recall::Earlier, meter).await == Trial::Held
            {
                return Some(fit);
            }
        }
    }
    Some(best)
}

/// Whether it spells one bracket out three times, so that a recurrence may be easier to read.
fn repeats_itself(formula: &str) -> bool {
    let mut brackets = formula.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    brackets.any(|own| own.contains(' ') && formula.matches(&format!("({own})")).count() >= 3)
}

struct Tester<'a> {
    claim: Claim,
    evidence: Evidence<'a>,
    best: Option<Fit>,
    tried: Vec<String>,
    failures: usize,
}

impl Tester<'_> {
    fn has_within(&self, bits: u32) -> bool {
        self.best.as_ref().is_some_and(|best| best.bits <= bits)
    }

    /// Keeps the best that holds, and gives the fitted cells where better ones did not.
    async fn test(&mut self, fits: Vec<Fit>, meter: &Meter) -> Vec<usize> {
        let mut misfits = Vec::new();
        for fit in fits {
            if let Some(best) =
                self.best.as_mut().filter(|own| own.phrase.python == fit.phrase.python)
            {
                best.bits = best.bits.min(fit.bits);
            }
            let is_beaten = self.best.as_ref().is_some_and(|best| best.score() <= fit.score());
            if is_beaten || self.tried.contains(&fit.phrase.python) {
                continue;
            }
            self.tried.push(fit.phrase.python.clone());
            match self.evidence.try_out(&fit.phrase, self.claim, Recall::Earlier, meter).await {
                Trial::Held => self.best = Some(fit),
                Trial::Misfit(cell) => misfits.push(cell),
                Trial::Failed => self.failures += 1,
            }
        }
        misfits
    }
}
