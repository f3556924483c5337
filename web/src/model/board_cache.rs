//! The boards of a large graph, fetched as the steps and the reader's eye come to them.

use std::collections::HashMap;
use std::rc::{Rc, Weak};

use mexlab::request::Illustrate;
use mexlab::scene::Frame;
use mexlab::{Drawing, Exploration, Illustration, IllustrationExtent, Node};

use super::query::Query;
use super::setup::Shown;

/// Past this many illustrations, those that are no longer wanted are dropped.
const MOST_KEPT: usize = 1200;
/// How many of a node's options are fetched with it.
const MOST_OPTIONS: usize = 150;
/// How many positions ahead of the step are fetched, so that their boards are there in time.
const AHEAD: usize = 2;

/// The illustrations that have been fetched, by node.
pub type Illustrations = HashMap<Node, (IllustrationExtent, Rc<Illustration>)>;

/// The illustrations of the graph on show, if it did not come with them.
#[derive(Default)]
pub struct BoardCache {
    /// Another `Rc` whenever its contents change.
    pub illustrations: Rc<Illustrations>,
    /// The nodes that the reader has zoomed into.
    pub(super) in_view: Vec<Node>,
    pub(super) query: Query<Illustrate>,
    subject: Weak<Exploration>,
}

impl BoardCache {
    /// The illustration of a node of `drawing`, if it is here.
    pub fn illustration(&self, drawing: &Drawing, node: Node) -> Option<&Illustration> {
        let subject = self.subject.upgrade()?;
        let (_, illustration) = self.illustrations.get(&node)?;
        if std::ptr::eq(&subject.drawing, drawing) { Some(illustration) } else { None }
    }

    /// Takes in what has come, and asks for what `step` and the `focused` nodes still lack.
    pub(super) fn follow(&mut self, shown: Option<Shown>, step: u32, focused: [Option<Node>; 2]) {
        let subject = shown.map_or_else(Weak::new, |shown| Rc::downgrade(shown.exploration));
        if !subject.ptr_eq(&self.subject) {
            *self = Self { subject, ..Self::default() };
        }
        let Some(shown) = shown else { return };
        let drawing = &shown.exploration.drawing;
        // A request is left to finish, or quick steps would see no reply at all.
        if drawing.has_all_illustrations() || self.query.is_working() {
            return;
        }
        let wanted = self.wanted(Frame::new(&drawing.diagram, step), focused);
        self.take_reply(&wanted);
        let is_missing = |(node, extent): &(Node, IllustrationExtent)| {
            self.illustrations.get(node).is_none_or(|(own, _)| own < extent)
        };
        let mut missing: Vec<(Node, IllustrationExtent)> =
            wanted.into_iter().filter(is_missing).collect();
        missing.sort_unstable();
        let request = Illustrate::new(&shown.request.source, drawing, &missing);
        self.query.want(if missing.is_empty() { None } else { Some(request) });
    }

    fn wanted(
        &self,
        frame: Frame,
        focused: [Option<Node>; 2],
    ) -> HashMap<Node, IllustrationExtent> {
        let graph = frame.diagram().graph();
        let trace = frame.diagram().trace();
        let milestones =
            std::iter::successors(Some(frame.step()), |&step| Some(trace.next_milestone(step)));
        let stepped = milestones.take(AHEAD + 2).filter_map(|step| Some(trace.event(step)?.node));
        let in_graph = |node: &Node| (*node as usize) < graph.len();
        let looked_at = focused.into_iter().flatten().filter(in_graph);
        let worked: Vec<Node> = stepped.chain(looked_at).chain([0]).collect();
        let options = worked.iter().flat_map(|&node| graph.targets(node).take(MOST_OPTIONS));
        let seen = options.chain(self.in_view.iter().copied().filter(in_graph));
        let mut wanted: HashMap<_, _> =
            seen.map(|node| (node, IllustrationExtent::Boards)).collect();
        wanted.extend(worked.iter().map(|&node| (node, IllustrationExtent::Moves)));
        wanted
    }

    fn take_reply(&mut self, wanted: &HashMap<Node, IllustrationExtent>) {
        let (Some(request), Some(reply)) = (self.query.wanted(), self.query.fresh()) else {
            return;
        };
        let mut illustrations = Illustrations::clone(&self.illustrations);
        if illustrations.len() > MOST_KEPT {
            illustrations.retain(|node, _| wanted.contains_key(node));
        }
        for ((node, extent), illustration) in request.nodes().zip(reply.iter()) {
            illustrations.insert(node, (extent, Rc::new(illustration.clone())));
        }
        self.illustrations = Rc::new(illustrations);
        self.query = Query::default();
    }
}
