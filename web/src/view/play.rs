//! Playing: the board beside the graph, what is happening, and the review.

use mexlab::scene::Point;
use mexlab::scene::board::BoardView;
use mexlab::{Move, Nimber, Outcome, Part, Standing, Text, say, shortened};
use yew::prelude::*;

use super::buttons::{button, select, toggle};
use super::context::Cx;
use super::fields::Field;
use super::tokens::{value_token, verdict_token};
use super::{board, game, miniature, notices, stage};
use crate::model::action::Change;
use crate::model::play::{Blunder, PlayAction};
use crate::model::settings::{END, Opponent, Panel, Player, View};
use crate::model::setup::{SetupAction, Shown};
use crate::model::stepper::{Motion, StepAction};
use crate::texts;

/// The latest blunders are the ones that decided the game.
const MOST_BLUNDERS: usize = 3;
/// A longer list of moves could not be chosen from.
const MOST_LISTED: usize = 400;
const MOST_PICTURED: usize = 24;
/// The moves in further parts of a sum are listed.
pub const MOST_PARTS: usize = 12;
/// The least room that the styles give a part's board, unless it is tall.
const PART_ROOM: Point = Point::new(320.0, 130.0);

pub fn view(cx: Cx, shown: Shown) -> Html {
    if let Some(alert) = cx.model.play.replay.failure() {
        let smaller = shown.exploration.smaller.as_ref();
        let is_too_large = alert.kind() == "limit";
        return html! {
            <div class="duo">
                <div class="main empty">
                    if is_too_large { <p role="status">{cx.t(texts::TOO_LARGE_TO_PLAY)}</p> } else { {notices::refusal(cx, alert)} }
                    {smaller.map(|setup| button(cx, "primary", setup, SetupAction::Choose(setup.clone())))}
                </div>
            </div>
        };
    }
    let panels = cx.model.panels();
    let is_in_parts = cx.model.sum().is_some();
    html! {
        <div class="duo playing">
            <div class="main">
                {boards(cx)}
                <div class={if panels.has(Panel::Caption) { "commentary" } else { "unseen" }}>{status(cx)}</div>
                if panels.has(Panel::Controls) { {tools(cx)} }
            </div>
            if panels.has(Panel::Mex) && !is_in_parts {
                <div class="second">
                    <h3>{cx.t(texts::PATH)}</h3>
                    <div class="stage-frame">{stage::view(cx, shown)}</div>
                </div>
            }
        </div>
    }
}

/// The boards, and the moves that are picked from a list.
pub fn boards(cx: Cx) -> Html {
    let Some(standing) = cx.model.play.standing() else { return html! { <div class="boards"/> } };
    let is_sum = standing.parts.len() > 1;
    let hint = hinted(cx, standing);
    let has_values = cx.model.settings.shows(View::Play) && cx.model.step() > 0;
    let part = |(index, part): (usize, &Part)| {
        let is_tall = is_sum && board::outgrows(part, PART_ROOM);
        html! {
            <div class={classes!("part", is_tall.then_some("tall"))} data-part={is_sum.then(|| index.to_string())}>
                if is_sum { {game::part_heading(part.title.get(cx.lang), part.rule.get(cx.lang))} }
                {board::view(cx, standing, index, hint)}
                if has_values { <p class="worth">{verdict_token(part.verdict)}</p> }
            </div>
        }
    };
    html! {
        <>
            <div class={classes!("boards", is_sum.then_some("several"))}>{for standing.parts.iter().enumerate().take(MOST_PARTS).map(part)}</div>
            if has_values && is_sum { {nim_sum(standing)} }
            {list(cx, standing)}
        </>
    }
}

/// The parts' values and their XOR, as an equation.
fn nim_sum(standing: &Standing) -> Option<Html> {
    let values: Vec<Nimber> =
        standing.parts.iter().map(|part| part.verdict.value).collect::<Option<_>>()?;
    let term = |(index, &value): (usize, &Nimber)| {
        html! { <>if index > 0 { <span class="sign">{"⊕"}</span> }{value_token(value)}</> }
    };
    Some(html! {
        <p class="addends">
            {for values.iter().enumerate().take(MOST_PARTS).map(term)}
            if values.len() > MOST_PARTS { <span class="sign">{"⊕ …"}</span> }
            <span class="sign">{"="}</span>{value_token(values.iter().copied().sum())}
        </p>
    })
}

