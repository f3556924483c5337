//! The graph on its stage: layout, camera, pointer and keyboard cursor.

use std::rc::Rc;

use mexlab::scene::{EdgeMark, Emphasis, Frame, Layout, Picture, Point, Trail};
use mexlab::{Drawing, Exploration, Lang, Node, NodeStyle, StepKind, meaning, position_name};
use web_sys::Element;
use yew::prelude::*;

use super::canvas::{self, Ground};
use super::context::{Cx, Same};
use super::gestures::{Gesture, Gestures, zoom_buttons, zoom_key};
use super::resize::size_of;
use super::stage_view::{DrawingBoards, StageView};
use super::{move_tip, svg};
use crate::camera::Camera;
use crate::model::Action;
use crate::model::board_cache::Illustrations;
use crate::model::settings::{END, View};
use crate::model::setup::Shown;
use crate::model::stepper::StepAction;
use crate::texts;

/// A larger graph goes to the canvas.
const MOST_SVG_NODES: usize = 1000;
/// The layout is kept while the stage has grown by less than this ratio since it was made.
const RELAYOUT_RATIO: f32 = 1.08;
/// The least that a finger can hit, in pixels. Its tap on nodes closer together zooms in.
const FINGER: f32 = 24.0;
/// How many pixels from a node or an edge a mouse may be, and a tap.
const MOUSE_REACH: f32 = 4.0;
const TAP_REACH: f32 = 10.0;

pub fn view(cx: Cx, shown: Shown) -> Html {
    let model = cx.model;
    let standing = model.play.standing().filter(|_| model.settings.exercise.is_none());
    let is_beside_argument = model.settings.shows(View::Why);
    let props = StageProps {
        shown: Staged::Whole(Same(shown.exploration.clone())),
        step: if is_beside_argument { END } else { model.step() },
        nodes: model.settings.nodes,
        fetched: Same(model.board_cache.illustrations.clone()),
        trail: standing.map(|standing| standing.trail(&shown.exploration.drawing.diagram)),
        stepped: model.stepper.has_stepped && !is_beside_argument,
        pointed: model.stepper.pointed.or(model.spotlight.node_in(&shown.exploration.drawing)),
        selected: model.selected(),
        playing: model.stepper.is_playing,
        lang: cx.lang,
        is_dark: model.is_dark(),
        send: cx.send.clone(),
    };
    html! { <Stage ..props/> }
}

/// The graph of one part of a sum. Its nodes cannot be selected.
pub fn of_part(cx: Cx, drawing: &Rc<Drawing>, step: u32) -> Html {
    thread_local! {
        static NO_PLATES: Rc<Illustrations> = Rc::default();
    }
    let props = StageProps {
        shown: Staged::Part(Same(drawing.clone())),
        step,
        nodes: if drawing.has_all_illustrations() {
            cx.model.settings.nodes
        } else {
            NodeStyle::Labels
        },
        fetched: Same(NO_PLATES.with(Rc::clone)),
        trail: None,
        stepped: cx.model.stepper.has_stepped,
        pointed: cx.model.spotlight.node_in(drawing),
        selected: None,
        playing: cx.model.stepper.is_playing,
        lang: cx.lang,
        is_dark: cx.model.is_dark(),
        send: Callback::noop(),
    };
    html! { <Stage ..props/> }
}

#[derive(PartialEq)]
enum Staged {
    Whole(Same<Exploration>),
    Part(Same<Drawing>),
}

impl Staged {
    fn drawing(&self) -> &Drawing {
        match self {
            Self::Whole(exploration) => &exploration.drawing,
            Self::Part(drawing) => drawing,
        }
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    shown: Staged,
    step: u32,
    nodes: NodeStyle,
    fetched: Same<Illustrations>,
    /// The game being played, which is drawn in place of the step's working.
    trail: Option<Trail>,
    stepped: bool,
    pointed: Option<Node>,
    selected: Option<Node>,
    playing: bool,
    lang: Lang,
    /// Only so that the canvas is repainted when it changes.
    is_dark: bool,
    send: Callback<Action>,
}

impl StageProps {
    fn frame(&self) -> Frame<'_> {
        Frame::new(&self.shown.drawing().diagram, self.step)
    }

