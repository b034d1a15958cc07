//! Whether a habit accounts for an answer.

use super::answer::Visit;
use super::student::{Method, simulate};
use super::{Answer, Entry, Habit, mark};
use crate::choice::Choice;
use crate::search::{Algorithm, Fail, Label, Listing, Rules, Trace, true_values};
use crate::tree::Tree;

impl Habit {
    /// Each way in which a student with this habit may otherwise be searching.
    pub fn methods(self, rules: Rules) -> Vec<Method> {
        let all_rules = match self {
            // Such a student may keep α and β and never act on them, or not keep them at all.
            Self::NoPruning => {
                vec![rules, Rules { fail: Fail::Soft, ..rules }, Rules { algorithm: Algorithm::Minimax, ..rules }]
            }
            _ if self.is_from_programming() => Listing::ALL.iter().map(|&listing| Rules { listing, ..rules }).collect(),
            _ => vec![rules],
        };
        let forms = &[false, true][..if self == Self::SharedWindow && rules.clamps() { 2 } else { 1 }];
        all_rules
            .into_iter()
            .flat_map(|rules| forms.iter().map(move |&returns_bound| Method { rules, returns_bound }))
            .collect()
    }

    /// Whether a student with this habit could have written the answer, which is a wrong one.
    pub(super) fn explains(self, trace: &Trace, answer: &Answer) -> bool {
        if self == Self::UsedPrunedLeaf {
            return uses_pruned_leaf(trace, answer);
        }
        let agrees = |habit, method| agrees(habit, trace.tree(), method, answer);
        // Another listing alone gives other windows, and that is no habit.
        let is_needed = |method| !self.is_from_programming() || !agrees(None, method);
        self.methods(*trace.rules()).into_iter().any(|method| agrees(Some(self), method) && is_needed(method))
    }

    /// The cuts that a student with this habit marks and, if asked, the values too.
    /// `None` if the habit leads to a chance node that has no value.
    pub(super) fn answer(self, trace: &Trace, with_values: bool) -> Option<Answer> {
        let tree = trace.tree();
        let mut returned = vec![None; tree.node_count() as usize];
        simulate(tree, (*trace.rules()).into(), Some(self), &mut |node, visit| {
            returned[node as usize] = Some(visit.returned);
            true
        })
        .then_some(())?;
        let truth = if self == Self::UsedPrunedLeaf { true_values(tree).unwrap_or_default() } else { Vec::new() };
        let mut answer = Answer::default();
        for node in
            tree.nodes().filter(|&node| tree.parent(node).is_none_or(|parent| returned[parent as usize].is_some()))
        {
            let held = returned[node as usize].map(|returned| truth.get(node as usize).copied().unwrap_or(returned));
            let value = held.filter(|_| with_values && !tree.is_leaf(node)).map(Label::Exactly);
            if held.is_none() || value.is_some() {
                answer.entries.insert(node, Entry { is_cut: held.is_none(), value, window: None });
            }
        }
        Some(answer)
    }

    /// Whether a student with this habit goes wrong on the tree, and is told that this is why.
    pub(super) fn shows_on(self, trace: &Trace, with_values: bool) -> bool {
        self.answer(trace, with_values).is_some_and(|answer| mark(trace, &answer).habits.first() == Some(&self))
    }
}

fn agrees(habit: Option<Habit>, tree: &Tree, method: Method, answer: &Answer) -> bool {
    let skipped = answer.skipped(tree);
    let mut claims_left = answer.entries.values().filter(|entry| entry.claims_anything()).count();
    let mut leaves_left = tree.leaves().filter(|&leaf| !skipped[leaf as usize]).count();
    let finished = simulate(tree, method, habit, &mut |node, visit| {
        let entry = answer.entries.get(&node).copied().unwrap_or_default();
        let agrees = !skipped[node as usize] && visit.bears_out(&entry);
        claims_left -= usize::from(entry.claims_anything());
        leaves_left -= usize::from(agrees && tree.is_leaf(node));
        agrees
    });
    finished && claims_left == 0 && leaves_left == 0
}

/// The cuts and windows are right, and each wrong value is the node's true one.
fn uses_pruned_leaf(trace: &Trace, answer: &Answer) -> bool {
    let (tree, skipped) = (trace.tree(), answer.skipped(trace.tree()));
    let Ok(truth) = true_values(tree) else { return false };
    let mut needs_pruned_leaf = false;
    for (&node, entry) in answer.entries.iter().filter(|(_, entry)| entry.claims_anything()) {
        let is_right = |entry: &Entry| {
            !entry.claims_anything() || Visit::of(trace, node).is_some_and(|visit| visit.bears_out(entry))
        };
        if !is_right(entry) {
            if entry.value != Some(Label::Exactly(truth[node as usize])) || !is_right(&Entry { value: None, ..*entry })
            {
                return false;
            }
            needs_pruned_leaf |= !trace.known(node).is_exact();
        }
    }
    needs_pruned_leaf && tree.leaves().all(|leaf| skipped[leaf as usize] != trace.visited(leaf))
}
