//! How much of a search a log is held to.

use crate::search::{Deepen, Rules, Table};
use serde::{Deserialize, Serialize};

/// How much of a program's work the rules fix.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Scope {
    Everything,
    /// Right programs with a table or deepening read different leaves, and agree only on values and moves.
    Answers,
}

impl Scope {
    pub fn of(rules: Rules) -> Self {
        if rules.has_table() || rules.deepens() { Self::Answers } else { Self::Everything }
    }

    /// The search that gives the same answers with no table and no deepening.
    pub fn plain(rules: Rules) -> Rules {
        Rules { table: Table::Off, deepen: Deepen::Off, ..rules }
    }
}
