//! The lesson's file.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::page_record::PageRecord;
use super::{Feedback, Lesson, MOST_PAGES, Page, PageError};
use crate::document::{LESSON_FORMAT, Link, OpenError, read_link};
use crate::envelope::{HeadingError, has_format, version_of};
use crate::practice::to_strict_json;
use crate::wording::excerpt;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum LessonError {
    #[error("This is not a lesson. Expected a JSON file whose “format” is “{LESSON_FORMAT}”.")]
    NotALesson,
    #[error("This lesson cannot be opened: {0}.")]
    Json(String),
    #[error("This lesson was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error("This lesson has more than {MOST_PAGES} pages, which is the limit.")]
    TooManyPages,
    #[error("This lesson has no pages.")]
    NoPages,
    #[error("This lesson's link is damaged or cut short. Ask for the whole link, or for the lesson's file.")]
    DamagedLink,
    #[error("This lesson was too large for an address, and is not in this browser. Ask for its file.")]
    NotKept,
    #[error("This lesson's link cannot be opened. {0}")]
    Address(String),
    #[error("In the lesson's “due”: “{}” is not a time with its zone. Expected 2027-02-05T17:00:00Z, or 2027-02-05T18:00+01:00.", excerpt(.0))]
    Due(String),
    /// The page is counted from 1.
    #[error("This is the student's copy, which has no key: page {0} lacks its “right” answer. Use the teacher's file.")]
    StudentCopy(usize),
    #[error("Page {0} of the lesson: {1}")]
    Page(usize, PageError),
    #[error("Page {0} of the lesson: {1}")]
    Link(usize, OpenError),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<P> {
    format: String,
    #[serde(deserialize_with = "already_checked")]
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    due: Option<String>,
    #[serde(default)]
    feedback: Feedback,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    student_copy: bool,
    pages: Vec<P>,
}

fn already_checked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    de::IgnoredAny::deserialize(deserializer).map(|_| VERSION)
}

type LinkReader<'a> = &'a mut dyn FnMut(usize, &str) -> Result<Link, OpenError>;

pub(crate) fn is_lesson(text: &str) -> bool {
    has_format(to_strict_json(&text.chars().take(1_000_000).collect::<String>()).trim(), LESSON_FORMAT)
}

fn damaged(error: serde_json::Error) -> LessonError {
    let reason = error.to_string();
    let advice =
        if reason.starts_with("invalid escape") { ". In JSON, write each backslash of a formula twice" } else { "" };
    LessonError::Json(reason + advice)
}

impl LessonError {
    pub fn needs_lenient_reader(&self) -> bool {
        matches!(self, Self::Link(_, error) if error.needs_lenient_reader())
    }
}

impl Lesson {
    /// Its links' trees must be the JSON that Minimax Lab writes.
    pub fn read(text: &str) -> Result<Self, LessonError> {
        Self::read_with(text, &mut |_, link| Link::parse(link))
    }

    /// Its links' trees may be in any notation. Also gives what their reader had to assume.
    pub fn read_leniently(text: &str) -> Result<(Self, Vec<String>), LessonError> {
        let mut all_notes = Vec::new();
        let lesson = Self::read_with(text, &mut |number, link| {
            let (link, notes) = read_link(link)?;
            all_notes.extend(notes.iter().map(|note| format!("Page {number}: {note}")));
            Ok(link)
        })?;
        Ok((lesson, all_notes))
    }

    fn read_with(text: &str, read_link: LinkReader) -> Result<Self, LessonError> {
        let text = &to_strict_json(text);
        if !has_format(text.trim(), LESSON_FORMAT) {
            return Err(LessonError::NotALesson);
        }
        let version = version_of(text, VERSION).map_err(|error| match error {
            HeadingError::Damaged(error) => damaged(error),
            HeadingError::LaterRelease => LessonError::LaterRelease,
        })?;
        let file: File<Box<RawValue>> = serde_json::from_str(text).map_err(damaged)?;
        if file.pages.len() > MOST_PAGES {
            return Err(LessonError::TooManyPages);
        }
        let due = file.due.map(|due| due.trim().parse().map_err(|_| LessonError::Due(due))).transpose()?;
        let (title, feedback, is_student_copy) = (file.title, file.feedback, file.student_copy);
        let mut lesson = Self { title, feedback, due, is_student_copy, pages: Vec::new() };
        let mut records = Vec::new();
        for (number, json) in (1..).zip(&file.pages) {
            let on_page = |reason| LessonError::Page(number, reason);
            let record = PageRecord::parse(json).map_err(on_page)?;
            let link = record.link().map_err(on_page)?.map(|link| read_link(number, &link)).transpose();
            let link = link.map_err(|error| LessonError::Link(number, error))?;
            let first = lesson.pages.iter().rfind(|page| !page.same_tree);
            lesson.pages.push(record.page(link, first, version).map_err(on_page)?);
            records.push(record);
        }
        lesson.give_ids()?;
        lesson.read_variations(&records, version)?;
        Ok(lesson)
    }

    fn give_ids(&mut self) -> Result<(), LessonError> {
        for place in 0..self.pages.len() {
            let holder = |id: &str| self.pages.iter().position(|page| page.id == id);
            if self.pages[place].id.is_empty() {
                let free = (place..).map(Page::id_by_place).find(|id| holder(id).is_none());
                self.pages[place].id = free.unwrap_or_default();
            } else if let Some(earlier) = holder(&self.pages[place].id).filter(|&earlier| earlier < place) {
                return Err(LessonError::Page(place + 1, PageError::SharedId(earlier + 1)));
            }
        }
        Ok(())
    }

    fn read_variations(&mut self, records: &[PageRecord], version: u32) -> Result<(), LessonError> {
        for group in self.groups() {
            let first = group.start;
            let variation = records[first].variation(&self.pages[group.clone()], (version == 1).then_some(first));
            let variation = variation.map_err(|reason| LessonError::Page(first + 1, reason))?;
            for place in group {
                records[place]
                    .check_part_varies(variation.is_some())
                    .map_err(|why| LessonError::Page(place + 1, why))?;
                self.pages[place].vary = variation.clone();
            }
        }
        Ok(())
    }

    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(&self.file()).expect("its keys are all strings") + "\n"
    }

    /// With no white space.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.file()).expect("its keys are all strings")
    }

    fn file(&self) -> File<PageRecord> {
        let groups = self.pages.chunk_by(|_, page| page.same_tree);
        File {
            format: LESSON_FORMAT.into(),
            version: VERSION,
            title: self.title.clone(),
            due: self.due.map(|due| due.to_string()),
            feedback: self.feedback,
            student_copy: self.is_student_copy,
            pages: groups.flat_map(|group| group.iter().map(move |page| PageRecord::of(page, group))).collect(),
        }
    }
}

/// As one string, which suits both the worker's messages and storage.
impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
