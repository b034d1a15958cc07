//! The kinds of question. Each has a file, and a line in the table below.

mod best_line;
mod best_move;
mod best_when;
mod choose_scores;
mod condition;
mod draw_tree;
mod leaf_order;
mod mixture;
mod next_iteration;
mod node_set;
mod range;
mod reorder;
mod same_positions;
mod searched_again;
mod table;
mod value;
mod value_set;
mod who_wins;
mod whole_search;
mod with_windows;

use serde::{Deserialize, Serialize};

use super::About;
use crate::choice::{Choice, choices};
use crate::search::Rules;
use crate::tree::Tree;

/// Declares [`Ask`], with each kind's keyword and file.
macro_rules! kinds {
    ($($(#[$meta:meta])* $name:ident = $keyword:literal in $file:ident,)+) => {
        choices! {
            #[derive(Default, Serialize, Deserialize)]
            pub(crate) enum Ask { $($(#[$meta])* #[serde(rename = $keyword)] $name = $keyword,)+ }
        }

        impl Ask {
            pub fn about(self) -> &'static About {
                match self { $(Self::$name => &$file::ABOUT,)+ }
            }
        }
    };
}

kinds! {
    #[default]
    Search = "search" in whole_search,
    Value = "value" in value,
    BestMove = "best-move" in best_move,
    LeafOrder = "leaf-order" in leaf_order,
    Reorder = "reorder" in reorder,
    Range = "range" in range,
    ChooseScores = "choose-scores" in choose_scores,
    NextIteration = "next-iteration" in next_iteration,
    SearchWindows = "search-windows" in with_windows,
    BestLine = "best-line" in best_line,
    DrawTree = "draw-tree" in draw_tree,
    WhoWins = "who-wins" in who_wins,
    Condition = "condition" in condition,
    BestWhen = "best-when" in best_when,
    Table = "table" in table,
    SearchedAgain = "searched-again" in searched_again,
    SamePositions = "same-positions" in same_positions,
    Mixture = "mixture" in mixture,
}

impl Ask {
    /// Gives the kinds that a random tree can be made for.
    pub fn for_random_trees() -> Vec<Self> {
        Self::ALL.iter().copied().filter(|ask| ask.about().example.is_none()).collect()
    }

    pub fn title(self) -> &'static str {
        self.about().title
    }

    pub fn most_nodes(self) -> u32 {
        self.about().most_nodes
    }

    /// The nearest rules under which it can be asked.
    pub fn suited_rules(self, rules: Rules, tree: &Tree) -> Rules {
        (self.about().suited_rules)(rules, tree)
    }
}
