//! A match between two settings, with its score and each game to replay.

use crate::ui::form::form;
use crate::views::play::components::opponent::{depth_select, iterations_select};
use crate::views::play::{Play, PlayAction};
use std::rc::Rc;

use crate::ui::prelude::*;
use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::document::Document;
use crate::game::{Method, OPENING_PLIES, Position, SERIES_NAMES, Scoring, Series, SeriesGame, Strategy};
use crate::jobs::{GameJob, GameReply, Outcome, Reply, Request, Task};
use crate::ui::controls::{Disclosure, group, input, labelled, link_button, paragraph, select};
use crate::ui::evaluation::{quiescence, weights};
use crate::ui::store::{Connected, Store};
use crate::ui::working::Working;
use crate::wording::counted;

/// A match that has been played.
#[derive(Serialize, Deserialize)]
struct Played {
    start: String,
    series: Series,
    games: Vec<SeriesGame>,
}

/// The weights and the quiescence, as a text that differs when they do. It is empty for the default.
fn judging(strategy: &Strategy) -> String {
    [strategy.weights.as_str(), if strategy.quiescence { " quiescence" } else { "" }].concat()
}

#[component]
pub(super) fn SeriesDialog(Connected { app }: &Connected) -> Html {
    let (start, own) = (app.state::<Play>().game().position_at(0), app.state::<Play>().game().strategy());
    let field = |part: &str, default| app.dialog_field(format!("match.{}.{part}", start.game.about.name), default);
    let (kept, games, seed, result) =
        ([field("a", ""), field("b", "")], field("games", "10"), field("seed", "1"), field("result", ""));
    // A changed evaluation meets the default one. Otherwise there is no idea to test yet, and chance is the opponent.
    let usual = Strategy { weights: String::new(), quiescence: false, ..own.clone() };
    let rival = if usual == *own { Strategy { method: Method::Random, ..usual } } else { usual };
    let chosen_under = field("judging", "");
    let strategies = [(&kept[0], own.clone()), (&kept[1], rival)].map(|(kept, default)| {
        match serde_json::from_str::<Strategy>(&kept.text) {
            Ok(strategy) if chosen_under.text == judging(own) => strategy,
            // Weights that have been changed in the game since are the idea that the match is to test.
            Ok(strategy) => Strategy { weights: default.weights, quiescence: default.quiescence, ..strategy },
            Err(_) => default,
        }
    });
    let choose = |side: usize| {
        let (strategies, kept, chosen_under, now) =
            (strategies.clone(), kept.clone(), chosen_under.clone(), judging(own));
        Callback::from(move |strategy: Strategy| {
            let mut both = strategies.clone();
            both[side] = strategy;
            for (kept, strategy) in kept.iter().zip(both) {
                kept.set.emit(serde_json::to_string(&strategy).unwrap_or_default());
            }
            chosen_under.set.emit(now.clone());
        })
    };
    let series = Series::new(strategies.clone(), &games.text, &seed.text);

    use_effect(crate::ui::browser::settle_focus);
    let (running, failure) = (use_state(|| None::<(Rc<Request>, Series)>), use_state(|| None::<String>));
    let working = (*running).clone().map(|(request, series)| {
        let (stop, fail, keep, start) = (running.setter(), failure.setter(), result.set.clone(), start.text());
        let on_done = move |outcome: Outcome| {
            stop.set(None);
            fail.set(outcome.as_ref().err().map(ToString::to_string));
            if let Ok(Reply::Game(GameReply::Played(games))) = outcome {
                keep.emit(
                    serde_json::to_string(&Played { start: start.clone(), series: series.clone(), games })
                        .unwrap_or_default(),
                );
            }
        };
        let stop = running.setter();
        html! { <Working {request} {on_done} on_cancel={move |_| stop.set(None)} /> }
    });
    let submit = series.clone().ok().filter(|_| running.is_none()).map(|series| {
        let (run, document) = (running.setter(), Document::of_position(start.clone()));
        Callback::from(move |()| {
            let job = GameJob { document: document.clone(), task: Task::PlaySeries(series.clone()) };
            run.set(Some((Request::Game(job.into()).into(), series.clone())));
        })
    });
    let about = format!(
        "Two settings play {} against each other, from where your game began. Each pair of games opens with the same {OPENING_PLIES} random plies, and the sides are swapped.",
        start.game_title()
    );
    let body = html! {
        <>
            { paragraph("hint", &about) }
            { group("rivals", (0..2).map(|side| settings(app, start, SERIES_NAMES[side], &strategies[side], choose(side))).collect()) }
            { group("fields", vec![input("Games", "", &games), input("Seed", "", &seed)]) }
        </>
    };
    html! {
        <>
            { form(body, series.as_ref().err().map(Refusal::from).or(failure.as_ref().map(Refusal::from)), "Run the match", submit) }
            if let Some(working) = working { { working } } else if let Ok(played) = serde_json::from_str(&result.text) { { score(app, start, &strategies, played) } }
        </>
    }
}

