//! A student's answers to a lesson. They belong to its questions and to the student's id.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Content, LessonAction, Lessons};
use crate::app::practice::{Entered, enter_typed};
use crate::app::storage::WorkKey;
use crate::app::{Attempt, Notice, Selection};
use crate::lesson::{Lesson, hand_in, student_key};
use crate::practice::Ask;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnswerSheet {
    /// It is kept with the answers, which mean nothing without it.
    pub lesson: Rc<Lesson>,
    /// By page, from 0.
    pub pages: BTreeMap<usize, PageAnswer>,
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
    pub fn is_begun(&self) -> bool {
        !self.attempt.exam.is_empty()
            || self.selection.has_typed()
            || (self.attempt.is_checked && self.missing.is_none())
    }
}

impl Lessons {
    fn sheet_key(&self, student: &str) -> Option<String> {
        let open = self.open.as_ref()?;
        let key = format!("{}.{}", open.hash, student_key(student));
        if open.lesson().needs_student() || self.sheets.contains_key(&key) {
            return Some(key);
        }
        // A lesson that asks for no id has one sheet, whichever id happened to be in use when it was begun.
        Some(self.sheets.keys().find(|known| known.starts_with(&*open.hash)).cloned().unwrap_or(key))
    }

    fn sheet_of(&self, student: &str) -> Option<&Rc<AnswerSheet>> {
        self.sheets.get(&self.sheet_key(student)?)
    }

    /// Whether storage holds answers of this student's to the open lesson that are damaged, or from a later release.
    pub fn has_unreadable_sheet(&self) -> bool {
        self.sheet_key(&self.student).is_some_and(|key| self.unreadable_sheets.contains(&key))
    }

    pub(in crate::app) fn note_unreadable_sheet(&mut self, key: &str) {
        Rc::make_mut(&mut self.unreadable_sheets).insert(key.into());
    }

    /// To a page of the open lesson, from 0.
    pub fn answer(&self, page: usize) -> Option<&PageAnswer> {
        self.sheet_of(&self.student)?.pages.get(&page)
    }

    /// `time` is as RFC 3339 writes it.
    pub fn hand_in(&self, time: &str) -> Option<String> {
        Some(hand_in(self.open.as_ref()?.lesson(), &self.student, time, |page| self.answer(page)?.json.as_deref()))
    }

    /// What a class answers together is nobody's own.
    pub(super) fn answer_on_open_page(&self) -> Option<&PageAnswer> {
        self.answer(self.open.as_ref().filter(|open| !open.is_presented())?.place())
    }

    pub(super) fn attempt_on_open_page(&self) -> Option<Attempt> {
        Some(Attempt::clone(&self.answer_on_open_page()?.attempt))
    }

    pub(super) fn keep_answer(&mut self) {
        let Some(open) = self.open.as_ref().filter(|open| !open.is_presented()) else { return };
        let Content::Ready(app) = open.content() else { return };
        let (Some(_), Ok(question)) = (open.page().exam_link(), app.question()) else { return };
        let attempt = app.attempt();
        let selection =
            Some(app.practice.selection()).filter(|selection| selection.has_typed()).cloned().unwrap_or_default();
        let Entered { answer: on_screen, refusal } = enter_typed(&question, &attempt.exam, &selection);
        let is_answer = !on_screen.is_empty() || question.can_stand_untouched();
        if !is_answer && !selection.has_typed() && *attempt == Attempt::default() && self.answer(open.place()).is_none()
        {
            return;
        }
        let json = is_answer.then(|| question.to_json(&question.finished(&on_screen)).to_string());
        let answer = PageAnswer { json, missing: refusal.or_else(|| question.missing(&on_screen)), attempt, selection };
        let place = open.place();
        drop(question);
        self.write_on_sheet([(place, answer)].into());
    }

    fn write_on_sheet(&mut self, answers: BTreeMap<usize, PageAnswer>) {
        let Some((open, key)) = self.open.as_ref().zip(self.sheet_key(&self.student)) else { return };
        let mut pages = self.sheets.get(&key).map(|sheet| sheet.pages.clone()).unwrap_or_default();
        pages.extend(answers);
        let sheet = Rc::new(AnswerSheet { lesson: open.lesson().clone(), pages });
        if self.sheets.get(&key) != Some(&sheet) {
            Rc::make_mut(&mut self.sheets).insert(key.clone(), sheet);
            self.changed.push(WorkKey::Sheet(key));
        }
    }

    /// Answers stay under the id that gave them, since another student may have sat down at this computer.
    pub(super) fn set_student(&mut self, id: String) -> Option<Notice> {
        let before = std::mem::replace(&mut self.student, id.trim().into());
        let is_other = student_key(&before) != student_key(&self.student);
        let has_answers = self.sheet_of(&before).is_some_and(|sheet| sheet.pages.values().any(PageAnswer::is_begun));
        let can_bring_over = !self.movable_answers(&before).is_empty();
        self.show_page();
        (is_other && has_answers).then(|| {
            let notice =
                Notice::note(format!("The answers that were given as {} are kept under that id.", excerpt(&before)));
            if can_bring_over {
                notice.offering("Copy those whose trees are the same", LessonAction::BringOver(before))
            } else {
                notice
            }
        })
    }

    fn movable_answers(&self, from: &str) -> BTreeMap<usize, PageAnswer> {
        let Some(sheet) = self.sheet_of(from) else { return BTreeMap::new() };
        let mut pages = sheet.pages.clone();
        pages.retain(|&page, answer| {
            let is_shared = sheet.lesson.pages.get(page).is_some_and(|page| !page.vary);
            is_shared && answer.is_begun() && !self.answer(page).is_some_and(PageAnswer::is_begun)
        });
        pages
    }

    pub(super) fn bring_over(&mut self, from: &str) {
        self.write_on_sheet(self.movable_answers(from));
        self.show_page();
    }

    pub(in crate::app) fn sheets(&self) -> &BTreeMap<String, Rc<AnswerSheet>> {
        &self.sheets
    }

    /// Takes what storage holds. If another tab has answered the open page, this one shows that answer.
    pub(in crate::app) fn load_sheet(&mut self, key: &str, sheet: Option<AnswerSheet>) {
        let before = self.attempt_on_open_page();
        let sheets = Rc::make_mut(&mut self.sheets);
        match sheet {
            Some(sheet) => sheets.insert(key.into(), sheet.into()),
            None => sheets.remove(key),
        };
        if self.attempt_on_open_page() != before {
            self.show_page();
        }
    }

    /// An answer that is begun here stays as it is. Gives the count of those that were taken.
    pub(in crate::app) fn import_sheet(&mut self, key: String, mut sheet: AnswerSheet) -> u32 {
        let mut here = self.sheets.get(&key).map(|here| here.pages.clone()).unwrap_or_default();
        here.retain(|_, answer| answer.is_begun());
        let taken = sheet.pages.iter().filter(|(page, answer)| answer.is_begun() && !here.contains_key(page)).count();
        sheet.pages.extend(here);
        self.load_sheet(&key, Some(sheet));
        self.changed.push(WorkKey::Sheet(key));
        taken as u32
    }
}
