//! A rule's text, loaded: it is compiled, and its top level has run.

use std::rc::Rc;

use mexlab_solver::nearest;

use super::frozen::FrozenValue;
use super::needs::needed_by;
use super::outline::Outline;
use super::script::Script;
use super::signature::Signature;
use super::trial::Trials;
use crate::error::{Mistake, RuleError, Span, excerpt};
use crate::runtime::{Printer, Value};
use crate::syntax::parse_module;

/// Loaded rules. They can be kept and used again while they [are as loaded](Self::is_as_loaded).
pub struct Rules {
    pub(super) text: String,
    outline: Outline,
    pub(super) script: Script,
}

impl Rules {
    /// Compiles a text and runs its top level. What it prints is dropped.
    pub fn load(text: &str) -> Result<Rc<Self>, Box<RuleError>> {
        Self::load_printing(text, None)
    }

    /// The same, with a place for what the top level prints, and later its games.
    pub fn load_printing(text: &str, printer: Option<Printer>) -> Result<Rc<Self>, Box<RuleError>> {
        Self::run(text, printer).map(Rc::new).map_err(|error| error.located(text))
    }

    /// The same for a text whose top level has already printed what it prints.
    pub fn load_again(text: &str, printer: Option<Printer>) -> Result<Rc<Self>, Box<RuleError>> {
        let rules = Self::load(text)?;
        rules.script.top.printer.replace(printer);
        Ok(rules)
    }

    fn run(text: &str, printer: Option<Printer>) -> Result<Self, Box<RuleError>> {
        let module = parse_module(text)?;
        let mut script = Script::run(&module, printer.clone())?;
        let mut trials = Trials::new(&script);
        let mut probe = |guess: &Signature| trials.kind(guess);
        let outline = script.silently(|| Outline::of(&module, text, &mut probe));
        // The positions that were tried are made up, so nothing of them may stay.
        if script.top.changed.get() {
            drop(script);
            script = Script::run(&module, None)?;
            script.top.printer.replace(printer);
        }
        Ok(Self { text: text.into(), outline, script })
    }

    /// Whether no use has changed what the top level made, as filling in a memo does.
    pub fn is_as_loaded(&self) -> bool {
        !self.script.top.changed.get()
    }

    /// The text that they were loaded from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it defines.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The statements of the text that these functions need in order to run alone, in their order.
    pub fn needed_by(&self, functions: &[&str]) -> Vec<&str> {
        let module = parse_module(&self.text).expect("the text has been loaded");
        needed_by(functions, &module, &self.text)
    }

    /// The mistake of having written a program but no game.
    pub fn lacks_game(&self) -> Option<Box<RuleError>> {
        if !self.outline.games().is_empty() {
            return None;
        }
        Some(Mistake::NoGame.at(self.outline.ending?).located(&self.text))
    }

    /// The first `most` positions that the function of this name gives.
    pub fn cases(&self, name: &str, most: usize) -> Result<Vec<FrozenValue>, Box<RuleError>> {
        let function = self.named(name, self.outline.case_lists())?;
        let mut machine = self.script.machine();
        let mut cases = Vec::new();
        let listed = machine.call(&function, &[], &[]).and_then(|positions| {
            machine.any(&positions, &mut |machine, position| {
                cases.push(FrozenValue::of(&position, machine)?);
                Ok(cases.len() >= most)
            })
        });
        listed.map_err(|error| error.located(&self.text))?;
        cases.truncate(most);
        Ok(cases)
    }

    /// What a top-level function returns, and the steps that it took.
    pub fn call(
        &self,
        name: &str,
        arguments: &[FrozenValue],
    ) -> Result<(FrozenValue, u64), Box<RuleError>> {
        let function = self.named(name, self.outline.names())?;
        let mut machine = self.script.machine();
        let result = FrozenValue::to_values(arguments, &mut machine)
            .and_then(|arguments| machine.call(&function, &arguments, &[]))
            .and_then(|result| FrozenValue::of(&result, &mut machine));
        Ok((result.map_err(|error| error.located(&self.text))?, machine.steps()))
    }

    /// A top-level value. If there is none, the nearest of `meant` is suggested.
    fn named(&self, name: &str, meant: &[String]) -> Result<Value, Box<RuleError>> {
        self.script.global(name).ok_or_else(|| {
            let nearest = match meant {
                [] => format!("def {}():", excerpt(name)),
                _ => nearest(name, meant.iter().map(String::as_str)).into(),
            };
            Mistake::UnknownName { name: excerpt(name), nearest }.into()
        })
    }

    /// An error that no line has caused is put at the game's `def`.
    pub(super) fn locate(&self, error: Box<RuleError>, signature: &Signature) -> Box<RuleError> {
        let span =
            Span { start: signature.definition.start as u32, end: signature.definition.end as u32 };
        error.placed(span).located(&self.text)
    }

    /// The error for asking for the moves of a game that gives only values or winners.
    pub fn needs_moves(&self, game: &Signature) -> Box<RuleError> {
        let name = excerpt(&game.name);
        let arguments = excerpt(&game.arguments.join(", "));
        self.locate(Mistake::NeedsMoves { name, arguments }.into(), game)
    }
}
