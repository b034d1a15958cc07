//! A question's card: the task, the fields that go with the tree, Check, and the marks.

use crate::practice::{Asking, Branches};
use crate::ui::prelude::*;
use crate::views::explore::components::branch_toggles;
use crate::views::practice::components::exam::browser::fresh_seed;
use crate::views::practice::{AnswerAction, PracticeAction, current_attempt, current_question};

use super::{next_level, start_again};
use crate::document::{Document, Link, View};
use crate::explain::mention;
use crate::practice::{Answer, Control, Question, Verdict, read_window};
use crate::search::Rules;
use crate::tree::{NodeId, ROOT};
use crate::ui::browser;
use crate::ui::controls::{
    Field, button, group, labelled, link_button, paragraph, primary_button, problem, select, sentence, styled_button,
    toggle,
};
use crate::ui::store::Store;
use crate::wording::counted;

/// What Check does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feedback {
    AndRetry,
    /// It makes the answer final.
    Once,
    /// There is no Check.
    Never,
}

pub(crate) fn exam(app: &Store, question: &Question, feedback: Feedback) -> Html {
    let attempt = current_attempt(app);
    let (verdict, [how, keys]) = (attempt.verdict(question), question.how());
    let refusal = question.missing(&attempt.exam).filter(|_| attempt.is_checked);
    let is_final = feedback == Feedback::Once && verdict.is_some();
    let check = styled_button("button primary check", "Check", app.on(check));
    let actions = match feedback {
        Feedback::AndRetry if verdict.as_ref().is_some_and(Verdict::is_right) => {
            vec![next_level(app), start_again(app)]
        }
        Feedback::AndRetry => vec![check, start_again(app)],
        Feedback::Once if is_final => Vec::new(),
        Feedback::Once => vec![check, paragraph("hint", "Checking makes your answer final."), start_again(app)],
        Feedback::Never => vec![start_again(app)],
    };
    html! {
        <>
            if verdict.is_none() || !question.about().is_whole_search { { paragraph("prompt", &question.task()) } }
            if verdict.is_none() { <p class="hint">{ how }<span class="needs-keys">{ keys }</span></p> }
            <div class="feedback" role="status" aria-label="Marks">{ for verdict.as_ref().map(|verdict| marks(app, question, verdict, feedback)) }</div>
            <fieldset class="answer-parts" disabled={is_final}>{ parts(app, question, &attempt.exam) }</fieldset>
            <>{ for refusal.as_deref().map(problem) }</>
            { group("tools spread", actions) }
        </>
    }
}

/// On a phone the tree may be taller than the screen, so this stays above it.
pub(crate) fn bar(app: &Store, question: &Question, feedback: Feedback) -> Html {
    let attempt = current_attempt(app);
    let is_search = question.about().is_whole_search;
    let verdict = attempt.verdict(question);
    let text = match (&verdict, app.selection().editing().filter(|_| is_search)) {
        (_, Some(node)) if question.takes_cuts() => {
            format!("Give {} a value or a bound, or prune it.", mention(app.tree(), node))
        }
        (_, Some(node)) => format!("Give {} its value.", mention(app.tree(), node)),
        (Some(verdict), _) if verdict.is_right() => "✓ Correct.".into(),
        (Some(_), _) => "× Not right. The reasons are below.".into(),
        (None, _) if attempt.is_checked => "The answer is not finished.".into(),
        (None, _) if is_search => "Choose a node to give it a value.".into(),
        (None, _) => "The question is below.".into(),
    };
    let can_check = feedback == Feedback::AndRetry || (feedback == Feedback::Once && verdict.is_none());
    let remark = match feedback {
        Feedback::Once if can_check => "Checking is final",
        _ if question.depends_on_rules() => app.rules().algorithm.title(),
        _ => "",
    };
    html! {
        <div class="exam-bar">
            <p><b>{ if is_search && !app.is_in_lesson() { "Exam" } else { question.ask.title() } }{ " " }</b><span class="hint">{ remark }</span><br />{ sentence(&text.into()) }</p>
            if can_check { { primary_button("Check", app.on(check)) } }
        </div>
    }
}

