//! The student's id, and handing in.

use crate::lesson::OwnKind;
use crate::ui::browser::files;
use crate::ui::controls::{button, group, input, link_button, paragraph, primary_button, stay_on_page, submit_button};
use crate::ui::copying::{copy_row, use_copying};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::views::lessons::{Course, LessonAction, Lessons};

pub(crate) fn id_form(app: &Store) -> Html {
    let id = app.dialog_field("student.id".into(), app.state::<Lessons>().student());
    let typed = id.text.clone();
    let submit = app.on(move |app, ()| app.send(LessonAction::SetStudent(typed.clone())));
    let varies = app.state::<Lessons>().open().is_some_and(|open| open.lesson().varies());
    let advice = match varies {
        true => {
            "Type the id that your course knows you by. Some of your trees are made from it, so check it before you begin."
        }
        false => "Type the id that your course knows you by. It goes into the file that you hand in.",
    };
    html! {
        <form class="id-form" onsubmit={stay_on_page}>
            { paragraph("", advice) }
            <div class="copy-row">{ input("Your student id", "", &id) }{ submit_button("Use this id", Some(submit).filter(|_| !id.text.trim().is_empty())) }</div>
            { paragraph("hint", "Your answers stay in this browser under this id, so type the same one to go on with them. Nothing is sent anywhere.") }
        </form>
    }
}

#[component]
pub(crate) fn HandIn(Connected { app }: &Connected) -> Html {
    let ((copied, copy), saved) = (use_copying(), use_state(|| ""));
    // No answer can change while this dialog is open.
    let time = use_memo((), |()| String::from(js_sys::Date::new_0().to_iso_string()));
    let (lessons, student) = (app.state::<Lessons>(), app.state::<Lessons>().student());
    let (Some(open), Some(text)) = (lessons.open(), lessons.hand_in(&time)) else { return Html::default() };
    if student.is_empty() {
        return id_form(app);
    }
    let labels = open.lesson().labels();
    let gap = |(place, page): (usize, &crate::lesson::Page)| {
        let state = match lessons.answer(place).filter(|answer| answer.is_begun()) {
            None => "is not answered.".to_owned(),
            Some(answer) => answer.missing.as_ref().map(|why| format!("is not finished. {why}"))?,
        };
        let go = app.on(move |app, _| {
            app.send(DialogAction::Close);
            app.send(LessonAction::GoTo(place));
        });
        Some(html! { <li>{ link_button(&format!("{}. {}", labels[place], page.name()), go) }{ " " }{ state }</li> })
    };
    let gaps: Vec<Html> = open.lesson().questions().filter_map(gap).collect();
    let (name, file, set_saved) =
        (files::name(&format!("{student} {}", open.lesson().name()), "json"), text.clone(), saved.setter());
    let download = Callback::from(move |_| {
        let (Ok(words) | Err(words)) = files::download(&name, files::blob(&file, "application/json"));
        set_saved.set(words);
    });
    let due = open.lesson().due.map(|due| match js_sys::Date::parse(&time) > due.as_millisecond() as f64 {
        true => paragraph(
            "caution",
            &format!("It was due {}. You can still hand in, and it will be marked late.", super::due_in_words(due)),
        ),
        false => paragraph("", &format!("It is due {}.", super::due_in_words(due))),
    });
    let is_in_course = *lessons.course() == Course::Joined;
    let has_written =
        open.lesson().questions().any(|(_, page)| page.own().is_some_and(|own| own.kind == OwnKind::Written));
    let advice = match (is_in_course, has_written) {
        (false, _) => {
            "This page sends nothing. Give your teacher the file, or paste the text where your course asks for it."
        }
        (true, true) => {
            "That mark leaves out your written answers. Give your teacher this file too, so that they can mark those."
        }
        (true, false) => "You need this file only if your teacher asks for it.",
    };
    html! {
        <>
            <p>{ "These are the answers of " }<b translate="no">{ student }</b>{ if gaps.is_empty() { ". Every question is answered." } else { "." } }</p>
            <ul class="notes">{ for gaps }</ul>
            <>{ for due }</>
            if is_in_course { <super::course::Sending app={app.clone()} lesson={open.lesson().clone()} hand_in={text.clone()} /> }
            { paragraph("", advice) }
            { group("tools", vec![if is_in_course && !has_written { button("Download the file", download) } else { primary_button("Download the file", download) }]) }
            { copy_row("The same as text", "Copy the text", text, &copy) }
            <p class="summary" role="status">{ if copied.is_empty() { *saved } else { copied } }</p>
        </>
    }
}
