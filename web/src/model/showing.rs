//! Which step is on show, and what is said of it.

use std::rc::Rc;

use mexlab::scene::Frame;
use mexlab::{
    Drawing, Node, Order, SumFrame, SumPhase, SumStyle, SumTrace, narrate, narrate_working,
};
use mexlab_course::Question;

use super::settings::{Bookmark, END, View};
use super::state::Model;
use super::timeline::Timeline;
use super::{pointing, quotient};

/// How long a step of a graph lasts at normal speed.
const BEAT_MS: u32 = 1300;

impl Model {
    /// How far the reader has come in the picture on show.
    pub fn bookmark(&self) -> &Bookmark {
        self.setup.bookmark(&self.settings)
    }

    /// The sum on show, unless it is shown as its product graph.
    pub fn sum(&self) -> Option<&SumTrace> {
        let is_in_parts = self.settings.sum == SumStyle::Parts && self.settings.exercise.is_none();
        self.setup.shown()?.exploration.sum.as_ref().filter(|_| is_in_parts)
    }

    /// Whether the view on show has steps.
    pub fn has_steps(&self) -> bool {
        [View::Graph, View::Why, View::Quotient].into_iter().any(|view| self.settings.shows(view))
    }

    /// The steps on show, which may be old ones.
    pub fn timeline(&self) -> Option<Timeline<'_>> {
        let diagram = &self.setup.shown()?.exploration.drawing.diagram;
        Some(match self.sum() {
            Some(sum) if self.settings.shows(View::Graph) => Timeline::Sum(sum),
            _ if self.settings.shows(View::Why) => Timeline::Argument(
                self.play.argue.last().map_or(0, |last| last.reply.reasons.len()),
            ),
            _ if self.settings.shows(View::Quotient) => Timeline::Quotient(
                self.misere.quotient.last().map_or(0, |last| last.reply.last_step()),
            ),
            _ => Timeline::Graph(diagram),
        })
    }

    /// The steps that are asked for, once they are here.
    pub(super) fn fresh_timeline(&self) -> Option<Timeline<'_>> {
        self.setup.explore.fresh()?;
        let is_awaited = self.settings.shows(View::Why) && self.play.argue.fresh().is_none()
            || self.settings.shows(View::Quotient) && self.misere.quotient.fresh().is_none();
        self.timeline().filter(|_| !is_awaited)
    }

    pub(super) fn last_step(&self) -> u32 {
        self.timeline().map_or(0, Timeline::last_step)
    }

    /// The first and last step that can be reached.
    pub fn steps(&self) -> [u32; 2] {
        self.bookmark().range(self.last_step())
    }

    /// The number of the step on show. An exercise shows only what its questions have reached.
    pub fn step(&self) -> u32 {
        if self.settings.exercise.is_none() {
            return self.bookmark().step_within(self.last_step());
        }
        match (self.course.question(), self.answered_frame()) {
            (Some(question), _) => question.step().unwrap_or(0),
            (None, Some(frame)) => frame.step(),
            (None, None) => 0,
        }
    }

    /// How long a step lasts. One that is there to be read lasts longer.
    pub fn beat_ms(&self) -> u32 {
        let beats = match self.timeline() {
            Some(Timeline::Argument(_)) => 4,
            Some(Timeline::Quotient(_)) => 3,
            Some(Timeline::Sum(_)) if self.worked().is_none() => 2,
            _ => 1,
        };
        beats * BEAT_MS * 100 / self.settings.speed
    }

    /// The whole graph at the step on show. Beside other steps than its own, it is solved.
    pub fn frame(&self) -> Option<Frame<'_>> {
        let step = if matches!(self.timeline()?, Timeline::Graph(_)) { self.step() } else { END };
        Some(Frame::new(&self.setup.shown()?.exploration.drawing.diagram, step))
    }

    /// The step of the sum, if that is being solved part by part.
    pub fn sum_frame(&self) -> Option<SumFrame<'_>> {
        match self.timeline()? {
            Timeline::Sum(sum) => Some(sum.frame(self.step())),
            _ => None,
        }
    }

    /// The graph that is being worked on, which may be one part's, and its step.
    pub fn worked(&self) -> Option<(&Drawing, Frame<'_>)> {
        match self.timeline()? {
            Timeline::Argument(_) | Timeline::Quotient(_) => None,
            Timeline::Graph(_) => Some((&self.setup.shown()?.exploration.drawing, self.frame()?)),
            Timeline::Sum(sum) => {
                let frame = sum.frame(self.step());
                let SumPhase::Solving(part) = frame.phase() else { return None };
                let drawing: &Rc<Drawing> = &sum.parts[part].drawing;
                Some((drawing, Frame::new(&drawing.diagram, frame.part_step(part))))
            }
        }
    }

    /// The sentence of the step on show, or of the selected position.
    pub fn narration(&self) -> Option<String> {
        let lang = self.lang();
        let frame = self.frame()?;
        Some(match (self.timeline()?, self.selected()) {
            (Timeline::Sum(sum), _) => sum.frame(self.step()).narrate(lang),
            (Timeline::Argument(_), _) => {
                self.play.argue.fresh()?.reasons.get(self.step() as usize)?.text.clone()
            }
            (Timeline::Quotient(_), _) => {
                let trace = &self.misere.quotient.last()?.reply;
                quotient::narration(trace, self.step(), self.bookmark().select.as_deref(), lang)
            }
            _ if let Some(sentence) = self.pointing_sentence() => sentence,
            (_, Some(node)) => narrate_working(frame.diagram(), &frame.solution(node), lang),
            (_, None) => narrate(frame, lang),
        })
    }

    fn pointing_sentence(&self) -> Option<String> {
        let (drawing, frame) = self.worked()?;
        // Among cycles not every winning move brings the end nearer.
        if frame.diagram().trace().order() == Order::Retrograde
            || frame.diagram().is_neighbourhood()
        {
            return None;
        }
        let working =
            self.selected().map(|node| frame.solution(node)).or_else(|| frame.working())?;
        let illustration = self
            .illustration(drawing, working.node)
            .filter(|illustration| pointing::is_nameless(illustration))?;
        let by_value = frame.diagram().trace().labelling().is_mex();
        pointing::sentence(&working, illustration, by_value, self.lang())
    }

    /// The step that settles the position which an exercise last asked about.
    pub fn answered_frame(&self) -> Option<Frame<'_>> {
        let diagram = &self.setup.explore.fresh()?.drawing.diagram;
        let asked =
            self.course.last_answered().and_then(|(question, _)| Question::step(question))?;
        Some(Frame::new(diagram, diagram.trace().next_milestone(asked)))
    }

    /// The step that an export shows. Only the graph's own view and an exercise stop short of the end.
    pub fn exported_step(&self) -> Option<u32> {
        (self.settings.shows(View::Graph) || self.settings.exercise.is_some()).then(|| self.step())
    }

    /// The selected node.
    pub fn selected(&self) -> Option<Node> {
        let Timeline::Graph(diagram) = self.timeline()? else { return None };
        diagram.find(self.bookmark().select.as_ref()?)
    }
}
