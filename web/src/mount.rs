//! One running app or widget, as the element sees it.

use std::cell::RefCell;

use js_sys::{Date, Function, Math};
use mexlab::{Lang, Source};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use crate::app::{App, AppMessage, ElementHost};
use crate::browser::loader::loader;
use crate::model::play::PlayAction;
use crate::model::report::Report;
use crate::model::settings::{END, Settings};
use crate::model::share::Location;
use crate::model::stepper::{Motion, StepAction};
use crate::model::{Action, Host, Mode};

thread_local! {
    /// Yew never frees the listeners of a root, so a removed element's is kept for the next.
    static VACANT: RefCell<Vec<Mount>> = RefCell::default();
}

#[wasm_bindgen]
pub struct Mount {
    app: AppHandle<App>,
    element: Element,
}

#[wasm_bindgen]
impl Mount {
    /// Starts inside `root`. `page` is the element's attribute, and `language` that of its
    /// surroundings. `report` is called with JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, page: &str, language: &str, report: Function) -> Self {
        let host = Host {
            mode: match page {
                "app" => Mode::App,
                "embed" => Mode::Frame,
                _ => Mode::Element,
            },
            lang: if language.to_ascii_lowercase().starts_with("zh") { Lang::Zh } else { Lang::En },
            location: location(),
            now: || Date::now() as u64,
            script: || loader().script(),
            seed: Math::random().to_bits(),
        };
        let report = Callback::from(move |news: Report| {
            let text = serde_json::to_string(&news).expect("a report has a JSON form");
            report.call1(&JsValue::NULL, &text.into()).unwrap_throw();
        });
        let mount = VACANT.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let element = gloo_utils::document().create_element("div").unwrap_throw();
            element.set_class_name("lodging");
            Self { app: Renderer::with_root(element.clone()).render(), element }
        });
        root.replace_children_with_node_1(&mount.element);
        mount.app.send_message(AppMessage::Let(Some(ElementHost { host, report })));
        mount
    }

    /// Replaces the settings with these keys and values, which alternate.
    pub fn configure(&self, pairs: Vec<String>) {
        let (settings, alert) =
            Settings::read(pairs.as_chunks().0.iter().map(|pair| Ok(pair.each_ref())));
        self.app.send_message(AppMessage::Configure(Box::new(settings), alert));
    }

    /// Does what the stepper's button of this name does.
    pub fn press(&self, button: &str) {
        let action = match button {
            "first" => StepAction::Go(Motion::To(0)),
            "back" => StepAction::Go(Motion::Back),
            "next" => StepAction::Go(Motion::Next),
            "last" => StepAction::Go(Motion::To(END)),
            "play" => StepAction::Play,
            _ => StepAction::Pause,
        };
        self.app.send_message(AppMessage::Command(action.into()));
    }

    /// Plays the move to `setup`, as the reader would.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&self, setup: String) {
        self.app.send_message(AppMessage::Command(PlayAction::Move(setup).into()));
    }

    /// Lights a position or, in a lesson, shows its boards. `None` stops that.
    pub fn point(&self, setup: Option<String>, graph: Option<String>, rules: Option<String>) {
        let source = setup.map(|setup| {
            Source::new(setup).with_graph(graph.map(Into::into)).with_rules(rules.map(Into::into))
        });
        self.app.send_message(AppMessage::Command(Action::Spotlight(source)));
    }

    /// Stops its timers and jobs, and empties its root.
    pub fn destroy(self) {
        self.app.send_message(AppMessage::Let(None));
        self.element.remove();
        VACANT.with_borrow_mut(|vacant| vacant.push(self));
    }
}

fn location() -> Location {
    let location = gloo_utils::window().location();
    let address = location.href().unwrap_or_default();
    Location {
        page: address.split('#').next().unwrap_or_default().into(),
        site: loader().site(),
        is_local: matches!(location.hostname().as_deref(), Ok("" | "localhost" | "127.0.0.1")),
    }
}
