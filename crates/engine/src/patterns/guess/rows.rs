//! A table cut into a row for each value of its parameters, and the rows' formulas made into one.

use std::collections::BTreeMap;

use mexlab_solver::{Meter, Nimber};

use super::class::Fit;
use super::evidence::{Evidence, Recall, Trial};
use super::fit::Target;
use super::inquiry::{self, Question};
use super::phrase::{Binding, Phrase};
use super::sample::{Sample, those};
use super::search::{FormulaSearch, ROUNDS, SearchInput};
use super::sequences;
use super::terms::Terms;
use super::widen::{MOST_KINDS, is_kind};
use crate::table::Axis;
use crate::{Cell, Claim, Grid, Periodicity, Source, Table};

const MOST_ROWS: u64 = 24;
/// The most rows that are joined by `if`, and the most that may be exceptions to the others' formula.
const MOST_JOINED: usize = 12;
const MOST_EXCEPTIONS: usize = 2;
/// A constant is fitted from no fewer rows, and in no more bits than so many for each.
const FEWEST_ROWS: usize = 3;
const BITS_PER_ROW: u32 = 3;

pub(super) struct Slice {
    /// The value of each coordinate that the table is cut by.
    pub key: Vec<u64>,
    pub table: Table,
    pub period: Option<Periodicity>,
    pub found: Option<(Claim, Fit)>,
}

/// A table's rows.
pub(super) struct Slices<'a> {
    input: SearchInput<'a>,
    /// The coordinates that it is cut by.
    pub axes: Vec<usize>,
    pub all: Vec<Slice>,
}

/// `table` with each of `axes` held to `ranges`, if it reaches them.
fn held(table: &Table, axes: &[usize], ranges: impl Iterator<Item = Axis>) -> Table {
    let mut all = table.grid.axes.clone();
    for (&axis, range) in axes.iter().zip(ranges) {
        all[axis] = range;
    }
    table.restricted(all)
}

impl<'a> Slices<'a> {
    /// Cuts `whole` by its parameters and its kinds of position, and guesses each row.
    pub async fn new(
        whole: &Table,
        input: SearchInput<'a>,
        evidence: Evidence<'_>,
        source: &Source,
        meter: &Meter,
    ) -> Option<Self> {
        let grid = &whole.grid;
        let cuts = |&axis: &usize| axis < grid.parameters.len() || is_kind(grid, axis, source);
        let varies = |&axis: &usize| grid.axes[axis].count() > 1;
        let axes: Vec<usize> = (0..grid.dimensions).filter(varies).filter(cuts).collect();
        if axes.is_empty() || axes.len() == (0..grid.dimensions).filter(varies).count() {
            return None;
        }
        let keys = key_grid(grid, &axes);
        let mut all = Vec::new();
        for key in (0..keys.size().min(MOST_ROWS)).map(|index| keys.position(index)) {
            let row = |table: &Table| {
                held(table, &axes, key.iter().map(|&own| Axis { from: own, to: own }))
            };
            let table = row(whole);
            if table.cells.iter().all(|cell| cell.outcome().is_none()) {
                continue;
            }
            let fitted = row(evidence.fitted);
            let evidence = Evidence { fitted: &fitted, widest: &row(evidence.widest), ..evidence };
            let line = sequences::line(&table);
            let mut slice = Slice { key, table, period: None, found: None };
            if let Some((line, _)) = &line {
                slice.period = Some(Periodicity::of(line, None, meter).await);
            }
            let mut search = FormulaSearch::new(SearchInput { table: &fitted, ..input });
            for claim in
                [Claim::Value, Claim::Losing].into_iter().skip(usize::from(!whole.has_values()))
            {
                let mut lead = None;
                if let Some(((line, axis), period)) = line.as_ref().zip(slice.period.as_ref()) {
                    lead = sequences::regular(line, &input.variables[*axis], claim, period, meter)
                        .await;
                }
                let question = Question { claim, rounds: 1, recurs: claim == Claim::Value, lead };
                if let Some(fit) = inquiry::best(question, &mut search, evidence, meter).await {
                    slice.found = Some((claim, fit));
                    break;
                }
            }
            all.push(slice);
        }
        Some(Self { input, axes, all })
    }

