//! The game that is being solved backward, and how far the viewer has stepped.

use std::rc::Rc;

use crate::document::{Document, END, Link, PlayKeys};
use crate::game::{BackwardError, Limit};
use crate::jobs::{Outcome, Reply, Request};
use crate::presenter::BackwardStory;
use crate::session::{DialogAction, Session, Stepper, ViewAction};

const FIRST_GAME: &str = "game=nim&position=16 take 1,4,5";

#[derive(Clone)]
pub(crate) struct Backward {
    pub document: Document,
    /// It is `None` until someone looks.
    pub solving: Option<Solving>,
    /// It may be past the last step, as the end of a link is.
    pub(super) step: u32,
    pub(super) is_playing: bool,
    pub is_presented: bool,
}

#[derive(Clone)]
pub(crate) enum Solving {
    Running(Rc<Request>),
    Cancelled,
    Refused(String),
    Ready(Rc<BackwardStory>),
}

#[derive(Clone, Debug)]
pub(crate) enum BackwardAction {
    Open(Box<Document>),
    TryAgain,
    Present(bool),
}

impl Default for Backward {
    fn default() -> Self {
        let document = Link::parse(FIRST_GAME).expect("the games have arrived").document;
        Self { document, solving: None, step: 0, is_playing: false, is_presented: false }
    }
}

impl Backward {
    pub fn story(&self) -> Option<&Rc<BackwardStory>> {
        if let Some(Solving::Ready(story)) = &self.solving { Some(story) } else { None }
    }

    pub(super) fn stepper(&self) -> Stepper {
        let last = self.story().map_or(0, |story| story.game.count());
        Stepper { step: self.step.min(last), last, is_playing: self.is_playing }
    }

    pub(super) fn link(&self) -> Link {
        let step = if self.story().is_some() && self.stepper().is_finished() { END } else { self.step };
        let play = PlayKeys { is_presented: self.is_presented, ..PlayKeys::default() };
        Link { step, play, ..Link::backward(&self.document) }
    }

    pub(super) fn open(&mut self, link: &Link) {
        let document = Link::backward(&link.document).document;
        let solving = self.solving.take().filter(|_| document == self.document);
        *self = Self { document, solving, step: link.step, is_playing: false, is_presented: link.play.is_presented };
    }

    /// A small game is solved here and now, and any other in the worker.
    pub(super) fn start_solving(&mut self) {
        self.solving = Some(match self.document.as_game() {
            Err(error) => Solving::Refused(error.to_string()),
            Ok(start) => match self.document.solve_backward(&start, Limit::AT_ONCE) {
                Ok(game) => Solving::Ready(BackwardStory::new(start, game).into()),
                Err(BackwardError::TooLarge) => Solving::Running(Request::Backward(self.document.clone()).into()),
                Err(error) => Solving::Refused(error.to_string()),
            },
        });
    }

    pub(super) fn awaits(&self, request: &Rc<Request>) -> bool {
        matches!(&self.solving, Some(Solving::Running(awaited)) if Rc::ptr_eq(awaited, request))
    }

    pub(super) fn deliver(&mut self, outcome: &Outcome) {
        self.solving = Some(match (outcome, self.document.as_game()) {
            (Ok(Reply::Backward(table)), Ok(start)) => {
                let game = start.solved_by(table.clone());
                Solving::Ready(BackwardStory::new(start, game).into())
            }
            (Err(error), _) => Solving::Refused(error.to_string()),
            _ => unreachable!("the worker has solved this same game"),
        });
    }
}

impl ViewAction for BackwardAction {
    fn apply(&self, session: &mut Session) {
        let backward = session.state_mut::<Backward>();
        match self {
            Self::Open(document) => {
                // Whoever has seen one game solved wants to see the next one solved too.
                let step = if backward.story().is_some() && backward.stepper().is_finished() { END } else { 0 };
                backward.open(&Link::to((**document).clone(), step));
                session.start_new_page();
                session.handle(DialogAction::Close.into());
            }
            Self::TryAgain => backward.solving = None,
            Self::Present(is_presented) => backward.is_presented = *is_presented,
        }
    }
}
