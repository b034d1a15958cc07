//! The step, the speed, and the switches of a lecture.

mod speed;
mod stepper;

use crate::choice::choices;
pub(crate) use speed::{SPEEDS, Speed};
pub(crate) use stepper::Stepper;

use crate::document::{END, View};
use crate::presenter::presenter;
use crate::replay::Frame;
use crate::search::{Event, StepId, Trace};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Playback {
    step: StepId,
    is_playing: bool,
    /// Whether the next step has been put to the class.
    is_asking: bool,
    is_presenting: bool,
    speed: Speed,
    lecture: Lecture,
    panel: CodePanel,
}

choices! {
    /// What stands beside the tree.
    #[derive(Default)]
    pub(crate) enum CodePanel {
        #[default]
        Pseudocode = "pseudocode",
        Python = "python",
        Table = "table",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lecture {
    pub hides_listing: bool,
    pub hides_unread: bool,
    /// Stops before each cutoff test, or without pruning before each node's value, for the class to answer.
    pub asks: bool,
    /// A click goes to the next node that gets its value, or the next cutoff.
    pub goes_by_node: bool,
    pub shows_timeline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackAction {
    Seek(StepId),
    Forward,
    Back,
    StepOver,
    NextCutoff,
    PlayOrPause,
    /// The timer's beat. It does nothing once play has stopped.
    Tick,
    SetSpeed(Speed),
    SetLecture(Lecture),
    ShowPanel(CodePanel),
}

impl PlaybackAction {
    /// Says whether it changes no more than the step, and whether the search is playing.
    pub fn only_moves(self) -> bool {
        !matches!(self, Self::SetSpeed(_) | Self::SetLecture(_) | Self::ShowPanel(_))
    }
}

impl Playback {
    pub fn panel(&self) -> CodePanel {
        self.panel
    }

    pub fn step(&self) -> StepId {
        self.step
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// The lecture's switches, which apply in no other view than Present.
    pub fn lecture(&self) -> Lecture {
        if self.is_presenting { self.lecture } else { Lecture::default() }
    }

    pub(super) fn apply(&mut self, action: PlaybackAction, trace: &Trace) {
        let frame = Frame::new(trace, self.step);
        match action {
            PlaybackAction::Seek(step) => self.jump_to(step, trace),
            PlaybackAction::Forward if self.lecture().goes_by_node => {
                self.advance_to(
                    (self.step + 1..trace.last_step()).find(|&step| settles_node(trace, step)).unwrap_or(END),
                    trace,
                );
            }
            PlaybackAction::Forward => self.advance_to(self.step + 1, trace),
            PlaybackAction::Back if self.is_asking => self.jump_to(self.step, trace),
            PlaybackAction::Back if self.lecture().goes_by_node => {
                self.jump_to((1..self.step).rfind(|&step| settles_node(trace, step)).unwrap_or(0), trace);
            }
            PlaybackAction::Back => self.jump_to(self.step.saturating_sub(1), trace),
            PlaybackAction::StepOver => self.advance_to(frame.step_over(), trace),
            PlaybackAction::NextCutoff if self.lecture().asks => {
                self.advance_to(if self.is_asking { self.step + 1 } else { END }, trace);
            }
            PlaybackAction::NextCutoff => self.advance_to(frame.next_cutoff().unwrap_or(END), trace),
            PlaybackAction::PlayOrPause if self.is_playing => self.pause(),
            PlaybackAction::PlayOrPause if frame.is_finished() => self.play_to(0, trace),
            PlaybackAction::PlayOrPause => self.play_to(self.step + 1, trace),
            PlaybackAction::Tick if self.is_playing => {
                self.play_to(self.step + self.speed.stride(trace.last_step()), trace)
            }
            PlaybackAction::Tick => {}
            PlaybackAction::ShowPanel(panel) => self.panel = panel,
            PlaybackAction::SetSpeed(speed) => self.speed = speed,
            PlaybackAction::SetLecture(lecture) => {
                // A finished search has answered every question already.
                if lecture.asks && !self.lecture.asks && frame.is_finished() {
                    self.jump_to(0, trace);
                }
                self.is_asking &= lecture.asks;
                self.lecture = lecture;
            }
        }
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    pub(super) fn set_audience(&mut self, view: View) {
        self.is_presenting = view == View::Present;
        self.is_playing = false;
        self.is_asking = false;
    }

    pub(super) fn jump_to(&mut self, step: StepId, trace: &Trace) {
        self.step = step.min(trace.last_step());
        self.is_playing = false;
        self.is_asking = false;
    }

    /// Goes forward to `target`. While the class is being asked, it stops before the first test on the way.
    fn advance_to(&mut self, target: StepId, trace: &Trace) {
        let first_unasked = self.step + 1 + StepId::from(self.is_asking);
        let mut on_the_way = first_unasked..=target.min(trace.last_step());
        let question = if self.lecture().asks { on_the_way.find(|&step| is_question(trace, step)) } else { None };
        self.jump_to(question.map_or(target, |test| test - 1), trace);
        self.is_asking = question.is_some();
    }

    fn play_to(&mut self, target: StepId, trace: &Trace) {
        self.advance_to(target, trace);
        self.is_playing = self.step < trace.last_step() && !self.is_asking;
    }

    /// Keeps the step while the steps up to it are unchanged, and otherwise goes to the first that differs.
    /// A finished search stays finished.
    pub(super) fn follow_change(&mut self, before: &Trace, after: &Trace) {
        let (step, was_asking) = (self.step, self.is_asking);
        if step == before.last_step() {
            return self.jump_to(END, after);
        }
        match before.first_difference(after, step) {
            None => {
                self.jump_to(step, after);
                self.is_asking = was_asking && is_question(after, step + 1);
            }
            Some(differing) => {
                self.jump_to(differing - 1, after);
                self.advance_to(differing, after);
            }
        }
    }

    /// Gives the lecture's switches as they were last set, whichever view shows.
    pub(super) fn switches(&self) -> Lecture {
        self.lecture
    }

    pub(super) fn restore(&mut self, speed: Speed, lecture: Lecture, panel: CodePanel) {
        self.speed = speed;
        self.lecture = lecture;
        self.panel = panel;
    }

    /// Puts the next step to the class again, once the step and the view are back.
    pub(super) fn ask_again(&mut self, trace: &Trace) {
        self.is_asking = self.lecture().asks && is_question(trace, self.step + 1);
    }
}

fn settles_node(trace: &Trace, step: StepId) -> bool {
    matches!(
        trace.step(step).event,
        Event::Read | Event::Cut | Event::Return | Event::Hit | Event::EndPass | Event::BackUp
    )
}

fn is_question(trace: &Trace, step: StepId) -> bool {
    step <= trace.last_step() && presenter(trace).is_asked_before(trace, step)
}
