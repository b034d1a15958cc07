//! A simulated student, who searches with one habit or with none.
//!
//! This is alpha-beta a second time. Twelve ways to go wrong would bury the few lines of `search/alpha_beta.rs`, which
//! must read like its listing. A property test holds the two to the same results where there is no habit.

use super::Habit;
use super::answer::Visit;
use crate::score::Score;
use crate::search::{Event, Known, MoveOrder, Rules, Window, add_weighted};
use crate::tree::{NodeId, Player, ROOT, Tree};

/// What a search holds at a node, at a moment when a program might print it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub node: NodeId,
    pub event: Event,
    pub value: Score,
    /// Programs differ in whether they print before or after they update α and β.
    pub windows: [Window; 2],
}

/// How a student searches, apart from any habit.
#[derive(Clone, Copy)]
pub(crate) struct Method {
    pub rules: Rules,
    /// Whether fail-hard ends with `return α` or `return β`. That differs from clamping only if a child can change them.
    pub returns_bound: bool,
}

impl From<Rules> for Method {
    fn from(rules: Rules) -> Self {
        Self { rules, returns_bound: false }
    }
}

/// Told of each node as it returns. Stops the simulation by saying no.
type Watcher<'a> = &'a mut dyn FnMut(NodeId, &Visit) -> bool;

/// Says whether the student got to the end.
pub(super) fn simulate(tree: &Tree, method: Method, habit: Option<Habit>, watch: Watcher) -> bool {
    run(tree, method, habit, watch, &mut drop).is_some()
}

/// `None` if the habit leads to a chance node that has no value.
pub(crate) fn moments_with(habit: Habit, tree: &Tree, method: Method) -> Option<Vec<Moment>> {
    let mut moments = Vec::new();
    run(tree, method, Some(habit), &mut |_, _| true, &mut |moment| moments.push(moment))?;
    Some(moments)
}

fn run(
    tree: &Tree,
    Method { mut rules, returns_bound }: Method,
    habit: Option<Habit>,
    watch: Watcher,
    tell: &mut dyn FnMut(Moment),
) -> Option<Visit> {
    let mut tree = tree.clone();
    match habit {
        Some(Habit::OtherTieRule) => rules.prune = rules.prune.other(),
        Some(Habit::OtherFailRule) => rules.fail = rules.fail.other(),
        Some(Habit::SwappedPlayers) => tree = tree.with_players_swapped(),
        _ => {}
    }
    let order = MoveOrder::new(&tree, rules.order).ok()?;
    Student { tree: &tree, rules, returns_bound, order, habit, watch, tell }.search(ROOT, Window::FULL)
}

struct Student<'a> {
    tree: &'a Tree,
    rules: Rules,
    returns_bound: bool,
    order: MoveOrder,
    habit: Option<Habit>,
    watch: Watcher<'a>,
    tell: &'a mut dyn FnMut(Moment),
}

impl Student<'_> {
    fn search(&mut self, node: NodeId, on_entry: Window) -> Option<Visit> {
        let mut children: Vec<NodeId> = self.order.children(node).collect();
        if self.habit == Some(Habit::RightToLeft) {
            children.reverse();
        }
        let exact = |returned| Visit { returned, known: Known::exactly(returned), on_entry, at_return: on_entry };
        let mut visit = match self.tree.kind(node).player() {
            Some(_) if self.habit == Some(Habit::BestStartsAtZero) => {
                self.choose(node, &children, exact(Score::ZERO))?
            }
            Some(player) => self.choose(node, &children, exact(player.worst()))?,
            None if children.is_empty() => exact(self.tree.value(node)?),
            None => exact(children.iter().try_fold(Score::ZERO, |sum, &child| {
                add_weighted(self.tree, sum, child, self.search(child, Window::FULL)?.returned).ok()
            })?),
        };
        if let Some(player) = self.tree.kind(node).player().filter(|_| self.returns_bound) {
            let (best, Window { alpha, beta }) = (visit.returned.into(), visit.at_return);
            let is_past = player.pick(self.rules.prune.cuts(beta, best), self.rules.prune.cuts(best, alpha));
            visit.returned = visit.at_return.bound_of(if is_past { player.opponent() } else { player }).score;
        } else if !children.is_empty() {
            visit.returned = self.rules.fail.result(visit.returned, on_entry);
        }
        let event = if children.is_empty() { Event::Read } else { Event::Return };
        (self.tell)(Moment { node, event, value: visit.returned, windows: [on_entry, visit.at_return] });
        (self.watch)(node, &visit).then_some(visit)
    }

    fn choose(&mut self, node: NodeId, children: &[NodeId], mut visit: Visit) -> Option<Visit> {
        let player = self.tree.kind(node).player()?;
        (self.tell)(Moment { node, event: Event::Enter, value: visit.returned, windows: [visit.on_entry; 2] });
        for (place, &child) in children.iter().enumerate() {
            let handed_down = match self.habit {
                Some(Habit::RootBoundNotCarried) if node == ROOT => Window::FULL,
                Some(Habit::NoDeepCutoffs) if self.rules.prunes() => Window::FULL.tightened(player, visit.returned),
                _ => visit.at_return,
            };
            let result = self.search(child, handed_down)?;
            if self.habit == Some(Habit::SharedWindow) {
                visit.at_return = result.at_return;
            }
            visit.returned = player.better(visit.returned, result.returned);
            visit.known = visit.known.or(player, result.known);
            let window =
                if self.rules.prunes() { visit.at_return.tightened(player, visit.returned) } else { visit.at_return };
            (self.tell)(Moment {
                node,
                event: Event::TakeBetter,
                value: visit.returned,
                windows: [visit.at_return, window],
            });
            let cuts = self.cuts(player, visit.returned, window);
            if !(cuts && self.rules.tests_before_update()) {
                visit.at_return = window;
            }
            if cuts && place + 1 < children.len() {
                return Some(Visit { known: visit.known.or(player, Known::NOTHING), ..visit });
            }
        }
        Some(visit)
    }

    fn cuts(&self, player: Player, best: Score, window: Window) -> bool {
        let never = player.pick(Habit::NoBetaCutoffs, Habit::NoAlphaCutoffs);
        let tested = match self.rules.tests_best() {
            true => player.pick(Window { alpha: best.into(), ..window }, Window { beta: best.into(), ..window }),
            false => window,
        };
        let tests = self.rules.prunes() && self.habit != Some(Habit::NoPruning) && self.habit != Some(never);
        tests && self.rules.prune.cuts(tested.beta, tested.alpha)
    }
}
