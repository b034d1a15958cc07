//! A range that holds every leaf, ends included. It lets alpha-beta prune under chance nodes.

use super::{About, Form, Rule, Scope, given, write_optional};
use crate::search::Interval;

pub(super) const RULE: Rule<Option<Interval>> = Rule {
    about: About {
        key: "bounds",
        title: "Score bounds",
        scope: Scope::Extra,
        form: Form::Typed {
            pattern: "LOW..HIGH",
            default: "none",
            sentence: "The range of every leaf, such as -2..2. It lets chance nodes prune.",
        },
    },
    default: None,
    read: |text| Ok(given(text).map(Interval::parse).transpose()?),
    write: write_optional,
};
