//! The built-in functions of containers and iterables.

use mexlab_solver::{Nimber, mex};

use super::call::BuiltinCall;
use super::reals::on_reals;
use super::types::type_of;
use crate::error::{Mistake, Result};
use crate::runtime::machine::{Machine, push};
use crate::runtime::object::{Body, Handle, Kind, Value};
use crate::runtime::ranges::Progression;
use crate::runtime::sorting::SortOrder;
use crate::syntax::{Builtin, Comparison, Operator};

fn range(call: &BuiltinCall) -> Result<Value> {
    let range = match call.positional.len() {
        1 => Progression { start: 0, stop: call.int(0)?, step: 1 },
        2 => Progression { start: call.int(0)?, stop: call.int(1)?, step: 1 },
        _ => Progression { start: call.int(0)?, stop: call.int(1)?, step: call.int(2)? },
    };
    if range.step == 0 { Err(call.refuse("step=0")) } else { Ok(range.range()) }
}

fn length(value: &Value) -> Result<Value> {
    let length = value.len().ok_or_else(|| value.unfit("len"))?;
    Ok(Value::Int(length.try_into().map_err(|_| Mistake::Overflow)?))
}

/// An object that keeps a call's first argument, and the others with their keywords.
fn holding(kind: Kind, call: &BuiltinCall) -> Value {
    let keywords =
        Value::collect(Kind::Tuple, call.keywords.iter().map(|name| Value::string(name)));
    let others = call.positional[1..].iter().chain(call.named).cloned();
    Value::collect(kind, [call.positional[0].clone(), keywords].into_iter().chain(others))
}

/// The operator that a function of the module `operator` stands for.
fn operator_of(builtin: Builtin) -> Option<Operator> {
    Some(match builtin {
        Builtin::Plus => Operator::Add,
        Builtin::Minus => Operator::Subtract,
        Builtin::Times => Operator::Multiply,
        Builtin::Quotient => Operator::Divide,
        Builtin::Remainder => Operator::Modulo,
        Builtin::BitAnd => Operator::And,
        Builtin::BitOr => Operator::Or,
        Builtin::BitXor => Operator::Xor,
        Builtin::ShiftLeft => Operator::Left,
        Builtin::ShiftRight => Operator::Right,
        _ => return None,
    })
}

fn comparison_of(builtin: Builtin) -> Option<Comparison> {
    Some(match builtin {
        Builtin::Equal | Builtin::Unequal => Comparison::Equal,
        Builtin::Less => Comparison::Less,
        Builtin::AtMost => Comparison::AtMost,
        Builtin::Greater => Comparison::Greater,
        Builtin::AtLeast => Comparison::AtLeast,
        _ => return None,
    })
}

