//! A tree as text, with a live preview.

use super::shapes::likely_shapes;
use crate::search::Rules;
use crate::ui::form::form;
use std::rc::Rc;

use super::preview;
use crate::jobs::{FoundTree, JobError, Request};
use crate::notation::{ReadOptions, Remedy, has_lone_letter, to_outline};
use crate::session::Session;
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
    let options = use_state(ReadOptions::default);
    let read = use_job((text.clone(), (*options).clone()), |(text, options)| {
        Some(Request::Read { text: text.clone(), options: options.clone() })
    });
    let (found, error, meanwhile) = match read {
        Job::Finished(Ok(reply)) => (reply.into_tree(), None, None),
        Job::Finished(Err(error)) => (None, Some(error), None),
        Job::Pending(meanwhile) => (None, None, Some(meanwhile)),
        Job::Idle => (None, None, None),
    };
    let trouble = error.as_ref().map(ToString::to_string);
    let remedy = if let Some(JobError::Unreadable { remedy, .. }) = error { remedy } else { None };
    // The last good tree stays under an error or the progress card, so that the preview does not blink at each key.
    let last_good = use_mut_ref(|| whole_tree(app));
    if let Some((found, tree)) = found.as_ref().and_then(|found| Some((found, found.tree.as_ref()?))) {
        *last_good.borrow_mut() = tree.with_first_player(found.first_player(app.course_rules()).unwrap_or_default());
    }
    let picture = match &remedy {
        Some(Remedy::Code(code)) => {
            html! { <pre class="remedy" tabindex="0" role="group" aria-label="Lines that print the tree" translate="no">{ code }</pre> }
        }
        Some(Remedy::Pick(_)) => {
            html! { <div class="preview unchosen">{ paragraph("hint", "Pick a tree below to see it here.") }</div> }
        }
        Some(Remedy::Arrange(_) | Remedy::Positions(_)) | None => {
            html! { <div class="layered">{ preview(last_good.borrow().clone()) }<>{ for meanwhile }</></div> }
        }
    };
    // The choices stay while the chosen tree is being read, and if it has a fault.
    let trees = use_mut_ref(|| (text.clone(), Vec::new()));
    match (&remedy, &found) {
        (Some(Remedy::Pick(names)), _) | (_, Some(FoundTree { trees: names, .. })) => {
            *trees.borrow_mut() = (text.clone(), names.clone())
        }
        _ if trees.borrow().0 != text => trees.borrow_mut().1.clear(),
        _ => {}
    }

    let shapes = found.as_ref().filter(|found| found.has_likely_shapes).and_then(|found| shapes(app, found));
    let mut tools = match (&remedy, &found) {
        _ if shapes.is_some() && options.branching.is_none() => Vec::new(),
        (Some(Remedy::Arrange(branchings)), _) | (_, Some(FoundTree { branchings, .. })) => {
            arrangements(branchings, &options)
        }
        _ => Vec::new(),
    };
    if matches!(remedy, Some(Remedy::Positions(_))) {
        let (set, listing) = (options.setter(), ReadOptions { lists_positions: true, ..(*options).clone() });
        tools.push(button("Solve it backward, with no tree", Callback::from(move |_| set.set(listing.clone()))));
    }
    tools.extend(leaf_readings(found.as_ref(), &text, &options));
    if app.dialogs().draft().is_some_and(|draft| draft.is_outdated && !draft.text.is_empty()) {
        tools.push(button("Bring back my earlier text", app.on_click(DialogAction::BringBackDraft)));
    }
    // A text that began as the open tree takes its place, and any other is a new tree.
    let is_exercise = app.has_own_search();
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
        _ if found.has_own_rules => using(Change::Paste(found.record.map_or(text.clone(), Rc::from))),
        _ if text == *current && *options == ReadOptions::default() => app.on(|app, ()| app.send(DialogAction::Close)),
        _ if revises => using(Change::Rewrite(found.seen().into())),
        _ => using(Change::Create(found.seen().into())),
    });
    if let Some(found) = found.clone().filter(|found| revises && !found.has_own_rules && text != *current) {
        tools.push(button("Save as a new tree", using(Change::Create(found.seen().into())).reform(|_| ())));
    }

    let summary = found.as_ref().map_or("", |found| {
        if found.has_own_rules { "Read as a link, a saved file or a game, with its own rules." } else { &found.summary }
    });
    let encoding_note = draft.and_then(|draft| draft.encoding_note.as_ref());
    let notes = encoding_note.into_iter().chain(found.iter().flat_map(|found| &found.notes));
    let body = html! {
        <>
            { paragraph("hint", "Paste or type a tree: brackets, an outline, a row of scores, a table, code, DOT, Mermaid or TikZ.") }
            <div class="split">{ editor(app, &text, trouble.as_deref(), options.setter()) }{ picture }</div>
            { group("tools", tree_choices(&trees.borrow().1, &options)) }
            <div class="summary" role="status">
                <p>{ summary }</p>
                <ul class="notes">{ for notes.map(|note| html! { <li>{ note }</li> }) }</ul>
            </div>
            <>{ for shapes.filter(|_| options.branching.is_none()) }</>
            { group("tools", tools) }
        </>
    };
    form(body, trouble.map(Refusal::from), "Use this tree", submit)
}

