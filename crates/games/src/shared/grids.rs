//! Rectangles of squares.

use mexlab_scene::board::{Board, Piece, Spot, SquareGrid, Surface};

/// Beyond this, squares are too small to see.
pub const LONGEST_SIDE: u64 = 32;

/// A grid with `piece(row, column)` on each square, unless it is too large to draw.
pub fn grid(
    rows: u64,
    columns: u64,
    surface: Surface,
    piece: impl Fn(u64, u64) -> Option<Piece>,
) -> Option<SquareGrid> {
    if rows.max(columns) > LONGEST_SIDE {
        return None;
    }
    let squares = (0..rows * columns).map(|index| piece(index / columns, index % columns));
    let columns = columns.max(1) as u32;
    Some(SquareGrid { columns, squares: squares.collect(), dominoes: Vec::new(), surface })
}

/// A spot's place in reading order, and what stands there.
pub fn square(board: &Board, spot: Spot) -> Option<(usize, Option<Piece>)> {
    let Board::Grid(grid) = board else { return None };
    let Spot::Square(row, column) = spot else { return None };
    let index = row as usize * grid.columns as usize + column as usize;
    Some((index, *grid.squares.get(index)?))
}
