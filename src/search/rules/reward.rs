//! What Monte Carlo counts.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// What a Monte Carlo iteration adds to each total on its path.
    #[derive(Default)]
    pub enum Reward {
        /// 1, ½ or 0, for the player who moved into the node.
        #[default]
        Wins = "wins",
        /// The score, from MAX's side.
        Score = "score",
    }
}

pub(super) const RULE: Rule<Reward> = Rule {
    about: About {
        key: "reward",
        title: "Totals count",
        scope: Scope::Search,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "wins",
                    label: "Wins",
                    sentence: "A node gains 1, ½ or 0 for the player who moved into it.",
                },
                Alternative {
                    keyword: "score",
                    label: "Scores",
                    sentence: "A node gains the score, and MIN selects by the mean with its sign changed.",
                },
            ]
        }),
    },
    default: Reward::Wins,
    read: read_keyword,
    write: write_keyword,
};
