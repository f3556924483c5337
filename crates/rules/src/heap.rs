//! Objects, and the pool that they are drawn from.
//!
//! An object that nothing refers to goes back to the pool with its items still in it, and loses them
//! when it is next drawn. So most allocations cost no call to the allocator, and freeing a deeply
//! nested value does not recurse.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use crate::value::{Kind, Value};

/// What an object costs beside its items, in items.
const OVERHEAD: usize = 6;
/// A pooled object keeps room for this many items at most.
const KEPT_ROOM: usize = 256;

pub(crate) struct Object {
    pub kind: Cell<Kind>,
    /// Whether it was made at the top level, and so must not change once that has run.
    pub frozen: Cell<bool>,
    /// A function's or a generator's code.
    pub code: Cell<u32>,
    /// Where a generator goes on, or what an iterator has counted.
    pub at: Cell<u32>,
    room: Cell<usize>,
    pub items: RefCell<Vec<Value>>,
}

#[derive(Clone)]
pub(crate) struct Handle(Rc<Object>);

struct Pool {
    free: RefCell<Vec<Rc<Object>>>,
    /// The room of all objects, in items.
    room: Cell<usize>,
    loading: Cell<bool>,
}

thread_local! {
    static POOL: Pool = const { Pool { free: RefCell::new(Vec::new()), room: Cell::new(0), loading: Cell::new(false) } };
}

impl Handle {
    /// An object whose items `fill` supplies.
    #[inline]
    pub fn new(kind: Kind, fill: impl FnOnce(&mut Vec<Value>)) -> Self {
        let handle = Self::empty(kind);
        handle.change(fill);
        handle
    }

    pub fn empty(kind: Kind) -> Self {
        let (object, loading) =
            POOL.with(|pool| (pool.free.borrow_mut().pop(), pool.loading.get()));
        let object = object.unwrap_or_else(|| {
            let (frozen, code, at, room, items) = Default::default();
            Rc::new(Object { kind: Cell::new(kind), frozen, code, at, room, items })
        });
        object.kind.set(kind);
        object.frozen.set(loading);
        object.at.set(0);
        if object.room.get() > KEPT_ROOM {
            drop(object.items.take())
        } else {
            object.items.borrow_mut().clear()
        }
        Self(object)
    }

    /// Changes the items, and accounts for their room.
    #[inline]
    pub fn change<T>(&self, change: impl FnOnce(&mut Vec<Value>) -> T) -> T {
        let mut items = self.items.borrow_mut();
        let result = change(&mut items);
        if items.capacity() + OVERHEAD != self.room.get() {
            self.resize(items.capacity() + OVERHEAD);
        }
        result
    }

    /// Whether it is a sequence that nothing else sees, and so may be changed unnoticed.
    #[inline(always)]
    pub fn is_spare(&self) -> bool {
        self.is_unique() && self.kind.get().is_sequence() && !self.frozen.get()
    }

    /// Makes a spare object a copy of `new`, unless those are its own items.
    #[inline(always)]
    pub fn refill(&self, kind: Kind, new: &[Value]) -> bool {
        let Ok(mut items) = self.items.try_borrow_mut() else { return false };
        self.kind.set(kind);
        let done = items.len() == new.len()
            && items.iter_mut().zip(new).all(|pair| {
                let (Value::Int(old), Value::Int(new)) = pair else { return false };
                *old = *new;
                true
            });
        drop(items);
        if !done {
            self.change(|items| {
                items.clear();
                items.extend_from_slice(new);
            });
        }
        true
    }

    fn is_unique(&self) -> bool {
        Rc::strong_count(&self.0) == 1
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Object {
    #[cold]
    fn resize(&self, room: usize) {
        POOL.with(|pool| pool.room.set(pool.room.get() + room - self.room.replace(room)));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.items.borrow().len()
    }

    /// The item at an index from the start, if it is an integer.
    #[inline(always)]
    pub fn number(&self, index: i64) -> Option<i64> {
        if let Value::Int(number) = self.items.borrow().get(usize::try_from(index).ok()?)? {
            Some(*number)
        } else {
            None
        }
    }

    /// Replaces such an item, if there is one, it is not frozen, and `change` has a result.
    #[inline(always)]
    pub fn change_number(&self, index: i64, change: impl FnOnce(i64) -> Option<i64>) -> bool {
        let mut items = self.items.borrow_mut();
        let Some(Value::Int(old)) = usize::try_from(index)
            .ok()
            .and_then(|index| items.get_mut(index))
            .filter(|_| !self.frozen.get())
        else {
            return false;
        };
        change(*old).map(|new| *old = new).is_some()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        self.items.borrow().get(index).cloned()
    }
}

impl Deref for Handle {
    type Target = Object;

    #[inline]
    fn deref(&self) -> &Object {
        &self.0
    }
}

impl Drop for Handle {
    #[inline(never)]
    fn drop(&mut self) {
        if self.is_unique() {
            // The pool is gone only while the thread ends.
            let _ = POOL.try_with(|pool| pool.free.borrow_mut().push(self.0.clone()));
        }
    }
}

/// Marks the objects made from now on as frozen, or stops doing so.
pub(crate) fn set_loading(loading: bool) {
    POOL.with(|pool| pool.loading.set(loading));
}

/// The room that this thread's objects take, in items. Some may only be waiting in the pool.
pub(crate) fn room() -> usize {
    POOL.with(|pool| pool.room.get())
}

/// Gives the pool back to the allocator.
pub(crate) fn sweep() {
    while let Ok(Some(object)) = POOL.try_with(|pool| pool.free.borrow_mut().pop()) {
        object.resize(0);
    }
}
