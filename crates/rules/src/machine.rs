//! Runs instructions, within bounds on steps, depth and memory.

use crate::builtins::Builtin;
use crate::code::{Code, Op};
use crate::compiler::Program;
use crate::error::{Mistake, Result};
use crate::game::Outlet;
use crate::heap::{self, Handle};
use crate::operators::Operator;
use crate::value::{Kind, Value};
use crate::{MAX_CALLS, MAX_ITEMS};

/// Steps between two looks at the limits.
const LEASE: i64 = 1 << 12;
/// What handing over an option costs, in steps.
const YIELD_STEPS: usize = 8;

/// Answers a formula's `g(…)`.
pub(crate) type Oracle<'a> = &'a mut dyn FnMut(&[Value]) -> Result<Value>;

pub(crate) struct Machine<'a> {
    program: &'a Program,
    globals: &'a [Value],
    /// The top-level values, while they are being made.
    pub loading: Option<Vec<Value>>,
    pub oracle: Option<Oracle<'a>>,
    fuel: i64,
    leased: i64,
    most_steps: u64,
    most_room: usize,
    depth: u32,
}

/// Overwriting a number needs no destructor.
#[inline(always)]
fn put(slot: &mut Value, number: i64) {
    if let Value::Int(old) = slot { *old = number } else { *slot = Value::Int(number) }
}

impl<'a> Machine<'a> {
    /// `most_room` bounds [`heap::room`].
    pub fn new(
        program: &'a Program,
        globals: &'a [Value],
        most_steps: u64,
        most_room: usize,
    ) -> Self {
        Self {
            program,
            globals,
            loading: None,
            oracle: None,
            fuel: LEASE,
            leased: LEASE,
            most_steps,
            most_room,
            depth: 0,
        }
    }

    pub fn steps(&self) -> u64 {
        (self.leased - self.fuel) as u64
    }

    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.fuel -= steps as i64;
        if self.fuel < 0 { self.renew() } else { Ok(()) }
    }

    #[cold]
    fn renew(&mut self) -> Result<()> {
        (self.leased, self.fuel) = (self.leased - self.fuel + LEASE, LEASE);
        if heap::room() > self.most_room {
            heap::sweep();
            // Some slack, so that a heap near its limit is not swept at every turn.
            if heap::room() + MAX_ITEMS / 8 > self.most_room {
                return Err(Mistake::Memory.plain());
            }
        }
        if self.steps() > self.most_steps { Err(Mistake::Steps.plain()) } else { Ok(()) }
    }

    /// Pays for a container of `count` items, before it is made.
    #[inline]
    pub fn afford(&mut self, count: u64) -> Result<usize> {
        if count > MAX_ITEMS as u64 {
            return Err(Mistake::Memory.plain());
        }
        self.spend(count as usize + 4).map(|()| count as usize)
    }

    /// Does `work` one level down. All that recurses comes through here.
    #[inline]
    pub fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_CALLS {
            return Err(Mistake::Recursion.plain());
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    #[inline]
    pub fn thawed(&self, object: &Handle) -> Result<()> {
        if object.frozen.get() && self.loading.is_none() {
            Err(Mistake::Frozen.plain())
        } else {
            Ok(())
        }
    }

    /// Calls `function`. The last arguments go with `names`.
    pub fn call(
        &mut self,
        function: &Value,
        arguments: &[Value],
        names: &[String],
    ) -> Result<Value> {
        match (function, function.object()) {
            (&Value::Builtin(builtin), _) => self.builtin(builtin, arguments, names),
            (_, Some((Kind::Method, method))) => {
                // In `str.upper` the receiver is still to come.
                let own = method.items.borrow();
                let receiver = if let Value::Builtin(_) = own[1] { &[] } else { &own[1..] };
                self.deeper(|machine| machine.call(&own[0], &[receiver, arguments].concat(), names))
            }
            (_, Some((Kind::Function, function))) => {
                let frame = self.frame(function, arguments, names)?;
                if self.program.codes[frame.code.get() as usize].generates {
                    return Ok(Value::Object(frame));
                }
                Ok(self.resume(&frame, None)?.unwrap_or_default())
            }
            _ => Err(function.unfit("x(…)")),
        }
    }

    fn frame(
        &mut self,
        function: &Handle,
        arguments: &[Value],
        names: &[String],
    ) -> Result<Handle> {
        let code = &self.program.codes[function.code.get() as usize];
        self.spend(code.ops.len() + code.frame.len())?;
        let (own, (plain, named)) =
            (function.items.borrow(), arguments.split_at(arguments.len() - names.len()));
        let (count, required) = (code.parameters.len(), code.parameters.len() - code.defaults);
        let frame = Handle::empty(Kind::Generator);
        frame.code.set(function.code.get());
        let fits = frame.change(|slots| {
            slots.extend_from_slice(plain.get(..plain.len()).filter(|_| plain.len() <= count)?);
            slots.extend_from_slice(&code.frame[plain.len()..]);
            for (name, value) in names.iter().zip(named) {
                let slot = &mut slots[code.parameters.iter().position(|own| own == name)?];
                matches!(std::mem::replace(slot, value.clone()), Value::Unset).then_some(())?;
            }
            for index in plain.len()..count {
                if let Value::Unset = slots[index] {
                    slots[index] = own[code.captures.len() + index.checked_sub(required)?].clone();
                }
            }
            code.captures
                .iter()
                .zip(&*own)
                .for_each(|(&[_, register], value)| slots[register as usize] = value.clone());
            Some(())
        });
        fits.map(|()| frame).ok_or_else(|| {
            Mistake::Arguments.about(&format!("{}({})", code.name, code.parameters.join(", ")), "")
        })
    }

    /// Runs a frame until it returns or yields; `None` is a generator's end. With an outlet, what it
    /// yields goes there and it does not pause.
    pub fn resume(&mut self, frame: &Handle, outlet: Option<&mut Outlet>) -> Result<Option<Value>> {
        let (program, mut at) = (self.program, frame.at.get() as usize);
        let code = &program.codes[frame.code.get() as usize];
        let mut slots = frame.items.try_borrow_mut().map_err(|_| Mistake::Recursion.plain())?;
        let result = self.deeper(|machine| machine.run(code, &mut slots, &mut at, outlet));
        frame.at.set(at as u32);
        result.map_err(|error| error.placed(code.spans[at.max(1) - 1], code.in_formula))
    }

    /// Leaves `at` just after the instruction that ended the run.
    fn run(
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
                        && list.set_number(index, number) => {}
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
                            self.spend(sequence.len() + 4)?;
                            let copy = Value::of(
                                if builtin == Builtin::List { Kind::List } else { Kind::Tuple },
                                &sequence.items.borrow(),
                            );
                            slot!(to) = copy;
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
