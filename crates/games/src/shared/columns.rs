//! Bouton's binary columns, for Nim, for sums, and for the games that are Nim in disguise.

use mexlab_scene::{Anchor, Ink, Paint, Point, Sketch};

use crate::argument::Reason;
use crate::shared::chips::FIGURE_WIDTH;
use crate::shared::heaps::changed;
use crate::text::{Lang, list};

const CELL: f32 = 34.0;

/// The columns of some Nim heaps, and how to balance them.
pub struct Columns {
    /// The argument.
    pub reasons: Vec<Reason>,
    /// The heap that it takes from, and what it leaves of it. `None` if they are balanced.
    pub cut: Option<(usize, u64)>,
}

impl Columns {
    /// Argues for these heaps.
    pub fn new(heaps: &[u64], lang: Lang) -> Self {
        let total = xor(heaps);
        let terms = list(heaps, " ⊕ ");
        let sum = say!(
            lang,
            "Write the numbers in binary, and mark each column that has an odd number of ones: {terms} = {total}.",
            "把各数写成二进制，标出 1 的个数为奇数的列，得到 {terms} = {total}。",
        );
        let bits = width(heaps);
        let first = Reason::shown(sum, binary(heaps, bits, &[], 2));
        let Some(row) = heaps.iter().position(|&heap| heap ^ total < heap) else {
            let even = say!(
                lang,
                "Every column is even. A move changes just one row, so it makes some column odd, and the opponent can even them again.",
                "每一列都是偶数个 1。一步只能改变一行，必然使某一列变成奇数，而对手总能再把它们变回偶数。",
            );
            return Self { reasons: vec![first, Reason::told(even)], cut: None };
        };
        let old = heaps[row];
        let new = old ^ total;
        let flip = say!(
            lang,
            "{old} has a 1 in the top odd column. Flip that row's digits in every odd column: {old} ⊕ {total} = {new}. That is smaller, so it can be reached, and all columns are even.",
            "{old} 在最高的奇数列上是 1。把这一行在所有奇数列上的数字取反：{old} ⊕ {total} = {new}。它比原来小，所以一定能走到，而且每一列都变成了偶数。",
        );
        let second = Reason::shown(flip, binary(&changed(heaps, row, new), bits, &[row], 2));
        Self { reasons: vec![first, second], cut: Some((row, new)) }
    }

    /// The columns after one heap has been made `new`, which may be more than it was.
    pub fn after(heaps: &[u64], row: usize, new: u64) -> Option<Sketch> {
        let after = changed(heaps, row, new);
        binary(&after, width(heaps).max(width(&after)), &[row], 2)
    }
}

fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// How many binary digits the largest heap has.
pub fn width(heaps: &[u64]) -> u32 {
    heaps.iter().fold(1, |all, heap| all | heap).ilog2() + 1
}

/// How many heaps have a 1 in this column.
pub fn ones(heaps: &[u64], bit: u32) -> u64 {
    heaps.iter().map(|heap| heap >> bit & 1).sum()
}

/// The heaps in binary above each column's sum modulo `modulus`. The top column that leaves a
/// remainder is lit, and so are the `changed` rows.
pub fn binary(heaps: &[u64], bits: u32, changed: &[usize], modulus: u64) -> Option<Sketch> {
    let total = xor(heaps);
    let remainder = |bit: u32| ones(heaps, bit) % modulus;
    if heaps.len() > 12 || bits > 16 {
        return None;
    }
    let mut sketch = Sketch::default();
    // The numbers stand to the left, and the widest may follow the sum's sign.
    let margin = 9.2 * ((1_u32 << bits).ilog10() + 5) as f32 + 14.0;
    let width = ((FIGURE_WIDTH - margin) / bits as f32).min(CELL);
    let x = |bit: u32| (bits - 1 - bit) as f32 * width;
    let bottom = heaps.len() as f32 * CELL + 10.0;
    if let Some(top) = (0..bits).rfind(|&bit| remainder(bit) > 0) {
        sketch.block(Point::new(x(top), bottom / 2.0), width, bottom + CELL + 2.0, Paint::Lit);
    }
    if bits <= 7 {
        for bit in 0..bits {
            sketch.label(Point::new(x(bit), -CELL), &(1_u32 << bit));
        }
    }
    for (row, &heap) in heaps.iter().chain([&total]).enumerate() {
        let is_total = row == heaps.len();
        let y = if is_total { bottom } else { row as f32 * CELL };
        let lit = is_total || changed.contains(&row);
        let ink = if lit { Ink::Accent } else { Ink::Text };
        let heading = match modulus {
            _ if !is_total => heap.to_string(),
            2 => format!("⊕ = {total}"),
            _ => format!("mod {modulus}"),
        };
        sketch.text(Point::new(-width / 2.0 - 12.0, y), Anchor::End, ink, &heading);
        for bit in 0..bits {
            let at = Point::new(x(bit), y);
            let digit = if is_total { remainder(bit) } else { heap >> bit & 1 };
            if digit > 0 {
                let paint = Paint::Solid(if lit { Ink::Accent } else { Ink::Stone });
                if width >= 27.0 {
                    sketch.disc(at, 12.5, paint);
                } else {
                    sketch.block(at, width - 2.0, 22.0, paint);
                }
                sketch.text(at, Anchor::Middle, Ink::Surface, &digit);
            } else {
                sketch.label(at, &0);
            }
        }
    }
    let rule = bottom - CELL / 2.0 - 5.0;
    sketch.line(Point::new(-width / 2.0, rule), Point::new(x(0) + width / 2.0, rule), Paint::Frame);
    Some(sketch)
}
