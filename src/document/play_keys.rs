//! What a link says about Play, beside the position and whose turn it is.

use crate::choice::{Choice, position};
use crate::game::Method;
use crate::search::{RuleError, RuleKey, Rules};
use crate::value_error::ValueError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayKeys {
    /// `None` is a friend.
    pub against: Option<Method>,
    pub iterations: u32,
    pub hides_values: bool,
    /// Whether the board fills the window.
    pub is_presented: bool,
}

impl Default for PlayKeys {
    fn default() -> Self {
        let iterations = Rules::default().iterations;
        Self { against: Some(Method::default()), iterations, hides_values: false, is_presented: false }
    }
}

impl PlayKeys {
    pub(super) const KEYS: [&str; 3] = ["against", "values", "present"];

    /// `against` may give Monte Carlo's iterations, as in `mcts:1000`.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), RuleError> {
        match (key, value.split_once(':')) {
            ("values", _) => self.hides_values = !parse_switch(value)?,
            ("present", _) => self.is_presented = parse_switch(value)?,
            (_, Some(("mcts", count))) => {
                let mut rules = Rules::default();
                rules.set(RuleKey::Iterations, count)?;
                self.against = Some(Method::MonteCarlo);
                self.iterations = rules.iterations;
            }
            _ => {
                let keywords: Vec<&str> = Method::ALL.iter().map(|method| method.keyword()).chain(["friend"]).collect();
                self.against = Method::ALL.get(position(value, &keywords)?).copied();
            }
        }
        Ok(())
    }

    /// Those that differ from the default.
    pub(super) fn pairs(self) -> impl Iterator<Item = (&'static str, String)> {
        let against = match self.against {
            Some(Method::AlphaBeta) => None,
            Some(Method::MonteCarlo) => Some(format!("mcts:{}", self.iterations)),
            other => Some(other.map_or("friend", Method::keyword).into()),
        };
        let values = [against, self.hides_values.then(|| "off".into()), self.is_presented.then(|| "on".into())];
        Self::KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?)))
    }
}

pub(crate) fn parse_switch(text: &str) -> Result<bool, ValueError> {
    position(text, &["off", "on"]).map(|place| place == 1)
}
