//! The answer, once the search has one.

use crate::ui::prelude::*;

use crate::app::FoundTree;
use crate::document::{Document, Source};
use crate::explain::best_line_text;
use crate::game::Scoring;
use crate::search::{Prune, Rules};
use crate::tree::ROOT;
use crate::ui::controls::{card, link_button, paragraph, primary_button};
use crate::ui::store::Store;
use crate::wording::{counted, grouped};

pub(super) fn result_card(app: &Store) -> Html {
    let (frame, trace) = (app.frame(), app.trace());
    let (read, skipped) = frame.progress(ROOT);
    let total = app.tree().leaf_count();
    let answer = if frame.is_finished() {
        html! {
            <dl class="answer">
                <div><dt>{ "Value" }</dt><dd translate="no">{ trace.value().typeset() }</dd></div>
                <div><dt>{ "Best line" }</dt><dd class="best-line" translate="no">{ best_line_text(trace) }</dd></div>
            </dl>
        }
    } else {
        paragraph("hint", "The answer shows here once the search ends.")
    };
    let body = html! {
        <>
            { answer }
            <p>
                <b>{ grouped(read) }</b>{ format!(" of {} {} read · ", grouped(total), if total == 1 { "leaf" } else { "leaves" }) }
                <b>{ grouped(skipped) }</b>{ " skipped" }
            </p>
            if let Some(best) = trace.best_line().get(1).and_then(|&child| app.tree().move_label(child)).filter(|_| frame.is_finished()) { <p>{ "Best move: " }<b>{ best }</b>{ replies(app) }</p> }
            if let Some(caveat) = estimates(app) { { paragraph("hint", &caveat) } }
            if let Some(remark) = app.solution().faster_win().filter(|_| frame.is_finished()) { { faster_win(app, remark) } }
            if frame.is_finished() && app.solution().tie_rule_matters() { { other_tie_rule(app) } }
            if frame.is_finished() && !app.rules().prunes() {
                { paragraph("hint", "Minimax read every leaf. Did it have to?") }
                { primary_button("Watch again with pruning on", app.on_click(Change::ReplayWithPruning)) }
            }
        </>
    };
    card("result-card", "Result", "Result", body)
}

/// The rest of the best line, as moves.
fn replies(app: &Store) -> String {
    let line = app.trace().best_line();
    let moves: Vec<&str> = line.iter().skip(2).map_while(|&node| app.tree().move_label(node)).collect();
    if moves.is_empty() { String::new() } else { format!(", then {}", moves.join(", ")) }
}

fn estimates(app: &Store) -> Option<String> {
    let (depth, position) = app
        .rules()
        .depth
        .zip(app.solution().document.position())
        .filter(|(depth, _)| *depth == app.tree().levels() - 1)?;
    Some(format!("The search stops {} ahead. {}", counted(depth, "move", "moves"), position.game.about.heuristic))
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
    let courses = if prune == Prune::Strict { "do not cut on a tie" } else { "cut on a tie" };
    let see = link_button("See that rule", app.on_click(Change::SetRules(Rules { prune, ..app.rules() })));
    html! { <p class="hint">{ format!("Some courses {courses}, and get other cuts here. ") }{ see }</p> }
}
