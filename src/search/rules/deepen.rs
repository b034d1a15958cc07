//! Iterative deepening.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// Iterative deepening: a search to depth 1, then to depth 2, and so on.
    #[derive(Default)]
    pub enum Deepen {
        /// One search.
        #[default]
        Off = "off",
        /// Each pass starts afresh.
        Plain = "plain",
        /// Each node first tries the child that was its best when it was last searched.
        Reorder = "reorder",
    }
}

pub(super) const RULE: Rule<Deepen> = Rule {
    about: About {
        key: "deepen",
        title: "Deepening",
        scope: Scope::Extra,
        form: Form::Chosen(|| {
            vec![
                Alternative { keyword: "off", label: "Off", sentence: "One search goes to the full depth." },
                Alternative {
                    keyword: "plain",
                    label: "Iterative",
                    sentence: "The search runs to depth 1, then to depth 2, and so on.",
                },
                Alternative {
                    keyword: "reorder",
                    label: "With reordering",
                    sentence: "In each deeper pass, a node first tries the child that was its best last time.",
                },
            ]
        }),
    },
    default: Deepen::Off,
    read: read_keyword,
    write: write_keyword,
};
