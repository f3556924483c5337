//! The graph on its stage: layout, camera, pointer and keyboard cursor.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use mexlab::scene::{Frame, Layout, NODE_RADIUS, Picture, Point, Trail};
use mexlab::{Action as Step, Exploration, Lang, Node, meaning, position_name};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::blocks::Backdrop;
use super::canvas::{self, DETAIL_SCALE, Ground};
use super::parts::{icon_button, icons};
use super::{Cx, svg};
use crate::browser::window;
use crate::camera::Camera;
use crate::state::{Action, END, Theme, View};
use crate::texts;

/// A larger graph goes to the canvas.
const MOST_SVG_NODES: usize = 1000;
/// A larger graph goes without its letters while they are too small to read: they are most of its cost.
const MOST_LETTERED_NODES: usize = 200;
/// The layout is kept while the stage's size stays within this ratio of the one it was made for.
const RELAYOUT_RATIO: f32 = 1.12;
/// A press that moves further than this many pixels is a drag.
const DRAG_DISTANCE: f32 = 5.0;
const ZOOM_STEP: f32 = 1.5;

pub fn view(cx: Cx, shown: &Rc<Exploration>) -> Html {
    let state = cx.state;
    let props = StageProps {
        shown: Shown(shown.clone()),
        step: if state.settings.view == View::Why && state.settings.exercise.is_none() {
            END
        } else {
            state.step()
        },
        trail: state
            .game()
            .filter(|_| state.settings.view != View::Graph && state.settings.exercise.is_none())
            .map(|game| game.trail(&shown.drawing.diagram, state.settings.draw.merge)),
        stepped: state.stepped,
        pointed: state.pointed,
        selected: state.selected(),
        playing: state.playing,
        lang: cx.lang,
        theme: state.wanted().theme,
        send: cx.send.clone(),
    };
    html! { <Stage ..props/> }
}

/// Compared by identity, as a graph can be large.
#[derive(Clone)]
struct Shown(Rc<Exploration>);

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    shown: Shown,
    step: u32,
    /// The game being played, which is drawn in place of the step's working.
    trail: Option<Trail>,
    stepped: bool,
    pointed: Option<Node>,
    selected: Option<Node>,
    playing: bool,
    lang: Lang,
    /// Only so that the canvas is repainted when it changes.
    theme: Option<Theme>,
    send: Callback<Action>,
}

impl StageProps {
    fn frame(&self) -> Frame<'_> {
        Frame::new(&self.shown.0.drawing.diagram, self.step)
    }

    fn picture<'a>(&'a self, layout: &'a Layout) -> Picture<'a> {
        match (&self.trail, self.pointed) {
            (Some(trail), None) => Picture::with_trail(self.frame(), layout, trail),
            _ => Picture::new(self.frame(), layout, self.pointed.or(self.selected)),
        }
    }

    fn on_canvas(&self) -> bool {
        self.frame().diagram().graph().len() > MOST_SVG_NODES
    }

    fn point_at(&self, node: Option<Node>) {
        if node != self.pointed {
            self.send.emit(Action::Point(node));
        }
    }
}

enum Message {
    Measure,
    Zoom(f32, Option<Point>),
    Fit,
    Pointer(PointerEvent),
    Click(MouseEvent),
    Key(KeyboardEvent),
    Focus(bool),
}

/// A layout, and how it is being looked at.
struct Scene {
    layout: Layout,
    /// The stage that the layout was made for, and the present one.
    sizes: [Point; 2],
    camera: Camera,
    /// The SVG's content, kept so that panning does not rebuild it.
    content: Html,
    lettered: bool,
    backdrop: Backdrop,
}

impl Scene {
    fn wants_letters(&self, props: &StageProps) -> bool {
        self.camera.scale() >= DETAIL_SCALE
            || props.frame().diagram().graph().len() <= MOST_LETTERED_NODES
    }

    fn redraw(&mut self, props: &StageProps) {
        let settling =
            props.frame().event().filter(|event| props.stepped && event.action == Step::Settle);
        self.lettered = self.wants_letters(props);
        if !props.on_canvas() {
            let picture = props.picture(&self.layout);
            self.content = svg::graph(&picture, settling.map(|event| event.node), self.lettered);
        }
    }
}

#[derive(Default)]
struct Stage {
    element: NodeRef,
    canvas: NodeRef,
    scene: Option<Scene>,
    /// The pointers that are down, and where each was last seen.
    pointers: Vec<(i32, Point)>,
    dragged: bool,
    /// Whether the arrow keys move among the nodes, as they do after tabbing in.
    cursor: bool,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
    listeners: Vec<EventListener>,
}

