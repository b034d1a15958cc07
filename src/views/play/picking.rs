//! A move made on the board, one square at a time.

use crate::game::{LegalMove, Spot};

pub(super) enum Picked {
    /// The squares so far. A promotion stays here with its whole route, until its piece is chosen.
    Begun(Vec<Spot>),
    Whole(String),
}

/// A chain of jumps may be cut short by its last square, if only one chain ends there.
pub(super) fn pick(moves: &[LegalMove], so_far: &[Spot], spot: Spot) -> Picked {
    let route = [so_far, &[spot]].concat();
    let following: Vec<&LegalMove> = moves.iter().filter(|legal| legal.route.starts_with(&route)).collect();
    let ends_there =
        |legal: &&LegalMove| !so_far.is_empty() && legal.route.starts_with(so_far) && legal.route.last() == Some(&spot);
    match (&following[..], &moves.iter().filter(ends_there).collect::<Vec<_>>()[..]) {
        ([only], _) if only.route == route => Picked::Whole(only.name.clone()),
        ([], [only]) if so_far != [spot] => Picked::Whole(only.name.clone()),
        ([], _) if so_far.is_empty() || so_far == [spot] => Picked::Begun(Vec::new()),
        ([], _) => pick(moves, &[], spot),
        _ => Picked::Begun(route),
    }
}
