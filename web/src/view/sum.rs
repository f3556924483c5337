//! A sum as its parts side by side: each is solved alone, and becomes a Nim heap.

use mexlab::scene::board::{Board, BoardView, Heap, Heaps, Piece, Purpose, Setting};
use mexlab::{Nimber, SumFrame, SumPhase, Summand, say};
use yew::prelude::*;

use super::binary::{self, Addend};
use super::context::Cx;
use super::tokens::{token, value_token};
use super::{game, measured, miniature, stage};
use crate::texts;

fn summands<'a>(cx: Cx<'a>) -> &'a [Summand] {
    cx.model.sum().map_or(&[], |sum| &sum.parts)
}

/// The part that the step is about, and the class of what is happening to it.
fn happening(frame: SumFrame) -> Option<(usize, &'static str)> {
    match frame.phase() {
        SumPhase::Solving(part) => Some((part, "solved-part")),
        SumPhase::Shrinking(part) => Some((part, "shrinking")),
        SumPhase::Choosing(part) => Some((part, "choosing")),
        SumPhase::Moving(part) => Some((part, "moving")),
        SumPhase::Start | SumPhase::Adding | SumPhase::Total => None,
    }
}

fn class(cx: Cx, frame: SumFrame, index: usize) -> Classes {
    let own = happening(frame).filter(|(part, _)| *part == index).map(|(_, class)| class);
    classes!("summand", own, own.map(|_| "lit"), cx.model.stepper.has_stepped.then_some("animated"))
}

pub fn parts(cx: Cx, frame: SumFrame) -> Html {
    let part = |(index, part): (usize, &Summand)| {
        html! {
            <section class={class(cx, frame, index)} data-part={index.to_string()}>
                {game::part_heading(part.title.get(cx.lang), part.rule.get(cx.lang))}
                <div class="stage-frame">{stage::of_part(cx, &part.drawing, frame.part_step(index))}</div>
                {equation(frame, index, part)}
                <p class="worth-text">{caption(cx, frame, index, part)}</p>
            </section>
        }
    };
    let parts = summands(cx);
    html! { <div class={classes!("summands", (parts.len() > 4).then_some("many"))}>{for parts.iter().enumerate().map(part)}</div> }
}

/// The boards and their heaps alone, for a screen that has no room for the graphs beside the step.
pub fn strip(cx: Cx, frame: SumFrame) -> Html {
    let part = |(index, part): (usize, &Summand)| html! { <div class={class(cx, frame, index)}>{equation(frame, index, part)}</div> };
    html! { <div class="strip" aria-hidden="true">{for summands(cx).iter().enumerate().map(part)}</div> }
}

fn caption(cx: Cx, frame: SumFrame, index: usize, part: &Summand) -> Html {
    let value = part.value;
    match (frame.winning_move(index), frame.target(index)) {
        (Some(winning), _) => {
            let name = winning.name.get(cx.lang);
            html! { <strong>{say!(cx.lang, "Win: {name}.", "必胜走法：{name}。")}</strong> }
        }
        (_, Some(target)) => {
            html! { <strong>{say!(cx.lang, "Bring {value} down to {target}.", "把 {value} 减到 {target}。")}</strong> }
        }
        _ if frame.is_heap(index) && value == Nimber::ZERO => {
            cx.lang.pick("worth an empty heap", "相当于空堆").into()
        }
        _ if frame.is_heap(index) => {
            say!(cx.lang, "worth a heap of {value}", "相当于一堆 {value} 颗石子").into()
        }
        _ => Html::default(),
    }
}

/// A board, and the heap that it is worth once that is known.
fn equation(frame: SumFrame, index: usize, part: &Summand) -> Html {
    let moved = frame.winning_move(index).map(|winning| winning.after.clone());
    let sign = if moved.is_some() { "←" } else { "=" };
    let heap = |count: Nimber| {
        let heaps = vec![Heap { count: count.0, room: part.value.0 }];
        Board::Heaps(Heaps { piece: Piece::Stone, heaps, setting: Setting::Level })
    };
    let worth = frame.target(index).unwrap_or(part.value);
    html! {
        <div class="equivalence">
            {board("own", part.board.clone(), moved)}
            <span class="sign">{sign}</span>
            <div class="heap">
                if frame.is_heap(index) {
                    {board("stones", heap(part.value), frame.target(index).map(heap))}
                    {value_token(worth)}
                } else {
                    {token(None, "?")}
                }
            </div>
        </div>
    }
}

fn board(class: &'static str, before: Board, after: Option<Board>) -> Html {
    measured::view(class, move |size| {
        let view = BoardView {
            before: Some(&before),
            ..BoardView::new(after.as_ref().unwrap_or(&before))
        };
        miniature::boards_for(Purpose::Miniature, &[view], size)
    })
}

pub fn addition(cx: Cx, frame: SumFrame) -> Html {
    let addend = |(index, part): (usize, &Summand)| Addend {
        value: frame.is_heap(index).then_some(part.value),
        is_lit: happening(frame).is_some_and(|(part, _)| part == index),
    };
    let addends: Vec<Addend> = summands(cx).iter().enumerate().map(addend).collect();
    html! {
        <div class="addition">
            <h3>{cx.t(texts::ADD_IN_BINARY)}</h3>
            {binary::view(&addends, frame.bits(), |bit| frame.is_added(bit), frame.total())}
        </div>
    }
}
