//! The request that says how a match stands.

use mexlab_solver::{Evaluation, Meter, Solver, Strategy};
use serde::{Deserialize, Serialize};

use super::line::{Line, Stage};
use super::opponent;
use super::standing::{Move, Part, Ply, Standing};
use crate::error::Error;
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::source::Source;

/// The most options whose moves are sent, each with its board.
const MOST_SENT: usize = 2000;

/// Makes some moves from a setup, and says how the match then stands.
///
/// ```
/// use mexlab::request::{Replay, Request};
/// use mexlab::{Limits, Session, Source};
///
/// let moves = vec!["nim(1, 2)".to_string()];
/// let request = Replay { source: Source::new("nim(3, 2)"), moves, merge: true };
/// let standing = request.run(&Session::default(), Limits::default())?;
/// let best = &standing.moves[standing.best_move.unwrap()];
/// assert_eq!([&best.to, &best.name.en], ["nim(1, 1)", "take 1 from the second heap"]);
/// # Ok::<(), mexlab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The start.
    pub source: Source,
    /// The setup that each move leads to.
    pub moves: Vec<String>,
    /// Whether symmetric positions share a node in the diagram that the trail is for.
    pub merge: bool,
}

impl Request for Replay {
    type Reply = Standing;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Standing, Error> {
        let setup = Setup::read(&self.source, session, meter).await?;
        let line = Line::new(setup, &self.moves, meter).await?;
        // What was searched for earlier moves counts against the limits, so a failure is tried afresh.
        if let Some(mut solver) = session.take_solver(&self.source, meter.limits())
            && let Ok(standing) = self.standing(&line, &mut solver, meter).await
        {
            session.keep_solver(self.source, meter.limits(), solver);
            return Ok(standing);
        }
        let mut solver = Solver::new(line.setup.sum.clone(), line.setup.play(), Strategy::Auto);
        let standing = self.standing(&line, &mut solver, meter).await?;
        session.keep_solver(self.source, meter.limits(), solver);
        Ok(standing)
    }
}

impl Replay {
    async fn standing(
        &self,
        line: &Line,
        solver: &mut Solver,
        meter: &Meter,
    ) -> Result<Standing, Error> {
        let mut path = Vec::new();
        for stage in &line.path {
            path.push(self.ply(&line.setup, stage, solver, meter).await?);
        }
        let mut standing = Standing {
            path,
            illegal: line.illegal.clone(),
            misere: line.setup.notation.is_misere(),
            move_count: None,
            takes_any_move: false,
            moves: Vec::new(),
            best_move: None,
            parts: Vec::new(),
        };
        let evaluation = solver.evaluate(line.now(), meter).await?;
        list_moves(&mut standing, line, solver, &evaluation, meter).await?;
        standing.parts = parts(&standing, line, solver, meter).await?;
        Ok(standing)
    }

    async fn ply(
        &self,
        setup: &Setup,
        stage: &Stage,
        solver: &mut Solver,
        meter: &Meter,
    ) -> Result<Ply, Error> {
        let position = &stage.position;
        let evaluation = solver.evaluate(position, meter).await?;
        let wins = solver.winning_moves(position, &evaluation, 1, meter).await?;
        let drawn = if self.merge { setup.canonical(position) } else { position.clone() };
        // Only one game alone is ever drawn heap by heap.
        let parts = setup.sum.parts(position).filter(|_| setup.rulesets.len() == 1);
        Ok(Ply {
            setup: setup.write(position),
            verdict: evaluation.verdict,
            winning_move: wins.positions.first().map(|next| setup.write(next)),
            arrival: stage.arrival.clone().map(|(_, name)| name),
            label: setup.label(&drawn),
            part_labels: parts.map(|part| setup.label(&setup.sum.position([part]))).collect(),
        })
    }
}

async fn list_moves(
    standing: &mut Standing,
    line: &Line,
    solver: &mut Solver,
    evaluation: &Evaluation,
    meter: &Meter,
) -> Result<(), Error> {
    let mut openings = line.openings()?;
    if !openings.are_all {
        let wins = solver.winning_moves(line.now(), evaluation, 1, meter).await?;
        openings.listed.extend(wins.positions.first().and_then(|next| line.heap_opening(next)));
    }
    let best = opponent::best(line, &openings.listed, solver, evaluation, meter).await?;
    let best_end = best.map(|index| openings.listed[index].position.clone());
    if let Some(index @ MOST_SENT..) = best {
        openings.listed.swap(MOST_SENT - 1, index);
    }
    let unsent = openings.listed.len().saturating_sub(MOST_SENT);
    openings.listed.truncate(MOST_SENT);
    let ways = line.distinct_ways(&openings.listed);
    standing.move_count = if openings.are_all { Some(ways.len() + unsent) } else { None };
    standing.takes_any_move = openings.are_known;
    standing.best_move = best_end.and_then(|end| {
        let twin = line.setup.canonical(&end);
        let exact = ways.iter().position(|way| way.position == end);
        exact.or_else(|| ways.iter().position(|way| line.setup.canonical(&way.position) == twin))
    });
    for way in ways {
        meter.spend(64 + way.position.len() as u64).await;
        standing.moves.push(Move {
            to: line.setup.write(&way.position),
            part: way.term,
            after: line.preview(&way),
            name: way.name,
            gestures: way.gestures,
        });
    }
    Ok(())
}

async fn parts(
    standing: &Standing,
    line: &Line,
    solver: &mut Solver,
    meter: &Meter,
) -> Result<Vec<Part>, Error> {
    let setup = &line.setup;
    let has_every_move = standing.move_count == Some(standing.moves.len());
    let moved = line.path.last().and_then(|stage| stage.arrival.as_ref()).map(|(term, _)| *term);
    let mut parts = Vec::new();
    for (index, (term, ruleset)) in setup.notation.terms.iter().zip(&setup.rulesets).enumerate() {
        let history = line.history(index);
        let alone = setup.position_of(index, history.now);
        let about = setup.notation.about().unwrap_or(term.about());
        let board = ruleset.board(history);
        let mut own = standing.moves.iter().filter(|legal| legal.part == index);
        let is_touchable = has_every_move
            && board.as_ref().is_some_and(|board| board.has_all_spots())
            && own.all(|legal| !legal.gestures.is_empty());
        let shows_move = moved == Some(index) && board.is_some();
        let mut rule = term.rule(about);
        if let Some(note) = ruleset.board_note(history) {
            rule.en += &format!(" ({})", note.en);
            rule.zh += &format!("（{}）", note.zh);
        }
        parts.push(Part {
            setup: setup.write_parts(index, history.now),
            title: about.title.owned(),
            rule,
            verdict: solver.evaluate(&alone, meter).await?.verdict,
            before: if shows_move { ruleset.board_before(history) } else { None },
            board: board.unwrap_or_else(|| line.tiles(index, history.now)),
            is_touchable,
            guide: term.definition.guide.map(|_| term.name().into()),
        });
        meter.spend(64 + alone.len() as u64).await;
    }
    Ok(parts)
}
