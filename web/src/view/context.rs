//! What every view is given.

use std::ops::Deref;
use std::rc::Rc;

use mexlab::{Lang, Text};
use web_sys::File;
use yew::prelude::*;

use super::dom::value_of;
use crate::model::{Action, Model};

#[derive(Clone, Copy)]
pub struct Cx<'a> {
    pub model: &'a Model,
    pub lang: Lang,
    pub send: &'a Callback<Action>,
    /// Reads a file as the graph.
    pub open_file: &'a Callback<File>,
}

impl Cx<'_> {
    pub fn t(self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    /// A handler that sends the action, if any, that `decide` makes of an event.
    pub fn maybe<E, A: Into<Action>>(
        self,
        decide: impl Fn(E) -> Option<A> + 'static,
    ) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| {
            if let Some(action) = decide(event) {
                send.emit(action.into());
            }
        })
    }

    /// A handler that sends `action`.
    pub fn on<E>(self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.send.reform(move |_| action.clone())
    }

    /// A handler that makes an action of a field's text.
    pub fn on_text<E: AsRef<Event>, A: Into<Action>>(
        self,
        action: impl Fn(String) -> A + 'static,
    ) -> Callback<E> {
        self.send.reform(move |event: E| action(value_of(event.as_ref())).into())
    }
}

/// A property that is compared by identity, as it can be large.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
