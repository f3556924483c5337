//! The judge dialog's state.

use std::rc::Rc;

use mexlab::{JUDGES, Review};

use super::Trouble;
use crate::protocol::Question;

/// What has been pasted, and what came of it. It outlasts the dialog.
#[derive(Default)]
pub struct Judging {
    /// The problem's index among the judges.
    pub problem: usize,
    /// The judge's input.
    pub input: String,
    /// The output of the user's own program.
    pub own: String,
    /// The result for those three, once there is one.
    pub review: Option<Result<Rc<Review>, Trouble>>,
}

/// Something done in the judge dialog, or its result.
#[derive(Clone, Debug)]
pub enum Judged {
    /// The problem of this name was chosen.
    Problem(String),
    /// The input was edited.
    Input(String),
    /// The other output was edited.
    Own(String),
    /// A random input was asked for, with this seed.
    Generate(u32),
    /// The engine has answered.
    Review(Result<Rc<Review>, Trouble>),
}

impl Judging {
    pub(super) fn apply(&mut self, news: Judged) {
        self.review = None;
        match news {
            Judged::Problem(name) => {
                self.problem = JUDGES.iter().position(|judge| judge.names[0] == name).unwrap_or(0)
            }
            Judged::Input(text) => self.input = text,
            Judged::Own(text) => self.own = text,
            Judged::Generate(seed) => {
                (self.input, self.own) = (JUDGES[self.problem].generate(seed.into()), String::new())
            }
            Judged::Review(review) => self.review = Some(review),
        }
    }

    /// What the engine still has to work out.
    pub fn question(&self) -> Option<Question> {
        let open = self.review.is_none() && !self.input.trim().is_empty();
        open.then(|| Question::Judge(self.problem, self.input.clone(), self.own.clone()))
    }
}
