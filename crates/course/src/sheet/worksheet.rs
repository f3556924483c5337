//! A lesson with the numbers of its questions drawn.

use std::ops::Range;

use mexlab::request::{Export, Request};
use mexlab::{ExportOptions, Format, Labelling, Lang, Meter, NodeStyle, Session, Source, SumStyle};
use pulldown_cmark::{Event, Tag};

use super::picture::BoardPicture;
use crate::exercise::Pose;
use crate::manuscript::{Flaw, Manuscript, Markup, read_step};
use crate::seeds::ExerciseKind;
use crate::variant::{Variant, Vary};

/// The longest graph that is listed beside its picture.
const LONGEST_LISTED_GRAPH: usize = 2000;

/// The most work that a printed graph may take, and the most bytes.
const GRAPH_MOVES: u64 = 200_000;
const LONGEST_TIKZ: usize = 300_000;

/// What each format is written from.
pub(super) struct Worksheet<'a> {
    pub manuscript: &'a Manuscript,
    /// One for each variant.
    pub seeds: Vec<u32>,
    pub lang: Lang,
    pub questions: Vec<SheetQuestion>,
    pub meter: &'a Meter,
    session: &'a Session,
}

pub(super) struct SheetQuestion {
    /// Its index among the figures.
    pub figure: usize,
    pub points: f64,
    /// Whether symmetric positions share a node of its graph.
    pub merge: bool,
    /// One for each seed.
    pub variants: Vec<Variant>,
}

impl<'a> Worksheet<'a> {
    pub async fn new(
        manuscript: &'a Manuscript,
        seeds: Vec<u32>,
        lang: Lang,
        session: &'a Session,
        meter: &'a Meter,
    ) -> Result<Self, Flaw> {
        let mut questions = Vec::new();
        for (index, (figure, written)) in manuscript.questions().enumerate() {
            let refused = |error| Flaw::refused(written.span.clone(), &error);
            let task = written.assignment().map_err(refused)?;
            let points = task.points;
            let merge = task.merge;
            let seeds = seeds.iter().map(|&seed| task.seed_in_sheet(seed, index)).collect();
            let variants = Vary { task, seeds }.answer(session, meter).await.map_err(refused)?;
            questions.push(SheetQuestion { figure, points, merge, variants });
        }
        Ok(Self { manuscript, seeds, lang, questions, meter, session })
    }

    pub fn title(&self) -> &str {
        let title = self.manuscript.title.as_deref().filter(|title| !title.is_empty());
        title.unwrap_or(self.lang.pick("Worksheet", "作业"))
    }

    /// The markup after the title.
    pub fn body(&self) -> Range<usize> {
        self.manuscript.heading.end..self.manuscript.markup.len()
    }

    /// The markup that introduces the whole sheet, and that which leads up to each question and
    /// follows the last. The first question's begins at the last heading above it.
    pub fn passages(&self) -> (Range<usize>, Vec<Range<usize>>) {
        let markup = &self.manuscript.markup;
        let is_question = |piece: &Markup| matches!(piece, Markup::Figure(index) if self.questions.iter().any(|own| own.figure == *index));
        let is_heading =
            |piece: &Markup| matches!(piece, Markup::Plain(Event::Start(Tag::Heading { .. })));
        let body = self.body();
        let ends: Vec<usize> =
            body.clone().filter(|&at| is_question(&markup[at])).chain([body.end]).collect();
        let mut start =
            (body.start..ends[0]).rfind(|&at| is_heading(&markup[at])).unwrap_or(body.start);
        let introduction = body.start..start;
        let mut passages = Vec::new();
        for end in ends {
            passages.push(start..end);
            start = end + 1;
        }
        (introduction, passages)
    }

    /// A question's position. A table or a formula has none.
    pub async fn question_picture(&self, variant: &Variant) -> Option<BoardPicture> {
        if variant.table.is_some() {
            return None;
        }
        BoardPicture::new(&variant.source, self.session, self.meter).await.ok()
    }

    /// The TikZ of a `colour` question's graph, at a step or else solved.
    pub async fn graph_to_colour(
        &self,
        question: &SheetQuestion,
        variant: &Variant,
        step: Option<u32>,
    ) -> Option<String> {
        if variant.kind != ExerciseKind::Colour {
            return None;
        }
        let mut options = ExportOptions::default();
        options.draw = Pose::drawing(variant.kind, question.merge);
        // There must be room to write in each node.
        options.nodes = NodeStyle::Labels;
        options.sum = SumStyle::Product;
        options.step = step;
        self.tikz(variant.source.clone(), options).await
    }

    /// The TikZ of a figure that shows its graph at some step, in the usual order.
    pub async fn figure_graph(&self, index: usize) -> Option<String> {
        let figure = &self.manuscript.figures[index];
        let word =
            |key: &str| figure.get(key).map(|own| own.trim().to_lowercase()).unwrap_or_default();
        let step = read_step(figure.get("step")?)?;
        let is_end = step == u32::MAX;
        let is_usual_order = matches!(&*word("order"), "" | "bottom-up");
        if !matches!(&*word("view"), "" | "graph") || !is_usual_order && !is_end {
            return None;
        }
        let mut options = ExportOptions::default();
        options.step = if is_end { None } else { Some(step) };
        options.draw.merge = !matches!(&*word("merge"), "0" | "false");
        options.draw.labelling = match &*word("labels") {
            "outcome" => Labelling::Outcome,
            "misere" => Labelling::Misere,
            "genus" => Labelling::Genus,
            _ => Labelling::Grundy,
        };
        if word("sum") == "product" {
            options.sum = SumStyle::Product;
        }
        self.tikz(figure.source(), options).await
    }

    /// `None` if the graph is too large to print.
    async fn tikz(&self, source: Source, mut options: ExportOptions) -> Option<String> {
        options.format = Format::Tikz;
        options.lang = self.lang;
        let export = Export { source, options }.answer(self.session, self.meter);
        let tikz = self.meter.within(GRAPH_MOVES, export).await?.ok()?;
        Some(tikz).filter(|tikz| tikz.len() <= LONGEST_TIKZ)
    }

    /// The start of a figure that is no question.
    pub async fn figure_picture(&self, index: usize) -> Option<BoardPicture> {
        let source = self.manuscript.figures[index].source();
        BoardPicture::new(&source, self.session, self.meter).await.ok()
    }
}

/// The rules and the graph that a student must be shown to know the game.
pub(super) fn listings(source: &Source) -> Vec<&str> {
    let Ok(notation) = source.notation() else {
        return source.rules.as_deref().into_iter().collect();
    };
    let rules = source.rules.as_deref().filter(|_| notation.needs_rules());
    let graph = source.graph.as_deref().filter(|_| notation.needs_graph());
    let graph = graph.filter(|text| text.len() <= LONGEST_LISTED_GRAPH);
    rules.into_iter().chain(graph).map(|text| text.trim_matches('\n').trim_end()).collect()
}
