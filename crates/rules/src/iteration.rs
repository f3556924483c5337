//! Loops and lazy iterators.
//!
//! A loop is three values. Over a range: the next number, how many are left, and the step. Over
//! anything else: the object, an index, and the set, dict or view whose keys the object is a copy of.

use crate::builtins::Builtin;
use crate::error::{Mistake, Result};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::operators::Operator;
use crate::value::{Kind, Value, range_length, range_of};

impl Machine<'_> {
    pub fn begin(&mut self, iterable: &Value) -> Result<[Value; 3]> {
        let copy = match iterable.object() {
            Some((Kind::Range, _)) => {
                let [start, stop, step] = range_of(&iterable.items());
                return Ok([
                    start,
                    range_length([start, stop, step]).min(i64::MAX as u64) as i64,
                    step,
                ]
                .map(Value::Int));
            }
            Some((Kind::Set, _)) => self.list(iterable)?,
            Some((Kind::Dict, dict)) => self.keys(dict)?,
            Some((Kind::View, _)) if let Value::Object(dict) = &iterable.items()[0] => {
                self.keys(dict)?
            }
            Some((kind, _)) if kind <= Kind::FrozenSet || kind.is_iterator() => {
                return Ok([iterable.clone(), Value::Int(0), Value::None]);
            }
            _ => return Err(iterable.unfit("for … in")),
        };
        Ok([Value::Object(copy), Value::Int(0), iterable.clone()])
    }

    pub fn advance(&mut self, state: &mut [Value]) -> Result<Option<Value>> {
        match state {
            [Value::Int(number), Value::Int(left @ 1..), Value::Int(step)] => {
                *left -= 1;
                Ok(Some(Value::Int(std::mem::replace(number, number.wrapping_add(*step)))))
            }
            [Value::Object(iterator), ..] if iterator.kind.get().is_iterator() => {
                self.next(iterator)
            }
            [Value::Object(sequence), Value::Int(index), original] => {
                if original.len().is_some_and(|length| length != sequence.len() as u64) {
                    return Err(Mistake::Changed.plain());
                }
                let item = sequence.get(*index as usize);
                // One that has ended stays so, though its list may grow.
                *index = if item.is_some() { *index + 1 } else { -1 };
                match (item, original.object()) {
                    (Some(key), Some((Kind::Dict, dict))) => self.entry(dict, key, 0).map(Some),
                    (Some(key), Some((Kind::View, view)))
                        if let Some(Value::Object(dict)) = view.get(0) =>
                    {
                        self.entry(&dict, key, view.at.get()).map(Some)
                    }
                    (Some(point), _) if sequence.kind.get() == Kind::Str => {
                        Ok(Some(Value::of(Kind::Str, &[point])))
                    }
                    (item, _) => Ok(item),
                }
            }
            _ => Ok(None),
        }
    }

    /// A key (0), its value (1) or both (2) as they are now, since a loop may change them.
    fn entry(&mut self, dict: &Handle, key: Value, which: u32) -> Result<Value> {
        let value = self.look_up(dict, &key)?.and_then(|at| dict.get(at + 1));
        let pair = [key, value.ok_or_else(|| Mistake::Changed.plain())?];
        Ok(pair.get(which as usize).cloned().unwrap_or_else(|| Value::of(Kind::Tuple, &pair)))
    }

    /// Whether `test` holds for some item. It is asked no further than the first.
    pub fn any(
        &mut self,
        iterable: &Value,
        test: &mut dyn FnMut(&mut Self, Value) -> Result<bool>,
    ) -> Result<bool> {
        let mut state = self.begin(iterable)?;
        while let Some(item) = self.advance(&mut state)? {
            self.spend(2)?;
            if test(self, item)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn each(
        &mut self,
        iterable: &Value,
        visit: &mut dyn FnMut(&mut Self, Value) -> Result<()>,
    ) -> Result<()> {
        self.any(iterable, &mut |machine, item| visit(machine, item).map(|()| false)).map(drop)
    }

    /// A `map`, `filter`, `zip` or `enumerate`.
    pub fn adapter(&mut self, kind: Kind, first: &Value, iterables: &[Value]) -> Result<Value> {
        let adapter = Handle::new(kind, |own| own.push(first.clone()));
        for iterable in iterables {
            let state = self.begin(iterable)?;
            adapter.change(|own| own.extend_from_slice(&state));
        }
        Ok(Value::Object(adapter))
    }

    pub fn next(&mut self, iterator: &Handle) -> Result<Option<Value>> {
        self.thawed(iterator)?;
        if iterator.kind.get() == Kind::Generator {
            return self.resume(iterator, None);
        }
        let mut own = iterator.items.try_borrow_mut().map_err(|_| Mistake::Recursion.plain())?;
        self.spend(own.len() + 4)?;
        self.deeper(|machine| machine.adapt(iterator, &mut own))
    }

    fn adapt(&mut self, iterator: &Handle, own: &mut [Value]) -> Result<Option<Value>> {
        match (iterator.kind.get(), own) {
            (Kind::Reversed, [sequence, Value::Int(index)]) => {
                *index = if *index as u64 <= sequence.len().unwrap_or(0) { *index - 1 } else { -1 };
                (*index >= 0).then(|| self.item(sequence, &Value::Int(*index))).transpose()
            }
            (Kind::Arrangements, [Value::Builtin(which), places @ ..]) => {
                // `at` is 0 before the first, 1 after it, and 2 at the end.
                let found = iterator.at.get() == 0
                    || iterator.at.get() == 1 && self.rearrange(*which, places)?;
                iterator.at.set(if found { 1 } else { 2 });
                let chosen = |place: &[Value]| {
                    place[0].items()[place[1].as_int().unwrap_or(0) as usize].clone()
                };
                Ok(found.then(|| {
                    Value::Object(Handle::new(Kind::Tuple, |own| {
                        own.extend(places.chunks(2).map(chosen))
                    }))
                }))
            }
            (Kind::Filter, [test, state @ ..]) => {
                while let Some(item) = self.advance(state)? {
                    self.spend(2)?;
                    let verdict = if let Value::None = test {
                        item.clone()
                    } else {
                        self.call(test, std::slice::from_ref(&item), &[])?
                    };
                    if verdict.truth()? {
                        return Ok(Some(item));
                    }
                }
                Ok(None)
            }
            (Kind::Enumerate, [Value::Int(count), state @ ..]) => {
                let Some(item) = self.advance(state)? else { return Ok(None) };
                let index = std::mem::replace(count, Operator::Add.on_ints(*count, 1)?);
                Ok(Some(Value::of(Kind::Tuple, &[Value::Int(index), item])))
            }
            (kind @ (Kind::Map | Kind::Zip), [function, states @ ..]) if !states.is_empty() => {
                let row = Handle::empty(Kind::Tuple);
                for state in states.chunks_mut(3) {
                    let Some(item) = self.advance(state)? else { return Ok(None) };
                    self.push(&row, item)?;
                }
                if kind == Kind::Zip {
                    Ok(Some(Value::Object(row)))
                } else {
                    self.call(function, &row.items.borrow(), &[]).map(Some)
                }
            }
            (_, state) => self.advance(state),
        }
    }

    /// An iterator of `itertools` with one place for each of `count` pools, taken in turn from `pools`.
    pub fn arrangements(&mut self, which: Builtin, pools: &[Value], count: u64) -> Result<Value> {
        let count = self.afford(count.saturating_mul(2))? / 2;
        let iterator = Handle::new(Kind::Arrangements, |own| own.push(Value::Builtin(which)));
        let distinct = matches!(which, Builtin::Combinations | Builtin::Permutations);
        for (place, pool) in pools.iter().cycle().take(count).enumerate() {
            let index = if distinct { place } else { 0 };
            if index >= pool.items().len() {
                iterator.at.set(2);
            }
            iterator.change(|own| own.extend_from_slice(&[pool.clone(), Value::size(index)]));
        }
        Ok(Value::Object(iterator))
    }

    /// Steps the indices to the next arrangement in lexicographic order, if there is one.
    fn rearrange(&mut self, which: Builtin, places: &mut [Value]) -> Result<bool> {
        let count = places.len() / 2;
        self.spend(if which == Builtin::Permutations {
            count.saturating_pow(3).min(1 << 30) / 8
        } else {
            0
        })?;
        let index =
            |places: &[Value], place: usize| places[2 * place + 1].as_int().unwrap_or(0) as usize;
        let free = |places: &[Value], place: usize, from: usize| {
            let taken = |candidate: &usize| {
                which == Builtin::Permutations
                    && (0..place).any(|earlier| index(places, earlier) == *candidate)
            };
            let needed = if which == Builtin::Combinations { count - 1 - place } else { 0 };
            (from..places[2 * place].items().len() - needed).find(|candidate| !taken(candidate))
        };
        let movable = (0..count)
            .rev()
            .find_map(|place| Some((place, free(places, place, index(places, place) + 1)?)));
        let Some((moved, mut chosen)) = movable else { return Ok(false) };
        for place in moved..count {
            if place > moved {
                let from = match which {
                    Builtin::Combinations => chosen + 1,
                    Builtin::Multisets => chosen,
                    _ => 0,
                };
                chosen = free(places, place, from).unwrap_or(0);
            }
            places[2 * place + 1] = Value::size(chosen);
        }
        Ok(true)
    }
}
