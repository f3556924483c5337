//! Where the options' results land: the number line or, without values, the three rules.

use mexlab::scene::Working;
use mexlab::{Lang, Nimber, Outcome, StepKind, Text, value_set};
use yew::prelude::*;

use super::tokens::{outcome_token, token_class};
use crate::listing::Rule;
use crate::texts;

/// The least room for a number, in pixels.
const SLOT_WIDTH: f32 = 35.0;
const MOST_SLOTS: u64 = 9;

pub struct NumberLine {
    /// The options' values, once they have been gathered.
    values: Option<Vec<Nimber>>,
    mex: Option<Nimber>,
    /// `None` stands for a stretch that is left out.
    slots: Vec<Option<Nimber>>,
}

impl NumberLine {
    pub fn new(working: &Working, width: f32) -> Self {
        let is_gathered =
            matches!(working.action, StepKind::Gather | StepKind::Decide | StepKind::Settle);
        let values = is_gathered.then(|| working.values());
        let gap = mexlab::mex(values.iter().flatten().copied()).0;
        let room = ((width / SLOT_WIDTH) as u64).clamp(6, MOST_SLOTS);
        let count = (working.choices.len() as u64 + 2).clamp(5, room);
        let numbers = |range: std::ops::Range<u64>| range.map(|number| Some(Nimber(number)));
        let slots = match gap {
            _ if gap < count => numbers(0..count).collect(),
            _ => numbers(0..2).chain([None]).chain(numbers(gap + 5 - room..gap + 2)).collect(),
        };
        Self { values, mex: working.verdict.and_then(|verdict| verdict.value), slots }
    }

    /// How far across the line a value has landed, from 0 to 1.
    pub fn landing(&self, value: Nimber) -> Option<f32> {
        self.values.as_ref()?;
        let index = self.slots.iter().position(|slot| *slot == Some(value))?;
        Some((index as f32 + 0.5) / self.slots.len() as f32)
    }

    pub fn view(&self) -> Html {
        let set = self.values.as_deref().map_or("…".into(), value_set);
        let mex = self.mex.map_or("?".into(), |mex| mex.to_string());
        html! {
            <div class="mex" data-step="line">
                <ol class="number-line">{for self.slots.iter().map(|slot| self.slot(*slot))}</ol>
                <p class="equation">{format!("mex {{{set}}} = ")}<strong>{mex}</strong></p>
            </div>
        }
    }

    fn slot(&self, number: Option<Nimber>) -> Html {
        let Some(number) = number else { return html! { <li class="rest">{"…"}</li> } };
        let outcome = number.outcome();
        let role = self
            .mex
            .filter(|&mex| number <= mex)
            .map(|mex| if number == mex { "gap" } else { "passed" });
        let is_taken = self.values.as_ref().is_some_and(|values| values.contains(&number));
        let long = (number.0 > 99).then_some("long");
        html! {
            <li class={classes!(role, is_taken.then_some("filled"))} data-slot={number.to_string()}>
                <span class={classes!(token_class(None), long)} aria-hidden={is_taken.then_some("true")}>{number.0}</span>
                if is_taken { <span class={classes!(token_class(Some(outcome)), long, "taken")}>{number.0}</span> }
            </li>
        }
    }
}

/// The rules, of which `working` may have applied one. `terminal` is the outcome where there is no move.
pub fn rules(working: &Working, terminal: Outcome, has_draws: bool, lang: Lang) -> Html {
    let applied = working.verdict.map(|_| Rule::of(working));
    let line = |rule: Rule, text: Text, outcome: Outcome| {
        html! { <li aria-current={(applied == Some(rule)).then_some("true")}>{outcome_token(outcome)}{text.get(lang)}</li> }
    };
    html! {
        <ul class="rules" data-step="line">
            {line(Rule::Terminal, texts::RULE_TERMINAL, terminal)}
            {line(Rule::MoveToP, texts::RULE_MOVE_TO_P, Outcome::N)}
            {line(Rule::OnlyToN, texts::RULE_ONLY_TO_N, Outcome::P)}
            if has_draws { {line(Rule::Draw, texts::RULE_DRAW, Outcome::D)} }
        </ul>
    }
}
