//! Theorems that are tables: a repeating window, a plain sequence, seats against stones.

use mexlab_scene::{Anchor, Emphasis, Ink, Paint, Point, Role, Sketch};
use mexlab_solver::{MethodName, Period, Verdict};

use super::{Reason, shown, told};
use crate::Match;
use crate::boards::{Table, counted};

const PITCH: Point = Point::new(54.0, 72.0);
const MOST_CELLS: u64 = 96;

/// The verdicts of the heaps in `heaps`, in rows of `width`.
fn cells(
    table: &Table,
    heaps: std::ops::Range<u64>,
    width: u64,
    lit: &dyn Fn(u64) -> bool,
    current: u64,
) -> Option<Sketch> {
    let mut sketch = Sketch::default();
    for (index, heap) in (0..).zip(heaps) {
        let at = Point::new((index % width) as f32 * PITCH.x, (index / width) as f32 * PITCH.y);
        if lit(heap) {
            sketch.block(at + Point::new(0.0, 9.0), PITCH.x - 2.0, PITCH.y - 4.0, Paint::Lit);
        }
        sketch.node(
            at,
            Some(table.verdict(&[heap])?),
            if heap == current { Role::Current } else { Role::Resting },
        );
        sketch.label(
            at + Point::new(0.0, 33.0),
            &if heap < 100_000 { heap.to_string() } else { format!("…{:03}", heap % 1000) },
        );
    }
    Some(sketch)
}

pub fn sequence(table: &Table) -> Option<Vec<Reason>> {
    let heap = table.now[0];
    let text = match table.game.evaluate(table.game.now()).ok()?.method {
        MethodName::Period => say!(
            table.lang,
            "The heaps are worked out in turn until their values are proved to repeat. This heap's value is read off that period.",
            "从小到大依次计算，直到能证明 SG 值开始循环；这一堆的值就从周期中读出。",
        ),
        _ => say!(
            table.lang,
            "The heaps are worked out in turn, each from the positions that it can move to.",
            "从小到大依次计算：每一堆的结果都由它能走到的局面决定。",
        ),
    };
    Some(vec![shown(text, cells(table, heap.saturating_sub(23)..heap + 1, 12, &|_| false, heap))])
}

pub fn window(table: &Table) -> Option<Vec<Reason>> {
    let (lang, heap, size) = (table.lang, table.now[0], table.parameters.iter().copied().max()?);
    let values: Vec<Verdict> =
        (0..MOST_CELLS).map(|heap| table.verdict(&[heap])).collect::<Option<_>>()?;
    let windows: Vec<&[Verdict]> = values.windows(size.min(MOST_CELLS + 1) as usize).collect();
    let repeat = |(second, window): (usize, &&[Verdict])| {
        Some((windows[..second].iter().position(|w| w == window)? as u64, second as u64))
    };
    let Some((first, second)) = windows.iter().enumerate().find_map(repeat) else {
        return sequence(table);
    };

    let period = second - first;
    let same = Period { preperiod: first, period }.reduce(heap);
    let lit = |heap: u64| {
        (first..first + size).contains(&heap) || (second..second + size).contains(&heap)
    };
    let width = if (4..=14).contains(&period) { period } else { 12 };
    let text = say!(
        lang,
        "A value depends only on the window before it, whose length is the largest move, {size}. The window at {first} comes again at {second}, so all that follows it comes again too: the period is {period}.",
        "每个 SG 值只取决于它前面的一个窗口，窗口长度等于最大的取法 {size}。从 {first} 开始的窗口在 {second} 处再次出现，此后的一切也都会重复：周期是 {period}。",
    );
    let value = table.verdict(&[heap])?.value?;
    let here = match heap < second {
        true => say!(
            lang,
            "A heap of {heap} is in the table already, with the value {value}.",
            "{heap} 已经在表中，SG 值是 {value}。"
        ),
        false => say!(
            lang,
            "A heap of {heap} stands where {same} does in the period, and has the value {value}.",
            "{heap} 在周期中的位置与 {same} 相同，SG 值是 {value}。",
        ),
    };
    Some(vec![shown(text, cells(table, 0..second + size, width, &lit, same)), told(here)])
}

pub fn seats(table: &Table) -> Option<Vec<Reason>> {
    const COLUMNS: u64 = 13;
    let (lang, stones, seat, seats) =
        (table.lang, table.now[0], table.now[1], table.parameters.len() as u64);
    let (most, next, first) =
        (table.parameters[seat as usize], (seat + 1) % seats, stones.saturating_sub(COLUMNS - 1));
    let figure = (seats <= 12 && stones < 100_000).then(|| {
        let mut sketch = Sketch::default();
        for (row, y) in counted(seats) {
            let limit = table.parameters[row as usize];
            sketch.text(
                Point::new(-34.0, y * PITCH.x),
                Anchor::End,
                Ink::Muted,
                &say!(lang, "seat {row} ≤{limit}", "座位 {row} ≤{limit}"),
            );
            for (heap, x) in (first..=stones).zip(counted(COLUMNS).map(|column| column.1)) {
                let role = match () {
                    () if [heap, row] == [stones, seat] => Role::Current,
                    () if row == next && (1..=most).contains(&(stones - heap)) => Role::Option,
                    () => Role::Resting,
                };
                sketch.node(Point::new(x, y) * PITCH.x, table.verdict(&[heap, row]), role);
                if row == 0 {
                    sketch.label(Point::new(x * PITCH.x, -38.0), &heap);
                }
            }
        }
        sketch
    });
    let text = say!(
        lang,
        "Fill a table of stones against seats from the left. No stones is N, as the other team took the last. Seat {seat} takes up to {most}, so it reaches the ringed cells of seat {next}, and wins just when one of them is P.",
        "从左往右填一张“石子数 × 座位”的表。没有石子是必胜态，因为最后一颗是对方取的。座位 {seat} 最多取 {most} 颗，能走到座位 {next} 带圈的格子；其中有必败态，它才是必胜态。",
    );
    Some(vec![shown(text, figure)])
}

/// For a game with no theorem: the position over its options.
pub fn options(table: &Table) -> Option<Vec<Reason>> {
    let text = say!(
        table.lang,
        "Here the search is the proof. A position with moves is N just when one of them leads to P.",
        "在这里，搜索本身就是证明：一个有路可走的局面是必胜态，当且仅当它能走到某个必败态。",
    );
    let draw = say!(
        table.lang,
        "None leads to P, so there is no win. But one leads to another draw, and so it goes on for ever without a loss.",
        "这里走不到必败态，所以赢不了；但总能走到另一个和局，所以也输不了。",
    );
    Some(
        [shown(text, fan(table.game))]
            .into_iter()
            .chain(table.game.is_drawn().then(|| told(draw)))
            .collect(),
    )
}

fn fan(game: &Match) -> Option<Sketch> {
    let options = game.options().ok().filter(|options| options.len() <= 10)?;
    let mut sketch = Sketch::default();
    let root = Point::new(0.0, (options.len().max(1) - 1) as f32 * PITCH.x / 2.0);
    for (row, option) in options.iter().enumerate() {
        let at = Point::new(170.0, row as f32 * PITCH.x);
        sketch.arrow(root, at, 0.0, 20.0, Emphasis::Resting);
        sketch.node(at, Some(game.evaluate(option).ok()?.verdict), Role::Resting);
        sketch.text(
            at + Point::new(30.0, 0.0),
            Anchor::Start,
            Ink::Muted,
            &game.setup.label(option).chars().take(30).collect::<String>(),
        );
    }
    sketch.node(root, game.verdict_at(game.turn()).ok(), Role::Current);
    Some(sketch)
}
