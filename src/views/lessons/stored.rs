//! A teacher's lesson, and a student's answers to one, as storage holds them.

use super::open::Place;
use crate::envelope::read_versioned;
use crate::session::records::{Added, to_json};
use crate::session::stored::{StoredLecture, StoredSelection};
use crate::views::lessons::sheet::{AnswerSheet, PageAnswer};
use crate::views::lessons::{Lessons, OpenLesson, Session, WorkKind};
use crate::views::practice::answer_record;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::lesson::Lesson;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    version: u32,
    lesson: Rc<Lesson>,
    /// From 0.
    pages: BTreeMap<usize, PageRecord>,
    #[serde(default)]
    time: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PageRecord {
    /// The same record as in Practice.
    work: Box<RawValue>,
    answer: Option<String>,
    missing: Option<String>,
    selection: StoredSelection,
}

impl PageRecord {
    pub fn of(PageAnswer { attempt, json, missing, selection }: &PageAnswer) -> Self {
        let work = RawValue::from_string(answer_record::write(attempt)).expect("a record is JSON");
        Self { work, answer: json.clone(), missing: missing.clone(), selection: selection.into() }
    }

    pub fn read(self) -> Option<PageAnswer> {
        let attempt = answer_record::read(self.work.get())?.into();
        Some(PageAnswer { attempt, json: self.answer, missing: self.missing, selection: self.selection.into() })
    }
}

fn write_sheet(sheet: &AnswerSheet) -> String {
    let pages = sheet.pages.iter().map(|(&place, answer)| (place, PageRecord::of(answer))).collect();
    to_json(&SheetRecord { version: VERSION, lesson: sheet.lesson.clone(), pages, time: sheet.time })
}

/// What a later release wrote is left alone.
fn read_sheet(json: &str) -> Option<AnswerSheet> {
    let SheetRecord { lesson, pages, time, .. } = read_versioned(json, VERSION).ok()?;
    let pages = pages.into_iter().map(|(place, record)| Some((place, record.read()?))).collect::<Option<_>>()?;
    Some(AnswerSheet { lesson, pages, time })
}

/// A lesson is stored as its own file.
fn read_lesson(json: &str) -> Option<Rc<Lesson>> {
    Lesson::read(json).ok().map(Rc::new)
}

pub(super) struct OwnLessons;

impl WorkKind for OwnLessons {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.state::<Lessons>().own.keys().cloned().collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        std::mem::take(&mut session.state_mut::<Lessons>().changed_lessons)
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        Some(session.state::<Lessons>().own_lesson(id)?.to_json())
    }

    fn is_readable(&self, record: &str) -> bool {
        read_lesson(record).is_some()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        session.state_mut::<Lessons>().load_lesson(id, record.and_then(read_lesson));
    }

    fn import(&self, session: &mut Session, id: &str, record: &str, added: &mut Added) {
        if let Some(lesson) = read_lesson(record) {
            added.lessons += u32::from(session.state_mut::<Lessons>().import_lesson(id.into(), lesson));
        }
    }
}

/// A sheet's id is the lesson's hash and the student.
pub(super) struct Sheets;

impl WorkKind for Sheets {
    fn name(&self) -> &'static str {
        "answers"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.state::<Lessons>().sheets().keys().cloned().collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        std::mem::take(&mut session.state_mut::<Lessons>().changed_sheets)
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        Some(write_sheet(session.state::<Lessons>().sheets().get(id)?))
    }

    fn is_readable(&self, record: &str) -> bool {
        read_sheet(record).is_some()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        session.state_mut::<Lessons>().load_sheet(id, record.and_then(read_sheet));
    }

    fn note_unreadable(&self, session: &mut Session, id: &str) {
        session.state_mut::<Lessons>().note_unreadable_sheet(id);
    }

    fn import(&self, session: &mut Session, id: &str, record: &str, added: &mut Added) {
        if let Some(sheet) = read_sheet(record) {
            added.answers += session.state_mut::<Lessons>().import_sheet(id.into(), sheet);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLessons {
    chosen: String,
    pub student: String,
    /// The lesson is packed as in an address.
    open: Option<(Rc<str>, StoredPlace)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPlace {
    page: usize,
    is_shown: bool,
    is_presented: bool,
    is_teachers: bool,
    is_revealed: bool,
    switches: StoredLecture,
    left_at: BTreeMap<usize, String>,
}

impl From<Place> for StoredPlace {
    fn from(place: Place) -> Self {
        let Place { page, is_shown, is_presented, is_teachers, is_revealed, switches, left_at } = place;
        Self { page, is_shown, is_presented, is_teachers, is_revealed, switches: switches.into(), left_at }
    }
}

impl From<StoredPlace> for Place {
    fn from(stored: StoredPlace) -> Self {
        let StoredPlace { page, is_shown, is_presented, is_teachers, is_revealed, switches, left_at } = stored;
        Self { page, is_shown, is_presented, is_teachers, is_revealed, switches: switches.into(), left_at }
    }
}

impl StoredLessons {
    pub fn new(lessons: &Lessons) -> Self {
        let open = lessons.open().map(|open| (open.packed.clone(), open.place.clone().into()));
        Self { chosen: lessons.chosen.clone(), student: lessons.student.clone(), open }
    }

    pub fn restore(self, lessons: &mut Lessons) {
        lessons.chosen = self.chosen;
        lessons.student = self.student;
        lessons.open =
            self.open.and_then(|(packed, place)| OpenLesson::new(Lesson::unpack(&packed).ok()?.into(), place.into()));
        lessons.show_page();
    }
}
