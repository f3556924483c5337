//! A lesson's title, prose and figures. `js/lesson.js` joins the prose to the figures.

use std::collections::HashMap;

use mexlab::scene::Point;
use mexlab::scene::board::{BoardView, Purpose};
use mexlab::shortened;
use mexlab_course::{LESSONS, Typesetting};
use web_sys::Element;
use yew::prelude::*;

use super::context::Cx;
use super::dom::target_of;
use super::{miniature, worksheet};
use crate::model::action::Change;
use crate::model::settings::Chapter;

/// The room for a tip's boards, in pixels.
const TIP: Point = Point::new(200.0, 116.0);
const MOST_TIP_BOARDS: usize = 4;

pub fn view(cx: Cx) -> Html {
    let reader = &cx.model.reader;
    let manuscript = &reader.manuscript;
    let attributes = |figure: usize| {
        reader.task_in(figure).map(|index| cx.model.question_attributes(index)).unwrap_or_default()
    };
    let how = Typesetting { lang: cx.lang, flaws: reader.flaws(), attributes: &attributes };

    // A block is known by its markup, so an edit restarts no figure but its own.
    let mut seen: HashMap<AttrValue, usize> = HashMap::new();
    let block = |markup: String| {
        let markup = AttrValue::from(markup);
        let repeats = seen.entry(markup.clone()).or_default();
        *repeats += 1;
        html! { <div class="block" key={format!("{repeats} {markup}")}>{Html::from_html_unchecked(markup)}</div> }
    };
    html! {
        <>
            if manuscript.title.is_some() {
                <h2 class="title">{Html::from_html_unchecked(manuscript.title_html(how).into())}</h2>
            }
            <div class="prose" onclick={cx.maybe(follow_link)}>
                {manuscript.blocks_html(how).into_iter().map(block).collect::<Html>()}
            </div>
            {worksheet::score(cx)}
            {tip(cx).unwrap_or_default()}
        </>
    }
}

fn follow_link(event: MouseEvent) -> Option<Change> {
    let link = target_of::<Element>(&event).closest("[data-lesson]").ok()??;
    let name = link.get_attribute("data-lesson")?;
    let index = LESSONS.iter().position(|lesson| lesson.name == name)?;
    event.prevent_default();
    Some(Change::Lesson(Some(Chapter::Lesson(index))))
}

/// The position pointed at, where no figure in sight holds it.
fn tip(cx: Cx) -> Option<Html> {
    let spotlight = &cx.model.spotlight;
    let setup = spotlight.setup().filter(|_| !spotlight.is_working())?;
    let standing = spotlight.standing();
    let parts = standing.map_or(&[][..], |standing| &standing.parts);
    let views: Vec<BoardView> = parts.iter().map(|part| BoardView::new(&part.board)).collect();
    let has_boards = (1..=MOST_TIP_BOARDS).contains(&views.len());
    let purpose = if views.len() == 1 { Purpose::Figure } else { Purpose::Miniature };
    Some(html! {
        <div class="board-tip" role="tooltip">
            if has_boards { {miniature::boards_for(purpose, &views, TIP)} }
            <code>{shortened(standing.map_or(setup, |standing| &standing.now().setup), 80)}</code>
        </div>
    })
}
