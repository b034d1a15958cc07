//! How sure a number is. Every label, sentence and card takes its words from here, so none can call a guess sure.

use super::Trace;
use crate::score::Score;
use crate::search::{Known, Label, StepId};
use crate::tree::NodeId;

/// What a number rests on, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// It follows from final scores and the players' choices alone.
    Proved,
    /// It is an average over chance, so no one game need end with it.
    Expected,
    /// It rests on static scores at a depth limit.
    Estimated,
    /// It is a mean of Monte Carlo's rollouts.
    Sampled,
}

/// What can be said of a node's value: one number or only a bound, and what that rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Worth {
    pub known: Known,
    pub certainty: Certainty,
}

impl Certainty {
    pub fn is_estimate(self) -> bool {
        self >= Self::Estimated
    }

    /// A number as a sentence gives it: `5`, `5 on average` or `an estimated 5`.
    pub fn number(self, number: &str) -> String {
        match self {
            Self::Proved => number.into(),
            Self::Expected => format!("{number} on average"),
            Self::Estimated | Self::Sampled => format!("an estimated {number}"),
        }
    }

    /// A label as a node shows it: `5` or `≥6`, and for an estimate `≈5` or `≥≈6`.
    pub fn typeset(self, label: Label) -> String {
        let about = if self.is_estimate() { "≈" } else { "" };
        format!("{}{about}{}", label.sign(), label.score().typeset())
    }

    /// A label as a sentence gives it, such as `exactly 5` or `at least 6 on average`.
    pub fn in_words(self, label: Label) -> String {
        let number = self.number(&label.score().typeset());
        match label {
            Label::Exactly(_) if self == Self::Proved => format!("exactly {number}"),
            Label::Exactly(_) => number,
            Label::AtLeast(_) => format!("at least {number}"),
            Label::AtMost(_) => format!("at most {number}"),
        }
    }

    /// What a node's own number is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Proved => "value",
            Self::Expected => "expected value",
            Self::Estimated | Self::Sampled => "estimate",
        }
    }

    /// What a player can say of a number that a move has secured.
    pub fn secured(self, number: &str) -> String {
        let verb = match self {
            Self::Proved => "is sure of",
            Self::Expected => "can get",
            Self::Estimated | Self::Sampled => "has",
        };
        format!("{verb} {}", self.number(number))
    }

    /// A comparison of two moves, such as `Proved worse` or `Worse on average`.
    pub fn comparison(self, relation: &str) -> String {
        match self {
            Self::Proved => format!("Proved {relation}"),
            Self::Expected => format!("On average, {relation}"),
            Self::Estimated | Self::Sampled => format!("By the estimates, {relation}"),
        }
    }
}

impl Worth {
    /// Such as `exactly 5`, `at most an estimated 2` or `between 2 and 5 on average`. `None` if nothing is known.
    pub fn in_words(self) -> Option<String> {
        let Known { low, high } = self.known;
        if low.is_finite() && high.is_finite() && low != high {
            let ends = format!("{} and {}", low.typeset(), high.typeset());
            return Some(format!("between {}", self.certainty.number(&ends)));
        }
        self.known.label(low).map(|label| self.certainty.in_words(label))
    }
}

impl Trace {
    /// What these numbers for the node rest on, in the pass at `moment`.
    pub(crate) fn worth(&self, node: NodeId, moment: StepId, known: Known) -> Worth {
        let has_chance = self.tree.has_chance_within(node);
        let is_cut_short = match self.horizon(moment) {
            Some(depth) if self.tree.goes_deeper(node, depth) => true,
            _ => self.rules.depth.is_some() && self.tree.has_estimate_within(node),
        };
        let certainty = if self.rules.algorithm.samples() {
            Certainty::Sampled
        } else if is_cut_short && (has_chance || !self.is_forced_win(known)) {
            Certainty::Estimated
        } else if has_chance {
            Certainty::Expected
        } else {
            Certainty::Proved
        };
        Worth { known, certainty }
    }

    /// What the finished search can say of the node.
    pub(crate) fn final_worth(&self, node: NodeId) -> Worth {
        self.worth(node, self.last_step(), self.known(node))
    }

    /// Every win outranks every estimate, so a search that ends in a win owes nothing to the estimates.
    fn is_forced_win(&self, known: Known) -> bool {
        let is_win = |smallest: Score| known.low >= smallest || known.low <= -smallest;
        known.is_exact()
            && self.tree.positions().is_some_and(|game| game.has_final_wins() && is_win(game.smallest_win()))
    }
}
