//! The two searches that Compare shows.

use crate::score::Score;
use crate::search::{Algorithm, Deepen, Family, Rules, Table, Ties};
use crate::tree::Opponent;

/// A side that has not been chosen is minimax against pruning, or the open search against itself without its own
/// option. Both share the open tree's first player and depth limit.
pub(crate) fn compared_rules(open: Rules, chosen: [Option<Rules>; 2]) -> [Rules; 2] {
    let pruning = if open.prunes() { open.algorithm } else { Algorithm::AlphaBeta };
    let usual = match open.family() {
        Family::Payoffs => [Ties::First, Ties::Last].map(|ties| Rules { ties, ..open }),
        Family::Visits => [Rules { explore: Some(Score::ZERO), ..open }, open],
        _ if open.has_table() => [Rules { table: Table::Off, ..open }, open],
        _ if open.deepens() => [Deepen::Plain, Deepen::Reorder].map(|deepen| Rules { deepen, ..open }),
        _ if open.window.or(open.bounds).is_some() => [Rules { window: None, bounds: None, ..open }, open],
        _ if open.opponent != Opponent::Perfect => [Rules { opponent: Opponent::Perfect, ..open }, open],
        _ => [Algorithm::Minimax, pruning].map(|algorithm| open.with_algorithm(algorithm)),
    };
    // A choice that was made for plain scores cannot search payoffs, nor the other way round.
    let suits = |chosen: &Rules| (chosen.family() == Family::Payoffs) == (open.family() == Family::Payoffs);
    [0, 1].map(|side| Rules { root: open.root, depth: open.depth, ..chosen[side].filter(suits).unwrap_or(usual[side]) })
}
