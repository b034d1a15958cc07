//! A report in words, for someone who is looking at code.

use super::{NOTHING, Report};
use crate::explain::CONVENTIONS;
use crate::practice::Habit;
use crate::search::{Fail, Prune, Rules};
use crate::wording::{counted, grouped, listed};

impl Report {
    pub fn verdict(&self) -> String {
        match (&self.failure, self.trees) {
            (None, _) if self.trouble.is_some() => "Not correct yet, though the searches in it are right.".into(),
            (None, 1) => "Correct. It does what the search does on this tree.".into(),
            (None, all) => format!("Correct on all {}.", counted(all, "tree", "trees")),
            (Some(_), 1) => "Not correct.".into(),
            (Some(_), all) => {
                format!("Not correct on {} of {} trees. This is the smallest.", grouped(self.wrong_trees), grouped(all))
            }
        }
    }

    pub fn difference_in_words(&self) -> Option<String> {
        let quoted = |line: &str| if line == NOTHING { line.into() } else { format!("“{line}”") };
        let failure = self.failure.as_ref()?;
        let [expected, found] = failure.first_difference().map(quoted);
        Some(format!("At line {}, yours has {found}, where the search has {expected}.", failure.place + 1))
    }

    pub fn other_rules_in_words(&self, rules: Rules) -> Option<String> {
        let other = self.other_rules(rules)?;
        let changed =
            CONVENTIONS.iter().filter(|convention| self.right_under.iter().any(|(key, _)| key == convention.key));
        let stated = changed.map(|convention| match convention.key {
            "algorithm" => format!("pruning {}", if other.prunes() { "on" } else { "off" }),
            _ => format!("“{}”", convention.stated(&other)),
        });
        Some(format!("It would be right under other rules: {}.", listed(stated, self.right_under.len(), 5)))
    }

    /// What the program seems to do, and what to look for in it. `None` if no habit explains all of its output.
    pub fn diagnosis(&self, rules: Rules) -> Option<String> {
        let habit = *self.habits.first()?;
        let others = self.habits[1..].iter().map(|habit| habit.title().into());
        let also =
            (self.habits.len() > 1).then(|| format!(" It also fits {}.", listed(others, self.habits.len() - 1, 12)));
        Some(format!("{}. {}{}", habit.topic(), advice(habit, rules), also.unwrap_or_default()))
    }
}

fn advice(habit: Habit, rules: Rules) -> &'static str {
    match habit {
        Habit::NoPruning => {
            "Your program reads every leaf. If it has a cutoff test, that test is never true. Check that MAX raises alpha and MIN lowers beta after each child, that the recursive call gets the new values, and that the test leaves the loop."
        }
        Habit::OtherTieRule if rules.prune == Prune::Equal => {
            "Your program goes on after a tie, but here a tie prunes. Look for < or > in the cutoff test, where these rules have <= or >=."
        }
        Habit::OtherTieRule => {
            "Your program prunes on a tie, but here a tie does not prune. Look for <= or >= in the cutoff test, where these rules have < or >."
        }
        Habit::OtherFailRule if rules.fail == Fail::Soft => {
            "Your program is fail-hard, but these rules are fail-soft. Look for a place that returns alpha or beta. It should return the best value that it saw."
        }
        Habit::OtherFailRule => {
            "Your program is fail-soft, but these rules are fail-hard. It should return its best value clamped to the alpha and beta that it was called with."
        }
        Habit::NoDeepCutoffs => {
            "Your program compares a node only with its parent. Pass both alpha and beta to every call, and update them with max and min, so that a bound from higher up is kept."
        }
        Habit::RootBoundNotCarried => {
            "Your program searches each child of the root with a new window. If the root has a loop of its own, to choose the move, that loop must update alpha or beta too, and pass them on."
        }
        Habit::SwappedPlayers => {
            "Your program has MAX and MIN the wrong way round. Check who moves first, and that MAX takes max and MIN takes min."
        }
        Habit::RightToLeft => {
            "Your program takes the children in the opposite order. Look for a stack, a pop, or a loop that counts down."
        }
        Habit::UsedPrunedLeaf => "Your program uses the score of a leaf that it prunes.",
        Habit::NoAlphaCutoffs => {
            "Your program never cuts at a MIN node. Either MIN's loop has no test against alpha, or alpha never rises: check that MAX sets alpha = max(alpha, best), and passes it down."
        }
        Habit::NoBetaCutoffs => {
            "Your program never cuts at a MAX node. Either MAX's loop has no test against beta, or beta never falls: check that MIN sets beta = min(beta, best), and passes it down."
        }
        Habit::BestStartsAtZero => {
            "Your program starts its best value at 0, so MAX never goes below 0 and MIN never above it. Start at minus infinity for MAX, and at infinity for MIN."
        }
        Habit::SharedWindow => {
            "Your program keeps one alpha and one beta for the whole search, so a child changes its parent's. Look for globals, fields or references, and make them plain arguments."
        }
    }
}
