//! Files to and from the user, and the clipboard.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, File, FileReader, HtmlDocument, HtmlElement, HtmlTextAreaElement, Url,
};

use super::window;

/// Where this copy of Mexlab came from.
#[derive(Clone, Default)]
pub struct Origin {
    /// The folder that holds `mexlab.js`; empty if the script is inline.
    pub site: String,
    script: Option<js_sys::Function>,
}

thread_local! {
    static ORIGIN: RefCell<Origin> = RefCell::default();
}

/// The loader gives its folder, and a function that calls back with a script's text.
#[wasm_bindgen(js_name = setOrigin)]
pub fn set_origin(site: String, script: js_sys::Function) {
    ORIGIN.set(Origin { site, script: Some(script) });
}

impl Origin {
    pub fn get() -> Self {
        ORIGIN.with_borrow(Self::clone)
    }

    /// Asks for the text of the whole app's script, which may have to be fetched.
    pub fn with_script(&self, receive: impl FnOnce(String) + 'static) -> Option<()> {
        self.script.as_ref()?.call1(&JsValue::NULL, &Closure::once_into_js(receive)).ok().map(drop)
    }
}

pub fn download_text(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    download(name, &url);
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

pub fn download(name: &str, url: &str) -> Option<()> {
    let anchor: HtmlElement = window().document()?.create_element("a").ok()?.unchecked_into();
    anchor.set_attribute("href", url).and_then(|()| anchor.set_attribute("download", name)).ok()?;
    anchor.click();
    Some(())
}

/// The old command, since the newer clipboard exists only on https.
pub fn copy(area: &HtmlTextAreaElement) -> bool {
    area.select();
    command("copy", "")
}

/// An editing command on what has the focus. Text that is inserted this way can be undone.
pub fn command(name: &str, value: &str) -> bool {
    let document = window().document().map(JsCast::unchecked_into::<HtmlDocument>);
    document.is_some_and(|document| {
        document.exec_command_with_show_ui_and_value(name, false, value) == Ok(true)
    })
}

/// Reads UTF-8, or UTF-16 with its byte-order mark: enough of it that a longer file is still too long.
pub fn read_text(file: &File, done: impl FnOnce(String) + 'static) -> Option<()> {
    let reader = FileReader::new().ok()?;
    reader
        .read_as_text(&file.slice_with_i32_and_i32(0, 2 * mexlab::MAX_GRAPH_BYTES as i32 + 8).ok()?)
        .ok()?;
    let source = reader.clone();
    gloo_events::EventListener::once(&reader, "loadend", move |_| {
        done(source.result().ok().and_then(|text| text.as_string()).unwrap_or_default())
    })
    .forget();
    Some(())
}
