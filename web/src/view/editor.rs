//! The graph editor's sheet and tools.

use mexlab::scene::{Anchor, Cubic, Emphasis, Ink, Paint, Point, Rect, Role, Sketch};
use mexlab::{Text, Verdict, VertexRole, shortened};
use web_sys::Element;
use yew::prelude::*;

use super::buttons::{button, history_buttons, segments};
use super::context::Cx;
use super::dom::target_of;
use super::fields::Field;
use super::{graph_text, measured, notices, svg};
use crate::model::editor::{EditorAction, Tool};
use crate::model::settings::Panel;
use crate::model::sheet::{SHEET_SIZE, Sheet};
use crate::texts;

const GROUND: Text = Text { en: "Ground", zh: "地面" };
const GROUND_HELP: Text = Text {
    en: "Press a vertex to stand it on the ground, or to lift it off.",
    zh: "点一个顶点让它着地；再点一次让它离开地面。",
};
const TRAVELLER_HELP: Text = Text {
    en: "Press a vertex to move the token there.",
    zh: "点一个顶点，把棋子移到那里。",
};
const LINE_HELP: Text = Text {
    en: "Press one end of the edge, then the other.",
    zh: "先点边的一端，再点另一端。",
};
const MOST_TOKENS_DRAWN: u8 = 4;
/// At this scale a name is 11 pixels high.
const LEAST_SCALE: f32 = 0.8;
const LETTER_WIDTH: f32 = 9.0;
/// Where a joint's name may stand, the best first.
const NAME_SIDES: [(Point, Anchor); 3] = [
    (Point::new(16.0, -6.0), Anchor::Start),
    (Point::new(-16.0, -6.0), Anchor::End),
    (Point::new(0.0, -22.0), Anchor::Middle),
];

pub fn view(cx: Cx) -> Html {
    let editor = &cx.model.editor;
    let panels = cx.model.panels();
    let undo = editor.can_undo().then_some(EditorAction::Undo);
    let redo = editor.can_redo().then_some(EditorAction::Redo);
    let tools = [
        (Tool::Vertex, texts::TOOL_VERTEX),
        (Tool::Edge, texts::TOOL_EDGE),
        (
            Tool::Token,
            if editor.sheet.role == VertexRole::Ground { GROUND } else { texts::TOOL_TOKEN },
        ),
        (Tool::Delete, texts::TOOL_DELETE),
    ];
    let commit = cx.send.reform(|name| EditorAction::Rename(name).into());
    html! {
        <div class="duo editing">
            <div class="main">
                if panels.has(Panel::Controls) { <div class="tools">
                    {segments(cx, texts::VIEW_EDIT, editor.tool, &tools, EditorAction::Use)}
                    {history_buttons(cx, undo, redo)}
                    {button(cx, "", cx.t(texts::BLANK_SHEET), EditorAction::Clear)}
                    if let (Some(name), Tool::Vertex) = (&editor.selected, editor.tool) {
                        <label class="toggle rename" key={name.clone()}>
                            {cx.t(texts::VERTEX_NAME)}<Field value={name.clone()} {commit}/>
                        </label>
                    }
                </div> }
                {sheet(cx)}
                if panels.has(Panel::Caption) { <p class="muted" role="status">{help(cx)}</p> }
            </div>
            if panels.has(Panel::Controls) { <div class="second">{graph_text::view(cx)}</div> }
        </div>
    }
}

fn help(cx: Cx) -> String {
    let editor = &cx.model.editor;
    if let Some(alert) = editor.solved.failure() {
        return alert.message(cx.lang);
    }
    let text = match editor.tool {
        _ if editor.taken_name.is_some() => texts::NAME_TAKEN,
        Tool::Vertex => texts::TOOL_VERTEX_HELP,
        Tool::Edge if editor.sheet.role == VertexRole::Tokens => texts::TOOL_EDGE_HELP,
        Tool::Edge => LINE_HELP,
        Tool::Token => match editor.sheet.role {
            VertexRole::Tokens => texts::TOOL_TOKEN_HELP,
            VertexRole::Traveller => TRAVELLER_HELP,
            VertexRole::Ground => GROUND_HELP,
        },
        Tool::Delete => texts::TOOL_DELETE_HELP,
    };
    cx.t(text).into()
}

