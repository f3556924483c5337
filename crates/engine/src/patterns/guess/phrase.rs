//! An expression, written in Python and in C++ at once.

use std::rc::Rc;

use mexlab_rules::FrozenValue;

use crate::{Claim, Grid};

/// How tightly an expression binds. The two languages agree as far as these go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Conditional,
    Or,
    And,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

/// The words that can name an argument in Python, but not in the C++ that is written.
const TAKEN_IN_CPP: &str = "alignas alignof asm auto bitand bitor bool case catch char compl const \
    constexpr decltype default delete do double enum explicit export extern false float friend goto \
    inline int ll long max min mutable namespace new noexcept nullptr operator private protected \
    public register short signed size sizeof static string struct switch template this throw true \
    typedef typeid typename union unsigned using vector virtual void volatile wide xor";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Phrase {
    pub python: String,
    /// `None` if C++ has no type for something in it.
    pub cpp: Option<String>,
    pub binding: Binding,
    /// Whether it may be negative, where C++ rounds the other way.
    pub is_signed: bool,
}

/// A phrase that is only written out if it is needed.
pub(super) type Wording = Rc<dyn Fn() -> Phrase>;

/// Python and C++ in which `#` and `$` stand for two operands. Empty C++ is none.
#[derive(Clone, Copy)]
pub(super) struct Template {
    pub python: &'static str,
    pub cpp: &'static str,
    /// How tightly its operands must bind.
    pub within: Binding,
    pub binding: Binding,
}

impl Template {
    /// One that is an atom in both languages, and has its operands in brackets.
    pub const fn call(python: &'static str, cpp: &'static str) -> Self {
        Self { python, cpp, within: Binding::Conditional, binding: Binding::Atom }
    }

    /// One that is an atom, and whose operands must be atoms too.
    pub const fn tight(python: &'static str, cpp: &'static str) -> Self {
        Self { python, cpp, within: Binding::Atom, binding: Binding::Atom }
    }

    pub const fn binding(self, binding: Binding) -> Self {
        Self { binding, ..self }
    }

    pub fn fill(self, operands: &[&Phrase]) -> Phrase {
        let operands: Vec<Phrase> = operands.iter().map(|own| own.within(self.within)).collect();
        let filled = |pattern: &str, text: fn(&Phrase) -> Option<&str>| {
            let mut filled = String::new();
            for c in pattern.chars() {
                match "#$".find(c) {
                    Some(index) => filled += text(&operands[index])?,
                    None => filled.push(c),
                }
            }
            Some(filled).filter(|filled| !filled.is_empty())
        };
        Phrase {
            python: filled(self.python, |own| Some(&own.python)).unwrap_or_default(),
            cpp: filled(self.cpp, |own| own.cpp.as_deref()),
            binding: self.binding,
            is_signed: operands.iter().any(|own| own.is_signed),
        }
    }
}

