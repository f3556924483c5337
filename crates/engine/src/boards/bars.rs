//! Euclid's game as two bars, the longer one cut into lengths of the shorter.

use mexlab_scene::{Anchor, Ink, Paint, Point};

use super::{Board, Table, Touch, counted};

const LENGTH: f32 = 380.0;
const MOST_PIECES: u64 = 24;
/// The spot of a whole short bar, or of a long bar's remainder.
const STUB: u64 = u64::MAX;

pub fn draw(table: &Table) -> Option<Board> {
    let help = table.lang.pick(
        "Pick a piece of the longer bar to take it and all after it.",
        "点较长一条上的某一段，取走它和它后面的所有段。",
    );
    let mut board = Board { help, ..Board::default() };
    let unit = LENGTH / table.now[0].max(table.now[1]).max(1) as f32;
    for bar in 0..2 {
        let (own, other, y) = (table.now[bar], table.now[1 - bar], bar as f32 * 60.0);
        let pieces =
            Some(own.checked_div(other).unwrap_or(0)).filter(|&pieces| pieces <= MOST_PIECES)?;
        let stub = own - pieces * other;
        board.sketch.text(Point::new(-12.0, y), Anchor::End, Ink::Text, &format!("{own:3}"));
        let mut piece = |id: u64, from: f32, size: u64, paint: Paint, name: String| {
            let width = size as f32 * unit;
            let area = board.sketch.block(
                Point::new(from + width / 2.0, y),
                (width - 3.0).max(2.0),
                42.0,
                paint,
            );
            if width > 10.0 * size.to_string().len() as f32 + 6.0 {
                let ink = if paint == Paint::Solid(Ink::Muted) { Ink::Surface } else { Ink::Text };
                board.sketch.text(area.centre(), Anchor::Middle, ink, &size);
            }
            table.spot(&mut board, [bar as u64, id], area.grown(1.5), name);
        };
        if stub > 0 {
            piece(
                STUB,
                0.0,
                stub,
                Paint::Solid(Ink::Line),
                say!(table.lang, "The length {stub}", "长度 {stub}"),
            );
        }
        for (kept, index) in counted(pieces) {
            let (left, take) = (stub + kept * other, own - stub - kept * other);
            let paint =
                if left >= table.after[bar] { Paint::Lit } else { Paint::Solid(Ink::Muted) };
            let name = say!(table.lang, "Take {take} from {own}", "从 {own} 中取走 {take}");
            piece(kept, (stub as f32 + index * other as f32) * unit, other, paint, name);
        }
    }
    Some(board)
}

pub fn touch(table: &Table, [bar, kept]: [u64; 2]) -> Touch {
    let (own, other) = (table.now[bar as usize], table.now[1 - bar as usize]);
    match kept {
        STUB if own < other => Touch::Refuse(
            table.lang.pick("Only the longer bar can be taken from.", "只能从较长的一条中取。"),
        ),
        STUB => Touch::Refuse(table.lang.pick(
            "That remainder must stay: only whole lengths of the shorter bar can be taken.",
            "这段余数必须留下：只能取走较短一条的整数倍。",
        )),
        _ => Touch::Propose(table.with(bar as usize, own % other + kept * other), String::new()),
    }
}
