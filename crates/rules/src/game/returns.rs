//! What a function returns, as far as its text shows.

use std::collections::HashMap;

use super::signature::GameKind;
use crate::syntax::tree::{
    Collection, Expr, Expression, FunctionDef, Literal, Module, Statement, Target,
};
use crate::syntax::{Comparison, Operator};

/// The sorts of value that something may be, as bits.
pub(super) type Sorts = u8;

const UNKNOWN: Sorts = 1;
/// A literal 0 or 1.
const BIT: Sorts = 2;
const NUMBER: Sorts = 4;
const TRUTH: Sorts = 8;
const MOVES: Sorts = 16;
/// A tuple that is written out.
const ROW: Sorts = 32;
const OTHER: Sorts = 64;
const SCALARS: Sorts = BIT | NUMBER | TRUTH;

/// What a function is taken to give.
#[derive(Clone, Copy)]
pub(super) struct Gives {
    /// `None` if it is no game.
    pub kind: Option<GameKind>,
    /// Whether the text leaves no doubt.
    pub is_sure: bool,
}

impl Gives {
    /// A function `searches` if it is recursive, or uses one that is.
    pub fn of(sorts: Sorts, is_recursive: bool, searches: bool) -> Self {
        let kind = match sorts {
            _ if sorts & MOVES != 0 => Some(GameKind::Moves),
            // Such a function returns a verdict beside a move, or the like.
            _ if sorts & ROW != 0 && is_recursive => return Self { kind: None, is_sure: true },
            _ if sorts & ROW != 0 => Some(GameKind::Moves),
            _ if sorts & TRUTH != 0 => Some(GameKind::Winner),
            // Only 1 or 0 may say who wins, and then the 1 is no Grundy value.
            BIT => Some(GameKind::Winner),
            0 | OTHER => None,
            _ if sorts & SCALARS != 0 || searches => Some(GameKind::Value),
            _ => Some(GameKind::Moves),
        };
        let is_sure = [MOVES | ROW, SCALARS, OTHER].iter().any(|class| sorts & !class == 0);
        Self { kind, is_sure }
    }

    /// Whether the text shows that it gives moves, on some path at least.
    pub fn shows_moves(sorts: Sorts) -> bool {
        sorts & (MOVES | ROW) != 0
    }
}

/// What is known of a text's names. A method or an attribute goes by its bare name.
#[derive(Default)]
pub(super) struct Inference<'a> {
    functions: HashMap<&'a str, Sorts>,
    /// What is stored under an index of each.
    items: HashMap<&'a str, Sorts>,
    variables: HashMap<&'a str, Sorts>,
    returned: Sorts,
}

/// The name that an expression such as `self.memo[a][b]` hangs on.
pub(super) fn root_name(expression: &Expression) -> Option<&str> {
    match &expression.form {
        Expr::Name(name) | Expr::Attribute { name, .. } => Some(name),
        Expr::Item { container, .. } => root_name(container),
        _ => None,
    }
}

/// Whether it has a loop such as `while g in seen: g += 1`, which is a mex written out.
pub(super) fn counts_up(body: &[Statement]) -> bool {
    body.iter().any(|statement| match statement {
        Statement::While { condition, body, .. } if let [only] = &body[..] => {
            let looks_up = match &condition.form {
                Expr::Comparisons { links, .. } => links[0].comparison == Comparison::In,
                form => matches!(form, Expr::Item { .. }),
            };
            looks_up && matches!(only, Statement::Augment { operator: Operator::Add, .. })
        }
        Statement::Def(inner) => counts_up(&inner.body),
        _ => statement.blocks().into_iter().any(counts_up),
    })
}

impl<'a> Inference<'a> {
    /// Notes what the top level stores in its tables.
    pub fn top_level(&mut self, module: &'a Module) {
        module.body.iter().for_each(|top| self.block(std::slice::from_ref(&top.statement)));
    }

    /// What a function returns, which is also noted under `name`.
    pub fn function(&mut self, name: &'a str, definition: &'a FunctionDef) -> Sorts {
        self.functions.insert(name, 0);
        let variables = std::mem::take(&mut self.variables);
        let returned = std::mem::take(&mut self.returned);
        self.block(&definition.body);
        self.variables = variables;
        let own = std::mem::replace(&mut self.returned, returned);
        let own = if definition.generates { MOVES } else { own };
        self.functions.insert(name, own);
        own
    }

