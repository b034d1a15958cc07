//! One unknown, over all its values. The search's course can change only at certain [`breakpoints`], so one search at each,
//! and one in each gap between them, covers every finite x. [`pruning`] takes several unknowns at once, and [`pieces`] an unknown probability too.

mod breakpoints;
mod condition;
mod pieces;
mod polynomial;
mod pruning;
mod reading;
mod threshold;

use std::ops::RangeInclusive;

pub(crate) use breakpoints::between;
use breakpoints::{Line, Unknown};
pub(crate) use condition::{Condition, Mentions};
pub(crate) use pieces::{Pieces, Stretch};
pub(crate) use pruning::{NoBranch, Pruned, pruned_when};
pub(crate) use reading::MOST_NUMBERS;

use crate::score::Score;
use crate::search::Trace;
use crate::tree::{Edit, NodeId, ROOT, Tree};
use crate::wording::listed;

const MOST_NODES: u32 = 500;
/// Sums have many more breakpoints than leaves do.
const MOST_NODES_WITH_CHANCE: u32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// The root's true value.
    value: Line,
    pub best_move: Option<NodeId>,
    /// The tops of the pruned branches.
    pub pruned: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum WhatIfError {
    #[error("What if is not offered with payoffs, Monte Carlo, deepening, a table or bounds.")]
    OtherRules,
    #[error(
        "What if is offered on trees of up to 500 nodes, or 150 with chance, since it searches again for every score."
    )]
    TooLarge,
    #[error("These scores have too many digits to find exact values between them.")]
    TooManyDigits,
    #[error("A condition on several unknowns needs plain alpha-beta in a fixed order, with no chance node.")]
    NotPlain,
    #[error("The value can be followed piece by piece only where every score is finite.")]
    Infinite,
    #[error("What if follows an unknown probability through at most 8 chance nodes on one path.")]
    TooManyPowers,
}

fn check_offered(trace: &Trace) -> Result<(), WhatIfError> {
    let (tree, rules) = (trace.tree(), trace.rules());
    if !rules.algorithm.proves_scores() || rules.deepens() || rules.has_table() || rules.bounds.is_some() {
        return Err(WhatIfError::OtherRules);
    }
    let most = if tree.first_chance_node().is_some() { MOST_NODES_WITH_CHANCE } else { MOST_NODES };
    if tree.node_count() > most { Err(WhatIfError::TooLarge) } else { Ok(()) }
}

pub(crate) struct WhatIf {
    tree: Tree,
    leaf: NodeId,
    /// The leaf's own letter, or one that no unknown has.
    pub letter: char,
    /// A sample x and its outcome, in rising order. Odd places are breakpoints, and even ones the open gaps around them.
    pub cases: Vec<(Score, Outcome)>,
}

impl WhatIf {
    /// Every leaf with this one's letter varies with it. Any other unknown stays at the value that is being tried.
    pub fn new(trace: &Trace, leaf: NodeId) -> Result<Self, WhatIfError> {
        check_offered(trace)?;
        let (tree, rules) = (trace.tree(), trace.rules());
        let is_free = |letter: &char| tree.tried_values().iter().all(|unknown| unknown.0 != *letter);
        let letter = tree.extras(leaf).unknown.or(('x'..='z').chain('a'..='w').find(is_free)).unwrap_or('?');
        let mut what_if = Self { tree: tree.clone(), leaf, letter, cases: Vec::new() };
        let fixed = [rules.starting_window().alpha.score, rules.starting_window().beta.score, rules.guess];
        let unknown = Unknown { tree, leaf, fixed: &fixed };
        let all = unknown.breakpoints().and_then(|breakpoints| {
            let case = |place: usize| {
                let (below, above) =
                    ((place / 2).checked_sub(1).map(|below| breakpoints[below]), breakpoints.get(place / 2).copied());
                let x = if place % 2 == 1 { above? } else { between(below, above)? };
                let value = unknown.lines(x)?[ROOT as usize];
                Some((x, what_if.outcome(trace, x, if place % 2 == 1 { Line::level(value.at(x)?) } else { value })?))
            };
            (0..=2 * breakpoints.len()).map(case).collect::<Option<Vec<_>>>()
        });
        what_if.cases = simplified(all.ok_or(WhatIfError::TooManyDigits)?);
        Ok(what_if)
    }

    /// The edit that tries this value.
    pub fn trying(&self, x: Score) -> Edit {
        match self.tree.extras(self.leaf).unknown {
            Some(letter) => Edit::Unknown(self.leaf, letter, Some(x)),
            None => Edit::Score(self.leaf, Some(x)),
        }
    }

