//! An exercise: its question, the boards or the graph, and the means of answering.

use mexlab::scene::Point;
use mexlab::scene::board::{BoardView, Purpose};
use mexlab::{Lang, Move, Outcome, Part, Standing, Text, meaning, position_name, say, shortened};
use mexlab_course::{Exercise, ExerciseKind, Question, Response, prompt};
use yew::prelude::*;

use super::context::Cx;
use super::tokens::{outcome_token, token, value_token};
use super::{board, entries, feedback, game, measured, miniature, notices, play, stage, working};
use crate::model::course::CourseAction;
use crate::model::setup::Shown;
use crate::texts;

/// More tries are only counted in words.
const MOST_DOTS: u32 = 5;
/// The room that the styles give a board, unless it is tall.
const BOARD_ROOM: Point = Point::new(660.0, 220.0);

pub fn view(cx: Cx, shown: Shown, kind: ExerciseKind) -> Html {
    let course = &cx.model.course;
    let Some(exercise) = course.open() else {
        return html! { <div class="pending">{course.exercise.failure().map(|alert| notices::refusal(cx, alert))}</div> };
    };
    if exercise.questions.is_empty() {
        return html! { <p role="alert">{cx.t(texts::TOO_LARGE_TO_ASK)}</p> };
    }
    let setup = &shown.exploration.solution.setup;
    html! {
        <div class={classes!("exercise", kind.has_graph().then_some("on-graph"))} data-exercise={kind.name()}>
            {heading(cx, exercise, kind, setup)}
            {typed_rules(cx).unwrap_or_default()}
            <div class="scene">
                if kind.has_graph() {
                    <div class="stage-frame">{stage::view(cx, shown)}</div>
                    <div class="working-only">{working::figure(cx)}</div>
                } else if kind.has_board() {
                    {boards(cx, exercise)}
                }
            </div>
            {stages(cx, exercise)}
            <div class="status" aria-live="polite">
                if kind.has_graph() || !course.is_retrying() { {feedback::mark(cx)} }
                {question(cx, exercise, setup)}
            </div>
            {answers(cx, exercise)}
            <div class="retort" aria-live="polite">
                if !kind.has_graph() && course.is_retrying() { {feedback::mark(cx)} }
            </div>
            {feedback::solution(cx).unwrap_or_default()}
        </div>
    }
}

fn heading(cx: Cx, exercise: &Exercise, kind: ExerciseKind, setup: &str) -> Html {
    let course = &cx.model.course;
    let stated = &cx.model.settings.question;
    let first = &exercise.questions[0];
    // Misère play has no values, so there the question is about the outcome.
    let kind = if matches!(first, Question::Outcome { .. }) { ExerciseKind::Colour } else { kind };
    let game = match first {
        Question::Table(blanks) | Question::Formula(blanks) => &blanks.game,
        _ => setup,
    };
    let score = cx.model.score().filter(|_| stated.slot.is_some() || stated.points != 1.0);
    let points = score.map(|own| {
        let score = own.score;
        let points = own.points;
        match own.finished || score > 0.0 {
            true => say!(cx.lang, "{score} / {points}", "{score} / {points} 分"),
            false => prompt::points(points).get(cx.lang).into(),
        }
    });
    html! {
        <div class="task">
            if let Some(number) = stated.number { <span class="task-number">{number}</span> }
            <h3><b>{cx.t(kind.title())}</b>{" "}<code>{shortened(game, 200)}</code></h3>
            if course.has_solved() && stated.slot.is_none() { <span class="tick">{"✓ "}{cx.t(texts::SOLVED_BEFORE)}</span> }
            if let Some(points) = points { <span class={classes!("points", course.is_finished().then_some("final"))}>{points}</span> }
        </div>
    }
}

