//! What the move under the pointer takes: its name, and its board with ghosts of what goes.

use mexlab::scene::board::{BoardView, Purpose};
use mexlab::scene::{EdgeMark, Point, decimal};
use mexlab::{IllustrationMove, Lang};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::dom::find;
use super::stage_view::DrawingBoards;
use super::svg;

/// The room for the board, in pixels.
const ROOM: Point = Point::new(132.0, 84.0);
/// The pixels between the pointer and the tip.
const OFFSET: f32 = 14.0;

/// The tip for `edge`. Once it is in the page, it needs to be [placed](place).
pub fn view(drawing_boards: DrawingBoards, edge: &EdgeMark, lang: Lang) -> Option<Html> {
    let [from, to] = edge.ends;
    let illustration = drawing_boards.illustration(from)?;
    let options = || drawing_boards.drawing.diagram.graph().options(from);
    let index = options()
        .position(|parts| parts == [to])
        .or_else(|| options().position(|parts| parts.contains(&to)))?;
    let IllustrationMove { name, part, after } = illustration.moves.get(index)?;
    let view = BoardView { before: Some(&illustration.boards[*part]), ..BoardView::new(after) };
    let drawn = view.draw(ROOM, Purpose::Miniature);
    let size = drawn.bounds.size();
    Some(html! {
        <div class="move-tip" aria-hidden="true">
            <svg viewBox={svg::view_box(drawn.bounds)} width={decimal(size.x)} height={decimal(size.y)}>
                {svg::board(&drawn)}
            </svg>
            {name.get(lang)}
        </div>
    })
}

/// Puts a stage's tip beside the point `at`, on the side that has room.
pub fn place(stage: &Element, at: Point) -> Option<()> {
    let tip: HtmlElement = find(stage, ".move-tip")?;
    let start = |at: f32, length: i32, room: i32| match at + OFFSET + length as f32 <= room as f32 {
        true => at + OFFSET,
        false => (at - OFFSET - length as f32).max(0.0),
    };
    let left = start(at.x, tip.offset_width(), stage.client_width());
    let top = start(at.y, tip.offset_height(), stage.client_height());
    tip.style().set_property("translate", &format!("{left:.0}px {top:.0}px")).ok()
}
