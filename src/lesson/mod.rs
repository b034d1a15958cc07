//! A lesson is a list of pages, each with a title, a text, a state of the app, and perhaps a question.
//! `docs/formats.md` describes its file and the hand-in.

mod address;
mod built_in;
mod exercise;
mod exercises;
mod file;
mod fingerprint;
mod hand_in;
pub(crate) mod marks;
mod own_question;
mod page;
mod page_error;
mod page_record;
mod points;
mod variation;

use std::ops::Range;

use jiff::Timestamp;

pub(crate) use address::{LessonAddress, Named, kept_name};
pub(crate) use built_in::{BUILT_IN, built_in};
pub(crate) use exercise::{Exercise, StudentTree};
pub(crate) use exercises::Exercises;
pub(crate) use file::{LessonError, is_lesson};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use hand_in::{check_student, hand_in, holds_hand_in, student_key};
pub(crate) use own_question::{LONGEST_ANSWER, MOST_OPTIONS, OwnKind, OwnQuestion, Response, option_letter};
pub(crate) use page::{Page, Task};
pub(crate) use page_error::PageError;
pub(crate) use points::Points;
pub(crate) use variation::Variation;

use crate::choice::choices;

pub(crate) const MOST_PAGES: usize = 200;
/// SCORM 1.2 keeps so many characters of a student's work.
pub(crate) const MOST_SUSPENDED: usize = 4_096;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub title: String,
    pub feedback: Feedback,
    pub due: Option<Timestamp>,
    /// Its right answers and explanations have been taken out.
    pub is_student_copy: bool,
    pub pages: Vec<Page>,
}

choices! {
    /// When a student learns whether an answer is right.
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Feedback {
        /// On Check, which makes the answer final.
        #[default]
        AtOnce = "at-once",
        None = "none",
    }
}

impl Lesson {
    pub fn name(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled lesson")
    }

    /// Each with its place among all the pages, from 0.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.pages.iter().enumerate().filter(|(_, page)| page.is_question())
    }

    pub fn points(&self) -> Points {
        self.questions().map(|(_, page)| page.points).sum()
    }

    /// Whether there is anything to hand in.
    pub fn is_marked(&self) -> bool {
        self.points() > Points::NONE
    }

    pub fn varies(&self) -> bool {
        self.pages.iter().any(|page| page.vary.is_some())
    }

    pub fn needs_student(&self) -> bool {
        self.is_marked() || self.varies()
    }

    /// Gives the places of each run of pages that share a tree. Any other page is a group by itself.
    pub fn groups(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let next = |group: &[Page]| {
            end += group.len();
            end - group.len()..end
        };
        self.pages.chunk_by(|_, page| page.same_tree).map(next).collect()
    }

    pub fn group_of(&self, place: usize) -> Range<usize> {
        self.groups().into_iter().find(|group| group.contains(&place)).unwrap_or(place..place)
    }

    /// Gives what people call each page, such as `1`, `2a` and `2b`.
    pub fn labels(&self) -> Vec<String> {
        let label = |(number, group): (u32, Range<usize>)| {
            let count = group.len();
            (0..count).map(move |part| match count {
                1 => number.to_string(),
                2..=MOST_OPTIONS => format!("{number}{}", option_letter(part).to_ascii_lowercase()),
                _ => format!("{number}.{}", part + 1),
            })
        };
        (1..).zip(self.groups()).flat_map(label).collect()
    }

    /// Whether the page shows its tree with nothing worked out, since a search of it would give an answer away.
    pub fn shows_bare_tree(&self, place: usize) -> bool {
        let page = &self.pages[place];
        let is_asked_about = || self.pages[place..self.group_of(place).end].iter().any(Page::is_question);
        page.link.is_some() && page.exam_link().is_none() && is_asked_about()
    }

    /// With feedback, the page itself has to mark, so the copy is whole.
    pub fn student_copy(&self) -> Self {
        let mut copy = self.clone();
        if self.feedback == Feedback::None {
            copy.pages.iter_mut().for_each(Page::forget_key);
            copy.is_student_copy |= copy.pages != self.pages;
        }
        copy
    }

    /// Gives the first page whose words or answers are not fit to give out. It builds no tree.
    pub fn check_words(&self) -> Result<(), LessonError> {
        let check = |(number, page): (usize, &Page)| {
            page.check_words(self.is_student_copy).map_err(|why| LessonError::Page(number, why))
        };
        (1..).zip(&self.pages).try_for_each(check)
    }

    pub fn check_key(&self) -> Result<(), LessonError> {
        let lacks_key = |(_, page): &(usize, &Page)| page.own().is_some_and(OwnQuestion::lacks_key);
        match self.questions().find(lacks_key) {
            Some((place, _)) if self.is_student_copy => Err(LessonError::StudentCopy(place + 1)),
            Some((place, _)) => Err(LessonError::Page(place + 1, PageError::NoRight)),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
