//! Saving a change to the chosen lesson, asking first if it would void answers, and undoing it.

use std::rc::Rc;

use super::edits::{LessonEdit, settle_variations, voided};
use super::state::{CHANGE_DIALOG, Draft, Teach, Unconfirmed, is_given_out};
use crate::lesson::{Lesson, LessonError, MOST_PAGES};
use crate::session::{DialogAction, Notice, Session};
use crate::views::lessons::Lessons;

const MOST_UNDONE: usize = 200;

fn current(session: &Session) -> Option<Draft> {
    let lesson = session.state::<Lessons>().chosen()?;
    Some(Draft { page: session.state::<Teach>().page_in(&lesson), lesson })
}

/// `field` names what is being typed in, if anything is.
pub(super) fn edit_lesson(session: &mut Session, edit: LessonEdit, field: Option<&str>) {
    let Some(before) = current(session) else { return };
    let mut lesson = Lesson::clone(&before.lesson);
    let page = edit.apply_to(&mut lesson, before.page, session.now());
    if lesson.pages.len() > MOST_PAGES {
        return session.notify(Some(Notice::problem(LessonError::TooManyPages)));
    }
    let is_given_out = is_given_out(session);
    settle_variations(&before.lesson, &mut lesson, is_given_out);
    lesson.is_student_copy &= lesson.check_key().is_err();
    if lesson == *before.lesson {
        return;
    }
    let mut voided = if is_given_out { voided(&before.lesson, &lesson) } else { Vec::new() };
    let teach = session.state_mut::<Teach>();
    voided.retain(|(id, _)| !teach.fresh_pages.contains(id));
    let is_new = |id: &&String| before.lesson.pages.iter().all(|page| page.id != **id);
    teach.fresh_pages.extend(lesson.pages.iter().map(|page| &page.id).filter(is_new).cloned());
    let draft = Draft { lesson: lesson.into(), page };
    if voided.is_empty() {
        accept(session, draft, field);
    } else {
        teach.unconfirmed = Some(Unconfirmed { draft, voided });
        session.handle(DialogAction::Open(CHANGE_DIALOG).into());
    }
}

fn accept(session: &mut Session, draft: Draft, field: Option<&str>) {
    let before = current(session);
    let teach = session.state_mut::<Teach>();
    let field = field.map(|field| format!("{} {field}", draft.page));
    if field.is_none() || field != teach.typing_in {
        teach.undo.extend(before);
        teach.undo.drain(..teach.undo.len().saturating_sub(MOST_UNDONE));
    }
    teach.typing_in = field;
    teach.redo.clear();
    save(session, draft);
}

/// A built-in lesson stays as it is, and the change goes to a copy, as do its hand-ins.
fn save(session: &mut Session, Draft { lesson, page }: Draft) {
    if session.state::<Lessons>().is_built_in_chosen() {
        let (id, is_given_out) = (new_lesson_id(session), is_given_out(session));
        let name = session.state::<Lessons>().chosen_id().to_owned();
        let teach = session.state_mut::<Teach>();
        teach.given_out.insert(id.clone(), is_given_out);
        let marking = teach.marks.replace(&name, None);
        teach.marks.replace(&id, marking);
        session.state_mut::<Lessons>().choose(id);
    }
    session.state_mut::<Teach>().page = page;
    let lessons = session.state_mut::<Lessons>();
    let id = lessons.chosen_id().to_owned();
    lessons.save(&id, Some(lesson));
    session.notify(None);
}

pub(super) fn confirm_change(session: &mut Session) {
    let teach = session.state_mut::<Teach>();
    let Some(Unconfirmed { draft, voided }) = teach.unconfirmed.take() else { return };
    teach.fresh_pages.extend(voided.into_iter().map(|(id, _)| id));
    session.handle(DialogAction::Close.into());
    accept(session, draft, None);
}

/// Closing the dialog in any other way keeps the lesson as it was.
pub(super) fn drop_unconfirmed_change(session: &mut Session) {
    if session.state::<Teach>().unconfirmed.is_some() && session.dialogs().open() != Some(CHANGE_DIALOG) {
        let teach = session.state_mut::<Teach>();
        teach.unconfirmed = None;
        teach.tree_editor = None;
        teach.revision += 1;
    }
}

pub(super) fn undo(session: &mut Session, is_redo: bool) {
    let Some(now) = current(session) else { return };
    let teach = session.state_mut::<Teach>();
    let (from, to) = if is_redo { (&mut teach.redo, &mut teach.undo) } else { (&mut teach.undo, &mut teach.redo) };
    let Some(draft) = from.pop() else { return };
    to.push(now);
    teach.typing_in = None;
    teach.revision += 1;
    save(session, draft);
}

/// Adds the lesson to the teacher's own, unless it is among them. Gives its id.
pub(super) fn keep(session: &mut Session, lesson: Rc<Lesson>) -> String {
    let known = session.state::<Lessons>().own().find(|(_, own)| **own == lesson).map(|(id, _)| id.clone());
    known.unwrap_or_else(|| {
        let id = new_lesson_id(session);
        session.state_mut::<Lessons>().save(&id, Some(lesson));
        id
    })
}

fn new_lesson_id(session: &mut Session) -> String {
    format!("{:013}-{}", session.now(), session.saved_trees_mut().new_id())
}
