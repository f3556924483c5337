//! Coins on a staircase, with the floor at the left.

use mexlab_scene::{Anchor, Ink, Paint, Point};

use super::{Board, Table, Touch, counted};

const TREAD: f32 = 68.0;
const RISE: f32 = 22.0;
const COIN: f32 = 24.0;
/// The spot of a stair itself, which is no coin.
const STAIR: u64 = u64::MAX;

/// The top of a pile of `coins` on a stair, counted from 1; 0 is the floor.
pub fn top(stair: usize, coins: u64) -> Point {
    Point::new(stair as f32 * TREAD, -(stair as f32) * RISE - coins as f32 * COIN - 8.0)
}

pub fn draw(table: &Table) -> Option<Board> {
    draw_lit(table, false)
}

/// The board, with the odd stairs lit or not.
pub fn draw_lit(table: &Table, odd_lit: bool) -> Option<Board> {
    let small = table.start.len() <= 10
        && table.start.iter().map(|&coins| coins.min(99)).sum::<u64>() <= 30;
    let help = table.lang.pick(
        "Pick a coin to move it, and all above it, one stair down.",
        "点一枚硬币，把它和它上面的硬币移到下一级。",
    );
    let mut board = small.then(|| Board { help, ..Board::default() })?;
    board.sketch.label(Point::new(0.0, 6.0), &table.lang.pick("floor", "地面"));
    for (stair, (&now, &after)) in (1..).zip(table.now.iter().zip(&table.after)) {
        let (tread, lit) = (top(stair, 0), odd_lit && stair % 2 == 1);
        let paint = if lit { Paint::Lit } else { Paint::Solid(Ink::Line) };
        let area = board.sketch.block(
            Point::new(tread.x, (tread.y + 20.0) / 2.0),
            TREAD - 4.0,
            20.0 - tread.y,
            paint,
        );
        board.sketch.text(
            Point::new(tread.x, 6.0),
            Anchor::Middle,
            if lit { Ink::Accent } else { Ink::Text },
            &stair,
        );
        table.spot(
            &mut board,
            [stair as u64 - 1, STAIR],
            area,
            say!(table.lang, "Stair {stair}", "第 {stair} 级"),
        );
        for (coin, height) in counted(now.max(after)) {
            let paint = match coin {
                _ if coin >= now => Paint::Ghost(Ink::Accent),
                _ if coin >= after => Paint::Lit,
                _ if coin >= table.before[stair - 1] => Paint::Solid(Ink::Accent),
                _ => Paint::Solid(Ink::Muted),
            };
            let area = board.sketch.block(
                tread - Point::new(0.0, (height + 0.5) * COIN),
                48.0,
                COIN - 4.0,
                paint,
            );
            if coin < now {
                let nth = coin + 1;
                let name =
                    say!(table.lang, "Stair {stair}, coin {nth}", "第 {stair} 级，第 {nth} 枚");
                table.spot(&mut board, [stair as u64 - 1, coin], area.grown(2.0), name);
            }
        }
        // Room for the pile that a move could make, so that a preview does not shift the picture.
        let highest = top(stair, now + table.now.get(stair).unwrap_or(&0));
        board.sketch.reserve(area.including(if odd_lit { tread } else { highest }));
    }
    Some(board)
}

pub fn touch(table: &Table, [stair, coin]: [u64; 2]) -> Touch {
    let stair = stair as usize;
    if coin == STAIR {
        return Touch::Refuse(table.lang.pick(
            "A move needs at least one coin: pick a coin, not the stair.",
            "每步至少移动一枚硬币：请点硬币，不是台阶。",
        ));
    }
    let mut stairs = table.with(stair, coin);
    stair.checked_sub(1).inspect(|&below| stairs[below] += table.now[stair] - coin);
    Touch::Propose(stairs, String::new())
}
