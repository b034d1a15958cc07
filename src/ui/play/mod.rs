//! Play: a game against the computer, beside what the search makes of each move.

mod board;
mod moves;

use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;

use super::controls::{button, group, labelled, optional_icon_button, paragraph, select, toggle};
use super::store::{Connected, Store};
use crate::app::Analysis;
use crate::document::Turn;
use crate::game::{GAMES, Position, Scoring};
use crate::wording::counted;

/// Long enough to see one's own move land.
const PAUSE_MILLIS: u32 = 550;
const MOST_DEPTH_OFFERED: u32 = 8;

#[component]
pub(super) fn PlayView(Connected { app }: &Connected) -> Html {
    let (play, sender) = (app.play(), app.sender.clone());
    let (position, about) = (play.position(), &play.position().game.about);
    let is_due = play.turn() == Turn::Computer && play.solution().is_some();
    use_effect_with((is_due, position.clone()), move |&(is_due, _)| {
        let timer = is_due.then(|| Timeout::new(PAUSE_MILLIS, move || sender.emit(PlayAction::ComputerMove.into())));
        move || drop(timer)
    });
    let deepest = use_memo((position.clone(), play.depth()), |(position, depth)| position.deepest_to_play(*depth));
    let game = |(index, game): (usize, &crate::game::Rulebook)| {
        toggle(game.about.title, game.about.name == about.name, app.on_click(PlayAction::Choose(index)))
    };
    let first = play.moves().first().map_or(position, |played| &played.from);
    let again =
        position.game.position(about.starts.iter().copied().find(|&text| text == first.text()), Scoring::Quick).ok();
    let mut actions = vec![
        button("New game", start(app, again.clone(), Turn::You)),
        button("Computer starts", start(app, again.clone(), Turn::Computer)),
        optional_icon_button("Undo", "undo", play.can_undo(), app.on_click(PlayAction::Undo)),
    ];
    if play.can_bring_back() && !play.can_undo() {
        actions.push(button("Bring back the last game", app.on_click(PlayAction::BringBack)));
    }
    html! {
        <main class="play">
            <section class="card table" aria-label="Game">
                { group("toolbar", GAMES.iter().enumerate().map(game).collect()) }
                <p class="standing" role="status" aria-label="Game status">{ standing(app, position) }</p>
                { board::board(app, position) }
                { paragraph("hint", &app.play().position().rules()) }
                { group("play-controls", vec![group("tools", actions), group("tools", vec![heaps(app, again), depth(app, *deepest)])]) }
            </section>
            { moves::moves(app, position) }
        </main>
    }
}

fn start(app: &Store, position: Option<Position>, first: Turn) -> Callback<MouseEvent> {
    position.map_or(Callback::noop(), |position| app.on_click(PlayAction::Start(position, first)))
}

fn standing(app: &Store, position: &Position) -> String {
    let (is_yours, mover) = (app.play().turn() == Turn::You, position.mover());
    let last = app.play().moves().last().filter(|played| played.by == Turn::Computer);
    let last =
        last.map_or(String::new(), |played| format!("The computer played {}. ", (position.game.caption)(&played.name)));
    let side = position.game.about.sides[mover.pick(0, 1)];
    last + &match position.outcome().map(|score| mover.view(score)) {
        Some(0) => "It is a draw.".into(),
        Some(score) if (score > 0) == is_yours => "You win.".into(),
        Some(_) => "The computer wins.".into(),
        None if !is_yours && matches!(app.play().analysis(), Some(Analysis::Paused | Analysis::Refused(_))) => {
            "It is the computer's move.".into()
        }
        None if !is_yours => "The computer is choosing…".into(),
        None if side == mover.title() => "Your move.".into(),
        None => format!("Your move, as {side}."),
    }
}

fn heaps(app: &Store, current: Option<Position>) -> Html {
    let Some(current) = current.filter(|position| position.game.about.starts.len() > 1) else { return Html::default() };
    let (game, starts) = (current.game, current.game.about.starts);
    let choose = app.on(move |app, place: usize| {
        game.position(Some(starts[place]), Scoring::Quick)
            .into_iter()
            .for_each(|start| app.send(PlayAction::Start(start, Turn::You)));
    });
    labelled(
        "Heaps",
        select("Heaps", starts, starts.iter().position(|&text| text == current.text()).unwrap_or(0), choose),
    )
}

/// `deepest` is `None` if the whole game fits.
fn depth(app: &Store, deepest: Option<u32>) -> Html {
    let chosen = app.play().depth();
    let mut depths: Vec<Option<u32>> = (1..=deepest.unwrap_or(u32::MAX).min(MOST_DEPTH_OFFERED)).map(Some).collect();
    depths.extend(chosen.filter(|_| !depths.contains(&chosen)).map(Some));
    depths.extend(deepest.is_none().then_some(None));
    let labels: Vec<String> =
        depths.iter().map(|depth| depth.map_or("To the end".into(), |depth| counted(depth, "move", "moves"))).collect();
    let place = depths.iter().position(|&depth| depth == chosen).unwrap_or(0);
    let choose = app.on(move |app, place: usize| app.send(PlayAction::SetDepth(depths[place])));
    labelled("Depth", select("Depth", &labels.iter().map(String::as_str).collect::<Vec<_>>(), place, choose))
}
