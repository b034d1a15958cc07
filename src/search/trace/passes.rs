//! The passes of iterative deepening and of MTD(f), and what a transposition table did in them.
//!
//! A pass of deepening searches another tree than the one before it, so a question about one moment sees only that
//! pass's steps. All the passes of MTD(f) search one tree, and what they prove adds up.

use super::{Trace, count_until};
use crate::search::{Step, StepId};
use crate::tree::NodeId;

#[derive(Clone, Copy)]
pub(crate) struct Pass {
    /// From 1. In deepening it is the depth too.
    pub number: u32,
    pub first: StepId,
    pub last: StepId,
    pub begun: Step,
    pub ended: Step,
}

impl Trace {
    pub(crate) fn pass_count(&self) -> u32 {
        self.record.passes.len() as u32
    }

    pub(crate) fn pass(&self, number: u32) -> Pass {
        let [first, last] = self.record.passes[number as usize - 1];
        Pass { number, first, last, begun: self.step(first), ended: self.step(last) }
    }

    /// Step 0 counts as the first pass's.
    pub(crate) fn pass_at(&self, moment: StepId) -> Option<Pass> {
        (self.pass_count() > 0).then(|| self.pass(self.pass_number(moment)))
    }

    pub(super) fn pass_number(&self, moment: StepId) -> u32 {
        self.record.passes.partition_point(|&[first, _]| first <= moment).max(1) as u32
    }

    /// The depth at which the pass stops, if that is short of the tree's own leaves.
    pub(crate) fn horizon(&self, moment: StepId) -> Option<u32> {
        self.rules.deepens().then(|| self.pass_number(moment)).filter(|&depth| depth < self.pass_count())
    }

    /// Those of the steps that a question about this moment sees.
    #[inline]
    pub(in crate::search) fn in_pass<'a>(&self, steps: &'a [StepId], moment: StepId) -> &'a [StepId] {
        if !self.rules.deepens() {
            return steps;
        }
        between(steps, self.record.passes[self.pass_number(moment) as usize - 1])
    }

    #[inline]
    pub(crate) fn steps_in_pass(&self, node: NodeId, moment: StepId) -> &[StepId] {
        self.in_pass(self.index.steps_of(node), moment)
    }

    /// The nodes that the pass is the first to score, in order.
    pub(crate) fn scored_in(&self, pass: &Pass) -> impl ExactSizeIterator<Item = NodeId> + '_ {
        between(&self.record.first_reads, [pass.first, pass.last]).iter().map(|&id| self.step(id).node)
    }

    /// The steps that first score a node in their pass, over all passes.
    pub(crate) fn scoring_steps(&self) -> &[StepId] {
        &self.record.first_reads
    }

    /// Over all passes.
    pub(crate) fn scores_read(&self) -> u32 {
        self.record.first_reads.len() as u32
    }

    /// The steps so far that put a new position in this pass's table.
    pub(crate) fn stores_until(&self, moment: StepId) -> &[StepId] {
        let stores = self.in_pass(&self.record.stores, moment);
        &stores[..count_until(stores, moment)]
    }

    pub(crate) fn hits_until(&self, moment: StepId) -> &[StepId] {
        let hits = self.in_pass(&self.record.hits, moment);
        &hits[..count_until(hits, moment)]
    }
}

fn between(steps: &[StepId], [first, last]: [StepId; 2]) -> &[StepId] {
    &steps[count_until(steps, first - 1)..count_until(steps, last)]
}