fn listed(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

impl Phrase {
    pub fn atom(python: String, cpp: String) -> Self {
        Self { python, cpp: Some(cpp), binding: Binding::Atom, is_signed: false }
    }

    pub fn name(name: &str) -> Self {
        let is_taken = TAKEN_IN_CPP.split_whitespace().any(|word| word == name);
        Self::atom(name.into(), if is_taken { format!("{name}_") } else { name.into() })
    }

    /// Each variable of a table.
    pub fn variables(grid: &Grid) -> Vec<Self> {
        let mut variables: Vec<Self> = grid.variables().iter().map(|own| Self::name(own)).collect();
        for case in grid.cases.iter().flat_map(|cases| &cases.all) {
            for (variable, value) in variables[grid.parameters.len()..].iter_mut().zip(case) {
                variable.is_signed |=
                    !matches!(value, FrozenValue::Text(_)) && value.naturals().is_none();
            }
        }
        variables
    }

    pub fn number(number: i64) -> Self {
        let atom = Self::atom(number.to_string(), number.to_string());
        if number < 0 { Self { binding: Binding::Sum, is_signed: true, ..atom } } else { atom }
    }

    /// A number, or for a claim about losing a boolean.
    pub fn constant(claim: Claim, value: i64) -> Self {
        match (claim, value) {
            (Claim::Value, _) => Self::number(value),
            (Claim::Losing, 0) => Self::atom("False".into(), "false".into()),
            (Claim::Losing, _) => Self::atom("True".into(), "true".into()),
        }
    }

    pub fn tuple(numbers: &[i64]) -> Self {
        let comma = if numbers.len() == 1 { "," } else { "" };
        let items = listed(numbers);
        let atom = Self::atom(format!("({items}{comma})"), format!("vector<ll>{{{items}}}"));
        Self { is_signed: numbers.iter().any(|&number| number < 0), ..atom }
    }

    /// Some phrases between two texts of each language.
    pub fn joined(items: &[Self], python: [&str; 2], cpp: [&str; 2]) -> Self {
        let in_python: Vec<&str> = items.iter().map(|item| &*item.python).collect();
        let in_cpp: Option<Vec<&str>> = items.iter().map(|item| item.cpp.as_deref()).collect();
        Self {
            python: python.join(&in_python.join(", ")),
            cpp: in_cpp.map(|items| cpp.join(&items.join(", "))),
            binding: Binding::Atom,
            is_signed: items.iter().any(|item| item.is_signed),
        }
    }

    pub fn call(name: &str, arguments: &[Self]) -> Self {
        let opening = format!("{name}(");
        Self::joined(arguments, [&opening, ")"], [&opening, ")"])
    }

    pub fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    pub fn natural(self) -> Self {
        Self { is_signed: false, ..self }
    }

    pub fn wording(self) -> Wording {
        Rc::new(move || self.clone())
    }

    /// The same, in brackets unless it binds at least this tightly.
    pub fn within(&self, binding: Binding) -> Self {
        if self.binding >= binding {
            return self.clone();
        }
        Self::joined(std::slice::from_ref(self), ["(", ")"], ["(", ")"])
    }

    /// Two phrases as they are, with a sign of each language between them.
    pub fn infix(&self, [python, cpp]: [&str; 2], right: &Self, binding: Binding) -> Self {
        let both = self.cpp.as_ref().zip(right.cpp.as_ref());
        Self {
            python: format!("{} {python} {}", self.python, right.python),
            cpp: both.map(|(left, right)| format!("{left} {cpp} {right}")),
            binding,
            is_signed: self.is_signed || right.is_signed,
        }
    }

    pub fn plus(&self, offset: i64) -> Self {
        let sign = if offset < 0 { "-" } else { "+" };
        let size = Self { is_signed: offset < 0, ..Self::number(offset.saturating_abs()) };
        match offset {
            0 => self.clone(),
            _ => self.within(Binding::Sum).infix([sign; 2], &size, Binding::Sum),
        }
    }

    pub fn times(&self, factor: i64) -> Self {
        match factor {
            1 => self.clone(),
            _ => {
                Self::number(factor).infix(["*"; 2], &self.within(Binding::Atom), Binding::Product)
            }
        }
    }

    /// `sign` is `==`, `<` or the like.
    pub fn compared(&self, sign: &str, right: &Self) -> Self {
        let right = right.within(Binding::Sum);
        self.within(Binding::Sum).infix([sign; 2], &right, Binding::Comparison).natural()
    }

    pub fn among(&self, keys: &[i64]) -> Self {
        const AMONG: Template = Template {
            python: "# in $",
            cpp: "among(#, $)",
            within: Binding::Sum,
            binding: Binding::Comparison,
        };
        match keys {
            [] => Self::constant(Claim::Losing, 0),
            [only] => self.compared("==", &Self::number(*only)),
            _ => AMONG.fill(&[self, &Self::tuple(keys)]).natural(),
        }
    }

    /// The entry of `table` that this is the index of.
    pub fn indexing(&self, table: &[i64]) -> Self {
        let tuple = Self::tuple(table);
        Self { is_signed: tuple.is_signed, ..Template::call("#[$]", "#[$]").fill(&[&tuple, self]) }
    }

    /// This, but for the exceptions where `key` is the first of a pair.
    pub fn except(&self, key: &Self, exceptions: &[(i64, i64)]) -> Self {
        let entries = |write: fn(&(i64, i64)) -> String| {
            exceptions.iter().map(write).collect::<Vec<_>>().join(", ")
        };
        let python = format!("{{{}}}.get(", entries(|(key, value)| format!("{key}: {value}")));
        let cpp =
            format!("excepting({{{}}}, ", entries(|(key, value)| format!("{{{key}, {value}}}")));
        Self::joined(&[key.clone(), self.clone()], [&python, ")"], [&cpp, ")"])
    }

    fn chained(&self, signs: [&str; 2], right: &Self, binding: Binding) -> Self {
        let operand = |own: &Self| match own.binding == binding {
            true => own.clone(),
            false => own.within(Binding::Comparison),
        };
        operand(self).infix(signs, &operand(right), binding)
    }

    pub fn and(&self, right: &Self) -> Self {
        self.chained(["and", "&&"], right, Binding::And)
    }

    pub fn or(&self, right: &Self) -> Self {
        self.chained(["or", "||"], right, Binding::Or)
    }

    /// This where `condition` holds, and else `otherwise`.
    pub fn when(&self, condition: &Self, otherwise: &Self) -> Self {
        let own = self.within(Binding::Or);
        let condition = condition.within(Binding::Or);
        let cpp = |phrase: &Self| phrase.cpp.clone();
        let all = [&condition, &own, otherwise].map(cpp);
        Self {
            python: format!("{} if {} else {}", own.python, condition.python, otherwise.python),
            cpp: match all {
                [Some(test), Some(own), Some(rest)] => Some(format!("{test} ? {own} : {rest}")),
                _ => None,
            },
            binding: Binding::Conditional,
            is_signed: own.is_signed || otherwise.is_signed,
        }
    }
}
