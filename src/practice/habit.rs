//! Students' habits, each run as a simulated student.

use super::answer::Visit;
use super::{Answer, Entry, mark};
use crate::choice::choices;
use crate::score::Score;
use crate::search::{Algorithm, Fail, Known, Label, MoveOrder, Rules, Trace, Window, add_weighted, true_values};
use crate::tree::{NodeId, ROOT, Tree};

choices! {
    /// In the order in which they are tried.
    pub(crate) enum Habit {
        NoPruning = "no-pruning",
        OtherTieRule = "other-tie-rule",
        OtherFailRule = "other-fail-rule",
        NoDeepCutoffs = "no-deep-cutoffs",
        RootBoundNotCarried = "root-bound-not-carried",
        SwappedPlayers = "swapped-players",
        RightToLeft = "right-to-left",
        UsedPrunedLeaf = "used-pruned-leaf",
    }
}

impl Habit {
    /// Whether a student with this habit could have written the answer, which is a wrong one.
    pub(super) fn explains(self, trace: &Trace, answer: &Answer) -> bool {
        let rules = *trace.rules();
        match self {
            Self::UsedPrunedLeaf => uses_pruned_leaf(trace, answer),
            // Such a student may keep α and β and never act on them, or not keep them at all.
            Self::NoPruning => {
                [rules, Rules { fail: Fail::Soft, ..rules }, Rules { algorithm: Algorithm::Minimax, ..rules }]
                    .into_iter()
                    .any(|rules| self.agrees(trace.tree(), rules, answer))
            }
            _ => self.agrees(trace.tree(), rules, answer),
        }
    }

    fn agrees(self, tree: &Tree, rules: Rules, answer: &Answer) -> bool {
        let skipped = answer.skipped(tree);
        let mut claims_left = answer.entries.values().filter(|entry| entry.claims_anything()).count();
        let mut leaves_left = tree.leaves().filter(|&leaf| !skipped[leaf as usize]).count();
        let finished = simulate(tree, rules, Some(self), &mut |node, visit| {
            let entry = answer.entries.get(&node).copied().unwrap_or_default();
            let agrees = !skipped[node as usize] && visit.bears_out(&entry);
            claims_left -= usize::from(entry.claims_anything());
            leaves_left -= usize::from(agrees && tree.is_leaf(node));
            agrees
        });
        finished && claims_left == 0 && leaves_left == 0
    }

    /// The cuts that a student with this habit marks and, if asked, the values too.
    /// `None` if the habit leads to a chance node that has no value.
    pub(super) fn answer(self, trace: &Trace, with_values: bool) -> Option<Answer> {
        let tree = trace.tree();
        let mut returned = vec![None; tree.node_count() as usize];
        simulate(tree, *trace.rules(), Some(self), &mut |node, visit| {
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

/// Told of each node as it returns. Stops the simulation by saying no.
type Watcher<'a> = &'a mut dyn FnMut(NodeId, &Visit) -> bool;

/// Says whether the student got to the end.
pub(super) fn simulate(tree: &Tree, mut rules: Rules, habit: Option<Habit>, watch: Watcher) -> bool {
    let mut tree = tree.clone();
    match habit {
        Some(Habit::OtherTieRule) => rules.prune = rules.prune.other(),
        Some(Habit::OtherFailRule) => rules.fail = rules.fail.other(),
        Some(Habit::SwappedPlayers) => tree = tree.with_players_swapped(),
        _ => {}
    }
    let Ok(order) = MoveOrder::new(&tree, rules.order) else { return false };
    Student { tree: &tree, rules, order, habit, watch }.search(ROOT, Window::FULL).is_some()
}

struct Student<'a> {
    tree: &'a Tree,
    rules: Rules,
    order: MoveOrder,
    habit: Option<Habit>,
    watch: Watcher<'a>,
}

impl Student<'_> {
    fn search(&mut self, node: NodeId, on_entry: Window) -> Option<Visit> {
        let mut children: Vec<NodeId> = self.order.children(node).collect();
        if self.habit == Some(Habit::RightToLeft) {
            children.reverse();
        }
        let exact = |returned| Visit { returned, known: Known::exactly(returned), on_entry, at_return: on_entry };
        let mut visit = match self.tree.kind(node).player() {
            Some(player) => self.choose(node, &children, exact(player.worst()))?,
            None if children.is_empty() => exact(self.tree.value(node)?),
            None => exact(children.iter().try_fold(Score::ZERO, |sum, &child| {
                add_weighted(self.tree, sum, child, self.search(child, Window::FULL)?.returned).ok()
            })?),
        };
        if !children.is_empty() {
            visit.returned = self.rules.fail.result(visit.returned, on_entry);
        }
        (self.watch)(node, &visit).then_some(visit)
    }

    fn choose(&mut self, node: NodeId, children: &[NodeId], mut visit: Visit) -> Option<Visit> {
        let player = self.tree.kind(node).player()?;
        for (place, &child) in children.iter().enumerate() {
            let handed_down = match self.habit {
                Some(Habit::RootBoundNotCarried) if node == ROOT => Window::FULL,
                Some(Habit::NoDeepCutoffs) if self.rules.prunes() => Window::FULL.tightened(player, visit.returned),
                _ => visit.at_return,
            };
            let result = self.search(child, handed_down)?;
            visit.returned = player.better(visit.returned, result.returned);
            visit.known = visit.known.or(player, result.known);
            if !self.rules.prunes() {
                continue;
            }
            let window = visit.at_return.tightened(player, visit.returned);
            let tested = match self.rules.tests_before_update() {
                true => player.pick(
                    Window { alpha: visit.returned.into(), ..window },
                    Window { beta: visit.returned.into(), ..window },
                ),
                false => window,
            };
            let cuts = self.habit != Some(Habit::NoPruning) && self.rules.prune.cuts(tested.beta, tested.alpha);
            if !(cuts && self.rules.tests_before_update()) {
                visit.at_return = window;
            }
            if cuts && place + 1 < children.len() {
                return Some(Visit { known: visit.known.or(player, Known::NOTHING), ..visit });
            }
        }
        Some(visit)
    }
}
