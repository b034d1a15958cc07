//! Teach on the page: its bar and tabs, its menu in the header, and its dialogs.

mod export_job;
mod exporting;
mod form;
mod giving;
mod marks;
mod packing;
mod pages;
mod preview;
mod question_form;
mod scorm;
mod shelf;
mod writing;

use std::rc::Rc;

use super::{CHANGE_DIALOG, COPY_DIALOG, LessonEdit, Tab, Teach, TeachAction, lesson_on_screen};
use crate::document::View;
use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::Lesson;
use crate::ui::Components;
use crate::ui::controls::{
    button, group, icon, menu_item, optional_icon_button, paragraph, primary_button, problem, tabs,
};
use crate::ui::keys::KeyPress;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::{Job, use_job};
use crate::views::lessons::{LessonAction, LessonPurpose, Lessons};
use crate::wording::listed;

pub(crate) const COMPONENTS: Components = Components { key, dialog, menu: Some(menu), ..Components::drawn_by(draw) };

const TABS: [(&str, Tab); 3] = [("Write", Tab::Write), ("Give out", Tab::GiveOut), ("Marks", Tab::Marks)];

fn draw(app: &Store) -> Html {
    match lesson_on_screen(app) {
        Some(lesson) => html! { <Desk app={app.clone()} {lesson} /> },
        None => shelf::shelf(app),
    }
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    pub app: Store,
    pub lesson: Rc<Lesson>,
}

#[component]
fn Desk(LessonProps { app, lesson }: &LessonProps) -> Html {
    // A change of words cannot stop a question from being asked.
    let questions: Vec<_> = lesson
        .pages
        .iter()
        .map(|page| (page.link.clone(), page.vary.clone(), page.ask(), page.is_question()))
        .collect();
    let (faults, meanwhile) = match use_job(questions, |_| Some(Request::Lesson(LessonJob::Check(lesson.clone())))) {
        Job::Finished(Ok(Reply::Lesson(LessonReply::Faults(faults)))) => (faults, Html::default()),
        Job::Pending(meanwhile) => (Vec::new(), meanwhile),
        _ => Default::default(),
    };
    let marked = marks::use_marked(app, lesson);
    let tab = app.state::<Teach>().tab;
    let body = match tab {
        Tab::GiveOut => giving::give_out(app, lesson, &faults),
        Tab::Marks => marks::body(app, lesson, &marked),
        _ => writing::write(app, lesson, &faults),
    };
    let tools = if tab == Tab::Marks { marks::tools(app, lesson, &marked) } else { writing_tools(app, lesson) };
    html! { <main class="teach">{ bar(app, lesson, tools) }{ warning(app, lesson) }{ body }<div hidden=true>{ meanwhile }</div></main> }
}

fn bar(app: &Store, lesson: &Lesson, tools: Html) -> Html {
    let teach = app.state::<Teach>();
    let oninput =
        app.sender.reform(|event: InputEvent| LessonEdit::Retitle(crate::ui::browser::value_of(&event)).into());
    html! {
        <div class="teach-bar">
            <div class="naming">
                <button type="button" class="button" onclick={app.on_click(TeachAction::Show(Tab::Shelf))}>{ icon("back") }{ "All lessons" }</button>
                <input type="text" aria-label="Title of the lesson" placeholder="Untitled lesson" value={lesson.title.clone()} {oninput} autocomplete="off" />
            </div>
            { tabs(TABS.map(|(name, tab)| (name, teach.tab == tab, app.on_click(TeachAction::Show(tab)))).into()) }
            <div class="tools">{ tools }</div>
        </div>
    }
}

