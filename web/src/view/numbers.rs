//! A table as numbers, and as a list of its P positions.
//!
//! Thousands of cells are written as one piece of HTML, which holds nothing but numbers.

use mexlab::{Cell, Grid, Outcome, group_digits, say};
use web_sys::Element;
use yew::prelude::*;

use super::cell_keys::arrow;
use super::context::Cx;
use super::dom::target_of;
use crate::model::action::{Change, NumberKey};
use crate::model::table::{MOST_WRITTEN, TableAction};
use crate::plot::Values;
use crate::texts;

const WIDEST: u64 = 64;
const WIDEST_CHOSEN: u64 = 1000;
const WIDEST_GRID: u64 = 50;
const MOST_LISTED: usize = 600;
/// How many shades of amber tell the values apart.
const SHADES: u128 = 6;

/// The row width that was chosen or, failing that, a multiple of the period.
fn width(cx: Cx) -> u64 {
    let patterns = cx.model.table.patterns.fresh();
    let period =
        patterns.and_then(|found| found.period.as_ref()?.period).filter(|&period| period <= WIDEST);
    let fitting = period.map_or(10, |period| period * (16 / period).max(1));
    cx.model.settings.table.width.unwrap_or(fitting).clamp(1, WIDEST_CHOSEN)
}

pub fn width_slider(cx: Cx) -> Html {
    let width = width(cx).to_string();
    let oninput = cx.on_text(|text| Change::Number(NumberKey::Width, text));
    html! {
        <label class="field width">
            {cx.t(texts::WIDTH)}<input type="range" min="1" max={WIDEST.to_string()} value={width.clone()} {oninput}/><b>{width}</b>
        </label>
    }
}

fn scroller(cx: Cx, content: String, columns: u64, count: u64, [written, all]: [u64; 2]) -> Html {
    let [first, total] = [written, all].map(group_digits);
    let onclick = cx.maybe(|event: MouseEvent| {
        let cell = target_of::<Element>(&event).get_attribute("data-cell")?;
        Some(TableAction::Pick(Some(cell.parse().ok()?)))
    });
    let picked = cx.model.table.picked();
    let onkeydown = cx.maybe(move |event| arrow(&event, picked, columns, count));
    html! {
        <div class="cells" role="group" tabindex="0" aria-label={cx.t(texts::CELLS)} {onclick} {onkeydown}>
            {Html::from_html_unchecked(content.into())}
            if written < all {
                <p class="muted">{say!(cx.lang, "Only {first} of {total} are written out.", "共 {total} 个，只列出了 {first} 个。")}</p>
            }
        </div>
    }
}

fn joined(numbers: &[u64], write: impl Fn(&u64) -> String) -> String {
    numbers.iter().map(write).collect::<Vec<String>>().join(", ")
}

fn head(grid: &Grid, columns: u64) -> String {
    let names = grid.columns();
    let corner = match &names[..] {
        [rows @ .., last] if !rows.is_empty() => format!("{} \\ {last}", rows.join(", ")),
        _ => names.concat(),
    };
    let mut html = format!("<thead><tr><th>{}", html_escape::encode_text(&corner));
    for column in 0..columns {
        html += &match grid.dimensions {
            1 => format!("<th>+{column}"),
            _ => format!("<th>{}", column + grid.across().from),
        };
    }
    html
}

/// A cell's class, and what is written in it.
fn look(cell: Cell, max: u64) -> [String; 2] {
    match (cell.value(), cell.outcome()) {
        (_, None) => ["x".into(), String::new()],
        (Some(value @ 1..), _) => {
            [format!("v{}", u128::from(value - 1) * SHADES / u128::from(max)), value.to_string()]
        }
        (Some(0), _) => ["P".into(), "0".into()],
        (None, Some(Outcome::N)) => ["v2".into(), "N".into()],
        (None, Some(outcome)) => [outcome.to_string(), outcome.to_string()],
    }
}

pub fn table(cx: Cx, values: &Values) -> Html {
    let grid = &values.table.grid;
    let cells = &values.table.cells;
    let count = cells.len() as u64;
    let stride = if grid.dimensions == 1 { width(cx) } else { grid.side() };
    // A few rows, as a parameter gives, have room to be long.
    let widest = WIDEST_GRID.max(MOST_WRITTEN / (grid.size() / grid.side()));
    let columns = if grid.dimensions == 1 { stride } else { stride.min(widest) };
    let rows = count.div_ceil(stride).min(MOST_WRITTEN.div_ceil(columns));
    let picked = cx.model.table.picked();

    let mut html = format!("<table>{}<tbody>", head(grid, columns));
    for first in (0..rows).map(|row| row * stride) {
        let position = grid.position(first);
        html += &format!(
            "<tr><th>{}",
            joined(&position[..(grid.dimensions - 1).max(1)], u64::to_string)
        );
        for (index, &cell) in (first..first + columns).zip(&cells[first as usize..]) {
            let [class, face] = look(cell, values.max);
            let picked = if picked == Some(index) { " picked" } else { "" };
            html += &format!("<td class=\"{class}{picked}\" data-cell={index}>{face}");
        }
    }
    scroller(cx, html + "</table>", stride, count, [rows * columns, count])
}

pub fn losing(cx: Cx, values: &Values) -> Html {
    let grid = &values.table.grid;
    let is_binary = cx.model.settings.table.binary;
    let greatest = grid.axes.iter().map(|axis| axis.to).max().unwrap_or(0);
    let bits = (u64::BITS - greatest.leading_zeros()) as usize;
    let digits = grid.digits();
    let write = |n: &u64| if is_binary { format!("{n:0bits$b}") } else { format!("{n:digits$}") };
    let count = group_digits(values.losing_count);
    let total = group_digits(values.position_count);
    let summary = say!(cx.lang, "{count} of {total} are P.", "{total} 个中有 {count} 个必败态。");

    let class = if is_binary { "losing binary" } else { "losing" };
    let mut html = format!("<div><p class=muted>{summary}</p><ul class=\"{class}\">");
    for index in values.losing.iter().take(MOST_LISTED).map(|&index| u64::from(index)) {
        let picked = if cx.model.table.picked() == Some(index) { " class=picked" } else { "" };
        html += &format!("<li{picked} data-cell={index}>{}", joined(&grid.position(index), write));
    }
    scroller(cx, html + "</ul></div>", 1, 0, [MOST_LISTED as u64, values.losing_count])
}
