//! A worksheet's score, and the choice of its numbers.

use mexlab::say;
use yew::prelude::*;

use super::buttons::button;
use super::context::Cx;
use crate::model::course::CourseAction;
use crate::model::settings::SheetSeed;
use crate::model::worksheet::QuestionScore;

pub fn score(cx: Cx) -> Html {
    let Some(sheet) = cx.model.score() else { return Html::default() };
    let total = sheet.questions.len();
    let done = sheet.questions.iter().filter(|own| own.finished).count();
    let progress = match done == total {
        true => say!(cx.lang, "All answered.", "全部答完。"),
        false => say!(cx.lang, "{done} of {total} answered.", "已答 {done} 题，共 {total} 题。"),
    };
    let question = |(index, own): (usize, &QuestionScore)| {
        let (class, sign) = match own.finished {
            false => ("open", "·"),
            true if own.score == own.points => ("full", "✓"),
            true if own.score > 0.0 => ("partial", "◐"),
            true => ("none", "✗"),
        };
        let earned =
            if own.finished || own.score > 0.0 { own.score.to_string() } else { "–".into() };
        html! {
            <li {class}>
                <b>{index + 1}<span aria-hidden="true">{" "}{sign}</span></b>
                <span>{earned}{" / "}{own.points}</span>
            </li>
        }
    };
    let variant = cx.lang.pick("Variant", "版本");
    html! {
        <section class="sheet-score" aria-label={cx.lang.pick("Score", "得分")} data-score={sheet.score.to_string()} data-points={sheet.points.to_string()}>
            <p role="status">
                <strong>{cx.lang.pick("Score ", "得分 ")}<span class="earned">{sheet.score}</span>{" / "}{sheet.points}</strong>
                <span class="muted">{progress}</span>
            </p>
            <ol>{for sheet.questions.iter().enumerate().map(question)}</ol>
            <div class="variant">
                if cx.model.settings.sheet_seed == SheetSeed::Chosen {
                    <label>
                        {variant}
                        <input
                            type="text" autocomplete="off" value={sheet.seed.to_string()}
                            title={cx.lang.pick("A number, or your name or student ID", "填一个数，或者你的姓名、学号")}
                            onchange={cx.on_text(|text| CourseAction::Renumber(Some(text)))}
                        />
                    </label>
                    {button(cx, "", cx.lang.pick("New numbers", "换一组数"), CourseAction::Renumber(None))}
                } else {
                    <span class="muted">{variant}{" "}{sheet.seed}</span>
                }
            </div>
        </section>
    }
}
