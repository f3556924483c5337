//! Expressions to instructions.

use super::{Compiler, Place};
use crate::code::{Op, Register};
use crate::error::{Mistake, Result};
use crate::operators::Operator;
use crate::syntax::{Definition, Form, Node};
use crate::value::{Kind, Value};

/// The value of a constant, or of a tuple of them.
fn folded(node: &Node) -> Option<Value> {
    match &node.form {
        Form::Constant(value) => Some(value.clone()),
        Form::Display(Kind::Tuple) => Some(Value::of(
            Kind::Tuple,
            &node.parts.iter().map(folded).collect::<Option<Vec<_>>>()?,
        )),
        _ => None,
    }
}

fn spreads(items: &[Node]) -> bool {
    items.iter().any(|item| matches!(item.form, Form::Starred))
}

impl Compiler {
    /// The register of a constant or a plain local variable, which takes no instruction to get.
    pub(super) fn at_hand(&mut self, node: &Node) -> Result<Option<Register>> {
        Ok(match &node.form {
            Form::Name(name) => match self.place(name, node.span, false)? {
                Place::Local(register) => Some(register),
                _ => None,
            },
            _ => folded(node).map(|value| self.constant(value)),
        })
    }

    /// A register that holds the node's value: its own if it has one, else a new temporary.
    pub(super) fn operand(&mut self, node: &Node) -> Result<Register> {
        if let Some(register) = self.at_hand(node)? {
            return Ok(register);
        }
        let register = self.temporaries(1);
        self.expression(node, register).map(|()| register)
    }

    /// The offset and the variable of an index such as `i - 1`, which takes one instruction.
    pub(super) fn beside(&mut self, index: &Node) -> Result<Option<(i8, Register)>> {
        if let (Form::Arithmetic, [variable, step]) = (&index.form, &index.parts[..])
            && let Form::Apply(operator @ (Operator::Add | Operator::Subtract)) = step.form
            && let Form::Constant(Value::Int(offset @ 0..=127)) = step.parts[0].form
        {
            let offset = if operator == Operator::Add { offset } else { -offset } as i8;
            return Ok(self.at_hand(variable)?.map(|register| (offset, register)));
        }
        Ok(None)
    }

    /// Puts the nodes' values in a row of new temporaries.
    pub(super) fn row(&mut self, nodes: &[Node]) -> Result<Register> {
        let first = self.temporaries(nodes.len());
        (first..).zip(nodes).try_for_each(|(to, node)| self.expression(node, to)).map(|()| first)
    }

    pub(super) fn expression(&mut self, node: &Node, to: Register) -> Result<()> {
        let (parts, span, free) = (&node.parts[..], node.span, self.scope.free);
        let op = match &node.form {
            Form::Constant(value) => Some(Op::Move(to, self.constant(value.clone()))),
            Form::Name(name) => Some(match self.place(name, span, false)? {
                Place::Local(register) => Op::Move(to, register),
                Place::Cell(cell) => Op::Shared(to, cell),
                Place::Global(index) => Op::Global(to, index),
                Place::Builtin(builtin) => Op::Move(to, self.constant(Value::Builtin(builtin))),
            }),
            Form::Keyword(_) => self.expression(&parts[0], to).map(|()| None)?,
            &Form::Display(kind) if spreads(parts) && kind != Kind::Dict => {
                self.list(parts, to).map(|()| Some(Op::Convert(kind, to)))?
            }
            &Form::Display(kind) => {
                Some(Op::Build { kind, to, first: self.row(parts)?, count: parts.len() as u32 })
            }
            Form::Arithmetic => self.arithmetic(parts, to).map(|()| None)?,
            &Form::Unary(operator) => Some(Op::Unary(operator, to, self.operand(&parts[0])?)),
            Form::Comparisons
                if let [left, Node { form: Form::Against(comparison, negated), parts, .. }] =
                    parts =>
            {
                Some(Op::Compare(
                    *comparison,
                    *negated,
                    to,
                    self.operand(left)?,
                    self.operand(&parts[0])?,
                ))
            }
            Form::Comparisons | Form::Not => {
                let [yes, no] = [true, false].map(|truth| Node {
                    form: Form::Constant(Value::Bool(truth)),
                    span,
                    parts: Vec::new(),
                });
                self.either([&yes, node, &no], to).map(|()| None)?
            }
            Form::Conditional => {
                self.either([&parts[0], &parts[1], &parts[2]], to).map(|()| None)?
            }
            &Form::Logic(or) => {
                let mut ends = Vec::new();
                for (index, part) in parts.iter().enumerate() {
                    ends.extend((index > 0).then(|| self.emit(Op::JumpIf(or, to, 0), span)));
                    self.expression(part, to)?;
                }
                self.land(&ends);
                None
            }
            Form::Call => Some(self.call(&parts[0], &parts[1..], to)?),
            Form::Method(_) => {
                Some(Op::Build { kind: Kind::Method, to, first: self.callee(node)?.0, count: 2 })
            }
            Form::Item => {
                let container = self.operand(&parts[0])?;
                if let Some((offset, index)) = self.beside(&parts[1])? {
                    self.emit(Op::Beside(offset, to, container, index), span);
                }
                Some(Op::Item(to, container, self.operand(&parts[1])?))
            }
            Form::Slice if matches!(parts[3].form, Form::Constant(Value::None)) => {
                let container = self.operand(&parts[0])?;
                let mut bound = |node: &Node| {
                    u16::try_from(self.operand(node)?).map_err(|_| Mistake::Memory.at("", span))
                };
                Some(Op::Cut(to, container, [bound(&parts[1])?, bound(&parts[2])?]))
            }
            Form::Slice => Some(Op::Slice(to, self.operand(&parts[0])?, self.row(&parts[1..])?)),
            &Form::Comprehension(kind) => self.comprehension(kind, parts, to)?,
            Form::Function(definition) => {
                let (defaults, body) = parts.split_at(parts.len() - 1);
                let first = self.row(defaults)?;
                let code = self.function(definition, defaults.len(), &mut |compiler| {
                    compiler.statement(&body[0])
                })?;
                Some(Op::Function { to, code, first })
            }
            _ => return Err(Mistake::Unexpected.at("*", span)),
        };
        if let Some(op) = op {
            self.emit(op, span);
        }
        self.scope.free = free;
        Ok(())
    }

