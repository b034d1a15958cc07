//! Whether a tie is a cutoff.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;
use crate::search::Bound;

choices! {
    /// Whether a tie cuts.
    #[derive(Default)]
    pub enum Prune {
        /// Cut when β ≤ α.
        #[default]
        Equal = "equal",
        /// Cut only when β < α.
        Strict = "strict",
    }
}

pub(super) const RULE: Rule<Prune> = Rule {
    about: About {
        key: "prune",
        title: "Ties",
        scope: Scope::Course,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "equal",
                    label: "A tie prunes",
                    sentence: "A node's other children are pruned when β ≤ α, so a tie is enough.",
                },
                Alternative {
                    keyword: "strict",
                    label: "A tie does not prune",
                    sentence: "A node's other children are pruned only when β < α, not on a tie.",
                },
            ]
        }),
    },
    default: Prune::Equal,
    read: read_keyword,
    write: write_keyword,
};

impl Prune {
    /// `beta ≤ alpha`, or `beta < alpha`.
    #[inline]
    pub(crate) fn cuts(self, beta: Bound, alpha: Bound) -> bool {
        if self == Self::Equal { beta <= alpha } else { beta < alpha }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Equal { Self::Strict } else { Self::Equal }
    }

    /// The signs for "at or below" and "at or above".
    pub(crate) fn signs(self) -> (&'static str, &'static str) {
        if self == Self::Equal { ("≤", "≥") } else { ("<", ">") }
    }
}
