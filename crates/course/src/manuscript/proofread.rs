//! Holds what a lesson says against the engine.

use std::ops::Range;
use std::sync::Arc;

use mexlab::request::{FindPeriod, Replay, Request, Solve};
use mexlab::{
    Error, Meter, Outcome, Session, Solution, SolveOptions, Source, Status, Text, read_number,
};
use mexlab_games::both;
use mexlab_rules::{Formula, ResultType, Rules, STEPS_PER_MOVE};
use serde::{Deserialize, Serialize};

use super::figure::LessonFigure;
use super::flaw::Flaw;
use super::markup::{Manuscript, Statement, Topic};
use super::words::misused_attribute;
use crate::variant::Vary;

/// Finds a lesson's mistakes, in the order of its text: what cannot be read, and what is not true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proofread {
    /// The Markdown.
    pub text: Arc<str>,
}

impl Request for Proofread {
    type Reply = Vec<Flaw>;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Vec<Flaw>, Error> {
        Ok(Manuscript::read(&self.text).proofread(session, meter).await)
    }
}

impl Manuscript {
    pub(crate) async fn proofread(&self, session: &Session, meter: &Meter) -> Vec<Flaw> {
        let checker = Proofreader { session, meter };
        let mut flaws = self.flaws.clone();
        for statement in &self.statements {
            let result = checker.statement(statement, self.source(statement)).await;
            flaws.extend(flaw(&statement.span, result));
        }
        for figure in &self.figures {
            match misused_attribute(figure) {
                Some(misuse) => flaws.push(misuse),
                None => flaws.extend(flaw(&figure.span, checker.figure(figure).await)),
            }
        }
        flaws.sort_by_key(|flaw| flaw.span.start);
        flaws
    }
}

/// What is so, against what was said; and a hint.
type Correction = [Text<String>; 2];

fn flaw(span: &Range<usize>, result: Result<Option<Correction>, Error>) -> Option<Flaw> {
    match result {
        Ok(correction) => correction.map(|[cause, hint]| Flaw::new(span.clone(), cause, hint)),
        Err(error) => Some(Flaw::refused(span.clone(), &error)),
    }
}

struct Proofreader<'a> {
    session: &'a Session,
    meter: &'a Meter,
}

