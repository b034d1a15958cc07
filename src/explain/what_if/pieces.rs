//! The root's value and its best moves, as pieces over one unknown: a leaf's score or a probability. While no player
//! changes their choice, every node's value is one polynomial.

use std::cmp::Ordering;

use super::polynomial::Polynomial;
use super::threshold::Threshold;
use super::{WhatIfError, check_offered};
use crate::fraction::{Fraction, of_score, whole};
use crate::score::Score;
use crate::search::Trace;
use crate::sorting::Sorting;
use crate::tree::{Edit, NodeId, ROOT, Tree};

/// Each power comes from one more chance node on a path.
const MOST_POWERS: usize = 8;

/// It holds both its ends. One that is `None` is infinite.
pub(crate) type Stretch = [Option<Threshold>; 2];

pub(crate) struct Piece {
    pub stretch: Stretch,
    pub value: Polynomial,
    /// These are the values of the root's children, if a player chooses among them.
    pub moves: Vec<(NodeId, Polynomial)>,
}

pub(crate) struct Pieces {
    tree: Tree,
    /// This is the leaf whose score varies, or else a chance node whose probabilities do.
    pub node: NodeId,
    pub letter: char,
    /// Only a probability has one.
    pub range: Option<[Score; 2]>,
    pub pieces: Vec<Piece>,
}

impl Piece {
    pub fn best_moves(&self) -> Vec<NodeId> {
        self.moves.iter().filter(|(_, value)| *value == self.value).map(|&(child, _)| child).collect()
    }
}

impl Pieces {
    /// The unknown is the tree's probability, or else its first lettered leaf.
    pub fn of_own_unknown(trace: &Trace) -> Option<Result<Self, WhatIfError>> {
        let tree = trace.tree();
        let leaf = || tree.all_extras().find_map(|(leaf, extras)| Some((leaf, extras.unknown?)));
        let (node, letter) = tree.unknown_probability().map(|chance| (chance.node, chance.letter)).or_else(leaf)?;
        Some(Self::new(trace, node, letter))
    }

    /// Any other unknown stays at the value that is being tried.
    pub fn new(trace: &Trace, node: NodeId, letter: char) -> Result<Self, WhatIfError> {
        check_offered(trace)?;
        let tree = trace.tree();
        let range = tree.unknown_probability().filter(|_| !tree.is_leaf(node)).map(|chance| chance.range);
        let mut all = Self { tree: tree.clone(), node, letter, range, pieces: Vec::new() };
        let end = |side: usize| range.map(|range| Threshold::exactly(of_score(range[side])));
        let mut waiting = vec![[end(0), end(1)]];
        while let Some(stretch) = waiting.pop() {
            let values = all.values_near(&inside(&stretch))?;
            let changes = all.changes_within(&stretch, &values);
            if changes.is_empty() {
                let children = tree.children(ROOT).filter(|_| tree.kind(ROOT).player().is_some());
                let moves = children.map(|child| (child, values[child as usize].clone())).collect();
                all.pieces.push(Piece { stretch, value: values[ROOT as usize].clone(), moves });
            } else {
                let [low, high] = stretch;
                let ends: Vec<_> = [low].into_iter().chain(changes.into_iter().map(Some)).chain([high]).collect();
                waiting.extend(ends.windows(2).rev().map(|pair| [pair[0].clone(), pair[1].clone()]));
            }
        }
        Ok(all)
    }

    /// Gives the polynomial that each node's value follows at this x.
    fn values_near(&self, x: &Fraction) -> Result<Vec<Polynomial>, WhatIfError> {
        let tree = &self.tree;
        let line = |offset: Score, slope: Score| Polynomial::new(vec![of_score(offset), of_score(slope)]);
        let mut values = vec![Polynomial::default(); tree.node_count() as usize];
        for node in tree.nodes().rev() {
            let children = tree.children(node).map(|child| (child, &values[child as usize]));
            let value = match tree.kind(node).player() {
                _ if self.is_varied_leaf(node) => line(Score::ZERO, Score::ONE),
                _ if tree.is_leaf(node) => {
                    line(tree.value(node).filter(|score| score.is_finite()).ok_or(WhatIfError::Infinite)?, Score::ZERO)
                }
                Some(player) => {
                    let best = children.max_by_key(|(_, value)| value.at(x) * whole(player.pick(1, -1)));
                    best.map(|(_, value)| value.clone()).unwrap_or_default()
                }
                None => children.fold(Polynomial::default(), |sum, (child, value)| {
                    let fixed = line(tree.probability(child).unwrap_or(Score::ZERO), Score::ZERO);
                    let share = tree.extras(child).share.filter(|_| self.range.is_some());
                    sum.plus(&share.map_or(fixed, |share| line(share.offset, share.slope)), value)
                }),
            };
            if value.degree() > MOST_POWERS {
                return Err(WhatIfError::TooManyPowers);
            }
            values[node as usize] = value;
        }
        Ok(values)
    }

