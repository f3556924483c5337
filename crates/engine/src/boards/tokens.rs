//! Tokens on the loaded graph.

use std::rc::Rc;

use mexlab_games::Graph;
use mexlab_scene::{
    Anchor, Diagram, Emphasis, Ink, Layout, NODE_RADIUS, Paint, Point, Presentation, Rect,
};
use mexlab_solver::{Game, Listing, Meter, Node, Play, Shape, Sink, StateGraph};

use super::{Board, Table, Touch};
use crate::Error;
use crate::setup::Setup;

/// The vertices that the tokens can reach, laid out. Node 0 is not one of them: it leads to each
/// token's vertex, so that one graph holds them all.
pub struct TokenMap {
    vertices: Vec<u64>,
    pub diagram: Diagram,
    pub layout: Layout,
}

struct Rooted(Rc<Graph>, Vec<u64>);

impl Game for Rooted {
    fn options(&self, vertex: &[u64], sink: &mut Sink) -> Listing {
        match vertex {
            [] => self.1.iter().try_for_each(|&token| sink.option(&[token])),
            _ => self.0.options(vertex, sink),
        }
    }
}

impl TokenMap {
    /// `None` if the graph is too large to show all its edges.
    pub async fn new(setup: &Setup, graph: Rc<Graph>, meter: &Meter) -> Option<Self> {
        let terms =
            setup.notation.terms.iter().enumerate().filter(|(_, term)| term.entry.build.is_none());
        let tokens = terms.flat_map(|(term, _)| setup.numbers(&setup.start, term)).collect();
        Self::of(graph, tokens, meter)
            .await
            .ok()
            .filter(|map| !map.layout.resting_edges().is_empty())
    }

    pub async fn of(graph: Rc<Graph>, tokens: Vec<u64>, meter: &Meter) -> Result<Self, Error> {
        let game = Rooted(graph, tokens);
        let (states, positions) =
            StateGraph::explore(&game, &[], Play::Normal, false, meter).await?;
        let name = |vertex: &Vec<u64>| {
            if vertex.is_empty() { String::new() } else { game.0.coordinates(vertex).concat() }
        };
        let how = Presentation { shape: Some(Shape::Layers), ..Presentation::default() };
        let diagram =
            Diagram::new(states, positions.iter().map(name).collect(), &positions, how, meter)
                .await;
        let layout = Layout::new(&diagram, Point::new(720.0, 360.0));
        let vertices =
            positions.iter().map(|vertex| vertex.first().copied().unwrap_or(u64::MAX)).collect();
        Ok(Self { vertices, diagram, layout })
    }

    fn leads(&self, from: u64, to: u64) -> bool {
        let edges = self.layout.resting_edges().iter();
        edges
            .map(|edge| [edge.0, edge.1].map(|node| self.vertices[node as usize]))
            .any(|ends| ends == [from, to])
    }

    fn name(&self, vertex: u64) -> String {
        self.diagram.short_label(
            self.vertices.iter().position(|&known| known == vertex).unwrap_or(0) as Node,
        )
    }
}

pub fn draw(table: &Table) -> Option<Board> {
    let help = match table.hand {
        [] => table.lang.pick(
            "Pick a token, then the vertex to slide it to.",
            "先点一枚棋子，再点它要移到的顶点。",
        ),
        _ => table
            .lang
            .pick("Now pick a vertex that an arrow leads to.", "现在点箭头指向的一个顶点。"),
    };
    let (map, mut board) = (table.game.tokens.as_ref()?, Board { help, ..Board::default() });
    let moved = |before: &[u64], after: &[u64], ends: [u64; 2]| {
        before.iter().zip(after).any(|(&a, &b)| [a, b] == ends)
    };
    for (from, to, route) in map.layout.resting_edges().iter().filter(|edge| edge.0 != 0) {
        let ends = [from, to].map(|&node| map.vertices[node as usize]);
        let emphasis = match () {
            () if moved(&table.now, &table.after, ends) => Emphasis::Winning,
            () if table.hand == &ends[..1] => Emphasis::Move,
            () if moved(&table.before, &table.now, ends) => Emphasis::Call,
            () => Emphasis::Resting,
        };
        board.sketch.route(route.clone(), emphasis);
    }
    for (node, &vertex) in (0..).zip(&map.vertices).skip(1) {
        let (at, label) = (map.layout.centre(node), map.layout.label(&map.diagram, node)?);
        let tokens = table.now.iter().filter(|&&token| token == vertex).count();
        board.sketch.disc(
            at,
            NODE_RADIUS,
            if table.hand == [vertex] { Paint::Lit } else { Paint::Frame },
        );
        if tokens > 0 {
            board.sketch.disc(at, 13.0, Paint::Solid(Ink::Muted));
        }
        if tokens > 1 {
            board.sketch.text(at, Anchor::Middle, Ink::Surface, &tokens);
        }
        board.sketch.text(label.at, label.anchor, Ink::Muted, &label.text);
        let (area, name) =
            (Rect::around(at, Point::default()).grown(NODE_RADIUS + 6.0), label.text);
        table.spot(
            &mut board,
            [vertex, 0],
            area,
            say!(table.lang, "Vertex {name}, tokens: {tokens}", "顶点 {name}，棋子数：{tokens}"),
        );
    }
    Some(board)
}

pub fn touch(table: &Table, [vertex, _]: [u64; 2]) -> Touch {
    let (Some(map), occupied) = (&table.game.tokens, table.now.contains(&vertex)) else {
        return Touch::Hold(Vec::new());
    };
    match table.now.iter().position(|&token| table.hand == [token]) {
        Some(_) if table.hand == [vertex] => Touch::Hold(Vec::new()),
        Some(token) if !occupied || map.leads(table.now[token], vertex) => {
            let (from, to) = (map.name(table.now[token]), map.name(vertex));
            Touch::Propose(
                table.with(token, vertex),
                say!(
                    table.lang,
                    "No edge leads from {from} to {to}.",
                    "没有从 {from} 到 {to} 的边。"
                ),
            )
        }
        _ if occupied => Touch::Hold(vec![vertex]),
        _ => {
            Touch::Refuse(table.lang.pick(
                "There is no token here: pick a token first.",
                "这里没有棋子：请先点一枚棋子。",
            ))
        }
    }
}
