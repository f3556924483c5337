//! One step seen whole: a position, its options, and the line on which their values land.

use std::collections::BTreeSet;

use mexlab::scene::board::{Board, BoardView};
use mexlab::scene::{Choice, Frame, Point, Working, decimal};
use mexlab::{Illustration, IllustrationMove, Labelling, Lang, Outcome, Play, StepKind, Verdict};
use yew::prelude::*;

use super::context::Cx;
use super::number_line::{NumberLine, rules};
use super::{measured, miniature};
use crate::model::stepper::{OPTIONS_AT_FIRST, StepAction};
use crate::spacing::{Crowd, Spacing};
use crate::texts;

/// An option, with all that its card shows.
struct OptionCard {
    index: usize,
    choice: Choice,
    how: Option<IllustrationMove>,
    label: String,
    face: String,
    /// The values of its parts, if it is a sum.
    terms: Option<String>,
}

struct MexStep {
    working: Working,
    boards: Vec<Board>,
    face: String,
    options: Vec<OptionCard>,
    /// How many more options there are.
    hidden: usize,
    labelling: Labelling,
    terminal: Outcome,
    has_draws: bool,
    lang: Lang,
    show_more: Callback<MouseEvent>,
}

/// The selected position's finished working, or else the step's, or else the start's board.
pub fn figure(cx: Cx) -> Html {
    let Some((drawing, frame)) = cx.model.worked() else { return Html::default() };
    let selected = cx.model.selected().or(frame.diagram().is_neighbourhood().then_some(0));
    let working = selected.map(|node| frame.solution(node)).or_else(|| frame.working());
    let illustration =
        cx.model.illustration(drawing, working.as_ref().map_or(0, |working| working.node));
    // A sample of the options proves no mex.
    let Some(working) = working.filter(|_| !frame.diagram().is_neighbourhood()) else {
        let boards =
            illustration.map(|illustration| illustration.boards.clone()).unwrap_or_default();
        return measured::view("figures", move |size| {
            miniature::boards(&miniature::plain(&boards), size)
        });
    };
    let motion =
        frame.event().filter(|_| cx.model.stepper.has_stepped).map(|event| match event.action {
            StepKind::Gather => "gathering",
            StepKind::Decide => "counting",
            StepKind::Settle => "settling",
            _ => "visiting",
        });
    let step = MexStep::new(cx, frame, working, illustration);
    measured::view(classes!("figures", motion), move |size| step.view(size))
}

impl MexStep {
    fn new(cx: Cx, frame: Frame, working: Working, illustration: Option<&Illustration>) -> Self {
        let diagram = frame.diagram();
        let face =
            |verdict: Option<Verdict>| verdict.map_or("?".into(), |verdict| frame.face(verdict));
        let shown = |index: usize| {
            let choice = working.choices[index].clone();
            let labels: Vec<String> =
                choice.parts.iter().map(|part| diagram.short_label(part.0)).collect();
            let terms: Vec<String> = choice.parts.iter().map(|part| face(part.1)).collect();
            OptionCard {
                index,
                how: illustration.and_then(|illustration| illustration.moves.get(index)).cloned(),
                label: labels.join("+"),
                face: face(choice.verdict),
                terms: (terms.len() > 1).then(|| terms.join("⊕")),
                choice,
            }
        };
        let count = working.choices.len();
        let most = if count > OPTIONS_AT_FIRST {
            OPTIONS_AT_FIRST - 1 + cx.model.stepper.more_options
        } else {
            count
        };
        let options: Vec<OptionCard> = telling(&working, most).into_iter().map(shown).collect();
        Self {
            boards: illustration
                .map(|illustration| illustration.boards.clone())
                .unwrap_or_default(),
            face: face(working.verdict.filter(|_| working.action != StepKind::Decide)),
            hidden: count - options.len(),
            options,
            working,
            labelling: diagram.trace().labelling(),
            terminal: if diagram.graph().play() == Play::Normal { Outcome::P } else { Outcome::N },
            has_draws: diagram.graph().has_cycles(),
            lang: cx.lang,
            show_more: cx.on(StepAction::MoreOptions),
        }
    }

