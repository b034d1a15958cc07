//! Game trees, held as an immutable preorder arena.

mod board;
mod builder;
mod edit;
mod error;
mod extras;
mod kind;
mod loops;
mod names;
mod opponent;
mod packing;
mod position_list;
mod random;
mod rounding;
mod share;
mod sketch;
mod texts;
mod tuples;
mod walk;

use std::sync::Arc;

pub(crate) use board::{Board, Figure, Piece, Pieces, Positions, Sameness};
pub(crate) use builder::{Builder, MAX_LEVELS, MAX_NODES, NodeSpec};
pub(crate) use edit::Edit;
pub use error::TreeError;
pub(crate) use extras::{Counts, Extras, PLAYERS, Seat, seat_title, typeset_numbers, typeset_payoffs};
pub use kind::{Kind, Player};
pub use opponent::Opponent;
pub(crate) use position_list::{ListError, ListedPosition, ListedScore, PositionList};
pub(crate) use random::{ScoreRange, SeededRandom, Shape};
pub(crate) use share::Share;
pub(crate) use sketch::Sketch;
use texts::Texts;
pub(crate) use walk::Walk;

use crate::score::{Score, ScoreId, ScorePool};

/// A node's place in preorder. The root is 0.
pub type NodeId = u32;

pub(crate) const ROOT: NodeId = 0;
const ABSENT: u32 = u32::MAX;

/// A game tree. Cloning is cheap. Methods that take a node panic if it is not below [`Tree::node_count`].
#[derive(Clone)]
pub struct Tree {
    arena: Arc<Arena>,
    /// Who moves first where the tree does not say. Held apart, so that changing it copies nothing.
    first: Player,
    positions: Option<Arc<dyn Positions>>,
}

/// One column for each fact, indexed by node. A column that no node uses stays empty.
#[derive(Clone, Debug, Default)]
struct Arena {
    /// One past the node's last descendant, so a subtree is a range.
    end: Vec<NodeId>,
    parent: Vec<NodeId>,
    depth: Vec<u8>,
    kind: Vec<kind::StoredKind>,
    /// Has one more entry than there are nodes.
    leaves_before: Vec<u32>,
    value: Vec<ScoreId>,
    probability: Vec<ScoreId>,
    scores: ScorePool,
    names: Texts,
    moves: Texts,
    extras: extras::ExtrasColumn,
    taken_letters: names::TakenLetters,
    /// In a tree cut off at a depth, each node's id in the whole tree.
    origin: Vec<NodeId>,
    levels: u32,
    first_chance: Option<NodeId>,
}

impl Tree {
    /// How many nodes there are, the root included.
    pub fn node_count(&self) -> u32 {
        self.arena.end.len() as u32
    }

    /// How many leaves there are.
    pub fn leaf_count(&self) -> u32 {
        self.leaves_under(ROOT)
    }

