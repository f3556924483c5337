//! Calls functions, within bounds on steps, depth and memory.

mod instructions;

use crate::compiler::Program;
use crate::error::{Mistake, Result};
use crate::game::Outlet;
use crate::heap::{self, Handle};
use crate::value::{Kind, Value};
use crate::{MAX_CALLS, MAX_ITEMS};

/// Steps between two looks at the limits.
const LEASE: i64 = 1 << 12;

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
}
