//! What stands in for a graph or a board when a typed game gives only its value or its winner.

use mexlab::{Exploration, say, shortened};
use yew::prelude::*;

use super::buttons::button;
use super::context::Cx;
use super::{answer, python};
use crate::model::action::Change;
use crate::model::settings::View;
use crate::texts;

/// Lines of a search for the function `name`, each with the line of a rule that stands for it.
fn rewrites(name: &str, has_value: bool) -> Vec<[String; 2]> {
    let pair = |old: String, new: &str| [old, new.into()];
    if !has_value {
        return vec![pair(format!("if not {name}(n - k): return True"), "yield n - k")];
    }
    vec![
        pair(format!("seen.add({name}(n - k))"), "yield n - k"),
        pair(format!("seen.add({name}(a) ^ {name}(b))"), "yield split(a, b)"),
    ]
}

pub fn view(cx: Cx, exploration: &Exploration, name: &str) -> Html {
    let name = shortened(name, 24);
    let has_value = exploration.solution.value.is_some();
    let gives = if has_value {
        say!(cx.lang, "“{name}” gives only the Grundy value.", "“{name}”只给出 SG 值。")
    } else {
        say!(cx.lang, "“{name}” tells only who wins.", "“{name}”只给出胜负。")
    };
    let row = |[old, new]: &[String; 2]| {
        html! { <tr><td>{python::line(old)}</td><td>{python::line(new)}</td></tr> }
    };
    let is_app = cx.model.is_page();
    html! {
        <div class="moveless">
            if is_app { {answer::view(cx, exploration)} }
            <section>
                <h2>{cx.t(texts::MOVES_NEEDED)}</h2>
                <p>{gives}{cx.lang.pick(" ", "")}{cx.t(texts::HOW_TO_YIELD)}</p>
                <table>
                    <thead><tr><th>{cx.t(texts::WHERE_IT_HAS)}</th><th>{cx.t(texts::WRITE_INSTEAD)}</th></tr></thead>
                    <tbody>{for rewrites(&name, has_value).iter().map(row)}</tbody>
                </table>
                if is_app {
                    <div class="tools">
                        {button(cx, "primary", cx.t(texts::EDIT_THE_RULE), Change::View(View::Rules))}
                        {button(cx, "", cx.t(texts::SEE_THE_TABLE), Change::View(View::Table))}
                    </div>
                }
            </section>
        </div>
    }
}