fn writing_tools(app: &Store, lesson: &Rc<Lesson>) -> Html {
    let teach = app.state::<Teach>();
    let preview = app.on_click(LessonAction::Open(lesson.clone(), teach.page_in(lesson), LessonPurpose::Preview));
    html! {
        <>
            if lesson.is_marked() { <p class="hint">{ "Total: " }<b>{ lesson.points().in_words() }</b></p> }
            { optional_icon_button("Undo", "undo", !teach.undo.is_empty(), app.on_click(TeachAction::Undo)) }
            { optional_icon_button("Redo", "redo", !teach.redo.is_empty(), app.on_click(TeachAction::Redo)) }
            if !lesson.pages.is_empty() { { button("Preview as a student", preview) } }
        </>
    }
}

fn warning(app: &Store, lesson: &Lesson) -> Html {
    if app.save_warning.has_unsaved_work() && app.state::<Teach>().tab == Tab::Marks {
        problem("This browser's storage is full or turned off. To keep your marking, save it as a file.")
    } else if app.save_warning.has_unsaved_work() {
        problem("This browser's storage is full or turned off. To keep the lesson, download your file under Give out.")
    } else if lesson.is_student_copy {
        paragraph(
            "caution",
            "This is the student's copy, so it lacks the right answers and explanations. Open the teacher's file to mark or change it.",
        )
    } else {
        Html::default()
    }
}

fn key(app: &Store, press: &KeyPress) -> Option<Action> {
    let editor = app.state::<Teach>().tree_editor.as_ref();
    match press.key.as_str() {
        _ if !press.is_command() || editor.is_some_and(|editor| editor.session.dialogs().open().is_some()) => None,
        "z" if !press.is_shifted() => Some(TeachAction::Undo.into()),
        "z" | "y" => Some(TeachAction::Redo.into()),
        _ => None,
    }
}

fn dialog(app: &Store, dialog: Dialog) -> Option<(&'static str, Html)> {
    match dialog {
        CHANGE_DIALOG => Some(("Change a question?", confirmation(app)?)),
        COPY_DIALOG => Some(("Copy from another lesson", shelf::pages_to_copy(app))),
        _ => None,
    }
}

fn confirmation(app: &Store) -> Option<Html> {
    let voided = &app.state::<Teach>().unconfirmed.as_ref()?.voided;
    let pages = listed(voided.iter().map(|(_, label)| label.clone()), voided.len(), 12);
    let noun = if voided.len() == 1 { "page" } else { "pages" };
    let warning = format!(
        "Students may have this lesson already. After this change, answers that they gave to {noun} {pages} may no longer be marked. Their other answers still count."
    );
    let actions = vec![
        button("Change it", app.on_click(TeachAction::ConfirmChange)),
        primary_button("Keep it as it was", app.on_click(DialogAction::Close)),
    ];
    Some(html! { <>{ paragraph("", &warning) }<div class="submit"><span />{ group("tools", actions) }</div></> })
}

fn menu(app: &Store) -> Html {
    let (chosen, show) = (app.state::<Lessons>().chosen(), |tab| app.on_click(TeachAction::Show(tab)));
    let from_header = vec![
        menu_item("Present", "", app.on(|app, _| app.present())),
        menu_item("Export", "", app.on_click(DialogAction::Open(Dialog::Export))),
    ];
    let mut items = vec![
        group("narrow-only", from_header),
        menu_item("Lessons", "Two lectures, two homeworks, an exam, and your own.", show(Tab::Shelf)),
    ];
    if app.view() != View::Teach {
        let target = chosen
            .as_ref()
            .map_or("It starts a new lesson.".into(), |lesson| format!("It goes into “{}”.", lesson.name()));
        items.extend(chosen.map(|lesson| menu_item("Go on writing", lesson.name(), show(Tab::Write))));
        items.push(menu_item("Add this to a lesson", &target, app.on_click(TeachAction::AddScreen)));
    }
    items.push(menu_item("Mark hand-ins", "Turn the class's files into a table of marks.", show(Tab::Marks)));
    items.push(menu_item(
        "Make a worksheet",
        "Print variants of one exercise, with a key.",
        app.on_click(TeachAction::NewWorksheet),
    ));
    group("column", items)
}
