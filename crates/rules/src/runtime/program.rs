//! Compiled routines, and the top-level values that running them leaves.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::collector::GlobalsMemory;
use super::object::{Handle, Kind, Value};
use crate::compile::{Constant, Routine, compile_module};
use crate::syntax::tree::Literal;
use crate::syntax::{Builtin, TextOrigin, parse_module};

/// The index of the prelude's first routine. No text has this many of its own.
const PRELUDE_START: usize = 1 << 20;

thread_local! {
    static PRELUDE: Vec<Rc<Routine>> = {
        let module = parse_module(include_str!("prelude.py")).expect("the prelude is Python");
        let routines = compile_module(&module, TextOrigin::Prelude, PRELUDE_START);
        routines.expect("the prelude compiles").into_iter().map(Rc::new).collect()
    };
}

/// A routine, ready to be called.
pub(super) struct Callable {
    pub routine: Rc<Routine>,
    pub index: u32,
    /// Constants in their registers, and nothing in the others.
    pub fresh_frame: Vec<Value>,
    /// Frames of calls that have ended, which need no constants copied.
    pub spare_frames: RefCell<Vec<Vec<Value>>>,
}

struct Prelude {
    callables: Vec<Callable>,
    /// For each built-in that it defines, the callable's index and its defaults.
    functions: Vec<Option<(usize, Vec<Value>)>>,
}

/// The routines of a text of rules, and perhaps those of a formula after them.
#[derive(Clone, Default)]
pub(crate) struct Program {
    callables: Vec<Rc<Callable>>,
    prelude: Rc<OnceCell<Prelude>>,
}

/// Receives what rules print.
pub type Printer = Rc<dyn Fn(&str)>;

/// The values of a text's top-level names.
pub(crate) struct TopLevel {
    pub values: RefCell<Vec<Value>>,
    pub printer: RefCell<Option<Printer>>,
    /// Whether a run has changed them, or anything that they hold, since the text loaded.
    pub changed: Cell<bool>,
    /// Last, since dropping it frees what the values held.
    pub(super) globals_memory: GlobalsMemory,
}

pub(super) fn literal_value(literal: &Literal) -> Value {
    match literal {
        Literal::None => Value::None,
        Literal::Bool(truth) => Value::Bool(*truth),
        Literal::Int(number) => Value::Int(*number),
        Literal::Float(number) => Value::Float(*number),
        Literal::Text(text) => Value::string(text),
        Literal::Builtin(builtin) => Value::Builtin(*builtin),
        Literal::Foreign(path) => Value::letters(Kind::Foreign, path),
    }
}

fn constant_value(constant: &Constant) -> Value {
    match constant {
        Constant::Literal(literal) => literal_value(literal),
        Constant::Tuple(items) => Value::collect(Kind::Tuple, items.iter().map(constant_value)),
    }
}

impl Callable {
    fn new(routine: Rc<Routine>, index: usize) -> Self {
        let mut fresh_frame = vec![Value::Unset; routine.registers as usize];
        for (register, constant) in &routine.constants {
            fresh_frame[*register as usize] = constant_value(constant);
        }
        Self { routine, index: index as u32, fresh_frame, spare_frames: RefCell::default() }
    }
}

impl Prelude {
    fn new(routines: &[Rc<Routine>]) -> Self {
        let function = |builtin: Builtin| {
            let is_meant =
                |routine: &Rc<Routine>| builtin.is_in_prelude() && routine.name == builtin.name();
            let index = routines.iter().position(is_meant)?;
            Some((index, routines[index].constant_defaults.iter().map(constant_value).collect()))
        };
        let numbered = routines.iter().cloned().zip(PRELUDE_START..);
        Self {
            callables: numbered.map(|(routine, index)| Callable::new(routine, index)).collect(),
            functions: Builtin::all().map(function).collect(),
        }
    }
}

impl Program {
    pub fn with(mut self, routines: Vec<Routine>) -> Self {
        for routine in routines {
            self.callables.push(Rc::new(Callable::new(Rc::new(routine), self.callables.len())));
        }
        self
    }

    pub fn routine_count(&self) -> usize {
        self.callables.len()
    }

    #[inline]
    pub(super) fn callable(&self, index: u32) -> &Callable {
        match self.callables.get(index as usize) {
            Some(callable) => callable,
            None => &self.prelude().callables[index as usize - PRELUDE_START],
        }
    }

    fn prelude(&self) -> &Prelude {
        self.prelude.get_or_init(|| PRELUDE.with(|routines| Prelude::new(routines)))
    }

    /// A function of the prelude, and its defaults.
    pub(super) fn in_prelude(&self, builtin: Builtin) -> (&Callable, &[Value]) {
        let prelude = self.prelude();
        let (index, defaults) =
            prelude.functions[builtin as usize].as_ref().expect("the prelude has it");
        (&prelude.callables[*index], defaults)
    }

    /// The routine of a value that is a function.
    pub fn routine_of(&self, function: &Value) -> Option<&Routine> {
        let (Kind::Function, function) = function.object()? else { return None };
        Some(&self.callable(function.routine.get()).routine)
    }

    /// The function that was added last.
    pub fn entry(&self) -> Value {
        let function = Handle::empty(Kind::Function);
        function.routine.set(self.callables.len() as u32 - 1);
        function.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prelude_has_each_of_its_functions_with_all_its_defaults() {
        let program = Program::default();
        for builtin in Builtin::all().filter(|builtin| builtin.is_in_prelude()) {
            let (callable, defaults) = program.in_prelude(builtin);
            assert_eq!(callable.routine.defaults.len(), defaults.len(), "{}", builtin.name());
            assert!(callable.routine.captures.is_empty(), "{}", builtin.name());
        }
    }
}
