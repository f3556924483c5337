//! The games on a grid: Cram's regions and their XOR, and the value of each bite in Chomp.

use mexlab_games::{chomp_bite, chomp_rows, cram_regions};
use mexlab_scene::{Paint, Role, Sketch};

use super::{Reason, joined, shown, told};
use crate::boards::{Table, chocolate, dominoes};

/// The regions' values, as `1 ⊕ 2`.
fn terms(table: &Table, position: &[u64]) -> Option<String> {
    let mut values = Vec::new();
    for verdict in dominoes::verdicts(table, position) {
        values.push(verdict?.value?.0);
    }
    Some(joined(&values, " ⊕ "))
}

pub fn regions(table: &Table) -> Option<Vec<Reason>> {
    let (lang, table) = (table.lang, &table.still());
    let (value, regions) = (table.verdict(&table.now)?.value?, cram_regions(&table.now));
    let text = match &regions[..] {
        [whole] if whole.is_won_by_copying() => say!(
            lang,
            "A half turn takes the free squares to themselves, and no domino onto itself. The second player answers each domino with its image, and so moves last: the value is 0.",
            "空格绕中心转半圈后与自身重合，而且任何骨牌都不会与它的像重叠。后手每次都在对称的位置应一手，总能走最后一步：SG 值是 0。",
        ),
        [_] => say!(
            lang,
            "The free squares form one region. Each move leaves regions whose values add by XOR, and the mex over all the moves is {value}.",
            "空格连成一块。每种走法都留下若干连通块，它们的 SG 值按异或相加；对所有走法取 mex，得到 {value}。",
        ),
        _ => {
            let (count, terms) = (regions.len(), terms(table, &table.now)?);
            say!(
                lang,
                "The board has fallen into {count} regions. No domino touches two, so they are separate games, and their values add by XOR: {terms} = {value}.",
                "棋盘已经分成 {count} 个连通块。骨牌不可能横跨两块，所以它们是互不相干的游戏，SG 值按异或相加：{terms} = {value}。",
            )
        }
    };
    let mut reasons = vec![shown(text, dominoes::picture(table, &table.now, true))];
    if let Some(next) = table.winning().first() {
        let text = match cram_regions(next).len() {
            0 => say!(
                lang,
                "This domino leaves no room for another.",
                "放下这块骨牌后，再也放不下第二块。"
            ),
            1 => say!(
                lang,
                "This domino leaves one region, of value 0.",
                "放下这块骨牌后只剩一个连通块，SG 值是 0。"
            ),
            _ => {
                let terms = terms(table, next)?;
                say!(
                    lang,
                    "This domino leaves regions that cancel: {terms} = 0.",
                    "放下这块骨牌后，各连通块互相抵消：{terms} = 0。",
                )
            }
        };
        reasons.push(shown(text, dominoes::picture(table, next, true)));
    }
    Some(reasons)
}

pub fn bites(table: &Table) -> Option<Vec<Reason>> {
    let (lang, rows, value) =
        (table.lang, chomp_rows(&table.now), table.verdict(&table.now)?.value?);
    let figure = chocolate::squares(&table.now).map(|squares| {
        let mut sketch = Sketch::default();
        chocolate::poison(&mut sketch);
        for &(row, column, at) in &squares[1..] {
            sketch.block(at, chocolate::SQUARE - 2.0, chocolate::SQUARE - 2.0, Paint::Rule);
            sketch.node(at, table.verdict(&chomp_bite(&rows, row, column)), Role::Resting);
        }
        sketch
    });
    let mex = say!(
        lang,
        "Give each square the value of the bar that eating from there leaves. The least number missing among them is this bar's value, {value}. A bite wins just when it leaves 0.",
        "在每一格上写下从那里吃起后剩余部分的 SG 值。其中没有出现的最小自然数就是当前的 SG 值：{value}。只有留下 0 的吃法才能获胜。",
    );
    let stealing = (table.now.len() == 2).then(|| {
        told(say!(
            lang,
            "A full bar must have such a bite. Eat the last square alone: either that wins, or the opponent has a winning reply. Any reply would have eaten that square too, so it could have been played first.",
            "完整的巧克力一定有这样的吃法。先只吃最后一格：要么这一步就能获胜，要么对手有必胜的应法；而任何应法本来就会连这一格一起吃掉，所以先手可以抢先那样走。",
        ))
    });
    Some([shown(mex, figure)].into_iter().chain(stealing).collect())
}
