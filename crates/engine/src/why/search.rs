//! The argument that any position has: its options, each with its result.

use mexlab_games::{FIGURE_WIDTH, Reason, card, inset};
use mexlab_scene::board::{Board, BoardView};
use mexlab_scene::{Emphasis, Point, Rect, Role, Sketch};
use mexlab_solver::Outcome;

use super::argument_input::{ArgumentBody, ArgumentInput};
use crate::error::Error;
use crate::play::Line;

const MOST_DRAWN: usize = 24;
const CARD_HEIGHT: f32 = 100.0;
const GAP: f32 = 4.0;

pub async fn plead(input: &mut ArgumentInput<'_>, line: &Line) -> Result<ArgumentBody, Error> {
    let text = say!(
        input.lang,
        "Here the search is the proof. A position with moves is N just when one of them leads to P.",
        "在这里，搜索本身就是证明：一个有路可走的局面是必胜态，当且仅当它能走到某个必败态。",
    );
    let figure = options(input, line).await;
    let mut reasons = vec![Reason::shown(text, figure)];
    if input.evaluation.verdict.outcome == Outcome::D {
        reasons.push(Reason::told(say!(
            input.lang,
            "None leads to P, so there is no win. But one leads to another draw, and so it goes on for ever without a loss.",
            "这里走不到必败态，所以赢不了；但总能走到另一个和局，所以也输不了。",
        )));
    }
    Ok(ArgumentBody { reasons, next: None })
}

/// The position over its options, unless they are too many. Those that win are marked.
async fn options(input: &mut ArgumentInput<'_>, line: &Line) -> Option<Sketch> {
    let openings = line.openings().ok().filter(|openings| openings.are_all)?.listed;
    let mut ends = Vec::new();
    let mut ways = Vec::new();
    for opening in &openings {
        let end = input.setup.canonical(&opening.position);
        if ends.contains(&end) {
            continue;
        } else if ends.len() == MOST_DRAWN {
            return None;
        }
        ends.push(end);
        ways.push(line.ways(opening).swap_remove(0));
    }
    let boards: Vec<Board> = (0..input.setup.rulesets.len()).map(|term| line.board(term)).collect();
    let mut sketch = Sketch::default();
    let top = Rect::around(Point::default(), Point::new(FIGURE_WIDTH * 0.7, CARD_HEIGHT * 1.2));
    let room = card(&mut sketch, top, input.evaluation.verdict, Role::Current);
    side_by_side(&mut sketch, boards.iter().map(BoardView::new).collect(), room);
    let foot = Point::new(0.0, top.max.y);
    sketch.arrow(foot, foot + Point::new(0.0, 36.0), 0.0, 2.0, Emphasis::Move);

    let is_wide = boards.len() > 1 || boards[0].aspect() > 1.25;
    let columns = ways.len().min(if is_wide { 2 } else { 3 });
    let size = Point::new((FIGURE_WIDTH / columns as f32).min(top.size().x), CARD_HEIGHT);
    for (index, way) in ways.iter().enumerate() {
        let column = (index % columns) as f32 - (columns - 1) as f32 / 2.0;
        let row = (index / columns) as f32 + 0.5;
        let centre = foot + Point::new(column * size.x, 28.0 + row * size.y);
        let verdict = input.judge(&way.position).await?;
        let role = if verdict.outcome == Outcome::P { Role::Option } else { Role::Resting };
        let area = Rect::around(centre, size - Point::new(GAP, GAP));
        let room = card(&mut sketch, area, verdict, role);
        let after = line.preview(way);
        let mut views: Vec<BoardView> = boards.iter().map(BoardView::new).collect();
        views[way.term] = BoardView { before: Some(&boards[way.term]), ..BoardView::new(&after) };
        side_by_side(&mut sketch, views, room);
    }
    Some(sketch)
}

fn side_by_side(sketch: &mut Sketch, views: Vec<BoardView>, room: Rect) {
    let size = Point::new(room.size().x / views.len() as f32, room.size().y);
    for (index, view) in views.iter().enumerate() {
        let min = room.min + Point::new(index as f32 * size.x, 0.0);
        inset(sketch, view, Rect { min, max: min + size });
    }
}
