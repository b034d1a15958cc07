//! The two searches that Compare shows.

use crate::presenter::presenter_of;
use crate::search::Rules;

/// A side that has not been chosen is the family's usual one. Both share the rules that go with the open tree.
pub(crate) fn compared_rules(open: Rules, chosen: [Option<Rules>; 2]) -> [Rules; 2] {
    let usual = presenter_of(open.algorithm).compared(open);
    // A choice that was made for plain scores cannot search payoffs, nor the other way round.
    let suits = |chosen: &Rules| chosen.algorithm.takes_payoffs() == open.algorithm.takes_payoffs();
    [0, 1].map(|side| chosen[side].filter(suits).unwrap_or(usual[side]).on_tree_of(&open))
}
