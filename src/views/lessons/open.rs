//! The lesson that is open. Its page has a [`Session`] of its own, so a lesson never touches the user's tree,
//! games or exercises.

use crate::session::LONGEST_ADDRESS;
use crate::views::practice::{current_attempt, current_question};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::document::{Link, View};
use crate::lesson::{Feedback, Lesson, Page, Points, kept_name};
use crate::session::{Action, Lecture, NavigationAction, Session};
use crate::views::practice::{AnswerAction, PracticeAction};

#[derive(Clone)]
pub(crate) struct OpenLesson {
    pub(super) lesson: Rc<Lesson>,
    /// These two are slow to work out.
    pub(super) packed: Rc<str>,
    pub(super) hash: Rc<str>,
    pub(super) place: Place,
    pub(super) content: Content,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum LessonPurpose {
    /// From a link or a file, as a student gets it.
    #[default]
    Follow,
    /// These two are from the teacher's editor.
    Preview,
    Present,
}

#[derive(Clone, Default)]
pub(super) struct Place {
    pub page: usize,
    pub is_shown: bool,
    pub(super) is_presented: bool,
    pub(super) is_teachers: bool,
    /// Whether the clicker has shown this page's answer, or its second search.
    pub(super) is_revealed: bool,
    pub(super) switches: Lecture,
    /// The address at which each slide was left.
    pub(super) left_at: BTreeMap<usize, String>,
}

#[derive(Clone)]
pub(crate) enum Content {
    Words,
    /// A question that waits for the student's id.
    IdForm,
    Problem(String),
    /// The session is waiting for the worker, and still holds another tree.
    Opening(Rc<Session>),
    Ready(Rc<Session>),
}

impl Place {
    pub fn turn_to(&mut self, page: usize) {
        self.is_revealed &= page == self.page;
        self.page = page;
    }

    pub fn new(purpose: LessonPurpose) -> Self {
        Self {
            is_presented: purpose == LessonPurpose::Present,
            is_teachers: purpose != LessonPurpose::Follow,
            ..Self::default()
        }
    }
}

impl OpenLesson {
    /// `None` for a lesson with no pages.
    pub(super) fn new(lesson: Rc<Lesson>, place: Place) -> Option<Self> {
        let place = Place { page: place.page.min(lesson.pages.len().checked_sub(1)?), ..place };
        Some(Self { packed: lesson.pack().into(), hash: lesson.hash().into(), lesson, place, content: Content::Words })
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    /// From 0.
    pub fn place(&self) -> usize {
        self.place.page
    }

    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.place.page]
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn session(&self) -> Option<&Rc<Session>> {
        if let Content::Opening(session) | Content::Ready(session) = &self.content { Some(session) } else { None }
    }

    pub fn is_presented(&self) -> bool {
        self.place.is_presented
    }

    pub fn is_teachers(&self) -> bool {
        self.place.is_teachers
    }

    pub fn is_revealed(&self) -> bool {
        self.place.is_revealed
    }

    /// A student must not get the key by presenting their homework.
    pub(super) fn may_reveal(&self) -> bool {
        self.place.is_teachers || self.page().points == Points::NONE
    }

    /// Whether the question has a Check button.
    pub fn gives_feedback(&self) -> bool {
        if self.place.is_presented { self.may_reveal() } else { self.lesson.feedback == Feedback::AtOnce }
    }

    pub fn shows_bare_tree(&self) -> bool {
        self.lesson.shows_bare_tree(self.place.page)
    }

    /// Whether the page has been taken away from what the teacher made.
    pub fn has_strayed(&self) -> bool {
        match (&self.content, &self.page().link) {
            (Content::Ready(_), _) if self.page().vary.is_some() && self.page().exam_link().is_none() => false,
            (Content::Ready(session), _) if self.page().exam_link().is_some() => session.view() != View::Practice,
            (Content::Ready(session), Some(link)) => {
                !matches!(session.view(), View::Play | View::Learn) && session.solution().document != link.document
            }
            (Content::Problem(_), _) => true,
            _ => false,
        }
    }

    pub(crate) fn address(&self) -> String {
        // A teacher's address may be copied to students, so it must not hold a key that they are not to have.
        let is_secret = self.place.is_teachers && self.lesson.student_copy() != *self.lesson;
        let lesson = if self.packed.len() <= LONGEST_ADDRESS && !is_secret {
            self.packed.to_string()
        } else {
            kept_name(&self.packed)
        };
        let view = if self.place.is_presented { "&view=present" } else { "" };
        // The teacher's address is not the one that students get, so neither can be taken for a reload of the other.
        let from = if self.place.is_teachers { "&from=editor" } else { "" };
        format!("lesson={lesson}{from}{view}&page={}", self.place.page + 1)
    }

    /// The link that shows the page. For a question that varies, it holds the teacher's own tree.
    pub(super) fn link(&self) -> Option<Link> {
        let (page, is_presented) = (self.page(), self.place.is_presented);
        if let Some(link) = page.exam_link() {
            return Some(link);
        }
        if self.shows_bare_tree() {
            return page.link.as_ref().map(|link| Link::to(link.document.clone(), 0));
        }
        let left_at = self.place.left_at.get(&self.place.page).and_then(|address| Link::parse(address).ok());
        left_at.or(page.link.clone()).map(|mut link| {
            if matches!(link.view, View::Explore | View::Present | View::Embed) {
                link.view = if is_presented { View::Present } else { View::Explore };
            }
            link.play.is_presented = is_presented && matches!(link.view, View::Play | View::Backward | View::Matrix);
            link
        })
    }

    /// While a question is open, its tree and rules are fixed, and no other view of it can be reached.
    pub(super) fn allows(&self, session: &Session, action: &Action) -> bool {
        if self.shows_bare_tree() {
            return matches!(action, Action::Deliver(_) | Action::Cancel | Action::Notify(_));
        }
        if session.view() != View::Practice || self.page().exam_link().is_none() {
            return true;
        }
        let is_question = self.page().is_question();
        let is_final = || {
            is_question
                && current_question(session).is_ok_and(|asked| current_attempt(session).verdict(&asked).is_some())
        };
        let answer = action.of_view::<AnswerAction>();
        match action {
            Action::Deliver(_) | Action::Cancel | Action::Notify(_) => true,
            _ if answer == Some(&AnswerAction::Check) && is_question && !self.gives_feedback() => false,
            _ if answer.is_some() => !is_final(),
            Action::Selection(_) => !is_final(),
            Action::Navigation(NavigationAction::Visit(_)) => !is_question || is_final(),
            _ => !is_question && matches!(action.of_view(), Some(PracticeAction::SetMode(_))),
        }
    }

    /// The step that the page opens at. The clicker goes back no further.
    pub(super) fn first_step(&self) -> u32 {
        self.page().link.as_ref().map_or(0, |link| link.step)
    }
}
