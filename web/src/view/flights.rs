//! Values in flight: from the options to the number line, and the mex back to its node.
//!
//! They are decoration over a picture that is already final, so they live outside the state.

use mexlab::scene::Frame;
use mexlab::{Node, StepKind, Verdict};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom;
use super::tokens::token_class;

const MOST_FLIGHTS: usize = 24;

/// Ends the flights under way, and starts those of `frame`.
pub fn launch(root: &HtmlElement, frame: Option<Frame>) -> Option<()> {
    let find = |selector: &str| dom::find::<Element>(root, selector);
    let sky = find(".sky")?;
    sky.set_text_content(None);
    let frame = frame?;
    let working = frame.working()?;
    // A sum has a graph for each part, and they number their nodes alike.
    let graph = find(".solved-part").unwrap_or(root.clone().into());
    let badge = |node: Node| dom::find::<Element>(&graph, &format!("[data-node='{node}'] .badge"));
    let slot = |verdict: Verdict| match verdict.value.filter(|_| find(".number-line").is_some()) {
        Some(value) => find(&format!("[data-slot='{value}']")),
        None => find(".rules [aria-current] .token"),
    };
    let fly = |from: Option<Element>, to: Option<Element>, verdict: Verdict| {
        let token: HtmlElement =
            root.owner_document()?.create_element("span").ok()?.unchecked_into();
        for (name, end) in [("--from", from?), ("--to", to?)] {
            token.style().set_property(name, &offset(&sky, &end)).ok()?;
        }
        token.set_class_name(token_class(Some(verdict.outcome)));
        token.set_text_content(Some(&frame.face(verdict)));
        sky.append_child(&token).ok()
    };
    match working.action {
        StepKind::Gather => {
            for (index, choice) in working.choices.iter().enumerate().take(MOST_FLIGHTS) {
                if let Some(verdict) = choice.verdict {
                    fly(find(&format!("[data-option='{index}'] .token")), slot(verdict), verdict);
                }
            }
        }
        StepKind::Settle => {
            let verdict = working.verdict?;
            for end in [find("[data-step=position] .token"), badge(working.node)] {
                fly(slot(verdict), end, verdict);
            }
        }
        _ => {}
    }
    Some(())
}

/// The middle of `element` from the corner of `sky`, as a CSS translation.
fn offset(sky: &Element, element: &Element) -> String {
    let origin = sky.get_bounding_client_rect();
    let area = element.get_bounding_client_rect();
    let scale = f64::from(sky.client_width()) / origin.width().max(1.0);
    let x = (area.left() + area.width() / 2.0 - origin.left()) * scale;
    let y = (area.top() + area.height() / 2.0 - origin.top()) * scale;
    format!("{}px {}px", x as i32, y as i32)
}
