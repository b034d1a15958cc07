//! The order in which alpha-beta reads the fewest leaves. Any search must read one strategy that proves "at least v"
//! and one that proves "at most v". One pass up the tree finds the smallest pair, and alpha-beta needs no more.

use crate::score::Score;
use crate::tree::{NodeId, Player, ROOT, Tree};

/// What the search must prove of a node, about the root's value v.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    AtLeast,
    AtMost,
    Exactly,
}

/// More leaves than any tree has, and small enough to add up.
const IMPOSSIBLE: u64 = 1 << 32;

/// Each node that has a child to try first, with that child.
pub(super) fn first_children(tree: &Tree, values: &[Score]) -> Vec<(NodeId, NodeId)> {
    let value = values[ROOT as usize];
    let mut proofs = Proofs { tree, sizes: vec![[0; 3]; values.len()] };
    for node in tree.nodes().rev() {
        let own = values[node as usize];
        let holds = [(Claim::AtLeast, own >= value), (Claim::AtMost, own <= value), (Claim::Exactly, own == value)];
        proofs.sizes[node as usize] =
            holds.map(|(claim, holds)| if holds { proofs.smallest(node, claim).0 } else { IMPOSSIBLE });
    }
    // Nothing is above +∞ or below −∞, so that half needs no proof.
    let at_root = match value {
        Score::INFINITY => Claim::AtLeast,
        Score::NEG_INFINITY => Claim::AtMost,
        _ => Claim::Exactly,
    };
    let (mut firsts, mut pending) = (Vec::new(), vec![(ROOT, at_root)]);
    while let Some((node, claim)) = pending.pop() {
        let (first, for_all) = (proofs.smallest(node, claim).1, claim_for_all(tree.mover(node)));
        firsts.extend(first.map(|first| (node, first)));
        pending.extend(first.map(|first| (first, claim)));
        if claim == for_all || claim == Claim::Exactly {
            pending.extend(tree.children(node).filter(|&child| Some(child) != first).map(|child| (child, for_all)));
        }
    }
    firsts
}

/// The claim that takes every one of this player's moves to prove. The other takes just one.
fn claim_for_all(player: Player) -> Claim {
    player.pick(Claim::AtMost, Claim::AtLeast)
}

struct Proofs<'a> {
    tree: &'a Tree,
    /// For each node and claim, the fewest leaves that prove it.
    sizes: Vec<[u64; 3]>,
}

impl Proofs<'_> {
    /// The size of the smallest proof of a claim that holds, and the child that it singles out, if any.
    fn smallest(&self, node: NodeId, claim: Claim) -> (u64, Option<NodeId>) {
        let (size, for_all) =
            (|child: NodeId, claim| self.sizes[child as usize][claim as usize], claim_for_all(self.tree.mover(node)));
        let all: u64 = self.tree.children(node).map(|child| size(child, for_all)).sum();
        let through = |child| size(child, claim) + if claim == Claim::Exactly { all - size(child, for_all) } else { 0 };
        match self.tree.children(node).min_by_key(|&child| through(child)) {
            None => (1, None),
            Some(_) if claim == for_all => (all, None),
            Some(child) => (through(child), Some(child)),
        }
    }
}
