//! Searches as a program with one slip would. A habit explains a program only if one of its slips does all that the
//! program did.

mod plain_tree;
mod slip;

pub(crate) use plain_tree::{PlainNode, PlainTree};
pub(crate) use slip::Slip;

use crate::practice::Habit;
use crate::sorting::Sorting;
use crate::tree::{Kind, Player};

/// The ways in which right programs differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub prunes: bool,
    pub cuts_ties: bool,
    pub is_fail_hard: bool,
    /// It tests α against β, and not its best value against the other player's bound.
    pub tests_window: bool,
    pub carries_root_bound: bool,
}

impl Style {
    pub const MINIMAX: Self =
        Self { prunes: false, cuts_ties: false, is_fail_hard: false, tests_window: false, carries_root_bound: true };
    pub const BERKELEY: Self = Self { prunes: true, ..Self::MINIMAX };

    pub fn all() -> Vec<Self> {
        let pruning = (0..16).map(|bits| Self {
            prunes: true,
            cuts_ties: bits & 1 == 0,
            is_fail_hard: bits & 2 != 0,
            tests_window: bits & 4 != 0,
            carries_root_bound: bits & 8 == 0,
        });
        std::iter::once(Self::MINIMAX).chain(pruning).collect()
    }
}

pub(crate) struct Imitation {
    /// The root comes first.
    pub visited: Vec<usize>,
    pub value: f64,
    /// These are the children of the root that it may choose.
    moves: Vec<usize>,
    /// No move beat the value that it started from.
    may_lack_move: bool,
}

impl Imitation {
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn may_play(&self, child: Option<usize>) -> bool {
        child.map_or(self.may_lack_move, |child| self.moves.contains(&child))
    }
}

/// Gives the habits that have a slip which fits in one of the styles. `fit` counts the moves that a fitting slip allows,
/// and the habit that allows the fewest is the likeliest.
pub(crate) fn habits_that_fit(styles: &[Style], fit: impl Fn(Slip, Style) -> Option<usize>) -> Vec<Habit> {
    let closest = |(slip, habit)| Some((styles.iter().filter_map(|&style| fit(slip, style)).min()?, habit));
    let mut fitting: Vec<(usize, Habit)> = slip::slips().into_iter().filter_map(closest).collect();
    fitting.order_by_key(|&(allowed, _)| allowed);
    let mut habits = Vec::new();
    for (_, habit) in fitting {
        if !habits.contains(&habit) {
            habits.push(habit);
        }
    }
    habits
}

pub(crate) fn imitate(tree: &PlainTree, style: Style, slip: Slip) -> Imitation {
    let mut imitator = Imitator { tree, style: slip.restyled(style), slip, visited: Vec::new(), results: Vec::new() };
    let value = imitator.search(0, &mut Bounds::full());
    let may_lack_move = value == 0.0 && slip.starts_at_zero(slip.chooser(tree, 0), 0);
    let mut moves = imitator.moves(value);
    // Such a program may have taken the first move to begin with.
    moves.extend(tree.nodes[0].children.first().filter(|_| may_lack_move));
    Imitation { moves, may_lack_move, visited: imitator.visited, value }
}

/// It holds α and then β.
#[derive(Clone, Copy)]
struct Bounds([f64; 2]);

impl Bounds {
    fn full() -> Self {
        Self([f64::NEG_INFINITY, f64::INFINITY])
    }

    fn of(&mut self, player: Player) -> &mut f64 {
        &mut self.0[player.pick(0, 1)]
    }
}

fn better(player: Player, one: f64, other: f64) -> f64 {
    player.pick(one.max(other), one.min(other))
}

struct Imitator<'a> {
    tree: &'a PlainTree,
    style: Style,
    slip: Slip,
    visited: Vec<usize>,
    /// These are the root's children, with what each returned.
    results: Vec<(usize, f64)>,
}

impl Imitator<'_> {
    fn search(&mut self, id: usize, shared: &mut Bounds) -> f64 {
        self.visited.push(id);
        let node = &self.tree.nodes[id];
        match node.kind {
            Kind::Leaf => self.slip.score(node),
            Kind::Chance => {
                let sum: f64 = node.children.iter().map(|&child| self.search(child, &mut Bounds::full())).sum();
                sum / node.children.len() as f64
            }
            _ if self.slip == Slip::SharesWindow => self.choose(id, shared),
            _ => self.choose(id, &mut shared.clone()),
        }
    }

    fn choose(&mut self, id: usize, bounds: &mut Bounds) -> f64 {
        let player = self.slip.chooser(self.tree, id);
        let Bounds([alpha, beta]) = *bounds;
        let mut children = self.tree.nodes[id].children.clone();
        if self.slip == Slip::GoesBackward {
            children.reverse();
        }
        let mut best = if self.slip.starts_at_zero(player, id) { 0.0 } else { *Bounds::full().of(player) };
        for child in children {
            let result = match self.slip {
                _ if id == 0 && !self.style.carries_root_bound => self.search(child, &mut Bounds::full()),
                Slip::ForgetsAncestors => {
                    let mut own = Bounds::full();
                    *own.of(player) = best;
                    self.search(child, &mut own)
                }
                _ => self.search(child, bounds),
            };
            if id == 0 {
                self.results.push((child, result));
            }
            best = better(player, best, result);
            let limit = *bounds.of(player.opponent());
            self.update(bounds, player, best, result);
            let [low, high] =
                if self.style.tests_window { bounds.0 } else { player.pick([best, limit], [limit, best]) };
            let cuts_ties = self.style.cuts_ties != self.slip.has_other_tie_rule(player);
            if self.style.prunes && self.slip != Slip::NeverCuts(player) && (low > high || (cuts_ties && low == high)) {
                break;
            }
        }
        if self.style.is_fail_hard && id != 0 { best.max(alpha).min(beta) } else { best }
    }

    fn update(&self, bounds: &mut Bounds, player: Player, best: f64, result: f64) {
        let other = player.opponent();
        match self.slip {
            Slip::LoosensOtherBound(side) if side.has(player) => {
                *bounds.of(other) = better(player, *bounds.of(other), best)
            }
            Slip::TightensOtherBound(side) if side.has(player) => {
                *bounds.of(other) = better(other, *bounds.of(other), best)
            }
            Slip::SetsBoundToBest(side) if side.has(player) => *bounds.of(player) = best,
            Slip::SetsBoundToLast(side) if side.has(player) => *bounds.of(player) = result,
            Slip::KeepsBound(side) if side == player => {}
            _ => *bounds.of(player) = better(player, *bounds.of(player), best),
        }
    }

    fn moves(&self, value: f64) -> Vec<usize> {
        let all: Vec<usize> = self.results.iter().map(|&(child, _)| child).collect();
        let is_tied = |result: f64| result == value || (result - value).abs() < 1e-9;
        let mut tied: Vec<usize> =
            self.results.iter().filter(|(_, result)| is_tied(*result)).map(|pair| pair.0).collect();
        let Style { prunes, carries_root_bound, cuts_ties, is_fail_hard, .. } = self.style;
        let may_cut_ties = prunes && (cuts_ties || matches!(self.slip, Slip::OtherTieRule(_)));
        let ties_may_be_bounds = carries_root_bound && (may_cut_ties || is_fail_hard);
        match self.slip {
            Slip::PlaysFirstMove => return all.first().copied().into_iter().collect(),
            Slip::PlaysLastMove => return all.last().copied().into_iter().collect(),
            Slip::PlaysAnyTie => {}
            _ if ties_may_be_bounds => tied.truncate(1),
            _ => {}
        }
        tied
    }
}
