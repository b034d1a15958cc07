//! The place in a view's own steps, which are no trace of a search.

use super::{PlaybackAction, Speed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stepper {
    pub step: u32,
    pub last: u32,
    pub is_playing: bool,
}

impl Stepper {
    pub fn is_finished(self) -> bool {
        self.step == self.last
    }

    pub(in crate::session) fn after(self, action: PlaybackAction, speed: Speed) -> Self {
        let (step, is_playing) = match action {
            PlaybackAction::Seek(step) => (step, false),
            PlaybackAction::Forward | PlaybackAction::StepOver => (self.step + 1, false),
            PlaybackAction::Back => (self.step.saturating_sub(1), false),
            PlaybackAction::PlayOrPause if self.is_playing => (self.step, false),
            PlaybackAction::PlayOrPause if self.is_finished() => (0, true),
            PlaybackAction::PlayOrPause => (self.step + 1, true),
            PlaybackAction::Tick if self.is_playing => (self.step + speed.stride(self.last), true),
            _ => return self,
        };
        Self { step: step.min(self.last), is_playing: is_playing && step < self.last, ..self }
    }
}
