//! Explore: the tree, the listing, the window and the result, over the transport.

mod edit_panel;
mod inspector;
mod listing_card;
mod position_facts;
mod result_card;
mod search_menu;
mod toolbar;
mod trace_table;
mod what_if;
mod window_card;

use crate::ui::prelude::*;

pub(super) use listing_card::{code, form};
pub(super) use result_card::leaf_count;
pub(super) use search_menu::rule_select;
pub(super) use toolbar::{toolbar, tree_menu};
pub(super) use window_card::window_card;

use super::canvas::SearchView;
use super::controls::{button, group, icon, optional_icon_button};
use super::dock::dock;
use super::store::{Connected, Store};
use crate::document::{Document, View};
use crate::scene::Labels;
use crate::search::Rules;

#[component]
pub(super) fn Explore(Connected { app }: &Connected) -> Html {
    let selected = app.selection().node();
    let has_result = selected.is_none() || app.frame().is_finished();
    html! {
        <main class="explore">
            <section class="card tree-card" aria-label="Tree">
                { toolbar(app, [("Edit as text", Dialog::Text), ("Random", Dialog::Random)]) }
                <SearchView app={app.clone()} legend={legend(app)}>{ history(app) }</SearchView>
            </section>
            <div class="side">
                <listing_card::ListingCard app={app.clone()} />
                { selected.map_or_else(|| window_card(app), |node| html! { <inspector::Inspector app={app.clone()} {node} /> }) }
                if has_result { { result_card::result_card(app) } }
            </div>
            { dock(app) }
        </main>
    }
}

pub(super) fn legend(app: &Store) -> Html {
    let entries = [
        ("max", "MAX", " to move", true),
        ("min", "MIN", " to move", true),
        ("chance", "Chance", "", app.tree().first_chance_node().is_some()),
        ("leaf", "Leaf", if app.view() == View::Explore { ": choose to edit" } else { "" }, true),
        ("pruned", "Pruned", "", app.rules().prunes()),
    ];
    let entry = |&(symbol, text, more, _): &(&'static str, &'static str, &'static str, bool)| {
        html! { <li class={symbol}>{ icon(symbol) }<span>{ text }<span class="more">{ more }</span></span></li> }
    };
    html! {
        <ul class="legend" aria-label="Legend">
            <>{ for entries.iter().filter(|entry| entry.3).map(entry) }</>
            if app.workspace().labels() == Labels::Returned && app.rules().prunes() { <li>{ "Returned numbers may be only bounds" }</li> }
            <li class="shades">{ icon("shades") }<span>{ "Shade shows depth" }<span class="more">{ ": paler is deeper" }</span></span></li>
        </ul>
    }
}

/// Appears with the first change, so the first screen stays plain.
fn history(app: &Store) -> Html {
    let mut parts = Vec::new();
    let workspace = app.workspace();
    let default = Document { rules: Rules { root: None, depth: None, ..app.rules() }, ..Document::default() };
    if default != app.solution().document && workspace.visit_from().is_none() {
        parts.push(button("Restore default tree", app.on_click(Change::RestoreDefault)));
    }
    if workspace.can_undo() || workspace.can_redo() {
        parts.push(optional_icon_button("Undo", "undo", workspace.can_undo(), app.on_click(Change::Undo)));
        parts.push(optional_icon_button("Redo", "redo", workspace.can_redo(), app.on_click(Change::Redo)));
    }
    group("tools", parts)
}
