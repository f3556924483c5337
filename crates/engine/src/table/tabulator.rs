//! Values a table's cells in order, by the game's theorem where it has one.

use std::rc::Rc;

use mexlab_rules::{Formula, FrozenValue, GameKind, ResultType, Rules, STEPS_PER_MOVE};
use mexlab_solver::{ArithmeticPeriod, Limit, Meter, Phase, Play};

use super::cells::{Cell, Table};
use super::grid::{Axis, Grid, Region, naturals};
use super::member::Member;
use super::scope::{Scope, in_filter};
use super::subject::Subject;
use super::{cases, refusals};
use crate::error::TableProblem;
use crate::notation::TermSpans;
use crate::setup::Loaded;
use crate::{Error, Session, Source, Term};

/// The most cells that are handed on together.
const RUN: u64 = 4096;
/// The most cells that are kept at once.
const MOST_CELLS: u64 = if cfg!(target_pointer_width = "32") { (1 << 24) + 1 } else { 1 << 25 };
/// What it costs to build a game for other parameters, in moves.
const MEMBER_COST: u64 = 500;

pub(crate) struct Tabulator {
    subject: Subject,
    pub grid: Grid,
    /// What formulas may use.
    pub scope: Scope,
    pub play: Play,
    /// False under misère play, and for a game that is given by its winner.
    pub has_values: bool,
    filter: Option<Formula>,
    term: Term,
    spans: TermSpans,
    loaded: Loaded,
    /// The game of the cell at hand.
    member: Member,
    has_met_cycle: bool,
}

impl Tabulator {
    pub async fn read(
        source: &Source,
        region: Region,
        session: &Session,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let (loaded, mut notation, mut spans) = Loaded::read(source, session, meter).await?;
        let play = if notation.is_misere() { Play::Misere } else { Play::Normal };
        let (term, spans) = match notation.terms.pop().zip(spans.pop()) {
            Some(only) if notation.terms.is_empty() => only,
            _ => return Err(TableProblem::NotOneGame.into()),
        };
        let rules = loaded.rules.clone().map_or_else(|| Rules::load(""), Ok)?;
        let signature = rules.outline().game(term.name()).filter(|_| term.form().needs_rules);
        let selection = &source.selection;
        let subject = Subject::new(&term, notation.misere, selection, signature)?;
        let table = &term.definition.table;
        let keeps_arguments = table.further > 0 && term.position.len() > table.names.len();
        if !term.position.is_empty() && !keeps_arguments {
            return Err(TableProblem::NotOneGame.into());
        }
        let mut grid = subject.grid(region)?;
        let first = &grid.position(0)[..grid.parameters.len()];
        let member = Member::new(first, &subject, (&term, &spans), &loaded, play)?;
        if let Some(name) = &selection.cases {
            grid = cases::listed(&grid, name, &rules, &subject, &term)?;
        }
        let is_winner = signature.is_some_and(|signature| signature.kind == GameKind::Winner);
        let mut tabulator = Self {
            subject,
            grid,
            scope: Scope { rules, fixed: Vec::new() },
            play,
            has_values: play == Play::Normal && !is_winner,
            filter: None,
            term,
            spans,
            loaded,
            member,
            has_met_cycle: false,
        };
        tabulator.scope.fixed = tabulator.fixed()?;
        if let Some(text) = selection.filter.as_ref().filter(|text| !text.trim().is_empty()) {
            tabulator.filter = Some(tabulator.formula(text).map_err(in_filter)?);
        }
        Ok(tabulator)
    }

    /// A typed game's parameters and arguments that are the same number in every cell.
    fn fixed(&mut self) -> Result<Vec<(String, FrozenValue)>, Error> {
        let game = self.scope.rules.game(self.term.name());
        let Some(game) = game.filter(|_| self.term.form().needs_rules) else {
            return Ok(Vec::new());
        };
        let number = |word: &str| word.trim().parse().ok().map(FrozenValue::Int);
        let given = |name: &str| {
            let mut words = self.member.term.parameters.iter();
            words.find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
        };
        let mut fixed = Vec::new();
        for (name, default) in game.parameters() {
            let value = given(&name).map_or(Some(default), number);
            fixed.extend(value.map(|value| (name, value)));
        }
        self.take_up(&self.grid.position(0))?;
        for (name, word) in game.signature().arguments.iter().zip(self.member.arguments()) {
            fixed.extend(number(&word).map(|value| (name.clone(), value)));
        }
        let variables = self.grid.variables();
        fixed.retain(|(name, _)| !variables.contains(name));
        Ok(fixed)
    }

    /// The game's name in the notation.
    pub fn name(&self) -> &str {
        self.term.name()
    }

    pub fn formula(&self, text: &str) -> Result<Formula, Error> {
        self.scope.compile(&self.grid, text)
    }

    pub fn has_filter(&self) -> bool {
        self.filter.is_some()
    }

