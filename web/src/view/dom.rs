//! What views ask of the document.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The element that an event came from, which must be a `T`.
pub fn target_of<T: JsCast>(event: &Event) -> T {
    // `target` is the shadow host by the time Yew hands the event on; the path still knows.
    event.composed_path().get(0).unchecked_into()
}

/// The value of the input, text area or select that an event came from.
pub fn value_of(event: &Event) -> String {
    let value = js_sys::Reflect::get(&target_of::<Element>(event), &"value".into());
    value.ok().and_then(|value| value.as_string()).unwrap_or_default()
}

/// Whether a key is an input method's. Safari sends the last one after the composition has ended.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// The first element under `root` that `selector` matches, which must be a `T`.
pub fn find<T: JsCast>(root: &Element, selector: &str) -> Option<T> {
    root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}
