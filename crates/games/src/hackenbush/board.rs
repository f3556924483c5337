//! A picture that stands on the ground. Touching an edge cuts it.

use mexlab_scene::Point;
use mexlab_scene::board::{Board, Network, Spot};

use super::folding::Pruning;
use super::game::Hackenbush;
use crate::guide::{Guide, PartialMove};
use crate::placing::standing;
use crate::shared::vertices::{Excerpt, network};
use crate::text::{Text, clipped};

/// All that reaches the ground before any cut, laid out.
pub struct HackenbushLayout {
    pub excerpt: Excerpt,
    pub places: Vec<Point>,
    /// The excerpt's vertices that are the ground.
    pub ground: Vec<u32>,
}

impl HackenbushLayout {
    pub fn new(game: &Hackenbush, ground: &[u64]) -> Option<Self> {
        let roots = Vec::from_iter(ground.iter().map(|&vertex| vertex as u32));
        let excerpt = Excerpt::new(game.graph.undirected(), &roots)?;
        let ground = Vec::from_iter(0..roots.len() as u32);
        Some(Self { places: standing(&excerpt.graph, &ground), excerpt, ground })
    }

    /// The edges that stand in a position: each one's number in the whole graph, and its ends here.
    pub fn standing(&self, game: &Hackenbush, position: &[u64]) -> Vec<(u32, [u32; 2])> {
        let folding = game.fold(position);
        let stands = |&(edge, _): &(u32, [u32; 2])| {
            !Pruning::of(position).is_cut(edge) && folding.holds(game.graph.undirected().ends(edge))
        };
        let Excerpt { edges, graph, .. } = &self.excerpt;
        edges.iter().copied().zip(graph.edges().iter().copied()).filter(stands).collect()
    }

    pub fn board(&self, game: &Hackenbush, position: &[u64]) -> Board {
        // Parallel edges are told apart by nothing, so all run the same way.
        let rising = |(_, [a, b]): (u32, [u32; 2])| [a.min(b), a.max(b)];
        Board::Network(Network {
            vertices: self.excerpt.placed(&game.graph, &self.places),
            edges: self.standing(game, position).into_iter().map(rising).collect(),
            directed: false,
            grounded: self.ground.clone(),
        })
    }
}

pub struct HackenbushGuide;

impl Guide for HackenbushGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text { en: "Pick an edge to cut it.", zh: "点一条边，把它剪断。" }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        let Spot::Edge(index) = spot else { return None };
        let Network { vertices, edges, .. } = network(board)?;
        let [a, b] = edges.get(index as usize)?.map(|end| clipped(&vertices[end as usize].name));
        Some(both!("Edge from {a} to {b}", "{a} 与 {b} 之间的边"))
    }

    fn refusal(&self, _: PartialMove, _: Spot) -> Option<Text<String>> {
        Some(both!("A move cuts an edge: pick one.", "每步要剪断一条边：请点一条边。"))
    }
}
