//! The quotient as a graph: a node for each element, and arrows that multiply.

use std::rc::Rc;

use mexlab::scene::{Point, Rect, decimal};
use mexlab::{Distinction, Element, Lang, Nimber, Outcome, QuotientTrace};
use yew::prelude::*;

use super::arrow::{ArrowCurve, ArrowRole};
use super::backdrop::{Multiplication, arrows_from, backdrop};
use super::spread::Spread;
use super::{facts, texts};
use crate::model::Action;
use crate::model::action::Change;
use crate::model::quotient::after_picking;
use crate::view::context::{Cx, Same};
use crate::view::measured;

/// Up to this order, a phone gives the picture less height.
const FEW: usize = 12;

/// What a step shows in the graph.
struct StepArrows {
    trace: Rc<QuotientTrace>,
    backdrop: Vec<Multiplication>,
    /// The arrows of the steps before this one, and those of this one.
    past: Vec<Multiplication>,
    present: Vec<Multiplication>,
    current: Vec<Element>,
    select: Option<String>,
    lang: Lang,
    send: Callback<Action>,
}

pub fn view(cx: Cx, trace: &Rc<QuotientTrace>, step: u32, told_apart: Option<Distinction>) -> Html {
    let walk = trace.walk(step);
    let steps = walk.iter().zip(&trace.parts).take(step as usize);
    let mut past: Vec<_> =
        steps.map(|(&(from, _), part)| Multiplication::new(trace, from, part.element)).collect();
    let mut present = past.split_off((step as usize).saturating_sub(1).min(past.len()));
    let mut current = vec![walk[walk.len() - 1].0];
    if let Some(Distinction { elements, added }) = told_apart {
        past.clear();
        present = elements.map(|from| Multiplication::new(trace, from, added)).to_vec();
        present.retain(|_| added != 0);
        current = elements.to_vec();
    }
    let mut backdrop = backdrop(trace);
    let is_taken = |arrow: Multiplication| past.contains(&arrow) || present.contains(&arrow);
    backdrop.retain(|&arrow| !is_taken(arrow) && !is_taken(arrow.reversed()));
    let select = cx.model.bookmark().select.clone();
    let step_arrows = Rc::new(StepArrows {
        trace: trace.clone(),
        backdrop,
        past,
        present,
        current,
        select,
        lang: cx.lang,
        send: cx.send.clone(),
    });
    let class = classes!("stage-frame", "monoid", (trace.quotient.order() <= FEW).then_some("few"));
    measured::view(
        class,
        move |stage| html! { <Monoid step_arrows={Same(step_arrows.clone())} {stage}/> },
    )
}

#[derive(PartialEq, Properties)]
struct MonoidProps {
    step_arrows: Same<StepArrows>,
    stage: Point,
}

#[function_component]
fn Monoid(MonoidProps { step_arrows, stage }: &MonoidProps) -> Html {
    let pointed = use_state_eq(|| None::<Element>);
    let trace = &*step_arrows.trace;
    let spread = Spread::new(&trace.chart, *stage);
    let scrolls = spread.size.x > stage.x || spread.size.y > stage.y;
    let size = spread.size;
    let drawing = MonoidDrawing {
        step_arrows,
        spread,
        pointed: pointed.filter(|&element| (element as usize) < trace.quotient.order()),
        point: Callback::from(move |element| pointed.set(element)),
    };
    html! {
        <div class="scroller" tabindex={scrolls.then_some("0")} role="img" aria-label={facts::extent(trace, step_arrows.lang)}>
            <svg width={decimal(size.x)} height={decimal(size.y)} aria-hidden="true">{drawing.view()}</svg>
        </div>
    }
}

impl StepArrows {
    fn is_lit(&self, element: Element) -> bool {
        let touches = |arrow: &Multiplication| arrow.from == element || arrow.to == element;
        self.current.contains(&element) || self.present.iter().any(touches)
    }
}

struct MonoidDrawing<'a> {
    step_arrows: &'a StepArrows,
    spread: Spread<'a>,
    pointed: Option<Element>,
    point: Callback<Option<Element>>,
}

