//! How long Monte Carlo tree search runs.

use super::{About, Form, Rule, RuleError, Scope, given};
use crate::value_error::ValueError;
use crate::wording::grouped;

pub(crate) const MOST_ITERATIONS: u32 = 200_000;

pub(super) const RULE: Rule<u32> = Rule {
    about: About {
        key: "iterations",
        title: "Iterations",
        scope: Scope::Search,
        form: Form::Typed {
            pattern: "N",
            default: "100",
            sentence: "Each selects, expands, simulates and backs up once. The limit is 200,000.",
        },
    },
    default: 100,
    read,
    write: |count| count.to_string(),
};

fn read(text: &str) -> Result<u32, RuleError> {
    match given(text).map_or(Ok(RULE.default), |text| text.replace(',', "").parse()) {
        Ok(count @ 1..=MOST_ITERATIONS) => Ok(count),
        _ => {
            let expected = format!("a whole number from 1 to the limit of {}", grouped(MOST_ITERATIONS));
            Err(ValueError::unexpected(text, "a count of iterations", expected).into())
        }
    }
}
