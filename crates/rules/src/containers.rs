//! Making containers, and reading and changing their items and slices.

use crate::MAX_ITEMS;
use crate::error::{Mistake, Result, RuleError};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::value::{Kind, Value, range_length, range_of};

/// Items that can be shifted in one step.
pub(crate) const SHIFTED_PER_STEP: usize = 8;

/// The start, stop and step that a slice's three values come to, in a sequence of this length.
#[inline]
pub(crate) fn slice_range(bounds: &[Value], length: u64) -> Result<[i64; 3]> {
    let given = |index: usize| match bounds.get(index) {
        None | Some(Value::None) => Ok(None),
        Some(bound) => bound.int("x[:]").map(Some),
    };
    let (step, length) = (given(2)?.unwrap_or(1), length.min(i64::MAX as u64) as i64);
    let (least, most) = if step < 0 { (-1, length - 1) } else { (0, length) };
    let clamp = |bound: i64| if bound < 0 { (bound + length).max(least) } else { bound.min(most) };
    match step {
        0 => Err(Mistake::Value.about("x[::]", "0")),
        1.. => Ok([given(0)?.map_or(least, clamp), given(1)?.map_or(most, clamp), step]),
        _ => Ok([given(0)?.map_or(most, clamp), given(1)?.map_or(least, clamp), step]),
    }
}

fn indices(range: [i64; 3]) -> impl Iterator<Item = usize> {
    (0..range_length(range) as i64).map(move |count| (range[0] + count * range[2]) as usize)
}

/// Where an index points, counting a negative one from the end.
#[inline]
pub(crate) fn place(index: &Value, length: u64) -> Result<u64> {
    let index = index.int("x[…]")?;
    let place = if index < 0 { length.wrapping_add_signed(index) } else { index as u64 };
    if place < length { Ok(place) } else { Err(Mistake::Missing.about(&index.to_string(), "")) }
}

