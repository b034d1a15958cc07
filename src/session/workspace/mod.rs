//! The user's open tree, its identity among the saved trees, and undo.
//!
//! Another view may show a search of its own in Explore. That is a *visit*: the open tree waits behind it, unchanged.

mod editing;
mod stored;

use std::rc::Rc;

pub(super) use editing::{EditError, Revision, edited, with_players_swapped};
pub(super) use stored::StoredWorkspace;

use super::SavedTrees;
use super::saved_trees::Origin;
use crate::document::{Document, View};
use crate::jobs::Solution;
use crate::presenter::Labels;
use crate::search::{Algorithm, Rules, StepId};

const MOST_UNDO_STEPS: usize = 500;
/// An edit after this many steps of Undo mends a slip. After more it starts a new tree, and the old one stays saved.
const MOST_STEPS_OF_A_SLIP: usize = 3;

#[derive(Clone)]
pub(crate) struct Workspace {
    open: Rc<Solution>,
    work: Work,
    visit: Option<Visit>,
    undo: Rc<Vec<Snapshot>>,
    redo: Rc<Vec<Snapshot>>,
    /// Undo leaves the saved tree at its furthest state. The state that it went back to is saved under this id.
    undone_copy: Option<String>,
    /// The rules when pruning was last on. The switch brings back their search, and the rules that only it has.
    pruning_rules: Rules,
    labels: Labels,
}

/// Edits keep the id, so they are saved over one another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Work {
    pub id: String,
    pub origin: Origin,
}

#[derive(Clone)]
struct Visit {
    solution: Rc<Solution>,
    from: View,
    /// The open tree's step.
    step_before: StepId,
}

#[derive(Clone)]
struct Snapshot {
    document: Document,
    /// Kept because it is slow to work out for a large tree.
    tree_fragment: Rc<str>,
    work: Work,
    step: StepId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

impl Workspace {
    pub(super) fn new(open: Rc<Solution>, id: String) -> Self {
        Self {
            open,
            work: Work { id, origin: Origin::Seen },
            visit: None,
            undo: Rc::default(),
            redo: Rc::default(),
            undone_copy: None,
            pruning_rules: Rules::default(),
            labels: Labels::default(),
        }
    }

    pub fn open(&self) -> &Rc<Solution> {
        &self.open
    }

