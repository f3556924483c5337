//! What a student is told of an answer: its mark, its refutation, and at the end the worked solution.

use mexlab::scene::Point;
use mexlab::scene::board::BoardView;
use mexlab::{Exhibit, Reason, narrate, say, shortened};
use mexlab_course::{Blanks, Question, Refutation, Response};
use yew::prelude::*;

use super::context::Cx;
use super::{miniature, notices, svg};
use crate::texts;

const CARD: Point = Point::new(128.0, 84.0);

/// A tick or a cross.
pub fn badge(cx: Cx, is_right: bool) -> Html {
    let (class, sign, word) = if is_right {
        ("verdict yes", "✓", texts::RIGHT)
    } else {
        ("verdict no", "✗", texts::WRONG)
    };
    html! { <span {class} role="img" aria-label={cx.t(word)}>{sign}</span> }
}

/// The mark of the last answer.
pub fn mark(cx: Cx) -> Option<Html> {
    let course = &cx.model.course;
    let (question, response) = course.last_answered()?;
    // What is said of moves goes when they leave the board.
    if question.is_played() && *response != Response::NoWinningMove && !course.is_reviewing {
        return None;
    }
    let is_right = question.accepts(response);
    let refutation = course.refutation.fresh().and_then(|found| found.as_ref().as_ref());
    let explanation = match (question.step(), refutation) {
        (Some(_), _) => on_the_graph(cx, question, response),
        (None, Some(refutation)) => refutation.text.get(cx.lang).into(),
        (None, None) if is_right => confirmation(cx, question, response),
        (None, None) => lost_match(cx, question).unwrap_or_default(),
    };
    let word = if is_right { texts::RIGHT } else { texts::WRONG };
    Some(html! {
        <div class={classes!("mark", if is_right { "right" } else { "wrong" })}>
            <p><strong>{if is_right { "✓ " } else { "✗ " }}{cx.t(word)}</strong>{" "}{explanation}{revelation(cx, question, is_right)}</p>
            {refutation.and_then(|refutation| exhibits(cx, refutation))}
        </div>
    })
}

/// The graph shows the options already, and settles the position once its question is closed.
fn on_the_graph(cx: Cx, question: &Question, response: &Response) -> String {
    let slip = match (question, response) {
        _ if question.accepts(response) => String::new(),
        (Question::Value { options, .. }, Response::Value(value)) if options.contains(value) => {
            say!(
                cx.lang,
                "An option has the value {value}, so it is not missing. ",
                "有后继的 SG 值是 {value}，它并没有缺席。"
            )
        }
        (_, Response::Value(value)) => say!(
            cx.lang,
            "{value} is missing, but is not the first to be. ",
            "{value} 确实没有出现，但它不是第一个。"
        ),
        _ => String::new(),
    };
    let settled = cx.model.answered_frame().filter(|_| !cx.model.course.is_retrying());
    slip + &settled.map(|frame| narrate(frame, cx.lang)).unwrap_or_default()
}

fn confirmation(cx: Cx, question: &Question, response: &Response) -> String {
    let start = shortened(cx.model.settings.setup(), 80);
    match (question, response) {
        (Question::Worth { setup, truth }, _) => {
            say!(cx.lang, "{setup} has the value {truth}.", "{setup} 的 SG 值是 {truth}。")
        }
        (Question::Xor { .. }, Response::Value(total)) => {
            say!(cx.lang, "The sum has the value {total}.", "和的 SG 值是 {total}。")
        }
        (_, Response::Outcome(outcome)) => {
            say!(cx.lang, "{start} is {outcome}.", "{start} 是 {outcome}。")
        }
        (Question::Formula(blanks), Response::Formula { text, .. }) => {
            let Blanks { from, to, .. } = blanks;
            say!(
                cx.lang,
                "{text} holds from {from} to {to}.",
                "{text} 在 {from} 到 {to} 的范围内都成立。"
            )
        }
        (_, Response::NoWinningMove) => say!(
            cx.lang,
            "No move from {start} leads to a P position.",
            "从 {start} 走不到任何必败态。"
        ),
        (_, Response::MovedTo(_)) if let Some(reached) = cx.model.bookmark().moves.first() => say!(
            cx.lang,
            "{reached} is P, so the opponent is lost.",
            "{reached} 是必败态，对手必输。"
        ),
        (_, Response::Won) => cx.t(texts::YOU_WIN).into(),
        _ => String::new(),
    }
}

