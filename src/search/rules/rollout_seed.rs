//! The seed of Monte Carlo's random moves.

use super::{About, Form, Rule, RuleError, Scope, given};
use crate::value_error::ValueError;

pub(super) const RULE: Rule<u64> = Rule {
    about: About {
        key: "rollout-seed",
        title: "Rollout seed",
        scope: Scope::Extra,
        form: Form::Typed { pattern: "N", default: "1", sentence: "The same seed plays the same random moves." },
    },
    default: 1,
    read,
    write: |seed| seed.to_string(),
};

fn read(text: &str) -> Result<u64, RuleError> {
    let seed = given(text).map_or(Ok(RULE.default), str::parse);
    Ok(seed.map_err(|_| ValueError::unexpected(text, "a seed", "a whole number of up to 19 digits"))?)
}
