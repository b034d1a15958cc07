//! The embed: a tree and its transport, as a guest in someone else's page.

use crate::ui::Components;
use crate::ui::keys::step_key;
use crate::ui::prelude::*;

use crate::document::{Link, View, full_address};
use crate::ui::browser::{
    address, {self},
};
use crate::ui::canvas::SearchView;
use crate::ui::dock::dock;
use crate::ui::store::Store;

pub(crate) const COMPONENTS: Components = Components { key: step_key, ..Components::drawn_by(embed) };

pub(crate) fn embed(app: &Store) -> Html {
    let href = full_address(
        &address::page(),
        &Link { view: View::Explore, ..app.link() }.fragment_after(app.solution().tree_fragment()),
    );
    let target = href.clone();
    // A sandbox may forbid new tabs. The full app then opens here.
    let onclick = app.on(move |app, event: MouseEvent| {
        event.prevent_default();
        if address::site() != address::page()
            || !browser::window().open_with_url(&target).is_ok_and(|tab| tab.is_some())
        {
            app.send(NavigationAction::Show(View::Explore));
        }
    });
    html! {
        <main class="embed">
            <h1 class="unseen">{ "Minimax Lab" }</h1>
            <SearchView app={app.clone()}><a {href} target="_blank" {onclick}>{ "Open in Minimax Lab" }</a></SearchView>
            { dock(app) }
        </main>
    }
}
