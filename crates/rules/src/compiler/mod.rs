//! A tree to instructions. This file has the scopes and the statements.
//!
//! Everything is compiled twice. The first pass learns which variables inner functions share, and
//! how many registers each function keeps for good.

mod expressions;

use std::rc::Rc;

use mexlab_solver::nearest;

use crate::builtins::Builtin;
use crate::code::{Code, Op, Register};
use crate::error::{Mistake, Result, Span};
use crate::operators::Operator;
use crate::syntax::{Definition, Form, Node};
use crate::value::{Kind, Value};

/// The functions of a rule, and the names of its top-level values.
#[derive(Clone, Default)]
pub(crate) struct Program {
    pub codes: Vec<Rc<Code>>,
    pub globals: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    captured: bool,
    assigned: bool,
}

struct Variable {
    name: String,
    register: Register,
    /// Its index among the usages.
    number: usize,
}

enum Place {
    Local(Register),
    Cell(Register),
    Global(u32),
    Builtin(Builtin),
}

/// The jumps that wait for a loop's two ends: `continue`'s, then `break`'s.
type Exits = [Vec<usize>; 2];

#[derive(Default)]
struct Scope {
    code: Code,
    variables: Vec<Variable>,
    /// The variables of outer functions that this one has captured.
    borrowed: Vec<Variable>,
    /// Variables and constants come first, and temporaries from `free` on.
    kept: Register,
    free: Register,
    loops: Vec<Exits>,
}

#[derive(Default)]
struct Compiler {
    program: Program,
    in_formula: bool,
    scope: Scope,
    outer: Vec<Scope>,
    usages: Vec<Usage>,
    declared: usize,
    /// Each function's kept registers, in the order in which they are begun.
    kept: Vec<Register>,
    begun: usize,
}

impl Program {
    /// This program with a function added, which is the last of its codes.
    pub fn with(&self, definition: &Definition, body: &Node, in_formula: bool) -> Result<Self> {
        let mut compiler = Compiler { in_formula, ..Compiler::default() };
        for _ in 0..2 {
            (compiler.program, compiler.declared, compiler.begun) = (self.clone(), 0, 0);
            compiler.function(definition, 0, &mut |compiler| compiler.statement(body))?;
        }
        Ok(compiler.program)
    }
}

impl Scope {
    fn keep(&mut self, value: Value) -> Register {
        self.kept += 1;
        self.code.frame.resize(self.code.frame.len().max(self.kept as usize), Value::Unset);
        self.code.frame[self.kept as usize - 1] = value;
        self.kept - 1
    }

    fn find(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().rev().chain(&self.borrowed).find(|variable| variable.name == name)
    }
}

