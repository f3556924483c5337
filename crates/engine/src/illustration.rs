//! A node of the state graph as boards: its position, and what each of its moves does to it.

use std::collections::HashSet;

use mexlab_games::Text;
use mexlab_scene::board::Board;
use serde::{Deserialize, Serialize};

use crate::play::{Line, Opening, Way};
use crate::setup::Setup;

/// The most moves that an illustration has.
const MOST_MOVES: usize = 150;
/// The most squares, heaps and vertices that their boards have together.
const MOST_PLACES: usize = 40_000;

/// A position and its moves, on boards in the frame of the graph's start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Illustration {
    /// One for each term of the setup.
    pub boards: Vec<Board>,
    /// One for each of the node's options, in the graph's order. Of a great many, only the first.
    pub moves: Vec<IllustrationMove>,
}

/// A move, as a board shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IllustrationMove {
    /// As in "take 2 from the third heap".
    pub name: Text<String>,
    /// The index of the board that it is made on.
    pub part: usize,
    /// That board as the move leaves it.
    pub after: Board,
}

/// What a graph's nodes stand for, which decides when two moves are one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NodeIdentity {
    /// Whether symmetric positions share a node.
    pub merges: bool,
    /// Whether each part of a split is a node of its own.
    pub splits: bool,
}

/// Makes the illustrations of one graph.
pub(crate) struct Illustrator {
    line: Line,
    start: Vec<u64>,
    start_boards: Vec<Board>,
}

impl Illustrator {
    /// `start` is the position of the graph's first node.
    pub fn new(setup: &Setup, start: &[u64]) -> Self {
        let mut line = Line::at_start(setup.clone());
        line.leap(start, start);
        let start_boards = (0..setup.rulesets.len()).map(|term| line.board(term)).collect();
        Self { line, start: start.to_vec(), start_boards }
    }

    pub fn boards(&mut self, position: &[u64]) -> Vec<Board> {
        self.line.leap(&self.start, position);
        let board = |(term, start)| self.line.board(term).with_dominoes(start);
        self.start_boards.iter().enumerate().map(board).collect()
    }

    /// The illustration of a node of a whole graph.
    pub fn illustration(&mut self, position: &[u64], node_identity: NodeIdentity) -> Illustration {
        let boards = self.boards(position);
        let setup = &self.line.setup;
        let node = |position: Vec<u64>| match node_identity.merges {
            true => setup.canonical(&position),
            false => position,
        };
        let nodes = |opening: &Opening| match node_identity.splits {
            true => {
                let alone = |leaf: &Vec<u64>| setup.sum.position([(0, &leaf[..])]);
                opening.leaves.iter().map(alone).map(node).collect()
            }
            false => vec![node(opening.position.clone())],
        };
        let mut seen = HashSet::new();
        let openings = self.openings().into_iter().filter(|opening| seen.insert(nodes(opening)));
        self.with_moves(boards, openings.map(|opening| self.line.ways(&opening).swap_remove(0)))
    }

    /// The illustration of a start that is drawn with only these `options`.
    pub fn sampled(&mut self, position: &[u64], options: &[Vec<u64>]) -> Illustration {
        let boards = self.boards(position);
        let line = &self.line;
        let way = |option: &Vec<u64>| {
            let mut terms = line.setup.terms(option).into_iter().enumerate();
            let (term, parts) = terms.find(|(term, parts)| parts != line.history(*term).now)?;
            line.way_to(term, &parts).ok()
        };
        self.with_moves(boards, options.iter().map_while(way))
    }

    /// A rule that fails here has failed already, when its graph was made.
    fn openings(&self) -> Vec<Opening> {
        self.line.openings().map(|openings| openings.listed).unwrap_or_default()
    }

    fn with_moves(&self, boards: Vec<Board>, ways: impl Iterator<Item = Way>) -> Illustration {
        let largest = boards.iter().map(Board::places).max().unwrap_or(0);
        let most = (MOST_PLACES / largest.max(1)).clamp(8, MOST_MOVES);
        let shown = |way: Way| {
            let mut after = self.line.preview(&way);
            // The dominoes that lay there stay as they were.
            if let (Board::Grid(after), Board::Grid(before)) = (&mut after, &boards[way.term]) {
                let is_new = |pair: &[u32; 2]| before.squares.get(pair[0] as usize) == Some(&None);
                after.dominoes.retain(is_new);
                after.dominoes.extend(&before.dominoes);
            }
            IllustrationMove { name: way.name, part: way.term, after }
        };
        let moves = ways.take(most).map(shown).collect();
        Illustration { boards, moves }
    }
}
