//! Coins on a strip of squares, with a wall at the left.

use mexlab_scene::{Ink, Paint, Point};

use super::{Board, Table, Touch};

pub const SQUARE: f32 = 42.0;

/// A long strip runs on in rows of ten, so that its squares stay large enough for a finger.
pub fn draw(table: &Table) -> Option<Board> {
    draw_rows(table, if table.start.last()? > &12 { 10 } else { 12 })
}

pub fn draw_rows(table: &Table, row: u64) -> Option<Board> {
    let help = match table.hand {
        [] => table.lang.pick(
            "Pick a coin, then the square to slide it to.",
            "先点一枚棋子，再点它要移到的格子。",
        ),
        _ => table.lang.pick("Now pick an empty square to its left.", "现在点它左边的一个空格。"),
    };
    let length = table.start.last().copied().filter(|&length| length <= 30)?;
    let mut board = Board { help, ..Board::default() };
    board.sketch.block(
        Point::new(SQUARE / 2.0 - 6.0, 0.0),
        7.0,
        SQUARE + 12.0,
        Paint::Solid(Ink::Text),
    );
    for square in 1..=length {
        let at =
            Point::new(((square - 1) % row + 1) as f32, ((square - 1) / row) as f32 * 1.9) * SQUARE;
        let paint = if table.hand == [square] { Paint::Lit } else { Paint::Solid(Ink::Line) };
        let area = board.sketch.block(at, SQUARE - 3.0, SQUARE - 3.0, paint);
        board.sketch.label(at + Point::new(0.0, SQUARE * 0.85), &square);
        let coin =
            match [&table.before, &table.now, &table.after].map(|coins| coins.contains(&square)) {
                [_, true, true] => Some(Paint::Solid(Ink::Muted)),
                [_, _, true] => Some(Paint::Solid(Ink::Accent)),
                [_, true, false] => Some(Paint::Lit),
                [was_here, ..] => was_here.then_some(Paint::Ghost(Ink::Accent)),
            };
        coin.inspect(|&paint| board.sketch.disc(at, 14.0, paint));
        let name = match table.now.contains(&square) {
            true => say!(table.lang, "Coin on square {square}", "第 {square} 格的棋子"),
            false => say!(table.lang, "Square {square}", "第 {square} 格"),
        };
        table.spot(&mut board, [square, 0], area.grown(1.5), name);
    }
    Some(board)
}

/// With no coin picked, an empty square calls the only coin that could reach it.
pub fn touch(table: &Table, [square, _]: [u64; 2]) -> Touch {
    if table.now.contains(&square) {
        return Touch::Hold(if table.hand == [square] { Vec::new() } else { vec![square] });
    }
    let picked = table.now.iter().position(|&coin| table.hand == [coin]);
    match picked.or_else(|| table.now.iter().position(|&coin| coin > square)) {
        Some(coin) if table.now[coin] > square => {
            let reason =
                table.lang.pick("A coin cannot jump over another.", "棋子不能越过别的棋子。");
            Touch::Propose(table.with(coin, square), reason.into())
        }
        _ => Touch::Refuse(table.lang.pick("Coins slide only to the left.", "棋子只能向左移。")),
    }
}
