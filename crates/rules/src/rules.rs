//! A rule's text, loaded: its top level has run, and its games can be played.

use std::rc::Rc;

use crate::builtins::Builtin;
use crate::compiler::Program;
use crate::error::{Mistake, RuleError};
use crate::machine::Machine;
use crate::parser::parse_rules;
use crate::syntax::{Definition, Form, Node};
use crate::value::{Kind, Value};
use crate::{MAX_ITEMS, MAX_STEPS, TypedGame, heap};

/// What a game's `def` says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The generator's name.
    pub name: String,
    /// Its parameters.
    pub parameters: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// Its docstring.
    pub about: String,
    /// Whether it can reach `split`.
    pub splits: bool,
}

impl Signature {
    /// As in `queen(a, b)`.
    pub fn heading(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }
}

/// Loaded rules.
pub struct Rules {
    pub(crate) text: String,
    pub(crate) program: Program,
    pub(crate) globals: Vec<Value>,
    pub(crate) most_room: usize,
    signatures: Vec<Signature>,
}

/// The games of a text, found without running it.
pub fn signatures(text: &str) -> Result<Vec<Signature>, Box<RuleError>> {
    parse_rules(text)
        .map(|(top, globals)| games(&top, &globals))
        .map_err(|error| error.located(text))
}

/// The names through which `split` can be reached.
fn splitters<'a>(statements: &'a [Node], globals: &[String]) -> Vec<&'a str> {
    let (mut names, mut next) = (vec!["split"], 0);
    while let Some(&name) = names.get(next) {
        for statement in statements.iter().filter(|statement| statement.mentions(name)) {
            statement.targets(&mut |target| {
                names.extend(
                    (globals.iter().any(|own| own == target) && !names.contains(&target))
                        .then_some(target),
                )
            });
        }
        next += 1;
    }
    names
}

fn games(top: &Node, globals: &[String]) -> Vec<Signature> {
    let (splitters, mut games) = (splitters(&top.parts, globals), Vec::<Signature>::new());
    for (definition, function) in top.parts.iter().filter_map(Node::definition) {
        games.retain(|earlier| earlier.name != definition.name);
        let (defaults, body) = function.parts.split_at(function.parts.len() - 1);
        let about =
            match body[0].parts.first().map(|statement| (&statement.form, &statement.parts[..])) {
                Some((Form::Assign, [Node { form: Form::Constant(text), .. }])) => {
                    text.text("").unwrap_or_default()
                }
                _ => String::new(),
            };
        if definition.generates && !definition.parameters.is_empty() {
            games.push(Signature {
                name: definition.name.clone(),
                parameters: definition.parameters.clone(),
                required: definition.parameters.len() - defaults.len(),
                about,
                splits: splitters.contains(&&*definition.name),
            });
        }
    }
    games
}

impl Rules {
    /// Compiles a text and runs its top level.
    pub fn load(text: &str) -> Result<Rc<Self>, Box<RuleError>> {
        Self::run(text).map_err(|error| error.located(text))
    }

    fn run(text: &str) -> Result<Rc<Self>, Box<RuleError>> {
        let (top, globals) = parse_rules(text)?;
        let program =
            Program { codes: Vec::new(), globals }.with(&Definition::default(), &top, false)?;
        let most_room = heap::room() + 2 * MAX_ITEMS + MAX_ITEMS / 4;
        let mut rules = Self {
            text: text.into(),
            signatures: games(&top, &program.globals),
            program,
            globals: Vec::new(),
            most_room,
        };
        let mut machine = rules.machine(4 * MAX_STEPS);
        let builtin = |name: &String| Builtin::function(name).map_or(Value::Unset, Value::Builtin);
        machine.loading = Some(rules.program.globals.iter().map(builtin).collect());
        heap::set_loading(true);
        let result = machine.call(&rules.program.entry(), &[], &[]);
        heap::set_loading(false);
        rules.globals = machine.loading.unwrap_or_default();
        result.map(|_| Rc::new(rules))
    }

    /// Its games.
    pub fn signatures(&self) -> &[Signature] {
        &self.signatures
    }

    /// The mistake of having written functions but no game.
    pub fn lacks_game(&self) -> Option<Box<RuleError>> {
        let start = self.text.rfind("def ").filter(|_| self.signatures.is_empty())? as u32;
        Some(Mistake::NoGame.at("", [start, start + 3]).located(&self.text))
    }

    /// The game of this name, unless the top level has since given the name to something else.
    pub fn game(self: &Rc<Self>, name: &str) -> Option<TypedGame> {
        let signature = self.signatures.iter().find(|signature| signature.name == name)?;
        let function = &self.globals[self.program.globals.iter().position(|own| own == name)?];
        let code = &self.program.codes
            [function.object().filter(|object| object.0 == Kind::Function)?.1.code.get() as usize];
        let same = code.generates
            && code.parameters == signature.parameters
            && code.defaults + signature.required == code.parameters.len();
        same.then(|| TypedGame::new(self.clone(), signature.clone(), function.clone()))
    }

    pub(crate) fn machine(&self, most_steps: u64) -> Machine<'_> {
        Machine::new(&self.program, &self.globals, most_steps, self.most_room)
    }
}

impl Drop for Rules {
    fn drop(&mut self) {
        self.globals.clear();
        heap::sweep();
    }
}