/// The graph with its places drawn together by `squeeze`, so that its names can keep a legible size.
fn sketch(sheet: &Sheet, looks: &[(Option<Verdict>, Role)], squeeze: f32) -> Sketch {
    let mut sheet = sheet.clone();
    for (_, at) in &mut sheet.places {
        *at = *at * squeeze;
    }
    let mut sketch = Sketch::default();
    let strands = sheet.strands();
    for (&edge, &strand) in sheet.edges.iter().zip(&strands) {
        match sheet.role {
            VertexRole::Tokens => sketch.route(sheet.route(edge), Emphasis::Resting),
            VertexRole::Traveller => sketch.stroke(strand, Ink::Edge, 2.0),
            VertexRole::Ground => sketch.stroke(strand, Ink::Stone, 6.0),
        }
    }
    for ((name, at), &(verdict, role)) in sheet.places.iter().zip(looks) {
        if sheet.role == VertexRole::Ground {
            joint(&mut sketch, &sheet, &strands, name, *at, role);
            continue;
        }
        sketch.node(*at, verdict, role);
        sketch.label(*at + Point::new(0.0, 34.0), &shortened(name, room_for_name(&sheet, *at)));
        let tokens = sheet.tokens.iter().filter(|token| *token == name);
        for (index, _) in (0..MOST_TOKENS_DRAWN).zip(tokens) {
            let offset = Point::new(19.0 + 11.0 * f32::from(index), -19.0);
            sketch.disc(*at + offset, 7.0, Paint::Solid(Ink::Stone));
        }
    }
    sketch
}

/// A vertex of a picture that stands on the ground.
fn joint(sketch: &mut Sketch, sheet: &Sheet, strands: &[Cubic], name: &str, at: Point, role: Role) {
    if sheet.tokens.iter().any(|ground| ground == name) {
        sketch.block(at + Point::new(0.0, 12.0), 76.0, 12.0, Paint::Solid(Ink::ChocolateShine));
    }
    if role == Role::Current {
        sketch.disc(at, 16.0, Paint::Lit);
    }
    sketch.disc(at, 9.0, Paint::Solid(Ink::StoneShade));
    let name = shortened(name, room_for_name(sheet, at));
    let (offset, anchor) = clearest_side(strands, at);
    sketch.text(at + offset, anchor, Ink::Muted, &name);
}

/// Where a joint's name is furthest from any edge.
fn clearest_side(strands: &[Cubic], at: Point) -> (Point, Anchor) {
    let clearance = |(offset, _): &(Point, Anchor)| {
        let centre = at + *offset * 1.3;
        let points = strands.iter().flat_map(|own| (1..16).map(|step| own.at(step as f32 / 16.0)));
        points.map(|point| (point - centre).length()).fold(20.0, f32::min)
    };
    let sides = NAME_SIDES.into_iter();
    sides.min_by(|a, b| clearance(b).total_cmp(&clearance(a))).unwrap_or(NAME_SIDES[0])
}

/// How many letters fit beneath a vertex without meeting a neighbour's.
fn room_for_name(sheet: &Sheet, at: Point) -> usize {
    let beside = sheet
        .places
        .iter()
        .map(|(_, other)| *other - at)
        .filter(|step| step.y.abs() < 16.0 && step.x != 0.0);
    let width = beside.map(|step| step.x.abs()).fold(SHEET_SIZE.x / 2.0, f32::min);
    ((width / LETTER_WIDTH) as usize).saturating_sub(2).max(2)
}

fn sheet(cx: Cx) -> Html {
    let editor = &cx.model.editor;
    let look = |(name, _): &(String, Point)| {
        let role =
            if editor.selected.as_ref() == Some(name) { Role::Current } else { Role::Resting };
        (editor.verdict(name).filter(|_| editor.is_current()), role)
    };
    let looks: Vec<(Option<Verdict>, Role)> = editor.sheet.places.iter().map(look).collect();
    let sheet = editor.sheet.clone();
    let class = classes!("sheet", (!editor.is_current()).then_some(notices::STALE));
    let label = cx.t(texts::SHEET);
    let pointer =
        |action: fn(Point) -> EditorAction| cx.maybe(move |event| place_of(&event).map(action));
    let press = pointer(EditorAction::Press);
    let drag = pointer(EditorAction::Drag);
    measured::view("boards", move |size| {
        let squeeze = (SHEET_SIZE.scale_to_fit(size) / LEAST_SCALE).min(1.0);
        let view_box = svg::view_box(Rect { min: Point::default(), max: SHEET_SIZE * squeeze });
        html! {
            <svg class={class.clone()} role="img" aria-label={label} viewBox={view_box} onpointerdown={&press} onpointermove={&drag}>
                {svg::marks(sketch(&sheet, &looks, squeeze).marks())}
            </svg>
        }
    })
}

/// Where on the sheet a pointer is, if it is down.
fn place_of(event: &PointerEvent) -> Option<Point> {
    if event.buttons() != 1 {
        return None;
    }
    // The sheet is centred in its element at the largest scale that fits.
    let area = target_of::<Element>(event).closest(".sheet").ok()??.get_bounding_client_rect();
    let size = Point::new(area.width() as f32, area.height() as f32);
    let corner = Point::new(area.left() as f32, area.top() as f32);
    let at = Point::new(event.client_x() as f32, event.client_y() as f32) - corner;
    Some(SHEET_SIZE * 0.5 + (at - size * 0.5) * (1.0 / SHEET_SIZE.scale_to_fit(size)))
}
