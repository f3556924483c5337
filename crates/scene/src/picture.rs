//! One step as things to draw, in the field's terms.

use mexlab_solver::{Event, Node, StepKind, Verdict};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::board::DrawnBoard;
use crate::caption::{LABEL_SIZE, LEAST_TEXT};
use crate::frame::{Choice, Frame, Working};
use crate::geometry::Point;
use crate::glyph::{EdgeMark, Emphasis, NodeMark, Role, SumMark};
use crate::layout::Layout;
use crate::mark::Mark;

/// How many of the waiting calls, or of the moves into a node, get an edge.
const CALL_EDGES: usize = 40;
const MOST_SCANNED: u64 = 500_000;

/// The path of a game being played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// The moves made.
    pub edges: Vec<[Node; 2]>,
    /// The position reached, or its parts.
    pub current: Vec<Node>,
}

/// A pure function of a layout and a frame.
#[derive(Clone)]
pub struct Picture<'a> {
    frame: Frame<'a>,
    layout: &'a Layout,
    /// The pixels to a unit of the layout, which decide how much can be read.
    scale: f32,
    /// The node whose working is under way, which shows a question mark.
    pending: Option<Node>,
    roles: FxHashMap<Node, Role>,
    edges: Vec<EdgeMark>,
    sums: Vec<SumMark>,
}

impl<'a> Picture<'a> {
    /// The picture of `frame`. With a `focus`, that node's moves are shown in place of the step's.
    pub fn new(frame: Frame<'a>, layout: &'a Layout, focus: Option<Node>) -> Self {
        let pending = frame.event().map(|event| event.node);
        let mut picture = Self { pending, ..Self::at_rest(frame, layout) };
        let looked_at = |node: Node| {
            let action =
                if frame.verdict(node).is_some() { StepKind::Settle } else { StepKind::Visit };
            frame.work(Event { node, action })
        };
        let focus = if frame.diagram().is_neighbourhood() { focus.or(Some(0)) } else { focus };
        if let Some(working) = focus.map(looked_at).or_else(|| frame.working()) {
            if focus.is_none() {
                picture.show_calls(working.node);
            }
            if working.action == StepKind::Dequeue {
                picture.show_arrivals(working.node)
            } else {
                picture.show_moves(&working)
            }
        }
        picture
    }

    /// What `frame` has settled, with nothing lit.
    pub fn at_rest(frame: Frame<'a>, layout: &'a Layout) -> Self {
        Self {
            frame,
            layout,
            scale: 1.0,
            pending: None,
            roles: FxHashMap::default(),
            edges: Vec::new(),
            sums: Vec::new(),
        }
    }

    /// What `frame` has settled, with a game's path drawn over it.
    pub fn with_trail(frame: Frame<'a>, layout: &'a Layout, trail: &Trail) -> Self {
        let mut picture = Self::at_rest(frame, layout);
        picture.roles.extend(trail.edges.as_flattened().iter().map(|&node| (node, Role::Option)));
        picture.roles.extend(trail.current.iter().map(|&node| (node, Role::Current)));
        for &ends in &trail.edges {
            picture.show_edge(ends, Emphasis::Winning);
        }
        picture
    }

    /// The same, to be seen with this many pixels to a unit of the layout.
    pub fn at_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The pixels to a unit of the layout.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    fn show_edge(&mut self, ends: [Node; 2], emphasis: Emphasis) {
        let route = self.layout.route(self.frame.diagram(), ends[0], ends[1]);
        self.edges.push(EdgeMark { ends, route, emphasis, into_sum: false });
    }

    fn show_calls(&mut self, current: Node) {
        let diagram = self.frame.diagram();
        let stack: Vec<Node> = diagram.trace().call_stack(current).collect();
        self.roles.extend(stack.iter().map(|&node| (node, Role::Waiting)));
        for &[to, from] in stack.array_windows().take(CALL_EDGES) {
            self.show_edge([from, to], Emphasis::Call);
        }
    }