/// The moves that what is in hand leaves open, or else those that no board takes.
pub fn list(cx: Cx, standing: &Standing) -> Html {
    let hand = &cx.model.play.hand;
    let mut listed: Vec<&Move> =
        standing.candidates(hand).into_iter().map(|index| &standing.moves[index]).collect();
    if hand.part().is_none() {
        listed.retain(|legal| needs_list(standing, legal));
    }
    if hand.part().is_none() && is_unlistable(standing) {
        return typed_move(cx, standing);
    }
    let is_pictured = listed.len() <= MOST_PICTURED;
    let entry = |legal: &&Move| {
        let view = BoardView {
            before: Some(&standing.parts[legal.part].board),
            ..BoardView::new(&legal.after)
        };
        html! {
            <button type="button" class="chip" onclick={cx.on(PlayAction::Move(legal.to.clone()))}>
                if is_pictured { {miniature::boards(&[view], Point::new(70.0, 44.0))} }
                {shortened(legal.name.get(cx.lang), 80)}
            </button>
        }
    };
    let class = classes!("move-list", "chips", hand.part().map(|_| "floating"));
    let refusal = cx.model.play.refusal.as_ref().map(|reason| reason.get(cx.lang).to_string());
    html! {
        if !listed.is_empty() {
            <div {class}>
                // It lies over the status, whose words must still be seen.
                if hand.part().is_some() { <p aria-hidden="true">{refusal.unwrap_or_else(|| help(cx, standing))}</p> }
                {for listed.iter().take(MOST_LISTED).map(entry)}
            </div>
        }
    }
}

fn needs_list(standing: &Standing, legal: &Move) -> bool {
    legal.part >= MOST_PARTS || !standing.is_touchable(legal.part)
}

/// Whether the moves that no board takes are too many to choose from.
fn is_unlistable(standing: &Standing) -> bool {
    let listed = standing.moves.iter().filter(|legal| needs_list(standing, legal));
    standing.move_count != Some(standing.moves.len()) || listed.count() > MOST_LISTED
}

/// A box with the position in it, to be edited into the next, and a hint's move.
fn typed_move(cx: Cx, standing: &Standing) -> Html {
    if !standing.takes_any_move {
        return html! { <p>{cx.t(texts::TOO_LARGE_TO_PLAY)}</p> };
    }
    let commit = cx.send.reform(|setup| PlayAction::Move(setup).into());
    html! {
        <div class="typed-move">
            <label class="field">{cx.t(texts::MOVE_TO)}<Field value={standing.now().setup.clone()} {commit}/></label>
            {hinted(cx, standing).map(|best| button(cx, "", cx.t(texts::TAKE_HINT), PlayAction::Move(best.to.clone())))}
        </div>
    }
}

/// The move that a hint shows, if one wins or keeps a draw.
fn hinted<'a>(cx: Cx, standing: &'a Standing) -> Option<&'a Move> {
    let is_shown = cx.model.play.is_hinting && standing.now().verdict.outcome != Outcome::P;
    standing.moves.get(standing.best_move.filter(|_| is_shown)?)
}

fn tools(cx: Cx) -> Html {
    let settings = &cx.model.settings;
    let turn = cx.model.bookmark().moves.len();
    let tool = |label: Text, action: PlayAction, is_possible: bool| {
        button(cx, if is_possible { "" } else { "spent" }, cx.t(label), action)
    };
    let opponents = [
        (Opponent::Perfect, cx.t(texts::PERFECT)),
        (Opponent::Fallible, cx.t(texts::FALLIBLE)),
        (Opponent::Human, cx.t(texts::HUMAN)),
    ];
    let values = |on: bool| StepAction::Go(Motion::To(if on { END } else { 0 }));
    let first = |on: bool| Change::First(if on { Player::Computer } else { Player::You });
    html! {
        <div class="tools">
            {tool(texts::UNDO, PlayAction::Undo, cx.model.sides().undo_target(turn).is_some())}
            {tool(texts::REDO, PlayAction::Redo, cx.model.play.can_redo())}
            {tool(texts::HINT, PlayAction::Hint, true)}
            {tool(texts::RESTART, PlayAction::Rewind(0), turn > 0)}
            {select(cx, texts::OPPONENT, settings.opponent, &opponents, Change::Opponent)}
            {toggle(cx, texts::SHOW_VALUES, cx.model.step() > 0, values)}
            if settings.opponent != Opponent::Human && turn <= 1 {
                {toggle(cx, texts::COMPUTER_FIRST, settings.first == Player::Computer, first)}
            }
        </div>
    }
}

fn name(cx: Cx, player: Player) -> &'static str {
    cx.t(match player {
        Player::You => texts::YOU,
        Player::Computer => texts::COMPUTER,
        Player::First => texts::PLAYER_ONE,
        Player::Second => texts::PLAYER_TWO,
    })
}

