//! The one way to make a tree, and so the one place that checks one.

use super::error::TreeError;
use crate::tree::names::one_line;
use std::sync::Arc;

use super::kind::StoredKind;
use super::names::TakenLetters;
use super::{ABSENT, Arena, Extras, Kind, NodeId, Player, Tree, rounding};
use crate::progress::{
    Phase, {self},
};
use crate::score::Score;

pub(crate) const MAX_NODES: u32 = 2_000_000;
pub(crate) const MAX_LEVELS: u32 = 256;
/// A shared node is copied to each place that names it, so names can outgrow the text that they came from.
const MAX_LABEL_BYTES: usize = 32 << 20;

/// All that a node says about itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NodeSpec<'a> {
    pub name: Option<&'a str>,
    pub kind: Option<Kind>,
    pub value: Option<Score>,
    pub move_label: Option<&'a str>,
    pub probability: Option<Score>,
    /// For a leaf: the game goes on, and the score is only a static estimate. No notation writes this.
    pub estimate: bool,
    pub extras: &'a Extras,
}

impl Default for NodeSpec<'_> {
    fn default() -> Self {
        let extras = Extras::NONE;
        Self { name: None, kind: None, value: None, move_label: None, probability: None, estimate: false, extras }
    }
}

impl NodeSpec<'_> {
    pub fn leaf(score: Score) -> Self {
        Self { value: Some(score), ..Self::default() }
    }
}

/// Takes nodes in preorder, each with its depth.
#[derive(Default)]
pub(crate) struct Builder {
    arena: Arena,
    /// The path to the latest node, each with whose turn it is below it.
    path: Vec<(NodeId, StoredKind)>,
    leaves: u32,
    /// How many nodes there will be, or 0 if that is not known.
    expected: u32,
    unscored: Option<NodeId>,
    key_bytes: usize,
    /// The value that each unknown is tried at.
    unknowns: Vec<(char, Score)>,
    /// Whether a node with no children yet keeps its stated player, as in the part of a game that a search has grown.
    is_growing: bool,
}

impl Builder {
    pub fn growing() -> Self {
        Self { is_growing: true, ..Self::default() }
    }

    pub fn with_capacity(nodes: u32) -> Self {
        let mut builder = Self { expected: nodes, ..Self::default() };
        let (arena, nodes) = (&mut builder.arena, nodes.min(MAX_NODES) as usize + 1);
        for column in [&mut arena.end, &mut arena.parent, &mut arena.leaves_before, &mut arena.value] {
            column.reserve_exact(nodes);
        }
        arena.depth.reserve_exact(nodes);
        arena.kind.reserve_exact(nodes);
        builder
    }

    /// `depth` is 0 for the first node alone, and at most one more than the previous node's.
    pub fn push(&mut self, depth: u32, mut spec: NodeSpec<'_>) -> Result<(), TreeError> {
        let node = self.arena.end.len() as NodeId;
        debug_assert!(depth as usize <= self.path.len() && (depth == 0) == (node == 0));
        if node == MAX_NODES {
            return Err(TreeError::TooManyNodes);
        }
        progress::report(Phase::Building, node, self.expected);
        if depth >= MAX_LEVELS {
            return Err(TreeError::TooDeep);
        }
        if spec.extras != Extras::NONE {
            spec.value = self.take_extras(node, &spec)?;
        }
        self.close_down_to(depth as usize);
        let (parent, turn) = self.path.last().copied().unwrap_or((ABSENT, StoredKind::First));
        let kind = if spec.estimate { StoredKind::Estimate } else { StoredKind::new(spec.kind, turn) };
        self.path.push((node, kind.next_turn(turn)));

        let arena = &mut self.arena;
        arena.end.push(ABSENT);
        arena.parent.push(parent);
        arena.depth.push(depth as u8);
        arena.kind.push(kind);
        arena.leaves_before.push(self.leaves);
        arena.value.push(spec.value.map_or(ABSENT, |value| arena.scores.intern(value)));
        arena.levels = arena.levels.max(depth + 1);
        if let Some(probability) = spec.probability {
            arena.probability.resize(node as usize, ABSENT);
            arena.probability.push(arena.scores.intern(probability));
        }
        if spec.name.is_some() || spec.move_label.is_some() {
            for (texts, text) in [(&mut arena.names, spec.name), (&mut arena.moves, spec.move_label)] {
                if let Some(text) = text {
                    texts.push(node, &one_line(text));
                }
            }
            if arena.names.bytes() + arena.moves.bytes() > MAX_LABEL_BYTES {
                return Err(TreeError::TooMuchText);
            }
        }
        Ok(())
    }

