//! Lessons: the teacher's own, the one that is open, and a student's answers.

use crate::views::lessons::OpenLesson;
use crate::views::lessons::sheet::AnswerSheet;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::lesson::{BUILT_IN, Lesson, built_in};

#[derive(Clone, Default)]
pub(crate) struct Lessons {
    /// By id. An id starts with the time, so they are in the order in which they were made.
    pub(super) own: Rc<BTreeMap<String, Rc<Lesson>>>,
    /// The id of the one that the teacher is working on, or the name of a built-in one.
    pub(super) chosen: String,
    pub(super) open: Option<OpenLesson>,
    pub(super) student: String,
    /// By the lesson's hash and the student.
    pub(super) sheets: Rc<BTreeMap<String, Rc<AnswerSheet>>>,
    /// The keys under which storage holds a sheet that this release cannot read.
    pub(super) unreadable_sheets: Rc<BTreeSet<String>>,
    /// This is the time of the last action.
    pub(super) now: u64,
    pub(super) course: Course,
    /// These are yet to be stored.
    pub(super) changed_lessons: Vec<String>,
    pub(super) changed_sheets: Vec<String>,
}

/// How a lesson in a SCORM package stands with the course system.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Course {
    /// This is no package.
    #[default]
    None,
    /// It holds the sentence that says what is wrong.
    Unavailable(String),
    /// It has given the student's id.
    Joined,
}

impl Lessons {
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// With the newest first.
    pub fn own(&self) -> impl Iterator<Item = (&String, &Rc<Lesson>)> {
        self.own.iter().rev()
    }

    /// Those that were opened in this browser, and are neither the teacher's own nor built in.
    pub fn others(&self) -> Vec<Rc<Lesson>> {
        self.known().split_off(self.own.len() + BUILT_IN.len())
    }

    /// The teacher's own, the built-in ones, and the others.
    pub fn known(&self) -> Vec<Rc<Lesson>> {
        let built = BUILT_IN.into_iter().filter_map(built_in).map(Rc::new);
        let mut known: Vec<Rc<Lesson>> = self.own().map(|(_, lesson)| lesson.clone()).chain(built).collect();
        for lesson in self.open.iter().map(OpenLesson::lesson).chain(self.sheets.values().map(|sheet| &sheet.lesson)) {
            if !known.contains(lesson) {
                known.push(lesson.clone());
            }
        }
        known
    }

    pub fn chosen(&self) -> Option<Rc<Lesson>> {
        self.named(&self.chosen)
    }

    /// It takes the id of one of the teacher's own, or the name of a built-in one.
    pub fn named(&self, id: &str) -> Option<Rc<Lesson>> {
        self.own.get(id).cloned().or_else(|| built_in(id).map(Rc::new))
    }

    pub fn chosen_id(&self) -> &str {
        &self.chosen
    }

    pub fn choose(&mut self, id: String) {
        self.chosen = id;
    }

    pub fn is_built_in_chosen(&self) -> bool {
        BUILT_IN.contains(&self.chosen.as_str())
    }

    /// It may be waiting behind another view.
    pub fn open(&self) -> Option<&OpenLesson> {
        self.open.as_ref()
    }

    pub fn shown(&self) -> Option<&OpenLesson> {
        self.open.as_ref().filter(|open| open.place.is_shown)
    }

    pub fn student(&self) -> &str {
        &self.student
    }

    /// A student's link must not inherit what the teacher may do.
    pub(super) fn close_preview(&mut self) {
        self.open.take_if(|open| open.is_teachers());
    }

    pub(super) fn hide(&mut self) {
        self.open.iter_mut().for_each(|open| open.place.is_shown = false);
    }

    pub fn own_lesson(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.own.get(id)
    }

    /// Takes what storage holds, which is no change to store.
    pub(super) fn load_lesson(&mut self, id: &str, lesson: Option<Rc<Lesson>>) {
        let own = Rc::make_mut(&mut self.own);
        match lesson {
            Some(lesson) => own.insert(id.into(), lesson),
            None => own.remove(id),
        };
    }

    pub fn save(&mut self, id: &str, lesson: Option<Rc<Lesson>>) {
        self.load_lesson(id, lesson);
        self.changed_lessons.push(id.into());
    }

    /// One that has been changed here is kept too. Says whether the other was new.
    pub(super) fn import_lesson(&mut self, mut id: String, lesson: Rc<Lesson>) -> bool {
        let is_new = !self.own.values().any(|own| *own == lesson);
        while self.own.contains_key(&id) {
            id.push('+');
        }
        if is_new {
            self.save(&id, Some(lesson));
        }
        is_new
    }
}
