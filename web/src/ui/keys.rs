//! The stepper's keys, and keeping keys that are ours from the host page.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::state::{Action, END, Mode, Motion, Panel, State};

/// The action for a key going down. Any event of a key that means something here goes no further.
pub fn press(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let target: Element = event.composed_path().get(0).dyn_into().ok()?;
    let within = |selector: &str| target.closest(selector).ok().flatten().is_some();
    // Browsers send key events with no key when they fill in a form.
    let key = js_sys::Reflect::get(event, &"key".into()).ok()?.as_string()?;
    if event.ctrl_key() || event.meta_key() || event.alt_key() || key == "Tab" {
        return None;
    }
    let clicked = state.wanted().projector.then(|| clicker(&key, state)).flatten();
    let native = within("input, textarea, select, dialog")
        || within("button, summary, a") && matches!(&*key, " " | "Enter");
    if event.default_prevented() || native && clicked.is_none() {
        event.stop_propagation();
        return None;
    }
    // Past either end, a clicker turns the slide that the widget is on.
    let [first, last] = state.steps();
    let spent = matches!(clicked, Some(Action::Go(motion)) if state.step() == if motion == Motion::Next { last } else { first });
    if spent && state.mode == Mode::Element && !within(":fullscreen") {
        return None;
    }
    let action = clicked.or_else(|| stepper(&key, event.shift_key(), state))?;
    event.prevent_default();
    event.stop_propagation();
    (event.type_() == "keydown").then_some(action)
}

fn stepper(key: &str, shift: bool, state: &State) -> Option<Action> {
    let has_stepper = state.mode == Mode::App
        || state.wanted().projector
        || state.wanted().panels.has(Panel::Controls);
    Some(match (key, shift) {
        ("Escape", _) if state.settings.select.is_some() => Action::Select(None),
        _ if !has_stepper || !state.shows_steps() => return None,
        ("ArrowLeft", false) => Action::Go(Motion::Back),
        ("ArrowRight", false) => Action::Go(Motion::Next),
        ("ArrowLeft", true) => Action::Go(Motion::PreviousPosition),
        ("ArrowRight", true) => Action::Go(Motion::NextPosition),
        ("Home", _) => Action::Go(Motion::To(0)),
        ("End", _) => Action::Go(Motion::To(END)),
        (" ", _) => Action::Play(!state.playing),
        _ => return None,
    })
}

/// What the buttons of a presenter's clicker send. Its start button is F5, which would reload.
fn clicker(key: &str, state: &State) -> Option<Action> {
    Some(match key {
        "PageDown" | "ArrowDown" => Action::Go(Motion::Next),
        "PageUp" | "ArrowUp" => Action::Go(Motion::Back),
        "F5" => Action::Play(!state.playing),
        "b" | "B" | "." => Action::Blank,
        "Escape" => Action::Set("projector", "0".into()),
        _ => return None,
    })
}
