//! Bouton's binary columns, and the games that are Nim in disguise.

use mexlab_scene::{Anchor, Emphasis, Ink, Paint, Point, Sketch};

use super::{Reason, joined, shown, told};
use crate::Lang;
use crate::boards::{Board, Table, stairs, stones, strip};

const CELL: f32 = 34.0;

fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The heaps in binary above their XOR. Its top column is lit, and so is the `changed` row.
pub(super) fn binary(heaps: &[u64], changed: Option<usize>) -> Option<Sketch> {
    let (total, bits) = (xor(heaps), heaps.iter().fold(1, |all, heap| all | heap).ilog2() + 1);
    let mut sketch = (heaps.len() <= 12 && bits <= 16).then(Sketch::default)?;
    let x = |bit: u32| (bits - 1 - bit) as f32 * CELL;
    let (bottom, right) = (heaps.len() as f32 * CELL + 10.0, x(0) + CELL / 2.0);
    if let Some(top) = total.checked_ilog2() {
        sketch.block(Point::new(x(top), bottom / 2.0), CELL, bottom + CELL + 2.0, Paint::Lit);
    }
    for bit in (0..bits).filter(|_| bits <= 9) {
        sketch.label(Point::new(x(bit), -CELL), &(1_u32 << bit));
    }
    for (row, &heap) in heaps.iter().chain([&total]).enumerate() {
        let is_total = row == heaps.len();
        let (y, lit) =
            (if is_total { bottom } else { row as f32 * CELL }, is_total || changed == Some(row));
        let (ink, sign) =
            (if lit { Ink::Accent } else { Ink::Text }, if is_total { "⊕ = " } else { "" });
        sketch.text(Point::new(-CELL, y), Anchor::End, ink, &format!("{sign}{heap}"));
        for bit in 0..bits {
            let (at, digit) = (Point::new(x(bit), y), heap >> bit & 1);
            if digit == 1 {
                sketch.disc(at, 12.5, Paint::Solid(if lit { Ink::Accent } else { Ink::Muted }));
            }
            sketch.text(
                at,
                Anchor::Middle,
                if digit == 1 { Ink::Surface } else { Ink::Muted },
                &digit,
            );
        }
    }
    let rule = bottom - CELL / 2.0 - 5.0;
    sketch.line(Point::new(-CELL / 2.0, rule), Point::new(right, rule), Paint::Frame);
    Some(sketch)
}

/// The columns of `heaps`, and how to balance them.
pub(super) fn bouton(heaps: &[u64], lang: Lang) -> Vec<Reason> {
    let (total, terms) = (xor(heaps), joined(heaps, " ⊕ "));
    let sum = say!(
        lang,
        "Write the numbers in binary, and mark each column that has an odd number of ones: {terms} = {total}.",
        "把各数写成二进制，1 的个数为奇数的列记为 1：{terms} = {total}。",
    );
    let second = match heaps.iter().position(|&heap| heap ^ total < heap) {
        None => told(say!(
            lang,
            "Every column is even. A move changes just one row, so it makes some column odd, and the opponent can even them again.",
            "每一列都是偶数个 1。一步只能改变一行，必然使某一列变成奇数，而对手总能再把它们变回偶数。",
        )),
        Some(row) => {
            let (old, new, mut after) = (heaps[row], heaps[row] ^ total, heaps.to_vec());
            after[row] = new;
            let text = say!(
                lang,
                "The top odd column is lit, and {old} has a 1 in it. Flip that row's digits in every odd column: {old} ⊕ {total} = {new}. That is smaller, so it can be reached, and all columns are even.",
                "亮起的是最高的奇数列，{old} 在这一列是 1。把这一行在所有奇数列上的数字取反：{old} ⊕ {total} = {new}。它比原来小，所以一定能走到，而且每一列都变成了偶数。",
            );
            shown(text, binary(&after, Some(row)))
        }
    };
    vec![shown(sum, binary(heaps, None)), second]
}

pub fn columns(table: &Table) -> Option<Vec<Reason>> {
    Some(bouton(&table.now, table.lang))
}

