//! A finished search. A question that names no moment is about its last pass.

mod certainty;
mod cutoff;
mod growth;
mod index;
mod passes;
mod rollout;
mod table;

use std::sync::OnceLock;

pub(crate) use certainty::{Certainty, Worth};
pub use cutoff::Cutoff;
pub(super) use growth::Growth;
pub(crate) use growth::{GivenResults, Iteration, STEPS_AN_ITERATION};
use index::Index;
pub(super) use index::Record;
pub(crate) use passes::Pass;
pub(crate) use rollout::RolloutMove;
pub(super) use rollout::play_out;
pub(crate) use table::TableEntry;

use super::{Algorithm, Drawn, Event, Known, MoveOrder, Order, Rules, Step, StepId, true_values};

use crate::score::Score;
use crate::tree::{Kind, NodeId, Opponent, Player, ROOT, Tree};

/// The record of one search.
#[derive(Clone, Debug)]
pub struct Trace {
    tree: Tree,
    rules: Rules,
    record: Record,
    index: Index,
    /// These two are worked out only when they are asked for.
    order: OnceLock<MoveOrder>,
    best_line: OnceLock<Vec<NodeId>>,
}

impl Trace {
    /// The tree as it was searched: with the rules' first player and opponent, and cut off at their depth. For Monte
    /// Carlo on a game, it is the part that was grown. Every node id in this trace is one of its ids.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The root's minimax value, or its first payoff. Outside a starting window it is only a bound: see
    /// [`Trace::known`]. For Monte Carlo it is an estimate: the root's mean, from MAX's side.
    pub fn value(&self) -> Score {
        self.growth().map_or_else(|| self.step(self.last_step()).best, |growth| growth.value(self))
    }

    /// The nodes of perfect play, from the root to a leaf or the first chance node. The first of equal children wins.
    /// It is the root alone if the value is only a bound. For Monte Carlo it follows the most visited children.
    pub fn best_line(&self) -> Vec<NodeId> {
        let end = self.last_step();
        let follow =
            |next: &dyn Fn(NodeId) -> Option<NodeId>| std::iter::successors(Some(ROOT), |&node| next(node)).collect();
        let rules = &self.rules;
        let shows_every_choice =
            !rules.has_table() && rules.algorithm != Algorithm::Mtdf && rules.window.or(rules.bounds).is_none();
        let line = self.best_line.get_or_init(|| match self.growth() {
            Some(growth) => follow(&|node| growth.most_visited(self, node, end)),
            None if shows_every_choice => follow(&|node| self.best_child(node, end)),
            None if !self.known(ROOT).is_exact() => vec![ROOT],
            None => {
                let values = true_values(&self.tree).expect("the search has valued this tree");
                follow(&|node| {
                    self.tree.kind(node).player()?;
                    self.searched_children(node).find(|&child| values[child as usize] == values[node as usize])
                })
            }
        });
        line.clone()
    }

