//! Why an answer is wrong, shown without giving the right one away.

use mexlab::request::{CheckFormula, Request};
use mexlab::{
    Appraiser, Check, Error, Exhibit, Labelling, Meter, Nimber, Outcome, Session, Source, Text,
    both, read_number,
};
use serde::{Deserialize, Serialize};

use crate::attempt::Response;
use crate::blanks::Blanks;
use crate::exercise::Question;
use crate::formula::read_formula;

/// The most options that are pictured, and the most replies that are looked through.
const MOST_SHOWN: usize = 3;
const MOST_REPLIES: usize = 24;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refutation {
    /// In words.
    pub text: Text<String>,
    /// The position that it is about, where that is not on show already.
    pub subject: Option<Exhibit>,
    /// The options that bear it out.
    pub exhibits: Vec<Exhibit>,
    /// Where the opponent's answer to a wrong move leads.
    pub reply: Option<String>,
}

impl Refutation {
    fn told(text: Text<String>) -> Self {
        Self { text, subject: None, exhibits: Vec::new(), reply: None }
    }
}

/// Asks what is wrong with a wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refute {
    /// The exercise's setup, and what it loads.
    pub source: Source,
    /// The question.
    pub question: Box<Question>,
    /// The answer.
    pub response: Response,
    /// Where it moved to, if it was a move.
    pub moved_to: Option<String>,
    /// Whether it was the last try, so that there is nothing left to give away.
    pub is_last: bool,
}

impl Request for Refute {
    type Reply = Option<Refutation>;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Self::Reply, Error> {
        let appraiser = &mut Appraiser::new(&self.source, session, meter);
        let start = &self.source.setup;
        Ok(Some(match (&*self.question, &self.response, &self.moved_to) {
            (Question::Winner { .. }, _, _) => of_outcome(start, appraiser).await?,
            (Question::Worth { setup, .. }, Response::Value(said), _) => {
                of_value(setup, *said, appraiser).await?
            }
            (Question::Xor { values }, Response::Value(said), _) => of_xor(values, *said),
            (Question::Table(blanks), Response::Cells(said), _) => {
                return of_table(blanks, said, appraiser).await;
            }
            (Question::Formula(blanks), Response::Formula { text, .. }, _) => {
                return of_formula(blanks, text, appraiser).await;
            }
            (Question::Move { .. }, Response::NoWinningMove, _) => Refutation::told(both!(
                "There is one: {start} is N, so some move leaves the opponent a P position.",
                "必胜走法是有的：{start} 是必胜态，总有一步能把必败态留给对手。"
            )),
            (Question::Move { .. }, _, Some(to)) => self.of_move(to, appraiser).await?,
            _ => return Ok(None),
        }))
    }
}

impl Refute {
    async fn of_move(&self, to: &str, appraiser: &mut Appraiser<'_>) -> Result<Refutation, Error> {
        for reply in appraiser.winning_moves(to, MOST_REPLIES).await? {
            // A reply that could have been played from the start is the very move that is asked for.
            if !self.is_last && appraiser.exhibit(&self.source.setup, Some(&reply)).await?.is_some()
            {
                continue;
            }
            let name = appraiser.exhibit(to, Some(&reply)).await?.and_then(|shown| shown.arrival);
            let Text { en, zh } = name.unwrap_or_else(|| both!("move on", "接着走"));
            let text = both!(
                "From {to} the opponent can {en}, which leaves you {reply}: a P position.",
                "在 {to}，对手可以{zh}，把必败态 {reply} 留给你。"
            );
            return Ok(Refutation { reply: Some(reply), ..Refutation::told(text) });
        }
        let verdict = appraiser.evaluate(to).await?.verdict;
        let has_moves = appraiser.has_moves(to).await?;
        Ok(Refutation::told(match (verdict.outcome, verdict.value) {
            (Outcome::D, _) => both!(
                "{to} is a draw: the opponent can keep playing for ever.",
                "{to} 是和局：对手可以永远走下去。"
            ),
            _ if !has_moves => both!(
                "That was the last move, and whoever makes it loses.",
                "这是最后一步，而走最后一步的人输。"
            ),
            (_, Some(value)) => both!(
                "That leaves {to}, of value {value}. It is not 0, so the opponent has a winning move there.",
                "这样留下的是 {to}，SG 值为 {value}。它不是 0，所以对手在那里有必胜走法。"
            ),
            (_, None) => both!(
                "That leaves {to}, which is N: the opponent has a winning move there.",
                "这样留下的 {to} 是必胜态：对手在那里有必胜走法。"
            ),
        }))
    }
}

