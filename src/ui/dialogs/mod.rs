//! The dialogs, one at a time.

mod export;
mod keys;
mod new_tree;
mod position;
mod random;
mod saved_trees;
mod series;
mod share;
mod text;
mod worksheets;

use crate::ui::prelude::*;

pub(super) use random::fresh_seed;
pub(super) use saved_trees::{save_backup, save_file};
pub(super) use share::{copy_row, use_copying};

use super::canvas::Figure;
use super::controls::{Modal, problem, stay_on_page, submit_button};
use super::store::Store;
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
        Dialog::Random if store.view() == View::Practice && !store.is_checking_code() => {
            ("New exercise", html! { <random::Random {app} /> })
        }
        Dialog::Random => ("Random tree", html! { <random::Random {app} /> }),
        Dialog::Worksheets => ("Worksheets", html! { <worksheets::Worksheets {app} /> }),
        Dialog::Lessons => ("Lessons", super::teach::lessons(store)),
        Dialog::Lesson => ("Lesson", html! { <super::teach::Editor {app} /> }),
        Dialog::Marks => ("Marks", html! { <super::teach::Marks {app} /> }),
        Dialog::Student => ("Student id", super::lesson::id_form(store)),
        Dialog::HandIn => ("Hand in", html! { <super::lesson::HandIn {app} /> }),
        Dialog::Position => ("Set up a position", html! { <position::PositionDialog {app} /> }),
        Dialog::Series => ("Match", html! { <series::SeriesDialog {app} /> }),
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

/// Enter in any field submits. There is nothing to submit while there is a problem, or work in progress.
fn form(body: Html, trouble: Option<Refusal>, label: &'static str, submit: Option<Callback<()>>) -> Html {
    html! {
        <form onsubmit={stay_on_page}>
            { body }
            <div class="submit">
                <div>{ for trouble.as_deref().map(problem) }</div>
                { submit_button(label, submit) }
            </div>
        </form>
    }
}
