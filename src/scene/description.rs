//! A picture in words, for someone who cannot see it.

use super::Subject;
use crate::tree::{NodeId, ROOT};

/// About as many as one picture can hold.
const MOST_INNER_NODES: usize = 210;

pub(crate) fn describe(subject: &dyn Subject) -> String {
    if let Some(own) = subject.own_description() {
        return own;
    }
    let tree = subject.tree();
    let child = |child: NodeId| {
        let look = subject.look(child);
        let facts = [
            tree.move_label(child).filter(|_| !tree.has_boards()).map(|label| format!("move {label}")),
            tree.probability_label(child).map(|probability| format!("probability {probability}")),
            match subject.is_end(child) {
                true if tree.is_leaf(child) => {
                    Some(look.label.map_or("a blank leaf".into(), |score| format!("a leaf, {score}")))
                }
                true => look.label,
                false => None,
            },
            tree.repeated(child).map(|first| format!("repeats {}", tree.full_title(first))),
            look.edge_note.map(|counts| format!("counts {counts}")),
            look.is_cut.then(|| "pruned".into()),
        ];
        let facts: Vec<String> = facts.into_iter().flatten().collect();
        if facts.is_empty() { tree.title(child) } else { format!("{} ({})", tree.title(child), facts.join(", ")) }
    };
    let (mut sentences, mut waiting) = (vec!["A game tree, from the root.".to_owned()], vec![ROOT]);
    while let Some(node) = waiting.pop().filter(|&node| !subject.is_end(node)) {
        if sentences.len() > MOST_INNER_NODES {
            sentences.push("The rest is too large to describe.".into());
            break;
        }
        let (children, shown) = (subject.children(node), subject.look(node).label);
        let shown = shown.map_or(String::new(), |label| format!(", showing {label}"));
        let listed: Vec<String> = children.iter().copied().map(child).collect();
        sentences.push(format!(
            "{} ({}{shown}) leads to {}.",
            tree.full_title(node),
            tree.kind_title(node),
            listed.join(", ")
        ));
        waiting.extend(children.into_iter().rev().filter(|&child| !subject.is_end(child)));
    }
    sentences.join(" ")
}
