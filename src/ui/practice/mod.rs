//! Practice: the student does the search, guided or as an exam.

mod exam;
mod guided;
mod sheet;

use crate::ui::prelude::*;

use super::controls::{button, card, group, paragraph, primary_button, styled_button, tabs};
use super::dialogs::fresh_seed;
use super::explore::toolbar;
use super::store::Store;
use crate::app::{Action, Attempt, Dialog, Practise};
use crate::document::Mode;
use crate::practice::{LEVELS, check_practicable, rules_in_words};
use crate::search::{Algorithm, Rules};

const SHORTCUTS: [(&str, Dialog); 2] = [("New exercise", Dialog::Random), ("Worksheets", Dialog::Worksheets)];

pub(super) fn practice(app: &Store) -> Html {
    let attempt = app.attempt();
    let (tree, task) = match (app.practice_obstacle(), app.mode) {
        (Some(reason), _) => (group("obstacle", vec![paragraph("", &reason), way_on(app)]), Html::default()),
        (None, Mode::Guided) => (html! { <sheet::GuidedTree app={app.clone()} /> }, guided::guided(app, &attempt)),
        (None, Mode::Exam) => (html! { <sheet::ExamTree app={app.clone()} /> }, exam::exam(app, &attempt)),
    };
    let mode = |label, mode| (label, app.mode == mode, send(app, Practise::SetMode(mode)));
    html! {
        <main class="explore practice">
            <section class="card tree-card" aria-label="Tree">{ toolbar(app, SHORTCUTS) }{ tree }</section>
            <div class="side">
                if app.practice_obstacle().is_none() {
                    <section class="card task" aria-label="Question">
                        { tabs(vec![mode("Guided", Mode::Guided), mode("Exam", Mode::Exam)]) }
                        { task }
                        { paragraph("hint rules-line", &rules_in_words(app.trace())) }
                    </section>
                }
                { ladder(app, &attempt) }
            </div>
        </main>
    }
}

fn send(app: &Store, action: Practise) -> Callback<MouseEvent> {
    app.on_click(Action::Practise(action))
}

fn start_level(app: &Store, level: usize) -> Callback<MouseEvent> {
    app.on(move |app, _| app.send(Action::Practise(Practise::Level(level, fresh_seed()))))
}

fn way_on(app: &Store) -> Html {
    if check_practicable(&app.rules()).is_err() {
        primary_button(
            "Use alpha-beta",
            app.on_click(Action::SetRules(Rules { algorithm: Algorithm::AlphaBeta, ..app.rules() })),
        )
    } else {
        next_level(app)
    }
}

/// Leads to the first level that is not passed, or round again.
fn next_level(app: &Store) -> Html {
    let after = app.attempt().level.map_or(0, |level| level + 1);
    let mut order = (after..after + LEVELS.len()).map(|level| level % LEVELS.len());
    let level = order.find(|&level| !app.progress.passed[level]).unwrap_or(after % LEVELS.len());
    primary_button(&format!("Go to level {}", level + 1), start_level(app, level))
}

fn ladder(app: &Store, attempt: &Attempt) -> Html {
    let rung = |(place, passed): (usize, bool)| {
        let title = LEVELS[place].title;
        let name = format!("Level {}: {title}{}", place + 1, if passed { ", passed" } else { "" });
        html! {
            <button type="button" class={classes!("rung", passed.then_some("passed"))} aria-label={name}
                aria-current={(attempt.level == Some(place)).then_some("true")} onclick={start_level(app, place)}>
                <b>{ if passed { "✓".into() } else { (place + 1).to_string() } }</b>{ title }
            </button>
        }
    };
    let shortcut = |(label, dialog)| button(label, app.on_click(Action::OpenDialog(Some(dialog))));
    let rungs = group("ladder", app.progress.passed.into_iter().enumerate().map(rung).collect());
    card(
        "levels",
        "Levels",
        "Levels",
        html! { <>{ rungs }{ group("tools cramped", SHORTCUTS.map(shortcut).into()) }</> },
    )
}

fn start_again(app: &Store) -> Html {
    styled_button("link-button", "Start again", send(app, Practise::StartAgain))
}
