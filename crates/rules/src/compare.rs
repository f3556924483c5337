//! Equality, Python's order, and the total order in which sets and dicts keep their keys.

use std::cmp::Ordering;

use crate::error::{Mistake, Result};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::operators::{Comparison, Operator};
use crate::value::{Kind, Value, range_length, range_of};

/// What decides whether two ranges are equal.
fn outline(range: &Handle) -> [i64; 3] {
    let [start, stop, step] = range_of(&range.items.borrow());
    let length = range_length([start, stop, step]);
    [length as i64, if length > 0 { start } else { 0 }, if length > 1 { step } else { 0 }]
}

impl Comparison {
    #[inline(always)]
    fn holds(self, order: Ordering) -> bool {
        let (less, equal, greater) = (1, 2, 4);
        [equal, less, less | equal, greater, greater | equal][self as usize] >> (order as i8 + 1)
            & 1
            == 1
    }
}

impl Machine<'_> {
    #[inline(always)]
    pub fn compare(&mut self, comparison: Comparison, a: &Value, b: &Value) -> Result<bool> {
        match (a, b) {
            (Value::Int(a), Value::Int(b)) if (comparison as u8) < Comparison::In as u8 => {
                Ok(comparison.holds(a.cmp(b)))
            }
            _ => self.compare_any(comparison, a, b),
        }
    }

    fn compare_any(&mut self, comparison: Comparison, a: &Value, b: &Value) -> Result<bool> {
        match (comparison, a.bound()?.object(), b.bound()?.object()) {
            (Comparison::Is, ..) => Ok(a.type_name() == b.type_name() && a.as_int() == b.as_int()),
            (Comparison::In, ..) => self.contains(b, a),
            (Comparison::Equal, ..) => self.equal(a, b),
            (_, Some((kind, left)), Some((other, right)))
                if kind == other && kind.is_sequence() =>
            {
                let (left, right) = (left.items.borrow(), right.items.borrow());
                match self.first_difference(&left, &right)? {
                    Some(at) => self
                        .deeper(|machine| machine.compare_any(comparison, &left[at], &right[at])),
                    None => Ok(comparison.holds(left.len().cmp(&right.len()))),
                }
            }
            (_, Some((kind, left)), Some((other, right))) if kind.is_set() && other.is_set() => {
                let shared = self.merge(Operator::And, left, right)?.len();
                Ok(shared == left.len().min(right.len())
                    && comparison.holds(left.len().cmp(&right.len())))
            }
            _ => match (a.as_int(), b.as_int()) {
                (Some(a), Some(b)) => Ok(comparison.holds(a.cmp(&b))),
                _ => {
                    let sign = ["==", "<", "<=", ">", ">="][comparison as usize];
                    Err(Mistake::Type.about(sign, &format!("{}, {}", a.type_name(), b.type_name())))
                }
            },
        }
    }

    pub fn first_difference(&mut self, left: &[Value], right: &[Value]) -> Result<Option<usize>> {
        for (index, (a, b)) in left.iter().zip(right).enumerate() {
            self.spend(1)?;
            if !self.equal(a, b)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub fn equal(&mut self, a: &Value, b: &Value) -> Result<bool> {
        let (Some((kind, left)), Some((other, right))) = (a.object(), b.object()) else {
            return Ok(match (a, b) {
                (Value::Builtin(a), Value::Builtin(b)) => a == b,
                (Value::None, Value::None) => true,
                _ => a.as_int().is_some_and(|a| Some(a) == b.as_int()),
            });
        };
        if kind == Kind::View || other == Kind::View {
            return Err(Mistake::Unsupported.about("dict.keys() == …", ""));
        }
        if left.is(right)
            || kind > Kind::Split
            || kind != other && !(kind.is_set() && other.is_set())
        {
            return Ok(left.is(right));
        }
        if kind == Kind::Range {
            return Ok(outline(left) == outline(right));
        }
        let (left, right) = (left.items.borrow(), right.items.borrow());
        let (size, compared) =
            if kind == Kind::Dict { (3, 2) } else { (left.len().max(1), left.len()) };
        let mut equal = left.len() == right.len();
        for (a, b) in left.chunks(size).zip(right.chunks(size)) {
            equal = equal
                && self.deeper(|machine| machine.first_difference(&a[..compared], b))?.is_none();
        }
        Ok(equal)
    }

    /// Fails unless Python could hash the value.
    pub fn hashable(&mut self, value: &Value) -> Result<()> {
        self.spend(1)?;
        match value.bound()?.kind() {
            Some(Kind::Tuple) => self
                .deeper(|machine| value.items().iter().try_for_each(|item| machine.hashable(item))),
            Some(Kind::Str | Kind::FrozenSet) => Ok(()),
            None if !matches!(value, Value::Builtin(_)) => Ok(()),
            _ => Err(value.unfit("{…}")),
        }
    }

    /// The total order of hashable values.
    pub fn order(&mut self, a: &Value, b: &Value) -> Result<Ordering> {
        match (a.object(), b.object()) {
            (Some((kind, left)), Some((other, right)))
                if kind == other || kind.is_set() && other.is_set() =>
            {
                let (left, right) = (left.items.borrow(), right.items.borrow());
                for (a, b) in left.iter().zip(&*right) {
                    self.spend(2)?;
                    let order = self.deeper(|machine| machine.order(a, b))?;
                    if order.is_ne() {
                        return Ok(order);
                    }
                }
                Ok(left.len().cmp(&right.len()))
            }
            _ => Ok((a.kind(), a.as_int()).cmp(&(b.kind(), b.as_int()))),
        }
    }

    /// The index among a set's or a dict's items at which `key` stands, or else would.
    pub fn find(
        &mut self,
        container: &Handle,
        key: &Value,
    ) -> Result<std::result::Result<usize, usize>> {
        let (items, stride) = (container.items.borrow(), container.kind.get().stride());
        let (mut low, mut high) = (0, items.len() / stride);
        while low < high {
            self.spend(2)?;
            let middle = low.midpoint(high);
            match self.order(&items[middle * stride], key)? {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Ok(Ok(middle * stride)),
            }
        }
        Ok(Err(low * stride))
    }

    /// The same for a key that may be unhashable. A set finds the equal frozenset, as in Python.
    pub fn look_up(&mut self, container: &Handle, key: &Value) -> Result<Option<usize>> {
        if key.kind() != Some(Kind::Set) || !container.kind.get().is_set() {
            self.hashable(key)?;
        }
        Ok(self.find(container, key)?.ok())
    }

    /// The first index from `start` on at which `part` stands in `items`.
    pub fn locate(
        &mut self,
        items: &[Value],
        part: &[Value],
        start: usize,
    ) -> Result<Option<usize>> {
        for at in start..(items.len() + 1).saturating_sub(part.len()) {
            if self.first_difference(&items[at..], part)?.is_none() {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    fn contains(&mut self, container: &Value, wanted: &Value) -> Result<bool> {
        match container.object() {
            Some((Kind::Str, _)) if wanted.kind() != Some(Kind::Str) => Err(wanted.unfit("in str")),
            Some((Kind::Str, _)) => {
                Ok(self.locate(&container.items(), &wanted.items(), 0)?.is_some())
            }
            Some((Kind::Set | Kind::FrozenSet | Kind::Dict, keys)) => {
                Ok(self.look_up(keys, wanted)?.is_some())
            }
            Some((Kind::Range, _)) => {
                let [start, stop, step] = range_of(&container.items());
                let inside =
                    |n: i64| if step > 0 { start <= n && n < stop } else { stop < n && n <= start };
                Ok(wanted.as_int().is_some_and(|n| {
                    inside(n) && n.abs_diff(start).is_multiple_of(step.unsigned_abs())
                }))
            }
            _ => self.any(container, &mut |machine, item| machine.equal(&item, wanted)),
        }
    }

    /// Sorts stably by the first of each `stride` items: by Python's `<`, or else by the total order.
    ///
    /// The library's sort may panic where an order is not total, and cannot be stopped.
    pub fn sort(
        &mut self,
        items: &mut Vec<Value>,
        stride: usize,
        by: Option<Comparison>,
    ) -> Result<()> {
        const SHORT: usize = 12;
        let mut precedes = |a: &Value, b: &Value| match by {
            Some(comparison) => self.spend(3).and_then(|()| self.compare(comparison, a, b)),
            None => self.spend(3).and_then(|()| self.order(a, b)).map(Ordering::is_lt),
        };
        let mut width = SHORT * stride;
        for run in items.chunks_mut(width) {
            for mut at in (stride..run.len()).step_by(stride) {
                while at > 0 && precedes(&run[at], &run[at - stride])? {
                    (at..at + stride).for_each(|index| run.swap(index, index - stride));
                    at -= stride;
                }
            }
        }
        while width < items.len() {
            let mut merged = Vec::with_capacity(items.len());
            for pair in items.chunks(2 * width) {
                let (mut left, mut right) = pair.split_at(width.min(pair.len()));
                while !left.is_empty() || !right.is_empty() {
                    let later =
                        left.is_empty() || !right.is_empty() && precedes(&right[0], &left[0])?;
                    let side = if later { &mut right } else { &mut left };
                    merged.extend_from_slice(&side[..stride]);
                    *side = &side[stride..];
                }
            }
            (*items, width) = (merged, 2 * width);
        }
        Ok(())
    }
}
