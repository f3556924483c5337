//! The judge dialog: paste an input, see the expected output, and compare your own.

use mexlab::{Case, JUDGES, Review, Text, group_digits, say, shortened};
use yew::prelude::*;

use super::buttons::{button, dialog_title, select};
use super::context::Cx;
use super::notices::refusal;
use crate::model::Action;
use crate::model::judge::JudgeAction;
use crate::model::settings::View;
use crate::texts;

pub fn view(cx: Cx) -> Html {
    let judging = &cx.model.judge;
    let judge = judging.judge();
    let problems: Vec<(usize, &str)> =
        JUDGES.iter().map(|judge| judge.names[0]).enumerate().collect();
    let review = judging.review.fresh();
    let area = |label: Text, text: &str, oninput: Option<Callback<InputEvent>>| {
        html! { <label>{cx.t(label)}<textarea rows="6" spellcheck="false" readonly={oninput.is_none()} value={text.to_string()} {oninput}/></label> }
    };
    html! {
        <>
            {dialog_title(cx, texts::JUDGE_TITLE)}
            <div class="tools">
                {select(cx, texts::PROBLEM, judging.problem, &problems, JudgeAction::Problem)}
                {button(cx, "", cx.t(texts::RANDOM_INPUT), JudgeAction::Generate)}
                <code class="muted">{judge.title()}</code>
            </div>
            <p class="outcome" role="status">
                if let Some(review) = review {
                    <strong>{summary(cx, review)}</strong>
                } else if judging.review.wanted().is_none() {
                    {cx.t(texts::JUDGE_HELP)}
                }
            </p>
            {judging.review.failure().map(|alert| refusal(cx, alert))}
            <div class="judge">
                {area(texts::JUDGE_INPUT, &judging.input, Some(cx.on_text(|text| JudgeAction::Input(text.into()))))}
                {area(texts::JUDGE_OUTPUT, review.map_or("", |review| &review.output), None)}
                {area(texts::OWN_OUTPUT, &judging.own, Some(cx.on_text(|text| JudgeAction::Own(text.into()))))}
            </div>
            {review.map(|review| cases(cx, review))}
            if judging.review.is_working() { <progress aria-label={cx.t(texts::TABULATING)}/> }
        </>
    }
}

fn summary(cx: Cx, review: &Review) -> String {
    let count = group_digits(review.count as u64);
    match review.differs {
        Some(case) if case > review.count => {
            say!(
                cx.lang,
                "Your output goes on after the last case.",
                "你的输出在最后一组之后还有多余的内容。"
            )
        }
        Some(case) => say!(
            cx.lang,
            "Your output first differs at case {case} of {count}.",
            "共 {count} 组，你的输出从第 {case} 组开始不同。"
        ),
        None if cx.model.judge.own.trim().is_empty() => {
            say!(cx.lang, "Cases: {count}.", "共 {count} 组。")
        }
        None => say!(
            cx.lang,
            "Your output agrees. Cases: {count}.",
            "共 {count} 组，你的输出全部一致。"
        ),
    }
}

fn cases(cx: Cx, review: &Review) -> Html {
    let is_wrong = |case: &Case| Some(case.number) == review.differs;
    let row = |case: &Case| {
        let open = |label: Text, view: View| {
            button(cx, "chip", cx.t(label), Action::OpenCase(case.source.clone(), view))
        };
        html! {
            <li class={is_wrong(case).then_some("wrong")}>
                <span class="ordinal">{case.number}</span>
                <code>{shortened(&case.source.setup, 70)}</code>
                if let Some(note) = &case.note { <span class="muted">{note.get(cx.lang)}</span> }
                <strong>{&case.expected}</strong>
                <span class="tools">{open(texts::VIEW_GRAPH, View::Graph)}{open(texts::VIEW_WHY, View::Why)}</span>
            </li>
        }
    };
    let mut cases: Vec<&Case> = review.cases.iter().collect();
    cases.sort_by_key(|case| !is_wrong(case));
    html! { <ol class="cases">{for cases.into_iter().map(row)}</ol> }
}
