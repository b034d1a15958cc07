//! An answer comes along when its question is edited, or gets other rules.

use super::attempt::Guided;
use super::{Attempt, Obstacle, Practice, Writing, question_of};
use crate::app::Solution;
use crate::practice::{Answer, Asking, Entry, questions};
use crate::tree::{Edit, NodeId, Tree};

impl Practice {
    /// For a change to the open tree. `edit` has the ids of the whole tree before it.
    pub(in crate::app) fn carry_answer(&mut self, before: &Solution, after: &Solution, edit: Option<&Edit>, now: u64) {
        self.copy_answer(before, after, edit, now);
        self.forget_selection_in_open_tree();
    }

    /// The earlier answer stays too, for Undo and for another tab. A copy that nobody touched is not worth keeping.
    pub(super) fn copy_answer(&mut self, before: &Solution, after: &Solution, edit: Option<&Edit>, now: u64) {
        let is_small =
            |solution: &Solution| Obstacle::of_size(solution.trace.tree().node_count(), Default::default()).is_none();
        if !is_small(before) || !is_small(after) || before.document == after.document {
            return;
        }
        let (from, to) = (question_of(before, &Asking::default()), question_of(after, &Asking::default()));
        let Some(earlier) = self.attempts.get(&from).filter(|attempt| attempt.is_started()).cloned() else { return };
        if earlier.writing == Writing::Carried {
            self.forget(&from);
        }
        if self.attempts.get(&to).is_none_or(|there| !there.is_started() || there.writing == Writing::Carried) {
            let carried = Attempt {
                time: now,
                writing: Writing::Carried,
                exam: carried_exam(&earlier.exam, before, after, edit),
                guided: carried_guided(earlier.guided, before, after),
                is_exercise: earlier.is_exercise,
                level: earlier.level,
                ..Attempt::default()
            };
            self.keep(to, carried);
        }
    }
}

/// Cuts and windows come along even under plain minimax, where they are not shown, since pruning may come back on.
fn carried_exam(exam: &Answer, before: &Solution, after: &Solution, edit: Option<&Edit>) -> Answer {
    let (old, new) = (before.trace.tree(), after.trace.tree());
    let carry = |(&node, &entry): (&NodeId, &Entry)| {
        let node = Some(node).filter(|&node| node < old.node_count())?;
        let moved = match edit {
            Some(edit) => new.with_origin(edit.renumber(&before.tree, old.origin(node))?)?,
            None => at_same_place(old, new, node)?,
        };
        // A leaf has its score, and takes no value or window.
        let entry = if new.is_leaf(moved) { Entry { is_cut: entry.is_cut, ..Entry::default() } } else { entry };
        (entry != Entry::default()).then_some((moved, entry))
    };
    Answer { entries: exam.entries.iter().filter_map(carry).collect(), ..Answer::default() }
}

/// The node that the same choices of child lead to.
fn at_same_place(old: &Tree, new: &Tree, node: NodeId) -> Option<NodeId> {
    let Some(parent) = old.parent(node) else { return Some(node) };
    new.children(at_same_place(old, new, parent)?).nth(old.children(parent).position(|child| child == node)?)
}

/// The student stays past each question whose steps have not changed.
fn carried_guided(guided: Guided, before: &Solution, after: &Solution) -> Guided {
    let differing = before.trace.first_difference(&after.trace, before.trace.last_step()).unwrap_or(u32::MAX);
    let questions = questions(&after.trace);
    let answered = questions.iter().take(guided.answered).take_while(|question| question.step_id() < differing).count();
    Guided {
        answered,
        helped: guided.helped.min(answered),
        is_finished: answered == questions.len(),
        ..Guided::default()
    }
}