    pub fn has_met_cycle(&self) -> bool {
        self.has_met_cycle || self.member.solver.has_met_cycle()
    }

    /// Drops what has been searched, so that the next cell has the limits to itself.
    pub fn forget(&mut self) {
        self.member.forget();
    }

    pub fn setup(&self, position: &[u64]) -> String {
        self.setup_in(&self.grid, position)
    }

    /// The setup of a cell of this table over other ranges.
    pub fn setup_in(&self, grid: &Grid, position: &[u64]) -> String {
        self.subject.setup(grid, position)
    }

    /// Turns to the game that has the parameters of `position`.
    #[inline]
    fn turn_to(&mut self, position: &[u64]) -> Result<(), Error> {
        let key = &position[..self.grid.parameters.len()];
        if !key.is_empty() && self.member.key != key {
            self.has_met_cycle = self.has_met_cycle();
            let term = (&self.term, &self.spans);
            self.member = Member::new(key, &self.subject, term, &self.loaded, self.play)?;
        }
        Ok(())
    }

    /// Makes these coordinates the cell at hand. False if they are no position.
    #[inline]
    fn take_up(&mut self, position: &[u64]) -> Result<bool, Error> {
        self.turn_to(position)?;
        let count = self.grid.parameters.len();
        if self.grid.has_cases() {
            self.take_up_arguments(&self.grid.bindings(position)[count..])
        } else {
            self.member.admit(&position[count..], self.grid.region.length.is_some())
        }
    }

    fn take_up_arguments(&mut self, arguments: &[FrozenValue]) -> Result<bool, Error> {
        if self.term.form().needs_rules {
            return self.member.read(&self.subject.case_words(arguments)).map(|()| true);
        }
        match naturals(arguments) {
            Some(numbers) => self.member.admit(&numbers, false),
            None => Ok(false),
        }
    }

    async fn prepare(&mut self, position: &[u64], meter: &Meter) -> Result<(), Error> {
        if self.take_up(position)? {
            self.member.prepare(meter).await?;
        }
        Ok(())
    }

    /// The period that a theorem proves from the values up to `heap`.
    pub async fn proved_period(
        &mut self,
        heap: u64,
        meter: &Meter,
    ) -> Result<Option<ArithmeticPeriod>, Error> {
        if !self.grid.is_sequence() || self.has_filter() {
            return Ok(None);
        }
        self.prepare(&[heap], meter).await?;
        let Some(theorem) = &mut self.member.theorem else { return Ok(None) };
        Ok(theorem.proved_period(meter).await?)
    }

    /// Any one position, in the table's range or not.
    pub async fn cell(&mut self, position: &[u64], meter: &Meter) -> Result<Cell, Error> {
        if self.take_up(position)? { self.member.cell(meter).await } else { Ok(Cell::default()) }
    }

    /// The position that has these arguments, and the parameters of `position`.
    pub async fn beside(
        &mut self,
        position: &[u64],
        arguments: &[FrozenValue],
        meter: &Meter,
    ) -> Result<Cell, Error> {
        self.turn_to(position)?;
        let is_position = match naturals(arguments).filter(|_| !self.grid.has_cases()) {
            Some(numbers) => self.member.admit(&numbers, self.grid.region.length.is_some())?,
            None => self.grid.has_cases() && self.take_up_arguments(arguments)?,
        };
        if is_position { self.member.cell(meter).await } else { Ok(Cell::default()) }
    }

    /// Whether the filter keeps a cell.
    async fn keeps(&self, position: &[u64], meter: &Meter) -> Result<bool, Error> {
        let Some(filter) = &self.filter else { return Ok(true) };
        let said = self.scope.evaluate(
            filter,
            self.grid.bindings(position),
            ResultType::Truth,
            &mut |_| None,
        );
        let (truth, steps) = said.map_err(|mut error| {
            error.position = Some(self.setup(position));
            in_filter(error.into())
        })?;
        meter.spend(4 + steps / STEPS_PER_MOVE).await;
        Ok(truth == 1)
    }

    /// Keeps every cell, and shows each run of them to `receive` as it is made.
    pub async fn table(
        &mut self,
        meter: &Meter,
        receive: &mut dyn FnMut(&[Cell]),
    ) -> Result<Table, Error> {
        Limit::Table.check(self.grid.size(), MOST_CELLS)?;
        let mut table = Table::empty(self.subject.heading.clone(), self.grid.clone());
        table.cells.reserve_exact(self.grid.size() as usize);
        let mut keep = |cells: &[Cell]| {
            receive(cells);
            table.cells.extend_from_slice(cells);
        };
        self.run(meter, &mut keep).await.map(|()| table)
    }

    /// The table of `source`, which this was read from. The session may have it already.
    pub async fn recall(
        &mut self,
        source: &Source,
        session: &Session,
        meter: &Meter,
    ) -> Result<Rc<Table>, Error> {
        let region = self.grid.region;
        if let Some(table) = session.table(source, region, meter.limits()) {
            return Ok(table);
        }
        session.replace_table(source, region, meter.limits(), self.table(meter, &mut |_| {})).await
    }

