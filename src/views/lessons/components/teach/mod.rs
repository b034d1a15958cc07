//! The teacher's tools, which are all behind one menu.

mod editor;
mod export_job;
mod exporting;
mod marks;
mod sharing;

use crate::ui::files::open_files;
use crate::views::lessons::{LIST_DIALOG, LessonAction, Lessons, MARKS_DIALOG};
use std::rc::Rc;

pub(crate) use editor::Editor;
pub(crate) use marks::Marks;

use crate::lesson::{BUILT_IN, Lesson, built_in};
use crate::ui::controls::{button, file_picker, group, menu_item, paragraph, primary_button};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::LessonPurpose;
use crate::wording::counted;

pub(super) fn menu(app: &Store) -> Html {
    let open = |dialog| app.on_click(DialogAction::Open(dialog));
    let target = app
        .state::<Lessons>()
        .chosen()
        .map_or("It starts a new lesson.".into(), |lesson| format!("It goes into “{}”.", lesson.name()));
    let from_header =
        vec![menu_item("Present", "", app.on(|app, _| app.present())), menu_item("Export", "", open(Dialog::Export))];
    let items = vec![
        group("narrow-only", from_header),
        menu_item("Add this to a lesson", &target, app.on_click(LessonAction::AddScreen)),
        menu_item("Lessons…", "A first lecture, a week's homework, and your own.", open(LIST_DIALOG)),
        menu_item("Mark hand-ins…", "Turn the class's files into a table of marks.", open(MARKS_DIALOG)),
        menu_item("Worksheets…", "Print variants of one exercise, with a key.", open(Dialog::Worksheets)),
    ];
    group("column", items)
}

pub(crate) fn lessons(app: &Store) -> Html {
    let edit = |id: &str| button("Open", app.on_click(LessonAction::Choose(id.into())));
    let own = app.state::<Lessons>().own().map(|(id, lesson)| {
        row(lesson, vec![edit(id), button("Delete", app.on_click(LessonAction::Delete(id.clone())))])
    });
    let built = BUILT_IN.into_iter().filter_map(|name| Some(row(&built_in(name)?, vec![edit(name)])));
    let others = app.state::<Lessons>().others().into_iter().map(|lesson| {
        let go_on = button("Go on with it", app.on_click(LessonAction::Open(lesson.clone(), 0, LessonPurpose::Follow)));
        // The editor shows the key, and a lesson that came as homework is most likely a student's.
        let edit =
            (!lesson.is_marked()).then(|| button("Edit a copy", app.on_click(LessonAction::Keep(lesson.clone()))));
        row(&lesson, std::iter::once(go_on).chain(edit).collect())
    });
    let actions = vec![
        file_picker("button file-button", "Open a lesson's file…", app.on(open_files)),
        primary_button("New lesson", app.on_click(LessonAction::Keep(Rc::default()))),
    ];
    html! {
        <>
            { list("Yours", own.collect()) }
            { list("Ready to use", built.collect()) }
            { list("Opened in this browser", others.collect()) }
            <div class="submit">{ paragraph("hint", "A lesson is a list of pages, to present or to set as homework.") }{ group("tools", actions) }</div>
        </>
    }
}

fn list(heading: &str, rows: Vec<Html>) -> Html {
    html! { if !rows.is_empty() { <div class="lesson-list"><h3>{ heading }</h3><ul class="saved-trees">{ for rows }</ul></div> } }
}

fn row(lesson: &Lesson, actions: Vec<Html>) -> Html {
    html! { <li><div><b>{ lesson.name() }</b>{ paragraph("hint", &summary(lesson)) }</div>{ group("tools", actions) }</li> }
}

fn summary(lesson: &Lesson) -> String {
    let (pages, questions) = (lesson.pages.len() as u32, lesson.questions().count() as u32);
    let worth = if lesson.is_marked() { format!(", {}", lesson.points().in_words()) } else { String::new() };
    format!("{}, {}{worth}", counted(pages, "page", "pages"), counted(questions, "question", "questions"))
}
