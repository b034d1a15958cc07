//! Each legal move, with its value and what finding it cost.

use crate::ui::prelude::*;

use crate::app::{Analysis, JobError, Solution};
use crate::document::Turn;
use crate::game::{Appraisal, Position};
use crate::score::Score;
use crate::ui::controls::{button, card, group, link_button, paragraph, primary_button, problem};
use crate::ui::store::Store;
use crate::ui::working::awaiting;
use crate::wording::{counted, grouped};

const MOST_ROWS: usize = 60;

pub(super) fn moves(app: &Store, position: &Position) -> Html {
    let body = match app.play().analysis() {
        Some(Analysis::Ready(solution)) => appraisals(app, position, solution),
        Some(Analysis::Running(request)) => awaiting(app, request),
        Some(Analysis::Refused(error @ JobError::GameTooLarge { deepest })) => {
            let offer = button("Use that depth", app.on_click(PlayAction::SetDepth(Some(*deepest))));
            html! { <>{ problem(&error.to_string()) }{ group("tools", vec![offer]) }</> }
        }
        Some(Analysis::Refused(error)) => html! { <>{ problem(&error.to_string()) }{ resume(app) }</> },
        Some(Analysis::Paused) | None => html! { <>{ paragraph("hint", "The search is paused.") }{ resume(app) }</> },
    };
    let earlier = app.play().moves().iter().rfind(|played| played.by == Turn::Computer).map(|played| {
        link_button(
            &format!("Why did the computer play {}?", (position.game.caption)(&played.name)),
            app.on_click(NavigationAction::Visit(played.search().into())),
        )
    });
    card("appraisals", "Moves", "What the search sees", html! { <>{ body }<>{ for earlier }</></> })
}

fn resume(app: &Store) -> Html {
    group("tools", vec![button("Search again", app.on_click(PlayAction::Resume))])
}

fn appraisals(app: &Store, position: &Position, solution: &Solution) -> Html {
    let (appraisals, best) = (solution.appraisals(), app.play().best_move());
    let (mover, is_yours) = (position.mover(), app.play().turn() == Turn::You);
    let verdict = |appraisal: &Appraisal| match mover.view(appraisal.value).cmp(&Score::ZERO) {
        _ if !appraisal.is_exact => "Estimate".into(),
        std::cmp::Ordering::Equal => "Draw".to_owned(),
        order => {
            let verb = if order.is_gt() == is_yours { "You win" } else { "You lose" };
            appraisal.moves_to_end.map_or(verb.into(), |moves| format!("{verb} in {}", counted(moves, "move", "moves")))
        }
    };
    let row = |appraisal: &Appraisal| {
        let name = solution.tree.move_label(appraisal.node);
        html! {
            <tr class={(name == best).then_some("best")}>
                <th scope="row" translate="no">{ solution.tree.title(appraisal.node) }{ if name == best { " ✓" } else { "" } }</th>
                <td><b>{ appraisal.value.typeset() }</b>{ " " }<small>{ verdict(appraisal) }</small></td>
                <td>{ grouped(appraisal.with_pruning) }</td><td>{ grouped(appraisal.without_pruning) }</td>
            </tr>
        }
    };
    let total = |count: fn(&Appraisal) -> u32| grouped(appraisals.iter().map(count).sum());
    let (you, computer) = if is_yours { (mover, mover.opponent()) } else { (mover.opponent(), mover) };
    let sides = format!(
        "Values are from MAX's side. Here you are {} and the computer is {}, and a faster win counts for more.",
        you.title(),
        computer.title()
    );
    let exactness = if appraisals.iter().all(|appraisal| appraisal.is_exact) {
        "Every value is exact, for perfect play.".into()
    } else {
        format!("Wins and losses are exact. {}", position.game.about.heuristic)
    };
    html! {
        <>
            if let Some(best) = best {
                { group("advice", vec![paragraph("", &format!("The search says: {}.", (position.game.instruction)(best))), primary_button("Why this move?", app.on_click(NavigationAction::Visit(app.search_on_screen().into())))]) }
                <table>
                    <thead>
                        <tr><th rowspan="2">{ "Move" }</th><th rowspan="2">{ "Value" }</th><th colspan="2">{ "Positions examined" }</th></tr>
                        <tr><th>{ "with pruning" }</th><th>{ "without" }</th></tr>
                    </thead>
                    <tbody>{ for appraisals.iter().take(MOST_ROWS).map(row) }</tbody>
                    <tfoot>
                        <tr>
                            <th scope="row" colspan="2">{ counted(appraisals.len() as u32, "move", "moves") }</th>
                            <td>{ total(|appraisal| appraisal.with_pruning) }</td><td>{ total(|appraisal| appraisal.without_pruning) }</td>
                        </tr>
                    </tfoot>
                </table>
                { paragraph("hint", &format!("{sides} {exactness}")) }
                { paragraph("hint", "Each move is searched on its own here, to get its value. One search of them all prunes more.") }
            } else {
                { paragraph("hint", "The game is over. Undo a move to see where it turned.") }
            }
        </>
    }
}
