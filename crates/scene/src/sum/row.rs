//! The boards of a sum, with plus signs between them.

use super::grouped_picture::{Cluster, GroupedPicture};
use super::prose::Typeface;
use crate::board::shapes::{boxed, fill};
use crate::board::{Board, BoardView, Purpose};
use crate::geometry::Point;
use crate::ink::Ink;
use crate::mark::Figure;

/// The room for a plus sign.
const SIGN: f32 = 28.0;
const MARGIN: f32 = 6.0;
/// The least and the most width of a board.
const WIDTH: [f32; 2] = [140.0, 300.0];

/// Named boards side by side in at most this width, in several rows if need be. An ellipsis follows
/// them if they are fewer than the sum's `count`.
pub fn boards_in_a_row(boards: &[(String, Board)], count: usize, width: f32) -> GroupedPicture {
    let inner = width - 2.0 * MARGIN;
    let most = (((inner + SIGN) / (WIDTH[0] + SIGN)) as usize).max(1);
    let rows = boards.len().div_ceil(most).max(1);
    let columns = boards.len().div_ceil(rows).max(1);
    // A row that goes on in the next ends in a sign.
    let signs = (columns - 1 + usize::from(rows > 1)) as f32 * SIGN;
    let own = ((inner - signs) / columns as f32).min(WIDTH[1]);
    let room = Point::new(own, (0.9 * own).min(200.0));

    let mut root = Cluster::default();
    let mut top = MARGIN;
    for (row, boards) in boards.chunks(columns).enumerate() {
        let mut caption_height: f32 = 0.0;
        for (column, (name, board)) in boards.iter().enumerate() {
            let index = row * columns + column;
            let area = boxed(MARGIN + column as f32 * (own + SIGN), top, room.x, room.y);
            let caption = Typeface::REMARK.set(name, own);
            caption_height = caption_height.max(caption.height());
            let mut part = Cluster::named("data-part", index);
            part.nest(Cluster::board(BoardView::new(board).draw(room, Purpose::Figure), area));
            part.draw(caption.marks(Point::new(area.centre().x, area.max.y + MARGIN)));
            root.nest(part);
            if index + 1 < count {
                let at = Point::new(area.max.x + SIGN / 2.0, area.centre().y);
                root.draw([fill(Figure::Face(at, "+".into(), 23.0), Ink::Muted)]);
            }
        }
        top += room.y + caption_height + 2.0 * MARGIN;
    }
    let width = columns as f32 * own + signs + 2.0 * MARGIN;
    if count > boards.len() {
        let rest = Typeface::TITLE.set(&format!("… (+{})", count - boards.len()), width);
        root.draw(rest.marks(Point::new(width / 2.0, top)));
        top += rest.height() + MARGIN;
    }
    GroupedPicture { bounds: boxed(0.0, 0.0, width, top), root }
}
