//! The name, the views, and the ways to take a tree elsewhere.

use crate::app::Part;
use crate::ui::arriving::Arriving;
use crate::ui::controls::Menu;
use crate::ui::prelude::*;
use crate::ui::unstepped::unstepped;
use crate::views::NAVIGATION;

use crate::document::View;
use crate::ui::controls::{button, styled_button};
use crate::ui::store::Store;

pub(super) fn header(app: &Store) -> Html {
    html! {
        <header class="header">
            <h1 translate="no">{ "Minimax Lab" }</h1>
            <nav aria-label="Views">{ for NAVIGATION.iter().map(|&(view, title)| tab(app, view, title)) }</nav>
            { unstepped(app, actions) }
        </header>
    }
}

/// A real link, so that it can be opened in a new tab.
fn tab(app: &Store, view: View, title: &'static str) -> Html {
    let href = app.fragment_of(app.behind_tab(view));
    let onclick = app.on(move |app, event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            app.send(NavigationAction::Show(app.behind_tab(view)));
        }
    });
    html! { <a href={format!("#{href}")} {onclick} aria-current={(app.view().in_navigation() == view).then_some("page")}>{ title }</a> }
}

fn teach_menu(app: &Store) -> Html {
    let panel = app.components(Part::TEACH).menu;
    let app = app.clone();
    let panel = Callback::from(move |()| {
        panel.map_or_else(|| html! { <Arriving app={app.clone()} parts={Part::all()} /> }, |panel| panel(&app))
    });
    html! { <Menu class="teach-menu" label={Html::from("Teach")} {panel} /> }
}

fn actions(app: &Store) -> Html {
    html! {
        <div class="actions">
            <a class="manual-link wide-only" href="manual/index.html">{ "Manual" }</a>
            { button("Share", app.on_click(DialogAction::Open(Dialog::Share))) }
            { styled_button("button wide-only", "Export", app.on_click(DialogAction::Open(Dialog::Export))) }
            { styled_button("button wide-only", "Present", app.on(|app, _| app.present())) }
            { teach_menu(app) }
        </div>
    }
}
