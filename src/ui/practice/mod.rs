//! Practice: the student does the search, guided or as an exam.

mod exam;
mod guided;
mod keypad;
mod sheet;

use crate::ui::prelude::*;

use super::controls::{button, card, group, link_button, paragraph, primary_button, tabs};
use super::dialogs::fresh_seed;
use super::explore::toolbar;
use super::store::Store;
use crate::app::Obstacle;
use crate::document::Mode;
use crate::practice::{LEVELS, rules_in_words};
use crate::search::{Algorithm, Rules};

const SHORTCUTS: [(&str, Dialog); 2] = [("New exercise", Dialog::Random), ("Worksheets", Dialog::Worksheets)];

pub(super) fn practice(app: &Store) -> Html {
    let attempt = app.attempt();
    let (tree, task) = match (Obstacle::of(app.trace()), app.practice().mode()) {
        (Some(reason), _) => {
            (group("obstacle", vec![paragraph("", &reason.to_string()), way_on(app, &reason)]), Html::default())
        }
        (None, Mode::Guided) => (html! { <sheet::GuidedTree app={app.clone()} /> }, guided::guided(app, &attempt)),
        (None, Mode::Exam) => (html! { <sheet::ExamTree app={app.clone()} /> }, exam::exam(app, &attempt)),
    };
    let mode = |label, mode| (label, app.practice().mode() == mode, app.on_click(PracticeAction::SetMode(mode)));
    html! {
        <main class="explore practice">
            if Obstacle::of(app.trace()).is_none() && app.practice().mode() == Mode::Exam { { exam::bar(app, &attempt) } }
            <section class="card tree-card" aria-label="Tree">{ toolbar(app, SHORTCUTS) }{ tree }</section>
            <div class="side">
                if Obstacle::of(app.trace()).is_none() {
                    <section class="card task" aria-label="Question">
                        { tabs(vec![mode("Guided", Mode::Guided), mode("Exam", Mode::Exam)]) }
                        { task }
                        { ways_back(app, &attempt) }
                        { paragraph("hint rules-line", &rules_in_words(app.trace())) }
                    </section>
                }
                { ladder(app) }
            </div>
        </main>
    }
}

fn start_level(app: &Store, level: usize) -> Callback<MouseEvent> {
    app.on(move |app, _| app.send(PracticeAction::Level { level, seed: fresh_seed() }))
}

fn way_on(app: &Store, obstacle: &Obstacle) -> Html {
    if matches!(obstacle, Obstacle::OtherSearch(_)) {
        primary_button(
            "Use alpha-beta",
            app.on_click(Change::SetRules(Rules { algorithm: Algorithm::AlphaBeta, ..app.rules().basic() })),
        )
    } else {
        next_level(app)
    }
}

/// Leads to the first level that is not passed, or round again.
fn next_level(app: &Store) -> Html {
    let after = app.practice().level().map_or(0, |level| level + 1);
    let mut order = (after..after + LEVELS.len()).map(|level| level % LEVELS.len());
    let level = order.find(|&level| !app.practice().passed()[level]).unwrap_or(after % LEVELS.len());
    primary_button(&format!("Go to level {}", level + 1), start_level(app, level))
}

fn ladder(app: &Store) -> Html {
    let rung = |(place, passed): (usize, bool)| {
        let title = LEVELS[place].title;
        html! {
            <button type="button" class={classes!("rung", passed.then_some("passed"))}
                aria-current={(app.practice().level() == Some(place)).then_some("true")} onclick={start_level(app, place)}>
                <span class="unseen">{ format!("Level {}: ", place + 1) }</span>
                <b aria-hidden="true">{ if passed { "✓".into() } else { (place + 1).to_string() } }</b>{ title }
                if passed { <span class="unseen">{ "(passed)" }</span> }
            </button>
        }
    };
    let shortcut = |(label, dialog)| button(label, app.on_click(DialogAction::Open(dialog)));
    let rungs = group("ladder", app.practice().passed().into_iter().enumerate().map(rung).collect());
    let mut others = Vec::new();
    // A failed guided run offers this itself.
    let has_failed =
        app.practice().mode() == Mode::Guided && app.attempt().guided.is_finished && !app.attempt().is_passed;
    others.extend(app.practice().level().filter(|_| !has_failed).map(|_| another_tree(app, link_button)));
    if app.practice().has_own_exercise() {
        others.push(link_button("Practise the tree in Explore", app.on_click(PracticeAction::UseOpenTree)));
    }
    card(
        "levels",
        "Levels",
        "Levels",
        html! { <>{ rungs }{ group("tools spread", others) }{ group("tools cramped", SHORTCUTS.map(shortcut).into()) }</> },
    )
}

fn another_tree(app: &Store, draw: fn(&str, Callback<MouseEvent>) -> Html) -> Html {
    let level = app.practice().level().unwrap_or(0);
    draw("Try another tree", app.on(move |app, _| app.send(PracticeAction::AnotherTree { level, seed: fresh_seed() })))
}

fn start_again(app: &Store) -> Html {
    link_button("Start again", app.on_click(AnswerAction::StartAgain))
}

/// The way back after Start again, and a warning if the rules no longer suit the level.
fn ways_back(app: &Store, attempt: &crate::app::Attempt) -> Html {
    let practice = app.practice();
    html! {
        <>
            if attempt.can_bring_back(practice.mode()) {
                <p class="hint">{ "The answers that you cleared are kept. " }{ link_button("Bring them back", app.on_click(AnswerAction::BringBack)) }</p>
            }
            if practice.level().is_some() && !practice.earns_level() {
                { paragraph("hint", "Under these rules this tree does not make the level's point, so it will not pass the level.") }
            }
        </>
    }
}