    /// What Explore shows.
    pub fn shown(&self) -> &Rc<Solution> {
        self.visit.as_ref().map_or(&self.open, |visit| &visit.solution)
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn visit_from(&self) -> Option<View> {
        self.visit.as_ref().map(|visit| visit.from)
    }

    pub fn labels(&self) -> Labels {
        self.labels
    }

    pub fn can_undo(&self) -> bool {
        self.next_in_history(Direction::Back).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.next_in_history(Direction::Forward).is_some()
    }

    pub(super) fn next_in_history(&self, direction: Direction) -> Option<&Document> {
        let snapshots = if direction == Direction::Back { &self.undo } else { &self.redo };
        snapshots.last().filter(|_| self.visit.is_none()).map(|snapshot| &snapshot.document)
    }

    /// These rules, once the switch has turned pruning on.
    pub fn with_pruning(&self, rules: Rules) -> Rules {
        let Rules { algorithm, window, bounds, guess, .. } = self.pruning_rules;
        if algorithm.about().takes_chance || self.shown().trace.tree().first_chance_node().is_none() {
            Rules { algorithm, window, bounds, guess, ..rules }
        } else {
            Rules { algorithm: Algorithm::AlphaBeta, ..rules }
        }
    }

    /// A window or bounds were set for one tree, and may not suit the next.
    pub(super) fn forget_pruning_options(&mut self) {
        if !self.open.document.rules.prunes() {
            self.pruning_rules = Rules { algorithm: self.pruning_rules.algorithm, ..Rules::default() };
        }
    }

    pub(super) fn step_before_visit(&self) -> Option<StepId> {
        self.visit.as_ref().map(|visit| visit.step_before)
    }

    pub(super) fn set_labels(&mut self, labels: Labels) {
        self.labels = labels;
    }

    pub(super) fn begin_visit(&mut self, solution: Rc<Solution>, from: View, step_before: StepId) {
        self.visit = Some(Visit { solution, from, step_before });
    }

    /// Gives the step to go back to, if there was a visit.
    pub(super) fn end_visit(&mut self) -> Option<StepId> {
        self.visit.take().map(|visit| visit.step_before)
    }

    /// Opens another tree. One that is saved already keeps its place in the list. `step` is the old tree's.
    pub(super) fn open_tree(
        &mut self,
        solution: Rc<Solution>,
        origin: Origin,
        step: StepId,
        saved: &mut SavedTrees,
        now: u64,
    ) {
        saved.note_step(&self.work.id, &self.open, step);
        self.remember(&solution, step);
        let is_same = solution.document.has_same_tree(&self.open.document) && self.undone_copy.is_none();
        let id = saved.id_of(&solution).cloned().or_else(|| is_same.then(|| self.work.id.clone()));
        let id =
            id.filter(|id| saved.get(id).is_none_or(|tree| tree.holds(&solution))).unwrap_or_else(|| saved.new_id());
        saved.save(&id, &solution, origin, now);
        self.work = Work { origin: saved.get(&id).map_or(origin, |tree| tree.origin), id };
        self.undone_copy = None;
        self.replace(solution);
    }

    /// The same work goes on, with another tree or other rules. `step` is the open tree's.
    pub(super) fn revise(&mut self, solution: Rc<Solution>, step: StepId, saved: &mut SavedTrees, now: u64) {
        let is_new_tree = !solution.document.has_same_tree(&self.shown().document);
        match &mut self.visit {
            Some(visit) if !is_new_tree => return visit.solution = solution,
            Some(visit) if visit.solution.document != self.open.document => {
                return self.open_tree(solution, Origin::Made, step, saved, now);
            }
            _ => {}
        }
        let id = self.id_to_save_under(saved);
        self.remember(&solution, step);
        self.work = Work { id, origin: if is_new_tree { Origin::Made } else { self.work.origin } };
        // A change of rules does not bring back a tree that the user has deleted.
        if is_new_tree || saved.get(&self.work.id).is_some() {
            saved.save(&self.work.id, &solution, self.work.origin, now);
        }
        self.replace(solution);
    }

    /// A saved tree is written over only by the one who has it open as it was saved.
    fn id_to_save_under(&mut self, saved: &mut SavedTrees) -> String {
        let copy = self.undone_copy.take().filter(|copy| saved.holds(copy, &self.open));
        let Some(record) = saved.get(&self.work.id).filter(|record| !record.holds(&self.open)) else {
            return self.work.id.clone();
        };
        let undone = self.redo.iter().rev().take_while(|snapshot| snapshot.work.id == self.work.id);
        if undone.take(MOST_STEPS_OF_A_SLIP).any(|snapshot| snapshot.tree_fragment == record.tree) {
            copy.inspect(|copy| saved.remove(copy));
            return self.work.id.clone();
        }
        copy.unwrap_or_else(|| saved.new_id())
    }

    /// Undo or Redo. `solution` is of [`Workspace::next_in_history`]. Gives the step to go to.
    pub(super) fn move_in_history(
        &mut self,
        direction: Direction,
        solution: Rc<Solution>,
        step: StepId,
        saved: &mut SavedTrees,
        now: u64,
    ) -> StepId {
        let left = self.snapshot(step);
        let (from, to) = match direction {
            Direction::Back => (&mut self.undo, &mut self.redo),
            Direction::Forward => (&mut self.redo, &mut self.undo),
        };
        let Some(snapshot) = Rc::make_mut(from).pop() else { return step };
        Rc::make_mut(to).push(left);
        if let Some(copy) = self.undone_copy.take().filter(|copy| saved.holds(copy, &self.open)) {
            saved.remove(&copy);
        }
        self.work = snapshot.work;
        if saved.holds(&self.work.id, &solution) {
            saved.save(&self.work.id, &solution, self.work.origin, now);
        } else if saved.id_of(&solution).is_none() && self.work.origin == Origin::Made {
            let copy = saved.new_id();
            saved.save(&copy, &solution, Origin::Made, now);
            self.undone_copy = Some(copy);
        }
        self.replace(solution);
        snapshot.step
    }

    /// Saves the open tree anew if it is the user's, and another tab has since written over it.
    pub(super) fn keep_saved(&mut self, saved: &mut SavedTrees, now: u64) {
        let is_replaced = saved.get(&self.work.id).is_some() && saved.id_of(&self.open).is_none();
        if is_replaced && self.open.tree_fragment().len() > super::LONGEST_ADDRESS {
            self.work = Work { id: saved.new_id(), origin: Origin::Made };
            saved.save(&self.work.id, &self.open, Origin::Made, now);
        }
    }

    /// What is open no longer goes on from any saved tree.
    pub(super) fn restart_work(&mut self, id: String) {
        self.work = Work { id, origin: Origin::Seen };
        self.undone_copy = None;
    }

    pub(super) fn forget_history(&mut self) {
        self.undo = Rc::default();
        self.redo = Rc::default();
    }

    fn snapshot(&self, step: StepId) -> Snapshot {
        Snapshot {
            document: self.open.document.clone(),
            tree_fragment: self.open.tree_fragment().into(),
            work: self.work.clone(),
            step,
        }
    }

    fn remember(&mut self, next: &Solution, step: StepId) {
        if next.document != self.open.document {
            let snapshot = self.snapshot(step);
            let undo = Rc::make_mut(&mut self.undo);
            undo.push(snapshot);
            undo.drain(..undo.len().saturating_sub(MOST_UNDO_STEPS));
            self.redo = Rc::default();
        }
    }

    fn replace(&mut self, solution: Rc<Solution>) {
        if solution.document.rules.prunes() {
            self.pruning_rules = solution.document.rules;
        }
        self.open = solution;
        self.visit = None;
    }
}
