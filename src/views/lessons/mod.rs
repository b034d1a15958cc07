//! An open lesson covers whichever view is open. A student answers it, or a teacher presents it. Teach writes it.

mod actions;
mod answers;
#[cfg(feature = "ui")]
pub(crate) mod components;
mod course;
mod open;
mod opening;
mod sheet;
mod state;
mod stored;
mod turning;

use std::any::Any;
use std::rc::Rc;

pub(crate) use actions::LessonAction;
pub(crate) use course::percent_earned;
pub(crate) use open::{Content, LessonPurpose, OpenLesson};
pub(crate) use opening::read_pasted;
pub(crate) use state::{Course, Lessons};
use stored::StoredLessons;

use crate::document::View;
use crate::session::records::{Places, Record, WorkKind};
use crate::session::{Dialog, Feature, Session};

const PLACE: &str = "view.lesson";
pub(crate) const STUDENT_DIALOG: Dialog = Dialog::Own("student");
pub(crate) const HAND_IN_DIALOG: Dialog = Dialog::Own("hand-in");

pub(crate) const FEATURE: &dyn Feature = &LessonsFeature;

struct LessonsFeature;

impl Feature for LessonsFeature {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Lessons::default())
    }

    fn before_showing(&self, session: &mut Session, _: View) {
        session.state_mut::<Lessons>().hide();
    }

    fn covering_address(&self, session: &Session) -> Option<String> {
        Some(session.state::<Lessons>().shown()?.address())
    }

    fn take_address(&self, session: &mut Session, fragment: &str) -> bool {
        opening::arrive_at_lesson(session, fragment)
    }

    fn take_text(&self, session: &mut Session, text: &Rc<str>, _name: &str) -> bool {
        // Teach takes a lesson as one to write or to mark.
        let is_in_teach = session.view() == View::Teach && session.state::<Lessons>().shown().is_none();
        !is_in_teach && opening::open_pasted(session, text)
    }

    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[&stored::OwnLessons, &stored::Sheets]
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, StoredLessons::new(session.state()))]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        let Some(mut stored) = places.get::<StoredLessons>(PLACE) else { return };
        // In a new tab or after a restart, someone else may be at the computer.
        if (places.of_tab)(PLACE).is_none() {
            stored.student.clear();
        }
        stored.restore(session.state_mut());
    }
}
