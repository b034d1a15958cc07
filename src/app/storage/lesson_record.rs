//! A teacher's lesson, and a student's answers to one, as JSON.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{answer_record, to_json};
use crate::app::Selection;
use crate::app::lessons::{AnswerSheet, PageAnswer};
use crate::lesson::Lesson;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    version: u32,
    lesson: Rc<Lesson>,
    /// From 0.
    pages: BTreeMap<usize, PageRecord>,
}

#[derive(Serialize, Deserialize)]
struct PageRecord {
    /// The same record as in Practice.
    work: Box<RawValue>,
    answer: Option<String>,
    missing: Option<String>,
    selection: Selection,
}

pub(super) fn write_sheet(sheet: &AnswerSheet) -> String {
    let page = |(&place, PageAnswer { attempt, json, missing, selection }): (&usize, &PageAnswer)| {
        let work = RawValue::from_string(answer_record::write(attempt)).expect("a record is JSON");
        (place, PageRecord { work, answer: json.clone(), missing: missing.clone(), selection: selection.clone() })
    };
    to_json(&SheetRecord {
        version: VERSION,
        lesson: sheet.lesson.clone(),
        pages: sheet.pages.iter().map(page).collect(),
    })
}

/// What a later release wrote is left alone.
pub(super) fn read_sheet(json: &str) -> Option<AnswerSheet> {
    let record = serde_json::from_str::<SheetRecord>(json).ok().filter(|record| record.version == VERSION)?;
    let page = |(place, PageRecord { work, answer, missing, selection })| {
        Some((place, PageAnswer { attempt: answer_record::read(work.get())?.into(), json: answer, missing, selection }))
    };
    Some(AnswerSheet { lesson: record.lesson, pages: record.pages.into_iter().map(page).collect::<Option<_>>()? })
}

/// A lesson is stored as its own file.
pub(super) fn read_lesson(json: &str) -> Option<Rc<Lesson>> {
    Lesson::read(json).ok().map(Rc::new)
}
