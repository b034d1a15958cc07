//! A lesson or a hand-in that arrives as an address, a file or pasted text.

use super::open::Place;
use crate::jobs::{LessonReply, Reply};
use crate::session::Purpose;
use crate::views::lessons::editing::keep_lesson;
use crate::views::lessons::{EDITOR_DIALOG, LIST_DIALOG, Lessons, MARKS_DIALOG, Session};
use std::rc::Rc;

use super::{LessonPurpose, OpenLesson};
use crate::jobs::{HandInFile, LessonJob, Request};
use crate::lesson::{Lesson, LessonAddress, LessonError, Named, holds_hand_in, is_lesson, kept_name};
use crate::session::{DialogAction, Notice};

/// Says whether the address was to a lesson.
pub(super) fn arrive_at_lesson(session: &mut Session, address: &str) -> bool {
    let Some(address) = LessonAddress::parse(address) else { return false };
    let opened = address.and_then(|LessonAddress { lesson, page, is_presented, is_from_editor }| {
        let kept = |name| session.state::<Lessons>().known().into_iter().find(|known| kept_name(&known.pack()) == name);
        let lesson = match lesson {
            Named::Whole(lesson) => Rc::new(lesson),
            Named::Kept(name) => kept(name).ok_or(LessonError::NotKept)?,
        };
        if !is_from_editor {
            session.state_mut::<Lessons>().close_preview();
        }
        open_lesson(session, lesson, page, LessonPurpose::Follow);
        session.state_mut::<Lessons>().present(is_presented);
        // The browser has made this entry in its history already.
        session.take_new_page();
        Ok(())
    });
    if let Err::<(), LessonError>(error) = opened {
        session.notify(Some(Notice::problem(error)));
    }
    true
}

/// Says whether the text was a lesson, its link or a hand-in.
pub(super) fn paste_for_lessons(session: &mut Session, text: &Rc<str>, name: &str) -> bool {
    let address = LessonAddress::parse(text.trim()).filter(|_| text.contains("#lesson="));
    let lesson = match address {
        _ if is_lesson(text) => Lesson::read(text),
        Some(address) => address.and_then(|address| address.lesson.whole()),
        None if holds_hand_in(text) => {
            let file = HandInFile { name: name.into(), bytes: Ok(text.as_bytes().into()) };
            add_hand_ins(session, vec![file]);
            return true;
        }
        None => return false,
    };
    match lesson {
        Ok(lesson) => take_lesson(session, lesson, &[]),
        Err(error) if error.needs_lenient_reader() => {
            let take = |session: &mut Session, reply| {
                if let Reply::Lesson(LessonReply::Read(lesson, notes)) = reply {
                    take_lesson(session, lesson, &notes);
                }
            };
            session.work_on(Request::Lesson(LessonJob::Read(text.clone())), Purpose::Then(Rc::new(take)));
        }
        Err(error) => session.notify(Some(Notice::problem(error))),
    }
    true
}

/// In one of the teacher's dialogs it becomes their own. Anywhere else, it opens as it does for a student.
pub(super) fn take_lesson(session: &mut Session, lesson: Lesson, notes: &[String]) {
    match session.dialogs().open() {
        Some(LIST_DIALOG | EDITOR_DIALOG) => keep_lesson(session, lesson.into()),
        Some(MARKS_DIALOG) => session.state_mut::<Lessons>().marked = Some(lesson.into()),
        _ => {
            session.state_mut::<Lessons>().close_preview();
            open_lesson(session, lesson.into(), None, LessonPurpose::Follow);
        }
    }
    if !notes.is_empty() {
        session.notify(Some(Notice::note(notes.join(" "))));
    }
}

/// A student who opens the same lesson again finds it as they left it.
pub(super) fn open_lesson(session: &mut Session, lesson: Rc<Lesson>, page: Option<usize>, purpose: LessonPurpose) {
    let is_same = |open: &&OpenLesson| *open.lesson() == lesson && purpose == LessonPurpose::Follow;
    let mut place = session
        .state_mut::<Lessons>()
        .open()
        .filter(is_same)
        .map_or_else(|| Place::new(purpose), |open| open.place.clone());
    let (wanted, pages) = (page.unwrap_or(place.page), lesson.pages.len());
    place.turn_to(wanted);
    let Some(open) = OpenLesson::new(lesson, place) else {
        session.notify(Some(Notice::problem(LessonError::NoPages)));
        return;
    };
    session.state_mut::<Lessons>().open = Some(open);
    show_lesson(session);
    if wanted >= pages {
        session
            .notify(Some(Notice::note(format!("There is no page {}. This lesson ends at page {pages}.", wanted + 1))));
    }
}

pub(super) fn show_lesson(session: &mut Session) {
    session.state_mut::<Lessons>().open.iter_mut().for_each(|open| open.place.is_shown = true);
    session.state_mut::<Lessons>().show_page();
    session.pause();
    session.handle(DialogAction::Close.into());
    session.start_new_page();
    session.notify(None);
}

/// Takes the hand-ins among the files, and gives back the rest. Only hand-ins come several at a time.
pub(super) fn take_hand_ins(session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
    let holds = |file: &HandInFile, test: fn(&str) -> bool| {
        file.bytes.as_ref().is_ok_and(|bytes| test(&String::from_utf8_lossy(bytes)))
    };
    if session.dialogs().open() != Some(MARKS_DIALOG) && !files.iter().any(|file| holds(file, holds_hand_in)) {
        return files;
    }
    let (lessons, hand_ins) = files.into_iter().partition(|file| holds(file, is_lesson));
    add_hand_ins(session, hand_ins);
    lessons
}

pub(super) fn add_hand_ins(session: &mut Session, files: Vec<HandInFile>) {
    session.state_mut::<Lessons>().add_hand_ins(files);
    session.handle(DialogAction::Open(MARKS_DIALOG).into());
}
