//! Changes to the selected node and to the tree around it.

use crate::ui::prelude::*;

use crate::score::Score;
use crate::search::Rules;
use crate::tree::{Edit, Kind, NodeId, ROOT};
use crate::ui::controls::{Field, button, group, labelled, paragraph, select};
use crate::ui::store::Store;

/// More probabilities than this are easier to edit as text.
const MOST_PROBABILITIES: usize = 40;

type ToEdit = fn(NodeId, String) -> Result<Edit, String>;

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

    let mut fields = vec![field(app, node, "Name", tree.name(node), "", |node, name| Ok(Edit::Rename(node, name)))];
    if node != ROOT {
        let label = tree.move_label(node).unwrap_or("").into();
        fields.push(field(app, node, "Move", label, "none", |node, label| Ok(Edit::LabelMove(node, label))));
    }
    if let Some(score) = tree.value(node).filter(|_| tree.is_leaf(node)) {
        fields.insert(
            0,
            field(app, node, "Score", score.to_string(), "", |node, text| {
                Ok(Edit::Score(node, Some(text.parse::<Score>().map_err(|error| error.to_string())?)))
            }),
        );
    } else {
        fields.push(labelled("Kind", kind(app, node)));
        let score = tree.value(node).map_or(String::new(), |score| score.to_string());
        fields.push(field(app, node, "Static score", score, "none", |node, text| {
            let score = Some(text).filter(|text| !text.trim().is_empty()).map(|text| text.parse::<Score>());
            Ok(Edit::Score(node, score.transpose().map_err(|error| error.to_string())?))
        }));
    }
    // Apart from the others, so that Kind keeps the focus when this comes or goes.
    let mut probabilities = Html::default();
    if tree.kind(node) == Kind::Chance && tree.children(node).nth(MOST_PROBABILITIES).is_none() {
        let all: Vec<String> =
            tree.children(node).filter_map(|child| Some(tree.probability(child)?.to_string())).collect();
        probabilities = field(app, node, "Probabilities", all.join("  "), "equal", |node, text| {
            Ok(Edit::Probabilities(node, crate::notation::read_scores(&text).map_err(|error| error.to_string())?))
        });
    }
    let keys = paragraph("hint roomy needs-keys", "Press ? for the keys that do the same.");
    html! { <>{ group("tools", buttons) }<div key={node} class="fields"><>{ for fields }</>{ probabilities }</div>{ keys }</> }
}

fn field(
    app: &Store,
    node: NodeId,
    label: &'static str,
    value: String,
    placeholder: &'static str,
    to_edit: ToEdit,
) -> Html {
    let store = app.clone();
    let on_commit = Callback::from(move |text| {
        let app = &store;
        let edit = to_edit(node, text)?;
        // Tried first, so that a refusal shows beside the field and the text stays.
        app.solution()
            .tree
            .edited(&edit.clone().retargeted(|node| app.tree().origin(node)))
            .map_err(|error| error.to_string())?;
        app.send(Change::Edit(edit));
        Ok(())
    });
    html! { <Field app={app.clone()} {label} {value} {placeholder} {on_commit} /> }
}

fn kind(app: &Store, node: NodeId) -> Html {
    const KINDS: [Option<Kind>; 4] = [Some(Kind::Max), Some(Kind::Min), Some(Kind::Chance), None];
    let stated = if node == ROOT { Some(app.tree().kind(ROOT)) } else { app.tree().spec(node).kind };
    let choose = app.on(move |app, place: usize| match KINDS[place].and_then(Kind::player) {
        Some(player) if node == ROOT && app.tree().spec(ROOT).kind.is_none() => {
            app.send(Change::SetRules(Rules { root: Some(player), ..app.rules() }));
        }
        _ => app.send(Change::Edit(Edit::Kind(node, KINDS[place]))),
    });
    let titles = &["MAX", "MIN", "Chance", "By turn"][..if node == ROOT { 3 } else { 4 }];
    select("Kind", titles, KINDS.iter().position(|&kind| kind == stated).unwrap_or(0), choose)
}
