//! What it costs MAX to plan for one opponent and meet another.

use crate::choice::Choice;
use crate::score::Score;
use crate::search::{add_weighted, true_values};
use crate::tree::{Kind, Opponent, ROOT, Tree};

pub(crate) fn opponent_title(opponent: Opponent) -> &'static str {
    ["Perfect", "Random", "Helpful"][opponent as usize]
}

/// A row for each opponent that MAX plans for, and in it MAX's result against each. `None` if a sum cannot be held.
pub(crate) fn assumption_costs(tree: &Tree) -> Option<Vec<Vec<Score>>> {
    let trees: Vec<Tree> = Opponent::ALL.iter().map(|&opponent| tree.against(opponent).ok()).collect::<Option<_>>()?;
    let row = |assumed: &Tree| {
        let plan = true_values(assumed).ok()?;
        trees.iter().map(|actual| outcome(tree, &plan, actual)).collect()
    };
    trees.iter().map(row).collect()
}

/// At its own nodes MAX takes the first child that is best by the plan's values. The others play as they really do.
fn outcome(tree: &Tree, plan: &[Score], actual: &Tree) -> Option<Score> {
    let mut values = plan.to_vec();
    for node in tree.nodes().rev().filter(|&node| !tree.is_leaf(node)) {
        let mut children = tree.children(node).map(|child| (child, values[child as usize]));
        values[node as usize] = match actual.kind(node).player() {
            _ if tree.kind(node) == Kind::Max => {
                children.find(|&(child, _)| plan[child as usize] == plan[node as usize])?.1
            }
            Some(player) => children.fold(player.worst(), |best, (_, value)| player.better(best, value)),
            None => {
                children.try_fold(Score::ZERO, |sum, (child, value)| add_weighted(actual, sum, child, value)).ok()?
            }
        };
    }
    Some(values[ROOT as usize])
}
