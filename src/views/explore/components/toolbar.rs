//! The row above the tree: which tree, and how it is searched.

use crate::ui::files::{open_files, save_file};
use crate::ui::prelude::*;

use crate::ui::controls::{Menu, file_picker, group, menu_item, styled_button, switch};
use crate::ui::store::Store;

/// The dialog for saved trees lists the rest.
const MOST_LISTED: usize = 3;

/// The shortcuts show where there is room.
pub(crate) fn toolbar(app: &Store, shortcuts: &[(&str, Dialog)]) -> Html {
    let shortcut = |(label, dialog)| styled_button("button roomy", label, app.on_click(DialogAction::Open(dialog)));
    html! {
        <div class="toolbar">
            { tree_menu(app) }
            <>{ for shortcuts.iter().copied().filter(|_| !app.is_in_lesson()).map(shortcut) }</>
            { search_controls(app) }
        </div>
    }
}

pub(crate) fn search_controls(app: &Store) -> Html {
    let prunes = app.rules().prunes();
    html! { <>{ super::search_menu::search_menu(app) }{ switch("Alpha-beta pruning", prunes, app.on_click(Change::SetPruning(!prunes))) }</> }
}

/// A lesson's page has none, since a tree that was made there would not be saved.
pub(crate) fn tree_menu(app: &Store) -> Html {
    if app.is_in_lesson() {
        return Html::default();
    }
    let saved = app.saved_trees().title_of(app.solution());
    let is_exercise = app.has_own_search();
    let title = saved
        .map_or_else(|| if is_exercise { "An exercise".into() } else { app.solution().document.title() }, String::from);
    let label = html! { <span>{ "Tree" }<span class="more">{ format!(": {title}") }</span></span> };
    let store = app.clone();
    html! { <Menu class="tree-menu" {label} panel={Callback::from(move |()| tree_panel(&store))} /> }
}

fn tree_panel(app: &Store) -> Html {
    let open = |dialog| app.on_click(DialogAction::Open(dialog));
    let mut items = vec![
        menu_item("Examples and games…", "", open(Dialog::Examples)),
        menu_item("New tree…", "", open(Dialog::NewTree)),
        menu_item("Edit or paste as text…", "", open(Dialog::Text)),
        menu_item("Random tree…", "", open(Dialog::Random)),
        file_picker("file-item", "Open a file…", app.on(open_files)),
        menu_item("Save as a file", "", app.on(|app, _| save_file(app))),
        menu_item("Manage saved trees…", "", open(Dialog::SavedTrees)),
    ];
    let (made, seen): (Vec<_>, Vec<_>) = app.saved_trees().listed().into_iter().partition(|(_, tree)| tree.is_made());
    for (heading, trees) in [("Saved", made), ("Recently opened", seen)] {
        items.extend((!trees.is_empty()).then(|| html! { <h3>{ heading }</h3> }));
        for (id, tree) in trees.into_iter().take(MOST_LISTED) {
            items.push(menu_item(&tree.title, &tree.summary, app.on_click(Change::OpenSaved(id.clone()))));
        }
    }
    group("column", items)
}