fn settings(
    app: &Store,
    start: &Position,
    name: &'static str,
    strategy: &Strategy,
    on_change: Callback<Strategy>,
) -> Html {
    let methods: Vec<Method> = Method::ALL.iter().copied().filter(|method| method.suits(&start.game.about)).collect();
    let (titles, before): (Vec<&str>, _) = (methods.iter().map(|method| method.title()).collect(), strategy.clone());
    let chosen = methods.iter().position(|&method| method == strategy.method).unwrap_or(0);
    let choose = on_change.reform(move |place: usize| Strategy { method: methods[place], ..before.clone() });
    let mut fields = vec![labelled("Search", select("Search", &titles, chosen, choose))];
    fields.extend(match strategy.method {
        Method::Random | Method::Backward => None,
        Method::AlphaBeta => Some(depth_select(start, strategy, &on_change)),
        Method::MonteCarlo => Some(iterations_select(strategy, &on_change)),
    });
    let before = strategy.clone();
    let on_judge = on_change.reform(move |judged: Position| before.judging_as(&judged));
    let judged =
        strategy.applied_to(start).ok().filter(|_| strategy.method == Method::AlphaBeta && strategy.depth.is_some());
    html! {
        <fieldset>
            <legend>{ name }</legend>
            { group("fields", fields) }
            if let Some(judged) = judged {
                { quiescence(&judged, &on_judge) }
                <Disclosure label="Weights" is_open_at_first={false}>{ weights(app, name, &judged, &on_judge) }</Disclosure>
            }
        </fieldset>
    }
}

fn score(app: &Store, at_hand: &Position, strategies: &[Strategy; 2], Played { start, series, games }: Played) -> Html {
    let Ok(start) = at_hand.game.position(Some(&start), Scoring::Quick) else { return Html::default() };
    let is_outdated = series.strategies != *strategies || start.text() != at_hand.text();
    let row = |(number, game): (u32, &SeriesGame)| {
        let result = game.winner.map_or("A draw".into(), |winner| format!("{} won", SERIES_NAMES[winner]));
        let replay = app.on_click(PlayAction::Replay((start.clone(), series.clone(), game.clone()).into()));
        let course = format!(
            "{} was {}. {}. {}",
            SERIES_NAMES[game.starter],
            start.game.about.side(start.mover()),
            counted(game.moves.len() as u32, "ply", "plies"),
            game.reason
        );
        html! { <li><b>{ result }</b><span class="hint">{ course }</span>{ link_button(&format!("Replay game {number}"), replay) }</li> }
    };
    let [headline, meaning] = series.report(&games);
    html! {
        <section class="match-score" aria-label="Score">
            <h3 role="status" tabindex="-1" data-takes-focus="">{ headline }</h3>
            if is_outdated { { paragraph("caution", "This is the score of an earlier match, with other settings than those above.") } }
            { paragraph("", &meaning) }
            <ol>{ for (1..).zip(&games).map(row) }</ol>
        </section>
    }
}
