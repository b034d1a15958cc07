//! Changes to a tree. Each makes a new tree, in one pass.

use super::{Builder, Counts, Extras, Kind, NodeId, NodeSpec, ROOT, Seat, Share, Tree, TreeError};
use crate::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// A leaf's score, or an inner node's static score.
    Score(NodeId, Option<Score>),
    /// A leaf's payoffs, or an inner node's static ones.
    Payoffs(NodeId, Vec<Score>),
    /// Makes a leaf's score a letter. With a value, every leaf that has the letter is tried at it.
    Unknown(NodeId, char, Option<Score>),
    /// `None` lets the players take turns in order.
    Turn(NodeId, Option<Seat>),
    /// An empty key makes the node a position of its own.
    Key(NodeId, String),
    Counts(NodeId, Option<Counts>),
    /// An empty name brings back the automatic letters.
    Rename(NodeId, String),
    LabelMove(NodeId, String),
    /// `None` lets the node alternate with the player above it.
    Kind(NodeId, Option<Kind>),
    /// One for each child of a chance node. None at all makes them equal.
    Probabilities(NodeId, Vec<Score>),
    /// One for each child of a chance node, of which some follow an unknown.
    Shares(NodeId, Vec<Share>),
    /// Tries the tree's unknown probability at this value. The node is one that depends on it.
    TryChance(NodeId, Score),
    /// A new last child. Under a leaf, it takes over the leaf's score.
    AddChild(NodeId),
    /// A new leaf to the node's right.
    AddSibling(NodeId),
    Delete(NodeId),
    /// Swaps the subtree with the one to its right.
    MoveRight(NodeId),
}

impl Edit {
    pub fn node(&self) -> NodeId {
        match *self {
            Self::Score(node, _)
            | Self::Payoffs(node, _)
            | Self::Unknown(node, ..)
            | Self::Turn(node, _)
            | Self::Key(node, _)
            | Self::Counts(node, _)
            | Self::Rename(node, _)
            | Self::LabelMove(node, _)
            | Self::Kind(node, _)
            | Self::Probabilities(node, _)
            | Self::Shares(node, _)
            | Self::TryChance(node, _)
            | Self::AddChild(node)
            | Self::AddSibling(node)
            | Self::Delete(node)
            | Self::MoveRight(node) => node,
        }
    }

    pub fn retargeted(mut self, renumber: impl FnOnce(NodeId) -> NodeId) -> Self {
        let (Self::Score(node, _)
        | Self::Payoffs(node, _)
        | Self::Unknown(node, ..)
        | Self::Turn(node, _)
        | Self::Key(node, _)
        | Self::Counts(node, _)
        | Self::Rename(node, _)
        | Self::LabelMove(node, _)
        | Self::Kind(node, _)
        | Self::Probabilities(node, _)
        | Self::Shares(node, _)
        | Self::TryChance(node, _)
        | Self::AddChild(node)
        | Self::AddSibling(node)
        | Self::Delete(node)
        | Self::MoveRight(node)) = &mut self;
        *node = renumber(*node);
        self
    }

    /// A node's id after the edit, or `None` if it is deleted.
    pub fn renumber(&self, before: &Tree, node: NodeId) -> Option<NodeId> {
        let (target, end) = (self.node(), before.end(self.node()));
        Some(match self {
            Self::AddChild(_) | Self::AddSibling(_) if node >= end => node + 1,
            Self::Delete(_) if before.contains(target, node) => return None,
            Self::Delete(_) if node >= end => node - (end - target),
            Self::MoveRight(_) if before.contains(target, node) => node + (before.end(end) - end),
            Self::MoveRight(_) if before.contains(end, node) => node - (end - target),
            _ => node,
        })
    }

    /// The node that the user will want next, as numbered after the edit.
    pub fn follow(&self, before: &Tree) -> NodeId {
        match *self {
            Self::AddChild(node) | Self::AddSibling(node) => before.end(node),
            Self::Delete(node) => before.previous_sibling(node).or(before.parent(node)).unwrap_or(ROOT),
            Self::MoveRight(node) => before.next_sibling(node).map_or(node, |next| node + before.end(next) - next),
            _ => self.node(),
        }
    }
}

