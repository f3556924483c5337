//! Why a position is won or lost: its game's own argument, that of a sum, or the search itself.

mod argument_input;
mod search;
mod sums;

use mexlab_games::{Inquiry, Lang, Reason};
use mexlab_solver::{Game, Meter, MethodName, Outcome, Play, Sink, Stop};
use serde::{Deserialize, Serialize};

use self::argument_input::{ArgumentBody, ArgumentInput};
use crate::error::Error;
use crate::play::Line;
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::source::Source;
use crate::words::ending;

/// Argues the position that some moves lead to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Argue {
    /// The start.
    pub source: Source,
    /// The setup that each move leads to. They are made for as long as they are legal.
    pub moves: Vec<String>,
    /// The language to argue in.
    pub lang: Lang,
}

/// Why a position is won, lost or drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Argument {
    /// The steps, of which the last says who wins and how.
    pub reasons: Vec<Reason>,
    /// Where the winning move that they argue for leads.
    pub winning_move: Option<String>,
    /// Whether the position is a sum of several parts.
    pub is_sum: bool,
}

impl Request for Argue {
    type Reply = Argument;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Argument, Error> {
        let setup = Setup::read(&self.source, session, meter).await?;
        let line = Line::new(setup, &self.moves, meter).await?;
        let mut input = ArgumentInput::new(&line.setup, line.now(), self.lang, meter).await?;
        let is_sum = input.parts().nth(1).is_some();
        let ArgumentBody { mut reasons, next } = plead(&mut input, &line, is_sum).await?;
        let next = match next {
            Some(next) => Some(next),
            None => input.wins(1).await?.pop(),
        };
        let winning_move = next.map(|position| line.setup.write(&position));
        reasons.push(Reason::told(conclusion(&input, winning_move.as_deref())));
        Ok(Argument { reasons, winning_move, is_sum })
    }
}

async fn plead(
    input: &mut ArgumentInput<'_>,
    line: &Line,
    is_sum: bool,
) -> Result<ArgumentBody, Error> {
    let setup = input.setup;
    let listing = setup.sum.options(input.position, &mut Sink::new(&mut |_| Err(Stop::Enough)));
    if Stop::settle(listing)?.is_some() {
        let ending = ending(setup.notation.is_misere(), input.lang);
        let text = say!(input.lang, "There are no moves. {ending}", "已经无路可走。{ending}");
        return Ok(ArgumentBody { reasons: vec![Reason::told(text)], next: None });
    }
    if let Some(conjecture) = &setup.assumed {
        let sentence = conjecture.describe(input.lang);
        let text = say!(
            input.lang,
            "{sentence}. That holds on the small cases, and all that follows rests on it.",
            "{sentence}。它在小局面上成立，下面的结论都以它为前提。"
        );
        return Ok(ArgumentBody { reasons: vec![Reason::told(text)], next: None });
    }
    let body = match setup.play() {
        // Among cycles a move to the value 0 need not bring the end any nearer.
        _ if input.evaluation.method == MethodName::Retrograde => None,
        _ if !is_sum => by_its_game(input).await?,
        Play::Normal => sums::normal(input).await?,
        Play::Misere if input.evaluation.method == MethodName::Quotient => Some(by_quotient(input)),
        Play::Misere => Some(sums::misere(input).await),
    };
    match body {
        Some(body) => Ok(body),
        None => search::plead(input, line).await,
    }
}

fn by_quotient(input: &ArgumentInput) -> ArgumentBody {
    let text = say!(
        input.lang,
        "Under misère play values do not add, but each part has an element in a quotient that is verified for every sum of these parts. The sum is P just when the product of its elements is in the P-portion. The Quotient view multiplies them one by one.",
        "反常规则下 SG 值不能相加，但每个子游戏都对应反常商中的一个元素，这个商已对这些子游戏的任意和验证。当且仅当各元素的乘积是必败元素时，整个和是必败态。“商”视图会把它们逐个乘起来。",
    );
    ArgumentBody { reasons: vec![Reason::told(text)], next: None }
}

async fn by_its_game(input: &mut ArgumentInput<'_>) -> Result<Option<ArgumentBody>, Error> {
    let setup = input.setup;
    let Some((term, position)) = input.parts().next() else { return Ok(None) };
    let win = input.wins(1).await?.pop().map(|next| setup.terms(&next).swap_remove(term));
    let nim_heaps: Vec<u64> = input.evaluation.nim_heaps.iter().map(|heap| heap.0).collect();
    let inquiry = Inquiry {
        position,
        play: setup.play(),
        lang: input.lang,
        verdict: input.evaluation.verdict,
        method: input.evaluation.method,
        nim_heaps: &nim_heaps,
        winning_move: win.as_deref().and_then(|parts| match parts {
            [only] => Some(&only[..]),
            _ => None,
        }),
    };
    let Some(proof) = setup.rulesets[term].argue(inquiry, input).await else { return Ok(None) };
    let next = proof.next.map(|next| setup.sum.position([(term, &next[..])]));
    Ok(Some(ArgumentBody { reasons: proof.reasons, next }))
}

fn conclusion(input: &ArgumentInput, winning_move: Option<&str>) -> String {
    let now = input.setup.write(input.position);
    match (input.evaluation.verdict.outcome, winning_move) {
        (Outcome::N, Some(next)) => say!(
            input.lang,
            "So {now} is N: win by moving to {next}.",
            "所以 {now} 是必胜态：走到 {next} 即可获胜。"
        ),
        (Outcome::N, None) => say!(
            input.lang,
            "So {now} is N: the player to move wins.",
            "所以 {now} 是必胜态：轮到谁走谁赢。"
        ),
        (Outcome::D, _) => say!(
            input.lang,
            "So {now} is D: neither player can force a win.",
            "所以 {now} 是和局：双方都没有必胜策略。"
        ),
        (Outcome::P, _) => say!(
            input.lang,
            "So {now} is P: the player to move loses.",
            "所以 {now} 是必败态：轮到谁走谁输。"
        ),
    }
}