    fn formulas(&self, claim: Claim) -> Vec<(&Slice, &Fit)> {
        let found = self.all.iter().filter_map(|slice| Some((slice, slice.found.as_ref()?)));
        found
            .filter(|(_, found)| found.0 == claim)
            .map(|(slice, found)| (slice, &found.1))
            .collect()
    }

    /// The condition of being in a row.
    fn condition(&self, slice: &Slice) -> Option<Phrase> {
        let equal = |(&axis, &value): (&usize, &u64)| {
            self.input.variables[axis].compared("==", &Phrase::number(value as i64))
        };
        self.axes.iter().zip(&slice.key).map(equal).reduce(|all, own| all.and(&own))
    }

    /// The number of each of some rows as a formula in the parameters.
    async fn law(&self, numbers: &[(&Slice, u64)], grid: &Grid, meter: &Meter) -> Option<Phrase> {
        let keys = key_grid(grid, &self.axes);
        let mut cells = vec![Cell::default(); keys.size().min(MOST_ROWS) as usize];
        for (slice, number) in numbers {
            cells[keys.index(&slice.key)? as usize] = Cell::of(Nimber(*number));
        }
        let table = Table { game: String::new(), grid: keys, cells };
        let variables: Vec<Phrase> =
            self.axes.iter().map(|&axis| self.input.variables[axis].clone()).collect();
        let sample = Sample::new(&table, &[]);
        let mut terms = Terms::new(&sample, &variables, &[]);
        terms.grow(ROUNDS[0] / 4, meter).await;
        let truth: Vec<i64> =
            sample.cells.iter().filter_map(|&cell| Claim::Value.truth(table.cells[cell])).collect();
        let points = those(&truth, |_| true);
        let fits = Target { claim: Claim::Value, truth: &truth, points, terms: &terms.all }
            .fits(meter)
            .await;
        let is_short = |fit: &Fit| fit.bits <= BITS_PER_ROW * numbers.len() as u32;
        fits.into_iter()
            .find(is_short)
            .filter(|_| numbers.len() >= FEWEST_ROWS)
            .map(|fit| fit.phrase)
    }

    /// The rows' periods as a formula, if each has one.
    pub async fn period(&self, grid: &Grid, meter: &Meter) -> Option<String> {
        let periods = self.all.iter().map(|slice| Some((slice, slice.period.as_ref()?.period?)));
        let periods: Vec<(&Slice, u64)> = periods.collect::<Option<_>>()?;
        let law = self.law(&periods, grid, meter).await.filter(|_| periods.len() > FEWEST_ROWS)?;
        Some(law.python)
    }

    /// The formula that most rows share, with its constants fitted to the parameters.
    pub async fn general(
        &self,
        claim: Claim,
        grid: &Grid,
        evidence: Evidence<'_>,
        meter: &Meter,
    ) -> Option<Fit> {
        let formulas = self.formulas(claim);
        let mut alike = BTreeMap::<Vec<&str>, Vec<(&Slice, &Fit)>>::new();
        for &(slice, fit) in &formulas {
            alike.entry(pieces(&fit.phrase.python).0).or_default().push((slice, fit));
        }
        let group = alike.into_values().max_by_key(Vec::len)?;
        let python: Vec<&str> = group.iter().map(|(_, fit)| &*fit.phrase.python).collect();
        let mut laws = BTreeMap::new();
        for column in constants(&python)?.into_iter().filter(|column| varies(column)) {
            let numbers: Vec<_> =
                group.iter().map(|own| own.0).zip(column.iter().copied()).collect();
            laws.insert(column, self.law(&numbers, grid, meter).await?.within(Binding::Atom));
        }
        let cpp: Option<Vec<&str>> =
            group.iter().map(|(_, fit)| fit.phrase.cpp.as_deref()).collect();
        let model = group[0].1;
        let mut phrase = Phrase {
            python: refilled(&python, &|column| Some(laws.get(column)?.python.clone()))?,
            cpp: cpp.and_then(|cpp| refilled(&cpp, &|column| laws.get(column)?.cpp.clone())),
            ..model.phrase.clone()
        };
        // The least values of a parameter often have a simpler formula, or another.
        let others =
            formulas.iter().filter(|(own, _)| group.iter().all(|(slice, _)| slice.key != own.key));
        let mut others = others.take(MOST_EXCEPTIONS);
        while evidence.try_out(&phrase, claim, Recall::Earlier, meter).await != Trial::Held {
            let (slice, fit) = others.next()?;
            phrase = fit.phrase.when(&self.condition(slice)?, &phrase);
        }
        Some(Fit { phrase, bits: model.bits })
    }

