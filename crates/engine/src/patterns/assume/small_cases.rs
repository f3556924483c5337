//! A conjecture against the small cases of its game.

use std::cell::RefCell;
use std::rc::Rc;

use mexlab_rules::{Formula, FrozenValue};
use mexlab_solver::Meter;

use super::assumption::{Assumption, Conjecture};
use super::law::{Domain, Law, Pattern, recalled};
use crate::error::TableProblem;
use crate::patterns::check::first_miss;
use crate::patterns::guess::{is_kind, wider};
use crate::table::{Axis, Tabulator, refusal};
use crate::{Check, Claim, Error, Periodicity, Region, Session, Source, Table, TablePlan};

/// A period is sought at least this far, and then on a table four times as long.
const PERIOD_SPAN: u64 = 499;
/// The longest list that is tabulated.
const LONGEST_LIST: usize = 4;

/// The law for the game of `source`, which is one position of it, if its small cases bear it out.
///
/// `arguments` are that position's.
pub(super) async fn law(
    source: &Source,
    assumption: &Assumption,
    arguments: &[FrozenValue],
    session: &Session,
    meter: &Meter,
) -> Result<Law, Error> {
    let mut plan = planned(source, assumption, assumption.from)?;
    let mut tabulator = Tabulator::read(&plan.source, plan.grid.region, session, meter).await?;
    // Many a rule was never meant for 0.
    if assumption.from == 0 && tabulator.cell(&tabulator.grid.position(0), meter).await.is_err() {
        plan = planned(source, assumption, 1)?;
        tabulator = Tabulator::read(&plan.source, plan.grid.region, session, meter).await?;
    }
    let grid = tabulator.grid.clone();
    let mut key = plan.source.clone();
    let length = arguments.first().and_then(FrozenValue::naturals).map_or(0, |list| list.len());
    key.assumption = Some(assumption.clone());
    let key = (key, grid.region, length > LONGEST_LIST);
    let mut trial = AssumptionTest {
        plan: &plan,
        tabulator,
        conjecture: &assumption.conjecture,
        session,
        meter,
    };
    let tables = match session.small_cases(&key) {
        Some(tables) => tables,
        None => session.keep_small_cases(key, trial.tables(length).await?),
    };
    let table = tables[0].clone();
    let lengths: Vec<usize> = tables.iter().filter_map(|table| table.grid.region.length).collect();
    let is_any_length = grid.region.length.is_none() || length > LONGEST_LIST;
    let bound = |(index, axis): (usize, &Axis)| match is_kind(&grid, index, &plan.source) {
        true => [axis.from, axis.to],
        false => [axis.from, u64::MAX],
    };
    let tabulator = &trial.tabulator;
    let filter = plan.source.selection.filter.as_ref().filter(|_| tabulator.has_filter());
    let domain = Domain {
        bounds: grid.axes.iter().enumerate().filter(|_| !grid.has_cases()).map(bound).collect(),
        lengths: if is_any_length { None } else { Some(lengths) },
        kept: arguments[grid.names.len().min(arguments.len())..].to_vec(),
        filter: filter.map(|text| tabulator.formula(text)).transpose()?,
    };
    let pattern = match &assumption.conjecture {
        Conjecture::Formula(claim, text) => Pattern::Formula(*claim, tabulator.formula(text)?),
        Conjecture::Period => Pattern::Period(period(&table, meter).await?),
    };
    Ok(Law { pattern, scope: tabulator.scope.clone(), domain, table, recalled: RefCell::default() })
}

fn planned(source: &Source, assumption: &Assumption, from: u64) -> Result<TablePlan, Error> {
    let plan = |to| TablePlan::new(source, from, to, None)?.ok_or_else(no_small_cases);
    // A position of numbers is tested on numbers, whatever cases the rules list.
    let usual = match plan(None)? {
        listed if listed.grid.has_cases() && source.selection.cases.is_none() => {
            let dimensions = plan(Some(from))?.grid.dimensions;
            plan(Some(from.saturating_add([199, 24, 7, 5][dimensions.min(4) - 1])))?
        }
        usual => usual,
    };
    let mut to = usual.grid.region.to.max(assumption.to.unwrap_or(0));
    if assumption.conjecture == Conjecture::Period {
        to = to.max(from.saturating_add(PERIOD_SPAN));
    }
    plan(Some(to))
}

struct AssumptionTest<'a> {
    plan: &'a TablePlan,
    tabulator: Tabulator,
    conjecture: &'a Conjecture,
    session: &'a Session,
    meter: &'a Meter,
}

