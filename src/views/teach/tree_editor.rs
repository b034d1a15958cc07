//! Editing the tree and the rules of the page that is being written.

use std::rc::Rc;

use super::editing::edit_lesson;
use super::edits::{LessonEdit, PageEdit};
use super::state::{Teach, TreeEditor, lesson_on_screen};
use crate::document::Link;
use crate::lesson::Page;
use crate::session::{Action, Dialog, DialogAction, Session, open_link};

fn page_being_written(session: &Session) -> Option<Page> {
    let lesson = lesson_on_screen(session)?;
    lesson.pages.get(session.state::<Teach>().page_in(&lesson)).cloned()
}

/// Only a slide of a search opens at a step.
pub(crate) fn has_step(page: &Page) -> bool {
    !page.is_question() && page.link.as_ref().is_some_and(|link| link.view.is_stepped())
}

pub(super) fn open(session: &mut Session) {
    session.state_mut::<Teach>().tree_editor = None;
    let Some(page) = page_being_written(session) else { return };
    let step = page.link.as_ref().filter(|_| has_step(&page)).map_or(0, |link| link.step);
    let Some(link) = page.link else { return };
    let mut own = Session::new(crate::views::VIEWS.to_vec(), 0);
    *own.saved_trees_mut() = session.saved_trees().clone();
    open_link(&mut own, Link { labels: link.labels, ..Link::to(link.document, step) });
    follow(session, TreeEditor { session: own.into(), shown: None });
}

pub(super) fn act(session: &mut Session, action: Action) {
    // The editor has only a copy of the saved trees.
    if action == DialogAction::Open(Dialog::SavedTrees).into() {
        return session.handle(action);
    }
    let Some(mut editor) = session.state_mut::<Teach>().tree_editor.take() else { return };
    Rc::make_mut(&mut editor.session).apply(action, session.now());
    follow(session, editor);
}

/// Gives the page whatever has changed in the editor.
fn follow(session: &mut Session, editor: TreeEditor) {
    let (own, Some(page)) = (&editor.session, page_being_written(session)) else { return };
    let Some(link) = page.link.clone() else { return };
    let shown =
        Link { labels: own.workspace().labels(), ..Link::to(own.workspace().open().document.clone(), own.own_step()) };
    if own.awaited().is_some() {
        session.state_mut::<Teach>().tree_editor = Some(editor);
        return;
    }
    // If the page's tree did not open, the editor still holds another, which must not take its place.
    if editor.shown.is_none() && !shown.document.has_same_tree(&link.document) {
        return session.notify(own.notice().cloned());
    }
    let before = editor.shown.clone().unwrap_or(shown.clone());
    session.state_mut::<Teach>().tree_editor = Some(TreeEditor { shown: Some(shown.clone()), ..editor });
    if shown != before {
        let step = if has_step(&page) { shown.step } else { link.step };
        let field = (shown.document == before.document).then_some("step");
        let link = Link { document: shown.document, labels: shown.labels, step, ..link };
        edit_lesson(session, LessonEdit::Page(PageEdit::Link(Some(link.into()))), field);
    }
}