impl Compiler {
    /// Compiles a function, and returns the index of its code.
    fn function(
        &mut self,
        definition: &Definition,
        defaults: usize,
        body: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<u32> {
        let number = self.begun;
        self.begun += 1;
        self.kept.resize(self.kept.len().max(self.begun), 0);
        let code = Code {
            name: definition.name.clone(),
            parameters: definition.parameters.clone(),
            defaults,
            generates: definition.generates,
            in_formula: self.in_formula,
            keywords: vec![Vec::new()],
            temporaries: self.kept[number],
            ..Code::default()
        };
        let scope = Scope { code, free: self.kept[number], ..Scope::default() };
        self.outer.push(std::mem::replace(&mut self.scope, scope));
        definition.parameters.iter().for_each(|name| self.declare(name, false));
        for name in definition.bound.iter().filter(|name| !definition.parameters.contains(name)) {
            self.declare(name, true);
        }
        body(self)?;
        let nothing = self.constant(Value::None);
        self.emit(Op::Return(nothing), [0, 0]);
        let scope = std::mem::replace(&mut self.scope, self.outer.pop().unwrap_or_default());
        self.kept[number] = scope.kept;
        self.program.codes.push(Rc::new(scope.code));
        Ok(self.program.codes.len() as u32 - 1)
    }

    fn declare(&mut self, name: &str, assigned: bool) {
        let (register, number) = (self.scope.keep(Value::Unset), self.declared);
        self.declared += 1;
        self.usages.resize(self.usages.len().max(self.declared), Usage::default());
        self.usages[number].assigned |= assigned;
        self.scope.variables.push(Variable { name: name.into(), register, number });
        if self.is_shared(number) {
            self.emit(Op::Share(register), [0, 0]);
        }
    }

    /// A parameter that never changes is simply copied into inner functions.
    fn is_shared(&self, number: usize) -> bool {
        self.usages[number].captured && self.usages[number].assigned
    }

    fn place(&mut self, name: &str, span: Span, assigned: bool) -> Result<Place> {
        if self.scope.find(name).is_none()
            && let Some(owner) = self.outer.iter().rposition(|scope| scope.find(name).is_some())
            && let Some(&Variable { mut register, number, .. }) = self.outer[owner].find(name)
        {
            self.usages[number].captured = true;
            for scope in self.outer[owner + 1..].iter_mut().chain([&mut self.scope]) {
                let own = scope.keep(Value::Unset);
                scope.code.captures.push([register, own]);
                scope.borrowed.push(Variable { name: name.into(), register: own, number });
                register = own;
            }
        }
        if let Some(&Variable { register, number, .. }) = self.scope.find(name) {
            self.usages[number].assigned |= assigned;
            return Ok(if self.is_shared(number) {
                Place::Cell(register)
            } else {
                Place::Local(register)
            });
        }
        let global = self
            .program
            .globals
            .iter()
            .position(|own| own == name)
            .map(|index| Place::Global(index as u32));
        let builtin = if self.in_formula && name == "g" {
            Some(Builtin::Grundy)
        } else {
            Builtin::function(name)
        };
        // A formula means the same whatever names the rules have taken.
        let builtin = builtin.filter(|_| self.in_formula || global.is_none()).map(Place::Builtin);
        builtin.or(global).ok_or_else(|| {
            let scopes = self.outer.iter().chain([&self.scope]);
            let own = scopes
                .flat_map(|scope| &scope.variables)
                .map(|variable| &variable.name)
                .chain(&self.program.globals);
            let known = own
                .map(String::as_str)
                .chain(Builtin::functions().map(|name| -> &str { name }))
                .chain(["True", "False", "None"]);
            Builtin::unknown(name, nearest(name, known)).placed(span, false)
        })
    }

    fn emit(&mut self, op: Op, span: Span) -> usize {
        self.scope.code.ops.push(op);
        self.scope.code.spans.push(span);
        self.scope.code.ops.len() - 1
    }

    fn here(&self) -> u32 {
        self.scope.code.ops.len() as u32
    }

    /// Points these jumps at the next instruction.
    fn land(&mut self, jumps: &[usize]) {
        let here = self.here();
        for &jump in jumps {
            if let Op::Jump(to) | Op::JumpIf(.., to) | Op::JumpOn(.., to) =
                &mut self.scope.code.ops[jump]
            {
                *to = here;
            }
        }
    }

    fn temporaries(&mut self, count: usize) -> Register {
        let Scope { code, free, .. } = &mut self.scope;
        *free += count as Register;
        code.frame.resize(code.frame.len().max(*free as usize), Value::Unset);
        *free - count as Register
    }

    fn constant(&mut self, value: Value) -> Register {
        let same = |other: &Value| match (other, &value) {
            (Value::Int(a), Value::Int(b)) => a == b,
            (a, b) => matches!((a, b), (Value::None, Value::None)),
        };
        let known = self.scope.code.frame.iter().take(64).position(same);
        known.map_or_else(|| self.scope.keep(value), |register| register as Register)
    }

    fn statement(&mut self, node: &Node) -> Result<()> {
        let (parts, span, free) = (&node.parts[..], node.span, self.scope.free);
        match node.form {
            Form::Block => parts.iter().try_for_each(|part| self.statement(part))?,
            Form::Assign => self.assign(&parts[..parts.len() - 1], &parts[parts.len() - 1])?,
            Form::Augment(operator) => {
                let target = &parts[0];
                let item = match target.form {
                    Form::Item => {
                        Some([self.operand(&target.parts[0])?, self.operand(&target.parts[1])?])
                    }
                    _ => None,
                };
                let value =
                    if item.is_some() { self.temporaries(1) } else { self.operand(target)? };
                if let Some([container, index]) = item {
                    if let Operator::Add | Operator::Subtract = operator
                        && let Some(step) = self.at_hand(&parts[1])?
                    {
                        self.emit(
                            Op::Bump(operator == Operator::Subtract, container, index, step),
                            span,
                        );
                    }
                    self.emit(Op::Item(value, container, index), target.span);
                }
                let operand = self.operand(&parts[1])?;
                self.emit(Op::InPlace(operator, value, operand), span);
                match item {
                    Some([container, index]) => {
                        _ = self.emit(Op::SetItem(container, index, value), span)
                    }
                    None => self.store(target, value)?,
                }
            }
            Form::If => {
                let mut ends = Vec::new();
                for (index, pair) in parts.chunks(2).enumerate() {
                    let skips =
                        if pair.len() == 2 { self.branch(&pair[0], false)? } else { Vec::new() };
                    self.statement(&pair[pair.len() - 1])?;
                    if 2 * index + 2 < parts.len() {
                        ends.push(self.emit(Op::Jump(0), span));
                    }
                    self.land(&skips);
                }
                self.land(&ends);
            }
            Form::While => {
                let top = self.here();
                let done = self.branch(&parts[0], false)?;
                let breaks = self.loop_body(&mut |compiler| compiler.statement(&parts[1]))?;
                self.emit(Op::Jump(top), span);
                self.land(&done);
                parts[2..].iter().try_for_each(|part| self.statement(part))?;
                self.land(&breaks);
            }
            Form::For => {
                let iterable = self.operand(&parts[1])?;
                let breaks = self.each(&parts[0], iterable, parts[1].span, &mut |compiler| {
                    compiler.statement(&parts[2])
                })?;
                parts[3..].iter().try_for_each(|part| self.statement(part))?;
                self.land(&breaks);
            }
            Form::Leave(breaks) => {
                let jump = self.emit(Op::Jump(0), span);
                let outside =
                    || Mistake::Unexpected.at(if breaks { "break" } else { "continue" }, span);
                self.scope.loops.last_mut().ok_or_else(outside)?[usize::from(breaks)].push(jump);
            }
            Form::Return => {
                let value = self.operand(&parts[0])?;
                self.emit(Op::Return(value), span);
            }
            Form::YieldFrom => {
                let (iterable, state) = (self.operand(&parts[0])?, self.temporaries(4));
                let top = self.here() + 3;
                for op in [
                    Op::Delegate(iterable),
                    Op::Begin(state, iterable),
                    Op::Jump(top + 1),
                    Op::Yield(state + 3),
                    Op::Next(state + 3, state, top),
                ] {
                    self.emit(op, span);
                }
            }
            _ => self.yielding(&parts[0])?,
        }
        self.scope.free = free;
        Ok(())
    }

    fn yielding(&mut self, value: &Node) -> Result<()> {
        let (kind, items) = match (&value.form, &value.parts[..]) {
            (Form::Display(Kind::Tuple), items) => (Some(Kind::Tuple), items),
            (Form::Call, [Node { form: Form::Name(name), span, .. }, items @ ..]) => (
                matches!(self.place(name, *span, false)?, Place::Builtin(Builtin::Split))
                    .then_some(Kind::Split),
                items,
            ),
            (_, items) => (None, items),
        };
        let op = match kind.filter(|_| {
            items.iter().all(|item| !matches!(item.form, Form::Starred | Form::Keyword(_)))
        }) {
            Some(kind) => Op::YieldAll { kind, first: self.row(items)?, count: items.len() as u32 },
            None => Op::Yield(self.operand(value)?),
        };
        self.emit(op, value.span);
        Ok(())
    }

    /// Returns the jumps of its `break`s.
    fn loop_body(&mut self, body: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<Vec<usize>> {
        self.scope.loops.push(Exits::default());
        body(self)?;
        let [continues, breaks] = self.scope.loops.pop().unwrap_or_default();
        self.land(&continues);
        Ok(breaks)
    }

    fn each(
        &mut self,
        target: &Node,
        iterable: Register,
        span: Span,
        body: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<Vec<usize>> {
        let state = self.temporaries(3);
        self.emit(Op::Begin(state, iterable), span);
        let (entry, top) = (self.emit(Op::Jump(0), span), self.here());
        let item = self.local(target)?.unwrap_or_else(|| self.temporaries(1));
        self.store(target, item)?;
        let breaks = self.loop_body(body)?;
        self.land(&[entry]);
        self.emit(Op::Next(item, state, top), span);
        Ok(breaks)
    }

    /// The register of a target that is a plain local variable.
    fn local(&mut self, target: &Node) -> Result<Option<Register>> {
        let Form::Name(name) = &target.form else { return Ok(None) };
        Ok(if let Place::Local(register) = self.place(name, target.span, true)? {
            Some(register)
        } else {
            None
        })
    }

    fn assign(&mut self, targets: &[Node], value: &Node) -> Result<()> {
        if let ([Node { form: Form::Display(_), parts, .. }], Form::Display(Kind::Tuple)) =
            (targets, &value.form)
            && parts.len() == value.parts.len()
            && !parts.iter().chain(&value.parts).any(|part| matches!(part.form, Form::Starred))
        {
            return (self.row(&value.parts)?..)
                .zip(parts)
                .try_for_each(|(register, part)| self.store(part, register));
        }
        // These forms write their result last, so they can write it over a variable that they read.
        let direct = matches!(
            value.form,
            Form::Arithmetic | Form::Call | Form::Item | Form::Slice | Form::Constant(_)
        );
        let own = if let ([target], true) = (targets, direct) { self.local(target)? } else { None };
        let register = own.unwrap_or_else(|| self.temporaries(1));
        self.expression(value, register)?;
        targets.iter().try_for_each(|target| self.store(target, register))
    }

    fn store(&mut self, target: &Node, value: Register) -> Result<()> {
        let (parts, span) = (&target.parts[..], target.span);
        let op = match &target.form {
            Form::Name(name) => match self.place(name, span, true)? {
                Place::Local(register) if register == value => return Ok(()),
                Place::Local(register) => Op::Move(register, value),
                Place::Cell(cell) => Op::SetShared(cell, value),
                Place::Global(index) => Op::SetGlobal(index, value),
                Place::Builtin(_) => return Err(Mistake::Target.at("", span)),
            },
            Form::Item => {
                let container = self.operand(&parts[0])?;
                if let Some((offset, index)) = self.beside(&parts[1])? {
                    self.emit(Op::SetBeside(offset, container, index, value), span);
                }
                Op::SetItem(container, self.operand(&parts[1])?, value)
            }
            Form::Slice => Op::SetSlice(self.operand(&parts[0])?, self.row(&parts[1..])?, value),
            Form::Display(_) => {
                let star = parts.iter().position(|part| matches!(part.form, Form::Starred));
                let (first, count) = (self.temporaries(parts.len()), parts.len() as u32);
                self.emit(
                    Op::Unpack {
                        star: star.map_or(u16::MAX, |star| star as u16),
                        from: value,
                        first,
                        count,
                    },
                    span,
                );
                return (first..)
                    .zip(parts)
                    .try_for_each(|(register, part)| self.store(part.unstarred(), register));
            }
            _ => return Err(Mistake::Target.at("", span)),
        };
        self.emit(op, span);
        Ok(())
    }
}
