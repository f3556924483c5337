//! Calls in progress, and how arguments get into their registers.

use super::dicts::empty_dict;
use super::machine::Machine;
use super::object::{Handle, Kind, Value};
use super::program::Callable;
use crate::compile::{Register, Routine};
use crate::error::{Mistake, Result, RuleError};

/// In place of a generator's next instruction.
const RUNNING: u32 = u32::MAX;
const ENDED: u32 = u32::MAX - 1;
/// The most frames that a routine keeps for later calls.
const MOST_SPARE: usize = 32;

/// What is left to do when a call ends.
pub(super) enum AfterCall {
    Nothing,
    /// A cache is to keep the result.
    Remember {
        cache: Handle,
        key: Value,
        hash: u64,
    },
    /// The call is of `__init__`, and this is the result.
    Construct(Handle),
    /// The registers are this generator's. Its caller goes on at `target` with each item.
    Resume {
        generator: Handle,
        target: u32,
    },
}

pub(super) struct Activation<'a> {
    pub callable: &'a Callable,
    pub slots: Vec<Value>,
    pub next: usize,
    /// The instructions up to here have been paid for once.
    pub paid: usize,
    /// The register that waits for what the call that it has made gives.
    pub waiting: Register,
    /// Whether it yields straight into the outlet.
    pub streams: bool,
    pub after_call: AfterCall,
}

/// A call that has begun.
pub(super) enum Invocation<'a> {
    Done(Value),
    Running(Activation<'a>),
}

impl<'a> Activation<'a> {
    #[inline(always)]
    pub fn new(callable: &'a Callable, slots: Vec<Value>) -> Self {
        Self {
            callable,
            slots,
            next: 0,
            paid: 0,
            waiting: 0,
            streams: false,
            after_call: AfterCall::Nothing,
        }
    }

    /// Gives the registers back, and returns what is left to do. A generator that is `paused` can go on.
    #[inline(always)]
    pub fn close(self, paused: bool) -> AfterCall {
        let Self { callable, mut slots, next, after_call, .. } = self;
        if let AfterCall::Resume { generator, .. } = &after_call {
            generator.next.set(if paused { next as u32 } else { ENDED });
            if !paused {
                slots.clear();
            }
            *generator.items.borrow_mut() = slots;
            return after_call;
        }
        let mut spare = callable.spare_frames.borrow_mut();
        if spare.len() < MOST_SPARE {
            let routine = &callable.routine;
            slots[..routine.variables as usize].iter_mut().for_each(forget);
            slots[routine.temporaries as usize..].iter_mut().for_each(forget_object);
            spare.push(slots);
        }
        after_call
    }
}

#[inline(always)]
fn forget(slot: &mut Value) {
    *slot = Value::Unset;
}

/// A number may stay in a temporary, since none is read before it is written.
#[inline(always)]
fn forget_object(slot: &mut Value) {
    if let Value::Object(_) = slot {
        forget(slot);
    }
}

#[cold]
fn misfit(routine: &Routine) -> Box<RuleError> {
    Mistake::arguments(&format!("{}({})", routine.name, routine.parameters.join(", ")))
}

impl<'a> Machine<'a> {
    /// Starts a routine. `closure` is what its function has captured, and then its defaults.
    #[inline(always)]
    pub(super) fn start(
        &mut self,
        callable: &'a Callable,
        closure: &[Value],
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        if callable.routine.generates {
            return self.generator(callable, closure, arguments, keywords).map(Invocation::Done);
        }
        let spare = callable.spare_frames.borrow_mut().pop();
        let mut slots = spare.unwrap_or_else(|| callable.fresh_frame.clone());
        self.bind(&callable.routine, closure, arguments, keywords, &mut slots)?;
        Ok(Invocation::Running(Activation::new(callable, slots)))
    }

    fn generator(
        &mut self,
        callable: &Callable,
        closure: &[Value],
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Value> {
        let generator =
            Handle::new(Kind::Frame, |slots| slots.extend_from_slice(&callable.fresh_frame));
        generator.routine.set(callable.index);
        self.bind(
            &callable.routine,
            closure,
            arguments,
            keywords,
            &mut generator.items.borrow_mut(),
        )?;
        Ok(generator.into())
    }

    /// Takes a generator's registers to run it. `None` if it has ended.
    #[inline]
    pub(super) fn wake(
        &mut self,
        generator: &Handle,
        target: u32,
    ) -> Result<Option<Activation<'a>>> {
        self.will_change(generator)?;
        let next = match generator.next.get() {
            ENDED => return Ok(None),
            RUNNING => return Err(Mistake::value("next", "a generator that is running")),
            next => next as usize,
        };
        generator.next.set(RUNNING);
        let callable = self.program.callable(generator.routine.get());
        let after_call = AfterCall::Resume { generator: generator.clone(), target };
        Ok(Some(Activation {
            next,
            paid: next,
            after_call,
            ..Activation::new(callable, generator.items.take())
        }))
    }

    #[inline(always)]
    fn bind(
        &mut self,
        routine: &Routine,
        closure: &[Value],
        arguments: &[Value],
        keywords: &[String],
        slots: &mut [Value],
    ) -> Result<()> {
        self.spend(8 + slots.len() / 2)?;
        for (capture, value) in routine.captures.iter().zip(closure) {
            slots[capture.inner as usize] = value.clone();
        }
        if routine.plain_arity != Some(arguments.len()) || !keywords.is_empty() {
            return self.bind_any(
                routine,
                &closure[routine.captures.len()..],
                arguments,
                keywords,
                slots,
            );
        }
        for (slot, argument) in slots.iter_mut().zip(arguments) {
            *slot = argument.bound()?.clone();
        }
        Ok(())
    }

    #[inline(never)]
    fn bind_any(
        &mut self,
        routine: &Routine,
        defaults: &[Value],
        arguments: &[Value],
        keywords: &[String],
        slots: &mut [Value],
    ) -> Result<()> {
        let count = routine.parameters.len();
        self.spend(arguments.len() + keywords.len() * count)?;
        arguments.iter().try_for_each(|argument| argument.bound().map(drop))?;
        let (positional, named) = arguments.split_at(arguments.len() - keywords.len());
        let (own, rest) = positional.split_at(positional.len().min(routine.positional));
        slots[..own.len()].clone_from_slice(own);
        if routine.has_rest {
            slots[count] = Value::of(Kind::Tuple, rest);
        } else if !rest.is_empty() {
            return Err(misfit(routine));
        }
        let others = routine.has_rest_keywords.then(empty_dict);
        for (keyword, value) in keywords.iter().zip(named) {
            match (routine.parameters.iter().position(|name| name == keyword), &others) {
                (Some(index), _) if matches!(slots[index], Value::Unset) => {
                    slots[index] = value.clone()
                }
                (None, Some(others)) => self.put_entry(others, &Value::string(keyword), value)?,
                _ => return Err(misfit(routine)),
            }
        }
        if let Some(others) = others {
            slots[count + usize::from(routine.has_rest)] = others.into();
        }
        for (&index, default) in routine.defaults.iter().zip(defaults) {
            if let Value::Unset = slots[index] {
                slots[index] = default.clone();
            }
        }
        if slots[..count].iter().any(|slot| matches!(slot, Value::Unset)) {
            return Err(misfit(routine));
        }
        Ok(())
    }
}
