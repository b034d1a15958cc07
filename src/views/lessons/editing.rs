//! Changes to the lesson that the teacher is working on.

use crate::session::{Timing, ViewAction};
use crate::views::lessons::{EDITOR_DIALOG, Lessons, Session};
use std::rc::Rc;

use crate::document::Link;
use crate::lesson::{Feedback, Lesson, LessonError, MOST_PAGES, Page, Points};
use crate::practice::Ask;
use crate::session::{DialogAction, Notice};

/// Pages are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonEdit {
    Retitle(String),
    SetFeedback(Feedback),
    Insert(usize, Box<Page>),
    Delete(usize),
    Move { from: usize, to: usize },
    Page(usize, PageEdit),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PageEdit {
    Title(String),
    Text(String),
    Link(Option<Box<Link>>),
    Ask(Option<Ask>),
    Points(Points),
    Vary(bool),
}

pub(super) fn add_screen_to_lesson(session: &mut Session) {
    if session.state_mut::<Lessons>().chosen().is_none() {
        keep_lesson(session, Rc::default());
    }
    let page = Page::showing(session.link());
    session.handle(DialogAction::Open(EDITOR_DIALOG).into());
    edit_lesson(session, LessonEdit::Insert(usize::MAX, page.into()));
}

/// A built-in lesson stays as it is, and the change goes to a copy.
pub(super) fn edit_lesson(session: &mut Session, edit: LessonEdit) {
    let Some(before) = session.state_mut::<Lessons>().chosen() else { return };
    let mut lesson = Lesson::clone(&before);
    let (pages, mut notice) = (&mut lesson.pages, None);
    let undo = |text: &str, edit: LessonEdit| Some(Notice::note(text).offering("Undo this", edit));
    match edit {
        LessonEdit::Retitle(title) => lesson.title = title,
        LessonEdit::SetFeedback(feedback) => lesson.feedback = feedback,
        LessonEdit::Insert(..) if pages.len() >= MOST_PAGES => {
            notice = Some(Notice::problem(LessonError::TooManyPages))
        }
        LessonEdit::Insert(place, page) => {
            let place = place.min(pages.len());
            pages.insert(place, *page);
            select_lesson_page(session, place);
        }
        LessonEdit::Delete(place) | LessonEdit::Page(place, _) if place >= pages.len() => {}
        LessonEdit::Move { from, to } if from.max(to) >= pages.len() => {}
        LessonEdit::Delete(place) => {
            notice =
                undo(&format!("Page {} is deleted.", place + 1), LessonEdit::Insert(place, pages.remove(place).into()));
        }
        LessonEdit::Move { from, to } => {
            let page = pages.remove(from);
            pages.insert(to, page);
            select_lesson_page(session, to);
        }
        LessonEdit::Page(place, edit) => {
            let page = &mut pages[place];
            match edit {
                PageEdit::Title(title) => page.title = title,
                PageEdit::Text(text) => page.text = text,
                PageEdit::Link(link) => {
                    let old = std::mem::replace(&mut page.link, link.map(|link| *link));
                    let restore = LessonEdit::Page(place, PageEdit::Link(old.map(Box::new)));
                    notice = undo(&format!("What page {} shows has changed.", place + 1), restore);
                }
                PageEdit::Ask(ask) => page.ask = ask,
                PageEdit::Points(points) => page.points = points,
                PageEdit::Vary(vary) => page.vary = vary,
            }
            // A slide has none of these in its file, and a question needs a tree.
            if page.ask.is_none() || page.link.is_none() {
                *page = Page { ask: None, points: Points::default(), vary: false, ..page.clone() };
            }
        }
    }
    let lesson = Rc::new(lesson);
    if session.state::<Lessons>().is_built_in_chosen() {
        let id = new_lesson_id(session);
        let lessons = session.state_mut::<Lessons>();
        lessons.follow_mending(&before, &lesson);
        lessons.chosen = id;
    }
    let lessons = session.state_mut::<Lessons>();
    lessons.save(&lessons.chosen.clone(), Some(lesson));
    session.notify(notice);
}

fn select_lesson_page(session: &mut Session, place: usize) {
    session.handle(DialogAction::ForgetFields("lesson.tab").into());
    session.handle(DialogAction::SetField { name: "lesson.page".into(), text: place.to_string() }.into());
}

impl ViewAction for LessonEdit {
    fn apply(&self, session: &mut Session) {
        edit_lesson(session, self.clone());
    }

    fn timing(&self) -> Option<Timing> {
        Some(Timing::AfterPause)
    }
}

/// Adds the lesson to the teacher's own, and opens the editor on it.
pub(super) fn keep_lesson(session: &mut Session, lesson: Rc<Lesson>) {
    let id = new_lesson_id(session);
    session.state_mut::<Lessons>().save(&id, Some(lesson));
    choose_lesson(session, id);
}

pub(super) fn choose_lesson(session: &mut Session, id: String) {
    session.state_mut::<Lessons>().chosen = id;
    session.handle(DialogAction::Open(EDITOR_DIALOG).into());
}

fn new_lesson_id(session: &mut Session) -> String {
    format!("{:013}-{}", session.now(), session.saved_trees_mut().new_id())
}
