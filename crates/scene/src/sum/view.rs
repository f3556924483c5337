//! One step of a sum: a card for each part, the addition, and the graph of the part being solved.

use super::addition::Addition;
use super::card::{Bands, PADDING, SummandCard, outline};
use super::graph::fitted_graph;
use super::grouped_picture::{Cluster, GroupedPicture};
use super::prose::Typeface;
use crate::board::shapes::boxed;
use crate::diagram::NodeStyle;
use crate::frame::Frame;
use crate::geometry::Point;

/// The space between cards, and around them.
const GAP: f32 = 10.0;
/// The least width of a card, among few cards and among many.
const LEAST_WIDTH: [f32; 2] = [215.0, 150.0];
const WIDEST: f32 = 330.0;
/// The most height that a graph takes, and that it leaves the whole with, as parts of the page's.
const GRAPH_HEIGHT: f32 = 0.6;
const WHOLE_HEIGHT: f32 = 1.35;

/// What to draw of a sum.
pub struct SumView<'a> {
    /// Its parts.
    pub parts: Vec<SummandCard<'a>>,
    /// What the nodes of their graphs show.
    pub nodes: NodeStyle,
    /// Their heaps, added.
    pub addition: Addition,
}

impl SumView<'_> {
    /// Draws it for a page of this size. The cards wrap, so it may be taller.
    pub fn draw(&self, size: Point) -> GroupedPicture {
        let inner = size.x.max(260.0) - 2.0 * GAP;
        let columns = self.columns(inner);
        let width = ((inner + GAP) / columns as f32 - GAP).min(WIDEST);
        let inner = columns as f32 * (width + GAP) - GAP;
        let left = |column: usize| GAP + column as f32 * (width + GAP);

        let solving =
            self.parts.iter().enumerate().find_map(|(at, card)| Some((at, card.solving?)));
        // Many rows of heaps would leave no room for a graph.
        let may_add = solving.is_none() || self.parts.len() <= 5;
        let mut clusters = Vec::new();
        let mut addition = None;
        let mut top = GAP;
        for row in self.parts.chunks(columns) {
            let bands = row.iter().map(|card| card.bands(width)).fold(Bands::default(), Bands::max);
            let mut height = bands.height();
            let spare = inner + GAP - left(row.len());
            if may_add && spare >= self.addition.least_width() {
                height = height.max(self.addition.height(spare));
                addition = Some(boxed(left(row.len()), top, spare, height));
            }
            for (column, card) in row.iter().enumerate() {
                let mut cluster = Cluster::named("data-part", clusters.len());
                card.draw(&mut cluster, boxed(left(column), top, width, height), bands);
                clusters.push(cluster);
            }
            top += height + GAP;
        }

        let mut root = Cluster::default();
        if let Some((part, frame)) = solving {
            let height = (GRAPH_HEIGHT * size.y).min(WHOLE_HEIGHT * size.y - top);
            let room = Point::new(inner, height.max(160.0));
            top += panel(&mut clusters[part], &self.parts[part].name, frame, self.nodes, top, room)
                + GAP;
        } else if addition.is_none() {
            let height = self.addition.height(inner);
            addition = Some(boxed(GAP, top, inner, height));
            top += height + GAP;
        }
        clusters.extend(addition.map(|area| self.addition.draw(area)));
        for cluster in clusters {
            root.nest(cluster);
        }
        GroupedPicture { bounds: boxed(0.0, 0.0, inner + 2.0 * GAP, top), root }
    }

    /// How many cards stand in a row, so that the rows are few and even. The addition is one.
    fn columns(&self, width: f32) -> usize {
        let count = self.parts.len() + 1;
        let least = LEAST_WIDTH[usize::from(count > 4)];
        let most = (((width + GAP) / (least + GAP)) as usize).max(1);
        count.div_ceil(count.div_ceil(most))
    }
}

/// Draws a part's graph under its name, across the picture. Returns the height that it takes.
fn panel(
    cluster: &mut Cluster,
    name: &str,
    frame: Frame,
    nodes: NodeStyle,
    top: f32,
    room: Point,
) -> f32 {
    let width = room.x - 2.0 * PADDING;
    let title = Typeface::TITLE.set(name, width);
    let heading = PADDING + title.height();
    let GroupedPicture { bounds, mut root } = fitted_graph(frame, Point::new(width, room.y), nodes);
    root.data.push(("data-graph", String::new()));
    root.fit(bounds, boxed(GAP + PADDING, top + heading, width, bounds.size().y));
    let area = boxed(GAP, top, room.x, heading + bounds.size().y + PADDING);
    cluster.draw([outline(area)]);
    cluster.draw(title.marks(Point::new(area.centre().x, top + PADDING)));
    cluster.nest(root);
    area.size().y
}
