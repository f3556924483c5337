//! The theorem for the position at hand, a reason a step, beside the graph that bears it out.

mod tween;

use std::cmp::Ordering;

use mexlab::{Argument, Reason, position_name, say};
use yew::prelude::*;

use self::tween::Tween;
use super::buttons::button;
use super::context::Cx;
use super::{game, notices, stage, stepper, svg};
use crate::model::Mode;
use crate::model::play::PlayAction;
use crate::model::settings::Panel;
use crate::model::setup::Shown;
use crate::texts;

pub fn view(cx: Cx, shown: Shown) -> Html {
    let model = cx.model;
    let argue = &model.play.argue;
    let has_graph = model.panels().has(Panel::Mex)
        && model.sum().is_none()
        && !shown.exploration.drawing.diagram.is_neighbourhood();
    html! {
        <>
            <div class="duo arguing">
                <div class="main argument" role="group" tabindex="0" aria-label={cx.t(texts::VIEW_WHY)}>
                    if model.panels().has(Panel::Caption) { {game::theorem(cx)} }
                    {since_start(cx)}
                    {argue.fresh().map(|argument| reasons(cx, argument))}
                    {argue.failure().map(|alert| notices::refusal(cx, alert))}
                    <p class="unseen" role="status" aria-live="polite">{model.narration()}</p>
                </div>
                if has_graph {
                    <div class="second">
                        <h3>{cx.t(texts::WHOLE_GRAPH)}</h3>
                        <p class="muted">{agreement(cx, shown)}</p>
                        <div class="stage-frame">{stage::view(cx, shown)}</div>
                        if model.host.mode == Mode::App { {game::examples(cx)} }
                    </div>
                }
            </div>
            {stepper::bar(cx)}
        </>
    }
}

/// After a match has begun the argument is about where it stands, and not about the setup.
fn since_start(cx: Cx) -> Option<Html> {
    let count = cx.model.bookmark().moves.len();
    if count == 0 || !cx.model.is_page() {
        return None;
    }
    let words = say!(
        cx.lang,
        "The position after move {count} of your match.",
        "这是对局第 {count} 步之后的局面。"
    );
    let back = button(cx, "chip", cx.t(texts::BACK_TO_START), PlayAction::Rewind(0));
    Some(html! { <div class="tools since-start"><span class="muted">{words}</span>{back}</div> })
}

/// Those still to come keep their room, so that nothing jumps.
fn reasons(cx: Cx, argument: &Argument) -> Html {
    let step = cx.model.step() as usize;
    // Beside a lesson's proof only one picture is shown, and stays until the next.
    let pictured = argument.reasons.iter().take(step + 1).rposition(|own| own.figure.is_some());
    let pictured = pictured.or(argument.reasons.iter().position(|own| own.figure.is_some()));
    let reason = |(index, Reason { text, figure, opening }): (usize, &Reason)| {
        let order = index.cmp(&step);
        html! {
            <li class={(order == Ordering::Greater).then_some("coming")} aria-current={(order == Ordering::Equal).then_some("step")}>
                <p>{text}</p>
                if let Some(figure) = figure {
                    <div class={classes!("figure", (pictured == Some(index)).then_some("latest"))}>
                        if let Some(opening) = opening {
                            <Tween opening={opening.clone()} figure={figure.clone()} is_current={order == Ordering::Equal}/>
                        } else {
                            {svg::sketch(figure)}
                        }
                    </div>
                }
            </li>
        }
    };
    html! { <ol>{for argument.reasons.iter().enumerate().map(reason)}</ol> }
}

fn agreement(cx: Cx, shown: Shown) -> Option<String> {
    let diagram = &shown.exploration.drawing.diagram;
    let nodes = cx.model.play.replay.fresh()?.trail(diagram).current;
    let names: Vec<String> = nodes.iter().map(|&node| position_name(diagram, node)).collect();
    let here = names.join(" + ");
    let verdict = diagram.graph().verdict(&nodes).face(true);
    Some(say!(
        cx.lang,
        "Solving the positions one by one, from their moves alone, gives {here} the result {verdict}.",
        "只根据走法逐个求解所有局面，{here} 的结果是 {verdict}。"
    ))
}
