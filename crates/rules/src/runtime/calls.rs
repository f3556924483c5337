//! Calls each kind of thing that can be called.

use super::frames::{AfterCall, Invocation};
use super::machine::Machine;
use super::object::{Handle, Kind, Value};
use crate::error::{Mistake, Result};
use crate::syntax::Builtin;
use crate::syntax::tree::SPREAD_KEYWORDS;

/// Arguments whose last ones go with the keywords.
#[derive(Default)]
pub(crate) struct CallArguments {
    pub values: Vec<Value>,
    pub keywords: Vec<String>,
}

impl CallArguments {
    /// Those that a partial function or a move into another game holds.
    pub fn held_by(object: &Value) -> Result<Self> {
        let items = object.items();
        let keywords =
            items[1].items().iter().map(|name| name.text("str")).collect::<Result<_>>()?;
        Ok(Self { values: items[2..].to_vec(), keywords })
    }

    /// Adds later ones. A later keyword replaces an earlier one.
    fn extend(&mut self, arguments: &[Value], keywords: &[String]) {
        let (positional, named) = arguments.split_at(arguments.len() - keywords.len());
        let start = self.values.len() - self.keywords.len();
        self.values.splice(start..start, positional.iter().cloned());
        for (keyword, value) in keywords.iter().zip(named) {
            match self.keywords.iter().position(|own| own == keyword) {
                Some(index) => self.values[start + positional.len() + index] = value.clone(),
                None => {
                    self.keywords.push(keyword.clone());
                    self.values.push(value.clone());
                }
            }
        }
    }
}

/// The function of the prelude that does this call without nesting on the native stack, if any does.
#[inline]
fn lazy_form(builtin: Builtin, arguments: &[Value]) -> Option<Builtin> {
    use Builtin::*;
    let is_generator = arguments.first()?.kind()? == Kind::Frame;
    Some(match (builtin, arguments.len()) {
        (Map, 2) => LazyMap,
        (Filter, 2) => LazyFilter,
        _ if !is_generator => return None,
        (Any, 1) => LazyAny,
        (All, 1) => LazyAll,
        (Sum, 1) => LazySum,
        (Xor, 1) => LazyXor,
        (Min, 1) => LazyMin,
        (Max, 1) => LazyMax,
        (Next, 1 | 2) => LazyNext,
        (List | Tuple | Set | FrozenSet | Sorted | Mex | Counter, 1) => Gather,
        _ => return None,
    })
}

impl<'a> Machine<'a> {
    /// The last arguments go with the keywords.
    pub fn call(
        &mut self,
        function: &Value,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Value> {
        let invocation = self.invoke(function, arguments, keywords)?;
        self.complete(invocation)
    }

    fn complete(&mut self, invocation: Invocation<'a>) -> Result<Value> {
        match invocation {
            Invocation::Done(value) => Ok(value),
            Invocation::Running(callee) => Ok(self.execute(callee, None)?.unwrap_or_default()),
        }
    }

    /// Begins a call. What is written in Python is left for the caller to run.
    #[inline(always)]
    pub(super) fn invoke(
        &mut self,
        function: &Value,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        match function.object() {
            Some((Kind::Function, function)) => {
                let callable = self.program.callable(function.routine.get());
                self.start(callable, &function.items.borrow(), arguments, keywords)
            }
            _ => self.invoke_other(function, arguments, keywords),
        }
    }

    #[inline(never)]
    pub(super) fn invoke_any(
        &mut self,
        function: &Value,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        self.invoke(function, arguments, keywords)
    }

    #[inline(never)]
    fn invoke_other(
        &mut self,
        function: &Value,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        arguments.iter().try_for_each(|argument| argument.bound().map(drop))?;
        if let Value::Builtin(builtin) = *function {
            return self.invoke_builtin(builtin, arguments, keywords);
        }
        self.spend(8 + arguments.len())?;
        self.deeper(|machine| match function.object() {
            Some((Kind::Cache, cache)) => machine.invoke_cached(cache, arguments, keywords),
            Some((Kind::Class, _)) => machine.construct_instance(function, arguments, keywords),
            Some((Kind::Method, _)) => {
                let row = [&function.items(), arguments].concat();
                machine.invoke_any(&row[0], &row[1..], keywords)
            }
            Some((Kind::Partial, partial)) => {
                let mut all = CallArguments::held_by(function)?;
                machine.spend(all.values.len() * (1 + keywords.len()))?;
                all.extend(arguments, keywords);
                machine.invoke_any(&partial.get(0).unwrap_or_default(), &all.values, &all.keywords)
            }
            _ => Err(function.unfit("x(…)")),
        })
    }

    pub(super) fn invoke_builtin(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        let written = match lazy_form(builtin, arguments) {
            _ if builtin.is_in_prelude() => builtin,
            Some(Builtin::Gather) if keywords.is_empty() => {
                let arguments = [Value::Builtin(builtin), arguments[0].clone()];
                return self.invoke_builtin(Builtin::Gather, &arguments, &[]);
            }
            Some(lazy) if keywords.is_empty() => lazy,
            _ => return self.call_builtin(builtin, arguments, keywords).map(Invocation::Done),
        };
        let (callable, defaults) = self.program.in_prelude(written);
        self.start(callable, defaults, arguments, keywords)
    }

    /// Has `after_call` done when the call ends.
    pub(super) fn followed_by(
        &mut self,
        invocation: Invocation<'a>,
        after_call: AfterCall,
    ) -> Result<Invocation<'a>> {
        match invocation {
            Invocation::Running(mut callee) if matches!(callee.after_call, AfterCall::Nothing) => {
                callee.after_call = after_call;
                Ok(Invocation::Running(callee))
            }
            _ => {
                let value = self.complete(invocation)?;
                self.conclude(after_call, value).map(Invocation::Done)
            }
        }
    }

    /// A call with `*` or `**`. The dict of each `**` stands among the named arguments.
    pub(super) fn invoke_spread(
        &mut self,
        function: &Value,
        list: &Handle,
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        let items = list.items.borrow();
        let (positional, named) = items.split_at(items.len() - keywords.len());
        let mut all = CallArguments { values: positional.to_vec(), keywords: Vec::new() };
        for (keyword, value) in keywords.iter().zip(named) {
            if keyword != SPREAD_KEYWORDS {
                all.keywords.push(keyword.clone());
                all.values.push(value.clone());
                continue;
            }
            let Some((Kind::Dict, dict)) = value.object() else { return Err(value.unfit("**")) };
            for name in self.keys(dict)?.items.borrow().iter() {
                let keyword = name.text("**")?;
                self.spend((keyword.len() + 1) * (all.keywords.len() + 1))?;
                if all.keywords.contains(&keyword) {
                    return Err(Mistake::arguments(&keyword));
                }
                all.keywords.push(keyword);
                all.values.push(self.entry_of(dict, name)?);
            }
        }
        self.invoke_any(function, &all.values, &all.keywords)
    }
}
