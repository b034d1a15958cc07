//! What decides the tree that each student gets. It is kept apart from the pages' order and questions, so that those can
//! change after a lesson has gone out.

use crate::choice::Choice;
use crate::practice::Asking;
use crate::search::Rules;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variation {
    pub seed: Seed,
    /// The trees are chosen to suit this question under these rules.
    pub asking: Option<Asking>,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seed {
    /// The page had this place, from 0, in a lesson of version 1. Its students keep the trees that they had then.
    Place(usize),
    /// This is the id of the page that first had the tree.
    Id(String),
}

impl Variation {
    pub(super) fn describe(&self) -> String {
        let asking =
            self.asking.as_ref().map(|asking| (asking.ask.keyword(), asking.branch.clone().unwrap_or_default()));
        let rules: String = self.rules.changed().iter().map(|(key, value)| format!(" {key}={value}")).collect();
        let (ask, branch) = asking.unwrap_or_default();
        format!("{} {ask} {branch}{rules}", self.seed.text())
    }
}

impl Seed {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Place(place) => place.to_string(),
            Self::Id(id) => format!("#{id}"),
        }
    }
}