    /// The moves into a node, from positions that are still undecided.
    fn show_arrivals(&mut self, to: Node) {
        let graph = self.frame.diagram().graph();
        let arrives = |&from: &Node| {
            self.frame.verdict(from).is_none() && graph.targets(from).any(|target| target == to)
        };
        // Finding them reads every edge, which must not hold up a step.
        let mut sources = Vec::new();
        if graph.edge_count() <= MOST_SCANNED {
            sources.extend(graph.nodes().filter(arrives));
        }
        for &from in sources.iter().take(CALL_EDGES) {
            self.show_edge([from, to], Emphasis::Move);
        }
        self.roles.extend(sources.into_iter().map(|from| (from, Role::Option)));
        self.roles.insert(to, Role::Current);
    }

    fn show_moves(&mut self, working: &Working) {
        let recalling = matches!(working.action, StepKind::Recall { .. });
        let shown =
            working.choices.iter().filter(|choice| !recalling || !choice.recalled.is_empty());
        let (singles, mut sums): (Vec<&Choice>, Vec<&Choice>) =
            shown.partition(|c| c.parts.len() == 1);
        let parts = |choice: &&Choice| choice.parts.iter().map(|part| part.0).collect::<Vec<_>>();
        let all = || singles.iter().chain(&sums);
        self.roles.extend(all().flat_map(parts).map(|part| (part, Role::Option)));
        self.roles.insert(working.node, Role::Current);

        let won = working.verdict.is_some() && all().any(|choice| choice.wins());
        let winning: FxHashSet<Node> =
            all().filter(|choice| choice.wins()).flat_map(parts).collect();
        let single: FxHashMap<Node, bool> =
            singles.iter().map(|c| (c.parts[0].0, c.wins())).collect();
        let bracketed = sums.len() <= self.layout.bracket_rows().len();
        for (to, route) in self.layout.routes(self.frame.diagram(), working.node) {
            let into_sum = !single.contains_key(&to);
            if self.role(to) < Role::Option || into_sum && bracketed {
                continue;
            }
            let emphasis = match single.get(&to).copied().unwrap_or_else(|| winning.contains(&to)) {
                _ if !won => Emphasis::Move,
                true => Emphasis::Winning,
                false => Emphasis::Losing,
            };
            self.edges.push(EdgeMark { ends: [working.node, to], route, emphasis, into_sum });
        }
        // Winning moves are drawn last, over the others.
        self.edges.sort_by_key(|edge| edge.emphasis == Emphasis::Winning);

        if bracketed {
            // Narrow brackets go inside wide ones.
            sums.sort_by_key(|choice| {
                let [left, right] = self.span(choice);
                (right - left) as u32
            });
            let rows = sums.into_iter().zip(self.layout.bracket_rows());
            self.sums = rows.map(|(choice, &y)| self.bracket(choice, y, won)).collect();
        }
    }

    fn span(&self, choice: &Choice) -> [f32; 2] {
        let xs = || choice.parts.iter().map(|&(part, _)| self.layout.centre(part).x);
        [xs().fold(f32::MAX, f32::min), xs().fold(f32::MIN, f32::max)]
    }

    fn bracket(&self, choice: &Choice, y: f32, won: bool) -> SumMark {
        let face = |verdict: Option<Verdict>| verdict.map_or("?".into(), |v| self.frame.face(v));
        let terms: Vec<String> = choice.parts.iter().map(|&(_, verdict)| face(verdict)).collect();
        let label = self.layout.label(self.frame.diagram(), choice.parts[0].0);
        let top = label.map_or(0.0, |label| label.bounds().max.y + 4.0);
        let [left, right] = self.span(choice);
        SumMark {
            corners: [Point::new(left, top), Point::new(right, y)],
            text: format!("{}={}", terms.join("⊕"), face(choice.verdict)),
            wins: won && choice.wins(),
        }
    }

