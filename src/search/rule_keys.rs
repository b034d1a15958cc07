//! Rules by name. Links, files, flags and the Search menu all set them through here.

use super::{Algorithm, Interval, MOST_ITERATIONS, Rules};
use crate::choice::Choice;
use crate::score::Score;
use crate::wording::{excerpt, grouped};

/// A course's conventions go with the user from one search to the next, so a search that lacks one ignores it.
const CONVENTIONS: [&str; 4] = ["prune", "fail", "listing", "drawn"];

impl Rules {
    pub(crate) const KEYS: [&str; 19] = [
        "algorithm",
        "root",
        "prune",
        "fail",
        "listing",
        "order",
        "depth",
        "drawn",
        "opponent",
        "deepen",
        "table",
        "window",
        "bounds",
        "guess",
        "ties",
        "iterations",
        "explore",
        "reward",
        "rollout-seed",
    ];

    /// An empty text gives a typed rule its default.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let (default, text) = (Self::default(), Some(value.trim()).filter(|text| !matches!(*text, "" | "none")));
        let refusal = |what: &str, expected: &str| format!("“{}” is not {what}. Expected {expected}.", excerpt(value));
        match key {
            "algorithm" => self.algorithm = Choice::from_keyword(value)?,
            "root" => self.root = Some(Choice::from_keyword(value)?),
            "prune" => self.prune = Choice::from_keyword(value)?,
            "fail" => self.fail = Choice::from_keyword(value)?,
            "listing" => self.listing = Choice::from_keyword(value)?,
            "order" => self.order = Choice::from_keyword(value)?,
            "drawn" => self.drawn = Choice::from_keyword(value)?,
            "opponent" => self.opponent = Choice::from_keyword(value)?,
            "deepen" => self.deepen = Choice::from_keyword(value)?,
            "table" => self.table = Choice::from_keyword(value)?,
            "ties" => self.ties = Choice::from_keyword(value)?,
            "reward" => self.reward = Choice::from_keyword(value)?,
            "depth" => {
                self.depth =
                    text.map(str::parse).transpose().map_err(|_| refusal("a depth", "a whole number of plies"))?
            }
            "window" => self.window = text.map(Interval::parse).transpose()?.filter(|&window| window != Interval::ALL),
            "bounds" => self.bounds = text.map(Interval::parse).transpose()?,
            "guess" => {
                self.guess =
                    text.map_or(Ok(default.guess), str::parse).map_err(|_| refusal("a guess", "a score, or inf"))?
            }
            "iterations" => {
                let count = text.map_or(Some(default.iterations), |text| text.replace(',', "").parse().ok());
                let expected = format!("a whole number from 1 to the limit of {}", grouped(MOST_ITERATIONS));
                let count = count.filter(|count| (1..=MOST_ITERATIONS).contains(count));
                self.iterations = count.ok_or_else(|| refusal("a count of iterations", &expected))?;
            }
            "explore" => {
                let is_weight = |weight: &Score| weight.is_finite() && *weight >= Score::ZERO;
                let read = |text: &str| {
                    text.parse()
                        .ok()
                        .filter(is_weight)
                        .ok_or_else(|| refusal("a weight", "a number from 0 up, or sqrt2"))
                };
                self.explore =
                    text.filter(|text| !matches!(*text, "√2" | "sqrt2" | "sqrt(2)")).map(read).transpose()?;
            }
            "rollout-seed" => {
                let seed = text.map_or(Ok(default.rollout_seed), str::parse);
                self.rollout_seed = seed.map_err(|_| refusal("a seed", "a whole number of up to 19 digits"))?;
            }
            _ => return Err(format!("“{}” is not a rule.", excerpt(key))),
        }
        Ok(())
    }

    pub(crate) fn keyword(&self, key: &str) -> String {
        fn written(value: Option<impl ToString>) -> String {
            value.map_or(String::new(), |value| value.to_string())
        }
        match key {
            "algorithm" => self.algorithm.keyword().into(),
            "root" => self.root.unwrap_or_default().keyword().into(),
            "prune" => self.prune.keyword().into(),
            "fail" => self.fail.keyword().into(),
            "listing" => self.listing.keyword().into(),
            "order" => self.order.keyword().into(),
            "drawn" => self.drawn.keyword().into(),
            "opponent" => self.opponent.keyword().into(),
            "deepen" => self.deepen.keyword().into(),
            "table" => self.table.keyword().into(),
            "ties" => self.ties.keyword().into(),
            "reward" => self.reward.keyword().into(),
            "window" => written(self.window),
            "bounds" => written(self.bounds),
            "guess" => self.guess.to_string(),
            "iterations" => self.iterations.to_string(),
            "explore" => written(self.explore),
            "rollout-seed" => self.rollout_seed.to_string(),
            _ => written(self.depth),
        }
    }

    /// These rules with one of them set to a keyword that is known to be good.
    pub(crate) fn with(mut self, key: &str, keyword: &str) -> Self {
        self.set(key, keyword).expect("a rule's own keyword can be read");
        if key == "algorithm" { self.with_algorithm(self.algorithm) } else { self }
    }

    /// Another search, with any rule that it would refuse back at its default.
    pub(crate) fn with_algorithm(self, algorithm: Algorithm) -> Self {
        let rules = Self { algorithm, ..self };
        rules.foreign_keys().fold(rules, |rules, key| rules.with(key, &Self::default().keyword(key)))
    }

    /// The rules that are set, though they belong to other searches.
    pub(super) fn foreign_keys(self) -> impl Iterator<Item = &'static str> {
        let is_foreign = move |key: &&str| !self.algorithm.has_rule(key) && !CONVENTIONS.contains(key);
        Self::KEYS.into_iter().filter(is_foreign).filter(move |key| self.keyword(key) != Self::default().keyword(key))
    }

    /// Only a course's conventions and its move order, under minimax or alpha-beta as these rules prune or not.
    pub(crate) fn basic(self) -> Self {
        let algorithm = if self.prunes() { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        let Self { root, prune, fail, listing, order, depth, drawn, .. } = self;
        Self { algorithm, root, prune, fail, listing, order, depth, drawn, ..Self::default() }
    }

    /// These rules, with the changes that lead from `before` to `after`.
    pub(crate) fn changed_as(mut self, before: &Self, after: &Self) -> Self {
        for key in Self::KEYS.into_iter().filter(|key| before.keyword(key) != after.keyword(key)) {
            self.set(key, &after.keyword(key)).expect("a rule's own keyword can be read");
        }
        self
    }

    /// The rules that differ from the default.
    pub(crate) fn changed(&self) -> Vec<(&'static str, String)> {
        let all = Self::KEYS.into_iter().map(|key| (key, self.keyword(key)));
        all.filter(|(key, value)| *value != Self::default().keyword(key)).collect()
    }
}
