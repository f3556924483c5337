//! A chessboard, a table of tiles, or a bar of chocolate.

use rustc_hash::FxHashSet;

use super::art::Art;
use super::canvas::{Canvas, NOTE};
use super::change::{Look, Moments, slide_of};
use super::data::{Piece, Spot, SquareGrid, Surface};
use super::drawn::Purpose;
use super::shapes::{boxed, fill, rimmed, shorter_side, square, stroke, text, text_width};
use crate::geometry::{Point, Rect};
use crate::ink::Ink;
use crate::mark::Figure;

/// The most patches along a side of a grid that is too large to draw square by square.
const MOST_PATCHES: usize = 48;

/// Where the squares are.
#[derive(Clone, Copy)]
struct Lattice {
    area: Rect,
    rows: usize,
    columns: usize,
    surface: Surface,
}

impl Lattice {
    fn at(self, row: usize, column: usize) -> Rect {
        let width = self.area.size().x / self.columns as f32;
        let height = self.area.size().y / self.rows as f32;
        let line = if self.surface == Surface::Chess { self.rows - 1 - row } else { row };
        boxed(
            self.area.min.x + column as f32 * width,
            self.area.min.y + line as f32 * height,
            width,
            height,
        )
    }

    fn cell(self, index: usize) -> Rect {
        self.at(index / self.columns, index % self.columns)
    }
}

pub fn rows(grid: &SquareGrid) -> usize {
    grid.squares.len().div_ceil(grid.columns.max(1) as usize)
}

pub fn draw(canvas: &mut Canvas, grids: Moments<&SquareGrid>) {
    let grid = grids.now;
    let rows = rows(grid).max(1);
    let columns = (grid.columns as usize).clamp(1, grid.squares.len().max(1));
    let shape = Point::new(columns as f32, rows as f32);
    let rim = match grid.surface {
        Surface::Wrapper => 0.0,
        _ if canvas.has_labels() => canvas.scale.margin,
        _ => 1.0,
    };
    // Room for the numbers to the left and below.
    let mut axes = Point::default();
    if matches!(grid.surface, Surface::Chess | Surface::Numbered(_))
        && canvas.has_labels()
        && canvas.room.x.min(canvas.room.y) >= 80.0
    {
        axes = Point::new(
            text_width(&(firsts(grid.surface)[0] + rows - 1).to_string(), type_size(canvas)) + 6.0,
            type_size(canvas) + 5.0,
        );
    }
    let around = axes + Point::new(2.0 * rim, 2.0 * rim);
    let mut side = shape.scale_to_fit(canvas.room - around).min(canvas.scale.most);
    let most_cells = canvas.scale.most_cells;
    // Empty squares cost next to nothing, so a chessboard can be larger than a bar of chocolate.
    let is_few = grid.squares.len() <= most_cells.max(400)
        && (grid.surface == Surface::Chess || grid.squares.len() <= most_cells);
    let least = if is_few { canvas.least_square(grid.squares.iter()) } else { f32::INFINITY };
    let is_whole = is_few && (side >= least || canvas.purpose == Purpose::Play);
    let mut size = shape * side.max(least);
    let mut note = 0.0;
    if !is_whole {
        if grid.surface != Surface::Chess && canvas.has_labels() {
            note = NOTE;
        }
        side = shape.scale_to_fit(canvas.room - around - Point::new(0.0, note));
        size = Point::new((shape.x * side).max(2.0), (shape.y * side).max(2.0));
    }
    let area = canvas.frame(size + around + Point::new(0.0, note));
    if grid.squares.is_empty() {
        return;
    }
    let squares = boxed(area.min.x + axes.x + rim, area.min.y + rim, size.x, size.y);
    let lattice = Lattice { area: squares, rows, columns, surface: grid.surface };
    if grid.surface != Surface::Wrapper {
        canvas.ground([fill(Figure::Box(squares.grown(rim), rim), Ink::WoodRim)]);
    }
    if axes.y > 0.0 {
        number_axes(canvas, lattice, area);
    }
    if is_whole {
        surface(canvas, lattice);
        pieces(canvas, grids, lattice);
    } else {
        from_afar(canvas, grids, lattice);
        let line = boxed(area.min.x, area.max.y - note, area.size().x, note);
        canvas.ground(text(line, &format!("{rows}×{columns}"), 12.0, Ink::Muted));
    }
    let [old, new] = grids.newest_move();
    if let Some(way) = slide_of(&old.squares, &new.squares)
        && way.from.max(way.to) < grid.squares.len()
    {
        let [from, to] = [way.from, way.to].map(|index| match is_whole {
            true => lattice.cell(index),
            false => magnified(lattice, index),
        });
        canvas.slide(from, to);
    }
}