    /// Readies the game that has the parameters of `position` for all its cells.
    async fn begin(&mut self, position: &[u64], meter: &Meter) -> Result<(), Error> {
        let count = self.grid.parameters.len();
        self.turn_to(position)?;
        if count > 0 {
            meter.spend(MEMBER_COST).await;
        }
        // A filter may be there to keep the far corner out.
        if self.grid.dimensions - count < 2 || self.has_filter() {
            return Ok(());
        }
        let axes = self.grid.axes[count..].to_vec();
        let at = |own: &[u64]| [&position[..count], own].concat();
        // What is refused at once in the far corner would otherwise be found last. The corner itself
        // may be easy, as an even square is in Cram, so its neighbours are tried too.
        if let [rows, columns] = axes[..] {
            let near = |axis: Axis| axis.from.max(axis.to.saturating_sub(1));
            let corners =
                [[rows.to, columns.to], [near(rows), columns.to], [near(rows), near(columns)]];
            for corner in corners {
                if self.take_up(&at(&corner))? {
                    self.member.glance(meter.limits())?;
                }
            }
        }
        self.prepare(&at(&axes.iter().map(|axis| axis.to).collect::<Vec<_>>()), meter).await?;
        if self.term.form().needs_rules {
            let corner = self.member.whole();
            self.member.solver.anticipate(&corner, meter.limits());
        }
        // A theorem's table that cannot hold every row should at least know how long they are.
        let mut row_end = position.to_vec();
        row_end[position.len() - 1] = self.grid.across().to;
        self.prepare(&row_end, meter).await
    }

    /// Adds the cell at `position` to `cells`, and the next of its row if a theorem has them ready.
    async fn advance(
        &mut self,
        position: &[u64],
        cells: &mut Vec<Cell>,
        meter: &Meter,
    ) -> Result<(), Error> {
        if !self.keeps(position, meter).await? || !self.take_up(position)? {
            cells.push(Cell::default());
            return Ok(());
        }
        let heap = position[position.len() - 1];
        let end = self.grid.across().to;
        let is_plain = self.has_values && !self.has_filter() && !self.grid.has_cases();
        if let Some(theorem) = &self.member.theorem
            && is_plain
            && self.member.is_one_part()
        {
            let mut ready = Vec::new();
            theorem.ready_values(&self.member.words, RUN.min(end - heap + 1), &mut ready);
            cells.extend(ready.into_iter().map(Cell::of));
            if !cells.is_empty() {
                return Ok(());
            }
        }
        // A little ahead only, so that a plot grows smoothly.
        if is_plain && self.grid.is_sequence() && self.member.theorem.is_some() {
            self.prepare(&[end.min(heap + heap / 256)], meter).await?;
            self.take_up(position)?;
        }
        let cell = self.member.cell(meter).await?;
        cells.push(if self.has_values { cell } else { cell.without_value() });
        Ok(())
    }

    /// Hands every cell to `receive`, a run at a time.
    pub async fn run(
        &mut self,
        meter: &Meter,
        receive: &mut dyn FnMut(&[Cell]),
    ) -> Result<(), Error> {
        let size = self.grid.size();
        let limits = meter.limits();
        let mut position = self.grid.position(0);
        self.take_up(&position)?;
        let has_theorem = self.member.theorem.is_some() && self.member.is_one_part();
        let most = if has_theorem { limits.sequence.saturating_add(1) } else { limits.positions };
        Limit::Table.check(size, most)?;
        let own_axes = &self.grid.axes[self.grid.parameters.len()..];
        let member_size: u64 = own_axes.iter().map(|axis| axis.count()).product();
        let mut cells = Vec::new();
        let mut found = false;
        let mut done = 0;
        let mut next_member = 0;
        while done < size {
            if done == next_member {
                self.begin(&position, meter).await?;
                next_member += member_size;
            }
            cells.clear();
            let advanced = self.advance(&position, &mut cells, meter).await;
            advanced
                .map_err(|error| if position.contains(&0) { error.at_zero() } else { error })?;
            found = found || cells[0].outcome().is_some();
            done += cells.len() as u64;
            receive(&cells);
            meter.report(Phase::Table, done, Some(size));
            meter.spend(cells.len() as u64).await;
            position[self.grid.dimensions - 1] += cells.len() as u64 - 1;
            for (coordinate, axis) in position.iter_mut().zip(&self.grid.axes).rev() {
                *coordinate = if *coordinate == axis.to { axis.from } else { *coordinate + 1 };
                if *coordinate > axis.from {
                    break;
                }
            }
        }
        match (found, self.has_filter()) {
            (true, _) => Ok(()),
            (false, true) => Err(refusals::nothing_kept()),
            (false, false) => Err(TableProblem::EmptyRange.into()),
        }
    }
}
