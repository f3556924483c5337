//! Heaps of stones in rows: on their own, on a table of seats, or to be shared out.

use mexlab_scene::{Anchor, Ink, Paint, Point, Rect};
use mexlab_solver::distinct;

use super::{Board, Table, Touch, counted};

const PITCH: f32 = 36.0;
const ROW: u64 = 10;
const MOST_STONES: u64 = 120;
/// The spot that ends a sharing move.
const DONE: [u64; 2] = [u64::MAX, 0];

/// Draws the first `count` numbers as heaps, and returns the box of each.
pub fn heaps(table: &Table, count: usize, board: &mut Board) -> Option<Vec<Rect>> {
    let total =
        |numbers: &[u64]| numbers[..count].iter().try_fold(0_u64, |sum, &n| sum.checked_add(n));
    (count <= 10 && total(&table.start)? <= MOST_STONES).then_some(())?;
    let mut y = 0.0;
    let heap = |heap: usize| {
        let (before, now, after) = (table.before[heap], table.now[heap], table.after[heap]);
        let places = table.start[heap].max(before).max(now).max(after);
        let size =
            Point::new(places.clamp(1, ROW) as f32, places.div_ceil(ROW).max(1) as f32) * PITCH;
        let corner = Point::new(-PITCH / 2.0, y - PITCH / 2.0);
        board.sketch.text(
            Point::new(-PITCH * 0.8, y),
            Anchor::End,
            Ink::Muted,
            &format!("{now:2}"),
        );
        for stone in 0..places {
            let at = Point::new((stone % ROW) as f32 * PITCH, y + (stone / ROW) as f32 * PITCH);
            let paint = match stone {
                _ if stone < now.min(after) => Paint::Solid(Ink::Muted),
                _ if stone < after => Paint::Solid(Ink::Accent),
                _ if stone < now => Paint::Lit,
                _ => Paint::Ghost(if stone < before { Ink::Accent } else { Ink::Edge }),
            };
            board.sketch.disc(at, 14.0, paint);
            let (number, nth) = (heap + 1, stone + 1);
            let name =
                say!(table.lang, "Heap {number}, stone {nth}", "第 {number} 堆，第 {nth} 颗");
            table.spot(
                board,
                [heap as u64, stone],
                Rect::around(at, Point::new(PITCH, PITCH)),
                name,
            );
        }
        y += size.y + 12.0;
        Rect { min: corner, max: corner + size }
    };
    Some((0..count).map(heap).collect())
}

pub fn draw(table: &Table) -> Option<Board> {
    let mut board = Board { help: help(table), ..Board::default() };
    heaps(table, table.now.len(), &mut board).map(|_| board)
}

pub fn touch(table: &Table, [heap, stone]: [u64; 2]) -> Touch {
    let (heap, size) = (heap as usize, table.now[heap as usize]);
    let Some(take @ 1..) = size.checked_sub(stone) else {
        return Touch::Refuse(
            table.lang.pick("That stone is already gone.", "这颗石子已经被取走了。"),
        );
    };
    let options = table.options();
    let allowed = distinct(
        &mut options
            .iter()
            .map(|option| size.saturating_sub(option[heap]))
            .filter(|&take| take > 0),
    );
    let list = allowed.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    let reason = match allowed[..] {
        [] => say!(
            table.lang,
            "No allowed amount fits in a heap of {size}.",
            "这堆只有 {size} 颗，哪种取法都不够。"
        ),
        _ => say!(
            table.lang,
            "That would take {take}. Here you may take: {list}.",
            "这样会取走 {take} 颗。这里只能取：{list}。"
        ),
    };
    Touch::Propose(table.with(heap, stone), reason)
}

