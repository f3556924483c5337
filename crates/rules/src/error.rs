//! What can be wrong with a rule, as values. The engine has the words.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A mistake in a rule or a formula, found while reading or running it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleError {
    /// What is wrong.
    pub mistake: Mistake,
    /// The bytes of the text at fault.
    pub span: Option<Range<usize>>,
    /// The line and column where they start, counted from 1.
    pub start: Option<[usize; 2]>,
    /// Whether that text is a formula, and not the rules.
    pub in_formula: bool,
    /// The position being expanded, in the setup notation.
    pub position: Option<String>,
    /// Whether a table chose that position, with a 0 that the game may not allow.
    pub doubts_zero: bool,
    /// The class that Python would raise, where the mistake does not tell it.
    #[serde(skip)]
    pub(crate) class: Option<&'static str>,
}

/// The kinds of [`RuleError`]. Their fields hold pieces of Python, or the names of its types.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Mistake {
    /// The text is past its limit.
    TooLong,
    /// Text or a position is nested past its limit.
    TooDeep,
    /// A quote or a bracket is never closed.
    Unclosed { opening: String },
    /// A line's indentation fits no block.
    Indentation,
    /// `&&`, `||` or `!`.
    ForeignLogic,
    /// `=` in a condition.
    AssignmentAsTest,
    /// An expression was needed here.
    MissingExpression,
    /// The sign was needed here.
    Expected { sign: String },
    /// The line ends too soon.
    LineEnds,
    /// What was found cannot stand here.
    Unexpected { found: String },
    /// The construct is Python, but not of this subset.
    Unsupported { construct: String, remedy: Remedy },
    /// The text reads input while it loads, or in a game.
    Input { source: String },
    /// Only the `__main__` block has the name.
    OnlyInMain { name: String },
    /// The text raised an exception, or an `assert` failed, and nothing caught it.
    Raised { class: String, message: String },
    /// This cannot be assigned to.
    Target,
    /// Nothing has the name.
    UnknownName { name: String, nearest: String },
    /// A variable has no value yet.
    Unbound,
    /// An integer left 64 bits.
    Overflow,
    /// A division by zero.
    ZeroDivision,
    /// The operation cannot take the types found.
    Type { operation: String, found: String, suspect: Option<Suspect> },
    /// The type found cannot be a key or a member of a set.
    Unhashable { found: String },
    /// The function was called with the wrong arguments.
    Arguments { function: String },
    /// The index, key or item is not there.
    Missing { key: String },
    /// The operation cannot take the value, though its type is right.
    Value { operation: String, value: String },
    /// A formula's `g` has no value at these arguments.
    NoValue { arguments: String },
    /// The two sides of an assignment differ in length.
    Unpack { wanted: usize, found: usize },
    /// A position's moves differ from one listing to the next.
    Unsteady,
    /// A set or dict changed size during a loop over it.
    Changed,
    /// The limit on steps was reached.
    Steps { limit: u64 },
    /// The limit on memory was reached.
    Memory,
    /// The limit on calls within calls was reached.
    Recursion,
    /// The limit on nesting through built-in functions and values was reached.
    Nesting,
    /// The type found cannot be part of a position.
    NotInPosition { found: String },
    /// What was found is not a position of the game with this heading.
    NotAPosition { heading: String, found: String },
    /// There are functions, but none that is a game.
    NoGame,
    /// The function that a setup names returns something other than its moves.
    NotMoves { name: String },
    /// What a setup names is no function of a position.
    NotAGame { name: String },
    /// The name hides the built-in game that a setup spells in another way.
    Hidden { name: String },
    /// The game, whose parameters are `known`, has none of this name.
    UnknownParameter { name: String, known: String },
    /// The parameter has no default and was not given, or was given twice.
    ParameterCount { game: String, name: String },
    /// The parts of a sum were yielded as a tuple, which then failed as a position.
    ForgottenSplit { yielded: String },
    /// Moves are needed, and the function gives only a value or a winner.
    NeedsMoves { name: String, arguments: String },
    /// A game that is given by its winner stands in a sum.
    WinnerInSum { name: String },
    /// The function returned neither a Grundy value nor a winner.
    NotAValue { name: String, found: String },
    /// `game` was given something that is no game of the text, or no position of it.
    NoSuchGame { game: String },
    /// The search has gone further and further below zero.
    Falling,
}

