//! How a game presents itself to the notation and the gallery.

use std::rc::Rc;

use mexlab_solver::Game;

use crate::Text;

/// A line of the catalogue.
pub struct Entry {
    /// The name in the setup notation.
    pub name: &'static str,
    /// The name in prose.
    pub title: Text,
    /// What a move is.
    pub rule: Text,
    /// Who wins, and why.
    pub theorem: Text,
    /// Setups worth looking at; the first stands for the game.
    pub examples: &'static [&'static str],
    /// What goes in the square brackets.
    #[doc(hidden)]
    pub parameters: Parameters,
    /// What the rule calls them.
    #[doc(hidden)]
    pub parameters_name: Text,
    /// What goes in the round brackets.
    #[doc(hidden)]
    pub position: Position,
    /// Its board, and the picture of its theorem.
    #[doc(hidden)]
    pub look: Look,
    /// The names of the two coordinates on a grid.
    #[doc(hidden)]
    pub axes: [&'static str; 2],
    /// Whether the game's own rule makes the last mover lose.
    pub always_misere: bool,
    /// Checks the parameters and makes the game. A game of [`Position::Tokens`] has none.
    #[doc(hidden)]
    pub build: Option<Build>,
    /// Checks a position against the parameters, and puts it in its normal form.
    #[doc(hidden)]
    pub admit: fn(&[u64], &mut [u64]) -> Result<(), Fault>,
}

impl Entry {
    /// Whether the rule and the theorem are about misère play.
    pub fn is_misere(&self) -> bool {
        self.always_misere || self.name.starts_with("misere ")
    }
}

type Build = fn(&[u64]) -> Result<Rc<dyn Game>, Fault>;

/// What most entries have in common.
pub(crate) const PLAIN: Entry = Entry {
    name: "",
    title: Text { en: "", zh: "" },
    rule: Text { en: "", zh: "" },
    theorem: Text { en: "", zh: "" },
    examples: &[],
    parameters: Parameters::Numbers(Count::exactly(0)),
    parameters_name: Text { en: "", zh: "" },
    position: Position::Heaps,
    look: Look::Plain,
    axes: ["a", "b"],
    always_misere: false,
    build: None,
    admit: |_, _| Ok(()),
};

/// The boards and proofs that the engine can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// None: the game is played from a list of moves, and search is its proof.
    Plain,
    /// Heaps of stones; binary columns.
    Nim,
    /// Heaps of stones; groups of m + 1.
    Bash,
    /// Heaps of stones; the repeating window.
    Subtraction,
    /// Stones on a table of seats; the table of stones against seats.
    Team,
    /// Stones that can be handed on; equal pairs.
    Sharing,
    /// A queen; two rays.
    Wythoff,
    /// Stairs; the odd ones.
    Staircase,
    /// A strip; paired coins.
    SilverDollar,
    /// Two bars; the chain of forced moves.
    Euclid,
    /// Tokens on the loaded graph.
    Graph,
    /// Rows of pins that split; the sequence of values.
    Pins,
    /// Dominoes on a grid; its regions and their XOR.
    Cram,
    /// A bar of chocolate; the value that each bite leaves.
    Chomp,
}

/// The form of a game's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameters {
    /// Whole numbers.
    Numbers(Count),
    /// An octal code, which the game receives digit by digit.
    OctalCode,
}

/// The form of a game's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Whole numbers that make one position. Where their number is bounded, those left out are 0.
    Numbers(Count),
    /// One or more heaps, each a part of a sum.
    Heaps,
    /// One or more vertices of the loaded graph, each a part of a sum.
    Tokens,
}

impl Position {
    /// A term's numbers, as the parts of a sum that they make.
    pub fn parts(self, numbers: &[u64]) -> impl Iterator<Item = &[u64]> {
        numbers.chunks(if let Self::Numbers(_) = self { numbers.len().max(1) } else { 1 })
    }
}

/// How many numbers there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The fewest.
    pub least: usize,
    /// The most, if there is a bound.
    pub most: Option<usize>,
}

impl Count {
    /// Just `count`.
    pub const fn exactly(count: usize) -> Self {
        Self { least: count, most: Some(count) }
    }

    /// `least` or more.
    pub const fn at_least(least: usize) -> Self {
        Self { least, most: None }
    }

    /// Whether `count` numbers will do.
    pub fn allows(self, count: usize) -> bool {
        count >= self.least && self.most.is_none_or(|most| count <= most)
    }
}

/// A game's objection to one of its numbers.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// Which number.
    pub index: usize,
    /// What is wrong with it.
    pub message: Text,
    /// What to do about it.
    pub hint: Text,
}

/// Refuses an amount of 0, with which a move would change nothing.
pub(crate) fn require_positive(amounts: &[u64]) -> Result<(), Fault> {
    let fault = |index| Fault {
        index,
        message: Text {
            en: "A move must take at least one stone.", zh: "每步至少要取一颗石子。"
        },
        hint: Text { en: "Use 1 or more here.", zh: "请在这里填 1 或更大的数。" },
    };
    amounts.iter().position(|&amount| amount == 0).map(fault).map_or(Ok(()), Err)
}
