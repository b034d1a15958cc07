//! The bar that takes the header's place in a lesson. It has no Export and no other view, which would give the key.

use crate::document::View;
use crate::ui::browser::screen;
use crate::ui::controls::{Menu, button, group, icon_button, menu_item, optional_icon_button};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::{Course, HAND_IN_DIALOG, LessonAction, Lessons, OpenLesson, STUDENT_DIALOG};

pub(super) fn bar(app: &Store, open: &OpenLesson) -> Html {
    let (place, count) = (open.place(), open.lesson().pages.len());
    let store = app.clone();
    let label = html! { <span><span class="more">{ "Page " }</span>{ format!("{} of {count}", place + 1) }</span> };
    html! {
        <header class="header lesson-bar">
            <h1>{ open.lesson().name() }</h1>
            <nav aria-label="Pages">
                { optional_icon_button("Previous page", "back", place > 0, app.on_click(LessonAction::GoTo(place.saturating_sub(1)))) }
                <Menu class="page-menu" {label} name={format!("Page {} of {count}", place + 1)} panel={Callback::from(move |()| pages(&store))} />
                { optional_icon_button("Next page", "forward", place + 1 < count, app.on_click(LessonAction::GoTo(place + 1))) }
            </nav>
            { group("actions", actions(app, open)) }
        </header>
    }
}

fn pages(app: &Store) -> Html {
    let Some(open) = app.state::<Lessons>().shown() else { return Html::default() };
    let labels = open.lesson().labels();
    let item = |(place, page): (usize, &crate::lesson::Page)| {
        let state = match app.state::<Lessons>().answer(place).filter(|answer| answer.is_begun()) {
            _ if !page.is_question() || open.is_presented() => "",
            None => "Not answered",
            Some(answer) if answer.missing.is_some() => "Not finished",
            Some(_) => "✓ Answered",
        };
        menu_item(&format!("{}. {}", labels[place], page.name()), state, app.on_click(LessonAction::GoTo(place)))
    };
    open.lesson().pages.iter().enumerate().map(item).collect()
}

fn actions(app: &Store, open: &OpenLesson) -> Vec<Html> {
    if open.is_presented() {
        return vec![icon_button("Leave the presentation", "close", app.on_click(LessonAction::Present(false)))];
    }
    let (lesson, student, mut actions) = (open.lesson(), app.state::<Lessons>().student(), Vec::new());
    let is_in_course = *app.state::<Lessons>().course() == Course::Joined;
    if is_in_course {
        let hand_in = button("Hand in", app.on_click(DialogAction::Open(HAND_IN_DIALOG)));
        return vec![html! { <span class="button student" translate="no"><span>{ student }</span></span> }, hand_in];
    }
    if lesson.needs_student() && !student.is_empty() {
        let onclick = app.on_click(DialogAction::Open(STUDENT_DIALOG));
        actions.push(html! {
            <button type="button" class="button student" aria-label={format!("Student id: {student}")} translate="no" {onclick}><span>{ student }</span></button>
        });
    }
    actions.extend(lesson.is_marked().then(|| button("Hand in", app.on_click(DialogAction::Open(HAND_IN_DIALOG)))));
    if open.is_teachers() || !lesson.is_marked() {
        let present = app.on(|app, _| {
            screen::enter_full();
            app.send(LessonAction::Present(true));
        });
        actions.push(button("Present", present));
    }
    let leave = match open.is_teachers() {
        true => app.on(|app, _| {
            app.send(LessonAction::Leave);
            app.send(LessonAction::Close);
            app.send(NavigationAction::Show(View::Teach));
        }),
        false => app.on_click(LessonAction::Leave),
    };
    actions.push(icon_button(
        if open.is_teachers() { "Back to the editor" } else { "Leave the lesson" },
        "close",
        leave,
    ));
    actions
}
