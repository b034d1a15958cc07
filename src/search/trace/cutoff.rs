//! The cutoffs of a finished search, and why each happened.

use super::Trace;
use crate::search::{CutoffKind, Event, RuleKey, Step, StepId};
use crate::tree::{NodeId, Player};

/// A cutoff that skips at least one child.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Trace {
    /// The cutoffs that skip something, in order. With iterative deepening, those of the last pass.
    pub fn cutoffs(&self) -> impl Iterator<Item = Cutoff> + '_ {
        self.in_pass(&self.record.cuts, self.last_step()).iter().map(|&step| self.cutoff_at(step))
    }

    /// Of all passes.
    pub(crate) fn cutoff_steps(&self) -> &[StepId] {
        &self.record.cuts
    }

    /// Whether the step is a cutoff test with children still to come. Only those are worth asking about.
    pub(crate) fn may_cut(&self, id: StepId) -> bool {
        let is_open_test = |step: Step| matches!(step.event, Event::Cut | Event::Continue) && !step.is_last;
        (1..=self.last_step()).contains(&id) && is_open_test(self.step(id))
    }

    /// `id` is a step whose test succeeded.
    pub(crate) fn cutoff_at(&self, id: StepId) -> Cutoff {
        let step = self.step(id);
        let (at, kind) = (step.node, step.met.unwrap_or(CutoffKind::Beta));
        let because = self.bound_setter(&step, kind.holder());
        let deep = because.is_some() && because != self.tree.parent(at);
        Cutoff { step: id, at, kind, pruned: self.unvisited_children(at, id).collect(), because, deep }
    }

    /// The node, at or above the step's own, that set this player's end of the window.
    pub(crate) fn bound_setter(&self, step: &Step, player: Player) -> Option<NodeId> {
        let depth = u32::from(step.set_at[player.pick(0, 1)]?);
        std::iter::once(step.node).chain(self.tree.ancestors(step.node)).find(|&node| self.tree.depth(node) == depth)
    }

    /// The children that the pass at `moment` never visits.
    pub(crate) fn unvisited_children(&self, node: NodeId, moment: StepId) -> impl Iterator<Item = NodeId> + '_ {
        self.tree.children(node).filter(move |&child| self.steps_in_pass(child, moment).is_empty())
    }

    /// The cutoff or the hit that keeps the pass at `moment` from ever visiting the node.
    pub(crate) fn pruned_at(&self, node: NodeId, moment: StepId) -> Option<StepId> {
        let is_visited = |node: &NodeId| !self.steps_in_pass(*node, moment).is_empty();
        if is_visited(&node) {
            return None;
        }
        self.skip_at(self.tree.ancestors(node).find(is_visited)?, moment)
    }

    /// Whether the other tie rule would skip other nodes. It takes a second search.
    pub(crate) fn tie_rule_matters(&self) -> bool {
        let differs = |other: Self| self.tree.nodes().any(|node| other.visited(node) != self.visited(node));
        self.rules.applies(RuleKey::Prune) && self.again(|rules| rules.prune = rules.prune.other()).is_some_and(differs)
    }
}
