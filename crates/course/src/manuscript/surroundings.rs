//! Ties a lesson's claims, cues and proofs to the figures around them.

use mexlab_games::both;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::flaw::Flaw;
use super::markup::{Anchor, Manuscript, Markup, Passage, Topic};

/// Where a piece stands. Bytes would not do: a translation must find the same figures.
#[derive(Clone, Copy, Default)]
struct BlockPosition {
    section: usize,
    block: usize,
}

impl BlockPosition {
    /// Least for the nearest `figure`: in the same section if possible, and of two the later.
    fn distance(self, figure: Self) -> (bool, usize, bool) {
        let gap = self.block.abs_diff(figure.block);
        (self.section != figure.section, gap, figure.block < self.block)
    }
}

impl Manuscript {
    /// Joins each numbered list of cues to the figure that follows it.
    pub(super) fn find_proofs(&mut self) {
        let old = std::mem::take(&mut self.markup);
        self.markup.extend_from_slice(&old[..self.heading.end]);
        let mut blocks = std::mem::take(&mut self.blocks).into_iter().peekable();
        while let Some(block) = blocks.next() {
            let start = self.markup.len();
            let pieces = &old[block.pieces];
            let figure = blocks.next_if(|next| {
                matches!(old[next.pieces.clone()], [Markup::Figure(_)]) && is_proof(pieces)
            });
            match &figure {
                Some(figure) => {
                    self.markup.push(Markup::ProofStart);
                    self.markup.extend_from_slice(pieces);
                    self.markup.extend_from_slice(&old[figure.pieces.clone()]);
                    self.markup.push(Markup::ProofEnd);
                }
                None => self.markup.extend_from_slice(pieces),
            }
            let end = figure.map_or(block.end, |figure| figure.end);
            self.blocks.push(Passage { pieces: start..self.markup.len(), end });
        }
    }

    pub(super) fn tie_to_figures(&mut self) {
        let mut here = BlockPosition::default();
        let mut figures = vec![here; self.figures.len()];
        let mut statements = vec![here; self.statements.len()];
        let mut cues = vec![here; self.cues.len()];
        for block in &self.blocks {
            here.block += 1;
            for piece in &self.markup[block.pieces.clone()] {
                match *piece {
                    Markup::Plain(Event::Start(Tag::Heading { .. })) => here.section += 1,
                    Markup::Figure(index) => figures[index] = here,
                    Markup::Open(Anchor::Statement(index)) => statements[index] = here,
                    Markup::Open(Anchor::Cue(index)) => cues[index] = here,
                    _ => {}
                }
            }
        }
        self.load_statements(&statements, &figures);
        self.aim_cues(&cues, &figures);
    }

    fn load_statements(&mut self, statements: &[BlockPosition], figures: &[BlockPosition]) {
        let rules = self.figures.iter().map(|figure| figure.get("rules").map_or("", |text| text));
        let functions: Vec<Vec<String>> = rules.map(defined_names).collect();
        for (index, here) in statements.iter().enumerate() {
            let nearest = |has: &dyn Fn(usize) -> bool| {
                let holders = (0..figures.len()).filter(|&figure| has(figure));
                holders.min_by_key(|&figure| here.distance(figures[figure]))
            };
            let statement = &self.statements[index];
            let words: Vec<&str> = statement.subject.split(ends_name).collect();
            let rules =
                nearest(&|figure| functions[figure].iter().any(|name| words.contains(&&**name)));
            let graph = nearest(&|figure| self.figures[figure].get("graph").is_some());
            self.statements[index].rules = rules;

            let statement = &self.statements[index];
            let needs_graph = || self.source(statement).notation().is_ok_and(|n| n.needs_graph());
            if graph.is_some() && statement.topic != Topic::Expression && needs_graph() {
                self.statements[index].graph = graph;
            }
        }
    }

    /// A cue moves the nearest figure of its section that is no question.
    fn aim_cues(&mut self, cues: &[BlockPosition], figures: &[BlockPosition]) {
        for (cue, here) in self.cues.iter_mut().zip(cues) {
            let can_step = |&figure: &usize| {
                figures[figure].section == here.section
                    && self.figures[figure].get("exercise").is_none()
            };
            let candidates = (0..figures.len()).filter(can_step);
            cue.figure = candidates.min_by_key(|&figure| here.distance(figures[figure]));
            if cue.figure.is_none() {
                self.flaws.push(Flaw::new(
                    cue.span.clone(),
                    both!("This cue has no figure to move.", "这个提示没有可以控制的图。"),
                    both!(
                        "Put a <mex-lab> under the same heading.",
                        "请在同一个标题下放一个 <mex-lab>。"
                    ),
                ));
            }
        }
    }
}

/// Whether a block is a numbered list, each of whose items holds a cue.
fn is_proof(block: &[Markup]) -> bool {
    if !matches!(block[0], Markup::Plain(Event::Start(Tag::List(Some(_))))) {
        return false;
    }
    let mut depth = 0;
    let mut has_cue = false;
    for piece in block {
        match piece {
            Markup::Plain(Event::Start(Tag::Item)) => depth += 1,
            Markup::Plain(Event::End(TagEnd::Item)) => {
                depth -= 1;
                if depth == 0 && !std::mem::take(&mut has_cue) {
                    return false;
                }
            }
            Markup::Open(Anchor::Cue(_)) => has_cue = true,
            Markup::Figure(_) => return false,
            _ => {}
        }
    }
    true
}

fn ends_name(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

fn defined_names(rules: &str) -> Vec<String> {
    let headings = rules.lines().filter_map(|line| line.trim_start().strip_prefix("def "));
    headings
        .filter_map(|heading| heading.trim().split(ends_name).next())
        .map(String::from)
        .collect()
}
