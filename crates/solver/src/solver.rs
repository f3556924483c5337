//! Outcome, value and winning moves of a sum, by the best method for each part.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::job::Meter;
use crate::limits::{Limits, SolverError};
use crate::loopy::{Loopy, Worth};
use crate::method::{Coverage, Method, MethodName};
use crate::misere::method::QuotientMethod;
use crate::nimber::{Nimber, Outcome, Play, Verdict};
use crate::search::{Search, Usage};
use crate::sink::{Sink, Stop};
use crate::sum::{PartSpan, Sum};
use crate::winning::{Shortlist, WinningMoves, fastest_first};

/// Moves spent on a search that only adds detail to an outcome that a theorem has given.
const DETAIL_MOVES: u64 = 30_000_000;
/// Moves spent on a search after a table has refused.
const LAST_RESORT_MOVES: u64 = 1_000_000;
/// Moves spent on a misère search before a quotient is tried, which is the slower way when small.
const BRIEF_MOVES: u64 = 200_000;

/// Which methods a solver may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// A theorem or table where the game has one, else search.
    #[default]
    Auto,
    /// Search alone.
    Search,
}

/// What is known of a position.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// Its outcome and value.
    pub verdict: Verdict,
    /// The slowest method that the outcome needed.
    pub method: MethodName,
    /// The Nim heaps whose XOR is the value; empty where there is no value.
    pub nim_heaps: Vec<Nimber>,
    /// Each summand's worth, and how it was found.
    summands: Vec<(Worth, MethodName)>,
}

/// What can be valued alone: a part or, under misère play, the whole sum.
struct Summand<'a> {
    evaluator: usize,
    position: &'a [u64],
    part: Option<PartSpan>,
}

/// The methods for one game.
struct Evaluator {
    game: Rc<dyn Game>,
    theorem: Option<Box<dyn Method>>,
    search: Option<Search>,
    loopy: Loopy,
}

/// Solves positions of one sum, remembering its tables between questions.
pub struct Solver {
    sum: Rc<Sum>,
    play: Play,
    /// The first is for the sum as a whole.
    evaluators: Vec<Evaluator>,
    evaluator_of_term: Vec<usize>,
    usage: Usage,
    /// Set once a search for detail has proved too large, so that no other is tried.
    detail_refused: bool,
    /// Under misère play, for sums that are too large to search.
    quotient: Option<QuotientMethod>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(sum: Rc<Sum>, play: Play, strategy: Strategy) -> Self {
        let evaluator = |game: Rc<dyn Game>| {
            let theorem = game.theorem(play).filter(|_| strategy == Strategy::Auto);
            let loopy = Loopy::new(game.clone(), play);
            Evaluator { game, theorem, search: None, loopy }
        };
        let mut evaluators = vec![evaluator(sum.clone())];
        let mut known = FxHashMap::default();
        let shared_evaluator = |game: &Rc<dyn Game>| {
            *known.entry(Rc::as_ptr(game).addr()).or_insert_with(|| {
                evaluators.push(evaluator(game.clone()));
                evaluators.len() - 1
            })
        };
        let evaluator_of_term = sum.games().iter().map(shared_evaluator).collect();
        let quotient = match (play, strategy) {
            (Play::Misere, Strategy::Auto) => Some(QuotientMethod::new(sum.clone())),
            _ => None,
        };
        let usage = Usage::default();
        Self { sum, play, evaluators, evaluator_of_term, usage, detail_refused: false, quotient }
    }

    /// Lays out the searches still to start for positions up to this one, of which many will be asked.
    pub fn anticipate(&mut self, position: &[u64], limits: Limits) {
        for summand in self.summands(position) {
            let Evaluator { game, search, .. } = &mut self.evaluators[summand.evaluator];
            search.get_or_insert_with(|| {
                Search::new(game.clone(), summand.position, self.play, limits)
            });
        }
    }

    /// Whether it has had to solve a graph with cycles.
    pub fn has_met_cycle(&self) -> bool {
        self.usage.loopy_positions > 0
    }

