//! Whether pictures follow the order of search.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// The order in which pictures and exports show a node's children.
    #[derive(Default)]
    pub enum Drawn {
        #[default]
        AsGiven = "given",
        AsSearched = "searched",
    }
}

pub(super) const RULE: Rule<Drawn> = Rule {
    about: About {
        key: "drawn",
        title: "Drawn",
        scope: Scope::Display,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "given",
                    label: "As given",
                    sentence: "The tree keeps its shape, and the search jumps about in it.",
                },
                Alternative {
                    keyword: "searched",
                    label: "In the order of search",
                    sentence: "Pictures and exports put the first child searched on the left.",
                },
            ]
        }),
    },
    default: Drawn::AsGiven,
    read: read_keyword,
    write: write_keyword,
};
