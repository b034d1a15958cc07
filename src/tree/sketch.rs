//! A tree's shape as a person gives it: how many children each node has, row by row from the root.

use super::{Builder, NodeId, NodeSpec, Tree, TreeError};
use crate::score::Score;
use crate::sorting::Sorting;

/// Shapes are suggested for up to this many leaves, and with up to this many children a node.
const MOST_LEAVES_ARRANGED: u32 = 81;
const WIDEST: u32 = 6;
const MOST_PLIES: usize = 4;
const MOST_SUGGESTED: usize = 7;

/// A node that has no count yet is a leaf.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch(pub Vec<u32>);

impl Sketch {
    /// Each node of a row has as many children as the others.
    pub fn even(branchings: &[u32]) -> Self {
        let (mut counts, mut row) = (Vec::new(), 1);
        for &branching in branchings {
            counts.extend(std::iter::repeat_n(branching, row));
            row *= branching as usize;
        }
        Self(counts)
    }

    /// Gives the branching of each row, for the even shapes that a sheet of paper is likely to have. The plainest come first.
    pub fn likely_shapes(leaves: u32) -> Vec<Vec<u32>> {
        let mut found = Vec::new();
        let mut waiting = if leaves <= MOST_LEAVES_ARRANGED { vec![(Vec::new(), leaves)] } else { Vec::new() };
        while let Some((rows, rest)) = waiting.pop() {
            if rest == 1 && rows.len() > 1 {
                found.push(rows);
            } else if rows.len() < MOST_PLIES || rows.iter().all(|&branching| branching == 2) {
                let factors = (2..=WIDEST).filter(|factor| rest > 1 && rest % factor == 0);
                waiting.extend(factors.map(|factor| ([&rows[..], &[factor]].concat(), rest / factor)));
            }
        }
        found.order_by_key(|rows| (rows.iter().max().unwrap_or(&0) - rows.iter().min().unwrap_or(&0), rows.clone()));
        found.truncate(MOST_SUGGESTED);
        found
    }

    /// Gives how many of the counts have a node to belong to.
    pub fn counts_used(&self) -> usize {
        let mut nodes = 1;
        for (place, &count) in self.0.iter().enumerate() {
            if place == nodes {
                return place;
            }
            nodes += count as usize;
        }
        self.0.len()
    }

    /// Gives the tree, and the node whose count comes next. A leaf for which there is no score has 0.
    pub fn tree(&self, scores: &[Score]) -> Result<(Tree, Option<NodeId>), TreeError> {
        let counts = &self.0[..self.counts_used()];
        let first_children: Vec<usize> =
            counts.iter().scan(1, |next, &count| Some(std::mem::replace(next, *next + count as usize))).collect();
        let (mut builder, mut scores) = (Builder::default(), scores.iter().copied());
        let (mut waiting, mut node, mut next) = (vec![(0, 0)], 0, None);
        while let Some((place, depth)) = waiting.pop() {
            let count = counts.get(place).map_or(0, |&count| count as usize);
            let spec =
                if count == 0 { NodeSpec::leaf(scores.next().unwrap_or(Score::ZERO)) } else { NodeSpec::default() };
            builder.push(depth, spec)?;
            waiting.extend((0..count).rev().map(|child| (first_children[place] + child, depth + 1)));
            next = next.or((place == counts.len()).then_some(node));
            node += 1;
        }
        Ok((builder.finish()?, next))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_row_by_row_and_scores_from_left_to_right() {
        let scores: Vec<Score> = (1..=12).map(Score::whole).collect();
        let (tree, next) = Sketch(vec![3, 3, 3, 5, 0, 0, 0, 0, 2]).tree(&scores).unwrap();
        assert_eq!((&*tree.to_json(), next), ("[[1,2,3],[4,[5,6],7],[8,9,10,11,12]]", Some(10)));
        assert_eq!(Sketch(vec![1, 0, 5]).counts_used(), 2);
        assert_eq!(Sketch::even(&[2, 3]).tree(&scores).unwrap().0.to_json(), "[[1,2,3],[4,5,6]]");
    }

    #[test]
    fn a_row_of_scores_suggests_its_shapes() {
        assert_eq!(Sketch::likely_shapes(9), [[3, 3]]);
        assert_eq!(Sketch::likely_shapes(12)[..5], [&[2, 2, 3][..], &[2, 3, 2], &[3, 2, 2], &[3, 4], &[4, 3]]);
        assert_eq!(Sketch::likely_shapes(32)[0], [2; 5]);
        assert!([0, 1, 5, 7, 100_000].into_iter().all(|leaves| Sketch::likely_shapes(leaves).is_empty()));
    }
}