impl Machine<'_> {
    pub(in crate::runtime) fn call_builtin(
        &mut self,
        builtin: Builtin,
        mut arguments: &[Value],
        keywords: &[String],
    ) -> Result<Value> {
        // In `str.upper(s)` the receiver follows its type.
        if let [Value::Builtin(class), receiver, ..] = arguments
            && builtin.is_method()
            && class.name() == receiver.type_name()
            && arguments.len() > keywords.len() + 1
        {
            arguments = &arguments[1..];
        }
        let call = BuiltinCall::new(builtin, arguments, keywords)?;
        self.spend(8 + arguments.len())?;
        if builtin.is_method() {
            return self.method(&call);
        }
        self.deeper(|machine| machine.function(&call))
    }

    fn function(&mut self, call: &BuiltinCall) -> Result<Value> {
        let arguments = call.positional;
        match call.builtin {
            Builtin::Range => range(call),
            Builtin::Len => length(&arguments[0]),
            Builtin::Split => Ok(Value::of(Kind::Split, arguments)),
            Builtin::Grundy => self.oracle.as_mut().ok_or(Mistake::Unbound)?(arguments),
            Builtin::Min => self.extreme(call, Comparison::Less),
            Builtin::Max => self.extreme(call, Comparison::Greater),
            Builtin::Sum => self.fold(call, Operator::Add),
            // As `operator.xor`, which LeetCode imports.
            Builtin::Xor if let [a, b] = arguments => self.binary(Operator::Xor, a, b),
            Builtin::Xor => self.fold(call, Operator::Xor),
            Builtin::Mex => self.mex(&arguments[0]),
            Builtin::Grow => self.grow(call),
            Builtin::Any => Ok(Value::Bool(self.any(&arguments[0], &mut |_, item| item.truth())?)),
            Builtin::All => {
                let fails = self.any(&arguments[0], &mut |_, item| Ok(!item.truth()?))?;
                Ok(Value::Bool(!fails))
            }
            Builtin::Sorted => Ok(self.sorted(call)?.into()),
            Builtin::Reversed => self.reversed(&arguments[0]),
            Builtin::Enumerate => {
                let start = call.second("start").map_or(Ok(0), |start| start.int("enumerate"))?;
                self.adapter(Kind::Enumerate, &Value::Int(start), &arguments[..1])
            }
            Builtin::Zip => self.adapter(Kind::Zip, &Value::None, arguments),
            Builtin::Map => self.adapter(Kind::Map, &arguments[0], &arguments[1..]),
            Builtin::Filter => self.adapter(Kind::Filter, &arguments[0], &arguments[1..]),
            Builtin::Next => match arguments[0].object() {
                Some((kind, iterator)) if kind.is_iterator() => {
                    let item = self.next(iterator)?.or_else(|| arguments.get(1).cloned());
                    item.ok_or_else(|| call.refuse("()").raising("StopIteration"))
                }
                _ => Err(arguments[0].unfit("next")),
            },
            Builtin::Tuple => self.construct(Kind::Tuple, arguments),
            Builtin::List => self.construct(Kind::List, arguments),
            Builtin::Set => self.construct(Kind::Set, arguments),
            Builtin::FrozenSet => self.construct(Kind::FrozenSet, arguments),
            Builtin::Dict | Builtin::Counter | Builtin::DefaultDict => self.new_dict(call),
            Builtin::Deque => self.new_deque(arguments.first()),
            Builtin::Iter => self.iterator(&arguments[0]),
            Builtin::Game => Ok(holding(Kind::Guest, call)),
            Builtin::Partial | Builtin::StaticMethod => Ok(holding(Kind::Partial, call)),
            Builtin::Cache => {
                let cache = Handle::with_body(Kind::Cache, Body::Dict(Box::default()));
                cache.change(|own| own.extend_from_slice(arguments));
                Ok(cache.into())
            }
            Builtin::Type => type_of(&arguments[0]),
            Builtin::IsInstance => self.is_instance(&arguments[0], &arguments[1]).map(Value::Bool),
            Builtin::Repr => Ok(Value::string(&self.repr(&arguments[0])?)),
            Builtin::Concatenate => Ok(Value::string(&self.joined_texts(arguments, "")?)),
            Builtin::Format => {
                let format = call.optional_text(1)?.unwrap_or_default();
                Ok(Value::string(&self.format(&arguments[0], &format)?))
            }
            Builtin::Print => self.print(call),
            Builtin::Write | Builtin::WriteError => {
                self.write(&call.text(0)?)?;
                length(&arguments[0])
            }
            Builtin::SetRecursionLimit | Builtin::Flush => Ok(Value::None),
            Builtin::Pow if let [base, exponent] = arguments => {
                self.binary(Operator::Power, base, exponent)
            }
            Builtin::Divmod => {
                let quotient = self.binary(Operator::Divide, &arguments[0], &arguments[1])?;
                let remainder = self.binary(Operator::Modulo, &arguments[0], &arguments[1])?;
                Ok(Value::of(Kind::Tuple, &[quotient, remainder]))
            }
            Builtin::Abs if let Value::Float(number) = arguments[0] => {
                Ok(Value::Float(number.abs()))
            }
            Builtin::Float
            | Builtin::Round
            | Builtin::Floor
            | Builtin::Ceil
            | Builtin::Trunc
            | Builtin::Sqrt
            | Builtin::Log
            | Builtin::Log2
            | Builtin::Log10
            | Builtin::Exp
            | Builtin::FloatPow
            | Builtin::FloatAbs
            | Builtin::IsInfinite => {
                self.spend(
                    32 + arguments.first().and_then(Value::len).unwrap_or(0).min(1 << 30) as usize,
                )?;
                on_reals(call)
            }
            builtin if builtin.is_exception() => self.exception(call),
            builtin if let Some(operator) = operator_of(builtin) => {
                self.binary(operator, &arguments[0], &arguments[1])
            }
            builtin if let Some(comparison) = comparison_of(builtin) => {
                let holds = self.compare(comparison, &arguments[0], &arguments[1])?;
                Ok(Value::Bool(holds != (builtin == Builtin::Unequal)))
            }
            Builtin::Bool => Ok(Value::Bool(arguments.first().map_or(Ok(false), Value::truth)?)),
            Builtin::Str => match arguments {
                [] => Ok(Value::string("")),
                [text] if text.kind() == Some(Kind::Str) => Ok(text.clone()),
                [value, ..] => Ok(Value::string(&self.text_of(value)?)),
            },
            Builtin::Product => self.product(call),
            Builtin::Combinations | Builtin::Multisets | Builtin::Permutations => {
                self.selections(call)
            }
            _ => self.on_integers(call),
        }
    }

    fn construct(&mut self, kind: Kind, arguments: &[Value]) -> Result<Value> {
        match arguments.first() {
            Some(iterable) => self.convert(kind, iterable),
            None => self.build(kind, &[]),
        }
    }

    fn fold(&mut self, call: &BuiltinCall, operator: Operator) -> Result<Value> {
        let mut total = call.second("start").cloned().unwrap_or(Value::Int(0));
        if total.kind() == Some(Kind::Str) {
            return Err(total.unfit("sum"));
        }
        self.each(&call.positional[0], &mut |machine, item| {
            total = machine.binary(operator, &total, &item)?;
            Ok(())
        })?;
        Ok(total)
    }

    fn mex(&mut self, iterable: &Value) -> Result<Value> {
        if let Some((Kind::Set, set)) = iterable.object()
            && let Some(mex) = set.mex_of_bits()
        {
            return Ok(Value::Int(mex));
        }
        let list = self.list(iterable)?;
        let nimber = |item: &Value| Ok(Nimber(item.int("mex")? as u64));
        let values: Vec<Nimber> = list.items.borrow().iter().map(nimber).collect::<Result<_>>()?;
        Ok(Value::Int(mex(values).0 as i64))
    }

    fn grow(&mut self, call: &BuiltinCall) -> Result<Value> {
        let terms = Value::Object(self.list(&call.positional[0])?);
        let limit = call.int(2)?;
        while self.item(&terms, &Value::Int(-1))?.int("grow")? < limit {
            let next = self.call(&call.positional[1], std::slice::from_ref(&terms), &[])?;
            push(terms.handle(), next)?;
        }
        Ok(terms)
    }

    fn reversed(&mut self, sequence: &Value) -> Result<Value> {
        match sequence.kind() {
            Some(kind) if kind == Kind::Dict || kind.is_view() => {
                let state = self.begin(sequence)?;
                let [keys, ..] = &state;
                keys.handle().items.borrow_mut().reverse();
                Ok(Value::of(Kind::Iterator, &state))
            }
            Some(kind) if kind.is_sequence() || kind == Kind::Range => {
                Ok(Value::of(Kind::Reversed, &[sequence.clone(), length(sequence)?]))
            }
            _ => Err(sequence.unfit("reversed")),
        }
    }

    fn key_of(&mut self, function: Option<&Value>, item: &Value) -> Result<Value> {
        match function {
            Some(function) => self.call(function, std::slice::from_ref(item), &[]),
            None => Ok(item.clone()),
        }
    }

    fn extreme(&mut self, call: &BuiltinCall, better: Comparison) -> Result<Value> {
        let items = match call.positional {
            [iterable] => iterable.clone(),
            items => Value::of(Kind::Tuple, items),
        };
        let function = call.key_function();
        let mut best = None;
        let mut best_key = Value::Unset;
        self.each(&items, &mut |machine, item| {
            let key = machine.key_of(function, &item)?;
            if best.is_none() || machine.compare(better, &key, &best_key)? {
                best = Some(item);
                best_key = key;
            }
            Ok(())
        })?;
        best.or_else(|| call.keyword("default").cloned()).ok_or_else(|| call.refuse("()"))
    }

    /// A new list of the first argument's items.
    pub(super) fn sorted(&mut self, call: &BuiltinCall) -> Result<Handle> {
        let list = self.list(&call.positional[0])?;
        let reverse = call.keyword("reverse").map_or(Ok(false), Value::truth)?;
        let order = if reverse { SortOrder::Descending } else { SortOrder::Ascending };
        let Some(function) = call.key_function() else {
            list.change(|items| self.sort(items, |item| item, order))?;
            return Ok(list);
        };
        // Each key and its item in turn, in an object so that their room is counted.
        let keyed = Handle::empty(Kind::List);
        for item in list.items.borrow().iter() {
            let key = self.key_of(Some(function), item)?;
            keyed.change(|pairs| pairs.extend([key, item.clone()]));
        }
        let mut pairs = keyed.items.borrow_mut();
        let pairs = pairs.as_chunks_mut().0;
        self.sort(pairs, |[key, _]| key, order)?;
        for (item, [_, sorted]) in list.items.borrow_mut().iter_mut().zip(pairs) {
            std::mem::swap(item, sorted);
        }
        Ok(list)
    }
}
