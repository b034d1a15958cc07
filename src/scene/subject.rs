//! What a scene shows: a search, a blank tree, or a student's answer.

use super::{Scene, Stage};
use crate::replay::NodeState;
use crate::score::Score;
use crate::search::{RolloutMove, Window};
use crate::tree::Board;
use crate::tree::{NodeId, Player, ROOT, Seat, Tree, typeset_payoffs};

pub(crate) trait Subject {
    fn tree(&self) -> &Tree;

    fn look(&self, node: NodeId) -> Look;

    /// A matrix game is drawn as its table, and not as its tree.
    fn own_picture(&self, _stage: &Stage) -> Option<Scene> {
        None
    }

    fn own_description(&self) -> Option<String> {
        None
    }

    /// From left to right.
    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.tree().children(node).collect()
    }

    /// `Some` for a game's tree that Monte Carlo is growing, of which only a part shows.
    fn growing(&self) -> Option<Growing> {
        None
    }

    /// Whether nothing is drawn below the node.
    fn is_end(&self, node: NodeId) -> bool {
        self.tree().is_leaf(node) || (self.growing().is_some() && self.children(node).is_empty())
    }

    fn levels(&self) -> u32 {
        self.growing().map_or(self.tree().levels(), |growing| growing.levels)
    }

    /// The random game that is being played from a growing tree.
    fn rollout(&self) -> Option<&Rollout> {
        None
    }

    /// The depth at which this pass of the search stops, if the tree goes deeper.
    fn horizon(&self) -> Option<u32> {
        None
    }

    /// The text that the node must have room for, so that the layout holds still while labels come and go.
    fn widest_label(&self, node: NodeId) -> Option<String> {
        self.look(node).label
    }

    /// Whether long names get all the room that they need, rather than an ellipsis.
    fn spells_out(&self) -> bool {
        false
    }

    /// Whether it is drawn in a small card, with its rows close together and no names on its nodes.
    fn is_compact(&self) -> bool {
        false
    }

    /// Gives the node's board, the way up that it is drawn.
    fn board(&self, node: NodeId) -> Option<Board> {
        self.tree().board(node)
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

#[derive(Clone, Copy)]
pub(crate) struct Growing {
    /// So far.
    pub nodes: u32,
    /// How many to leave room for.
    pub levels: u32,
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
    /// In a payoff tree, what the label is made of.
    pub payoffs: Vec<Score>,
    /// The player whose own payoff is lit.
    pub lit: Option<Seat>,
    pub window: Option<Window>,
    /// Whether it is outside the part of the tree that the search has in view for now.
    pub is_beyond: bool,
    /// In Monte Carlo, its share of the root's visits.
    pub share: Option<f32>,
    /// Whether a rollout plays the move into it.
    pub on_rollout: bool,
    /// For a hit, the node that stored its position.
    pub stored_by: Option<NodeId>,
    /// Whether the student has yet to give it a value.
    pub is_unanswered: bool,
    pub on_best_line: bool,
    /// Whether the edge into the node is marked //.
    pub is_cut: bool,
    /// Said on the edge into the node, after its move and probability.
    pub edge_note: Option<String>,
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
        let look = if self.0.is_leaf(node) { Look::of_leaf(self.0, node) } else { Look::default() };
        Look { state: NodeState::Done, label: self.0.extras(node).unknown.map(String::from).or(look.label), ..look }
    }
}

impl Look {
    /// Its score or its payoffs. An unknown shows the value that is being tried.
    pub fn of_leaf(tree: &Tree, leaf: NodeId) -> Self {
        if !tree.payoffs(leaf).is_empty() {
            return Self::of_payoffs(
                tree.payoffs(leaf).to_vec(),
                tree.parent(leaf).and_then(|parent| tree.seat(parent)),
            );
        }
        let letter = tree.extras(leaf).unknown.map_or(String::new(), |letter| format!("{letter}="));
        Self { label: tree.value(leaf).map(|score| letter + &score.typeset()), ..Self::default() }
    }

    pub fn of_payoffs(payoffs: Vec<Score>, lit: Option<Seat>) -> Self {
        Self { label: Some(typeset_payoffs(&payoffs)), payoffs, lit, ..Self::default() }
    }
}

/// A random game that is played from a growing tree, and then thrown away.
pub(crate) struct Rollout {
    pub from: NodeId,
    /// From the root, as the game counts them.
    pub moves_to_start: Vec<u32>,
    pub moves: Vec<RolloutMove>,
    pub result: String,
    pub winner: Option<Player>,
}
