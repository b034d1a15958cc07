//! Move ordering.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// The order in which children are searched.
    #[derive(Default)]
    pub enum Order {
        /// Left to right.
        #[default]
        Given = "given",
        /// Right to left.
        Reversed = "reversed",
        /// The mover's best child first, by true value.
        Best = "best",
        /// The mover's worst child first, by true value.
        Worst = "worst",
        /// An order in which alpha-beta reads the fewest leaves.
        Fewest = "fewest",
    }
}

pub(super) const RULE: Rule<Order> = Rule {
    about: About {
        key: "order",
        title: "Move order",
        scope: Scope::Search,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "given",
                    label: "Left to right",
                    sentence: "Children are searched from left to right.",
                },
                Alternative {
                    keyword: "reversed",
                    label: "Right to left",
                    sentence: "Children are searched from right to left.",
                },
                Alternative {
                    keyword: "best",
                    label: "Best first",
                    sentence: "The mover's truly best child goes first, with ties left in place.",
                },
                Alternative {
                    keyword: "worst",
                    label: "Worst first",
                    sentence: "The mover's truly worst child goes first, with ties left in place.",
                },
                Alternative {
                    keyword: "fewest",
                    label: "Fewest leaves",
                    sentence: "Children go in an order that reads the fewest leaves, which is not always best first.",
                },
            ]
        }),
    },
    default: Order::Given,
    read: read_keyword,
    write: write_keyword,
};

impl Order {
    /// Whether it takes a pass over the whole tree before the search begins.
    pub(crate) fn needs_values(self) -> bool {
        !matches!(self, Self::Given | Self::Reversed)
    }
}
