//! Arithmetic, and its meaning for sequences and sets.

use crate::error::{Mistake, Result};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::value::{Kind, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    Xor,
    And,
    Left,
    Right,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
}

/// In the order of the enum, with their precedence.
const OPERATORS: [(Operator, &str, u8); 11] = [
    (Operator::Or, "|", 1),
    (Operator::Xor, "^", 2),
    (Operator::And, "&", 3),
    (Operator::Left, "<<", 4),
    (Operator::Right, ">>", 4),
    (Operator::Add, "+", 5),
    (Operator::Subtract, "-", 5),
    (Operator::Multiply, "*", 6),
    (Operator::Divide, "//", 6),
    (Operator::Modulo, "%", 6),
    (Operator::Power, "**", 7),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Is,
}

impl Comparison {
    /// The comparison that starts with `sign`, and whether it is negated.
    pub fn from_sign(sign: &str) -> Option<(Self, bool)> {
        let comparison = match sign {
            "==" | "!=" => Self::Equal,
            "<" => Self::Less,
            "<=" => Self::AtMost,
            ">" => Self::Greater,
            ">=" => Self::AtLeast,
            "in" | "not" => Self::In,
            "is" => Self::Is,
            _ => return None,
        };
        Some((comparison, matches!(sign, "!=" | "not")))
    }
}

impl Operator {
    pub fn from_sign(sign: &str) -> Option<Self> {
        OPERATORS.iter().find(|known| known.1 == sign).map(|known| known.0)
    }

    pub fn sign(self) -> &'static str {
        OPERATORS[self as usize].1
    }

    pub fn precedence(self) -> u8 {
        OPERATORS[self as usize].2
    }

    #[inline]
    pub fn on_ints(self, a: i64, b: i64) -> Result<i64> {
        let result = match self {
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::And => Some(a & b),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide | Self::Modulo if b == 0 => return Err(Mistake::ZeroDivision.plain()),
            // Many processors divide 32 bits far sooner than 64.
            Self::Divide if (a | b) >> 32 == 0 => Some((a as u32 / b as u32).into()),
            Self::Modulo if (a | b) >> 32 == 0 => Some((a as u32 % b as u32).into()),
            Self::Divide => a
                .checked_div(b)
                .map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0))),
            Self::Modulo => Some(match a.wrapping_rem(b) {
                rest if rest != 0 && (rest < 0) != (b < 0) => rest + b,
                rest => rest,
            }),
            Self::Left | Self::Right if b < 0 => {
                return Err(Mistake::Value.about(self.sign(), &b.to_string()));
            }
            Self::Left => Some(a << b.min(63))
                .filter(|shifted| shifted >> b.min(63) == a && (b < 64 || a == 0)),
            Self::Right => Some(a >> b.min(63)),
            Self::Power if b < 0 => return Err(Mistake::Float.about("**", "")),
            Self::Power => a.checked_pow(b.min(64 + b % 2) as u32),
        };
        result.ok_or_else(|| Mistake::Overflow.plain())
    }
}

impl Machine<'_> {
    /// `spare` says that nothing will read `a`'s register again, so its object may be built on.
    pub fn binary(
        &mut self,
        operator: Operator,
        a: &Value,
        b: &Value,
        spare: bool,
    ) -> Result<Value> {
        match (operator, a.object(), b.object()) {
            (Operator::Add, Some((kind, left)), Some((other, right)))
                if kind == other && kind.is_sequence() =>
            {
                self.afford((left.len() + right.len()) as u64)?;
                let reusable = spare && left.is_spare() && !left.is(right);
                let sum = if reusable {
                    left.clone()
                } else {
                    Handle::new(kind, |own| own.extend_from_slice(&left.items.borrow()))
                };
                sum.change(|own| own.extend_from_slice(&right.items.borrow()));
                Ok(Value::Object(sum))
            }
            (Operator::Multiply, Some((kind, sequence)), None)
            | (Operator::Multiply, None, Some((kind, sequence)))
                if kind.is_sequence()
                    && let Some(times) = a.as_int().or(b.as_int()) =>
            {
                let count =
                    self.afford((times.max(0) as u64).saturating_mul(sequence.len() as u64))?;
                Ok(Value::Object(Handle::new(kind, |own| {
                    own.extend(sequence.items.borrow().iter().cycle().take(count).cloned())
                })))
            }
            (
                Operator::Or | Operator::And | Operator::Xor | Operator::Subtract,
                Some((kind, left)),
                Some((other, right)),
            ) if kind.is_set() && other.is_set() => {
                self.merge(operator, left, right).map(Value::Object)
            }
            (Operator::Or, Some((Kind::Dict, _)), Some((Kind::Dict, _))) => {
                let union = self.convert(Kind::Dict, a)?;
                self.in_place(operator, &union, b)
            }
            (Operator::Modulo, Some((Kind::Str, _)), _) => {
                Err(Mistake::Unsupported.about("str % …", ""))
            }
            _ => {
                let (Some(left), Some(right)) = (a.bound()?.as_int(), b.bound()?.as_int()) else {
                    return Err(Mistake::Type
                        .about(operator.sign(), &format!("{}, {}", a.type_name(), b.type_name())));
                };
                let number = operator.on_ints(left, right)?;
                let logical = matches!((a, b), (Value::Bool(_), Value::Bool(_)))
                    && operator.precedence() <= Operator::And.precedence();
                Ok(if logical { Value::Bool(number != 0) } else { Value::Int(number) })
            }
        }
    }

    pub fn in_place(
        &mut self,
        operator: Operator,
        target: &Value,
        operand: &Value,
    ) -> Result<Value> {
        let Some((kind @ (Kind::List | Kind::Set | Kind::Dict), object)) = target.object() else {
            return self.binary(operator, target, operand, false);
        };
        self.thawed(object)?;
        match (kind, operator) {
            (Kind::List, Operator::Add) => self.extend(object, operand)?,
            (Kind::Dict, Operator::Or) => self.update(object, operand)?,
            _ => {
                let result = self.binary(operator, target, operand, false)?;
                object.change(|own| own.clone_from(&result.items()));
            }
        }
        Ok(target.clone())
    }

    /// Union, intersection or a difference, of the left set's kind. Of equal members the left one stays.
    pub fn merge(&mut self, operator: Operator, left: &Handle, right: &Handle) -> Result<Handle> {
        let keeps = [
            operator != Operator::And,
            matches!(operator, Operator::And | Operator::Or),
            matches!(operator, Operator::Or | Operator::Xor),
        ];
        let (merged, lists) =
            (Handle::empty(left.kind.get()), [left.items.borrow(), right.items.borrow()]);
        let (mut left, mut right) = (&lists[0][..], &lists[1][..]);
        self.spend(left.len() + right.len())?;
        while let Some(first) = left.first().or(right.first()) {
            let side = match (left, right) {
                ([a, ..], [b, ..]) => (self.order(a, b)? as i8 + 1) as usize,
                _ => 2 * usize::from(left.is_empty()),
            };
            if keeps[side] {
                self.push(&merged, if side == 2 { &right[0] } else { first }.clone())?;
            }
            (left, right) = (&left[usize::from(side < 2)..], &right[usize::from(side > 0)..]);
        }
        Ok(merged)
    }
}