    /// The node's children, as given.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone + '_ {
        let end = self.end(node);
        let inside = move |child: NodeId| (child < end).then_some(child);
        std::iter::successors(inside(node + 1), move |&child| inside(self.end(child)))
    }

    /// `None` for the root.
    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.arena.parent[node as usize]).filter(|&parent| parent != ABSENT)
    }

    /// Who moves at the node, if anyone does.
    #[inline]
    pub fn kind(&self, node: NodeId) -> Kind {
        self.arena.kind[node as usize].resolve(self.first)
    }

    /// A leaf's score, or an inner node's static score if it has one.
    #[inline]
    pub fn value(&self, node: NodeId) -> Option<Score> {
        self.score_in(&self.arena.value, node)
    }

    /// The name that the node was given, or else its letters in preorder: A to Z, then AA, AB and on.
    pub fn name(&self, node: NodeId) -> String {
        self.arena.name(node)
    }

    /// The label on the edge into the node.
    pub fn move_label(&self, node: NodeId) -> Option<&str> {
        self.arena.moves.get(node)
    }

    /// The probability of the edge into the node, if its parent is a chance node.
    pub fn probability(&self, node: NodeId) -> Option<Score> {
        self.score_in(&self.arena.probability, node)
    }

    #[inline]
    fn score_in(&self, column: &[ScoreId], node: NodeId) -> Option<Score> {
        column.get(node as usize).filter(|&&id| id != ABSENT).map(|&id| self.arena.scores.get(id))
    }

    pub(crate) fn nodes(&self) -> std::ops::Range<NodeId> {
        ROOT..self.node_count()
    }

    pub(crate) fn leaves(&self) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.nodes().filter(|&node| self.is_leaf(node))
    }

    /// The parent, its parent, and so on to the root.
    pub(crate) fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(self.parent(node), |&ancestor| self.parent(ancestor))
    }

    #[inline]
    pub(crate) fn end(&self, node: NodeId) -> NodeId {
        self.arena.end[node as usize]
    }

    /// Whether `inner` is `node` or lies below it.
    pub(crate) fn contains(&self, node: NodeId, inner: NodeId) -> bool {
        (node..self.end(node)).contains(&inner)
    }

    #[inline]
    pub(crate) fn is_leaf(&self, node: NodeId) -> bool {
        self.end(node) == node + 1
    }

    /// Whether this is a leaf only because of a depth limit.
    pub(crate) fn is_estimate(&self, node: NodeId) -> bool {
        self.arena.kind[node as usize] == kind::StoredKind::Estimate
    }

    pub(crate) fn has_estimate_within(&self, node: NodeId) -> bool {
        self.kinds_within(node).contains(&kind::StoredKind::Estimate)
    }

    /// Whether chance decides at the node or below it.
    pub(crate) fn has_chance_within(&self, node: NodeId) -> bool {
        self.first_chance_node().is_some_and(|first| first < self.end(node))
            && self.kinds_within(node).contains(&kind::StoredKind::Chance)
    }

    fn kinds_within(&self, node: NodeId) -> &[kind::StoredKind] {
        &self.arena.kind[node as usize..self.end(node) as usize]
    }

    /// Whether anything at or below the node is more than this many plies from the root.
    pub(crate) fn goes_deeper(&self, node: NodeId, depth: u32) -> bool {
        (node..self.end(node)).any(|inner| self.depth(inner) > depth)
    }

    #[inline]
    pub(crate) fn depth(&self, node: NodeId) -> u32 {
        self.arena.depth[node as usize].into()
    }

    pub(crate) fn levels(&self) -> u32 {
        self.arena.levels
    }

    pub(crate) fn leaves_under(&self, node: NodeId) -> u32 {
        self.leaves_between(node, self.end(node))
    }

    pub(crate) fn leaves_between(&self, start: NodeId, end: NodeId) -> u32 {
        self.arena.leaves_before[end as usize] - self.arena.leaves_before[start as usize]
    }

    /// The leaf that has this many before it.
    pub(crate) fn nth_leaf(&self, index: u32) -> NodeId {
        self.arena.leaves_before.partition_point(|&before| before <= index) as NodeId - 1
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        Some(self.end(node)).filter(|&next| self.parent(node).is_some_and(|parent| next < self.end(parent)))
    }

    pub(crate) fn previous_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.child_toward(self.parent(node)?, node - 1)
    }

    /// The child of `node` on the way down to `inner`.
    pub(crate) fn child_toward(&self, node: NodeId, inner: NodeId) -> Option<NodeId> {
        std::iter::once(inner).chain(self.ancestors(inner)).find(|&step| self.parent(step) == Some(node))
    }

    pub(crate) fn given_name(&self, node: NodeId) -> Option<&str> {
        self.arena.names.get(node)
    }

    pub(crate) fn has_shape_of(&self, other: &Self) -> bool {
        self.arena.end == other.arena.end
    }

    pub(crate) fn has_move_labels(&self) -> bool {
        !self.arena.moves.is_empty()
    }

    pub(crate) fn first_chance_node(&self) -> Option<NodeId> {
        self.arena.first_chance
    }

    /// This node's id in the tree that [`Tree::cut_off`] was called on.
    pub(crate) fn origin(&self, node: NodeId) -> NodeId {
        self.arena.origin.get(node as usize).copied().unwrap_or(node)
    }

    /// The reverse of [`Tree::origin`], if the node is within the limit.
    pub(crate) fn with_origin(&self, origin: NodeId) -> Option<NodeId> {
        match &self.arena.origin[..] {
            [] => Some(origin).filter(|&node| node < self.node_count()),
            origins => origins.binary_search(&origin).ok().map(|node| node as NodeId),
        }
    }

    /// Whose turn it is at a node. At a leaf, the turn has passed from its parent.
    pub(crate) fn mover(&self, node: NodeId) -> Player {
        let after_parent = || Some(self.kind(self.parent(node)?).player()?.opponent());
        self.kind(node).player().or_else(after_parent).unwrap_or(self.first)
    }

    pub(crate) fn first_player(&self) -> Player {
        self.first
    }

    pub(crate) fn with_first_player(&self, first: Player) -> Self {
        Self { first, ..self.clone() }
    }

    /// MAX moves wherever MIN did, and MIN wherever MAX did.
    pub(crate) fn with_players_swapped(&self) -> Self {
        let kind = self.arena.kind.iter().map(|kind| kind.swapped()).collect();
        Self { arena: Arc::new(Arena { kind, ..(*self.arena).clone() }), ..self.clone() }
    }

    /// The same tree, with each leaf's score, left to right, taken from `next_score`.
    pub(crate) fn rescored(&self, next_score: &mut dyn FnMut() -> Score) -> Self {
        let mut arena = (*self.arena).clone();
        for leaf in self.leaves() {
            arena.value[leaf as usize] = arena.scores.intern(next_score());
        }
        Self { arena: Arc::new(arena), ..self.clone() }
    }

    /// The same tree with each node's children in the order that `children` gives. Nodes keep their names.
    pub(crate) fn rearranged(&self, children: &dyn Fn(NodeId) -> Vec<NodeId>) -> Result<Self, TreeError> {
        let (mut builder, mut pending) = (Builder::default(), vec![ROOT]);
        while let Some(node) = pending.pop() {
            builder.push(self.depth(node), NodeSpec { name: Some(&self.name(node)), ..self.spec(node) })?;
            pending.extend(children(node).into_iter().rev());
        }
        Ok(builder.finish()?.with_first_player(self.first))
    }

    /// What a [`Builder`] needs to make this node again.
    pub(crate) fn spec(&self, node: NodeId) -> NodeSpec<'_> {
        NodeSpec {
            name: self.given_name(node),
            kind: self.arena.kind[node as usize].stated(),
            value: self.value(node),
            move_label: self.move_label(node),
            probability: self.probability(node),
            estimate: self.is_estimate(node),
            extras: self.extras(node),
        }
    }

    /// The top of the tree, down to `depth` plies. Nodes keep their names.
    pub(crate) fn cut_off(&self, depth: u32) -> Result<Self, TreeError> {
        if depth >= self.levels() - 1 {
            return Ok(self.clone());
        }
        let mut builder = Builder::default();
        let mut origin = Vec::new();
        for node in self.nodes().filter(|&node| self.depth(node) <= depth) {
            if self.depth(node) == depth && self.value(node).is_none() {
                return Err(TreeError::NoStaticScore { name: self.name(node), depth });
            }
            let estimate = self.is_estimate(node) || (self.depth(node) == depth && !self.is_leaf(node));
            builder.push(self.depth(node), NodeSpec { estimate, ..self.spec(node) })?;
            origin.push(node);
        }
        let arena = Arena { origin, taken_letters: self.arena.taken_letters.clone(), ..builder.finish_arena()? };
        Ok(Self { arena: Arc::new(arena), ..self.clone() })
    }
}

/// Trees are equal when every node has the same place, kind, name, score, move, probability and other facts.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn facts(tree: &Tree, node: NodeId) -> (Kind, NodeSpec<'_>) {
            (tree.kind(node), NodeSpec { kind: None, name: None, estimate: false, ..tree.spec(node) })
        }
        let same = |node| {
            facts(self, node) == facts(other, node)
                && (self.name(node), self.seat(node)) == (other.name(node), other.seat(node))
        };
        self.has_shape_of(other) && self.nodes().all(same)
    }
}

#[cfg(test)]
mod tests;