    /// The step that is drawn.
    pub fn frame(&self) -> Frame<'a> {
        self.frame
    }

    /// The layout that it is drawn on.
    pub fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// One position. Asking for a few costs no more in a large graph than in a small one.
    pub fn node(&self, node: Node) -> NodeMark {
        let verdict = self.frame.verdict(node);
        let query = if self.pending == Some(node) { "?" } else { "" };
        let unsettled = || self.frame.counter(node).map_or(query.into(), |count| count.to_string());
        let mut mark = NodeMark {
            node,
            centre: self.layout.centre(node),
            verdict,
            face: verdict.map_or_else(unsettled, |verdict| self.frame.face(verdict)),
            is_wild: self.frame.genus(node).is_some_and(|genus| !genus.is_tame()),
            role: self.role(node),
            label: self.layout.legible_label(self.frame.diagram(), node, self.scale),
            appearance: self.layout.appearance(self.scale),
            pixel: 1.0 / self.scale,
        };
        if let Some(genus) = self.frame.genus(node) {
            mark.face = genus.raised();
            if mark.face_size().is_none() {
                mark.face = genus.briefly_raised();
            }
        }
        mark
    }

    /// The boards on a node's card, if it wears them and the diagram holds them.
    pub fn miniatures(&self, node: &NodeMark) -> Vec<DrawnBoard> {
        let diagram = self.frame.diagram();
        let held = diagram.deck().zip(diagram.boards(node.node));
        held.map_or_else(Vec::new, |(deck, boards)| node.miniatures(deck, boards, &[]))
    }

    /// A position's part in the step.
    pub fn role(&self, node: Node) -> Role {
        self.roles.get(&node).copied().unwrap_or(Role::Resting)
    }

    /// The positions that have a part in the step, in no order.
    pub fn lit(&self) -> impl Iterator<Item = (Node, Role)> {
        self.roles.iter().map(|(&node, &role)| (node, role))
    }

    /// Every position.
    pub fn nodes(&self) -> impl Iterator<Item = NodeMark> {
        self.frame.diagram().graph().nodes().map(|node| self.node(node))
    }

    /// The edges, in the order of drawing: those at rest, then those of this step.
    pub fn edges(&self) -> impl Iterator<Item = EdgeMark> {
        let graph = self.frame.diagram().graph();
        let resting =
            self.layout.resting_edges().iter().filter_map(move |&(from, to, ref route)| {
                let lit = self.edges.iter().any(|edge| edge.ends == [from, to]);
                // A line shows moves into sums by brackets, one position at a time.
                let into_sum = !graph.options(from).any(|parts| parts == [to]);
                if lit || into_sum && !self.sums.is_empty() {
                    return None;
                }
                let emphasis = Emphasis::Resting;
                Some(EdgeMark { ends: [from, to], route: route.clone(), emphasis, into_sum })
            });
        resting.chain(self.edges.iter().cloned())
    }

    /// The drawn edge that passes nearest to `point`, if within `reach`. A lit one is preferred.
    pub fn edge_at(&self, point: Point, reach: f32) -> Option<EdgeMark> {
        let cost = |edge: EdgeMark| {
            let apart =
                edge.route.samples().map(|at| (at - point).length()).fold(f32::MAX, f32::min);
            let handicap = if edge.emphasis == Emphasis::Resting { reach / 2.0 } else { 0.0 };
            // Of moves along one line, the shortest that comes this far is meant.
            let cost = (apart + handicap).round() + (edge.route.tip - point).length() / 1e4;
            if apart <= reach { Some((cost, edge)) } else { None }
        };
        self.edges().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, edge)| edge)
    }

    /// The brackets of the current position's moves into sums.
    pub fn sums(&self) -> &[SumMark] {
        &self.sums
    }

    /// All that is drawn beneath the nodes.
    pub fn background(&self) -> impl Iterator<Item = Mark> {
        let edges = self.edges().flat_map(|edge| edge.marks());
        let brackets = self.sums.iter().map(SumMark::bracket);
        let is_legible = LABEL_SIZE * self.scale >= LEAST_TEXT;
        let tags = self.sums.iter().filter(move |_| is_legible).flat_map(SumMark::tag);
        let ground = self.layout.chessboard(self.frame.diagram(), self.scale);
        ground.into_iter().chain(edges).chain(brackets).chain(tags)
    }

    /// The whole picture, in the order of drawing.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let nodes = self.nodes().flat_map(|node| node.marks(&self.miniatures(&node)));
        self.background().chain(nodes).chain(self.layout.axes(self.layout.bounds(), self.scale))
    }
}
