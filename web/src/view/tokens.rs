//! Small copies of nodes, and the legend that explains them.

use mexlab::{Labelling, Nimber, Outcome, Verdict};
use yew::prelude::*;

use super::context::Cx;
use crate::texts;

/// The class that gives an element a node's shape and colour.
pub fn token_class(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::P) => "token p",
        Some(Outcome::N) => "token n",
        Some(Outcome::D) => "token d",
        None => "token unknown",
    }
}

pub fn token(outcome: Option<Outcome>, face: &str) -> Html {
    html! { <span class={classes!(token_class(outcome), (face.len() > 2).then_some("long"))}>{face}</span> }
}

pub fn outcome_token(outcome: Outcome) -> Html {
    token(Some(outcome), &outcome.to_string())
}

/// With the value on it, if there is one.
pub fn verdict_token(verdict: Verdict) -> Html {
    token(Some(verdict.outcome), &verdict.face(true))
}

pub fn value_token(value: Nimber) -> Html {
    token(Some(value.outcome()), &value.to_string())
}

pub fn legend_entry(cx: Cx, outcome: Outcome) -> Html {
    entry(cx, outcome, &outcome.to_string())
}

fn entry(cx: Cx, outcome: Outcome, face: &str) -> Html {
    let meaning = match outcome {
        Outcome::P => texts::LEGEND_P,
        Outcome::N => texts::LEGEND_N,
        Outcome::D => texts::LEGEND_D,
    };
    html! { <li>{token(Some(outcome), face)}{cx.t(meaning)}</li> }
}

pub fn legend(cx: Cx) -> Html {
    let Some(diagram) = cx.model.frame().map(|frame| frame.diagram()) else {
        return Html::default();
    };
    // It shows what is written on the nodes.
    let labelling = diagram.trace().labelling();
    let is_genus = labelling == Labelling::Genus;
    let by_value = cx.model.sum().is_some() || labelling.is_mex() && !is_genus;
    html! {
        <ul class="legend">
            {entry(cx, Outcome::P, if by_value { "0" } else { "P" })}
            {entry(cx, Outcome::N, if by_value { "1+" } else { "N" })}
            if is_genus { <li><span class="token n wild"/>{cx.t(texts::LEGEND_WILD)}</li> }
            if diagram.graph().has_cycles() { {legend_entry(cx, Outcome::D)} }
            if !diagram.is_neighbourhood() { <li class="unsettled">{token(None, "")}{cx.t(texts::LEGEND_UNKNOWN)}</li> }
        </ul>
    }
}