/// The seats run clockwise round the table: along the top, and back along the bottom.
pub fn draw_team(table: &Table) -> Option<Board> {
    let seats = table.parameters.len() as u64;
    let mut stones = Board::default();
    let heap = heaps(table, 1, &mut stones).filter(|_| seats <= 12)?[0];
    let (centre, width) =
        (heap.centre() - Point::new(16.0, 0.0), (heap.size().x + 80.0).max(seats as f32 * 46.0));
    let mut board = Board { help: help(table), ..Board::default() };
    let top = board.sketch.block(centre, width, heap.size().y + 36.0, Paint::Solid(Ink::Page));
    heaps(table, 1, &mut board)?;
    for (seat, index) in counted(seats) {
        let (half, along) = (seats as f32 / 2.0, index + 0.5);
        let (part, side) =
            if along < half { (along / half, -1.0) } else { (2.0 - along / half, 1.0) };
        let at =
            Point::new(top.min.x + part * width, centre.y + side * (top.size().y / 2.0 + 24.0));
        let moving = seat == table.now[1];
        board.sketch.block(at, 84.0, 34.0, if moving { Paint::Lit } else { Paint::Frame });
        let text = format!(
            "{} ≤{}",
            ["A", "B"][seat as usize % 2],
            table.parameters[seat as usize].min(999)
        );
        board.sketch.text(at, Anchor::Middle, if moving { Ink::Accent } else { Ink::Muted }, &text);
        board.sketch.label(
            at + Point::new(0.0, side * 30.0),
            &say!(table.lang, "seat {seat}", "座位 {seat}"),
        );
    }
    Some(board)
}

pub fn touch_team(table: &Table, spot: [u64; 2]) -> Touch {
    let mut touch = touch(table, spot);
    if let Touch::Propose(numbers, _) = &mut touch {
        numbers[1] = (numbers[1] + 1) % table.parameters.len() as u64;
    }
    touch
}

/// The hand is the heaps as they stand, then the index of the one that was taken from.
fn in_hand(table: &Table) -> Option<(Vec<u64>, u64, u64)> {
    let (&source, heaps) = table.hand.split_last()?;
    Some((heaps.to_vec(), source, table.now.iter().sum::<u64>() - heaps.iter().sum::<u64>()))
}

pub fn draw_sharing(table: &Table) -> Option<Board> {
    let held = in_hand(table);
    let after = held.as_ref().map_or(&table.after, |held| &held.0).clone();
    let mut board = draw(&Table { after, ..table.clone() })?;
    let at = Point::new(2.5 * PITCH, board.sketch.bounds().max.y + 22.0);
    let button = Rect::around(at, Point::new(6.0 * PITCH, PITCH));
    board.sketch.reserve(button);
    if let Some((_, _, count)) = held {
        let name = say!(table.lang, "Discard {count} and finish", "扔掉 {count} 颗，完成");
        board.sketch.block(at, button.size().x, PITCH, Paint::Lit);
        board.sketch.text(at, Anchor::Middle, Ink::Accent, &name);
        table.spot(&mut board, DONE, button, name);
        board.help = table.lang.pick(
            "Pick another heap to give it a stone, or finish.",
            "点另一堆，分给它一颗；或者点“完成”。",
        );
    }
    Some(board)
}

pub fn touch_sharing(table: &Table, spot @ [heap, _]: [u64; 2]) -> Touch {
    let refuse = |en, zh| Touch::Refuse(table.lang.pick(en, zh));
    let hold = |heaps: Vec<u64>, source: u64| Touch::Hold([heaps, vec![source]].concat());
    match in_hand(table) {
        Some((heaps, ..)) if spot == DONE => Touch::Propose(heaps, String::new()),
        Some((mut heaps, source, count)) if heap != source => match heaps[heap as usize] {
            0 => refuse("An empty heap can be given nothing.", "不能把石子分给空的堆。"),
            _ if count == 1 => {
                refuse("At least one stone must be discarded.", "至少要扔掉一颗石子。")
            }
            _ => {
                heaps[heap as usize] += 1;
                hold(heaps, source)
            }
        },
        _ => match touch(table, spot) {
            Touch::Propose(heaps, _)
                if table.now[heap as usize] - spot[1] > 1
                    && table.now.iter().filter(|&&n| n > 0).count() > 1 =>
            {
                hold(heaps, heap)
            }
            nothing_to_share => nothing_to_share,
        },
    }
}

fn help(table: &Table) -> &'static str {
    table
        .lang
        .pick("Pick a stone to take it and all after it.", "点一颗石子，取走它和它后面的所有石子。")
}
