//! Quiescence search: past the depth limit only captures are tried, so that no exchange is judged half made.

use super::evaluation::Evaluation;
use super::{Captures, Game};

/// Fail-soft alpha-beta, in points from MAX's side.
pub(super) fn search<G: Game>(evaluation: &Evaluation, game: &G, alpha: i64, beta: i64) -> i64 {
    evaluation.final_points(game).unwrap_or_else(|| best_capture(evaluation, game, alpha, beta).0)
}

/// The captures that lead to the position whose sum counts.
pub(super) fn line<G: Game>(evaluation: &Evaluation, game: &G) -> Vec<G::Move> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    while evaluation.quiescence
        && evaluation.final_points(&game).is_none()
        && let (_, Some(capture)) = best_capture(evaluation, &game, -i64::MAX, i64::MAX)
    {
        game = game.play(capture);
        line.push(capture);
    }
    line
}

/// Unless a capture is forced, the mover may decline them all, and take the sum as it stands.
fn best_capture<G: Game>(evaluation: &Evaluation, game: &G, mut alpha: i64, mut beta: i64) -> (i64, Option<G::Move>) {
    let mover = game.mover();
    let forced = (G::ABOUT.captures == Captures::Forced).then(|| game.captures()).filter(|all| !all.is_empty());
    let mut best = (if forced.is_some() { mover.view(-i64::MAX) } else { evaluation.sum(game) }, None);
    let mut captures = std::iter::once_with(|| forced.unwrap_or_else(|| game.captures())).flatten();
    loop {
        (alpha, beta) = mover.pick((alpha.max(best.0), beta), (alpha, beta.min(best.0)));
        let Some(capture) = (alpha < beta).then(|| captures.next()).flatten() else { return best };
        let result = search(evaluation, &game.play(capture), alpha, beta);
        if mover.view(result) > mover.view(best.0) {
            best = (result, Some(capture));
        }
    }
}
