//! Monte Carlo's random games. None is stored: each is played again from its seed.

use super::Trace;
use crate::tree::{NodeId, Player, ROOT, SeededRandom, Walk};

/// Plays random moves to the end, and shows `watch` the count of moves and the chosen one before each. Every iteration
/// has its own stream of rolls, so that any one rollout can be played again.
pub(in crate::search) fn play_out(
    walk: &mut dyn Walk,
    seed: u64,
    iteration: u32,
    watch: &mut dyn FnMut(&dyn Walk, u32, u32),
) {
    // Streams with neighbouring numbers start alike, so the numbers are spread out first.
    let mut random = SeededRandom::new(seed, u64::from(iteration).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1);
    while let moves @ 1.. = walk.move_count() {
        let chosen = random.roll(moves);
        watch(walk, moves, chosen);
        walk.play(chosen);
    }
}

pub(crate) struct RolloutMove {
    pub mover: Player,
    /// How many of the mover's moves come before it.
    pub index: u32,
    /// What a person calls it.
    pub title: String,
    /// Where it is made, in a tree that was built beforehand.
    pub from: Option<NodeId>,
}

impl Trace {
    /// For each move from the root to the node, how many come before it.
    pub(crate) fn moves_to(&self, node: NodeId) -> Vec<u32> {
        let path = std::iter::once(node).chain(self.tree.ancestors(node)).filter(|&on| on != ROOT);
        let index =
            |on| self.tree.parent(on).and_then(|parent| self.tree.children(parent).position(|child| child == on));
        let mut moves: Vec<u32> = path.filter_map(index).map(|index| index as u32).collect();
        moves.reverse();
        moves
    }

    pub(crate) fn walk_to(&self, node: NodeId) -> Box<dyn Walk + '_> {
        let mut walk = self.tree.walk(self.rules.depth);
        self.moves_to(node).into_iter().for_each(|index| walk.play(index));
        walk
    }

    /// The random moves that the iteration played from this node.
    pub(super) fn replay_rollout(&self, tip: NodeId, iteration: u32) -> Vec<RolloutMove> {
        let mut moves = Vec::new();
        play_out(&mut *self.walk_to(tip), self.rules.rollout_seed, iteration, &mut |walk, _, index| {
            let title = walk.move_label(index);
            moves.push(RolloutMove { mover: walk.mover(), index, title, from: walk.node() });
        });
        moves
    }
}
