//! A table's picture on a canvas, with its axes, under pointer and keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use mexlab::scene::{Ink, Point};
use mexlab::{Lang, group_digits};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::canvas::{bytes, resolve};
use super::gestures::{Gesture, Gestures, zoom_buttons, zoom_key};
use super::{Cx, numbers};
use crate::plot::{self, Palette, Window};
use crate::state::{Action, Sheet, Studied, Theme};
use crate::texts;

/// Room for the axes' numbers.
const TOP: f64 = 22.0;
/// A cell of a heat map that is at least this wide has its value written on it.
const LEGIBLE: f64 = 26.0;

pub fn view(cx: Cx, sheet: &Rc<RefCell<Sheet>>) -> Html {
    let (filled, picked) = (sheet.borrow().table.cells.len(), cx.state.study.picked);
    let props = ChartProps {
        sheet: Shared(sheet.clone()),
        filled,
        picked,
        lang: cx.lang,
        theme: cx.state.wanted().theme,
        send: cx.send.clone(),
    };
    html! { <div class="stage-frame"><Chart ..props/></div> }
}

struct Shared(Rc<RefCell<Sheet>>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    sheet: Shared,
    /// Like the theme, this is only here so that a change repaints the canvas.
    filled: usize,
    picked: Option<u64>,
    lang: Lang,
    theme: Option<Theme>,
    send: Callback<Action>,
}

#[derive(Default)]
struct Chart {
    element: NodeRef,
    canvas: NodeRef,
    /// `None` is all of the table.
    window: Option<Window>,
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
        self.window.take_if(|_| ctx.props().sheet != old.sheet);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, gesture: Gesture) -> bool {
        let (sheet, [left, top, width, height]) = (ctx.props().sheet.0.borrow(), self.area);
        let side = sheet.table.grid.side();
        let window = self.window.unwrap_or(Window::whole(side));
        let within =
            |at: Point| [(f64::from(at.x) - left) / width, (f64::from(at.y) - top) / height];
        self.window = Some(match gesture {
            Gesture::Pan(by) => window.panned([f64::from(by.x) / width, f64::from(by.y) / height]),
            Gesture::Zoom(factor, anchor) => {
                window.zoomed(f64::from(factor * factor), anchor.map_or([0.5; 2], within))
            }
            Gesture::Fit => Window::whole(side),
            Gesture::Resize => window,
            Gesture::Tap(at) => {
                let [x, y] = within(at);
                let miss = |index: &u64| {
                    let [across, down] = [
                        (window.fraction(0, *index) - x) * width,
                        (plot::height_of(&sheet, *index as usize).unwrap_or(9.0) - y) * height,
                    ];
                    (across * across + down * down) as u64
                };
                let cell = match sheet.table.grid.dimensions {
                    1 => (window.cell(0, x - 8.0 / width)..=window.cell(0, x + 8.0 / width))
                        .min_by_key(miss),
                    _ => Some(window.cell(1, y) * side + window.cell(0, x)),
                };
                let cell = cell.filter(|&cell| {
                    (0.0..=1.0).contains(&x) && y >= 0.0 && cell < sheet.table.cells.len() as u64
                });
                drop(sheet);
                ctx.props().send.emit(Action::Study(Studied::Pick(cell)));
                return false;
            }
            Gesture::Hover(_) => return false,
        });
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link().clone());
        let (picked, count, grid, send) = (
            props.picked,
            props.filled as u64,
            props.sheet.0.borrow().table.grid.clone(),
            props.send.clone(),
        );
        let columns = if grid.dimensions == 1 { 1 } else { grid.side() };
        let onkeydown = move |event: KeyboardEvent| match zoom_key(&event.key())
            .filter(|_| !event.ctrl_key() && !event.meta_key())
        {
            Some(gesture) => link.send_message(gesture),
            None => numbers::arrow(&event, picked, columns, count)
                .into_iter()
                .for_each(|action| send.emit(action)),
        };
        html! {
            <>
                <div
                    ref={&self.element} class={classes!("stage", self.window.is_some_and(Window::is_zoomed).then_some("zoomed"))}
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
        self.paint(ctx.props());
    }
}