impl Machine<'_> {
    pub fn missing(&mut self, key: &Value) -> Box<RuleError> {
        self.show(key).map_or_else(|error| error, |key| Mistake::Missing.about(&key, ""))
    }

    #[inline]
    pub fn push(&mut self, list: &Handle, item: Value) -> Result<()> {
        let length = list.change(|items| {
            items.push(item);
            items.len()
        });
        if length > MAX_ITEMS { Err(Mistake::Memory.plain()) } else { Ok(()) }
    }

    pub fn extend(&mut self, list: &Handle, iterable: &Value) -> Result<()> {
        match iterable.object() {
            Some((kind, other)) if other.is(list) => {
                let copy = Value::of(kind, &iterable.items());
                self.extend(list, &copy)
            }
            Some((Kind::Tuple | Kind::List | Kind::Set | Kind::FrozenSet, other)) => {
                self.spend(other.len())?;
                list.change(|items| items.extend_from_slice(&other.items.borrow()));
                if list.len() > MAX_ITEMS { Err(Mistake::Memory.plain()) } else { Ok(()) }
            }
            _ => self.each(iterable, &mut |machine, item| machine.push(list, item)),
        }
    }

    /// A new list of an iterable's items.
    pub fn list(&mut self, iterable: &Value) -> Result<Handle> {
        let list = Handle::empty(Kind::List);
        self.extend(&list, iterable).map(|()| list)
    }

    /// A display. A dict's keys and values come in turn.
    pub fn build(&mut self, kind: Kind, items: &[Value]) -> Result<Value> {
        match kind {
            Kind::Set => self.convert(kind, &Value::of(Kind::List, items)),
            Kind::Dict => {
                let dict = Value::of(kind, &[]);
                items
                    .chunks(2)
                    .try_for_each(|pair| self.set_item(&dict, &pair[0], &pair[1]))
                    .map(|()| dict)
            }
            _ => Ok(Value::of(kind, items)),
        }
    }

    /// A new container, or an iterator, of an iterable's items.
    pub fn convert(&mut self, kind: Kind, iterable: &Value) -> Result<Value> {
        let object = match kind {
            Kind::Iterator if iterable.kind().is_some_and(Kind::is_iterator) => {
                return Ok(iterable.clone());
            }
            Kind::Iterator => return Ok(Value::of(kind, &self.begin(iterable)?)),
            Kind::Dict => {
                let dict = Handle::empty(kind);
                self.update(&dict, iterable).map(|()| dict)?
            }
            Kind::Set | Kind::FrozenSet => {
                let mut members = self.list(iterable)?.items.take();
                members.iter().try_for_each(|member| self.hashable(member))?;
                self.sort(&mut members, 1, None)?;
                let set = Handle::empty(kind);
                for (index, member) in members.iter().enumerate() {
                    if index == 0 || self.order(&members[index - 1], member)?.is_ne() {
                        self.push(&set, member.clone())?;
                    }
                }
                set
            }
            _ => self.list(iterable)?,
        };
        object.kind.set(kind);
        Ok(Value::Object(object))
    }

    /// Adds a dict's items, or an iterable's pairs.
    pub fn update(&mut self, dict: &Handle, source: &Value) -> Result<()> {
        if source.kind() == Some(Kind::Dict) {
            return self.each(source, &mut |machine, key| {
                machine.item(source, &key).and_then(|value| machine.insert(dict, &key, &value))
            });
        }
        self.each(source, &mut |machine, pair| {
            let mut both = [Value::Unset, Value::Unset];
            machine.unpack(&pair, usize::MAX, &mut both)?;
            machine.insert(dict, &both[0], &both[1])
        })
    }

    /// Puts a key in a set, or a key and its value in a dict.
    pub fn insert(&mut self, container: &Handle, key: &Value, value: &Value) -> Result<()> {
        self.hashable(key)?;
        let stride = container.kind.get().stride();
        match self.find(container, key)? {
            Ok(at) if stride > 1 => container.change(|items| items[at + 1] = value.clone()),
            Ok(_) => {}
            Err(at) => {
                self.spend((container.len() - at) / SHIFTED_PER_STEP)?;
                let serial = Value::Int(container.at.replace(container.at.get() + 1).into());
                for item in [key, value, &serial].into_iter().take(stride) {
                    self.push(container, item.clone())?;
                }
                container.change(|items| {
                    (0..stride).for_each(|_| {
                        if let Some(last) = items.pop() {
                            items.insert(at, last)
                        }
                    })
                });
            }
        }
        Ok(())
    }

    /// A list of a dict's keys, in the order in which they were added.
    pub fn keys(&mut self, dict: &Handle) -> Result<Handle> {
        let (mut entries, list) = (dict.items.borrow().clone(), Handle::empty(Kind::List));
        entries.chunks_mut(3).for_each(|entry| entry.swap(0, 2));
        self.sort(&mut entries, 3, None)?;
        entries.chunks(3).try_for_each(|entry| self.push(&list, entry[2].clone())).map(|()| list)
    }

    pub fn item(&mut self, container: &Value, index: &Value) -> Result<Value> {
        match container.object() {
            Some((kind, sequence)) if kind.is_sequence() => {
                let item =
                    sequence.get(place(index, sequence.len() as u64)? as usize).unwrap_or_default();
                Ok(if kind == Kind::Str { Value::of(kind, &[item]) } else { item })
            }
            Some((Kind::Range, _)) => {
                let range = range_of(&container.items());
                Ok(Value::Int(range[0].wrapping_add(
                    (place(index, range_length(range))? as i64).wrapping_mul(range[2]),
                )))
            }
            Some((Kind::Dict, dict)) => self
                .look_up(dict, index)?
                .and_then(|at| dict.get(at + 1))
                .ok_or_else(|| self.missing(index)),
            _ => Err(container.unfit("x[…]")),
        }
    }

    pub fn set_item(&mut self, container: &Value, index: &Value, value: &Value) -> Result<()> {
        let Some((kind @ (Kind::List | Kind::Dict), object)) = container.object() else {
            return Err(container.unfit("x[…] ="));
        };
        self.thawed(object)?;
        if kind == Kind::Dict {
            return self.insert(object, index, value);
        }
        let at = place(index, object.len() as u64)? as usize;
        object.items.borrow_mut()[at] = value.clone();
        Ok(())
    }

    pub fn slice(&mut self, container: &Value, bounds: &[Value]) -> Result<Value> {
        match container.object() {
            Some((kind, sequence)) if kind.is_sequence() => {
                let (items, range) =
                    (sequence.items.borrow(), slice_range(bounds, sequence.len() as u64)?);
                let slice = match range {
                    [start, stop, 1] => {
                        Value::of(kind, &items[start as usize..start.max(stop) as usize])
                    }
                    _ => Value::Object(Handle::new(kind, |own| {
                        own.extend(indices(range).map(|index| items[index].clone()))
                    })),
                };
                self.spend(slice.items().len() + 4)?;
                Ok(slice)
            }
            Some((Kind::Range, _)) => {
                let [first, _, stride] = range_of(&container.items());
                let [start, stop, step] = slice_range(bounds, container.len().unwrap_or(0))?;
                let scaled = |index: i64, base: i64| {
                    index.checked_mul(stride)?.checked_add(base).map(Value::Int)
                };
                match (scaled(start, first), scaled(stop, first), scaled(step, 0)) {
                    (Some(start), Some(stop), Some(step)) => {
                        Ok(Value::of(Kind::Range, &[start, stop, step]))
                    }
                    _ => Err(Mistake::Overflow.plain()),
                }
            }
            _ => Err(container.unfit("x[:]")),
        }
    }

    pub fn set_slice(&mut self, container: &Value, bounds: &[Value], value: &Value) -> Result<()> {
        let Some((Kind::List, list)) = container.object() else {
            return Err(container.unfit("x[…] ="));
        };
        self.thawed(list)?;
        let (new, range) =
            (self.list(value)?.items.take(), slice_range(bounds, list.len() as u64)?);
        self.afford((list.len() + new.len()) as u64)?;
        if let [start, stop, 1] = range {
            list.change(|items| {
                *items =
                    [&items[..start as usize], &new, &items[start.max(stop) as usize..]].concat()
            });
        } else if range_length(range) == new.len() as u64 {
            list.change(|items| {
                indices(range).zip(new).for_each(|(index, item)| items[index] = item)
            });
        } else {
            return Err(
                Mistake::Unpack.about(&range_length(range).to_string(), &new.len().to_string())
            );
        }
        Ok(())
    }

    /// Deals a value's items out to `targets`. The one at `star`, if any is, takes the rest as a list.
    pub fn unpack(&mut self, value: &Value, star: usize, targets: &mut [Value]) -> Result<()> {
        let (wanted, starred) = (targets.len(), star < targets.len());
        let list = match value.object() {
            Some((Kind::Tuple | Kind::List, list)) => list.clone(),
            _ => {
                let list = Handle::empty(Kind::List);
                self.any(value, &mut |machine, item| {
                    machine.push(&list, item).map(|()| !starred && list.len() > wanted)
                })?;
                list
            }
        };
        let items = list.items.borrow();
        if starred && items.len() + 1 >= wanted {
            self.spend(items.len())?;
            let end = items.len() + 1 + star - wanted;
            targets[..star].clone_from_slice(&items[..star]);
            targets[star] = Value::of(Kind::List, &items[star..end]);
            targets[star + 1..].clone_from_slice(&items[end..]);
        } else if items.len() == wanted {
            targets.clone_from_slice(&items);
        } else {
            return Err(Mistake::Unpack.about(&wanted.to_string(), &items.len().to_string()));
        }
        Ok(())
    }
}