    /// The outcome and value of a position of the sum.
    pub async fn evaluate(
        &mut self,
        position: &[u64],
        meter: &Meter,
    ) -> Result<Evaluation, SolverError> {
        let summands = self.summands(position);
        if let [summand] = &summands[..]
            && let Some(outcome) = self.by_quotient(position, summand, meter).await
        {
            let verdict = Verdict { outcome, value: None };
            let method = MethodName::Quotient;
            return Ok(Evaluation { verdict, method, nim_heaps: Vec::new(), summands: Vec::new() });
        }
        let mut worths = Vec::with_capacity(summands.len());
        for summand in &summands {
            worths.push(self.worth(summand, meter).await?);
        }
        let mut method =
            worths.iter().map(|&(_, method)| method).max().unwrap_or(MethodName::Theorem);

        // One N summand beside others that cancel is N, whatever its value. Else values are needed.
        let outcome_known =
            open_summands(&worths).count() == 1 && known_sum(&worths) == Nimber::ZERO;
        for (summand, entry) in summands.iter().zip(&mut worths) {
            if entry.0 != Worth::Unknown || self.play == Play::Misere {
                continue;
            }
            if !outcome_known {
                *entry = (
                    Worth::Finite(self.search(summand, u64::MAX, meter).await?),
                    MethodName::Search,
                );
                method = method.max(MethodName::Search);
            } else if entry.1 != MethodName::Assumed
                && let Some(value) = self.search_for_detail(summand, meter).await
            {
                *entry = (Worth::Finite(value), MethodName::Search);
            }
        }

        // ∞(K) + a is N if a is in K, and else a draw; so is any sum with two infinite parts.
        let known = known_sum(&worths);
        let verdict = match open_summands(&worths).collect::<Vec<_>>()[..] {
            [] => Verdict::new(Some(known), self.play),
            [Worth::Unknown] => Verdict::new(None, self.play),
            [Worth::Infinite(exits)] if exits.contains(&known) => Verdict::new(None, self.play),
            _ => Verdict { outcome: Outcome::D, value: None },
        };
        let mut nim_heaps = Vec::new();
        if verdict.value.is_some() {
            for (summand, (worth, by)) in summands.iter().zip(&worths) {
                match &self.evaluators[summand.evaluator].theorem {
                    Some(theorem) if *by < MethodName::Search => {
                        nim_heaps.extend(theorem.nim_heaps(summand.position))
                    }
                    _ => nim_heaps.extend(worth.finite()),
                }
            }
        }
        Ok(Evaluation { verdict, method, nim_heaps, summands: worths })
    }

    /// Up to `most` winning moves from a position, given this solver's `evaluation` of it.
    ///
    /// Among cycles a move to P may lead round for ever, so the fastest win comes first. In a sum too
    /// large to solve whole, moves in parts without cycles come first, since those run out, and then
    /// the moves that most lower the sum of the parts' ranks, which then falls with each round.
    pub async fn winning_moves(
        &mut self,
        position: &[u64],
        evaluation: &Evaluation,
        most: usize,
        meter: &Meter,
    ) -> Result<WinningMoves, SolverError> {
        let won = evaluation.verdict.outcome == Outcome::N;
        if !won || most == 0 {
            return Ok(WinningMoves { positions: Vec::new(), more: won });
        }
        let known = known_sum(&evaluation.summands);
        let open = open_summands(&evaluation.summands).next();
        let mut found = Shortlist::new(most);
        if let (MethodName::Quotient, Some(quotient)) = (evaluation.method, &self.quotient) {
            Stop::settle(quotient.winning_moves(position, &mut |next| found.add(next)))?;
            return Ok(found.moves);
        }
        let summands = self.summands(position);
        if evaluation.method == MethodName::Retrograde
            && summands.len() > 1
            && let Some(moves) = fastest_first(&self.sum, position, meter).await
        {
            return Ok(found.finish(moves));
        }
        let mut among_cycles = Vec::new();
        for (summand, (worth, by)) in summands.iter().zip(&evaluation.summands) {
            // A move wins when it gives this summand the value of all the others together.
            let target = match (worth.finite(), open) {
                (Some(value), None) => known + value,
                (None, _) => known,
                // No sum with an infinite part is P.
                (Some(_), Some(open)) => {
                    found.moves.more |= *open == Worth::Unknown;
                    continue;
                }
            };
            if *by == MethodName::Retrograde {
                let moves = self.evaluators[summand.evaluator]
                    .loopy
                    .moves_to(summand.position, target, meter)
                    .await?;
                among_cycles.extend(moves.into_iter().map(|ranked| (summand, ranked)));
                continue;
            }
            if let Some(theorem) = &mut self.evaluators[summand.evaluator].theorem
                && *by < MethodName::Search
            {
                // Past a limit the theorem lists what it has found, and says that there may be more.
                theorem.prepare_moves(summand.position, target, meter).await.ok();
            }
            let mut coverage = self.collect(position, summand, *by, target, &mut found)?;
            if coverage == Some(Coverage::Some)
                && *by != MethodName::Assumed
                && self.search_for_detail(summand, meter).await.is_some()
            {
                coverage =
                    self.collect(position, summand, MethodName::Search, target, &mut found)?;
            }
            found.moves.more |= coverage != Some(Coverage::All);
            if coverage.is_none() {
                return Ok(found.moves);
            }
            meter.spend(summand.position.len() as u64).await;
        }
        among_cycles.sort_by_key(|(_, ranked)| ranked.change);
        let moves = among_cycles
            .iter()
            .map(|(summand, ranked)| self.after(position, summand, &[&ranked.to]));
        Ok(found.finish(moves))
    }

    /// The position once `summand` has moved to `parts`.
    fn after(&self, position: &[u64], summand: &Summand, parts: &[&[u64]]) -> Vec<u64> {
        let Some(part) = &summand.part else { return parts[0].to_vec() };
        let mut next = Vec::new();
        self.sum.replace(position, part, parts, &mut next);
        next
    }

