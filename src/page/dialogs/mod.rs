//! The dialogs, one at a time.

mod examples;
mod export;
mod heaps;
mod keys;
mod new_tree;
mod position;
mod random;
mod saved_trees;
mod shapes;
mod share;
mod text;

use crate::ui::Components;
use crate::ui::canvas::Figure;
use crate::ui::prelude::*;
use crate::ui::store::Store;

use crate::document::View;
use crate::scene::{Blank, Scene};
use crate::tree::Tree;
use crate::wording::leaves;

pub(super) const COMPONENTS: Components = Components { dialog, ..Components::NONE };

fn dialog(store: &Store, dialog: Dialog) -> Option<(&'static str, Html)> {
    let app = store.clone();
    Some(match dialog {
        Dialog::Text => ("Edit as text", html! { <text::TextDialog {app} /> }),
        Dialog::Examples => ("Examples and games", html! { <examples::Examples {app} /> }),
        Dialog::NewTree => ("New tree", html! { <new_tree::NewTree {app} /> }),
        Dialog::Random if store.view() == View::Practice => ("New exercise", html! { <random::Random {app} /> }),
        Dialog::Random => ("Random tree", html! { <random::Random {app} /> }),
        Dialog::Own(_) => return None,
        Dialog::Position => ("Set up a position", html! { <position::PositionDialog {app} /> }),
        Dialog::SavedTrees => ("Saved trees", saved_trees::saved_trees(store)),
        Dialog::Export => match store.view_components().export {
            Some(own) => ("Export", own(store)),
            None => ("Export", html! { <export::ExportDialog {app} /> }),
        },
        Dialog::Keys => ("Keys", keys::keys(store)),
        Dialog::Share => ("Share", html! { <share::Share {app} /> }),
    })
}

fn preview(tree: Tree) -> Html {
    let description = format!("A preview of the tree, with {}", leaves(tree.leaf_count()));
    html! { <div class="preview"><Figure {description} draw={move |stage| Scene::new(&Blank(&tree), &stage)} /></div> }
}
