//! A lesson is a list of pages, each with a title, a few words, a state of the app, and perhaps a question.
//! `docs/formats.md` describes its file and the hand-in.

mod address;
mod built_in;
mod exercise;
mod exercises;
mod file;
mod fingerprint;
mod gradebook;
mod hand_in;
mod matching;
mod page_error;
mod points;

pub(crate) use address::{LessonAddress, Named, kept_name};
pub(crate) use built_in::{BUILT_IN, built_in};
pub(crate) use exercise::{Exercise, StudentQuestion};
pub(crate) use exercises::Exercises;
pub(crate) use file::{LessonError, is_lesson};
pub(crate) use gradebook::{Column, Gradebook, Marker, Row};
pub(crate) use hand_in::{check_student, hand_in, holds_hand_in, student_key};
pub(crate) use page_error::PageError;
pub(crate) use points::Points;

use crate::choice::choices;
use crate::document::{Link, Mode, View};
use crate::practice::{Ask, Asking, Control};

pub(crate) const MOST_PAGES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub title: String,
    pub feedback: Feedback,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub title: String,
    pub text: String,
    /// Without one, the page is words alone.
    pub link: Option<Link>,
    /// Without one, the page is a slide.
    pub ask: Option<Ask>,
    pub points: Points,
    /// Whether each student gets a tree of their own.
    pub vary: bool,
}

impl Lesson {
    pub fn name(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled lesson")
    }

    /// Each with its place among all the pages, from 0.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.pages.iter().enumerate().filter(|(_, page)| page.ask.is_some())
    }

    pub fn points(&self) -> Points {
        self.questions().map(|(_, page)| page.points).sum()
    }

    /// Whether there is anything to hand in.
    pub fn is_marked(&self) -> bool {
        self.points() > Points::NONE
    }

    pub fn needs_student(&self) -> bool {
        self.is_marked() || self.questions().any(|(_, page)| page.vary)
    }
}

impl Page {
    /// A page that shows this state. Practice becomes a question.
    pub fn showing(link: Link) -> Self {
        let ask = asked_in(&link);
        let link = match link.view {
            View::Practice if ask.is_none() => link,
            View::Practice | View::Present | View::Embed => Link { view: View::Explore, mode: Mode::default(), ..link },
            _ => link,
        };
        Self { link: Some(link), ask, ..Self::default() }
    }

    pub fn name(&self) -> String {
        match (self.title.trim(), self.ask) {
            ("", Some(ask)) => ask.title().into(),
            ("", None) => self.link.as_ref().map_or("Untitled".into(), |link| link.document.title()),
            (title, _) => title.into(),
        }
    }

    /// The link that opens the page's question on the teacher's own tree. A slide has one only if it shows Practice.
    pub fn exam_link(&self) -> Option<Link> {
        let link = self.link.as_ref()?;
        let ask = self.ask.or(asked_in(link))?;
        Some(Link {
            view: View::Practice,
            mode: if self.ask.is_some() { Mode::Exam } else { link.mode },
            asking: Asking {
                ask,
                branch: if ask.about().controls.contains(&Control::Branches) {
                    link.asking.branch.clone()
                } else {
                    None
                },
            },
            labels: link.labels,
            ..Link::to(link.document.clone(), 0)
        })
    }
}

fn asked_in(link: &Link) -> Option<Ask> {
    (link.view == View::Practice).then_some(link.asking.ask)
}

#[cfg(test)]
mod tests;