    fn summands<'a>(&self, position: &'a [u64]) -> Vec<Summand<'a>> {
        let parts: Vec<PartSpan> = self.sum.locate(position).collect();
        let stays_alone = parts.len() == 1 && !self.sum.games()[parts[0].term].splits();
        if self.play == Play::Misere && !stays_alone {
            return vec![Summand { evaluator: 0, position, part: None }];
        }
        let summand = |part: PartSpan| Summand {
            evaluator: self.evaluator_of_term[part.term],
            position: &position[part.words.clone()],
            part: Some(part),
        };
        parts.into_iter().map(summand).collect()
    }

    /// The outcome of a misère position that has no theorem and is not small, if a quotient has it.
    async fn by_quotient(
        &mut self,
        position: &[u64],
        summand: &Summand<'_>,
        meter: &Meter,
    ) -> Option<Outcome> {
        let quotient = self.quotient.as_ref()?;
        let evaluator = &self.evaluators[summand.evaluator];
        // Alone and whole, a position has as many heaps in its quotient as a search has positions.
        let gains_nothing = summand.part.is_some() && evaluator.game.heap_rule().is_none();
        if evaluator.theorem.is_some() || gains_nothing || self.has_met_cycle() {
            return None;
        }
        if !quotient.has_begun() {
            let brief = self.search(summand, BRIEF_MOVES, meter).await;
            if !matches!(brief, Err(SolverError::Limit(..))) {
                return None;
            }
        }
        self.quotient.as_mut()?.outcome(position, meter).await
    }

    async fn worth(
        &mut self,
        summand: &Summand<'_>,
        meter: &Meter,
    ) -> Result<(Worth, MethodName), SolverError> {
        let evaluator = &mut self.evaluators[summand.evaluator];
        let mut refusal = None;
        if let Some(theorem) = &mut evaluator.theorem {
            match theorem.prepare(summand.position, meter).await {
                Ok(()) => {
                    let worth =
                        theorem.value(summand.position).map_or(Worth::Unknown, Worth::Finite);
                    return Ok((worth, theorem.name()));
                }
                Err(error) => refusal = Some(error),
            }
        }
        if !evaluator.loopy.has_solved(summand.position) {
            let splits = evaluator.game.splits();
            // A heap too large for a table may still reach few positions, if its moves are large too.
            let most_moves = if refusal.is_some() { LAST_RESORT_MOVES } else { u64::MAX };
            match self.search(summand, most_moves, meter).await {
                Ok(value) => return Ok((Worth::Finite(value), MethodName::Search)),
                Err(SolverError::Cycle(_)) if !splits => {}
                Err(error) => return Err(refusal.unwrap_or(error)),
            }
        }
        let loopy = &mut self.evaluators[summand.evaluator].loopy;
        let worth = loopy.worth(summand.position, &mut self.usage, meter).await?;
        Ok((worth, MethodName::Retrograde))
    }

    async fn search(
        &mut self,
        summand: &Summand<'_>,
        most_moves: u64,
        meter: &Meter,
    ) -> Result<Nimber, SolverError> {
        let mut limits = meter.limits();
        limits.moves = limits.moves.min(self.usage.moves.saturating_add(most_moves));
        let evaluator = &mut self.evaluators[summand.evaluator];
        let new = || Search::new(evaluator.game.clone(), summand.position, self.play, limits);
        let mut search = evaluator.search.take().unwrap_or_else(new);
        let before = self.usage;
        let result = search.run(summand.position, limits, &mut self.usage, meter).await;
        if let Err(error) = &result {
            search.abandon(error);
            self.usage.moves = before.moves;
        }
        evaluator.search = Some(search);
        result
    }

    async fn search_for_detail(&mut self, summand: &Summand<'_>, meter: &Meter) -> Option<Nimber> {
        if self.detail_refused {
            return None;
        }
        let value = self.search(summand, DETAIL_MOVES, meter).await.ok();
        self.detail_refused = value.is_none();
        value
    }

    /// Adds a summand's moves to `target`. `None` means that the list is full.
    fn collect(
        &self,
        position: &[u64],
        summand: &Summand,
        by: MethodName,
        target: Nimber,
        found: &mut Shortlist,
    ) -> Result<Option<Coverage>, SolverError> {
        let mut receive = |parts: &[&[u64]]| found.add(self.after(position, summand, parts));
        let sink = &mut Sink::new(&mut receive);
        let Evaluator { theorem, search, .. } = &self.evaluators[summand.evaluator];
        Stop::settle(match (theorem, search) {
            (_, Some(search)) if by == MethodName::Search => {
                search.moves_to(summand.position, target, sink)
            }
            (Some(theorem), _) => theorem.moves_to(summand.position, target, sink),
            _ => Ok(Coverage::Some),
        })
    }
}

/// The XOR of the values that are known.
fn known_sum(summands: &[(Worth, MethodName)]) -> Nimber {
    summands.iter().filter_map(|(worth, _)| worth.finite()).sum()
}

/// The summands that have no such value.
fn open_summands(summands: &[(Worth, MethodName)]) -> impl Iterator<Item = &Worth> {
    summands.iter().map(|(worth, _)| worth).filter(|worth| worth.finite().is_none())
}
