//! The table, the tables before it, and how far the viewer has stepped.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::document::{BuildError, END, Link, PlayKeys};
use crate::fraction::Fraction;
use crate::matrix::{MATRIX_EXAMPLES, Matrix};
use crate::presenter::{MatrixMoment, MatrixStory};
use crate::session::{Session, Stepper, ViewAction};

const MOST_UNDONE: usize = 20;
/// A draft is stored with every key, and no table is longer.
const MOST_DRAFT_CHARACTERS: usize = 100_001;

#[derive(Clone)]
pub(crate) struct MatrixGame {
    pub story: Rc<MatrixStory>,
    /// Undo goes back through these, so that an example never costs the user a table that they typed.
    earlier: Vec<Matrix>,
    /// This is the text in the editor, while that is open.
    pub draft: Option<String>,
    dragged: Option<Fraction>,
    /// It may be past the last step, as the end of a link is.
    step: u32,
    is_playing: bool,
    pub is_presented: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum MatrixAction {
    Open(Matrix),
    Undo,
    Draft(Option<String>),
    Drag(Fraction),
    Present(bool),
}

/// Each table is a link's fragment.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredMatrix {
    link: String,
    earlier: Vec<String>,
    draft: Option<String>,
    dragged: Option<String>,
}

impl Default for MatrixGame {
    fn default() -> Self {
        let story = MatrixStory::new(MATRIX_EXAMPLES[0].matrix()).into();
        Self { story, earlier: Vec::new(), draft: None, dragged: None, step: 0, is_playing: false, is_presented: false }
    }
}

impl MatrixGame {
    pub fn moment(&self) -> MatrixMoment<'_> {
        MatrixMoment { dragged: self.dragged.as_ref(), ..self.story.at(self.step) }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn stepper(&self) -> Stepper {
        let last = self.story.last_step();
        Stepper { step: self.step.min(last), last, is_playing: self.is_playing }
    }

    pub(super) fn go_to(&mut self, stepper: Stepper) {
        self.step = if stepper.is_finished() { END } else { stepper.step };
        self.is_playing = stepper.is_playing;
        self.dragged = None;
    }

    pub(super) fn leave(&mut self) {
        self.is_playing = false;
        self.is_presented = false;
    }

    pub(super) fn link(&self) -> Link {
        let play = PlayKeys { is_presented: self.is_presented, ..PlayKeys::default() };
        Link { step: self.step, play, ..Link::matrix(&self.story.matrix) }
    }

    pub(super) fn open(&mut self, link: &Link) -> Result<(), BuildError> {
        self.replace(link.document.as_matrix()?);
        if link.step != self.step {
            self.dragged = None;
        }
        self.step = link.step;
        self.is_presented = link.play.is_presented;
        Ok(())
    }

    fn replace(&mut self, matrix: Matrix) {
        if matrix == self.story.matrix {
            return;
        }
        self.earlier.push(self.story.matrix.clone());
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.show(matrix);
    }

    fn show(&mut self, matrix: Matrix) {
        self.story = MatrixStory::new(matrix).into();
        self.dragged = None;
        self.is_playing = false;
    }

    pub(super) fn stored(&self) -> StoredMatrix {
        StoredMatrix {
            link: self.link().fragment(),
            earlier: self.earlier.iter().map(|matrix| Link::matrix(matrix).fragment()).collect(),
            draft: self.draft.clone(),
            dragged: self.dragged.as_ref().map(Fraction::to_string),
        }
    }

    pub(super) fn restore(&mut self, stored: StoredMatrix) {
        if Link::parse(&stored.link).is_ok_and(|link| self.open(&link).is_ok()) {
            let read = |fragment: &String| Link::parse(fragment).ok()?.document.as_matrix().ok();
            self.earlier = stored.earlier.iter().filter_map(read).collect();
            self.draft = stored.draft;
            self.dragged = stored.dragged.and_then(|chance| chance.parse().ok());
        }
    }
}

impl ViewAction for MatrixAction {
    fn apply(&self, session: &mut Session) {
        let game = session.state_mut::<MatrixGame>();
        match self {
            Self::Open(matrix) => {
                game.replace(matrix.clone());
                game.draft = None;
            }
            Self::Undo => game.earlier.pop().into_iter().for_each(|matrix| game.show(matrix)),
            Self::Draft(text) => {
                game.draft = text.as_ref().map(|text| text.chars().take(MOST_DRAFT_CHARACTERS).collect())
            }
            Self::Drag(chance) => {
                game.dragged = Some(chance.clone());
                game.is_playing = false;
            }
            Self::Present(is_presented) => game.is_presented = *is_presented,
        }
    }
}
