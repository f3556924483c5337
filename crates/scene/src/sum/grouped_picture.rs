//! Marks in nested groups, put together from drawings that were made apart.

use crate::board::DrawnBoard;
use crate::geometry::{Point, Rect};
use crate::mark::{Figure, Mark, Pen};
use crate::sketch::Sketch;

/// The size of the smallest text, in pixels.
pub(super) const SMALL: f32 = 11.0;
/// The writing on a node is kept legible until it would be this small, and is then left out.
const SMALLEST_FACE: f32 = 7.0;

/// A picture whose parts can be told apart in a file.
#[derive(Clone, Debug)]
pub struct GroupedPicture {
    pub(super) bounds: Rect,
    pub(super) root: Cluster,
}

impl GroupedPicture {
    /// The box that holds it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// In the order of drawing.
    pub fn marks(&self) -> Vec<&Mark> {
        self.root.marks()
    }
}

/// Marks that belong together.
#[derive(Clone, Debug, Default)]
pub(super) struct Cluster {
    /// The `data-` attributes that say what it is.
    pub data: Vec<(&'static str, String)>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub(super) enum Member {
    Mark(Mark),
    Cluster(Cluster),
}

impl GroupedPicture {
    /// All its marks, as one drawing.
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        sketch.add(self.root.marks().into_iter().cloned(), self.bounds);
        sketch
    }
}

impl Cluster {
    pub fn named(name: &'static str, value: impl ToString) -> Self {
        Self { data: vec![(name, value.to_string())], members: Vec::new() }
    }

    /// A board in the middle of `area`.
    pub fn board(board: DrawnBoard, area: Rect) -> Self {
        let mut cluster = Self::named("data-board", "");
        cluster.draw(board.ground);
        for marks in board.pieces {
            let mut piece = Self::named("data-piece", "");
            piece.draw(marks);
            cluster.nest(piece);
        }
        cluster.draw(board.overlay);
        cluster.fit(board.bounds, area);
        cluster
    }

    pub fn draw(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.members.extend(marks.into_iter().map(Member::Mark));
    }

    pub fn nest(&mut self, cluster: Self) {
        self.members.push(Member::Cluster(cluster));
    }

    /// In the order of drawing.
    pub fn marks(&self) -> Vec<&Mark> {
        let mut marks = Vec::new();
        for member in &self.members {
            match member {
                Member::Mark(mark) => marks.push(mark),
                Member::Cluster(inner) => marks.extend(inner.marks()),
            }
        }
        marks
    }

    /// Moves what lies in `bounds` to the middle of `area`, and shrinks it if it must. Text that
    /// would be too small to read is left out.
    pub fn fit(&mut self, bounds: Rect, area: Rect) {
        let scale = bounds.size().scale_to_fit(area.size()).min(1.0);
        self.place(scale, area.centre() - bounds.centre() * scale);
    }

    fn place(&mut self, scale: f32, shift: Point) {
        self.members.retain_mut(|member| match member {
            Member::Mark(mark) => place(mark, scale, shift),
            Member::Cluster(inner) => {
                inner.place(scale, shift);
                true
            }
        });
    }
}

/// Returns whether the mark is still worth drawing.
fn place(mark: &mut Mark, scale: f32, shift: Point) -> bool {
    let pen = mark.pen.map(|pen| Pen { width: pen.width * scale.max(0.5), ..pen });
    *mark = Mark { pen, ..mark.clone().placed(shift, scale) };
    let (size, least) = match &mut mark.figure {
        Figure::Label(caption) | Figure::Prose(caption) => (&mut caption.size, SMALL - 1.5),
        Figure::Face(_, _, size) => (size, SMALLEST_FACE),
        _ => return true,
    };
    let is_legible = *size >= least;
    *size = size.max(SMALL);
    is_legible
}
