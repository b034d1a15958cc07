//! The kinds of question. Each has a file, and a line in the table below.

mod best_line;
mod best_move;
mod choose_scores;
mod draw_tree;
mod leaf_order;
mod next_iteration;
mod range;
mod reorder;
mod value;
mod who_wins;
mod whole_search;
mod with_windows;

use serde::{Deserialize, Serialize};

use super::About;
use crate::choice::choices;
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
}

impl Ask {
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
