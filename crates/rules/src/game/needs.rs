//! The part of a text that some of its functions need, to run without the rest.

use std::collections::BTreeSet;

use super::discovery::bound_name;
use crate::syntax::tree::{Module, Statement, TopStatement};

/// The statements that define `names` and all that they use, in their order.
pub(super) fn needed_by<'a>(names: &[&str], module: &Module, text: &'a str) -> Vec<&'a str> {
    let source = |top: &TopStatement| text[top.span.range()].trim_end();
    let is_function = |name: &str| {
        let mut statements = module.body.iter().map(|top| &top.statement);
        statements.any(|own| matches!(own, Statement::Def(definition) if definition.name == name))
    };
    let is_needed = |top: &TopStatement, needed: &BTreeSet<&str>| {
        if let Some(name) = bound_name(&top.statement) {
            return needed.contains(name);
        }
        // Any other statement may fill in a table, unless it is the program's input or output.
        let mut words = source(top).split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_data = |name: &String| {
            needed.contains(&**name) && module.names.contains(name) && !is_function(name)
        };
        matches!(top.statement, Statement::Import(_))
            || top.mentions.iter().any(is_data)
                && !words.any(|word| matches!(word, "print" | "input" | "__main__"))
    };
    let mut needed = BTreeSet::from_iter(names.iter().copied());
    loop {
        let kept: Vec<&TopStatement> =
            module.body.iter().filter(|top| is_needed(top, &needed)).collect();
        let count = needed.len();
        for top in &kept {
            let is_own = |name: &&String| match &top.statement {
                Statement::Def(definition) => {
                    definition.locals.contains(*name)
                        || definition.formals.names().any(|own| own == *name)
                }
                _ => false,
            };
            needed.extend(top.mentions.iter().filter(|name| !is_own(name)).map(String::as_str));
        }
        if needed.len() == count {
            return kept.into_iter().map(source).collect();
        }
    }
}