impl Tree {
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Self, TreeError> {
        let target = edit.node();
        if target >= self.node_count() {
            return Err(TreeError::NoSuchNode { node: target });
        }
        let (end, all) = (self.end(target), self.node_count());
        let parent = self.parent(target).ok_or(TreeError::ImpossibleEdit("A tree has exactly one root."));
        let mut copy = TreeCopier { from: self, edit, builder: Builder::with_capacity(all + 1), regrouped: None };
        match edit {
            Edit::AddChild(_) | Edit::AddSibling(_) => {
                let under = if matches!(edit, Edit::AddChild(_)) { target } else { parent? };
                let score = self.value(under).filter(|_| self.is_leaf(under)).unwrap_or(Score::ZERO);
                copy.regrouped = Some(under);
                copy.nodes(ROOT..end)?;
                let mut payoffs = if self.is_leaf(under) { self.payoffs(under).to_vec() } else { Vec::new() };
                payoffs.resize(self.players(), Score::ZERO);
                let unknown = self.extras(under).unknown.filter(|_| self.is_leaf(under));
                let extras = &Extras { payoffs, unknown, ..Extras::default() };
                copy.builder.push(self.depth(under) + 1, NodeSpec { extras, ..NodeSpec::leaf(score) })?;
                copy.nodes(end..all)?;
            }
            Edit::Delete(_) => {
                copy.regrouped = Some(parent?);
                copy.nodes(ROOT..target)?;
                copy.nodes(end..all)?;
            }
            Edit::MoveRight(_) => {
                let next =
                    self.next_sibling(target).ok_or(TreeError::ImpossibleEdit("It is already the last child."))?;
                for part in [ROOT..target, next..self.end(next), target..end, self.end(next)..all] {
                    copy.nodes(part)?;
                }
            }
            Edit::Probabilities(_, given) if !given.is_empty() && given.len() != self.children(target).count() => {
                return Err(TreeError::ImpossibleEdit("Give one probability for each child."));
            }
            Edit::Shares(_, given) if given.len() != self.children(target).count() => {
                return Err(TreeError::ImpossibleEdit("Give one probability for each child."));
            }
            Edit::Unknown(..) if self.has_payoffs() || !self.is_leaf(target) => {
                return Err(TreeError::ImpossibleEdit("Only a leaf with one score can be an unknown."));
            }
            _ => {
                let resets = matches!(edit, Edit::Kind(_, kind) if *kind != Some(Kind::Chance));
                copy.regrouped =
                    (resets || matches!(edit, Edit::Probabilities(..) | Edit::Shares(..))).then_some(target);
                copy.nodes(ROOT..all)?;
            }
        }
        Ok(Self { arena: copy.builder.finish()?.arena, ..self.clone() })
    }

    /// Nodes that state no player go on alternating with the one above.
    pub(crate) fn with_stated_players_swapped(&self) -> Result<Self, TreeError> {
        let mut builder = Builder::with_capacity(self.node_count());
        for node in self.nodes() {
            let spec = self.spec(node);
            let kind = spec.kind.map(|kind| kind.player().map_or(kind, |player| player.opponent().into()));
            builder.push(self.depth(node), NodeSpec { kind, ..spec })?;
        }
        Ok(Self { arena: builder.finish()?.arena, ..self.clone() })
    }
}

struct TreeCopier<'a> {
    from: &'a Tree,
    edit: &'a Edit,
    builder: Builder,
    /// The node whose children's old probabilities no longer hold.
    regrouped: Option<NodeId>,
}

impl TreeCopier<'_> {
    fn nodes(&mut self, nodes: std::ops::Range<NodeId>) -> Result<(), TreeError> {
        let tree = self.from;
        let mut probabilities = if let Edit::Probabilities(_, given) = self.edit { given.iter() } else { [].iter() };
        let mut shares = if let Edit::Shares(_, given) = self.edit { given.iter() } else { [].iter() };
        for node in nodes {
            let (mut spec, mut extras) = (tree.spec(node), tree.extras(node).clone());
            if self.regrouped.is_some() && tree.parent(node) == self.regrouped {
                let share = shares.next().copied();
                let fixed = share.filter(|share| !share.varies()).map(|share| share.offset);
                spec.probability = probabilities.next().copied().or(fixed);
                extras.share = share.filter(|share| share.varies());
            }
            match self.edit {
                Edit::TryChance(_, tried) if extras.share.is_some() => {
                    let probability = extras.share.and_then(|share| share.at(*tried));
                    spec.probability = Some(
                        probability
                            .ok_or(TreeError::ImpossibleEdit("A probability is a short fraction from 0 to 1."))?,
                    );
                }
                Edit::Delete(only) if *only == node + 1 && tree.end(*only) == tree.end(node) => {
                    // The parent becomes a leaf, and so needs a score.
                    spec.value = spec.value.or(tree.value(*only)).or(Some(Score::ZERO));
                    if extras.payoffs.is_empty() {
                        extras.payoffs = tree.payoffs(*only).to_vec();
                        extras.payoffs.resize(tree.players(), Score::ZERO);
                    }
                }
                Edit::Unknown(target, letter, tried) if *target == node || extras.unknown == Some(*letter) => {
                    let earlier = tree.unknowns().into_iter().find(|unknown| unknown.0 == *letter);
                    spec.value = tried.or(earlier.map(|unknown| unknown.1)).or(spec.value);
                    spec.estimate = false;
                    extras.unknown = Some(*letter);
                    extras.repeats = None;
                }
                edit if edit.node() != node => {}
                Edit::Score(_, score) => {
                    spec = NodeSpec { value: *score, estimate: false, ..spec };
                    extras = Extras { payoffs: Vec::new(), unknown: None, repeats: None, ..extras };
                }
                Edit::Payoffs(_, payoffs) => {
                    spec = NodeSpec { value: None, estimate: false, ..spec };
                    extras.payoffs.clone_from(payoffs);
                }
                Edit::Turn(_, turn) => extras.turn = *turn,
                Edit::Key(_, key) => extras.key = Some(key.trim().to_owned()).filter(|key| !key.is_empty()),
                Edit::Counts(_, counts) => extras.counts = *counts,
                Edit::Rename(_, name) => spec.name = Some(name),
                Edit::LabelMove(_, label) => spec.move_label = Some(label),
                Edit::Kind(_, kind) => spec.kind = *kind,
                Edit::AddChild(_) if tree.is_leaf(node) => {
                    spec = NodeSpec { value: None, estimate: false, ..spec };
                    extras = Extras { payoffs: Vec::new(), unknown: None, repeats: None, ..extras };
                }
                _ => {}
            }
            self.builder.push(tree.depth(node), NodeSpec { extras: &extras, ..spec })?;
        }
        Ok(())
    }
}
