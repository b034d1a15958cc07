//! A finished search: its steps, indexed by node so that any moment can be looked up without replaying.

use std::sync::OnceLock;

use super::order::sorted_children;
use super::step::PackedStep;
use super::{Algorithm, Drawn, Event, Known, Order, Rules, Step, StepId, negamax, true_values};
use crate::score::{Score, ScorePool};
use crate::tree::{Kind, NodeId, Player, ROOT, Tree};
use crate::wire::WireBuffer;

/// The record of one search.
#[derive(Clone, Debug)]
pub struct Trace {
    tree: Tree,
    rules: Rules,
    steps: Vec<PackedStep>,
    pool: ScorePool,
    /// Node `n`'s steps, in order, are `by_node[starts[n]..starts[n + 1]]`.
    by_node: Vec<StepId>,
    starts: Vec<u32>,
    /// The step at which each leaf was first read, in order.
    first_reads: Vec<StepId>,
    /// The cutoffs that skip something for good, and the leaves skipped up to and including each.
    cuts: Vec<StepId>,
    skipped: Vec<u32>,
    /// Worked out only if the tree is drawn in the order of search.
    true_values: OnceLock<Vec<Score>>,
}

/// Which bound a cutoff met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutoffKind {
    /// At a MIN node, a reply fell to α or below.
    Alpha,
    /// At a MAX node, a move rose to β or above.
    Beta,
}

/// A cutoff that skips at least one child.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cutoff {
    /// The step at which it happens.
    pub step: u32,
    /// The node that stops early.
    pub at: NodeId,
    /// Which bound was met.
    pub kind: CutoffKind,
    /// The children that are never searched, as given.
    pub pruned: Vec<NodeId>,
    /// The ancestor that set that bound. `None` if none did, and inside a null-window test.
    pub because: Option<NodeId>,
    /// Whether `because` is above the parent.
    pub deep: bool,
}

impl CutoffKind {
    pub(crate) fn keyword(self) -> &'static str {
        if self == Self::Alpha { "alpha" } else { "beta" }
    }
}

