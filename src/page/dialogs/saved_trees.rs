//! The trees that this browser keeps, and the ways to keep work outside it.

use crate::session::SavedTree;
use crate::ui::controls::{Field, button, group, paragraph, primary_button, toggle};
use crate::ui::files::save_backup;
use crate::ui::prelude::*;
use crate::ui::store::Store;

pub(super) fn saved_trees(app: &Store) -> Html {
    let trees = app.saved_trees().listed();
    let advice = "A browser may clear its storage. One file holds all your trees, answers, games and lessons. To get them back, choose Open a file in the Tree menu.";
    html! {
        <>
            if trees.is_empty() {
                { paragraph("", "Nothing is saved yet. A tree that you paste, make or edit is listed here.") }
            } else {
                <ul class="saved-trees">{ for trees.into_iter().map(|(id, tree)| row(app, id, tree)) }</ul>
            }
            <div class="submit">
                { paragraph("hint", advice) }
                { primary_button("Save all my work as a file", app.on(|app, _| save_backup(app))) }
            </div>
        </>
    }
}

fn row(app: &Store, id: &str, tree: &SavedTree) -> Html {
    let (store, renamed) = (app.clone(), id.to_owned());
    let on_commit = Callback::from(move |title: String| {
        if title.trim().is_empty() {
            return Err("The name is empty. Type one, or put the old one back.".into());
        }
        store.send(SavedTreeAction::Rename { id: renamed.clone(), title });
        Ok(())
    });
    let actions = vec![
        button("Open", app.on_click(Change::OpenSaved(id.into()))),
        toggle("Pin", tree.is_pinned, app.on_click(SavedTreeAction::TogglePin(id.into()))),
        button("Delete", app.on_click(SavedTreeAction::Delete(id.into()))),
    ];
    let kept = if tree.is_made() { "" } else { " · only opened: name or pin it to keep it" };
    html! {
        <li key={id}>
            <div>
                <Field app={app.clone()} label={format!("Name of {}", tree.title)} value={tree.title.clone()} placeholder="" {on_commit} />
                { paragraph("hint", &format!("{}{kept}", tree.summary)) }
            </div>
            { group("tools", actions) }
        </li>
    }
}
