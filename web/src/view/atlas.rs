//! A family of games as small pictures, each of which opens its game.

use std::rc::Rc;

use mexlab::scene::decimal;
use mexlab::{
    AtlasEntry, Cell, Lang, Outcome, Phase, Progress, Status, Text, group_digits, say, shortened,
};
use yew::prelude::*;

use super::buttons::{button, setup_chip};
use super::context::Cx;
use super::fields::number_field;
use super::notices;
use crate::model::Action;
use crate::model::action::NumberKey;
use crate::model::alert::Alert;
use crate::model::atlas::{AtlasAction, FAMILIES, Finding};
use crate::model::settings::Panel;
use crate::model::setup::SetupAction;
use crate::texts;

pub const TITLE: Text = Text { en: "Atlas of games", zh: "游戏图鉴" };
const ABOUT: Text = Text {
    en: "Each picture plots a game's values by heap; blue marks a P position. Pick one to open its table.",
    zh: "每张小图按堆的大小画出一个游戏的 SG 值，蓝色是必败态。点一张即可打开它的表。",
};
const HOW: Text = Text {
    en: "Type ? for any digit of a code, or a range such as 2..9:",
    zh: "用 ? 表示编码中的任意数字，或写 2..9 这样的范围：",
};
const GO_ON: Text = Text { en: "Stopped. Go on", zh: "已停止。继续" };
const BACK: Text = Text { en: "← Back to the atlas", zh: "← 返回图鉴" };
/// A family of up to this many games has larger pictures.
const FEW: usize = 20;
/// A picture's width and height.
const PLOT: [f32; 2] = [160.0, 64.0];

pub fn view(cx: Cx) -> Html {
    let atlas = &cx.model.atlas;
    let done = atlas.done();
    let progress =
        Progress { phase: Phase::Table, done: done as u64, total: Some(atlas.games.len() as u64) };
    let tile = |(index, (game, finding)): (usize, &(Rc<str>, Finding))| {
        html! { <AtlasTile {index} game={game.clone()} finding={Known(finding.clone())} lang={cx.lang} send={cx.send}/> }
    };
    let example = |family: &&str| setup_chip(cx, family, SetupAction::Choose(family.to_string()));
    html! {
        <div class="atlas">
            <div class="heading">
                <h2>{cx.t(TITLE)}</h2><code>{atlas.family().map(|family| shortened(family, 60))}</code>
                {" "}<p>{cx.t(ABOUT)}</p>
            </div>
            if cx.model.panels().has(Panel::Controls) {
                <div class="chips examples">
                    <span class="muted">{cx.t(HOW)}</span>
                    {for FAMILIES.iter().map(example)}
                    {number_field(cx, texts::TO, NumberKey::To, cx.model.settings.table.to, "∞")}
                </div>
            }
            if let Some(error) = &atlas.refusal {
                {notices::refusal(cx, &Alert::Refused(error.clone()))}
            } else {
                <div class="tally">
                    <p>{tally(cx)}</p>
                    if done < atlas.games.len() && atlas.is_cancelled {
                        {button(cx, "", cx.t(GO_ON), AtlasAction::Resume)}
                    } else if done < atlas.games.len() {
                        {notices::meter(cx, progress, AtlasAction::Cancel)}
                    }
                </div>
                <ul class={classes!("tiles", (atlas.games.len() <= FEW).then_some("few"))}>{for atlas.games.iter().enumerate().map(tile)}</ul>
            }
        </div>
    }
}

/// The way back, from a game that the last atlas holds.
pub fn back(cx: Cx) -> Option<Html> {
    let atlas = &cx.model.atlas;
    let notation = cx.model.setup.shown_notation().filter(|_| !atlas.games.is_empty())?;
    let name =
        format!("{}{}", if notation.misere { "misere " } else { "" }, notation.terms[0].game());
    let mut atlas_entrys = atlas.games.iter().filter_map(|(_, finding)| finding.atlas_entry());
    atlas_entrys.find(|atlas_entry| atlas_entry.member.game == name)?;
    Some(button(cx, "link", cx.t(BACK), SetupAction::Choose(atlas.family()?.into())))
}

fn tally(cx: Cx) -> String {
    let games = &cx.model.atlas.games;
    let count = |status: Status| {
        let atlas_entrys = games.iter().filter_map(|(_, finding)| finding.atlas_entry());
        atlas_entrys.filter(|atlas_entry| atlas_entry.member.status == status).count()
    };
    let all = group_digits(games.len() as u64);
    let [proved, observed, none] = [Status::Proved, Status::Observed, Status::None].map(count);
    say!(
        cx.lang,
        "Games: {all}. Period proved: {proved} · only observed: {observed} · none found: {none}",
        "共 {all} 个游戏。周期已证明：{proved} · 仅观察到：{observed} · 未发现：{none}"
    )
}