pub fn misere(table: &Table) -> Option<Vec<Reason>> {
    let (lang, heaps) = (table.lang, &table.now);
    let (large, ones) = (
        heaps.iter().filter(|&&heap| heap > 1).count(),
        heaps.iter().filter(|&&heap| heap == 1).count(),
    );
    let figure = |after: Vec<u64>| {
        let mut board = Board::default();
        stones::heaps(&Table { after, ..table.still() }, heaps.len(), &mut board)
            .map(|_| board.sketch)
    };
    let text = match large {
        0 => say!(
            lang,
            "This is the endgame: no heap exceeds 1, so each move takes one heap. Heaps left: {ones}. With an odd number, the player to move takes the last.",
            "这是残局：每堆都不超过 1，每步恰好取走一堆。还剩 {ones} 堆；堆数为奇数时，最后一颗会落到先手手里。",
        ),
        1 => say!(
            lang,
            "Just one heap exceeds 1, and here misère play parts from ordinary Nim. Cut that heap to 1 or 0, so as to leave an odd number of ones.",
            "只有一堆超过 1，反常规则与普通 Nim 正是在这里分道扬镳：把这一堆取到剩 1 颗或取光，留下奇数个 1。",
        ),
        _ => say!(
            lang,
            "{large} heaps exceed 1, so play ordinary Nim for now. With one such heap the XOR is never 0, so it is the winner who will meet that position, and can then leave an odd number of ones.",
            "有 {large} 堆超过 1，先按普通 Nim 来走。只剩一堆超过 1 时 Nim 和一定不为 0，所以遇到那个局面的一定是必胜方，届时留下奇数个 1 即可。",
        ),
    };
    let first = shown(text, figure(table.winning().into_iter().next().unwrap_or(heaps.clone())));
    Some([first].into_iter().chain(bouton(heaps, lang).into_iter().filter(|_| large > 1)).collect())
}

pub fn staircase(table: &Table) -> Option<Vec<Reason>> {
    let (lang, heaps, coins) = (table.lang, table.nim_heaps()?, &table.now);
    let figure = || stairs::draw_lit(&table.still(), true).map(|board| board.sketch);
    let list = joined(&heaps, ", ");
    let odd = say!(
        lang,
        "Only the odd stairs count. A move from one of them shrinks it, as in Nim, so they are Nim heaps: {list}.",
        "只有奇数级台阶起作用。从奇数级往下移就是减少它的硬币，和 Nim 一样，所以它们相当于 Nim 堆：{list}。",
    );
    let answer =
        (2..=coins.len()).step_by(2).find(|&stair| coins[stair - 1] > 0).and_then(|even| {
            let mut sketch = figure()?;
            let above = |stair: usize| {
                stairs::top(stair, stair.checked_sub(1).map_or(0, |i| coins[i]))
                    - Point::new(0.0, 10.0)
            };
            for (from, emphasis, who) in
                [(even, Emphasis::Call, "1"), (even - 1, Emphasis::Move, "2")]
            {
                let (start, end) = (above(from), above(from - 1));
                let lift = 40.0 + (start.y - end.y).abs() / 2.0;
                sketch.arrow(start, end, lift, 4.0, emphasis);
                sketch.text(
                    start.towards(end, 0.5) - Point::new(0.0, lift * 0.75 + 18.0),
                    Anchor::Middle,
                    Ink::Accent,
                    &who,
                );
            }
            Some(sketch)
        });
    let even = say!(
        lang,
        "A move from an even stair (1) gains the loser nothing: the winner moves the same coins on down (2), and the odd stairs are as before.",
        "从偶数级往下移（1）对必败方没有用：必胜方把同样多的硬币接着往下移（2），奇数级就恢复了原样。",
    );
    Some([vec![shown(odd, figure()), shown(even, answer)], bouton(&heaps, lang)].concat())
}

pub fn silver_dollar(table: &Table) -> Option<Vec<Reason>> {
    let (lang, heaps) = (table.lang, table.nim_heaps()?);
    let figure = strip::draw_rows(&table.still(), u64::MAX).map(|Board { mut sketch, .. }| {
        for (&right, &gap) in table.now.iter().rev().step_by(2).zip(heaps.iter().rev()) {
            // From the middle of one coin, or from the wall, to the middle of the other.
            let [from, to] = [((right - gap - 1) as f32).max(0.4), right as f32]
                .map(|square| square * strip::SQUARE);
            let at = Point::new(from.midpoint(to), -strip::SQUARE * 0.95);
            sketch.block(at, to - from, 24.0, Paint::Lit);
            sketch.text(at, Anchor::Middle, Ink::Accent, &gap);
        }
        sketch
    });
    let list = joined(&heaps, ", ");
    let pairs = say!(
        lang,
        "Pair the coins from the right, an odd one with the wall. Moving a pair's right coin shrinks its gap, so the gaps are Nim heaps: {list}. If the loser moves a left coin, the winner follows with its partner.",
        "从右往左两两配对，落单的与墙配对。移动一对中右边的棋子会缩小它们之间的空隙，所以这些空隙相当于 Nim 堆：{list}。必败方若移动左边的棋子，必胜方就让右边的棋子跟上同样的距离。",
    );
    Some([vec![shown(pairs, figure)], bouton(&heaps, lang)].concat())
}
