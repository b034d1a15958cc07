//! What the search sees: its best line, every move's value, and the evaluation behind them.

use crate::document::{Link, View};
use crate::ui::prelude::*;
use crate::views::play::{Play, PlayAction, solved_from};
use crate::wording::counted;

use super::all_moves::AllMoves;
use super::overlay::number;
use super::search_state;
use crate::game::{Appraisals, Method, Position, Strategy};
use crate::tree::Player;
use crate::ui::controls::{card, group, link_button, paragraph, primary_button, tabs};
use crate::ui::evaluation::{quiescence, sum, weights};
use crate::ui::store::{Connected, Store};
use crate::views::play::{LineMove, Match};

const TABS: [&str; 3] = ["Best line", "All moves", "Evaluation"];

#[component]
pub(super) fn Advice(Connected { app }: &Connected) -> Html {
    let (play, game, tab) =
        (app.state::<Play>(), app.state::<Play>().game(), app.dialog_field("play.tab".into(), TABS[0]));
    let appraisals = play.appraisals().filter(|_| !play.hides_values());
    let headline = appraisals.and_then(|appraisals| game.headline(appraisals)).unwrap_or_else(|| {
        match game.ending() {
            Some(_) => "The game is over",
            None if play.hides_values() => "Which move is best?",
            None => "Looking ahead…",
        }
        .into()
    });
    let why = appraisals.map(|_| {
        let solved = solved_from(game.position()).filter(|_| game.solves_backward());
        primary_button("Why this move?", app.on_click(show(solved.unwrap_or_else(|| app.search_on_screen()))))
    });
    let offered = &TABS[..if game.solves_backward() { 2 } else { 3 }];
    let body = match appraisals {
        _ if tab.text == TABS[2] && offered.len() > 2 => evaluation(app),
        Some(_) if tab.text == TABS[1] => html! { <AllMoves app={app.clone()} /> },
        Some(appraisals) => {
            html! { <>{ best_line(game, appraisals) }{ paragraph("hint", &method(game, appraisals)) }</> }
        }
        None if game.ending().is_some() => paragraph("hint", "Choose a move in the list to see where the game turned."),
        None if play.hides_values() => {
            paragraph("hint", "The values are hidden, so that you can guess. Turn on Show values to check.")
        }
        None => Html::default(),
    };
    let content = html! {
        <>
            <div class="headline"><h3 translate="no">{ headline }</h3><>{ for why }</></div>
            { tabs(offered.iter().map(|&title| (title, tab.text == title, tab.set.reform(move |_| title.into()))).collect()) }
            <div class="advice-body" tabindex="0" role="group" aria-label={tab.text.clone()}>{ search_state(app) }{ body }</div>
            { why_the_computer(app) }
        </>
    };
    card("advice", "What the search sees", "What the search sees", content)
}

fn show(link: Link) -> NavigationAction {
    if link.view == View::Backward {
        NavigationAction::Follow(link.into())
    } else {
        NavigationAction::Visit(link.into())
    }
}

fn best_line(game: &Match, appraisals: &Appraisals) -> Html {
    let row = |(ply, LineMove { legal, player, words: [before, after] }): (usize, LineMove)| {
        html! {
            <li>
                <i class={classes!("letter", player.pick("max", "min"))} aria-hidden="true">{ number(ply) }</i>
                <span>{ before }<b translate="no">{ game.spelled(&legal.name) }</b>{ after }</span>
            </li>
        }
    };
    html! { <ol class="foreseen">{ for game.best_line(appraisals).into_iter().enumerate().map(row) }</ol> }
}

/// Where the values come from.
fn method(game: &Match, appraisals: &Appraisals) -> String {
    if let Some(count) = appraisals.solved_positions {
        let count = counted(count, "position", "positions");
        return match game.position().cut_at() {
            None => format!("Values come from solving {count} backward. They are exact, for perfect play."),
            Some(_) => format!(
                "Values come from the {count} that were listed. Higher is better for Player 1. {}",
                game.position().describe_evaluation()
            ),
        };
    }
    let (position, search) =
        (game.position(), Strategy { method: Method::AlphaBeta, ..game.strategy().clone() }.describe());
    if appraisals.moves.iter().all(|appraisal| appraisal.is_exact) {
        return format!("Values come from {search}. They are exact, for perfect play.");
    }
    let about = &position.game.about;
    let favoured = if about.players_keep_sides() { about.side(Player::Max) } else { "whoever is to move" };
    format!("Values come from {search}. Higher is better for {favoured}. {}", position.describe_evaluation())
}

fn evaluation(app: &Store) -> Html {
    let (game, position) = (app.state::<Play>().game(), app.state::<Play>().position());
    let on_change = app.on(|app, judged: Position| {
        app.send(PlayAction::SetStrategy(app.state::<Play>().game().strategy().judging_as(&judged)));
    });
    let unused = html! {
        <p class="hint">
            { "The search reaches the end of the game, so it needs no estimate. " }
            { link_button("Look only 2 plies ahead", app.on_click(PlayAction::SetDepth(Some(2)))) }
        </p>
    };
    let parts = vec![
        if game.strategy().depth.is_none() { unused } else { Html::default() },
        quiescence(position, &on_change),
        weights(app, "play", position, &on_change),
        if game.ending().is_none() && !app.state::<Play>().hides_values() { sum(position) } else { Html::default() },
    ];
    group("contents", parts)
}

/// About the last move on the board that a search chose.
fn why_the_computer(app: &Store) -> Html {
    let game = app.state::<Play>().game();
    let chosen = (0..game.shown()).rfind(|&index| game.moves()[index].chooser.is_some());
    let link = chosen.and_then(|index| {
        let label = format!("Why did the computer play {}?", game.spelled(&game.moves()[index].name));
        Some(link_button(&label, app.on_click(show(game.search_behind(index)?))))
    });
    link.unwrap_or_default()
}
