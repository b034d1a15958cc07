//! Compares an answer with the search.

use super::answer::Visit;
use super::{Answer, Habit};
use crate::choice::choices;
use crate::search::{StepId, Trace, Window};
use crate::sorting::Sorting;
use crate::tree::NodeId;

choices! {
    pub(crate) enum Slip {
        MissedCut = "missed-cut",
        WrongCut = "wrong-cut",
        WrongValue = "wrong-value",
        WrongWindow = "wrong-window",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub node: NodeId,
    pub slip: Slip,
    /// The step that shows what really happens.
    pub step: StepId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    /// In search order.
    pub mistakes: Vec<Mistake>,
    /// Those that give this very answer. The first is the diagnosis.
    pub habits: Vec<Habit>,
}

pub(crate) fn mark(trace: &Trace, answer: &Answer) -> Marks {
    let mut mistakes = cut_mistakes(trace, answer);
    for (&node, entry) in &answer.entries {
        let visit = Visit::of(trace, node);
        let end = trace.steps_of(node).last().copied().or(trace.pruned_at(node, StepId::MAX)).unwrap_or(0);
        if entry.value.is_some_and(|claim| !visit.is_some_and(|visit| visit.has_value(claim))) {
            mistakes.push(Mistake { node, slip: Slip::WrongValue, step: end });
        }
        if let Some(window) = entry.window.filter(|&window| !visit.is_some_and(|visit| visit.has_window(window))) {
            mistakes.push(Mistake {
                node,
                slip: Slip::WrongWindow,
                step: wrong_on_entry(trace, node, window).unwrap_or(end),
            });
        }
    }
    mistakes.order_by_key(|mistake| (mistake.step, mistake.slip as u8, mistake.node));
    // The simulated students know only plain minimax and alpha-beta.
    let candidates =
        Habit::ON_PAPER.iter().copied().filter(|_| !mistakes.is_empty() && *trace.rules() == trace.rules().basic());
    let mut habits: Vec<Habit> = candidates.filter(|habit| habit.explains(trace, answer)).collect();
    // Where there is nothing to cut, cutting nothing is the least of the explanations.
    if habits.first() == Some(&Habit::NoPruning) && trace.cutoff_steps().is_empty() {
        let by_hand = habits.iter().filter(|habit| !habit.is_from_programming()).count();
        habits[..by_hand].rotate_left(1);
    }
    Marks { habits, mistakes }
}

/// Cuts are judged by the leaves that they skip. Each mistake is named by the highest node that it covers.
fn cut_mistakes(trace: &Trace, answer: &Answer) -> Vec<Mistake> {
    let (tree, skipped) = (trace.tree(), answer.skipped(trace.tree()));
    let mut mistakes = Vec::new();
    let mut node = 0;
    while node < tree.node_count() {
        let (is_skipped, has_cut) =
            (skipped[node as usize], || skipped[node as usize..tree.end(node) as usize].contains(&true));
        match trace.pruned_at(node, StepId::MAX) {
            None if is_skipped => {
                mistakes.push(Mistake { node, slip: Slip::WrongCut, step: decision_to_visit(trace, node) })
            }
            Some(step) if !has_cut() => mistakes.push(Mistake { node, slip: Slip::MissedCut, step }),
            _ if is_skipped => {}
            _ => {
                node += 1;
                continue;
            }
        }
        node = tree.end(node);
    }
    mistakes
}

/// The test that let the search go on to the node, if there was one, and otherwise the visit itself.
fn decision_to_visit(trace: &Trace, node: NodeId) -> StepId {
    let visit = trace.steps_of(node)[0];
    visit - u32::from(trace.may_cut(visit - 1))
}

/// A node never changes its opponent's end of the window, so a slip there was made on the way in.
fn wrong_on_entry(trace: &Trace, node: NodeId, written: Window) -> Option<StepId> {
    let (&entry, rival) = (trace.steps_of(node).first()?, trace.tree().kind(node).player()?.opponent());
    (trace.step(entry).window.bound_of(rival) != written.bound_of(rival)).then_some(entry)
}
