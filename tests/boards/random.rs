//! Seeded boards of every shape, from empty to huge.

use fastrand::Rng;
use mexlab_scene::Point;
use mexlab_scene::board::{
    Board, Heap, Heaps, Network, Piece, Setting, Spot, SquareGrid, Strip, Surface, Track, Vertex,
};

const PIECES: [Piece; 12] = [
    Piece::Stone,
    Piece::Coin,
    Piece::Heads,
    Piece::Tails,
    Piece::Pin,
    Piece::Queen,
    Piece::Chocolate,
    Piece::Poison,
    Piece::Covered,
    Piece::Letter('石'),
    Piece::Number(-273),
    Piece::Number(i64::MIN),
];

fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

/// Mostly small, and now and then up to `huge`.
fn amount(random: &mut Rng, huge: usize) -> usize {
    let most = pick(random, &[2, 5, 5, 9, 9, 24, huge]);
    random.usize(..=most)
}

fn squares(random: &mut Rng, piece: Piece, count: usize) -> Vec<Option<Piece>> {
    (0..count).map(|_| pick(random, &[None, Some(piece), Some(piece)])).collect()
}

pub fn board(random: &mut Rng) -> Board {
    let piece = pick(random, &PIECES);
    match random.u8(..4) {
        0 => Board::Heaps(heaps(random)),
        1 => Board::Strip(strip(random, piece)),
        2 => Board::Grid(grid(random, piece)),
        _ => Board::Network(network(random)),
    }
}

fn heaps(random: &mut Rng) -> Heaps {
    let limits = (0..amount(random, 100)).map(|_| random.u64(1..200)).collect();
    let seats = Setting::Seats { limits, mover: random.usize(..3) };
    let setting = pick(random, &[Setting::Level, Setting::Stairs, Setting::Bars, seats]);
    let number = match setting {
        Setting::Bars => 2,
        Setting::Seats { .. } => 1,
        _ => amount(random, 200),
    };
    let most = pick(random, &[3, 7, 7, 40, 400, u64::MAX]);
    let heap = |_| {
        let room = random.u64(..=most);
        Heap { count: random.u64(..=room), room }
    };
    let heaps = (0..number).map(heap).collect();
    Heaps { piece: pick(random, &[Piece::Stone, Piece::Coin, Piece::Pin]), heaps, setting }
}

fn strip(random: &mut Rng, piece: Piece) -> Strip {
    let piece = pick(random, &[piece, Piece::Pin]);
    let mut rows = Vec::new();
    for _ in 0..amount(random, 40) {
        let length = amount(random, 200);
        rows.push(squares(random, piece, length));
    }
    let tracks = [Track::Bare, Track::Bare, Track::Walled, Track::Numbered(u64::MAX)];
    Strip { rows, track: pick(random, &tracks), cuts: vec![Spot::Gap(0, 1)] }
}

fn grid(random: &mut Rng, piece: Piece) -> SquareGrid {
    let columns = amount(random, 120);
    let count = columns * amount(random, 120);
    SquareGrid {
        columns: columns as u32,
        squares: squares(random, piece, count),
        dominoes: vec![[0, 1], [2, 2 + columns as u32]],
        surface: pick(random, &[Surface::Chess, Surface::Tiles, Surface::Wrapper]),
    }
}

fn network(random: &mut Rng) -> Network {
    let count = amount(random, 260) as u32;
    let names = pick(random, &[&[""][..], &["a", "12"], &["b", "a very long name", "起点"]]);
    let most_tokens = pick(random, &[0, 1, 4, 1000]);
    let vertex = |_| Vertex {
        name: pick(random, names).into(),
        at: Point::new(random.u8(..9).into(), random.u8(..5).into()),
        tokens: random.u32(..=most_tokens),
    };
    let vertices = (0..count).map(vertex).collect();
    let edge_count = random.u32(..=2 * count);
    let edges = (0..edge_count).map(|_| [random.u32(..count), random.u32(..count)]).collect();
    let grounded = pick(random, &[vec![], vec![], vec![0]]);
    Network { vertices, edges, directed: random.bool(), grounded }
}

/// The board after something like a move: a piece taken, or shifted.
pub fn moved(random: &mut Rng, board: &Board) -> Board {
    let mut board = board.clone();
    match &mut board {
        Board::Heaps(Heaps { heaps, .. }) if !heaps.is_empty() => {
            let from = random.usize(..heaps.len());
            let taken = random.u64(..=heaps[from].count);
            heaps[from].count -= taken;
            if from > 0 && random.bool() {
                let below = &mut heaps[from - 1];
                below.count = below.count.saturating_add(taken).min(below.room);
            }
        }
        Board::Strip(Strip { rows, .. }) if !rows.is_empty() => shift(random, &mut rows[0]),
        Board::Grid(grid) => shift(random, &mut grid.squares),
        Board::Network(Network { vertices, edges, .. }) if !edges.is_empty() => {
            let [from, to] = edges[0].map(|vertex| vertex as usize);
            if vertices[from].tokens > 0 {
                vertices[from].tokens -= 1;
                vertices[to].tokens += 1;
            } else {
                edges.pop();
            }
        }
        _ => {}
    }
    board
}

fn shift(random: &mut Rng, squares: &mut [Option<Piece>]) {
    if !squares.is_empty() {
        let piece = squares[random.usize(..squares.len())].take();
        squares[random.usize(..squares.len())] = piece;
    }
}

/// A few spots of every kind, which a board may or may not have.
pub fn spots(random: &mut Rng) -> Vec<Spot> {
    let a = random.u32(..3);
    let b = random.u32(..4);
    let all = [
        Spot::Heap(a),
        Spot::Piece(a, b),
        Spot::Square(a, b),
        Spot::Gap(a, b),
        Spot::Vertex(b),
        Spot::Edge(b),
    ];
    all.into_iter().filter(|_| random.bool()).collect()
}
