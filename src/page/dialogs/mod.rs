//! The dialogs, one at a time.

mod export;
mod keys;
mod new_tree;
mod position;
mod random;
mod saved_trees;
mod share;
mod text;
mod worksheets;

use crate::ui::canvas::Figure;
use crate::ui::modal::Modal;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::practice::is_checking_code;
use crate::views::{components, lessons};

use crate::document::View;
use crate::scene::{Blank, Scene};
use crate::tree::Tree;
use crate::wording::leaves;

pub(super) fn dialog(store: &Store) -> Html {
    let Some(dialog) = store.dialogs().open() else { return Html::default() };
    let app = store.clone();
    let (title, body) = match dialog {
        Dialog::Text => ("Edit as text", html! { <text::TextDialog {app} /> }),
        Dialog::NewTree => ("New tree", html! { <new_tree::NewTree {app} /> }),
        Dialog::Random if store.view() == View::Practice && !is_checking_code(store) => {
            ("New exercise", html! { <random::Random {app} /> })
        }
        Dialog::Random => ("Random tree", html! { <random::Random {app} /> }),
        Dialog::Worksheets => ("Worksheets", html! { <worksheets::Worksheets {app} /> }),
        Dialog::Own(_) => {
            let Some(own) =
                (components(store.view()).dialog)(store, dialog).or_else(|| lessons::components::dialog(store, dialog))
            else {
                return Html::default();
            };
            own
        }
        Dialog::Position => ("Set up a position", html! { <position::PositionDialog {app} /> }),
        Dialog::SavedTrees => ("Saved trees", saved_trees::saved_trees(store)),
        Dialog::Export => ("Export", html! { <export::ExportDialog {app} /> }),
        Dialog::Keys => ("Keys", keys::keys(store)),
        Dialog::Share => ("Share", html! { <share::Share {app} /> }),
    };
    html! { <Modal key={title} app={store.clone()} {title}>{ body }</Modal> }
}

fn preview(tree: Tree) -> Html {
    let description = format!("A preview of the tree, with {}", leaves(tree.leaf_count()));
    html! { <div class="preview"><Figure {description} draw={move |stage| Scene::new(&Blank(&tree), &stage)} /></div> }
}
