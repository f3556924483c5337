//! A text's functions as games, and formulas over their positions.

mod discovery;
mod formula;
mod frozen;
mod guests;
mod member;
mod needs;
mod notation;
mod outline;
mod position;
mod recording;
mod returns;
mod rules;
mod script;
mod signature;
mod trial;
mod typed_game;
mod valued;
mod yields;

pub use formula::{Formula, ResultType};
pub use frozen::FrozenValue;
pub use guests::{BuiltInGame, BuiltInGames};
pub use outline::{Helper, Outline};
pub use rules::Rules;
pub use signature::{GameKind, Parameter, Signature};
pub use typed_game::TypedGame;
