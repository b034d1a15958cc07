//! A tree as text, with a live preview.

use std::rc::Rc;

use crate::ui::prelude::*;

use super::{form, preview};
use crate::app::{Action, App, FoundTree, Request};

use crate::notation::to_outline;
use crate::tree::Tree;
use crate::ui::browser::value_of;
use crate::ui::controls::{button, flag, group, paragraph, toggle};
use crate::ui::store::Connected;
use crate::ui::working::{Job, use_job};

/// A text area with more than this freezes the browser.
const MOST_BYTES_SHOWN: usize = 400_000;
const MOST_NODES_SHOWN: u32 = 50_000;

#[component]
pub(super) fn TextDialog(Connected { app }: &Connected) -> Html {
    let current = use_memo((), |()| as_text(app));
    let text = app.draft.clone().filter(|_| !app.is_draft_old).unwrap_or_else(|| (*current).clone());
    let branching = use_state(|| None::<u32>);
    let read = use_job((text.clone(), *branching), |(text, branching)| {
        Some(Request::Read { text: text.clone(), branching: *branching })
    });
    let last_good = use_mut_ref(|| whole_tree(app));

    let (set_branching, store) = (branching.setter(), app.clone());
    let oninput = Callback::from(move |event: InputEvent| {
        set_branching.set(None);
        store.send(Action::SetDraft(value_of(&event).into()));
    });
    let (found, trouble, meanwhile) = match read {
        Job::Finished(Ok(reply)) => (reply.into_tree(), None, None),
        Job::Finished(Err(error)) => (None, Some(error.to_string()), None),
        Job::Pending(meanwhile) => (None, None, Some(meanwhile)),
        Job::Idle => (None, None, None),
    };
    let made = found.clone().unwrap_or_default();
    if let Some(tree) = read_tree(&made) {
        *last_good.borrow_mut() = tree;
    }
    let shapes = made.branchings.iter().map(|&branching| (Some(branching), format!("{branching} children a node")));
    let choices =
        shapes.chain((!made.branchings.is_empty()).then(|| (None, "One row".into()))).map(|(choice, label)| {
            let set = branching.setter();
            toggle(&label, *branching == choice, Callback::from(move |_| set.set(choice)))
        });
    let old_draft = app.draft.clone().filter(|draft| app.is_draft_old && !draft.is_empty());
    let bring_back = old_draft.map(|draft| button("Bring back my earlier text", app.on_click(Action::SetDraft(draft))));
    // The last good tree stays under the progress card, so that the preview does not blink at each key.
    let picture = html! { <div class="layered">{ preview(last_good.borrow().clone()) }<>{ for meanwhile }</></div> };
    let editor = if text.len() <= MOST_BYTES_SHOWN {
        html! {
            <textarea aria-label="Tree as text" value={text.to_string()} {oninput} aria-invalid={flag(trouble.is_some())}
                placeholder="[[3, 5], [2, 9]]" spellcheck="false" autocapitalize="off" wrap="off" />
        }
    } else {
        let clear = button("Start with an empty box", app.on_click(Action::SetDraft("".into())));
        group(
            "too-long",
            vec![paragraph("hint", "This text is too long to edit here. Mend it in its own file."), clear],
        )
    };
    let body = html! {
        <>
            { paragraph("hint", "Paste or type brackets, objects, edges, an outline or a row of scores.") }
            <div class="split">{ editor }{ picture }</div>
            <p class="summary" role="status">{ if made.has_own_rules { "Read as a link or a saved file, with its own rules.".into() } else { made.report() } }</p>
            { group("tools", choices.chain(bring_back).collect()) }
        </>
    };
    let action = found.map(|found| {
        read_tree(&found).map_or(Action::Follow(found.link), |tree| Action::LoadRead(tree, String::new()))
    });
    form(
        body,
        trouble.as_deref(),
        "Use this tree",
        action.map(|action| app.on(move |app, ()| app.send(action.clone()))),
    )
}

fn read_tree(found: &FoundTree) -> Option<Tree> {
    Some(found.tree.as_ref()?.with_first_player(found.link.document.rules.root.unwrap_or_default()))
}

fn whole_tree(app: &App) -> Tree {
    app.solution.tree.with_first_player(app.tree().first_player())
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