/// A field that was refused holds something that would not be marked, so the student is sent back to it.
fn check(app: &Store, _: MouseEvent) {
    if !browser::document().body().is_some_and(|page| browser::focus(&page, "[aria-invalid=true]")) {
        app.send(AnswerAction::Check);
    }
}

/// Takes a field's text, or gives the reason that it cannot be read.
pub(super) fn write(app: &Store, node: NodeId, text: String) -> Result<(), Refusal> {
    current_question(app)?.write(&mut Answer::default(), node, &text)?;
    app.send(AnswerAction::Write(node, text));
    Ok(())
}

/// The answer so far, and the controls that do what a choice on the tree does.
fn parts(app: &Store, question: &Question, answer: &Answer) -> Html {
    let (tree, picks, selected) = (question.tree(), &answer.parts.picks, app.selection().node());
    let field = |node: NodeId| {
        let store = app.clone();
        let on_commit = Callback::from(move |text| write(&store, node, text));
        let label = question.card_label(node);
        html! { <Field key={node} app={app.clone()} {label} value={question.field_text(answer, node)} placeholder="" {on_commit} /> }
    };
    let picked = |title: &str, joiner| {
        html! {
            if !picks.is_empty() {
                <div class="tools spread">
                    <p role="status">{ title }<b translate="no">{ question.names(picks, joiner) }</b></p>
                    { link_button("Take the last one back", app.on_click(AnswerAction::Unpick)) }
                </div>
            }
        }
    };
    let fields = group("fields", question.fields(answer).into_iter().rev().map(field).collect());
    let draw = |control: &Control| match *control {
        Control::CutsAndWindows => match selected {
            Some(node) if question.takes_cuts() => extras(app, question, answer, node),
            _ => Html::default(),
        },
        Control::Fields => fields.clone(),
        Control::Branches if app.is_in_lesson() => Html::default(),
        Control::Branches => {
            let ask = question.ask;
            branch_picker(
                question,
                app.sender.reform(move |names| PracticeAction::SetAsking(Asking { ask, branch: Some(names) }).into()),
            )
        }
        Control::Moves => {
            let option =
                |child| toggle(&tree.title(child), picks.contains(&child), app.on_click(AnswerAction::Pick(child)));
            html! { <div class="tools" role="group" aria-label="Moves" translate="no">{ for tree.children(ROOT).map(option) }</div> }
        }
        Control::Words => words(app, question, answer),
        Control::Growing => super::growing::growing(app, question, answer),
        Control::Picks { title, joiner } => picked(title, joiner),
        Control::Movers => selected.and_then(|node| movers(app, question, answer, node)).unwrap_or_default(),
    };
    question.about().controls.iter().map(draw).collect()
}

fn words(app: &Store, question: &Question, answer: &Answer) -> Html {
    let row = |node: NodeId| {
        let (label, written) = (question.card_label(node), question.field_text(answer, node));
        let option = |word: &str| toggle(word, written == word, app.on_click(AnswerAction::Write(node, word.into())));
        html! { <div role="group" aria-label={label.clone()}><b translate="no">{ label }</b><>{ for question.words().into_iter().map(option) }</></div> }
    };
    html! { <>{ group("outcomes", question.fields(answer).into_iter().map(row).collect()) }{ paragraph("hint", "A winning move from the start:") }</> }
}

/// `on_choose` gets the names of the branches to ask about.
pub(crate) fn branch_picker(question: &Question, on_choose: Callback<String>) -> Html {
    const LABEL: &str = "Ask about the branch to";
    match question.branches() {
        Some(Branches::Several(chosen, offered)) => branch_toggles(question.tree(), &chosen, &offered, &on_choose),
        Some(Branches::OneOf(asked, offered)) if offered.len() > 1 => {
            let names: Vec<String> = offered.iter().map(|&node| question.tree().name(node)).collect();
            let (labels, chosen) = (names.clone(), offered.iter().position(|&node| node == asked).unwrap_or(0));
            let choose = on_choose.reform(move |place: usize| names[place].clone());
            labelled(LABEL, select(LABEL, &labels.iter().map(String::as_str).collect::<Vec<_>>(), chosen, choose))
        }
        _ => Html::default(),
    }
}

