//! What a formula about a table may name.

use std::rc::Rc;

use mexlab_games::Text;
use mexlab_rules::{Formula, FrozenValue, ResultType, RuleError, Rules};

use super::grid::Grid;
use super::refusals::refusal;
use crate::{Error, Lang, Place};

/// The value of the position that has these arguments: a formula's `g`.
pub(crate) type Oracle<'a> = &'a mut dyn FnMut(&[FrozenValue]) -> Option<u64>;
/// A formula's value and the steps that it took.
pub(crate) type Said = Result<(i64, u64), Box<RuleError>>;

/// The rules, and the parameters and arguments that are the same in every cell.
#[derive(Clone)]
pub(crate) struct Scope {
    pub rules: Rc<Rules>,
    pub fixed: Vec<(String, FrozenValue)>,
}

impl Scope {
    pub fn compile(&self, grid: &Grid, text: &str) -> Result<Formula, Error> {
        let mut names = grid.variables();
        names.extend(self.fixed.iter().map(|(name, _)| name.clone()));
        Ok(Formula::new(&self.rules, text, &names)?)
    }

    /// A formula's value, given those of the grid's variables.
    pub fn evaluate(
        &self,
        formula: &Formula,
        mut bindings: Vec<FrozenValue>,
        result: ResultType,
        g: Oracle,
    ) -> Said {
        bindings.extend(self.fixed.iter().map(|(_, value)| value.clone()));
        formula.value_at(&bindings, result, g)
    }
}

/// A mistake in the filter, told apart from one in the formula that is checked.
pub(super) fn in_filter(error: Error) -> Error {
    if !matches!(error.place(), Some(Place::Formula(_))) {
        return error;
    }
    let en = error.message(Lang::En).replacen("formula", "filter", 1);
    let zh = error.message(Lang::Zh).replacen("公式", "筛选条件", 1);
    refusal(Text { en, zh }, Text { en: error.hint(Lang::En), zh: error.hint(Lang::Zh) })
}
