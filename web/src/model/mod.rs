//! The whole app with no browser and no solving.
//!
//! [`Model::update`] takes an [`Action`] and returns [`Effect`]s. What the engine is to work on and
//! which timers are to run are derived from the state, by [`Model::wanted`] and [`Model::timers`].

pub mod action;
pub mod adjust;
pub mod alert;
pub mod atlas;
pub mod board_cache;
pub mod course;
pub mod draft;
pub mod draft_store;
pub mod editor;
pub mod effect;
pub mod gallery;
pub mod history;
pub mod indent;
pub mod judge;
pub mod play;
pub mod pointing;
pub mod query;
pub mod quotient;
pub mod reader;
pub mod report;
pub mod rules;
pub mod samples;
pub mod settings;
pub mod setup;
pub mod share;
pub mod sheet;
mod showing;
pub mod snippets;
pub mod spotlight;
mod state;
pub mod stepper;
pub mod table;
pub mod timeline;
mod update;
pub mod worksheet;
pub mod writing;

pub use action::Action;
pub use effect::Effect;
pub use state::{Host, Mode, Model};
