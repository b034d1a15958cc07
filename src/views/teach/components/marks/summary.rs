//! Who has handed in, the histogram and the class's habits. Each of them filters the table.

use std::rc::Rc;

use super::Class;
use crate::lesson::Lesson;
use crate::lesson::marks::{Gradebook, Row, habit_lecture};
use crate::practice::Habit;
use crate::ui::controls::{file_picker, flag, link_button, paragraph, percent};
use crate::ui::files::open_files;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::{LessonAction, LessonPurpose};
use crate::views::teach::marks::Histogram;
use crate::views::teach::{Filter, MarksAction, Panel, Teach};
use crate::wording::{capitalized, counted, grouped};

pub(super) fn summary(app: &Store, lesson: &Rc<Lesson>, class: &Class) -> Html {
    let book = &class.book;
    let count = |test: fn(&Row) -> bool| book.rows.iter().filter(|row| test(row)).count();
    let mut counts = Vec::new();
    if let Some((roster, pairing)) = &class.roster {
        let absent = roster.students().filter(|&place| !pairing.has_marks(place)).count();
        counts.push(opener(app, absent, "with no hand-in", Panel::Gradebook));
        counts.push(filter(app, pairing.unmatched.len(), "not in the gradebook", Filter::NotInGradebook));
    }
    let waiting = count(Row::is_waiting);
    counts.push(filter(app, waiting, if waiting == 1 { "needs your mark" } else { "need your mark" }, Filter::Waiting));
    counts.push(filter(app, count(|row| row.is_late), "late", Filter::Late));
    counts.push(opener(
        app,
        book.unmarked.len(),
        if book.unmarked.len() == 1 { "file not marked" } else { "files not marked" },
        Panel::Files,
    ));
    html! {
        <section class="card class-summary" aria-label="The class">
            <div class="counts">
                <p role="status"><b>{ grouped(book.rows.len() as u32) }</b>{ " handed in" }</p>
                <>{ for counts }</>
                { file_picker("link-button file-button", "Add hand-ins", app.on(open_files)) }
            </div>
            { histogram(app, book) }
            { habits(app, lesson, book) }
        </section>
    }
}

fn is_on(app: &Store, filter: &Filter) -> &'static str {
    flag(app.state::<Teach>().marks.listing.filter.as_ref() == Some(filter))
}

fn filter(app: &Store, count: usize, words: &str, filter: Filter) -> Html {
    html! {
        if count > 0 {
            <button type="button" class="count" aria-pressed={is_on(app, &filter)} onclick={app.on_click(MarksAction::Filter(filter))}>
                <b>{ grouped(count as u32) }</b>{ " " }<span>{ words }</span>
            </button>
        }
    }
}

fn opener(app: &Store, count: usize, words: &str, panel: Panel) -> Html {
    html! {
        if count > 0 {
            <button type="button" class="count" onclick={app.on_click(MarksAction::Open(panel))}><b>{ grouped(count as u32) }</b>{ " " }<span>{ words }</span></button>
        }
    }
}

fn histogram(app: &Store, book: &Gradebook) -> Html {
    let Histogram { width, counts } = Histogram::of(book);
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(place, &count): (u32, &u32)| {
        let (low, filter) = (place * width, Filter::Bar(place));
        let name = format!("From {low} to under {} points: {}", low + width, counted(count, "student", "students"));
        html! {
            <button type="button" aria-label={name.clone()} title={name} aria-pressed={is_on(app, &filter)} disabled={count == 0} onclick={app.on_click(MarksAction::Filter(filter))}>
                <i style={format!("height:{}", percent(count as f32 / most as f32))} />
                <small>{ if counts.len() <= 12 || place % 2 == 0 { low.to_string() } else { String::new() } }</small>
            </button>
        }
    };
    let aside = if book.rows.iter().any(Row::is_waiting) { "so far" } else { "" };
    html! {
        <div role="group" aria-label="Total points">
            <h2>{ format!("Total points {aside}") }<small>{ format!("Tallest bar: {}", grouped(most)) }</small></h2>
            <div class="histogram">{ for (0..).zip(&counts).map(bar) }</div>
        </div>
    }
}

fn habits(app: &Store, lesson: &Rc<Lesson>, book: &Gradebook) -> Html {
    let habits = book.habits();
    let most = habits.first().map_or(1, |&(_, students)| students);
    let line = |&(habit, students): &(Habit, u32)| {
        let filter = Filter::Habit(habit);
        let column = book.rows.iter().find_map(|row| row.cells.iter().position(|cell| cell.habit == Some(habit)));
        let (lesson, place) = (lesson.clone(), book.columns[column.unwrap_or(0)].place);
        let show = app.on(move |app, _| match habit_lecture(habit, &lesson.pages[place]) {
            Some(lecture) => app.send(LessonAction::Open(lecture.into(), 0, LessonPurpose::Present)),
            None => app.complain("No small tree was found that shows this habit."),
        });
        html! {
            <li>
                <button type="button" class="habit" aria-pressed={is_on(app, &filter)} onclick={app.on_click(MarksAction::Filter(filter))}>
                    <span>{ capitalized(habit.title()) }</span>
                    <span class="share"><i style={format!("width:{}", percent(students as f32 / most as f32))} /></span>
                    <b>{ grouped(students) }</b>
                </button>
                { link_button("Show in class", show) }
            </li>
        }
    };
    html! {
        <div role="group" aria-label="Habits">
            <h2>{ "Most common habits" }<small>{ "Students" }</small></h2>
            if habits.is_empty() { { paragraph("hint", "No answer shows a known habit.") } } else { <ul class="habits">{ for habits.iter().map(line) }</ul> }
        </div>
    }
}
