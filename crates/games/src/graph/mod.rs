//! Tokens on a directed graph: slide one token along an edge. Tokens may share a vertex.
//!
//! Each token is a game of its own, so the value is the XOR of the vertices' values.

mod board;
pub mod rooted;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use mexlab_scene::board::{Board, Spot};
use mexlab_solver::Game;

use self::board::TokenMap;
use crate::definition::{About, BLANK, Built, Definition, Materials};
use crate::digraph::Graph;
use crate::form::{Form, GraphNeed, VertexRole};
use crate::objection::{Cause, Objection};
use crate::ruleset::{NamedMove, Parts, Ruleset, Site, TermHistory, Transition};
use crate::shared::vertices::{numbered, vertex_named};
use crate::text::{Text, clipped};

const ABOUT: About<&str> = About {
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
    other_names: &["有向图博弈", "图游戏", "DAG博弈"],
    ..BLANK
};

/// The edge list that the examples of the `graph` game are played on.
pub const SAMPLE_GRAPH: &str = "a b\na c\na e\nb d\nb e\nc e\nc f\nd e\nd g\ne g\ne f\nf g\n";

pub fn definition() -> Definition {
    let graph = Some(GraphNeed { role: VertexRole::Tokens, sample: SAMPLE_GRAPH });
    let form = Form { numeric_position: false, graph, ..Form::HEAPS };
    Definition::new("graph", ABOUT, form, build).guided(&board::TokensGuide)
}

fn build(materials: Materials) -> Built {
    let graph = materials.graph.ok_or(Cause::NoGraph)?.clone();
    Ok(Rc::new(Tokens { graph, maps: RefCell::default() }))
}

struct Tokens {
    graph: Rc<Graph>,
    /// Each start's layout, which every move's preview asks for.
    maps: RefCell<HashMap<Vec<u64>, Option<Rc<TokenMap>>>>,
}

impl Tokens {
    fn map(&self, history: TermHistory) -> Option<Rc<TokenMap>> {
        let mut maps = self.maps.borrow_mut();
        let lay_out = |start: &Vec<u64>| TokenMap::new(&self.graph, start).ok().map(Rc::new);
        maps.entry(history.start()).or_insert_with_key(lay_out).clone()
    }
}

impl Ruleset for Tokens {
    fn game(&self) -> Rc<dyn Game> {
        self.graph.clone()
    }

    fn read(&self, form: &Form, words: &[String]) -> Result<Parts, Objection> {
        form.position.check(words.len()).map_err(Cause::Position)?;
        let token = |(index, name): (usize, &String)| {
            let vertex = vertex_named(&self.graph, name).map_err(|why| why.at(index))?;
            Ok(vec![vertex.into()])
        };
        words.iter().enumerate().map(token).collect()
    }

    fn locate(&self, cell: &Site, numbers: &mut Vec<u64>) -> Result<bool, Objection> {
        numbers.extend(numbered(&self.graph, cell.coordinates).unwrap_or_default());
        Ok(numbers.len() == cell.coordinates.len())
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        Some(Board::Network(self.map(history)?.network(&history.numbers())))
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let ends = [transition.old()[0], transition.next()[0]];
        let [from, to] = ends.map(|vertex| clipped(self.graph.name(vertex)));
        let name = both!("slide a token from {from} to {to}", "把棋子从 {from} 移到 {to}");
        let gesture = self.map(transition.history).and_then(|map| {
            ends.iter().map(|&vertex| map.index(vertex).map(Spot::Vertex)).collect()
        });
        transition.named(name, gesture.into_iter().collect())
    }
}
