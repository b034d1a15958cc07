//! A lesson's exercises, each made when it is first wanted.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Exercise, Lesson, LessonError, PageError, StudentTree};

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
        let mut pages = self.lesson.pages.iter().enumerate().filter(|(_, page)| page.has_exercise());
        pages.try_for_each(|(place, _)| self.on_page(place).map(drop))
    }

    /// The tree on this page, from 0, as the student gets it.
    pub fn for_student(&self, place: usize, student: &str) -> Result<Rc<StudentTree>, LessonError> {
        self.on_page(place)?.for_student(student).map_err(|why| LessonError::Page(place + 1, why))
    }

    fn on_page(&self, place: usize) -> Result<&Exercise, LessonError> {
        let made = self.made[place].get_or_init(|| Exercise::checked(&self.lesson.pages[place]));
        made.as_ref().map_err(|why| LessonError::Page(place + 1, why.clone()))
    }
}
