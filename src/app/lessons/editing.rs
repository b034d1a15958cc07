//! Changes to the lesson that the teacher is working on.

use std::rc::Rc;

use super::LessonAction;
use crate::app::{App, Dialog, DialogAction, Notice};
use crate::document::Link;
use crate::lesson::{Feedback, Lesson, LessonError, MOST_PAGES, Page, Points};
use crate::practice::Ask;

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

impl App {
    pub(super) fn add_screen_to_lesson(&mut self) {
        if self.lessons.chosen().is_none() {
            self.control_lessons(LessonAction::Keep(Default::default()));
        }
        let page = Page::showing(self.link());
        self.control_dialog(DialogAction::Open(Dialog::Lesson));
        self.edit_lesson(LessonEdit::Insert(usize::MAX, page.into()));
    }

    /// A built-in lesson stays as it is, and the change goes to a copy.
    pub(super) fn edit_lesson(&mut self, edit: LessonEdit) {
        let Some(before) = self.lessons.chosen() else { return };
        let mut lesson = Lesson::clone(&before);
        let (pages, mut notice) = (&mut lesson.pages, None);
        let undo = |text: &str, edit| Some(Notice::note(text).offering("Undo this", LessonAction::Edit(edit)));
        match edit {
            LessonEdit::Retitle(title) => lesson.title = title,
            LessonEdit::SetFeedback(feedback) => lesson.feedback = feedback,
            LessonEdit::Insert(..) if pages.len() >= MOST_PAGES => {
                notice = Some(Notice::problem(LessonError::TooManyPages))
            }
            LessonEdit::Insert(place, page) => {
                let place = place.min(pages.len());
                pages.insert(place, *page);
                self.select_lesson_page(place);
            }
            LessonEdit::Delete(place) | LessonEdit::Page(place, _) if place >= pages.len() => {}
            LessonEdit::Move { from, to } if from.max(to) >= pages.len() => {}
            LessonEdit::Delete(place) => {
                notice = undo(
                    &format!("Page {} is deleted.", place + 1),
                    LessonEdit::Insert(place, pages.remove(place).into()),
                );
            }
            LessonEdit::Move { from, to } => {
                let page = pages.remove(from);
                pages.insert(to, page);
                self.select_lesson_page(to);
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
        if self.lessons.is_built_in_chosen() {
            self.lessons.follow_mending(&before, &lesson);
            self.lessons.chosen = self.new_lesson_id();
        }
        self.lessons.save(&self.lessons.chosen.clone(), Some(lesson));
        self.notice = notice;
    }

    fn select_lesson_page(&mut self, place: usize) {
        self.dialogs.apply(DialogAction::ForgetFields("lesson.tab"));
        self.dialogs.apply(DialogAction::SetField { name: "lesson.page".into(), text: place.to_string() });
    }
}
