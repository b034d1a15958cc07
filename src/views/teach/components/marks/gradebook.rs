//! The course system's gradebook: who is who, and the file to import.

use std::rc::Rc;

use super::{Class, closable};
use crate::lesson::Lesson;
use crate::lesson::marks::{Pairing, Roster};
use crate::ui::browser::files::{blob, name};
use crate::ui::controls::{file_picker, group, link_button, paragraph, primary_button, select};
use crate::ui::files::{open_files, save};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::teach::MarksAction;
use crate::wording::{counted, grouped, listed};

/// Each has a menu of rows, so the rest wait their turn.
const MOST_TO_MATCH: usize = 20;
const MOST_NAMED: usize = 100;

pub(super) fn panel(app: &Store, lesson: &Rc<Lesson>, class: &Class) -> Html {
    let body = match &class.roster {
        Some((roster, pairing)) => with_roster(app, lesson, class, roster, pairing),
        None => html! {
            <div class="panel-body">
                { paragraph("", "Export the gradebook from Moodle or Canvas as CSV, and give it here. You get it back with this lesson's totals, ready to import.") }
                { paragraph("hint", "In Canvas, choose Grades and then Export. In Moodle, choose Grades, Export and Plain text file.") }
                <div class="tools">{ file_picker("button primary file-button", "Choose the exported file", app.on(open_files)) }</div>
            </div>
        },
    };
    html! { <section class="card marks-panel" aria-label="Gradebook">{ closable(app, html! { <h2>{ "Gradebook file" }</h2> }) }{ body }</section> }
}

fn with_roster(app: &Store, lesson: &Rc<Lesson>, class: &Class, roster: &Rc<Roster>, pairing: &Pairing) -> Html {
    let (book, absent) = (&class.book, Vec::from_iter(roster.students().filter(|&place| !pairing.has_marks(place))));
    let count = roster.students().count();
    let (own_roster, own_book, marking, title) =
        (roster.clone(), book.clone(), class.marking.clone(), lesson.name().to_owned());
    let download = app.on(move |app, _| {
        let csv = own_roster.with_totals(&title, &own_book, &own_roster.pair(&own_book, &marking.chosen_rows));
        save(app, &name(&format!("{title} gradebook"), "csv"), blob(&csv, "text/csv"));
    });
    let names: Vec<String> =
        std::iter::once("Choose a row…".into()).chain(absent.iter().map(|&place| roster.name(place))).collect();
    let identities: Rc<[String]> = absent.iter().map(|&place| roster.identity(place)).collect();
    let to_match = |(student, reason): &(usize, String)| {
        let (row, identities) = (&book.rows[*student], identities.clone());
        let key = row.key.clone();
        let choose = app.sender.reform(move |option: usize| {
            MarksAction::ChooseRow(key.clone(), option.checked_sub(1).map(|place| identities[place].clone())).into()
        });
        html! {
            <div key={row.key.clone()} role="group" aria-label={row.student.clone()}>
                <p><b translate="no">{ &row.student }</b>{ format!(" {reason}") }</p>
                <small translate="no">{ &row.file }</small>
                { select("Row in the gradebook", &Vec::from_iter(names.iter().map(String::as_str)), 0, choose) }
            </div>
        }
    };
    let by_hand = |(student, identity): (&String, &String)| {
        html! { <li><span translate="no">{ format!("{student} → {identity} ") }</span>{ link_button("Undo", app.on_click(MarksAction::ChooseRow(student.clone(), None))) }</li> }
    };
    let waiting = book.rows.iter().filter(|row| row.is_waiting()).count() as u32;
    let advice = if roster.is_canvas {
        "In Canvas, choose Grades and then Import."
    } else {
        "In Moodle, choose Grades and then Import, and map the last column to a grade item."
    };
    html! {
        <>
            <div class="panel-body" tabindex="0" role="group" aria-label="Who is who">
                <p role="status">{ format!("Of {} in the gradebook, {} will get a total.", counted(count as u32, "student", "students"), grouped((count - absent.len()) as u32)) }</p>
                if waiting > 0 { { paragraph("caution", &format!("{} an answer that you have not marked, and it adds nothing to the total yet.", counted(waiting, "student has", "students have"))) } }
                if !pairing.unmatched.is_empty() {
                    <h3>{ format!("Not in the gradebook: {}", grouped(pairing.unmatched.len() as u32)) }</h3>
                    <div class="to-match">{ for pairing.unmatched.iter().take(MOST_TO_MATCH).map(to_match) }</div>
                }
                if !class.marking.chosen_rows.is_empty() { <h3>{ "Matched by you" }</h3><ul class="notes">{ for class.marking.chosen_rows.iter().map(by_hand) }</ul> }
                if !absent.is_empty() {
                    <h3>{ "With no hand-in, so their cells stay empty" }</h3>
                    <p class="hint" translate="no">{ listed(names[1..].iter().cloned(), absent.len(), MOST_NAMED) }</p>
                }
            </div>
            <div class="keeping">
                { paragraph("hint", advice) }
                { group("tools", vec![primary_button("Download the file to import", download), file_picker("button file-button", "Use another export", app.on(open_files))]) }
            </div>
        </>
    }
}
