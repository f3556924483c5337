//! The texts that a request comes with.

use std::cell::RefCell;
use std::sync::Arc;

use mexlab_games::GraphForm;
use mexlab_rules::{Outline, Signature};
use serde::{Deserialize, Serialize};

use crate::patterns::Assumption;
use crate::table::Selection;
use crate::{Error, Notation, Term};

/// The texts that say what is on the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// A line of setup notation.
    pub setup: String,
    /// The graph that `graph(…)` plays on.
    pub graph: Option<Arc<str>>,
    /// The form that it is written in, unless that is left to be detected.
    pub graph_form: Option<GraphForm>,
    /// Python whose functions are games. Their names hide built-in ones.
    pub rules: Option<Arc<str>>,
    /// Which positions a table of the game holds.
    pub selection: Selection,
    /// What is taken on trust in solving the setup.
    pub assumption: Option<Assumption>,
}

impl Source {
    /// A setup with nothing loaded.
    pub fn new(setup: impl Into<String>) -> Self {
        Self { setup: setup.into(), ..Self::default() }
    }

    /// Another setup, with the same graph and rules.
    pub fn with_setup(&self, setup: impl Into<String>) -> Self {
        Self { setup: setup.into(), ..self.clone() }
    }

    /// The same with this graph loaded, or none.
    pub fn with_graph(self, graph: Option<Arc<str>>) -> Self {
        Self { graph, ..self }
    }

    /// The same with these rules loaded, or none.
    pub fn with_rules(self, rules: Option<Arc<str>>) -> Self {
        Self { rules, ..self }
    }

    /// The same, where a built-in game that has no position is given that of its first example. A
    /// table needs no more than the game.
    #[doc(hidden)]
    pub fn with_any_position(&self) -> Self {
        let completed = || {
            let mut notation = self.notation().ok()?;
            let [term] = &mut notation.terms[..] else { return None };
            let example = Notation::parse(term.about().examples.first()?).ok()?;
            if !term.position.is_empty() || self.setup.contains(['(', '（']) {
                return None;
            }
            term.position.clone_from(&example.terms.first()?.position);
            Some(self.with_setup(notation.to_string()))
        };
        completed().unwrap_or_else(|| self.clone())
    }

    /// The games of the rules, found without running them.
    #[doc(hidden)]
    pub fn typed_games(&self) -> Result<Vec<Signature>, Error> {
        Ok(self.outline()?.offered().to_vec())
    }

    /// What the `def` of a typed game says of it.
    pub(crate) fn signature(&self, term: &Term) -> Option<Signature> {
        self.outline().ok()?.game(term.name()).filter(|_| term.form().needs_rules).cloned()
    }

    /// The functions of the rules that list positions.
    pub(crate) fn case_lists(&self) -> Vec<String> {
        self.outline().map(|outline| outline.case_lists().to_vec()).unwrap_or_default()
    }

    fn outline(&self) -> Result<Outline, Error> {
        thread_local! {
            /// A page asks about the same text many times for each thing that it draws.
            static LAST: RefCell<(Arc<str>, Outline)> = RefCell::default();
        }
        let Some(text) = self.rules.as_ref() else {
            return Ok(Outline::default());
        };
        LAST.with_borrow_mut(|last| {
            if last.0 != *text {
                *last = (text.clone(), Outline::read(text)?);
            }
            Ok(last.1.clone())
        })
    }

    /// The setup, read but not checked against its games.
    #[doc(hidden)]
    pub fn notation(&self) -> Result<Notation, Error> {
        Ok(Notation::parse_with_spans(&self.setup, &self.outline()?)?.0)
    }
}