async fn showing(
    text: Text<String>,
    from: &str,
    options: &[String],
    appraiser: &mut Appraiser<'_>,
) -> Result<Refutation, Error> {
    let mut refutation = Refutation::told(text);
    for to in options {
        refutation.exhibits.extend(appraiser.exhibit(from, Some(to)).await?);
    }
    Ok(refutation)
}

async fn of_outcome(setup: &str, appraiser: &mut Appraiser<'_>) -> Result<Refutation, Error> {
    if !appraiser.has_moves(setup).await? {
        let is_misere = appraiser.source(setup).notation()?.is_misere();
        let [en, zh] =
            [mexlab::Lang::En, mexlab::Lang::Zh].map(|lang| mexlab::ending(is_misere, lang));
        return Ok(Refutation::told(both!("{setup} has no moves. {en}", "{setup} 无路可走。{zh}")));
    }
    let outcome = appraiser.evaluate(setup).await?.verdict.outcome;
    if outcome == Outcome::N {
        let text =
            both!("From {setup} a move leads to a P position.", "从 {setup} 可以走到一个必败态。");
        let wins = appraiser.winning_moves(setup, 1).await?;
        return showing(text, setup, &wins, appraiser).await;
    }
    let mut listed = appraiser.successors(setup).await?.listed;
    let text = if outcome == Outcome::D {
        listed.retain(|(_, verdict)| verdict.outcome == Outcome::D);
        both!(
            "No move from {setup} leads to P, but one keeps the game going for ever.",
            "从 {setup} 走不到必败态，但有一步可以让对局永远进行下去。"
        )
    } else if listed.len() > MOST_SHOWN {
        both!(
            "Every move from {setup} leaves the opponent an N position. Here are some of them.",
            "从 {setup} 不论怎么走，留给对手的都是必胜态。下面是其中几种。"
        )
    } else {
        both!(
            "Every move from {setup} leaves the opponent an N position.",
            "从 {setup} 不论怎么走，留给对手的都是必胜态。"
        )
    };
    let shown: Vec<String> = listed.into_iter().take(MOST_SHOWN).map(|(to, _)| to).collect();
    showing(text, setup, &shown, appraiser).await
}

async fn of_value(
    setup: &str,
    said: Nimber,
    appraiser: &mut Appraiser<'_>,
) -> Result<Refutation, Error> {
    let successors = appraiser.successors(setup).await?;
    let listed = &successors.listed;
    if let Some((to, _)) = listed.iter().find(|(_, verdict)| verdict.value == Some(said)) {
        let text = both!(
            "{setup} can move to {to}, which has the value {said}. No position has the value of one of its options.",
            "{setup} 可以走到 {to}，它的 SG 值就是 {said}。一个局面的 SG 值不会与它的后继相同。"
        );
        return showing(text, setup, std::slice::from_ref(to), appraiser).await;
    }
    if !successors.are_all {
        return Ok(Refutation::told(both!(
            "A position of value {said} has an option of each smaller value, and none of value {said}. That is not so of {setup}.",
            "SG 值为 {said} 的局面能走到每个更小的值，却走不到 {said}。{setup} 不是这样。"
        )));
    }
    let needed = match said.0 {
        0..=2 => (0..said.0).map(|value| value.to_string()).collect::<Vec<String>>().join(", "),
        _ => format!("0, 1, …, {}", said.0 - 1),
    };
    let text = both!(
        "For the value {said}, the options of {setup} would have to take all of the values {{{needed}}}. They leave a gap.",
        "要使 SG 值为 {said}，{setup} 的后继必须取遍 {{{needed}}}，而实际上缺了其中的某个值。"
    );
    // One option is a start. More could spell the answer out.
    let shown: Vec<String> = listed.iter().skip(1).take(1).map(|(to, _)| to.clone()).collect();
    showing(text, setup, &shown, appraiser).await
}