    /// In the last pass's order, as far as that went, and then in the rules' order.
    fn searched_children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let takes = self.steps_of(node).iter().filter(|&&id| self.record.event(id).is_take());
        takes.map(|&id| self.result_at(id).node).chain(self.move_order().children(node))
    }

    /// How many distinct leaves were read.
    pub fn leaves_read(&self) -> u32 {
        self.leaves_in_order().len() as u32
    }

    pub(crate) fn leaves_in_order(&self) -> impl ExactSizeIterator<Item = NodeId> + '_ {
        self.in_pass(&self.record.first_reads, self.last_step()).iter().map(|&id| self.step(id).node)
    }

    /// How many distinct nodes were visited, the root included.
    pub fn nodes_visited(&self) -> u32 {
        self.tree.nodes().filter(|&node| self.visited(node)).count() as u32
    }

    /// The number that the node last handed back, from MAX's side. It may be only a bound: see [`Trace::known`].
    pub fn returned(&self, node: NodeId) -> Option<Score> {
        self.final_step(node).map(|step| step.best)
    }

    /// The payoffs that max-n gave the node, one for each player. Empty for any other search.
    pub fn payoffs(&self, node: NodeId) -> Vec<Score> {
        let players = self.tree.players();
        self.record.payoffs[node as usize * players..][..players].iter().map(|&id| self.record.pool.get(id)).collect()
    }

    /// What the search proved about the node's true value.
    pub fn known(&self, node: NodeId) -> Known {
        self.final_step(node).map_or(self.rules.score_range().into(), |step| step.known)
    }

    /// The number of the last step. Step 0 is before the search.
    pub fn last_step(&self) -> u32 {
        self.growth().map_or(self.record.steps.len() as StepId, Growth::last_step)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub(crate) fn growth(&self) -> Option<&Growth> {
        self.record.growth.as_ref()
    }

    /// How many results were typed for Monte Carlo's rollouts, and how many of those it left.
    pub(crate) fn given_results(&self) -> GivenResults {
        self.growth().map_or_else(GivenResults::default, |growth| growth.given)
    }

    /// `id` is from 1 to the last step.
    pub(crate) fn step(&self, id: StepId) -> Step {
        self.growth().map_or_else(|| self.record.step(id), |growth| growth.step(id))
    }

    /// The child's return that a step takes or acts on. For a hit, the step that stored the position.
    pub(crate) fn result_at(&self, id: StepId) -> Step {
        self.step(self.step(id).source)
    }

    #[inline]
    pub(crate) fn steps_of(&self, node: NodeId) -> &[StepId] {
        self.steps_in_pass(node, StepId::MAX)
    }

    pub(crate) fn steps_until(&self, node: NodeId, moment: StepId) -> &[StepId] {
        let steps = self.steps_in_pass(node, moment);
        &steps[..count_until(steps, moment)]
    }

    pub(crate) fn final_step(&self, node: NodeId) -> Option<Step> {
        self.steps_of(node).last().map(|&id| self.step(id))
    }

    /// The node's steps in its latest call, as of `moment`.
    pub(crate) fn latest_call(&self, node: NodeId, moment: StepId) -> &[StepId] {
        let steps = self.steps_until(node, moment);
        let start = self.revisits().then(|| steps.iter().rposition(|&id| self.record.event(id).begins_call()));
        &steps[start.flatten().unwrap_or(0)..]
    }

    /// The step that began the node's latest call, as of `moment`.
    pub(crate) fn entry(&self, node: NodeId, moment: StepId) -> Option<Step> {
        self.latest_call(node, moment).first().map(|&id| self.step(id))
    }

    fn move_order(&self) -> &MoveOrder {
        self.order
            .get_or_init(|| MoveOrder::new(&self.tree, self.rules.order).expect("the search has ordered this tree"))
    }

    /// The node's children from left to right, as the rules have them drawn.
    pub(crate) fn drawn_children(&self, node: NodeId) -> Vec<NodeId> {
        if self.is_redrawn() { self.move_order().children(node).collect() } else { self.tree.children(node).collect() }
    }

    pub(crate) fn is_redrawn(&self) -> bool {
        self.rules.drawn == Drawn::AsSearched && self.rules.order != Order::Given
    }

    pub(crate) fn revisits(&self) -> bool {
        self.rules.algorithm.about().revisits
    }

    #[inline]
    pub(crate) fn visited(&self, node: NodeId) -> bool {
        match self.growth() {
            Some(growth) => growth.counts(node, StepId::MAX).visits > 0,
            None => !self.steps_of(node).is_empty(),
        }
    }

    /// Whether the node is a leaf only because the pass at `moment`, or the whole search, stops there.
    pub(crate) fn is_estimated(&self, node: NodeId, moment: StepId) -> bool {
        self.tree.is_estimate(node)
            || (self.horizon(moment) == Some(self.tree.depth(node)) && self.tree.kind(node) != Kind::Leaf)
    }

    /// The step at which a player's node took its best child, in its latest call as of `moment`.
    pub(crate) fn best_taken(&self, node: NodeId, moment: StepId) -> Option<StepId> {
        self.tree.kind(node).player()?;
        self.steps_until(node, moment).iter().rev().copied().find(|&id| self.record.event(id) == Event::TakeBetter)
    }

    pub(crate) fn best_child(&self, node: NodeId, moment: StepId) -> Option<NodeId> {
        self.best_taken(node, moment).map(|taken| self.result_at(taken).node)
    }

    /// The first step, up to `last`, at which the other search does something else or has ended.
    pub(crate) fn first_difference(&self, other: &Self, last: StepId) -> Option<StepId> {
        // A child that is added later in the order changes nothing that has happened so far.
        let seen = |trace: &Self, id| Step { is_last: false, ..trace.step(id) };
        // A game's grown tree is numbered by how far the search goes on.
        let is_same = |id| match self.growth().and(other.growth()) {
            Some(_) => self.tree.full_title(self.step(id).node) == other.tree.full_title(other.step(id).node),
            None => seen(self, id) == seen(other, id),
        };
        (1..=last).find(|&id| id > other.last_step() || !is_same(id))
    }

    /// The same tree searched under changed rules, if it can be.
    pub(crate) fn again(&self, change: impl FnOnce(&mut Rules)) -> Option<Self> {
        let mut rules = Rules { opponent: Opponent::Perfect, ..self.rules };
        change(&mut rules);
        super::search(&self.tree, &rules).ok()
    }

    /// The same search of a changed copy of its own tree, if that can be searched.
    pub(crate) fn again_on(&self, tree: &Tree) -> Option<Self> {
        super::search(tree, &Rules { opponent: Opponent::Perfect, ..self.rules }).ok()
    }

    /// These two count over all passes.
    pub(crate) fn leaves_read_until(&self, moment: StepId) -> u32 {
        count_until(&self.record.first_reads, moment) as u32
    }

    pub(crate) fn leaves_skipped_until(&self, moment: StepId) -> u32 {
        count_until(&self.index.skips, moment).checked_sub(1).map_or(0, |last| self.index.skipped[last])
    }

    /// The side from which the listing sees scores at this node: the mover's in negamax, and otherwise MAX's.
    pub(crate) fn side(&self, node: NodeId) -> Player {
        if self.rules.algorithm == Algorithm::Negamax { self.tree.mover(node) } else { Player::Max }
    }
}

fn count_until(steps: &[StepId], moment: StepId) -> usize {
    steps.partition_point(|&id| id <= moment)
}
