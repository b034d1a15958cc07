//! The state of a search at one step. It is looked up, never replayed, so it cannot depend on how the step was reached.

use crate::choice::choices;
use crate::search::{Certainty, Event, Iteration, Known, Label, RolloutMove, Step, StepId, Trace, Worth};
use crate::tree::{Counts, NodeId, ROOT, Tree};

choices! {
    #[derive(Default)]
    pub(crate) enum NodeState {
        #[default]
        Waiting = "waiting",
        /// On the path down to the active node.
        Open = "open",
        Active = "active",
        Done = "done",
        Pruned = "pruned",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub trace: &'a Trace,
    pub at: StepId,
}

impl<'a> Frame<'a> {
    pub fn new(trace: &'a Trace, at: StepId) -> Self {
        Self { trace, at: at.min(trace.last_step()) }
    }

    pub fn end(trace: &'a Trace) -> Self {
        Self::new(trace, StepId::MAX)
    }

    pub fn tree(self) -> &'a Tree {
        self.trace.tree()
    }

    pub fn is_finished(self) -> bool {
        self.at == self.trace.last_step()
    }

    /// `None` before the search starts.
    pub fn step(self) -> Option<Step> {
        (self.at > 0).then(|| self.trace.step(self.at))
    }

    /// The node's latest step so far.
    pub fn latest(self, node: NodeId) -> Option<Step> {
        self.trace.steps_until(node, self.at).last().map(|&id| self.trace.step(id))
    }

    pub fn state(self, node: NodeId) -> NodeState {
        if self.trace.growth().is_some() {
            return match self.iteration().map(|iteration| iteration.node()) {
                Some(active) if active == node => NodeState::Active,
                Some(active) if self.tree().contains(node, active) => NodeState::Open,
                _ if self.is_grown(node) => NodeState::Done,
                _ => NodeState::Waiting,
            };
        }
        match self.trace.steps_until(node, self.at).last() {
            Some(&id) if id == self.at => NodeState::Active,
            Some(&id) if self.trace.step(id).event.ends_call() => NodeState::Done,
            Some(_) => NodeState::Open,
            None if self.trace.pruned_at(node, self.at).is_some_and(|cut| cut <= self.at) => NodeState::Pruned,
            None => NodeState::Waiting,
        }
    }

    /// The node that the step is about. Before the search, the root.
    pub fn active(self) -> NodeId {
        self.iteration().map(|iteration| iteration.node()).or(self.step().map(|step| step.node)).unwrap_or(ROOT)
    }

    /// The node whose lines are running. One that is only scored or looked up runs none of its own.
    pub fn running(self) -> NodeId {
        let is_brief = self.step().is_some_and(|step| matches!(step.event, Event::Read | Event::Hit));
        self.tree().parent(self.active()).filter(|_| is_brief).unwrap_or(self.active())
    }

    /// The depth at which this pass stops, if deeper passes follow. All that it finds is then an estimate.
    pub fn horizon(self) -> Option<u32> {
        self.trace.horizon(self.at)
    }

    /// `None` but in a Monte Carlo search that has started.
    pub fn iteration(self) -> Option<Iteration> {
        self.trace.growth()?.iteration(self.trace, self.at)
    }

    /// The random moves of this step's iteration.
    pub fn rollout(self) -> Vec<RolloutMove> {
        let both = self.trace.growth().zip(self.iteration());
        both.map_or(Vec::new(), |(growth, iteration)| growth.rollout(self.trace, &iteration))
    }

    pub fn counts(self, node: NodeId) -> Counts {
        self.trace.growth().map_or(Counts::NONE, |growth| growth.counts(node, self.at))
    }

    /// Says whether the search has come to the node by this step.
    pub fn has_reached(self, node: NodeId) -> bool {
        self.latest(node).is_some() || self.is_grown(node)
    }

    /// Whether Monte Carlo has added the node to its tree.
    pub fn is_grown(self, node: NodeId) -> bool {
        self.trace.growth().and_then(|growth| growth.added_at(node)).is_some_and(|added| added <= self.at)
    }

    /// In a pass with a horizon, it is known only of the tree down to there.
    pub fn known(self, node: NodeId) -> Known {
        self.latest(node).map_or(self.trace.rules().score_range().into(), |step| step.known)
    }

    pub fn worth(self, node: NodeId) -> Worth {
        self.trace.worth(node, self.at, self.known(node))
    }

    pub fn certainty(self, node: NodeId) -> Certainty {
        self.worth(node).certainty
    }

    /// What the node's best so far rests on, which may be surer than its other moves are.
    pub fn certainty_of_best(self, node: NodeId) -> Certainty {
        self.certainty(self.trace.best_child(node, self.at).unwrap_or(node))
    }

    /// The label as the node shows it.
    pub fn label_text(self, node: NodeId) -> Option<String> {
        self.label(node).map(|label| self.certainty(node).typeset(label))
    }

    pub fn label(self, node: NodeId) -> Option<Label> {
        let (step, range) = (self.latest(node)?, self.trace.rules().score_range());
        // An end that is only the bound on every score says nothing about this node.
        let low =
            if step.known.low == range.low && !step.known.is_exact() { Known::NOTHING.low } else { step.known.low };
        let high =
            if step.known.high == range.high && !step.known.is_exact() { Known::NOTHING.high } else { step.known.high };
        Known { low, high }.label(step.best)
    }

    /// Whether the node's latest call has a null window that its parent made for it, and did not merely hand on.
    pub fn is_tested(self, node: NodeId) -> bool {
        let Some(&begun) = self.trace.latest_call(node, self.at).first() else { return false };
        let entry = self.trace.step(begun);
        let caller = self.tree().parent(node).and_then(|parent| Self::new(self.trace, begun).latest(parent));
        entry.testing && caller.is_some_and(|caller| caller.window != entry.window)
    }

    /// The leaves below the node that have been read, and that have been skipped.
    pub fn progress(self, node: NodeId) -> (u32, u32) {
        let trace = self.trace;
        let steps = trace.steps_until(node, self.at);
        let (mut read, mut skipped) = (0, 0);
        let mut count_call = |begun: StepId, until: StepId| {
            read += trace.leaves_read_until(until) - trace.leaves_read_until(begun - 1);
            skipped += trace.leaves_skipped_until(until) - trace.leaves_skipped_until(begun - 1);
        };
        let Some((&first, &last)) = steps.first().zip(steps.last()) else {
            return (0, if self.state(node) == NodeState::Pruned { self.tree().leaves_under(node) } else { 0 });
        };
        let mut begun = first;
        if trace.revisits() && node != ROOT {
            for pair in steps.windows(2).filter(|pair| trace.step(pair[0]).event.ends_call()) {
                count_call(std::mem::replace(&mut begun, pair[1]), pair[0]);
            }
        }
        count_call(begun, if trace.step(last).event.ends_call() { last } else { self.at });
        (read, skipped)
    }

    /// The node at which the search turns round next, or last turned round.
    pub fn nearest_leaf(self) -> NodeId {
        if self.trace.growth().is_some() {
            return self.active();
        }
        let mut id = self.at.max(1);
        let descending = matches!(self.trace.step(id).event, Event::Enter | Event::BeginPass);
        while !matches!(self.trace.step(id).event, Event::Read | Event::Hit) {
            id = if descending { id + 1 } else { id - 1 };
        }
        self.trace.step(id).node
    }

    pub fn next_cutoff(self) -> Option<StepId> {
        let cuts = self.trace.cutoff_steps();
        cuts.get(cuts.partition_point(|&cut| cut <= self.at)).copied()
    }

    /// The active node's next step, which passes over the whole of a child's search. Likewise a pass or an iteration.
    pub fn step_over(self) -> StepId {
        let trace = self.trace;
        let next = match self.step() {
            _ if trace.growth().is_some() => {
                (self.at + 1..=trace.last_step()).find(|&id| trace.step(id).event == Event::BackUp)
            }
            Some(step) if step.event == Event::BeginPass => trace.pass_at(self.at).map(|pass| pass.last),
            Some(step) if !step.event.ends_call() => {
                trace.steps_in_pass(step.node, self.at).iter().copied().find(|&id| id > self.at)
            }
            _ => None,
        };
        next.unwrap_or(self.at + 1).min(self.trace.last_step())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::{Rules, search};
    use crate::testing::{DEFAULT_TREE, Variety, any_rules, any_tree, seeded, tree};

    #[test]
    fn the_worked_example_at_its_alpha_cutoff() {
        let trace = search(&tree(DEFAULT_TREE), &Rules::default()).unwrap();
        let frame = Frame::new(&trace, 33);
        let labels: Vec<_> =
            [0, 1, 5, 8, 12].map(|node| frame.label(node).map_or(String::new(), Label::typeset)).into();
        assert_eq!(labels, ["≥5", "5", "≥6", "≤2", ""]);
        use NodeState::*;
        assert_eq!([0, 1, 7, 8, 12, 14].map(|node| frame.state(node)), [Open, Done, Pruned, Active, Pruned, Pruned]);
        assert_eq!(Frame::new(&trace, 32).state(12), Waiting);
        assert_eq!(Frame::new(&trace, 0).next_cutoff(), Some(16));
        assert_eq!(Frame::new(&trace, 1).step_over(), 21);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_looked_up_frame_is_the_one_that_replaying_gives(
            tree in any_tree(Variety { teams: true, ..Variety::default() }),
            rules in any_rules(),
        ) {
            let trace = search(&tree, &rules).unwrap();
            let mut replayed = vec![None; tree.node_count() as usize];
            for at in 1..=trace.last_step() {
                let (frame, step) = (Frame::new(&trace, at), trace.step(at));
                if !step.event.is_between_passes() {
                    replayed[step.node as usize] = Some(step);
                }
                for node in tree.nodes() {
                    prop_assert_eq!(frame.latest(node), replayed[node as usize]);
                    let below = || tree.leaves().filter(|&leaf| tree.contains(node, leaf));
                    let read = below().filter(|&leaf| replayed[leaf as usize].is_some()).count() as u32;
                    let skipped = below().filter(|&leaf| frame.state(leaf) == NodeState::Pruned).count() as u32;
                    prop_assert_eq!(frame.progress(node), (read, skipped));
                }
            }
            let (read, skipped) = Frame::end(&trace).progress(ROOT);
            prop_assert_eq!(read + skipped, tree.leaf_count());
        }
    }
}
