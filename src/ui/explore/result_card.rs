//! What the search has come to so far, and its answer once it has one.

use crate::ui::prelude::*;

use super::position_facts::position_facts;
use crate::app::FoundTree;
use crate::choice::Choice;
use crate::document::{Document, Source};
use crate::explain::{Milestone, best_line_text, milestones, open_question};
use crate::game::Scoring;
use crate::replay::Frame;
use crate::search::{Prune, Rules};
use crate::tree::ROOT;
use crate::ui::controls::{icon, link_button, paragraph, primary_button, sentence};
use crate::ui::store::Store;
use crate::ui::strip::leaf_strip;
use crate::wording::{counted, grouped, leaves};

const MOST_MILESTONES: usize = 3;

pub(super) fn result_card(app: &Store) -> Html {
    let frame = app.frame();
    let body = match app.tree().has_boards() {
        _ if frame.is_finished() => answer(app),
        true => position_facts(app),
        false => so_far(app),
    };
    html! {
        <section class="card result-card" aria-label="Result">
            <div class="card-top"><h2>{ "Result" }</h2>{ leaf_count(frame) }</div>
            if !app.tree().has_boards() { { leaf_strip(frame) } }
            { body }
        </section>
    }
}

pub(in crate::ui) fn leaf_count(frame: Frame) -> Html {
    let (read, pruned) = frame.progress(ROOT);
    html! {
        <p class="leaf-count">
            <b>{ grouped(read) }</b>{ format!(" of {} read", leaves(frame.tree().leaf_count())) }
            if frame.trace.rules().prunes() { { " · " }<b>{ grouped(pruned) }</b>{ " pruned" } }
        </p>
    }
}

fn so_far(app: &Store) -> Html {
    let milestones = milestones(app.frame(), MOST_MILESTONES);
    if milestones.is_empty() {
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
    html! { <ul class="milestones">{ for milestones.iter().map(row) }</ul> }
}

fn answer(app: &Store) -> Html {
    let trace = app.trace();
    html! {
        <>
            <dl class="answer">
                <div><dt>{ "Value" }</dt><dd translate="no">{ trace.value().typeset() }</dd></div>
                <div><dt>{ "Best path" }</dt><dd class="best-line" translate="no">{ best_line_text(trace) }</dd></div>
            </dl>
            <>{ for best_move(app).map(|text| html! { <p>{ "Best move: " }<b>{ text }</b></p> }) }</>
            <>{ for estimates(app).map(|caveat| paragraph("hint", &caveat)) }</>
            <>{ for app.solution().faster_win().map(|remark| faster_win(app, remark)) }</>
            if app.solution().tie_rule_matters() { { other_tie_rule(app) } }
            if !app.rules().prunes() {
                { paragraph("hint", "Minimax read every leaf. Did it have to?") }
                { primary_button("Watch again with pruning on", app.on_click(Change::ReplayWithPruning)) }
            } else if !app.tree().has_boards() { { so_far(app) } }
        </>
    }
}

fn best_move(app: &Store) -> Option<String> {
    let label = app.tree().move_label(*app.trace().best_line().get(1)?)?;
    Some(app.solution().document.position().map_or(label.into(), |position| (position.game.caption)(label)))
}

fn estimates(app: &Store) -> Option<String> {
    let (depth, position) = app.rules().depth.zip(app.solution().document.position())?;
    let text = format!("The search stops {} ahead. {}", counted(depth, "move", "moves"), position.game.about.heuristic);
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
    let see = link_button("See that rule", app.on_click(Change::SetRules(Rules { prune, ..app.rules() })));
    html! { <p class="hint">{ format!("Some courses {courses}, and get other cutoffs here. ") }{ see }</p> }
}
