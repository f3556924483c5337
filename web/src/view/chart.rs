//! A table's picture, under pointer and keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use mexlab::scene::Point;
use mexlab::{Lang, Outcome, group_digits};
use web_sys::Element;
use yew::prelude::*;

use super::cell_keys;
use super::chart_canvas::ChartCanvas;
use super::context::{Cx, Same};
use super::gestures::{Gesture, Gestures, zoom_buttons, zoom_key};
use super::tokens::legend_entry;
use crate::model::Action;
use crate::model::settings::Panel;
use crate::model::table::TableAction;
use crate::plot::{self, Values, Viewport};
use crate::texts;

/// How many pixels to either side of a tap a plot's dots are looked for.
const REACH: f64 = 8.0;

pub fn view(cx: Cx, values: &Rc<RefCell<Values>>) -> Html {
    let props = ChartProps {
        values: Same(values.clone()),
        filled: values.borrow().table.cells.len(),
        picked: cx.model.table.picked(),
        lang: cx.lang,
        is_dark: cx.model.is_dark(),
        send: cx.send.clone(),
    };
    html! { <><div class="stage-frame"><Chart ..props/></div>if cx.model.panels().has(Panel::Legend) { {legend(cx, &values.borrow())} }</> }
}

fn legend(cx: Cx, values: &Values) -> Html {
    html! {
        <ul class="legend">
            {legend_entry(cx, Outcome::P)}
            {legend_entry(cx, Outcome::N)}
            if values.has_draws { {legend_entry(cx, Outcome::D)} }
            if values.table.grid.dimensions > 1 && values.max > 1 {
                <li>{cx.t(texts::SHADES)}<span class="shades"/>{group_digits(values.max)}</li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    values: Same<RefCell<Values>>,
    /// Like the theme, this is only here so that a change repaints the canvas.
    filled: usize,
    picked: Option<u64>,
    lang: Lang,
    is_dark: bool,
    send: Callback<Action>,
}

#[derive(Default)]
struct Chart {
    element: NodeRef,
    canvas: NodeRef,
    /// `None` is all of the table.
    viewport: Option<Viewport>,
    /// The picture's left, top, width and height on the canvas.
    area: [f64; 4],
    gestures: Option<Gestures>,
}

impl Component for Chart {
    type Message = Gesture;
    type Properties = ChartProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ChartProps) -> bool {
        if ctx.props().values != old.values {
            self.viewport = None;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, gesture: Gesture) -> bool {
        let [_, _, width, height] = self.area;
        let whole = Viewport::of(&ctx.props().values.borrow().table.grid);
        let viewport = self.viewport.unwrap_or(whole);
        self.viewport = Some(match gesture {
            Gesture::Pan(by) => {
                viewport.panned([f64::from(by.x) / width, f64::from(by.y) / height])
            }
            Gesture::Zoom(factor, anchor) => viewport.zoomed(
                f64::from(factor * factor),
                anchor.map_or([0.5; 2], |at| self.fractions(at)),
            ),
            Gesture::Fit => whole,
            Gesture::Resize => viewport,
            Gesture::Tap(at) => {
                let cell = self.cell_at(&ctx.props().values.borrow(), viewport, at);
                ctx.props().send.emit(TableAction::Pick(cell).into());
                return false;
            }
            Gesture::Hover(_) => return false,
        });
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let link = ctx.link().clone();
        let send = props.send.clone();
        let picked = props.picked;
        let count = props.filled as u64;
        let values = props.values.borrow();
        let columns = if values.table.grid.dimensions == 1 { 1 } else { values.table.grid.side() };
        let onkeydown = move |event: KeyboardEvent| {
            if let Some(gesture) =
                zoom_key(&event.key()).filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                link.send_message(gesture);
            } else if let Some(action) = cell_keys::arrow(&event, picked, columns, count) {
                send.emit(action.into());
            }
        };
        html! {
            <>
                <div
                    ref={&self.element} class={classes!("stage", self.viewport.is_some_and(Viewport::is_zoomed).then_some("zoomed"))}
                    role="application" tabindex="0" aria-label={texts::CELLS.get(props.lang)} {onkeydown}
                    >
                    <canvas ref={&self.canvas}/>
                </div>
                {zoom_buttons(&ctx.link().callback(|gesture| gesture), props.lang)}
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        if first {
            self.gestures = self
                .element
                .cast()
                .map(|element| Gestures::new(&element, ctx.link().callback(|gesture| gesture)));
        }
        if let (Some(element), Some(canvas)) = (self.element.cast::<Element>(), self.canvas.cast())
        {
            let values = ctx.props().values.borrow();
            let viewport = self.viewport.unwrap_or(Viewport::of(&values.table.grid));
            let size = [element.client_width(), element.client_height()].map(f64::from);
            if let Some(canvas) = ChartCanvas::new(canvas, size, &values, viewport) {
                self.area = canvas.area;
                canvas.paint(ctx.props().picked);
            }
        }
    }
}

impl Chart {
    /// How far across and down the picture a point is.
    fn fractions(&self, at: Point) -> [f64; 2] {
        let [left, top, width, height] = self.area;
        [(f64::from(at.x) - left) / width, (f64::from(at.y) - top) / height]
    }

    fn cell_at(&self, values: &Values, viewport: Viewport, at: Point) -> Option<u64> {
        let [_, _, width, height] = self.area;
        let [x, y] = self.fractions(at);
        if !(0.0..=1.0).contains(&x) || y < 0.0 {
            return None;
        }
        let cell = if values.table.grid.dimensions == 1 {
            let miss = |index: u64| {
                let down = plot::height_of(values, index as usize)? - y;
                let across = viewport.fraction(0, index) - x;
                Some(((across * width).hypot(down * height) as u64, index))
            };
            (viewport.cell(0, x - REACH / width)..=viewport.cell(0, x + REACH / width))
                .filter_map(miss)
                .min()?
                .1
        } else {
            viewport.cell(1, y) * values.table.grid.side() + viewport.cell(0, x)
        };
        (cell < values.table.cells.len() as u64).then_some(cell)
    }
}
