//! An expression in a game's arguments, as `check` and `guess` use it.

use std::rc::Rc;

use itertools::Itertools;

use super::frozen::FrozenValue;
use super::rules::Rules;
use crate::compile::compile_formula;
use crate::error::{Mistake, Result, Span, excerpt};
use crate::limits::MAX_STEPS;
use crate::runtime::{Machine, Program, Value};
use crate::syntax::parse_formula;

/// A compiled formula.
pub struct Formula {
    text: String,
    program: Program,
    function: Value,
    /// Last, so that it outlives the values that came from it.
    rules: Rc<Rules>,
}

/// How a formula's result becomes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultType {
    /// It must be an integer, and `True` is 1.
    Integer,
    /// Whatever it is, it counts as 0 or 1.
    Truth,
}

/// What `g` returns.
fn answer(value: Option<u64>, arguments: &[Value]) -> Result<Value> {
    let shown = |argument: &Value| argument.as_int().map_or("…".into(), |n| n.to_string());
    let lack = || Mistake::NoValue { arguments: excerpt(&arguments.iter().map(shown).join(", ")) };
    Ok(Value::Int(value.ok_or_else(lack)? as i64))
}

impl Formula {
    /// Compiles `text`, which may use `names` and what the rules define.
    pub fn new(rules: &Rc<Rules>, text: &str, names: &[String]) -> Result<Self> {
        let globals = &rules.script.globals;
        let compiled = parse_formula(text).and_then(|formula| {
            compile_formula(&formula, names, globals, rules.script.program.routine_count())
        });
        let routines = compiled.map_err(|mut error| {
            // A letter or two was meant as a coordinate, whatever function it resembles.
            if let Mistake::UnknownName { name, nearest } = &mut error.mistake
                && name.len() <= 2
            {
                *nearest = names.join(" / ");
            }
            error.in_formula = true;
            error.located(text)
        })?;
        let program = rules.script.program.clone().with(routines);
        let function = program.entry();
        Ok(Self { text: text.into(), program, function, rules: rules.clone() })
    }

    /// Its value for one value of each name, and the steps that it took. `g` gives the value of another
    /// position, or `None` if that has none.
    pub fn value_at(
        &self,
        values: &[FrozenValue],
        result: ResultType,
        g: &mut dyn FnMut(&[FrozenValue]) -> Option<u64>,
    ) -> Result<(i64, u64)> {
        let mut oracle = |arguments: &[Value]| {
            let mut reader = self.rules.script.machine();
            let frozen = arguments.iter().map(|argument| FrozenValue::of(argument, &mut reader));
            answer(g(&frozen.collect::<Result<Vec<_>>>()?), arguments)
        };
        let mut machine = Machine::new(&self.program, &self.rules.script.top, MAX_STEPS);
        machine.oracle = Some(&mut oracle);
        let arguments = FrozenValue::to_values(values, &mut machine)?;
        self.run(&mut machine, &arguments, result)
    }

    fn run(
        &self,
        machine: &mut Machine,
        arguments: &[Value],
        result: ResultType,
    ) -> Result<(i64, u64)> {
        let number = machine.call(&self.function, arguments, &[]).and_then(|value| match result {
            ResultType::Integer => value.int("value"),
            ResultType::Truth => value.truth().map(i64::from),
        });
        let number = number.map_err(|error| {
            let error = error.placed_in_formula(Span { start: 0, end: self.text.len() as u32 });
            let text = if error.in_formula { &self.text } else { &self.rules.text };
            error.located(text)
        })?;
        Ok((number, machine.steps()))
    }
}
