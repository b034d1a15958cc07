//! The rules on which courses differ. Each has a file, and a line in the table below. Links, files, flags and menus
//! all come from that table.

mod algorithm;
mod bounds;
mod changing;
mod deepen;
mod depth;
mod drawn;
mod explore;
mod fail;
mod guess;
mod iterations;
mod listing;
mod loops;
mod meaning;
mod opponent;
mod order;
mod prune;
mod reward;
mod rollout_seed;
mod rollouts;
mod root;
mod table;
mod ties;
mod window;

use serde::{Deserialize, Serialize};

pub use deepen::Deepen;
pub use drawn::Drawn;
pub use fail::Fail;
pub(crate) use iterations::MOST_ITERATIONS;
pub use listing::Listing;
pub use order::Order;
pub use prune::Prune;
pub use reward::Reward;
pub use rollouts::Rollouts;
pub use table::Table;
pub use ties::Ties;

use super::{Algorithm, Interval};
use crate::choice::Choice;
use crate::notation::ReadError;
use crate::score::Score;
use crate::tree::{Opponent, Player};
use crate::value_error::ValueError;
use crate::wording::excerpt;

/// Declares [`Rules`] and [`RuleKey`] together, from each field's file.
macro_rules! rules {
    ($($key:ident => $field:ident: $value:ty,)+) => {
        /// How to search. Start from the default, and set the fields that differ.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules { $(pub $field: $value,)+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum RuleKey { $($key,)+ }

        impl RuleKey {
            pub const ALL: &[Self] = &[$(Self::$key,)+];

            pub fn about(self) -> &'static About {
                match self { $(Self::$key => &$field::RULE.about,)+ }
            }
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($field: $field::RULE.default,)+ }
            }
        }

        impl Rules {
            /// An empty text gives a typed rule its default.
            pub(crate) fn set(&mut self, key: RuleKey, text: &str) -> Result<(), RuleError> {
                match key { $(RuleKey::$key => self.$field = ($field::RULE.read)(text)?,)+ }
                Ok(())
            }

            /// The rule's value, as a link or a flag writes it.
            pub(crate) fn keyword(&self, key: RuleKey) -> String {
                match key { $(RuleKey::$key => ($field::RULE.write)(self.$field),)+ }
            }

            fn copy_from(&mut self, other: &Self, key: RuleKey) {
                match key { $(RuleKey::$key => self.$field = other.$field,)+ }
            }
        }
    };
}

// Links list the rules in this order, and a lesson's hash is made from its links. So a new rule goes at the end.
rules! {
    Algorithm => algorithm: Algorithm,
    Root => root: Option<Player>,
    Prune => prune: Prune,
    Fail => fail: Fail,
    Listing => listing: Listing,
    Order => order: Order,
    Depth => depth: Option<u32>,
    Drawn => drawn: Drawn,
    Opponent => opponent: Opponent,
    Deepen => deepen: Deepen,
    Table => table: Table,
    Window => window: Option<Interval>,
    Bounds => bounds: Option<Interval>,
    Guess => guess: Score,
    Ties => ties: Ties,
    Iterations => iterations: u32,
    Explore => explore: Option<Score>,
    Reward => reward: Reward,
    RolloutSeed => rollout_seed: u64,
    Rollouts => rollouts: Rollouts,
    Loops => loops: Option<Score>,
}

struct Rule<T> {
    about: About,
    default: T,
    read: fn(&str) -> Result<T, RuleError>,
    write: fn(T) -> String,
}

pub(crate) struct About {
    /// Its name in links and flags.
    pub key: &'static str,
    pub title: &'static str,
    pub scope: Scope,
    pub form: Form,
}

/// What a rule belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// It goes with the tree, so both sides of a comparison share it.
    Tree,
    /// It is a course's convention. It goes with the user from one search to the next, and one that lacks it ignores it.
    Course,
    /// It is kept like a convention, but changes only how a search is shown.
    Display,
    /// It belongs to the searches that list it, and the others refuse it.
    Search,
    /// It is a search's too, and is used seldom enough to be folded away where room is short.
    Extra,
}

pub(crate) enum Form {
    Chosen(fn() -> Vec<Alternative>),
    Typed { pattern: &'static str, default: &'static str, sentence: &'static str },
}

#[derive(Clone, Copy)]
pub(crate) struct Alternative {
    pub keyword: &'static str,
    pub label: &'static str,
    pub sentence: &'static str,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum RuleError {
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error(transparent)]
    List(#[from] ReadError),
    #[error("“{}” is not a rule.", excerpt(.0))]
    UnknownKey(String),
}

impl RuleKey {
    pub fn named(name: &str) -> Result<Self, RuleError> {
        Self::ALL.iter().copied().find(|key| key.name() == name).ok_or_else(|| RuleError::UnknownKey(name.into()))
    }

    pub fn name(self) -> &'static str {
        self.about().key
    }

    /// A rule that is typed has none.
    pub fn alternatives(self) -> Vec<Alternative> {
        match self.about().form {
            Form::Chosen(alternatives) => alternatives(),
            Form::Typed { .. } => Vec::new(),
        }
    }

    fn chosen(self, rules: &Rules) -> Option<Alternative> {
        self.alternatives().into_iter().find(|alternative| alternative.keyword == rules.keyword(self))
    }

    /// What the rule does, as these rules have it.
    pub fn sentence(self, rules: &Rules) -> &'static str {
        match self.about().form {
            Form::Typed { sentence, .. } => sentence,
            Form::Chosen(_) => self.chosen(rules).map_or("", |chosen| chosen.sentence),
        }
    }

    /// The rule's title and its value, such as `Ties: A tie prunes`.
    pub fn stated(self, rules: &Rules) -> String {
        let keyword = rules.keyword(self);
        let value = match self.about().form {
            Form::Typed { default, .. } if keyword.is_empty() => default,
            _ => self.chosen(rules).map_or(&*keyword, |chosen| chosen.label),
        };
        format!("{}: {value}", self.about().title)
    }
}

fn read_keyword<T: Choice>(text: &str) -> Result<T, RuleError> {
    Ok(T::from_keyword(text)?)
}

fn write_keyword(value: impl Choice) -> String {
    value.keyword().into()
}

fn write_optional(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// The text, unless it asks for the default.
fn given(text: &str) -> Option<&str> {
    match text.trim() {
        "" | "none" => None,
        text => Some(text),
    }
}
