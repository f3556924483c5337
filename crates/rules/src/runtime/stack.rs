//! The machine's own call stack, which lets recursion go far deeper than the native one would.

use super::frames::{Activation, AfterCall};
use super::instructions::Exit;
use super::machine::Machine;
use super::object::{Body, Handle, Kind, Value};
use super::outlet::Outlet;
use crate::error::{Mistake, Result, RuleError};
use crate::syntax::TextOrigin;

/// What a call that waits takes beside its registers, in items.
const OVERHEAD: usize = 6;

/// Puts the error at the instruction that has just run. The prelude's callers get the blame for its own.
fn blame(error: Box<RuleError>, active: &Activation) -> Box<RuleError> {
    let routine = &active.callable.routine;
    let span = routine.spans[active.next.saturating_sub(1)];
    match routine.origin {
        TextOrigin::Rules => error.placed(span),
        TextOrigin::Formula => error.placed_in_formula(span),
        TextOrigin::Prelude => error,
    }
}

/// Sends an error to the `except` or `finally` that guards the instruction, or else returns it.
fn catch(error: Box<RuleError>, active: &mut Activation) -> Option<Box<RuleError>> {
    let at = active.next.saturating_sub(1) as u32;
    let mut handlers = active.callable.routine.handlers.iter();
    match handlers.find(|handler| handler.guarded.contains(&at)) {
        Some(handler) if error.class().is_some() => {
            active.slots[handler.exception as usize] =
                Handle::with_body(Kind::Exception, Body::Error(error)).into();
            active.next = handler.target as usize;
            None
        }
        _ if matches!(active.after_call, AfterCall::Resume { .. })
            && error.class() == Some("StopIteration") =>
        {
            Some(error.raising("RuntimeError"))
        }
        _ => Some(error),
    }
}

impl<'a> Machine<'a> {
    /// Runs a call until it returns or yields. `None` is a generator's end.
    pub(super) fn execute(
        &mut self,
        first: Activation<'a>,
        outlet: Option<&mut dyn Outlet>,
    ) -> Result<Option<Value>> {
        let mut first = Some(first);
        let result = self.deeper(|machine| match first.take() {
            Some(first) => machine.execute_here(first, outlet),
            None => Ok(None),
        });
        if let Some(never_run) = first {
            never_run.close(true);
        }
        result
    }

    fn execute_here(
        &mut self,
        mut active: Activation<'a>,
        mut outlet: Option<&mut dyn Outlet>,
    ) -> Result<Option<Value>> {
        let mut callers: Vec<Activation> = Vec::new();
        loop {
            let streamed = outlet.as_deref_mut().filter(|_| active.streams);
            let exit = self.run(&mut active, streamed);
            if active.next > active.paid {
                self.owe(active.next - active.paid);
                active.paid = active.next;
            }
            let (value, paused) = match exit {
                Ok(Exit::Call(callee)) => {
                    self.calls += 1;
                    self.stack_room += active.slots.len() + OVERHEAD;
                    callers.push(std::mem::replace(&mut active, callee));
                    continue;
                }
                Ok(Exit::Return(value)) => (value, false),
                Ok(Exit::Yield(value)) => (value, true),
                Err(error) => {
                    active = self.unwind(error, active, &mut callers)?;
                    continue;
                }
            };
            let Some(caller) = self.pop(&mut callers) else {
                return match active.close(paused) {
                    AfterCall::Resume { .. } => Ok(paused.then_some(value)),
                    after_call => self.conclude(after_call, value).map(Some),
                };
            };
            let given = match std::mem::replace(&mut active, caller).close(paused) {
                AfterCall::Nothing => Ok(value),
                AfterCall::Resume { .. } if !paused => continue,
                AfterCall::Resume { target, .. } => {
                    let paid = self.spend(active.next - target as usize + 4);
                    paid.map(|()| active.next = target as usize).map(|()| value)
                }
                after_call => self.conclude(after_call, value),
            };
            match given {
                Ok(value) => active.slots[active.waiting as usize] = value,
                Err(error) => active = self.unwind(error, active, &mut callers)?,
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self, callers: &mut Vec<Activation<'a>>) -> Option<Activation<'a>> {
        let caller = callers.pop()?;
        self.calls -= 1;
        self.stack_room -= caller.slots.len() + OVERHEAD;
        Some(caller)
    }

    /// The result of a call that has returned `value`.
    pub(super) fn conclude(&mut self, after_call: AfterCall, value: Value) -> Result<Value> {
        match after_call {
            AfterCall::Remember { cache, key, hash } => {
                self.will_change(&cache)?;
                self.put_hashed(&cache, hash, &key, &value)?;
                Ok(value)
            }
            AfterCall::Construct(instance) if matches!(value, Value::None) => Ok(instance.into()),
            AfterCall::Construct(_) => Err(Mistake::arguments("__init__")),
            AfterCall::Nothing | AfterCall::Resume { .. } => Ok(value),
        }
    }

    /// Ends calls until one catches the error, and returns that one.
    #[cold]
    fn unwind(
        &mut self,
        mut error: Box<RuleError>,
        mut active: Activation<'a>,
        callers: &mut Vec<Activation<'a>>,
    ) -> Result<Activation<'a>> {
        loop {
            self.owe(32 + active.callable.routine.handlers.len());
            let Some(uncaught) = catch(blame(error, &active), &mut active) else {
                return Ok(active);
            };
            error = uncaught;
            active.close(false);
            let Some(caller) = self.pop(callers) else { return Err(error) };
            active = caller;
        }
    }

    /// Runs a generator until it yields. `None` is its end.
    #[inline]
    pub(super) fn resume(&mut self, generator: &Handle) -> Result<Option<Value>> {
        match self.wake(generator, 0)? {
            Some(woken) => self.execute(woken, None),
            None => Ok(None),
        }
    }

    /// Runs a generator to its end.
    #[inline]
    pub fn drain(&mut self, generator: &Handle, outlet: &mut dyn Outlet) -> Result<()> {
        if let Some(woken) = self.wake(generator, 0)? {
            self.execute(Activation { streams: true, ..woken }, Some(outlet))?;
        }
        Ok(())
    }
}
