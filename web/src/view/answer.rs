//! The verdict on the start, which needs no picture.

use mexlab::scene::Frame;
use mexlab::{Exploration, MethodName, Play, meaning, method_name, say, shortened};
use yew::prelude::*;

use super::buttons::{button, setup_chip};
use super::context::Cx;
use super::notices::hint;
use super::tokens::outcome_token;
use crate::model::setup::SetupAction;
use crate::model::{Mode, pointing};
use crate::texts;

const MOST_MOVES: usize = 6;

pub fn view(cx: Cx, exploration: &Exploration) -> Html {
    let solution = &exploration.solution;
    let is_normal = exploration.drawing.diagram.graph().play() == Play::Normal;
    let no_value = if solution.method == MethodName::Retrograde {
        texts::VALUE_INFINITE
    } else {
        texts::VALUE_UNKNOWN
    };
    let plain =
        || solution.winning_moves.iter().map(|setup| [setup.clone(), setup.clone()]).collect();
    let moves: Vec<[String; 2]> = named_moves(cx, exploration).unwrap_or_else(plain);
    let chip =
        |[name, setup]: &[String; 2]| setup_chip(cx, name, SetupAction::Choose(setup.clone()));
    html! {
        <div class="answer">
            {outcome_token(solution.outcome)}
            <h2><span class="unseen">{cx.t(texts::ANSWER_FOR)}</span><code>{shortened(&solution.setup, 60)}</code></h2>
            <strong>{meaning(solution.outcome, cx.lang)}</strong>
            <span class="muted">
                if let Some(value) = solution.value { {format!("{} {value} · ", cx.t(texts::VALUE))} }
                {cx.t(texts::FOUND_BY)}{method_name(solution.method, cx.lang)}
            </span>
            if is_normal && solution.value.is_none() && exploration.moveless.is_none() { {hint(cx.t(no_value))} }
            if !solution.winning_moves.is_empty() {
                <span class="chips">
                    <span class="muted">{cx.t(texts::WINNING_MOVES)}</span>
                    {for moves.iter().take(MOST_MOVES).map(chip)}
                    if solution.more_moves || solution.winning_moves.len() > moves.len().min(MOST_MOVES) {
                        <span class="muted">{cx.t(texts::PERHAPS_MORE)}</span>
                    }
                </span>
            }
        </div>
    }
}

/// Each winning move's name and setup, where the setups alone would say nothing.
fn named_moves(cx: Cx, exploration: &Exploration) -> Option<Vec<[String; 2]>> {
    let drawing = &exploration.drawing;
    let is_plain = !drawing.diagram.graph().has_cycles() && exploration.sorted_start.is_none();
    let illustration = cx
        .model
        .illustration(drawing, 0)
        .filter(|illustration| is_plain && pointing::is_nameless(illustration))?;
    let working = Frame::new(&drawing.diagram, 0).solution(0);
    let named = pointing::wins(&working, illustration, cx.lang).filter_map(|(index, name)| {
        match working.choices[index].parts[..] {
            [(node, _)] => Some([name.into(), drawing.setup_at(node).into()]),
            _ => None,
        }
    });
    Some(named.collect::<Vec<[String; 2]>>()).filter(|named| !named.is_empty())
}

/// Says why a position may be drawn otherwise than it was typed or reached.
pub fn sorting_note(cx: Cx, exploration: &Exploration) -> Option<Html> {
    let Some(start) = &exploration.sorted_start else {
        let settings = &cx.model.settings;
        let is_merged = exploration.drawing.has_twins && settings.draw.merge;
        let is_told = is_merged && cx.model.host.mode == Mode::App;
        return is_told.then(|| html! { <p class="muted sorting">{cx.t(texts::MERGED)}</p> });
    };
    let drawn = shortened(start, 40);
    let text = say!(
        cx.lang,
        "Drawn as {drawn}: symmetric positions share a node.",
        "图中画作 {drawn}：对称的局面共用一个结点。"
    );
    Some(html! { <p class="muted sorting">{text}</p> })
}

/// Stands in for the stepper when the graph cannot be drawn.
pub fn too_large(cx: Cx, exploration: &Exploration) -> Html {
    let reason = exploration.too_large.as_ref().map(|error| error.message(cx.lang));
    html! {
        <div class="too-large" role="status">
            <p>{reason}{cx.lang.pick(" ", "")}{cx.t(texts::NEIGHBOURHOOD)}</p>
            if let Some(setup) = &exploration.smaller {
                {button(cx, "primary", &format!("{} {setup}", cx.t(texts::TRY_SMALLER)), SetupAction::Choose(setup.clone()))}
            }
        </div>
    }
}
