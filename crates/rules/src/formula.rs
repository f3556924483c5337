//! An expression in a game's arguments, as `check` and `guess` use it.

use std::rc::Rc;

use crate::compiler::Program;
use crate::error::{Mistake, Result, RuleError};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::parser::parse_formula;
use crate::syntax::{Definition, Form, Node};
use crate::value::{Kind, Value};
use crate::{MAX_STEPS, Rules};

/// A compiled formula.
pub struct Formula {
    rules: Rc<Rules>,
    program: Program,
    function: Value,
    listed: bool,
    text: String,
}

/// The arguments that are these numbers or, if `listed`, one tuple of them.
pub(crate) fn arguments(numbers: &[u64], listed: bool) -> Vec<Value> {
    let numbers: Vec<Value> = numbers.iter().map(|&number| Value::Int(number as i64)).collect();
    if listed { vec![Value::of(Kind::Tuple, &numbers)] } else { numbers }
}

/// The natural numbers among some arguments and their items. `None` if there is anything else.
fn numbers(arguments: &[Value]) -> Option<Vec<u64>> {
    let natural = |value: &Value| value.as_int()?.try_into().ok();
    match arguments {
        [list] if matches!(list.kind(), Some(Kind::Tuple | Kind::List)) => {
            list.items().iter().map(natural).collect()
        }
        _ => arguments.iter().map(natural).collect(),
    }
}

impl Formula {
    /// Compiles `text`, which may use `names` and what the rules define. If `listed`, the one name
    /// stands for a tuple of numbers.
    pub fn new(
        rules: &Rc<Rules>,
        text: &str,
        names: &[String],
        listed: bool,
    ) -> std::result::Result<Self, Box<RuleError>> {
        let span = [0, text.len() as u32];
        let compile = || {
            let body = Node { form: Form::Return, span, parts: vec![parse_formula(text)?] };
            let definition = Definition { parameters: names.to_vec(), ..Definition::default() };
            rules.program.with(&definition, &body, true)
        };
        let program = compile().map_err(|mut error| {
            // A letter or two was meant as a coordinate, whatever function it resembles.
            if error.mistake == Mistake::UnknownName && error.subject.len() <= 2 {
                error.other = names.join(" / ");
            }
            Box::new(RuleError { in_formula: true, ..*error.located(text) })
        })?;
        Ok(Self {
            rules: rules.clone(),
            function: program.entry(),
            program,
            listed,
            text: text.into(),
        })
    }

    /// Its value at a position, with `True` as 1, and the steps that it took. `g` gives the value of
    /// another position, or `None` if that has none. With `truth`, any value counts as 0 or 1.
    pub fn value(
        &self,
        position: &[u64],
        truth: bool,
        g: &mut dyn FnMut(&[u64]) -> Option<u64>,
    ) -> std::result::Result<(i64, u64), Box<RuleError>> {
        let mut oracle = |arguments: &[Value]| -> Result<Value> {
            let shown = || {
                arguments
                    .iter()
                    .map(|argument| argument.as_int().map_or("…".into(), |n| n.to_string()))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            numbers(arguments)
                .and_then(|numbers| g(&numbers))
                .map(|value| Value::Int(value as i64))
                .ok_or_else(|| Mistake::Value.about("g", &shown()))
        };
        let mut machine =
            Machine::new(&self.program, &self.rules.globals, MAX_STEPS, self.rules.most_room);
        machine.oracle = Some(&mut oracle);
        let value = machine.call(&self.function, &arguments(position, self.listed), &[]);
        let number =
            value.and_then(
                |value| if truth { value.truth().map(i64::from) } else { value.int("value") },
            );
        number.map(|number| (number, machine.steps())).map_err(|error| {
            let error = error.placed([0, self.text.len() as u32], true);
            let text = if error.in_formula { &self.text } else { &self.rules.text };
            error.located(text)
        })
    }
}

impl Program {
    /// The function that was added last.
    pub fn entry(&self) -> Value {
        let function = Handle::empty(Kind::Function);
        function.code.set(self.codes.len() as u32 - 1);
        Value::Object(function)
    }
}
