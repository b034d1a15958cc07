//! Which search runs.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::Choice;
use crate::search::Algorithm;

pub(super) const RULE: Rule<Algorithm> = Rule {
    about: About {
        key: "algorithm",
        title: "Search",
        scope: Scope::Search,
        form: Form::Chosen(|| Algorithm::ALL.iter().copied().map(alternative).collect()),
    },
    default: Algorithm::AlphaBeta,
    read: read_keyword,
    write: write_keyword,
};

fn alternative(algorithm: Algorithm) -> Alternative {
    Alternative { keyword: algorithm.keyword(), label: algorithm.title(), sentence: algorithm.about().point }
}
