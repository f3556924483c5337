//! Tokens on a directed graph: slide one token along an edge. Tokens may share a vertex.
//!
//! Each token is a game of its own, so the value is the XOR of the vertices' values.

use std::hash::BuildHasherDefault;

use indexmap::IndexSet;
use mexlab_solver::{Game, Listing, Shape, Sink};
use rustc_hash::FxHasher;

use crate::entry::PLAIN;
use crate::{Entry, Look, Position, Text};

pub(crate) const GRAPH: Entry = Entry {
    name: "graph",
    title: Text { en: "Tokens on a graph", zh: "有向图游戏" },
    rule: Text {
        en: "Slide one token along an edge; tokens may share a vertex.",
        zh: "把一枚棋子沿有向边移动一步；多枚棋子可以在同一个顶点上。",
    },
    theorem: Text {
        en: "A vertex's value is the mex of its successors' values. Each token is a game of its own, \
             so the position's value is the XOR of its vertices' values. With cycles some values are \
             infinite (Smith), and a position can be a draw.",
        zh: "顶点的 SG 值是其后继 SG 值的 mex。每枚棋子都是一个独立的游戏，局面的 SG 值就是各棋子所在顶点 SG 值的异或。图中有环时，有些顶点的值是无穷（Smith 的推广），局面可能是和局。",
    },
    examples: &["graph(a)", "graph(d, e)", "graph(a, c)"],
    position: Position::Tokens,
    look: Look::Graph,
    ..PLAIN
};

/// The edge list that the examples of the `graph` game are played on.
pub const SAMPLE_GRAPH: &str = "a b\na c\na e\nb d\nb e\nc e\nc f\nd e\nd g\ne g\ne f\nf g\n";

pub(crate) type Names = IndexSet<Box<str>, BuildHasherDefault<FxHasher>>;

/// A directed graph with named vertices. As a game, its position is one vertex.
#[derive(Debug)]
pub struct Graph {
    names: Names,
    /// Vertex `v` leads to `successors[bounds[v]..bounds[v + 1]]`.
    bounds: Vec<u32>,
    successors: Vec<u32>,
}

impl Graph {
    pub(crate) fn new(names: Names, edges: &[[u32; 2]]) -> Self {
        let mut bounds = vec![0; names.len() + 1];
        edges.iter().for_each(|&[from, _]| bounds[from as usize] += 1);
        (1..bounds.len()).for_each(|vertex| bounds[vertex] += bounds[vertex - 1]);
        let mut successors = vec![0; edges.len()];
        for &[from, to] in edges.iter().rev() {
            bounds[from as usize] -= 1;
            successors[bounds[from as usize] as usize] = to;
        }
        Self { names, bounds, successors }
    }

    /// The graph on the vertices 0 to `count` − 1.
    pub fn numbered(count: usize, edges: &[[u32; 2]]) -> Self {
        Self::new((0..count).map(|vertex| vertex.to_string().into()).collect(), edges)
    }

    /// The vertices' names, in the order of first mention.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }

    /// The vertex with exactly this name.
    pub fn vertex(&self, name: &str) -> Option<u64> {
        self.names.get_index_of(name).map(|vertex| vertex as u64)
    }
}

impl Game for Graph {
    fn options(&self, vertex: &[u64], sink: &mut Sink) -> Listing {
        let [start, end] = [0, 1].map(|side| self.bounds[vertex[0] as usize + side] as usize);
        self.successors[start..end].iter().try_for_each(|&to| sink.option(&[to.into()]))
    }

    fn shape(&self) -> Option<Shape> {
        Some(Shape::Layers)
    }

    fn coordinates(&self, vertex: &[u64]) -> Vec<String> {
        vec![self.names[vertex[0] as usize].to_string()]
    }
}
