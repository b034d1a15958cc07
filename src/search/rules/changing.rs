//! From one set of rules to another.

use super::{RuleKey, Rules, Scope};
use crate::search::Algorithm;

impl Rules {
    /// These rules with one of them set to a keyword that is known to be good.
    pub(crate) fn with(mut self, key: RuleKey, keyword: &str) -> Self {
        self.set(key, keyword).expect("a rule's own keyword can be read");
        if key == RuleKey::Algorithm { self.with_algorithm(self.algorithm) } else { self }
    }

    /// Another search, with any rule that it would refuse back at its default.
    pub(crate) fn with_algorithm(self, algorithm: Algorithm) -> Self {
        let mut rules = Self { algorithm, ..self };
        for key in rules.foreign_keys() {
            rules.copy_from(&Self::default(), key);
        }
        rules
    }

    /// These rules, with those that belong to the tree taken from `other`.
    pub(crate) fn on_tree_of(mut self, other: &Self) -> Self {
        for &key in RuleKey::ALL.iter().filter(|key| key.about().scope == Scope::Tree) {
            let source = if self.algorithm.has_rule(key) { other } else { &Self::default() };
            self.copy_from(source, key);
        }
        self
    }

    /// The rules that are set, though they belong to other searches.
    pub(in crate::search) fn foreign_keys(self) -> Vec<RuleKey> {
        let mut keys = self.differences(&Self::default());
        keys.retain(|&key| {
            !self.algorithm.has_rule(key) && !matches!(key.about().scope, Scope::Course | Scope::Display)
        });
        keys
    }

    /// Only a course's conventions and its move order, under minimax or alpha-beta as these rules prune or not.
    pub(crate) fn basic(self) -> Self {
        let algorithm = if self.prunes() { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        let Self { root, prune, fail, listing, order, depth, drawn, loops, .. } = self;
        Self { algorithm, root, prune, fail, listing, order, depth, drawn, loops, ..Self::default() }
    }

    /// These rules, with the changes that lead from `before` to `after`.
    pub(crate) fn changed_as(mut self, before: &Self, after: &Self) -> Self {
        for key in before.differences(after) {
            self.set(key, &after.keyword(key)).expect("a rule's own keyword can be read");
        }
        self
    }

    pub(crate) fn differences(&self, other: &Self) -> Vec<RuleKey> {
        RuleKey::ALL.iter().copied().filter(|&key| self.keyword(key) != other.keyword(key)).collect()
    }

    /// The name and value of each rule that differs from the default.
    pub(crate) fn changed(&self) -> Vec<(&'static str, String)> {
        self.differences(&Self::default()).into_iter().map(|key| (key.name(), self.keyword(key))).collect()
    }
}