    fn picture<'a>(&'a self, layout: &'a Layout) -> Picture<'a> {
        match (&self.trail, self.pointed) {
            (Some(trail), None) => Picture::with_trail(self.frame(), layout, trail),
            _ => Picture::new(self.frame(), layout, self.pointed.or(self.selected)),
        }
    }

    fn drawing_boards(&self) -> DrawingBoards<'_> {
        DrawingBoards { drawing: self.shown.drawing(), fetched: &self.fetched }
    }

    /// The node whose result has just been reached.
    fn arriving(&self) -> Option<Node> {
        let event = self.frame().event().filter(|_| self.stepped)?;
        if event.action == StepKind::Settle { Some(event.node) } else { None }
    }

    fn redraw(&self, stage_view: &mut StageView) {
        if !self.on_canvas() {
            stage_view
                .redraw(self.drawing_boards(), self.arriving(), |layout| self.picture(layout));
        }
    }

    fn on_canvas(&self) -> bool {
        self.frame().diagram().graph().len() > MOST_SVG_NODES
    }

    fn point_at(&self, node: Option<Node>) {
        if node != self.pointed {
            self.send.emit(StepAction::Point(node).into());
        }
    }
}

enum StageMessage {
    Gesture(Gesture),
    Key(KeyboardEvent),
    Focus(bool),
}

#[derive(Default)]
struct Stage {
    element: NodeRef,
    canvas: NodeRef,
    stage_view: Option<StageView>,
    /// The edge under the pointer, and where that is on the stage.
    edge: Option<(EdgeMark, Point)>,
    /// The nodes that the model last heard to be in view.
    in_view: Vec<Node>,
    /// Whether the arrow keys move among the nodes, as they do after tabbing in.
    cursor: bool,
    gestures: Option<Gestures>,
}

