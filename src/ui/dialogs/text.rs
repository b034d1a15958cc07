//! A tree as text, with a live preview.

use std::rc::Rc;

use yew::prelude::*;

use super::{form, preview};
use crate::app::{Action, App, describe};
use crate::document::{Opened, open_text};
use crate::notation::to_outline;
use crate::tree::Tree;
use crate::ui::browser::value_of;
use crate::ui::controls::{flag, group, paragraph, toggle};
use crate::ui::store::Connected;

/// A text area with more than this freezes the browser.
const MOST_BYTES_SHOWN: usize = 400_000;
const MOST_NODES_SHOWN: u32 = 50_000;

#[component]
pub(super) fn TextDialog(Connected { app }: &Connected) -> Html {
    let current = use_memo((), |()| as_text(app));
    let text = app.draft.clone().unwrap_or_else(|| (*current).clone());
    let branching = use_state(|| None::<u32>);
    let opened = use_memo((text.clone(), *branching), |(text, branching)| open_text(text, *branching));
    let last_good = use_mut_ref(|| whole_tree(app));

    let (set_branching, store) = (branching.setter(), app.clone());
    let oninput = Callback::from(move |event: InputEvent| {
        set_branching.set(None);
        store.send(Action::SetDraft(value_of(&event).into()));
    });
    let (mut summary, mut choices) = (String::new(), Vec::new());
    let action = match &*opened {
        Ok(Opened::Tree(reading)) => {
            *last_good.borrow_mut() = reading.tree.clone();
            summary = describe(reading);
            let shapes = reading
                .arrangements
                .iter()
                .map(|shape| (Some(shape.branching), format!("{} children a node", shape.branching)));
            for (choice, label) in shapes.chain((!reading.arrangements.is_empty()).then(|| (None, "One row".into()))) {
                let set = branching.setter();
                choices.push(toggle(&label, *branching == choice, Callback::from(move |_| set.set(choice))));
            }
            Some(Action::LoadRead(reading.tree.clone(), String::new()))
        }
        Ok(Opened::Saved(link, _)) => {
            summary = "Read as a link or a saved file, with its own rules.".into();
            Some(Action::Follow(link.clone()))
        }
        Err(_) => None,
    };
    let editor = if text.len() <= MOST_BYTES_SHOWN {
        html! {
            <textarea aria-label="Tree as text" value={text.to_string()} {oninput} aria-invalid={flag(opened.is_err())}
                placeholder="[[3, 5], [2, 9]]" spellcheck="false" autocapitalize="off" wrap="off" />
        }
    } else {
        let clear = crate::ui::controls::button("Start with an empty box", app.on_click(Action::SetDraft("".into())));
        group(
            "too-long",
            vec![paragraph("hint", "This text is too long to edit here. Mend it in its own file."), clear],
        )
    };
    let body = html! {
        <>
            { paragraph("hint", "Paste or type brackets, objects, edges, an outline or a row of scores.") }
            <div class="split">{ editor }{ preview(last_good.borrow().clone()) }</div>
            <p class="summary" role="status">{ summary }</p>
            { group("tools", choices) }
        </>
    };
    let submit = app.on(move |app, ()| action.iter().for_each(|action| app.send(action.clone())));
    form(body, opened.as_ref().as_ref().err().map(String::as_str), "Use this tree", submit)
}

fn whole_tree(app: &App) -> Tree {
    app.session.tree.with_first_player(app.tree().first_player())
}

/// Brackets while the tree is only scores, and an outline once its nodes say more.
fn as_text(app: &App) -> Rc<str> {
    let tree = whole_tree(app);
    if tree.node_count() > MOST_NODES_SHOWN {
        return "".into();
    }
    let json = tree.to_json();
    if json.contains('{') { to_outline(&tree) } else { json.replace(',', ", ").replace("]], [", "]],\n [") }.into()
}
