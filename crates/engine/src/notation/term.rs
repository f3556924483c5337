//! A setup as a list of terms, and its normal spelling.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use mexlab_games::{About, Definition, Direction, Form, GraphNeed, Spelling, Text};

use super::lexer;

/// A setup that has been read but not yet checked against its games' rules. Editors change one of
/// these and print it.
///
/// ```
/// let mut notation = mexlab::Notation::parse("Misère NIM（１，２）")?;
/// notation.terms[0].position.push("3".into());
/// assert_eq!(notation.to_string(), "misere nim(1, 2, 3)");
/// # Ok::<(), mexlab::Error>(())
/// ```
#[derive(Clone)]
pub struct Notation {
    /// Whether it begins with `misere`.
    pub misere: bool,
    /// The games on the table.
    pub terms: Vec<Term>,
}

/// One game of a setup.
#[derive(Clone)]
#[non_exhaustive]
pub struct Term {
    /// The game.
    pub definition: Rc<Definition>,
    /// The words in the square brackets.
    pub parameters: Vec<String>,
    /// The words in the round brackets.
    pub position: Vec<String>,
}

impl Term {
    /// The game's name in the notation.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// What is said of the game.
    pub fn about(&self) -> &About {
        &self.definition.about
    }

    /// The rule of `about`, followed by what the parameters are.
    pub fn rule(&self, about: &About) -> Text<String> {
        let mut rule = about.rule.owned();
        if !self.parameters.is_empty() {
            let parameters = self.parameters.join(", ");
            let name = &self.about().parameters_name;
            // A typed game's parameters hold their own names.
            let sign = if name.en.is_empty() { "" } else { " = " };
            rule.en += &format!(" Here {}{sign}{parameters}.", name.en);
            rule.zh += &format!("这里 {}{sign}{parameters}。", name.zh);
        }
        rule
    }

    /// What it takes in its brackets.
    pub fn form(&self) -> Form {
        self.definition.form
    }

    /// The game without a position, as in `subtraction[2, 5]`.
    pub fn game(&self) -> String {
        if self.parameters.is_empty() {
            self.name().into()
        } else {
            format!("{}[{}]", self.name(), self.parameters.join(", "))
        }
    }
}

/// Where each piece of a term stands in the text.
pub(crate) struct TermSpans {
    pub name: Range<usize>,
    pub whole: Range<usize>,
    pub parameters: Vec<Range<usize>>,
    pub position: Vec<Range<usize>>,
}

impl Notation {
    /// What is said of the whole setup, unless it is a sum of several games.
    pub fn about(&self) -> Option<&About> {
        let [only] = &self.terms[..] else { return None };
        let misere_about = only.definition.misere_about.as_ref().filter(|_| self.misere);
        Some(misere_about.unwrap_or(only.about()))
    }

    /// The theorem of its one game, if that holds under the convention in play.
    pub fn theorem(&self) -> Option<&Text<Cow<'static, str>>> {
        let about = self.about()?;
        let definition = &self.terms[0].definition;
        let holds =
            !self.misere || definition.form.always_misere || definition.misere_about.is_some();
        if holds { Some(&about.theorem) } else { None }
    }

    /// Whether the player who cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.misere || self.terms.iter().any(|term| term.form().always_misere)
    }

    /// Whether rules must be loaded.
    pub fn needs_rules(&self) -> bool {
        self.terms.iter().any(|term| term.form().needs_rules)
    }

    /// Whether a graph must be loaded.
    pub fn needs_graph(&self) -> bool {
        self.graph_need().is_some()
    }

    /// How its first game on the graph is played.
    #[doc(hidden)]
    pub fn graph_need(&self) -> Option<GraphNeed> {
        self.terms.iter().find_map(|term| term.form().graph)
    }

    /// How the graph is read: with its direction, unless no game heeds that.
    pub(crate) fn direction(&self) -> Direction {
        let needs = self.terms.iter().filter_map(|term| term.form().graph);
        needs.map(|need| need.role.direction()).min().unwrap_or_default()
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.misere { "misere " } else { "" })?;
        for (index, term) in self.terms.iter().enumerate() {
            let spelt = |word: &String| match term.form().spelling {
                Spelling::Literals => word.clone(),
                Spelling::Words => quoted(word),
            };
            let words: Vec<String> = term.position.iter().map(spelt).collect();
            write!(
                f,
                "{}{}({})",
                if index > 0 { " + " } else { "" },
                term.game(),
                words.join(", ")
            )?;
        }
        Ok(())
    }
}

fn quoted(word: &str) -> String {
    if word.is_empty() || word.contains(lexer::is_delimiter) {
        format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        word.into()
    }
}