    fn arithmetic(&mut self, parts: &[Node], to: Register) -> Result<()> {
        let running = self.temporaries(usize::from(parts.len() > 2));
        let mut left = self.operand(&parts[0])?;
        let free = self.scope.free;
        for (index, part) in parts.iter().enumerate().skip(1) {
            let Form::Apply(operator) = part.form else { continue };
            let right = self.operand(&part.parts[0])?;
            let result = if index + 1 == parts.len() { to } else { running };
            let op = match operator {
                Operator::Add => Op::Add(result, left, right),
                Operator::Subtract => Op::Subtract(result, left, right),
                _ => Op::Binary(operator, result, left, right),
            };
            self.emit(op, part.span);
            (left, self.scope.free) = (result, free);
        }
        Ok(())
    }

    fn either(&mut self, [value, condition, other]: [&Node; 3], to: Register) -> Result<()> {
        let skips = self.branch(condition, false)?;
        self.expression(value, to)?;
        let end = self.emit(Op::Jump(0), value.span);
        self.land(&skips);
        self.expression(other, to)?;
        self.land(&[end]);
        Ok(())
    }

    /// Returns jumps that are taken when the node's truth is `when`.
    pub(super) fn branch(&mut self, node: &Node, when: bool) -> Result<Vec<usize>> {
        let (parts, free) = (&node.parts[..], self.scope.free);
        // A chain ends early on one truth, and its last link decides the rest.
        let (mut early, mut jumps) = (Vec::new(), Vec::new());
        let mut ends_on = when;
        match node.form {
            Form::Not => return self.branch(&parts[0], !when),
            Form::Logic(or) => {
                for part in &parts[..parts.len() - 1] {
                    early.extend(self.branch(part, or)?);
                }
                (jumps, ends_on) = (self.branch(&parts[parts.len() - 1], when)?, or);
            }
            Form::Comparisons => {
                let mut left = self.operand(&parts[0])?;
                for (index, part) in parts.iter().enumerate() {
                    let Form::Against(comparison, negated) = part.form else { continue };
                    let (right, last) = (self.operand(&part.parts[0])?, index + 1 == parts.len());
                    let jump = self.emit(
                        Op::JumpOn(comparison, (last && when) != negated, left, right, 0),
                        node.span,
                    );
                    if last { &mut jumps } else { &mut early }.push(jump);
                    left = right;
                }
                ends_on = false;
            }
            _ => {
                let value = self.operand(node)?;
                jumps.push(self.emit(Op::JumpIf(when, value, 0), node.span));
            }
        }
        if ends_on == when {
            jumps.extend(early)
        } else {
            self.land(&early)
        }
        self.scope.free = free;
        Ok(jumps)
    }

