//! What a search has recorded, and the index that lets any moment of it be looked up without replaying.

use std::sync::OnceLock;

use super::{Growth, Trace};
use crate::score::{Score, ScoreId, ScorePool};
use crate::search::step::{PackedStep, event_of};
use crate::search::{Event, Rules, Step, StepId};
use crate::tree::{NodeId, Tree};
use crate::wire::WireBuffer;

/// Each list of steps is in order.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Record {
    pub steps: Vec<PackedStep>,
    pub pool: ScorePool,
    /// The step at which each leaf was first read. A pass of deepening counts its leaves anew.
    pub first_reads: Vec<StepId>,
    /// The cutoffs. Once indexed, only those that skip something for good.
    pub cuts: Vec<StepId>,
    /// The first and last step of each pass, if there are passes.
    pub passes: Vec<[StepId; 2]>,
    pub hits: Vec<StepId>,
    /// The steps that put a new position in the table.
    pub stores: Vec<StepId>,
    /// In max-n, the payoffs that each node returned, one node after another.
    pub payoffs: Vec<ScoreId>,
    /// Monte Carlo tree search records only this.
    pub growth: Option<Growth>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Index {
    /// Node `n`'s steps, in order, are `by_node[starts[n]..starts[n + 1]]`.
    by_node: Vec<StepId>,
    starts: Vec<u32>,
    /// The cutoffs and hits that skip something for good, and the leaves skipped up to and including each.
    pub skips: Vec<StepId>,
    pub skipped: Vec<u32>,
}

impl Record {
    #[inline]
    pub fn push(&mut self, step: &Step) -> StepId {
        self.steps.push(step.pack(&mut self.pool));
        self.steps.len() as StepId
    }

    #[inline]
    pub fn step(&self, id: StepId) -> Step {
        Step::unpack(&self.steps[id as usize - 1], &self.pool)
    }

    #[inline]
    pub fn event(&self, id: StepId) -> Event {
        event_of(&self.steps[id as usize - 1])
    }

    pub fn set_payoffs(&mut self, node: NodeId, payoffs: &[Score]) {
        for (place, &payoff) in (node as usize * payoffs.len()..).zip(payoffs) {
            self.payoffs[place] = self.pool.intern(payoff);
        }
    }
}

impl Index {
    /// A counting sort. Filling from the back leaves each entry of `starts` at its node's first step.
    fn new(nodes: u32, steps: &[PackedStep]) -> Self {
        let of_nodes = || steps.iter().enumerate().filter(|(_, step)| !event_of(step).is_between_passes());
        let mut starts = vec![0; nodes as usize + 1];
        of_nodes().for_each(|(_, step)| starts[step[0] as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut by_node = vec![0; total as usize];
        for (index, step) in of_nodes().rev() {
            let start = &mut starts[step[0] as usize];
            *start -= 1;
            by_node[*start as usize] = index as StepId + 1;
        }
        Self { by_node, starts, ..Self::default() }
    }

    #[inline]
    pub fn steps_of(&self, node: NodeId) -> &[StepId] {
        &self.by_node[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

impl Trace {
    pub(in crate::search) fn index(tree: Tree, rules: Rules, record: Record) -> Self {
        let index = Index::new(tree.node_count(), &record.steps);
        let mut trace = Self { tree, rules, record, index, order: OnceLock::new(), best_line: OnceLock::new() };
        trace.keep_lasting();
        trace
    }

    /// A null-window test may skip children that a later call reads. Those are not pruned.
    fn keep_lasting(&mut self) {
        let mut candidates = [std::mem::take(&mut self.record.cuts), self.record.hits.clone()].concat();
        candidates.sort_unstable();
        let mut skipped = 0;
        for id in candidates {
            let node = self.record.steps[id as usize - 1][0];
            if self.skip_at(node, id) != Some(id) {
                continue;
            }
            let is_cut = self.record.event(id) == Event::Cut;
            let leaves_under = |node| self.tree.leaves_under(node);
            let leaves =
                if is_cut { self.unvisited_children(node, id).map(leaves_under).sum() } else { leaves_under(node) };
            if leaves > 0 {
                skipped += leaves;
                self.record.cuts.extend(is_cut.then_some(id));
                self.index.skips.push(id);
                self.index.skipped.push(skipped);
            }
        }
    }

    /// The step that leaves the rest of a node unsearched: its last cutoff, or its first hit if it is never searched.
    pub(in crate::search) fn skip_at(&self, node: NodeId, moment: StepId) -> Option<StepId> {
        let steps = self.steps_in_pass(node, moment);
        match steps.iter().rposition(|&id| self.record.event(id) != Event::Hit) {
            Some(returned) => steps[..returned].last().copied().filter(|&id| self.record.event(id) == Event::Cut),
            None => steps.first().copied(),
        }
    }

    /// Leaves out the tree and the rules, which the other end has.
    pub(crate) fn pack(&self, wire: &mut dyn WireBuffer) {
        let (record, index) = (&self.record, &self.index);
        wire.put(record.steps.as_flattened());
        wire.put(record.passes.as_flattened());
        for column in [&record.first_reads, &record.cuts, &record.hits, &record.stores, &record.payoffs] {
            wire.put(column);
        }
        record.pool.pack(wire);
        wire.put_option(record.growth.as_ref(), Growth::pack);
        for column in [&index.by_node, &index.starts, &index.skips, &index.skipped] {
            wire.put(column);
        }
    }

    pub(crate) fn unpack(tree: Tree, rules: Rules, wire: &mut dyn WireBuffer) -> Self {
        let record = Record {
            steps: wire.take_rows(),
            passes: wire.take_rows(),
            first_reads: wire.take(),
            cuts: wire.take(),
            hits: wire.take(),
            stores: wire.take(),
            payoffs: wire.take(),
            pool: ScorePool::unpack(wire),
            growth: wire.take_option(Growth::unpack),
        };
        let index = Index { by_node: wire.take(), starts: wire.take(), skips: wire.take(), skipped: wire.take() };
        Self { tree, rules, record, index, order: OnceLock::new(), best_line: OnceLock::new() }
    }
}
