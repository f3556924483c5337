//! A position's boards, at the size that suits a question.

use mexlab::scene::board::{BoardView, DrawnBoard, Purpose, write_board_svg, write_board_tikz};
use mexlab::scene::sum::{GroupedPicture, PRINT_WIDTH, boards_in_a_row};
use mexlab::scene::{Point, Rect};
use mexlab::{Error, Meter, Session, SetupBoards, Source};

use super::png::write_png;

/// The room for one board, in pixels.
const ROOM: Point = Point::new(420.0, 190.0);
/// What drawing and packing a picture costs, in moves.
const COST: u64 = 100_000;

pub(super) struct BoardPicture {
    /// The position, in its normal spelling.
    pub setup: String,
    art: Arrangement,
}

enum Arrangement {
    Alone(DrawnBoard),
    InARow(GroupedPicture),
}

impl BoardPicture {
    pub async fn new(source: &Source, session: &Session, meter: &Meter) -> Result<Self, Error> {
        let SetupBoards { setup, boards, count } =
            SetupBoards::read(source, session, meter).await?;
        let art = match &boards[..] {
            [(_, board)] => {
                let shape = Point::new(board.aspect(), 1.0);
                let room = shape * shape.scale_to_fit(ROOM);
                Arrangement::Alone(BoardView::new(board).draw(room, Purpose::Figure))
            }
            _ => Arrangement::InARow(boards_in_a_row(&boards, count, PRINT_WIDTH)),
        };
        meter.spend(COST).await;
        Ok(Self { setup, art })
    }

    pub fn bounds(&self) -> Rect {
        match &self.art {
            Arrangement::Alone(board) => board.bounds,
            Arrangement::InARow(row) => row.bounds(),
        }
    }

    pub fn tikz(&self) -> String {
        match &self.art {
            Arrangement::Alone(board) => write_board_tikz(board, &self.setup),
            Arrangement::InARow(row) => row.tikz(&self.setup),
        }
    }

    /// A file's ending and its bytes: PNG, which every system shows, unless its font lacks a letter.
    pub fn image(&self) -> (&'static str, Vec<u8>) {
        let marks = match &self.art {
            Arrangement::Alone(board) => board.marks().collect(),
            Arrangement::InARow(row) => row.marks(),
        };
        match (write_png(&marks, self.bounds()), &self.art) {
            (Some(png), _) => ("png", png),
            (None, Arrangement::Alone(board)) => {
                ("svg", write_board_svg(board, &self.setup).into())
            }
            (None, Arrangement::InARow(row)) => ("svg", row.svg(&self.setup).into()),
        }
    }
}