    pub fn is_varied_leaf(&self, node: NodeId) -> bool {
        self.range.is_none() && (node == self.node || self.tree.extras(node).unknown == Some(self.letter))
    }

    /// Gives the points inside the stretch at which a child meets its parent's choice, in rising order.
    fn changes_within(&self, [low, high]: &Stretch, values: &[Polynomial]) -> Vec<Threshold> {
        let tree = &self.tree;
        let is_inside = |root: &Threshold| {
            low.as_ref().is_none_or(|low| low.compare(root).is_lt())
                && high.as_ref().is_none_or(|high| root.compare(high).is_lt())
        };
        // A change far down alters the polynomials above it, so the lowest one is settled first.
        let chosen_among = tree.nodes().rev().filter(|&node| tree.kind(node).player().is_some());
        let changes = |node: NodeId| -> Vec<Threshold> {
            let gaps = tree.children(node).map(|child| values[node as usize].minus(&values[child as usize]));
            gaps.flat_map(|gap| Threshold::roots_of(&gap)).filter(is_inside).collect()
        };
        let mut changes = chosen_among.map(changes).find(|changes| !changes.is_empty()).unwrap_or_default();
        changes.order_by(Threshold::compare);
        changes.dedup_by(|one, other| one.compare(other) == Ordering::Equal);
        changes
    }

    /// Neighbours with one value and the same best moves are joined. Each comes with the first piece of its run.
    pub fn runs(&self) -> Vec<(Stretch, &Piece)> {
        let runs = self.pieces.chunk_by(|one, next| one.value == next.value && one.best_moves() == next.best_moves());
        runs.map(|run| ([run[0].stretch[0].clone(), run[run.len() - 1].stretch[1].clone()], &run[0])).collect()
    }

    /// Gives every value at which this move is best, or ties for best.
    pub fn best_when(&self, child: NodeId) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for piece in &self.pieces {
            let Some((_, own)) = piece.moves.iter().find(|one| one.0 == child) else { continue };
            let gap = piece.value.minus(own);
            let ties = piece.stretch.iter().flatten().filter(|end| end.is_root_of(&gap));
            let points = ties.map(|end| [Some(end.clone()), Some(end.clone())]);
            for [low, high] in if gap.is_zero() { vec![piece.stretch.clone()] } else { points.collect() } {
                match (stretches.last_mut(), &low) {
                    (Some([_, end]), Some(low)) if end.as_ref().is_some_and(|end| end.compare(low).is_eq()) => {
                        *end = high
                    }
                    _ => stretches.push([low, high]),
                }
            }
        }
        stretches
    }

    pub fn piece_at(&self, x: &Fraction) -> &Piece {
        let point = Threshold::exactly(x.clone());
        let reaches = |piece: &&Piece| piece.stretch[1].as_ref().is_none_or(|end| point.compare(end).is_le());
        self.pieces.iter().find(reaches).unwrap_or(&self.pieces[self.pieces.len() - 1])
    }

    pub fn is_best(&self, child: NodeId, x: &Fraction) -> bool {
        let piece = self.piece_at(x);
        piece.moves.iter().any(|(own, value)| *own == child && value.at(x) == piece.value.at(x))
    }

    /// Gives a text such as `x ≤ 5`, `3/8 ≤ p ≤ 1` or `p = 0`.
    pub fn in_words(&self, stretch: &Stretch) -> String {
        let letter = self.letter;
        match stretch {
            [Some(low), Some(high)] if low.compare(high).is_eq() => format!("{letter} = {}", low.typeset()),
            [Some(low), Some(high)] => format!("{} ≤ {letter} ≤ {}", low.typeset(), high.typeset()),
            [Some(low), None] => format!("{letter} ≥ {}", low.typeset()),
            [None, Some(high)] => format!("{letter} ≤ {}", high.typeset()),
            [None, None] => format!("any {letter}"),
        }
    }

    /// Gives a sentence for each end of these that is not rational.
    pub fn roundings<'a>(&self, stretches: impl Iterator<Item = &'a Stretch>) -> Vec<String> {
        let mut remarks: Vec<String> =
            stretches.flatten().flatten().filter_map(|end| end.remark(self.letter)).collect();
        remarks.dedup();
        remarks
    }

    pub fn trying(&self, x: Score) -> Edit {
        match self.tree.extras(self.node).unknown {
            _ if self.range.is_some() => Edit::TryChance(self.node, x),
            Some(letter) => Edit::Unknown(self.node, letter, Some(x)),
            None => Edit::Score(self.node, Some(x)),
        }
    }
}

fn inside(stretch: &Stretch) -> Fraction {
    match stretch {
        [Some(low), Some(high)] => low.between(high).expect("a stretch is more than a point").0,
        [Some(low), None] => low.nearly() + whole(1),
        [None, Some(high)] => high.nearly() - whole(1),
        [None, None] => whole(0),
    }
}
