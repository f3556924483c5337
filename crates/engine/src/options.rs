//! One position's mex, worked out from its options alone, without drawing its graph.

use mexlab_solver::{Game, Job, Limits, Nimber, Sink, Solver, Stop, Strategy, Verdict, distinct};
use serde::{Deserialize, Serialize};

use crate::setup::Setup;
use crate::{Error, Source};

const MOST_VALUED: usize = 200_000;
const MOST_NAMED: usize = 16;

/// A position and its options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The position's own result.
    pub verdict: Verdict,
    /// The coordinates and results of some options: a P position first, and no result twice before each has been given.
    pub named: Vec<(String, Verdict)>,
    /// How many options there are, unless there are too many to value.
    pub count: Option<u64>,
    /// Their distinct values, in ascending order.
    pub values: Vec<Nimber>,
}

/// Values a setup and each of its options.
pub fn options(source: Source, limits: Limits) -> Job<Result<Options, Error>> {
    Job::new(limits, async move |meter| {
        let setup = Setup::read(&source, meter).await?;
        let mut solver = Solver::new(setup.sum.clone(), setup.play(), Strategy::Auto);
        let verdict = solver.evaluate(&setup.start, meter).await?.verdict;
        let mut positions: Vec<Vec<u64>> = Vec::new();
        let mut collect = |parts: &[&[u64]]| {
            positions.push(parts[0].to_vec());
            if positions.len() < MOST_VALUED { Ok(()) } else { Err(Stop::Enough) }
        };
        let whole =
            Stop::settle(setup.sum.options(&setup.start, &mut Sink::new(&mut collect)))?.is_some();
        let mut verdicts = Vec::new();
        for position in &positions {
            verdicts.push(solver.evaluate(position, meter).await?.verdict);
            meter.spend(16).await;
        }
        let key = |index: usize| {
            verdicts[index].value.map_or(verdicts[index].outcome as u64, |value| value.0)
        };
        let keys = distinct(&mut (0..verdicts.len()).map(key));
        let mut chosen: Vec<usize> = keys
            .iter()
            .take(MOST_NAMED)
            .filter_map(|&wanted| (0..verdicts.len()).find(|&index| key(index) == wanted))
            .collect();
        let others: Vec<usize> = (0..verdicts.len())
            .filter(|index| !chosen.contains(index))
            .take(MOST_NAMED - chosen.len())
            .collect();
        chosen.extend(others);
        let label = |position: &[u64]| {
            let parts: Vec<String> = setup
                .sum
                .parts(position)
                .map(|part| setup.label(&setup.sum.position([part])))
                .collect();
            if setup.notation.terms.len() == 1 { parts.join(" + ") } else { setup.label(position) }
        };
        Ok(Options {
            verdict,
            named: chosen
                .into_iter()
                .map(|index| (label(&positions[index]), verdicts[index]))
                .collect(),
            count: whole.then_some(positions.len() as u64),
            values: distinct(&mut verdicts.iter().filter_map(|verdict| Some(verdict.value?.0)))
                .into_iter()
                .map(Nimber)
                .collect(),
        })
    })
}
