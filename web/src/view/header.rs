//! The bar at the top, and the setup box.

use mexlab::Lang;
use yew::prelude::*;

use super::atlas;
use super::buttons::{button, icon_button, menu};
use super::context::Cx;
use super::dom::is_composing;
use super::icons::{self, icon};
use crate::model::Action;
use crate::model::action::{Change, Dialog};
use crate::model::settings::{Chapter, Settings, Theme, View};
use crate::model::setup::SetupAction;
use crate::model::share::Offer;
use crate::model::writing::WriteAction;
use crate::{lesson_texts, texts};

pub fn view(cx: Cx) -> Html {
    let is_reading = cx.model.settings.lesson.is_some();
    let chapter = if is_reading { None } else { Some(Chapter::Contents) };
    html! {
        <header>
            <h1><span class="logo" aria-hidden="true"><i/><i/></span><span class="name">{"Mexlab"}</span></h1>
            <button type="button" class="games" aria-haspopup="dialog" onclick={cx.on(Action::Open(Some(Dialog::Gallery)))}>
                {icon(icons::GRID)}{cx.t(texts::GAMES)}
            </button>
            {setup_box(cx)}
            <button type="button" class="wide" aria-pressed={is_reading.to_string()} onclick={cx.on(Change::Lesson(chapter))}>
                {cx.t(texts::LESSONS)}
            </button>
            if !cx.model.settings.is_first_screen { {share_button(cx, "wide")} }
            {more(cx, chapter)}
        </header>
    }
}

fn share_button(cx: Cx, class: &'static str) -> Html {
    button(cx, class, cx.t(texts::SHARE), Action::Open(Some(Dialog::Share(Offer::Link))))
}

/// The one menu. What is "narrow" is here only when the bar has no room for it.
fn more(cx: Cx, chapter: Option<Chapter>) -> Html {
    let is_first_screen = cx.model.settings.is_first_screen;
    let other_theme = if cx.model.is_dark() { Theme::Light } else { Theme::Dark };
    let other_lang = cx.lang.pick(Lang::Zh, Lang::En);
    let mut items = vec![
        button(cx, "narrow", cx.t(texts::LESSONS), Change::Lesson(chapter)),
        html! { <button type="button" lang={other_lang.tag()} onclick={cx.on(Change::Lang(other_lang))}>{cx.t(texts::OTHER_LANGUAGE)}</button> },
        button(cx, "", cx.t(texts::SWITCH_THEME), Change::Theme(other_theme)),
        button(cx, "", cx.t(texts::PROJECTOR), Change::Projector(true)),
        button(cx, "", cx.t(texts::TYPE_A_RULE), Change::View(View::Rules)),
        button(cx, "", cx.t(lesson_texts::WRITE), WriteAction::Enter),
        button(cx, "", cx.t(atlas::TITLE), SetupAction::Choose(Settings::FIRST_FAMILY.into())),
        button(cx, "", cx.t(texts::JUDGE_TITLE), Action::Open(Some(Dialog::Judge))),
    ];
    if is_first_screen {
        items.push(button(cx, "", cx.t(texts::ALL_CONTROLS), Change::ShowControls));
    }
    items.push(share_button(cx, if is_first_screen { "" } else { "narrow" }));
    menu(html! { <>{icon(icons::MORE)}<span class="unseen">{cx.t(texts::MENU)}</span></> }, items)
}

pub fn setup_box(cx: Cx) -> Html {
    let onkeydown = cx.maybe(|event: KeyboardEvent| {
        (event.key() == "Enter" && !is_composing(&event)).then_some(SetupAction::Submit)
    });
    let alert = cx.model.alert();
    let is_invalid =
        alert.is_some_and(|alert| alert.error().is_some() && alert.span_in_rules().is_none());
    html! {
        <div class="setup">
            <input
                type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
                aria-label={cx.t(texts::SETUP)}
                aria-invalid={is_invalid.to_string()}
                aria-describedby={is_invalid.then_some("alert")}
                placeholder="nim(1, 2, 3)"
                value={cx.model.setup.text.clone()}
                oninput={cx.on_text(SetupAction::Type)}
                onblur={cx.model.setup.is_provisional.then(|| cx.on(SetupAction::Submit))}
                {onkeydown}
            />
            if cx.model.setup.is_provisional {
                {icon_button(icons::ENTER, cx.t(texts::SOLVE), Some(cx.on(SetupAction::Submit)))}
            }
        </div>
    }
}