/// What to write in place of a construct that rules lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// The same under `if __name__ == "__main__":`, which is not run.
    UnderMain,
    /// Every choice, as a move of its own.
    NoChance,
    /// Nothing in place of the word.
    RemoveWord,
    /// `==`.
    Equality,
    /// A dict.
    Dict,
    /// `|` between dicts.
    DictUnion,
    /// Lists.
    Lists,
    /// A tuple.
    Tuple,
    /// A string.
    Text,
    /// The character itself.
    Character,
    /// Slices or `list`.
    Copy,
    /// `key=`.
    SortKey,
    /// A method with `self`.
    PlainMethod,
    /// A class without a base.
    NoBase,
    /// Whole numbers.
    Integers,
    /// `if` and `elif`.
    IfChain,
    /// `print(x)`.
    PrintCall,
    /// A `yield` on a line of its own.
    OwnLine,
    /// The same lines after the `try`.
    NoFinally,
    /// `= None`.
    AssignNone,
    /// `range`.
    Range,
    /// The same on a list or a set of it.
    Convert,
    /// `update` and `subtract`.
    Tally,
    /// The call without that keyword.
    NoKeyword,
    /// A plainer format.
    PlainFormat,
    /// The statements that rules have.
    Rewrite,
}

/// The likely cause of a value's wrong type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Suspect {
    /// `/` was written for `//`.
    TrueDivision,
    /// A position was taken for the list or set that was yielded.
    FrozenPosition,
}

pub(crate) type Result<T> = std::result::Result<T, Box<RuleError>>;

/// The bytes that a piece of syntax takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// As much of the user's text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    mexlab_solver::shortened(text, 80)
}

impl Mistake {
    pub(crate) fn at(self, span: Span) -> Box<RuleError> {
        Box::<RuleError>::from(self).placed(span)
    }

    pub(crate) fn unexpected(found: &str) -> Self {
        match found {
            "" => Self::LineEnds,
            "&&" | "||" | "!" => Self::ForeignLogic,
            _ => Self::Unexpected { found: excerpt(found) },
        }
    }

    pub(crate) fn unsupported(construct: &str, remedy: Remedy) -> Self {
        Self::Unsupported { construct: excerpt(construct), remedy }
    }

    #[cold]
    pub(crate) fn value(operation: &str, value: impl ToString) -> Box<RuleError> {
        Self::Value { operation: operation.into(), value: excerpt(&value.to_string()) }.into()
    }

    #[cold]
    pub(crate) fn arguments(function: &str) -> Box<RuleError> {
        Self::Arguments { function: excerpt(function) }.into()
    }
}

impl From<Mistake> for Box<RuleError> {
    #[cold]
    #[inline(never)]
    fn from(mistake: Mistake) -> Self {
        Self::new(RuleError {
            mistake,
            span: None,
            start: None,
            in_formula: false,
            position: None,
            doubts_zero: false,
            class: None,
        })
    }
}

impl RuleError {
    /// Whether a correct rule could fail so, on a position that is not of its game.
    pub fn may_be_misfit(&self) -> bool {
        match self.mistake {
            Mistake::Recursion | Mistake::NotAValue { .. } => true,
            // No position holds a float.
            Mistake::Type { suspect: Some(Suspect::TrueDivision), .. } => false,
            Mistake::Arguments { .. } => false,
            _ => self.class().is_some(),
        }
    }

    /// Works out the line and column in the text that the span is of.
    pub(crate) fn located(mut self: Box<Self>, text: &str) -> Box<Self> {
        if let Some(before) = self.span.as_ref().and_then(|span| text.get(..span.start)) {
            let line = before.split('\n').count();
            let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
            self.start = Some([line, column]);
        }
        self
    }

    /// Names the class more exactly, if it has one.
    pub(crate) fn raising(mut self: Box<Self>, class: &'static str) -> Box<Self> {
        self.class = self.class().and(Some(class));
        self
    }

    /// The class of exception that `except` can catch it as. Limits and refusals have none.
    pub(crate) fn class(&self) -> Option<&str> {
        self.class.or(match &self.mistake {
            Mistake::Raised { class, .. } => Some(class),
            Mistake::ZeroDivision => Some("ZeroDivisionError"),
            Mistake::Missing { .. } => Some("IndexError"),
            Mistake::Type { .. } | Mistake::Unhashable { .. } | Mistake::Arguments { .. } => {
                Some("TypeError")
            }
            Mistake::Value { .. } | Mistake::Unpack { .. } => Some("ValueError"),
            Mistake::Unbound => Some("NameError"),
            Mistake::Changed => Some("RuntimeError"),
            _ => None,
        })
    }

    /// The innermost place is the one that stays.
    pub(crate) fn placed(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.span.get_or_insert(span.range());
        self
    }

    /// The same for a span of a formula.
    pub(crate) fn placed_in_formula(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.in_formula |= self.span.is_none();
        self.placed(span)
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a mistake in a rule: {:?}", self.mistake)
    }
}

impl std::error::Error for RuleError {}