    fn view(&self, size: Point) -> Html {
        let line = self.labelling.is_mex().then(|| NumberLine::new(&self.working, size.x));
        let crowd = Crowd {
            count: self.options.len() + usize::from(self.hidden > 0),
            aspect: self.boards.iter().map(Board::aspect).sum(),
            foot: if line.is_some() {
                68.0
            } else {
                25.0 * (3.0 + f32::from(u8::from(self.has_draws)))
            },
        };
        let spacing = Spacing::new(size, crowd);
        let outcome =
            self.working.verdict.filter(|_| self.face != "?").map(|verdict| verdict.outcome);
        let places = || (0..self.options.len()).map(|index| spacing.across(index));
        let fan = places().map(|x| [size.x / 2.0 + (x - size.x / 2.0) * 0.3, x]);
        let landings = self.options.iter().zip(places()).filter_map(|(option, x)| {
            Some([x, line.as_ref()?.landing(option.choice.verdict?.value?)? * size.x])
        });
        html! {
            <>
                <div class="position" data-step="position">{miniature::card(&miniature::plain(&self.boards), spacing.position, outcome, &self.face)}</div>
                {spacing.arrows.map(|height| arrows("fan", Point::new(size.x, height), fan))}
                {self.options(spacing)}
                {spacing.arrows.map(|height| arrows("landings", Point::new(size.x, height), landings))}
                {line.as_ref().map_or_else(|| rules(&self.working, self.terminal, self.has_draws, self.lang), NumberLine::view)}
            </>
        }
    }

    fn options(&self, spacing: Spacing) -> Html {
        let class = classes!(
            "choices",
            format!("across-{}", spacing.columns),
            format!("lines-{}", spacing.name_lines),
            spacing.scrolls.then_some("scrolling")
        );
        html! {
            <ul {class} data-step="options" tabindex={spacing.scrolls.then_some("0")} aria-label={texts::OPTIONS.get(self.lang)}>
                {for self.options.iter().map(|option| self.option(option, spacing.option))}
                if self.hidden > 0 {
                    <li class="rest"><button type="button" class="chip" onclick={&self.show_more}>{format!("+{}", self.hidden)}</button></li>
                } else if self.options.is_empty() {
                    <li class="rest">{texts::NO_OPTIONS.get(self.lang)}</li>
                }
            </ul>
        }
    }

    fn option(&self, option: &OptionCard, size: Point) -> Html {
        let wins = self.working.verdict.is_some() && option.choice.wins();
        let class = classes!(
            wins.then_some("wins"),
            (!option.choice.recalled.is_empty()).then_some("recalled")
        );
        let mut views =
            if option.how.is_some() { miniature::plain(&self.boards) } else { Vec::new() };
        if let Some(how) = &option.how {
            views[how.part] =
                BoardView { before: Some(&self.boards[how.part]), ..BoardView::new(&how.after) };
        }
        let name = option.how.as_ref().map_or(&*option.label, |how| how.name.get(self.lang));
        html! {
            <li {class} data-option={option.index.to_string()} title={name.to_string()}>
                <span class="option">
                    {miniature::card(&views, size, option.choice.verdict.map(|verdict| verdict.outcome), &option.face)}
                    if let Some(terms) = &option.terms { <span class="xor">{"="}{terms}</span> }
                    if wins { <span class="win">{texts::WINS.get(self.lang)}</span> }
                </span>
                <span class="name">{name}</span>
                <code class="unseen">{&option.label}</code>
            </li>
        }
    }
}

/// The indices of at most `most` options, in order: those just recalled, then one for each result.
fn telling(working: &Working, most: usize) -> Vec<usize> {
    let count = working.choices.len();
    // Games list their kinds of move in turn, so taking from both ends shows more of the kinds.
    let from_both_ends =
        (0..count).map(|turn| if turn % 2 == 0 { count - 1 - turn / 2 } else { turn / 2 });
    let mut results = BTreeSet::new();
    let mut ranked: Vec<(u64, usize)> = Vec::new();
    for index in from_both_ends {
        let choice = &working.choices[index];
        let result = choice
            .verdict
            .map(|verdict| verdict.value.map_or(verdict.outcome as u64, |value| value.0));
        let rank = match result {
            _ if !choice.recalled.is_empty() || index + 1 == count => 0,
            Some(result) if results.insert(result) => result.saturating_add(1),
            _ => u64::MAX,
        };
        ranked.push((rank, index));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut indices: Vec<usize> = ranked.into_iter().take(most).map(|(_, index)| index).collect();
    indices.sort_unstable();
    indices
}

/// Curves down a strip of this size, each from one place across it to another.
fn arrows(class: &'static str, size: Point, ends: impl Iterator<Item = [f32; 2]>) -> Html {
    let [top, middle, neck, foot] =
        [3.0, size.y / 2.0 - 3.0, size.y - 9.0, size.y - 2.0].map(decimal);
    let arrow = |ends: [f32; 2]| {
        let [from, to] = ends.map(decimal);
        html! {
            <g>
                <path d={format!("M{from} {top}C{from} {middle} {to} {middle} {to} {neck}")}/>
                <path class="head" d={format!("M{to} {foot}l-4-8h8z")}/>
            </g>
        }
    };
    html! { <svg class={classes!("arrows", class)} width={decimal(size.x)} height={decimal(size.y)} aria-hidden="true">{for ends.map(arrow)}</svg> }
}