impl Proofreader<'_> {
    async fn solve(&self, source: Source, max_moves: usize) -> Result<Solution, Error> {
        let mut options = SolveOptions::default();
        options.max_moves = max_moves;
        // A theorem answers without spending anything, and a lesson may ask thousands of times.
        self.meter.spend(200).await;
        Solve { source, options }.answer(self.session, self.meter).await
    }

    /// A position need not be small enough to solve.
    async fn position(&self, source: Source) -> Result<Option<Correction>, Error> {
        const BRIEFLY: u64 = 100_000;
        match self.meter.within(BRIEFLY, self.solve(source, 0)).await {
            Some(Err(error)) if error.limit().is_none() => Err(error),
            _ => Ok(None),
        }
    }

    async fn figure(&self, figure: &LessonFigure) -> Result<Option<Correction>, Error> {
        if figure.get("exercise").is_some() {
            let task = figure.assignment()?;
            let seeds = vec![task.seed_in_sheet(1, 0)];
            Vary { task, seeds }.answer(self.session, self.meter).await?;
            return Ok(None);
        }
        if figure.get("game").is_none() {
            return Ok(None);
        }
        let is_table =
            figure.get("view").is_some_and(|view| view.trim().eq_ignore_ascii_case("table"));
        let source = figure.source();
        self.position(if is_table { source.with_any_position() } else { source }).await
    }

    async fn statement(
        &self,
        statement: &Statement,
        source: Source,
    ) -> Result<Option<Correction>, Error> {
        match statement.topic {
            Topic::Mention => self.position(source).await,
            Topic::Claim => self.claim(&statement.claimed, source).await,
            Topic::Period | Topic::Preperiod => self.period(statement, source).await,
            Topic::Expression => self.expression(&statement.claimed, source).await,
        }
    }

    async fn claim(&self, words: &str, source: Source) -> Result<Option<Correction>, Error> {
        let solution = self.solve(source.clone(), 0).await?;
        let Solution { setup, outcome, value, .. } = &solution;
        let cause = if let Some(said) = outcome_in(words) {
            if said == *outcome {
                return Ok(None);
            }
            both!("{setup} is {outcome}, not {said}.", "{setup} 是 {outcome}，不是 {said}。")
        } else if let Some(said) = number_in(words) {
            match value {
                Some(value) if i128::from(value.0) == said => return Ok(None),
                Some(value) => both!(
                    "The value of {setup} is {value}, not {said}.",
                    "{setup} 的 SG 值是 {value}，不是 {said}。"
                ),
                None => both!(
                    "No value of {setup} is known. It is {outcome}.",
                    "{setup} 没有已知的 SG 值，它是 {outcome}。"
                ),
            }
        } else if source.with_setup(words).notation().is_ok() {
            return self.winning_move(words, source).await;
        } else {
            return Ok(Some([
                both!(
                    "“{words}” is not an outcome, a value or a move.",
                    "“{words}”不是胜负、SG 值或走法。"
                ),
                both!(
                    "Claim P, N, a number or a setup. To claim nothing, write @ in place of =.",
                    "断言只能是 P、N、一个数或一个局面。若只想提到这个局面，请把 = 改成 @。"
                ),
            ]));
        };
        Ok(Some([cause, both!("Correct the words or the setup.", "请改正文字或局面。")]))
    }

    async fn winning_move(&self, to: &str, source: Source) -> Result<Option<Correction>, Error> {
        let Solution { setup, winning_moves, .. } = self.solve(source.clone(), 100).await?;
        if winning_moves.iter().any(|own| own == to) {
            return Ok(None);
        }
        // The list may be cut short, and the move may be spelt in another way.
        let replay = Replay { source, moves: vec![to.into()], merge: false };
        let standing = replay.answer(self.session, self.meter).await?;
        let cause = match standing.path.get(1).map(|reached| reached.verdict.outcome) {
            Some(Outcome::P) => return Ok(None),
            Some(outcome) => both!(
                "The move from {setup} to {to} does not win: it leaves {outcome}.",
                "从 {setup} 走到 {to} 不能获胜：留下的是 {outcome}。"
            ),
            None => both!("No move leads from {setup} to {to}.", "从 {setup} 一步走不到 {to}。"),
        };
        let hint = match winning_moves.first() {
            Some(win) => both!("A winning move is to {win}.", "一个必胜走法是走到 {win}。"),
            None => both!("It has no winning move.", "它没有必胜走法。"),
        };
        Ok(Some([cause, hint]))
    }

    async fn period(
        &self,
        statement: &Statement,
        source: Source,
    ) -> Result<Option<Correction>, Error> {
        let Statement { subject: game, claimed, .. } = statement;
        let found =
            FindPeriod { source, from: 0, to: None }.answer(self.session, self.meter).await?;
        let proved = found.period.zip(found.preperiod).filter(|_| found.status == Status::Proved);
        let cause = match proved {
            Some((period, preperiod)) => {
                let truth = if statement.topic == Topic::Period { period } else { preperiod };
                if number_in(claimed) == Some(truth.into()) {
                    return Ok(None);
                }
                both!(
                    "{game} has period {period} and preperiod {preperiod}, not {claimed}.",
                    "{game} 的周期是 {period}，前周期是 {preperiod}，不是 {claimed}。"
                )
            }
            None => both!("No period of {game} has been proved.", "没有证明 {game} 有周期。"),
        };
        Ok(Some([cause, both!("Correct the number or the game.", "请改正数字或游戏。")]))
    }

    async fn expression(&self, words: &str, source: Source) -> Result<Option<Correction>, Error> {
        let expression = &source.setup;
        let rules = Rules::load(source.rules.as_deref().unwrap_or_default())?;
        let formula = Formula::new(&rules, expression, &[])?;
        let (value, steps) = formula.value_at(&[], ResultType::Integer, &mut |_| None)?;
        self.meter.spend(200 + steps / STEPS_PER_MOVE).await;
        if number_in(words) == Some(value.into()) {
            return Ok(None);
        }
        Ok(Some([
            both!(
                "{expression} is {value}, not {words}.",
                "{expression} 等于 {value}，不是 {words}。"
            ),
            both!("Correct the number or the expression.", "请改正数字或表达式。"),
        ]))
    }
}

fn outcome_in(words: &str) -> Option<Outcome> {
    let words = words.to_uppercase();
    let letter = words.trim_end_matches("POSITION").trim_end_matches("局面");
    match letter.trim_end_matches([' ', '-']) {
        "P" | "Ｐ" => Some(Outcome::P),
        "N" | "Ｎ" => Some(Outcome::N),
        "D" | "Ｄ" => Some(Outcome::D),
        _ => None,
    }
}

/// A number, which may be negative, or a nimber such as *3.
fn number_in(words: &str) -> Option<i128> {
    let words = words.trim_start_matches("\\ast").trim_start_matches(['*', '∗']);
    match words.strip_prefix(['-', '−']) {
        Some(size) => read_number(size).ok().map(|size| -i128::from(size)),
        None => read_number(words).ok().map(i128::from),
    }
}
