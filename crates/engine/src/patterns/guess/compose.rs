//! Formulas made of the guess for a smaller table: a function of one term, or a sum of games.

use std::collections::BTreeMap;
use std::rc::Rc;

use mexlab_rules::{FrozenValue, ResultType};
use mexlab_solver::{Meter, Nimber, Outcome, Verdict};
use rustc_hash::FxHashMap;

use super::class::Fit;
use super::helpers::integer;
use super::lists::{self, ListPart, XOR};
use super::parts::Operator;
use super::phrase::{Binding, Phrase};
use super::search::{FormulaSearch, SearchInput};
use super::sequences::of_function;
use super::terms::{Expression, UNDEFINED};
use crate::table::Scope;
use crate::{Cell, Claim, Table};

/// How many cells a smaller table is made from.
const MOST_CELLS: usize = 20_000;
/// How many terms that decide the sample are tried on the table, and how many of them are guessed from.
const MOST_TRIED: usize = 8;
const MOST_GUESSED: usize = 2;

/// The first positions of a table: the values of the variables in each, and its cell.
fn positions(table: &Table) -> impl Iterator<Item = (Vec<FrozenValue>, Cell)> {
    let cells = (0..).zip(&table.cells).filter(|(_, cell)| cell.outcome().is_some());
    cells
        .take(MOST_CELLS)
        .map(|(index, &cell)| (table.grid.bindings(&table.grid.position(index)), cell))
}

/// Whether points that agree in a term agree in their truth, and many of them do.
fn decides(term: &Expression, truth: &[i64], seen: &mut FxHashMap<i64, i64>) -> bool {
    seen.clear();
    let agrees =
        |(&value, &truth): (&i64, &i64)| value >= 0 && *seen.entry(value).or_insert(truth) == truth;
    term.values.iter().zip(truth).all(agrees) && 3 * seen.len() <= 2 * truth.len()
}

/// The truth as a function of one term.
pub(super) async fn through_a_term(
    search: &FormulaSearch<'_>,
    claim: Claim,
    scope: &Scope,
    meter: &Meter,
) -> Vec<Fit> {
    let SearchInput { table, helpers, .. } = search.input;
    let truth = search.truth(claim);
    let mut seen = FxHashMap::default();
    let deciding = search.terms.all.iter().filter(|term| decides(term, &truth, &mut seen));
    let deciding: Vec<&Expression> = deciding.take(MOST_TRIED).collect();
    meter.spend(4 * search.terms.all.len() as u64).await;
    let mut fits = Vec::new();
    let mut guessed = 0;
    for term in deciding {
        let phrase = term.phrase();
        let known = by_term(table, &phrase, claim, scope);
        meter.spend(8 * table.cells.len().min(MOST_CELLS) as u64).await;
        let Some(known) = known else { continue };
        let outer = of_function(&known, &phrase, claim, helpers, meter).await;
        fits.extend(outer.into_iter().map(|fit| Fit { bits: fit.bits + term.cost, ..fit }));
        guessed += 1;
        if guessed == MOST_GUESSED {
            break;
        }
    }
    fits
}

/// The cell under each value of a term, if that decides the truth.
fn by_term(
    table: &Table,
    term: &Phrase,
    claim: Claim,
    scope: &Scope,
) -> Option<BTreeMap<i64, Cell>> {
    let formula = scope.compile(&table.grid, &term.python).ok()?;
    let mut known = BTreeMap::new();
    for (bindings, cell) in positions(table) {
        let (value, _) =
            scope.evaluate(&formula, bindings, ResultType::Integer, &mut |_| None).ok()?;
        let cell = match (claim, cell.is_losing()) {
            (Claim::Value, _) => cell,
            (Claim::Losing, true) => Cell::new(Verdict { outcome: Outcome::P, value: None }),
            (Claim::Losing, false) => Cell::new(Verdict { outcome: Outcome::N, value: None }),
        };
        if *known.entry(value).or_insert(cell) != cell || value == UNDEFINED {
            return None;
        }
    }
    Some(known)
}

/// A heap: which variable it is, or 0 in a list, and its size.
type Summand = (usize, i64);

/// The value of each heap, if each position is worth the XOR of its heaps.
///
/// A position with one heap of unknown value gives that value. Where none has, the least such heap is
/// taken to be worth 0: any other value would cancel.
fn heap_values(sums: &[(Vec<Summand>, u64)]) -> Option<BTreeMap<Summand, u64>> {
    let mut values = BTreeMap::new();
    let mut open: Vec<(Vec<Summand>, u64)> = sums.to_vec();
    let mut assumed = 0;
    while !open.is_empty() {
        let known = values.len();
        for (heaps, value) in &mut open {
            heaps.retain(|heap| values.get(heap).inspect(|own| *value ^= **own).is_none());
            match heaps[..] {
                [] if *value != 0 => return None,
                [only] => drop(values.insert(only, *value)),
                _ => {}
            }
        }
        open.retain(|(heaps, _)| heaps.len() > 1);
        if values.len() == known
            && let Some(&least) = open.iter().flat_map(|own| &own.0).min()
        {
            values.insert(least, 0);
            assumed += 1;
        }
        if assumed > 8 {
            return None;
        }
    }
    // Unless most positions confirm it, it says nothing.
    if 2 * values.len() <= sums.len() { Some(values) } else { None }
}

