//! The instructions that the compiler writes and the machine runs.

use crate::builtins::Builtin;
use crate::error::Span;
use crate::operators::{Comparison, Operator};
use crate::value::{Kind, Value};

/// A slot of a function's frame: a parameter, a variable, a constant or a temporary.
pub(crate) type Register = u32;

/// Where one has a result, its first register receives it. `count` registers from `first` hold a list.
#[derive(Clone, Copy)]
pub(crate) enum Op {
    Move(Register, Register),
    Global(Register, u32),
    SetGlobal(u32, Register),
    /// Puts a variable's value in a cell, for inner functions to share.
    Share(Register),
    Shared(Register, Register),
    SetShared(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Binary(Operator, Register, Register, Register),
    /// As `+=` and its like do it: a list or a set changes in place.
    InPlace(Operator, Register, Register),
    Unary(Operator, Register, Register),
    Compare(Comparison, bool, Register, Register, Register),
    Jump(u32),
    /// Jumps if the register's truth is the one given.
    JumpIf(bool, Register, u32),
    /// Jumps if the comparison's truth is the one given.
    JumpOn(Comparison, bool, Register, Register, u32),
    Build {
        kind: Kind,
        to: Register,
        first: Register,
        count: u32,
    },
    /// Adds an item to a container being built or, if true, all the items of an iterable.
    Append(bool, Register, Register),
    /// Turns a list that was built into another kind.
    Convert(Kind, Register),
    Item(Register, Register, Register),
    SetItem(Register, Register, Register),
    /// A short cut for `x[i] += k` or, if true, `-=` on numbers. It skips the three instructions that do it in full.
    Bump(bool, Register, Register, Register),
    /// A short cut for `x[i + offset]` on numbers. It skips the two that do it in full.
    Beside(i8, Register, Register, Register),
    /// The same for assigning the third register to that item.
    SetBeside(i8, Register, Register, Register),
    /// The container, then the first of start, stop and step.
    Slice(Register, Register, Register),
    /// A slice without a step, of the second register, with its bounds where they are.
    Cut(Register, Register, [u16; 2]),
    SetSlice(Register, Register, Register),
    /// `star` is the index of the target that takes the rest, or `u16::MAX`.
    Unpack {
        star: u16,
        from: Register,
        first: Register,
        count: u32,
    },
    /// Starts a loop's three registers on an iterable.
    Begin(Register, Register),
    /// Takes a loop's next item and jumps back, or falls through at the end.
    Next(Register, Register, u32),
    /// The function is at `first`, and its arguments follow. `names` indexes [`Code::keywords`].
    Call {
        names: u16,
        to: Register,
        first: Register,
        count: u32,
    },
    /// Calls a built-in function on one argument or two, which are left where they are.
    Apply {
        builtin: Builtin,
        both: bool,
        to: Register,
        a: Register,
        b: Register,
    },
    /// As `Call`, with the arguments in one list.
    CallSpread {
        names: u16,
        to: Register,
        first: Register,
    },
    /// Makes a function of some code, with its defaults from `first` on.
    Function {
        to: Register,
        code: u32,
        first: Register,
    },
    Return(Register),
    Yield(Register),
    /// Yields a tuple or a split, which a game's listing need not build.
    YieldAll {
        kind: Kind,
        first: Register,
        count: u32,
    },
    /// Lets a generator yield straight into a game's listing.
    Delegate(Register),
}

/// One function.
#[derive(Default)]
pub(crate) struct Code {
    pub name: String,
    pub parameters: Vec<String>,
    pub defaults: usize,
    pub generates: bool,
    pub in_formula: bool,
    pub ops: Vec<Op>,
    pub spans: Vec<Span>,
    /// A fresh frame: constants in their registers, and nothing in the others.
    pub frame: Vec<Value>,
    /// The first register that is a temporary.
    pub temporaries: Register,
    /// For each variable of an outer function, its register there and here.
    pub captures: Vec<[Register; 2]>,
    /// The names of each call's last arguments. The first list is empty.
    pub keywords: Vec<Vec<String>>,
}
