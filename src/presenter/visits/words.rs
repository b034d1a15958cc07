//! Monte Carlo tree search in words. Its numbers are counts and estimates, and no sentence calls them proved.

use crate::explain::{chip, mention, toned};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Event, GivenResults, Iteration, Reward, Trace, gain};
use crate::tree::{Counts, Kind, NodeId, Player, ROOT};
use crate::wording::{counted, grouped, listed};

const MOST_MOVES_TOLD: usize = 4;

/// Says so if some of the results that were typed for the rollouts played no part.
pub(crate) fn unused_rollouts(trace: &Trace) -> Option<String> {
    let GivenResults { count, unused } = trace.given_results();
    let which = match unused {
        0 => return None,
        _ if unused == count => "The rollout results were not used".into(),
        1 => "The last rollout result was not used".into(),
        _ => format!("The last {} rollout results were not used", grouped(unused)),
    };
    let iterations = trace.rules().iterations;
    let why = match iterations - (count - unused) {
        0 => format!("The search stops after {}.", counted(iterations, "iteration", "iterations")),
        at_leaves => format!(
            "{} ended at a leaf, which gives its own score. For a rollout to start at a node, give it children.",
            if at_leaves == iterations {
                "Every iteration".into()
            } else {
                counted(at_leaves, "iteration", "iterations")
            }
        ),
    };
    Some(format!("{which}. {why}"))
}

/// `7 wins for MAX in 9 visits`
pub(crate) fn counts_in_words(frame: Frame, node: NodeId) -> String {
    let (tree, Counts { visits, total }) = (frame.tree(), frame.counts(node));
    let moved_in = tree.parent(node).map_or(tree.mover(ROOT).opponent(), |parent| tree.mover(parent));
    match frame.trace.rules().reward {
        _ if visits == 0 => "no visits yet".into(),
        Reward::Wins => {
            let noun = if total == Score::ONE { "win" } else { "wins" };
            format!("{} {noun} for {} in {}", total.typeset(), tree.side(moved_in), counted(visits, "visit", "visits"))
        }
        _ => format!("a total of {} in {}", total.typeset(), counted(visits, "visit", "visits")),
    }
}

pub(crate) fn narrate(frame: Frame, iteration: &Iteration) -> String {
    let (trace, tree) = (frame.trace, frame.tree());
    let (selected, tip) = (mention(tree, iteration.selected), mention(tree, iteration.tip));
    let (is_new, is_leaf) = (iteration.selected != iteration.tip, tree.kind(iteration.tip) == Kind::Leaf);
    let body = match iteration.phase {
        Event::Select if iteration.selected == ROOT && is_new => {
            format!("{selected} has a move that has not been tried, so selection stops there.")
        }
        Event::Select if iteration.selected == ROOT => format!("{selected} is a leaf, so there is nothing to select."),
        Event::Select => {
            let mut path: Vec<NodeId> =
                std::iter::once(iteration.selected).chain(tree.ancestors(iteration.selected)).collect();
            path.pop();
            let chips: Vec<String> = path.iter().rev().map(|&node| chip(tree, node)).collect();
            let way = if chips.len() > MOST_MOVES_TOLD {
                format!("{} levels down to {selected}", chips.len())
            } else {
                format!("to {}", chips.join(", then "))
            };
            format!(
                "The greatest UCB1 leads {way}, which {}.",
                if is_new { "has a move that has not been tried" } else { "is a leaf" }
            )
        }
        Event::Expand if is_new => format!("Add {tip}, the first move from {selected} that has not been tried."),
        Event::Expand => format!("{tip} is a leaf, so there is nothing to add."),
        Event::Simulate if is_leaf => {
            let source = if tree.is_estimate(iteration.tip) {
                "is at the depth limit, and gives its static score"
            } else {
                "is a leaf, and gives its own score"
            };
            let is_scripted = trace.given_results().count > 0;
            let unused = if is_scripted { ", so no result from the list is used" } else { "" };
            format!("{tip} {source}{unused}. {}", result(trace, iteration.result))
        }
        Event::Simulate => match frame.rollout().len() as u32 {
            0 => format!(
                "The next result in the list stands for a rollout from {tip}. {}",
                result(trace, iteration.result)
            ),
            moves => format!(
                "From {tip}, play at random for {}. {}",
                counted(moves, "move", "moves"),
                result(trace, iteration.result)
            ),
        },
        _ if frame.is_finished() => return finish(frame),
        _ => format!("Each node from {tip} up to the root gains a visit{}.", reward(trace, iteration.result)),
    };
    format!("{}. {body}", iteration.phase.phase_title().unwrap_or_default())
}

fn winner(result: Score) -> Option<Player> {
    [Player::Max, Player::Min].into_iter().find(|&player| gain(Reward::Wins, result, player) == Score::ONE)
}

fn result(trace: &Trace, result: Score) -> String {
    match winner(result) {
        _ if trace.rules().reward != Reward::Wins => format!("The result is {}.", result.typeset()),
        Some(player) => format!(
            "The result is {}, which counts as a win for {}.",
            result.typeset(),
            toned(player, trace.tree().side(player))
        ),
        None => "The result is 0, which counts as a draw.".into(),
    }
}

fn reward(trace: &Trace, result: Score) -> String {
    match winner(result) {
        _ if trace.rules().reward != Reward::Wins => format!(", and {} for its total", result.typeset()),
        Some(player) => format!(", and those that {} moved into gain a win", toned(player, trace.tree().side(player))),
        None => ", and half a win".into(),
    }
}

fn finish(frame: Frame) -> String {
    let (trace, tree) = (frame.trace, frame.tree());
    let done = format!("Back up, and stop after {}.", counted(trace.rules().iterations, "iteration", "iterations"));
    let Some(&best) = trace.best_line().get(1) else {
        return format!("{done} There is no move to choose at {}.", mention(tree, ROOT));
    };
    let most = frame.counts(best).visits;
    let equals: Vec<NodeId> =
        tree.children(ROOT).filter(|&child| child != best && frame.counts(child).visits == most).collect();
    let tie = if equals.is_empty() {
        String::new()
    } else {
        format!(", as many as {}", listed(equals.iter().map(|&child| chip(tree, child)), equals.len(), 3))
    };
    let (mover, best) = (tree.side(tree.mover(ROOT)), mention(tree, best));
    format!(
        "{done} {mover} plays {best}, the most visited move, with {}{tie}. That is an estimate, and no proof.",
        grouped(most)
    )
}

/// What a node's two numbers are, and whose they are.
pub(super) fn counts_meaning(trace: &Trace) -> [&'static str; 2] {
    match trace.rules().reward {
        Reward::Wins => ["wins/visits", "for the player who moved there"],
        Reward::Score => ["total score/visits", "from MAX's side"],
    }
}

/// How a node's two numbers are read.
pub(crate) fn counts_legend(trace: &Trace) -> String {
    counts_meaning(trace).join(", ")
}
