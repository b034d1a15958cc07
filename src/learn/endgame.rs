//! The two ways in which the first chapters draw one small game.

use crate::explain::{Sentence, chip};
use crate::replay::NodeState;
use crate::scene::{Blank, Look, Subject};
use crate::search::Trace;
use crate::tree::{NodeId, ROOT, Tree};
use crate::wording::counted;

/// The tree down to some depth, with the path to one board lit.
pub(crate) struct Endgame<'a> {
    pub tree: &'a Tree,
    pub depth: u32,
    pub lit: NodeId,
}

/// The tree with the values of its lowest rows of inner nodes.
pub(crate) struct WorkedUp<'a> {
    pub trace: &'a Trace,
    pub rows: u32,
}

impl Endgame<'_> {
    pub fn caption(&self) -> Sentence {
        let (tree, node) = (self.tree, self.lit);
        let played = tree
            .parent(node)
            .map_or(String::new(), |parent| format!("{} plays {}. ", tree.side(tree.mover(parent)), chip(tree, node)));
        let now = match tree.value(node).filter(|_| tree.is_leaf(node)) {
            Some(score) => {
                let result = ["O has won", "It is a draw", "X has won"][(score.points() + 1) as usize];
                format!("{result}, so this board is a leaf, and its score is {}.", score.typeset())
            }
            None => format!(
                "{} has {}, and the game can go on in {}.",
                tree.side(tree.mover(node)),
                counted(tree.children(node).count() as u32, "move", "moves"),
                counted(tree.leaves_under(node), "way", "ways")
            ),
        };
        (played + &now).into()
    }
}

impl Subject for Endgame<'_> {
    fn tree(&self) -> &Tree {
        self.tree
    }

    fn look(&self, node: NodeId) -> Look {
        let state = match node {
            _ if node == self.lit => NodeState::Active,
            _ if self.tree.contains(node, self.lit) || (self.lit != ROOT && self.tree.contains(self.lit, node)) => {
                NodeState::Open
            }
            _ if self.lit == ROOT => NodeState::Done,
            _ => NodeState::Waiting,
        };
        Look { state, ..Blank(self.tree).look(node) }
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.tree.children(node).filter(|&child| self.tree.depth(child) <= self.depth).collect()
    }

    fn is_end(&self, node: NodeId) -> bool {
        self.children(node).is_empty()
    }
}

impl WorkedUp<'_> {
    /// The depth of the row that was worked out last.
    fn top(&self) -> u32 {
        self.trace.tree().levels() - 1 - self.rows
    }

    /// Each choice that was made in that row.
    pub fn caption(&self) -> Sentence {
        let tree = self.trace.tree();
        let value = |node| self.trace.returned(node).map_or(String::new(), |score| score.typeset());
        let choice = |node: NodeId| {
            let options: Vec<String> = tree.children(node).map(value).collect();
            format!(
                "{} is {}({}) = {}",
                chip(tree, node),
                tree.mover(node).pick("max", "min"),
                options.join(", "),
                value(node)
            )
        };
        let row: Vec<NodeId> =
            tree.nodes().filter(|&node| tree.depth(node) == self.top() && !tree.is_leaf(node)).collect();
        let choices: Vec<String> = row.iter().copied().map(choice).collect();
        match row[..] {
            [] => "Only the finished games have scores so far.".into(),
            [ROOT] => {
                format!("{}. X plays {}, and the game is a draw.", choices[0], chip(tree, self.trace.best_line()[1]))
            }
            _ if row.iter().all(|&node| tree.children(node).count() == 1) => {
                "X has one square left, so each of these boards is worth what its one child scores.".into()
            }
            _ => format!("O takes the smallest: {}.", choices.join("; ")),
        }
        .into()
    }
}

impl Subject for WorkedUp<'_> {
    fn tree(&self) -> &Tree {
        self.trace.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        let tree = self.tree();
        let is_known = tree.is_leaf(node) || tree.depth(node) >= self.top();
        let is_new = !tree.is_leaf(node) && tree.depth(node) == self.top();
        Look {
            state: if is_new {
                NodeState::Active
            } else if is_known {
                NodeState::Done
            } else {
                NodeState::Waiting
            },
            label: self.trace.returned(node).filter(|_| is_known).map(|score| score.typeset()),
            on_best_line: self.top() == 0 && self.trace.best_line().contains(&node),
            ..Look::default()
        }
    }

    fn widest_label(&self, node: NodeId) -> Option<String> {
        self.trace.returned(node).map(|score| score.typeset())
    }
}
