//! Moving through the steps of a trace.

use super::{Motion, Pending, State};

/// How long a step lasts at normal speed, in milliseconds.
const BEAT: u32 = 1300;

impl State {
    /// How long a step lasts, in milliseconds.
    pub fn beat(&self) -> u32 {
        BEAT * 100 / self.settings.speed
    }

    /// The first and last step that can be reached.
    pub fn steps(&self) -> [u32; 2] {
        let last = self.shown.as_ref().map_or(0, |shown| shown.drawing.diagram.trace().last_step());
        self.settings.steps.map(|step| step.min(last))
    }

    /// The number of the step on show.
    pub fn step(&self) -> u32 {
        self.question_step()
            .unwrap_or(self.settings.step)
            .max(self.steps()[0])
            .min(self.last_step())
    }

    pub(super) fn last_step(&self) -> u32 {
        self.steps()[1]
    }

    pub(super) fn play(&mut self, playing: bool) {
        if playing && self.pending.is_none() {
            if self.step() == self.last_step() {
                self.go(Motion::To(0));
            }
            self.go(Motion::Next);
        }
        self.playing = playing && (self.pending.is_some() || self.step() < self.last_step());
    }

    pub(super) fn go(&mut self, motion: Motion) {
        if let Some(Pending { settings, .. }) = &mut self.pending {
            settings.step = match motion {
                Motion::To(step) => step,
                Motion::Next => settings.step.saturating_add(1),
                _ => settings.step,
            };
            return;
        }
        let Some(frame) = self.frame() else { return };
        let (trace, from) = (frame.diagram().trace(), frame.step());
        let to = match motion {
            Motion::To(step) => step,
            Motion::Back => from.saturating_sub(1),
            Motion::Next => from + 1,
            Motion::PreviousPosition => trace.previous_milestone(from),
            Motion::NextPosition => trace.next_milestone(from),
        };
        self.settings.step = to.max(self.steps()[0]).min(self.last_step());
        self.stepped = motion == Motion::Next && self.settings.step > from;
        (self.settings.select, self.pointed) = (None, None);
    }
}
