//! The Sprague-Grundy theorem on the sum at hand, and its failure under misère play.

use mexlab_games::{Columns, FIGURE_WIDTH, Reason, TermHistory, card, inset, piles};
use mexlab_scene::board::{Board, BoardView, Piece, Setting};
use mexlab_scene::{Anchor, Ink, Point, Rect, Role, Sketch};
use mexlab_solver::{Verdict, shortened};

use super::argument_input::{ArgumentBody, ArgumentInput};
use crate::error::Error;
use crate::setup::Setup;

const MOST_DRAWN: usize = 8;
/// The height of a line of an equation.
const LINE: f32 = 88.0;
/// How many numbers the winning moves that are looked through may hold together.
const MOST_SEARCHED: usize = 1 << 16;

/// One part of a sum, on its own.
struct Addend {
    name: String,
    verdict: Verdict,
    board: Option<Board>,
}

async fn addends(input: &mut ArgumentInput<'_>) -> Option<Vec<Addend>> {
    let setup = input.setup;
    let mut addends = Vec::new();
    for (term, part) in input.parts() {
        let verdict = input.judge(&setup.sum.position([(term, part)])).await?;
        let now = &vec![part.to_vec()];
        let is_drawn = addends.len() < MOST_DRAWN;
        let board = is_drawn.then(|| setup.rulesets[term].board(TermHistory { earlier: &[], now }));
        addends.push(Addend {
            name: setup.write_parts(term, now),
            verdict,
            board: board.flatten(),
        });
        input.meter.spend(64).await;
    }
    Some(addends)
}

impl Addend {
    /// Its board with its result, or its name if it has no board.
    fn draw(&self, sketch: &mut Sketch, area: Rect) {
        let room = card(sketch, area, self.verdict, Role::Resting);
        match &self.board {
            Some(board) => inset(sketch, &BoardView::new(board), room),
            None => sketch.label(room.centre(), &fitted(&self.name, room.size().x)),
        }
    }
}

/// As much of a name as fits a width.
fn fitted(name: &str, width: f32) -> String {
    let most = (width / if name.is_ascii() { 9.2 } else { 15.0 }) as usize;
    shortened(name, most)
}

/// A line for each part: its name over its board, and the Nim heap of its value.
fn as_heaps(parts: &[Addend], values: &[u64]) -> Sketch {
    const LEADING: f32 = 124.0;
    let mut sketch = Sketch::default();
    let most = values.iter().copied().max().unwrap_or(0);
    for (row, (part, &value)) in parts.iter().zip(values).enumerate() {
        let at = |x: f32, y: f32| Point::new(x, row as f32 * LEADING + y);
        let name = fitted(&part.name, FIGURE_WIDTH - 34.0);
        sketch.text(at(34.0, 0.0), Anchor::Start, Ink::Text, &name);
        part.draw(&mut sketch, Rect { min: at(0.0, 0.0), max: at(180.0, 104.0) });
        sketch.text(at(198.0, 60.0), Anchor::Middle, Ink::Text, &"=");
        let heap = piles(Piece::Stone, &[value], &[most], Setting::Level);
        let room = Rect { min: at(212.0, 15.0), max: at(FIGURE_WIDTH, 88.0) };
        inset(&mut sketch, &BoardView::new(&heap), room);
        let name = fitted(&format!("nim({value})"), room.size().x);
        sketch.label(Point::new(room.centre().x, room.max.y + 10.0), &name);
    }
    sketch
}

/// Whether `next` differs from the position in the part with this index, and in no other.
fn moves_in(input: &ArgumentInput, next: &[u64], index: usize) -> bool {
    let own: Vec<_> = input.parts().collect();
    let after: Vec<_> = input.setup.sum.parts(next).collect();
    after.len() + 1 >= own.len()
        && after.starts_with(&own[..index])
        && after.ends_with(&own[index + 1..])
}

