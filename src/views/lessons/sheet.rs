//! A student's answers to one lesson.

use crate::lesson::{Lesson, Response};
use crate::session::Selection;
use crate::views::practice::Attempt;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnswerSheet {
    /// It is kept with the answers, which mean nothing without it.
    pub lesson: Rc<Lesson>,
    /// By page, from 0.
    pub pages: BTreeMap<usize, PageAnswer>,
    /// It last changed at this time, in milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageAnswer {
    pub attempt: Rc<Attempt>,
    /// As it is handed in.
    pub json: Option<String>,
    /// Says what is still blank.
    pub missing: Option<String>,
    /// With any text that has been typed and not entered.
    pub selection: Selection,
}

impl PageAnswer {
    /// Gives the answer, if the question is one of the teacher's own.
    pub fn response(&self) -> Option<Response> {
        serde_json::from_str(self.json.as_deref()?).ok()
    }

    pub fn is_begun(&self) -> bool {
        self.response().is_some_and(|response| !response.is_blank())
            || !self.attempt.exam.is_empty()
            || self.selection.has_typed()
            || (self.attempt.is_checked && self.missing.is_none())
    }
}
