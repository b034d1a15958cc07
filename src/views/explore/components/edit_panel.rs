//! Changes to the selected node and to the tree around it.

use crate::ui::leaf_text::{counts_edit, probabilities_edit, score_edit, score_text};
use crate::ui::prelude::*;

use crate::search::Rules;
use crate::tree::{Edit, Kind, NodeId, ROOT, Seat, Tree, seat_title};
use crate::ui::controls::{Field, button, group, labelled, paragraph, select};
use crate::ui::store::Store;
use crate::wording::capitalized;

/// More probabilities than this are easier to edit as text.
const MOST_PROBABILITIES: usize = 40;

type ToEdit = fn(&Tree, NodeId, String) -> Result<Edit, Refusal>;

pub(super) fn edit_panel(app: &Store, node: NodeId) -> Html {
    let tree = app.tree();
    let edit = |label, edit: Edit| button(label, app.on_click(Change::Edit(edit)));
    let mut buttons = vec![edit("Add child", Edit::AddChild(node))];
    if node != ROOT {
        buttons.push(edit("Add sibling", Edit::AddSibling(node)));
        buttons.extend(tree.previous_sibling(node).map(|before| {
            let move_left = app.on(move |app, _| {
                app.send(Change::Edit(Edit::MoveRight(before)));
                app.send(SelectionAction::Inspect(before));
            });
            button("Move left", move_left)
        }));
        buttons.extend(tree.next_sibling(node).map(|_| edit("Move right", Edit::MoveRight(node))));
        buttons.push(edit("Delete", Edit::Delete(node)));
    }

    let mut fields = vec![field(app, node, "Name", tree.name(node), "", |_, node, name| Ok(Edit::Rename(node, name)))];
    if node != ROOT {
        let label = tree.move_label(node).unwrap_or("").into();
        fields.push(field(app, node, "Move", label, "none", |_, node, label| Ok(Edit::LabelMove(node, label))));
    }
    let (score, to_edit): (_, ToEdit) = (score_text(tree, node), |tree, node, text| score_edit(tree, node, &text));
    if tree.is_leaf(node) {
        fields.insert(0, field(app, node, &capitalized(tree.numbers_noun()), score, "", to_edit));
    } else {
        let takes_turns = app.rules().algorithm.takes_payoffs();
        fields.push(if takes_turns { labelled("Turn", turn(app, node)) } else { labelled("Kind", kind(app, node)) });
        fields.push(field(app, node, &format!("Static {}", tree.numbers_noun()), score, "none", to_edit));
    }
    if app.rules().has_table() && !tree.has_boards() {
        let key = tree.extras(node).key.clone().unwrap_or_default();
        fields.push(field(app, node, "Key", key, "none", |_, node, key| Ok(Edit::Key(node, key))));
    }
    if app.rules().algorithm.samples() {
        let counts = tree.extras(node).counts.map_or(String::new(), |counts| counts.typeset());
        fields.insert(
            0,
            field(app, node, "Counts at first", counts, "total/visits", |_, node, text| counts_edit(node, &text)),
        );
    }
    // Apart from the others, so that Kind keeps the focus when this comes or goes.
    let mut probabilities = Html::default();
    if stated_kind(app, node) == Some(Kind::Chance) && tree.children(node).nth(MOST_PROBABILITIES).is_none() {
        let text = |child| {
            Some(tree.extras(child).share.map_or(tree.probability(child)?.to_string(), |share| share.to_string()))
        };
        let all: Vec<String> = tree.children(node).filter_map(text).collect();
        probabilities =
            field(app, node, "Probabilities", all.join("  "), "equal", |_, node, text| probabilities_edit(node, &text));
    }
    let keys = paragraph("hint roomy needs-keys", "Press ? for the keys that do the same.");
    html! { <>{ group("tools", buttons) }<div key={node} class="fields"><>{ for fields }</>{ probabilities }</div>{ keys }</> }
}

fn field(app: &Store, node: NodeId, label: &str, value: String, placeholder: &'static str, to_edit: ToEdit) -> Html {
    let store = app.clone();
    let on_commit = Callback::from(move |text| {
        let app = &store;
        let edit = to_edit(app.tree(), node, text)?;
        // Tried first, so that a refusal shows beside the field and the text stays.
        app.solution().tree.edited(&edit.clone().retargeted(|node| app.tree().origin(node)))?;
        app.send(Change::Edit(edit));
        Ok(())
    });
    html! { <Field app={app.clone()} label={label.to_owned()} {value} {placeholder} {on_commit} /> }
}

fn kind(app: &Store, node: NodeId) -> Html {
    const KINDS: [Option<Kind>; 4] = [Some(Kind::Max), Some(Kind::Min), Some(Kind::Chance), None];
    let stated = stated_kind(app, node).or((node == ROOT).then(|| app.tree().first_player().into()));
    let choose = app.on(move |app, place: usize| match KINDS[place].and_then(Kind::player) {
        Some(player) if node == ROOT && stated_kind(app, ROOT).is_none() => {
            app.send(Change::SetRules(Rules { root: Some(player), ..app.rules() }));
        }
        _ => app.send(Change::Edit(Edit::Kind(node, KINDS[place]))),
    });
    let titles = &["MAX", "MIN", "Chance", "By turn"][..if node == ROOT { 3 } else { 4 }];
    select("Kind", titles, KINDS.iter().position(|&kind| kind == stated).unwrap_or(0), choose)
}

/// In the user's own tree. Another opponent changes the kinds only in the tree that is searched.
fn stated_kind(app: &Store, node: NodeId) -> Option<Kind> {
    app.solution().tree.spec(app.tree().origin(node)).kind
}

fn turn(app: &Store, node: NodeId) -> Html {
    let (players, is_chance) = (app.tree().players(), app.tree().kind(node) == Kind::Chance);
    let titles: Vec<String> = (0..players as Seat).map(seat_title).chain(["Chance".into(), "By turn".into()]).collect();
    let chosen = if is_chance { players } else { app.tree().extras(node).turn.map_or(players + 1, usize::from) };
    let choose = app.on(move |app, place: usize| {
        if is_chance != (place == players) {
            app.send(Change::Edit(Edit::Kind(node, (!is_chance).then_some(Kind::Chance))));
        }
        let turn = (place < players).then_some(place as Seat);
        if turn != app.tree().extras(node).turn {
            app.send(Change::Edit(Edit::Turn(node, turn)));
        }
    });
    select("Turn", &titles.iter().map(String::as_str).collect::<Vec<_>>(), chosen, choose)
}
