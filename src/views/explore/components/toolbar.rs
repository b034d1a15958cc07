//! The row above the tree: which tree, and how it is searched.

use crate::app::Part;
use crate::game::loaded_games;
use crate::ui::arriving::Arriving;
use crate::ui::files::{open_files, save_file};
use crate::ui::prelude::*;

use crate::document::{Document, EXAMPLES, Source};
use crate::game::Scoring;
use crate::jobs::FoundTree;
use crate::search::Rules;
use crate::ui::controls::{Menu, file_picker, group, menu_item, styled_button, switch};
use crate::ui::store::Store;

/// The dialog for saved trees lists the rest.
const MOST_LISTED: usize = 50;

/// The shortcuts show where there is room.
pub(crate) fn toolbar(app: &Store, shortcuts: &[(&str, Dialog)]) -> Html {
    let shortcut = |(label, dialog)| styled_button("button roomy", label, app.on_click(DialogAction::Open(dialog)));
    let prunes = app.rules().prunes();
    html! {
        <div class="toolbar">
            { tree_menu(app) }
            <>{ for shortcuts.iter().copied().filter(|_| !app.is_in_lesson()).map(shortcut) }</>
            { super::search_menu::search_menu(app) }
            { switch("Alpha-beta pruning", prunes, app.on_click(Change::SetPruning(!prunes))) }
        </div>
    }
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
    let mut own = vec![
        html! { <h3>{ "Your own" }</h3> },
        menu_item("New tree…", "", open(Dialog::NewTree)),
        menu_item("Edit or paste as text…", "", open(Dialog::Text)),
        menu_item("Random tree…", "", open(Dialog::Random)),
        file_picker("file-item", "Open a file…", app.on(open_files)),
        menu_item("Save as a file", "", app.on(|app, _| save_file(app))),
    ];
    own.push(menu_item("Manage saved trees…", "", open(Dialog::SavedTrees)));
    let (made, seen): (Vec<_>, Vec<_>) = app.saved_trees().listed().into_iter().partition(|(_, tree)| tree.is_made());
    for (heading, trees) in [("Saved", made), ("Recently opened", seen)] {
        own.extend((!trees.is_empty()).then(|| html! { <h3>{ heading }</h3> }));
        for (id, tree) in trees.into_iter().take(MOST_LISTED) {
            own.push(menu_item(&tree.title, &tree.summary, app.on_click(Change::OpenSaved(id.clone()))));
        }
    }
    let mut examples = vec![html! { <h3>{ "Examples" }</h3> }];
    for example in EXAMPLES {
        examples.push(menu_item(example.title, example.point, app.on_click(Change::LoadExample(example))));
    }
    own.push(html! { <h3>{ "Games" }</h3> });
    own.push(games(app));
    own.push(menu_item("Set up a position…", "", open(Dialog::Position)));
    html! { <>{ group("column", own) }{ group("column", examples) }</> }
}

/// They are one part of the menu, so that the items above stay the same elements when the games arrive during a click.
fn games(app: &Store) -> Html {
    let Some(games) = loaded_games() else {
        return html! { <Arriving app={app.clone()} parts={vec![Part::Extras, Part::Dialogs]} /> };
    };
    let starts = games.iter().filter_map(|game| game.position(None, Scoring::Plain).ok());
    let items = starts.map(|start| {
        let about = &start.game.about;
        let document = Document::new(Source::Game(start), Rules { depth: about.play_depth, ..app.course_rules() });
        menu_item(about.title, "", app.on_click(Change::Create(FoundTree::of_document(document).into())))
    });
    items.collect()
}
