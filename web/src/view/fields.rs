//! Boxes to type in.

use mexlab::Text;
use yew::prelude::*;

use super::context::Cx;
use super::dom::value_of;
use crate::model::Action;
use crate::model::action::{Change, NumberKey};

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub value: AttrValue,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub numeric: bool,
    /// Called at Enter, or when the focus leaves.
    pub commit: Callback<String>,
}

pub enum Entering {
    Typed(String),
    Committed(String),
}

/// A box whose text counts once it is entered. What was typed stays until that changes the value.
#[derive(Default)]
pub struct Field {
    typed: Option<String>,
    is_committed: bool,
}

impl Component for Field {
    type Message = Entering;
    type Properties = FieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &FieldProps) -> bool {
        if self.is_committed && ctx.props().value != old.value {
            self.typed = None;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Entering) -> bool {
        self.is_committed = matches!(message, Entering::Committed(_));
        match message {
            Entering::Typed(text) => self.typed = Some(text),
            Entering::Committed(text) => ctx.props().commit.emit(text),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let text = self.typed.clone().unwrap_or_else(|| props.value.to_string());
        let size = text.chars().count().clamp(1, 20).to_string();
        html! {
            <input
                type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-label={props.label.clone()}
                placeholder={props.placeholder.clone()}
                inputmode={props.numeric.then_some("numeric")}
                {size}
                value={text}
                oninput={ctx.link().callback(|event: InputEvent| Entering::Typed(value_of(&event)))}
                onchange={ctx.link().callback(|event: Event| Entering::Committed(value_of(&event)))}
            />
        }
    }
}

/// A labelled box for a key that takes a number. `usual` shows while it is empty.
pub fn number_field(cx: Cx, label: Text, key: NumberKey, value: Option<u64>, usual: &str) -> Html {
    let commit = cx.send.reform(move |text| Change::Number(key, text).into());
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    html! { <label class="field">{cx.t(label)}<Field {value} placeholder={usual.to_string()} numeric=true {commit}/></label> }
}

/// The actions of a text that has an undo of its own. The browser's would cross from one document into another.
#[derive(Clone)]
pub struct Undoable {
    pub undo: Action,
    pub redo: Action,
}

impl Undoable {
    /// The action of Ctrl+Z and its kin.
    pub fn key(&self, event: &KeyboardEvent) -> Option<Action> {
        if !event.ctrl_key() && !event.meta_key() || event.alt_key() {
            return None;
        }
        let action = match (&*event.key().to_lowercase(), event.shift_key()) {
            ("z", false) => &self.undo,
            ("z", true) | ("y", false) => &self.redo,
            _ => return None,
        };
        event.prevent_default();
        Some(action.clone())
    }

    /// The action of an edit, which may have come from the browser's own menu.
    pub fn input(&self, event: &InputEvent, typed: impl FnOnce(String) -> Action) -> Action {
        let kind =
            js_sys::Reflect::get(event, &"inputType".into()).ok().and_then(|kind| kind.as_string());
        match kind.as_deref() {
            Some("historyUndo") => self.undo.clone(),
            Some("historyRedo") => self.redo.clone(),
            _ => typed(value_of(event)),
        }
    }
}
