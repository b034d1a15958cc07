//! The record of a Monte Carlo search. An iteration is four steps, and any node's counts at any step are looked up.

use super::Trace;
use crate::score::{Score, ScorePool};
use crate::search::{Event, Reward, RolloutMove, Step, StepId};
use crate::tree::{Counts, NodeId, Player, ROOT};
use crate::wire::WireBuffer;

const PHASES: [Event; 4] = [Event::Select, Event::Expand, Event::Simulate, Event::BackUp];
pub(crate) const STEPS_AN_ITERATION: u32 = PHASES.len() as u32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Growth {
    /// A node, an iteration that visited it, and its total after that. They are sorted.
    pub visits: Vec<[u32; 3]>,
    /// For each iteration, the node that it simulated from, and the result.
    pub iterations: Vec<[u32; 2]>,
    /// Each node that starts with visits, with their number and its total. They are sorted.
    pub at_first: Vec<[u32; 3]>,
    pub pool: ScorePool,
    pub given: GivenResults,
}

/// The results that were typed in place of random play.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GivenResults {
    pub count: u32,
    pub unused: u32,
}

/// One iteration, as of one of its steps.
#[derive(Clone, Copy)]
pub(crate) struct Iteration {
    /// From 1.
    pub number: u32,
    pub phase: Event,
    /// Where selection stopped.
    pub selected: NodeId,
    /// The node that it simulates from: the one that it added, or the leaf that it selected.
    pub tip: NodeId,
    pub result: Score,
}

impl Iteration {
    pub fn has_reached(&self, phase: Event) -> bool {
        self.phase as u8 >= phase as u8
    }

    /// The end of the path so far.
    pub fn node(&self) -> NodeId {
        if self.phase == Event::Select { self.selected } else { self.tip }
    }
}

impl Growth {
    pub fn last_step(&self) -> StepId {
        self.iterations.len() as StepId * STEPS_AN_ITERATION
    }

    /// `None` before the search starts.
    pub fn iteration(&self, trace: &Trace, step: StepId) -> Option<Iteration> {
        let Step { node: tip, event: phase, best: result, .. } = (step > 0).then(|| self.step(step))?;
        let number = step.div_ceil(STEPS_AN_ITERATION);
        let is_new = self.counts(tip, (number - 1) * STEPS_AN_ITERATION).visits == 0;
        let selected = trace.tree.parent(tip).filter(|_| is_new).unwrap_or(tip);
        Some(Iteration { number, phase, selected, tip, result })
    }

    /// Its node is the iteration's tip, and its `best` the result.
    pub(in crate::search) fn step(&self, id: StepId) -> Step {
        let [tip, result] = self.iterations[((id - 1) / STEPS_AN_ITERATION) as usize];
        Step::new(tip, PHASES[((id - 1) % STEPS_AN_ITERATION) as usize], self.pool.get(result))
    }

    fn visits_until(&self, node: NodeId, iterations: u32) -> &[[u32; 3]] {
        let start = self.visits.partition_point(|visit| visit[0] < node);
        &self.visits[start..self.visits.partition_point(|visit| (visit[0], visit[1]) <= (node, iterations))]
    }

    pub fn counts_at_first(&self, node: NodeId) -> Counts {
        let Ok(place) = self.at_first.binary_search_by_key(&node, |row| row[0]) else { return Counts::NONE };
        let [_, visits, total] = self.at_first[place];
        Counts { visits, total: self.pool.get(total) }
    }

    pub fn counts(&self, node: NodeId, step: StepId) -> Counts {
        let stated = self.counts_at_first(node);
        let visits = self.visits_until(node, step / STEPS_AN_ITERATION);
        let total = visits.last().map_or(stated.total, |visit| self.pool.get(visit[2]));
        Counts { visits: stated.visits + visits.len() as u32, total }
    }

    /// The step that adds the node to the search's tree, which is 0 for one that it starts with.
    pub fn added_at(&self, node: NodeId) -> Option<StepId> {
        if node == ROOT || self.counts(node, 0).visits > 0 {
            return Some(0);
        }
        self.visits_until(node, u32::MAX).first().map(|visit| (visit[1] - 1) * STEPS_AN_ITERATION + 2)
    }

    /// The first of equals wins.
    pub fn most_visited(&self, trace: &Trace, node: NodeId, step: StepId) -> Option<NodeId> {
        let children =
            trace.tree.children(node).map(|child| (self.counts(child, step).visits, std::cmp::Reverse(child)));
        children.max().filter(|&(visits, _)| visits > 0).map(|(_, child)| child.0)
    }

    /// The root's mean from MAX's side. Its wins are those of the player who is not to move.
    pub(in crate::search) fn value(&self, trace: &Trace) -> Score {
        let Counts { visits, total } = self.counts(ROOT, StepId::MAX);
        let visits = Score::fraction(visits.into(), 1).unwrap_or(Score::ONE);
        let is_opponents = trace.rules.reward == Reward::Wins && trace.walk_to(ROOT).mover() == Player::Max;
        let for_max = if is_opponents { visits.checked_add(-total) } else { Some(total) };
        for_max.and_then(|total| total.checked_div(visits)).unwrap_or(total)
    }

    /// Whether the rollouts' results were given, so that no moves were played.
    pub fn is_scripted(&self) -> bool {
        self.given.count > 0
    }

    /// Empty if the result was given, or the tip is a leaf.
    pub fn rollout(&self, trace: &Trace, iteration: &Iteration) -> Vec<RolloutMove> {
        if self.is_scripted() { Vec::new() } else { trace.replay_rollout(iteration.tip, iteration.number) }
    }

    pub(in crate::search) fn pack(&self, wire: &mut dyn WireBuffer) {
        wire.put(self.visits.as_flattened());
        wire.put(self.iterations.as_flattened());
        wire.put(self.at_first.as_flattened());
        self.pool.pack(wire);
        wire.put(&[self.given.count]);
        wire.put(&[self.given.unused]);
    }

    pub(in crate::search) fn unpack(wire: &mut dyn WireBuffer) -> Self {
        Self {
            visits: wire.take_rows(),
            iterations: wire.take_rows(),
            at_first: wire.take_rows(),
            pool: ScorePool::unpack(wire),
            given: GivenResults { count: wire.take_word(), unused: wire.take_word() },
        }
    }
}
