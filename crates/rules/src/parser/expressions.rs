//! Expressions, from the loosest binding to the tightest.

use super::Parser;
use crate::builtins::Builtin;
use crate::error::{Mistake, Result};
use crate::lexer::Lexeme;
use crate::operators::{Comparison, Operator};
use crate::syntax::{Definition, Form, Node};
use crate::value::{Kind, Value};

impl Parser<'_> {
    pub(super) fn ends_list(&self) -> bool {
        self.at_end_of_line() || matches!(self.sign(), ")" | "]" | "}" | ";" | "=" | ":" | "in")
    }

    /// One or more, which a comma makes a tuple.
    pub(super) fn expressions(&mut self) -> Result<Node> {
        self.tuple_of(Self::expression)
    }

    /// `for`, a target, and `in`.
    pub(super) fn loop_target(&mut self) -> Result<Node> {
        self.expect("for")?;
        let target = self.tuple_of(|parser| parser.nested(Self::unary))?;
        self.expect("in").map(|()| target)
    }

    fn tuple_of(&mut self, item: fn(&mut Self) -> Result<Node>) -> Result<Node> {
        let start = self.start();
        let first = self.starred(item)?;
        if self.sign() == "," {
            self.items(Kind::Tuple, start, vec![first], item)
        } else {
            Ok(first)
        }
    }

    fn starred(&mut self, item: fn(&mut Self) -> Result<Node>) -> Result<Node> {
        let start = self.start();
        if self.sign() == "**" {
            return Err(Mistake::Unsupported.at("**kwargs", self.token().span));
        }
        let (starred, node) = (self.eat("*"), item(self)?);
        Ok(if starred { self.node(Form::Starred, start, vec![node]) } else { node })
    }

    /// The rest of a display, after its first item.
    fn items(
        &mut self,
        kind: Kind,
        start: u32,
        mut parts: Vec<Node>,
        item: fn(&mut Self) -> Result<Node>,
    ) -> Result<Node> {
        while self.eat(",") && !self.ends_list() {
            parts.push(self.starred(item)?);
            if kind == Kind::Dict {
                self.expect(":")?;
                parts.push(item(self)?);
            }
        }
        Ok(self.node(Form::Display(kind), start, parts))
    }

    pub(super) fn expression(&mut self) -> Result<Node> {
        self.nested(Self::conditional)
    }

    fn conditional(&mut self) -> Result<Node> {
        let start = self.start();
        if self.eat("lambda") {
            let (parameters, mut parts) = self.parameters(":")?;
            self.expect(":")?;
            let value = self.expression()?;
            parts.push(self.node(Form::Return, start, vec![value]));
            let definition =
                Definition { name: "lambda".into(), parameters, ..Definition::default() };
            return Ok(self.node(Form::Function(Box::new(definition)), start, parts));
        }
        let value = self.logic(true)?;
        if !self.eat("if") {
            return Ok(value);
        }
        let mut parts = vec![value, self.logic(true)?];
        self.expect("else")?;
        parts.push(self.expression()?);
        Ok(self.node(Form::Conditional, start, parts))
    }

    /// A chain, or its only operand.
    fn chain(&self, form: Form, mut parts: Vec<Node>) -> Node {
        if parts.len() == 1 { parts.remove(0) } else { self.node(form, parts[0].span[0], parts) }
    }

    fn logic(&mut self, or: bool) -> Result<Node> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.eat(if or { "or" } else { "and" }) {
            parts.push(if or { self.logic(false)? } else { self.comparisons()? });
        }
        Ok(self.chain(Form::Logic(or), parts))
    }

    fn comparisons(&mut self) -> Result<Node> {
        let start = self.start();
        if self.eat("not") {
            let operand = self.nested(Self::comparisons)?;
            return Ok(self.node(Form::Not, start, vec![operand]));
        }
        let mut parts = vec![self.arithmetic(0)?];
        loop {
            let (start, sign) = (self.start(), self.sign());
            let Some((comparison, mut negated)) = Comparison::from_sign(sign) else {
                return Ok(self.chain(Form::Comparisons, parts));
            };
            self.at += 1;
            if sign == "not" {
                self.expect("in")?;
            }
            negated |= sign == "is" && self.eat("not");
            let operand = self.arithmetic(0)?;
            // Whether equal numbers or tuples are the same object is up to the interpreter.
            if sign == "is" && !matches!(operand.form, Form::Constant(Value::None | Value::Bool(_)))
            {
                return Err(Mistake::Unsupported.at("is", self.since(start)));
            }
            parts.push(self.node(Form::Against(comparison, negated), start, vec![operand]));
        }
    }

    /// Operators that bind more tightly than `loosest`.
    fn arithmetic(&mut self, loosest: u8) -> Result<Node> {
        let start = self.start();
        let mut parts = vec![self.unary()?];
        while let Some(operator) =
            Operator::from_sign(self.sign()).filter(|operator| operator.precedence() > loosest)
        {
            self.at += 1;
            let operand = self.arithmetic(operator.precedence())?;
            parts.push(self.node(Form::Apply(operator), start, vec![operand]));
        }
        Ok(self.chain(Form::Arithmetic, parts))
    }

    fn unary(&mut self) -> Result<Node> {
        let start = self.start();
        let operator = match self.sign() {
            "-" => Operator::Subtract,
            "+" => Operator::Add,
            "~" => Operator::Xor,
            _ => {
                let mut parts = vec![self.trailers()?];
                if self.eat("**") {
                    let exponent = self.nested(Self::unary)?;
                    parts.push(self.node(Form::Apply(Operator::Power), start, vec![exponent]));
                }
                return Ok(self.chain(Form::Arithmetic, parts));
            }
        };
        self.at += 1;
        let powered =
            self.tokens.get(self.at + 1).is_some_and(|next| next.lexeme == Lexeme::Sign("**"));
        if let (Operator::Subtract, &Lexeme::Number(number), false) =
            (operator, &self.token().lexeme, powered)
        {
            self.at += 1;
            return Ok(self.constant(Value::Int((number as i64).wrapping_neg()), start));
        }
        let operand = self.nested(Self::unary)?;
        Ok(self.node(Form::Unary(operator), start, vec![operand]))
    }

    /// An atom with its calls, indices and methods.
    fn trailers(&mut self) -> Result<Node> {
        let (start, depth) = (self.start(), self.depth);
        let mut node = self.atom()?;
        while let sign @ ("(" | "[" | ".") = self.sign() {
            self.at += 1;
            let mut parts = vec![node];
            let form = match sign {
                "(" => self.arguments(&mut parts)?,
                "[" => self.subscript(&mut parts)?,
                _ => {
                    let (span, name) = (self.token().span, self.name()?);
                    Form::Method(Builtin::method(&name).map_err(|error| error.placed(span, false))?)
                }
            };
            node = self.node(form, start, parts);
            self.deepen()?;
        }
        self.depth = depth;
        Ok(node)
    }

    fn arguments(&mut self, parts: &mut Vec<Node>) -> Result<Form> {
        let mut named = false;
        while self.sign() != ")" {
            let start = self.start();
            let mut argument = self.starred(Self::expression)?;
            if let (Form::Name(name), true) = (&argument.form, self.eat("=")) {
                let value = self.expression()?;
                (argument, named) =
                    (self.node(Form::Keyword(name.clone()), start, vec![value]), true);
            } else if named {
                return Err(Mistake::Expected.at("name=", argument.span));
            } else if self.sign() == "for" {
                argument = self.comprehension(Kind::Generator, start, vec![argument])?;
            }
            parts.push(argument);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(")").map(|()| Form::Call)
    }

    fn subscript(&mut self, parts: &mut Vec<Node>) -> Result<Form> {
        while parts.len() == 1 || parts.len() < 4 && self.eat(":") {
            let omitted = self.sign() == ":" || self.sign() == "]" && parts.len() > 1;
            parts.push(if omitted {
                self.constant(Value::None, self.start())
            } else {
                self.expressions()?
            });
        }
        if parts.len() == 3 {
            parts.push(self.constant(Value::None, self.start()));
        }
        self.expect("]").map(|()| if parts.len() == 2 { Form::Item } else { Form::Slice })
    }

    fn comprehension(&mut self, kind: Kind, start: u32, mut parts: Vec<Node>) -> Result<Node> {
        let depth = self.depth;
        while matches!(self.sign(), "for" | "if") {
            self.deepen()?;
            let clause = self.start();
            parts.push(if self.eat("if") {
                self.logic(true)?
            } else {
                let pair = vec![self.loop_target()?, self.logic(true)?];
                self.node(Form::For, clause, pair)
            });
        }
        self.depth = depth;
        Ok(self.node(Form::Comprehension(kind), start, parts))
    }

    fn atom(&mut self) -> Result<Node> {
        let (start, span, lexeme) = (self.start(), self.token().span, self.token().lexeme.clone());
        self.at += 1;
        let value = match lexeme {
            Lexeme::Name(name) if self.modules.contains(&name) && self.eat(".") => {
                return Ok(self.member()?.0);
            }
            Lexeme::Name(name) => return Ok(self.node(Form::Name(name), start, Vec::new())),
            Lexeme::Number(number) => {
                Value::Int(number.try_into().map_err(|_| Mistake::Overflow.at("", span))?)
            }
            Lexeme::Text(mut text) => {
                while let Lexeme::Text(more) = &self.token().lexeme {
                    text += more;
                    self.at += 1;
                }
                Value::string(&text)
            }
            Lexeme::Sign("None") => Value::None,
            Lexeme::Sign(truth @ ("True" | "False")) => Value::Bool(truth == "True"),
            Lexeme::Sign("(") => return self.display(Kind::Tuple, start, ")"),
            Lexeme::Sign("[") => return self.display(Kind::List, start, "]"),
            Lexeme::Sign("{") => return self.display(Kind::Set, start, "}"),
            Lexeme::Sign("yield") => return Err(Mistake::Unsupported.at("x = yield", span)),
            _ => {
                self.at -= 1;
                return Err(self.expected(""));
            }
        };
        Ok(self.constant(value, start))
    }

    /// What stands between brackets, and the closing one.
    fn display(&mut self, mut kind: Kind, start: u32, close: &'static str) -> Result<Node> {
        if self.eat(close) {
            return Ok(self.node(
                Form::Display(if kind == Kind::Set { Kind::Dict } else { kind }),
                start,
                Vec::new(),
            ));
        }
        let mut parts = vec![self.starred(Self::expression)?];
        if kind == Kind::Set && self.eat(":") {
            kind = Kind::Dict;
            parts.push(self.expression()?);
        }
        let mut node = match (self.sign(), kind) {
            ("for", Kind::Tuple) => self.comprehension(Kind::Generator, start, parts)?,
            ("for", Kind::Dict) => {
                let pair = self.node(Form::Display(Kind::Tuple), start, parts);
                self.comprehension(kind, start, vec![pair])?
            }
            ("for", _) => self.comprehension(kind, start, parts)?,
            (")", Kind::Tuple) if !matches!(parts[0].form, Form::Starred) => parts.remove(0),
            _ => self.items(kind, start, parts, Self::expression)?,
        };
        self.expect(close)?;
        if !matches!(node.form, Form::Name(_)) {
            node.span = self.since(start);
        }
        Ok(node)
    }
}
