//! The tree that the parser makes and the compiler reads.

use crate::builtins::Builtin;
use crate::error::Span;
use crate::operators::{Comparison, Operator};
use crate::value::{Kind, Value};

pub(crate) struct Node {
    pub form: Form,
    pub span: Span,
    pub parts: Vec<Node>,
}

/// What a node is. Each comment lists its parts. Chains are flat, so that only nesting makes depth.
pub(crate) enum Form {
    Constant(Value),
    Name(String),
    /// The items; a dict's keys and values in turn.
    Display(Kind),
    /// What is spread.
    Starred,
    /// The argument.
    Keyword(String),
    /// The first operand, then [`Form::Apply`]s from left to right.
    Arithmetic,
    /// The right operand.
    Apply(Operator),
    /// The first operand, then [`Form::Against`]s.
    Comparisons,
    /// The right operand. True where the comparison is negated.
    Against(Comparison, bool),
    /// The operands of `or` if true, else of `and`.
    Logic(bool),
    /// The operand.
    Not,
    /// The operand.
    Unary(Operator),
    /// The value, the condition, the other value.
    Conditional,
    /// The function, then the arguments.
    Call,
    /// The receiver.
    Method(Builtin),
    /// The container and the index.
    Item,
    /// The container, start, stop and step.
    Slice,
    /// The element, then [`Form::For`]s of a target and an iterable, and conditions.
    Comprehension(Kind),
    /// The defaults, then the body.
    Function(Box<Definition>),
    /// The statements.
    Block,
    /// The targets, then the value.
    Assign,
    /// The target and the operand.
    Augment(Operator),
    /// Conditions and blocks in turn, then perhaps the `else` block.
    If,
    /// The condition, the body, and the `else` block.
    While,
    /// The target, the iterable, the body, and the `else` block.
    For,
    /// `break` if true, else `continue`.
    Leave(bool),
    /// The value.
    Return,
    /// The value.
    Yield,
    /// The iterable.
    YieldFrom,
}

#[derive(Default)]
pub(crate) struct Definition {
    pub name: String,
    pub parameters: Vec<String>,
    /// The names that its body assigns to.
    pub bound: Vec<String>,
    pub generates: bool,
}

impl Node {
    /// Adds the names that this binds as a target. `Err` is the place of one that is no target.
    pub fn bind(&self, names: &mut Vec<String>) -> Result<(), Span> {
        let stars = self.parts.iter().filter(|part| matches!(part.form, Form::Starred)).count();
        match &self.form {
            Form::Name(name) if !names.contains(name) => names.push(name.clone()),
            Form::Name(_) | Form::Item | Form::Slice => {}
            Form::Display(Kind::Tuple | Kind::List) | Form::Starred if stars < 2 => {
                self.parts.iter().try_for_each(|part| part.bind(names))?;
            }
            _ => return Err(self.span),
        }
        Ok(())
    }

    /// What a star spreads, or a keyword names; else the node itself.
    pub fn unstarred(&self) -> &Self {
        if matches!(self.form, Form::Starred | Form::Keyword(_)) { &self.parts[0] } else { self }
    }

    /// Whether this name stands in it.
    pub fn mentions(&self, name: &str) -> bool {
        matches!(&self.form, Form::Name(own) if own == name)
            || self.parts.iter().any(|part| part.mentions(name))
    }

    /// Visits the name that a `def` binds or, in any other statement, every name.
    pub fn targets<'a>(&'a self, visit: &mut dyn FnMut(&'a str)) {
        if let Form::Name(name) = &self.form {
            visit(name);
        }
        self.parts
            .iter()
            .take(if self.definition().is_some() { 1 } else { usize::MAX })
            .for_each(|part| part.targets(visit));
    }

    /// The function that this statement defines.
    pub fn definition(&self) -> Option<(&Definition, &Node)> {
        match (&self.form, self.parts.last()?) {
            (Form::Assign, function @ Node { form: Form::Function(definition), .. }) => {
                Some((definition, function))
            }
            _ => None,
        }
    }
}
