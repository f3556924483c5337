//! The parts that only a browser has, and what the loader may call.

pub mod address;
pub mod pool;
mod worker;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Window};
use yew::{AppHandle, Renderer};

use crate::ui::{App, AppProps};

pub fn window() -> Window {
    web_sys::window().expect_throw("the interface runs in a window")
}

/// A running app.
#[wasm_bindgen]
pub struct Mount(AppHandle<App>);

#[wasm_bindgen]
impl Mount {
    /// Starts the app inside `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element) -> Self {
        Self(Renderer::<App>::with_root_and_props(root, AppProps {}).render())
    }

    /// Stops its timers and jobs, and empties its root.
    pub fn destroy(self) {
        self.0.destroy();
    }
}
