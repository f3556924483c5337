//! Tokens on the part of the graph that they can reach.

use std::collections::BTreeSet;

use mexlab_scene::board::{Board, Network, Spot, Vertex};
use mexlab_scene::{Diagram, Layout, Point};
use mexlab_solver::{Limits, Meter, Play, SolverError};

use super::rooted::rooted_diagram;
use crate::digraph::Graph;
use crate::guide::{Guide, PartialMove};
use crate::shared::vertices::vertex;
use crate::text::{Text, clipped};

/// The vertices that some tokens can reach, laid out.
pub struct TokenMap {
    /// The graph's number for each vertex of the network.
    vertices: Vec<u64>,
    bare: Network,
}

impl TokenMap {
    /// The most vertices that are laid out.
    const MOST_VERTICES: u64 = 60;
    /// The most edges.
    const MOST_EDGES: u64 = 300;

    /// Lays out what `tokens` reach, their own vertices first. Fails at once if that is too much.
    pub fn new(graph: &Graph, tokens: &[u64]) -> Result<Self, SolverError> {
        let tokens = Vec::from_iter(BTreeSet::from_iter(tokens.iter().copied()));
        let mut limits = Limits::default();
        limits.drawn_positions = Self::MOST_VERTICES + 1;
        limits.drawn_moves = Self::MOST_EDGES + tokens.len() as u64;
        Meter::run(limits, async |meter| {
            let (diagram, vertices) = rooted_diagram(graph, &tokens, Play::Normal, meter).await?;
            Ok(Self { vertices, bare: network(&diagram) })
        })
    }

    /// A vertex's index in the network.
    pub fn index(&self, vertex: u64) -> Option<u32> {
        self.vertices.iter().position(|&own| own == vertex).map(|index| index as u32)
    }

    /// The network with these tokens on it.
    pub fn network(&self, tokens: &[u64]) -> Network {
        let mut network = self.bare.clone();
        for index in tokens.iter().filter_map(|&token| self.index(token)) {
            network.vertices[index as usize].tokens += 1;
        }
        network
    }
}

/// All of a rooted diagram but its root.
fn network(diagram: &Diagram) -> Network {
    let layout = Layout::new(diagram, Point::new(720.0, 360.0));
    let mut vertices = Vec::new();
    let mut edges = Vec::new();
    for node in diagram.graph().nodes().skip(1) {
        let name = diagram.label(node).into();
        vertices.push(Vertex { name, at: layout.centre(node), tokens: 0 });
        edges.extend(diagram.graph().distinct_targets(node).iter().map(|to| [node - 1, to - 1]));
    }
    Network { vertices, edges, directed: true, grounded: Vec::new() }
}

pub struct TokensGuide;

impl Guide for TokensGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => Text {
                en: "Pick a token, then the vertex to slide it to.",
                zh: "先点一枚棋子，再点它要移到的顶点。",
            },
            _ => Text {
                en: "Now pick a vertex that an arrow leads to.",
                zh: "现在点箭头指向的一个顶点。",
            },
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let Vertex { name, tokens, .. } = vertex(board, spot)?;
        let name = clipped(name);
        Some(both!("Vertex {name}, tokens: {tokens}", "顶点 {name}，棋子数：{tokens}"))
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let touched = vertex(partial.board, spot)?;
        let to = clipped(&touched.name);
        match partial.held {
            [] if touched.tokens == 0 => Some(both!(
                "There is no token here: pick a token first.",
                "这里没有棋子：请先点一枚棋子。"
            )),
            [] => Some(both!("No edge leads from {to}.", "没有从 {to} 出发的边。")),
            _ if touched.tokens > 0 => None,
            [held, ..] => {
                let from = clipped(&vertex(partial.board, *held)?.name);
                Some(both!("No edge leads from {from} to {to}.", "没有从 {from} 到 {to} 的边。"))
            }
        }
    }
}
