//! A message over the view, perhaps with a button.

use std::fmt::Display;

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub label: String,
    pub action: Box<Action>,
}

impl Notice {
    pub fn note(text: impl Display) -> Self {
        Self { text: text.to_string(), is_problem: false, offer: None }
    }

    pub fn problem(error: impl Display) -> Self {
        Self { is_problem: true, ..Self::note(error) }
    }

    pub fn offering(self, label: &str, action: impl Into<Action>) -> Self {
        Self { offer: Some(Offer { label: label.into(), action: Box::new(action.into()) }), ..self }
    }
}
