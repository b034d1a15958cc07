//! The Give out tab: what students get, what the teacher keeps, and the other forms.

use std::rc::Rc;

use jiff::Timestamp;
use js_sys::Date;

use super::LessonProps;
use super::exporting::Exporting;
use super::scorm::Scorm;
use crate::choice::Choice;
use crate::export::lesson_address;
use crate::jobs::PageFault;
use crate::lesson::{Feedback, Lesson};
use crate::ui::browser::{self, address, edition, files, value_of};
use crate::ui::controls::{button, card, group, labelled, paragraph, primary_button, problem, select};
use crate::ui::copying::{copy_row, use_copying};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::components::due_in_words;
use crate::views::teach::{LessonEdit, Tab, TeachAction};

pub(super) fn give_out(app: &Store, lesson: &Rc<Lesson>, faults: &[Option<PageFault>]) -> Html {
    let has_fault = |&place: &usize| {
        faults.get(place).is_some_and(Option::is_some)
            || lesson.pages[place].check_words(lesson.is_student_copy).is_err()
    };
    let obstacle = match (0..lesson.pages.len()).find(has_fault) {
        _ if lesson.pages.is_empty() => Some(paragraph("", "Add a page first.")),
        fault => fault.map(|place| {
            let mend = app.on(move |app, _| {
                app.send(TeachAction::Show(Tab::Write));
                app.send(TeachAction::SelectPage(place));
            });
            group(
                "tools",
                vec![
                    problem(&format!("Page {} is not ready to be given out.", lesson.labels()[place])),
                    button("Mend it", mend),
                ],
            )
        }),
    };
    let (app, lesson) = (app.clone(), lesson.clone());
    html! {
        <div class="giving">
            { card("students", "For students", "For students", obstacle.clone().unwrap_or(html! { <ForStudents app={app.clone()} lesson={lesson.clone()} /> })) }
            { card("", "For you to keep", "For you to keep", html! { <ToKeep app={app.clone()} lesson={lesson.clone()} /> }) }
            if obstacle.is_none() { { card("", "SCORM", "Inside Moodle or Canvas, with no files", html! { <Scorm app={app.clone()} lesson={lesson.clone()} /> }) } }
            if obstacle.is_none() { { card("", "Paper and course systems", "Paper and course systems", html! { <Exporting {app} {lesson} /> }) } }
        </div>
    }
}

/// Gives what to tell the teacher.
fn save(name: &str, ending: &str, text: &str) -> &'static str {
    let (Ok(words) | Err(words)) =
        files::download(&files::name(name, ending), files::blob(text, "application/octet-stream"));
    words
}

#[component]
fn ForStudents(LessonProps { app, lesson }: &LessonProps) -> Html {
    let ((copied, copy), saved) = (use_copying(), use_state(|| ""));
    let student_copy = Rc::new(lesson.student_copy());
    let (as_file, set_saved) = (student_copy.clone(), saved.setter());
    let save_file = Callback::from(move |_| {
        set_saved.set(save(&format!("{} for students", as_file.name()), "json", &as_file.to_file()))
    });
    let (as_app, set_saved) = (student_copy.clone(), saved.setter());
    let save_app = Callback::from(move |_| {
        let (name, set_saved) = (as_app.name().to_owned(), set_saved.clone());
        let edition = edition::opening_at(&format!("lesson={}", as_app.pack()));
        browser::when_settled(Some(edition.into()), move |text| {
            let refusal = "The file minimax-lab.html could not be fetched from this site. Check your connection.";
            set_saved.set(text.and_then(|text| text.as_string()).map_or(refusal, |text| save(&name, "html", &text)));
        });
    });
    let has_own_key = lesson
        .pages
        .iter()
        .any(|page| !page.explanation.is_empty() || page.own().is_some_and(|own| own.key().is_some()));
    let key = match lesson.feedback {
        Feedback::None => "None of these holds your right answers or explanations.",
        Feedback::AtOnce => {
            "These hold your right answers and explanations, which Check needs. Turn feedback off to leave them out."
        }
    };
    html! {
        <>
            if lesson.questions().next().is_some() { { settings(app, lesson) } }
            { lesson_address(&address::site(), lesson).map_or_else(|reason| paragraph("", &reason.to_string()), |link| copy_row("Link to this lesson", "Copy link", link, &copy)) }
            if address::public_site().is_none() {
                { paragraph("hint", "This page is a file and not a web site, so give out the app with the lesson inside, and not the link.") }
            }
            { group("tools", vec![button("Download the student's file", save_file), button("Download the app with the lesson inside", save_app)]) }
            if has_own_key { { paragraph("hint", key) } }
            <p class="summary" role="status">{ if saved.is_empty() { copied } else { *saved } }</p>
            if lesson.is_marked() {
                { paragraph("caution", "A static page cannot keep an answer from a determined student: the same program that asks about a tree can solve it. Use this for homework, and use paper or your course system for an exam.") }
            }
        </>
    }
}

fn settings(app: &Store, lesson: &Lesson) -> Html {
    let choose = app.sender.reform(|place: usize| LessonEdit::SetFeedback(Feedback::ALL[place]).into());
    let options = ["At once: Check explains an answer, and makes it final", "Not at all"];
    // The field has no time zone, and a browser reads it in its own.
    let onchange = app.sender.reform(|event: Event| {
        let millis = Some(Date::parse(&value_of(&event))).filter(|millis| millis.is_finite());
        LessonEdit::SetDue(millis.and_then(|millis| Timestamp::from_millisecond(millis as i64).ok())).into()
    });
    let local = lesson.due.map(|due| {
        let date = Date::new(&(due.as_millisecond() as f64).into());
        let day = format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date());
        format!("{day}T{:02}:{:02}", date.get_hours(), date.get_minutes())
    });
    let advice = lesson.due.map(|due| {
        format!(
            "It is due {}. Students see that in their own time zone. A late hand-in is taken, and marked late.",
            due_in_words(due)
        )
    });
    html! {
        <>
            <div class="fields settings">
                { labelled("Feedback", select("Feedback", &options, lesson.feedback as usize, choose)) }
                { labelled("Due", html! { <input type="datetime-local" max="9998-12-31T23:59" value={local.unwrap_or_default()} {onchange} /> }) }
            </div>
            <>{ for advice.map(|advice| paragraph("hint", &advice)) }</>
        </>
    }
}

#[component]
fn ToKeep(LessonProps { lesson, .. }: &LessonProps) -> Html {
    let saved = use_state(|| "");
    let (lesson, set_saved) = (lesson.clone(), saved.setter());
    let download =
        Callback::from(move |_| set_saved.set(save(&format!("{} teacher", lesson.name()), "json", &lesson.to_file())));
    html! {
        <>
            { paragraph("", "Your file has the key, and marking needs it. Do not give it to students.") }
            { paragraph("hint", "Afterwards you can move, add and reword pages, and mend points and right answers. Earlier hand-ins still count.") }
            <div class="tools">{ primary_button("Download the teacher's file", download) }<p class="summary" role="status">{ *saved }</p></div>
        </>
    }
}
