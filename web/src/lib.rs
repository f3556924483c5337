//! Mexlab in the browser.
//!
//! The public modules are headless and are tested natively. `ui` only draws their state, and
//! `browser` ties it to workers, the address bar and JavaScript.

/// Whether typed rules and tables are built in. Where they are not, the loader fetches the module that has them.
const FULL: bool = cfg!(feature = "full");

pub mod camera;
pub mod course;
pub mod drafts;
pub mod listing;
pub mod plot;
pub mod protocol;
pub mod record;
pub mod share;
pub mod state;
pub mod texts;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;