impl Trace {
    pub(super) fn index(
        tree: Tree,
        rules: Rules,
        steps: Vec<PackedStep>,
        pool: ScorePool,
        first_reads: Vec<StepId>,
        cuts: &[StepId],
    ) -> Self {
        // A counting sort. Filling from the back leaves each entry of `starts` at its node's first step.
        let mut starts = vec![0; tree.node_count() as usize + 1];
        for step in &steps {
            starts[step[0] as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut by_node = vec![0; steps.len()];
        for index in (0..steps.len()).rev() {
            let start = &mut starts[steps[index][0] as usize];
            *start -= 1;
            by_node[*start as usize] = index as StepId + 1;
        }
        let mut trace = Self {
            tree,
            rules,
            steps,
            pool,
            by_node,
            starts,
            first_reads,
            cuts: vec![],
            skipped: vec![],
            true_values: OnceLock::new(),
        };
        trace.keep_lasting(cuts);
        trace
    }

    /// Leaves out the tree and the rules, which the other end has.
    pub(crate) fn pack(&self, wire: &mut dyn WireBuffer) {
        wire.put(self.steps.as_flattened());
        for column in [&self.by_node, &self.starts, &self.first_reads, &self.cuts, &self.skipped] {
            wire.put(column);
        }
        self.pool.pack(wire);
    }

    pub(crate) fn unpack(tree: Tree, rules: Rules, wire: &mut dyn WireBuffer) -> Self {
        let mut steps = vec![PackedStep::default(); wire.next_len() / PackedStep::default().len()];
        wire.take_into(steps.as_flattened_mut());
        let [by_node, starts, first_reads, cuts, skipped] = [(); 5].map(|()| wire.take());
        Self {
            tree,
            rules,
            steps,
            pool: ScorePool::unpack(wire),
            by_node,
            starts,
            first_reads,
            cuts,
            skipped,
            true_values: OnceLock::new(),
        }
    }

    /// A null-window test may skip children that a later pass reads. Those are not pruned.
    fn keep_lasting(&mut self, cuts: &[StepId]) {
        let mut skipped = 0;
        for &cut in cuts {
            let node = self.steps[cut as usize - 1][0];
            let leaves: u32 = self.unvisited_children(node).map(|child| self.tree.leaves_under(child)).sum();
            if leaves > 0 && self.steps_of(node).last() == Some(&(cut + 1)) {
                skipped += leaves;
                self.cuts.push(cut);
                self.skipped.push(skipped);
            }
        }
    }

    /// The tree as it was searched: with the rules' first player, and cut off at their depth.
    /// Every node id in this trace is one of its ids.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The root's minimax value.
    pub fn value(&self) -> Score {
        self.step(self.last_step()).best
    }

    /// The nodes of perfect play, from the root to a leaf or the first chance node. The first of equal children wins.
    pub fn best_line(&self) -> Vec<NodeId> {
        std::iter::successors(Some(ROOT), |&node| self.best_child(node, self.last_step())).collect()
    }

    /// How many distinct leaves were read.
    pub fn leaves_read(&self) -> u32 {
        self.first_reads.len() as u32
    }

    /// How many distinct nodes were visited, the root included.
    pub fn nodes_visited(&self) -> u32 {
        self.tree.nodes().filter(|&node| self.visited(node)).count() as u32
    }

    /// The cutoffs that skip something, in order.
    pub fn cutoffs(&self) -> impl Iterator<Item = Cutoff> + '_ {
        self.cuts.iter().map(|&step| self.cutoff_at(step))
    }

    /// The number that the node last handed back, from MAX's side. It may be only a bound: see [`Trace::known`].
    pub fn returned(&self, node: NodeId) -> Option<Score> {
        self.final_step(node).map(|step| step.best)
    }

    /// What the search proved about the node's true value.
    pub fn known(&self, node: NodeId) -> Known {
        self.final_step(node).map_or(Known::NOTHING, |step| step.known)
    }

    /// The number of the last step. Step 0 is before the search, and step 1 enters the root.
    pub fn last_step(&self) -> u32 {
        self.steps.len() as StepId
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `id` is from 1 to the last step.
    pub(crate) fn step(&self, id: StepId) -> Step {
        Step::unpack(&self.steps[id as usize - 1], &self.pool)
    }

    #[inline]
    pub(crate) fn steps_of(&self, node: NodeId) -> &[StepId] {
        &self.by_node[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    pub(crate) fn steps_until(&self, node: NodeId, moment: StepId) -> &[StepId] {
        let steps = self.steps_of(node);
        &steps[..count_until(steps, moment)]
    }

    pub(crate) fn final_step(&self, node: NodeId) -> Option<Step> {
        self.steps_of(node).last().map(|&id| self.step(id))
    }

    /// The step that began the node's latest call, as of `moment`.
    pub(crate) fn entry(&self, node: NodeId, moment: StepId) -> Option<Step> {
        let steps = self.steps_until(node, moment);
        if self.revisits() {
            steps.iter().rev().map(|&id| self.step(id)).find(|step| step.event.begins_call())
        } else {
            steps.first().map(|&id| self.step(id))
        }
    }

    /// The node's children from left to right, as the rules have them drawn.
    pub(crate) fn drawn_children(&self, node: NodeId) -> Vec<NodeId> {
        if !self.is_redrawn() {
            return self.tree.children(node).collect();
        }
        let values = self.true_values.get_or_init(|| true_values(&self.tree).expect("the search has valued this tree"));
        sorted_children(&self.tree, self.rules.order, values, node)
    }

    pub(crate) fn is_redrawn(&self) -> bool {
        self.rules.drawn == Drawn::AsSearched && self.rules.order != Order::Given
    }

    pub(crate) fn revisits(&self) -> bool {
        self.rules.algorithm == Algorithm::Pvs
    }

    #[inline]
    pub(crate) fn visited(&self, node: NodeId) -> bool {
        !self.steps_of(node).is_empty()
    }

    pub(crate) fn unvisited_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.tree.children(node).filter(|&child| !self.visited(child))
    }

    /// The step at which a player's node took its best child, in its latest call as of `moment`.
    pub(crate) fn best_taken(&self, node: NodeId, moment: StepId) -> Option<StepId> {
        self.tree.kind(node).player()?;
        self.steps_until(node, moment).iter().rev().copied().find(|&id| self.step(id).event == Event::TakeBetter)
    }

    pub(crate) fn best_child(&self, node: NodeId, moment: StepId) -> Option<NodeId> {
        self.best_taken(node, moment).map(|taken| self.step(taken - 1).node)
    }

    /// Whether the step is a cutoff test with children still to come. Only those are worth asking about.
    pub(crate) fn may_cut(&self, id: StepId) -> bool {
        let event = |id: StepId| (1..=self.last_step()).contains(&id).then(|| self.step(id).event);
        event(id) == Some(Event::Cut) || (event(id) == Some(Event::Continue) && event(id + 1) != Some(Event::Return))
    }

    /// The first step, up to `last`, at which the other search does something else or has ended.
    pub(crate) fn first_difference(&self, other: &Self, last: StepId) -> Option<StepId> {
        (1..=last).find(|&id| id > other.last_step() || self.step(id) != other.step(id))
    }

    /// Whether the other tie rule would skip other nodes. It takes a second search.
    pub(crate) fn tie_rule_matters(&self) -> bool {
        let differs = |other: Self| self.tree.nodes().any(|node| other.visited(node) != self.visited(node));
        self.rules.prunes()
            && super::search(&self.tree, &Rules { prune: self.rules.prune.other(), ..self.rules }).is_ok_and(differs)
    }

    pub(crate) fn cutoff_steps(&self) -> &[StepId] {
        &self.cuts
    }

    /// `id` is a step whose test succeeded.
    pub(crate) fn cutoff_at(&self, id: StepId) -> Cutoff {
        let step = self.step(id);
        let at = step.node;
        let kind = if self.tree.kind(at) == Kind::Min { CutoffKind::Alpha } else { CutoffKind::Beta };
        let because = self.bound_setter(&step, if kind == CutoffKind::Alpha { Player::Max } else { Player::Min });
        let deep = because.is_some() && because != self.tree.parent(at);
        Cutoff { step: id, at, kind, pruned: self.unvisited_children(at).collect(), because, deep }
    }

    /// The node, at or above the step's own, that set this player's end of the window.
    pub(crate) fn bound_setter(&self, step: &Step, player: Player) -> Option<NodeId> {
        let depth = u32::from(step.set_at[player.pick(0, 1)]?);
        std::iter::once(step.node).chain(self.tree.ancestors(step.node)).find(|&node| self.tree.depth(node) == depth)
    }

    /// The step at which a node that is never visited was cut off.
    pub(crate) fn pruned_at(&self, node: NodeId) -> Option<StepId> {
        if self.visited(node) {
            return None;
        }
        let stopped = self.tree.ancestors(node).find(|&ancestor| self.visited(ancestor))?;
        self.steps_of(stopped).last().map(|returned| returned - 1)
    }

    pub(crate) fn leaves_read_until(&self, moment: StepId) -> u32 {
        count_until(&self.first_reads, moment) as u32
    }

    pub(crate) fn leaves_skipped_until(&self, moment: StepId) -> u32 {
        count_until(&self.cuts, moment).checked_sub(1).map_or(0, |last| self.skipped[last])
    }

    /// The side from which the listing sees scores at this node: the mover's in negamax, and otherwise MAX's.
    pub(crate) fn side(&self, node: NodeId) -> Player {
        if self.rules.algorithm == Algorithm::Negamax { negamax::mover(&self.tree, node) } else { Player::Max }
    }
}

fn count_until(steps: &[StepId], moment: StepId) -> usize {
    steps.partition_point(|&id| id <= moment)
}
