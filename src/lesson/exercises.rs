//! A lesson's exercises, each made when it is first wanted.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Exercise, Lesson, LessonError, PageError, StudentQuestion};

pub(crate) struct Exercises<'a> {
    lesson: &'a Lesson,
    /// One for each page.
    made: Vec<OnceCell<Result<Exercise, PageError>>>,
}

impl<'a> Exercises<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        Self { lesson, made: lesson.pages.iter().map(|_| OnceCell::new()).collect() }
    }

    /// Gives the first reason that a question cannot be asked, if there is one.
    pub fn check(&self) -> Result<(), LessonError> {
        self.lesson.questions().try_for_each(|(place, _)| self.on_page(place).map(drop))
    }

    /// The question on this page, from 0, as the student gets it.
    pub fn for_student(&self, place: usize, student: &str) -> Result<Rc<StudentQuestion>, LessonError> {
        self.on_page(place)?.for_student(student).map_err(|why| LessonError::Page(place + 1, why))
    }

    fn on_page(&self, place: usize) -> Result<&Exercise, LessonError> {
        let made = self.made[place].get_or_init(|| Exercise::new(place, &self.lesson.pages[place]));
        made.as_ref().map_err(|why| LessonError::Page(place + 1, why.clone()))
    }
}
