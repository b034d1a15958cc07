//! What a check found.

use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::document::Document;
use crate::practice::Habit;
use crate::search::{RuleKey, Rules, StepId};
use crate::tree::NodeId;

/// Stands for a line where a program, or the search, has no more.
pub(super) const NOTHING: &str = "nothing";

choices! {
    /// A part of a program's work that can be judged.
    #[derive(Serialize, Deserialize)]
    pub(crate) enum Aspect {
        Value = "value",
        Move = "move",
        Leaves = "leaves",
    }
}

/// Where the output came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Subject {
    #[default]
    Program,
    Harness,
    Log,
    Autograder,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub subject: Subject,
    pub judged: Vec<Aspect>,
    pub trees: u32,
    pub wrong_trees: u32,
    /// This is on the smallest tree that went wrong.
    pub failure: Option<Failure>,
    /// These explain the output on every tree. The first is the diagnosis.
    pub habits: Vec<Habit>,
    /// The fewest changes of rules under which all of it would be right, each as a key and its value.
    pub right_under: Vec<(RuleKey, String)>,
    /// Whether a right program with a table or deepening might have printed this.
    pub may_be_another_search: bool,
    /// Why the output cannot be right, whatever its searches are like.
    pub trouble: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    /// Its rules are those that the program was held to.
    pub document: Document,
    /// The step at which the search does what the program did not.
    pub step: StepId,
    /// The right lines and the program's agree before this place.
    pub place: usize,
    pub expected: Vec<String>,
    pub found: Vec<String>,
    /// The node that the program went to instead, if that is known.
    pub stray: Option<NodeId>,
    /// What is wrong with its move on this tree, if anything is.
    pub move_fault: Option<String>,
}

impl Failure {
    /// The right line, and the program's.
    pub fn first_difference(&self) -> [&str; 2] {
        [&self.expected, &self.found].map(|lines| lines.get(self.place).map_or(NOTHING, String::as_str))
    }
}

impl Report {
    pub fn is_correct(&self) -> bool {
        self.failure.is_none() && self.trouble.is_none()
    }

    pub fn other_rules(&self, rules: Rules) -> Option<Rules> {
        (!self.right_under.is_empty())
            .then(|| self.right_under.iter().fold(rules, |rules, (key, value)| rules.with(*key, value)))
    }
}
