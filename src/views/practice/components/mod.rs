//! Practice: the student does the search, guided or as an exam.

mod dragging;
mod exam;
mod growing;
mod guided;
mod keypad;
mod sheet;

use crate::document::Link;
use crate::practice::Question;
use crate::ui::Components;
use crate::ui::browser::fresh_seed;
use crate::ui::prelude::*;
use crate::views::explore::components::{search_controls, toolbar, tree_menu};
use crate::views::practice::Attempt;
use crate::views::practice::{AnswerAction, Practice, PracticeAction, current_attempt, current_question};

use crate::choice::Choice;
use crate::document::Mode;
use crate::practice::{Ask, LEVELS};
use crate::search::Algorithm;
use crate::ui::controls::{button, group, link_button, paragraph, primary_button, select, tabs};
use crate::ui::store::Store;
use crate::views::practice::Obstacle;

pub(crate) use exam::{Feedback, bar, branch_picker, exam};
pub(crate) use sheet::ExamTree;

pub(crate) const COMPONENTS: Components = Components::drawn_by(practice);

const NEW_EXERCISE: (&str, Dialog) = ("New exercise", Dialog::Random);

pub(crate) fn practice(app: &Store) -> Html {
    let (attempt, question, mode) =
        (current_attempt(app), current_question(app), app.state::<Practice>().mode_on(app.trace()));
    let (tree, task) = match (&question, mode) {
        (Err(reason), _) => {
            (group("obstacle", vec![paragraph("", &reason.to_string()), way_on(app, reason)]), Html::default())
        }
        (Ok(question), Mode::Guided) => return guided_page(app, &attempt, question),
        (Ok(question), Mode::Exam | Mode::Code) => {
            (html! { <ExamTree app={app.clone()} /> }, exam(app, question, Feedback::AndRetry))
        }
    };
    // No search has a say in a matrix game.
    let is_matrix = question.as_ref().is_ok_and(|question| question.matrix().is_some());
    let tools = if is_matrix { group("toolbar", vec![tree_menu(app)]) } else { toolbar(app, &[NEW_EXERCISE]) };
    html! {
        <main class="explore practice">
            if let (Ok(question), Mode::Exam) = (&question, mode) { { bar(app, question, Feedback::AndRetry) } }
            <section class="card tree-card" aria-label="Tree">if !app.is_in_lesson() { { tools } }{ tree }</section>
            <div class="side">
                <section class="card task" aria-label="Question">
                    { kinds(app) }
                    { task }
                    if let Ok(question) = &question { { ways_back(app, &attempt) }{ paragraph("hint rules-line", &question.rules_in_words()) } }
                </section>
                if !app.is_in_lesson() { { ladder(app) } }
            </div>
        </main>
    }
}

fn guided_page(app: &Store, attempt: &Attempt, question: &Question) -> Html {
    let rules = html! {
        <div class="rules-summary">
            <h2>{ "Rules" }</h2>
            { paragraph("hint", &question.rules_in_words()) }
            { search_controls(app) }
        </div>
    };
    html! {
        <main class="explore practice guided">
            <section class="card tree-card" aria-label="Tree">
                <div class="guided-top">{ guided::progress(app, attempt) }{ tree_menu(app) }{ kinds(app) }</div>
                <sheet::GuidedTree app={app.clone()} />
            </section>
            <div class="rail">if !app.is_in_lesson() { { ladder(app) } }{ rules }</div>
        </main>
    }
}

fn modes(app: &Store) -> Html {
    let (practice, mut all) = (app.state::<Practice>(), Vec::new());
    let mode =
        |label, mode| (label, practice.mode_on(app.trace()) == mode, app.on_click(PracticeAction::SetMode(mode)));
    all.extend(practice.can_guide(app.trace()).then(|| mode("Guided", Mode::Guided)));
    all.push(mode("Exam", Mode::Exam));
    tabs(all)
}

/// How the student works, and what is asked.
fn kinds(app: &Store) -> Html {
    let titles: Vec<&str> = Ask::ALL.iter().map(|ask| ask.title()).collect();
    let choose = app.on(|app, place: usize| app.send(PracticeAction::SetAsking(Ask::ALL[place].into())));
    html! {
            <div class="card-top">
                { modes(app) }
    if !app.is_in_lesson() { { select("Kind of question", &titles, app.state::<Practice>().asking().ask as usize, choose) } }
            </div>
        }
}

fn start_level(app: &Store, level: usize) -> Callback<MouseEvent> {
    app.on(move |app, _| app.send(PracticeAction::Level { level, seed: fresh_seed() }))
}