impl Chart {
    fn paint(&mut self, props: &ChartProps) -> Option<()> {
        let (element, canvas, sheet) = (
            self.element.cast::<Element>()?,
            self.canvas.cast::<HtmlCanvasElement>()?,
            props.sheet.0.borrow(),
        );
        let (grid, ratio) =
            (&sheet.table.grid, crate::browser::window().device_pixel_ratio().min(2.0));
        let (window, sequence) =
            (self.window.unwrap_or(Window::whole(grid.side())), grid.dimensions == 1);
        let [full_width, full_height] =
            [element.client_width(), element.client_height()].map(f64::from);
        let margin = 16.0
            + 7.5 * group_digits(if sequence { sheet.max } else { grid.region.to }).len() as f64;
        // The last number along the bottom or top overhangs by half its width.
        let right = 6.0 + 3.8 * group_digits(grid.region.to).len() as f64;
        let [mut width, mut height] =
            [(full_width - margin - right).max(1.0), (full_height - TOP - 4.0).max(1.0)];
        if !sequence {
            (width, height) = (width.min(height), width.min(height));
        }
        let (left, top) = (
            margin + (full_width - margin - right - width) / 2.0,
            if sequence { 2.0 } else { TOP },
        );
        self.area = [left, top, width, height];
        canvas.set_width((full_width * ratio) as u32);
        canvas.set_height((full_height * ratio) as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();

        let [surface, p, n, rim, d] = [Ink::Surface, Ink::P, Ink::N, Ink::NRim, Ink::D]
            .map(|ink| bytes(&resolve(&canvas, ink)).unwrap_or_default());
        let size = [width as usize, height as usize];
        let pixels = plot::paint(&sheet, window, size, Palette { surface, p, n, rim, d });
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size[0] as u32)
                .ok()?;
        // Painted a point to a pixel, then enlarged in place, which is what keeps a dense screen quick.
        context.put_image_data(&image, 0.0, 0.0).ok()?;
        context.set_image_smoothing_enabled(false);
        context.set_global_composite_operation("copy").ok()?;
        context.scale(ratio, ratio).ok()?;
        context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &canvas,
                0.0,
                0.0,
                size[0] as f64,
                size[1] as f64,
                left,
                top,
                width,
                height,
            )
            .ok()?;
        context.set_global_composite_operation("source-over").ok()?;

        context.set_font("12px system-ui, sans-serif");
        let write = |text: &str, x: f64, y: f64, align: &str| {
            context.set_text_align(align);
            let _ = context.fill_text(text, x, y + 4.0);
        };
        let at = |axis: usize, cell: u64| {
            self.area[axis] + window.fraction(axis, cell) * self.area[2 + axis]
        };
        let [first, last] = [0.0, 0.9999].map(|end| [0, 1].map(|axis| window.cell(axis, end)));
        let ticks = |axis: usize, room: f64| {
            plot::ticks(grid.region.from + first[axis], grid.region.from + last[axis], room as u64)
        };
        context.set_fill_style_str(&resolve(&canvas, Ink::Muted));
        for tick in ticks(0, width / (30.0 + 8.0 * group_digits(grid.region.to).len() as f64)) {
            write(
                &group_digits(tick),
                at(0, tick - grid.region.from),
                if sequence { top + height + 12.0 } else { 10.0 },
                "center",
            );
        }
        if let [down, across] = &grid.columns()[..] {
            write(&format!("{down} \\ {across}"), left - 10.0, 10.0, "end");
        }
        if sequence {
            plot::ticks(0, sheet.max, (height / 45.0) as u64).for_each(|tick| {
                write(
                    &group_digits(tick),
                    left - 8.0,
                    top + plot::level(&sheet, tick) * height,
                    "end",
                )
            });
        } else {
            ticks(1, height / 45.0).for_each(|tick| {
                write(&group_digits(tick), left - 8.0, at(1, tick - grid.region.from), "end")
            });
        }
        if !sequence && width / window.span >= LEGIBLE {
            let inks = [Ink::Text, Ink::OnP, Ink::OnN].map(|ink| resolve(&canvas, ink));
            for (row, column) in (first[1]..=last[1])
                .flat_map(|row| (first[0]..=last[0]).map(move |column| (row, column)))
            {
                let Some(verdict) = sheet
                    .table
                    .cells
                    .get((row * grid.side() + column) as usize)
                    .and_then(|cell| cell.verdict())
                else {
                    continue;
                };
                let pale = verdict.value.is_some_and(|value| value.0 < sheet.max / 4);
                context.set_fill_style_str(
                    &inks[if verdict.outcome == mexlab::Outcome::P {
                        1
                    } else {
                        2 * usize::from(!pale)
                    }],
                );
                if [(0, column), (1, row)]
                    .iter()
                    .all(|&(axis, cell)| (0.0..1.0).contains(&window.fraction(axis, cell)))
                {
                    write(&verdict.face(true), at(0, column), at(1, row), "center");
                }
            }
        }
        let picked = props.picked?;
        let y = if sequence {
            top + plot::height_of(&sheet, picked as usize)? * height
        } else {
            at(1, picked / grid.side())
        };
        let reach = if sequence { 7.0 } else { (width / window.span / 2.0).max(6.0) };
        context.set_stroke_style_str(&resolve(&canvas, Ink::Accent));
        context.set_line_width(2.5);
        context.stroke_rect(
            at(0, picked % grid.side()) - reach,
            y - reach,
            2.0 * reach,
            2.0 * reach,
        );
        Some(())
    }
}
