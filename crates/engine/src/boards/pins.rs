//! Rows of pins that a move shortens or splits. A spot is a row and a place in it: even places are
//! pins, and odd ones the gaps between.

use mexlab_scene::{Ink, Paint, Point, Rect};

use super::{Board, Table, Touch, counted};

const PITCH: f32 = 34.0;
const LINE: f32 = 13.0 * PITCH;
const PIN: &[[i8; 2]] = &[
    [-3, -24],
    [3, -24],
    [6, -20],
    [6, -15],
    [3, -9],
    [4, -4],
    [9, 6],
    [9, 13],
    [5, 24],
    [-5, 24],
    [-9, 13],
    [-9, 6],
    [-4, -4],
    [-3, -9],
    [-6, -15],
    [-6, -20],
];

/// Whether some move takes pins, and whether some only splits a row.
fn kinds_of_move(table: &Table) -> [bool; 2] {
    let (options, pins) = (table.options(), table.now.iter().sum::<u64>());
    [false, true].map(|same| options.iter().any(|rows| (rows.iter().sum::<u64>() == pins) == same))
}

pub fn draw(table: &Table) -> Option<Board> {
    (table.start.iter().all(|&row| row <= 30) && table.start.iter().sum::<u64>() <= 60)
        .then_some(())?;
    let [takes, splits] = kinds_of_move(table);
    let help = match table.hand {
        [_, _] => table.lang.pick(
            "Now pick the last pin to take, or the same pin to take just one.",
            "再点要取的最后一个瓶子；只取一个就再点它一次。",
        ),
        _ if takes => table.lang.pick("Pick the first pin to take.", "点要取的第一个瓶子。"),
        _ => table
            .lang
            .pick("Pick a gap to split the row there.", "点两个瓶子之间的空隙，从那里分开。"),
    };
    let mut board = Board { help, ..Board::default() };
    let mut corner = Point::default();
    for (row, &pins) in (0..).zip(&table.now).filter(|&(_, &pins)| pins > 0) {
        let (width, number) = (pins as f32 * PITCH, row + 1);
        if corner.x > 0.0 && corner.x + width > LINE {
            corner = Point::new(0.0, corner.y + 104.0);
        }
        board.sketch.block(
            corner + Point::new(width / 2.0, 0.0),
            width + 4.0,
            64.0,
            Paint::Solid(Ink::Page),
        );
        board.sketch.label(corner + Point::new(width / 2.0, 46.0), &pins);
        let gaps = counted(pins).skip(1).filter(|_| splits).map(|(pin, x)| (2 * pin - 1, x));
        for (place, x) in counted(pins).map(|(pin, x)| (2 * pin, x + 0.5)).chain(gaps) {
            let (at, nth) = (corner + Point::new(x * PITCH, 0.0), place / 2 + 1);
            let (width, name) = if place % 2 == 0 {
                board.sketch.polygon(
                    at,
                    PIN,
                    Paint::Solid(if table.hand == [row, place] { Ink::Accent } else { Ink::Muted }),
                );
                (PITCH, say!(table.lang, "Row {number}, pin {nth}", "第 {number} 排，第 {nth} 个"))
            } else {
                board.sketch.line(
                    at - Point::new(0.0, 28.0),
                    at + Point::new(0.0, 28.0),
                    Paint::Ghost(Ink::Accent),
                );
                let width = if takes { 14.0 } else { PITCH - 8.0 };
                (
                    width,
                    say!(
                        table.lang,
                        "Row {number}, gap after pin {nth}",
                        "第 {number} 排，第 {nth} 个之后的空隙"
                    ),
                )
            };
            table.spot(&mut board, [row, place], Rect::around(at, Point::new(width, 64.0)), name);
        }
        corner.x += width + PITCH * 0.8;
    }
    Some(board)
}

pub fn touch(table: &Table, [row, place]: [u64; 2]) -> Touch {
    let [left, end] = match *table.hand {
        _ if place % 2 == 1 => [place / 2 + 1; 2],
        [held_row, first] if held_row == row => [first.min(place) / 2, first.max(place) / 2 + 1],
        _ if kinds_of_move(table)[0] => return Touch::Hold(vec![row, place]),
        _ => {
            return Touch::Refuse(table.lang.pick(
                "No pin can be taken: pick a gap between two.",
                "不能取走瓶子：请点两个瓶子之间的空隙。",
            ));
        }
    };
    let (take, right) = (end - left, table.now[row as usize] - end);
    let mut rows = table.now.clone();
    rows.splice(row as usize..=row as usize, [left, right].into_iter().filter(|&pins| pins > 0));
    rows.extend(rows.is_empty().then_some(0));
    let rule = table.game.setup.notation.terms[table.term].entry.rule.get(table.lang);
    let reason = say!(
        table.lang,
        "Taking {take} and leaving {left} and {right} is not a move. {rule}",
        "取走 {take} 个、留下 {left} 个和 {right} 个不合规则。{rule}",
    );
    Touch::Propose(rows, reason)
}
