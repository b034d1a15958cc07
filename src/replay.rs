//! The state of a search at one step. It is looked up, never replayed, so it cannot depend on how the step was reached.

use crate::choice::choices;
use crate::search::{Event, Known, Label, Step, StepId, Trace};
use crate::tree::{NodeId, ROOT, Tree};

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
        match self.trace.steps_until(node, self.at).last() {
            Some(&id) if id == self.at => NodeState::Active,
            Some(&id) if self.trace.step(id).event.ends_call() => NodeState::Done,
            Some(_) => NodeState::Open,
            None if self.trace.pruned_at(node).is_some_and(|cut| cut <= self.at) => NodeState::Pruned,
            None => NodeState::Waiting,
        }
    }

    pub fn known(self, node: NodeId) -> Known {
        self.latest(node).map_or(Known::NOTHING, |step| step.known)
    }

    pub fn label(self, node: NodeId) -> Option<Label> {
        self.latest(node).and_then(|step| step.known.label(step.best))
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

    /// The leaf that the search is going down to, or coming back from.
    pub fn nearest_leaf(self) -> NodeId {
        let mut id = self.at.max(1);
        let descending = self.trace.step(id).event.begins_call();
        while self.trace.step(id).event != Event::Read {
            id = if descending { id + 1 } else { id - 1 };
        }
        self.trace.step(id).node
    }

    pub fn next_cutoff(self) -> Option<StepId> {
        let cuts = self.trace.cutoff_steps();
        cuts.get(cuts.partition_point(|&cut| cut <= self.at)).copied()
    }

    /// The active node's next step, which passes over the whole of a child's search.
    pub fn step_over(self) -> StepId {
        let next = self.step().filter(|step| !step.event.ends_call()).and_then(|step| {
            self.trace.steps_of(step.node).get(self.trace.steps_until(step.node, self.at).len()).copied()
        });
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
                replayed[step.node as usize] = Some(step);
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
