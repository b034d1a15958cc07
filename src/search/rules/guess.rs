//! The value that MTD(f) tests first.

use super::{About, Form, Rule, RuleError, Scope, given};
use crate::score::Score;
use crate::value_error::ValueError;

pub(super) const RULE: Rule<Score> = Rule {
    about: About {
        key: "guess",
        title: "First guess",
        scope: Scope::Search,
        form: Form::Typed {
            pattern: "SCORE",
            default: "0",
            sentence: "The value that is tested first. With inf, the leaves are read in the order of SSS*.",
        },
    },
    default: Score::ZERO,
    read,
    write: |guess| guess.to_string(),
};

fn read(text: &str) -> Result<Score, RuleError> {
    let guess = given(text).map_or(Ok(RULE.default), str::parse);
    Ok(guess.map_err(|_| ValueError::unexpected(text, "a guess", "a score, or inf"))?)
}
