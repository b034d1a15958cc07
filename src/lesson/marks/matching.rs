//! Which of a hand-in's answers belongs to each question of the lesson as it now stands.

use std::collections::HashMap;

use serde_json::value::RawValue;

use crate::lesson::fingerprint::Fingerprint;
use crate::lesson::hand_in::HandIn;
use crate::lesson::{Lesson, Page};
use crate::wording::{counted, excerpt};

pub(super) enum Match<'a> {
    /// With the question as the student had it, if the hand-in says.
    Answer(&'a RawValue, Option<Fingerprint>),
    Blank,
    /// The student was asked something else, or nothing.
    Changed,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Mismatch {
    #[error("It is for another lesson, or for this one before its questions were changed.")]
    OtherQuestions,
    #[error(
        "It has {}, but the lesson has {}, so it may be for another lesson.",
        counted(*answers as u32, "answer", "answers"),
        counted(*pages as u32, "page", "pages")
    )]
    OtherLength { answers: usize, pages: usize },
    /// The page is counted from 1.
    #[error("It answers page {0}, which asks nothing, so it may be for another lesson.")]
    AnsweredSlide(usize),
    #[error("It answers “{}”, which is no question's id here, so it may be for another lesson.", excerpt(.0))]
    OtherId(String),
}

pub(super) struct Matcher<'a> {
    lesson: &'a Lesson,
    /// Each question's page, with its fingerprint.
    questions: Vec<(&'a Page, Fingerprint)>,
    /// A list of answers goes by the places that the pages had in version 1.
    first_form: Lesson,
    first_hash: String,
    /// For each other hash of a whole lesson that was met, the one page that has changed since, if that is so.
    changed_pages: HashMap<String, Option<usize>>,
}

