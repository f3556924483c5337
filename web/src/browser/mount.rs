//! One running app or widget, as the element sees it.

use js_sys::Function;
use mexlab::{Lang, narrate};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use super::api::Fault;
use super::to_js;
use crate::state::{Action, END, Mode, Motion, Settings, State, Turn};
use crate::ui::{App, AppProps, Message};

/// What the element is told each time the state comes to rest.
#[derive(PartialEq, Clone, Serialize)]
pub struct Report {
    state: Vec<(&'static str, String)>,
    step: u32,
    last: u32,
    text: String,
    error: Option<Fault>,
    /// The start, and each setup played to.
    path: Vec<String>,
    answer: Option<Answer>,
}

/// A finished exercise.
#[derive(PartialEq, Clone, Serialize)]
struct Answer {
    exercise: Option<String>,
    seed: u32,
    game: String,
    correct: bool,
    mistakes: u32,
}

impl Report {
    pub fn new(state: &State) -> Self {
        Self {
            state: if state.shown.is_some() { state.shareable().pairs() } else { Vec::new() },
            step: state.step(),
            last: state.steps()[1],
            text: state.frame().map(|frame| narrate(frame, state.lang())).unwrap_or_default(),
            path: state
                .shown
                .iter()
                .map(|shown| &shown.solution.setup)
                .chain(&state.settings.moves)
                .cloned()
                .collect(),
            answer: state.attempt.finished.then(|| Answer {
                exercise: state.settings.get("exercise"),
                seed: state.settings.seed,
                game: state.shareable().game,
                correct: state.attempt.mistakes == 0,
                mistakes: state.attempt.mistakes,
            }),
            error: state.trouble.as_ref().map(|trouble| Fault::new(trouble, state.lang())),
        }
    }
}

#[wasm_bindgen]
pub struct Mount(AppHandle<App>);

#[wasm_bindgen]
impl Mount {
    /// Starts inside `root`. `page` is the element's attribute, and `language` that of its surroundings.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, page: &str, language: &str, report: Function) -> Self {
        let mode = match page {
            "app" => Mode::App,
            "embed" => Mode::Frame,
            _ => Mode::Element,
        };
        let lang =
            if language.to_ascii_lowercase().starts_with("zh") { Lang::Zh } else { Lang::En };
        let report =
            Callback::from(move |news: Report| drop(report.call1(&JsValue::NULL, &to_js(&news))));
        Self(Renderer::<App>::with_root_and_props(root, AppProps { mode, lang, report }).render())
    }

    /// Replaces the settings with these keys and values, which alternate.
    pub fn configure(&self, pairs: Vec<String>) {
        let (settings, trouble) = Settings::read(pairs.as_chunks().0);
        self.0.send_message(Message::Configure(Box::new(settings), trouble));
    }

    /// Does what the stepper's button of this name does.
    pub fn press(&self, button: &str) {
        self.0.send_message(Message::Command(match button {
            "first" => Action::Go(Motion::To(0)),
            "back" => Action::Go(Motion::Back),
            "next" => Action::Go(Motion::Next),
            "last" => Action::Go(Motion::To(END)),
            _ => Action::Play(button == "play"),
        }));
    }

    /// Plays the move to `setup`, as the reader would.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&self, setup: String) {
        self.0.send_message(Message::Command(Action::Turn(Turn::Move(setup))));
    }

    /// Stops its timers and jobs, and empties its root.
    pub fn destroy(self) {
        self.0.destroy();
    }
}
