//! The searches that questions are asked about, and the nearest rules that give one.

use super::{AskError, Asking};
use crate::search::{Algorithm, Drawn, Order, Rules, Trace};
use crate::tree::Tree;

/// Plain alpha-beta from left to right, or max-n for a tree of payoffs.
pub(super) fn in_given_order(rules: Rules, tree: &Tree) -> Rules {
    let plain = Rules { order: Order::Given, drawn: Drawn::AsGiven, ..rules.basic() };
    plain.with_algorithm(Rules::default_for(tree).algorithm)
}

/// The course's conventions and its move order, with no option.
pub(super) fn without_options(rules: Rules, tree: &Tree) -> Rules {
    if Rules::default_for(tree).algorithm.takes_payoffs() {
        in_given_order(rules, tree)
    } else if rules == rules.basic() {
        rules
    } else {
        Rules { algorithm: Algorithm::AlphaBeta, ..rules.basic() }
    }
}

impl Asking {
    pub(super) fn needs(&self, what: &'static str) -> AskError {
        AskError::Needs(self.ask.title(), what)
    }

    pub(super) fn check_proves(&self, trace: &Trace) -> Result<(), AskError> {
        if trace.rules().algorithm.samples() {
            return Err(self.needs("another search than Monte Carlo, which only estimates"));
        }
        Ok(())
    }

    pub(super) fn check_plain_pruning(&self, trace: &Trace) -> Result<(), AskError> {
        self.check_proves(trace)?;
        let rules = *trace.rules();
        if !rules.prunes() || rules != rules.basic() || rules.order.needs_values() {
            return Err(self.needs("plain alpha-beta, in a fixed order"));
        }
        Ok(())
    }
}
