//! What the page needs of lessons: the open one, and the clicker's keys.

mod page;
mod prose;
mod scorm;

use crate::session::Notice;
use crate::ui::controls::button;
use crate::ui::store::Store;
use crate::ui::{Components, Cover, KeyHandler};
use crate::views::View;
use crate::views::play::Play;
use crate::views::practice::current_attempt;
use page::{LessonPage, page_store};
pub(crate) use page::{due_in_words, options};
pub(crate) use prose::prose;

use super::{HAND_IN_DIALOG, LessonAction, Lessons, OpenLesson, STUDENT_DIALOG};
use crate::ui::keys::{KeyPress, is_in};
use crate::ui::notices::{dismiss, row};
use crate::ui::prelude::*;

pub(crate) const COMPONENTS: Components = Components {
    dialog,
    cover: Some(Cover { page: shown_page, page_store, key, way_back }),
    ..Components::drawn_by(|app| html! { <LessonPage app={app.clone()} /> })
};

fn shown_page(app: &Store) -> Option<(usize, bool)> {
    let lesson = app.state::<Lessons>().shown()?;
    let is_checked =
        lesson.session().is_some_and(|page| page.view() == View::Practice && current_attempt(page).is_checked);
    Some((lesson.place(), is_checked || app.state::<Lessons>().is_response_final()))
}

fn key(app: &Store, press: &KeyPress, page_key: KeyHandler) -> Option<Action> {
    let page = page_store(app);
    if page.as_ref().is_some_and(|page| page.dialogs().open().is_some()) {
        return None;
    }
    let is_bare = app.state::<Lessons>().shown()?.shows_bare_tree();
    let on_page = || Some(LessonAction::OnPage(page_key(page.as_ref().filter(|_| !is_bare)?, press)?.into()));
    clicker_action(app.state::<Lessons>().shown()?, page.as_ref(), press).or_else(on_page).map(Action::from)
}

fn dialog(store: &Store, dialog: Dialog) -> Option<(&'static str, Html)> {
    let app = store.clone();
    Some(match dialog {
        STUDENT_DIALOG => ("Student id", page::id_form(store)),
        HAND_IN_DIALOG => ("Hand in", html! { <page::HandIn {app} /> }),
        _ => return None,
    })
}

fn way_back(app: &Store) -> Option<Html> {
    let open = app.state::<Lessons>().open()?;
    if app.view() == View::Present {
        return None;
    }
    let actions = vec![
        button("Back to the lesson", app.on_click(LessonAction::Resume)),
        dismiss(app, LessonAction::Close.into()),
    ];
    Some(row(&Notice::note(format!("You were on page {} of “{}”.", open.place() + 1, open.lesson().name())), actions))
}

/// In a presentation, the clicker's keys go through the whole lesson.
fn clicker_action(lesson: &OpenLesson, page: Option<&Store>, press: &KeyPress) -> Option<LessonAction> {
    if !lesson.is_presented() || press.is_command() {
        return None;
    }
    let takes_arrows = press.is_typing() || is_in(press.event, "select") || press.is_shifted();
    let is_busy = page.is_some_and(|page| {
        page.selection().node().is_some() || page.awaited().is_some() || !page.state::<Play>().picked().is_empty()
    });
    Some(match press.key.as_str() {
        "PageDown" if press.is_shifted() => LessonAction::GoTo(lesson.place() + 1),
        "PageUp" if press.is_shifted() => LessonAction::GoTo(lesson.place().saturating_sub(1)),
        "PageDown" => LessonAction::Forward,
        "PageUp" => LessonAction::Back,
        "ArrowRight" if !takes_arrows => LessonAction::Forward,
        "ArrowLeft" if !takes_arrows => LessonAction::Back,
        "Escape" if !is_busy => LessonAction::Present(false),
        _ => return None,
    })
}
