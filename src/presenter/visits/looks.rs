//! How a Monte Carlo search looks: counts on the nodes, and thicker edges where it has been more often.

use crate::replay::{Frame, NodeState};
use crate::scene::{Growing, Look, Rollout};
use crate::score::Score;
use crate::search::{Event, Reward};
use crate::tree::{NodeId, Player, ROOT};

/// A growing tree has room for this many levels from the start, so that its top holds still.
const FIRST_LEVELS: u32 = 4;

/// Past this many nodes, no picture shows them all.
const MOST_COUNTED: u32 = 500;

/// `None` unless the search grows the tree.
pub(super) fn growing(frame: Frame) -> Option<Growing> {
    let tree = frame.tree();
    if !tree.has_boards() {
        return None;
    }
    let (mut nodes, mut levels, mut pending) = (0, FIRST_LEVELS.min(tree.levels()), vec![ROOT]);
    while let Some(node) = pending.pop() {
        nodes += 1;
        if nodes > MOST_COUNTED {
            return Some(Growing { nodes, levels: tree.levels() });
        }
        levels = levels.max(tree.depth(node) + 1);
        pending.extend(tree.children(node).take_while(|&child| frame.is_grown(child)));
    }
    Some(Growing { nodes, levels })
}

/// The nodes that a rollout passes through, where the tree holds them.
pub(super) fn rollout_path(frame: Frame, rollout: &Rollout) -> Vec<NodeId> {
    rollout.moves.iter().filter_map(|one| frame.tree().children(one.from?).nth(one.index as usize)).collect()
}

pub(super) fn with_counts(frame: Frame, node: NodeId, look: Look) -> Look {
    let (tree, counts, is_grown) = (frame.tree(), frame.counts(node), frame.is_grown(node));
    let is_choice = tree.parent(node).is_some_and(|parent| parent == ROOT || frame.state(parent) == NodeState::Open);
    let edge_note = match tree.has_boards() {
        true => (tree.depth(node) == 1 || (is_choice && look.state != NodeState::Done) || look.on_best_line)
            .then(|| tree.title(node)),
        // A leaf shows its own score, so its counts go on its edge.
        false => (tree.is_leaf(node) && is_grown).then(|| counts.typeset()),
    };
    let share = is_grown.then(|| counts.visits as f32 / frame.counts(ROOT).visits.max(12) as f32);
    let state = if frame.is_finished() && is_grown { NodeState::Done } else { look.state };
    Look { state, edge_note, share: share.map(|share| share.min(1.0)), is_beyond: !is_grown, ..look }
}

/// The iteration's random game, once that has been played.
pub(super) fn rollout(frame: Frame) -> Option<Rollout> {
    let iteration = frame.iteration()?;
    if !iteration.has_reached(Event::Simulate) || frame.is_finished() {
        return None;
    }
    let winner = Player::BOTH.into_iter().find(|player| player.view(iteration.result) > Score::ZERO);
    let is_played_out = frame.trace.rules().reward == Reward::Wins && frame.trace.rules().depth.is_none();
    let result = match winner {
        _ if !is_played_out => format!("Score {}", iteration.result.typeset()),
        Some(player) => format!("{} wins", frame.tree().side(player)),
        None => "A draw".into(),
    };
    let moves_to_start = frame.trace.moves_to(iteration.tip);
    Some(Rollout { from: iteration.tip, moves_to_start, moves: frame.rollout(), result, winner })
}