    fn outcome(&self, trace: &Trace, x: Score, value: Line) -> Option<Outcome> {
        let (tree, trace) = (&self.tree, trace.again_on(&self.tree.edited(&self.trying(x)).ok()?)?);
        let pruned =
            tree.nodes().filter(|&node| !trace.visited(node) && tree.parent(node).is_some_and(|up| trace.visited(up)));
        Some(Outcome { value, best_move: trace.best_line().get(1).copied(), pruned: pruned.collect() })
    }

    /// `3`, `x` or `0.5x + 1`
    pub fn value(&self, outcome: &Outcome) -> String {
        outcome.value.typeset(self.letter)
    }

    /// The runs of cases for which `describe` says the same, each with what it says.
    pub fn ranges(&self, describe: &dyn Fn(&Outcome) -> String) -> Vec<(RangeInclusive<usize>, String)> {
        let mut ranges: Vec<(RangeInclusive<usize>, String)> = Vec::new();
        for (place, (_, outcome)) in self.cases.iter().enumerate() {
            match (ranges.last_mut(), describe(outcome)) {
                (Some((range, same)), text) if *same == text => *range = *range.start()..=place,
                (_, text) => ranges.push((place..=place, text)),
            }
        }
        ranges
    }

    /// `x ≤ 5`, `3 < x < 6`, `x = 5` or `any x`
    pub fn condition(&self, range: &RangeInclusive<usize>) -> String {
        let (first, last) = (*range.start(), *range.end());
        let end = |place: usize| self.cases.get(place).map(|(x, _)| x.typeset());
        let low = if first % 2 == 1 { end(first) } else { first.checked_sub(1).and_then(end) };
        let high = end(last | 1);
        let sign = |place: usize| if place % 2 == 1 { "≤" } else { "<" };
        let x = self.letter;
        match (low, high) {
            (Some(only), _) if first == last && first % 2 == 1 => format!("{x} = {only}"),
            (Some(low), Some(high)) => format!("{low} {} {x} {} {high}", sign(first), sign(last)),
            (Some(low), None) => format!("{x} {} {low}", if first % 2 == 1 { "≥" } else { ">" }),
            (None, Some(high)) => format!("{x} {} {high}", sign(last)),
            (None, None) => format!("any {x}"),
        }
    }

    /// The place of the case that covers this finite x.
    pub fn place_of(&self, x: Score) -> usize {
        let breakpoints = self.cases.iter().enumerate().skip(1).step_by(2);
        let next = breakpoints.map(|(place, (at, _))| (place, *at)).find(|&(_, at)| at >= x);
        next.map_or(self.cases.len() - 1, |(place, at)| place - usize::from(at > x))
    }

    pub fn prunes(&self, outcome: &Outcome, branch: NodeId) -> bool {
        outcome.pruned.iter().any(|&top| self.tree.contains(top, branch))
    }

    /// Whether the branch's fate depends on x.
    pub fn decides(&self, branch: NodeId) -> bool {
        self.cases.windows(2).any(|pair| self.prunes(&pair[0].1, branch) != self.prunes(&pair[1].1, branch))
    }

    /// The first such branch.
    pub fn telling_branch(&self) -> Option<NodeId> {
        self.tree.nodes().find(|&node| self.decides(node))
    }

    /// The exam's question: for which x is this branch pruned?
    pub fn when_pruned(&self, branch: NodeId) -> String {
        let ranges = self.ranges(&|outcome| if self.prunes(outcome, branch) { "pruned".into() } else { String::new() });
        let conditions: Vec<String> =
            ranges.iter().filter(|(_, text)| !text.is_empty()).map(|(range, _)| self.condition(range)).collect();
        let (name, x) = (self.tree.title(branch), self.letter);
        match (conditions.len(), ranges.len()) {
            (0, _) => format!("{name} is not pruned for any {x}."),
            (_, 1) => format!("{name} is pruned for every {x}."),
            _ => format!("{name} is pruned exactly when {}.", conditions.join(" or ")),
        }
    }

    pub fn pruned_names(&self, outcome: &Outcome) -> String {
        let names = listed(outcome.pruned.iter().map(|&node| self.tree.title(node)), outcome.pruned.len(), usize::MAX);
        if names.is_empty() { "nothing".into() } else { names }
    }
}

/// Drops the breakpoints at which nothing changes.
fn simplified(all: Vec<(Score, Outcome)>) -> Vec<(Score, Outcome)> {
    let mut kept = all[..1].to_vec();
    for pair in all[1..].chunks(2) {
        let (before, (mut point, after)) = (&kept[kept.len() - 1].1, (pair[0].clone(), &pair[1]));
        // The value is continuous in x, so between two stretches of one line, it is on that line.
        if before.value == after.1.value {
            point.1.value = before.value;
        }
        if *before != point.1 || point.1 != after.1 {
            kept.extend([point, after.clone()]);
        }
    }
    kept
}

#[cfg(test)]
mod tests;