    /// Each row's formula under its condition, if all have one and there can be no further rows.
    pub async fn joined(&self, claim: Claim, evidence: Evidence<'_>, meter: &Meter) -> Option<Fit> {
        let formulas = self.formulas(claim);
        let are_kinds =
            self.axes.iter().all(|&axis| evidence.widest.grid.axes[axis].count() <= MOST_KINDS);
        if !are_kinds || formulas.len() < self.all.len() || formulas.len() > MOST_JOINED {
            return None;
        }
        let share = |fit: &Fit| formulas.iter().filter(|own| own.1.phrase == fit.phrase).count();
        let commonest = formulas.iter().map(|own| own.1).max_by_key(|fit| share(fit))?;
        let mut whole = commonest.clone();
        for (slice, fit) in formulas.iter().rev().filter(|own| own.1.phrase != commonest.phrase) {
            let phrase = fit.phrase.when(&self.condition(slice)?, &whole.phrase);
            whole = Fit { phrase, bits: whole.bits + fit.bits };
        }
        let trial = evidence.try_out(&whole.phrase, claim, Recall::Earlier, meter).await;
        if trial == Trial::Held { Some(whole) } else { None }
    }
}

/// The keys of the rows, as a table's shape.
fn key_grid(grid: &Grid, axes: &[usize]) -> Grid {
    let mut keys = Grid::line("", grid.axes[axes[0]]);
    keys.names = axes.iter().map(|&axis| grid.columns()[axis].clone()).collect();
    keys.with_axes(axes.iter().map(|&axis| grid.axes[axis]).collect())
}

fn varies(column: &[u64]) -> bool {
    column.iter().any(|&own| own != column[0])
}

/// What stands around a text's numbers, and those numbers.
fn pieces(text: &str) -> (Vec<&str>, Vec<u64>) {
    let mut around = Vec::new();
    let mut numbers = Vec::new();
    let mut start = 0;
    let mut at = 0;
    for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c.is_ascii()) {
        if let Ok(number) = word.parse() {
            around.push(&text[start..at]);
            numbers.push(number);
            start = at + word.len();
        }
        at += word.len() + 1;
    }
    around.push(&text[start..]);
    (around, numbers)
}

/// Each constant in all of some texts, if they differ in nothing else.
fn constants(texts: &[&str]) -> Option<Vec<Vec<u64>>> {
    let all: Vec<_> = texts.iter().map(|text| pieces(text)).collect();
    let column = |place: usize| all.iter().map(|(_, numbers)| numbers[place]).collect();
    let are_alike = all.iter().all(|(around, _)| *around == all[0].0);
    if are_alike { Some((0..all[0].1.len()).map(column).collect()) } else { None }
}

/// Those texts as one, with `law` for each constant that varies.
fn refilled(texts: &[&str], law: &dyn Fn(&Vec<u64>) -> Option<String>) -> Option<String> {
    let (around, _) = pieces(texts[0]);
    let mut text = around[0].to_string();
    for (column, after) in constants(texts)?.iter().zip(&around[1..]) {
        text += &if varies(column) { law(column)? } else { column[0].to_string() };
        text += after;
    }
    Some(text)
}
