//! The rules in plain words, and the sets of them that courses use.

use crate::search::{Algorithm, Fail, Listing, Prune, Rules};

pub(crate) struct Convention {
    /// As in links and flags.
    pub key: &'static str,
    pub title: &'static str,
    /// Each keyword, with its label and its sentence.
    pub choices: &'static [(&'static str, &'static str, &'static str)],
}

pub(crate) const CONVENTIONS: [Convention; 7] = [
    Convention {
        key: "algorithm",
        title: "Search",
        choices: &[
            ("minimax", "Minimax", "Reads every leaf."),
            ("alpha-beta", "Alpha-beta", "Prunes what cannot change the answer."),
            ("negamax", "Negamax", "Alpha-beta with one function, which negates each result."),
            ("pvs", "PVS", "Tests later moves with a null window before searching them."),
        ],
    },
    Convention {
        key: "root",
        title: "At the root",
        choices: &[("max", "MAX", "MAX moves first."), ("min", "MIN", "MIN moves first.")],
    },
    Convention {
        key: "prune",
        title: "Ties",
        choices: &[
            ("equal", "A tie prunes", "A node's other children are pruned when β ≤ α, so a tie is enough."),
            ("strict", "A tie does not prune", "A node's other children are pruned only when β < α, not on a tie."),
        ],
    },
    Convention {
        key: "fail",
        title: "Returns",
        choices: &[
            ("soft", "Fail-soft", "A node returns the best result that it saw."),
            ("hard", "Fail-hard", "An inner node clamps its result to the window that it was called with."),
        ],
    },
    Convention {
        key: "listing",
        title: "Listing",
        choices: &[
            ("compact", "Compact", "One function, which updates α or β and then tests."),
            ("textbook", "Test, then update", "A MAX and a MIN function, as in Russell and Norvig's 3rd edition."),
            ("textbook-4e", "Update, then test", "A MAX and a MIN function, as in Russell and Norvig's 4th edition."),
        ],
    },
    Convention {
        key: "order",
        title: "Move order",
        choices: &[
            ("given", "Left to right", "Children are searched from left to right."),
            ("reversed", "Right to left", "Children are searched from right to left."),
            ("best", "Best first", "The mover's truly best child goes first, with ties left in place."),
            ("worst", "Worst first", "The mover's truly worst child goes first, with ties left in place."),
        ],
    },
    Convention {
        key: "drawn",
        title: "Drawn",
        choices: &[
            ("given", "As given", "The tree keeps its shape, and the search jumps about in it."),
            ("searched", "In the order of search", "Pictures and exports put the first child searched on the left."),
        ],
    },
];

pub(crate) struct Preset {
    pub title: &'static str,
    /// How it differs from the default.
    pub point: &'static str,
    prune: Prune,
    fail: Fail,
    listing: Listing,
}

pub(crate) const PRESETS: [Preset; 5] = [
    Preset {
        title: "Minimax",
        point: "One short listing. A tie prunes.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Compact,
    },
    Preset {
        title: "Russell and Norvig, 4th edition",
        point: "Two functions, which update α or β and then test.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Textbook4e,
    },
    Preset {
        title: "Russell and Norvig, 3rd edition",
        point: "Two functions, which test and then update α or β.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Textbook,
    },
    Preset {
        title: "Berkeley Pacman",
        point: "As the 3rd edition, but a tie does not prune.",
        prune: Prune::Strict,
        fail: Fail::Soft,
        listing: Listing::Textbook,
    },
    Preset {
        title: "Classic fail-hard",
        point: "A node's result is clamped to its window.",
        prune: Prune::Equal,
        fail: Fail::Hard,
        listing: Listing::Textbook,
    },
];

impl Preset {
    /// What belongs to the tree is kept, and so is whether pruning is on.
    pub fn over(&self, rules: Rules) -> Rules {
        let algorithm = if rules.prunes() { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        Rules { algorithm, prune: self.prune, fail: self.fail, listing: self.listing, ..rules }
    }
}

pub(crate) fn caution(rules: &Rules) -> Option<&'static str> {
    (rules.prunes() && rules.prune == Prune::Strict && rules.fail == Fail::Hard).then_some(
        "Fail-hard with strict ties is correct but loses cutoffs, since a clamped value never passes the bound.",
    )
}

/// Names each rule that differs from what was asked for, with its new value. `None` if none does.
pub(crate) fn rule_changes(asked: &Rules, now: &Rules) -> Option<String> {
    let changed = CONVENTIONS.iter().filter(|convention| asked.keyword(convention.key) != now.keyword(convention.key));
    let mut changes: Vec<String> = changed
        .filter_map(|Convention { key, title, choices }| {
            let (_, label, _) = choices.iter().find(|(keyword, ..)| *keyword == now.keyword(key))?;
            Some(format!("{title}: {label}."))
        })
        .collect();
    if asked.depth != now.depth {
        changes.push(format!("Depth limit: {}.", now.depth.map_or("none".into(), |depth| depth.to_string())));
    }
    (!changes.is_empty()).then(|| format!("This tree comes with other rules. {}", changes.join(" ")))
}
