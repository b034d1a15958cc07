//! What a student hands in.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::{Lesson, is_lesson};
use crate::document::ANSWERS_FORMAT;
use crate::practice::to_strict_json;
use crate::wording::plain_character;

const VERSION: u32 = 1;
const LONGEST_ID: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct HandIn {
    format: String,
    version: u32,
    /// The hash of the lesson's questions.
    pub lesson: Option<String>,
    #[serde(deserialize_with = "text_or_number")]
    pub student: String,
    /// One for each page.
    pub answers: Vec<Option<Box<RawValue>>>,
}

/// All that every version has.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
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

pub(crate) fn check_student(id: &str) -> Result<(), String> {
    if student_key(id).is_empty() {
        Err("The student id is empty.".into())
    } else if id.chars().count() > LONGEST_ID {
        Err(format!("The student id is longer than {LONGEST_ID} characters, which is the limit."))
    } else {
        Ok(())
    }
}

/// `answer` gives a page's answer as JSON. The text is one line and has no `<`, `>` or `&`, so that it survives a
/// course system's text box.
pub(crate) fn hand_in<'a>(lesson: &Lesson, student: &str, answer: impl Fn(usize) -> Option<&'a str>) -> String {
    let of_page = |place| RawValue::from_string(answer(place)?.into()).ok();
    let answers = lesson.pages.iter().enumerate().map(|(place, page)| page.ask.and_then(|_| of_page(place))).collect();
    let (format, lesson, student) = (ANSWERS_FORMAT.into(), Some(lesson.hash()), student.trim().into());
    let json = serde_json::to_string(&HandIn { format, version: VERSION, lesson, student, answers });
    json.expect("its keys are all strings").replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026")
}

pub(crate) fn holds_hand_in(text: &str) -> bool {
    text.contains(ANSWERS_FORMAT) && text.contains("format") && !is_lesson(text)
}

impl HandIn {
    /// It may have a greeting or HTML tags around it.
    pub fn read(text: &str) -> Result<Self, String> {
        if is_lesson(text) {
            return Err("It is a lesson, and not a hand-in.".into());
        }
        let mut marks = text.match_indices(ANSWERS_FORMAT).map(|(at, _)| at);
        let start = marks.next().and_then(|mark| opening_brace(&text[..mark]).or_else(|| text[..mark].find('{')));
        let start = start.ok_or("It is not a hand-in from Minimax Lab.")?;
        if marks.next().is_some() {
            return Err("It holds several hand-ins. Put each in a file of its own.".into());
        }
        // Blanks in place of what comes before keep the lines and columns of any error.
        let lead = text[..start].chars().map(|c| if c == '\n' { c } else { ' ' });
        let json = to_strict_json(&lead.chain(text[start..].chars()).collect::<String>());
        let heading: Heading = first_value(&json)?;
        if heading.version > VERSION || heading.format != ANSWERS_FORMAT {
            return Err("It was made by a later release of Minimax Lab.".into());
        }
        let hand_in: Self = first_value(&json)?;
        check_student(&hand_in.student).map(|()| hand_in)
    }
}

/// The last one that is still open at the end of the text.
fn opening_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.rfind(|c| {
        depth += i32::from(c == '}') - i32::from(c == '{');
        depth < 0
    })
}

fn first_value<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, String> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| format!("It is damaged or cut short ({error}). Ask the student for it again."))
}
