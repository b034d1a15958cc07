//! The matrix game has a table of its own, so the open tree stays as it is.

#[cfg(feature = "ui")]
pub(crate) mod components;
mod state;

use std::any::Any;
use std::rc::Rc;

pub(crate) use state::{MatrixAction, MatrixGame};

use crate::document::{Document, Link, View};
use crate::matrix::Matrix;
use crate::session::records::{Places, Record};
use crate::session::{Action, Feature, Notice, Session, Stepper, ViewAction};

const PLACE: &str = "view.matrix";

pub(super) const FEATURE: &dyn Feature = &MatrixView;

struct MatrixView;

impl Feature for MatrixView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(MatrixGame::default())
    }

    fn draws_tree(&self) -> bool {
        false
    }

    fn fills_window(&self, session: &Session) -> bool {
        session.state::<MatrixGame>().is_presented
    }

    fn own_stepper(&self, session: &Session) -> Option<Stepper> {
        Some(session.state::<MatrixGame>().stepper())
    }

    fn own_link(&self, session: &Session) -> Option<Link> {
        Some(session.state::<MatrixGame>().link())
    }

    fn link_label(&self) -> &'static str {
        "Link to this table and this step"
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn set_stepper(&self, session: &mut Session, stepper: Stepper) {
        session.state_mut::<MatrixGame>().go_to(stepper);
    }

    fn present(&self, session: &mut Session) -> bool {
        MatrixAction::Present(true).apply(session);
        true
    }

    /// A link that names no tree shows the table that is already there.
    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        session.show(View::Matrix);
        if link.document.source != Document::default().source
            && let Err(problem) = session.state_mut::<MatrixGame>().open(link)
        {
            session.handle(Action::Notify(Some(Notice::problem(problem))));
        }
        true
    }

    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        session.start_new_page();
        self.arrive(session, link)
    }

    fn before_showing(&self, session: &mut Session, view: View) {
        let game = session.state::<MatrixGame>();
        if view != View::Matrix && (game.stepper().is_playing || game.is_presented) {
            session.state_mut::<MatrixGame>().leave();
        }
    }

    /// A link or a file of ours opens as it does anywhere. Any other text is meant as a table.
    fn take_text(&self, session: &mut Session, text: &Rc<str>, _: &str) -> bool {
        let is_ours = text.contains("minimax-lab") || (text.contains('#') && text.contains('=') && !text.contains(' '));
        if session.view() != View::Matrix || session.is_in_lesson() || is_ours {
            return false;
        }
        match Matrix::read(text) {
            Ok(matrix) => MatrixAction::Open(matrix).apply(session),
            Err(_) => MatrixAction::Draft(Some(text.to_string())).apply(session),
        }
        true
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, session.state::<MatrixGame>().stored())]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(stored) = places.get(PLACE) {
            session.state_mut::<MatrixGame>().restore(stored);
        }
    }
}
