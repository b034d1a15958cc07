//! Play: a game against the computer or a friend, beside what the search makes of each move.

mod advice;
mod all_moves;
mod board;
mod heaps;
mod listed;
mod move_list;
mod opponent;
mod overlay;
mod series;

use crate::game::{Method, Strategy};
use crate::ui::Components;
use crate::ui::keys::KeyPress;
use crate::ui::prelude::*;
use crate::views::play::{Play, PlayAction};
use gloo_timers::callback::Timeout;

use crate::document::Turn;
use crate::game::{GAMES, Rulebook};
use crate::jobs::JobError;
use crate::tree::Player;
use crate::ui::browser::screen;
use crate::ui::controls::{button, card, flag, group, icon, icon_button, paragraph, primary_button, problem, switch};
use crate::ui::store::{Connected, Store};
use crate::ui::working::awaiting;
use crate::views::play::Analysis;

pub(crate) const COMPONENTS: Components =
    Components { key, dialog, ..Components::drawn_by(|app| html! { <PlayView app={app.clone()} /> }) };
const SERIES_DIALOG: Dialog = Dialog::Own("match");

fn dialog(app: &Store, dialog: Dialog) -> Option<(&'static str, Html)> {
    (dialog == SERIES_DIALOG).then(|| ("Match", html! { <series::SeriesDialog app={app.clone()} /> }))
}

fn key(app: &Store, press: &KeyPress) -> Option<Action> {
    let play = app.state::<Play>();
    let shown = play.game().shown();
    let action = match press.key.as_str() {
        "z" if press.is_command() && !press.is_shifted() => PlayAction::Undo,
        _ if press.is_command() => return None,
        "Escape" if !play.picked().is_empty() => PlayAction::Pick(None),
        _ if !play.is_presented() => return None,
        "Escape" => PlayAction::Present(false),
        "PageUp" | "ArrowLeft" => PlayAction::Review(shown.saturating_sub(1)),
        "PageDown" | "ArrowRight" => PlayAction::Review(shown + 1),
        _ => return None,
    };
    Some(action.into())
}

/// Long enough to see one's own move land.
const PAUSE_MILLIS: u32 = 550;

#[component]
pub(crate) fn PlayView(Connected { app }: &Connected) -> Html {
    let (play, sender) = (app.state::<Play>(), app.sender.clone());
    use_effect_with((play.computer_move().is_some(), play.position().clone()), move |&(is_due, _)| {
        let timer = is_due.then(|| Timeout::new(PAUSE_MILLIS, move || sender.emit(PlayAction::ComputerMove.into())));
        move || drop(timer)
    });
    use_effect_with(play.is_presented() && !app.is_in_lesson(), |&is_presented| {
        move || is_presented.then(screen::leave_full).unwrap_or_default()
    });
    if play.is_presented() {
        return html! { <main class="play presented">if !app.is_in_lesson() { <h1 class="unseen">{ "Minimax Lab" }</h1> }{ table(app) }</main> };
    }
    html! {
        <main class="play">
            <div class="choosing">if !app.is_in_lesson() { { games(app) } }{ opponent::opponent(app) }</div>
            { table(app) }
            <div class="reading"><advice::Advice app={app.clone()} /><move_list::MoveList app={app.clone()} /></div>
        </main>
    }
}

fn games(app: &Store) -> Html {
    let game = |(index, Rulebook { about, .. }): (usize, &Rulebook)| {
        let is_open = about.name == app.state::<Play>().position().game.about.name;
        html! {
            <button type="button" aria-pressed={flag(is_open)} onclick={app.on_click(PlayAction::Choose(index))}>
                { icon(about.name) }<span>{ app.state::<Play>().title_of(index) }</span>
            </button>
        }
    };
    card("games", "Games", "Game", group("game-list", GAMES.iter().enumerate().map(game).collect()))
}

fn table(app: &Store) -> Html {
    let (play, game) = (app.state::<Play>(), app.state::<Play>().game());
    let pass =
        play.position().choices().into_iter().find(|legal| legal.route.is_empty()).filter(|_| game.awaits_person());
    let mut actions: Vec<Html> =
        pass.map(|pass| primary_button("Pass", app.on_click(PlayAction::Move(pass.name)))).into_iter().collect();
    if game.is_in_review() {
        actions.push(button("Back to the last move", app.on_click(PlayAction::Review(game.moves().len()))));
    }
    let rules = paragraph("hint", &play.position().rules());
    if play.is_presented() {
        let leave = icon_button("Leave the presentation", "close", app.on_click(PlayAction::Present(false)));
        actions.extend([
            search_state(app),
            move_list::steps(app),
            move_list::undo(app),
            opponent::new_game(app, "New game", Turn::You),
        ]);
        actions.extend((!app.is_in_lesson()).then_some(leave));
    }
    html! {
        <section class="card table" aria-label="Game">
            <div class="table-top">
                { player_dot(game.player(game.turn())) }
                <p class="standing" role="status" aria-label="Game status">{ play.status() }</p>
                { switch("Show values", !play.hides_values(), app.on_click(PlayAction::HideValues(!play.hides_values()))) }
            </div>
            <div class="board-frame">{ board::board(app) }</div>
            <div class="table-foot">if actions.is_empty() { { rules } } else { { group("tools", actions) } }</div>
        </section>
    }
}

/// A player's hue and shape.
fn player_dot(player: Player) -> Html {
    html! { <span class={classes!("player-dot", player.pick("max", "min"))}>{ icon(player.pick("max", "min")) }</span> }
}

/// The search's progress, or why it has stopped. The search runs only while this is on the page.
fn search_state(app: &Store) -> Html {
    let resume = || button("Search again", app.on_click(PlayAction::Resume));
    let (reason, remedy) = match app.state::<Play>().analysis() {
        Some(Analysis::Running(request)) => return awaiting(app, request),
        Some(Analysis::Ready(_)) | None => return Html::default(),
        Some(Analysis::Refused(error @ JobError::GameTooLarge { deepest })) => {
            let game = app.state::<Play>().game();
            let backward = PlayAction::SetStrategy(Strategy { method: Method::Backward, ..game.strategy().clone() });
            let remedies = html! {
                <>
                    if Method::Backward.suits(&game.position().game.about) { { button("Solve it backward", app.on_click(backward)) } }
                    { button("Use that depth", app.on_click(PlayAction::SetDepth(Some(*deepest)))) }
                </>
            };
            (problem(&error.to_string()), remedies)
        }
        Some(Analysis::Refused(error)) => (problem(&error.to_string()), resume()),
        Some(Analysis::Paused) => (paragraph("hint", "The search is paused."), resume()),
    };
    group("tools", vec![reason, remedy])
}
