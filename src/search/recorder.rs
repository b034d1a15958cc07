//! Turns what a search does into steps, and works out what the search itself need not know:
//! what is proved about each node, and which ancestor set each bound.

use std::rc::Rc;

use super::trace::Record;
use super::transposition::TranspositionTable;
use super::{
    Algorithm, CutoffKind, Event, Known, MoveOrder, Problem, Remainder, Rules, SearchError, Searched, Step, StepId,
    Trace, Window,
};
use crate::progress::{
    Phase, {self},
};
use crate::score::Score;
use crate::tree::{Kind, NodeId, ROOT, Tree};

pub(super) struct Recorder<'a> {
    tree: &'a Tree,
    rules: &'a Rules,
    order: Rc<MoveOrder>,
    record: Record,
    most_steps: usize,
    /// All that is known of a node before it is searched.
    unread: Known,
    calls: Vec<Call>,
    /// The call that ended last, and what was then known about its node.
    finished: (NodeId, Known),
    /// For a search that visits nodes twice: the step at which each node's latest call ended, or 0.
    ended_at: Vec<StepId>,
    /// MTD(f) has one even with the rule off, to say what is known where its own memory answers.
    table: Option<TranspositionTable>,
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
    /// At a chance node, the probability of the children still to come.
    probability_to_come: Score,
}

impl<'a> Recorder<'a> {
    pub fn new(problem: &Problem<'a>, most_steps: usize) -> Result<Self, SearchError> {
        let (tree, rules, nodes) = (problem.tree, problem.rules, problem.tree.node_count() as usize);
        // Without skipping, the count is known. Reserving it avoids holding two large buffers while one grows.
        let steps = if rules.word_for_skipped().is_some() { 0 } else { 3 * nodes - tree.leaf_count() as usize };
        if steps > most_steps {
            return Err(SearchError::TooManySteps);
        }
        let has_table = rules.has_table() || rules.algorithm == Algorithm::Mtdf;
        Ok(Self {
            tree,
            rules,
            order: problem.order.clone(),
            record: Record {
                steps: Vec::with_capacity(steps),
                payoffs: vec![0; nodes * tree.players()],
                ..Record::default()
            },
            most_steps,
            unread: rules.score_range().into(),
            calls: Vec::new(),
            finished: (ROOT, Known::NOTHING),
            ended_at: vec![0; if rules.algorithm.about().revisits { nodes } else { 0 }],
            table: has_table.then(|| TranspositionTable::new(problem)).transpose()?,
        })
    }

    pub fn read(&mut self, leaf: NodeId, window: Window, score: Score) -> Searched {
        if self.earlier_end(leaf).is_none() {
            let (reads, leaves) = (&mut self.record.first_reads, self.tree.leaf_count());
            progress::report(Phase::Searching, reads.len() as u32 % leaves, leaves);
            reads.push(self.record.steps.len() as StepId + 1);
        }
        let step = self.begin(leaf, Event::Read, window, score, Known::exactly(score));
        self.end(&step)
    }

    /// The number to return, if the table has enough to settle the node.
    #[inline]
    pub fn look_up(&self, node: NodeId, window: Window) -> Option<Score> {
        self.table.as_ref()?.get(node)?.known.settles(window)
    }

    /// The first node that is the same position.
    pub fn position(&self, node: NodeId) -> NodeId {
        self.table.as_ref().map_or(node, |table| table.position(node))
    }

    pub fn hit(&mut self, node: NodeId, window: Window, returned: Score) -> Searched {
        let entry = self.table.as_ref().and_then(|table| table.get(node)).expect("a hit has an entry");
        let step = Step { source: entry.stored_at, ..self.begin(node, Event::Hit, window, returned, entry.known) };
        self.record.hits.push(self.record.steps.len() as StepId + 1);
        self.end(&step)
    }