/// The position: to be moved in where a move is asked for, and else only to be looked at.
fn boards(cx: Cx, exercise: &Exercise) -> Html {
    let course = &cx.model.course;
    let Some(standing) = cx.model.play.standing() else {
        let failure = cx.model.play.replay.failure().filter(|_| course.awaits_move());
        return failure.map(|alert| notices::refusal(cx, alert)).unwrap_or_default();
    };
    let is_played = course.awaits_move() || standing.path.len() > 1;
    let is_sum = standing.parts.len() > 1;
    let is_tall = standing.parts.iter().any(|part| board::outgrows(part, BOARD_ROOM));
    let is_in_stages = is_in_stages(exercise);
    let asked = course.marking().closed;
    let part = |(index, part): (usize, &Part)| {
        let class = classes!("part", (is_in_stages && index == asked).then_some("asked"));
        html! {
            <div {class} data-part={is_sum.then(|| index.to_string())}>
                if is_sum { {game::part_heading(&part.setup, part.rule.get(cx.lang))} }
                if is_played { {board::view(cx, standing, index, reply(cx, standing))} } else { {still(part)} }
            </div>
        }
    };
    html! {
        <div class="main">
            <div class={classes!("boards", is_sum.then_some("several"), is_tall.then_some("tall"))}>
                {for standing.parts.iter().enumerate().take(play::MOST_PARTS).map(part)}
            </div>
            if course.awaits_move() { {play::list(cx, standing)} }
        </div>
    }
}

/// A typed game's title does not say how it is played.
fn typed_rules(cx: Cx) -> Option<Html> {
    let is_typed = cx.model.setup.shown_notation()?.needs_rules();
    let rules = cx.model.settings.rules.as_ref().filter(|_| is_typed)?;
    let lines = rules.lines().filter(|line| !line.trim().is_empty());
    let margin = lines.clone().map(|line| line.len() - line.trim_start_matches(' ').len()).min()?;
    let listing = lines.map(|line| &line[margin..]).collect::<Vec<&str>>().join("\n");
    Some(html! { <pre class="typed-rules">{shortened(&listing, 3000)}</pre> })
}

fn still(part: &Part) -> Html {
    let board = part.board.clone();
    measured::view("board-room", move |size| {
        miniature::boards_for(Purpose::Figure, &[BoardView::new(&board)], size)
    })
}

/// The opponent's answer to the wrong move on the board.
fn reply<'a>(cx: Cx, standing: &'a Standing) -> Option<&'a Move> {
    let to = cx.model.course.refutation.fresh()?.as_ref().as_ref()?.reply.as_ref()?;
    standing.moves.iter().find(|legal| legal.to == *to)
}

fn is_in_stages(exercise: &Exercise) -> bool {
    exercise.questions.iter().any(|question| matches!(question, Question::Xor { .. }))
}

/// A sum's values as an equation, as far as they are known.
fn stages(cx: Cx, exercise: &Exercise) -> Option<Html> {
    let marking = cx.model.course.marking();
    let term = |(index, question): (usize, &Question)| {
        let (sign, value) = match question {
            Question::Worth { truth, .. } => (if index == 0 { "" } else { "⊕" }, *truth),
            Question::Xor { values } => ("=", values.iter().copied().sum()),
            _ => return None,
        };
        let is_closed = index < marking.closed;
        let mark = marking.marks.get(index).filter(|_| is_closed);
        Some(html! {
            <>
                if !sign.is_empty() { <span class="sign">{sign}</span> }
                <span class={classes!("addend", (index == marking.closed).then_some("asked"))}>
                    {if is_closed { value_token(value) } else { token(None, "?") }}
                    {mark.map(|mark| feedback::badge(cx, mark.is_right))}
                </span>
            </>
        })
    };
    is_in_stages(exercise).then(|| {
        html! { <p class="addends">{for exercise.questions.iter().enumerate().filter_map(term)}</p> }
    })
}

fn question(cx: Cx, exercise: &Exercise, setup: &str) -> Option<Html> {
    let course = &cx.model.course;
    let name = || {
        cx.model.frame().and_then(|frame| Some(position_name(frame.diagram(), frame.event()?.node)))
    };
    let setup = &shortened(setup, 120);
    let text = match course.question() {
        None => return summary(cx, exercise),
        Some(_) if course.is_reviewing => return None,
        Some(Question::Beat { .. }) => return Some(play::status(cx)),
        Some(Question::Move { .. }) => {
            let help = cx.model.play.standing().map(|standing| play::help(cx, standing));
            return Some(html! {
                <>
                    <p class="prompt">{cx.lang.pick("Make a winning move, or say that there is none.", "走出一步必胜走法，或者指出没有这样的走法。")}</p>
                    if let Some(reason) = &cx.model.play.refusal {
                        <p class="refusal">{reason.get(cx.lang)}</p>
                    } else {
                        <p class="muted">{help}</p>
                    }
                </>
            });
        }
        Some(Question::Value { .. }) => prompt::value(&name()?),
        Some(Question::Outcome { .. }) => prompt::outcome(&name()?),
        Some(Question::Winner { .. }) => prompt::outcome(setup),
        Some(Question::Worth { setup, .. }) => prompt::value(&shortened(setup, 120)),
        Some(Question::Xor { .. }) => {
            mexlab::both!("What is the XOR of these values?", "这些 SG 值的异或是多少？")
        }
        Some(Question::Table(blanks)) => prompt::table(blanks),
        Some(Question::Formula(blanks)) => prompt::formula(blanks),
    };
    Some(html! { <p class="prompt">{text.get(cx.lang)}</p> })
}

