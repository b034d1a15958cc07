//! The cards beside the positions: the listing, the Grundy number and the result.

use crate::choice::Choice;
use crate::document::{Document, Link, Source, View};
use crate::explain::plain_chip;
use crate::game::{Method, Outcome, SolvedPosition};
use crate::presenter::Moment;
use crate::search::Rules;
use crate::session::CodePanel;
use crate::ui::controls::{link_button, paragraph, percent, sentence, tabs};
use crate::ui::own_steps::listing;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::wording::{counted, excerpt, grouped, listed};

/// The table shows this many of the positions that were solved last.
const MOST_ROWS: u32 = 6;
const MOST_NUMBERS: u32 = 7;
/// Losses are looked for among this many of the latest positions.
const MOST_LOOKED_AT: usize = 2_000;

pub(super) fn cards(app: &Store, moment: Moment) -> Html {
    let is_table = app.playback().panel() == CodePanel::Table;
    let tab =
        |label, panel| (label, is_table == (panel == CodePanel::Table), app.on_click(PlaybackAction::ShowPanel(panel)));
    let lines = moment.listing().into_iter().map(|line| (line.indent, line.text, line.is_running));
    html! {
        <>
            <section class="card listing-card" aria-label="The algorithm">
                <div class="card-top">{ tabs(vec![tab("The algorithm", CodePanel::Pseudocode), tab("Trace table", CodePanel::Table)]) }</div>
                if is_table { { table(moment) } } else { { listing(lines) } }
            </section>
            <>{ for moment.current().and_then(|position| grundy_card(&position)) }</>
            { result(app, moment) }
        </>
    }
}

fn chip(position: &SolvedPosition) -> Html {
    sentence(&plain_chip(&position.name()).into())
}

fn table(moment: Moment) -> Html {
    let story = moment.story;
    let row = |step: u32| {
        let position = story.at(step).current()?;
        let best = story.best_moves(&position);
        Some(html! {
            <tr aria-current={(step == moment.step).then_some("true")}>
                <td translate="no">{ excerpt(&position.name()) }</td><td>{ position.outcome().keyword() }</td>
                <td>{ position.plies().map(grouped).unwrap_or_default() }</td>
                <td translate="no">{ listed(best.iter().map(|name| excerpt(name)), best.len(), 2) }</td>
            </tr>
        })
    };
    html! {
        <table class="small-table">
            <thead><tr><th>{ "Position" }</th><th>{ "Outcome" }</th><th>{ "Plies" }</th><th>{ "Best" }</th></tr></thead>
            <tbody>{ for (moment.step.saturating_sub(MOST_ROWS) + 1..=moment.step).filter_map(row) }</tbody>
        </table>
    }
}

fn grundy_card(position: &SolvedPosition) -> Option<Html> {
    let (own, moves) = (position.grundy()?, position.moves());
    let highest = moves.iter().filter_map(|one| one.next.grundy()).fold(own, u32::max);
    let first = own.saturating_sub(MOST_NUMBERS - 2);
    let number = |number: u32| {
        let source = moves.iter().find(|one| one.next.grundy() == Some(number));
        let (class, from) = match source {
            Some(one) => ("reached", html! { <small translate="no">{ excerpt(&one.name) }</small> }),
            None if number == own => ("missing", html! { <small>{ "missing" }</small> }),
            None => ("unreached", html! { <small>{ "–" }</small> }),
        };
        html! { <li {class}><b>{ number.to_string() }</b>{ from }</li> }
    };
    Some(html! {
        <section class="card grundy-card" aria-label="Grundy number">
            <div class="card-top"><h2>{ "Grundy number of " }{ chip(position) }</h2><b>{ own.to_string() }</b></div>
            <ol>{ for (first..=highest.min(first + MOST_NUMBERS - 1)).map(number) }</ol>
            { paragraph("hint", "It is the mex: the least number that no move reaches. A position is a loss exactly when it is 0.") }
        </section>
    })
}

fn result(app: &Store, moment: Moment) -> Html {
    let (story, game) = (moment.story, &moment.story.game);
    let row = |label: Html, value: Html| html! { <li><span>{ label }</span><b>{ value }</b></li> };
    let mut rows = Vec::new();
    if game.is_impartial() {
        let latest = game.order()[..moment.step as usize].iter().rev().take(MOST_LOOKED_AT);
        let most = if story.start.name().len() > 3 { 2 } else { 7 };
        let mut losses: Vec<_> = latest.filter(|&&id| game.outcome(id) == Outcome::Loss).take(most + 1).collect();
        let title = if losses.len() > most { "The latest losses" } else { "Losses so far" };
        losses.truncate(most);
        rows.push(row(title.into(), losses.into_iter().rev().map(|&id| chip(&game.position(id))).collect()));
    }
    let start = game.position(0);
    if moment.has_solved(0) {
        let best = story.best_moves(&start);
        rows.push(row("The start is".into(), story.verdict(&start).into()));
        rows.push(row("Value".into(), start.value().typeset().into()));
        let names = listed(best.iter().map(|name| excerpt(name)), best.len(), 4);
        let title = if best.len() == 1 { "Best move" } else { "Best moves" };
        rows.extend(
            (!best.is_empty()).then(|| row(title.into(), html! { <span class="best" translate="no">{ names }</span> })),
        );
    } else {
        rows.push(row("The start".into(), html! { <span class="hint">{ "not solved yet" }</span> }));
    }
    let mut play =
        Link { view: View::Play, ..Link::to(Document::new(Source::Game(story.start.clone()), Rules::default()), 0) };
    play.play.against = Some(Method::Backward);
    html! {
        <section class="card result-card" aria-label="Result" tabindex="0">
            <div class="card-top">
                <h2>{ "Result" }</h2>
                <span>{ format!("{} of {} solved", grouped(moment.step), counted(game.count(), "position", "positions")) }</span>
            </div>
            <span class="bar" aria-hidden="true"><i style={format!("width:{}", percent(moment.step as f32 / game.count() as f32))} /></span>
            <ul class="milestones">{ for rows }</ul>
            if !app.is_in_lesson() && !app.fills_window() && !start.is_over() {
                { link_button("Play it against a perfect opponent", app.on_click(NavigationAction::Follow(play.into()))) }
            }
        </section>
    }
}
