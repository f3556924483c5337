//! Runs a text's top level.

use std::cell::{Cell, RefCell};

use super::collector::GlobalsMemory;
use super::machine::Machine;
use super::object::{Value, settling};
use super::program::{Printer, Program, TopLevel, literal_value};
use crate::error::Result;
use crate::limits::MAX_TOP_LEVEL_STEPS;
use crate::syntax::tree::Literal;
use crate::syntax::{TextOrigin, ready};

impl Program {
    /// Runs the routine that was added last, which binds `names`.
    pub fn run_top_level(&self, names: &[String], printer: Option<Printer>) -> Result<TopLevel> {
        // Until it is bound, a name still means what is built in.
        let built_in = |name: &String| match ready(name, TextOrigin::Rules) {
            Some(literal @ Literal::Builtin(_)) => literal_value(&literal),
            _ => Value::Unset,
        };
        let values = RefCell::new(names.iter().map(built_in).collect());
        let mut top = TopLevel {
            values,
            printer: RefCell::new(printer),
            changed: Cell::default(),
            globals_memory: GlobalsMemory::default(),
        };
        settling(|| Machine::new(self, &top, MAX_TOP_LEVEL_STEPS).call(&self.entry(), &[], &[]))?;
        top.changed.set(false);
        top.globals_memory.claim();
        Ok(top)
    }
}
