//! Finds the habits that explain how a search did on all of its trees.

use super::cases::Case;
use super::fault::{Fault, WHOLE_TREE, chosen, has_endings};
use super::{Method, Run, Test};
use crate::check::imitation::{Slip, Style, habits_that_fit, imitate};
use crate::code::protocol::{Outcome, number};
use crate::code::report::Assignment;
use crate::practice::Habit;
use crate::tree::Kind;

/// Outside Berkeley's course, only these make a search wrong though all its moves are right.
const WASTEFUL: [Habit; 6] = [
    Habit::NoPruning,
    Habit::NoDeepCutoffs,
    Habit::NoAlphaCutoffs,
    Habit::NoBetaCutoffs,
    Habit::WrongBoundUpdated,
    Habit::BoundLoosened,
];

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Moves,
    MovesAndVisits,
}

/// Counts the moves that the slip allows on all the trees, if it fits them all.
fn fit(runs: &[Run], evidence: Evidence, slip: Slip, style: Style) -> Option<usize> {
    // Programs treat a won game in too many ways to imitate.
    let allowed = runs.iter().filter(|run| !has_endings(&run.case)).map(|Run { case, outcome, .. }| {
        let imitation = imitate(&case.tree, style, slip);
        let has_answer = match outcome.atom.as_deref().and_then(number) {
            Some(value) => value.abs() == imitation.value.abs(),
            None => imitation.may_play(chosen(case, outcome)),
        };
        let has_visits = || {
            imitation.visited.len() == outcome.visited.len()
                && imitation.visited.iter().all(|node| outcome.visited.contains(node))
        };
        let fits = has_answer && (evidence == Evidence::Moves || case.has_unit_scores() || has_visits());
        fits.then(|| imitation.move_count())
    });
    allowed.sum()
}

/// Gives the style of a search that chooses right moves, if a slip explains exactly which nodes it visits in vain.
pub(super) fn wasteful_style(runs: &[Run]) -> Option<Style> {
    let styles: Vec<Style> = Style::all().into_iter().filter(|style| style.prunes).collect();
    let fits = |slip, style| fit(runs, Evidence::MovesAndVisits, slip, style);
    if styles.iter().any(|&style| fits(Slip::None, style).is_some()) {
        return None;
    }
    styles.into_iter().find(|&style| habits_that_fit(&[style], fits).iter().any(|habit| WASTEFUL.contains(habit)))
}

/// Whether the search is right but for generating states that it then never looks at.
pub(super) fn only_generates_early(runs: &[Run]) -> bool {
    fit(runs, Evidence::MovesAndVisits, Slip::None, Style::BERKELEY).is_some()
}

pub(super) fn habits(test: &Test, pruning: Option<Style>, runs: &[Run]) -> Vec<Habit> {
    let has = |is_wanted: &dyn Fn(&Run, &Fault) -> bool| {
        runs.iter().any(|run| run.fault.as_ref().is_some_and(|fault| is_wanted(run, fault)))
    };
    let is_lost = |run: &Run| run.case.tree.value(0, WHOLE_TREE) == f64::NEG_INFINITY;
    let only_when_lost = !has(&|run, fault| *fault == Fault::NoMove && !is_lost(run));
    let is_only_wrong_for_o = test.assignment == Assignment::Aima
        && !has(&|run, fault| !run.case.is_for_o() || !matches!(fault, Fault::WrongMove(_) | Fault::WrongValue(_)));
    let has_wrong_agent = has(&|_, fault| matches!(fault, Fault::WrongAgent(..)));
    let seen = [
        (Habit::StateNotRestored, has(&|_, fault| *fault == Fault::ChangedState)),
        (Habit::TurnNotSwitched, has_wrong_agent),
        (
            Habit::DepthPerMove,
            !test.entry.is_timed
                && !has_wrong_agent
                && runs.iter().any(|run| wrong_depth(test, &run.case, &run.outcome).is_some()),
        ),
        (Habit::WrongViewpoint, is_only_wrong_for_o),
        (Habit::NoMoveWhenLost, only_when_lost && has(&|_, fault| *fault == Fault::NoMove)),
    ];
    let seen: Vec<Habit> = seen.into_iter().filter(|(_, is_seen)| *is_seen).map(|(habit, _)| habit).collect();
    if !seen.is_empty() || has(&|_, fault| matches!(fault, Fault::Failed(_))) || test.entry.is_timed {
        return seen;
    }
    let has_wrong_answer = has(&|_, fault| !fault.is_in_pruning());
    let held_to: Vec<Style> = match (test.method, pruning) {
        (Method::AlphaBeta, Some(style)) => vec![style, Style { tests_window: !style.tests_window, ..style }],
        _ => vec![Style::MINIMAX],
    };
    let mut attempts = vec![(held_to, Evidence::MovesAndVisits)];
    if has_wrong_answer || test.assignment == Assignment::Pacman {
        attempts.push((Style::all(), Evidence::MovesAndVisits));
    }
    if has_wrong_answer {
        attempts.push((Style::all(), Evidence::Moves));
    }
    let fitting = |(styles, evidence): (Vec<Style>, Evidence)| {
        let styles: Vec<Style> =
            styles.into_iter().filter(|&style| fit(runs, evidence, Slip::None, style).is_none()).collect();
        habits_that_fit(&styles, |slip, style| fit(runs, evidence, slip, style))
    };
    attempts.into_iter().map(fitting).find(|habits| !habits.is_empty()).unwrap_or_default()
}

/// Gives a node past the depth limit that was generated, or one short of it where the search stopped.
pub(super) fn wrong_depth(test: &Test, case: &Case, outcome: &Outcome) -> Option<usize> {
    if test.assignment == Assignment::Aima {
        return None;
    }
    let nodes = &case.tree.nodes;
    let is_made = |node: &usize| outcome.made.iter().any(|(made, _)| made == node);
    let too_deep = outcome.made.iter().map(|&(node, _)| node).find(|&node| !case.is_in_reach(node));
    let too_shallow = |&node: &usize| nodes[node].kind != Kind::Leaf && !nodes[node].children.iter().any(is_made);
    // A search that orders its moves scores nodes that it then prunes, but it does reach the limit too.
    let reaches_limit =
        outcome.scored.iter().any(|&node| nodes[node].kind == Kind::Leaf && !nodes[node].children.is_empty());
    too_deep.or_else(|| outcome.scored.iter().copied().find(too_shallow).filter(|_| !reaches_limit))
}
