//! Cram: dominoes on a grid, over the values of the regions that they leave. A spot is a square's
//! number.

use mexlab_games::{CramRegion, cram_cover, cram_regions};
use mexlab_scene::{Anchor, Ink, Paint, Point, Rect, Role, Sketch};
use mexlab_solver::{Play, Verdict};

use super::{Board, Table, Touch};

const SQUARE: f32 = 44.0;
/// From one region's value to the next.
const TERM: f32 = 68.0;
/// From a caption down to its value.
const CAPTION: Point = Point::new(0.0, 31.0);
const MOST_REGIONS: usize = 8;

fn centre(columns: u64, square: u64) -> Point {
    Point::new(((square - 1) % columns) as f32, ((square - 1) / columns) as f32) * SQUARE
}

fn are_neighbours(columns: u64, a: u64, b: u64) -> bool {
    a.abs_diff(b) == columns || a.abs_diff(b) == 1 && !a.min(b).is_multiple_of(columns)
}

/// The numbers of a region's squares.
fn squares(columns: u64, region: &CramRegion) -> impl Iterator<Item = u64> {
    let [top, left] = region.corner;
    region.squares.iter().map(move |[y, x]| (top + y) as u64 * columns + (left + x) as u64 + 1)
}

fn letter(region: usize) -> char {
    char::from(b'A' + (region % 26) as u8)
}

/// Each region's verdict, from a board on which all else is covered.
pub fn verdicts(table: &Table, position: &[u64]) -> Vec<Option<Verdict>> {
    let (rows, columns) = (position[0], position[1]);
    let alone = |region: &CramRegion| {
        let own: Vec<u64> = squares(columns, region).collect();
        let mut numbers = vec![rows, columns];
        numbers.extend((1..=rows * columns).filter(|square| !own.contains(square)));
        table.verdict(&numbers)
    };
    cram_regions(position).iter().map(alone).collect()
}

/// Draws the domino that leads from one position to the other, if one does.
fn domino(sketch: &mut Sketch, before: &[u64], after: &[u64], paint: Paint) {
    let mut new = after[2..].iter().filter(|square| !before[2..].contains(square));
    if let (Some(&a), Some(&b), None) = (new.next(), new.next(), new.next())
        && are_neighbours(after[1], a, b)
    {
        let ends = [a, b].map(|square| centre(after[1], square));
        let size = ends[1] - ends[0] + Point::new(SQUARE - 4.0, SQUARE - 4.0);
        sketch.block((ends[0] + ends[1]) * 0.5, size.x, size.y, paint);
        let pips = if paint == Paint::Lit { Ink::Accent } else { Ink::Surface };
        ends.into_iter().for_each(|end| sketch.disc(end, 4.0, Paint::Solid(pips)));
    }
}

/// The board at `position`, which is the present one or one move on. Where it has fallen apart, each
/// region bears a letter and has its value shown. A board in one piece keeps its value secret unless `told`.
pub fn picture(table: &Table, position: &[u64], told: bool) -> Option<Sketch> {
    let (rows, columns, regions) = (position[0], position[1], cram_regions(position));
    let mut sketch = (rows <= 12 && columns <= 20).then(Sketch::default)?;
    for square in 1..=rows * columns {
        let at = centre(columns, square);
        if position[2..].contains(&square) {
            sketch.block(at, SQUARE - 6.0, SQUARE - 6.0, Paint::Solid(Ink::Muted));
            sketch.disc(at, 4.0, Paint::Solid(Ink::Surface));
            continue;
        }
        let region = regions.iter().position(|own| squares(columns, own).any(|s| s == square));
        let paint = match region {
            _ if table.hand == [square] => Paint::Lit,
            Some(_) => Paint::Solid(Ink::Line),
            None => Paint::Ghost(Ink::Edge),
        };
        sketch.block(at, SQUARE - 3.0, SQUARE - 3.0, paint);
        match region {
            Some(index) if regions.len() > 1 => {
                sketch.text(at, Anchor::Middle, Ink::Text, &letter(index));
            }
            Some(_) => sketch.label(at, &square),
            None => {}
        }
    }
    // Newest first, for as long as each position lies within the next; a twin may be turned.
    let (mut later, mut ink) = (position.to_vec(), Ink::Accent);
    for earlier in
        table.game.path.iter().rev().map(|past| table.game.setup.numbers(past, table.term))
    {
        if !earlier[2..].iter().all(|square| later[2..].contains(square)) {
            break;
        }
        if earlier != later {
            domino(&mut sketch, &earlier, &later, Paint::Solid(ink));
            (later, ink) = (earlier, Ink::Muted);
        }
    }
    if table.game.setup.play() == Play::Normal {
        let below = Point::new(columns.saturating_sub(1) as f32 / 2.0, rows as f32 + 0.8) * SQUARE;
        sketch.reserve(Rect::around(below, Point::new(2.0 * TERM + SQUARE, SQUARE)));
        if told || regions.len() > 1 {
            let end = terms(&mut sketch, below, &verdicts(table, position));
            sketch.label(end - CAPTION, &table.lang.pick("value", "SG 值"));
            sketch.node(end, table.verdict(position), Role::Resting);
        }
    }
    Some(sketch)
}

