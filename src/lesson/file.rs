//! The lesson's file.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::{Feedback, Lesson, MOST_PAGES, Page, PageError, Points};
use crate::choice::Choice;
use crate::document::{LESSON_FORMAT, Link, OpenError, read_link};
use crate::envelope::{HeadingError, check_version, has_format};
use crate::practice::{Ask, to_strict_json};

const VERSION: u32 = 1;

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
    /// The page is counted from 1.
    #[error("Page {0} of the lesson: {1}")]
    Page(usize, PageError),
    #[error("Page {0} of the lesson: {1}")]
    Link(usize, OpenError),
}

/// A key that would have no effect is refused, since `"asks"` for `"ask"` would turn a question into a slide.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    #[serde(deserialize_with = "already_checked")]
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    feedback: Feedback,
    pages: Vec<PageRecord>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PageRecord {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "even_if_null")]
    points: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    vary: bool,
}

fn already_checked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    de::IgnoredAny::deserialize(deserializer).map(|_| VERSION)
}

/// Otherwise `null` would pass for a key that is left out, and so for one point.
fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Box<RawValue>>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

type LinkReader<'a> = &'a mut dyn FnMut(usize, &str) -> Result<Link, OpenError>;

pub(crate) fn is_lesson(text: &str) -> bool {
    has_format(to_strict_json(&text.chars().take(1_000_000).collect::<String>()).trim(), LESSON_FORMAT)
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
        let (text, damaged) = (&to_strict_json(text), |error: serde_json::Error| LessonError::Json(error.to_string()));
        if !has_format(text.trim(), LESSON_FORMAT) {
            return Err(LessonError::NotALesson);
        }
        check_version(text, VERSION).map_err(|error| match error {
            HeadingError::Damaged(error) => damaged(error),
            HeadingError::LaterRelease => LessonError::LaterRelease,
        })?;
        let File { title, feedback, pages, .. } = serde_json::from_str(text).map_err(damaged)?;
        if pages.len() > MOST_PAGES {
            return Err(LessonError::TooManyPages);
        }
        let pages = (1..).zip(pages).map(|(number, record)| record.into_page(number, read_link));
        Ok(Self { title, feedback, pages: pages.collect::<Result<_, _>>()? })
    }

    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(&self.file()).expect("its keys are all strings") + "\n"
    }

    /// With no white space.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.file()).expect("its keys are all strings")
    }

    fn file(&self) -> File {
        let (title, pages) = (self.title.clone(), self.pages.iter().map(PageRecord::of).collect());
        File { format: LESSON_FORMAT.into(), version: VERSION, title, feedback: self.feedback, pages }
    }
}

impl PageRecord {
    fn of(page: &Page) -> Self {
        Self {
            title: page.title.clone(),
            text: page.text.clone(),
            link: page.link.as_ref().map(Link::fragment),
            ask: page.ask.map(|ask| ask.keyword().into()),
            points: page.ask.and_then(|_| RawValue::from_string(page.points.to_string()).ok()),
            vary: page.vary && page.ask.is_some(),
        }
    }

    fn into_page(self, number: usize, read_link: LinkReader) -> Result<Page, LessonError> {
        let on_page = |reason| LessonError::Page(number, reason);
        let link = self.link.map(|link| read_link(number, &link)).transpose();
        let link = link.map_err(|error| LessonError::Link(number, error))?;
        let ask = self.ask.as_deref().map(Ask::from_keyword).transpose();
        let ask = ask.map_err(|reason| on_page(PageError::Kind(reason)))?;
        let points = self.points.filter(|points| ask.is_some() || points.get() != "null");
        let points = points.map(|points| points.get().trim_matches('"').parse()).transpose();
        let points = points.map_err(|reason| on_page(PageError::Points(reason)))?;
        match (&link, ask) {
            (None, Some(_)) => Err(on_page(PageError::NoLink)),
            (_, None) if self.vary || points.is_some_and(|points| points > Points::NONE) => {
                Err(on_page(PageError::NoAsk))
            }
            _ => {
                let points = points.filter(|_| ask.is_some()).unwrap_or_default();
                Ok(Page { title: self.title, text: self.text, link, ask, points, vary: self.vary })
            }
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
