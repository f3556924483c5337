//! Python's values.

use std::cell::Ref;

use crate::builtins::Builtin;
use crate::error::{Mistake, Result, RuleError};
use crate::heap::Handle;

/// Each payload is a whole word after the tag, so that a copy is two plain moves.
#[derive(Clone, Default)]
#[repr(u64)]
pub(crate) enum Value {
    /// In a variable that has not been assigned.
    #[default]
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Builtin(Builtin),
    Object(Handle),
}

/// What an object is. Each comment says what its items are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// Code points.
    Str,
    Tuple,
    List,
    /// The members, in ascending order.
    Set,
    FrozenSet,
    /// A key, its value and when it was added, for each key in ascending order.
    Dict,
    /// Start, stop and step.
    Range,
    /// The dict. `at` is 0 for its keys, 1 for its values and 2 for both.
    View,
    /// The parts.
    Split,
    /// A variable that functions share.
    Cell,
    /// What it has captured, then its defaults.
    Function,
    /// The method and its receiver.
    Method,
    /// Its frame.
    Generator,
    /// A loop's three registers.
    Iterator,
    /// The function, or the count, then the iterators.
    Map,
    Filter,
    Zip,
    Enumerate,
    /// The sequence, and the index last given.
    Reversed,
    /// Which function of `itertools`, then a pool and an index for each place.
    Arrangements,
}

impl Kind {
    pub fn is_sequence(self) -> bool {
        self <= Self::List
    }

    pub fn is_set(self) -> bool {
        matches!(self, Self::Set | Self::FrozenSet)
    }

    pub fn is_iterator(self) -> bool {
        self >= Self::Generator
    }

    /// The items that each key takes.
    pub fn stride(self) -> usize {
        if self == Self::Dict { 3 } else { 1 }
    }
}

impl Value {
    pub fn of(kind: Kind, items: &[Self]) -> Self {
        Self::Object(Handle::new(kind, |own| own.extend_from_slice(items)))
    }

    pub fn string(text: &str) -> Self {
        Self::Object(Handle::new(Kind::Str, |own| {
            own.extend(text.chars().map(|c| Self::Int(c as i64)))
        }))
    }

    pub fn size(count: usize) -> Self {
        Self::Int(count as i64)
    }

    #[inline]
    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    /// The integer that `user` needs.
    #[inline]
    pub fn int(&self, user: &str) -> Result<i64> {
        self.as_int().ok_or_else(|| self.unfit(user))
    }

    #[inline]
    pub fn object(&self) -> Option<(Kind, &Handle)> {
        if let Self::Object(object) = self { Some((object.kind.get(), object)) } else { None }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.object().map(|(kind, _)| kind)
    }

    /// The characters of the string that `user` needs.
    pub fn text(&self, user: &str) -> Result<String> {
        let Some((Kind::Str, string)) = self.object() else { return Err(self.unfit(user)) };
        Ok(string
            .items
            .borrow()
            .iter()
            .filter_map(|point| char::from_u32(point.as_int()? as u32))
            .collect())
    }

    /// The items of a value that is known to be an object.
    pub fn items(&self) -> Ref<'_, Vec<Self>> {
        self.object().expect("the machine made this object").1.items.borrow()
    }

    #[inline]
    pub fn bound(&self) -> Result<&Self> {
        if let Self::Unset = self { Err(Mistake::Unbound.plain()) } else { Ok(self) }
    }

    pub fn len(&self) -> Option<u64> {
        let (kind, object) = self.object()?;
        match kind {
            Kind::Range => Some(range_length(range_of(&object.items.borrow()))),
            Kind::View => object.get(0)?.len(),
            _ => (kind <= Kind::Dict).then(|| (object.len() / kind.stride()) as u64),
        }
    }

    #[inline]
    pub fn truth(&self) -> Result<bool> {
        Ok(match *self.bound()? {
            Self::Bool(truth) => truth,
            Self::Int(number) => number != 0,
            Self::None => false,
            _ => self.len() != Some(0),
        })
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Unset | Self::None => "None",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Builtin(_) => "function",
            Self::Object(object) => {
                let names = "str tuple list set frozenset dict range view split cell function function generator";
                names.split(' ').nth(object.kind.get() as usize).unwrap_or("iterator")
            }
        }
    }

    /// The error for giving this value to `user`.
    #[cold]
    pub fn unfit(&self, user: &str) -> Box<RuleError> {
        self.bound().err().unwrap_or_else(|| Mistake::Type.about(user, self.type_name()))
    }
}

pub(crate) fn range_of(items: &[Value]) -> [i64; 3] {
    [0, 1, 2].map(|index| items[index].as_int().unwrap_or(1))
}

pub(crate) fn range_length([start, stop, step]: [i64; 3]) -> u64 {
    if start != stop && (start < stop) == (step > 0) {
        start.abs_diff(stop).div_ceil(step.unsigned_abs())
    } else {
        0
    }
}