    /// Gives the node's score. An unknown with none is tried at the value that its letter already has, or else at 0.
    fn take_extras(&mut self, node: NodeId, spec: &NodeSpec) -> Result<Option<Score>, TreeError> {
        self.key_bytes += spec.extras.key.as_ref().map_or(0, String::len);
        if self.key_bytes > MAX_LABEL_BYTES {
            return Err(TreeError::TooMuchText);
        }
        self.arena.extras.push(node, spec.extras);
        let Some(letter) = spec.extras.unknown else { return Ok(spec.extras.payoffs.first().copied().or(spec.value)) };
        let earlier = self.unknowns.iter().find(|unknown| unknown.0 == letter).map(|unknown| unknown.1);
        let tried = spec.value.or(earlier).unwrap_or(Score::ZERO);
        self.unknowns.extend(earlier.is_none().then_some((letter, tried)));
        if earlier.is_some_and(|earlier| earlier != tried) {
            Err(TreeError::TwoValues { node, letter })
        } else {
            Ok(Some(tried))
        }
    }

    #[inline]
    fn close_down_to(&mut self, depth: usize) {
        let arena = &mut self.arena;
        let end = arena.end.len() as NodeId;
        while self.path.len() > depth {
            let Some((node, _)) = self.path.pop() else { break };
            arena.end[node as usize] = end;
            if end == node + 1 {
                let kind = arena.kind[node as usize];
                if kind != StoredKind::Estimate && !(self.is_growing && kind.stated().is_some()) {
                    arena.kind[node as usize] = StoredKind::Leaf;
                }
                self.leaves += 1;
                if arena.value[node as usize] == ABSENT {
                    self.unscored.get_or_insert(node);
                }
            } else if arena.kind[node as usize] == StoredKind::Chance {
                arena.first_chance = Some(arena.first_chance.map_or(node, |first| first.min(node)));
            }
        }
    }

    pub fn finish(self) -> Result<Tree, TreeError> {
        Ok(Tree { arena: Arc::new(self.finish_arena()?), first: Player::Max, positions: None })
    }

    pub(super) fn finish_arena(mut self) -> Result<Arena, TreeError> {
        if self.arena.end.is_empty() {
            return Err(TreeError::Empty);
        }
        self.close_down_to(0);
        let mut arena = self.arena;
        arena.leaves_before.push(self.leaves);
        arena.taken_letters = TakenLetters::among(arena.names.iter());
        if let Some(node) = self.unscored {
            return Err(TreeError::NoScore { node, name: arena.name(node) });
        }
        arena.settle_shares()?;
        if arena.first_chance.is_some() || !arena.probability.is_empty() {
            arena.settle_probabilities()?;
        }
        arena.settle_payoffs()?;
        Ok(arena)
    }
}

impl Arena {
    pub(super) fn name(&self, node: NodeId) -> String {
        match self.names.get(node) {
            Some(name) => name.to_owned(),
            None => self.taken_letters.free_name(self.origin.get(node as usize).copied().unwrap_or(node)),
        }
    }

    /// Checks each chance node's probabilities, and makes them equal where none is given.
    pub(super) fn settle_probabilities(&mut self) -> Result<(), TreeError> {
        self.probability.resize(self.end.len(), ABSENT);
        for node in 0..self.end.len() {
            let by_chance = self.kind.get(self.parent[node] as usize) == Some(&StoredKind::Chance);
            let id = node as NodeId;
            if self.probability[node] != ABSENT && !by_chance {
                return Err(TreeError::StrayProbability { node: id, name: self.name(id) });
            }
            if self.kind[node] == StoredKind::Chance {
                self.settle_chance_node(node).map_err(|problem| TreeError::Probabilities {
                    node: id,
                    name: self.name(id),
                    problem,
                })?;
            }
        }
        Ok(())
    }

    fn settle_chance_node(&mut self, node: usize) -> Result<(), String> {
        let next = |&child: &usize| Some(self.end[child] as usize).filter(|&next| next < self.end[node] as usize);
        let children: Vec<usize> = std::iter::successors(Some(node + 1), next).collect();
        if children.iter().all(|&child| self.probability[child] == ABSENT) {
            let share = self.scores.intern(Score::fraction(1, children.len() as i64).unwrap_or(Score::ONE));
            children.iter().for_each(|&child| self.probability[child] = share);
            return Ok(());
        }
        let mut sum = Score::ZERO;
        for &child in &children {
            if self.probability[child] == ABSENT {
                return Err(format!("leave out {}. Give one to every child, or to none", self.name(child as NodeId)));
            }
            let probability = self.scores.get(self.probability[child]);
            if probability < Score::ZERO || probability > Score::ONE {
                return Err(format!("include {}. Each must be from 0 to 1", probability.typeset()));
            }
            sum = sum
                .checked_add(probability)
                .ok_or("have too many digits to add exactly. Write them as short fractions, such as 1/3")?;
        }
        if sum == Score::ONE {
            return Ok(());
        }
        let given: Vec<Score> = children.iter().map(|&child| self.scores.get(self.probability[child])).collect();
        let remedy = rounding::remedy(&given).map_or(String::new(), |remedy| format!(". {remedy}"));
        Err(format!("add up to {sum}. They must add up to exactly 1{remedy}"))
    }
}
