//! Which of a hand-in's answers belongs to each question of the lesson as it now stands.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::Lesson;
use super::hand_in::HandIn;
use crate::wording::counted;

pub(super) enum Match<'a> {
    Answer(&'a RawValue),
    Blank,
    /// The student was asked something else, or nothing.
    Changed,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Mismatch {
    #[error("It is for another lesson, or for this one before its questions were changed or moved.")]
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
}

pub(super) struct Matcher<'a> {
    lesson: &'a Lesson,
    hash: String,
    question_hashes: Vec<Option<String>>,
    /// For each other hash of a whole lesson that was met, the one page that has changed since, if that is so.
    changed_pages: HashMap<String, Option<usize>>,
}

impl<'a> Matcher<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        Self { lesson, hash: lesson.hash(), question_hashes: lesson.question_hashes(), changed_pages: HashMap::new() }
    }

    /// One for each question.
    pub fn answers<'b>(&mut self, hand_in: &'b HandIn) -> Result<Vec<Match<'b>>, Mismatch> {
        let places = match &hand_in.lesson {
            _ if !hand_in.questions.is_empty() => self.by_question_hashes(&hand_in.questions)?,
            Some(hash) => self.by_lesson_hash(hash, hand_in)?,
            None => self.by_place(hand_in)?,
        };
        let answer = |place: Option<usize>| match place.map(|place| hand_in.answers.get(place)) {
            None => Match::Changed,
            Some(Some(Some(answer))) if !is_blank(answer) => Match::Answer(answer),
            Some(_) => Match::Blank,
        };
        Ok(places.into_iter().map(answer).collect())
    }

    fn by_question_hashes(&self, asked: &[Option<String>]) -> Result<Vec<Option<usize>>, Mismatch> {
        // A lesson may ask the same thing twice, and then the two are taken in order.
        let mut unused = asked.to_vec();
        let mut places = Vec::new();
        for hash in self.question_hashes.iter().filter(|hash| hash.is_some()) {
            let place = unused.iter().position(|asked| asked == hash);
            place.into_iter().for_each(|place| unused[place] = None);
            places.push(place);
        }
        // Two lessons may have a question in common.
        let found = places.iter().flatten().count();
        let is_this_lesson = found > 0 && found >= unused.iter().flatten().count();
        if is_this_lesson { Ok(places) } else { Err(Mismatch::OtherQuestions) }
    }

    fn by_lesson_hash(&mut self, hash: &str, hand_in: &HandIn) -> Result<Vec<Option<usize>>, Mismatch> {
        let mut changed = None;
        if hash != self.hash {
            changed = *self.changed_pages.entry(hash.into()).or_insert_with(|| self.lesson.page_changed_since(hash));
            changed.ok_or(Mismatch::OtherQuestions)?;
        }
        // The hash vouches for the questions' places, so slides may have come or gone after the last one.
        if self.lesson.questions().any(|(place, _)| place >= hand_in.answers.len()) {
            return Err(self.other_length(hand_in));
        }
        Ok(self.lesson.questions().map(|(place, _)| (changed != Some(place)).then_some(place)).collect())
    }

    fn by_place(&self, hand_in: &HandIn) -> Result<Vec<Option<usize>>, Mismatch> {
        if hand_in.answers.len() != self.lesson.pages.len() {
            return Err(self.other_length(hand_in));
        }
        let mut pages = self.lesson.pages.iter().zip(&hand_in.answers);
        match pages.position(|(page, answer)| page.ask.is_none() && answer.as_deref().is_some_and(|one| !is_blank(one)))
        {
            Some(place) => Err(Mismatch::AnsweredSlide(place + 1)),
            None => Ok(self.lesson.questions().map(|(place, _)| Some(place)).collect()),
        }
    }

    fn other_length(&self, hand_in: &HandIn) -> Mismatch {
        Mismatch::OtherLength { answers: hand_in.answers.len(), pages: self.lesson.pages.len() }
    }
}

/// Such as `{}` or `{"range": ""}`. An empty list is an answer: that nothing is pruned.
fn is_blank(answer: &RawValue) -> bool {
    let is_empty = |value: &RawValue| value.get() == "null" || value.get().trim_matches(['"', ' ']).is_empty();
    let parts = serde_json::from_str::<HashMap<String, &RawValue>>(answer.get());
    is_empty(answer) || parts.is_ok_and(|parts| parts.into_values().all(is_empty))
}