fn way_on(app: &Store, obstacle: &Obstacle) -> Html {
    let suited = app.state::<Practice>().asking().ask.suited_rules(app.rules(), app.tree());
    let ask = app.state::<Practice>().asking().ask;
    if let Some(link) = ask.about().example.and_then(|example| Link::parse(example).ok()) {
        return primary_button(
            "Try it on an example",
            app.on_click(PracticeAction::SetExercise(link.document.into(), ask)),
        );
    }
    match obstacle {
        Obstacle::OtherSearch(_) if suited != app.rules() && app.solution().document.has_whole_tree() => {
            let label = if suited.algorithm == Algorithm::Mcts {
                "Use Monte Carlo"
            } else if suited.prunes() {
                "Use alpha-beta"
            } else {
                "Use rules that suit it"
            };
            primary_button(label, app.on_click(Change::SetRules(suited)))
        }
        Obstacle::OtherSearch(_) => {
            primary_button("Make a tree for it", app.on_click(DialogAction::Open(Dialog::Random)))
        }
        _ => next_level(app),
    }
}

/// Leads to the first level that is not passed, or round again.
fn next_level(app: &Store) -> Html {
    if app.is_in_lesson() {
        return Html::default();
    }
    let after = app.state::<Practice>().level().map_or(0, |level| level + 1);
    let mut order = (after..after + LEVELS.len()).map(|level| level % LEVELS.len());
    let level = order.find(|&level| !app.state::<Practice>().passed()[level]).unwrap_or(after % LEVELS.len());
    primary_button(&format!("Go to level {}", level + 1), start_level(app, level))
}

fn ladder(app: &Store) -> Html {
    let rung = |(place, passed): (usize, bool)| {
        let title = LEVELS[place].title;
        html! {
            <button type="button" class={classes!("rung", passed.then_some("passed"))}
                aria-current={(app.state::<Practice>().level() == Some(place)).then_some("true")} onclick={start_level(app, place)}>
                <span class="unseen">{ format!("Level {}: ", place + 1) }</span>
                <b aria-hidden="true">{ if passed { "✓".into() } else { (place + 1).to_string() } }</b>{ title }
                if passed { <span class="unseen">{ "(passed)" }</span> }
            </button>
        }
    };
    let shortcut = |(label, dialog)| button(label, app.on_click(DialogAction::Open(dialog)));
    let rungs = group("ladder", app.state::<Practice>().passed().into_iter().enumerate().map(rung).collect());
    let mut others = Vec::new();
    // A failed guided run offers this itself.
    let has_failed = app.state::<Practice>().mode_on(app.trace()) == Mode::Guided
        && current_attempt(app).guided.is_finished
        && !current_attempt(app).is_passed;
    others.extend(app.state::<Practice>().level().filter(|_| !has_failed).map(|_| another_tree(app, link_button)));
    if app.state::<Practice>().has_own_exercise() {
        others.push(link_button("Practise the tree in Explore", app.on_click(PracticeAction::UseOpenTree)));
    }
    let passed = app.state::<Practice>().passed().into_iter().filter(|&passed| passed).count();
    html! {
        <section class="card levels" aria-label="Levels">
            <div class="card-top"><h2>{ "Levels" }</h2><span class="hint">{ format!("{passed} of {} passed", LEVELS.len()) }</span></div>
            { rungs }{ group("tools spread", others) }{ group("tools cramped", vec![shortcut(NEW_EXERCISE)]) }
        </section>
    }
}

fn another_tree(app: &Store, draw: fn(&str, Callback<MouseEvent>) -> Html) -> Html {
    let level = app.state::<Practice>().level().unwrap_or(0);
    draw("Try another tree", app.on(move |app, _| app.send(PracticeAction::AnotherTree { level, seed: fresh_seed() })))
}

fn start_again(app: &Store) -> Html {
    link_button("Start again", app.on_click(AnswerAction::StartAgain))
}

/// The way back after Start again, and a warning if the rules no longer suit the level.
pub(crate) fn ways_back(app: &Store, attempt: &Attempt) -> Html {
    let practice = app.state::<Practice>();
    html! {
        <>
            if attempt.can_bring_back(practice.mode_on(app.trace())) {
                <p class="hint">{ "The answers that you cleared are kept. " }{ link_button("Bring them back", app.on_click(AnswerAction::BringBack)) }</p>
            }
            if practice.level().is_some() && !practice.earns_level() {
                { paragraph("hint", "Under these rules this tree does not make the level's point, so it will not pass the level.") }
            }
        </>
    }
}
