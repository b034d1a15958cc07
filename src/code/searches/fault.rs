//! What is wrong with a search of one tree, if anything is.

use super::cases::Case;
use super::{Method, Test};
use crate::check::imitation::{Slip, Style, imitate};
use crate::code::calls::shown;
use crate::code::protocol::{Failure, Outcome, number};
use crate::code::report::Assignment;
use crate::tree::Kind;

pub(super) const WHOLE_TREE: u32 = u32::MAX;

/// The plainest to explain come first.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fault {
    Failed(Failure),
    ChangedState,
    /// This node was generated for that agent.
    WrongAgent(usize, u32),
    NoMove,
    WrongMove(usize),
    WrongValue(f64),
    /// A right search prunes this node.
    Generated(usize),
    /// A right search does not prune this node.
    Skipped(usize),
}

impl Fault {
    pub fn rank(&self) -> u8 {
        match self {
            Self::Failed(_) => 0,
            Self::ChangedState => 1,
            Self::WrongAgent(..) => 2,
            Self::NoMove => 3,
            Self::WrongMove(_) | Self::WrongValue(_) => 4,
            Self::Generated(_) | Self::Skipped(_) => 5,
        }
    }

    pub fn is_in_pruning(&self) -> bool {
        matches!(self, Self::Generated(_) | Self::Skipped(_))
    }

    /// `name` gives a node's name in the picture.
    pub fn in_words(&self, test: &Test, case: &Case, outcome: &Outcome, name: &dyn Fn(usize) -> String) -> String {
        let tree = &case.tree;
        let worth = |node| shown(tree.value(node, WHOLE_TREE));
        let label =
            |child| test.move_label(tree.nodes[0].children.iter().position(|&known| known == child).unwrap_or(0));
        match *self {
            Self::Failed(ref failure) => failure.in_words(),
            Self::ChangedState => "It changes the board that it was given, so its caller's game has moved on.".into(),
            Self::WrongAgent(node, agent) => {
                let right = (tree.nodes[node].ply - 1) % case.agents;
                let at = name(tree.parent(node).unwrap_or(0));
                format!("At {at} it is {}'s turn, but the code moves for {}.", agent_name(right), agent_name(agent))
            }
            Self::NoMove => format!("It returns {}, which is not one of the legal moves.", outcome.returned),
            Self::WrongMove(child) => {
                let best = tree.best_moves(WHOLE_TREE)[0];
                format!(
                    "It chooses {}, which is worth {}, but {} is worth {}.",
                    label(child),
                    worth(child),
                    label(best),
                    worth(best)
                )
            }
            Self::WrongValue(value) => format!("It returns {}, but the tree is worth {}.", shown(value), worth(0)),
            Self::Generated(node) => format!("It goes on to {}, which alpha-beta prunes.", name(node)),
            Self::Skipped(node) => format!("It prunes {}, which alpha-beta searches.", name(node)),
        }
    }
}

fn agent_name(agent: u32) -> String {
    if agent == 0 { "Pacman".into() } else { format!("ghost {agent}") }
}

pub(super) fn chosen(case: &Case, outcome: &Outcome) -> Option<usize> {
    case.tree.nodes[0].children.get(outcome.choice?).copied()
}

/// `pruning` is the style that the search's cutoffs are held to, if they are judged.
pub(super) fn fault(test: &Test, pruning: Option<Style>, case: &Case, outcome: &Outcome) -> Option<Fault> {
    let tree = &case.tree;
    if let Some(failure) = &outcome.failure {
        return Some(Fault::Failed(failure.clone()));
    }
    if outcome.is_changed && !test.entry.is_timed {
        return Some(Fault::ChangedState);
    }
    let wrong_agent = |(node, agents): &(usize, Vec<u32>)| {
        let agent = agents.iter().find(|&&agent| agent != (tree.nodes[*node].ply - 1) % case.agents)?;
        case.is_in_reach(*node).then_some(Fault::WrongAgent(*node, *agent))
    };
    let agent_fault = outcome.made.iter().find_map(wrong_agent);
    agent_fault.or_else(|| wrong_answer(test, case, outcome)).or_else(|| wrong_cutoff(test, pruning?, case, outcome))
}

fn wrong_answer(test: &Test, case: &Case, outcome: &Outcome) -> Option<Fault> {
    let tree = &case.tree;
    if test.assignment == Assignment::Aima {
        // Books count depth in different ways, so a search that has stopped at a limit of its own is not judged.
        let is_cut_off = |&node: &usize| {
            tree.nodes[node]
                .children
                .first()
                .is_some_and(|_| outcome.made.iter().all(|(made, _)| tree.parent(*made) != Some(node)))
        };
        if outcome.scored.iter().any(is_cut_off) {
            return None;
        }
        if let Some(value) = outcome.atom.as_deref().and_then(number) {
            let for_x = if case.is_for_o() { -value } else { value };
            return (![value, for_x].contains(&tree.value(0, WHOLE_TREE))).then_some(Fault::WrongValue(value));
        }
    }
    let Some(child) = chosen(case, outcome) else {
        let is_lost = tree.value(0, WHOLE_TREE) == f64::NEG_INFINITY;
        return (!(is_lost && test.has_fallback)).then_some(Fault::NoMove);
    };
    if test.entry.is_timed {
        // It is free to stop at any depth.
        let deepest = tree.nodes.iter().map(|node| node.ply).max().unwrap_or(1);
        return (1..=deepest).all(|depth| !tree.best_moves(depth).contains(&child)).then_some(Fault::WrongMove(child));
    }
    (!tree.best_moves(WHOLE_TREE).contains(&child)).then_some(Fault::WrongMove(child))
}

/// Berkeley's autograder counts the states that are generated. Elsewhere, only those that are looked at count.
pub(super) fn reached(test: &Test, outcome: &Outcome) -> Vec<usize> {
    match test.assignment {
        Assignment::Pacman => outcome.made.iter().map(|&(node, _)| node).chain([0]).collect(),
        _ => outcome.visited.clone(),
    }
}

fn wrong_cutoff(test: &Test, style: Style, case: &Case, outcome: &Outcome) -> Option<Fault> {
    if test.method != Method::AlphaBeta
        || (test.assignment != Assignment::Pacman && (has_endings(case) || case.has_unit_scores()))
    {
        return None;
    }
    let right = imitate(&case.tree, style, Slip::None).visited;
    let own = reached(test, outcome);
    let differs = |node: &usize| right.contains(node) != own.contains(node);
    let node = (0..case.tree.nodes.len()).find(differs)?;
    Some(if own.contains(&node) { Fault::Generated(node) } else { Fault::Skipped(node) })
}

/// A right search may stop early at a won game, so such a tree says nothing about its cutoffs.
pub(super) fn has_endings(case: &Case) -> bool {
    let nodes = &case.tree.nodes;
    let is_ending = |&child: &usize| nodes[child].score.is_infinite();
    nodes.iter().any(|node| node.kind != Kind::Leaf && node.children.iter().any(is_ending))
}
