//! A student's answers to a lesson. They belong to its questions and to the student's id.

use crate::views::lessons::sheet::{AnswerSheet, PageAnswer};
use crate::views::practice::{Entered, Practice, current_attempt, current_question, enter_typed};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Content, Lessons};
use crate::lesson::{Fingerprint, Page, Response, hand_in, student_key};
use crate::views::practice::Attempt;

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

    pub fn own_sheet(&self) -> Option<&Rc<AnswerSheet>> {
        self.sheet_of(&self.student)
    }

    pub(super) fn sheet_of(&self, student: &str) -> Option<&Rc<AnswerSheet>> {
        self.sheets.get(&self.sheet_key(student)?)
    }

    /// Whether storage holds answers of this student's to the open lesson that are damaged, or from a later release.
    pub fn has_unreadable_sheet(&self) -> bool {
        self.sheet_key(&self.student).is_some_and(|key| self.unreadable_sheets.contains(&key))
    }

    pub(crate) fn note_unreadable_sheet(&mut self, key: &str) {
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
        let Content::Ready(session) = open.content() else { return };
        let (Some(_), Ok(question)) = (open.page().exam_link(), current_question(session)) else { return };
        let attempt = current_attempt(session);
        let selection = Some(session.state::<Practice>().selection())
            .filter(|selection| selection.has_typed())
            .cloned()
            .unwrap_or_default();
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

    /// Gives what the student has put on the open page, if its question is one of the teacher's own.
    pub fn response(&self) -> Option<Response> {
        self.answer_on_open_page()?.response()
    }

    pub fn is_response_final(&self) -> bool {
        let is_checked = self.answer_on_open_page().is_some_and(|answer| answer.attempt.is_checked);
        is_checked && self.open.as_ref().is_some_and(|open| open.gives_feedback())
    }

    /// Checking makes the answer final, unless it is blank or cannot be read.
    pub(super) fn respond(&mut self, response: Response, is_checking: bool) {
        let Some(open) = self.shown().filter(|open| !open.is_presented() && !self.is_response_final()) else { return };
        let Some(own) = open.page().own().filter(|_| !matches!(open.content(), Content::IdForm)) else { return };
        let missing = own.credit(&response).err().map(|reason| reason.to_string());
        let is_checked = is_checking && open.gives_feedback() && missing.is_none() && !response.is_blank();
        let answer = PageAnswer {
            attempt: Attempt { is_checked, ..Attempt::default() }.into(),
            json: serde_json::to_string(&response).ok(),
            missing,
            selection: Default::default(),
        };
        self.write_on_sheet([(open.place(), answer)].into());
    }

    /// A teacher may send a lesson out again with its pages moved or reworded. The answers to the questions that are
    /// still the same then come along from the earlier form.
    pub(super) fn carry_answers_over(&mut self) {
        let Some(open) = self.open.as_ref().filter(|_| self.sheet_of(&self.student).is_none()) else { return };
        let (lesson, student) = (open.lesson(), student_key(&self.student));
        let is_own = |key: &str| key.split_once('.').is_some_and(|(_, owner)| owner == student);
        let earlier = self.sheets.iter().filter(|(key, sheet)| is_own(key) && sheet.lesson.title == lesson.title);
        let mut carried = BTreeMap::new();
        for (_, sheet) in earlier {
            for (&before, answer) in sheet.pages.iter().filter(|(_, answer)| answer.is_begun()) {
                let Some(was) = sheet.lesson.pages.get(before) else { continue };
                let now = lesson.pages.iter().enumerate().find(|(_, page)| page.id == was.id);
                carried.extend(
                    now.and_then(|(place, page)| Some((place, carried_to(page, &was.fingerprint()?, answer)?))),
                );
            }
        }
        if !carried.is_empty() {
            self.write_on_sheet(carried);
        }
    }

    pub(super) fn write_on_sheet(&mut self, answers: BTreeMap<usize, PageAnswer>) {
        let Some((open, key)) = self.open.as_ref().zip(self.sheet_key(&self.student)) else { return };
        let mut pages = self.sheets.get(&key).map(|sheet| sheet.pages.clone()).unwrap_or_default();
        pages.extend(answers);
        if self.sheets.get(&key).is_none_or(|sheet| (&sheet.pages, &sheet.lesson) != (&pages, open.lesson())) {
            let sheet = Rc::new(AnswerSheet { lesson: open.lesson().clone(), pages, time: self.now });
            Rc::make_mut(&mut self.sheets).insert(key.clone(), sheet);
            self.changed_sheets.push(key);
        }
    }

    pub(super) fn movable_answers(&self, from: &str) -> BTreeMap<usize, PageAnswer> {
        let Some(sheet) = self.sheet_of(from) else { return BTreeMap::new() };
        let mut pages = sheet.pages.clone();
        pages.retain(|&page, answer| {
            let is_shared = sheet.lesson.pages.get(page).is_some_and(|page| page.vary.is_none());
            is_shared && answer.is_begun() && !self.answer(page).is_some_and(PageAnswer::is_begun)
        });
        pages
    }

    pub(super) fn bring_over(&mut self, from: &str) {
        self.write_on_sheet(self.movable_answers(from));
        self.show_page();
    }

    pub(crate) fn sheets(&self) -> &BTreeMap<String, Rc<AnswerSheet>> {
        &self.sheets
    }

    /// Takes what storage holds. If another tab has answered the open page, this one shows that answer.
    pub(crate) fn load_sheet(&mut self, key: &str, sheet: Option<AnswerSheet>) {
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
    pub(crate) fn import_sheet(&mut self, key: String, mut sheet: AnswerSheet) -> u32 {
        let mut here = self.sheets.get(&key).map(|here| here.pages.clone()).unwrap_or_default();
        here.retain(|_, answer| answer.is_begun());
        let taken = sheet.pages.iter().filter(|(page, answer)| answer.is_begun() && !here.contains_key(page)).count();
        sheet.pages.extend(here);
        self.load_sheet(&key, Some(sheet));
        self.changed_sheets.push(key);
        taken as u32
    }
}

/// `before` is the question as it was when it was answered.
pub(super) fn carried_to(page: &Page, before: &Fingerprint, answer: &PageAnswer) -> Option<PageAnswer> {
    let now = page.fingerprint().filter(|now| before.question == now.question)?;
    let Some(Response::Choice(chosen)) = answer.response() else { return Some(answer.clone()) };
    let chosen = chosen.into_iter().map(|place| before.option_in(&now, place)).collect::<Option<_>>()?;
    Some(PageAnswer { json: serde_json::to_string(&Response::Choice(chosen)).ok(), ..answer.clone() })
}
