//! The Sprague-Grundy theorem on the sum at hand, and its failure under misère play.

use mexlab_scene::{Anchor, Ink, Paint, Point, Role, Sketch};
use mexlab_solver::Verdict;

use super::nim::bouton;
use super::{Reason, shown, told};
use crate::boards::counted;
use crate::{Lang, Match, Source};

const MOST_PARTS: usize = 8;

/// One part of a sum, on its own.
struct Part {
    name: String,
    verdict: Verdict,
}

fn parts(game: &Match, position: &[u64]) -> Option<Vec<Part>> {
    let part = |(term, numbers): (usize, &[u64])| {
        let verdict = game.evaluate(&game.setup.sum.position([(term, numbers)])).ok()?.verdict;
        Some(Part { name: game.setup.write_part(term, numbers), verdict })
    };
    let parts: Vec<_> = game.setup.sum.parts(position).take(MOST_PARTS + 1).collect();
    (parts.len() <= MOST_PARTS).then(|| parts.into_iter().map(part).collect())?
}

/// The parts in a row, each over the Nim heap of its value. Returns where the row ends.
fn side_by_side(sketch: &mut Sketch, parts: &[Part], y: f32) -> f32 {
    let mut left = 0.0;
    for (index, part) in parts.iter().enumerate() {
        let name: String = part.name.chars().take(30).collect();
        let width = (name.chars().count() as f32 * 9.2).max(96.0) + 34.0;
        let at = Point::new(left + width / 2.0, y);
        if index > 0 {
            sketch.text(Point::new(left, y), Anchor::Middle, Ink::Text, &"+");
        }
        sketch.text(at - Point::new(0.0, 38.0), Anchor::Middle, Ink::Text, &name);
        sketch.node(at, Some(part.verdict), Role::Resting);
        if let Some(value) = part.verdict.value {
            sketch.label(at + Point::new(0.0, 42.0), &format!("= nim({value})"));
            for (stone, _) in counted(value.0).take_while(|_| value.0 <= 20) {
                let column = (stone % 5) as f32 - (value.0.min(5) - 1) as f32 / 2.0;
                sketch.disc(
                    at + Point::new(column * 21.0, 68.0 + (stone / 5) as f32 * 21.0),
                    8.5,
                    Paint::Solid(Ink::Muted),
                );
            }
        }
        left += width;
    }
    left
}

pub fn normal(game: &Match, lang: Lang) -> Option<Vec<Reason>> {
    let Some(before) = parts(game, game.now()) else {
        return Some(bouton(
            &game.table(0, lang).nim_heaps().filter(|heaps| !heaps.is_empty())?,
            lang,
        ));
    };
    let values: Vec<u64> =
        before.iter().map(|part| Some(part.verdict.value?.0)).collect::<Option<_>>()?;
    let mut sketch = Sketch::default();
    side_by_side(&mut sketch, &before, 0.0);
    let heaps = say!(
        lang,
        "Value each part alone. A part of value v can move to every smaller value and never to v, just as a Nim heap of v stones can.",
        "先单独算出每个子游戏的 SG 值。SG 值为 v 的子游戏能走到每个更小的值，却走不到 v，正像一堆 v 颗的 Nim 石子。",
    );
    let mut reasons = [vec![shown(heaps, Some(sketch))], bouton(&values, lang)].concat();

    // Each winning move, as the part that it changes and that part's new value.
    let total = values.iter().fold(0, |total, value| total ^ value);
    let moves = game.winning(game.now(), 40);
    let own: Vec<_> = game.setup.sum.parts(game.now()).collect();
    let change = |next: &Vec<u64>| {
        let mut after = game.setup.sum.parts(next);
        let index = own.iter().position(|&part| after.next() != Some(part))?;
        Some((index, values[index] ^ total, game.setup.write(next)))
    };
    let changes: Vec<(usize, u64, String)> = moves.iter().filter_map(change).collect();
    let find =
        |raises: bool| changes.iter().find(|(index, new, _)| (*new > values[*index]) == raises);
    reasons.extend(find(false).map(|(index, new, next)| {
        let name = &before[*index].name;
        told(say!(
            lang,
            "So look in {name} for a move to the value {new}. There is one: {next}.",
            "于是在 {name} 中找一步，使它的 SG 值变成 {new}。这样的走法是有的：{next}。"
        ))
    }));
    reasons.push(told(match find(true) {
        Some((index, new, next)) => {
            let (name, old) = (&before[*index].name, values[*index]);
            say!(
                lang,
                "Unlike a Nim heap, a part can also grow. Raising {name} from {old} to {new} makes the XOR 0 as well: {next}.",
                "与 Nim 堆不同，子游戏的 SG 值还可能变大。把 {name} 从 {old} 提高到 {new}，异或同样变成 0：{next}。",
            )
        }
        None => say!(
            lang,
            "Unlike a Nim heap, a part may also move to a larger value. That never saves the loser: the winner moves it straight back down.",
            "与 Nim 堆不同，子游戏还可能走到更大的值。但这救不了必败方：必胜方可以立刻把它变回原来的值。",
        ),
    }));
    Some(reasons)
}

pub fn misere(game: &Match, lang: Lang) -> Option<Vec<Reason>> {
    let equation = |sketch: &mut Sketch, game: &Match, y: f32| {
        let end = side_by_side(sketch, &parts(game, game.now())?, y);
        sketch.text(Point::new(end, y), Anchor::Middle, Ink::Text, &"=");
        sketch.node(Point::new(end + 46.0, y), game.verdict_at(game.turn()).ok(), Role::Current);
        Some(())
    };
    let (mut own, mut others) = (Sketch::default(), Sketch::default());
    let drawn = equation(&mut own, game, 0.0);
    for (row, heaps) in ["1) + nim(1", "2) + nim(2", "2) + nim(3"].into_iter().enumerate() {
        equation(
            &mut others,
            &Match::new(&Source::new(format!("misere nim({heaps})"))).ok()?,
            row as f32 * 84.0,
        )?;
    }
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
    Some(vec![shown(here, drawn.map(|()| own)), shown(fails, Some(others))])
}
