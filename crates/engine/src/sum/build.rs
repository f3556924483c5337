//! From a solved sum to its parts and its winning move.

use std::ops::RangeInclusive;
use std::rc::Rc;

use mexlab_solver::{Labelling, Meter, MethodName, Order, Play};

use super::trace::{SumMove, SumTrace, Summand};
use crate::neighbourhood::Sample;
use crate::play::Line;
use crate::setup::Setup;
use crate::solve::Solved;
use crate::{DrawOptions, Drawing, Error};

/// How many parts fit side by side.
const PARTS: RangeInclusive<usize> = 2..=8;
/// A part with a larger graph is not stepped through.
const MOST_POSITIONS: u64 = 500;
const MOST_MOVES: u64 = 250_000;
/// What a typed game may spend on listing those moves.
const MOST_WORK: u64 = 20_000_000;

impl SumTrace {
    /// Whether a setup is a sum that may have a trace. It has one if its parts have finite values.
    pub(crate) fn suits(setup: &Setup) -> bool {
        PARTS.contains(&setup.rulesets.len()) && setup.play() == Play::Normal
    }

    pub(crate) async fn new(
        setup: &Setup,
        solved: &mut Solved,
        options: DrawOptions,
        meter: &Meter,
    ) -> Result<Option<Self>, Error> {
        if !Self::suits(setup) || solved.solution.value.is_none() {
            return Ok(None);
        }
        // P and N do not add, and they are all that a retrograde analysis finds.
        let order =
            if options.order == Order::Retrograde { Order::BottomUp } else { options.order };
        let options = DrawOptions { order, labelling: Labelling::Grundy, ..options };
        let mut lines = Vec::new();
        let mut parts = Vec::new();
        for (term, own) in setup.terms(&setup.start).iter().enumerate() {
            let line = Line::at_start(setup.alone(term, own));
            let Some(part) = summand(setup, term, &line, solved, options, meter).await? else {
                return Ok(None);
            };
            parts.push(part);
            lines.push(line);
        }
        let mut trace = Self { parts, winning: None };
        trace.winning = trace.find_move(setup, solved, &lines)?;
        Ok(Some(trace))
    }

    /// One of the solver's winning moves: if it can be, one that lowers a heap, as in Nim.
    fn find_move(
        &self,
        setup: &Setup,
        solved: &Solved,
        lines: &[Line],
    ) -> Result<Option<SumMove>, Error> {
        let moved = |next: &Vec<u64>| {
            let mut terms = setup.terms(next).into_iter().enumerate();
            terms.find(|(term, parts)| {
                let own = &lines[*term].setup;
                own.canonical(&own.position_of(0, parts)) != own.canonical(&own.start)
            })
        };
        let mut moves = solved.winning.iter().filter_map(moved);
        let falls = |term: usize| self.parts[term].value + self.value() < self.parts[term].value;
        // Among cycles only the first is sure to lead to the end.
        let lowering = match solved.evaluation.method {
            MethodName::Retrograde => None,
            _ => moves.clone().find(|(term, _)| falls(*term)),
        };
        let Some((part, leaves)) = lowering.or_else(|| moves.next()) else { return Ok(None) };

        let line = &lines[part];
        let way = line.way_to(0, &leaves)?;
        let mut terms = setup.terms(&setup.start);
        terms[part] = line.setup.terms(&way.position).swap_remove(0);
        let whole = terms.iter().enumerate().flat_map(|(term, own)| setup.position_of(term, own));
        Ok(Some(SumMove {
            part,
            after: line.preview(&way),
            to: setup.write(&whole.collect::<Vec<u64>>()),
            leaves: line.setup.write(&way.position),
            name: way.name,
        }))
    }
}

/// One term of `setup`, whose own `line` has no moves. `None` if its value is not known.
async fn summand(
    setup: &Setup,
    term: usize,
    line: &Line,
    solved: &mut Solved,
    options: DrawOptions,
    meter: &Meter,
) -> Result<Option<Summand>, Error> {
    let alone = &line.setup;
    // The sum's solver has the part's tables already.
    let position = setup.position_of(term, line.history(0).now);
    let evaluation = solved.solver.evaluate(&position, meter).await?;
    let Some(value) = evaluation.verdict.value else { return Ok(None) };

    let mut limits = meter.limits();
    limits.drawn_positions = limits.drawn_positions.min(MOST_POSITIONS);
    limits.drawn_moves = limits.drawn_moves.min(MOST_MOVES);
    limits.moves = limits.moves.min(MOST_WORK);
    let drawing = match Meter::run(limits, async |own| Drawing::new(alone, options, own).await) {
        Err(error) if error.limit().is_some() => {
            let solver = &mut solved.solver;
            let mut sample =
                Sample::new(setup, solver, position, evaluation.verdict, &[], meter).await?;
            for position in &mut sample.positions {
                *position = alone.position_of(0, &setup.terms(position)[term]);
            }
            sample.draw(alone, options)
        }
        drawing => drawing?,
    };
    meter.spend(drawing.diagram.graph().edge_count()).await;
    let about = alone.notation.terms[0].about();
    Ok(Some(Summand {
        setup: alone.write(&alone.start),
        title: about.title.owned(),
        rule: alone.notation.terms[0].rule(about),
        board: line.board(0),
        value,
        drawing: Rc::new(drawing),
    }))
}
