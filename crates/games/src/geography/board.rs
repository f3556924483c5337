//! A token on a map, from which the roads to visited places are gone.

use itertools::Itertools;
use mexlab_scene::Point;
use mexlab_scene::board::{Board, Network, Spot};

use crate::digraph::Graph;
use crate::guide::{Guide, PartialMove};
use crate::placing::scattered;
use crate::shared::vertices::{Excerpt, network, vertex};
use crate::text::{Text, clipped};

/// All that a token's first vertex is joined to, laid out.
pub struct GeographyLayout {
    pub excerpt: Excerpt,
    pub places: Vec<Point>,
}

impl GeographyLayout {
    /// The same whichever of its vertices is given.
    pub fn new(graph: &Graph, vertex: u32) -> Option<Self> {
        let graph = graph.undirected();
        let least = Excerpt::new(graph, &[vertex])?.vertices.into_iter().min()?;
        let excerpt = Excerpt::new(graph, &[least])?;
        Some(Self { places: scattered(&excerpt.graph), excerpt })
    }

    pub fn network(&self, graph: &Graph, position: &[u64]) -> Network {
        let whole = |own: u32| u64::from(self.excerpt.vertices[own as usize]);
        let mut vertices = self.excerpt.placed(graph, &self.places);
        for (own, vertex) in (0..).zip(&mut vertices) {
            vertex.tokens = (whole(own) == position[0]).into();
        }
        let is_open = |&[a, b]: &[u32; 2]| {
            a != b && !position[1..].contains(&whole(a)) && !position[1..].contains(&whole(b))
        };
        let edges = self.excerpt.graph.edges().iter().map(|&[a, b]| [a.min(b), a.max(b)]);
        let edges = edges.filter(is_open).unique().collect();
        Network { vertices, edges, directed: false, grounded: Vec::new() }
    }
}

pub struct GeographyGuide;

impl Guide for GeographyGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text { en: "Pick the vertex to slide the token to.", zh: "点棋子要移到的顶点。" }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let vertex = vertex(board, spot)?;
        let name = clipped(&vertex.name);
        Some(match vertex.tokens {
            0 => both!("Vertex {name}", "顶点 {name}"),
            _ => both!("Vertex {name}, with the token", "顶点 {name}，棋子在这里"),
        })
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        let token = network(partial.board)?.vertices.iter().find(|vertex| vertex.tokens > 0)?;
        let touched = vertex(partial.board, spot)?;
        let [from, to] = [token, touched].map(|vertex| clipped(&vertex.name));
        Some(match touched.tokens {
            0 => both!(
                "The token cannot go from {from} to {to}. It needs an edge to a vertex that it has not visited.",
                "棋子不能从 {from} 走到 {to}：它只能沿着边走到没去过的顶点。"
            ),
            _ => both!(
                "The token is here. Pick where it should go.",
                "棋子就在这里。请点它要去的顶点。"
            ),
        })
    }

    fn dots_first_touches(&self) -> bool {
        true
    }
}
