//! Which of equal payoffs max-n takes.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;
use crate::score::Score;

choices! {
    /// Which of equal payoffs a player takes.
    #[derive(Default)]
    pub enum Ties {
        /// The one that is searched first.
        #[default]
        First = "first",
        /// The one that is searched last.
        Last = "last",
    }
}

pub(super) const RULE: Rule<Ties> = Rule {
    about: About {
        key: "ties",
        title: "Equal payoffs",
        scope: Scope::Search,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "first",
                    label: "Take the first",
                    sentence: "Of children with equal payoffs for the mover, the first is taken.",
                },
                Alternative {
                    keyword: "last",
                    label: "Take the last",
                    sentence: "Of children with equal payoffs for the mover, the last is taken.",
                },
            ]
        }),
    },
    default: Ties::First,
    read: read_keyword,
    write: write_keyword,
};

impl Ties {
    /// Whether a payoff that is searched later takes the place of the best so far.
    pub(crate) fn prefers(self, later: Score, best: Score) -> bool {
        if self == Self::First { later > best } else { later >= best }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::First { Self::Last } else { Self::First }
    }
}
