//! What a scene shows: a search, a blank tree, or a student's answer.

use crate::replay::NodeState;
use crate::search::Window;
use crate::tree::{NodeId, ROOT, Tree};

pub(crate) trait Subject {
    fn tree(&self) -> &Tree;

    fn look(&self, node: NodeId) -> Look;

    /// From left to right.
    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.tree().children(node).collect()
    }

    /// The text that the node must have room for, so that the layout holds still while labels come and go.
    fn widest_label(&self, node: NodeId) -> Option<String> {
        self.look(node).label
    }

    /// Whether long names get all the room that they need, rather than an ellipsis.
    fn spells_out(&self) -> bool {
        false
    }

    fn shows_boards(&self) -> bool {
        self.tree().has_boards()
    }

    /// Whether a tree that does not fit is panned, however many leaves it has.
    fn never_folds(&self) -> bool {
        false
    }

    fn route(&self) -> Route {
        Route { unfold: self.tree().leaves().next().unwrap_or(ROOT), centre: ROOT }
    }

    /// The leaves below the node that have been read, and that have been skipped.
    fn progress(&self, _node: NodeId) -> (u32, u32) {
        (0, 0)
    }

    /// A child whose result is going up to its parent, and that result.
    fn travel(&self) -> Option<(NodeId, String)> {
        None
    }
}

/// Where a following camera goes.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// The path to this node is unfolded.
    pub unfold: NodeId,
    pub centre: NodeId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub state: NodeState,
    pub label: Option<String>,
    pub window: Option<Window>,
    /// Whether the student has yet to give it a value.
    pub is_unanswered: bool,
    pub on_best_line: bool,
    /// Whether the edge into the node is marked //.
    pub is_cut: bool,
    /// Said on the edge into the node, after its move and probability.
    pub edge_note: Option<&'static str>,
    pub ring: Option<Ring>,
}

/// A reason to single a node out. All but `Selected` come with a word or a sign, so that colour is not alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ring {
    Selected,
    Tagged(&'static str),
    /// Many nodes may have this, so it has no outline to cross their names.
    Differs(&'static str),
    Right,
    Wrong,
}

/// The tree with nothing worked out.
pub(crate) struct Blank<'a>(pub &'a Tree);

impl Subject for Blank<'_> {
    fn tree(&self) -> &Tree {
        self.0
    }

    fn look(&self, node: NodeId) -> Look {
        let score = self.0.value(node).filter(|_| self.0.is_leaf(node));
        Look { state: NodeState::Done, label: score.map(|score| score.typeset()), ..Look::default() }
    }
}
