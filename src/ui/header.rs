//! The name, the views, and the ways to take a tree elsewhere.

use crate::ui::prelude::*;

use super::controls::{button, styled_button};
use super::store::Store;
use crate::document::View;

const TABS: [(View, &str); 5] = [
    (View::Explore, "Explore"),
    (View::Practice, "Practice"),
    (View::Compare, "Compare"),
    (View::Play, "Play"),
    (View::Learn, "Learn"),
];

pub(super) fn header(app: &Store) -> Html {
    html! {
        <header class="header">
            <h1 translate="no">{ "Minimax Lab" }</h1>
            <nav aria-label="Views">{ for TABS.iter().map(|&(view, title)| tab(app, view, title)) }</nav>
            <div class="actions">
                { button("Share", app.on_click(DialogAction::Open(Dialog::Share))) }
                { styled_button("button wide-only", "Export", app.on_click(DialogAction::Open(Dialog::Export))) }
                { styled_button("button wide-only", "Present", app.on(|app, _| super::present::start(app))) }
                { super::teach::teach_menu(app) }
            </div>
        </header>
    }
}

/// A real link, so that it can be opened in a new tab.
fn tab(app: &Store, view: View, title: &'static str) -> Html {
    let href = app.fragment_of(view);
    let onclick = app.on(move |app, event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            app.send(NavigationAction::Show(view));
        }
    });
    html! { <a href={format!("#{href}")} {onclick} aria-current={(app.view() == view).then_some("page")}>{ title }</a> }
}
