//! The rules as a question states them.

use super::AskError;
use crate::presenter::presenter;
use crate::search::{RuleKey, Rules, Trace};

pub(crate) fn check_practicable(rules: &Rules) -> Result<(), AskError> {
    match rules.differences(&rules.basic()).first() {
        None => Ok(()),
        Some(RuleKey::Algorithm) => Err(AskError::OtherSearch(rules.algorithm)),
        Some(&key) => Err(AskError::OtherRule(key, rules.keyword(key))),
    }
}

pub(crate) fn task_in_words(rules: &Rules) -> &'static str {
    if rules.prunes() {
        "Search this tree with alpha-beta. Mark each branch that it prunes, and give every other inner node its value: the number that it returns, or the bound that the search finds."
    } else {
        "Search this tree with plain minimax, and give every inner node its value."
    }
}

/// Each rule that the answer depends on.
pub(crate) fn rules_in_words(trace: &Trace) -> String {
    let rules = trace.rules();
    let mut sentences = presenter(trace).rules_in_words(trace);
    if rules.tests_before_update() {
        sentences.push("A node tests its best first, and updates α or β only if it goes on.".into());
    }
    if trace.tree().first_chance_node().is_some() {
        let sum = match rules.bounds {
            None => "A chance node is the weighted sum of its children, each searched in full.",
            Some(_) => {
                "A chance node is the weighted sum of its children, and stops once the bounds put that outside its window."
            }
        };
        sentences.push(sum.into());
    }
    sentences.join(" ")
}
