//! The mex of the cell that is picked.

use mexlab::{CellMex, Outcome, Verdict, group_digits, meaning, shortened, value_set};
use yew::prelude::*;

use crate::model::table::TableAction;
use crate::texts;
use crate::view::buttons::button;
use crate::view::context::Cx;
use crate::view::notices::{awaited, hint};
use crate::view::tokens::verdict_token;

pub fn view(cx: Cx) -> Html {
    let Some(setup) = cx.model.table.picked_setup() else { return hint(cx.t(texts::PICK_A_CELL)) };
    html! {
        <section class="picked-cell">
            <div class="title-row">
                <h2><code>{shortened(&setup, 60)}</code></h2>
                {button(cx, "chip", cx.t(texts::OPEN_GRAPH), TableAction::Inspect(setup.clone()))}
            </div>
            {awaited(cx, &cx.model.table.options, |cell| mex(cx, cell))}
        </section>
    }
}

fn mex(cx: Cx, cell: &CellMex) -> Html {
    let option = |(label, verdict): &(String, Verdict)| html! { <li>{verdict_token(*verdict)}<code>{shortened(label, 24)}</code></li> };
    let more = cell.count.map(|count| count - cell.named.len() as u64);
    html! {
        <>
            if !cell.named.is_empty() {
                <ul class="sample">
                    {for cell.named.iter().map(option)}
                    if more != Some(0) { <li class="muted">{more.map_or("…".into(), |more| format!("+{}", group_digits(more)))}</li> }
                </ul>
            }
            <p class="verdict">
                {verdict_token(cell.verdict)}
                <span><b>{working(cx, cell)}</b><span class="muted">{meaning(cell.verdict.outcome, cx.lang)}</span></span>
            </p>
        </>
    }
}

fn working(cx: Cx, cell: &CellMex) -> String {
    let are_all_valued =
        cell.count.is_some() && cell.named.iter().all(|(_, verdict)| verdict.value.is_some());
    let rule = match (cell.verdict.value, cell.verdict.outcome) {
        (Some(value), _) if are_all_valued && mexlab::mex(cell.values.iter().copied()) == value => {
            return format!("mex{{{}}} = {value}", value_set(&cell.values));
        }
        (Some(value), _) => return format!("{} {value}", cx.t(texts::VALUE)),
        // A game that is given by its winner shows no options.
        (_, outcome) if cell.count.is_none() && cell.named.is_empty() => {
            return outcome.to_string();
        }
        _ if cell.named.is_empty() => texts::RULE_TERMINAL,
        (_, Outcome::P) => texts::RULE_ONLY_TO_N,
        (_, Outcome::N) => texts::RULE_MOVE_TO_P,
        (_, Outcome::D) => texts::LEGEND_D,
    };
    cx.t(rule).into()
}
