//! The methods of lists, tuples, sets and dicts.

use crate::builtins::{Arguments, Builtin};
use crate::containers::{SHIFTED_PER_STEP, place, slice_range};
use crate::error::{Mistake, Result};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::operators::{Comparison, Operator};
use crate::value::{Kind, Value};

impl Machine<'_> {
    pub fn method(&mut self, call: &Arguments) -> Result<Value> {
        use Builtin::*;
        let (method, receiver, rest) = (call.builtin, &call.plain[0], &call.plain[1..]);
        let absent = || receiver.unfit(&format!(".{}()", method.name()));
        let Some((kind, object)) = receiver.object() else {
            return if method <= BitCount { self.on_integers(call) } else { Err(absent()) };
        };
        match (method, kind) {
            (_, Kind::Str) if matches!(method, Index | Count) || method >= Find => {
                self.on_string(call)
            }
            (Copy, Kind::List | Kind::Set | Kind::FrozenSet | Kind::Dict) => {
                self.convert(kind, receiver)
            }
            (Index, Kind::List | Kind::Tuple) => self.index(object, rest).map(Value::size),
            (Count, Kind::List | Kind::Tuple) if rest.len() == 1 => {
                let mut count = 0;
                self.each(receiver, &mut |machine, item| {
                    machine.equal(&item, &rest[0]).map(|equal| count += i64::from(equal))
                })?;
                Ok(Value::Int(count))
            }
            (Union | Intersection | Difference | SymmetricDifference, _) if kind.is_set() => {
                let operator = [Operator::Or, Operator::And, Operator::Subtract, Operator::Xor]
                    [method as usize - Union as usize];
                rest.iter().try_fold(self.convert(kind, receiver)?, |result, other| {
                    let other = self.convert(kind, other)?;
                    self.binary(operator, &result, &other, false)
                })
            }
            (IsSubset | IsSuperset | IsDisjoint, _) if kind.is_set() => {
                let other = self.convert(kind, &rest[0])?;
                Ok(Value::Bool(match method {
                    IsSubset => self.compare(Comparison::AtMost, receiver, &other)?,
                    IsSuperset => self.compare(Comparison::AtLeast, receiver, &other)?,
                    _ => !self.binary(Operator::And, receiver, &other, false)?.truth()?,
                }))
            }
            (Get | SetDefault, Kind::Dict) => {
                match self.look_up(object, &rest[0])?.and_then(|at| object.get(at + 1)) {
                    Some(value) => Ok(value),
                    None => {
                        let default = rest.get(1).unwrap_or(&Value::None);
                        if method == SetDefault {
                            self.set_item(receiver, &rest[0], default)?;
                        }
                        Ok(default.clone())
                    }
                }
            }
            (Keys | Values | Items, Kind::Dict) => {
                let view = Handle::new(Kind::View, |own| own.push(receiver.clone()));
                view.at.set(method as u32 - Keys as u32);
                Ok(Value::Object(view))
            }
            (_, Kind::List | Kind::Set | Kind::Dict) => {
                self.deeper(|machine| machine.mutate(call, object))?.ok_or_else(absent)
            }
            _ => Err(absent()),
        }
    }

    /// Where `arguments[0]` first stands, between the bounds that follow it.
    fn index(&mut self, sequence: &Handle, arguments: &[Value]) -> Result<usize> {
        let items = sequence.items.borrow();
        let [start, stop, _] = slice_range(&arguments[1..], items.len() as u64)?;
        self.locate(&items[..stop as usize], &arguments[..1], start as usize)?
            .ok_or_else(|| self.missing(&arguments[0]))
    }

    /// `None` if the container has no such method.
    fn mutate(&mut self, call: &Arguments, object: &Handle) -> Result<Option<Value>> {
        use Builtin::*;
        let (kind, length, receiver) = (object.kind.get(), object.len(), &call.plain[0]);
        self.thawed(object)?;
        let remove = |machine: &mut Self, at: usize| {
            machine.spend((length - at) / SHIFTED_PER_STEP)?;
            let removed = object.get(at + usize::from(kind == Kind::Dict));
            object.change(|items| (0..kind.stride()).for_each(|_| drop(items.remove(at))));
            Ok(removed)
        };
        match (call.builtin, kind, &call.plain[1..]) {
            (Append, Kind::List, [item]) => self.push(object, item.clone())?,
            (Extend, Kind::List, [iterable]) => self.extend(object, iterable)?,
            (Insert, Kind::List, [index, item]) => {
                let at =
                    slice_range(&[Value::Int(index.int("insert")?)], length as u64)?[0] as usize;
                self.spend((length - at) / SHIFTED_PER_STEP)?;
                object.change(|items| items.insert(at, item.clone()));
            }
            (Pop, Kind::List, []) => {
                return remove(self, place(&Value::Int(-1), length as u64)? as usize);
            }
            (Pop, Kind::List, [index]) => {
                return remove(self, place(index, length as u64)? as usize);
            }
            (Pop, Kind::Set, []) => {
                return remove(self, place(&Value::Int(0), length as u64)? as usize);
            }
            (Pop, Kind::Dict, [key, default @ ..]) => {
                return match self.look_up(object, key)? {
                    Some(at) => remove(self, at),
                    None => default.first().cloned().map(Some).ok_or_else(|| self.missing(key)),
                };
            }
            (Pop, ..) => return Err(Mistake::Arguments.about("pop", "")),
            (Remove, Kind::List, item) => {
                drop(self.index(object, item).and_then(|at| remove(self, at))?)
            }
            (Remove | Discard, Kind::Set, [member]) => match self.look_up(object, member)? {
                Some(at) => drop(remove(self, at)?),
                None if call.builtin == Remove => return Err(self.missing(member)),
                None => {}
            },
            (Clear, ..) => object.change(Vec::clear),
            (Sort, Kind::List, _) => {
                let sorted = self.sorted(call)?;
                object.change(|items| items.clone_from(&sorted.items.borrow()));
            }
            (Reverse, Kind::List, _) => {
                self.spend(length).map(|()| object.change(|items| items.reverse()))?
            }
            (Add, Kind::Set, [member]) => self.insert(object, member, member)?,
            (Update, Kind::Set | Kind::Dict, others) => {
                for other in others {
                    let other = self.convert(kind, other)?;
                    self.in_place(Operator::Or, receiver, &other)?;
                }
            }
            _ => return Ok(None),
        }
        Ok(Some(Value::None))
    }
}