fn function_of(values: &BTreeMap<Summand, u64>, variable: usize) -> BTreeMap<i64, Cell> {
    let own = values.iter().filter(|(heap, _)| heap.0 == variable);
    own.map(|(heap, &value)| (heap.1, Cell::of(Nimber(value)))).collect()
}

/// The value as the XOR of one function of each item of a list.
pub(super) async fn over_a_list(search: &FormulaSearch<'_>, meter: &Meter) -> Vec<Fit> {
    let SearchInput { table, variables, helpers } = search.input;
    let index = variables.len() - 1;
    let values: Vec<&FrozenValue> = search.sample.bindings.iter().map(|own| &own[index]).collect();
    let mut parts = lists::of_variable(&variables[index], &values);
    // The coins that show heads are each a game too.
    if let Some(list) = parts.first().filter(|list| list.cost == 0).cloned() {
        let (template, cost, places) = lists::HEADS;
        let items = move |value: &FrozenValue| Some(places(&(list.items)(value)?));
        parts.push(ListPart {
            phrase: template.fill(&[&list.phrase]),
            cost,
            items: Rc::new(items),
        });
    }
    let mut fits = Vec::new();
    for part in parts {
        let sum = |(bindings, cell): (Vec<FrozenValue>, Cell)| {
            let mut items = (part.items)(&bindings[index])?;
            items.sort_unstable();
            let odd = items.chunk_by(|a, b| a == b).filter(|run| run.len() % 2 == 1);
            Some((odd.map(|run| (0, run[0])).collect(), cell.value()?))
        };
        let sums: Option<Vec<_>> = positions(table).map(sum).collect();
        meter.spend(16 * table.cells.len().min(MOST_CELLS) as u64).await;
        let Some(values) = sums.and_then(|sums| heap_values(&sums)) else { continue };
        let item = lists::item(&part.phrase);
        for fit in of_function(&function_of(&values, 0), &item, Claim::Value, helpers, meter).await
        {
            let phrase = XOR.phrase(&part.phrase, Some(&fit.phrase));
            fits.push(Fit { phrase, bits: fit.bits + part.cost + XOR.cost });
        }
    }
    fits
}

/// The value of each coordinate as a game of its own, if the table is their sum.
fn axis_values(table: &Table) -> Option<BTreeMap<Summand, u64>> {
    let grid = &table.grid;
    let is_plain = grid.parameters.is_empty() && !grid.has_cases() && grid.region.length.is_none();
    if !is_plain || grid.dimensions < 2 || grid.axes.iter().any(|axis| axis.count() < 6) {
        return None;
    }
    let sum = |(bindings, cell): (Vec<FrozenValue>, Cell)| {
        let heaps = bindings.iter().map(integer).enumerate();
        Some((heaps.map(|(axis, n)| Some((axis, n?))).collect::<Option<_>>()?, cell.value()?))
    };
    heap_values(&positions(table).map(sum).collect::<Option<Vec<_>>>()?)
}

/// The value as the XOR of a function of each coordinate.
pub(super) async fn over_the_axes(input: SearchInput<'_>, meter: &Meter) -> Option<Fit> {
    let values = axis_values(input.table)?;
    let mut whole: Option<Fit> = None;
    for (axis, variable) in input.variables.iter().enumerate() {
        let known = function_of(&values, axis);
        let fit = of_function(&known, variable, Claim::Value, input.helpers, meter)
            .await
            .into_iter()
            .next()?;
        whole = Some(match whole {
            None => fit,
            Some(whole) => Fit {
                phrase: Operator::Xor.phrase(&whole.phrase, &fit.phrase),
                bits: whole.bits + fit.bits + 2,
            },
        });
    }
    whole
}

/// The claim that each coordinate is a game of its own, whatever its values.
pub(super) fn sum_of_axes(input: SearchInput) -> Option<Phrase> {
    let SearchInput { table, variables, .. } = input;
    axis_values(table)?;
    let least = table.grid.axes.iter().map(|axis| Phrase::number(axis.from as i64));
    let alone = |axis: usize| {
        let mut position: Vec<Phrase> = least.clone().collect();
        position[axis] = variables[axis].clone();
        Phrase::call("g", &position)
    };
    let mut parts: Vec<Phrase> = (0..variables.len()).map(alone).collect();
    // Each axis brings the corner's value with it.
    let corner = table.cells[0].value()? as i64;
    if corner != 0 && parts.len().is_multiple_of(2) {
        parts.push(Phrase::number(corner));
    }
    parts.into_iter().reduce(|sum, part| sum.infix(["^"; 2], &part, Binding::Bits))
}
