//! Who the opponent is, and the ways to begin a game.

use crate::tree::Board;
use crate::ui::prelude::*;
use crate::views::play::components::SERIES_DIALOG;
use crate::views::play::{Play, PlayAction};

use crate::choice::Choice;
use crate::document::Turn;
use crate::game::{Method, Position, Scoring, Strategy};
use crate::ui::controls::{button, card, group, labelled, link_button, select};
use crate::ui::store::Store;
use crate::wording::{counted, grouped};

const ITERATIONS: [u32; 6] = [10, 30, 100, 300, 1_000, 10_000];

pub(super) fn opponent(app: &Store) -> Html {
    let (game, strategy) = (app.state::<Play>().game(), app.state::<Play>().game().strategy());
    let chosen = Some(strategy.method).filter(|_| !game.has_friend());
    let radio = |method: Option<Method>| {
        let onchange = app.on(move |app, _: Event| {
            let strategy = app.state::<Play>().game().strategy();
            app.send(PlayAction::SetStrategy(Strategy {
                method: method.unwrap_or(strategy.method),
                ..strategy.clone()
            }));
            app.send(PlayAction::SetFriend(method.is_none()));
        });
        html! { <label><input type="radio" name="opponent" checked={method == chosen} {onchange} />{ method.map_or("A friend", Method::title) }</label> }
    };
    let on_change = app.on(|app, strategy| app.send(PlayAction::SetStrategy(strategy)));
    let about = &game.position().game.about;
    let methods = Method::ALL.iter().copied().filter(|&method| method.suits(about) || chosen == Some(method));
    let mut settings = vec![starts(app)];
    if !game.solves_backward() {
        settings.insert(0, depth_select(game.position(), strategy, &on_change));
    }
    if chosen == Some(Method::MonteCarlo) {
        settings.insert(0, iterations_select(strategy, &on_change));
    }
    let open = |label, dialog| link_button(label, app.on_click(DialogAction::Open(dialog)));
    let mut links = vec![open("Run a match…", SERIES_DIALOG)];
    if !about.is_listed() {
        links.insert(0, open("Set up a position…", Dialog::Position));
    }
    links.extend(
        app.state::<Play>()
            .can_bring_back()
            .then(|| link_button("Bring back the last game", app.on_click(PlayAction::BringBack))),
    );
    let body = html! {
        <>
            <div class="radios" role="radiogroup" aria-label="Opponent">{ for [None].into_iter().chain(methods.map(Some)).map(radio) }</div>
            { group("settings", settings) }
            <div class="beginnings">
                { new_game(app, "New game", Turn::You) }
                if !game.has_friend() { { new_game(app, "Computer starts", Turn::Computer) } }
                { group("links", links) }
            </div>
        </>
    };
    card("opponent", "Opponent and new game", "Opponent", body)
}

/// A game with one usual start begins there again. Any other begins as the last one did, under the same rules.
pub(super) fn new_game(app: &Store, label: &str, first: Turn) -> Html {
    let start = move |app: &Store, _| {
        let last = app.state::<Play>().game().position_at(0);
        let has_one_start = last.game.about.starts.len() == 1 && !last.game.about.is_listed();
        let usual = last.game.position(None, Scoring::Quick).ok().filter(|_| has_one_start);
        app.send(PlayAction::Start(usual.unwrap_or(last.clone()), first));
    };
    button(label, app.on(start))
}

fn starts(app: &Store) -> Html {
    let start = app.state::<Play>().game().position_at(0);
    let (game, own) = (start.game, start.text());
    if game.about.starts.len() == 1 {
        return Html::default();
    }
    let mut texts = game.about.starts.to_vec();
    let chosen = texts.iter().position(|&text| text == own).unwrap_or(texts.len());
    texts.extend((chosen == texts.len()).then_some(&*own));
    let choose = app.on(move |app, place: usize| {
        if let Some(Ok(start)) = game.about.starts.get(place).map(|text| game.position(Some(text), Scoring::Quick)) {
            app.send(PlayAction::Start(start, Turn::You));
        }
    });
    let label = if matches!(start.board(), Board::Bar(_)) { "Rows" } else { "Heaps" };
    labelled(label, select(label, &texts, chosen, choose))
}

pub(crate) fn depth_select(position: &Position, strategy: &Strategy, on_change: &Callback<Strategy>) -> Html {
    let about = &position.game.about;
    let mut depths: Vec<Option<u32>> = (1..=about.deepest_in_play).map(Some).collect();
    depths.extend(strategy.depth.filter(|&depth| depth > about.deepest_in_play).map(Some));
    depths
        .extend((about.play_depth.is_none() || strategy.depth.is_none() || position.is_nearly_over()).then_some(None));
    let label = |depth: Option<u32>| depth.map_or("To the end".into(), |depth| counted(depth, "ply", "plies"));
    let options = depths.into_iter().map(|depth| (label(depth), Strategy { depth, ..strategy.clone() })).collect();
    strategy_select("Depth", options, strategy, on_change)
}

pub(crate) fn iterations_select(strategy: &Strategy, on_change: &Callback<Strategy>) -> Html {
    let counts = ITERATIONS.into_iter().chain(Some(strategy.iterations).filter(|own| !ITERATIONS.contains(own)));
    let options = counts.map(|iterations| (grouped(iterations), Strategy { iterations, ..strategy.clone() })).collect();
    strategy_select("Iterations", options, strategy, on_change)
}

fn strategy_select(
    name: &'static str,
    options: Vec<(String, Strategy)>,
    chosen: &Strategy,
    on_change: &Callback<Strategy>,
) -> Html {
    let (labels, strategies): (Vec<String>, Vec<Strategy>) = options.into_iter().unzip();
    let place = strategies.iter().position(|strategy| strategy == chosen).unwrap_or(0);
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    labelled(name, select(name, &labels, place, on_change.reform(move |place: usize| strategies[place].clone())))
}
