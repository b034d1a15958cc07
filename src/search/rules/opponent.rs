//! Who plays at the MIN nodes.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::tree::Opponent;

pub(super) const RULE: Rule<Opponent> = Rule {
    about: About {
        key: "opponent",
        title: "Opponent",
        scope: Scope::Extra,
        form: Form::Chosen(|| {
            vec![
                Alternative { keyword: "perfect", label: "Perfect", sentence: "MIN takes the lowest value." },
                Alternative {
                    keyword: "random",
                    label: "Random",
                    sentence: "Every MIN node becomes a chance node, with its moves equally likely.",
                },
                Alternative { keyword: "helpful", label: "Helpful", sentence: "Every MIN node becomes a MAX node." },
            ]
        }),
    },
    default: Opponent::Perfect,
    read: read_keyword,
    write: write_keyword,
};
