//! How many plies to search. A node at the limit is scored by its static value.

use super::{About, Form, Rule, RuleError, Scope, given, write_optional};
use crate::value_error::ValueError;

pub(super) const RULE: Rule<Option<u32>> = Rule {
    about: About {
        key: "depth",
        title: "Depth limit",
        scope: Scope::Tree,
        form: Form::Typed {
            pattern: "N",
            default: "none",
            sentence: "A node this many moves down is scored by its static value.",
        },
    },
    default: None,
    read,
    write: write_optional,
};

fn read(text: &str) -> Result<Option<u32>, RuleError> {
    let depth = given(text).map(str::parse).transpose();
    Ok(depth.map_err(|_| ValueError::unexpected(text, "a depth", "a whole number of plies"))?)
}
