//! What a board holds. Nothing here knows how it is drawn, or which game it is of.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// A position, in one of a few shapes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Board {
    /// Piles of like pieces.
    Heaps(Heaps),
    /// Rows of pieces, each a line of its own.
    Strip(Strip),
    /// A rectangle of squares.
    Grid(SquareGrid),
    /// Vertices and edges.
    Network(Network),
}

/// Something that stands on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    /// A pebble.
    Stone,
    /// A coin whose face does not matter.
    Coin,
    /// A coin that shows heads.
    Heads,
    /// A coin that shows tails.
    Tails,
    /// A bowling pin.
    Pin,
    /// A chess queen.
    Queen,
    /// A square of chocolate.
    Chocolate,
    /// The square that may not be eaten.
    Poison,
    /// A square that is covered, by no domino in particular.
    Covered,
    /// A tile with a character.
    Letter(char),
    /// A tile with a number.
    Number(i64),
}

/// A place on a board that can be touched or lit. Everything is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Spot {
    /// A heap as a whole.
    Heap(u32),
    /// A heap, and a piece of it from the bottom. On a bar it is a length of the other bar.
    Piece(u32, u32),
    /// A row of a strip or a grid, and a square of it.
    Square(u32, u32),
    /// A row of a strip, and the square that this gap follows.
    Gap(u32, u32),
    /// A vertex of a network.
    Vertex(u32),
    /// An edge of a network.
    Edge(u32),
}

/// Piles of like pieces, side by side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heaps {
    /// What they are made of.
    pub piece: Piece,
    /// The piles, from the left.
    pub heaps: Vec<Heap>,
    /// What they stand on.
    pub setting: Setting,
}

/// One pile. It may be of any size: one too large to count by eye is drawn with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap {
    /// How many pieces it has.
    pub count: u64,
    /// How many it is given room for, so that the boards of one game share a scale.
    pub room: u64,
}

/// What heaps stand on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    /// Level ground.
    Level,
    /// Stairs that rise from the floor at the left, one for each heap.
    Stairs,
    /// A table with two teams seated alternately around it.
    Seats {
        /// The most that each seat may take.
        limits: Vec<u64>,
        /// The seat that moves next.
        mover: usize,
    },
    /// Two bars, the longer marked off in lengths of the shorter after the remainder.
    Bars,
}

/// Rows of pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    /// Each row's squares, from the left.
    pub rows: Vec<Vec<Option<Piece>>>,
    /// What they stand on.
    pub track: Track,
    /// The gaps at which a row has just been parted.
    pub cuts: Vec<Spot>,
}

/// What a strip's pieces stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    /// Nothing but a line under each row.
    Bare,
    /// Squares, numbered from this one.
    Numbered(u64),
    /// Squares numbered from 1, with a wall before the first.
    Walled,
}

/// A rectangle of squares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareGrid {
    /// How many squares a row has.
    pub columns: u32,
    /// The squares, row by row.
    pub squares: Vec<Option<Piece>>,
    /// The pairs of covered squares that are known to be one domino, by index.
    pub dominoes: Vec<[u32; 2]>,
    /// What the squares look like.
    pub surface: Surface,
}

/// What a grid's squares look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    /// A chessboard, numbered from 0 at the bottom left like the state graph's grid.
    Chess,
    /// Tiles, with row 0 at the top.
    Tiles,
    /// Wooden squares, with the numbers of the top row and the left column.
    Numbered([u32; 2]),
    /// Nothing shows where there is no piece. Row 0 is at the top.
    Wrapper,
}

/// Vertices and edges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// The vertices.
    pub vertices: Vec<Vertex>,
    /// The edges, by their vertices' indices.
    pub edges: Vec<[u32; 2]>,
    /// Whether an edge leads only from its first vertex to its second.
    pub directed: bool,
    /// The vertices that stand on the ground, as a tree's root does.
    pub grounded: Vec<u32>,
}

/// A vertex of a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Its name, which may be empty.
    pub name: String,
    /// Where it lies, in any units: the drawing is stretched to fit.
    pub at: Point,
    /// How many tokens stand on it.
    pub tokens: u32,
}
