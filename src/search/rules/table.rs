//! A transposition table.

use super::{About, Alternative, Form, Rule, Scope, read_keyword, write_keyword};
use crate::choice::choices;

choices! {
    /// A transposition table, which remembers what is known of each position.
    #[derive(Default)]
    pub enum Table {
        /// Every node is searched.
        #[default]
        Off = "off",
        /// Nodes with one key are one position.
        On = "on",
        /// So are a game's rotations and reflections.
        Symmetry = "symmetry",
    }
}

pub(super) const RULE: Rule<Table> = Rule {
    about: About {
        key: "table",
        title: "Transposition table",
        scope: Scope::Extra,
        form: Form::Chosen(|| {
            vec![
                Alternative { keyword: "off", label: "Off", sentence: "A position that recurs is searched again." },
                Alternative {
                    keyword: "on",
                    label: "On",
                    sentence: "What is known of each position is stored, and used when the position recurs.",
                },
                Alternative {
                    keyword: "symmetry",
                    label: "With symmetry",
                    sentence: "A board's rotations and reflections count as one position.",
                },
            ]
        }),
    },
    default: Table::Off,
    read: read_keyword,
    write: write_keyword,
};
