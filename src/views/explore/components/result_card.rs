//! What the search has come to so far, and its answer once it has one.

use super::later::later;
use crate::ui::prelude::*;

use crate::choice::Choice;
use crate::document::{Document, Source};
use crate::explain::{Milestone, Milestones, best_line_text, is_only_bound, milestones, open_question};
use crate::game::Scoring;
use crate::jobs::FoundTree;
use crate::presenter::{Finding, presenter};
use crate::replay::Frame;
use crate::search::{Algorithm, Prune, Rules};
use crate::session::Panel;
use crate::tree::{Opponent, ROOT};
use crate::ui::controls::{icon, link_button, paragraph, primary_button, sentence};
use crate::ui::store::Store;
use crate::ui::strip::{counts_leaves, leaf_strip};
use crate::wording::{counted, grouped, leaves};

const MOST_MILESTONES: usize = 3;

pub(super) fn result_card(app: &Store) -> Html {
    let frame = app.frame();
    let body = if frame.is_finished() {
        answer(app)
    } else if let Some(standing) = presenter(frame.trace).standing(frame) {
        html! { <p class="open-question">{ sentence(&standing) }</p> }
    } else if app.tree().has_boards() && app.rules().opponent == Opponent::Perfect {
        later(app, |cards| (cards.position_facts)(app))
    } else {
        so_far(app)
    };
    html! {
        <section class="card result-card" aria-label="Result">
            <div class="card-top"><h2>{ "Result" }</h2>{ leaf_count(frame) }</div>
            if !app.tree().has_boards() && counts_leaves(frame) { { leaf_strip(frame) } }
            { body }
        </section>
    }
}

pub(crate) fn leaf_count(frame: Frame) -> Html {
    let (read, skipped) = frame.progress(ROOT);
    let text = match presenter(frame.trace).instead_of_leaf_count(frame) {
        Some(words) => html! { { words } },
        None => html! {
            <>
                <b>{ grouped(read) }</b>{ format!(" of {} read", leaves(frame.tree().leaf_count())) }
                if let Some(word) = frame.trace.rules().word_for_skipped() { { " · " }<b>{ grouped(skipped) }</b>{ format!(" {word}") } }
            </>
        },
    };
    html! { <p class="leaf-count">{ text }</p> }
}

fn so_far(app: &Store) -> Html {
    let Milestones { shown, earlier_cutoffs } = milestones(app.frame(), MOST_MILESTONES);
    if shown.is_empty() {
        return html! { <p class="open-question">{ sentence(&open_question(app.frame())) }</p> };
    }
    let row = |Milestone { step, kind, text }: &Milestone| {
        let symbol = kind.map_or("cut", Choice::keyword);
        html! {
            <li key={*step} class={symbol}>
                { icon(symbol) }<span>{ sentence(text) }</span>
                { link_button(&format!("step {}", grouped(*step)), app.on_click(PlaybackAction::Seek(*step))) }
            </li>
        }
    };
    let more = format!("And {}.", counted(earlier_cutoffs as u32, "earlier cutoff", "earlier cutoffs"));
    html! {
        <>
            <ul class="milestones">{ for shown.iter().map(row) }</ul>
            if earlier_cutoffs > 0 { { paragraph("hint more-cutoffs", &more) } }
        </>
    }
}

fn answer(app: &Store) -> Html {
    let (trace, rules) = (app.trace(), app.rules());
    let Finding { title, text: value } = presenter(trace).result(trace);
    html! {
        <>
            <dl class="answer">
                <div><dt>{ title }</dt><dd translate="no">{ value }</dd></div>
                if !is_only_bound(trace) {
                    <div><dt>{ presenter(trace).line_title() }</dt><dd class="best-line" translate="no">{ best_line_text(trace) }</dd></div>
                }
            </dl>
            if is_only_bound(trace) { { remark(app, "The result is not inside the starting window, so it is only a bound.", "Use the full window", Rules { window: None, ..rules }) } }
            <>{ for app.solution().ties_remark().map(|text| remark(app, text, "See that rule", Rules { ties: rules.ties.other(), ..rules })) }</>
            if !app.tree().tried_values().is_empty() { { unknowns(app) } }
            <>{ for best_move(app) }</>
            <>{ for presenter(trace).caveat(trace).map(|remark| paragraph("caution", &remark)) }</>
            <>{ for estimates(app).map(|caveat| paragraph("hint", &caveat)) }</>
            <>{ for app.solution().faster_win().map(|remark| faster_win(app, remark)) }</>
            if app.solution().tie_rule_matters() { { other_tie_rule(app) } }
            if rules.algorithm == Algorithm::Minimax && rules == rules.basic() {
                { paragraph("hint", "Minimax read every leaf. Did it have to?") }
                { primary_button("Watch again with pruning on", app.on_click(Change::ReplayWithPruning)) }
            } else if rules.prunes() && !app.tree().has_boards() && trace.pass_count() == 0 && !rules.has_table() { { so_far(app) } }
        </>
    }
}

fn best_move(app: &Store) -> Option<Html> {
    let child = *app.trace().best_line().get(1)?;
    let label = app.tree().move_label(child)?;
    let (heading, more) = presenter(app.trace()).chosen_move(app.trace(), child);
    Some(html! { <p>{ format!("{heading}: ") }<b>{ label }</b>{ more }</p> })
}

fn unknowns(app: &Store) -> Html {
    let values: Vec<String> =
        app.tree().tried_values().iter().map(|(letter, tried)| format!("{letter} = {}", tried.typeset())).collect();
    let leaf = app.tree().all_extras().find(|(_, extras)| extras.unknown.is_some()).map_or(ROOT, |(leaf, _)| leaf);
    let node = app.tree().unknown_probability().map_or(leaf, |chance| chance.node);
    let open = app.on(move |app, _| {
        app.send(SelectionAction::Inspect(node));
        app.send(SelectionAction::OpenPanel(Some(Panel::WhatIf)));
    });
    html! { <p class="hint">{ format!("This holds for {}. ", values.join(", ")) }{ link_button("Try every value", open) }</p> }
}

/// A hint, with a link that searches again under other rules.
fn remark(app: &Store, text: &str, label: &str, rules: Rules) -> Html {
    html! { <p class="hint">{ format!("{text} ") }{ link_button(label, app.on_click(Change::SetRules(rules))) }</p> }
}

fn estimates(app: &Store) -> Option<String> {
    let (depth, position) = app.rules().depth.zip(app.solution().document.position())?;
    let text = format!("The search stops {} ahead. {}", counted(depth, "ply", "plies"), position.describe_evaluation());
    (depth == app.tree().levels() - 1).then_some(text)
}

fn faster_win(app: &Store, remark: &str) -> Html {
    let document = &app.solution().document;
    // Edits belong to the plainly scored tree, so they could not come along.
    let quick = document.position().filter(|_| document.edits.is_empty()).map(|position| {
        let document = Document::new(Source::Game(position.afresh(Scoring::Quick)), app.rules());
        link_button("Prefer fast wins", app.on_click(Change::Rewrite(FoundTree::of_document(document).into())))
    });
    html! { <p class="hint">{ format!("{remark} ") }<>{ for quick }</></p> }
}

fn other_tie_rule(app: &Store) -> Html {
    let prune = app.rules().prune.other();
    let courses = if prune == Prune::Strict { "do not prune on a tie" } else { "prune on a tie" };
    remark(
        app,
        &format!("Some courses {courses}, and get other cutoffs here."),
        "See that rule",
        Rules { prune, ..app.rules() },
    )
}