impl Component for Stage {
    type Message = StageMessage;
    type Properties = StageProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &StageProps) -> bool {
        let props = ctx.props();
        if props.step != old.step || props.shown != old.shown {
            self.edge = None;
        }
        if props.shown != old.shown || props.nodes != old.nodes {
            self.stage_view = None;
            self.in_view.clear();
            self.measure(props);
        } else if let Some(stage_view) = &mut self.stage_view {
            let followed =
                props.frame().event().filter(|_| props.step != old.step).map(|event| event.node);
            if let Some(node) = followed.or(props.pointed.filter(|_| self.cursor)) {
                stage_view.camera = stage_view.camera.showing(stage_view.layout.centre(node));
            }
            props.redraw(stage_view);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: StageMessage) -> bool {
        let props = ctx.props();
        match message {
            StageMessage::Gesture(Gesture::Hover(at)) => {
                let at = at.filter(|_| !props.playing);
                let node = at.and_then(|at| self.node_at(at, MOUSE_REACH));
                let edge = at
                    .filter(|_| node.is_none())
                    .and_then(|at| self.edge_at(props, at, MOUSE_REACH));
                // A node's moves stay lit while the pointer follows one of them.
                if edge.as_ref().is_none_or(|(edge, _)| Some(edge.ends[0]) != props.pointed) {
                    props.point_at(node);
                }
                return std::mem::replace(&mut self.edge, edge) != self.edge;
            }
            StageMessage::Gesture(gesture) => self.gesture(props, gesture),
            StageMessage::Key(event) => self.key(props, &event),
            StageMessage::Focus(focused) => {
                let by_keyboard = self
                    .element
                    .cast::<Element>()
                    .is_some_and(|e| e.matches(":focus-visible") == Ok(true));
                self.cursor = focused && by_keyboard;
                if self.cursor || !focused {
                    props.point_at(self.cursor.then(|| props.selected.unwrap_or(0)));
                }
            }
        }
        if let Some(stage_view) = &mut self.stage_view
            && (stage_view.is_stale()
                || stage_view.boards_in_view(props.shown.drawing()) != self.in_view)
        {
            props.redraw(stage_view);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let link = ctx.link();
        let zoomed =
            self.stage_view.as_ref().is_some_and(|stage_view| stage_view.camera.is_zoomed());
        let announced = props.pointed.filter(|_| self.cursor).map(|node| describe(props, node));
        let drawing = match &self.stage_view {
            Some(_) if props.on_canvas() => html! { <canvas ref={&self.canvas}/> },
            Some(stage_view) => {
                let picture =
                    props.picture(&stage_view.layout).at_scale(stage_view.camera.detail());
                let bold = |(edge, _): &(EdgeMark, Point)| {
                    let is_winning = edge.emphasis == Emphasis::Winning;
                    let emphasis = if is_winning { edge.emphasis } else { Emphasis::Move };
                    EdgeMark { emphasis, ..edge.clone() }.marks()
                };
                html! {
                    <svg viewBox={svg::view_box(stage_view.camera.view())} aria-hidden="true">
                        {stage_view.elements(props.drawing_boards(), props.arriving(), &picture)}
                        <g>{svg::marks(self.edge.iter().flat_map(bold))}</g>
                    </svg>
                }
            }
            None => Html::default(),
        };
        let tip = self
            .edge
            .as_ref()
            .and_then(|(edge, _)| move_tip::view(props.drawing_boards(), edge, props.lang));
        html! {
            <>
                <div
                    ref={&self.element}
                    class={classes!("stage", zoomed.then_some("zoomed"), props.pointed.map(|_| "pointing"))}
                    role="application"
                    tabindex="0"
                    aria-label={texts::STAGE.get(props.lang)}
                    onkeydown={link.callback(StageMessage::Key)}
                    onfocus={link.callback(|_| StageMessage::Focus(true))}
                    onblur={link.callback(|_| StageMessage::Focus(false))}
                >
                    {drawing}
                    {tip}
                    <span class="unseen" aria-live={self.cursor.then_some("polite")}>{announced}</span>
                </div>
                {zoom_buttons(&link.callback(StageMessage::Gesture), props.lang)}
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        if first && let Some(element) = self.element.cast::<Element>() {
            self.gestures =
                Some(Gestures::new(&element, ctx.link().callback(StageMessage::Gesture)));
            ctx.link().send_message(StageMessage::Gesture(Gesture::Resize));
        }
        if let (Some((_, at)), Some(element)) = (&self.edge, self.element.cast::<Element>()) {
            move_tip::place(&element, *at);
        }
        let props = ctx.props();
        let Some(stage_view) = &mut self.stage_view else { return };
        if let Some(element) = self.canvas.cast() {
            let picture = props.picture(&stage_view.layout).at_scale(stage_view.camera.detail());
            let ground = Ground::Screen(&mut stage_view.backdrop);
            canvas::paint(&element, &picture, props.drawing_boards(), stage_view.camera, ground);
        }
        let in_view = stage_view.boards_in_view(props.shown.drawing());
        if in_view != self.in_view {
            self.in_view.clone_from(&in_view);
            props.send.emit(Action::ZoomedInto(in_view));
        }
    }
}

fn describe(props: &StageProps, node: Node) -> String {
    let frame = props.frame();
    let result =
        frame.verdict(node).map_or(texts::LEGEND_UNKNOWN.get(props.lang).into(), |verdict| {
            let face = frame.genus(node).map_or_else(|| frame.face(verdict), ToString::to_string);
            format!("{face}, {}", meaning(verdict.outcome, props.lang))
        });
    format!("{}: {result}", position_name(frame.diagram(), node))
}

impl Stage {
    fn gesture(&mut self, props: &StageProps, gesture: Gesture) {
        self.edge = None;
        match gesture {
            Gesture::Resize => self.measure(props),
            Gesture::Pan(by) => self.aim(|camera| camera.panned(by)),
            Gesture::Zoom(factor, anchor) => self.aim(|camera| camera.zoomed(factor, anchor)),
            Gesture::Fit => self.aim(Camera::fitted),
            Gesture::Tap(at) => self.tap(props, at),
            Gesture::Hover(_) => {}
        }
    }

    fn measure(&mut self, props: &StageProps) {
        let Some(element) = self.element.cast::<Element>() else { return };
        // A hidden stage has no size yet, and is laid out for a likely one.
        let size = size_of(&element).unwrap_or(Point::new(640.0, 360.0));
        // Cards are fitted to the pixel, so a stage that has shrunk always needs new ones.
        let alike = |other: Point| {
            other.scale_to_fit(size) > 0.99 && size.scale_to_fit(other) * RELAYOUT_RATIO > 1.0
        };
        let stage_view = match &mut self.stage_view {
            Some(stage_view) if stage_view.camera.stage() == size => return,
            Some(stage_view) if alike(stage_view.made_for) => {
                stage_view.camera = Camera::framing(&stage_view.layout, size);
                stage_view
            }
            stage_view => {
                stage_view.insert(StageView::new(props.shown.drawing(), size, props.nodes))
            }
        };
        props.redraw(stage_view);
    }

    fn aim(&mut self, change: impl FnOnce(Camera) -> Camera) {
        if let Some(stage_view) = &mut self.stage_view {
            stage_view.camera = change(stage_view.camera);
        }
    }

    fn tap(&mut self, props: &StageProps, at: Point) {
        let Some(StageView { layout, camera, .. }) = &self.stage_view else { return };
        self.cursor = false;
        let pitch = 1.3 * layout.node_size().x.min(layout.node_size().y) * camera.scale();
        if pitch < FINGER && self.gestures.as_ref().is_some_and(Gestures::is_finger) {
            self.aim(|camera| camera.zoomed((2.0 * FINGER / pitch).min(8.0), Some(at)));
            return;
        }
        let is_on_node = self.node_at(at, MOUSE_REACH).is_some();
        self.edge =
            self.edge_at(props, at, TAP_REACH).filter(|_| !is_on_node && pitch > 2.0 * FINGER);
        if self.edge.is_none() {
            props.send.emit(StepAction::Select(self.node_at(at, TAP_REACH)).into());
        }
    }

    fn node_at(&self, at: Point, reach: f32) -> Option<Node> {
        let StageView { layout, camera, .. } = self.stage_view.as_ref()?;
        layout.node_at(camera.to_layout(at), reach / camera.scale())
    }

    fn edge_at(&self, props: &StageProps, at: Point, reach: f32) -> Option<(EdgeMark, Point)> {
        let StageView { layout, camera, .. } = self.stage_view.as_ref()?;
        let reach = (reach + 2.0) / camera.scale();
        Some((props.picture(layout).edge_at(camera.to_layout(at), reach)?, at))
    }

    fn key(&mut self, props: &StageProps, event: &KeyboardEvent) {
        let Some(stage_view) = &self.stage_view else { return };
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let from = props.pointed.unwrap_or(0);
        let go = |x: f32, y: f32| {
            props.point_at(stage_view.layout.node_towards(from, Point::new(x, y)).or(Some(from)))
        };
        match (&*event.key(), self.cursor) {
            ("ArrowLeft", true) => go(-1.0, 0.0),
            ("ArrowRight", true) => go(1.0, 0.0),
            ("ArrowUp", true) => go(0.0, -1.0),
            ("ArrowDown", true) => go(0.0, 1.0),
            ("Enter", true) => props.send.emit(StepAction::Select(Some(from)).into()),
            (key, _) if let Some(gesture) = zoom_key(key) => self.gesture(props, gesture),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }
}
