//! Chomp: a bar of chocolate with a poisoned corner. A spot is a row and a column, from 0.

use mexlab_games::{chomp_bite, chomp_rows};
use mexlab_scene::{Ink, Paint, Point, Sketch};

use super::{Board, Table, Touch, counted};

pub const SQUARE: f32 = 46.0;
const CROSS: &[[i8; 2]] = &[
    [-11, -7],
    [-7, -11],
    [0, -4],
    [7, -11],
    [11, -7],
    [4, 0],
    [11, 7],
    [7, 11],
    [0, 4],
    [-7, 11],
    [-11, 7],
    [-4, 0],
];

/// Each square of a bar that is small enough to draw: its row, its column and its centre.
pub fn squares(bar: &[u64]) -> Option<Vec<(usize, u64, Point)>> {
    let (rows, mut squares) = (chomp_rows(bar), Vec::new());
    (rows.len() <= 12 && bar[1] <= 20).then_some(())?;
    for (row, &length) in rows.iter().enumerate() {
        for (column, x) in counted(length) {
            squares.push((row, column, Point::new(x, row as f32) * SQUARE));
        }
    }
    Some(squares)
}

/// Draws the poisoned square.
pub fn poison(sketch: &mut Sketch) {
    sketch.block(Point::default(), SQUARE - 4.0, SQUARE - 4.0, Paint::Solid(Ink::Text));
    sketch.polygon(Point::default(), CROSS, Paint::Solid(Ink::Surface));
}

fn has(rows: &[u64], row: usize, column: u64) -> bool {
    rows.get(row).is_some_and(|&length| column < length)
}

pub fn draw(table: &Table) -> Option<Board> {
    let help = table.lang.pick(
        "Pick a square to eat it and all below it and to its right. × is poisoned.",
        "点一格，吃掉它和它右下方的所有格子。× 是有毒的那格。",
    );
    let mut board = Board { help, ..Board::default() };
    let bars = [&table.before, &table.now, &table.after].map(|bar| chomp_rows(bar));
    let squares = squares(&table.start)?;
    for &(row, column, at) in &squares {
        let paint = match bars.each_ref().map(|rows| has(rows, row, column)) {
            [_, _, true] => Paint::Solid(Ink::Muted),
            [_, true, _] => Paint::Lit,
            [was_here, ..] => Paint::Ghost(if was_here { Ink::Accent } else { Ink::Edge }),
        };
        let area = board.sketch.block(at, SQUARE - 4.0, SQUARE - 4.0, paint);
        let (y, x) = (row + 1, column + 1);
        let name = say!(table.lang, "Row {y}, column {x}", "第 {y} 行，第 {x} 列");
        table.spot(&mut board, [row as u64, column], area.grown(2.0), name);
    }
    if !squares.is_empty() {
        poison(&mut board.sketch);
    }
    Some(board)
}

pub fn touch(table: &Table, [row, column]: [u64; 2]) -> Touch {
    let (rows, row) = (chomp_rows(&table.now), row as usize);
    let refuse = |en, zh| Touch::Refuse(table.lang.pick(en, zh));
    if (row, column) == (0, 0) {
        refuse("That square is poisoned, and may not be eaten.", "这一格有毒，不能吃。")
    } else if has(&rows, row, column) {
        Touch::Propose(chomp_bite(&rows, row, column), String::new())
    } else {
        refuse("That square is already eaten.", "这一格已经被吃掉了。")
    }
}
