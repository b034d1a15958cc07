//! A word that leads a list is a name in `[B, 3, 5]`, and a missing score in `[x, 3, 5]`. The rest of the tree tells.

use super::{Aside, Doubt, Evidence, Spelling};
use crate::notation::error::Result;
use crate::sorting::Sorting;
use crate::tree::NodeId;
use crate::wording::excerpt;

/// With fewer, `[x, [y, 3]]` would pass for a tree in which every node is named.
const FEWEST_VARIABLES_AS_NAMES: usize = 3;

/// How the text names its nodes.
struct Habit {
    names_every_parent: bool,
    names: usize,
    /// The parents that have a child with children and no name, in order.
    above_unnamed: Vec<NodeId>,
}

pub(super) fn check(evidence: &Evidence) -> Result<()> {
    let tree = evidence.tree;
    let is_unnamed = |node: &NodeId| tree.given_name(*node).is_none();
    let mut above_unnamed: Vec<NodeId> = Vec::new();
    if !evidence.asides.is_empty() {
        above_unnamed.extend(evidence.parents().filter(is_unnamed).filter_map(|node| tree.parent(node)));
        above_unnamed.order();
    }
    let habit = Habit {
        names_every_parent: !evidence.parents().any(|node| is_unnamed(&node)),
        names: tree.nodes().filter(|node| !is_unnamed(node)).count(),
        above_unnamed,
    };
    for (node, aside) in evidence.asides {
        if let (Aside::LeadingWord(spelling), Some(name)) = (aside, tree.given_name(*node))
            && !is_plainly_name(evidence, &habit, *node, *spelling)
        {
            return Err(evidence.fault(*node, Doubt::NameOrScore(excerpt(name))));
        }
    }
    Ok(())
}

fn is_plainly_name(evidence: &Evidence, habit: &Habit, node: NodeId, spelling: Spelling) -> bool {
    let tree = evidence.tree;
    if spelling == Spelling::Variable {
        return habit.names_every_parent && habit.names >= FEWEST_VARIABLES_AS_NAMES;
    }
    // In `min(A, 9)` a name would leave nothing to choose from.
    if evidence.has_kind(node) && !tree.is_leaf(node) && tree.children(node).nth(1).is_none() {
        return habit.names_every_parent && habit.names >= FEWEST_VARIABLES_AS_NAMES;
    }
    let Some(parent) = tree.parent(node) else { return habit.names_every_parent || !evidence.has_kind(node) };
    let is_capitalised = tree.given_name(node).is_some_and(|name| name.starts_with(char::is_uppercase));
    let siblings_agree = habit.above_unnamed.binary_search(&parent).is_err();
    let is_below_kind = evidence.has_kind(parent) && !evidence.has_kind(node) && (is_capitalised || tree.is_leaf(node));
    tree.given_name(parent).is_some() || is_below_kind || (siblings_agree && (habit.names > 1 || is_capitalised))
}
