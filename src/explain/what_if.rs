//! One leaf's score as an unknown x.
//!
//! Without chance nodes a search only ever compares scores, so its course can change only where x meets another
//! leaf's score. One search at each such score, and one in each gap between them, therefore covers every finite x.

use std::ops::RangeInclusive;

use crate::score::Score;
use crate::search::{Rules, Trace, search};
use crate::tree::{Edit, NodeId, Tree};
use crate::wording::listed;

const MOST_NODES: u32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// `None` where the root's value is x itself.
    pub value: Option<Score>,
    pub best_move: Option<NodeId>,
    /// The tops of the pruned branches.
    pub pruned: Vec<NodeId>,
}

pub(crate) struct WhatIf {
    tree: Tree,
    /// A sample x and its outcome, in rising order. Odd places are breakpoints, and even ones the open gaps around them.
    pub cases: Vec<(Score, Outcome)>,
}

impl WhatIf {
    pub fn new(trace: &Trace, leaf: NodeId) -> Result<Self, &'static str> {
        let tree = trace.tree();
        if tree.first_chance_node().is_some() {
            return Err(
                "What if is not offered on a tree with chance nodes, where the breakpoints are not leaf scores.",
            );
        }
        if tree.node_count() > MOST_NODES {
            return Err("What if is offered on trees of up to 500 nodes, since it searches again for every score.");
        }
        let mut breakpoints: Vec<Score> = Vec::new();
        for score in tree.leaves().filter(|&other| other != leaf).filter_map(|other| tree.value(other)) {
            if let (Err(place), true) = (breakpoints.binary_search(&score), score.is_finite()) {
                breakpoints.insert(place, score);
            }
        }
        let rules = Rules { depth: None, ..*trace.rules() };
        let case = |place: usize| {
            let (below, above) =
                ((place / 2).checked_sub(1).map(|below| breakpoints[below]), breakpoints.get(place / 2).copied());
            let x = if place % 2 == 1 { above? } else { between(below, above)? };
            let trace = search(&tree.edited(&Edit::Score(leaf, Some(x))).ok()?, &rules).ok()?;
            let pruned = tree
                .nodes()
                .filter(|&node| !trace.visited(node) && tree.parent(node).is_some_and(|up| trace.visited(up)));
            let value = Some(trace.value()).filter(|&value| value != x || place % 2 == 1);
            Some((x, Outcome { value, best_move: trace.best_line().get(1).copied(), pruned: pruned.collect() }))
        };
        let all: Option<Vec<_>> = (0..=2 * breakpoints.len()).map(case).collect();
        let all = all.ok_or("These scores have too many digits to find exact values between them.")?;
        Ok(Self { tree: tree.clone(), cases: simplified(all) })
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
        match (low, high) {
            (Some(only), _) if first == last && first % 2 == 1 => format!("x = {only}"),
            (Some(low), Some(high)) => format!("{low} {} x {} {high}", sign(first), sign(last)),
            (Some(low), None) => format!("x {} {low}", if first % 2 == 1 { "≥" } else { ">" }),
            (None, Some(high)) => format!("x {} {high}", sign(last)),
            (None, None) => "any x".into(),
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

    /// The first branch whose fate depends on x.
    pub fn telling_branch(&self) -> Option<NodeId> {
        let differs = |&node: &NodeId| {
            self.cases.windows(2).any(|pair| self.prunes(&pair[0].1, node) != self.prunes(&pair[1].1, node))
        };
        self.tree.nodes().find(differs)
    }

    /// The exam's question: for which x is this branch pruned?
    pub fn when_pruned(&self, branch: NodeId) -> String {
        let ranges = self.ranges(&|outcome| if self.prunes(outcome, branch) { "pruned".into() } else { String::new() });
        let conditions: Vec<String> =
            ranges.iter().filter(|(_, text)| !text.is_empty()).map(|(range, _)| self.condition(range)).collect();
        let name = self.tree.title(branch);
        match (conditions.len(), ranges.len()) {
            (0, _) => format!("{name} is not pruned for any x."),
            (_, 1) => format!("{name} is pruned for every x."),
            _ => format!("{name} is pruned exactly when {}.", conditions.join(" or ")),
        }
    }

    pub fn pruned_names(&self, outcome: &Outcome) -> String {
        let names = listed(outcome.pruned.iter().map(|&node| self.tree.title(node)), outcome.pruned.len(), usize::MAX);
        if names.is_empty() { "nothing".into() } else { names }
    }
}

/// A score strictly between two, and a round one where there is room.
fn between(below: Option<Score>, above: Option<Score>) -> Option<Score> {
    match (below, above) {
        (None, None) => Some(Score::ZERO),
        (None, Some(above)) => above.checked_add(-Score::ONE),
        (Some(below), None) => below.checked_add(Score::ONE),
        (Some(below), Some(above)) => {
            let next = below.checked_add(Score::ONE).filter(|&next| next < above);
            next.or_else(|| below.checked_add(above)?.weighted(Score::fraction(1, 2)?))
        }
    }
}

/// Drops the breakpoints at which nothing changes.
fn simplified(all: Vec<(Score, Outcome)>) -> Vec<(Score, Outcome)> {
    let mut kept = all[..1].to_vec();
    for pair in all[1..].chunks(2) {
        let (before, (mut point, after)) = (&kept[kept.len() - 1].1, (pair[0].clone(), &pair[1]));
        // The value is continuous in x, so between two stretches where it is x, it is x.
        if before.value.is_none() && after.1.value.is_none() {
            point.1.value = None;
        }
        if *before != point.1 || point.1 != after.1 {
            kept.extend([point, after.clone()]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::Prune;
    use crate::testing::{DEFAULT_TREE, Variety, any_rules, any_tree, seeded, tree};

    fn what_if(leaf: NodeId, rules: Rules) -> WhatIf {
        WhatIf::new(&search(&tree(DEFAULT_TREE), &rules).unwrap(), leaf).unwrap()
    }

    #[test]
    fn ends_are_open_or_closed_as_the_tie_rule_says() {
        let (l, m) = (11, 12);
        assert_eq!(what_if(l, Rules::default()).telling_branch(), Some(m));
        assert_eq!(what_if(l, Rules::default()).when_pruned(m), "M is pruned exactly when x ≤ 5.");
        assert_eq!(
            what_if(l, Rules { prune: Prune::Strict, ..Rules::default() }).when_pruned(m),
            "M is pruned exactly when x < 5."
        );
        let e = what_if(4, Rules::default());
        let values = e.ranges(&|outcome| outcome.value.map_or("x".into(), Score::typeset));
        let values: Vec<String> =
            values.iter().map(|(range, value)| format!("{}: {value}", e.condition(range))).collect();
        assert_eq!(values, ["x ≤ 3: 3", "3 < x < 9: x", "x ≥ 9: 9"]);
    }

    #[test]
    fn what_cannot_be_done_exactly_is_refused() {
        for (text, reason) in
            [(r#"[{"kind":"chance","children":[1,2]}]"#, "chance"), ("[[1,9223372036854775807]]", "digits")]
        {
            assert!(WhatIf::new(&search(&tree(text), &Rules::default()).unwrap(), 2).err().unwrap().contains(reason));
        }
    }

    proptest! {
        #![proptest_config(seeded(150))]

        /// Twelfths fall on, between and beyond every score that the trees can hold.
        #[test]
        fn ranges_agree_with_a_new_search(
            tree in any_tree(Variety { teams: true, ..Variety::default() }),
            rules in any_rules(),
            pick in any::<proptest::sample::Index>(),
        ) {
            let leaf = *pick.get(&tree.leaves().collect::<Vec<_>>());
            let what_if = WhatIf::new(&search(&tree, &rules).unwrap(), leaf).unwrap();
            for x in (-62..62).map(|twelfths| Score::fraction(twelfths, 12).unwrap()) {
                let fresh = search(&tree.edited(&Edit::Score(leaf, Some(x))).unwrap(), &rules).unwrap();
                let outcome = &what_if.cases[what_if.place_of(x)].1;
                prop_assert_eq!((outcome.value.unwrap_or(x), outcome.best_move), (fresh.value(), fresh.best_line().get(1).copied()));
                prop_assert!(tree.nodes().all(|node| what_if.prunes(outcome, node) != fresh.visited(node)));
            }
        }
    }
}
