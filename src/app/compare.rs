//! The two sets of rules in Compare. Both search the open tree, and so share its first player and depth limit.

use serde::{Deserialize, Serialize};

use crate::document::Link;
use crate::score::Score;
use crate::search::{Algorithm, Deepen, Family, Rules, Table, Ties};
use crate::tree::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    First,
    #[default]
    Second,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Compare {
    /// `None` until the user chooses.
    sides: [Option<Rules>; 2],
    /// The side that Export, the embed and Present give.
    featured: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CompareAction {
    SetSide(Side, Rules),
    Feature(Side),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCompare {
    /// As a link's `left` and `right`.
    sides: String,
    featured: Side,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn title(self) -> &'static str {
        ["First search", "Second search"][self as usize]
    }
}

impl Compare {
    /// Compare opens on minimax against pruning, or on the open search against itself without its own option.
    pub(super) fn rules(&self, side: Side, open: Rules, pruning_search: Algorithm) -> Rules {
        let pair = match open.family() {
            Family::Payoffs => [Ties::First, Ties::Last].map(|ties| Rules { ties, ..open }),
            Family::Visits => [Rules { explore: Some(Score::ZERO), ..open }, open],
            _ if open.has_table() => [Rules { table: Table::Off, ..open }, open],
            _ if open.deepens() => [Deepen::Plain, Deepen::Reorder].map(|deepen| Rules { deepen, ..open }),
            _ if open.window.or(open.bounds).is_some() => [Rules { window: None, bounds: None, ..open }, open],
            _ if open.opponent != Opponent::Perfect => [Rules { opponent: Opponent::Perfect, ..open }, open],
            _ => [Algorithm::Minimax, pruning_search].map(|algorithm| open.with_algorithm(algorithm)),
        };
        // A choice that was made for plain scores cannot search payoffs, nor the other way round.
        let chosen = self.sides[side as usize]
            .filter(|chosen| (chosen.family() == Family::Payoffs) == (open.family() == Family::Payoffs));
        Rules { root: open.root, depth: open.depth, ..chosen.unwrap_or(pair[side as usize]) }
    }

    pub fn featured(&self) -> Side {
        self.featured
    }

    pub(super) fn chosen_sides(&self) -> [Option<Rules>; 2] {
        self.sides
    }

    pub(super) fn set_sides(&mut self, sides: [Option<Rules>; 2]) {
        self.sides = sides;
    }

    pub(super) fn apply(&mut self, action: CompareAction) {
        match action {
            CompareAction::SetSide(side, rules) => {
                self.sides[side as usize] =
                    Some(Rules { root: None, depth: None, ..rules.with_algorithm(rules.algorithm) });
            }
            CompareAction::Feature(side) => self.featured = side,
        }
    }

    pub(super) fn stored(&self) -> StoredCompare {
        StoredCompare { sides: Link { sides: self.sides, ..Link::default() }.fragment(), featured: self.featured }
    }

    pub(super) fn restored(stored: StoredCompare) -> Self {
        Self { sides: Link::parse(&stored.sides).unwrap_or_default().sides, featured: stored.featured }
    }
}
