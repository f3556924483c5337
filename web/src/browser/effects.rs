//! Carries out what the model asks for.

use gloo_utils::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Element, HtmlCanvasElement, HtmlElement, HtmlIFrameElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::Callback;

use super::address::Address;
use super::loader::loader;
use super::{files, storage};
use crate::model::effect::Download;
use crate::model::{Action, Effect, snippets};

/// Fails where the element that it acts on has gone, which leaves nothing to do.
pub fn perform(
    effect: Effect,
    root: &HtmlElement,
    address: Option<&Address>,
    send: &Callback<Action>,
) -> Result<(), JsValue> {
    let tell = |stored: Result<(), JsValue>| send.emit(Action::StorageWorks(stored.is_ok()));
    match effect {
        Effect::WriteAddress(settings, entry) => {
            address.ok_or(JsValue::NULL)?.show(settings, entry)
        }
        Effect::Store(key, value) => tell(storage::write(&key, value, send)),
        Effect::RecordProgress(line) => tell(storage::record_progress(&line, send)),
        Effect::Copy(text) => {
            let copying = JsFuture::from(loader().copy(&text));
            let send = send.clone();
            spawn_local(async move { send.emit(Action::Copied(copying.await.is_ok())) });
        }
        Effect::Download(name, Download::Text(media_type, text)) => {
            files::download_text(&name, media_type, &text)?;
        }
        Effect::Download(name, Download::Bytes(media_type, bytes)) => {
            files::download_bytes(&name, media_type, &bytes)?;
        }
        Effect::Download(name, Download::Png) => {
            files::download(
                &name,
                &find::<HtmlCanvasElement>(root, "dialog canvas")?.to_data_url()?,
            )?;
        }
        Effect::Download(name, Download::Page(settings)) => {
            let page = snippets::offline_page(&loader().script(), &settings);
            files::download_text(&name, "text/html", &page)?;
        }
        Effect::Download(name, Download::Script) => {
            files::download_text(&name, "text/javascript", &loader().script())?;
        }
        Effect::Print => {
            let frame: HtmlIFrameElement = find(root, "dialog iframe")?;
            frame.content_window().ok_or(JsValue::NULL)?.print()?;
        }
        Effect::FullScreen(fill) => loader().fill_screen(root, fill),
        Effect::ScrollToTop => window().scroll_to_with_x_and_y(0.0, 0.0),
        Effect::RevealStep => reveal_step(root)?,
        Effect::RevealMark => reveal(&find(root, ".exercise .entries")?),
        Effect::PlaceCaret(at) => {
            find::<HtmlTextAreaElement>(root, "textarea:focus")?.set_selection_range(at, at)?;
        }
    }
    Ok(())
}

fn find<T: JsCast>(root: &Element, selector: &str) -> Result<T, JsValue> {
    root.query_selector(selector)?.map(JsCast::unchecked_into).ok_or(JsValue::NULL)
}

/// Scrolls no further than it must. A widget scrolls only within itself.
fn reveal_step(root: &Element) -> Result<(), JsValue> {
    if let Ok(reason) = find::<HtmlElement>(root, ".argument [aria-current]") {
        let pane: Element = find(root, ".argument")?;
        let foot = reason.offset_top() + reason.offset_height() - pane.client_height();
        pane.set_scroll_top(pane.scroll_top().max(foot).min(reason.offset_top()));
    }
    reveal(&find(root, ".page .step, .page .argument [aria-current]")?);
    Ok(())
}

fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
