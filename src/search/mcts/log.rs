//! Writes down what Monte Carlo does, and makes the trace from that.

use super::Node;
use crate::score::{Score, ScoreId};
use crate::search::trace::{Growth, Record};
use crate::search::{GivenResults, Rules, STEPS_AN_ITERATION, SearchError, StepId, Trace};
use crate::tree::{Builder, Counts, NodeId, NodeSpec, ROOT, Tree, TreeError};

/// A [`Growth`] while the search runs, with nodes numbered as they were added.
#[derive(Default)]
pub(super) struct GrowthLog {
    growth: Growth,
    /// Each leaf that has been reached, with the step at which that first happened.
    leaves: indexmap::IndexMap<usize, StepId>,
}

impl GrowthLog {
    pub fn starting_from(counts: &[(NodeId, Counts)]) -> Self {
        let mut log = Self::default();
        for &(node, Counts { visits, total }) in counts {
            let total = log.growth.pool.intern(total);
            log.growth.at_first.push([node, visits, total]);
        }
        log
    }

    pub fn counts_at_first(&self, node: NodeId) -> Counts {
        self.growth.counts_at_first(node)
    }

    pub fn len(&self) -> usize {
        self.growth.visits.len()
    }

    pub fn reach_leaf(&mut self, leaf: usize, iteration: u32) {
        self.leaves.entry(leaf).or_insert(iteration * STEPS_AN_ITERATION - 1);
    }

    pub fn visit(&mut self, node: usize, iteration: u32, total: Score) {
        let total: ScoreId = self.growth.pool.intern(total);
        self.growth.visits.push([node as u32, iteration, total]);
    }

    pub fn end_iteration(&mut self, tip: usize, result: Score) {
        let result = self.growth.pool.intern(result);
        self.growth.iterations.push([tip as u32, result]);
    }

    /// Numbers the nodes in preorder. For a game, that is when its tree is built.
    pub fn finish(
        self,
        searched: &Tree,
        rules: &Rules,
        nodes: &[Node],
        given: GivenResults,
    ) -> Result<Trace, SearchError> {
        let (tree, ids) = match nodes.iter().map(|node| node.in_tree).collect() {
            Some(ids) => (searched.clone(), ids),
            None => grown_tree(searched, rules, nodes)?,
        };
        let mut growth = Growth { given, ..self.growth };
        growth.visits.iter_mut().for_each(|visit| visit[0] = ids[visit[0] as usize]);
        growth.iterations.iter_mut().for_each(|iteration| iteration[0] = ids[iteration[0] as usize]);
        growth.visits.sort_unstable();
        let record =
            Record { first_reads: self.leaves.into_values().collect(), growth: Some(growth), ..Record::default() };
        Ok(Trace::index(tree, *rules, record))
    }
}

/// The tree, and the id in it of each of the search's nodes.
fn grown_tree(game: &Tree, rules: &Rules, nodes: &[Node]) -> Result<(Tree, Vec<NodeId>), TreeError> {
    let (mut builder, mut ids, mut walk) = (Builder::growing(), vec![ROOT; nodes.len()], game.walk(rules.depth));
    let (mut pending, mut moves, mut next_id) = (vec![(0, 0, 0)], Vec::new(), ROOT..);
    while let Some((node, depth, index)) = pending.pop() {
        moves.truncate((depth as usize).saturating_sub(1));
        walk.restart();
        moves.iter().for_each(|&earlier| walk.play(earlier));
        let label = (depth > 0).then(|| walk.move_label(index));
        if depth > 0 {
            walk.play(index);
            moves.push(index);
        }
        let spec = NodeSpec {
            kind: (walk.move_count() > 0).then(|| walk.mover().into()),
            value: nodes[node].children.is_empty().then(|| walk.score()),
            move_label: label.as_deref(),
            estimate: walk.is_at_limit(),
            ..NodeSpec::default()
        };
        if walk.is_worn_out() {
            return Err(TreeError::TooManyCaptures);
        }
        builder.push(depth, spec)?;
        ids[node] = next_id.next().unwrap_or(ROOT);
        pending.extend(
            nodes[node].children.iter().enumerate().rev().map(|(index, &child)| (child, depth + 1, index as u32)),
        );
    }
    Ok((game.illustrate(builder.finish()?), ids))
}
