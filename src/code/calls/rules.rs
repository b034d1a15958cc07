//! The ways in which a node's value can follow from its children's.

use super::numbers::is_same;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::code) enum Rule {
    Max,
    Min,
    /// It takes the largest of its children's values, each negated.
    Negamax,
    Mean,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    StartsAtZero,
    KeepsLast,
    Sums,
    RoundsMean,
    Miscounts,
}

/// A finished call, with all of its children's values.
pub(super) struct Sample {
    pub value: f64,
    pub children: Vec<f64>,
    pub window: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reading {
    Follows(Rule),
    /// Several rules fit, as when all the values are equal.
    Undecided,
    Flawed(Option<Rule>, Flaw),
    Unexplained,
}

impl Reading {
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::Follows(rule) => Some(rule),
            Self::Flawed(rule, _) => rule,
            _ => None,
        }
    }

    pub fn is_lawful(self) -> bool {
        matches!(self, Self::Follows(_) | Self::Undecided)
    }
}

impl Rule {
    pub const CHOOSING: [Self; 3] = [Self::Max, Self::Min, Self::Negamax];

    /// Gives a child's value as a node with this rule sees it.
    pub fn seen(self, child: f64) -> f64 {
        if self == Self::Negamax { -child } else { child }
    }

    /// It is 1 for a node that wants large values, and −1 for one that wants small ones.
    pub fn direction(self) -> f64 {
        if self == Self::Min { -1.0 } else { 1.0 }
    }

    pub fn better(self, one: f64, other: f64) -> f64 {
        if self == Self::Min { one.min(other) } else { one.max(other) }
    }

    pub fn applied(self, children: &[f64]) -> f64 {
        if self == Self::Mean {
            return children.iter().sum::<f64>() / children.len() as f64;
        }
        children.iter().fold(-self.direction() * f64::INFINITY, |best, &child| self.better(best, self.seen(child)))
    }
}

impl Sample {
    /// Fail-hard returns a bound in place of a value that lies beyond it.
    fn is(&self, best: f64) -> bool {
        is_same(self.value, best)
            || self.window.is_some_and(|[alpha, beta]| {
                (best <= alpha && self.value == alpha) || (best >= beta && self.value == beta)
            })
    }

    pub fn follows(&self, rule: Rule) -> bool {
        if rule == Rule::Mean {
            is_same(self.value, rule.applied(&self.children))
        } else {
            self.is(rule.applied(&self.children))
        }
    }

    fn has(&self, flaw: Flaw, rule: Rule) -> bool {
        let sum: f64 = self.children.iter().sum();
        let count = self.children.len() as f64;
        match flaw {
            Flaw::StartsAtZero => self.is(rule.better(0.0, rule.applied(&self.children))),
            Flaw::KeepsLast => self.children.last().is_some_and(|&last| self.value == rule.seen(last)),
            Flaw::Sums => is_same(self.value, sum),
            Flaw::RoundsMean => self.value == (sum / count).floor() || self.value == (sum / count).trunc(),
            Flaw::Miscounts => unreachable!("it takes several calls to show"),
        }
    }
}

/// Reads calls that should all follow one rule.
pub(super) fn read(samples: &[&Sample]) -> Reading {
    let rules = Rule::CHOOSING.into_iter().chain([Rule::Mean]);
    match rules.filter(|&rule| samples.iter().all(|sample| sample.follows(rule))).collect::<Vec<_>>()[..] {
        [rule] => return Reading::Follows(rule),
        [_, ..] => return Reading::Undecided,
        [] => {}
    }
    let all_have = |flaw, rule| samples.iter().all(|sample| sample.has(flaw, rule));
    if let Some(rule) = Rule::CHOOSING.into_iter().find(|&rule| all_have(Flaw::StartsAtZero, rule)) {
        return Reading::Flawed(Some(rule), Flaw::StartsAtZero);
    }
    // One or two calls can fit a flaw by chance.
    if samples.iter().filter(|sample| sample.children.len() > 1).count() < 2 {
        return Reading::Unexplained;
    }
    if all_have(Flaw::KeepsLast, Rule::Max) || all_have(Flaw::KeepsLast, Rule::Negamax) {
        return Reading::Flawed(None, Flaw::KeepsLast);
    }
    let flaw = [Flaw::Sums, Flaw::RoundsMean].into_iter().find(|&flaw| all_have(flaw, Rule::Mean));
    flaw.or(miscounts(samples).then_some(Flaw::Miscounts))
        .map_or(Reading::Unexplained, |flaw| Reading::Flawed(Some(Rule::Mean), flaw))
}

/// A die may have faces that need no call, so a divisor that is too large shows nothing. One that is too small does.
fn miscounts(samples: &[&Sample]) -> bool {
    let divisors: Vec<(f64, f64)> = samples
        .iter()
        .filter(|sample| sample.value != 0.0)
        .map(|sample| (sample.children.iter().sum::<f64>() / sample.value, sample.children.len() as f64))
        .collect();
    let Some(&(first, _)) = divisors.first().filter(|_| divisors.len() > 1) else { return false };
    let is_fixed = is_same(first, first.round()) && divisors.iter().all(|&(divisor, _)| is_same(divisor, first));
    let is_one_short = divisors.iter().all(|&(divisor, count)| is_same(divisor, count - 1.0));
    is_one_short || (is_fixed && first > 1.5 && divisors.iter().any(|&(_, count)| count > first.round()))
}
