//! The window that the root is called with. A result outside it is only a bound.

use super::{About, Form, Rule, Scope, given, write_optional};
use crate::search::Interval;

pub(super) const RULE: Rule<Option<Interval>> = Rule {
    about: About {
        key: "window",
        title: "Starting window",
        scope: Scope::Extra,
        form: Form::Typed {
            pattern: "LOW..HIGH",
            default: "-inf..inf",
            sentence: "The root's α and β, such as 0..4. A result outside them is only a bound.",
        },
    },
    default: None,
    read: |text| Ok(given(text).map(Interval::parse).transpose()?.filter(|&window| window != Interval::ALL)),
    write: write_optional,
};
