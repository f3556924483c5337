//! Where the nodes stand and how the edges run, for a stage of a given size.

mod cells;
mod columns;
mod grid;
mod layers;
mod line;
mod untangle;

use mexlab_solver::Node;

use crate::diagram::Plan;
use crate::{Anchor, Caption, Cubic, Diagram, Point, Rect, Route};

/// The radius of a node. A layout's unit is a pixel at natural size.
pub const NODE_RADIUS: f32 = 20.0;
/// The size of a label's type.
pub(crate) const LABEL_SIZE: f32 = 14.0;
/// How far from a node's centre its label starts.
const LABEL_OFFSET: f32 = NODE_RADIUS + 8.0;
/// How far below a node's centre a label under it ends.
const LABEL_END: f32 = LABEL_OFFSET + LABEL_SIZE;
/// Small graphs are enlarged up to this scale before their spacing is stretched.
const LARGEST_SCALE: f32 = 1.3;
/// Room around the drawing, for the halo of the current node.
const MARGIN: f32 = 12.0;
/// A position with more moves than this shows them by its options' rings alone.
const MOST_ROUTES: usize = 400;

/// The width of a label in a monospaced font, where a Chinese character takes a full square.
pub(crate) fn text_width(text: &str) -> f32 {
    text.chars().map(|c| if c < '\u{2e80}' { 0.61 } else { 1.0 }).sum::<f32>() * LABEL_SIZE
}

fn label_extent(diagram: &Diagram, node: Node) -> Point {
    match diagram.label(node) {
        whole if whole.len() <= diagram.longest_label() && diagram.squares(node).is_none() => {
            Point::new(text_width(whole), LABEL_SIZE)
        }
        _ => diagram.caption(node).bounds().size(),
    }
}

/// The greatest width of a label, and the greatest height.
fn largest_label(diagram: &Diagram) -> Point {
    let extents = diagram.graph().nodes().map(|node| label_extent(diagram, node));
    extents.fold(Point::default(), |a, b| Point::new(a.x.max(b.x), a.y.max(b.y)))
}

/// The size, in layout units, that a drawing of at least `natural` size should grow to.
fn room_for(natural: Point, stage: Point) -> Point {
    let margins = Point::new(MARGIN, MARGIN) * 2.0;
    stage * (1.0 / (natural + margins).scale_to_fit(stage).min(LARGEST_SCALE)) - margins
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    Below,
    Right,
    OnAxes,
}

#[derive(Debug)]
enum Router {
    Arcs(line::Arcs),
    Cells(cells::Cells),
    Columns(columns::Columns),
}

/// What each of the three layouts works out.
struct Placement {
    centres: Vec<Point>,
    labels: Labels,
    captions: Vec<Caption>,
    router: Router,
    /// Whether there are few enough edges to draw them all.
    all_edges: bool,
    /// Space that only some steps draw in.
    reserved: Vec<Point>,
}

/// The places of a diagram's nodes, labels and edges.
#[derive(Debug)]
pub struct Layout {
    centres: Vec<Point>,
    labels: Labels,
    captions: Vec<Caption>,
    router: Router,
    resting: Vec<(Node, Node, Route)>,
    bounds: Rect,
}

impl Layout {
    /// Lays `diagram` out to fill a stage of this size in pixels.
    pub fn new(diagram: &Diagram, stage: Point) -> Self {
        let stage = Point::new(stage.x.max(120.0), stage.y.max(80.0));
        let Placement { centres, labels, captions, router, all_edges, reserved } =
            match &diagram.plan {
                Plan::Line => line::place(diagram, stage),
                Plan::Grid(axes) => grid::place(axes, stage),
                Plan::Layers => layers::place(diagram, stage),
            };
        let bounds = Rect::around(centres[0], Point::default());
        let mut layout = Self { centres, labels, captions, router, resting: Vec::new(), bounds };
        if all_edges {
            let from =
                |node| layout.routes(diagram, node).into_iter().map(move |(to, r)| (node, to, r));
            layout.resting = diagram.graph().nodes().flat_map(from).collect();
        }
        // Only a node near the rim can widen the box, so no other's label is measured.
        let centres = layout.centres.iter().copied().fold(bounds, Rect::including);
        let inside = centres.grown(-LABEL_END - diagram.longest_label() as f32 * LABEL_SIZE);
        let rim = diagram.graph().nodes().filter(|&node| !inside.contains(layout.centre(node)));
        let labels = rim.filter_map(|node| layout.label(diagram, node)).map(|label| label.bounds());
        let captions = layout.captions.iter().map(Caption::bounds);
        let boxes = labels.chain(captions).fold(centres.grown(NODE_RADIUS), Rect::union);
        let edges = layout.resting.iter().flat_map(|(_, _, route)| route.samples());
        layout.bounds = edges.chain(reserved).fold(boxes, Rect::including).grown(MARGIN);
        layout
    }

