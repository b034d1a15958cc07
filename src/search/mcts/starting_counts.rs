//! The counts that Monte Carlo starts from. A figure may give only some, and those above them then follow.

use std::collections::{BinaryHeap, HashMap};

use crate::score::Score;
use crate::search::{Conflict, Reward, RuleKey};
use crate::tree::{Counts, NodeId, Player, ROOT, Tree};

/// Each node that starts with visits, in preorder. One that states none has all of its children's.
pub(super) fn starting_counts(tree: &Tree, reward: Reward) -> Result<Vec<(NodeId, Counts)>, Conflict> {
    let stated = |node| tree.extras(node).counts.filter(|counts| counts.visits > 0);
    let mut totals: HashMap<NodeId, Counts> =
        tree.all_extras().filter_map(|(node, _)| Some((node, stated(node)?))).collect();
    let mut pending: BinaryHeap<NodeId> = totals.keys().copied().collect();
    let mut settled = Vec::new();
    // Children come after their parent, so the last node has heard from all of its own.
    while let Some(node) = pending.pop() {
        let counts = totals[&node];
        settled.push((node, counts));
        let Some(parent) = tree.parent(node).filter(|&parent| stated(parent).is_none()) else { continue };
        let changes_sides = reward == Reward::Wins && moved_into(tree, node) != moved_into(tree, parent);
        let added = if changes_sides { for_other_side(counts) } else { Some(counts) };
        let above = totals.entry(parent).or_insert_with(|| {
            pending.push(parent);
            Counts::NONE
        });
        *above = added.and_then(|added| above.plus(added)).ok_or_else(too_large)?;
    }
    settled.reverse();
    Ok(settled)
}

pub(super) fn too_large() -> Conflict {
    Conflict::new("A total has grown too large to hold exactly.", RuleKey::Reward, "wins")
}

fn moved_into(tree: &Tree, node: NodeId) -> Player {
    tree.parent(node).map_or(tree.mover(ROOT).opponent(), |parent| tree.mover(parent))
}

fn for_other_side(Counts { visits, total }: Counts) -> Option<Counts> {
    Some(Counts { visits, total: Score::fraction(visits.into(), 1)?.checked_add(-total)? })
}
