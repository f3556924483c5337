//! `functools.cache`, and the memos that people write by hand.

use super::frames::{AfterCall, Invocation};
use super::keys::{exact_hash, is_key, mix};
use super::machine::Machine;
use super::object::{Body, Handle, Kind, Value};
use crate::compile::MemoHome;
use crate::error::Result;
use crate::syntax::Builtin;

const COUNT_BITS: usize = 3;

/// A few small numbers as one key, with its hash. Such a key takes no object.
#[inline(always)]
fn packed(arguments: &[Value]) -> Option<(i64, u64)> {
    const WIDTHS: [u32; 7] = [0, 60, 30, 20, 15, 12, 10];
    let width = *WIDTHS.get(arguments.len())?;
    let mut bits = 0;
    let mut hash = 0;
    for argument in arguments {
        let number = argument.as_int()?;
        // A zigzag gives small negative numbers small codes too.
        let code = (number << 1 ^ number >> 63) as u64;
        if code >> width != 0 {
            return None;
        }
        bits = bits << width | code;
        // The last argument is not mixed, so that a loop over it stays in one part of the table.
        hash = mix(0, hash).wrapping_add(number as u64);
    }
    Some(((bits << COUNT_BITS) as i64 | arguments.len() as i64, hash))
}

/// A lone tuple or string is its own key. Others are wrapped in a kind that no such one can equal.
fn general_key(arguments: &[Value], keywords: &[String]) -> Value {
    if let ([only], []) = (arguments, keywords)
        && let Some(Kind::Tuple | Kind::Str) = only.kind()
    {
        return only.clone();
    }
    let marked = |name: &String| [Value::Builtin(Builtin::Cache), Value::string(name)];
    Value::collect(Kind::Split, arguments.iter().cloned().chain(keywords.iter().flat_map(marked)))
}

impl<'a> Machine<'a> {
    /// What a cache has for a few small numbers, or for a tuple of them.
    #[inline(always)]
    pub(super) fn recall(&mut self, function: &Value, arguments: &[Value]) -> Option<Value> {
        let cache = match function.object()? {
            (Kind::Cache, cache) => cache,
            (Kind::Function, function) => return self.recall_memo(function, arguments),
            _ => return None,
        };
        let Body::Dict(entries) = &*cache.body.borrow() else { return None };
        let mut steps = 2;
        let found = if let [only] = arguments
            && let Some((Kind::Tuple, tuple)) = only.object()
        {
            let hash = exact_hash(&tuple.items.borrow())?;
            entries.find(hash, &mut steps, is_key(hash, only))
        } else {
            let (key, hash) = packed(arguments)?;
            entries.find(hash, &mut steps, |own, _| matches!(*own, Value::Int(own) if own == key))
        };
        self.owe(steps);
        Some(found?.1.value.clone())
    }

    /// The same from a function's own memo.
    #[inline(always)]
    fn recall_memo(&mut self, function: &Handle, arguments: &[Value]) -> Option<Value> {
        let routine = &self.program.callable(function.routine.get()).routine;
        let memo =
            routine.memo.as_ref().filter(|_| routine.plain_arity == Some(arguments.len()))?;
        let dict = match memo.home {
            MemoHome::Global(index) => self.top.values.borrow()[index].clone(),
            MemoHome::Captured(index) => match function.get(index)? {
                cell if cell.kind() == Some(Kind::Cell) => cell.handle().get(0)?,
                dict => dict,
            },
        };
        let (Kind::Dict, dict) = dict.object()? else { return None };
        let entries = dict.dict();
        let mut steps = 8;
        let is_tuple = |own: &Value, _: &mut usize| matches!(own, Value::Object(_));
        let found = match arguments {
            _ if memo.is_tuple => entries.find(exact_hash(arguments)?, &mut steps, is_tuple),
            [only @ Value::Int(number)] => {
                entries.find(*number as u64, &mut steps, is_key(*number as u64, only))
            }
            [only] if only.kind() == Some(Kind::Tuple) => {
                entries.find(exact_hash(&only.items())?, &mut steps, is_tuple)
            }
            _ => None,
        };
        self.owe(steps);
        Some(found?.1.value.clone())
    }

    pub(super) fn invoke_cached(
        &mut self,
        cache: &Handle,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        let (key, hash) = match packed(arguments) {
            Some((key, hash)) if keywords.is_empty() => (Value::Int(key), hash),
            _ => {
                let key = general_key(arguments, keywords);
                let hash = self.hash(&key)?;
                (key, hash)
            }
        };
        let mut steps = 0;
        let known = cache
            .dict()
            .find(hash, &mut steps, is_key(hash, &key))
            .map(|(_, entry)| entry.value.clone());
        self.spend(steps)?;
        if let Some(value) = known {
            return Ok(Invocation::Done(value));
        }
        let invocation = self.invoke_any(&cache.get(0).unwrap_or_default(), arguments, keywords)?;
        self.followed_by(invocation, AfterCall::Remember { cache: cache.clone(), key, hash })
    }
}
