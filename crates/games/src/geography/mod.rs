//! Undirected vertex geography: slide the token along an edge to a vertex that it has not visited.
//!
//! The mover wins just when every maximum matching covers the token (Fraenkel, Scheinerman and
//! Ullman, 1993). Values need search.

mod board;
mod game;
mod matching;
mod why;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use mexlab_scene::board::{Board, Spot};
use mexlab_solver::Game;

use self::board::GeographyLayout;
use self::game::{Geography, VISITED};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Built, Definition, Materials};
use crate::digraph::Graph;
use crate::form::{Form, GraphNeed, VertexRole};
use crate::objection::{Cause, Complaint, Objection};
use crate::ruleset::{NamedMove, Parts, Ruleset, Site, TermHistory, Transition};
use crate::shared::vertices::{numbered, vertex_named};
use crate::text::{Text, clipped};

const ABOUT: About<&str> = About {
    title: Text { en: "Geography", zh: "无向图地理游戏" },
    rule: Text {
        en: "Slide the token along an edge to a vertex that it has not visited.",
        zh: "把棋子沿一条边移到一个没去过的顶点。",
    },
    theorem: Text {
        en: "The player to move wins just when every maximum matching covers the token's vertex, and \
             then wins by always moving along a matched edge.",
        zh: "当且仅当每个最大匹配都包含棋子所在的顶点时，先手必胜；必胜的走法是始终沿匹配边走。",
    },
    examples: &["geography(d)", "geography(a)", "geography(c, -a)"],
    other_names: &["vertex geography", "地理游戏", "二分图博弈", "无向图博弈"],
    ..BLANK
};

const SAMPLE: &str = "a b\nb c\na c\nc d\nd e\ne f\nf g\nd g\n";

pub fn definition() -> Definition {
    let graph = Some(GraphNeed { role: VertexRole::Traveller, sample: SAMPLE });
    let form = Form { numeric_position: false, graph, ..Form::varying(1) };
    let mut definition = Definition::new("geography", ABOUT, form, build);
    definition.table.list_name = None;
    definition.guided(&board::GeographyGuide)
}

fn build(materials: Materials) -> Built {
    let graph = materials.graph.ok_or(Cause::NoGraph)?.clone();
    Ok(Rc::new(GeographyRules { graph, maps: RefCell::default() }))
}

struct GeographyRules {
    graph: Rc<Graph>,
    /// Each start's layout, which every move's preview asks for.
    maps: RefCell<HashMap<u64, Option<Rc<GeographyLayout>>>>,
}

impl GeographyRules {
    fn map(&self, start: &[u64]) -> Option<Rc<GeographyLayout>> {
        let lay_out = || GeographyLayout::new(&self.graph, start[0] as u32).map(Rc::new);
        self.maps.borrow_mut().entry(start[0]).or_insert_with(lay_out).clone()
    }

    fn visited(&self, word: &str, token: u32) -> Result<u32, Complaint> {
        let quoted = clipped(word);
        let hint = both!(
            "Name the token's vertex, then each visited one after a minus, as in geography(c, -a, -b).",
            "请先写棋子所在的顶点，再写去过的顶点并在前面加减号，例如 geography(c, -a, -b)。"
        );
        let Some(name) = word.strip_prefix([VISITED, '−']) else {
            let message = both!(
                "There is one token, so none is on “{quoted}”.",
                "棋子只有一枚，不能再放在“{quoted}”上。"
            );
            return Err(Complaint { message, hint });
        };
        let vertex = vertex_named(&self.graph, name)?;
        if vertex == token {
            let message =
                both!("The token stands on a visited vertex.", "棋子不能停在已经去过的顶点上。");
            return Err(Complaint { message, hint });
        }
        Ok(vertex)
    }
}

impl Ruleset for GeographyRules {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Geography { graph: self.graph.clone(), work: Cell::default() })
    }

    fn read(&self, form: &Form, words: &[String]) -> Result<Parts, Objection> {
        form.position.check(words.len()).map_err(Cause::Position)?;
        let token = vertex_named(&self.graph, &words[0]).map_err(|why| why.at(0))?;
        let mut visited = BTreeSet::new();
        for (index, word) in words.iter().enumerate().skip(1) {
            visited.insert(self.visited(word, token).map_err(|why| why.at(index))?);
        }
        Ok(vec![[token].into_iter().chain(visited).map(u64::from).collect()])
    }

    fn locate(&self, cell: &Site, numbers: &mut Vec<u64>) -> Result<bool, Objection> {
        *numbers = numbered(&self.graph, cell.coordinates).unwrap_or_default();
        Ok(numbers.len() == 1)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        Some(Board::Network(self.map(&history.start())?.network(&self.graph, &history.numbers())))
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let vertex = transition.next()[0];
        let to = clipped(self.graph.name(vertex));
        let map = self.map(&transition.history.start());
        let spot = map.and_then(|map| map.excerpt.index(vertex as u32)).map(Spot::Vertex);
        let gestures = spot.into_iter().map(|spot| vec![spot]).collect();
        transition.named(both!("go to {to}", "走到 {to}"), gestures)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(
            async move { why::argue(&self.graph, self.map(inquiry.position).as_deref(), inquiry) },
        )
    }
}