fn of_xor(values: &[Nimber], said: Nimber) -> Refutation {
    let truth: Nimber = values.iter().copied().sum();
    if values.iter().map(|value| u128::from(value.0)).sum::<u128>() == said.0.into() {
        return Refutation::told(both!(
            "{said} is the ordinary sum. Write the values in binary, and add them without carrying.",
            "{said} 是普通的和。请把各值写成二进制，再做不进位的加法。"
        ));
    }
    let bit = (truth.0 ^ said.0).trailing_zeros().min(63);
    let place = 1_u64 << bit;
    let digit = said.0 >> bit & 1;
    Refutation::told(both!(
        "In binary, {said} has a {digit} in the column of {place}s. Count the ones in that column again: an odd count gives 1, an even count 0.",
        "{said} 的二进制中，权为 {place} 的那一位是 {digit}。请再数一数这一列有几个 1：奇数个得 1，偶数个得 0。"
    ))
}

/// Refutes the first wrong cell: the later ones may only follow from it.
async fn of_table(
    blanks: &Blanks,
    said: &str,
    appraiser: &mut Appraiser<'_>,
) -> Result<Option<Refutation>, Error> {
    let wrong = blanks.wrong_cells(said);
    let Some(&first) = wrong.first() else { return Ok(None) };
    let setup = &blanks.cells[first].setup;
    let value = said.split(' ').nth(first).and_then(|word| read_number(word).ok());
    let refutation = match value.filter(|_| blanks.labelling == Labelling::Grundy) {
        Some(value) => of_value(setup, Nimber(value), appraiser).await?,
        None => of_outcome(setup, appraiser).await?,
    };
    let total = blanks.cells.len();
    let right = total - wrong.len();
    let Text { en, zh } = &refutation.text;
    let text = both!(
        "{right} of {total} cells are right, and the first wrong one is marked. {en}",
        "{total} 格中对了 {right} 格，第一个错误已标出。{zh}"
    );
    Ok(Some(Refutation { text, subject: appraiser.exhibit(setup, None).await?, ..refutation }))
}

async fn of_formula(
    blanks: &Blanks,
    text: &str,
    appraiser: &mut Appraiser<'_>,
) -> Result<Option<Refutation>, Error> {
    let check = check(blanks, text, appraiser).await?;
    let Some(setup) = check.counterexample else { return Ok(None) };
    let said = check.formula_gives.unwrap_or_default();
    let refutation = match (blanks.labelling, said.parse()) {
        (Labelling::Outcome, _) => of_outcome(&setup, appraiser).await?,
        (_, Ok(value)) => of_value(&setup, Nimber(value), appraiser).await?,
        (_, Err(_)) => Refutation::told(both!("No Grundy value is negative.", "SG 值不会是负数。")),
    };
    let Text { en, zh } = &refutation.text;
    let said_zh = said.replace("not P", "不是 P");
    let text = both!(
        "It fails first at {setup}, where it says {said}. {en}",
        "最小的反例是 {setup}，你的答案在这里给出 {said_zh}。{zh}"
    );
    Ok(Some(Refutation { text, subject: appraiser.exhibit(&setup, None).await?, ..refutation }))
}

async fn check(blanks: &Blanks, text: &str, appraiser: &Appraiser<'_>) -> Result<Check, Error> {
    let request = CheckFormula {
        source: appraiser.source(&blanks.game),
        region: blanks.region(),
        claim: blanks.claim(),
        formula: read_formula(text, blanks)?,
    };
    request.answer(appraiser.session, appraiser.meter).await
}

/// Asks whether a formula or a period is right. One that cannot be read is refused, and is no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkFormula {
    /// What the game loads.
    pub source: Source,
    /// The positions.
    pub blanks: Blanks,
    /// What was typed.
    pub text: String,
}

impl Request for MarkFormula {
    type Reply = bool;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<bool, Error> {
        let appraiser = Appraiser::new(&self.source, session, meter);
        Ok(check(&self.blanks, &self.text, &appraiser).await?.holds)
    }
}
