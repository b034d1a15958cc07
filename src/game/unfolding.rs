//! From a position to its tree.

use super::evaluation::Evaluation;
use super::quiescence::Effort;
use super::{Playable, Scoring, quiescence};
use crate::tree::{Builder, NodeSpec, Tree, TreeError};

/// The nodes down to `depth`, or `None` as soon as there are more than `most`.
pub(super) fn count<G: Playable>(game: &G, depth: u32, most: u32) -> Option<u32> {
    let mut nodes = 1;
    if depth == 1 && game.outcome(Scoring::Plain).is_none() {
        nodes += game.moves().count() as u32;
    } else if depth > 0 && game.outcome(Scoring::Plain).is_none() {
        for chosen in game.moves() {
            nodes += count(&game.play(chosen), depth - 1, most.checked_sub(nodes)?)?;
        }
    }
    (nodes <= most).then_some(nodes)
}

/// `nodes` is what [`count`] gave.
pub(super) fn tree<G: Playable>(game: &G, evaluation: &Evaluation, depth: u32, nodes: u32) -> Result<Tree, TreeError> {
    let mut unfolding = Unfolding {
        builder: Builder::with_capacity(nodes),
        evaluation,
        effort: Effort::for_tree(),
        limit: depth,
        name: String::new(),
    };
    unfolding.add(game, 0)?;
    unfolding.builder.finish()
}

struct Unfolding<'a> {
    builder: Builder,
    evaluation: &'a Evaluation,
    effort: Effort,
    limit: u32,
    /// Of the move that leads to the next node.
    name: String,
}

impl Unfolding<'_> {
    fn add<G: Playable>(&mut self, game: &G, depth: u32) -> Result<(), TreeError> {
        let outcome = self.evaluation.final_score(game);
        let estimate = (outcome.is_none() && depth == self.limit)
            .then(|| quiescence::estimate(self.evaluation, &self.effort, game));
        if self.effort.is_spent() {
            return Err(TreeError::TooManyCaptures);
        }
        let spec = NodeSpec {
            kind: (depth == 0).then(|| game.mover().into()),
            value: outcome.or(estimate),
            move_label: (depth > 0).then_some(&*self.name),
            estimate: estimate.is_some(),
            ..NodeSpec::default()
        };
        self.builder.push(depth, spec)?;
        if outcome.or(estimate).is_none() {
            for chosen in game.moves() {
                self.name.clear();
                game.name_move(chosen, &mut self.name);
                self.add(&game.play(chosen), depth + 1)?;
            }
        }
        Ok(())
    }
}
