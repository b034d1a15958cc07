//! What the tree's shapes and marks mean. It lists only those that this search draws.

use crate::ui::prelude::*;

use crate::document::View;
use crate::explain::counts_legend;
use crate::scene::{Area, Ink, Labels, Point, seat_shape};
use crate::search::Family;
use crate::tree::{ROOT, Seat, seat_title};
use crate::ui::controls::icon;
use crate::ui::store::Store;

pub(in crate::ui) fn legend(app: &Store) -> Html {
    let entries = match app.rules().family() {
        Family::Visits => visits(app),
        Family::Payoffs => payoffs(app),
        Family::Scores | Family::Window => scores(app),
    };
    html! { <ul class="legend" aria-label="Legend">{ for entries }</ul> }
}

/// `more` shows where there is room.
fn entry(symbol: &'static str, text: &str, more: &str) -> Html {
    html! { <li class={symbol}>{ icon(symbol) }<span>{ text }<span class="more">{ more }</span></span></li> }
}

fn scores(app: &Store) -> Vec<Html> {
    let rules = app.rules();
    let shows_returned = app.workspace().labels() == Labels::Returned && rules.prunes();
    let has_estimates = rules.deepens() || app.trace().final_worth(ROOT).certainty.is_estimate();
    let is_busy = rules.has_table() || has_estimates;
    let entries = [
        Some(entry("max", "MAX", " to move")),
        (rules.opponent == Default::default()).then(|| entry("min", "MIN", " to move")),
        app.tree().first_chance_node().map(|_| entry("chance", "Chance", "")),
        Some(entry("leaf", "Leaf", if app.view() == View::Explore { ": choose to edit" } else { "" })),
        rules.prunes().then(|| entry("pruned", "Pruned", "")),
        rules.has_table().then(|| entry("link", "Same position", "")),
        has_estimates.then(|| html! { <li><b>{ "≈" }</b>{ "Estimate" }</li> }),
        shows_returned.then(|| html! { <li>{ "Returned numbers may be only bounds" }</li> }),
        (!is_busy).then(|| entry("shades", "Shade shows depth", ": paler is deeper")),
    ];
    entries.into_iter().flatten().collect()
}

fn payoffs(app: &Store) -> Vec<Html> {
    let player = |seat: Seat| html! { <li>{ seat_icon(seat) }{ seat_title(seat) }</li> };
    let chance = app.tree().first_chance_node().map(|_| entry("chance", "Chance", ""));
    let lit = html! { <li>{ "The mover's own payoff is lit" }</li> };
    (0..app.tree().players() as Seat).map(player).chain(chance).chain([lit]).collect()
}

pub(super) fn seat_icon(seat: Seat) -> Html {
    let outline = seat_shape(seat, Area::around(Point::new(12.0, 12.0), 19.0, 19.0)).outline();
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path class={format!("fill-{}", Ink::Seat(seat).token())} d={outline} /></svg> }
}

fn visits(app: &Store) -> Vec<Html> {
    let (numbers, whose) = counts_legend(app.trace()).split_once(',').unwrap_or_default();
    let counts =
        html! { <li><b>{ "7/9" }</b><span>{ numbers }<span class="whose">{ format!(",{whose}") }</span></span></li> };
    let rollout = (!app.tree().has_boards()).then(|| entry("rollout", "Rollout", ""));
    [counts, entry("visits", "More visits", ""), entry("selected", "Selected", "")].into_iter().chain(rollout).collect()
}
