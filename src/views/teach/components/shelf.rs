//! The lessons to choose from, and the pages that can be copied from them.

use std::rc::Rc;

use super::pages::Thumbnail;
use crate::lesson::{BUILT_IN, Lesson, built_in};
use crate::ui::controls::{button, file_picker, group, menu_item, paragraph, primary_button};
use crate::ui::files::open_files;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::{LessonAction, LessonPurpose, Lessons};
use crate::views::teach::{LessonEdit, Tab, Teach, TeachAction};
use crate::wording::counted;

pub(super) fn shelf(app: &Store) -> Html {
    let open = |id: &str| button("Open", app.on_click(TeachAction::Choose(id.into())));
    let own = app.state::<Lessons>().own().map(|(id, lesson)| {
        book(lesson, vec![open(id), button("Delete", app.on_click(TeachAction::Delete(id.clone())))])
    });
    let built = BUILT_IN.into_iter().filter_map(|name| Some(book(&built_in(name)?, vec![open(name)])));
    let others = app.state::<Lessons>().others().into_iter().map(|lesson| {
        let go_on = button("Go on with it", app.on_click(LessonAction::Open(lesson.clone(), 0, LessonPurpose::Follow)));
        // The editor shows the key, and a lesson that came as homework is most likely a student's.
        let edit =
            (!lesson.is_marked()).then(|| button("Edit a copy", app.on_click(TeachAction::Keep(lesson.clone()))));
        book(&lesson, std::iter::once(go_on).chain(edit).collect())
    });
    let actions = vec![
        file_picker("button file-button", "Open a file…", app.on(open_files)),
        primary_button("New lesson", app.on_click(TeachAction::New)),
    ];
    let advice = match app.state::<Teach>() {
        teach if teach.tab == Tab::Marks || !teach.marks.unplaced.is_empty() => {
            "Choose the lesson that the hand-ins are for, or open its file."
        }
        _ => {
            "A lesson is a list of pages, to present, to set as homework or to print. Yours are saved in this browser."
        }
    };
    html! {
        <main class="shelf">
            <div class="shelf-top"><div><h2>{ "Lessons" }</h2>{ paragraph("hint", advice) }</div>{ group("tools", actions) }</div>
            { row("Yours", own.collect()) }
            { row("Ready to use", built.collect()) }
            { row("Opened in this browser", others.collect()) }
        </main>
    }
}

fn row(heading: &'static str, books: Vec<Html>) -> Html {
    html! { if !books.is_empty() { <section aria-label={heading}><h3>{ heading }</h3><ul>{ for books }</ul></section> } }
}

fn book(lesson: &Lesson, actions: Vec<Html>) -> Html {
    let mut trees = lesson.pages.iter().filter(|page| !page.same_tree).filter_map(|page| page.link.clone());
    let cover = trees.rfind(|link| link.view.is_stepped() && link.document.position().is_none());
    html! {
        <li class="card">
            <Thumbnail link={cover} is_question={lesson.is_marked()} />
            <b>{ lesson.name() }</b>
            { paragraph("hint", &summary(lesson)) }
            { group("tools", actions) }
        </li>
    }
}

fn summary(lesson: &Lesson) -> String {
    let (pages, questions) = (lesson.pages.len() as u32, lesson.questions().count() as u32);
    let worth = if lesson.is_marked() { format!(", {}", lesson.points().in_words()) } else { String::new() };
    format!("{}, {}{worth}", counted(pages, "page", "pages"), counted(questions, "question", "questions"))
}

/// A question is copied with all of its parts.
pub(super) fn pages_to_copy(app: &Store) -> Html {
    let lessons = app.state::<Lessons>();
    let built = BUILT_IN.into_iter().filter_map(built_in).map(Rc::new);
    let others = lessons
        .own()
        .map(|(_, lesson)| lesson.clone())
        .chain(built)
        .filter(|other| Some(other) != lessons.chosen().as_ref());
    let list = |lesson: Rc<Lesson>| {
        let item = |(number, group): (u32, std::ops::Range<usize>)| {
            let pages = lesson.pages[group].to_vec();
            let name = format!("{number}. {}", pages[0].name());
            let detail = match (&pages[..], &pages[0].task) {
                ([_], task) => task.as_ref().map_or("A slide", |task| task.title()).into(),
                _ => format!("{} parts", pages.len()),
            };
            let copy = app.on(move |app, _| {
                app.send(DialogAction::Close);
                app.send(LessonEdit::Insert(pages.clone()));
            });
            menu_item(&name, &detail, copy)
        };
        html! { <details><summary>{ lesson.name() }</summary><>{ for (1..).zip(lesson.groups()).map(item) }</></details> }
    };
    group("to-copy", others.map(list).collect())
}
