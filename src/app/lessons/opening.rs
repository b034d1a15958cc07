//! A lesson or a hand-in that arrives as an address, a file or pasted text.

use std::rc::Rc;

use super::{LessonAction, LessonPurpose, OpenLesson, Place};
use crate::app::waiting::Purpose;
use crate::app::{App, Dialog, DialogAction, HandInFile, LessonJob, Notice, Request};
use crate::lesson::{Lesson, LessonAddress, LessonError, Named, holds_hand_in, is_lesson, kept_name};

impl App {
    /// Says whether the address was to a lesson.
    pub(in crate::app) fn arrive_at_lesson(&mut self, address: &str) -> bool {
        let Some(address) = LessonAddress::parse(address) else { return false };
        let opened = address.and_then(|LessonAddress { lesson, page, is_presented, is_from_editor }| {
            let kept = |name| self.lessons.known().into_iter().find(|known| kept_name(&known.pack()) == name);
            let lesson = match lesson {
                Named::Whole(lesson) => Rc::new(lesson),
                Named::Kept(name) => kept(name).ok_or(LessonError::NotKept)?,
            };
            if !is_from_editor {
                self.lessons.close_preview();
            }
            self.open_lesson(lesson, page, LessonPurpose::Follow);
            self.lessons.present(is_presented);
            // The browser has made this entry in its history already.
            self.navigation.take_new_page();
            Ok(())
        });
        opened.unwrap_or_else(|error: LessonError| self.notice = Some(Notice::problem(error)));
        true
    }

    /// Says whether the text was a lesson, its link or a hand-in.
    pub(in crate::app) fn paste_for_lessons(&mut self, text: &Rc<str>, name: &str) -> bool {
        let address = LessonAddress::parse(text.trim()).filter(|_| text.contains("#lesson="));
        let lesson = match address {
            _ if is_lesson(text) => Lesson::read(text),
            Some(address) => address.and_then(|address| address.lesson.whole()),
            None if holds_hand_in(text) => {
                let file = HandInFile { name: name.into(), bytes: Ok(text.as_bytes().into()) };
                self.control_lessons(LessonAction::AddHandIns(vec![file]));
                return true;
            }
            None => return false,
        };
        match lesson {
            Ok(lesson) => self.take_lesson(lesson, &[]),
            Err(error) if error.needs_lenient_reader() => {
                self.work_on(Request::Lesson(LessonJob::Read(text.clone())), Purpose::Lesson);
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
        true
    }

    /// In one of the teacher's dialogs it becomes their own. Anywhere else, it opens as it does for a student.
    pub(in crate::app) fn take_lesson(&mut self, lesson: Lesson, notes: &[String]) {
        match self.dialogs.open() {
            Some(Dialog::Lessons | Dialog::Lesson) => self.control_lessons(LessonAction::Keep(lesson.into())),
            Some(Dialog::Marks) => self.control_lessons(LessonAction::MarkAgainst(lesson.into())),
            _ => {
                self.lessons.close_preview();
                self.open_lesson(lesson.into(), None, LessonPurpose::Follow);
            }
        }
        if !notes.is_empty() {
            self.notice = Some(Notice::note(notes.join(" ")));
        }
    }

    /// A student who opens the same lesson again finds it as they left it.
    pub(super) fn open_lesson(&mut self, lesson: Rc<Lesson>, page: Option<usize>, purpose: LessonPurpose) {
        let is_same = |open: &&OpenLesson| *open.lesson() == lesson && purpose == LessonPurpose::Follow;
        let mut place =
            self.lessons.open().filter(is_same).map_or_else(|| Place::new(purpose), |open| open.place.clone());
        let (wanted, pages) = (page.unwrap_or(place.page), lesson.pages.len());
        place.turn_to(wanted);
        let Some(open) = OpenLesson::new(lesson, place) else {
            self.notice = Some(Notice::problem(LessonError::NoPages));
            return;
        };
        self.lessons.open = Some(open);
        self.show_lesson();
        if wanted >= pages {
            self.notice =
                Some(Notice::note(format!("There is no page {}. This lesson ends at page {pages}.", wanted + 1)));
        }
    }

    pub(super) fn show_lesson(&mut self) {
        self.lessons.open.iter_mut().for_each(|open| open.place.is_shown = true);
        self.lessons.show_page();
        self.playback.pause();
        self.dialogs.apply(DialogAction::Close);
        self.navigation.start_new_page();
        self.notice = None;
    }
}