fn surface(canvas: &mut Canvas, lattice: Lattice) {
    let side = lattice.cell(0).size().x;
    let all = 0..lattice.rows * lattice.columns;
    match lattice.surface {
        Surface::Chess => {
            let is_dark = |index: &usize| {
                (index / lattice.columns + index % lattice.columns).is_multiple_of(2)
            };
            let dark = all.filter(is_dark).map(|index| lattice.cell(index)).collect();
            canvas.ground([fill(Figure::Box(lattice.area, 0.0), Ink::Wood)]);
            canvas.ground([fill(Figure::Boxes(dark), Ink::WoodShade)]);
        }
        Surface::Tiles => {
            let tiles = Figure::Boxes(all.map(|index| lattice.cell(index)).collect());
            canvas.ground([rimmed(
                tiles,
                Ink::Felt,
                Ink::FeltShade,
                (side / 30.0).clamp(0.6, 2.0),
            )]);
        }
        Surface::Numbered(_) => {
            let squares = Figure::Boxes(all.map(|index| lattice.cell(index)).collect());
            canvas.ground([rimmed(
                squares,
                Ink::Wood,
                Ink::WoodRim,
                (side / 30.0).clamp(0.5, 1.6),
            )]);
        }
        Surface::Wrapper => {}
    }
}

/// The numbers of the first row and the first column.
fn firsts(surface: Surface) -> [usize; 2] {
    match surface {
        Surface::Numbered(firsts) => firsts.map(|first| first as usize),
        _ => [0, 0],
    }
}

fn type_size(canvas: &Canvas) -> f32 {
    (0.55 * canvas.scale.label).max(12.0)
}

/// Numbers the rows and columns, as densely as can be read.
fn number_axes(canvas: &mut Canvas, lattice: Lattice, area: Rect) {
    let cell = lattice.cell(0).size();
    let size = type_size(canvas);
    let margin = canvas.scale.margin;
    let mut write = |at: Point, value: usize| {
        let words = value.to_string();
        let line = Rect::around(at, Point::new(text_width(&words, size), size));
        let bounds = canvas.drawn.bounds;
        if bounds.contains(line.min) && bounds.contains(line.max) {
            canvas.ground(text(line, &words, size, Ink::Muted));
        }
    };
    let [first_row, first_column] = firsts(lattice.surface);
    let left = (area.min.x + lattice.area.min.x - margin) / 2.0 - 1.0;
    for row in (0..lattice.rows).step_by(step(cell.y, size + 4.0)) {
        write(Point::new(left, lattice.at(row, 0).centre().y), first_row + row);
    }
    let widest = text_width(&(lattice.columns - 1).to_string(), size) + 6.0;
    for column in (0..lattice.columns).step_by(step(cell.x, widest)) {
        write(
            Point::new(lattice.at(0, column).centre().x, area.max.y - size / 2.0),
            first_column + column,
        );
    }
}

fn pieces(canvas: &mut Canvas, grids: Moments<&SquareGrid>, lattice: Lattice) {
    let count = grids.now.squares.len();
    let held = |index: usize| {
        grids.narrow(|grid| grid.squares.get(index).copied()).expect("the square is on the board")
    };
    let look = |index: usize| match held(index).shown() {
        Some((Piece::Covered, look)) => Some(look),
        _ => None,
    };
    // Two squares that are covered or uncovered by one move are a domino, listed or not.
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    for wanted in [Look::Promised, Look::New] {
        let squares: Vec<usize> = (0..count).filter(|&index| look(index) == Some(wanted)).collect();
        pairs.extend(<[usize; 2]>::try_from(squares));
    }
    let listed = [grids.now, grids.after, grids.before].into_iter().flat_map(|grid| &grid.dominoes);
    pairs.extend(listed.map(|&[a, b]| [a.min(b) as usize, a.max(b) as usize]));
    let mut paired = FxHashSet::default();
    for [a, b] in pairs {
        let are_neighbours = b - a == lattice.columns || b - a == 1 && b % lattice.columns > 0;
        if b >= count || !are_neighbours || paired.contains(&a) || paired.contains(&b) {
            continue;
        }
        if let Some(shared) = look(a).filter(|&first| look(b) == Some(first)) {
            let pips = [a, b + 2].map(|index| (index * 3 % 5) as u8 + 1);
            canvas.piece(Art::Domino(pips), lattice.cell(a).union(lattice.cell(b)), shared);
            paired.extend([a, b]);
        }
    }
    for index in 0..count {
        let spot = Spot::Square((index / lattice.columns) as u32, (index % lattice.columns) as u32);
        let cell = lattice.cell(index);
        canvas.spot(spot, cell);
        if canvas.purpose == Purpose::Miniature
            && let Some((Piece::Queen, look)) = held(index).shown()
        {
            // She is all that tells one small chessboard from another.
            let side = (2.2 * cell.size().x).min(17.0).max(cell.size().x);
            let side = side.min(shorter_side(lattice.area));
            let centre = canvas.drawn.bounds.grown(-side / 2.0).nearest(cell.centre());
            canvas.piece(Art::Piece(Piece::Queen), square(centre, side), look);
            canvas.dot(spot, cell.centre(), cell.size().x);
            continue;
        }
        if !paired.contains(&index) {
            canvas.square(spot, cell, held(index));
            continue;
        }
        canvas.dot(spot, cell.centre(), cell.size().x);
        if canvas.is_lit(spot) {
            canvas.drawn.overlay.push(stroke(Figure::Box(cell.grown(-1.0), 3.0), Ink::Accent, 2.0));
        }
    }
}

