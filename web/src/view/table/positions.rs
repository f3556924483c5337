//! The controls that choose a table's positions: ranges, a filter, listed cases and parameters.

use mexlab::{Knob, NamedRange, TablePlan, Text, say};
use yew::prelude::*;

use super::words;
use crate::model::Action;
use crate::model::action::NumberKey;
use crate::model::setup::SetupAction;
use crate::model::table::TableAction;
use crate::texts;
use crate::view::buttons::{select, toggle};
use crate::view::context::Cx;
use crate::view::dom::value_of;
use crate::view::fields::{Field, number_field};

/// The values that a parameter is given for its rows.
const ROWS: [u64; 2] = [1, 8];
/// The least end of a slider.
const SHORTEST: u64 = 20;
/// What the one parameter of a built-in game is called.
const USUAL_NAME: &str = "k";

/// The one range for every coordinate, or the list that takes its place.
pub fn range(cx: Cx) -> Html {
    let keys = &cx.model.settings.table;
    let plan = cx.model.table.plan.as_ref();
    let ranged = plan.filter(|plan| !plan.grid.has_cases());
    let usual_end = ranged.map(|plan| plan.grid.region.to.to_string()).unwrap_or_default();
    let usual_length =
        ranged.map(|plan| (plan.grid.dimensions - plan.grid.parameters.len()).to_string());
    let is_listed = plan.is_some_and(|plan| !plan.is_numeric || keys.selection.cases.is_some());
    html! {
        <>
            {lists(cx, plan)}
            if !is_listed {
                {number_field(cx, texts::FROM, NumberKey::From, Some(keys.from).filter(|&from| from > 0), "0")}
                {number_field(cx, texts::TO, NumberKey::To, keys.to, &usual_end)}
            }
            if keys.length.is_some() || plan.is_some_and(|plan| plan.listable) {
                {number_field(cx, texts::LENGTH, NumberKey::Length, keys.length, &usual_length.unwrap_or_default())}
            }
        </>
    }
}

/// A choice among the functions of the rules that list positions.
fn lists(cx: Cx, plan: Option<&TablePlan>) -> Html {
    let asked = cx.model.settings.table.selection.cases.as_ref();
    let current = plan.map_or(asked, |plan| plan.source.selection.cases.as_ref());
    let mut names: Vec<&String> = plan.iter().flat_map(|plan| &plan.case_lists).collect();
    // One that the rules have lost must be there to be chosen away from.
    names.extend(current.filter(|name| !names.contains(name)));
    let calls: Vec<String> = names.iter().map(|name| format!("{name}()")).collect();
    let mut values: Vec<(Option<&String>, &str)> =
        names.into_iter().zip(&calls).map(|(name, call)| (Some(name), &**call)).collect();
    if values.is_empty() {
        return Html::default();
    }
    // The usual cases give way to numbers only when an end is typed.
    if current.is_none() || asked.is_some() && plan.is_none_or(TablePlan::prefers_numbers) {
        values.insert(0, (None, cx.t(words::NUMBER_CASES)));
    }
    select(cx, words::CASES, current, &values, |name| TableAction::List(name.cloned()))
}

/// The sliders, and the boxes for what is asked less often.
pub fn choices(cx: Cx) -> Html {
    let selection = &cx.model.settings.table.selection;
    let knobs = Knob::all(&cx.model.settings.source());
    let ranges = NamedRange::write_list(&selection.ranges);
    let filter = selection.filter.clone().unwrap_or_default();
    let is_open = !ranges.is_empty() || !filter.is_empty();
    let [range_example, filter_example] = examples(cx.model.table.plan.as_ref());
    let field = |label: Text, value: String, example: String, action: fn(String) -> TableAction| {
        let commit = cx.send.reform(move |text| action(text).into());
        let placeholder = say!(cx.lang, "e.g. {example}", "如 {example}");
        html! { <label class="field">{cx.t(label)}<Field {value} {placeholder} {commit}/></label> }
    };
    html! {
        <div class="tools choices-of-table">
            {for knobs.iter().map(|knob| parameter(cx, knob, knobs.len()))}
            <details open={is_open}>
                <summary>{cx.t(words::POSITIONS)}</summary>
                <div class="tools">
                    {field(words::RANGES, ranges, range_example, TableAction::Ranges)}
                    {field(words::WHERE, filter, filter_example, TableAction::Filter)}
                </div>
            </details>
        </div>
    }
}

/// A range and a filter in the table's own names.
fn examples(plan: Option<&TablePlan>) -> [String; 2] {
    let Some(TablePlan { grid, is_numeric, .. }) = plan else {
        return ["a=1..9".into(), "a <= b".into()];
    };
    let filter = match &grid.names[..] {
        [first, ..] if !is_numeric || grid.has_cases() => format!("len({first}) > 2"),
        [list] if grid.region.length.is_some() => format!("sum({list}) < 9"),
        [first, second, ..] => format!("{first} <= {second}"),
        names => format!("{} % 2", names.concat()),
    };
    let name = if grid.has_cases() { USUAL_NAME.into() } else { grid.columns().remove(0) };
    [format!("{name}=1..9"), filter]
}

/// One of `count` parameters: its slider, and the switch that gives it a range instead.
fn parameter(cx: Cx, knob: &Knob, count: usize) -> Html {
    let ranges = &cx.model.settings.table.selection.ranges;
    let name = knob.name.as_deref().or(Some(USUAL_NAME).filter(|_| count == 1));
    let is_ranged = ranges.iter().any(|range| Some(&*range.name) == name);
    let switch = |name: &str| {
        let [from, to] = ROWS;
        let mut others = ranges.clone();
        others.retain(|range| range.name != name);
        toggle(cx, words::EACH_VALUE, is_ranged, |is_on| {
            if is_on {
                others.push(NamedRange { name: name.into(), from, to });
            }
            TableAction::Ranges(NamedRange::write_list(&others))
        })
    };
    let label = name.unwrap_or(cx.t(words::PARAMETER)).to_string();
    html! {
        <span class="knob">
            <Slider {label} knob={knob.clone()} disabled={is_ranged} send={cx.send.clone()}/>
            {name.map(switch)}
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    label: String,
    knob: Knob,
    disabled: bool,
    send: Callback<Action>,
}

/// Its end moves out to take in a value that is typed, and never moves under the thumb.
#[function_component]
fn Slider(SliderProps { label, knob, disabled, send }: &SliderProps) -> Html {
    let end = use_mut_ref(|| SHORTEST);
    if knob.value > *end.borrow() {
        end.replace(knob.value.saturating_mul(2));
    }
    let max = end.borrow().to_string();
    let min = knob.value.min(1).to_string();
    let value = knob.value.to_string();
    let turned = knob.clone();
    let oninput = send.reform(move |event: InputEvent| {
        TableAction::Turn(turned.clone(), value_of(&event).parse().unwrap_or(turned.value)).into()
    });
    let onchange = send.reform(|_| SetupAction::Submit.into());
    html! {
        <label class="field width">
            <code>{label}</code>
            <input type="range" {min} {max} value={value.clone()} disabled={*disabled} {oninput} {onchange}/>
            if !disabled { <b>{value}</b> }
        </label>
    }
}
