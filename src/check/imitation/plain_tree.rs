//! A tree as a student's program sees it, with floating-point scores.

use crate::tree::{Kind, Player, Tree};

/// Its nodes are in preorder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlainTree {
    pub nodes: Vec<PlainNode>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlainNode {
    /// A node at the depth limit is a leaf, though it has children.
    pub kind: Kind,
    /// At a leaf, this is whoever would move next.
    pub mover: Player,
    pub ply: u32,
    pub score: f64,
    pub children: Vec<usize>,
}

impl PlainTree {
    pub fn of(tree: &Tree) -> Self {
        let first = tree.first_player();
        let node = |id| PlainNode {
            kind: tree.kind(id),
            mover: tree.kind(id).player().unwrap_or(if tree.depth(id).is_multiple_of(2) {
                first
            } else {
                first.opponent()
            }),
            ply: tree.depth(id),
            score: tree.value(id).map_or(0.0, |score| score.approximate()),
            children: tree.children(id).map(|child| child as usize).collect(),
        };
        Self { nodes: tree.nodes().map(node).collect() }
    }

    pub fn parent(&self, id: usize) -> Option<usize> {
        (0..id).rfind(|&other| self.nodes[other].ply < self.nodes[id].ply)
    }

    /// Gives the node's true value, where the search stops at the leaves or at `horizon` plies from the root.
    pub fn value(&self, id: usize, horizon: u32) -> f64 {
        let node = &self.nodes[id];
        let values = node.children.iter().map(|&child| self.value(child, horizon));
        match node.kind {
            _ if node.ply >= horizon => node.score,
            Kind::Leaf => node.score,
            Kind::Max => values.fold(f64::NEG_INFINITY, f64::max),
            Kind::Min => values.fold(f64::INFINITY, f64::min),
            Kind::Chance => values.sum::<f64>() / node.children.len() as f64,
        }
    }

    pub fn best_moves(&self, horizon: u32) -> Vec<usize> {
        let best = self.value(0, horizon);
        let is_best = |&child: &usize| {
            let value = self.value(child, horizon);
            value == best || (value - best).abs() < 1e-9
        };
        self.nodes[0].children.iter().copied().filter(is_best).collect()
    }
}
