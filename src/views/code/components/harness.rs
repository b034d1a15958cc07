//! For any language: the harness to copy, and the box for what the student's program printed.

use super::harness_report::{ANSWERS_ONLY, Finding, verdict};
use crate::check::{HARNESS_MARKS, Language, Scope, harness_rules};
use crate::choice::Choice;
use crate::document::Document;
use crate::jobs::{FoundTree, Reply, Request};
use crate::practice::rules_in_words;
use crate::scene::{Blank, Scene};
use crate::search::{Algorithm, Rules};
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, link_button, paragraph, primary_button, problem, switch, tabs, text_area};
use crate::ui::copying::use_copying;
use crate::ui::prelude::*;
use crate::ui::store::{Connected, KeptText, Store};
use crate::ui::working::{Job, use_job};
use crate::views::code::PRINTED_FIELD;
use crate::views::explore::components::toolbar;

/// In place of a language, for a log of the open tree.
const OWN_LOG: &str = "log";

#[component]
pub(super) fn AnyLanguage(Connected { app }: &Connected) -> Html {
    let printed = app.dialog_field(PRINTED_FIELD.into(), "");
    let source = app.dialog_field("code.source".into(), "python");
    let answers_only = app.dialog_field("code.answers-only".into(), "");
    let scope = if answers_only.text.is_empty() { Scope::Everything } else { Scope::Answers };
    let job = use_job((app.solution().document.clone(), printed.text.clone(), scope), |(document, text, scope)| {
        let request = || Request::Check { document: document.clone(), printed: text.as_str().into(), scope: *scope };
        (!text.trim().is_empty()).then(request)
    });
    let language = Language::from_keyword(&source.text).ok();
    let (outcome, failure) = match job {
        Job::Finished(Ok(Reply::Checked(report))) => (verdict(app, &report), report.failure.clone()),
        Job::Finished(Err(error)) => (problem(&error.to_string()), None),
        Job::Pending(meanwhile) => (meanwhile, None),
        _ => (steps(language), None),
    };
    let main = match failure {
        Some(failure) => html! { <Finding app={app.clone()} {failure} /> },
        None => {
            html! { <>{ sources(&source) }{ language.map_or_else(|| open_tree(app), |language| html! { <Harness app={app.clone()} {language} /> }) }</> }
        }
    };
    html! {
        <main class="explore checking">
            <section class="card tree-card" aria-label="Program">if !app.is_in_lesson() { { toolbar(app, &[]) } }{ main }</section>
            <div class="side">
                <section class="card task" aria-label="Check what it printed">
                    if !app.is_in_lesson() { { super::forms(app) } }
                    { which_search(app) }
                    { text_area("What your program printed", "printed", &printed) }
                    if Scope::of(app.rules()) == Scope::Everything { { scope_switch(&answers_only) } }
                    <div class="feedback" role="status" aria-label="Verdict">{ outcome }</div>
                    if !printed.text.is_empty() { { group("tools", vec![link_button("Clear it, and start again", printed.set.reform(|_| String::new()))]) } }
                    if app.tree().first_chance_node().is_none() && app.rules() == app.rules().basic() { { paragraph("hint rules-line", &rules_in_words(app.trace())) } }
                </section>
            </div>
        </main>
    }
}

/// Says which search is checked, where that is not the one that prunes.
fn which_search(app: &Store) -> Html {
    let rules = app.rules();
    let (text, way_on) = match rules.algorithm {
        _ if rules.prunes() => return Html::default(),
        Algorithm::Minimax => (
            "Pruning is off, so this checks plain minimax.".into(),
            button("Check alpha-beta instead", app.on_click(Change::SetPruning(true))),
        ),
        _ => {
            let rules = rules.with_algorithm(Algorithm::AlphaBeta);
            let document = Document { rules: Rules { root: None, depth: None, ..rules }, ..Document::default() };
            (
                format!(
                    "{} cannot be checked, so the harness is checked as alpha-beta.",
                    app.rules().algorithm.title()
                ),
                button("Open the default tree", app.on_click(Change::Create(FoundTree::of_document(document).into()))),
            )
        }
    };
    group("diagnosis", vec![paragraph("", &text), way_on])
}

fn scope_switch(answers_only: &KeptText) -> Html {
    let is_on = !answers_only.text.is_empty();
    let flipped = if is_on { "" } else { "on" };
    group("tools", vec![switch(ANSWERS_ONLY, is_on, answers_only.set.reform(move |_| flipped.into()))])
}

fn sources(source: &KeptText) -> Html {
    let languages = Language::ALL.iter().map(|language| (language.title(), language.keyword()));
    let tab = |(title, keyword): (&'static str, &'static str)| {
        (title, source.text == keyword, source.set.reform(move |_| keyword.into()))
    };
    tabs(languages.chain([("A log of this tree", OWN_LOG)]).map(tab).collect())
}

fn steps(language: Option<Language>) -> Html {
    let Some((file, command)) = language.map(Language::usage) else {
        return html! {
            <>
                { paragraph("", "Open the tree that your program searched, and paste its log above. It may be:") }
                <ul class="steps">
                    <li>{ "the leaves' scores or names, in the order read" }</li>
                    <li>{ "a table with the headings " }<code translate="no">{ "Node,Depth,Value,Alpha,Beta" }</code></li>
                    <li>{ "what Berkeley's autograder says of one failed test, with its .test file as the tree" }</li>
                </ul>
            </>
        };
    };
    html! {
        <>
            <ol class="steps">
                <li>{ "Copy the harness into " }<code translate="no">{ file }</code>{ ", and put your search and your choice of move in its two gaps." }</li>
                <li>{ "Run it yourself: " }<code translate="no">{ command }</code></li>
                <li>{ "Paste all that it printed above." }</li>
            </ol>
            { paragraph("hint", "Nothing is run here. Your output is compared with the real search.") }
        </>
    }
}

fn open_tree(app: &Store) -> Html {
    let solution = app.solution().clone();
    let description = format!("The open tree, with {}", crate::wording::leaves(app.tree().leaf_count()));
    html! { <Figure {description} draw={move |stage| Scene::new(&Blank(solution.trace.tree()), &stage)} /> }
}

#[derive(Properties, PartialEq)]
struct HarnessProps {
    app: Store,
    language: Language,
}

#[component]
fn Harness(HarnessProps { app, language }: &HarnessProps) -> Html {
    let ((copied, copy), text) = (use_copying(), language.harness(&harness_rules(app.rules())));
    let line = |line: &str| {
        let is_marked = HARNESS_MARKS.iter().any(|mark| line.contains(mark));
        html! { <span class={is_marked.then_some("marked")}>{ format!("{line}\n") }</span> }
    };
    let whole = text.clone();
    html! {
        <>
            <pre class="harness" tabindex="0" role="group" aria-label="Harness" translate="no">{ for text.lines().map(line) }</pre>
            <div class="tools">{ primary_button("Copy the harness", copy.reform(move |_| whole.clone())) }<p class="hint" role="status">{ copied }</p></div>
        </>
    }
}
