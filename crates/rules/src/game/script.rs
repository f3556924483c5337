//! A text whose top level has run, and the runs that it serves.

use super::signature::Signature;
use crate::compile::{Attribute, compile_module};
use crate::error::{Mistake, Result, excerpt};
use crate::limits::MAX_STEPS;
use crate::runtime::{Machine, Printer, Program, TopLevel, Value};
use crate::syntax::TextOrigin;
use crate::syntax::tree::Module;

pub(super) struct Script {
    /// In ascending order.
    pub globals: Vec<String>,
    pub program: Program,
    /// Last, so that it outlives the program's constants.
    pub top: TopLevel,
}

impl Script {
    pub fn run(module: &Module, printer: Option<Printer>) -> Result<Self> {
        let program = Program::default().with(compile_module(module, TextOrigin::Rules, 0)?);
        let top = program.run_top_level(&module.names, printer)?;
        Ok(Self { globals: module.names.clone(), program, top })
    }

    /// Does `work` without letting it print.
    pub fn silently<T>(&self, work: impl FnOnce() -> T) -> T {
        let printer = self.top.printer.take();
        let result = work();
        self.top.printer.replace(printer);
        result
    }

    pub fn global(&self, name: &str) -> Option<Value> {
        let index = self.globals.binary_search_by(|own| own.as_str().cmp(name)).ok()?;
        Some(self.top.values.borrow()[index].clone())
    }

    #[inline]
    pub fn machine(&self) -> Machine<'_> {
        Machine::new(&self.program, &self.top, MAX_STEPS)
    }

    /// What to call for a game. A method is given an object of its own.
    pub fn function(&self, signature: &Signature, machine: &mut Machine) -> Result<Value> {
        let name = &signature.name;
        let global = self.global(signature.class.as_ref().unwrap_or(name));
        let global = global.ok_or_else(|| Mistake::NotAGame { name: excerpt(name) })?;
        if signature.class.is_none() {
            return Ok(global);
        }
        let object = machine.call(&global, &[], &[])?;
        machine.attribute(&object, &Attribute::new(name))
    }
}
