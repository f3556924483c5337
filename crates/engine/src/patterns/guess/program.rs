//! Guessed formulas as functions that stand alone, in C++ or Python.

use mexlab_rules::{FrozenValue, Rules};
use serde::{Deserialize, Serialize};

use super::guesser::Finding;
use super::helpers::{integer, reached, words};
use super::lists::{integers, text};
use super::phrase::Phrase;
use crate::table::NamedRange;
use crate::words::describe_lengths;
use crate::{Claim, Grid, Lang, Patterns, Status, Table};

/// What the formulas' C++ and Python may call: a blank line parts two definitions, and each comes after those that it uses.
const CPP_LIBRARY: &str = include_str!("library.cpp");
const PYTHON_LIBRARY: &str = include_str!("library.py");

const RECURSION_NOTE: &str = "// Recursive: it may go too deep for a large argument.\n";

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CodeLanguage {
    /// C++17, for GCC or Clang.
    Cpp,
    /// Python 3.10.
    Python,
}

impl CodeLanguage {
    /// Each language under its name.
    pub const NAMES: &[(&str, Self)] = &[("cpp", Self::Cpp), ("python", Self::Python)];
}

pub(super) struct Program<'a> {
    pub table: &'a Table,
    pub findings: Vec<&'a Finding>,
    pub patterns: &'a Patterns,
    pub rules: &'a Rules,
}

fn function_name(claim: Claim) -> &'static str {
    match claim {
        Claim::Value => "sg",
        Claim::Losing => "losing",
    }
}

/// What a formula's `g` becomes. In one for the losers it is only ever compared with 0.
fn recursion(claim: Claim) -> &'static str {
    match claim {
        Claim::Value => "sg",
        Claim::Losing => "1 - losing",
    }
}

/// The definitions of a library that a text needs, in their order.
fn needed(library: &'static str, text: &str) -> Vec<&'static str> {
    let mut uses = vec![text];
    let mut needed = Vec::new();
    for definition in library.trim_end().rsplit("\n\n") {
        let heading = definition.split(['(', '\n']).next().unwrap_or_default();
        let name = words(heading).last().unwrap_or_default();
        if uses.iter().any(|text| words(text).any(|word| word == name)) {
            uses.push(definition);
            needed.insert(0, definition);
        }
    }
    needed
}

/// `text` with each call of `g` made a call of `function`, which is given the same parameters.
fn recursing(text: &str, function: &str, parameters: &[String]) -> String {
    let given: String = parameters.iter().map(|name| format!("{name}, ")).collect();
    let mut pieces = text.split("g(");
    let mut result = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_other = result.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        result +=
            &if is_other { format!("g({piece}") } else { format!("{function}({given}{piece}") };
    }
    result
}

