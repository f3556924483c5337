//! The note that stands over every view for as long as a pattern is taken on trust.

use mexlab::{Notation, shortened};
use yew::prelude::*;

use super::buttons::{button, setup_chip};
use super::context::Cx;
use super::table::words;
use crate::model::settings::Panel;
use crate::model::setup::SetupAction;
use crate::model::table::TableAction;

/// A position with a number past this needs no larger one to be suggested.
const LARGE: u64 = 1_000_000;

pub fn view(cx: Cx) -> Html {
    // An old answer that is still on show keeps its label.
    let shown = cx.model.setup.shown().and_then(|shown| shown.request.source.assumption.clone());
    let asked = cx.model.settings.source().assumption;
    let is_asked = asked.is_some();
    let Some(assumption) = asked.or(shown) else { return Html::default() };
    let is_borne_out = cx.model.setup.explore.fresh().is_some();
    let larger = cx.model.setup.shown_notation().filter(|_| is_borne_out).and_then(larger);
    html! {
        <div class="assumed" role="status">
            <p>{shortened(&assumption.conjecture.describe(cx.lang), 200)}</p>
            if is_asked && cx.model.panels().has(Panel::Controls) {
                if let Some(setup) = larger {
                    <span class="muted">{cx.t(words::TRY)}{" "}{setup_chip(cx, &setup, SetupAction::Choose(setup.clone()))}</span>
                }
                {button(cx, "", cx.t(words::STOP_ASSUMING), TableAction::Assume(None))}
            }
        </div>
    }
}

/// The setup with its first game's greatest number at 10^18.
fn larger(notation: &Notation) -> Option<String> {
    let mut notation = notation.clone();
    let words = notation.terms[0].position.iter_mut();
    let numbers = words.filter_map(|word| Some((word.parse::<u64>().ok()?, word)));
    let (_, word) = numbers.max_by_key(|own| own.0).filter(|own| own.0 < LARGE)?;
    *word = "10^18".into();
    Some(notation.to_string())
}
