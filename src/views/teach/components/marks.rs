//! The class's marks.

use super::LessonProps;
use crate::sorting::Sorting;
use crate::ui::files::open_files;
use crate::views::teach::{Teach, TeachAction};
use std::rc::Rc;

use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::{Column, Gradebook, Points, Row};
use crate::ui::browser::files;
use crate::ui::controls::{button, file_picker, group, labelled, paragraph, primary_button, problem, select};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::ui::working::{Job, use_job};
use crate::wording::{capitalized, counted, grouped};

/// The CSV has them all.
const MOST_ROWS_SHOWN: usize = 500;

#[component]
pub(super) fn Marks(LessonProps { app, lesson }: &LessonProps) -> Html {
    let hand_ins = app.state::<Teach>().hand_ins.clone();
    let job = use_job((lesson.clone(), hand_ins.clone()), |(lesson, files)| {
        (!files.is_empty()).then(|| Request::Lesson(LessonJob::Mark(lesson.clone(), files.clone())))
    });
    let mut actions = vec![file_picker("button file-button", "Add files…", app.on(open_files))];
    actions.extend((!hand_ins.is_empty()).then(|| button("Clear", app.on_click(TeachAction::ClearHandIns))));
    let body = match job {
        Job::Finished(Ok(Reply::Lesson(LessonReply::Marked(book, csv)))) => marks(app, &book, csv, lesson.name()),
        Job::Finished(Err(error)) => problem(&error.to_string()),
        Job::Pending(meanwhile) => group("preview", vec![meanwhile]),
        _ => group(
            "drop-zone",
            vec![
                paragraph("", "Drop the class's files here, or paste a student's text."),
                paragraph(
                    "hint",
                    "If they are for another lesson, drop its file too. Nothing is uploaded, and the hand-ins are not kept after a reload.",
                ),
            ],
        ),
    };
    html! { <section class="card marking" aria-label="Marking">{ group("tools", actions) }{ body }</section> }
}

fn marks(app: &Store, book: &Gradebook, csv: Rc<str>, lesson: &str) -> Html {
    let name = files::name(&format!("{lesson} marks"), "csv");
    let download = app.on(move |app, _| {
        files::download(&name, files::blob(&csv, "text/csv"))
            .err()
            .into_iter()
            .for_each(|refusal| app.complain(refusal));
    });
    let unmarked =
        |(file, reason): &(String, String)| html! { <li><b translate="no">{ file }</b>{ format!(": {reason}") }</li> };
    let habits = book.habits().into_iter().map(|(habit, students)| {
        html! { <li>{ format!("{}: {}", capitalized(habit.title()), counted(students, "student", "students")) }</li> }
    });
    let habits: Vec<Html> = habits.collect();
    let mut count = format!(
        "{} marked, and {} not.",
        counted(book.rows.len() as u32, "hand-in is", "hand-ins are"),
        grouped(book.unmarked.len() as u32)
    );
    let partly = book.rows.iter().filter(|row| row.scores.contains(&None)).count() as u32;
    if partly > 0 {
        count += &format!(
            " {} an answer that is not marked. The notes say why.",
            counted(partly, "row has", "rows each have")
        );
    }
    if book.rows.len() > MOST_ROWS_SHOWN {
        count += &format!(" The table shows the first {MOST_ROWS_SHOWN}, and the CSV has them all.");
    }
    html! {
        <>
            <div class="submit"><p role="status">{ count }</p>{ primary_button("Download CSV", download) }</div>
            if !book.unmarked.is_empty() {
                <section class="unmarked" aria-label="Not marked" tabindex="0"><h3>{ "Not marked" }</h3><ul class="notes">{ for book.unmarked.iter().map(unmarked) }</ul></section>
            }
            if !habits.is_empty() { <section aria-label="Habits"><h3>{ "Habits behind the wrong answers" }</h3><ul class="notes">{ for habits }</ul></section> }
            if !book.rows.is_empty() { { table(book) } }
        </>
    }
}

fn table(book: &Gradebook) -> Html {
    let heading = |column: &Column| html! { <th scope="col" title={column.title.clone()}>{ format!("Page {}", column.label) }<small>{ format!("of {}", column.points) }</small></th> };
    let cell = |(score, column): (&Option<Points>, &Column)| match score {
        Some(score) => html! { <td class={(*score < column.points).then_some("short")}>{ score.to_string() }</td> },
        None => html! { <td class="short" aria-label="Not marked">{ "?" }</td> },
    };
    let has_notes = book.rows.iter().any(|row| !row.notes.is_empty());
    let row = |row: &Row| {
        html! {
            <tr>
                <th scope="row" translate="no">{ &row.student }</th><td><b>{ row.total().to_string() }</b></td>
                <>{ for row.scores.iter().zip(&book.columns).map(cell) }</>
                if has_notes { <td class="row-notes">{ row.notes.join(" ") }</td> }
            </tr>
        }
    };
    let mut rows: Vec<&Row> = book.rows.iter().collect();
    rows.order_by(|one, other| one.student.cmp(&other.student));
    let total: Points = book.columns.iter().map(|column| column.points).sum();
    html! {
        <section class="marks-table" aria-label="Table of marks" tabindex="0">
            <table>
                <thead><tr><th scope="col">{ "Student" }</th><th scope="col">{ "Total" }<small>{ format!("of {total}") }</small></th><>{ for book.columns.iter().map(heading) }</>if has_notes { <th scope="col" class="row-notes">{ "Notes" }</th> }</tr></thead>
                <tbody>{ for rows.into_iter().take(MOST_ROWS_SHOWN).map(row) }</tbody>
            </table>
        </section>
    }
}
