//! The rules that apply to solving backward.

use super::KeyError;
use crate::search::{Rules, Scope};

/// Gives the only rules that make a difference to solving backward.
pub(super) fn backward_rules(rules: Rules) -> Rules {
    Rules { root: rules.root, loops: rules.loops, ..Rules::default() }
}

/// A course's conventions are passed over, as by any search that lacks them.
pub(crate) fn check_backward_rules(rules: &Rules) -> Result<(), KeyError> {
    let mut keys = rules.differences(&backward_rules(*rules));
    keys.retain(|key| !matches!(key.about().scope, Scope::Course | Scope::Display));
    keys.first().map_or(Ok(()), |key| Err(KeyError::NotBackward(key.name())))
}