    /// The box that holds every step's picture.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The middle of a node.
    pub fn centre(&self, node: Node) -> Point {
        self.centres[node as usize]
    }

    /// A node's label; on a grid the axes stand in for it.
    pub fn label(&self, diagram: &Diagram, node: Node) -> Option<Caption> {
        let caption = (self.labels != Labels::OnAxes).then(|| diagram.caption(node))?;
        let (offset, anchor) = match self.labels {
            Labels::Right => (Point::new(LABEL_OFFSET, 0.0), Anchor::Start),
            _ => (Point::new(0.0, LABEL_OFFSET + caption.bounds().size().y / 2.0), Anchor::Middle),
        };
        Some(Caption { at: self.centre(node) + offset, anchor, ..caption })
    }

    /// A grid's axes.
    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    /// Every edge as `(from, to, route)`, or none if the graph is too dense to show them all.
    pub fn resting_edges(&self) -> &[(Node, Node, Route)] {
        &self.resting
    }

    /// The edges that leave `from`, one for each node that they reach.
    pub fn routes(&self, diagram: &Diagram, from: Node) -> Vec<(Node, Route)> {
        if !self.resting.is_empty() {
            let own = self.resting.iter().filter(|edge| edge.0 == from);
            return own.map(|(_, to, route)| (*to, route.clone())).collect();
        }
        let targets = diagram.graph().distinct_targets(from);
        let few = if targets.len() <= MOST_ROUTES { &targets[..] } else { &[] };
        few.iter().map(|&to| (to, self.route_among(from, to, &targets))).collect()
    }

    /// The edge from one node to one of its options.
    pub fn route(&self, diagram: &Diagram, from: Node, to: Node) -> Route {
        self.route_among(from, to, &diagram.graph().distinct_targets(from))
    }

    fn route_among(&self, from: Node, to: Node, targets: &[Node]) -> Route {
        let (start, end) = (self.centre(from), self.centre(to));
        let curves: Vec<Cubic> = match &self.router {
            Router::Arcs(arcs) => arcs.route(start, end),
            Router::Cells(cells) => cells.route(start, end, targets),
            Router::Columns(columns) => columns.route(from, to),
        };
        Route::between_centres(curves, NODE_RADIUS)
    }

    /// The heights at which a line has room for the brackets of moves into sums.
    pub(crate) fn bracket_rows(&self) -> &[f32] {
        match &self.router {
            Router::Arcs(arcs) => &arcs.bracket_rows,
            _ => &[],
        }
    }

    /// The node nearest to `point`, if it is within `reach`.
    pub fn node_at(&self, point: Point, reach: f32) -> Option<Node> {
        self.best(|centre| Some((centre - point).length()).filter(|&distance| distance <= reach))
    }

    /// The last node that a straight route passes under or starts from.
    pub(crate) fn node_before(&self, route: &Route) -> Option<Node> {
        let back = route.curves[0].0[0] - route.tip;
        let unit = back * (1.0 / back.length());
        self.best(|centre| {
            let step = centre - route.tip;
            let behind = step.x * unit.x + step.y * unit.y;
            (behind > 0.0 && (step - unit * behind).length() < NODE_RADIUS / 2.0).then_some(behind)
        })
    }

    /// The node that an arrow key leads to. `direction` has length 1.
    pub fn node_towards(&self, from: Node, direction: Point) -> Option<Node> {
        self.best(|centre| self.centre(from).detour(centre, direction))
    }

    fn best(&self, cost: impl Fn(Point) -> Option<f32>) -> Option<Node> {
        let costs = (0..).zip(&self.centres).filter_map(|(node, &at)| Some((node, cost(at)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }
}
