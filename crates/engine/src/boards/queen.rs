//! Wythoff's game as a queen that heads for the corner.

use mexlab_scene::{Emphasis, Ink, Paint, Point};

use super::{Board, Table, Touch, counted};

const SQUARE: f32 = 40.0;
const CROWN: &[[i8; 2]] = &[[-12, 12], [-15, -9], [-7, 1], [0, -14], [7, 1], [15, -9], [12, 12]];

pub fn draw(table: &Table) -> Option<Board> {
    let help = table.lang.pick(
        "Move the queen left, down or diagonally down and left.",
        "把皇后向左、向下或向左下斜着移动。",
    );
    let mut board =
        table.start.iter().all(|&n| n <= 24).then(|| Board { help, ..Board::default() })?;
    let at = |square: &[u64]| Point::new(square[1] as f32, -(square[0] as f32)) * SQUARE;
    let options = table.options();
    for (a, row) in counted(table.start[0] + 1) {
        board.sketch.label(Point::new(-0.9, -row) * SQUARE, &a);
        for (b, column) in counted(table.start[1] + 1) {
            let ink = if (a + b) % 2 == 0 { Ink::Line } else { Ink::Page };
            let paint = if table.after == [a, b] { Paint::Lit } else { Paint::Solid(ink) };
            let area = board.sketch.block(at(&[a, b]), SQUARE - 1.0, SQUARE - 1.0, paint);
            table.spot(&mut board, [a, b], area.grown(0.5), format!("({a}, {b})"));
            if options.iter().any(|option| *option == [a, b]) {
                board.sketch.disc(at(&[a, b]), 4.0, Paint::Solid(Ink::Accent));
            }
            if a == 0 {
                board.sketch.label(Point::new(column, 0.9) * SQUARE, &b);
            }
        }
    }
    if table.before != table.now {
        board.sketch.arrow(at(&table.before), at(&table.now), 0.0, 10.0, Emphasis::Call);
    }
    board.sketch.polygon(at(&table.now), CROWN, Paint::Solid(Ink::Text));
    Some(board)
}

pub fn touch(table: &Table, [a, b]: [u64; 2]) -> Touch {
    let reason = match (table.now[0].checked_sub(a), table.now[1].checked_sub(b)) {
        (Some(0), Some(0)) => say!(
            table.lang,
            "The queen must move: pick a dotted square.",
            "皇后必须移动：请点带圆点的格子。"
        ),
        (Some(first), Some(second)) => say!(
            table.lang,
            "That takes {first} from one heap and {second} from the other. From both, the amounts must be equal.",
            "这样会从两堆分别取走 {first} 颗和 {second} 颗。两堆都取时，数量必须相同。",
        ),
        _ => say!(
            table.lang,
            "The queen never goes up or right: that would add stones.",
            "皇后不能向上或向右走，那等于放回石子。"
        ),
    };
    Touch::Propose(vec![a, b], reason)
}