    fn block(&mut self, body: &'a [Statement]) {
        for statement in body {
            match statement {
                Statement::Return { value, .. } => self.returned |= self.of(value),
                Statement::Def(inner) => drop(self.function(&inner.name, inner)),
                Statement::Assign { targets, value } => {
                    let sorts = self.of(value);
                    targets.iter().for_each(|target| self.assign(target, sorts));
                }
                Statement::Augment {
                    target: Target::Name { name, .. }, operator, value, ..
                } => {
                    let old = self.variables.get(&**name).copied().unwrap_or(UNKNOWN);
                    self.variables.insert(name, combined(old, *operator, self.of(value)));
                }
                Statement::Augment { target, .. } => self.assign(target, UNKNOWN),
                _ => {
                    if let Statement::For { header, .. } = statement {
                        self.assign(&header.target, UNKNOWN);
                    }
                    statement.blocks().into_iter().for_each(|block| self.block(block));
                }
            }
        }
    }

    fn assign(&mut self, target: &'a Target, sorts: Sorts) {
        match target {
            Target::Name { name, .. } => {
                let own = self.variables.entry(name).or_default();
                // Another branch may have assigned the earlier value.
                *own = if sorts & SCALARS == 0 && sorts != UNKNOWN {
                    sorts
                } else {
                    sorts | *own & (SCALARS | UNKNOWN)
                };
            }
            Target::Item { container, .. } if let Some(name) = root_name(container) => {
                *self.items.entry(name).or_default() |= sorts;
            }
            Target::Unpack { targets, .. } => {
                targets.iter().for_each(|own| self.assign(own, UNKNOWN))
            }
            _ => {}
        }
    }

    fn of(&self, expression: &Expression) -> Sorts {
        let known = |table: &HashMap<&str, Sorts>, name: Option<&str>| table.get(name?).copied();
        match &expression.form {
            Expr::Display { collection, .. } | Expr::Comprehension { collection, .. } => {
                match collection {
                    Collection::Dict => OTHER,
                    Collection::Tuple => ROW,
                    Collection::List | Collection::Set => MOVES,
                }
            }
            Expr::Generator(_) => MOVES,
            Expr::Literal(Literal::None) => 0,
            Expr::Literal(Literal::Int(0 | 1)) => BIT,
            Expr::Literal(Literal::Int(_)) | Expr::Unary { .. } => NUMBER,
            Expr::Literal(Literal::Bool(_)) | Expr::Comparisons { .. } | Expr::Not { .. } => TRUTH,
            Expr::Literal(_) | Expr::Lambda(_) => OTHER,
            Expr::Name(name) => known(&self.variables, Some(name)).unwrap_or(UNKNOWN),
            Expr::Item { container, .. } => {
                known(&self.items, root_name(container)).unwrap_or(UNKNOWN)
            }
            Expr::Named { value, .. } => self.of(value),
            Expr::Conditional { then, otherwise, .. } => self.of(then) | self.of(otherwise),
            // The others of `n > 0 and f(n)` are only tests.
            Expr::Logic { operands, .. } => {
                operands.last().map_or(UNKNOWN, |last| self.of(last)) | UNKNOWN
            }
            Expr::Arithmetic { first, links } => links.iter().fold(self.of(first), |left, link| {
                combined(left, link.operator, self.of(&link.operand))
            }),
            Expr::Call { function, arguments, .. }
                if root_name(function) == Some("int")
                    && matches!(&arguments[..], [only] if self.of(only) & !UNKNOWN == TRUTH) =>
            {
                BIT
            }
            Expr::Call { function, .. } => {
                let name = root_name(function);
                known(&self.functions, name).unwrap_or_else(|| of_builtin(name.unwrap_or_default()))
            }
            _ => UNKNOWN,
        }
    }
}

fn combined(left: Sorts, operator: Operator, right: Sorts) -> Sorts {
    let both = left | right;
    match operator {
        _ if both & !SCALARS & !UNKNOWN != 0 => both & !SCALARS,
        Operator::Or | Operator::And | Operator::Xor
            if both & !(TRUTH | BIT) == 0 && both & TRUTH != 0 =>
        {
            TRUTH
        }
        // A list can be multiplied by a number too, and `|` keeps booleans.
        Operator::Multiply | Operator::Or | Operator::And if both & UNKNOWN != 0 => UNKNOWN,
        _ if both == UNKNOWN => UNKNOWN,
        _ => NUMBER,
    }
}

fn of_builtin(name: &str) -> Sorts {
    match name {
        "range" | "sorted" | "list" | "tuple" | "set" | "frozenset" | "map" | "filter"
        | "chain" | "product" | "strings" | "partitions" | "trees" | "grids" | "graphs" => MOVES,
        "len" | "abs" | "int" | "mex" | "xor" | "gcd" | "nim_mul" => NUMBER,
        "any" | "all" | "bool" | "is_prime" => TRUTH,
        "str" | "join" | "bin" | "dict" => OTHER,
        _ => UNKNOWN,
    }
}
