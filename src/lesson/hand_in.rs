//! What a student hands in.

use std::borrow::Cow;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::{Lesson, MOST_PAGES, Page, is_lesson};
use crate::document::ANSWERS_FORMAT;
use crate::envelope::{HeadingError, check_version};
use crate::practice::to_strict_json;
use crate::wording::{excerpt, plain_character};

const VERSION: u32 = 2;
const LONGEST_ID: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct HandIn {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    /// In version 1, this is the hash of all the lesson's questions.
    #[serde(skip_serializing)]
    pub lesson: Option<String>,
    #[serde(rename = "title")]
    pub lesson_title: Option<String>,
    #[serde(deserialize_with = "text_or_number")]
    pub student: String,
    /// When it was made, by the student's own clock.
    pub time: Option<Box<RawValue>>,
    pub answers: ByPage<Box<RawValue>>,
    /// Each question's fingerprint. One that was typed by hand has none.
    #[serde(default)]
    pub questions: ByPage<String>,
}

/// Version 2 has an object with the pages' ids. Version 1 has a list, whose places give the ids of its migrated lesson.
pub(super) struct ByPage<T> {
    pub entries: Vec<(String, Option<T>)>,
    pub is_list: bool,
}

impl<T> Default for ByPage<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), is_list: false }
    }
}

impl<T> ByPage<T> {
    pub fn get(&self, id: &str) -> Option<&T> {
        self.entries.iter().find(|(known, _)| known == id)?.1.as_ref()
    }
}

impl<T: Serialize> Serialize for ByPage<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries.iter().filter_map(|(id, value)| Some((id, value.as_ref()?))))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByPage<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ByPage<T> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object with the pages' ids")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(value) = list.next_element()? {
            self.entries.push((Page::id_by_place(self.entries.len()), value));
        }
        Ok(Self { is_list: true, ..self })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((id, value)) = map.next_entry::<String, _>()? {
            if self.entries.len() >= MOST_PAGES {
                return Err(serde::de::Error::custom("it has more pages than a lesson can"));
            }
            if self.entries.iter().any(|(known, _)| *known == id) {
                return Err(serde::de::Error::custom(format!("page “{}” is given twice", excerpt(&id))));
            }
            self.entries.push((id, value));
        }
        Ok(self)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum HandInError {
    #[error("It is a lesson, and not a hand-in.")]
    Lesson,
    #[error("It is not a hand-in from Minimax Lab.")]
    NotAHandIn,
    #[error("It is damaged or cut short ({0}). Ask the student for it again.")]
    Damaged(#[from] serde_json::Error),
    #[error("It was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error(transparent)]
    Student(#[from] StudentIdError),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StudentIdError {
    #[error("The student id is empty.")]
    Empty,
    #[error("The student id is longer than {LONGEST_ID} characters, which is the limit.")]
    TooLong,
}

fn text_or_number<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let written = <&RawValue>::deserialize(deserializer)?.get();
    match written.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Ok(written.into()),
        false => serde_json::from_str(written).map_err(|_| serde::de::Error::custom("the student's id is not a text")),
    }
}

/// Without what cannot be seen, which would keep a gradebook from finding it.
pub(super) fn visible_id(id: &str) -> String {
    id.chars().filter(|&c| plain_character(c).is_some()).collect::<String>().trim().into()
}

/// Two ways to type one id give one key.
pub(crate) fn student_key(id: &str) -> String {
    id.chars().filter_map(plain_character).nfc().collect::<String>().trim().to_lowercase()
}

pub(crate) fn check_student(id: &str) -> Result<(), StudentIdError> {
    if student_key(id).is_empty() {
        Err(StudentIdError::Empty)
    } else if id.chars().count() > LONGEST_ID {
        Err(StudentIdError::TooLong)
    } else {
        Ok(())
    }
}

