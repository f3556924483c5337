//! Frees the objects that only refer to one another, and bounds the room of a run.
//!
//! The references that objects hold are taken off each count. An object that has some left is held
//! from outside the heap, so it stays, with all that it reaches. No list of roots is needed, and a
//! collection is safe at any moment.

use std::cell::Cell;
use std::rc::Rc;

use super::object::{Body, Handle, Object, Value, all_objects, room, sweep};
use crate::limits::MAX_ITEMS;

/// The least growth between two collections, in items.
const SLACK: usize = MAX_ITEMS / 16;
/// The room of one text's top-level values and one run together.
const MOST_ROOM: usize = 2 * MAX_ITEMS + MAX_ITEMS / 8;

thread_local! {
    /// The room at which the next collection is due.
    static DUE: Cell<usize> = const { Cell::new(SLACK) };
    /// The room of the top-level values of all loaded texts.
    static RESIDENT: Cell<usize> = const { Cell::new(0) };
}

/// The room that one text's top-level values take. It counts against the runs of that text alone.
#[derive(Default)]
pub(super) struct GlobalsMemory(usize);

impl GlobalsMemory {
    /// Claims all that is alive and not yet claimed.
    pub fn claim(&mut self) {
        collect();
        self.0 = room().saturating_sub(RESIDENT.get());
        RESIDENT.set(RESIDENT.get() + self.0);
    }

    /// Whether a run is within its room.
    pub fn has_room(&self) -> bool {
        let used = || (room() + self.0).saturating_sub(RESIDENT.get());
        // The slack keeps a heap near its limit from being collected at every turn.
        if room() < DUE.get() && used() <= MOST_ROOM + SLACK {
            return true;
        }
        collect();
        used() <= MOST_ROOM
    }
}

impl Drop for GlobalsMemory {
    fn drop(&mut self) {
        RESIDENT.set(RESIDENT.get() - self.0);
        collect();
    }
}

#[inline]
pub(super) fn collect_if_due() {
    if room() >= DUE.get() {
        collect();
    }
}

/// What cannot be looked into just now counts as held from outside.
fn visit_children(object: &Object, mut visit: impl FnMut(&Handle)) {
    let mut visit = |value: &Value| {
        if let Value::Object(child) = value {
            visit(child);
        }
    };
    if let Ok(items) = object.items.try_borrow() {
        items.iter().for_each(&mut visit);
    }
    match object.body.try_borrow().as_deref() {
        Ok(Body::Dict(entries)) => {
            entries.iter().flat_map(|entry| [&entry.key, &entry.value]).for_each(visit)
        }
        Ok(Body::Set(members)) => members.iter().for_each(|member| visit(&member.0)),
        Ok(Body::Deque(items)) => items.iter().for_each(visit),
        _ => {}
    }
}

fn unreachable_objects() -> Vec<Rc<Object>> {
    let mut objects = all_objects();
    for object in &objects {
        // One reference is that of the list itself.
        object.anchors.set(Rc::strong_count(object) as u32 - 1);
    }
    for object in &objects {
        visit_children(object, |child| child.anchors.set(child.anchors.get() - 1));
    }
    let mut reached: Vec<_> = objects.iter().filter(|own| own.anchors.get() > 0).cloned().collect();
    while let Some(object) = reached.pop() {
        visit_children(&object, |child| {
            if child.anchors.replace(1) == 0 {
                reached.push(child.shared());
            }
        });
    }
    objects.retain(|object| object.anchors.get() == 0);
    objects
}

#[cold]
fn collect() {
    sweep();
    // The contents go last, so that each object finds its way to the pool.
    let take = |object: Rc<Object>| (object.items.take(), object.body.take());
    let contents: Vec<_> = unreachable_objects().into_iter().map(take).collect();
    drop(contents);
    sweep();
    DUE.set(2 * room() + SLACK);
}

#[cfg(test)]
mod tests {
    use mexlab_solver::{Game, Sink};

    use super::*;
    use crate::Rules;

    #[test]
    fn listings_too_short_to_look_at_the_limits_leave_little_behind() {
        let text = "def g(n):\n    load = [0] * 1000\n    load[0] = load\n    yield 0";
        let game = Rules::load(text).unwrap().game("g").unwrap();
        for heap in 0..5000 {
            game.options(&[heap], &mut Sink::new(&mut |_| Ok(()))).unwrap();
            assert!(room() < 2 * SLACK);
        }
    }

    #[test]
    fn dropped_rules_leave_nothing_behind() {
        let before = room();
        let rules = Rules::load("D = {'a': {1, 2}}\nD[0] = [D, lambda own=D: 0]").unwrap();
        assert!(room() > before);
        drop(rules);
        assert_eq!(room(), before);
        assert!(Rules::load("T = [0] * 1000\nT[0] = T\n1 // 0").is_err());
        collect();
        assert_eq!(room(), before);
        assert!(all_objects().is_empty());
    }
}
