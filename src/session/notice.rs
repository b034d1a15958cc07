//! A message over the view, perhaps with a button.

use std::fmt::Display;

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub label: String,
    pub action: Box<Action>,
}

impl Notice {
    pub fn note(text: impl Display) -> Self {
        Self { text: text.to_string(), is_problem: false, offers: Vec::new() }
    }

    pub fn problem(error: impl Display) -> Self {
        Self { is_problem: true, ..Self::note(error) }
    }

    pub fn offering(mut self, label: &str, action: impl Into<Action>) -> Self {
        self.offers.push(Offer { label: label.into(), action: Box::new(action.into()) });
        self
    }
}