    fn list(&mut self, items: &[Node], to: Register) -> Result<()> {
        self.emit(Op::Build { kind: Kind::List, to, first: 0, count: 0 }, items[0].span);
        let free = self.scope.free;
        for item in items {
            let value = self.operand(item.unstarred())?;
            self.emit(Op::Append(matches!(item.form, Form::Starred), to, value), item.span);
            self.scope.free = free;
        }
        Ok(())
    }

    /// Puts a function in a new temporary, and a method's receiver after it. Also returns which it was.
    fn callee(&mut self, node: &Node) -> Result<(Register, bool)> {
        let Form::Method(method) = node.form else {
            return Ok((self.row(std::slice::from_ref(node))?, false));
        };
        let (first, method) = (self.temporaries(1), self.constant(Value::Builtin(method)));
        self.emit(Op::Move(first, method), node.span);
        self.row(&node.parts).map(|_| (first, true))
    }

    fn call(&mut self, function: &Node, arguments: &[Node], to: Register) -> Result<Op> {
        let name = |argument: &Node| {
            if let Form::Keyword(name) = &argument.form { Some(name.clone()) } else { None }
        };
        let keywords: Vec<String> = arguments.iter().filter_map(name).collect();
        let names = if keywords.is_empty() { 0 } else { self.scope.code.keywords.len() as u16 };
        self.scope.code.keywords.extend((names > 0).then_some(keywords));
        if spreads(arguments) {
            let (first, list) = (self.row(std::slice::from_ref(function))?, self.temporaries(1));
            return self.list(arguments, list).map(|()| Op::CallSpread { names, to, first });
        }
        if let (Form::Name(name), 0, 1 | 2) = (&function.form, names, arguments.len())
            && let Place::Builtin(builtin) = self.place(name, function.span, false)?
        {
            let a = self.operand(&arguments[0])?;
            let b = arguments.get(1).map_or(Ok(a), |second| self.operand(second))?;
            return Ok(Op::Apply { builtin, both: arguments.len() == 2, to, a, b });
        }
        let (first, method) = self.callee(function)?;
        self.row(arguments)?;
        Ok(Op::Call { names, to, first, count: arguments.len() as u32 + u32::from(method) })
    }

    /// As in Python, the first iterable belongs to the scope outside, and is started at once.
    fn comprehension(&mut self, kind: Kind, parts: &[Node], to: Register) -> Result<Option<Op>> {
        let (element, clauses) = (&parts[0], &parts[1..]);
        let mut bound = Vec::new();
        for clause in clauses.iter().filter(|clause| matches!(clause.form, Form::For)) {
            clause.parts[0].bind(&mut bound).map_err(|span| Mistake::Target.at("", span))?;
        }
        let first = self.temporaries(2);
        self.expression(&clauses[0].parts[1], first + 1)?;
        if kind == Kind::Generator {
            self.emit(Op::Convert(Kind::Iterator, first + 1), clauses[0].span);
            let definition = Definition {
                name: String::new(),
                parameters: vec![String::new()],
                bound,
                generates: true,
            };
            let code = self.function(&definition, 0, &mut |compiler| {
                compiler.clauses(clauses, Some(0), &mut |compiler| compiler.yielding(element))
            })?;
            self.emit(Op::Function { to: first, code, first }, element.span);
            return Ok(Some(Op::Call { names: 0, to, first, count: 1 }));
        }
        let visible = self.scope.variables.len();
        bound.iter().for_each(|name| self.declare(name, true));
        self.emit(Op::Build { kind: Kind::List, to, first: 0, count: 0 }, element.span);
        self.clauses(clauses, Some(first + 1), &mut |compiler| {
            let value = compiler.operand(element)?;
            compiler.emit(Op::Append(false, to, value), element.span);
            Ok(())
        })?;
        self.scope.variables.truncate(visible);
        Ok((kind != Kind::List).then_some(Op::Convert(kind, to)))
    }

    fn clauses(
        &mut self,
        clauses: &[Node],
        iterable: Option<Register>,
        innermost: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let [clause, rest @ ..] = clauses else { return innermost(self) };
        if let Form::For = clause.form {
            let iterable = iterable.map_or_else(|| self.operand(&clause.parts[1]), Ok)?;
            self.each(&clause.parts[0], iterable, clause.span, &mut |compiler| {
                compiler.clauses(rest, None, innermost)
            })?;
        } else {
            let skips = self.branch(clause, false)?;
            self.clauses(rest, None, innermost)?;
            self.land(&skips);
        }
        Ok(())
    }
}
