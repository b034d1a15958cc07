//! What the page needs of lessons: the open one, the teacher's tools, and the clicker's keys.

mod page;
mod teach;

use crate::session::Notice;
use crate::ui::controls::button;
use crate::ui::store::Store;
use crate::views::View;
use crate::views::play::Play;
pub(crate) use page::{LessonPage, page_store};
pub(crate) use teach::teach_menu;

use super::{
    EDITOR_DIALOG, HAND_IN_DIALOG, LIST_DIALOG, LessonAction, Lessons, MARKS_DIALOG, OpenLesson, STUDENT_DIALOG,
};
use crate::ui::keys::{KeyPress, is_in};
use crate::ui::notices::{dismiss, row};
use crate::ui::prelude::*;

pub(crate) fn dialog(store: &Store, dialog: Dialog) -> Option<(&'static str, Html)> {
    let app = store.clone();
    Some(match dialog {
        LIST_DIALOG => ("Lessons", teach::lessons(store)),
        EDITOR_DIALOG => ("Lesson", html! { <teach::Editor {app} /> }),
        MARKS_DIALOG => ("Marks", html! { <teach::Marks {app} /> }),
        STUDENT_DIALOG => ("Student id", page::id_form(store)),
        HAND_IN_DIALOG => ("Hand in", html! { <page::HandIn {app} /> }),
        _ => return None,
    })
}

/// Offers the way back to a lesson that the user has left open.
pub(crate) fn way_back(app: &Store) -> Option<Html> {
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
pub(crate) fn clicker_action(lesson: &OpenLesson, page: Option<&Store>, press: &KeyPress) -> Option<LessonAction> {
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
