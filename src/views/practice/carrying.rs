//! An answer comes along when its question is edited, or gets other rules.

use super::attempt::Guided;
use crate::jobs::Solution;
use crate::practice::{Answer, Entry, questions};
use crate::tree::{Edit, NodeId, Tree};

/// Cuts and windows come along even under plain minimax, where they are not shown, since pruning may come back on.
pub(super) fn carried_exam(exam: &Answer, before: &Solution, after: &Solution, edit: Option<&Edit>) -> Answer {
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
pub(super) fn carried_guided(guided: Guided, before: &Solution, after: &Solution) -> Guided {
    let differing = before.trace.first_difference(&after.trace, before.trace.last_step()).unwrap_or(u32::MAX);
    let questions = questions(&after.trace);
    let kept = questions
        .iter()
        .take_while(|question| question.place < guided.answered && question.step_id() < differing)
        .count();
    Guided {
        answered: questions[..kept].last().map_or(0, |last| last.place + 1),
        helped: guided.helped.min(kept),
        is_finished: kept == questions.len(),
        ..Guided::default()
    }
}
