//! An exercise in words, for the page and for worksheets.

use crate::explain::CONVENTIONS;
use crate::search::{Rules, Trace};
use crate::tree::ROOT;

pub(crate) fn check_practicable(rules: &Rules) -> Result<(), String> {
    match CONVENTIONS.iter().find(|convention| rules.keyword(convention.key) != rules.basic().keyword(convention.key)) {
        None => Ok(()),
        Some(other) if other.key == "algorithm" => {
            Err(format!("Practice covers minimax and alpha-beta, not {}.", rules.algorithm.title()))
        }
        Some(other) => {
            Err(format!("Practice covers minimax and alpha-beta, without {}={}.", other.key, rules.keyword(other.key)))
        }
    }
}

pub(crate) fn task_in_words(rules: &Rules) -> &'static str {
    if rules.prunes() {
        "Search this tree with alpha-beta. Mark each branch that it prunes, and give every other inner node its value: the number that it returns, or the bound that is proved."
    } else {
        "Search this tree with plain minimax, and give every inner node its value."
    }
}

/// Each rule that the answer depends on.
pub(crate) fn rules_in_words(trace: &Trace) -> String {
    let rules = trace.rules();
    let mut sentences = Vec::new();
    sentences
        .extend(trace.tree().kind(ROOT).player().map(|player| player.pick("MAX moves first.", "MIN moves first.")));
    let keys = if rules.prunes() { &["order", "prune", "fail"][..] } else { &["order"] };
    for convention in keys.iter().filter_map(|&key| CONVENTIONS.iter().find(|convention| convention.key == key)) {
        sentences.push(convention.sentence(rules));
    }
    sentences.extend(
        rules.tests_before_update().then_some("A node tests its best first, and updates α or β only if it goes on."),
    );
    sentences.extend(
        trace
            .tree()
            .first_chance_node()
            .map(|_| "A chance node is the weighted sum of its children, each searched in full."),
    );
    sentences.join(" ")
}
