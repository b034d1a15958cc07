//! What the user can do with lessons, but for editing one.

use super::state::Course;
use crate::lesson::{Lesson, Response, check_student, student_key};
use crate::session::{Action, DialogAction, Notice, Timing, ViewAction};
use crate::views::lessons::sheet::PageAnswer;
use crate::views::lessons::{LessonPurpose, Lessons, OpenLesson, Session};
use crate::wording::excerpt;
use std::rc::Rc;

use crate::document::View;

use super::opening::{open_lesson, show_lesson};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonAction {
    /// At this page, from 0.
    Open(Rc<Lesson>, usize, LessonPurpose),
    GoTo(usize),
    /// The clicker's two buttons.
    Forward,
    Back,
    /// Puts the page back as the teacher made it. An answer stays.
    RestartPage,
    Present(bool),
    /// Shows the rest of the app, with a way back.
    Leave,
    Resume,
    Close,
    /// The action goes to the session of the open page.
    OnPage(Box<Action>),
    SetStudent(String),
    /// Takes over the answers that were given under this id, where the trees are the same.
    BringOver(String),
    /// These two are for a question of the teacher's own, on the open page.
    Respond(Response),
    CheckResponse,
    /// A course system has given the student's id, and what it has kept for them.
    JoinCourse {
        student: String,
        suspended: String,
    },
    /// It holds the sentence that says why.
    MissCourse(String),
}

impl ViewAction for LessonAction {
    fn apply(&self, session: &mut Session) {
        let now = session.now();
        let lessons = session.state_mut::<Lessons>();
        lessons.now = now;
        match self.clone() {
            Self::Open(lesson, page, purpose) => open_lesson(session, lesson, Some(page), purpose),
            Self::Resume => show_lesson(session),
            Self::Leave => {
                lessons.hide();
                session.start_new_page();
            }
            Self::Close => lessons.open = None,
            Self::JoinCourse { student, suspended } => lessons.join_course(&student, &suspended),
            Self::MissCourse(reason) => lessons.course = Course::Unavailable(reason),
            Self::SetStudent(id) => set_student(session, id),
            Self::BringOver(id) => {
                lessons.bring_over(&id);
                session.notify(None);
            }
            Self::Respond(response) => lessons.respond(response, false),
            Self::CheckResponse => lessons.response().into_iter().for_each(|response| lessons.respond(response, true)),
            Self::GoTo(page) => {
                lessons.go_to(page);
                session.start_new_page();
            }
            Self::Forward => lessons.forward(now),
            Self::Back => lessons.back(now),
            Self::RestartPage => lessons.restart_page(),
            // The lecture waits where it was, in case Escape was a slip.
            Self::Present(false) if lessons.shown().is_some_and(OpenLesson::is_teachers) => {
                Self::Leave.apply(session);
                session.show(View::Teach);
            }
            Self::Present(is_on) => lessons.present(is_on),
            Self::OnPage(action) => lessons.act_on_page(*action, now),
        }
    }

    fn timing(&self) -> Option<Timing> {
        match self {
            Self::OnPage(action) => action.timing(),
            Self::Forward | Self::Back | Self::Respond(Response::Number(_) | Response::Text(_)) => {
                Some(Timing::AfterPause)
            }
            _ => Some(Timing::Now),
        }
    }
}

/// Answers stay under the id that gave them, since another student may have sat down at this computer.
fn set_student(session: &mut Session, id: String) {
    if let Err(reason) = check_student(&id) {
        return session.notify(Some(Notice::problem(reason)));
    }
    session.handle(DialogAction::Close.into());
    session.handle(DialogAction::ForgetFields("student.").into());
    let lessons = session.state_mut::<Lessons>();
    let before = std::mem::replace(&mut lessons.student, id.trim().into());
    let is_other = student_key(&before) != student_key(&lessons.student);
    let has_answers = lessons.sheet_of(&before).is_some_and(|sheet| sheet.pages.values().any(PageAnswer::is_begun));
    let mut notice =
        Notice::note(format!("The answers that were given as {} are kept under that id.", excerpt(&before)));
    if !lessons.movable_answers(&before).is_empty() {
        notice = notice.offering("Copy those whose trees are the same", LessonAction::BringOver(before));
    }
    lessons.show_page();
    session.notify((is_other && has_answers).then_some(notice));
}
