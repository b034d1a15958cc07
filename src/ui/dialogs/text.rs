//! A tree as text, with a live preview.

use std::rc::Rc;

use super::{form, preview};
use crate::app::{App, FoundTree, Request};
use crate::document::View;
use crate::notation::to_outline;
use crate::tree::Tree;
use crate::ui::browser::value_of;
use crate::ui::controls::{button, flag, group, paragraph, toggle};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::ui::working::{Job, use_job};

/// A text area with more than this freezes the browser.
const MOST_BYTES_SHOWN: usize = 400_000;
const MOST_NODES_SHOWN: u32 = 50_000;

#[component]
pub(super) fn TextDialog(Connected { app }: &Connected) -> Html {
    let current = use_memo((), |()| as_text(app));
    let draft = app.dialogs().draft().filter(|draft| !draft.is_outdated);
    let text = draft.map_or_else(|| (*current).clone(), |draft| draft.text.clone());
    let branching = use_state(|| None::<u32>);
    let read = use_job((text.clone(), *branching), |(text, branching)| {
        Some(Request::Read { text: text.clone(), branching: *branching })
    });
    let (found, trouble, meanwhile) = match read {
        Job::Finished(Ok(reply)) => (reply.into_tree(), None, None),
        Job::Finished(Err(error)) => (None, Some(error.to_string()), None),
        Job::Pending(meanwhile) => (None, None, Some(meanwhile)),
        Job::Idle => (None, None, None),
    };
    // The last good tree stays under an error or the progress card, so that the preview does not blink at each key.
    let last_good = use_mut_ref(|| whole_tree(app));
    if let Some((found, tree)) = found.as_ref().and_then(|found| Some((found, found.tree.as_ref()?))) {
        *last_good.borrow_mut() = tree.with_first_player(found.first_player(app.course_rules()).unwrap_or_default());
    }
    let picture = html! { <div class="layered">{ preview(last_good.borrow().clone()) }<>{ for meanwhile }</></div> };

    let mut tools = found.as_ref().map_or_else(Vec::new, |found| arrangements(found, &branching));
    if app.dialogs().draft().is_some_and(|draft| draft.is_outdated && !draft.text.is_empty()) {
        tools.push(button("Bring back my earlier text", app.on_click(DialogAction::BringBackDraft)));
    }
    // A text that began as the open tree takes its place, and any other is a new tree.
    let is_exercise = app.view() == View::Practice && app.practice().has_own_exercise();
    let revises = draft.is_none_or(|draft| draft.revises_open_tree) && !current.is_empty() && !is_exercise;
    let using = |change: Change| {
        let has_draft = draft.is_some();
        app.on(move |app, ()| {
            app.send(DialogAction::Close);
            if has_draft {
                app.send(DialogAction::ForgetDraft);
            }
            app.send(change.clone());
        })
    };
    let submit = found.clone().map(|found| match found {
        _ if found.has_own_rules => using(Change::Paste(text.clone())),
        _ if text == *current && branching.is_none() => app.on(|app, ()| app.send(DialogAction::Close)),
        _ if revises => using(Change::Rewrite(found.into())),
        _ => using(Change::Create(found.into())),
    });
    if let Some(found) = found.clone().filter(|found| revises && !found.has_own_rules && text != *current) {
        tools.push(button("Save as a new tree", using(Change::Create(found.into())).reform(|_| ())));
    }

    let summary = found.map_or(String::new(), |found| {
        if found.has_own_rules { "Read as a link or a saved file, with its own rules.".into() } else { found.report() }
    });
    let body = html! {
        <>
            { paragraph("hint", "Paste or type brackets, objects, edges, an outline or a row of scores.") }
            <div class="split">{ editor(app, &text, trouble.as_deref(), branching.setter()) }{ picture }</div>
            <p class="summary" role="status">{ summary }</p>
            { group("tools", tools) }
        </>
    };
    form(body, trouble.as_deref(), "Use this tree", submit)
}

fn editor(app: &Store, text: &str, trouble: Option<&str>, set_branching: UseStateSetter<Option<u32>>) -> Html {
    if text.len() > MOST_BYTES_SHOWN {
        let clear = button("Start with an empty box", app.on_click(DialogAction::TypeDraft("".into())));
        return group(
            "too-long",
            vec![paragraph("hint", "This text is too long to edit here. Mend it in its own file."), clear],
        );
    }
    let oninput = app.on(move |app, event: InputEvent| {
        set_branching.set(None);
        app.send(DialogAction::TypeDraft(value_of(&event).into()));
    });
    html! {
        <textarea aria-label="Tree as text" value={text.to_string()} {oninput} aria-invalid={flag(trouble.is_some())}
            placeholder="[[3, 5], [2, 9]]" spellcheck="false" autocapitalize="off" wrap="off" />
    }
}

/// The shapes that a flat list could take.
fn arrangements(found: &FoundTree, chosen: &UseStateHandle<Option<u32>>) -> Vec<Html> {
    let shapes = found.branchings.iter().map(|&branching| (Some(branching), format!("{branching} children a node")));
    let choice = |(branching, label): (Option<u32>, String)| {
        let set = chosen.setter();
        toggle(&label, **chosen == branching, Callback::from(move |_| set.set(branching)))
    };
    shapes.chain((!found.branchings.is_empty()).then(|| (None, "One row".into()))).map(choice).collect()
}

fn whole_tree(app: &App) -> Tree {
    app.solution().tree.with_first_player(app.tree().first_player())
}

/// Brackets while the tree is only scores, and an outline once its nodes say more.
fn as_text(app: &App) -> Rc<str> {
    let tree = &app.solution().tree;
    if tree.node_count() > MOST_NODES_SHOWN {
        return "".into();
    }
    let json = tree.to_json();
    if json.contains('{') { to_outline(&whole_tree(app)) } else { json.replace(',', ", ").replace("]], [", "]],\n [") }
        .into()
}
