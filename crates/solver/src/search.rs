//! Memoised search without recursion: the truth that every theorem is tested against.

use std::rc::Rc;

use crate::agenda::Agenda;
use crate::game::{list_options, move_cost};
use crate::nimber::Seen;
use crate::positions::{Canonical, Positions};
use crate::{Coverage, Error, Game, Limit, Limits, Meter, Nimber, Phase, Play, Sink, Stop};

/// Met as an option, not yet opened.
const FRESH: u32 = u32::MAX;
/// Opened, and waiting for its options.
const WAITING: u32 = u32::MAX - 1;

/// What all the searches of one job have used, since they share its limits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub positions: u64,
    pub moves: u64,
    /// Positions in solved graphs with cycles, which the search may have met as well.
    pub loopy_positions: u64,
}

/// The values found so far in one game.
pub(crate) struct Search {
    game: Rc<dyn Game>,
    play: Play,
    positions: Positions,
    /// For each position its value, `FRESH` or `WAITING`.
    marks: Vec<u32>,
    agenda: Agenda,
    seen: Seen,
    canonical: Canonical,
}

impl Search {
    pub fn new(game: Rc<dyn Game>, play: Play, limits: Limits) -> Self {
        Self {
            game,
            play,
            positions: Positions::new(limits.positions),
            marks: Vec::new(),
            agenda: Agenda::new(),
            seen: Seen::default(),
            canonical: Canonical::default(),
        }
    }

    /// Values `start` and all that can be reached from it.
    pub async fn run(
        &mut self,
        start: &[u64],
        limits: Limits,
        usage: &mut Usage,
        meter: &Meter,
    ) -> Result<Nimber, Error> {
        let effort = self.game.least_effort(start);
        Limit::Positions.check(effort.positions, limits.positions)?;
        Limit::Moves.check(effort.moves, limits.moves)?;
        let start = self.intern(start, limits, usage)?;
        if self.marks[start as usize] == FRESH {
            self.agenda.place(start, None);
        }
        loop {
            let Some(next) = self.agenda.iter().next() else {
                return Ok(Nimber(self.marks[start as usize].into()));
            };
            meter.report(Phase::Search, usage.positions, None);
            self.open(next, limits, usage, meter).await?;
        }
    }

    /// Forgets the unfinished part of a run that failed. The values found stay.
    pub fn abandon(&mut self) {
        self.agenda = Agenda::new();
        self.marks.iter_mut().filter(|mark| **mark == WAITING).for_each(|mark| *mark = FRESH);
    }

    /// Settles a position if its options all have values, else puts those without before it.
    async fn open(
        &mut self,
        number: u32,
        limits: Limits,
        usage: &mut Usage,
        meter: &Meter,
    ) -> Result<(), Error> {
        let game = self.game.clone();
        let position = self.positions.get(number);
        let first_time = std::mem::replace(&mut self.marks[number as usize], WAITING) == FRESH;
        let cost = if first_time { move_cost(&position) } else { 0 };
        let mut last_wanted = None;
        self.seen.clear();
        let options = list_options(&*game, &position, meter, |parts| {
            usage.moves += cost;
            Limit::Moves.check(usage.moves, limits.moves)?;
            let mut value = 0;
            for part in parts {
                let part = self.intern(part, limits, usage)?;
                match self.marks[part as usize] {
                    WAITING => return Err(self.cycle_through(part).into()),
                    FRESH => {
                        self.agenda.place(part, last_wanted);
                        last_wanted = Some(part);
                    }
                    known => value ^= known,
                }
            }
            self.seen.insert(value);
            Ok(())
        })
        .await?;
        if last_wanted.is_none() {
            self.marks[number as usize] =
                if options == 0 { self.play.terminal_mark() } else { self.seen.mex() };
            self.agenda.remove(number);
        }
        Ok(())
    }

    #[inline]
    fn intern(&mut self, position: &[u64], limits: Limits, used: &mut Usage) -> Result<u32, Error> {
        let number = self.positions.intern(self.canonical.of(position, Some(&*self.game)))?;
        if number as usize == self.marks.len() {
            self.marks.push(FRESH);
            used.positions += 1;
            Limit::Positions.check(used.positions, limits.positions)?;
        }
        Ok(number)
    }

    /// The waiting positions on the agenda are the path that led here.
    fn cycle_through(&self, first: u32) -> Error {
        let waiting = self.agenda.iter().filter(|&number| self.marks[number as usize] == WAITING);
        let mut cycle: Vec<u32> = waiting.take_while(|&number| number != first).collect();
        cycle.push(first);
        cycle.reverse();
        self.positions.cycle(&*self.game, &cycle)
    }

    /// Lists the options of a searched position that have the value `target`.
    pub fn moves_to(
        &self,
        position: &[u64],
        target: Nimber,
        sink: &mut Sink,
    ) -> Result<Coverage, Stop> {
        let mut canonical = Canonical::default();
        let mut value = |part: &&[u64]| {
            let number = self.positions.find(canonical.of(part, Some(&*self.game)));
            Nimber(self.marks[number.expect("the search met every option") as usize].into())
        };
        let mut filter = |parts: &[&[u64]]| {
            let hit = parts.iter().map(&mut value).sum::<Nimber>() == target;
            if hit { sink.split(parts) } else { Ok(()) }
        };
        self.game.options(position, &mut Sink::new(&mut filter))?;
        Ok(Coverage::All)
    }
}