/// Whose turn it is and what to do, or why a touch was refused, or the result and the review.
pub fn status(cx: Cx) -> Html {
    let Some(standing) = cx.model.play.standing() else {
        return html! { <div class="status" role="status"/> };
    };
    let sides = cx.model.sides();
    let turn = standing.path.len() - 1;
    let last = turn.checked_sub(1).map(|before| {
        let who = name(cx, sides.player(before));
        let to = shortened(&standing.now().setup, 80);
        let how = standing.now().arrival.as_ref().map_or("", |name| name.get(cx.lang));
        say!(cx.lang, "{who} moved to {to}: {how}. ", "{who}走到了 {to}：{how}。")
    });
    html! {
        <div class="status" role="status">
            <p><span class="muted">{last}</span><strong>{headline(cx, standing)}</strong></p>
            if sides.winner(standing).is_some() {
                {review(cx, standing)}
            } else if let Some(reason) = &cx.model.play.refusal {
                <p class="refusal">{reason.get(cx.lang)}</p>
            } else if !sides.awaits_computer(standing) {
                <p>{help(cx, standing)}</p>
            }
        </div>
    }
}

fn headline(cx: Cx, standing: &Standing) -> String {
    let sides = cx.model.sides();
    match (sides.winner(standing), sides.player(standing.path.len() - 1)) {
        (Some(Player::You), _) => cx.t(texts::YOU_WIN).into(),
        (Some(winner), _) => {
            let winner = name(cx, winner);
            say!(cx.lang, "{winner} wins.", "{winner}获胜。")
        }
        (None, Player::You) => cx.t(texts::YOUR_MOVE).into(),
        (None, Player::Computer) => cx.t(texts::THINKING).into(),
        (None, mover) => {
            let mover = name(cx, mover);
            say!(cx.lang, "{mover} to move.", "轮到{mover}。")
        }
    }
}

pub fn help(cx: Cx, standing: &Standing) -> String {
    let play = &cx.model.play;
    match hinted(cx, standing).map(|best| shortened(best.name.get(cx.lang), 120)) {
        Some(name) if standing.now().verdict.outcome == Outcome::D => {
            say!(cx.lang, "This is a draw. To keep it, {name}.", "这是和局：{name}，可以保持不败。")
        }
        Some(name) => say!(cx.lang, "You can win: {name}.", "你能赢：{name}。"),
        None if play.is_hinting => cx.t(texts::NO_WINNING_MOVE).into(),
        None if standing.takes_any_move && is_unlistable(standing) => {
            cx.t(texts::TYPE_A_MOVE).into()
        }
        None => {
            let part = play
                .hand
                .part()
                .or(play.aim.map(|(part, _)| part))
                .filter(|&part| part < standing.parts.len());
            match part {
                None if standing.parts.len() > 1 => cx.t(texts::SUM_RULE).into(),
                _ => cx.t(standing.help(&play.hand, part.unwrap_or(0))).into(),
            }
        }
    }
}

fn review(cx: Cx, standing: &Standing) -> Html {
    let sides = cx.model.sides();
    let is_free_play = cx.model.settings.exercise.is_none();
    let blunders = sides.blunders(standing);
    let line = |Blunder { turn, from, to, better }: &Blunder| {
        let who = name(cx, sides.player(*turn));
        let number = turn + 1;
        let text = say!(
            cx.lang,
            "Move {number}: {who} threw the win away, going from {from} to {to}. Moving to {better} would have kept it. ",
            "第 {number} 步：{who}从 {from} 走到 {to}，错失了胜机。走到 {better} 本可以保住胜势。"
        );
        html! { <p>{text}if is_free_play { {button(cx, "chip", cx.t(texts::BACK_TO_THERE), PlayAction::Rewind(*turn))} }</p> }
    };
    let you_started = sides.player(0) == Player::You;
    let lost_start = if you_started { Outcome::P } else { Outcome::N };
    let was_doomed = blunders.is_empty()
        && standing.path.len() > 1
        && sides.winner(standing) == Some(Player::Computer)
        && standing.path[0].verdict.outcome == lost_start;
    let clean = match sides.opponent {
        Opponent::Human => texts::NO_BLUNDER,
        _ if was_doomed => texts::LOST_START,
        _ => texts::NO_OWN_BLUNDER,
    };
    let swap = Change::First(if you_started { Player::Computer } else { Player::You });
    html! {
        <div class="review" role="group" aria-label={cx.t(texts::REVIEW)}>
            {for blunders[blunders.len().saturating_sub(MOST_BLUNDERS)..].iter().map(line)}
            if blunders.is_empty() { <p>{cx.t(clean)}</p> }
            if was_doomed && is_free_play { {button(cx, "primary", cx.t(texts::SWAP_SIDES), swap)} }
        </div>
    }
}
