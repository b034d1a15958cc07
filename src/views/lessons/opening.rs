//! A lesson that arrives as an address, a file or pasted text.

use super::open::Place;
use crate::jobs::{LessonReply, Reply};
use crate::session::Purpose;
use crate::views::lessons::{Lessons, Session};
use std::rc::Rc;

use super::{LessonPurpose, OpenLesson};
use crate::jobs::{LessonJob, Request};
use crate::lesson::{Lesson, LessonAddress, LessonError, Named, is_lesson, kept_name};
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

/// Opens it as it does for a student. Says whether the text was a lesson or its link.
pub(super) fn open_pasted(session: &mut Session, text: &Rc<str>) -> bool {
    read_pasted(session, text, |session, lesson| {
        session.state_mut::<Lessons>().close_preview();
        open_lesson(session, lesson.into(), None, LessonPurpose::Follow);
    })
}

/// Hands the lesson on once it has been read. Says whether the text was a lesson or its link.
pub(crate) fn read_pasted(session: &mut Session, text: &Rc<str>, take: fn(&mut Session, Lesson)) -> bool {
    let lesson = match LessonAddress::parse(text.trim()).filter(|_| text.contains("#lesson=")) {
        _ if is_lesson(text) => Lesson::read(text),
        Some(address) => address.and_then(|address| address.lesson.whole()),
        None => return false,
    };
    match lesson {
        Ok(lesson) => take(session, lesson),
        Err(error) if error.needs_lenient_reader() => {
            let take = move |session: &mut Session, reply| {
                let Reply::Lesson(LessonReply::Read(lesson, notes)) = reply else { return };
                take(session, lesson);
                if !notes.is_empty() {
                    session.notify(Some(Notice::note(notes.join(" "))));
                }
            };
            session.work_on(Request::Lesson(LessonJob::Read(text.clone())), Purpose::Then(Rc::new(take)));
        }
        Err(error) => session.notify(Some(Notice::problem(error))),
    }
    true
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
