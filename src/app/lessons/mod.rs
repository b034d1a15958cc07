//! Lessons: the teacher's own, the one that is open, a student's answers, and the hand-ins that are being marked.

mod answers;
mod editing;
mod open;
mod opening;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub(crate) use answers::{AnswerSheet, PageAnswer};
pub(crate) use editing::{LessonEdit, PageEdit};
use open::Place;
pub(crate) use open::{Content, OpenLesson, Purpose as LessonPurpose};
use serde::{Deserialize, Serialize};

use super::storage::WorkKey;
use super::{Action, App, Dialog, DialogAction, HandInFile, Notice};
use crate::lesson::{BUILT_IN, Lesson, built_in, check_student};

#[derive(Clone, Default)]
pub(crate) struct Lessons {
    /// By id. An id starts with the time, so they are in the order in which they were made.
    own: Rc<BTreeMap<String, Rc<Lesson>>>,
    /// The id of the one that the teacher is working on, or the name of a built-in one.
    chosen: String,
    open: Option<OpenLesson>,
    student: String,
    /// By the lesson's hash and the student.
    sheets: Rc<BTreeMap<String, Rc<AnswerSheet>>>,
    /// The keys under which storage holds a sheet that this release cannot read.
    unreadable_sheets: Rc<BTreeSet<String>>,
    /// They are other people's work, so they are never stored.
    hand_ins: Rc<[HandInFile]>,
    marked: Option<Rc<Lesson>>,
    changed: Vec<WorkKey>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonAction {
    /// Opens the editor on one of the teacher's own lessons, or on a built-in one.
    Choose(String),
    /// Adds it to the teacher's own, and opens the editor.
    Keep(Rc<Lesson>),
    Delete(String),
    Undelete(String, Rc<Lesson>),
    /// Adds what is on the screen to the chosen lesson, or to a new one.
    AddScreen,
    Edit(LessonEdit),

    /// At this page, from 0.
    Open(Rc<Lesson>, usize, LessonPurpose),
    GoTo(usize),
    /// The clicker's two buttons.
    Forward,
    Back,
    /// Puts the page back as the teacher made it. An answer stays.
    RestartPage,
    Present(bool),
    /// Shows the rest of the app, with a way back.
    Leave,
    Resume,
    Close,
    /// An action of the app on the open page.
    OnPage(Box<Action>),
    SetStudent(String),
    /// Takes over the answers that were given under this id, where the trees are the same.
    BringOver(String),

    AddHandIns(Vec<HandInFile>),
    ClearHandIns,
    MarkAgainst(Rc<Lesson>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLessons {
    chosen: String,
    student: String,
    /// As in an address.
    open: Option<(Rc<str>, Place)>,
}

impl StoredLessons {
    /// For a new tab or a restart, when someone else may be at the computer.
    pub(super) fn without_student(self) -> Self {
        Self { student: String::new(), ..self }
    }
}

impl Lessons {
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
        self.own.get(&self.chosen).cloned().or_else(|| built_in(&self.chosen).map(Rc::new))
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

    pub fn hand_ins(&self) -> &Rc<[HandInFile]> {
        &self.hand_ins
    }

    /// The lesson that the hand-ins are marked against.
    pub fn marked(&self) -> Rc<Lesson> {
        let usual = || self.chosen().filter(|lesson| lesson.is_marked());
        let first = || self.known().into_iter().find(|lesson| lesson.is_marked());
        self.marked.clone().or_else(usual).or_else(first).unwrap_or_default()
    }

    /// Hand-ins say which lesson they are for, so that one is chosen if it is here.
    fn add_hand_ins(&mut self, mut files: Vec<HandInFile>) {
        // Of a student's files that have no time the first counts, and a browser gives dropped files in no fixed order.
        files.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        let texts = || files.iter().take(20).filter_map(|file| std::str::from_utf8(file.bytes.as_ref().ok()?).ok());
        let votes = |lesson: &Lesson| {
            let hashes = lesson.question_hashes().into_iter().flatten().chain([lesson.hash()]);
            hashes.map(|hash| texts().filter(|text| text.contains(&hash)).count()).sum::<usize>()
        };
        if self.hand_ins.is_empty() {
            let candidates = self.marked.iter().cloned().chain(self.chosen()).chain(self.known());
            let best =
                candidates.map(|lesson| (votes(&lesson), lesson)).min_by_key(|(votes, _)| std::cmp::Reverse(*votes));
            self.marked = best.filter(|(votes, _)| *votes > 0).map(|(_, lesson)| lesson).or(self.marked.take());
        }
        self.hand_ins = self.hand_ins.iter().cloned().chain(files).collect();
    }

    /// A student's link must not inherit what the teacher may do.
    fn close_preview(&mut self) {
        self.open.take_if(|open| open.is_teachers());
    }

    pub(super) fn hide(&mut self) {
        self.open.iter_mut().for_each(|open| open.place.is_shown = false);
    }

    pub(super) fn own_lesson(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.own.get(id)
    }

    /// Takes what storage holds, which is no change to store.
    pub(super) fn load_lesson(&mut self, id: &str, lesson: Option<Rc<Lesson>>) {
        if let Some((before, after)) = self.own.get(id).cloned().zip(lesson.as_ref()) {
            self.follow_mending(&before, after);
        }
        let own = Rc::make_mut(&mut self.own);
        match lesson {
            Some(lesson) => own.insert(id.into(), lesson),
            None => own.remove(id),
        };
    }

    /// The marks follow the teacher's changes to the lesson, even if they began from another copy of its questions.
    fn follow_mending(&mut self, before: &Lesson, after: &Rc<Lesson>) {
        if self.marked.as_ref().is_some_and(|marked| marked.hash() == before.hash()) {
            self.marked = Some(after.clone());
        }
    }

    fn save(&mut self, id: &str, lesson: Option<Rc<Lesson>>) {
        self.load_lesson(id, lesson);
        self.changed.push(WorkKey::Lesson(id.into()));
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

    pub(super) fn take_changes(&mut self) -> Vec<WorkKey> {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn stored(&self) -> StoredLessons {
        let open = self.open.as_ref().map(|open| (open.packed.clone(), open.place.clone()));
        StoredLessons { chosen: self.chosen.clone(), student: self.student.clone(), open }
    }

    pub(super) fn restore(&mut self, stored: StoredLessons) {
        self.chosen = stored.chosen;
        self.student = stored.student;
        self.open =
            stored.open.and_then(|(packed, place)| OpenLesson::new(Lesson::unpack(&packed).ok()?.into(), place));
        self.show_page();
    }
}

impl App {
    pub(super) fn control_lessons(&mut self, action: LessonAction) {
        match action {
            LessonAction::Choose(id) => {
                self.lessons.chosen = id;
                self.control_dialog(DialogAction::Open(Dialog::Lesson));
            }
            LessonAction::Keep(lesson) => {
                let id = self.new_lesson_id();
                self.lessons.save(&id, Some(lesson));
                self.control_lessons(LessonAction::Choose(id));
            }
            LessonAction::Delete(id) => {
                let Some(lesson) = self.lessons.own.get(&id).cloned() else { return };
                self.lessons.save(&id, None);
                let notice = Notice::note(format!("“{}” is deleted.", lesson.name()));
                self.notice = Some(notice.offering("Undo this", LessonAction::Undelete(id, lesson)));
            }
            LessonAction::Undelete(id, lesson) => {
                self.lessons.save(&id, Some(lesson));
                self.notice = None;
            }
            LessonAction::AddScreen => self.add_screen_to_lesson(),
            LessonAction::Edit(edit) => self.edit_lesson(edit),
            LessonAction::Open(lesson, page, purpose) => self.open_lesson(lesson, Some(page), purpose),
            LessonAction::Resume => self.show_lesson(),
            LessonAction::Leave => {
                self.lessons.hide();
                self.navigation.start_new_page();
            }
            LessonAction::Close => self.lessons.open = None,
            LessonAction::SetStudent(id) => match check_student(&id) {
                Ok(()) => {
                    self.dialogs.apply(DialogAction::Close);
                    self.dialogs.apply(DialogAction::ForgetFields("student."));
                    self.notice = self.lessons.set_student(id);
                }
                Err(reason) => self.notice = Some(Notice::problem(reason)),
            },
            LessonAction::BringOver(id) => {
                self.lessons.bring_over(&id);
                self.notice = None;
            }
            LessonAction::AddHandIns(files) => {
                self.lessons.add_hand_ins(files);
                self.control_dialog(DialogAction::Open(Dialog::Marks));
            }
            LessonAction::ClearHandIns => self.lessons.hand_ins = Rc::default(),
            LessonAction::MarkAgainst(lesson) => self.lessons.marked = Some(lesson),
            LessonAction::GoTo(page) => {
                self.lessons.go_to(page);
                self.navigation.start_new_page();
            }
            LessonAction::Forward => self.lessons.forward(self.now),
            LessonAction::Back => self.lessons.back(self.now),
            LessonAction::RestartPage => self.lessons.restart_page(),
            // The lecture waits where it was, in case Escape was a slip.
            LessonAction::Present(false) if self.lessons.shown().is_some_and(OpenLesson::is_teachers) => {
                self.control_lessons(LessonAction::Leave);
                self.control_dialog(DialogAction::Open(Dialog::Lesson));
            }
            LessonAction::Present(is_on) => self.lessons.present(is_on),
            LessonAction::OnPage(action) => self.lessons.act_on_page(*action, self.now),
        }
    }

    fn new_lesson_id(&mut self) -> String {
        format!("{:013}-{}", self.now, self.saved_trees.new_id())
    }
}
