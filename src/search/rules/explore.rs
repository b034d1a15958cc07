//! The C in UCB1. Without this rule it is √2, which no score can hold.

use super::{About, Form, Rule, RuleError, Scope, given, write_optional};
use crate::score::Score;
use crate::value_error::ValueError;

pub(super) const RULE: Rule<Option<Score>> = Rule {
    about: About {
        key: "explore",
        title: "Exploration",
        scope: Scope::Search,
        form: Form::Typed {
            pattern: "C",
            default: "√2",
            sentence: "The C in UCB1. A larger one favours moves that have had few visits.",
        },
    },
    default: None,
    read,
    write: write_optional,
};

fn read(text: &str) -> Result<Option<Score>, RuleError> {
    let weight = match given(text) {
        None | Some("√2" | "sqrt2" | "sqrt(2)") => return Ok(None),
        Some(number) => number.parse::<Score>(),
    };
    match weight {
        Ok(weight) if weight.is_finite() && weight >= Score::ZERO => Ok(Some(weight)),
        _ => Err(ValueError::unexpected(text, "a weight", "a number from 0 up, or sqrt2").into()),
    }
}
