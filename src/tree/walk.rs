//! Playing moves one after another from the root, in a tree or in a game too large to be one.

use super::{NodeId, Player, ROOT, Tree};
use crate::score::Score;

pub(crate) trait Walk {
    /// Goes back to the root.
    fn restart(&mut self);
    /// None once the game is over, or at the depth limit.
    fn move_count(&self) -> u32;
    /// Plays the move that has this many before it.
    fn play(&mut self, index: u32);
    fn mover(&self) -> Player;
    /// The final score where there is no move, and elsewhere a static one.
    fn score(&self) -> Score;
    /// Whether its estimates have taken more work than one tree may, so that the latest are worthless.
    fn is_worn_out(&self) -> bool {
        false
    }
    /// How many random games may be played, if they are slow.
    fn most_iterations(&self) -> u32 {
        u32::MAX
    }
    /// Whether the game goes on, though the depth limit leaves no move.
    fn is_at_limit(&self) -> bool;
    /// The label of the edge for this move.
    fn move_label(&self, index: u32) -> String;
    /// Where it is, if it is in a tree.
    fn node(&self) -> Option<NodeId> {
        None
    }
}

struct TreeWalk<'a> {
    tree: &'a Tree,
    node: NodeId,
}

impl TreeWalk<'_> {
    fn child(&self, index: u32) -> NodeId {
        self.tree.children(self.node).nth(index as usize).unwrap_or(self.node)
    }
}

impl Walk for TreeWalk<'_> {
    fn restart(&mut self) {
        self.node = ROOT;
    }

    fn move_count(&self) -> u32 {
        self.tree.children(self.node).count() as u32
    }

    fn play(&mut self, index: u32) {
        self.node = self.child(index);
    }

    fn mover(&self) -> Player {
        self.tree.mover(self.node)
    }

    fn score(&self) -> Score {
        self.tree.value(self.node).unwrap_or(Score::ZERO)
    }

    fn is_at_limit(&self) -> bool {
        self.tree.is_estimate(self.node)
    }

    fn move_label(&self, index: u32) -> String {
        self.tree.title(self.child(index))
    }

    fn node(&self) -> Option<NodeId> {
        Some(self.node)
    }
}

impl Tree {
    /// A game's tree is walked by the game's own rules, however little of it is built.
    pub(crate) fn walk(&self, depth_limit: Option<u32>) -> Box<dyn Walk + '_> {
        match &self.positions {
            Some(positions) => positions.walk(depth_limit),
            None => Box::new(TreeWalk { tree: self, node: ROOT }),
        }
    }
}