    pub fn enter(&mut self, node: NodeId, window: Window, best: Score) {
        let earlier = self.earlier_end(node);
        let state = self.begin(node, Event::Enter, window, best, earlier.map_or(self.unread, |step| step.known));
        self.record.push(&state);
        let to_come = if earlier.is_some() { self.proved_earlier(node) } else { Vec::new() };
        self.calls.push(Call {
            state,
            leaves_to_come: self.tree.leaves_under(node),
            taken: Known::exactly(best),
            to_come,
            probability_to_come: Score::ONE,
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
        let (proved, unread, bounds) = (self.finished.1, self.unread, self.rules.bounds);
        let (tree, child) = (self.tree, self.finished.0);
        let Some(call) = self.calls.last_mut() else { return };
        let is_first = call.state.event == Event::Enter;
        call.count_off(tree, child, &self.record);
        let known = match (tree.kind(call.state.node).player(), bounds) {
            (Some(player), _) => {
                call.taken = call.taken.or(player, proved);
                if call.state.is_last {
                    call.taken
                } else {
                    call.taken.or(player, call.to_come.pop().unwrap_or(unread))
                }
            }
            (None, Some(bounds)) => call.add_weighted(tree.probability(child).unwrap_or(Score::ZERO), proved, bounds),
            (None, None) if call.state.is_last => Known::exactly(best),
            (None, None) => Known::NOTHING,
        };
        // What a table said of the node still holds, though its own children may not show it.
        call.state.known = if self.table.is_some() { known.and(call.state.known) } else { known };
        call.state.event = if is_first || best != call.state.best { Event::TakeBetter } else { Event::TakeNoBetter };
        call.state.best = best;
        self.record.push(&call.state);
    }

    /// `window` is as it stands after the listing's update.
    pub fn test(&mut self, window: Window, cut: bool) {
        let depth = self.calls.len().saturating_sub(1) as u8;
        let Some(Call { state, .. }) = self.calls.last_mut() else { return };
        if window.alpha != state.window.alpha {
            state.set_at[0] = Some(depth);
        }
        if window.beta != state.window.beta {
            state.set_at[1] = Some(depth);
        }
        state.window = window;
        let met = cut.then(|| self.tree.mover(state.node).pick(CutoffKind::Beta, CutoffKind::Alpha));
        self.test_sum(met);
    }

    /// A test that leaves the window as it is, as at a chance node.
    #[inline]
    pub fn test_sum(&mut self, met: Option<CutoffKind>) {
        let Some(Call { state, .. }) = self.calls.last_mut() else { return };
        state.met = met;
        state.event = match (met, state.is_last) {
            (None, _) => Event::Continue,
            (Some(_), true) => Event::CutNothing,
            (Some(_), false) => Event::Cut,
        };
        let id = self.record.push(state);
        if state.event == Event::Cut {
            self.record.cuts.push(id);
        }
    }

    pub fn search_again(&mut self) {
        if let Some(call) = self.calls.last_mut() {
            call.state.event = Event::SearchAgain;
            call.state.source = self.record.steps.len() as StepId;
            self.record.push(&call.state);
        }
    }

    pub fn leave(&mut self, returned: Score) -> Searched {
        match self.calls.pop() {
            Some(call) => self.end(&Step { event: Event::Return, best: returned, ..call.state }),
            None => Ok(returned),
        }
    }

    pub fn finish(self) -> Trace {
        Trace::index(self.tree.clone(), *self.rules, self.record)
    }

    #[inline]
    fn begin(&self, node: NodeId, event: Event, window: Window, best: Score, known: Known) -> Step {
        let testing = window.alpha.nudge != 0 || window.beta.nudge != 0;
        let mut step = Step { window, known, testing, ..Step::new(node, event, best) };
        if let Some(Call { state: caller, .. }) = self.calls.last() {
            step.testing |= caller.testing;
            if self.tree.kind(caller.node) == Kind::Chance {
                // A chance node works out its child's window anew, and so sets whichever end it narrows.
                let is_narrowed = [window.alpha.score != self.unread.low, window.beta.score != self.unread.high];
                step.set_at = is_narrowed.map(|is_narrowed| is_narrowed.then_some(self.calls.len() as u8 - 1));
            } else if !step.testing {
                step.set_at = caller.set_at;
            }
        }
        step
    }

    #[inline]
    fn end(&mut self, step: &Step) -> Searched {
        let id = self.record.push(step);
        self.finished = (step.node, step.known);
        if let Some(ended_at) = self.ended_at.get_mut(step.node as usize) {
            *ended_at = id;
        }
        if let Some(table) = self.table.as_mut().filter(|_| step.event != Event::Hit) {
            if !table.depends_on_path(step.node) {
                let is_new = table.store(step.node, step.known, id);
                self.record.stores.extend(is_new.then_some(id));
            } else if self.rules.algorithm == Algorithm::Mtdf {
                // This is the node's own memory, which no other path shares.
                table.store(step.node, step.known, id);
            }
        }
        if id as usize > self.most_steps { Err(SearchError::TooManySteps.into()) } else { Ok(step.best) }
    }

    #[inline]
    fn earlier_end(&self, node: NodeId) -> Option<Step> {
        self.ended_at.get(node as usize).filter(|&&id| id > 0).map(|&id| self.record.step(id))
    }
}

/// For searches that make several passes.
impl Recorder<'_> {
    /// Forgets all that earlier passes proved, which was about a shallower tree.
    pub fn start_afresh(&mut self, problem: &Problem) -> Result<(), SearchError> {
        self.order = problem.order.clone();
        self.ended_at.fill(0);
        Ok(self.table.as_mut().map_or(Ok(()), |table| table.start_afresh(problem))?)
    }

    /// `asked` is the pass's depth, or the g that it tests.
    pub fn begin_pass(&mut self, window: Window, asked: Score) {
        let known =
            self.record.passes.last().filter(|_| !self.rules.deepens()).map(|&[_, end]| self.record.step(end).known);
        let id = self.record.push(&Step {
            window,
            known: known.unwrap_or(Known::NOTHING),
            ..Step::new(ROOT, Event::BeginPass, asked)
        });
        self.record.passes.push([id; 2]);
    }

    /// `bounds` are the search's own on the root's value, if it keeps any.
    pub fn end_pass(&mut self, result: Score, bounds: Option<Known>) {
        let source = self.record.steps.len() as StepId;
        let returned = self.record.step(source);
        let known = bounds.unwrap_or(returned.known);
        let id = self.record.push(&Step {
            window: returned.window,
            known,
            source,
            ..Step::new(ROOT, Event::EndPass, result)
        });
        self.record.passes.last_mut().into_iter().for_each(|pass| pass[1] = id);
    }

    /// Each time in the latest pass that a player's node found a better child: the node, and that child.
    pub fn best_children(&self) -> Vec<(NodeId, NodeId)> {
        let [first, last] = self.record.passes.last().copied().unwrap_or([1, 0]);
        let is_better = |step: &Step| step.event == Event::TakeBetter && self.tree.kind(step.node).player().is_some();
        let steps = (first..=last).map(|id| self.record.step(id)).filter(is_better);
        steps.map(|step| (step.node, self.record.step(step.source).node)).collect()
    }
}

/// For max-n. A step's own numbers are the first player's.
impl Recorder<'_> {
    pub fn read_payoffs(&mut self, leaf: NodeId, payoffs: Vec<Score>) -> Result<Vec<Score>, Box<SearchError>> {
        self.record.set_payoffs(leaf, &payoffs);
        self.read(leaf, Window::FULL, payoffs[0]).map(|_| payoffs)
    }

