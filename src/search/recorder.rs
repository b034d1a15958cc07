//! Turns what a search does into steps, and works out what the search itself need not know:
//! what is proved about each node, and which ancestor set each bound.

use super::step::PackedStep;
use super::{Algorithm, Event, Known, MoveOrder, Problem, Rules, SearchError, Searched, Step, StepId, Trace, Window};
use crate::progress::{self, Phase};
use crate::score::{Score, ScorePool};
use crate::tree::{Kind, NodeId, Tree};

pub(super) struct Recorder<'a> {
    tree: &'a Tree,
    rules: &'a Rules,
    order: &'a MoveOrder<'a>,
    steps: Vec<PackedStep>,
    most_steps: usize,
    pool: ScorePool,
    leaves: u32,
    calls: Vec<Call>,
    /// The call that ended last, and what was then known about its node.
    finished: (NodeId, Known),
    /// For a search that visits nodes twice: the step at which each node's latest call ended, or 0.
    ended_at: Vec<StepId>,
    first_reads: Vec<StepId>,
    cuts: Vec<StepId>,
}

/// An inner node that is being searched.
struct Call {
    state: Step,
    /// Leaves below the children that are still to come.
    leaves_to_come: u32,
    /// What the children taken in this call prove, as if there were no others.
    taken: Known,
    /// On a second visit, what earlier calls proved about the children still to come. The next child's is last.
    to_come: Vec<Known>,
}

impl<'a> Recorder<'a> {
    pub fn new(Problem { tree, rules, order }: &'a Problem, most_steps: usize) -> Result<Self, Box<SearchError>> {
        let nodes = tree.node_count() as usize;
        // Minimax's count is known, and reserving it avoids holding two large buffers while one grows.
        let steps = if rules.prunes() { 0 } else { 3 * nodes - tree.leaf_count() as usize };
        if steps > most_steps {
            return Err(SearchError::TooManySteps.into());
        }
        Ok(Self {
            tree,
            most_steps,
            rules,
            order,
            steps: Vec::with_capacity(steps),
            pool: ScorePool::default(),
            leaves: tree.leaf_count(),
            calls: Vec::new(),
            finished: (0, Known::NOTHING),
            ended_at: vec![0; if rules.algorithm == Algorithm::Pvs { nodes } else { 0 }],
            first_reads: Vec::new(),
            cuts: Vec::new(),
        })
    }

    pub fn read(&mut self, leaf: NodeId, window: Window, score: Score) -> Searched {
        if self.earlier_end(leaf).is_none() {
            progress::report(Phase::Searching, self.first_reads.len() as u32, self.leaves);
            self.first_reads.push(self.steps.len() as StepId + 1);
        }
        let step = self.begin(leaf, Event::Read, window, score, Known::exactly(score));
        self.end(&step)
    }

    pub fn enter(&mut self, node: NodeId, window: Window, best: Score) {
        let earlier = self.earlier_end(node);
        let state = self.begin(node, Event::Enter, window, best, earlier.map_or(Known::NOTHING, |step| step.known));
        self.steps.push(state.pack(&mut self.pool));
        let to_come = if earlier.is_some() { self.proved_earlier(node) } else { Vec::new() };
        self.calls.push(Call {
            state,
            leaves_to_come: self.tree.leaves_under(node),
            taken: Known::exactly(best),
            to_come,
        });
    }

    /// What is known of the last child, of the last two, and so on, leaving out only the first.
    fn proved_earlier(&self, node: NodeId) -> Vec<Known> {
        let player = self.tree.kind(node).player().unwrap_or_default();
        let children: Vec<NodeId> = self.order.children(node).skip(1).collect();
        let mut so_far = Known::exactly(player.worst());
        let with_child = |&child: &NodeId| {
            so_far = so_far.or(player, self.earlier_end(child).map_or(Known::NOTHING, |step| step.known));
            so_far
        };
        children.iter().rev().map(with_child).collect()
    }

    pub fn take(&mut self, best: Score) {
        let (child, proved) = self.finished;
        let Some(call) = self.calls.last_mut() else { return };
        let (tree, node) = (self.tree, call.state.node);
        let is_first = call.leaves_to_come == tree.leaves_under(node);
        call.leaves_to_come -= tree.leaves_under(child);
        let is_last = call.leaves_to_come == 0;
        call.state.known = match tree.kind(node).player() {
            Some(player) => {
                call.taken = call.taken.or(player, proved);
                if is_last { call.taken } else { call.taken.or(player, call.to_come.pop().unwrap_or(Known::NOTHING)) }
            }
            None if is_last => Known::exactly(best),
            None => Known::NOTHING,
        };
        call.state.event = if is_first || best != call.state.best { Event::TakeBetter } else { Event::TakeNoBetter };
        call.state.best = best;
        self.steps.push(call.state.pack(&mut self.pool));
    }

    /// `window` is as it stands after the listing's update.
    pub fn test(&mut self, window: Window, cut: bool) {
        let depth = self.calls.len().saturating_sub(1) as u8;
        let Some(Call { state, leaves_to_come, .. }) = self.calls.last_mut() else { return };
        if window.alpha != state.window.alpha {
            state.set_at[0] = Some(depth);
        }
        if window.beta != state.window.beta {
            state.set_at[1] = Some(depth);
        }
        state.window = window;
        state.event = match (cut, *leaves_to_come) {
            (false, _) => Event::Continue,
            (true, 0) => Event::CutNothing,
            (true, _) => Event::Cut,
        };
        self.steps.push(state.pack(&mut self.pool));
        if state.event == Event::Cut {
            self.cuts.push(self.steps.len() as StepId);
        }
    }

    pub fn search_again(&mut self) {
        if let Some(call) = self.calls.last_mut() {
            call.state.event = Event::SearchAgain;
            self.steps.push(call.state.pack(&mut self.pool));
        }
    }

    pub fn leave(&mut self, returned: Score) -> Searched {
        match self.calls.pop() {
            Some(call) => self.end(&Step { event: Event::Return, best: returned, ..call.state }),
            None => Ok(returned),
        }
    }

    pub fn calls_made(&self) -> u32 {
        self.steps.iter().filter(|step| Step::unpack(step, &self.pool).event.begins_call()).count() as u32
    }

    pub fn finish(self) -> Trace {
        Trace::index(self.tree.clone(), *self.rules, self.steps, self.pool, self.first_reads, &self.cuts)
    }

    #[inline]
    fn begin(&self, node: NodeId, event: Event, window: Window, best: Score, known: Known) -> Step {
        let mut step = Step { node, event, best, window, known, set_at: [None; 2], testing: false };
        if let Some(Call { state: caller, .. }) = self.calls.last() {
            step.testing = caller.testing || window.alpha.nudge != 0 || window.beta.nudge != 0;
            if !step.testing && self.tree.kind(caller.node) != Kind::Chance {
                step.set_at = caller.set_at;
            }
        }
        step
    }

    #[inline]
    fn end(&mut self, step: &Step) -> Searched {
        self.steps.push(step.pack(&mut self.pool));
        self.finished = (step.node, step.known);
        if let Some(ended_at) = self.ended_at.get_mut(step.node as usize) {
            *ended_at = self.steps.len() as StepId;
        }
        if self.steps.len() > self.most_steps { Err(SearchError::TooManySteps.into()) } else { Ok(step.best) }
    }

    #[inline]
    fn earlier_end(&self, node: NodeId) -> Option<Step> {
        let index = self.ended_at.get(node as usize)?.checked_sub(1)?;
        Some(Step::unpack(&self.steps[index as usize], &self.pool))
    }
}
