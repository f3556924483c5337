//! The share dialog: each link, snippet and file beside a preview of it.

use mexlab::{Format, Text};
use yew::prelude::*;

use super::buttons::{button, dialog_title, segments, toggle};
use super::context::{Cx, Same};
use super::print::Print;
use super::{measured, miniature, notices, svg};
use crate::model::Action;
use crate::model::action::Dialog;
use crate::model::settings::{Panel, Settings, View};
use crate::model::share::{Offer, ShareAction};
use crate::texts;

/// A longer text would make its box sluggish.
const LONGEST_SHOWN: usize = 100_000;

pub fn view(cx: Cx, offer: Offer) -> Html {
    let share = &cx.model.share;
    let tabs = |title: Text, offers: &[Offer]| {
        let offers: Vec<(Offer, Text)> =
            offers.iter().map(|&offer| (offer, offer.words()[0])).collect();
        let open = |offer: Offer| Action::Open(Some(Dialog::Share(offer)));
        html! { <div><h3>{cx.t(title)}</h3>{segments(cx, title, offer, &offers, open)}</div> }
    };
    let is_handout = offer == Offer::File(Format::Handout);
    let text = share.text.as_ref().filter(|_| !is_handout);
    let is_ready = share.text.is_some()
        || offer == Offer::Page
        || offer == Offer::Png && cx.model.setup.explore.fresh().is_some();
    let (class, download) = match offer {
        Offer::Page => ("primary", texts::DOWNLOAD_PAGE),
        Offer::Element => ("", texts::DOWNLOAD_SCRIPT),
        _ => ("primary", texts::DOWNLOAD),
    };
    html! {
        <>
            {dialog_title(cx, texts::SHARE_TITLE)}
            <div class="offers">
                {tabs(texts::SHARE_LIVE, Offer::LIVE)}
                if cx.model.settings.lesson.is_none() { {tabs(texts::SHARE_PICTURE, Offer::STILL)}{tabs(texts::SHARE_BOARD, Offer::BOARDS)} }
            </div>
            <div class="share">
                <div class="recipe">
                    <p>{cx.t(offer.words()[1])}</p>
                    if matches!(offer, Offer::Iframe | Offer::Element) { {widget_options(cx)} }
                    if let Some(text) = text.filter(|text| text.len() <= LONGEST_SHOWN) {
                        <textarea readonly=true rows="7" aria-label={cx.t(texts::TEXT_TO_COPY)} value={text.to_string()}/>
                    }
                    if let Some(warning) = share.warning(&cx.model.host.location) {
                        <p class="warning" role="status">{cx.t(warning)}</p>
                    }
                    {share.export.failure().or(share.board.failure()).map(|alert| notices::refusal(cx, alert))}
                    <div class="tools">
                        if text.is_some_and(|text| text.len() <= LONGEST_SHOWN || Offer::LIVE.contains(&offer)) {
                            {button(cx, "primary", cx.t(texts::COPY), ShareAction::Copy)}
                        }
                        if is_ready && is_handout { {button(cx, "primary", cx.t(texts::PRINT), ShareAction::Print)} }
                        if is_ready && offer.file().is_some() { {button(cx, class, cx.t(download), ShareAction::Download)} }
                        {notices::copy_result(cx)}
                    </div>
                </div>
                <div class="preview" role="group" aria-label={cx.t(texts::PREVIEW)}>{preview(cx, offer)}</div>
            </div>
        </>
    }
}

fn widget_options(cx: Cx) -> Html {
    let share = &cx.model.share;
    let panel = |(_, panel): (&str, Panel)| {
        let name = match panel {
            Panel::Setup => texts::PANEL_SETUP,
            Panel::Rule => texts::PANEL_RULE,
            Panel::Legend => texts::PANEL_LEGEND,
            Panel::Caption => texts::PANEL_CAPTION,
            Panel::Controls => texts::PANEL_CONTROLS,
            Panel::Mex => texts::PANEL_MEX,
            Panel::Code => texts::PANEL_CODE,
            Panel::Answer => texts::ANSWER,
        };
        toggle(cx, name, share.panels.has(panel), |on| ShareAction::Panel(panel, on))
    };
    html! {
        <div class="widget-options">
            {for Panel::ALL.map(panel)}
            {toggle(cx, texts::AUTOPLAY, share.autoplay, ShareAction::Autoplay)}
        </div>
    }
}

fn preview(cx: Cx, offer: Offer) -> Option<Html> {
    let model = cx.model;
    Some(match offer {
        Offer::File(Format::Handout) => {
            let page = model.share.text.as_deref()?.to_string();
            html! { <iframe title={cx.t(texts::HANDOUT)} sandbox="allow-same-origin allow-modals" srcdoc={page}/> }
        }
        Offer::Board(_) => {
            let boards = match model.play.standing().filter(|_| model.settings.shows(View::Play)) {
                Some(standing) => standing.parts.iter().map(|part| part.board.clone()).collect(),
                None => {
                    model.illustration(&model.setup.explore.fresh()?.drawing, 0)?.boards.clone()
                }
            };
            measured::view("", move |size| miniature::boards(&miniature::plain(&boards), size))
        }
        Offer::File(_) | Offer::Png => {
            let exploration = Same(model.setup.explore.fresh()?.clone());
            let step = model.exported_step();
            html! { <Print nodes={model.settings.nodes} {exploration} {step} is_in_parts={model.sum().is_some()} lang={cx.lang} selected={model.selected().filter(|_| step.is_some())}/> }
        }
        _ => {
            let (_, settings) = model.share.offered.as_ref()?;
            let settings = Settings { lang: Some(cx.lang), projector: false, ..settings.clone() };
            let attributes =
                settings.pairs().into_iter().map(|(key, value)| (key, value.to_string()));
            svg::tag("mex-lab", attributes.collect(), Html::default())
        }
    })
}
