//! The rules in plain words, and the sets of them that courses use.

use crate::choice::Choice;
use crate::search::{Algorithm, Fail, Listing, Prune, Rules};
use crate::wording::listed;

/// A keyword, with its label and its sentence.
type Alternative = (&'static str, &'static str, &'static str);

pub(crate) struct Convention {
    /// As in links and flags.
    pub key: &'static str,
    pub title: &'static str,
    pub setting: Setting,
}

pub(crate) enum Setting {
    /// Its choices are in the registry of searches.
    Algorithm,
    Chosen(&'static [Alternative]),
    Typed {
        form: &'static str,
        default: &'static str,
        sentence: &'static str,
    },
}

impl Convention {
    /// Empty for a rule that is typed.
    pub fn choices(&self) -> Vec<Alternative> {
        match self.setting {
            Setting::Algorithm => {
                Algorithm::ALL.iter().map(|one| (one.keyword(), one.title(), one.about().point)).collect()
            }
            Setting::Chosen(choices) => choices.to_vec(),
            Setting::Typed { .. } => Vec::new(),
        }
    }

    fn chosen(&self, rules: &Rules) -> Option<Alternative> {
        self.choices().into_iter().find(|choice| choice.0 == rules.keyword(self.key))
    }

    /// What the rule does, as these rules have it.
    pub fn sentence(&self, rules: &Rules) -> &'static str {
        if let Setting::Typed { sentence, .. } = self.setting {
            sentence
        } else {
            self.chosen(rules).map_or("", |choice| choice.2)
        }
    }

    /// `Ties: A tie prunes`
    pub fn stated(&self, rules: &Rules) -> String {
        let keyword = rules.keyword(self.key);
        let value = match self.setting {
            Setting::Typed { default, .. } if keyword.is_empty() => default,
            _ => self.chosen(rules).map_or(&*keyword, |choice| choice.1),
        };
        format!("{}: {value}", self.title)
    }
}

const fn typed(key: &'static str, title: &'static str, [form, default, sentence]: [&'static str; 3]) -> Convention {
    Convention { key, title, setting: Setting::Typed { form, default, sentence } }
}

/// In the order of the Search menu.
pub(crate) static CONVENTIONS: [Convention; Rules::KEYS.len()] = [
    Convention { key: "algorithm", title: "Search", setting: Setting::Algorithm },
    typed(
        "iterations",
        "Iterations",
        ["N", "100", "Each selects, expands, simulates and backs up once. The limit is 200,000."],
    ),
    typed("explore", "Exploration", ["C", "√2", "The C in UCB1. A larger one favours moves that have had few visits."]),
    Convention {
        key: "reward",
        title: "Totals count",
        setting: Setting::Chosen(&[
            ("wins", "Wins", "A node gains 1, ½ or 0 for the player who moved into it."),
            ("score", "Scores", "A node gains the score, and MIN selects by the mean with its sign changed."),
        ]),
    },
    typed("rollout-seed", "Rollout seed", ["N", "1", "The same seed plays the same random moves."]),
    typed(
        "guess",
        "First guess",
        ["SCORE", "0", "The value that is tested first. With inf, the leaves are read in the order of SSS*."],
    ),
    Convention {
        key: "ties",
        title: "Equal payoffs",
        setting: Setting::Chosen(&[
            ("first", "Take the first", "Of children with equal payoffs for the mover, the first is taken."),
            ("last", "Take the last", "Of children with equal payoffs for the mover, the last is taken."),
        ]),
    },
    Convention {
        key: "root",
        title: "At the root",
        setting: Setting::Chosen(&[("max", "MAX", "MAX moves first."), ("min", "MIN", "MIN moves first.")]),
    },
    Convention {
        key: "prune",
        title: "Ties",
        setting: Setting::Chosen(&[
            ("equal", "A tie prunes", "A node's other children are pruned when β ≤ α, so a tie is enough."),
            ("strict", "A tie does not prune", "A node's other children are pruned only when β < α, not on a tie."),
        ]),
    },
    Convention {
        key: "fail",
        title: "Returns",
        setting: Setting::Chosen(&[
            ("soft", "Fail-soft", "A node returns the best result that it saw."),
            ("hard", "Fail-hard", "An inner node clamps its result to the window that it was called with."),
        ]),
    },
    Convention {
        key: "listing",
        title: "Listing",
        setting: Setting::Chosen(&[
            ("compact", "Compact", "One function, which updates α or β and then tests."),
            ("textbook", "Test, then update", "A MAX and a MIN function, as in Russell and Norvig's 3rd edition."),
            ("textbook-4e", "Update, then test", "A MAX and a MIN function, as in Russell and Norvig's 4th edition."),
        ]),
    },
    Convention {
        key: "order",
        title: "Move order",
        setting: Setting::Chosen(&[
            ("given", "Left to right", "Children are searched from left to right."),
            ("reversed", "Right to left", "Children are searched from right to left."),
            ("best", "Best first", "The mover's truly best child goes first, with ties left in place."),
            ("worst", "Worst first", "The mover's truly worst child goes first, with ties left in place."),
            (
                "fewest",
                "Fewest leaves",
                "Children go in an order that reads the fewest leaves, which is not always best first.",
            ),
        ]),
    },
    Convention {
        key: "drawn",
        title: "Drawn",
        setting: Setting::Chosen(&[
            ("given", "As given", "The tree keeps its shape, and the search jumps about in it."),
            ("searched", "In the order of search", "Pictures and exports put the first child searched on the left."),
        ]),
    },
    typed("depth", "Depth limit", ["N", "none", "A node this many moves down is scored by its static value."]),
    Convention {
        key: "opponent",
        title: "Opponent",
        setting: Setting::Chosen(&[
            ("perfect", "Perfect", "MIN takes the lowest value."),
            ("random", "Random", "Every MIN node becomes a chance node, with its moves equally likely."),
            ("helpful", "Helpful", "Every MIN node becomes a MAX node."),
        ]),
    },
    Convention {
        key: "deepen",
        title: "Deepening",
        setting: Setting::Chosen(&[
            ("off", "Off", "One search goes to the full depth."),
            ("plain", "Iterative", "The search runs to depth 1, then to depth 2, and so on."),
            (
                "reorder",
                "With reordering",
                "In each deeper pass, a node first tries the child that was its best last time.",
            ),
        ]),
    },
    Convention {
        key: "table",
        title: "Transposition table",
        setting: Setting::Chosen(&[
            ("off", "Off", "A position that recurs is searched again."),
            ("on", "On", "What is known of each position is stored, and used when the position recurs."),
            ("symmetry", "With symmetry", "A board's rotations and reflections count as one position."),
        ]),
    },
    typed(
        "window",
        "Starting window",
        ["LOW..HIGH", "-inf..inf", "The root's α and β, such as 0..4. A result outside them is only a bound."],
    ),
    typed(
        "bounds",
        "Score bounds",
        ["LOW..HIGH", "none", "The range of every leaf, such as -2..2. It lets chance nodes prune."],
    ),
];

pub(crate) struct Preset {
    /// Without one, it goes by the name of its search.
    course: Option<&'static str>,
    /// How it differs from the default.
    pub point: &'static str,
    prune: Prune,
    fail: Fail,
    listing: Listing,
}

pub(crate) const PRESETS: [Preset; 5] = [
    Preset {
        course: None,
        point: "One short listing. A tie prunes.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Compact,
    },
    Preset {
        course: Some("Russell and Norvig, 4th edition"),
        point: "Two functions, which update α or β and then test.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Textbook4e,
    },
    Preset {
        course: Some("Russell and Norvig, 3rd edition"),
        point: "Two functions, which test and then update α or β.",
        prune: Prune::Equal,
        fail: Fail::Soft,
        listing: Listing::Textbook,
    },
    Preset {
        course: Some("Berkeley Pacman"),
        point: "As the 3rd edition, but a tie does not prune.",
        prune: Prune::Strict,
        fail: Fail::Soft,
        listing: Listing::Textbook,
    },
    Preset {
        course: Some("Classic fail-hard"),
        point: "A node's result is clamped to its window.",
        prune: Prune::Equal,
        fail: Fail::Hard,
        listing: Listing::Textbook,
    },
];

impl Preset {
    pub fn title(&self, rules: Rules) -> &'static str {
        self.course.unwrap_or(self.over(rules).algorithm.title())
    }

    /// What belongs to the tree is kept, and so is whether pruning is on.
    pub fn over(&self, rules: Rules) -> Rules {
        let algorithm = if rules.prunes() { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        Rules { algorithm, prune: self.prune, fail: self.fail, listing: self.listing, ..rules }
    }
}

pub(crate) fn caution(rules: &Rules) -> Option<&'static str> {
    (rules.applies("prune") && rules.prune == Prune::Strict && rules.fail == Fail::Hard).then_some(
        "Fail-hard with strict ties is correct but loses cutoffs, since a clamped value never passes the bound.",
    )
}

/// Names each rule that differs from what was asked for, with its new value. `None` if none does.
pub(crate) fn rule_changes(asked: &Rules, now: &Rules) -> Option<String> {
    let changed = CONVENTIONS.iter().filter(|convention| asked.keyword(convention.key) != now.keyword(convention.key));
    let is_dropped = |convention: &&Convention| !now.algorithm.has_rule(convention.key);
    let (dropped, others): (Vec<_>, Vec<_>) = changed.partition(is_dropped);
    let mut sentences: Vec<String> = others.iter().map(|convention| convention.stated(now) + ".").collect();
    if !others.is_empty() {
        sentences.insert(0, "This tree comes with other rules.".into());
    }
    if !dropped.is_empty() {
        let titles = listed(dropped.iter().map(|convention| format!("“{}”", convention.title)), dropped.len(), 6);
        sentences.push(format!("{titles} went back to the default, as {} has no such rule.", now.algorithm.title()));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
