//! One step of a state graph, in a box of a given width.

use super::grouped_picture::{Cluster, GroupedPicture};
use crate::diagram::NodeStyle;
use crate::frame::Frame;
use crate::geometry::{Point, Rect};
use crate::layout::Layout;
use crate::picture::Picture;

/// The step's picture, no larger than `room`, and with no text too small to read.
pub fn fitted_graph(frame: Frame, room: Point, nodes: NodeStyle) -> GroupedPicture {
    let diagram = frame.diagram();
    let nodes = if diagram.has_all_boards() { nodes } else { NodeStyle::Labels };
    let layout = Layout::styled(diagram, room, nodes);
    let picture = Picture::new(frame, &layout, None).at_scale(layout.scale_on(room).min(1.0));
    let mut root = Cluster::default();
    root.draw(picture.background().chain(layout.axes(layout.bounds(), picture.scale())));
    for node in picture.nodes() {
        let mut position = Cluster { data: picture.data(&node), members: Vec::new() };
        position.draw(node.frame());
        for board in picture.miniatures(&node) {
            let area = board.bounds;
            position.nest(Cluster::board(board, area));
        }
        position.draw(node.badge().into_iter().chain(node.lettering()));
        root.nest(position);
    }
    let size = layout.bounds().size();
    let height = size.y * size.scale_to_fit(room).min(1.0);
    let bounds = Rect { min: Point::default(), max: Point::new(room.x, height) };
    root.fit(layout.bounds(), bounds);
    GroupedPicture { bounds, root }
}
