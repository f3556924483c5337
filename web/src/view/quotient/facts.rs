//! What a quotient holds for, and its generators, relations and heaps.

use mexlab::scene::Point;
use mexlab::{Element, Factor, Lang, QuotientTrace, raised_word, say, shortened};
use yew::prelude::*;

use super::texts;
use crate::view::context::Cx;
use crate::view::miniature;

/// The most relations that are listed.
const MOST_RELATIONS: usize = 300;
/// The most generators that are shown with their boards, and the room for one.
const MOST_PICTURED: usize = 4;
const BOARD: Point = Point::new(90.0, 30.0);

/// Its size, and the sums that it is verified for.
pub fn extent(trace: &QuotientTrace, lang: Lang) -> String {
    let quotient = &trace.quotient;
    let order = quotient.order();
    let losing = quotient.elements().filter(|&element| quotient.is_losing(element)).count();
    let size =
        say!(lang, "Order {order}, with {losing} in P. ", "共 {order} 个元素，{losing} 个必败。");
    let reach = match (trace.period, trace.last_heap) {
        (Some([from, period]), _) => say!(
            lang,
            "Proved for all heaps: period {period} from {from}.",
            "已对所有的堆证明：从 {from} 起周期为 {period}。"
        ),
        (None, Some(last)) => say!(
            lang,
            "Verified for every sum of heaps up to {last}.",
            "已对不超过 {last} 的堆的任意和验证。"
        ),
        (None, None) if trace.stopped.is_some() => {
            say!(lang, "Verified for the smallest positions only.", "只对最小的一些局面做了验证。")
        }
        (None, None) => say!(
            lang,
            "Verified for every sum of positions that these parts can reach.",
            "已对这些子游戏能走到的局面的任意和验证。"
        ),
    };
    let halt = trace.stopped.map(|halt| format!("{}{}", lang.pick(" ", ""), halt.describe(lang)));
    size + &reach + &halt.unwrap_or_default()
}

/// What each letter stands for.
pub fn generators(cx: Cx, trace: &QuotientTrace) -> Html {
    let generator = |factor: &Factor| {
        html! {
            <li>
                <b>{trace.name(factor.element)}</b>{"="}
                if trace.generators.len() <= MOST_PICTURED {
                    {board(factor, BOARD)}<code>{shortened(&factor.setup, 40)}</code>
                } else if trace.heap_game.is_some() {
                    <code>{format!("({})", factor.label)}</code>
                } else {
                    <code>{shortened(&factor.setup, 40)}</code>
                }
            </li>
        }
    };
    html! { <ul class="generators" tabindex="0" aria-label={cx.t(texts::GENERATORS)}>{for trace.generators.iter().map(generator)}</ul> }
}

/// A position's board, as wide as suits it within `room`.
pub fn board(factor: &Factor, room: Point) -> Option<Html> {
    let board = factor.board.as_ref()?;
    let size = Point::new((room.y * board.aspect()).clamp(room.y, room.x), room.y);
    Some(miniature::boards(&miniature::plain(std::slice::from_ref(board)), size))
}

pub fn view(cx: Cx, trace: &QuotientTrace) -> Html {
    let relation =
        |relation: &String| html! { <li>{raised_word(relation).replace('=', " = ")}</li> };
    let heap = |(heap, &element): (usize, &Element)| {
        html! { <li data-outcome={trace.outcome(element).to_string()}><small>{heap}</small>{trace.name(element)}</li> }
    };
    let hidden = trace.relations.len().saturating_sub(MOST_RELATIONS);
    html! {
        <div class="inspector facts" role="group" tabindex="0" aria-label={cx.t(texts::FACTS)}>
            <section>
                <h3>{cx.t(texts::FACTS)}</h3>
                <ul>
                    {for trace.relations.iter().take(MOST_RELATIONS).map(relation)}
                    if hidden > 0 { <li>{format!("+{hidden}")}</li> }
                </ul>
            </section>
            if !trace.heaps.is_empty() {
                <section><h3>{cx.t(texts::HEAPS)}</h3><ol>{for trace.heaps.iter().enumerate().map(heap)}</ol></section>
            }
        </div>
    }
}