fn movers(app: &Store, question: &Question, answer: &Answer, node: NodeId) -> Option<Html> {
    let siblings = question.children(answer, question.tree().parent(node)?);
    let (place, name) = (siblings.iter().position(|&sibling| sibling == node)?, question.tree().title(node));
    let mover =
        |way: &str, to: usize| button(&format!("Move {name} {way}"), app.on_click(AnswerAction::Move(node, to)));
    let order = html! { <p role="status">{ "Order: " }<b translate="no">{ question.names(&siblings, ", ") }</b></p> };
    Some(group("tools", vec![mover("earlier", place.saturating_sub(1)), mover("later", place + 1), order]))
}

/// The window, and a cut that is easier to hit than an edge.
fn extras(app: &Store, question: &Question, answer: &Answer, node: NodeId) -> Html {
    let (entry, name) = (answer.entries.get(&node).copied().unwrap_or_default(), app.tree().title(node));
    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        let window = Some(text.trim()).filter(|text| !text.is_empty()).map(read_window).transpose()?;
        store.send(AnswerAction::Window(node, window));
        Ok(())
    });
    let value = entry.window.map_or(String::new(), |window| window.typeset());
    html! {
        <div key={node} class="fields extras">
            if question.fields(answer).contains(&node) {
                <Field app={app.clone()} label={question.window_label(node)} {value} placeholder="α, β" {on_commit} />
            }
            if node != ROOT { { toggle(&format!("Prune the branch to {name}"), entry.is_cut, app.on_click(AnswerAction::Pick(node))) } }
        </div>
    }
}

fn marks(app: &Store, question: &Question, verdict: &Verdict, feedback: Feedback) -> Html {
    let Some((first, others)) = verdict.faults.split_first() else {
        if question.about().is_whole_search {
            return paragraph("right", "✓ Correct. Everything that you wrote agrees with the search.");
        }
        return html! { <>{ paragraph("right", "✓ Correct.") }{ paragraph("hint", &question.key_in_words()) }</> };
    };
    let own = app.search_on_screen();
    let tried = verdict.tried.as_ref().map(|tree| Document::of_tree(tree, Rules { depth: None, ..own.document.rules }));
    let search = Link { document: tried.unwrap_or(own.document.clone()), ..own };
    let explaining = Link::explaining(question, &search.document);
    let show_me = |text: &str, step| {
        let showing = match explaining.view {
            View::Explore => NavigationAction::Visit(Link { step, ..search.clone() }.into()),
            // A lesson's page has no way back from a view with steps of its own.
            _ if app.is_in_lesson() => return paragraph("", text),
            _ => NavigationAction::Follow(explaining.clone().into()),
        };
        html! { <p>{ text }{ " " }{ link_button("Show me", app.on_click(showing)) }</p> }
    };
    let diagnosis = verdict.marks.as_ref().and_then(|marks| {
        let (habit, text) = (*marks.habits.first()?, marks.diagnosis(app.trace())?);
        let another = app.on(move |app, _| app.send(PracticeAction::TreeShowing { habit, seed: fresh_seed() }));
        let mut parts = vec![paragraph("", &text)];
        parts.extend(marks.also_fitting().map(|text| paragraph("hint", &text)));
        parts.extend((!app.is_in_lesson()).then(|| button("Practise this mistake", another)));
        Some(group("diagnosis", parts))
    });
    let opening = if feedback == Feedback::AndRetry { "× Not yet." } else { "× Not right." };
    html! {
        <>
            { paragraph("wrong", &format!("{opening} {}", if others.is_empty() { "One mistake:" } else { "The first mistake:" })) }
            { show_me(&first.text, first.step) }
            <>{ for diagnosis }</>
            if !others.is_empty() {
                <details>
                    <summary>{ counted(others.len() as u32, "later mistake", "later mistakes") }</summary>
                    <>{ for others.iter().map(|fault| show_me(&fault.text, fault.step)) }</>
                </details>
            }
        </>
    }
}
