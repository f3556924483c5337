//! What game this is: its rule and its theorem.

use mexlab::{Notation, ending, shortened};
use yew::prelude::*;

use super::buttons::setup_chip;
use super::context::Cx;
use crate::model::setup::SetupAction;
use crate::texts;

pub fn heading(cx: Cx) -> Html {
    let Some(notation) = cx.model.setup.shown_notation() else { return Html::default() };
    let about = notation.about();
    let title = about.map_or(cx.t(texts::SUM_TITLE), |about| about.title.get(cx.lang));
    let rule = about.map_or(cx.t(texts::SUM_RULE), |about| about.rule.get(cx.lang));
    // How such a game ends is up to its function.
    let has_moves =
        cx.model.setup.shown().is_some_and(|shown| shown.exploration.moveless.is_none());
    let ending = has_moves.then(|| ending(notation.is_misere(), cx.lang));
    html! {
        <div class="heading">
            <h2>{shortened(title, 60)}</h2>
            <p>{shortened(rule, 300)}{cx.lang.pick(" ", "")}{ending}</p>
            if let Some(text) = particulars(cx, notation) { {" "}<code>{shortened(&text, 60)}</code> }
        </div>
    }
}

/// A widget may have no setup box, and a rule means nothing without its numbers.
fn particulars(cx: Cx, notation: &Notation) -> Option<String> {
    match &notation.terms[..] {
        [term] if term.parameters.is_empty() => None,
        [term] if term.form().needs_rules => Some(term.parameters.join(", ")),
        [term] => Some(format!(
            "{} = {}",
            term.about().parameters_name.get(cx.lang),
            term.parameters.join(", ")
        )),
        _ if cx.model.is_page() => None,
        _ => Some(notation.to_string()),
    }
}

/// The theorem of the setup on show.
fn theorem_text<'a>(cx: Cx<'a>) -> Option<&'a str> {
    let notation = cx.model.setup.shown_notation()?;
    Some(match notation.theorem() {
        Some(theorem) => theorem.get(cx.lang),
        None if notation.is_misere() => cx.t(texts::MISERE_THEOREM),
        None => cx.t(texts::SUM_THEOREM),
    })
}

pub fn theorem(cx: Cx) -> Html {
    html! { <p class="theorem">{theorem_text(cx)}</p> }
}

pub fn examples(cx: Cx) -> Option<Html> {
    let examples = cx.model.setup.shown_notation()?.about()?.examples;
    let chip = |setup: &&'static str| setup_chip(cx, setup, SetupAction::ChooseExample(setup));
    let has_some = !examples.is_empty();
    has_some.then(|| html! { <div class="chips examples"><span class="muted">{cx.t(texts::EXAMPLES)}</span>{for examples.iter().map(chip)}</div> })
}

/// The name and rule of one part of a sum.
pub fn part_heading(title: &str, rule: &str) -> Html {
    html! { <div class="part-heading" title={rule.to_string()}><h3>{shortened(title, 60)}</h3><p>{shortened(rule, 200)}</p></div> }
}
