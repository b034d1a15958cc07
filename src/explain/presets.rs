//! The sets of rules that courses use, and what is said when rules change.

use crate::search::{Algorithm, Fail, Listing, Prune, RuleKey, Rules};
use crate::wording::listed;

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
    (rules.applies(RuleKey::Prune) && rules.prune == Prune::Strict && rules.fail == Fail::Hard).then_some(
        "Fail-hard with strict ties is correct but loses cutoffs, since a clamped value never passes the bound.",
    )
}

/// Names each rule that differs from what was asked for, with its new value. `None` if none does.
pub(crate) fn rule_changes(asked: &Rules, now: &Rules) -> Option<String> {
    let (others, dropped): (Vec<_>, Vec<_>) =
        asked.differences(now).into_iter().partition(|&key| now.algorithm.has_rule(key));
    let mut sentences: Vec<String> = others.iter().map(|key| key.stated(now) + ".").collect();
    if !others.is_empty() {
        sentences.insert(0, "This tree comes with other rules.".into());
    }
    if !dropped.is_empty() {
        let titles = listed(dropped.iter().map(|key| format!("“{}”", key.about().title)), dropped.len(), 6);
        sentences.push(format!("{titles} went back to the default, as {} has no such rule.", now.algorithm.title()));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