/// `time` is as RFC 3339 writes it, and `answer` gives a page's answer as JSON. The text is one line and has no `<`,
/// `>` or `&`, so that it survives a course system's text box.
pub(crate) fn hand_in<'a>(
    lesson: &Lesson,
    student: &str,
    time: &str,
    answer: impl Fn(usize) -> Option<&'a str>,
) -> String {
    let of_page = |place| RawValue::from_string(answer(place)?.into()).ok();
    let answers = lesson.questions().map(|(place, page)| (page.id.clone(), of_page(place)));
    let questions = lesson.questions().map(|(_, page)| (page.id.clone(), page.fingerprint().map(|print| print.text())));
    let hand_in = HandIn {
        format: ANSWERS_FORMAT.into(),
        version: VERSION,
        lesson: None,
        lesson_title: Some(lesson.title.clone()),
        student: student.trim().into(),
        time: serde_json::value::to_raw_value(time).ok(),
        answers: ByPage { entries: answers.collect(), is_list: false },
        questions: ByPage { entries: questions.collect(), is_list: false },
    };
    let json = serde_json::to_string(&hand_in).expect("its keys are all strings");
    let json = json.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026");
    // A written answer may name our formats, and would then be taken for the start of another file.
    let (heading, rest) = json.split_at(json.find(',').unwrap_or(0));
    format!("{heading}{}", rest.replace("minimax-lab-", "minimax\\u002dlab-"))
}

pub(crate) fn holds_hand_in(text: &str) -> bool {
    text.contains(ANSWERS_FORMAT) && text.contains("format") && !is_lesson(text)
}

impl HandIn {
    /// Gives the JSON of each hand-in in the text, or the one reason that it holds none. They may have a greeting or HTML around them.
    pub fn find_all(text: &str) -> Vec<Result<String, HandInError>> {
        if is_lesson(text) {
            return vec![Err(HandInError::Lesson)];
        }
        let text = &*without_markup(text);
        let mut starts = Vec::new();
        let mut passed = 0;
        for (mark, _) in text.match_indices(ANSWERS_FORMAT) {
            starts.extend(opening_brace(&text[passed..mark]).map(|brace| passed + brace));
            passed = mark;
        }
        if starts.is_empty() {
            return vec![Err(HandInError::NotAHandIn)];
        }
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        let read = |(place, (&start, end)): (usize, (&usize, usize))| {
            // Blanks in place of what comes before the first keep the lines and columns of any error.
            let lead = if place == 0 { &text[..start] } else { "" };
            let blanks = lead.chars().map(|c| if c == '\n' { c } else { ' ' });
            let json = to_strict_json(&blanks.chain(text[start..end].chars()).collect::<String>());
            Self::read(&json)?;
            // Whatever follows the hand-in is left behind.
            Ok(<&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(&json))?.get().into())
        };
        starts.iter().zip(ends).enumerate().map(read).collect()
    }

    pub fn read(json: &str) -> Result<Self, HandInError> {
        check_version(json, VERSION).map_err(|error| match error {
            HeadingError::Damaged(error) => HandInError::Damaged(error),
            HeadingError::LaterRelease => HandInError::LaterRelease,
        })?;
        let hand_in = Self::deserialize(&mut serde_json::Deserializer::from_str(json))?;
        if hand_in.format != ANSWERS_FORMAT {
            return Err(HandInError::NotAHandIn);
        }
        check_student(&hand_in.student)?;
        Ok(hand_in)
    }
}

/// A course system's text box gives HTML, in which quotes or spaces may have become entities, and lines tags.
fn without_markup(text: &str) -> Cow<'_, str> {
    let has_coded_quotes = text.contains(&format!(";{ANSWERS_FORMAT}"));
    if !has_coded_quotes && !text.trim_start().starts_with('<') && !text.contains("&nbsp;") && !text.contains("<br") {
        return text.into();
    }
    let mut parts = text.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    let after_tag = |part: &str| match part.split_once('>') {
        Some((tag, rest)) if tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()) => {
            let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default().to_ascii_lowercase();
            let is_within_word = ["a", "b", "i", "em", "strong", "span", "font", "wbr"].contains(&name.as_str());
            format!("{}{rest}", if is_within_word { "" } else { " " })
        }
        _ => format!("<{part}"),
    };
    html_escape::decode_html_entities(&(first + &parts.map(after_tag).collect::<String>())).into_owned().into()
}

/// The last one that is still open at the end of the text.
fn opening_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.rfind(|c| {
        depth += i32::from(c == '}') - i32::from(c == '{');
        depth < 0
    })
}
