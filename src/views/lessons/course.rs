//! A student's answers as a course system keeps them for a SCORM package. `docs/formats.md` describes that state.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::answers::carried_to;
use super::sheet::PageAnswer;
use super::state::{Course, Lessons};
use super::stored::PageRecord;
use crate::envelope::read_versioned;
use crate::lesson::marks::Row;
use crate::lesson::{Fingerprint, Lesson, MOST_SUSPENDED, OwnKind, Points, check_student};
use crate::packed::{compress, expand};
use crate::session::records::to_json;
use crate::sorting::Sorting;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct State {
    version: u32,
    time: u64,
    /// Each is a page's id, its fingerprint and its answer.
    pages: Vec<(String, String, PageRecord)>,
}

pub(crate) struct Suspended {
    pub text: String,
    /// The answers to the pages at these places had no room.
    pub left_out: Vec<usize>,
}

impl Lessons {
    /// An answer is kept whole or not at all, and the longest are the first to go.
    pub fn suspended(&self) -> Option<Suspended> {
        let sheet = self.sheet_of(&self.student)?;
        let mut kept: Vec<(&usize, &PageAnswer)> = sheet.pages.iter().filter(|(_, answer)| answer.is_begun()).collect();
        kept.order_by_key(|(_, answer)| answer.json.as_ref().map_or(0, String::len));
        let record = |&(&place, answer): &(&usize, &PageAnswer)| {
            let page = sheet.lesson.pages.get(place)?;
            Some((page.id.clone(), page.fingerprint()?.text(), PageRecord::of(answer)))
        };
        let mut left_out = Vec::new();
        loop {
            let text = compress(&to_json(&State {
                version: VERSION,
                time: sheet.time,
                pages: kept.iter().filter_map(record).collect(),
            }));
            if text.len() <= MOST_SUSPENDED {
                left_out.order();
                return Some(Suspended { text, left_out });
            }
            left_out.push(*kept.pop()?.0);
        }
    }

    /// Where both this browser and the course system have an answer, the one with the later sheet counts.
    pub(super) fn join_course(&mut self, student: &str, suspended: &str) {
        let state = expand(suspended).ok().and_then(|json| read_versioned::<State>(&json, VERSION).ok());
        if check_student(student).is_err() {
            self.course = Course::Unavailable("The course system gave no student id.".into());
            return;
        }
        self.student = student.trim().into();
        self.course = match state {
            None if !suspended.is_empty() => Course::Unavailable(
                "What the course system has kept for you cannot be read, so it is left as it is.".into(),
            ),
            _ => Course::Joined,
        };
        self.carry_answers_over();
        if let Some((state, open)) = state.zip(self.open.as_ref()) {
            let is_later_here = self.sheet_of(&self.student).is_some_and(|sheet| sheet.time > state.time);
            let answer = |(id, print, record): (String, String, PageRecord)| {
                let (place, page) = open.lesson().pages.iter().enumerate().find(|(_, page)| page.id == id)?;
                let stays = is_later_here && self.answer(place).is_some_and(PageAnswer::is_begun);
                if stays { None } else { Some((place, carried_to(page, &Fingerprint::read(&print), &record.read()?)?)) }
            };
            let answers: BTreeMap<usize, PageAnswer> = state.pages.into_iter().filter_map(answer).collect();
            self.write_on_sheet(answers);
        }
        self.show_page();
    }
}

/// Gives the share of the points that a package can mark, out of 100, or `None` if there are none.
pub(crate) fn percent_earned(lesson: &Lesson, row: &Row) -> Option<f64> {
    let is_marked_here =
        |(_, page): &(usize, &crate::lesson::Page)| page.own().is_none_or(|own| own.kind != OwnKind::Written);
    let most: Points = lesson.questions().filter(is_marked_here).map(|(_, page)| page.points).sum();
    (most > Points::NONE).then(|| (row.total().approximate() / most.approximate() * 10_000.0).round() / 100.0)
}
