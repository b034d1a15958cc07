//! The exam's question, Check, and the marks.

use crate::ui::prelude::*;

use super::{next_level, start_again};
use crate::app::Attempt;
use crate::document::Link;
use crate::explain::mention;
use crate::practice::{ExamSheet, Marks, Mistake, read_window, task_in_words};
use crate::tree::{NodeId, ROOT};
use crate::ui::browser;
use crate::ui::controls::{
    Field, button, group, link_button, paragraph, primary_button, problem, sentence, styled_button, toggle,
};
use crate::ui::dialogs::fresh_seed;
use crate::ui::store::Store;
use crate::wording::{counted, listed};

pub(super) fn exam(app: &Store, attempt: &Attempt) -> Html {
    let (sheet, marks) = (attempt.sheet(app.trace()), attempt.marks(app.trace()));
    let blanks = if attempt.is_checked { sheet.blanks() } else { Vec::new() };
    let names = listed(blanks.iter().map(|&node| app.tree().title(node)), blanks.len(), 6);
    let refusal = (!blanks.is_empty())
        .then(|| format!("Still blank: {names}. Every inner node that you have not pruned needs a value."));
    let (how, keys) = if app.rules().prunes() {
        (
            "Choose a node to give it 5, ≥5 or ≤5. Choose a branch to prune it.",
            " Type >= for ≥, and press X on a node to prune it.",
        )
    } else {
        ("Choose a node to give it its value.", " Tab goes to the next.")
    };
    let is_right = marks.as_ref().is_some_and(|marks| marks.mistakes.is_empty());
    let onward = if is_right { next_level(app) } else { styled_button("button primary check", "Check", app.on(check)) };
    html! {
        <>
            if marks.is_none() { { paragraph("prompt", task_in_words(&app.rules())) }<p class="hint">{ how }<span class="needs-keys">{ keys }</span></p> }
            <div class="feedback" role="status" aria-label="Marks">{ for marks.map(|marks| verdict(app, &marks)) }</div>
            <>{ for app.selection().node().filter(|_| app.rules().prunes()).map(|node| extras(app, &sheet, node)) }</>
            <>{ for refusal.as_deref().map(problem) }</>
            { group("tools spread", vec![onward, start_again(app)]) }
        </>
    }
}

/// On a phone the tree may be taller than the screen, so this stays above it.
pub(super) fn bar(app: &Store, attempt: &Attempt) -> Html {
    let text = match (attempt.marks(app.trace()), app.selection().editing()) {
        (_, Some(node)) if app.rules().prunes() => {
            format!("Give {} a value or a bound, or prune it.", mention(app.tree(), node))
        }
        (_, Some(node)) => format!("Give {} its value.", mention(app.tree(), node)),
        (Some(marks), _) if marks.mistakes.is_empty() => "✓ Correct.".into(),
        (Some(_), _) => "× Not yet. The reasons are below the tree.".into(),
        (None, _) if attempt.is_checked => "Some nodes are still blank.".into(),
        (None, _) => "Choose a node to give it a value.".into(),
    };
    html! {
        <div class="exam-bar">
            <p><b>{ "Exam " }</b><span class="hint">{ app.rules().algorithm.title() }</span><br />{ sentence(&text.into()) }</p>
            { primary_button("Check", app.on(check)) }
        </div>
    }
}

/// A field that was refused holds something that would not be marked, so the student is sent back to it.
fn check(app: &Store, _: MouseEvent) {
    if !browser::document().body().is_some_and(|page| browser::focus(&page, "[aria-invalid=true]")) {
        app.send(AnswerAction::Check);
    }
}

/// The window, which is optional, and a cut that is easier to hit than an edge.
fn extras(app: &Store, sheet: &ExamSheet, node: NodeId) -> Html {
    let (entry, name) = (sheet.answer().entries.get(&node).copied().unwrap_or_default(), app.tree().title(node));
    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        let window = Some(text.trim()).filter(|text| !text.is_empty()).map(read_window).transpose()?;
        store.send(AnswerAction::Window(node, window));
        Ok(())
    });
    let value = entry.window.map_or(String::new(), |window| window.typeset());
    html! {
        <div key={node} class="fields extras">
            if sheet.needs_value(node) {
                <Field app={app.clone()} label={format!("Window at {name}, if you like")} {value} placeholder="α, β" {on_commit} />
            }
            if node != ROOT { { toggle(&format!("Prune the branch to {name}"), entry.is_cut, app.on_click(AnswerAction::ToggleCut(node))) } }
        </div>
    }
}

fn verdict(app: &Store, marks: &Marks) -> Html {
    let trace = app.trace();
    let Some((first, others)) = marks.mistakes.split_first() else {
        return paragraph("right", "✓ Correct. Everything that you wrote agrees with the search.");
    };
    let show_me = |mistake: &Mistake| {
        let link = link_button(
            "Show me",
            app.on_click(NavigationAction::Visit(Link { step: mistake.step, ..app.search_on_screen() }.into())),
        );
        html! { <p>{ mistake.in_words(trace) }{ " " }{ link }</p> }
    };
    let diagnosis = marks.habits.first().zip(marks.diagnosis(trace)).map(|(&habit, text)| {
        let another = app.on(move |app, _| app.send(PracticeAction::TreeShowing { habit, seed: fresh_seed() }));
        let also = marks.also_fitting().map_or(Html::default(), |text| paragraph("hint", &text));
        group("diagnosis", vec![paragraph("", &text), also, button("Practise this mistake", another)])
    });
    html! {
        <>
            { paragraph("wrong", if others.is_empty() { "× Not yet. One mistake:" } else { "× Not yet. The first mistake:" }) }
            { show_me(first) }
            <>{ for diagnosis }</>
            if !others.is_empty() {
                <details>
                    <summary>{ counted(others.len() as u32, "later mistake", "later mistakes") }</summary>
                    <>{ for others.iter().map(show_me) }</>
                </details>
            }
        </>
    }
}
