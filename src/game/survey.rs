//! Facts about every node of a game's tree, which the tree itself does not store.

use std::collections::HashMap;

use super::evaluation::Evaluation;
use super::{Playable, Scoring, quiescence};
use crate::score::Score;
use crate::tree::{NodeId, ROOT, Sameness, Tree};

pub(super) fn first_alike<G: Playable>(start: &G, scoring: Scoring, tree: &Tree, sameness: Sameness) -> Vec<NodeId> {
    let (mut firsts, mut seen): (Vec<NodeId>, _) = (tree.nodes().collect(), HashMap::new());
    visit(start, tree, ROOT, &mut String::new(), &mut |node, game| {
        let key = if sameness == Sameness::Symmetric { game.symmetric_key(scoring) } else { game.key(scoring) };
        firsts[node as usize] = *seen.entry(key).or_insert(node);
    });
    firsts
}

pub(super) fn estimates<G: Playable>(start: &G, evaluation: &Evaluation, tree: &Tree) -> Vec<Option<Score>> {
    // The leaves were within the limit, and the nodes above them are far fewer.
    let effort = super::quiescence::Effort::new(u32::MAX);
    let mut estimates = vec![None; tree.node_count() as usize];
    visit(start, tree, ROOT, &mut String::new(), &mut |node, game| {
        if !tree.is_leaf(node) {
            estimates[node as usize] = Some(quiescence::estimate(evaluation, &effort, game));
        }
    });
    estimates
}

/// It follows the moves' labels, and so passes over any branch that an edit has added or renamed.
fn visit<G: Playable>(game: &G, tree: &Tree, node: NodeId, name: &mut String, take: &mut dyn FnMut(NodeId, &G)) {
    take(node, game);
    if tree.is_leaf(node) || game.outcome(Scoring::Plain).is_some() {
        return;
    }
    let mut in_order = game.moves();
    for child in tree.children(node) {
        let leads_there = |&chosen: &G::Move| {
            name.clear();
            game.name_move(chosen, name);
            tree.move_label(child) == Some(name)
        };
        if let Some(chosen) =
            in_order.next().into_iter().chain(std::iter::once_with(|| game.moves()).flatten()).find(leads_there)
        {
            visit(&game.play(chosen), tree, child, name, take);
        }
    }
}
