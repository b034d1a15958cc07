//! The two sets of rules in Compare. Both search the open tree, and so share its first player and depth limit.

use crate::choice::choices;
use crate::document::Document;
use crate::session::ViewAction;
use crate::views::compare::Session;

use crate::document::{Link, compared_rules};
use crate::search::{Algorithm, Rules};

choices! {
    #[derive(Default)]
    pub(crate) enum Side {
        First = "first",
        #[default]
        Second = "second",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Compare {
    /// `None` until the user chooses.
    pub(super) sides: [Option<Rules>; 2],
    /// The side that Export, the embed and Present give.
    pub(super) featured: Side,
    pub(super) growth: Growth,
    /// In a lecture, until the class has guessed.
    is_second_hidden: bool,
}

/// The chart of how the work grows with depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Growth {
    pub branching: u32,
    /// Whether it takes the place of the two searches.
    pub is_alone: bool,
}

impl Default for Growth {
    fn default() -> Self {
        Self { branching: 3, is_alone: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CompareAction {
    SetSide(Side, Rules),
    Feature(Side),
    SetGrowth(Growth),
    HideSecond(bool),
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn title(self) -> &'static str {
        ["First search", "Second search"][self as usize]
    }
}

impl Compare {
    /// The sides as a link has to hold them. With pruning off, the second is the search that the switch turns on,
    /// which no other browser would know.
    pub(super) fn sides(&self, open: Rules, pruning_search: Algorithm) -> [Option<Rules>; 2] {
        let [first, second] = self.sides;
        let is_against_pruning = !open.prunes() && compared_rules(open, [None; 2])[1].prunes();
        if second.is_some() || !is_against_pruning || pruning_search == Algorithm::AlphaBeta {
            return self.sides;
        }
        [first, Some(open.with_algorithm(pruning_search).on_tree_of(&Rules::default()))]
    }

    pub fn featured(&self) -> Side {
        self.featured
    }

    pub(super) fn chosen_sides(&self) -> [Option<Rules>; 2] {
        self.sides
    }

    pub fn chart(&self) -> Growth {
        self.growth
    }

    /// As a link holds it.
    pub(super) fn growth_alone(&self) -> Option<u32> {
        self.growth.is_alone.then_some(self.growth.branching)
    }

    pub fn is_second_hidden(&self) -> bool {
        self.is_second_hidden
    }

    pub(super) fn follow(&mut self, link: &Link) {
        self.sides = link.sides;
        self.growth =
            Growth { branching: link.growth.unwrap_or(self.growth.branching), is_alone: link.growth.is_some() };
    }

    pub fn apply(&mut self, action: CompareAction) {
        match action {
            CompareAction::SetSide(side, rules) => {
                self.sides[side as usize] = Some(rules.with_algorithm(rules.algorithm).on_tree_of(&Rules::default()));
            }
            CompareAction::Feature(side) => self.featured = side,
            CompareAction::SetGrowth(growth) => self.growth = growth,
            CompareAction::HideSecond(is_hidden) => self.is_second_hidden = is_hidden,
        }
    }
}

impl ViewAction for CompareAction {
    fn apply(&self, session: &mut Session) {
        session.state_mut::<Compare>().apply(self.clone());
    }
}

pub(super) fn compared_sides(session: &Session) -> [Option<Rules>; 2] {
    let open = session.course_rules();
    session.state::<Compare>().sides(open, session.workspace().with_pruning(open).algorithm)
}

/// Gives the open tree under one side's rules.
pub(crate) fn compared(session: &Session, side: Side) -> Document {
    let open = &session.workspace().open().document;
    let rules = compared_rules(open.rules, compared_sides(session))[side as usize];
    open.with_rules(rules).unwrap_or_else(|_| Document { rules, ..open.clone() })
}
