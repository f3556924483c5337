//! The rule editor, with its game's answer and table beside it.

use mexlab::{Exploration, Signature, meaning, say, shortened};
use yew::prelude::*;

use super::buttons::{button, history_buttons, icon_button, menu, setup_chip};
use super::context::Cx;
use super::tokens::outcome_token;
use super::{console, icons, notices, patterns, python, table};
use crate::model::rules::RulesAction;
use crate::model::samples::{SAMPLES, some_setup};
use crate::model::settings::Panel;
use crate::model::setup::SetupAction;
use crate::texts;

/// How many positions are looked through for one that moves to itself.
const MOST_SCANNED: usize = 1000;

pub fn view(cx: Cx) -> Html {
    let rules = &cx.model.rules;
    let panels = cx.model.panels();
    let exploration = cx.model.setup.shown().map(|shown| shown.exploration);
    let game = |game: &Signature| {
        setup_chip(cx, &game.heading(), SetupAction::Choose(some_setup(game, rules.text())))
    };
    html! {
        <div class="duo rules-view">
            <div class="main">
                <div class="tools">
                    if panels.has(Panel::Controls) { {library(cx)} }
                    if rules.games().len() > 1 { {for rules.games().iter().map(game)} }
                </div>
                {python::view(cx)}
                {remark(cx)}
                {console::view(cx)}
            </div>
            if let Some(exploration) = exploration {
                <div class="second values">
                    if panels.has(Panel::Mex) || panels.has(Panel::Answer) { {verdict(cx, exploration)} }
                    {table::values(cx)}
                </div>
                {patterns::view(cx, "")}
            }
        </div>
    }
}

fn verdict(cx: Cx, exploration: &Exploration) -> Html {
    let solution = &exploration.solution;
    let value = solution.value.map(|value| format!(" · {} {value}", cx.t(texts::VALUE)));
    html! {
        <p class="verdict">
            {outcome_token(solution.outcome)}
            <span><code>{shortened(&solution.setup, 80)}</code><span class="muted">{meaning(solution.outcome, cx.lang)}{value}</span></span>
        </p>
    }
}

/// What stands under the text. A position that the app made up is no evidence against the rule.
fn remark(cx: Cx) -> Html {
    let Some(alert) = cx.model.alert() else { return advice(cx) };
    let setup = cx.model.settings.setup();
    if !cx.model.rules.excuses(alert, setup) {
        return notices::banner(cx);
    }
    let question = say!(
        cx.lang,
        "Is {setup} a position of your game? Mexlab made it up. If not, type one in the box at the top.",
        "{setup} 是这个游戏的局面吗？它是 Mexlab 随手取的；如果不是，请在顶部的输入框里写一个。"
    );
    html! {
        <div class="made-up" role="status">
            <p><strong>{question}</strong></p>
            {notices::hint(&alert.sentences(cx.lang))}
        </div>
    }
}

/// How to write a rule or, since a cycle is more often a slip than meant, where it has one.
fn advice(cx: Cx) -> Html {
    let drawing = cx.model.setup.explore.fresh().map(|exploration| &exploration.drawing);
    let Some(drawing) = drawing.filter(|drawing| drawing.diagram.graph().has_cycles()) else {
        return notices::hint(cx.t(texts::RULES_HELP));
    };
    let graph = drawing.diagram.graph();
    let looping = graph
        .nodes()
        .take(MOST_SCANNED)
        .find(|&node| graph.targets(node).any(|target| target == node));
    let text = looping.map_or(cx.t(texts::HAS_CYCLES).into(), |node| {
        let setup = shortened(drawing.setup_at(node), 60);
        say!(
            cx.lang,
            "{setup} can move to itself, so play need not end. Should a range start at 1?",
            "{setup} 能走到它自己，游戏可能永不结束。range 是不是应该从 1 开始？"
        )
    });
    html! { <p class="refusal" role="status">{text}</p> }
}

fn library(cx: Cx) -> Html {
    let rules = &cx.model.rules;
    let drafts = rules.drafts().into_iter().map(|(id, draft)| {
        let label = format!("{}{}", cx.t(texts::DRAFT), shortened(draft.title(), 40));
        button(cx, "", &label, RulesAction::OpenDraft(id.clone()))
    });
    let samples = SAMPLES.iter().enumerate();
    let samples = samples
        .map(|(index, sample)| button(cx, "", cx.t(sample.title), RulesAction::OpenSample(index)));
    let undo = rules.can_undo().then_some(RulesAction::Undo);
    let redo = rules.can_redo().then_some(RulesAction::Redo);
    html! {
        <>
            {button(cx, "", cx.t(texts::NEW_RULE), RulesAction::New)}
            {menu(cx.t(texts::OPEN_RULES), drafts.chain(samples))}
            {history_buttons(cx, undo, redo)}
            if rules.draft_id().is_some() {
                {icon_button(icons::BIN, cx.t(texts::DELETE_DRAFT), Some(cx.on(RulesAction::Delete)))}
            }
        </>
    }
}
