//! What the teacher can do in Teach.

use crate::lesson::marks::Marking;
use std::rc::Rc;

use super::edits::LessonEdit;
use super::state::{Tab, Teach};
use super::{editing, tree_editor};
use crate::document::{Document, Link, View};
use crate::lesson::{Feedback, Lesson, Page, Task, Variation};
use crate::practice::Ask;
use crate::session::{Action, DialogAction, NavigationAction, Notice, Session, Timing, ViewAction};
use crate::views::lessons::Lessons;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TeachAction {
    Show(Tab),
    /// It takes the id of one of the teacher's own lessons, or the name of a built-in one.
    Choose(String),
    /// Adds it to the teacher's own, and chooses it.
    Keep(Rc<Lesson>),
    New,
    /// A worksheet is a lesson with one varied question.
    NewWorksheet,
    Delete(String),
    Undelete(String, Rc<Lesson>, Option<Rc<Marking>>),
    /// Adds what is on the screen to the chosen lesson, or to a new one.
    AddScreen,
    SelectPage(usize),
    ConfirmChange,
    Undo,
    Redo,
    EditTree(bool),
    /// The action goes to the session of the tree's editor.
    OnTree(Box<Action>),
}

impl ViewAction for TeachAction {
    fn apply(&self, session: &mut Session) {
        match self.clone() {
            Self::Show(tab) => show(session, tab),
            Self::Choose(id) => choose(session, id),
            Self::Keep(lesson) => {
                let id = editing::keep(session, lesson);
                choose(session, id);
            }
            Self::New => begin(session, Lesson::default()),
            Self::NewWorksheet => new_worksheet(session),
            Self::Delete(id) => {
                let Some(lesson) = session.state::<Lessons>().own_lesson(&id).cloned() else { return };
                session.state_mut::<Lessons>().save(&id, None);
                let marks = &mut session.state_mut::<Teach>().marks;
                let marking = marks.replace(&id, None);
                marks.forget_place();
                let with = if marking.is_some() { ", with its hand-ins and your marking" } else { "" };
                let notice = Notice::note(format!("“{}” is deleted{with}.", lesson.name()));
                session.notify(Some(notice.offering("Undo this", Self::Undelete(id, lesson, marking))));
            }
            Self::Undelete(id, lesson, marking) => {
                session.state_mut::<Teach>().marks.replace(&id, marking);
                session.state_mut::<Lessons>().save(&id, Some(lesson));
                session.notify(None);
            }
            Self::AddScreen => add_screen(session),
            Self::SelectPage(page) => {
                let teach = session.state_mut::<Teach>();
                teach.page = page;
                teach.tree_editor = None;
            }
            Self::ConfirmChange => editing::confirm_change(session),
            Self::Undo | Self::Redo => {
                editing::undo(session, *self == Self::Redo);
                refresh_tree_editor(session);
            }
            Self::EditTree(true) => tree_editor::open(session),
            Self::EditTree(false) => session.state_mut::<Teach>().tree_editor = None,
            Self::OnTree(action) => tree_editor::act(session, *action),
        }
    }
}

impl ViewAction for LessonEdit {
    fn apply(&self, session: &mut Session) {
        if self.field().is_none() {
            session.state_mut::<Teach>().tree_editor = None;
        }
        editing::edit_lesson(session, self.clone(), self.field());
    }

    fn timing(&self) -> Option<Timing> {
        Some(if self.field().is_some() { Timing::AfterPause } else { Timing::Now })
    }
}

fn refresh_tree_editor(session: &mut Session) {
    if session.state::<Teach>().tree_editor.is_some() {
        tree_editor::open(session);
    }
}

pub(super) fn show(session: &mut Session, tab: Tab) {
    session.handle(NavigationAction::Show(View::Teach).into());
    session.show(View::Teach);
    let id = session.state::<Lessons>().chosen_id().to_owned();
    let teach = session.state_mut::<Teach>();
    teach.tab = tab;
    teach.tree_editor = None;
    // That tab shows the link, which can be copied without a click.
    if tab == Tab::GiveOut {
        teach.given_out.insert(id, true);
        teach.fresh_pages.clear();
    }
}

/// A teacher who has brought hand-ins is choosing what to mark them against.
pub(super) fn choose(session: &mut Session, id: String) {
    let is_other = session.state::<Lessons>().chosen_id() != id;
    session.state_mut::<Lessons>().choose(id.clone());
    let teach = session.state_mut::<Teach>();
    let unplaced = std::mem::take(&mut teach.marks.unplaced);
    let is_marking = teach.tab == Tab::Marks || !unplaced.is_empty();
    if is_other {
        *teach = Teach { given_out: teach.given_out.clone(), marks: teach.marks.clone(), ..Teach::default() };
        teach.marks.forget_place();
    }
    let added =
        if unplaced.is_empty() { Ok(()) } else { teach.marks.change(&id).add_hand_ins(Rc::unwrap_or_clone(unplaced)) };
    show(session, if is_marking { Tab::Marks } else { Tab::Write });
    if let Err(reason) = added {
        session.notify(Some(Notice::problem(reason)));
    }
}

fn begin(session: &mut Session, lesson: Lesson) {
    session.state_mut::<Teach>().marks.unplaced = Rc::default();
    let id = editing::keep(session, lesson.into());
    session.state_mut::<Teach>().given_out.insert(id.clone(), false);
    choose(session, id);
    show(session, Tab::Write);
}

fn add_screen(session: &mut Session) {
    let page = Page::showing(session.link());
    if session.state::<Lessons>().chosen().is_none() {
        begin(session, Lesson::default());
    }
    show(session, Tab::Write);
    session.state_mut::<Teach>().page = usize::MAX;
    LessonEdit::Insert(vec![page]).apply(session);
}

/// It has the shape of the random tree that is open, if one is.
fn new_worksheet(session: &mut Session) {
    let (open, ask) = (session.solution(), Ask::Search);
    let usual = || Link::parse("shape=3x2").expect("it is a link").document;
    let document = Some(open.document.clone()).filter(|open| open.recipe().is_some()).unwrap_or_else(usual);
    let rules = document.tree().map_or(document.rules, |tree| ask.suited_rules(open.document.rules, &tree));
    let mut page = Page { task: Some(Task::Tree(ask)), ..Page::showing(Link::to(Document { rules, ..document }, 0)) };
    page.id = format!("{:x}", session.now());
    page.vary = Variation::usual(std::slice::from_ref(&page));
    begin(
        session,
        Lesson { title: "Worksheet".into(), feedback: Feedback::None, pages: vec![page], ..Lesson::default() },
    );
    session.handle(DialogAction::SetField { name: "lesson.count".into(), text: "30".into() }.into());
    session.notify(Some(Notice::note(
        "Set the worksheet's tree and question here. Print its variants and its key under Give out.",
    )));
}
