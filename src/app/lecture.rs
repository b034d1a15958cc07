//! The choices that belong to Present.

use super::App;
use crate::document::View;
use crate::search::StepId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lecture {
    pub hides_listing: bool,
    pub hides_unread: bool,
    /// Stops before each cutoff test, for the class to answer.
    pub asks: bool,
}

impl App {
    /// The lecture's choices, which apply in no other view.
    pub fn presenting(&self) -> Lecture {
        if self.view == View::Present { self.lecture } else { Lecture::default() }
    }

    /// Plain minimax has no cutoff test to ask about, so asking turns pruning on.
    pub(super) fn set_lecture(&mut self, lecture: Lecture) {
        if lecture.asks && !self.lecture.asks && self.view == View::Present && !self.rules().prunes() {
            self.set_pruning(true);
        }
        (self.lecture, self.is_asking) = (lecture, self.is_asking && lecture.asks);
    }

    /// Goes forward to `step`. With "Ask the class" on, a test is first put as a question from the step before it.
    pub(super) fn advance_to(&mut self, step: StepId) {
        let was_asked = self.is_asking && step == self.step + 1;
        let asks = self.presenting().asks && !was_asked && self.trace().may_cut(step);
        self.pause_at(step - u32::from(asks));
        self.is_asking = asks;
    }
}
