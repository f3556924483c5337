//! Tokens to a tree, by recursive descent to a bounded depth. This file has the statements.

mod expressions;

use crate::builtins::Builtin;
use crate::error::{Mistake, Result, RuleError, Span};
use crate::lexer::{Lexeme, Token, tokens};
use crate::operators::Operator;
use crate::syntax::{Definition, Form, Node};
use crate::value::Value;
use crate::{MAX_DEPTH, MAX_RULE_BYTES};

const UNSUPPORTED: &str =
    "assert async await class del except finally global nonlocal raise try with := @";

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    at: usize,
    depth: u32,
    /// The function being read, or the top level.
    function: Definition,
    /// The names under which `math` and `itertools` were imported.
    modules: Vec<String>,
}

/// The statements of a rule, and the names that they bind.
pub(crate) fn parse_rules(text: &str) -> Result<(Node, Vec<String>)> {
    let mut parser = Parser::new(text)?;
    let block = parser.statements(&Lexeme::End)?;
    Ok((block, parser.function.bound))
}

/// One expression.
pub(crate) fn parse_formula(text: &str) -> Result<Node> {
    let mut parser = Parser::new(text)?;
    parser.modules.push("math".into());
    let formula = parser.expression()?;
    parser.end_of_line()?;
    if parser.take(&Lexeme::End) { Ok(formula) } else { Err(parser.unexpected()) }
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self> {
        if text.len() > MAX_RULE_BYTES {
            return Err(Mistake::TooLong.plain());
        }
        Ok(Self {
            text,
            tokens: tokens(text)?,
            at: 0,
            depth: 0,
            function: Definition::default(),
            modules: Vec::new(),
        })
    }

    fn token(&self) -> &Token {
        &self.tokens[self.at.min(self.tokens.len() - 1)]
    }

    /// The next token if it is a sign, or else nothing.
    fn sign(&self) -> &'static str {
        if let Lexeme::Sign(sign) = self.token().lexeme { sign } else { "" }
    }

    fn start(&self) -> u32 {
        self.token().span[0]
    }

    fn since(&self, start: u32) -> Span {
        [start, self.tokens[self.at.clamp(1, self.tokens.len()) - 1].span[1].max(start)]
    }

    fn node(&self, form: Form, start: u32, parts: Vec<Node>) -> Node {
        Node { form, span: self.since(start), parts }
    }

    fn constant(&self, value: Value, start: u32) -> Node {
        self.node(Form::Constant(value), start, Vec::new())
    }

    fn take(&mut self, lexeme: &Lexeme) -> bool {
        let found = self.token().lexeme == *lexeme;
        self.at += usize::from(found);
        found
    }

    fn eat(&mut self, sign: &'static str) -> bool {
        self.take(&Lexeme::Sign(sign))
    }

    fn expect(&mut self, sign: &'static str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(sign)) }
    }

    fn expected(&self, what: &str) -> Box<RuleError> {
        let mut error = self.unexpected();
        if error.mistake == Mistake::Unexpected {
            (error.mistake, error.other) =
                (Mistake::Expected, std::mem::replace(&mut error.subject, what.into()));
        }
        error
    }

    fn unexpected(&self) -> Box<RuleError> {
        let (span, sign) = (self.token().span, self.sign());
        let mistake = match sign {
            "/" | "/=" => Mistake::Float,
            _ if UNSUPPORTED.split(' ').any(|word| word == sign) => Mistake::Unsupported,
            _ if self.token().lexeme == Lexeme::Indent => Mistake::Indentation,
            _ => Mistake::Unexpected,
        };
        mistake.at(
            if sign == "@" { "@decorator" } else { &self.text[span[0] as usize..span[1] as usize] },
            span,
        )
    }

    fn name(&mut self) -> Result<String> {
        let Lexeme::Name(name) = self.token().lexeme.clone() else { return Err(self.unexpected()) };
        self.at += 1;
        Ok(name)
    }

    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            Err(Mistake::TooDeep.at("", self.token().span))
        } else {
            Ok(())
        }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Node>) -> Result<Node> {
        self.deepen()?;
        let node = read(self);
        self.depth -= 1;
        node
    }

    fn bind(&mut self, target: &Node) -> Result<()> {
        target.bind(&mut self.function.bound).map_err(|span| Mistake::Target.at("", span))
    }

    fn at_end_of_line(&self) -> bool {
        matches!(self.token().lexeme, Lexeme::Newline | Lexeme::End)
    }

    fn end_of_line(&mut self) -> Result<()> {
        if self.take(&Lexeme::Newline) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn statements(&mut self, end: &Lexeme) -> Result<Node> {
        let (start, mut parts) = (self.start(), Vec::new());
        while !self.take(end) {
            match self.sign() {
                "def" => parts.push(self.definition()?),
                "if" => parts.push(self.choice()?),
                "for" | "while" => parts.push(self.repetition()?),
                _ => self.line(&mut parts)?,
            }
        }
        Ok(self.node(Form::Block, start, parts))
    }

    /// A colon and what it introduces.
    fn block(&mut self) -> Result<Node> {
        self.expect(":")?;
        let (start, mut parts) = (self.start(), Vec::new());
        if !self.take(&Lexeme::Newline) {
            self.line(&mut parts)?;
            Ok(self.node(Form::Block, start, parts))
        } else if self.take(&Lexeme::Indent) {
            self.nested(|parser| parser.statements(&Lexeme::Dedent))
        } else {
            Err(Mistake::Indentation.at("", self.token().span))
        }
    }

    fn definition(&mut self) -> Result<Node> {
        self.at += 1;
        let start = self.start();
        let name = self.name()?;
        let target = self.node(Form::Name(name.clone()), start, Vec::new());
        self.bind(&target)?;
        self.expect("(")?;
        let (parameters, mut parts) = self.parameters(")")?;
        self.expect(")")?;
        self.skip_annotation("->");
        let outer = std::mem::replace(
            &mut self.function,
            Definition { name, parameters, ..Definition::default() },
        );
        parts.push(self.block()?);
        let form = Form::Function(Box::new(std::mem::replace(&mut self.function, outer)));
        let span = target.span;
        Ok(Node { form: Form::Assign, span, parts: vec![target, Node { form, span, parts }] })
    }

    /// Passes over an annotation, if `sign` starts one here.
    fn skip_annotation(&mut self, sign: &'static str) -> bool {
        let (found, mut depth) = (self.eat(sign), 0);
        while found
            && !self.at_end_of_line()
            && (depth > 0 || !matches!(self.sign(), "," | ")" | "=" | ":" | ";"))
        {
            depth += i32::from(matches!(self.sign(), "(" | "["))
                - i32::from(matches!(self.sign(), ")" | "]"));
            self.at += 1;
        }
        found
    }

    /// The names, and the defaults of the last of them.
    fn parameters(&mut self, end: &str) -> Result<(Vec<String>, Vec<Node>)> {
        let (mut names, mut defaults) = (Vec::new(), Vec::new());
        while self.sign() != end {
            let span = self.token().span;
            if matches!(self.sign(), "*" | "**") {
                return Err(Mistake::Unsupported
                    .at(if self.sign() == "*" { "def f(*args)" } else { "**kwargs" }, span));
            }
            let name = self.name()?;
            if names.contains(&name) {
                return Err(Mistake::Unexpected.at(&name, span));
            }
            names.push(name);
            if end == ")" {
                self.skip_annotation(":");
            }
            if self.sign() == "=" || !defaults.is_empty() {
                self.expect("=")?;
                defaults.push(self.expression()?);
            }
            if !self.eat(",") {
                break;
            }
        }
        Ok((names, defaults))
    }

    fn choice(&mut self) -> Result<Node> {
        let (start, mut parts) = (self.start(), Vec::new());
        while self.eat(if parts.is_empty() { "if" } else { "elif" }) {
            parts.push(self.expression()?);
            parts.push(self.block()?);
        }
        self.otherwise(Form::If, start, parts)
    }

    fn repetition(&mut self) -> Result<Node> {
        let start = self.start();
        let (form, mut parts) = if self.eat("while") {
            (Form::While, vec![self.expression()?])
        } else {
            let target = self.loop_target()?;
            self.bind(&target)?;
            (Form::For, vec![target, self.expressions()?])
        };
        parts.push(self.block()?);
        self.otherwise(form, start, parts)
    }

    fn otherwise(&mut self, form: Form, start: u32, mut parts: Vec<Node>) -> Result<Node> {
        if self.eat("else") {
            parts.push(self.block()?);
        }
        Ok(Node { form, span: [start, parts[0].span[1]], parts })
    }

    fn line(&mut self, parts: &mut Vec<Node>) -> Result<()> {
        loop {
            parts.push(self.simple_statement()?);
            if !self.eat(";") || self.at_end_of_line() {
                return self.end_of_line();
            }
        }
    }

    fn simple_statement(&mut self) -> Result<Node> {
        let (start, word) = (self.start(), self.sign());
        if !matches!(word, "pass" | "break" | "continue" | "return" | "yield" | "import" | "from") {
            return self.assignment();
        }
        if matches!(word, "return" | "yield") && self.function.name.is_empty() {
            return Err(self.unexpected());
        }
        self.at += 1;
        self.function.generates |= word == "yield";
        let (form, parts) = match word {
            "pass" => (Form::Block, Vec::new()),
            "break" | "continue" => (Form::Leave(word == "break"), Vec::new()),
            "import" | "from" => (Form::Block, self.import(word == "from")?),
            "yield" if self.eat("from") => (Form::YieldFrom, vec![self.expression()?]),
            _ => {
                let value = if self.ends_list() {
                    self.constant(Value::None, start)
                } else {
                    self.expressions()?
                };
                (if word == "yield" { Form::Yield } else { Form::Return }, vec![value])
            }
        };
        Ok(self.node(form, start, parts))
    }

    fn module(&mut self) -> Result<String> {
        let start = self.start();
        match self.name()? {
            name if name == "math" || name == "itertools" => Ok(name),
            name => Err(Mistake::Unsupported.at(&format!("import {name}"), self.since(start))),
        }
    }

    /// A function of `math` or `itertools`, and its name.
    fn member(&mut self) -> Result<(Node, String)> {
        let start = self.start();
        let name = self.name()?;
        let builtin = Builtin::imported(&name)
            .ok_or_else(|| Mistake::Unsupported.at(&name, self.since(start)))?;
        Ok((self.constant(Value::Builtin(builtin), start), name))
    }

    /// The assignments that an import comes to.
    fn import(&mut self, from: bool) -> Result<Vec<Node>> {
        let mut assignments = Vec::new();
        // These only serve annotations.
        if matches!(&self.token().lexeme, Lexeme::Name(name) if name == "typing" || name == "__future__")
        {
            while !self.at_end_of_line() && self.sign() != ";" {
                self.at += 1;
            }
            return Ok(assignments);
        }
        if from {
            self.module()?;
            self.expect("import")?;
        }
        let bracketed = from && self.eat("(");
        while !(from && self.eat("*") || bracketed && self.sign() == ")") {
            let start = self.start();
            let (value, name) = if from {
                self.member().map(|(value, name)| (Some(value), name))?
            } else {
                (None, self.module()?)
            };
            let name = if self.eat("as") { self.name()? } else { name };
            if let Some(value) = value {
                let target = self.node(Form::Name(name), start, Vec::new());
                self.bind(&target)?;
                assignments.push(self.node(Form::Assign, start, vec![target, value]));
            } else {
                self.modules.push(name);
            }
            if !self.eat(",") {
                break;
            }
        }
        if bracketed {
            self.expect(")")?;
        }
        Ok(assignments)
    }

    fn assignment(&mut self) -> Result<Node> {
        let start = self.start();
        let mut parts = vec![self.expressions()?];
        if let Some(operator) = self.sign().strip_suffix('=').and_then(Operator::from_sign) {
            if matches!(parts[0].form, Form::Display(_) | Form::Slice) {
                return Err(Mistake::Target.at("", parts[0].span));
            }
            self.at += 1;
            self.bind(&parts[0])?;
            parts.push(self.expressions()?);
            return Ok(self.node(Form::Augment(operator), start, parts));
        }
        if matches!(parts[0].form, Form::Name(_) | Form::Item)
            && self.skip_annotation(":")
            && self.sign() != "="
        {
            self.bind(&parts[0])?;
            return Ok(self.node(Form::Block, start, Vec::new()));
        }
        while self.eat("=") {
            self.bind(&parts[parts.len() - 1])?;
            parts.push(self.expressions()?);
        }
        Ok(self.node(Form::Assign, start, parts))
    }
}