impl Component for Stage {
    type Message = Message;
    type Properties = StageProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &StageProps) -> bool {
        let props = ctx.props();
        if props.shown != old.shown {
            self.scene = None;
            self.measure(props);
        } else if let Some(scene) = &mut self.scene {
            let followed =
                props.frame().event().filter(|_| props.step != old.step).map(|event| event.node);
            if let Some(node) = followed.or(props.pointed.filter(|_| self.cursor)) {
                scene.camera = scene.camera.showing(scene.layout.centre(node));
            }
            scene.redraw(props);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            Message::Measure => self.measure(props),
            Message::Zoom(factor, anchor) => self.aim(|camera| camera.zoomed(factor, anchor)),
            Message::Fit => self.aim(Camera::fitted),
            Message::Pointer(event) => {
                if !self.pointer(props, &event) {
                    return false;
                }
            }
            Message::Click(event) if !self.dragged => {
                props.send.emit(Action::Select(self.node_under(&event)))
            }
            Message::Click(_) => {}
            Message::Key(event) => self.key(props, &event),
            Message::Focus(focused) => {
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
        if let Some(scene) = &mut self.scene
            && scene.lettered != scene.wants_letters(props)
        {
            scene.redraw(props);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let pointer = link.callback(Message::Pointer);
        let zoomed = self.scene.as_ref().is_some_and(|scene| scene.camera.is_zoomed());
        let zoom = |factor: f32| Some(link.callback(move |_| Message::Zoom(factor, None)));
        let announced = props.pointed.filter(|_| self.cursor).map(|node| describe(props, node));
        let drawing = match &self.scene {
            Some(_) if props.on_canvas() => html! { <canvas ref={&self.canvas}/> },
            Some(scene) => html! {
                <svg viewBox={svg::view_box(scene.camera.view())} aria-hidden="true">{scene.content.clone()}</svg>
            },
            None => Html::default(),
        };
        html! {
            <>
                <div
                    ref={&self.element}
                    class={classes!("stage", zoomed.then_some("zoomed"), props.pointed.map(|_| "pointing"))}
                    role="application"
                    tabindex="0"
                    aria-label={texts::STAGE.get(props.lang)}
                    onpointerdown={&pointer}
                    onpointermove={&pointer}
                    onpointerup={&pointer}
                    onpointercancel={&pointer}
                    onpointerleave={&pointer}
                    onclick={link.callback(Message::Click)}
                    onkeydown={link.callback(Message::Key)}
                    onfocus={link.callback(|_| Message::Focus(true))}
                    onblur={link.callback(|_| Message::Focus(false))}
                >
                    {drawing}
                    <span class="unseen" aria-live={self.cursor.then_some("polite")}>{announced}</span>
                </div>
                <div class="zoom">
                    {icon_button(icons::PLUS, texts::ZOOM_IN.get(props.lang), zoom(ZOOM_STEP))}
                    {icon_button(icons::MINUS, texts::ZOOM_OUT.get(props.lang), zoom(1.0 / ZOOM_STEP))}
                    {icon_button(icons::FIT, texts::FIT.get(props.lang), Some(link.callback(|_| Message::Fit)))}
                </div>
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        if first && let Some(element) = self.element.cast::<Element>() {
            self.watch(ctx, &element);
            ctx.link().send_message(Message::Measure);
        }
        if let (Some(scene), Some(element)) = (&mut self.scene, self.canvas.cast()) {
            canvas::paint(
                &element,
                &ctx.props().picture(&scene.layout),
                scene.camera,
                Ground::Screen(&mut scene.backdrop),
            );
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.observer.iter().for_each(|(observer, _)| observer.disconnect());
    }
}

fn describe(props: &StageProps, node: Node) -> String {
    let frame = props.frame();
    let result =
        frame.verdict(node).map_or(texts::LEGEND_UNKNOWN.get(props.lang).into(), |verdict| {
            format!("{}, {}", frame.face(verdict), meaning(verdict.outcome, props.lang))
        });
    format!("{}: {result}", position_name(frame.diagram(), node))
}

/// Where an event happened on the stage. A slide deck may have scaled the page.
fn local(element: &Element, event: &MouseEvent) -> Point {
    let area = element.get_bounding_client_rect();
    let scale = f64::from(element.client_width()) / area.width().max(1.0);
    let [x, y] =
        [f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top()];
    Point::new((x * scale) as f32, (y * scale) as f32)
}

impl Stage {
    fn watch(&mut self, ctx: &Context<Self>, element: &Element) {
        let measure = ctx.link().callback(|()| Message::Measure);
        if let Ok(Some(scheme)) = window().match_media("(prefers-color-scheme: dark)") {
            let measure = measure.clone();
            self.listeners.push(EventListener::new(&scheme, "change", move |_| measure.emit(())));
        }
        let resized = Closure::<dyn Fn()>::new(move || measure.emit(()));
        self.observer =
            ResizeObserver::new(resized.as_ref().unchecked_ref()).ok().map(|o| (o, resized));
        self.observer.iter().for_each(|(observer, _)| observer.observe(element));

        // Yew's wheel listeners are passive. A plain wheel is left to scroll the page.
        let (link, stage) = (ctx.link().clone(), element.clone());
        let on_wheel = move |event: &Event| {
            let event: &WheelEvent = event.unchecked_ref();
            if event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                let notch = (event.delta_y() as i32).clamp(-40, 40) as f32 / 200.0;
                link.send_message(Message::Zoom(
                    (1.0 - notch) / (1.0 + notch),
                    Some(local(&stage, event)),
                ));
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        self.listeners.push(EventListener::new_with_options(element, "wheel", options, on_wheel));
    }

    fn measure(&mut self, props: &StageProps) {
        let Some(element) = self.element.cast::<Element>() else { return };
        // A hidden stage has no size yet, and is laid out for a likely one.
        let size = match [element.client_width(), element.client_height()] {
            [0, _] | [_, 0] => Point::new(640.0, 360.0),
            [width, height] => Point::new(width as f32, height as f32),
        };
        let alike = |other: Point| {
            size.scale_to_fit(other).min(other.scale_to_fit(size)) * RELAYOUT_RATIO > 1.0
        };
        match &mut self.scene {
            Some(scene) if scene.sizes[1] == size => {}
            Some(scene) if alike(scene.sizes[0]) => {
                (scene.sizes[1], scene.camera) = (size, Camera::fit(scene.layout.bounds(), size));
            }
            _ => {
                let layout = Layout::new(props.frame().diagram(), size);
                let camera = Camera::fit(layout.bounds(), size);
                let (content, lettered, backdrop) = Default::default();
                let scene = Scene { layout, sizes: [size; 2], camera, content, lettered, backdrop };
                self.scene.insert(scene).redraw(props);
            }
        }
    }

    fn aim(&mut self, change: impl FnOnce(Camera) -> Camera) {
        if let Some(scene) = &mut self.scene {
            scene.camera = change(scene.camera);
        }
    }

    fn node_under(&self, event: &MouseEvent) -> Option<Node> {
        let Scene { layout, camera, .. } = self.scene.as_ref()?;
        let reach = (NODE_RADIUS + 10.0).max(6.0 / camera.scale());
        layout.node_at(camera.to_layout(local(&self.element.cast()?, event)), reach)
    }

    /// One pointer drags, two pinch, and a mouse with no button down hovers.
    fn pointer(&mut self, props: &StageProps, event: &PointerEvent) -> bool {
        let Some(element) = self.element.cast::<Element>() else { return false };
        let (id, at) = (event.pointer_id(), local(&element, event));
        match (&*event.type_(), self.pointers.iter().position(|pointer| pointer.0 == id)) {
            ("pointerdown", None) if event.button() == 0 => {
                (self.dragged, self.cursor) = (!self.pointers.is_empty(), false);
                self.pointers.push((id, at));
            }
            ("pointermove", Some(index)) => {
                let before = self.pointers[index].1;
                if !self.dragged && (at - before).length() < DRAG_DISTANCE {
                    return false;
                }
                let _ = element.set_pointer_capture(id);
                (self.dragged, self.pointers[index].1) = (true, at);
                match self.pointers.iter().find(|other| other.0 != id) {
                    Some(&(_, pivot)) => {
                        let factor =
                            (at - pivot).length().max(1.0) / (before - pivot).length().max(1.0);
                        self.aim(|camera| camera.zoomed(factor, Some(pivot)));
                    }
                    None => self.aim(|camera| camera.panned(at - before)),
                }
                return true;
            }
            ("pointermove", None) if event.pointer_type() == "mouse" && !props.playing => {
                props.point_at(self.node_under(event));
            }
            ("pointerup" | "pointercancel" | "pointerleave", Some(index)) => {
                self.pointers.remove(index);
            }
            ("pointerleave", None) => props.point_at(None),
            _ => {}
        }
        false
    }

    fn key(&mut self, props: &StageProps, event: &KeyboardEvent) {
        let (Some(scene), false) =
            (&self.scene, event.ctrl_key() || event.meta_key() || event.alt_key())
        else {
            return;
        };
        let from = props.pointed.unwrap_or(0);
        let go = |x: f32, y: f32| {
            props.point_at(scene.layout.node_towards(from, Point::new(x, y)).or(Some(from)))
        };
        match (&*event.key(), self.cursor) {
            ("ArrowLeft", true) => go(-1.0, 0.0),
            ("ArrowRight", true) => go(1.0, 0.0),
            ("ArrowUp", true) => go(0.0, -1.0),
            ("ArrowDown", true) => go(0.0, 1.0),
            ("Enter", true) => props.send.emit(Action::Select(Some(from))),
            ("+" | "=", _) => self.aim(|camera| camera.zoomed(ZOOM_STEP, None)),
            ("-", _) => self.aim(|camera| camera.zoomed(1.0 / ZOOM_STEP, None)),
            ("0", _) => self.aim(Camera::fitted),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }
}
