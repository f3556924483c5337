//! The requests that look for patterns.

use mexlab_solver::{Job, Limits, Meter};
use serde::{Deserialize, Serialize};

use super::found::Patterns;
use super::guesser::{Finding, Guesser};
use super::helpers::{HelperPart, reached};
use super::program::{CodeLanguage, Program};
use crate::session::{Request, Session};
use crate::table::{Tabulator, refusal};
use crate::{Cell, Error, Periodicity, Region, Source, Table};

/// What a table is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sought {
    /// Its period alone, which costs next to nothing.
    Period,
    /// That, and formulas.
    Formulas,
}

/// Tabulates a game, and looks for its patterns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tabulate {
    /// The game, without a position, and what it loads.
    pub source: Source,
    /// The positions.
    pub region: Region,
    /// What to look for.
    pub sought: Sought,
}

impl Request for Tabulate {
    type Reply = Patterns;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Patterns, Error> {
        self.patterns(session, meter, &mut |_| {}).await
    }
}

impl Tabulate {
    /// As [`start`](Request::start), and hands the cells to `receive`, in order, as they are made.
    pub fn stream(
        self,
        session: &Session,
        limits: Limits,
        mut receive: impl FnMut(&[Cell]) + 'static,
    ) -> Job<Result<Patterns, Error>> {
        let session = session.clone();
        Job::new(limits, async move |meter| self.patterns(&session, meter, &mut receive).await)
    }

    async fn patterns(
        self,
        session: &Session,
        meter: &Meter,
        receive: &mut dyn FnMut(&[Cell]),
    ) -> Result<Patterns, Error> {
        let source = &self.source;
        let mut tabulator = Tabulator::read(source, self.region, session, meter).await?;
        let region = tabulator.grid.region;
        let making = tabulator.table(meter, receive);
        let table = session.replace_table(source, region, meter.limits(), making).await?;
        let period = period(&table, &mut tabulator, meter).await?;
        if self.sought == Sought::Period {
            return Ok(Patterns { period, ..Patterns::default() });
        }
        let guesser = guesser(source, &table, period.as_ref(), &tabulator);
        let key = (source.clone(), region, meter.limits());
        Ok(session.guesses(key, guesser.run(session, meter)).await.1.clone())
    }
}

async fn period(
    table: &Table,
    tabulator: &mut Tabulator,
    meter: &Meter,
) -> Result<Option<Periodicity>, Error> {
    let mut period = None;
    if table.grid.is_sequence() {
        let proved = tabulator.proved_period(table.grid.region.to, meter).await?;
        period = Some(Periodicity::of(table, proved, meter).await);
    }
    tabulator.forget();
    Ok(period)
}

fn guesser<'a>(
    source: &'a Source,
    table: &'a Table,
    period: Option<&'a Periodicity>,
    tabulator: &'a Tabulator,
) -> Guesser<'a> {
    let scope = &tabulator.scope;
    Guesser {
        source,
        table,
        period,
        scope,
        helpers: HelperPart::all(&scope.rules, tabulator.name()),
    }
}

/// Guesses a game's formulas, and writes them as the functions `sg` and `losing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteGuess {
    /// The game, without a position, and what it loads.
    pub source: Source,
    /// The positions.
    pub region: Region,
    /// What to write them in.
    pub language: CodeLanguage,
}

impl Request for WriteGuess {
    type Reply = String;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<String, Error> {
        let source = &self.source;
        let mut tabulator = Tabulator::read(source, self.region, session, meter).await?;
        let table = tabulator.recall(source, session, meter).await?;
        let period = period(&table, &mut tabulator, meter).await?;
        let mut guesser = guesser(source, &table, period.as_ref(), &tabulator);
        let key = (source.clone(), table.grid.region, meter.limits());
        let mut found = session.guesses(key, guesser.run(session, meter)).await;
        let rules = &tabulator.scope.rules;
        let is_helped =
            |own: &Finding| !reached(&own.phrase.python, rules.outline().helpers()).is_empty();
        // A helper is Python, so C++ is better off with a formula that needs none.
        if self.language == CodeLanguage::Cpp && found.0.iter().any(is_helped) {
            guesser.helpers.clear();
            let plain = guesser.run(session, meter).await;
            if plain.0.len() >= found.0.len() {
                found = plain.into();
            }
        }
        let findings: Vec<&Finding> =
            found.0.iter().filter(|finding| finding.is_function).collect();
        if findings.is_empty() {
            return Err(refusal(
                both!("No short formula fits this table.", "没有找到符合这张表的简短公式。"),
                both!(
                    "Try a longer range, or write out the table itself as an array.",
                    "可以试试更大的范围，或者把表本身导出为数组。"
                ),
            ));
        }
        Program { table: &table, findings, patterns: &found.1, rules }
            .write(self.language)
            .ok_or_else(|| {
                refusal(
                    both!(
                        "C++ has no plain type for these positions.",
                        "C++ 没有适合这些局面的简单类型。"
                    ),
                    both!("Write the formula in Python instead.", "请改为导出 Python。"),
                )
            })
    }
}
