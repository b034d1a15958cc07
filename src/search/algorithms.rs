//! The registry of searches. Menus, flags, link keys and refusals all come from what each declares here.

use crate::choice::choices;

choices! {
    /// Which search runs.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm {
        /// Reads every leaf. With chance nodes, this is expectiminimax.
        Minimax = "minimax",
        /// Minimax with alpha-beta pruning.
        #[default]
        AlphaBeta = "alpha-beta",
        /// Alpha-beta written once for both players.
        Negamax = "negamax",
        /// Principal variation search.
        Pvs = "pvs",
        /// Null-window tests with memory, until the bounds on the value meet.
        Mtdf = "mtdf",
        /// For a tree of payoffs: each player takes the greatest payoff of their own.
        Maxn = "maxn",
        /// Monte Carlo tree search. Its numbers are estimates.
        Mcts = "mcts",
    }
}

/// What a search keeps at each node, and so what its steps and its pictures hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    /// The best score so far.
    Scores,
    /// The best score, and α and β.
    Window,
    Payoffs,
    Visits,
}

pub(crate) struct About {
    pub title: &'static str,
    /// One sentence, for a menu.
    pub point: &'static str,
    pub family: Family,
    /// The keys of the rules that make a difference to it, with spaces between.
    rules: &'static str,
    pub takes_chance: bool,
    /// Whether it may search a node more than once.
    pub revisits: bool,
}

impl Algorithm {
    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::Minimax => &About {
                title: "Minimax",
                point: "Reads every leaf.",
                family: Family::Scores,
                rules: "root listing order drawn depth opponent deepen table",
                takes_chance: true,
                revisits: false,
            },
            Self::AlphaBeta => &About {
                title: "Alpha-beta",
                point: "Prunes what cannot change the answer.",
                family: Family::Window,
                rules: "root prune fail listing order drawn depth opponent deepen table window bounds",
                takes_chance: true,
                revisits: false,
            },
            Self::Negamax => &About {
                title: "Negamax",
                point: "Alpha-beta with one function, which negates each result.",
                family: Family::Window,
                rules: "root prune fail order drawn depth opponent deepen table window",
                takes_chance: false,
                revisits: false,
            },
            Self::Pvs => &About {
                title: "PVS",
                point: "Tests later moves with a null window before searching them.",
                family: Family::Window,
                rules: "root prune fail order drawn depth opponent deepen table window",
                takes_chance: false,
                revisits: true,
            },
            Self::Mtdf => &About {
                title: "MTD(f)",
                point: "Asks yes-or-no questions about the value, until its bounds meet.",
                family: Family::Window,
                rules: "root order drawn depth opponent table guess",
                takes_chance: false,
                revisits: true,
            },
            Self::Maxn => &About {
                title: "Max-n",
                point: "For payoffs: each player takes the greatest payoff of their own.",
                family: Family::Payoffs,
                rules: "order drawn depth ties",
                takes_chance: true,
                revisits: false,
            },
            Self::Mcts => &About {
                title: "Monte Carlo",
                point: "Grows a tree from random games, and estimates each move.",
                family: Family::Visits,
                rules: "root depth iterations explore reward rollout-seed",
                takes_chance: false,
                revisits: true,
            },
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.about().title
    }

    pub(crate) fn family(self) -> Family {
        self.about().family
    }

    pub(crate) fn has_rule(self, key: &str) -> bool {
        key == "algorithm" || self.about().rules.split(' ').any(|own| own == key)
    }
}
