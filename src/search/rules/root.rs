//! Who moves first, where the root has no kind of its own. Without this rule it is whoever the tree's text names, or MAX.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::tree::Player;

pub(super) const RULE: Rule<Option<Player>> = Rule {
    about: About {
        key: "root",
        title: "At the root",
        scope: Scope::Tree,
        form: Form::Chosen(|| {
            vec![
                Alternative { keyword: "max", label: "MAX", sentence: "MAX moves first." },
                Alternative { keyword: "min", label: "MIN", sentence: "MIN moves first." },
            ]
        }),
    },
    default: None,
    read: |text| read_keyword(text).map(Some),
    write: |root| write_keyword(root.unwrap_or_default()),
};
