//! A sentence for each step of a sum.

use mexlab_games::{group_digits, list};
use mexlab_solver::Nimber;

use super::trace::{SumFrame, SumPhase, SumTrace};
use crate::shortened;
use crate::{Lang, narrate};

/// A setup in a sentence has at most this many characters.
const LONGEST_SETUP: usize = 80;

impl SumTrace {
    /// A part's title, with its number if another part has the same.
    pub fn part_name(&self, part: usize, lang: Lang) -> String {
        let title = self.parts[part].title.get(lang);
        if self.parts.iter().filter(|other| other.title.get(lang) == title).count() == 1 {
            return title.into();
        }
        let number = part + 1;
        say!(lang, "{title} (part {number})", "{title}（第 {number} 个）")
    }

    /// The addition, as in `3 ⊕ 5 ⊕ 1 = 7`.
    fn equation(&self, values: impl Fn(usize) -> Nimber) -> String {
        let values: Vec<Nimber> = (0..self.parts.len()).map(values).collect();
        format!("{} = {}", list(&values, " ⊕ "), values.iter().copied().sum::<Nimber>())
    }
}

impl SumFrame<'_> {
    /// What happens in this step, in words.
    pub fn narrate(&self, lang: Lang) -> String {
        match self.phase() {
            SumPhase::Start => {
                let count = self.trace().parts.len();
                say!(
                    lang,
                    "{count} games lie side by side, and a move is a move in just one of them. Who wins? Solve each part alone.",
                    "{count} 个游戏并排放着，每一步只能在其中一个里走。谁会赢？先单独求解每个子游戏。",
                )
            }
            SumPhase::Solving(part) => self.solving(part, lang),
            SumPhase::Shrinking(part) => self.shrinking(part, lang),
            SumPhase::Adding => self.adding(self.column().unwrap_or(0), lang),
            SumPhase::Total => self.totalling(lang),
            SumPhase::Choosing(part) => self.choosing(part, lang),
            SumPhase::Moving(part) => self.moving(part, lang),
        }
    }

    fn solving(&self, part: usize, lang: Lang) -> String {
        let name = self.trace().part_name(part, lang);
        let frame = self.part_frame(part);
        if frame.diagram().is_neighbourhood() {
            return say!(
                lang,
                "{name} has too many positions to step through. Here are a few of its options, with their values.",
                "{name}的局面太多，无法逐步演示。这里是它的几个后继和它们的 SG 值。",
            );
        }
        let sentence = narrate(frame, lang);
        say!(lang, "{name} alone: {sentence}", "单看{name}：{sentence}")
    }

    fn shrinking(&self, part: usize, lang: Lang) -> String {
        let name = self.trace().part_name(part, lang);
        let summand = &self.trace().parts[part];
        let value = summand.value;
        if summand.drawing.diagram.graph().has_cycles() {
            say!(
                lang,
                "{name} has cycles, yet Smith's form of the mex rule gives it the value {value}: it is worth a Nim heap of {value}.",
                "{name}有环，但推广的 mex 规则（Smith）仍给出 SG 值 {value}：它相当于一堆 {value} 颗的 Nim 石子。",
            )
        } else if value == Nimber::ZERO {
            say!(
                lang,
                "{name} has the value 0, like an empty Nim heap: any move in it can be answered in it.",
                "{name}的 SG 值是 0，相当于一个空的 Nim 堆：对手在这里走一步，总能在这里应一步。",
            )
        } else {
            say!(
                lang,
                "{name} has the value {value}: it can move to every smaller value and never to {value}, just like a Nim heap of {value}.",
                "{name}的 SG 值是 {value}：它能走到每个更小的值，却走不到 {value}，正像一堆 {value} 颗的 Nim 石子。",
            )
        }
    }

    fn adding(&self, bit: u32, lang: Lang) -> String {
        let opening = if bit + 1 == self.bits() {
            lang.pick(
                "Add the heaps in binary, without carrying. ",
                "把各堆写成二进制，不进位相加。",
            )
        } else {
            ""
        };
        let weight = group_digits(1 << bit);
        let count = self.trace().parts.iter().filter(|part| part.value.0 >> bit & 1 == 1).count();
        match count {
            0 => say!(
                lang,
                "{opening}No heap has a dot in the column of {weight}s, so the total has none.",
                "{opening}{weight} 这一列没有点，所以总和的这一位是 0。",
            ),
            1 => say!(
                lang,
                "{opening}One heap has a dot in the column of {weight}s. That is odd, so the total has one.",
                "{opening}{weight} 这一列有 1 个点，是奇数，所以总和的这一位是 1。",
            ),
            _ if count % 2 == 0 => say!(
                lang,
                "{opening}{count} heaps have a dot in the column of {weight}s. That is even, so they cancel.",
                "{opening}{weight} 这一列有 {count} 个点，是偶数，互相抵消。",
            ),
            _ => say!(
                lang,
                "{opening}{count} heaps have a dot in the column of {weight}s. That is odd, so the total has one.",
                "{opening}{weight} 这一列有 {count} 个点，是奇数，所以总和的这一位是 1。",
            ),
        }
    }

    fn totalling(&self, lang: Lang) -> String {
        let trace = self.trace();
        let equation = trace.equation(|part| trace.parts[part].value);
        if trace.value() == Nimber::ZERO {
            say!(
                lang,
                "{equation}, so the sum is P: a move changes one heap, the total is then not 0, and the opponent wins.",
                "{equation}，所以整个和是必败态 P：走一步只改变一堆，异或就不再是 0，对手获胜。",
            )
        } else {
            say!(
                lang,
                "{equation}. That is not 0, so the sum is N: the player to move wins by making it 0.",
                "{equation}，不为 0，所以整个和是必胜态 N：轮到的人把它变成 0 即可获胜。",
            )
        }
    }

    fn choosing(&self, part: usize, lang: Lang) -> String {
        let name = self.trace().part_name(part, lang);
        let value = self.trace().parts[part].value;
        let total = self.trace().value();
        let target = value + total;
        if target < value {
            say!(
                lang,
                "The heap of {name} has the total's leftmost dot, so it can fall: {value} ⊕ {total} = {target}. Bring it down from {value} to {target}.",
                "{name}这一堆含有总和最左边的点，所以能变小：{value} ⊕ {total} = {target}。把它从 {value} 减到 {target}。",
            )
        } else {
            say!(
                lang,
                "{value} ⊕ {total} = {target}. Unlike a Nim heap, {name} can also grow: bring it up from {value} to {target}.",
                "{value} ⊕ {total} = {target}。与 Nim 堆不同，{name}的值还能变大：把它从 {value} 提高到 {target}。",
            )
        }
    }

    fn moving(&self, part: usize, lang: Lang) -> String {
        let trace = self.trace();
        let Some(winning) = self.winning_move(part) else { return String::new() };
        let name = trace.part_name(part, lang);
        let how = winning.name.get(lang);
        let leaves = shortened(&winning.leaves, LONGEST_SETUP);
        let target = trace.parts[part].value + trace.value();
        let equation = trace.equation(|own| self.target(own).unwrap_or(trace.parts[own].value));
        say!(
            lang,
            "Win in {name}: {how}. That leaves {leaves}, worth {target}. Now {equation}, and the opponent loses.",
            "在{name}中获胜：{how}。剩下 {leaves}，SG 值是 {target}。现在 {equation}，对手必败。",
        )
    }
}
