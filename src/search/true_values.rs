//! Every node's minimax value, with no trace: children come after parents, so one backward pass is enough.

use super::SearchError;
use crate::score::Score;
use crate::tree::{NodeId, Tree};

pub(crate) fn true_values(tree: &Tree) -> Result<Vec<Score>, SearchError> {
    let mut values = vec![Score::ZERO; tree.node_count() as usize];
    for node in tree.nodes().rev() {
        let mut children = tree.children(node).map(|child| (child, values[child as usize]));
        values[node as usize] = match tree.kind(node).player() {
            Some(player) => children.fold(player.worst(), |best, (_, value)| player.better(best, value)),
            None if tree.is_leaf(node) => tree.value(node).unwrap_or(Score::ZERO),
            None => children.try_fold(Score::ZERO, |sum, (child, value)| add_weighted(tree, sum, child, value))?,
        };
    }
    Ok(values)
}

/// `sum + p × value`, for a child of a chance node.
pub(crate) fn add_weighted(tree: &Tree, sum: Score, child: NodeId, value: Score) -> Result<Score, SearchError> {
    let term = value.weighted(tree.probability(child).unwrap_or(Score::ZERO));
    term.and_then(|term| sum.checked_add(term)).ok_or_else(|| {
        let name = tree.name(tree.parent(child).unwrap_or(child));
        if value.is_finite() { SearchError::Overflow { name } } else { SearchError::MixedInfinities { name } }
    })
}
