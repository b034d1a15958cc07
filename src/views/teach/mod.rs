//! Teach is where a lesson is written, given out and marked. The lessons themselves are kept by `views::lessons`.

mod actions;
mod arriving;
#[cfg(feature = "ui")]
pub(crate) mod components;
mod editing;
mod edits;
mod marking;
mod marks;
mod state;
mod tree_editor;

use std::any::Any;
use std::rc::Rc;

pub(crate) use actions::TeachAction;
pub(crate) use edits::{LessonEdit, PageEdit};
pub(crate) use marking::MarksAction;
pub(crate) use marks::{CellName, Filter, Panel, SortKey};
pub(crate) use state::{CHANGE_DIALOG, COPY_DIALOG, Tab, Teach, lesson_on_screen};

use crate::document::{Link, View};
use crate::jobs::HandInFile;
use crate::session::records::{Places, Record, WorkKind};
use crate::session::{Feature, Session};
use crate::views::lessons::{LessonAction, LessonPurpose};

const PLACE: &str = "view.teach";

pub(super) const FEATURE: &dyn Feature = &TeachView;

struct TeachView;

impl Feature for TeachView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Teach::default())
    }

    fn draws_tree(&self) -> bool {
        false
    }

    /// The address never holds the teacher's lesson, which has the key.
    fn own_link(&self, _: &Session) -> Option<Link> {
        Some(Link { view: View::Teach, ..Link::default() })
    }

    fn link_label(&self) -> &'static str {
        "Link to this view. A lesson's own link is under Give out"
    }

    fn prepare(&self, session: &mut Session) {
        editing::drop_unconfirmed_change(session);
    }

    fn present(&self, session: &mut Session) -> bool {
        let Some(lesson) = lesson_on_screen(session) else { return false };
        session.handle(LessonAction::Open(lesson, 0, LessonPurpose::Present).into());
        true
    }

    fn arrive(&self, session: &mut Session, _: &Link) -> bool {
        session.show(View::Teach);
        true
    }

    fn take_text(&self, session: &mut Session, text: &Rc<str>, name: &str) -> bool {
        arriving::take_text(session, text, name)
    }

    fn take_files(&self, session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
        arriving::take_hand_ins(session, files)
    }

    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[&marking::Markings]
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, session.state::<Teach>().stored())]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(stored) = places.get(PLACE) {
            session.state_mut::<Teach>().restore(stored);
        }
    }
}
