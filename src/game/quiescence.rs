//! Quiescence search: past the depth limit only captures are tried, so that no exchange is judged half made.

use std::cell::Cell;

use super::evaluation::Evaluation;
use super::{Captures, Playable};
use crate::score::Score;

/// How many more captures may be tried. Once it is spent, the searches stop short and their results are worthless.
pub(super) struct Effort(Cell<u32>);

impl Effort {
    /// For all the estimates of one tree.
    pub fn for_tree() -> Self {
        Self::new(5_000_000)
    }

    pub fn new(captures: u32) -> Self {
        Self(Cell::new(captures))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    fn spend(&self) {
        self.0.set(self.0.get().saturating_sub(1));
    }
}

/// Fail-soft alpha-beta, in points from MAX's side.
pub(super) fn search<G: Playable>(evaluation: &Evaluation, effort: &Effort, game: &G, alpha: i64, beta: i64) -> i64 {
    evaluation.final_points(game).unwrap_or_else(|| best_capture(evaluation, effort, game, alpha, beta).0)
}

/// The captures that lead to the position whose sum counts.
pub(super) fn line<G: Playable>(evaluation: &Evaluation, effort: &Effort, game: &G) -> Vec<G::Move> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    while evaluation.quiescence
        && evaluation.final_points(&game).is_none()
        && let (_, Some(capture)) = best_capture(evaluation, effort, &game, -i64::MAX, i64::MAX)
    {
        game = game.play(capture);
        line.push(capture);
    }
    line
}

/// Unless a capture is forced, the mover may decline them all, and take the sum as it stands.
fn best_capture<G: Playable>(
    evaluation: &Evaluation,
    effort: &Effort,
    game: &G,
    mut alpha: i64,
    mut beta: i64,
) -> (i64, Option<G::Move>) {
    let mover = game.mover();
    let forced = (evaluation.captures == Captures::Forced).then(|| game.captures()).filter(|all| !all.is_empty());
    let mut best =
        (if forced.is_some() && !effort.is_spent() { mover.view(-i64::MAX) } else { evaluation.sum(game) }, None);
    let mut captures = std::iter::once_with(|| forced.unwrap_or_else(|| game.captures())).flatten();
    loop {
        (alpha, beta) = mover.pick((alpha.max(best.0), beta), (alpha, beta.min(best.0)));
        let Some(capture) = (alpha < beta && !effort.is_spent()).then(|| captures.next()).flatten() else {
            return best;
        };
        effort.spend();
        let result = search(evaluation, effort, &game.play(capture), alpha, beta);
        if mover.view(result) > mover.view(best.0) {
            best = (result, Some(capture));
        }
    }
}

/// What a game that goes on is worth, with any captures played out.
pub(super) fn estimate<G: Playable>(evaluation: &Evaluation, effort: &Effort, game: &G) -> Score {
    evaluation.score(if evaluation.quiescence {
        search(evaluation, effort, game, -i64::MAX, i64::MAX)
    } else {
        evaluation.sum(game)
    })
}
