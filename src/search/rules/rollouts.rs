//! The results of Monte Carlo's rollouts, where a homework gives them.

use std::sync::Mutex;

use super::{About, Form, Rule, Scope};
use crate::notation::read_scores;
use crate::score::Score;

/// Rules are copied all the time, so each different list is kept once, for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rollouts(&'static [Score]);

pub(super) const RULE: Rule<Rollouts> = Rule {
    about: About {
        key: "rollouts",
        title: "Rollout results",
        scope: Scope::Tree,
        form: Form::Typed {
            pattern: "LIST",
            default: "random",
            sentence: "Results to use in order, such as 1, -1, 0, in place of random play.",
        },
    },
    default: Rollouts::NONE,
    read: |text| Ok(Rollouts::new(&read_scores(text)?)),
    write: |rollouts| rollouts.joined(","),
};

impl Rollouts {
    pub(crate) const NONE: Self = Self(&[]);

    pub(crate) fn new(results: &[Score]) -> Self {
        static LISTS: Mutex<Vec<&'static [Score]>> = Mutex::new(Vec::new());
        let mut lists = LISTS.lock().expect("nothing panics while it holds the lists");
        if let Some(&known) = lists.iter().find(|&&list| list == results) {
            return Self(known);
        }
        let list = results.to_vec().leak();
        lists.push(list);
        Self(list)
    }

    pub(crate) fn results(self) -> &'static [Score] {
        self.0
    }

    pub(crate) fn joined(self, separator: &str) -> String {
        self.0.iter().map(Score::to_string).collect::<Vec<_>>().join(separator)
    }
}
