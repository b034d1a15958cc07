//! The values of an unknown at which two nodes change places. A search only compares nodes' values, so between two
//! such breakpoints it runs the same course, and every node's value is one straight line.

use crate::score::Score;
use crate::sorting::Sorting;
use crate::tree::{NodeId, Tree};

/// `slope × x + offset`. Any method gives `None` if a number has too many digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    slope: Score,
    offset: Score,
}

impl Line {
    pub fn level(offset: Score) -> Self {
        Self { slope: Score::ZERO, offset }
    }

    pub fn at(self, x: Score) -> Option<Score> {
        x.weighted(self.slope)?.checked_add(self.offset)
    }

    fn plus(self, weight: Score, other: Self) -> Option<Self> {
        let offset = self.offset.checked_add(other.offset.weighted(weight)?)?;
        let slope = self.slope.checked_add(other.slope.weighted(weight)?)?;
        Some(if offset.is_finite() { Self { slope, offset } } else { Self::level(offset) })
    }

    /// For two finite lines with different slopes.
    fn crossing(self, other: Self) -> Option<Score> {
        other.offset.checked_add(-self.offset)?.checked_div(self.slope.checked_add(-other.slope)?)
    }

    pub fn typeset(self, letter: char) -> String {
        let term = match self.slope {
            Score::ZERO => return self.offset.typeset(),
            Score::ONE => letter.to_string(),
            slope => format!("{}{letter}", slope.bracketed()),
        };
        match self.offset.cmp(&Score::ZERO) {
            std::cmp::Ordering::Equal => term,
            std::cmp::Ordering::Greater => format!("{term} + {}", self.offset.typeset()),
            std::cmp::Ordering::Less => format!("{term} − {}", (-self.offset).typeset()),
        }
    }
}

pub(super) struct Unknown<'a> {
    pub tree: &'a Tree,
    pub leaf: NodeId,
    /// The numbers that the search compares with, though no node has them.
    pub fixed: &'a [Score],
}

impl Unknown<'_> {
    /// For each node, the line that its true value follows at this x.
    pub fn lines(&self, x: Score) -> Option<Vec<Line>> {
        let (tree, letter) = (self.tree, self.tree.extras(self.leaf).unknown);
        let mut lines = vec![Line::level(Score::ZERO); tree.node_count() as usize];
        for node in tree.nodes().rev() {
            let mut children = tree.children(node).map(|child| (child, lines[child as usize]));
            lines[node as usize] = match tree.kind(node).player() {
                _ if node == self.leaf || (letter.is_some() && tree.extras(node).unknown == letter) => {
                    Line { slope: Score::ONE, offset: Score::ZERO }
                }
                _ if tree.is_leaf(node) => Line::level(tree.value(node)?),
                Some(player) => {
                    children
                        .map(|(_, line)| Some((player.view(line.at(x)?), line)))
                        .collect::<Option<Vec<_>>>()?
                        .into_iter()
                        .max()?
                        .1
                }
                None => children.try_fold(Line::level(Score::ZERO), |sum, (child, line)| {
                    sum.plus(tree.probability(child)?, line)
                })?,
            };
        }
        Some(lines)
    }

    /// In rising order. A gap is split wherever the lines at a point inside it cross, until none do.
    pub fn breakpoints(&self) -> Option<Vec<Score>> {
        let (mut found, mut gaps) = (Vec::new(), vec![(None, None)]);
        while let Some((below, above)) = gaps.pop() {
            let mut lines = self.lines(between(below, above)?)?;
            lines.extend(self.fixed.iter().copied().map(Line::level));
            lines.retain(|line| line.offset.is_finite());
            lines.order();
            lines.dedup();
            let mut crossings = Vec::new();
            for steeper in lines.iter().filter(|line| line.slope != Score::ZERO) {
                for other in lines.iter().take_while(|other| other.slope < steeper.slope) {
                    crossings.push(steeper.crossing(*other)?);
                }
            }
            crossings.retain(|&x| below.is_none_or(|below| below < x) && above.is_none_or(|above| x < above));
            crossings.order();
            crossings.dedup();
            if !crossings.is_empty() {
                let ends: Vec<Option<Score>> =
                    [below].into_iter().chain(crossings.iter().copied().map(Some)).chain([above]).collect();
                gaps.extend(ends.windows(2).map(|pair| (pair[0], pair[1])));
                found.extend(crossings);
            }
        }
        found.order();
        Some(found)
    }
}

/// A score strictly between two, and a round one where there is room.
pub(crate) fn between(below: Option<Score>, above: Option<Score>) -> Option<Score> {
    match (below, above) {
        (None, None) => Some(Score::ZERO),
        (None, Some(above)) => above.checked_add(-Score::ONE),
        (Some(below), None) => below.checked_add(Score::ONE),
        (Some(below), Some(above)) => {
            let next = below.checked_add(Score::ONE).filter(|&next| next < above);
            next.or_else(|| below.checked_add(above)?.weighted(Score::HALF))
        }
    }
}
