//! Theorems in which the winner answers each move: Bash's groups, and equal pairs.

use mexlab_scene::{Ink, Paint, Point, Sketch};
use mexlab_solver::ranking;

use super::{Reason, joined, shown, told};
use crate::boards::{Table, counted};

const PITCH: f32 = 28.0;

pub fn groups(table: &Table) -> Option<Vec<Reason>> {
    const MOST_GROUPS: u64 = 8;
    let (lang, heap, size) = (table.lang, table.now[0], table.parameters[0] + 1);
    let (groups, rest) = (heap / size, heap % size);
    let figure = (size <= 12).then(|| {
        let mut sketch = Sketch::default();
        let (middle, bottom) = ((size - 1) as f32 * PITCH / 2.0, size as f32 * PITCH + 4.0);
        for (group, column) in counted(groups.min(MOST_GROUPS) + u64::from(rest > 0)) {
            let (x, spare) = (column * (PITCH + 18.0), group == groups.min(MOST_GROUPS));
            if group + 2 == MOST_GROUPS && groups > MOST_GROUPS {
                sketch.label(Point::new(x, middle), &"…");
                continue;
            }
            let (stones, paint, ink) = if spare {
                (rest, Paint::Lit, Ink::Accent)
            } else {
                (size, Paint::Frame, Ink::Muted)
            };
            sketch.block(Point::new(x, middle), PITCH + 8.0, bottom + 4.0, paint);
            counted(stones).for_each(|(_, up)| {
                sketch.disc(Point::new(x, 2.0 * middle - up * PITCH), 11.0, Paint::Solid(ink))
            });
            sketch.label(Point::new(x, bottom + 2.0), &stones);
        }
        sketch
    });
    let split = say!(
        lang,
        "Put the stones in groups of m + 1: {heap} = {groups} × {size} + {rest}.",
        "把石子按每 m + 1 颗分成一组：{heap} = {groups} × {size} + {rest}。",
    );
    let answer = say!(
        lang,
        "No move can take a whole group. Whoever opens one, taking k, sees the other player finish it with {size} − k. So take the remainder, if there is one, and answer from then on.",
        "一步取不完一整组。谁先动一组、取走 k 颗，对方就取走剩下的 {size} − k 颗。所以有余数就先取走余数，之后只需应对。",
    );
    Some(vec![shown(split, figure), told(answer)])
}

pub fn misere_groups(table: &Table) -> Option<Vec<Reason>> {
    let aside = say!(
        table.lang,
        "Set one stone aside, for the loser. Whoever takes the last of the others wins, so play the ordinary game on those.",
        "先拿开一颗，留给输家。谁取走其余石子中的最后一颗谁就赢，所以只需对其余石子按普通规则来玩。",
    );
    Some(
        [vec![told(aside)], groups(&Table { now: vec![table.now[0] - 1], ..table.clone() })?]
            .concat(),
    )
}

/// The non-empty heaps as columns, smallest first: equal pairs boxed, and the others lit.
fn pairs(heaps: &[u64]) -> (Vec<u64>, Option<Sketch>) {
    let sorted: Vec<u64> = ranking(heaps.len(), &|a, b| heaps[a].cmp(&heaps[b]))
        .into_iter()
        .map(|i| heaps[i])
        .collect();
    let drawable = heaps.len() <= 14 && heaps.iter().all(|&heap| heap <= 14);
    let (mut sketch, mut unpaired, mut x) = (Sketch::default(), Vec::new(), 0.0);
    for run in sorted.chunk_by(|a, b| a == b).filter(|run| run[0] > 0).flat_map(|run| run.chunks(2))
    {
        unpaired.extend((run.len() == 1).then_some(run[0]));
        if drawable {
            let (width, height) = (run.len() as f32 * PITCH, run[0] as f32 * PITCH);
            let (paint, ink) =
                if run.len() == 1 { (Paint::Lit, Ink::Accent) } else { (Paint::Frame, Ink::Muted) };
            sketch.block(
                Point::new(x + width / 2.0, -height / 2.0),
                width + 8.0,
                height + 8.0,
                paint,
            );
            for _ in run {
                counted(run[0]).for_each(|(_, up)| {
                    sketch.disc(
                        Point::new(x + PITCH / 2.0, -(up + 0.5) * PITCH),
                        11.0,
                        Paint::Solid(ink),
                    )
                });
                sketch.label(Point::new(x + PITCH / 2.0, 18.0), &run[0]);
                x += PITCH;
            }
            x += 20.0;
        }
    }
    (unpaired, (x > 0.0).then_some(sketch))
}

pub fn equal_pairs(table: &Table) -> Option<Vec<Reason>> {
    let (lang, (unpaired, figure)) = (table.lang, pairs(&table.now));
    let mirror = say!(
        lang,
        "When all heaps are in equal pairs, the second player mirrors: cut the partner of the heap that was taken from down to the same size, and use some of those stones to even any other pair that was given to.",
        "各堆两两相等时，后手只需模仿：对手取了哪一堆，就把与它配对的那堆取到同样多；别的对若被分到了石子，就用取下的石子把它们补平。",
    );
    let Some(after) = table.winning().into_iter().next() else {
        return Some(vec![shown(mirror, figure)]);
    };
    let list = joined(&unpaired, ", ");
    let odd = say!(
        lang,
        "Set equal pairs aside. These heaps have no partner: {list}.",
        "先把相等的堆配成对。没有配上的是：{list}。"
    );
    let mend = say!(
        lang,
        "The largest of them has more stones than all the gaps between the others, so one move can pair them all.",
        "其中最大的一堆比其余各堆之间的差距之和还多，所以一步就能让它们全部成对。",
    );
    Some(vec![shown(odd, figure), shown(mend, pairs(&after).1), told(mirror)])
}
