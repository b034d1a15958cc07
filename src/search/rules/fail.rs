//! Fail-soft and fail-hard.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;
use crate::score::Score;
use crate::search::Window;

choices! {
    /// What an inner node returns when its best lies outside its window.
    #[derive(Default)]
    pub enum Fail {
        /// Its best.
        #[default]
        Soft = "soft",
        /// The nearer end of the window that it was called with.
        Hard = "hard",
    }
}

pub(super) const RULE: Rule<Fail> = Rule {
    about: About {
        key: "fail",
        title: "Returns",
        scope: Scope::Course,
        form: Form::Chosen(|| {
            vec![
                Alternative {
                    keyword: "soft",
                    label: "Fail-soft",
                    sentence: "A node returns the best result that it saw.",
                },
                Alternative {
                    keyword: "hard",
                    label: "Fail-hard",
                    sentence: "An inner node clamps its result to the window that it was called with.",
                },
            ]
        }),
    },
    default: Fail::Soft,
    read: read_keyword,
    write: write_keyword,
};

impl Fail {
    #[inline]
    pub(crate) fn result(self, best: Score, called_with: Window) -> Score {
        if self == Self::Hard { called_with.clamp(best) } else { best }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Soft { Self::Hard } else { Self::Soft }
    }
}