impl MonoidDrawing<'_> {
    fn view(&self) -> Html {
        let StepArrows { trace, backdrop, past, present, current, .. } = self.step_arrows;
        let band = |elements: &Vec<Element>| {
            self.spread.band(elements).map(|area| rectangle("band", area, 14.0))
        };
        let (lit, resting): (Vec<Element>, Vec<Element>) =
            trace.quotient.elements().partition(|&element| self.step_arrows.is_lit(element));
        // A new key plays the entrance again.
        let entrance = html! { <g key={format!("{}{current:?}", past.len())}>{self.arrows(present, ArrowRole::Present)}</g> };
        html! {
            <>
                <g>{for trace.chart.bands.iter().filter_map(band)}</g>
                {self.axis()}
                <g class={self.pointed.map(|_| "hushed")}>{self.arrows(backdrop, ArrowRole::Resting)}</g>
                <g>{for resting.iter().map(|&element| self.node(element))}</g>
                <g>{self.arrows(past, ArrowRole::Past)}</g>
                <g>{for lit.iter().map(|&element| self.node(element))}</g>
                <g>{Html::from_iter([entrance])}</g>
                <g class="fan">{self.pointed.map(|element| self.fan(element))}</g>
            </>
        }
    }

    fn axis(&self) -> Html {
        let spread = &self.spread;
        let every = spread.value_interval();
        let column = |(index, &value): (usize, &Nimber)| {
            let (stripe, at) = spread.stripe(index);
            html! {
                <>
                    if value == Nimber::ZERO {
                        {rectangle("zero", stripe.grown(-1.0), 8.0)}
                    } else if spread.lanes > 1 {
                        {rectangle("band", stripe.grown(-1.0), 8.0)}
                    }
                    {text("value", at, value.to_string())}
                </>
            }
        };
        html! {
            <g>
                {text("value", spread.corner(), texts::AXIS.get(self.step_arrows.lang).into())}
                {for self.step_arrows.trace.chart.columns.iter().enumerate().step_by(every).map(column)}
            </g>
        }
    }

    /// A node's box, and its name if that fits or is needed.
    fn shape(&self, element: Element) -> (Rect, Option<String>) {
        let name = self.step_arrows.trace.name(element);
        let size = self.spread.named_size(&name);
        let centre = self.spread.centre(element);
        if self.spread.fits(size) || self.step_arrows.is_lit(element) {
            (Rect::around(centre, size), Some(name))
        } else {
            (Rect::around(centre, self.spread.dot_size()), None)
        }
    }

    fn node(&self, element: Element) -> Html {
        let StepArrows { trace, select, send, current, .. } = self.step_arrows;
        let (area, name) = self.shape(element);
        let outcome = trace.outcome(element);
        let word = trace.word(element);
        let trace = trace.clone();
        let select = select.clone();
        let onclick = send.reform(move |_| {
            Change::Elements(after_picking(&trace, select.as_deref(), element)).into()
        });
        let onpointerover = self.point.reform(move |_| Some(element));
        let onpointerout = self.point.reform(|_| None);
        html! {
            <g class="element" data-element={word} data-outcome={outcome.to_string()} {onclick} {onpointerover} {onpointerout}>
                {rectangle("reach", Rect::around(area.centre(), self.spread.node_reach()), 0.0)}
                if current.contains(&element) { {rectangle("ring", area.grown(4.0), corner(area, outcome) + 4.0)} }
                {self.body(area, outcome, name)}
            </g>
        }
    }

    fn body(&self, area: Rect, outcome: Outcome, name: Option<String>) -> Html {
        html! {
            <g class={if outcome == Outcome::P { "lost" } else { "won" }} font-size={decimal(self.spread.type_size())}>
                {rectangle("body", area, corner(area, outcome))}
                {name.map(|name| text("name", area.centre(), name))}
            </g>
        }
    }

    /// An element by name, and where each generator takes it. Those that agree share an arrow.
    fn fan(&self, from: Element) -> Html {
        let trace = &self.step_arrows.trace;
        let name = trace.name(from);
        let area = Rect::around(self.spread.centre(from), self.spread.named_size(&name));
        let mut arrows: Vec<Multiplication> = arrows_from(trace, from).collect();
        arrows.sort_by_key(|arrow| arrow.to);
        let shared = |arrows: &[Multiplication]| {
            let names: Vec<String> = arrows.iter().map(|arrow| trace.name(arrow.by)).collect();
            self.arrow_curve(arrows[0], ArrowRole::Pointed)
                .view(ArrowRole::Pointed, names.join(", "))
        };
        html! {
            <>
                {for arrows.chunk_by(|left, right| left.to == right.to).map(shared)}
                {self.body(area, trace.outcome(from), Some(name))}
            </>
        }
    }

    fn arrow_curve(&self, arrow: Multiplication, role: ArrowRole) -> ArrowCurve {
        let [from, to] = [arrow.from, arrow.to].map(|own| self.shape(own).0.grown(3.0));
        let has_clear_way = arrow.span(&self.step_arrows.trace) <= 2;
        if from == to {
            ArrowCurve::lasso(from)
        } else if has_clear_way && role == ArrowRole::Resting {
            ArrowCurve::straight(from, to)
        } else {
            ArrowCurve::bent(from, to)
        }
    }

    /// Two resting arrows that undo each other are drawn as one, with two heads.
    fn arrows(&self, arrows: &[Multiplication], role: ArrowRole) -> Html {
        let arrow = |&arrow: &Multiplication| {
            let name = self.step_arrows.trace.name(arrow.by);
            let arrow_curve = self.arrow_curve(arrow, role);
            if role != ArrowRole::Resting {
                arrow_curve.view(role, format!("×{name}"))
            } else if arrow.from == arrow.to || !arrows.contains(&arrow.reversed()) {
                arrow_curve.view(role, name)
            } else if arrow.from > arrow.to {
                arrow_curve.view(ArrowRole::Mutual, name)
            } else {
                Html::default()
            }
        };
        arrows.iter().map(arrow).collect()
    }
}

/// P is square, and N round.
fn corner(area: Rect, outcome: Outcome) -> f32 {
    area.size().y * if outcome == Outcome::P { 0.15 } else { 0.5 }
}

fn rectangle(class: &'static str, area: Rect, corner: f32) -> Html {
    let [x, y, width, height, rx] =
        [area.min.x, area.min.y, area.size().x, area.size().y, corner].map(decimal);
    html! { <rect {class} {x} {y} {width} {height} {rx}/> }
}

fn text(class: &'static str, at: Point, words: String) -> Html {
    html! { <text {class} x={decimal(at.x)} y={decimal(at.y)}>{words}</text> }
}