impl Program<'_> {
    /// `None` if the language has no words for a formula.
    pub fn write(&self, language: CodeLanguage) -> Option<String> {
        match language {
            CodeLanguage::Cpp => self.cpp(),
            CodeLanguage::Python => Some(self.python()),
        }
    }

    /// How far the functions can be trusted, on one line.
    fn comment(&self) -> String {
        let grid = &self.table.grid;
        let game = self.table.game.replace(char::is_control, " ");
        if self.findings.iter().all(|finding| finding.status == Status::Proved) {
            return format!("{game}: proved for {} >= {}.", grid.names[0], grid.region.from);
        }
        let own = grid.named_ranges();
        let ranges = if self.patterns.tested.is_empty() { &own } else { &self.patterns.tested };
        let mut extent: Vec<String> = ranges.iter().map(NamedRange::to_string).collect();
        if grid.has_cases() {
            extent.push("the listed cases".into());
        }
        if let Some(filter) = &self.patterns.filter {
            extent.push(format!("where {}", filter.trim().replace(char::is_control, " ")));
        }
        let lengths = describe_lengths(self.patterns, Lang::En).map(|words| format!(" {words}"));
        let lengths = lengths.unwrap_or_default();
        format!("{game}: a guess, not proved. It holds for {}.{lengths}", extent.join(", "))
    }

    /// The one length that a list must have, where the formulas are wrong at some other.
    fn only_length(&self) -> Option<usize> {
        let lengths = self.patterns.lengths.as_ref()?;
        if lengths.failed.is_empty() { None } else { self.table.grid.region.length }
    }

    fn python(&self) -> String {
        let grid = &self.table.grid;
        let names = grid.variables().join(", ");
        let mut functions = Vec::new();
        let mut is_recursive = false;
        let guard = |length| format!("    assert len({}) == {length}\n", grid.names[0]);
        let guard = self.only_length().map(guard).unwrap_or_default();
        for Finding { claim, phrase, .. } in self.findings.iter().copied() {
            let body = recursing(&phrase.python, recursion(*claim), &grid.parameters);
            is_recursive |= body != phrase.python;
            let convert = if *claim == Claim::Value { "int" } else { "bool" };
            functions.push(format!(
                "def {}({names}):\n{guard}    return {convert}({body})",
                function_name(*claim)
            ));
        }
        let helpers = reached(&functions.concat(), self.rules.outline().helpers());
        let helpers: Vec<&str> = helpers.iter().map(|helper| &*helper.name).collect();
        let borrowed = if helpers.is_empty() { Vec::new() } else { self.rules.needed_by(&helpers) };
        let mut blocks: Vec<String> = Vec::new();
        if is_recursive {
            blocks.push("import sys\nsys.setrecursionlimit(100_000)".into());
        }
        let own = [functions.join("\n"), borrowed.join("\n")].join("\n");
        blocks.extend(needed(PYTHON_LIBRARY, &own).into_iter().map(String::from));
        blocks.extend(borrowed.into_iter().map(String::from));
        blocks.extend(functions);
        format!("# {}\n{}\n", self.comment(), blocks.join("\n\n"))
    }

    fn cpp(&self) -> Option<String> {
        let grid = &self.table.grid;
        let names: Vec<String> =
            Phrase::variables(grid).into_iter().filter_map(|own| own.cpp).collect();
        let declared =
            |(index, name): (usize, &String)| Some(format!("{}{name}", cpp_type(grid, index)?));
        let arguments: Vec<String> =
            names.iter().enumerate().map(declared).collect::<Option<_>>()?;
        let arguments = arguments.join(", ");
        let list = names.last()?;
        let guard = |length| format!("    assert({list}.size() == {length});\n");
        let guard = self.only_length().map(guard).unwrap_or_default();
        let mut functions = Vec::new();
        for Finding { claim, phrase, .. } in self.findings.iter().copied() {
            let parameters = &names[..grid.parameters.len()];
            let body = recursing(phrase.cpp.as_ref()?, recursion(*claim), parameters);
            let result = if *claim == Claim::Value { "ll" } else { "bool" };
            functions.push(format!(
                "{result} {}({arguments}) {{\n{guard}    return {body};\n}}",
                function_name(*claim)
            ));
        }
        let mut blocks = vec![
            "#include <algorithm>\n#include <cassert>\n#include <cmath>\n#include <map>\n#include <numeric>\n#include <string>\n\
             #include <vector>\nusing namespace std;\nusing ll = long long;"
                .to_string(),
        ];
        let all = functions.concat();
        if self.findings.iter().any(|own| words(&own.phrase.python).any(|word| word == "g")) {
            functions[0].insert_str(0, RECURSION_NOTE);
        }
        let helpers = self.rules.outline().helpers();
        let called = helpers.iter().filter(|helper| words(&all).any(|word| word == helper.name));
        for helper in called {
            let types = vec!["ll"; helper.arity].join(", ");
            blocks.push(format!(
                "ll {}({types});  // Write this as it is in the rules.",
                helper.name
            ));
        }
        let is_library = |word: &&str| helpers.iter().all(|helper| helper.name != *word);
        let rest: Vec<&str> = words(&all).filter(is_library).collect();
        let library = needed(CPP_LIBRARY, &rest.join(" "));
        if library.iter().any(|definition| words(definition).any(|word| word == "wide")) {
            blocks[0] += "\nusing wide = __int128;";
        }
        blocks.extend(library.into_iter().map(String::from));
        blocks.extend(functions);
        Some(format!("// {}\n{}\n", self.comment(), blocks.join("\n\n")))
    }
}

/// What stands before a variable's name in C++.
fn cpp_type(grid: &Grid, variable: usize) -> Option<&'static str> {
    let first = [grid.bindings(&grid.position(0))[variable].clone()];
    let values: Vec<&FrozenValue> = match (&grid.cases, variable.checked_sub(grid.parameters.len()))
    {
        (Some(cases), Some(argument)) => cases.all.iter().map(|case| &case[argument]).collect(),
        _ => first.iter().collect(),
    };
    let is_grid = |value: &FrozenValue| match value {
        FrozenValue::Tuple(rows) => rows.iter().all(|row| integers(row).is_some()),
        _ => false,
    };
    let all = |fits: &dyn Fn(&FrozenValue) -> bool| values.iter().all(|value| fits(value));
    if all(&|value| integer(value).is_some()) {
        Some("ll ")
    } else if all(&|value| integers(value).is_some()) {
        Some("const vector<ll> &")
    } else if all(&|value| text(value).is_some()) {
        Some("const string &")
    } else if all(&is_grid) {
        Some("const vector<vector<ll>> &")
    } else {
        None
    }
}
