//! Keeps the address bar in step with the state.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;

use super::window;
use crate::state::{Settings, write_link};

/// Safari throws after 100 changes in 30 seconds, so past this many they wait for a lull.
const WRITES_PER_WINDOW: u32 = 60;
const WINDOW_MS: f64 = 30_000.0;
const LULL_MS: u32 = 800;

pub struct Address {
    /// The settings that the address stands for; `None` while a link is being opened.
    current: Option<Settings>,
    window_start: f64,
    writes: u32,
    deferred: Option<Timeout>,
    _listener: EventListener,
}

impl Address {
    /// Calls `changed` when the user edits the address or goes back or forward.
    pub fn new(changed: impl Fn() + 'static) -> Self {
        let _listener = EventListener::new(&window(), "hashchange", move |_| changed());
        Self { current: None, window_start: 0.0, writes: 0, deferred: None, _listener }
    }

    /// The fragment. It stays as the user gave it until the settings next change.
    pub fn open(&mut self) -> String {
        (self.current, self.deferred) = (None, None);
        window().location().hash().unwrap_or_default()
    }

    /// Another game or lesson is a new entry in the history; anything else changes the present one.
    pub fn show(&mut self, settings: Settings) {
        let Some(previous) = self.current.replace(settings.clone()) else { return };
        if previous == settings {
            return;
        }
        let new_game = (&previous.game, &previous.graph, previous.lesson)
            != (&settings.game, &settings.graph, settings.lesson);
        let write = move || {
            // Without its graph, the link at least says which one is missing.
            let link = write_link(&settings)
                .or_else(|| write_link(&Settings { graph: None, rules: None, ..settings }));
            let url = format!("#{}", link.unwrap_or_default());
            // A sandboxed frame may refuse; the app works on without links.
            let _ = window().history().and_then(|history| match new_game {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
            });
        };
        if Date::now() - self.window_start > WINDOW_MS {
            (self.window_start, self.writes) = (Date::now(), 0);
        }
        self.writes += 1;
        self.deferred = if new_game || self.writes <= WRITES_PER_WINDOW {
            write();
            None
        } else {
            Some(Timeout::new(LULL_MS, write))
        };
    }
}