    /// `chosen` is the child, if it has just become the best.
    pub fn take_payoffs(&mut self, best: &[Score], chosen: Option<NodeId>) {
        let Some(call) = self.calls.last_mut() else { return };
        call.count_off(self.tree, self.finished.0, &self.record);
        call.state.known = if call.state.is_last { Known::exactly(best[0]) } else { Known::NOTHING };
        call.state.event = if chosen.is_some() { Event::TakeBetter } else { Event::TakeNoBetter };
        call.state.best = best[0];
        self.record.push(&call.state);
    }

    pub fn leave_with_payoffs(&mut self, node: NodeId, payoffs: Vec<Score>) -> Result<Vec<Score>, Box<SearchError>> {
        self.record.set_payoffs(node, &payoffs);
        self.leave(payoffs[0]).map(|_| payoffs)
    }
}

impl Call {
    /// The child has returned, in the record's last step.
    #[inline]
    fn count_off(&mut self, tree: &Tree, child: NodeId, record: &Record) {
        self.leaves_to_come -= tree.leaves_under(child);
        self.state.is_last = self.leaves_to_come == 0;
        self.state.source = record.steps.len() as StepId;
    }

    /// Gives what is now known of a chance node. A sum with too many digits claims only the bounds.
    fn add_weighted(&mut self, probability: Score, proved: Known, bounds: super::Interval) -> Known {
        self.taken = self.taken.plus_weighted(probability, proved);
        self.probability_to_come = self.probability_to_come.checked_add(-probability).unwrap_or(Score::ONE);
        let rest = Remainder { probability: self.probability_to_come, bounds };
        let ends = rest.reach(self.taken.low).zip(rest.reach(self.taken.high));
        ends.map_or(Known::NOTHING, |((low, _), (_, high))| Known { low, high }).and(bounds.into())
    }
}
