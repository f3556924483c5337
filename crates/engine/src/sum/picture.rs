//! A step of a sum as a picture, with its few words.

use mexlab_scene::sum::{Addition, GroupedPicture, SumView, SummandCard};
use mexlab_scene::{NodeStyle, Point, Sketch};
use mexlab_solver::Nimber;

use super::trace::{SumFrame, SumPhase};
use crate::Lang;

impl SumFrame<'_> {
    /// The picture that an export of this step has, for a page of about this size.
    pub fn sketch(&self, size: Point, nodes: NodeStyle, lang: Lang) -> Sketch {
        self.grouped_picture(size, nodes, lang).sketch()
    }

    pub(crate) fn grouped_picture(
        &self,
        size: Point,
        nodes: NodeStyle,
        lang: Lang,
    ) -> GroupedPicture {
        let parts = (0..self.trace().parts.len()).map(|part| self.card(part, lang)).collect();
        SumView { parts, nodes, addition: self.addition(lang) }.draw(size)
    }

    /// A part's value, once it is known.
    fn heap(&self, part: usize) -> Option<Nimber> {
        if self.is_heap(part) { Some(self.trace().parts[part].value) } else { None }
    }

    fn card(&self, part: usize, lang: Lang) -> SummandCard<'_> {
        let summand = &self.trace().parts[part];
        let value = self.heap(part);
        let winning = self.winning_move(part);
        let worth =
            value.map(|value| say!(lang, "worth a heap of {value}", "相当于 {value} 颗的一堆"));
        let news = winning.map(|winning| {
            let how = winning.name.get(lang);
            say!(lang, "Win: {how}.", "获胜：{how}。")
        });
        let is_solving = self.phase() == SumPhase::Solving(part);
        let target = self.target(part);
        SummandCard {
            name: self.trace().part_name(part, lang),
            rule: summand.rule.get(lang),
            board: &summand.board,
            after: winning.map(|winning| &winning.after),
            value,
            target,
            worth: worth.unwrap_or_default(),
            news: news.unwrap_or_default(),
            is_current: is_solving || target.is_some() || self.phase() == SumPhase::Shrinking(part),
            solving: if is_solving { Some(self.part_frame(part)) } else { None },
        }
    }

    fn addition(&self, lang: Lang) -> Addition {
        let parts = &self.trace().parts;
        let total = self.trace().value();
        let chosen = (0..parts.len()).find(|&part| self.target(part).is_some());
        let news = match (self.phase(), chosen) {
            (_, Some(part)) => {
                let value = parts[part].value;
                let target = value + total;
                say!(
                    lang,
                    "{value} ⊕ {total} = {target}: bring the {value} to {target}.",
                    "{value} ⊕ {total} = {target}：把 {value} 变成 {target}。",
                )
            }
            (SumPhase::Total, _) if total == Nimber::ZERO => {
                say!(lang, "The total is 0: the player to move loses.", "总和是 0：轮到谁走谁输。")
            }
            (SumPhase::Total, _) => {
                say!(lang, "Not 0: the player to move wins.", "总和不是 0：轮到谁走谁赢。")
            }
            _ => String::new(),
        };
        Addition {
            title: say!(lang, "Add without carrying", "不进位相加"),
            heaps: (0..parts.len()).map(|part| self.heap(part)).collect(),
            bits: self.bits(),
            added: (0..self.bits()).filter(|&bit| self.is_added(bit)).count() as u32,
            column: self.column(),
            chosen,
            news,
            is_current: matches!(self.phase(), SumPhase::Adding | SumPhase::Total),
        }
    }
}