fn summary(cx: Cx, exercise: &Exercise) -> Option<Html> {
    let marks = cx.model.course.marking().marks;
    let total = exercise.questions.len();
    let right = marks.iter().filter(|mark| mark.credit == 1.0).count();
    let text = say!(cx.lang, "{right} of {total} right.", "{total} 个中答对了 {right} 个。");
    (marks.len() > 1).then(|| html! { <p class="prompt">{text}</p> })
}

fn answers(cx: Cx, exercise: &Exercise) -> Html {
    let course = &cx.model.course;
    let locked = course.is_locked.then_some("true");
    let button = |class: &'static str, content: Html, action: CourseAction| {
        html! { <button type="button" {class} aria-disabled={locked} onclick={cx.on(action)}>{content}</button> }
    };
    let worded = |class: &'static str, text: Text, action: CourseAction| {
        button(class, cx.t(text).into(), action)
    };
    let outcome = |outcome: Outcome| {
        let content = html! { <>{outcome_token(outcome)}{meaning(outcome, cx.lang)}</> };
        button("guess", content, CourseAction::Respond(Response::Outcome(outcome)))
    };
    let tries = tries(cx.lang, exercise, course.tries_left());
    let buttons = match course.question() {
        Some(_) if course.is_reviewing => worded("primary", texts::TRY_AGAIN, CourseAction::Retry),
        Some(Question::Value { .. } | Question::Worth { .. } | Question::Xor { .. }) => {
            return entries::number(cx, tries);
        }
        Some(Question::Table(blanks)) => return entries::table(cx, blanks, exercise, tries),
        Some(Question::Formula(blanks)) => return entries::formula(cx, blanks, tries),
        Some(Question::Outcome { .. } | Question::Winner { .. }) => {
            let draw = exercise.has_draws.then_some(Outcome::D);
            [Outcome::P, Outcome::N].into_iter().chain(draw).map(outcome).collect()
        }
        Some(Question::Move { .. }) => {
            worded("", texts::NO_SUCH_MOVE, CourseAction::Respond(Response::NoWinningMove))
        }
        Some(Question::Beat { .. }) => worded(
            "",
            Text { en: "Give up this try", zh: "放弃这次机会" },
            CourseAction::Respond(Response::Lost),
        ),
        None => {
            let table = match &exercise.questions[0] {
                Question::Table(blanks) => Some(entries::marked_table(cx, blanks)),
                _ => None,
            };
            return html! {
                <>
                    {table}
                    if cx.model.settings.question.slot.is_none() {
                        <div class="tools">
                            {worded("", texts::TRY_AGAIN, CourseAction::Retry)}
                            if cx.model.has_another() { {worded("primary", texts::ANOTHER, CourseAction::Another)} }
                        </div>
                    }
                </>
            };
        }
    };
    html! { <div class="tools">{buttons}{tries}</div> }
}

fn tries(lang: Lang, exercise: &Exercise, left: u32) -> Html {
    let words = match left {
        _ if exercise.tries == 1 => return Html::default(),
        1 => say!(lang, "Last try", "最后一次机会"),
        _ => say!(lang, "{left} tries left", "还有 {left} 次机会"),
    };
    let dot = |index: u32| html! { <i class={(index >= left).then_some("used")}/> };
    html! {
        <span class="tries">
            if exercise.tries <= MOST_DOTS { <span aria-hidden="true">{for (0..exercise.tries).map(dot)}</span> }
            {words}
        </span>
    }
}