/// Compared by identity, so that a reply redraws one tile.
struct Known(Finding);

impl PartialEq for Known {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.0) == std::mem::discriminant(&other.0)
            && self.0.atlas_entry().map(Rc::as_ptr) == other.0.atlas_entry().map(Rc::as_ptr)
    }
}

#[derive(PartialEq, Properties)]
struct AtlasTileProps {
    index: usize,
    game: Rc<str>,
    finding: Known,
    lang: Lang,
    send: Callback<Action>,
}

#[function_component]
fn AtlasTile(props: &AtlasTileProps) -> Html {
    let AtlasTileProps { index, lang, .. } = *props;
    let finding = &props.finding.0;
    let atlas_entry = finding.atlas_entry();
    let game = atlas_entry.map_or(&*props.game, |atlas_entry| &atlas_entry.member.game);
    let status = atlas_entry.map(|atlas_entry| match atlas_entry.member.status {
        Status::Proved => "proved",
        Status::Observed => "observed",
        Status::None => "none",
    });
    let lines = match finding {
        Finding::Awaited => Default::default(),
        Finding::Refused(alert) => [alert.message(lang), String::new()],
        Finding::Glimpsed(atlas_entry) => {
            [summary(atlas_entry, lang)[0].clone(), say!(lang, "looking further…", "继续寻找中……")]
        }
        Finding::Final(atlas_entry) => summary(atlas_entry, lang),
    };
    let onclick = props.send.reform(move |_| AtlasAction::Open(index).into());
    html! {
        <li>
            <button type="button" data-game={game.to_string()} data-status={status} {onclick}>
                <code>{shortened(game, 40)}</code>
                <svg viewBox={format!("-2 -2 {} {}", PLOT[0] + 4.0, PLOT[1] + 4.0)} aria-hidden="true">{atlas_entry.map(|atlas_entry| plot(atlas_entry))}</svg>
                <span>{&lines[0]}</span>
                <small>{&lines[1]}</small>
            </button>
        </li>
    }
}

/// The period, and how it is known.
fn summary(atlas_entry: &AtlasEntry, lang: Lang) -> [String; 2] {
    let member = &atlas_entry.member;
    let Some(to) = member.checked_to.map(group_digits) else {
        return [say!(lang, "past a limit", "超过上限"), String::new()];
    };
    let Some((period, from)) = member.period.zip(member.preperiod) else {
        return [say!(lang, "no period", "未发现周期"), say!(lang, "up to {to}", "{to} 以内")];
    };
    let [period, from] = [period, from].map(group_digits);
    let length = match member.saltus {
        Some(0) | None => say!(lang, "period {period}", "周期 {period}"),
        Some(saltus) => {
            say!(lang, "period {period}, saltus {saltus}", "周期 {period}，增量 {saltus}")
        }
    };
    if member.status == Status::Proved {
        [length, say!(lang, "proved, from {from}", "已证明，从 {from} 起")]
    } else {
        [length, say!(lang, "only observed, from {from}", "仅观察到，从 {from} 起")]
    }
}

/// The values as dots, with the first period shaded.
fn plot(atlas_entry: &AtlasEntry) -> Html {
    let cells = &atlas_entry.cells;
    let height = |cell: &Cell| cell.value().unwrap_or((cell.outcome() != Some(Outcome::P)).into());
    let top = cells.iter().map(height).max().unwrap_or(0).max(3) as f32;
    let pitch = PLOT[0] / cells.len().max(1) as f32;
    let dots = |outcome: Outcome| -> String {
        let own = cells.iter().enumerate().filter(|(_, cell)| cell.outcome() == Some(outcome));
        let dot = |(heap, cell): (usize, &Cell)| {
            let y = PLOT[1] * (1.0 - height(cell) as f32 / top);
            format!("M{} {}h0", decimal((heap as f32 + 0.5) * pitch), decimal(y))
        };
        own.map(dot).collect()
    };
    let member = &atlas_entry.member;
    let first = member
        .preperiod
        .zip(member.period)
        .filter(|(from, period)| from + period <= cells.len() as u64);
    html! {
        <g stroke-width={decimal(pitch.clamp(1.7, 3.0))}>
            if let Some((from, period)) = first {
                <rect x={decimal(from as f32 * pitch)} y="-2" width={decimal(period as f32 * pitch)} height={decimal(PLOT[1] + 4.0)}/>
            }
            <path class="won" d={dots(Outcome::N)}/>
            <path class="lost" d={dots(Outcome::P)}/>
        </g>
    }
}
