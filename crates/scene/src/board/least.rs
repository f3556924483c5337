//! How small a board can be drawn and still be read.

use super::canvas::{Scale, cell_size};
use super::data::{Board, Heaps, Piece, Setting, SquareGrid, Strip, Surface};
use super::drawn::Purpose;
use super::shapes::{SMALLEST_TEXT, text_width};
use super::{grid, network, shelves, strip};
use crate::geometry::Point;

const MOST_CELLS: usize = Scale::of(Purpose::Miniature).most_cells;
/// Of more heaps than this, a miniature need not show all.
const MOST_HEAPS: usize = 10;
/// The side of a tile whose writing can be read.
const TILE: f32 = 15.0;

impl Board {
    /// The least room, in pixels, in which its miniature tells it from the game's other positions.
    pub fn least_size(&self) -> Point {
        match self {
            Self::Heaps(heaps) => of_heaps(heaps),
            Self::Strip(strip) => of_strip(strip),
            Self::Grid(grid) => of_grid(grid),
            Self::Network(network) => {
                let shape = Point::new(network::aspect(network), 1.0);
                shape * (17.0 * (network.vertices.len() as f32 / shape.x).sqrt()).max(24.0)
            }
        }
    }
}

fn of_heaps(heaps: &Heaps) -> Point {
    let rooms = shelves::rooms(heaps);
    let count = rooms.len().clamp(1, MOST_HEAPS) as f32;
    let tallest = rooms.iter().copied().max().unwrap_or(0).max(2);
    let total = rooms.iter().copied().fold(0, u64::saturating_add);
    let height = tallest as f32;
    let piles = if tallest <= 5 || tallest <= 8 && count > 1.0 {
        Point::new(7.6 * count + 2.0, 4.6 * height + 3.0)
    } else if total <= MOST_CELLS as u64 {
        let shape = Point::new(if count > 1.0 { 1.4 } else { 0.6 }, 1.0);
        shape * (52.0 * count * height / shape.x).sqrt()
    } else {
        let number = text_width(&tallest.to_string(), SMALLEST_TEXT);
        Point::new(count * (number + 8.0).max(26.0), 34.0)
    };
    match heaps.setting {
        Setting::Level => piles,
        Setting::Stairs => Point::new(1.5 * piles.x + 5.0, 0.8 * piles.y + 4.0 * count.min(6.0)),
        Setting::Seats { .. } => Point::new(1.1, 1.15) * piles.x.max(piles.y).max(26.0),
        Setting::Bars => Point::new(54.0, 46.0),
    }
}

fn has_writing<'a>(mut squares: impl Iterator<Item = &'a Option<Piece>>) -> bool {
    squares.any(|square| matches!(square, Some(Piece::Letter(_) | Piece::Number(_))))
}

fn of_strip(strip: &Strip) -> Point {
    let aspect = strip::aspect(strip);
    let side = match has_writing(strip.rows.iter().flatten()) {
        true => TILE,
        false if aspect < 0.7 => 5.0,
        false => 7.0,
    };
    let cell = cell_size(aspect, side);
    let leading = cell.y + 0.3 * side;
    let squares = strip.rows.iter().map(|row| row.len() + 1).sum::<usize>().clamp(2, MOST_CELLS);
    let length = squares as f32 * cell.x;
    // A row is broken only once it is far too long for a card.
    let lines = (length / leading / 14.0).sqrt().ceil();
    let ends = if lines > 1.0 { cell.x } else { 0.0 };
    Point::new(length / lines + ends + 2.0, lines * leading + 2.0)
}

fn of_grid(grid: &SquareGrid) -> Point {
    let shape = Point::new(grid.columns.max(1) as f32, grid::rows(grid).max(1) as f32);
    let longest = shape.x.max(shape.y);
    let side = match grid.surface {
        Surface::Chess => (44.0 / longest).min(5.0),
        _ if grid.squares.len() > MOST_CELLS => 52.0 / longest,
        _ if has_writing(grid.squares.iter()) => TILE,
        Surface::Numbered(_) => 8.0,
        _ => 5.5,
    };
    shape * side + Point::new(4.0, 4.0)
}
