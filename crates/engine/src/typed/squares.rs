//! Rectangles: rows of one length as a grid, and numbers as a bar of chocolate.

use mexlab_games::NamedMove;
use mexlab_scene::board::{Board, Piece, Spot, SquareGrid, Surface};

use super::datum::{Datum, row};
use super::rows::rewriting;
use super::shift::{MOST_SQUARES, Shift, Style, plural, series};

/// A grid with `piece(row, column)` on each square, unless it has none or too many.
pub fn grid(
    [rows, columns]: [u64; 2],
    surface: Surface,
    piece: impl Fn(u64, u64) -> Option<Piece>,
) -> Option<Board> {
    let count =
        rows.checked_mul(columns).filter(|count| (1..=MOST_SQUARES as u64).contains(count))?;
    let squares = (0..count).map(|index| piece(index / columns, index % columns)).collect();
    Some(Board::Grid(SquareGrid {
        columns: columns as u32,
        squares,
        dominoes: Vec::new(),
        surface,
    }))
}

/// The squares in which two grids differ, if they are of one size.
fn differences(old: &SquareGrid, next: &SquareGrid) -> Option<Vec<usize>> {
    let count = old.squares.len();
    let changed = (0..count).filter(|&at| old.squares[at] != next.squares[at]);
    (old.columns == next.columns && next.squares.len() == count).then(|| changed.collect())
}

fn place(grid: &SquareGrid, index: usize) -> [u32; 2] {
    [index as u32 / grid.columns, index as u32 % grid.columns]
}

pub struct TileGrid;

impl Style for TileGrid {
    fn board(&self, parts: &[Datum]) -> Option<Board> {
        let [only] = parts else { return None };
        let rows = only.sequence()?.as_array()?.iter().map(row).collect::<Option<Vec<_>>>()?;
        let columns = rows.first()?.len();
        if rows.iter().any(|row| row.len() != columns) {
            return None;
        }
        let size = [rows.len() as u64, columns as u64];
        grid(size, Surface::Tiles, |row, column| rows[row as usize][column as usize])
    }

    fn moves(&self, board: Board, shift: &Shift) -> Option<Vec<NamedMove>> {
        let (Board::Grid(old), Board::Grid(next)) = (board, self.board(shift.leaves)?) else {
            return None;
        };
        let changed = differences(&old, &next)?;
        let places = || changed.iter().map(|&index| place(&old, index));
        let names = series(places().map(|[row, column]| format!("({}, {})", row + 1, column + 1)));
        let name = rewriting(names, &changed, &next.squares);
        let spots = places().map(|[row, column]| Spot::Square(row, column)).collect();
        Some(vec![shift.made(name, vec![spots], Board::Grid(next))])
    }
}

/// Two numbers are a bar's rows and columns, and a tuple is the length of each row.
pub struct ChocolateBar {
    size: [u64; 2],
}

fn row_lengths(parts: &[Datum]) -> Option<Vec<u64>> {
    match parts {
        [Datum::Numbers(numbers)] => match numbers[..] {
            [] => Some(Vec::new()),
            [rows, columns] if rows <= MOST_SQUARES as u64 => Some(vec![columns; rows as usize]),
            _ => None,
        },
        [only] => only.heaps(),
        _ => None,
    }
}

impl ChocolateBar {
    pub fn new(start: &[Datum]) -> Option<Self> {
        let rows = row_lengths(start)?;
        Some(Self { size: [rows.len() as u64, rows.into_iter().max()?] })
    }
}

impl Style for ChocolateBar {
    fn board(&self, parts: &[Datum]) -> Option<Board> {
        let rows = row_lengths(parts)?;
        let height = self.size[0].max(rows.len() as u64);
        let width = rows.iter().copied().fold(self.size[1], u64::max);
        grid([height, width], Surface::Wrapper, |row, column| {
            (column < *rows.get(row as usize)?).then_some(Piece::Chocolate)
        })
    }

    fn moves(&self, board: Board, shift: &Shift) -> Option<Vec<NamedMove>> {
        let (Board::Grid(old), Board::Grid(next)) = (board, self.board(shift.leaves)?) else {
            return None;
        };
        let changed = differences(&old, &next)?;
        if changed.iter().any(|&index| next.squares[index].is_some()) {
            return None;
        }
        let [row, column] = place(&old, *changed.first()?);
        let count = changed.len();
        let s = plural(count);
        let y = row + 1;
        let x = column + 1;
        let name = both!(
            "eat {count} square{s} from row {y}, column {x}",
            "从第 {y} 行第 {x} 列起吃掉 {count} 格"
        );
        Some(vec![shift.made(name, vec![vec![Spot::Square(row, column)]], Board::Grid(next))])
    }
}
