//! What a line is worth if it ends because a position has come again. With no score, a typed cycle is refused.

use super::{About, Form, Rule, Scope, given, write_optional};
use crate::score::Score;
use crate::value_error::ValueError;

pub(super) const RULE: Rule<Option<Score>> = Rule {
    about: About {
        key: "loops",
        title: "Score of a loop",
        scope: Scope::Tree,
        form: Form::Typed {
            pattern: "SCORE",
            default: "none",
            sentence: "A position that recurs on its own path ends that line with this score. 0 makes endless play a draw.",
        },
    },
    default: None,
    read: |text| {
        let score = given(text).map(str::parse).transpose();
        Ok(score.map_err(|_| ValueError::unexpected(text, "a score", "a number, such as 0"))?)
    },
    write: write_optional,
};
