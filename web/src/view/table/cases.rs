//! A table as boards, the P positions apart from the others.

use mexlab::scene::Point;
use mexlab::{DrawnCase, OutcomeGroup, group_digits, meaning, say, shortened};
use yew::prelude::*;

use super::words;
use crate::model::table::TableAction;
use crate::texts;
use crate::view::context::Cx;
use crate::view::tokens::outcome_token;
use crate::view::{miniature, notices};

/// The room that a board has, in square pixels.
const AREA: f32 = 6000.0;
const EXAMPLE: &str = "def cases():\n    for n in range(7):\n        yield from strings(\"ab\", n)";

pub fn view(cx: Cx) -> Html {
    let query = &cx.model.table.boards;
    let Some(groups) = query.fresh() else {
        // The table's own failure is on show already.
        let is_told = cx.model.table.patterns.failure().is_some();
        return html! { if !is_told { {notices::awaited(cx, query, |_| Html::default())} } };
    };
    // One size for all, so that they line up.
    let boards = groups.iter().flat_map(|group| &group.cases).map(|case| &case.board);
    let mut aspects: Vec<f32> = boards.map(|board| board.aspect()).collect();
    aspects.sort_by(f32::total_cmp);
    let aspect = aspects.get(aspects.len() / 2).map_or(1.0, |median| median.max(1.0));
    let size = Point::new((AREA * aspect).sqrt().round(), (AREA / aspect).sqrt().round());
    html! {
        <div class="cells cases" role="group" tabindex="0" aria-label={cx.t(words::BOARDS)}>
            {for groups.iter().map(|group| outcome_group(cx, group, size))}
        </div>
    }
}

fn outcome_group(cx: Cx, group: &OutcomeGroup, size: Point) -> Html {
    let count = group_digits(group.count);
    let rest = group_digits(group.count - group.cases.len() as u64);
    html! {
        <section data-outcome={group.outcome.to_string()}>
            <p class="outcome">
                {outcome_token(group.outcome)}<b>{count}</b><span class="muted">{meaning(group.outcome, cx.lang)}</span>
            </p>
            <div>{for group.cases.iter().map(|case| card(cx, case, size))}</div>
            if group.count == 0 { {notices::hint(cx.t(words::NONE_HERE))} }
            if group.count > group.cases.len() as u64 {
                {notices::hint(&say!(cx.lang, "And {rest} more.", "另外还有 {rest} 个。"))}
            }
        </section>
    }
}

fn card(cx: Cx, case: &DrawnCase, size: Point) -> Html {
    let DrawnCase { cell, label, verdict, board, .. } = case;
    let is_picked = cx.model.table.picked() == Some(*cell);
    let views = miniature::plain(std::slice::from_ref(board));
    html! {
        <button type="button" class="case" title={label.clone()} aria-pressed={is_picked.to_string()} onclick={cx.on(TableAction::Pick(Some(*cell)))}>
            {miniature::card(&views, size, Some(verdict.outcome), &verdict.face(true))}
            <code>{shortened(&label.replace(", ", ","), (size.x / 7.0) as usize)}</code>
        </button>
    }
}

/// Stands in for a table whose positions nothing lists.
pub fn lacking(cx: Cx) -> Html {
    if !cx.model.setup.shown_notation().is_some_and(|notation| notation.needs_rules()) {
        return notices::hint(cx.t(texts::NO_TABLE));
    }
    html! {
        <>
            {notices::hint(cx.t(words::NEEDS_CASES))}
            <pre class="program">{EXAMPLE}</pre>
            {notices::hint(cx.t(words::CASE_HELPERS))}
        </>
    }
}
