//! Buttons, switches and menus.

use mexlab::{Text, shortened};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::context::Cx;
use super::dom::{find, target_of, value_of};
use super::icons::{self, icon};
use crate::model::Action;
use crate::model::action::Change;
use crate::texts;

pub fn button(cx: Cx, class: &'static str, label: &str, action: impl Into<Action>) -> Html {
    html! { <button type="button" {class} onclick={cx.on(action)}>{label}</button> }
}

/// A button that shows only an icon. Without a handler it is dimmed, but keeps the focus.
pub fn icon_button(path: &'static str, label: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    let label = AttrValue::from(label.to_string());
    html! {
        <button type="button" class="square" aria-label={&label} title={&label} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            {icon(path)}
        </button>
    }
}

pub fn close_button(cx: Cx, action: impl Into<Action>) -> Html {
    icon_button(icons::CLOSE, cx.t(texts::CLOSE), Some(cx.on(action)))
}

/// A document's two buttons, each with its action if it has one now.
pub fn history_buttons<A: Into<Action>>(cx: Cx, undo: Option<A>, redo: Option<A>) -> Html {
    html! {
        <>
            {icon_button(icons::UNDO, cx.t(texts::UNDO_EDIT), undo.map(|action| cx.on(action)))}
            {icon_button(icons::REDO, cx.t(texts::REDO_EDIT), redo.map(|action| cx.on(action)))}
        </>
    }
}

pub fn projector_button(cx: Cx) -> Html {
    let is_on = cx.model.settings.projector;
    let path = if is_on { icons::CLOSE } else { icons::SCREEN };
    let label = if is_on { texts::LEAVE_PROJECTOR } else { texts::PROJECTOR };
    html! { <span class="to-projector">{icon_button(path, cx.t(label), Some(cx.on(Change::Projector(!is_on))))}</span> }
}

/// A setup that can be clicked.
pub fn setup_chip(cx: Cx, setup: &str, action: impl Into<Action>) -> Html {
    button(cx, "chip", &shortened(setup, 160), action)
}

pub fn toggle<A: Into<Action>>(
    cx: Cx,
    label: Text,
    checked: bool,
    action: impl FnOnce(bool) -> A,
) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" {checked} onchange={cx.on(action(!checked))}/>
            {cx.t(label)}
        </label>
    }
}

/// A button for each of a few values, `current` being pressed.
pub fn segments<T: Copy + PartialEq, A: Into<Action>>(
    cx: Cx,
    name: Text,
    current: T,
    values: &[(T, Text)],
    action: impl Fn(T) -> A,
) -> Html {
    let segment = |&(value, label): &(T, Text)| {
        let pressed = (value == current).to_string();
        html! { <button type="button" aria-pressed={pressed} onclick={cx.on(action(value))}>{cx.t(label)}</button> }
    };
    html! { <div class="segments" role="group" aria-label={cx.t(name)}>{for values.iter().map(segment)}</div> }
}

/// A list that shows which of some values is chosen.
pub fn select<T: Copy + PartialEq, A: Into<Action>>(
    cx: Cx,
    name: Text,
    current: T,
    values: &[(T, &str)],
    action: impl Fn(T) -> A,
) -> Html {
    let actions: Vec<Action> = values.iter().map(|&(value, _)| action(value).into()).collect();
    let onchange =
        cx.maybe(move |event: Event| actions.get(value_of(&event).parse::<usize>().ok()?).cloned());
    let option = |(index, &(value, label)): (usize, &(T, &str))| {
        html! { <option value={index.to_string()} selected={value == current}>{label}</option> }
    };
    html! { <select aria-label={cx.t(name)} {onchange}>{for values.iter().enumerate().map(option)}</select> }
}

/// A list of things to do. Unlike a select, it does none of them while the keys pass over it.
pub fn menu(label: impl Into<Html>, items: impl IntoIterator<Item = Html>) -> Html {
    let onclick = |event: MouseEvent| {
        close_menu(&target_of(&event));
    };
    let onkeydown = |event: KeyboardEvent| {
        if steer_menu(&target_of(&event), &event.key()).is_some() {
            event.prevent_default();
        }
    };
    html! {
        <details class="menu" {onkeydown}>
            <summary>{label.into()}</summary>
            <div {onclick}>{for items}</div>
        </details>
    }
}

fn close_menu(inside: &Element) -> Option<()> {
    let menu = inside.closest("details[open]").ok()??;
    menu.remove_attribute("open").ok()?;
    find::<HtmlElement>(&menu, "summary")?.focus().ok()
}

/// `None` leaves the key to the browser.
fn steer_menu(focus: &Element, key: &str) -> Option<()> {
    let menu = focus.closest("details").ok()??;
    let next = match key {
        "Escape" => return close_menu(focus),
        "ArrowDown" if focus.matches("summary") == Ok(true) => {
            menu.set_attribute("open", "").ok()?;
            shown_from(find(&menu, "button"), Element::next_element_sibling)
        }
        "ArrowDown" => shown_from(focus.next_element_sibling(), Element::next_element_sibling),
        "ArrowUp" => {
            shown_from(focus.previous_element_sibling(), Element::previous_element_sibling)
        }
        _ => return None,
    };
    wasm_bindgen::JsCast::unchecked_ref::<HtmlElement>(next.as_ref().unwrap_or(focus)).focus().ok()
}

/// The first entry, in one direction, that the styles do not hide at this width.
fn shown_from(first: Option<Element>, onward: fn(&Element) -> Option<Element>) -> Option<Element> {
    std::iter::successors(first, onward).find(|entry| entry.client_height() > 0)
}

pub fn dialog_title(cx: Cx, title: Text) -> Html {
    html! { <div class="title-row"><h2>{cx.t(title)}</h2>{close_button(cx, Action::Open(None))}</div> }
}