impl<'a> Matcher<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        let questions = lesson.pages.iter().filter_map(|page| Some((page, page.fingerprint()?))).collect();
        let first_form = in_first_order(lesson);
        Self { lesson, questions, first_hash: first_form.hash(), first_form, changed_pages: HashMap::new() }
    }

    /// One for each question.
    pub fn answers<'b>(&mut self, hand_in: &'b HandIn) -> Result<Vec<Match<'b>>, Mismatch> {
        let ids = match &hand_in.lesson {
            _ if !hand_in.questions.entries.is_empty() => self.by_fingerprints(hand_in)?,
            _ if !hand_in.answers.is_list => self.by_ids(hand_in)?,
            Some(hash) => self.by_lesson_hash(hash, hand_in)?,
            None => self.by_place(hand_in)?,
        };
        let answer = |id: Option<String>| {
            let Some(id) = id else { return Match::Changed };
            let asked = hand_in.questions.get(&id).map(|text| Fingerprint::read(text));
            hand_in
                .answers
                .get(&id)
                .filter(|answer| !is_blank(answer))
                .map_or(Match::Blank, |answer| Match::Answer(answer, asked))
        };
        Ok(ids.into_iter().map(answer).collect())
    }

    /// Gives the ids under which a hand-in with no fingerprints has answers that no question here takes.
    pub fn stray_ids<'b>(&self, hand_in: &'b HandIn) -> Vec<&'b str> {
        if hand_in.answers.is_list || !hand_in.questions.entries.is_empty() {
            return Vec::new();
        }
        let given =
            hand_in.answers.entries.iter().filter(|(_, answer)| answer.as_deref().is_some_and(|one| !is_blank(one)));
        given.map(|(id, _)| id.as_str()).filter(|id| self.questions.iter().all(|(page, _)| page.id != *id)).collect()
    }

    /// This and the three below give, for each question, the id that its answer has in the hand-in.
    fn by_fingerprints(&self, hand_in: &HandIn) -> Result<Vec<Option<String>>, Mismatch> {
        let asked =
            hand_in.questions.entries.iter().filter_map(|(id, text)| Some((id, Fingerprint::read(text.as_ref()?))));
        let mut unused: Vec<_> = asked.collect();
        let mut ids = vec![None; self.questions.len()];
        let mut is_vouched_for = hand_in.lesson_title.as_ref() == Some(&self.lesson.title);
        // A page keeps its id, unless its file was written by hand without any.
        for needs_id in [true, false] {
            for ((page, own), found) in self.questions.iter().zip(&mut ids).filter(|(_, found)| found.is_none()) {
                let fits = |(id, asked): &(&String, Fingerprint)| {
                    asked.question == own.question && if needs_id { **id == page.id } else { asked.has_same_words(own) }
                };
                if let Some((id, asked)) = unused.iter().position(fits).map(|place| unused.remove(place)) {
                    is_vouched_for |= asked.has_same_words(own);
                    *found = Some(id.clone());
                }
            }
        }
        // Two lessons may have a question in common.
        let found = ids.iter().flatten().count();
        if is_vouched_for && found > 0 && found >= unused.len() { Ok(ids) } else { Err(Mismatch::OtherQuestions) }
    }

    fn by_ids(&self, hand_in: &HandIn) -> Result<Vec<Option<String>>, Mismatch> {
        let known = self.questions.iter().filter(|(page, _)| hand_in.answers.get(&page.id).is_some()).count();
        match self.stray_ids(hand_in) {
            stray if stray.len() > known => Err(Mismatch::OtherId(stray[0].into())),
            _ => Ok(self.questions.iter().map(|(page, _)| Some(page.id.clone())).collect()),
        }
    }

    fn by_lesson_hash(&mut self, hash: &str, hand_in: &HandIn) -> Result<Vec<Option<String>>, Mismatch> {
        let mut changed = None;
        if hash != self.first_hash {
            changed =
                *self.changed_pages.entry(hash.into()).or_insert_with(|| self.first_form.page_changed_since(hash));
            changed.ok_or(Mismatch::OtherQuestions)?;
        }
        // The hash vouches for the questions' places, so slides may have come or gone after the last one.
        if self.first_form.questions().any(|(place, _)| place >= hand_in.answers.entries.len()) {
            return Err(self.other_length(hand_in));
        }
        Ok(self.by_first_places(changed))
    }

    fn by_place(&self, hand_in: &HandIn) -> Result<Vec<Option<String>>, Mismatch> {
        if hand_in.answers.entries.len() != self.first_form.pages.len() {
            return Err(self.other_length(hand_in));
        }
        let mut pages = self.first_form.pages.iter().zip(&hand_in.answers.entries);
        match pages
            .position(|(page, (_, answer))| !page.is_question() && answer.as_deref().is_some_and(|one| !is_blank(one)))
        {
            Some(place) => Err(Mismatch::AnsweredSlide(place + 1)),
            None => Ok(self.by_first_places(None)),
        }
    }

    fn by_first_places(&self, changed: Option<usize>) -> Vec<Option<String>> {
        let place = |page: &Page| self.first_form.pages.iter().position(|first| first.id == page.id);
        let id = |(page, _): &(&Page, _)| place(page).filter(|&place| changed != Some(place)).map(Page::id_by_place);
        self.questions.iter().map(id).collect()
    }

    fn other_length(&self, hand_in: &HandIn) -> Mismatch {
        Mismatch::OtherLength { answers: hand_in.answers.entries.len(), pages: self.first_form.pages.len() }
    }
}

/// A migrated page's id tells where it once was. Pages that have been added since are left out.
fn in_first_order(lesson: &Lesson) -> Lesson {
    let Some(last) = lesson.pages.iter().filter_map(Page::place_by_id).max() else { return lesson.clone() };
    let at = |place| lesson.pages.iter().find(|page| page.place_by_id() == Some(place)).cloned().unwrap_or_default();
    Lesson { pages: (0..=last).map(at).collect(), ..Lesson::default() }
}

/// Such as `{}` or `{"range": ""}`. An empty list is an answer: that nothing is pruned.
fn is_blank(answer: &RawValue) -> bool {
    let is_empty = |value: &RawValue| value.get() == "null" || value.get().trim_matches(['"', ' ']).is_empty();
    let parts = serde_json::from_str::<HashMap<String, &RawValue>>(answer.get());
    is_empty(answer) || parts.is_ok_and(|parts| parts.into_values().all(is_empty))
}
