//! What each instruction does. The loop has short cuts for numbers and for sequences that nothing else sees.

use super::Machine;
use crate::builtins::Builtin;
use crate::code::{Code, Op, Register};
use crate::error::Result;
use crate::game::Outlet;
use crate::heap::Handle;
use crate::operators::Operator;
use crate::value::{Kind, Value};

/// What handing over an option costs, in steps.
const YIELD_STEPS: usize = 8;

/// Where a new sequence has gone.
enum Made {
    /// Over the last one, which was still in its register.
    InPlace,
    /// Onto the first register's, as the next instruction would put it. Their sum belongs in the second.
    Joined(Register, Register),
    Apart(Value),
}

/// Overwriting a number needs no destructor.
#[inline(always)]
fn put(slot: &mut Value, number: i64) {
    if let Value::Int(old) = slot { *old = number } else { *slot = Value::Int(number) }
}

/// A slice's bound in a sequence of this length, unless it is not a number or counts from the end.
#[inline(always)]
fn bound(given: &Value, usual: usize, length: usize) -> Option<usize> {
    match *given {
        Value::None => Some(usual),
        Value::Int(index @ 0..) => Some(index.min(length as i64) as usize),
        _ => None,
    }
}

impl Machine<'_> {
    /// Makes a sequence for the register `to`. In a loop this seldom needs a new object.
    #[inline(always)]
    fn make(
        &mut self,
        kind: Kind,
        items: &[Value],
        to: Register,
        slots: &[Value],
        code: &Code,
        next: usize,
    ) -> Result<Made> {
        let spare = |register: Register| {
            slots[register as usize].object().map(|own| own.1).filter(|own| own.is_spare())
        };
        if let Op::Add(sum, left, right) = code.ops[next]
            && right == to
            && left.min(right) >= code.temporaries
            && let Some(start) = spare(left).filter(|start| start.kind.get() == kind)
            && start.items.try_borrow_mut().is_ok()
        {
            self.afford((start.len() + items.len()) as u64)?;
            start.change(|own| own.extend_from_slice(items));
            return Ok(Made::Joined(left, sum));
        }
        self.spend(items.len() + 4)?;
        Ok(if spare(to).is_some_and(|old| old.refill(kind, items)) {
            Made::InPlace
        } else {
            Made::Apart(Value::of(kind, items))
        })
    }

    /// Leaves `at` just after the instruction that ended the run.
    pub(super) fn run(
        &mut self,
        code: &Code,
        slots: &mut [Value],
        at: &mut usize,
        mut outlet: Option<&mut Outlet>,
    ) -> Result<Option<Value>> {
        macro_rules! slot {
            ($register:expr) => {
                slots[$register as usize]
            };
        }
        let (ops, mut next) = (&code.ops[..], *at);
        macro_rules! make {
            ($to:expr, $kind:expr, $items:expr) => {{
                let made = self.make($kind, $items, $to, slots, code, next)?;
                match made {
                    Made::InPlace => {}
                    Made::Apart(value) => slot!($to) = value,
                    Made::Joined(left, sum) => {
                        slots.swap(left as usize, sum as usize);
                        next += 1;
                    }
                }
            }};
        }
        loop {
            let op = &ops[next];
            next += 1;
            *at = next;
            match *op {
                Op::Move(to, from) => match slot!(from) {
                    Value::Int(number) => put(&mut slot!(to), number),
                    _ => slot!(to) = slot!(from).bound()?.clone(),
                },
                Op::Add(to, a, b)
                    if let (&Value::Int(a), &Value::Int(b)) = (&slot!(a), &slot!(b))
                        && let Some(sum) = a.checked_add(b) =>
                {
                    put(&mut slot!(to), sum);
                }
                Op::Subtract(to, a, b)
                    if let (&Value::Int(a), &Value::Int(b)) = (&slot!(a), &slot!(b))
                        && let Some(difference) = a.checked_sub(b) =>
                {
                    put(&mut slot!(to), difference);
                }
                Op::Binary(operator, to, a, b) | Op::InPlace(operator, to @ a, b)
                    if let (&Value::Int(a), &Value::Int(b)) = (&slot!(a), &slot!(b)) =>
                {
                    put(&mut slot!(to), operator.on_ints(a, b)?);
                }
                Op::Jump(to) => {
                    self.spend(next.saturating_sub(to as usize))?;
                    next = to as usize;
                }
                Op::JumpIf(when, value, to) => {
                    if slot!(value).truth()? == when {
                        next = to as usize;
                    }
                }
                Op::JumpOn(comparison, when, a, b, to) => {
                    if self.compare(comparison, &slot!(a), &slot!(b))? == when {
                        next = to as usize;
                    }
                }
                Op::Next(item, state, to) => {
                    let state = &mut slots[state as usize..][..3];
                    if let [Value::Int(number), Value::Int(left), Value::Int(step)] = state {
                        if *left == 0 {
                            continue;
                        }
                        let now = *number;
                        (*number, *left) = (now.wrapping_add(*step), *left - 1);
                        put(&mut slot!(item), now);
                    } else if let Some(value) = self.advance(state)? {
                        slot!(item) = value;
                    } else {
                        continue;
                    }
                    self.spend(next - to as usize)?;
                    next = to as usize;
                }
                Op::Yield(value) => {
                    let Some(outlet) = &mut outlet else {
                        return Ok(Some(slot!(value).bound()?.clone()));
                    };
                    self.spend(YIELD_STEPS)?;
                    outlet.value(self, &slot!(value))?;
                }
                Op::YieldAll { kind, first, count } => {
                    let items = &slots[first as usize..][..count as usize];
                    let Some(outlet) = &mut outlet else { return Ok(Some(Value::of(kind, items))) };
                    self.spend(YIELD_STEPS)?;
                    outlet.items(self, kind, items)?;
                }
                Op::Delegate(iterable) => {
                    if let (Some(outlet), Some((Kind::Generator, generator))) =
                        (&mut outlet, slot!(iterable).object())
                    {
                        self.thawed(generator)?;
                        self.resume(generator, Some(outlet))?;
                    }
                }
                Op::Return(_) if code.generates => {
                    *at = ops.len() - 1;
                    return Ok(None);
                }
                Op::Return(value) => return Ok(Some(slot!(value).bound()?.clone())),
                Op::Item(to, container, index)
                    if let (Some((Kind::Tuple | Kind::List, sequence)), &Value::Int(index)) =
                        (slot!(container).object(), &slot!(index))
                        && let Some(number) = sequence.number(index) =>
                {
                    put(&mut slot!(to), number);
                }
                Op::SetItem(container, index, value)
                    if let (Some((Kind::List, list)), &Value::Int(index), &Value::Int(number)) =
                        (slot!(container).object(), &slot!(index), &slot!(value))
                        && list.change_number(index, |_| Some(number)) => {}
                Op::Bump(down, container, index, step) => {
                    if let (Some((Kind::List, list)), &Value::Int(index), &Value::Int(step)) =
                        (slot!(container).object(), &slot!(index), &slot!(step))
                        && list.change_number(index, |old| {
                            if down { old.checked_sub(step) } else { old.checked_add(step) }
                        })
                    {
                        next += 3;
                    }
                }
                Op::Beside(offset, to, container, index) => {
                    if let (Some((Kind::Tuple | Kind::List, sequence)), &Value::Int(index @ 0..)) =
                        (slot!(container).object(), &slot!(index))
                        && let Some(number) = sequence.number(index.wrapping_add(offset.into()))
                    {
                        put(&mut slot!(to), number);
                        next += 2;
                    }
                }
                Op::SetBeside(offset, container, index, value) => {
                    if let (Some((Kind::List, list)), &Value::Int(index @ 0..), &Value::Int(number)) =
                        (slot!(container).object(), &slot!(index), &slot!(value))
                        && list.change_number(index.wrapping_add(offset.into()), |_| Some(number))
                    {
                        next += 2;
                    }
                }
                Op::Cut(to, container, [start, stop])
                    if let Some((kind, sequence)) = slot!(container).object()
                        && kind.is_sequence()
                        && let length = sequence.len()
                        && let Some(start) = bound(&slot!(start), 0, length)
                        && let Some(stop) = bound(&slot!(stop), length, length) =>
                {
                    make!(to, kind, &sequence.items.borrow()[start.min(stop)..stop]);
                }
                Op::Build { kind: kind @ (Kind::Tuple | Kind::List), to, first, count } => {
                    make!(to, kind, &slots[first as usize..][..count as usize]);
                }
                Op::Apply { builtin, both, to, a, b } => {
                    match (builtin, both, &slot!(a), &slot!(b)) {
                        (Builtin::Min, true, &Value::Int(a), &Value::Int(b)) => {
                            put(&mut slot!(to), a.min(b))
                        }
                        (Builtin::Max, true, &Value::Int(a), &Value::Int(b)) => {
                            put(&mut slot!(to), a.max(b))
                        }
                        (Builtin::Len, false, Value::Object(sequence), _)
                            if sequence.kind.get().is_sequence() =>
                        {
                            let length = sequence.len();
                            put(&mut slot!(to), length as i64);
                        }
                        (Builtin::List | Builtin::Tuple, false, Value::Object(sequence), _)
                            if matches!(sequence.kind.get(), Kind::List | Kind::Tuple) =>
                        {
                            let kind =
                                if builtin == Builtin::List { Kind::List } else { Kind::Tuple };
                            make!(to, kind, &sequence.items.borrow());
                        }
                        // A loop over a range needs no object.
                        (Builtin::Range, _, &Value::Int(first), &Value::Int(stop))
                            if let Op::Begin(state, iterable) = ops[next]
                                && iterable == to
                                && to >= code.temporaries =>
                        {
                            let start = if both { first } else { 0 };
                            let state = &mut slots[state as usize..][..3];
                            put(&mut state[0], start);
                            put(&mut state[1], stop.saturating_sub(start).max(0));
                            put(&mut state[2], 1);
                            next += 1;
                        }
                        (_, true, a, b) => {
                            slot!(to) = self.builtin(
                                builtin,
                                &[a.bound()?.clone(), b.bound()?.clone()],
                                &[],
                            )?
                        }
                        (_, false, a, _) => {
                            slot!(to) =
                                self.builtin(builtin, std::slice::from_ref(a.bound()?), &[])?
                        }
                    }
                }
                Op::Call { names, to, first, count } => {
                    let row = &slots[first as usize..][..=count as usize];
                    slot!(to) =
                        self.call(&row[0], &row[1..], &code.keywords[usize::from(names)])?;
                }
                _ => self.step(op, code, slots)?,
            }
        }
    }

    /// The instructions that neither jump nor yield, and are not plain arithmetic.
    #[inline(never)]
    fn step(&mut self, op: &Op, code: &Code, slots: &mut [Value]) -> Result<()> {
        let slot = |register: u32| &slots[register as usize];
        let row = |first: u32, count: usize| &slots[first as usize..][..count];
        let (to, value) = match *op {
            Op::Global(to, index) => (
                to,
                self.loading.as_deref().unwrap_or(self.globals)[index as usize].bound()?.clone(),
            ),
            Op::SetGlobal(index, from) => {
                self.loading
                    .iter_mut()
                    .for_each(|globals| globals[index as usize] = slot(from).clone());
                return Ok(());
            }
            // A comprehension that starts again finds its old cell here.
            Op::Share(to) if slot(to).kind() == Some(Kind::Cell) => {
                (to, Value::of(Kind::Cell, &[Value::Unset]))
            }
            Op::Share(to) => (to, Value::of(Kind::Cell, row(to, 1))),
            Op::Shared(to, cell) => (to, slot(cell).items()[0].bound()?.clone()),
            Op::SetShared(cell, from) => {
                slot(cell)
                    .object()
                    .iter()
                    .for_each(|(_, cell)| cell.items.borrow_mut()[0] = slot(from).clone());
                return Ok(());
            }
            Op::Add(to, a, b) => (
                to,
                self.binary(Operator::Add, slot(a), slot(b), a == to || a >= code.temporaries)?,
            ),
            Op::Subtract(to, a, b) => {
                (to, self.binary(Operator::Subtract, slot(a), slot(b), false)?)
            }
            Op::Binary(operator, to, a, b) => (to, self.binary(operator, slot(a), slot(b), false)?),
            Op::InPlace(operator, to, operand) => {
                (to, self.in_place(operator, slot(to), slot(operand))?)
            }
            Op::Unary(operator, to, operand) => {
                let (left, right) =
                    (-i64::from(operator == Operator::Xor), slot(operand).int(operator.sign())?);
                (to, Value::Int(operator.on_ints(left, right)?))
            }
            Op::Compare(comparison, negated, to, a, b) => {
                (to, Value::Bool(self.compare(comparison, slot(a), slot(b))? != negated))
            }
            Op::Build { kind, to, first, count } => {
                (to, self.build(kind, row(first, count as usize))?)
            }
            Op::Append(spread, list, value) => {
                let Some((_, list)) = slot(list).object() else { return Ok(()) };
                return if spread {
                    self.extend(list, slot(value))
                } else {
                    self.push(list, slot(value).bound()?.clone())
                };
            }
            Op::Convert(kind, to) => (to, self.convert(kind, slot(to))?),
            Op::Item(to, container, index) => (to, self.item(slot(container), slot(index))?),
            Op::SetItem(container, index, value) => {
                return self.set_item(slot(container), slot(index), slot(value));
            }
            Op::Slice(to, container, first) => (to, self.slice(slot(container), row(first, 3))?),
            Op::Cut(to, container, bounds) => {
                (to, self.slice(slot(container), &bounds.map(|bound| slot(bound.into()).clone()))?)
            }
            Op::SetSlice(container, first, value) => {
                return self.set_slice(slot(container), row(first, 3), slot(value));
            }
            Op::Unpack { star, from, first, count } => {
                let from = slot(from).clone();
                return self.unpack(
                    &from,
                    star.into(),
                    &mut slots[first as usize..][..count as usize],
                );
            }
            Op::Begin(state, iterable) => {
                let begun = self.begin(slot(iterable))?;
                slots[state as usize..]
                    .iter_mut()
                    .zip(begun)
                    .for_each(|(slot, value)| *slot = value);
                return Ok(());
            }
            Op::CallSpread { names, to, first } => (
                to,
                self.call(
                    slot(first),
                    &slot(first + 1).items(),
                    &code.keywords[usize::from(names)],
                )?,
            ),
            Op::Function { to, code, first } => {
                let inner = &self.program.codes[code as usize];
                let function = Handle::new(Kind::Function, |own| {
                    own.extend(inner.captures.iter().map(|&[register, _]| slot(register).clone()));
                    own.extend_from_slice(row(first, inner.defaults));
                });
                function.code.set(code);
                (to, Value::Object(function))
            }
            _ => return Ok(()),
        };
        slots[to as usize] = value;
        Ok(())
    }
}
