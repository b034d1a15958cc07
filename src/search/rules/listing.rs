//! The form in which alpha-beta is written.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// How alpha-beta is written. All forms make the same cutoffs.
    #[derive(Default)]
    pub enum Listing {
        /// One function, which updates the window and then tests it.
        #[default]
        Compact = "compact",
        /// A MAX and a MIN function, which test `best` against the bound and then update.
        Textbook = "textbook",
        /// A MAX and a MIN function, which update and then test `best`, as in Russell and Norvig's 4th edition.
        Textbook4e = "textbook-4e",
    }
}

pub(super) const RULE: Rule<Listing> = Rule {
    about: About {
        key: "listing",
        title: "Listing",
        scope: Scope::Display,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "compact",
                    label: "Compact",
                    sentence: "One function, which updates α or β and then tests.",
                },
                Alternative {
                    keyword: "textbook",
                    label: "Test, then update",
                    sentence: "A MAX and a MIN function, as in Russell and Norvig's 3rd edition.",
                },
                Alternative {
                    keyword: "textbook-4e",
                    label: "Update, then test",
                    sentence: "A MAX and a MIN function, as in Russell and Norvig's 4th edition.",
                },
            ]
        }),
    },
    default: Listing::Compact,
    read: read_keyword,
    write: write_keyword,
};
