//! Buttons and fields for a setup's parameters and position.

use mexlab::{Exploration, NodeStyle, Notation, SumStyle, Term, Text};
use yew::prelude::*;

use super::buttons::{button, icon_button, menu, toggle};
use super::context::Cx;
use super::fields::Field;
use super::genus;
use super::icons::{self, icon};
use crate::model::action::Change;
use crate::model::adjust::{Adjustment, Brackets, ListEdit};
use crate::model::settings::View;
use crate::model::setup::SetupAction;
use crate::texts;

/// A setup with more numbers than this is easier to type than to click.
const MOST_CONTROLS: usize = 16;

pub fn view(cx: Cx) -> Html {
    let Some(notation) = cx.model.controlled_notation() else { return Html::default() };
    let size: usize =
        notation.terms.iter().map(|term| term.parameters.len() + term.position.len()).sum();
    let is_sum = notation.terms.len() > 1;
    let term = |(index, term): (usize, &Term)| {
        let list = |brackets: Brackets| WordList { notation, term: index, brackets }.view(cx);
        let remove = cx.on(SetupAction::Adjust(Adjustment::RemoveGame(index)));
        html! {
            <span class="term">
                if is_sum { <code>{if index > 0 { "+ " } else { "" }}{term.name()}</code> }
                if !term.parameters.is_empty() { <span class="numbers parameters">{list(Brackets::Square)}</span> }
                <span class="numbers">{list(Brackets::Round)}</span>
                if is_sum { {icon_button(icons::BIN, cx.t(texts::REMOVE_GAME), Some(remove))} }
            </span>
        }
    };
    html! {
        <div class="controls">
            if size <= MOST_CONTROLS { {for notation.terms.iter().enumerate().map(term)} }
            {add_game(cx)}
            {misere(cx)}
            if cx.model.settings.shows(View::Graph) { {cx.model.setup.shown().map(|shown| picture(cx, shown.exploration))} }
        </div>
    }
}

/// How the game is drawn.
fn picture(cx: Cx, exploration: &Exploration) -> Html {
    let settings = &cx.model.settings;
    let nodes = |on: bool| Change::Nodes(if on { NodeStyle::Auto } else { NodeStyle::Labels });
    let sum = |on: bool| Change::Sum(if on { SumStyle::Product } else { SumStyle::Parts });
    html! {
        <span class="drawing">
            if exploration.sum.is_some() { {toggle(cx, texts::PRODUCT_GRAPH, settings.sum == SumStyle::Product, sum)} }
            if exploration.drawing.has_twins { {toggle(cx, texts::MERGE, settings.draw.merge, Change::Merge)} }
            {genus::switch(cx, exploration)}
            {toggle(cx, texts::BOARD_NODES, settings.nodes != NodeStyle::Labels, nodes)}
            {toggle(cx, texts::PANEL_CODE, cx.model.stepper.shows_code, Change::ShowCode)}
        </span>
    }
}

pub fn misere(cx: Cx) -> Html {
    let is_free =
        |notation: &&Notation| notation.terms.iter().all(|term| !term.form().always_misere);
    let Some(notation) = cx.model.controlled_notation().filter(is_free) else {
        return Html::default();
    };
    // A function that gives values or winners has settled how its game ends.
    let is_moveless =
        cx.model.setup.shown().is_some_and(|shown| shown.exploration.moveless.is_some());
    if is_moveless && !notation.misere {
        return Html::default();
    }
    toggle(cx, texts::MISERE, notation.misere, |on| SetupAction::Adjust(Adjustment::Misere(on)))
}

/// Makes the setup a sum with one more game.
fn add_game(cx: Cx) -> Html {
    let games = cx.model.gallery.cards.iter().map(|(game, _)| game).filter(|game| game.own_name);
    let items = games.map(|game| {
        let add = SetupAction::Adjust(Adjustment::AddGame(game.about.examples[0]));
        button(cx, "", game.about.title.get(cx.lang), add)
    });
    menu(cx.t(texts::ADD_GAME), items)
}

/// One of a term's two lists of words.
#[derive(Clone, Copy)]
struct WordList<'a> {
    notation: &'a Notation,
    term: usize,
    brackets: Brackets,
}

impl WordList<'_> {
    fn view(self, cx: Cx) -> Html {
        let term = &self.notation.terms[self.term];
        let count = self.brackets.count(term);
        html! {
            <>
                {for self.brackets.words(term).iter().enumerate().map(|(index, word)| self.field(cx, index, word))}
                if count.most != Some(count.least) {
                    {self.resize_button(cx, texts::ADD, icons::PLUS, ListEdit::Lengthen)}
                    {self.resize_button(cx, texts::REMOVE, icons::CLOSE, ListEdit::Shorten)}
                }
            </>
        }
    }

    fn name(self) -> Text {
        if self.brackets == Brackets::Square { texts::PARAMETER } else { texts::NUMBER }
    }

    /// A click handler, if the edit leaves a sound setup.
    fn on(self, cx: Cx, edit: ListEdit) -> Option<Callback<MouseEvent>> {
        let adjustment = Adjustment::List(self.term, self.brackets, edit);
        adjustment.apply(self.notation)?;
        Some(cx.on(SetupAction::Adjust(adjustment)))
    }

    fn field(self, cx: Cx, index: usize, word: &str) -> Html {
        let Self { term, brackets, .. } = self;
        let numeric = brackets.are_numeric(&self.notation.terms[term]);
        let label = format!("{} {}", cx.t(self.name()), index + 1);
        let nudge = |by: i64, path: &'static str, text: Text| {
            icon_button(
                path,
                &format!("{}: {label}", cx.t(text)),
                self.on(cx, ListEdit::Nudge(index, by)),
            )
        };
        let commit = cx.send.reform(move |word| {
            SetupAction::Adjust(Adjustment::List(term, brackets, ListEdit::Replace(index, word)))
                .into()
        });
        html! {
            <span class="number">
                if numeric { {nudge(-1, icons::MINUS, texts::LESS)} }
                <Field label={label.clone()} value={word.to_string()} {numeric} {commit}/>
                if numeric { {nudge(1, icons::PLUS, texts::MORE)} }
            </span>
        }
    }

    fn resize_button(self, cx: Cx, text: Text, path: &'static str, edit: ListEdit) -> Html {
        let onclick = self.on(cx, edit);
        let label = format!("{}: {}", cx.t(self.name()), cx.t(text));
        html! {
            <button type="button" class="resize" title={cx.t(text)} aria-label={label} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                {icon(path)}
            </button>
        }
    }
}
