//! Compare as storage holds it.

use serde::{Deserialize, Serialize};

use super::state::{Compare, Growth};
use crate::choice::Choice;
use crate::document::Link;
use crate::session::records::keyword_or_default;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCompare {
    /// These are a link's `left` and `right`.
    sides: String,
    featured: String,
    growth: Option<StoredGrowth>,
}

#[derive(Serialize, Deserialize)]
struct StoredGrowth {
    branching: u32,
    is_alone: bool,
}

impl StoredCompare {
    pub fn new(compare: &Compare) -> Self {
        Self {
            sides: Link { sides: compare.sides, ..Link::default() }.fragment(),
            featured: compare.featured.keyword().into(),
            growth: Some(StoredGrowth { branching: compare.growth.branching, is_alone: compare.growth.is_alone }),
        }
    }

    pub fn restore(self, compare: &mut Compare) {
        compare.sides = Link::parse(&self.sides).unwrap_or_default().sides;
        compare.featured = keyword_or_default(&self.featured);
        if let Some(StoredGrowth { branching, is_alone }) = self.growth {
            compare.growth = Growth { branching: branching.clamp(2, 4), is_alone };
        }
    }
}