/// The regions' values, in an equation around `middle`. Returns the place of their XOR.
fn terms(sketch: &mut Sketch, middle: Point, parts: &[Option<Verdict>]) -> Point {
    let parts = if (2..=MOST_REGIONS).contains(&parts.len()) { parts } else { &[] };
    let mut at = middle - Point::new(parts.len() as f32 * TERM / 2.0, 0.0);
    for (index, &verdict) in parts.iter().enumerate() {
        let sign = if index + 1 < parts.len() { "⊕" } else { "=" };
        sketch.text(at - CAPTION, Anchor::Middle, Ink::Text, &letter(index));
        sketch.node(at, verdict, Role::Resting);
        sketch.text(at + Point::new(TERM / 2.0, 0.0), Anchor::Middle, Ink::Text, &sign);
        at.x += TERM;
    }
    at
}

pub fn draw(table: &Table) -> Option<Board> {
    let help = match table.hand {
        [] => table.lang.pick(
            "Pick two neighbouring squares to cover them with a domino.",
            "点两个相邻的空格，用一块骨牌盖住它们。",
        ),
        _ => table.lang.pick("Now pick a free square beside it.", "再点它旁边的一个空格。"),
    };
    let mut board = Board { sketch: picture(table, &table.now, false)?, help, spots: Vec::new() };
    domino(&mut board.sketch, &table.now, &table.after, Paint::Lit);
    let columns = table.now[1];
    for square in 1..=table.now[0] * columns {
        let name = match table.now[2..].contains(&square) {
            true => say!(table.lang, "Square {square}, covered", "第 {square} 格，已盖住"),
            false => say!(table.lang, "Square {square}, free", "第 {square} 格，空格"),
        };
        let area = Rect::around(centre(columns, square), Point::new(SQUARE, SQUARE));
        table.spot(&mut board, [square, 0], area, name);
    }
    Some(board)
}

pub fn touch(table: &Table, [square, _]: [u64; 2]) -> Touch {
    let refuse = |en, zh| Touch::Refuse(table.lang.pick(en, zh));
    let (columns, regions) = (table.now[1], cram_regions(&table.now));
    match *table.hand {
        _ if table.now[2..].contains(&square) => {
            refuse("That square is already covered.", "这一格已经被盖住了。")
        }
        _ if !regions.iter().any(|region| squares(columns, region).any(|s| s == square)) => refuse(
            "No domino fits there: that square has no free neighbour.",
            "这里放不下骨牌：这一格旁边没有空格。",
        ),
        [held] if held == square => Touch::Hold(Vec::new()),
        [held] if are_neighbours(columns, held, square) => {
            Touch::Propose(cram_cover(&table.now, [held, square]), String::new())
        }
        [_] => refuse(
            "A domino's squares must share a side. Pick the lit square again to let it go.",
            "骨牌的两格必须有一条公共边。再点一次亮起的格子可以取消。",
        ),
        _ => Touch::Hold(vec![square]),
    }
}
