//! Every vertex of a small loaded graph, solved and placed: what an editor shows.

use std::rc::Rc;

use mexlab_games::read_graph;
use mexlab_scene::Point;
use mexlab_solver::{Limit, Verdict};

use crate::boards::TokenMap;
use crate::error::Problem;
use crate::play::at_once;
use crate::{Error, Source};

const MOST_VERTICES: u64 = 60;
const MOST_EDGES: u64 = 300;
const LONGEST_TEXT: u64 = 1 << 20;

/// A graph's vertices and edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// Each vertex's name, its result for one token under normal play, and a place for it.
    pub vertices: Vec<(String, Verdict, Point)>,
    /// The edges, by index, each once.
    pub edges: Vec<[usize; 2]>,
}

impl Survey {
    /// Surveys the source's graph, placing it within a box of this `size`. It answers at once.
    pub fn new(source: &Source, size: Point) -> Result<Self, Error> {
        let text = source.graph.as_ref().ok_or(Problem::NoGraph)?;
        Limit::Input.check(text.len() as u64, LONGEST_TEXT)?;
        at_once(async |meter| {
            let (graph, reading) = read_graph(text, source.graph_form, meter).await?;
            Limit::DrawnPositions.check(reading.vertices as u64, MOST_VERTICES)?;
            Limit::DrawnMoves.check(reading.edges as u64, MOST_EDGES)?;
            // With a token on each vertex in turn, vertex v is node v + 1.
            let TokenMap { diagram, layout, .. } =
                TokenMap::of(Rc::new(graph), (0..reading.vertices as u64).collect(), meter).await?;
            let (graph, nodes) = (diagram.graph(), 1..diagram.graph().len() as u32);
            let first = mexlab_scene::Rect::around(layout.centre(1), Point::default());
            let extent = nodes
                .clone()
                .map(|node| layout.centre(node))
                .fold(first, mexlab_scene::Rect::including)
                .grown(40.0);
            let place = |node| {
                let (at, span) = (layout.centre(node) - extent.min, extent.size());
                Point::new(at.x / span.x * size.x, at.y / span.y * size.y)
            };
            let edges =
                |from| graph.targets(from).map(move |to| [from as usize - 1, to as usize - 1]);
            Ok(Self {
                vertices: nodes
                    .clone()
                    .map(|node| (diagram.label(node).into(), graph.verdict(&[node]), place(node)))
                    .collect(),
                edges: nodes.flat_map(edges).collect(),
            })
        })
    }
}