fn editor(app: &Store, text: &str, trouble: Option<&str>, set_options: UseStateSetter<ReadOptions>) -> Html {
    if text.len() > MOST_BYTES_SHOWN {
        let clear = button("Start with an empty box", app.on_click(DialogAction::TypeDraft("".into())));
        return group(
            "too-long",
            vec![paragraph("hint", "This text is too long to edit here. Mend it in its own file."), clear],
        );
    }
    let oninput = app.on(move |app, event: InputEvent| {
        set_options.set(ReadOptions::default());
        app.send(DialogAction::TypeDraft(value_of(&event).into()));
    });
    html! {
        <textarea aria-label="Tree as text" value={text.to_string()} {oninput} aria-invalid={flag(trouble.is_some())}
            placeholder="[[3, 5], [2, 9]]" spellcheck="false" autocapitalize="off" wrap="off" />
    }
}

fn tree_choices(names: &[String], options: &UseStateHandle<ReadOptions>) -> Vec<Html> {
    let choice = |(number, name): (u32, &String)| {
        let (set, pick) = (options.setter(), Some(number.to_string()));
        toggle(
            name,
            options.pick == pick,
            Callback::from(move |_| set.set(ReadOptions { pick: pick.clone(), ..ReadOptions::default() })),
        )
    };
    (1..).zip(names).map(choice).collect()
}

/// Choosing a shape writes the row out as that tree.
fn shapes(app: &Store, found: &FoundTree) -> Option<Html> {
    let row = found.tree.as_ref()?;
    let scores: Vec<_> = row.leaves().filter_map(|leaf| row.value(leaf)).collect();
    let first =
        found.first_player(Rules::default()).map_or(String::new(), |player| format!("Root: {}\n", player.title()));
    let write = move |(_, tree): (_, Tree)| {
        DialogAction::TypeDraft(format!("{first}{}", tree.to_json().replace(',', ", ")).into()).into()
    };
    likely_shapes(&scores, &app.sender.reform(write))
}

/// The shapes that a long flat list could take.
fn arrangements(branchings: &[u32], options: &UseStateHandle<ReadOptions>) -> Vec<Html> {
    let shapes = branchings.iter().map(|&branching| (Some(branching), format!("Branching factor {branching}")));
    let choice = |(branching, label): (Option<u32>, String)| {
        let (set, chosen) = (options.setter(), ReadOptions { branching, ..(**options).clone() });
        toggle(&label, options.branching == branching, Callback::from(move |_| set.set(chosen.clone())))
    };
    shapes.chain((!branchings.is_empty()).then(|| (None, "One row".into()))).map(choice).collect()
}

/// Other ways to read the leaves, where the text allows one.
fn leaf_readings(found: Option<&FoundTree>, text: &str, options: &UseStateHandle<ReadOptions>) -> Vec<Html> {
    let switch = |label: &str, is_on: bool, switched: ReadOptions| {
        let set = options.setter();
        toggle(label, is_on, Callback::from(move |_| set.set(switched.clone())))
    };
    let payoffs = options.players.or(found.and_then(|found| found.players)).map(|players| {
        let switched = ReadOptions { players: options.players.xor(Some(players)), ..(**options).clone() };
        switch(&format!("Payoffs for {players} players"), options.players.is_some(), switched)
    });
    let unknowns = (text.len() <= MOST_BYTES_SHOWN && has_lone_letter(text)).then(|| {
        let switched =
            ReadOptions { unknowns: options.unknowns.clone().xor(Some(String::new())), ..(**options).clone() };
        switch("Letters are unknowns", options.unknowns.is_some(), switched)
    });
    payoffs.into_iter().chain(unknowns).collect()
}

fn whole_tree(app: &Session) -> Tree {
    app.solution().tree.with_first_player(app.tree().first_player())
}

/// Brackets while the tree is only scores, and an outline once its nodes say more.
fn as_text(app: &Session) -> Rc<str> {
    let tree = &app.solution().tree;
    if tree.node_count() > MOST_NODES_SHOWN {
        return "".into();
    }
    let json = tree.to_json();
    if json.contains('{') { to_outline(&whole_tree(app)) } else { json.replace(',', ", ").replace("]], [", "]],\n [") }
        .into()
}
