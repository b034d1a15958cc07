//! The moves so far, in two columns. A click on one shows the position after it.

use crate::ui::prelude::*;
use crate::views::play::{Play, PlayAction};
use web_sys::Element;

use super::player_dot;
use crate::document::Turn;
use crate::ui::browser;
use crate::ui::controls::{flag, icon};
use crate::ui::store::{Connected, Store};

pub(super) fn undo(app: &Store) -> Html {
    html! { <button type="button" class="button" disabled={!app.state::<Play>().can_undo()} onclick={app.on_click(PlayAction::Undo)}>{ icon("undo") }{ "Undo" }</button> }
}

/// They keep the focus at either end of the game.
pub(super) fn steps(app: &Store) -> Html {
    let game = app.state::<Play>().game();
    let step = |label, name, to: Option<usize>| {
        let onclick = to.filter(|&to| to <= game.moves().len()).map(|to| app.on_click(PlayAction::Review(to)));
        html! { <button type="button" class="button square" aria-label={label} title={label} aria-disabled={flag(onclick.is_none())} {onclick}>{ icon(name) }</button> }
    };
    html! { <>{ step("Earlier move", "back", game.shown().checked_sub(1)) }{ step("Later move", "forward", Some(game.shown() + 1)) }</> }
}

#[component]
pub(super) fn MoveList(Connected { app }: &Connected) -> Html {
    let (game, element) = (app.state::<Play>().game(), use_node_ref());
    let (about, moves, list) = (&game.position().game.about, game.moves(), element.clone());
    // Scrolling it into view would move the whole page on a phone.
    use_effect_with((game.shown(), about.name), move |_| {
        let Some(list) = list.cast::<Element>() else { return };
        let row = browser::find(&list, "tr:has([aria-pressed=true])").map_or(0, |row| row.offset_top());
        list.set_scroll_top(row - list.client_height() / 2);
    });
    let heading = |turn: Turn| {
        let name =
            if game.has_friend() || turn == Turn::You { game.name(turn) } else { game.strategy().method.title() };
        let player = game.player(turn);
        let role = if about.players_keep_sides() { format!(" · {}", player.title()) } else { String::new() };
        html! { <th scope="col" class={player.pick("alpha", "beta")}>{ player_dot(player) }{ format!("{name}{role}") }</th> }
    };
    let cell = |index: usize| match moves.get(index) {
        Some(played) => html! {
            <td>
                <button type="button" translate="no" aria-pressed={flag(index + 1 == game.shown())} onclick={app.on_click(PlayAction::Review(index + 1))}>
                    { game.spelled(&played.name) }
                </button>
            </td>
        },
        None if index == game.shown() && game.awaits_person() => {
            html! { <td class="hint">{ if game.has_friend() { "to move" } else { "your move" } }</td> }
        }
        None => html! { <td /> },
    };
    let rows = (moves.len() + usize::from(game.awaits_person() && !game.is_in_review())).div_ceil(2).max(1);
    html! {
        <section class="card move-list" aria-label="Moves">
            <div class="card-top">
                <h2>{ "Moves" }</h2>
                <div class="tools">{ steps(app) }{ undo(app) }</div>
            </div>
            <div ref={element} class="rows">
                <table>
                    <thead><tr><td />{ heading(game.turn_at(0)) }{ heading(game.turn_at(0).other()) }</tr></thead>
                    <tbody>{ for (0..rows).map(|row| html! { <tr><th scope="row">{ row + 1 }</th>{ cell(2 * row) }{ cell(2 * row + 1) }</tr> }) }</tbody>
                </table>
            </div>
        </section>
    }
}
