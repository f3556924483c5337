//! The state of one run, and its bounds on steps, depth and memory.

use super::collector::collect_if_due;
use super::object::{Handle, Value};
use super::program::{Program, TopLevel};
use crate::error::{Mistake, Result};
use crate::limits::{MAX_CALLS, MAX_ITEMS, MAX_NESTING};

/// Steps between two looks at the limits.
const LEASE: i64 = 1 << 12;

/// Answers a formula's `g(…)`.
pub(crate) type Oracle<'a> = &'a mut dyn FnMut(&[Value]) -> Result<Value>;

/// Whether a run may leave a trace: change what the top level made, or print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effects {
    Allowed,
    Forbidden,
    /// The run was stopped just before its first.
    Attempted,
}

pub(crate) struct Machine<'a> {
    pub(super) program: &'a Program,
    pub(super) top: &'a TopLevel,
    pub oracle: Option<Oracle<'a>>,
    pub effects: Effects,
    fuel: i64,
    leased: i64,
    most_steps: u64,
    nesting: u32,
    /// The calls that wait for another, and the room of their frames.
    pub(super) calls: u32,
    pub(super) stack_room: usize,
}

impl<'a> Machine<'a> {
    #[inline]
    pub fn new(program: &'a Program, top: &'a TopLevel, most_steps: u64) -> Self {
        // A search is made of many runs, most of them shorter than a lease.
        collect_if_due();
        Self {
            program,
            top,
            oracle: None,
            effects: Effects::Allowed,
            fuel: LEASE,
            leased: LEASE,
            most_steps,
            nesting: 0,
            calls: 0,
            stack_room: 0,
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

    /// Counts steps, and leaves the look at the limits to the next [`spend`](Self::spend).
    #[inline(always)]
    pub(super) fn owe(&mut self, steps: usize) {
        self.fuel -= steps as i64;
    }

    #[cold]
    fn renew(&mut self) -> Result<()> {
        self.leased += LEASE - self.fuel;
        self.fuel = LEASE;
        if self.calls > MAX_CALLS || self.stack_room > 2 * MAX_ITEMS {
            return Err(Mistake::Recursion.into());
        }
        if !self.top.globals_memory.has_room() {
            let is_deep = self.calls > MAX_CALLS / 4;
            return Err(if is_deep { Mistake::Recursion } else { Mistake::Memory }.into());
        }
        if self.steps() > self.most_steps {
            return Err(Mistake::Steps { limit: self.most_steps }.into());
        }
        Ok(())
    }

    /// Pays for a container of `count` items, before it is made.
    #[inline]
    pub(super) fn afford(&mut self, count: u64) -> Result<usize> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        within_items(count)?;
        self.spend(count + 4)?;
        Ok(count)
    }

    /// Does `work` one level down. All that recurses on the native stack comes through here.
    #[inline]
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            return Err(Mistake::Nesting.into());
        }
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }

    /// To be called before an object is changed.
    #[inline]
    pub(super) fn will_change(&mut self, object: &Handle) -> Result<()> {
        if object.resident.get() { self.will_change_top_level() } else { Ok(()) }
    }

    pub(super) fn will_change_top_level(&mut self) -> Result<()> {
        self.will_have_effect()?;
        self.top.changed.set(true);
        Ok(())
    }

    pub(super) fn will_have_effect(&mut self) -> Result<()> {
        if self.effects == Effects::Allowed {
            return Ok(());
        }
        self.effects = Effects::Attempted;
        Err(Mistake::Unsteady.into())
    }
}

/// Fails unless a container may have this many items.
#[inline]
pub(super) fn within_items(count: usize) -> Result<()> {
    if count > MAX_ITEMS { Err(Mistake::Memory.into()) } else { Ok(()) }
}

#[inline]
pub(super) fn push(list: &Handle, item: Value) -> Result<()> {
    within_items(list.change(|items| {
        items.push(item);
        items.len()
    }))
}
