//! What a game's `def` says of it.

use std::ops::Range;

use super::frozen::FrozenValue;
use crate::error::{Mistake, RuleError, excerpt};

/// What a game's function gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// The positions one move away.
    Moves,
    /// The Grundy value.
    Value,
    /// Whether the mover wins.
    Winner,
}

/// A keyword-only argument. It picks one game of a family, and no move changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name.
    pub name: String,
    /// Its default, as the text writes it.
    pub default: Option<String>,
}

/// A game's name, arguments and docstring.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The function's name.
    pub name: String,
    /// What the function gives.
    pub kind: GameKind,
    /// The arguments that make a position.
    pub arguments: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// Whether the one argument has a star, and so holds any number of values.
    pub starred: bool,
    /// Its keyword-only arguments.
    pub parameters: Vec<Parameter>,
    /// Its docstring, without the line that names a board.
    pub about: String,
    /// What follows `Board:` on the docstring's last line.
    pub board: Option<String>,
    /// Whether it can reach `split` or `game`.
    pub splits: bool,
    /// Whether it is offered, and no other function is likelier to be meant as the game.
    pub is_likeliest: bool,
    /// Whether its text takes a mex, so that even its 0s and 1s are Grundy values.
    pub(super) takes_mex: bool,
    /// The class that it is a method of.
    pub(super) class: Option<String>,
    /// Where the name of its `def` stands.
    pub(super) definition: Range<usize>,
    /// How many levels of each argument are annotated as lists.
    pub(super) list_depths: Vec<usize>,
}

impl Signature {
    /// As in `queen(a, b)`.
    pub fn heading(&self) -> String {
        let star = if self.starred { "*" } else { "" };
        format!("{}({star}{})", self.name, self.arguments.join(", "))
    }

    /// The error for adding a game that gives only winners to another.
    pub fn unaddable(&self) -> Box<RuleError> {
        Mistake::WinnerInSum { name: excerpt(&self.name) }.into()
    }

    /// The arguments of a position that is written as a move yields it.
    pub fn arguments_of(&self, position: &FrozenValue) -> Vec<FrozenValue> {
        match position {
            FrozenValue::Tuple(items) if self.arguments.len() > 1 || self.starred => items.clone(),
            _ => vec![position.clone()],
        }
    }
}