/// `None` if some part's value is not known.
pub async fn normal(input: &mut ArgumentInput<'_>) -> Result<Option<ArgumentBody>, Error> {
    let lang = input.lang;
    let Some(parts) = addends(input).await else { return Ok(None) };
    let values = parts.iter().map(|part| Some(part.verdict.value?.0));
    let Some(values) = values.collect::<Option<Vec<u64>>>() else { return Ok(None) };
    let figure = (parts.len() <= MOST_DRAWN).then(|| as_heaps(&parts, &values));
    let heaps = say!(
        lang,
        "Value each part alone. A part of value v can move to every smaller value and never to v, just as a Nim heap of v stones can.",
        "先单独算出每个子游戏的 SG 值。SG 值为 v 的子游戏能走到每个更小的值，却走不到 v，正像一堆 v 颗的 Nim 石子。",
    );
    let columns = Columns::new(&values, lang);
    let mut reasons = vec![Reason::shown(heaps, figure)];
    reasons.extend(columns.reasons);

    let wins = input.wins((MOST_SEARCHED / input.position.len()).clamp(1, 4096)).await?;
    let win_in = |index: usize| wins.iter().find(|next| moves_in(input, next, index));
    let mut next = None;
    if let Some((index, new)) = columns.cut {
        let Some(position) = win_in(index) else { return Ok(None) };
        let name = &parts[index].name;
        let to = input.setup.write(position);
        reasons.push(Reason::told(say!(
            lang,
            "So look in {name} for a move to the value {new}. There is one: {to}.",
            "于是在 {name} 中找一步，使它的 SG 值变成 {new}。这样的走法是有的：{to}。"
        )));
        next = Some(position.clone());
    }

    let total = values.iter().fold(0, |total, value| total ^ value);
    let rising = (0..parts.len().min(MOST_DRAWN)).filter(|&at| values[at] ^ total > values[at]);
    let raise = rising.filter_map(|index| Some((index, win_in(index)?))).next();
    let figure = raise.and_then(|(index, _)| Columns::after(&values, index, values[index] ^ total));
    let growth = match raise {
        Some((index, position)) => {
            let name = &parts[index].name;
            let old = values[index];
            let new = old ^ total;
            let to = input.setup.write(position);
            say!(
                lang,
                "Unlike a Nim heap, a part can also grow. Raising {name} from {old} to {new} makes the XOR 0 as well: {to}.",
                "与 Nim 堆不同，子游戏的 SG 值还可能变大。把 {name} 从 {old} 提高到 {new}，异或同样变成 0：{to}。",
            )
        }
        None => say!(
            lang,
            "Unlike a Nim heap, a part may also move to a larger value. That never saves the loser: the winner moves it straight back down.",
            "与 Nim 堆不同，子游戏还可能走到更大的值。但这救不了必败方：必胜方可以立刻把它变回原来的值。",
        ),
    };
    reasons.push(Reason::shown(growth, figure));
    Ok(Some(ArgumentBody { reasons, next }))
}

/// Draws the parts' outcomes, and that of their sum.
async fn equation(sketch: &mut Sketch, input: &mut ArgumentInput<'_>, y: f32) -> Option<()> {
    if input.parts().nth(MOST_DRAWN).is_some() {
        return None;
    }
    let parts = addends(input).await?;
    let mut end = Point::default();
    for (index, part) in parts.iter().enumerate() {
        let min = Point::new((index % 2) as f32 * 124.0, y + (index / 2) as f32 * LINE);
        part.draw(sketch, Rect { min, max: min + Point::new(104.0, LINE - 8.0) });
        end = min + Point::new(121.0, LINE / 2.0 + 4.0);
        let sign = if index + 1 < parts.len() { "+" } else { "=" };
        sketch.text(end, Anchor::Middle, Ink::Text, &sign);
    }
    sketch.node(end + Point::new(34.0, 0.0), Some(input.evaluation.verdict), Role::Current);
    Some(())
}

/// Three sums of two Nim heaps, which no rule on the parts' results can explain.
async fn counterexamples(input: &ArgumentInput<'_>) -> Option<Sketch> {
    let mut sketch = Sketch::default();
    for (row, [a, b]) in [[1, 1], [2, 2], [2, 3]].into_iter().enumerate() {
        let setup = Setup::built_in(&format!("misere nim({a}) + nim({b})")).ok()?;
        let mut own =
            ArgumentInput::new(&setup, &setup.start, input.lang, input.meter).await.ok()?;
        equation(&mut sketch, &mut own, row as f32 * LINE).await?;
    }
    Some(sketch)
}

pub async fn misere(input: &mut ArgumentInput<'_>) -> ArgumentBody {
    let lang = input.lang;
    let mut own = Sketch::default();
    let drawn = equation(&mut own, input, 0.0).await;
    let here = say!(
        lang,
        "Under misère play each part has an outcome, but the sum's outcome had to be found by searching the whole sum.",
        "反常规则下每个子游戏都有自己的胜负，但整个和的胜负只能靠搜索整个和得到。",
    );
    let fails = say!(
        lang,
        "XOR cannot do it. The first two sums below both have XOR 0, yet one is N and one is P. The last two are both N + N, and they differ too. Copying the opponent's moves, which makes equal parts cancel, now takes the last stone and loses.",
        "异或在这里行不通。下面前两个和的异或都是 0，却一个必胜、一个必败；后两个都是“必胜 + 必胜”，结果也不同。让相同的子游戏互相抵消靠的是模仿对手，而现在一味模仿会取到最后一颗而输掉。",
    );
    let reasons = vec![
        Reason::shown(here, drawn.map(|()| own)),
        Reason::shown(fails, counterexamples(input).await),
    ];
    ArgumentBody { reasons, next: None }
}
