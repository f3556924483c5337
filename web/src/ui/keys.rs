//! The stepper's keys.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::takes_keys;
use crate::state::{Action, END, Motion};

/// The action for a key press, which then goes no further.
pub fn stepper(event: &KeyboardEvent, playing: bool) -> Option<Action> {
    let target: Element = event.composed_path().get(0).dyn_into().ok()?;
    let within = |selector: &str| target.closest(selector).ok().flatten().is_some();
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    if modified || event.default_prevented() || takes_keys(&target) || within("dialog") {
        return None;
    }
    let action = match (&*event.key(), event.shift_key()) {
        ("ArrowLeft", false) => Action::Go(Motion::Back),
        ("ArrowRight", false) => Action::Go(Motion::Next),
        ("ArrowLeft", true) => Action::Go(Motion::PreviousPosition),
        ("ArrowRight", true) => Action::Go(Motion::NextPosition),
        ("Home", _) => Action::Go(Motion::To(0)),
        ("End", _) => Action::Go(Motion::To(END)),
        (" ", _) if !within("button, summary, a") => Action::Play(!playing),
        ("Escape", _) => Action::Select(None),
        _ => return None,
    };
    event.prevent_default();
    event.stop_propagation();
    Some(action)
}
