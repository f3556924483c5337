//! A position as pieces in places, and the one renderer that draws it at any size.

mod art;
mod bars;
mod canvas;
mod change;
mod data;
mod dominoes;
mod drawn;
mod export;
mod grid;
mod heaps;
mod least;
mod network;
mod reach;
mod seats;
pub(crate) mod shapes;
mod shelves;
mod spread;
mod strip;
mod view;

pub use data::{
    Board, Heap, Heaps, Network, Piece, Setting, Spot, SquareGrid, Strip, Surface, Track, Vertex,
};
pub use drawn::{DrawnBoard, Purpose};
pub use export::{write_board_svg, write_board_tikz};
pub use view::BoardView;