impl AssumptionTest<'_> {
    /// The tables that bear the conjecture out: the plan's, and for a list those of other lengths.
    async fn tables(&mut self, length: usize) -> Result<Vec<Rc<Table>>, Error> {
        let Self { plan, session, meter, .. } = *self;
        if let Conjecture::Formula(claim, text) = self.conjecture {
            self.tabulator.formula(text)?;
            if *claim == Claim::Value && !self.tabulator.has_values {
                return Err(TableProblem::NoValues.into());
            }
        }
        let table = self.tabulator.table(meter, &mut |_| {}).await?;
        test(self.conjecture, &table, &self.tabulator, meter).await?;
        let wider = wider(&plan.source, &table.grid, session, meter).await;
        if let Some(wider) = &wider {
            test(self.conjecture, wider, &self.tabulator, meter).await?;
        }
        let mut tables = vec![Rc::new(wider.unwrap_or(table))];
        let Some(own) = plan.grid.region.length else { return Ok(tables) };
        for other in (1..=LONGEST_LIST).filter(|&other| other != own) {
            let from = plan.grid.region.from;
            let region = Region { from, to: from + 5, length: Some(other) };
            let Ok(mut tabulator) = Tabulator::read(&plan.source, region, session, meter).await
            else {
                continue;
            };
            let Ok(table) = tabulator.table(meter, &mut |_| {}).await else { continue };
            match test(self.conjecture, &table, &tabulator, meter).await {
                Ok(()) => tables.push(Rc::new(table)),
                // A list too long to tabulate has only the shorter ones to go by.
                Err(error) if length > LONGEST_LIST && error.place().is_none() => {
                    return Err(error);
                }
                Err(_) => {}
            }
        }
        Ok(tables)
    }
}

async fn test(
    conjecture: &Conjecture,
    table: &Table,
    tabulator: &Tabulator,
    meter: &Meter,
) -> Result<(), Error> {
    match conjecture {
        Conjecture::Period if table.grid.is_sequence() => Ok(()),
        Conjecture::Period => Err(TableProblem::NotSequence.into()),
        Conjecture::Formula(claim, text) => {
            test_formula(&tabulator.formula(text)?, *claim, table, tabulator, meter).await
        }
    }
}

/// A formula may fail on a few positions, as by dividing by a heap of 0. It says nothing of those.
async fn test_formula(
    formula: &Formula,
    claim: Claim,
    table: &Table,
    tabulator: &Tabulator,
    meter: &Meter,
) -> Result<(), Error> {
    let mut failures = 0;
    let mut say = |position: &[u64]| {
        let mut g = |arguments: &[FrozenValue]| {
            let value = table.cells[table.grid.beside(position, arguments)? as usize].value()?;
            Some(recalled(claim, value))
        };
        let said = tabulator.scope.evaluate(
            formula,
            table.grid.bindings(position),
            claim.result_type(),
            &mut g,
        );
        failures += usize::from(said.is_err());
        if said.is_ok() || 2 * failures > table.cells.len() { Some(said) } else { None }
    };
    let miss = first_miss(table, claim, &mut say, meter).await?;
    let setup = |position: &[u64]| tabulator.setup_in(&table.grid, position);
    let Check { counterexample, formula_gives, truth, .. } =
        Check::new(table, claim, miss, &setup)?;
    let Some(((setup, said), truth)) = counterexample.zip(formula_gives).zip(truth) else {
        return Ok(());
    };
    Err(refusal(
        both!(
            "The assumed formula is wrong at {setup}: it gives {said}, and the truth is {truth}.",
            "假设的公式在 {setup} 处不成立：公式给出 {said}，实际是 {truth}。"
        ),
        both!(
            "Mend it, or start the range after its exceptions.",
            "请修改公式，或者把范围的起点设在这些例外之后。"
        ),
    ))
}

async fn period(table: &Table, meter: &Meter) -> Result<Periodicity, Error> {
    let found = Periodicity::of(table, None, meter).await;
    let to = found.checked_to;
    match found.period {
        Some(_) => Ok(found),
        None => Err(refusal(
            both!(
                "There is no period to assume: none shows up to {to}.",
                "在 {to} 以内没有发现周期，无从假设。"
            ),
            both!("Look further, or assume a formula.", "请扩大范围，或者改为假设一个公式。"),
        )),
    }
}

fn no_small_cases() -> Error {
    refusal(
        both!(
            "There are no small cases to test the assumption on.",
            "没有可以用来检验假设的小局面。"
        ),
        both!(
            "List some in the rules, such as: def cases(): yield from strings(\"ab\", 8)",
            "请在规则里列出一些，例如：def cases(): yield from strings(\"ab\", 8)"
        ),
    )
}
