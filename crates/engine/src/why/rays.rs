//! The two games of the golden ratio: Wythoff's rays, and Euclid's chain of forced moves.

use mexlab_games::wythoff_pair;
use mexlab_scene::{Anchor, Emphasis, Ink, Paint, Point, Role, Sketch};
use mexlab_solver::Verdict;

use super::{Reason, shown, told};
use crate::boards::Table;

const SIDE: f32 = 320.0;
const INVERSE_PHI: f32 = 0.618_034;

pub fn golden(table: &Table) -> Option<Vec<Reason>> {
    let (lang, a, b) = (table.lang, table.now[0], table.now[1]);
    let reach = a.max(b).max(7) + 1;
    let unit = SIDE / reach as f32;
    let at = |a: u64, b: u64| Point::new(b as f32, -(a as f32)) * unit;
    let mut sketch = Sketch::default();
    for (end, name) in [(at(reach, 0), "a"), (at(0, reach), "b")] {
        sketch.line(Point::default(), end, Paint::Frame);
        sketch.label(end * 1.05, &name);
    }
    for line in (1..reach).take_while(|_| reach <= 26) {
        sketch.line(at(line, 0), at(line, reach), Paint::Rule);
        sketch.line(at(0, line), at(reach, line), Paint::Rule);
    }
    for (end, name) in [
        (Point::new(SIDE, -SIDE * INVERSE_PHI), "b = φa"),
        (Point::new(SIDE * INVERSE_PHI, -SIDE), "a = φb"),
    ] {
        sketch.line(Point::default(), end, Paint::Ghost(Ink::P));
        sketch.text(end + Point::new(6.0, -8.0), Anchor::Start, Ink::Muted, &name);
    }
    let size = (unit * 0.6).max(3.0);
    for [low, high] in
        (0..).map_while(wythoff_pair).take_while(|pair| pair[1] < reach && reach <= 200)
    {
        for centre in [at(low, high), at(high, low)] {
            sketch.block(centre, size, size, Paint::Solid(Ink::P));
        }
    }
    for next in table
        .winning()
        .iter()
        .map(|next| at(next[0], next[1]))
        .filter(|&next| (next - at(a, b)).length() > 24.0)
    {
        sketch.arrow(at(a, b), next, 0.0, 5.0, Emphasis::Move);
    }
    sketch.disc(at(a, b), 6.0, Paint::Lit);
    let rays = say!(
        lang,
        "The P positions hug two rays, of slopes φ and 1/φ. Each row, column and diagonal holds exactly one, so no move joins two, and from anywhere else a move reaches one.",
        "必败态紧贴两条射线，斜率分别是 φ 和 1/φ。每一行、每一列、每条对角线上恰有一个，所以必败态之间走不通，而从别处总能一步走到必败态。",
    );
    let (k, least) = (a.abs_diff(b), a.min(b));
    let oriented = |[low, high]: [u64; 2]| if a > b { [low, high, low] } else { [low, low, high] };
    let test = match wythoff_pair(k).map(oriented) {
        Some([low, first, second]) => say!(
            lang,
            "The difference is k = {k} and ⌊kφ⌋ = {low}, so this diagonal's P position is ({first}, {second}). The smaller heap here is {least}.",
            "两堆之差 k = {k}，⌊kφ⌋ = {low}，所以这条对角线上的必败态是 ({first}, {second})。这里较小的一堆是 {least}。",
        ),
        None => say!(
            lang,
            "The difference is k = {k}, and ⌊kφ⌋ is more than {least}.",
            "两堆之差 k = {k}，⌊kφ⌋ 大于 {least}。"
        ),
    };
    Some(vec![shown(rays, Some(sketch)), told(test)])
}

pub fn chain(table: &Table) -> Option<Vec<Reason>> {
    const MOST_LINKS: usize = 7;
    let lang = table.lang;
    let forced = |&[a, b]: &[u64; 2]| {
        (a.min(b) > 0 && a != b && a.max(b) / a.min(b) == 1)
            .then(|| if a > b { [a - b, b] } else { [a, b - a] })
    };
    let chain: Vec<[u64; 2]> =
        std::iter::successors(Some([table.now[0], table.now[1]]), forced).collect();
    let (moves, &[a, b]) = (chain.len() - 1, chain.last()?);
    if a.min(b) == 0 {
        return None;
    }
    let mut sketch = Sketch::default();
    let links =
        chain.iter().enumerate().filter(|(index, _)| *index < 3 || index + MOST_LINKS - 3 > moves);
    for (row, (index, link)) in links.enumerate() {
        let at = Point::new(0.0, row as f32 * 62.0);
        let verdict = table.verdict(link).map(|verdict| Verdict { value: None, ..verdict });
        if row > 0 {
            sketch.arrow(
                at - Point::new(0.0, 62.0),
                at,
                0.0,
                20.0,
                if row == 3 && index > 3 { Emphasis::Call } else { Emphasis::Resting },
            );
        }
        sketch.node(at, verdict, if index == moves { Role::Current } else { Role::Resting });
        let note = if index == moves {
            lang.pick("decides", "掌握主动")
        } else {
            lang.pick("forced", "别无选择")
        };
        sketch.text(
            at + Point::new(36.0, 0.0),
            Anchor::Start,
            Ink::Text,
            &format!("({}, {})  {note}", link[0], link[1]),
        );
    }
    let chain = say!(
        lang,
        "While the larger heap is less than twice the smaller there is only one move, and P and N alternate. Forced moves from here: {moves}. They end at ({a}, {b}).",
        "较大的一堆不到较小一堆的两倍时只有一种走法，必胜与必败交替出现。从这里开始有 {moves} 步别无选择，最后到达 ({a}, {b})。",
    );
    let (small, rest) = (a.min(b), a.max(b) % a.min(b));
    let choice = match small.checked_add(rest).filter(|_| rest > 0) {
        Some(above) => say!(
            lang,
            "Whoever moves there wins, having a choice: cut the larger heap to {rest}, or to {above}, which forces the opponent to cut it to {rest}. One of the two leaves a P position.",
            "在那里走的人必胜，因为有得选：把大堆取到剩 {rest}，或取到剩 {above}、迫使对手取到剩 {rest}。两者之中必有一个是必败态。",
        ),
        None => say!(
            lang,
            "Whoever moves there wins by emptying a heap.",
            "在那里走的人可以取光一堆，直接获胜。"
        ),
    };
    Some(vec![shown(chain, Some(sketch)), told(choice)])
}
