//! A typed value that cannot be read, such as a flag's, a field's or a link key's.

use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    #[error("“{}” is not one of {}.", excerpt(text), keywords.join(", "))]
    NotOneOf { text: String, keywords: Vec<&'static str> },
    #[error("“{}” is not {what}. Expected {expected}.", excerpt(text))]
    Unexpected { text: String, what: &'static str, expected: String },
    #[error("In “{}”, the low end must be below the high end.", excerpt(.0))]
    BackwardRange(String),
    #[error("The range runs backwards, from {low} to {high}. Put the lowest first.")]
    Backwards { low: i64, high: i64 },
}

impl ValueError {
    /// The message reads “`text` is not `what`. Expected `expected`.”
    pub(crate) fn unexpected(text: &str, what: &'static str, expected: impl Into<String>) -> Self {
        Self::Unexpected { text: text.into(), what, expected: expected.into() }
    }
}
