//! Explore: the tree, the listing, the window and the result, over the transport.

mod card_parts;
mod edit_panel;
mod inspector;
mod later;
mod legend;
mod listing_card;
mod passes_card;
mod position_facts;
mod result_card;
mod search_card;
mod search_menu;
mod sum_card;
mod table_card;
mod toolbar;
mod trace_table;
mod ucb_card;
mod unknowns;
mod what_if;
mod window_card;

use crate::ui::Components;
use crate::ui::keys::search_key;
use crate::ui::prelude::*;
use crate::ui::unstepped::unstepped;

pub(crate) use inspector::Inspector;
pub(crate) use legend::{fixed_legend, legend};
pub(crate) use listing_card::{code, form};
pub(crate) use result_card::leaf_count;
pub(crate) use search_card::search_card;
pub(crate) use search_menu::rule_control;
pub(crate) use toolbar::{search_controls, toolbar, tree_menu};
pub(crate) use unknowns::branch_toggles;

use crate::session::SKETCH_FIELD;
use crate::ui::canvas::SearchView;
use crate::ui::controls::{group, link_button, optional_icon_button};
use crate::ui::dock::dock;
use crate::ui::store::{Connected, Store};

pub(crate) const COMPONENTS: Components =
    Components { key: search_key, ..Components::drawn_by(|app| html! { <Explore app={app.clone()} /> }) };

/// The Tree menu has both, so a newcomer gets the way into Learn in their place.
const SHORTCUTS: [(&str, Dialog); 2] = [("Edit as text", Dialog::Text), ("Random", Dialog::Random)];

#[component]
pub(crate) fn Explore(Connected { app }: &Connected) -> Html {
    let selected = app.selection().node();
    let samples = app.rules().algorithm.samples();
    // Monte Carlo has no result on the way, but for the counts that its own card shows.
    let has_result = app.frame().is_finished() || (selected.is_none() && !samples);
    let side = classes!(
        "side",
        selected.map(|_| "inspecting"),
        samples.then_some("growing"),
        app.frame().is_finished().then_some("finished")
    );
    html! {
        <main class="explore">
            <section class="card tree-card" aria-label="Tree">
                if app.is_first_visit() { { welcome(app) } }
                { unstepped(app, |app| toolbar(app, if app.is_first_visit() { &[] } else { &SHORTCUTS })) }
                <SearchView app={app.clone()} legend={unstepped(app, legend)}>{ unstepped(app, history) }</SearchView>
            </section>
            <div class={side}>
                <listing_card::ListingCard app={app.clone()} />
                { selected.map_or_else(|| search_card(app), |node| html! { <inspector::Inspector app={app.clone()} {node} /> }) }
                if has_result { { result_card::result_card(app) } }
            </div>
            { dock(app) }
        </main>
    }
}

fn welcome(app: &Store) -> Html {
    let homework = app.on(|app, _| {
        app.send(DialogAction::SetField { name: SKETCH_FIELD.into(), text: "on".into() });
        app.send(DialogAction::Open(Dialog::NewTree));
    });
    html! {
        <div class="welcome">
            <p>
                { "See how a computer picks a move" }<span class="more">{ " in a game, one step at a time" }</span>{ ". " }
                <a href="#view=learn&chapter=tree"><span class="more">{ "New to this? " }</span>{ "Start at chapter 1" }</a>
            </p>
            <p class="other-ways">
                { "Or " }{ link_button("check your homework's tree", homework) }{ ", or " }<a href="#view=code">{ "find your bug" }</a>{ ". " }
                <a class="manual-link" href="manual/index.html">{ "Manual" }</a>
            </p>
        </div>
    }
}

/// Appears with the first change, so the first screen stays plain.
fn history(app: &Store) -> Html {
    let mut parts = Vec::new();
    let workspace = app.workspace();
    if workspace.can_undo() || workspace.can_redo() {
        parts.push(optional_icon_button("Undo", "undo", workspace.can_undo(), app.on_click(Change::Undo)));
        parts.push(optional_icon_button("Redo", "redo", workspace.can_redo(), app.on_click(Change::Redo)));
    }
    group("tools", parts)
}

crate::late::late! {
    fn later_cards() -> &'static later::LaterCards = &later::LaterCards {
        search_card: search_card::other_card,
        trace_table: |app| html! { <trace_table::TraceTable app={app.clone()} /> },
        position_facts: position_facts::position_facts,
        evaluation: search_menu::evaluation,
        what_if: |app, node| html! {
            if app.tree().is_leaf(node) {
                <what_if::WhatIfPanel key={node} app={app.clone()} leaf={node} />
            } else {
                <unknowns::ChancePanel app={app.clone()} />
            }
        },
        ucb_bars: |app, node| html! { <ucb_card::UcbBars key={node} app={app.clone()} {node} /> },
        board: position_facts::board,
    };
    pub(crate) fn provide_cards();
}
