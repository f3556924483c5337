//! Green Hackenbush: cut an edge, and whatever no longer reaches the ground falls.
//!
//! A cycle's vertices may be fused, and branches that meet may be replaced by a stalk as long as
//! their XOR (*Winning Ways*, chapter 7). A position names the ground, then the edges that are cut.

mod board;
mod folding;
mod fused_tree;
mod game;
mod why;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use mexlab_scene::board::{Board, Spot};
use mexlab_solver::Game;

use self::board::HackenbushLayout;
use self::folding::{Folding, Pruning};
use self::game::Hackenbush;
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Built, Definition, Materials};
use crate::form::{Form, GraphNeed, VertexRole};
use crate::objection::{Cause, Complaint, Objection};
use crate::ruleset::{NamedMove, Parts, Ruleset, Site, TermHistory, Transition};
use crate::shared::vertices::{numbered, vertex_named};
use crate::text::{Text, clipped, group_digits};

const ABOUT: About<&str> = About {
    title: Text { en: "Green Hackenbush", zh: "删边游戏" },
    rule: Text {
        en: "Cut an edge. Whatever no longer reaches the ground falls.",
        zh: "剪断一条边，不再与地面相连的部分随之掉落。",
    },
    theorem: Text {
        en: "Fuse the vertices of each cycle, so that its edges become loops, each worth one edge. Then \
             replace the branches at each vertex by one stalk as long as their XOR. The last stalk's \
             length is the value.",
        zh: "把每个环上的顶点融合成一点，环上的边变成自环，每个相当于一条边；再把每个顶点上的各条分枝换成一根竹竿，长度为它们的异或。最后那根竹竿的长度就是 SG 值。",
    },
    examples: &["hackenbush(a)", "hackenbush(a, a/b)", "hackenbush(a, e)"],
    other_names: &["树的删边游戏", "树上删边游戏", "无向图删边游戏", "删边博弈"],
    ..BLANK
};

const SAMPLE: &str = "a b\na c\nb c\nc d\nd e\n";

pub fn definition() -> Definition {
    let graph = Some(GraphNeed { role: VertexRole::Ground, sample: SAMPLE });
    let form = Form { numeric_position: false, graph, ..Form::varying(1) };
    Definition::new("hackenbush", ABOUT, form, build).guided(&board::HackenbushGuide)
}

fn build(materials: Materials) -> Built {
    let game = Hackenbush::new(materials.graph.ok_or(Cause::NoGraph)?.clone());
    Ok(Rc::new(HackenbushRules { game, by_ground: RefCell::default() }))
}

struct HackenbushRules {
    game: Hackenbush,
    /// The layouts, which every move's preview asks for.
    by_ground: RefCell<HashMap<Vec<u64>, Option<Rc<HackenbushLayout>>>>,
}

impl HackenbushRules {
    fn layout(&self, position: &[u64]) -> Option<Rc<HackenbushLayout>> {
        let lay_out = |ground: &Vec<u64>| HackenbushLayout::new(&self.game, ground).map(Rc::new);
        let ground = Pruning::of(position).ground.to_vec();
        self.by_ground.borrow_mut().entry(ground).or_insert_with_key(lay_out).clone()
    }

    /// Adds what a word names to the ground or to the cuts.
    fn take(&self, word: &str, [ground, cuts]: &mut [BTreeSet<u64>; 2]) -> Result<(), Complaint> {
        let graph = &self.game.graph;
        let quoted = clipped(word);
        let hint = both!(
            "Name the ground's vertices, then each cut edge by its ends, as in a/b.",
            "请先写出着地的顶点，再用两端写出每条已剪断的边，例如 a/b。"
        );
        if graph.vertex(word).is_none()
            && let Some(edges) = self.game.edges_named(word)
        {
            if edges.into_iter().any(|edge| cuts.insert(edge.into())) {
                return Ok(());
            }
            let message = both!("The edge {quoted} is already cut.", "边 {quoted} 已经被剪断了。");
            return Err(Complaint { message, hint });
        }
        match vertex_named(graph, word) {
            Ok(vertex) => ground.insert(vertex.into()),
            Err(_) if word.contains('/') => {
                let message = both!("The graph has no edge “{quoted}”.", "图中没有边“{quoted}”。");
                return Err(Complaint { message, hint });
            }
            Err(unknown) => return Err(unknown),
        };
        Ok(())
    }
}

impl Ruleset for HackenbushRules {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(self.game.clone())
    }

    fn read(&self, form: &Form, words: &[String]) -> Result<Parts, Objection> {
        form.position.check(words.len()).map_err(Cause::Position)?;
        let mut named = [BTreeSet::new(), BTreeSet::new()];
        for (index, word) in words.iter().enumerate() {
            self.take(word, &mut named).map_err(|why| why.at(index))?;
        }
        let [ground, mut cuts] = named.map(Vec::from_iter);
        if ground.is_empty() {
            return Err(Objection::new(
                0,
                both!("No vertex stands on the ground.", "没有着地的顶点。"),
                both!("Name at least one before the cut edges.", "请在剪断的边之前至少写出一个。"),
            ));
        }
        let folding = self.game.fold(&Pruning { ground: &ground, cuts: &cuts }.position());
        cuts.retain(|&edge| folding.holds(self.game.graph.undirected().ends(edge as u32)));
        Ok(vec![Pruning { ground: &ground, cuts: &cuts }.position()])
    }

    fn locate(&self, cell: &Site, numbers: &mut Vec<u64>) -> Result<bool, Objection> {
        let Some(ground) = numbered(&self.game.graph, cell.coordinates) else { return Ok(false) };
        let ground = Vec::from_iter(BTreeSet::from_iter(ground));
        *numbers = Pruning { ground: &ground, cuts: &[] }.position();
        Ok(true)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let position = history.numbers();
        Some(self.layout(&position)?.board(&self.game, &position))
    }

    fn board_note(&self, history: TermHistory) -> Option<Text<String>> {
        let graph = self.game.graph.undirected();
        let start = history.start();
        let standing = match Pruning::of(&start) {
            Pruning { cuts: [], .. } => self.game.fold(&start).size(),
            pruned => Folding::new(graph, Pruning { cuts: &[], ..pruned }).size(),
        };
        Some(match graph.edges().len() - standing {
            0 => return None,
            1 => both!(
                "1 edge does not reach the ground, and has fallen.",
                "有 1 条边不与地面相连，已经掉落。"
            ),
            count => {
                let count = group_digits(count as u64);
                both!(
                    "{count} edges do not reach the ground, and have fallen.",
                    "有 {count} 条边不与地面相连，已经掉落。"
                )
            }
        })
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let old = transition.old();
        let next = transition.next();
        let graph = self.game.graph.undirected();
        let bundle = Vec::from_iter(graph.between(self.game.cut_between(old, next)));
        let standing = self.layout(old).map(|layout| layout.standing(&self.game, old));
        let numbered = (0..).zip(standing.unwrap_or_default());
        let touched = numbered.filter(|(_, (edge, _))| bundle.contains(edge));
        let gestures = touched.map(|(index, _)| vec![Spot::Edge(index)]).collect();
        transition.named(self.game.cut_name(old, next), gestures)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move {
            why::argue(&self.game, self.layout(inquiry.position).as_deref(), inquiry)
        })
    }
}