/// Names the move that lost a match, and the better one only once no try is left.
fn lost_match(cx: Cx, question: &Question) -> Option<String> {
    let standing =
        cx.model.play.replay.fresh().filter(|_| matches!(question, Question::Beat { .. }))?;
    let Some(blunder) = cx.model.sides().blunders(standing).into_iter().next() else {
        return Some(say!(cx.lang, "The game could still be won.", "这一局本来还能赢。"));
    };
    let number = blunder.turn + 1;
    let from = blunder.from;
    let to = blunder.to;
    let better = blunder.better;
    let mut text = say!(
        cx.lang,
        "Move {number} threw the win away, going from {from} to {to}.",
        "第 {number} 步从 {from} 走到 {to}，错失了胜机。"
    );
    if cx.model.course.is_finished() {
        text += &say!(
            cx.lang,
            " Moving to {better} would have kept it.",
            "走到 {better} 本可以保住胜势。"
        );
    }
    Some(text)
}

/// The number that was asked for, once the tries have run out.
fn revelation(cx: Cx, question: &Question, is_right: bool) -> Option<Html> {
    let truth = match question {
        _ if is_right || cx.model.course.is_retrying() => return None,
        Question::Worth { truth, .. } => *truth,
        Question::Xor { values } => values.iter().copied().sum(),
        _ => return None,
    };
    Some(
        html! { <>{" "}<strong>{say!(cx.lang, "The answer is {truth}.", "答案是 {truth}。")}</strong></> },
    )
}

fn exhibits(cx: Cx, refutation: &Refutation) -> Option<Html> {
    let card = |exhibit: &Exhibit, is_open: bool| {
        let view = BoardView { before: exhibit.before.as_ref(), ..BoardView::new(&exhibit.board) };
        let outcome = if is_open { None } else { Some(exhibit.verdict.outcome) };
        let is_by_value =
            matches!(cx.model.course.last_answered(), Some((Question::Worth { .. }, _)))
                || refutation.subject.is_some()
                    && cx.model.settings.draw.labelling != mexlab::Labelling::Outcome;
        let face = if is_open { "?".into() } else { exhibit.verdict.face(is_by_value) };
        html! {
            <li>
                {miniature::card(&[view], CARD, outcome, &face)}
                <code>{shortened(&exhibit.setup, 40)}</code>
                if let Some(name) = &exhibit.arrival { <span>{shortened(name.get(cx.lang), 60)}</span> }
            </li>
        }
    };
    let has_options = !refutation.exhibits.is_empty();
    (has_options || refutation.subject.is_some()).then(|| {
        html! {
            <ul class="exhibits">
                if let Some(subject) = &refutation.subject {
                    {card(subject, true)}
                    if has_options { <li class="arrow" aria-hidden="true">{"→"}</li> }
                }
                {for refutation.exhibits.iter().map(|exhibit| card(exhibit, false))}
            </ul>
        }
    })
}

/// It is open for a student who did not earn full marks.
pub fn solution(cx: Cx) -> Option<Html> {
    let course = &cx.model.course;
    course.solution.wanted()?;
    let reason = |Reason { text, figure, .. }: &Reason| {
        html! {
            <li>
                <p>{text}</p>
                if let Some(figure) = figure { <div class="figure">{svg::sketch(figure)}</div> }
            </li>
        }
    };
    let steps = |reasons: &Vec<Reason>| html! { <ol>{for reasons.iter().map(reason)}</ol> };
    Some(html! {
        <details class="solution" open={course.marking().grade.credit < 1.0}>
            <summary>{cx.lang.pick("Worked solution", "解答")}</summary>
            <div class="argument">{notices::awaited(cx, &course.solution, steps)}</div>
        </details>
    })
}