/// A square, made large enough to see its piece and kept on the board.
fn magnified(lattice: Lattice, index: usize) -> Rect {
    let area = lattice.area;
    let side = (0.25 * area.size().x.min(area.size().y))
        .min(30.0)
        .max(lattice.cell(index).size().x.min(lattice.cell(index).size().y));
    square(area.grown(-side / 2.0).nearest(lattice.cell(index).centre()), side)
}

/// The least of 1, 2, 5, 10, 20… squares of this `pitch` that spans `need` pixels.
fn step(pitch: f32, need: f32) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.find(|&step| step as f32 * pitch >= need).unwrap_or(usize::MAX)
}

/// Lines at round numbers of squares, by which a grid seen from afar is still told as one.
fn rule_lines(canvas: &mut Canvas, lattice: Lattice) {
    let area = lattice.area;
    let cell = lattice.cell(0).size();
    let every = step(cell.x.min(cell.y), (area.size().x.max(area.size().y) / 24.0).max(6.0));
    let mut lines = Vec::new();
    for column in (0..lattice.columns).step_by(every).skip(1) {
        lines.push(boxed(lattice.at(0, column).min.x, area.min.y, 0.8, area.size().y));
    }
    for row in (0..lattice.rows).step_by(every).skip(1) {
        lines.push(boxed(area.min.x, lattice.at(row, 0).min.y, area.size().x, 0.8));
    }
    let ink = match lattice.surface {
        Surface::Chess | Surface::Numbered(_) => Ink::WoodShade,
        Surface::Tiles => Ink::FeltShade,
        Surface::Wrapper => Ink::Surface,
    };
    canvas.ground([fill(Figure::Boxes(lines), ink)]);
}

/// A grid whose squares cannot be told apart: patches of colour, with the queen or the poison on top.
fn from_afar(canvas: &mut Canvas, grids: Moments<&SquareGrid>, lattice: Lattice) {
    match lattice.surface {
        Surface::Chess | Surface::Numbered(_) => {
            canvas.ground([fill(Figure::Box(lattice.area, 0.0), Ink::Wood)])
        }
        Surface::Tiles => canvas.ground([fill(Figure::Box(lattice.area, 0.0), Ink::Felt)]),
        Surface::Wrapper => {}
    }
    let shown = |index: usize| grids.narrow(|grid| grid.squares.get(index).copied())?.shown();
    let patches = Lattice {
        rows: lattice.rows.min(MOST_PATCHES),
        columns: lattice.columns.min(MOST_PATCHES),
        ..lattice
    };
    let ink = |patch: usize| {
        let row = patch / patches.columns * lattice.rows / patches.rows;
        let column = patch % patches.columns * lattice.columns / patches.columns;
        Some(match shown(row * lattice.columns + column)? {
            (Piece::Queen, _) => return None,
            (_, Look::Lit | Look::Promised | Look::New) => Ink::Accent,
            (_, Look::Ghost) => Ink::Halo,
            (Piece::Chocolate | Piece::Poison, _) => Ink::Chocolate,
            (Piece::Coin | Piece::Heads, _) => Ink::Gold,
            (Piece::Tails, _) => Ink::Silver,
            (Piece::Stone, _) => Ink::Stone,
            (Piece::Pin | Piece::Covered | Piece::Letter(_) | Piece::Number(_), _) => Ink::Ivory,
        })
    };
    let mut layers: Vec<(Ink, Vec<Rect>)> = Vec::new();
    for patch in 0..patches.rows * patches.columns {
        let Some(ink) = ink(patch) else { continue };
        match layers.iter_mut().find(|(other, _)| *other == ink) {
            Some((_, boxes)) => boxes.push(patches.cell(patch)),
            None => layers.push((ink, vec![patches.cell(patch)])),
        }
    }
    canvas.ground(layers.into_iter().map(|(ink, boxes)| fill(Figure::Boxes(boxes), ink)));
    rule_lines(canvas, lattice);
    let landmarks = (0..grids.now.squares.len()).filter_map(|index| match shown(index)? {
        (piece @ (Piece::Queen | Piece::Poison), look) => Some((index, piece, look)),
        _ => None,
    });
    for (index, piece, look) in landmarks.take(16) {
        canvas.piece(Art::Piece(piece), magnified(lattice, index), look);
    }
}
