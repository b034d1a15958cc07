//! The two sets of rules in Compare. Both search the open tree, and so share its first player and depth limit.

use serde::{Deserialize, Serialize};

use crate::document::Link;
use crate::search::{Algorithm, Rules};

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
    /// Compare opens on minimax against pruning.
    pub(super) fn rules(&self, side: Side, open: Rules, pruning_search: Algorithm) -> Rules {
        let algorithm = if side == Side::First { Algorithm::Minimax } else { pruning_search };
        Rules { root: open.root, depth: open.depth, ..self.sides[side as usize].unwrap_or(Rules { algorithm, ..open }) }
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
                self.sides[side as usize] = Some(Rules { root: None, depth: None, ..rules });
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
