//! Uniform trees, filled from a seed. A seed gives the same tree on every platform, for ever.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::kind::StoredKind;
use super::{ABSENT, Arena, MAX_LEVELS, MAX_NODES, Player, Tree, TreeError};
use crate::score::{Score, ScorePool};
use crate::value_error::ValueError;
use crate::wording::plain_character;

/// PCG-XSH-RR 64/32 (O'Neill, 2014) with our own range sampling, which no library update can change.
pub(crate) struct SeededRandom(Pcg32);

impl SeededRandom {
    /// Different streams give unrelated rolls from one seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Each of `0..sides` is equally likely.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> u32 {
        let biased_below = sides.wrapping_neg() % sides;
        loop {
            let roll = self.0.next_u32();
            if roll >= biased_below {
                return roll % sides;
            }
        }
    }

    #[inline]
    pub fn score(&mut self, range: ScoreRange) -> Score {
        Score::whole(range.low + self.roll(range.size()) as i32)
    }
}

/// `BxD`: every inner node has `branching` children, and every leaf is `depth` plies down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub branching: u32,
    pub depth: u32,
}

impl Shape {
    pub fn node_count(self) -> Result<u32, TreeError> {
        let (mut level, mut nodes) = (1_u32, 1_u32);
        for _ in 0..self.depth.min(MAX_LEVELS) {
            level = level.saturating_mul(self.branching);
            nodes = nodes.saturating_add(level);
        }
        if nodes > MAX_NODES {
            return Err(TreeError::TooManyNodes);
        }
        if self.depth >= MAX_LEVELS { Err(TreeError::TooDeep) } else { Ok(nodes) }
    }

    pub fn leaf_count(self) -> u32 {
        self.branching.saturating_pow(self.depth)
    }

    /// The uniform shape with this many leaves, if there is one.
    pub fn holding(leaves: u32, branching: u32) -> Option<Self> {
        (1..=32).map(|depth| Self { branching, depth }).find(|shape| shape.leaf_count() == leaves)
    }

    /// The tree whose leaves, left to right, take their scores from `next_score`.
    ///
    /// Every subtree on a level is alike, so each is made by copying the first. That is several times as fast as a
    /// `Builder`, and this is how the largest trees are made.
    pub fn filled(self, next_score: &mut dyn FnMut() -> Score) -> Result<Tree, TreeError> {
        let nodes = self.node_count()? as usize;
        let (mut end, mut parent, mut leaves_before) = (vec![0; nodes], vec![0; nodes], vec![0; nodes + 1]);
        let (mut depth, mut kind, mut value) = (vec![0; nodes], vec![StoredKind::Leaf; nodes], vec![ABSENT; nodes]);
        // The first node of each level is numbered as the level is. `size` and `leaves` are those of its first child.
        let (mut size, mut leaves) = (0, 1);
        for level in (0..=self.depth).rev() {
            let first = level as usize;
            for sibling in (1..self.branching).filter(|_| size > 0) {
                let (from, to) = (first + 1..first + 1 + size, first + 1 + sibling as usize * size);
                depth.copy_within(from.clone(), to);
                kind.copy_within(from.clone(), to);
                copy_raised(&mut end, from.clone(), to, sibling * size as u32);
                copy_raised(&mut parent, from.clone(), to, sibling * size as u32);
                copy_raised(&mut leaves_before, from, to, sibling * leaves);
                parent[to] = level;
            }
            if size > 0 {
                kind[first] = if level % 2 == 0 { StoredKind::First } else { StoredKind::Second };
                leaves *= self.branching;
            }
            size = 1 + size * self.branching as usize;
            end[first] = level + size as u32;
            parent[first] = level.checked_sub(1).unwrap_or(ABSENT);
            depth[first] = level as u8;
        }
        leaves_before[nodes] = leaves;
        let mut scores = ScorePool::default();
        let (values, depths, mut node) = (&mut value[..], &depth[..], 0);
        while node < nodes {
            if u32::from(depths[node]) == self.depth {
                values[node] = scores.intern(next_score());
            }
            node += 1;
        }
        let arena = Arena {
            end,
            parent,
            depth,
            kind,
            leaves_before,
            value,
            scores,
            levels: self.depth + 1,
            ..Arena::default()
        };
        Ok(Tree { arena: Arc::new(arena), first: Player::Max, positions: None })
    }

    pub fn random(self, seed: u64, range: ScoreRange) -> Result<Tree, TreeError> {
        let mut random = SeededRandom::new(seed, 0);
        self.filled(&mut || random.score(range))
    }
}

fn copy_raised(column: &mut [u32], from: Range<usize>, to: usize, by: u32) {
    // A plain loop stays fast in the page, which is optimised for size and so does not inline iterators.
    let mut place = from.start;
    while place < from.end {
        column[to + place - from.start] = column[place] + by;
        place += 1;
    }
}

impl FromStr for Shape {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        // A number too large to hold is still a number, and gets the message about the limit.
        let number = |part: &str| {
            let part = part.trim();
            (!part.is_empty() && part.bytes().all(|b| b.is_ascii_digit())).then(|| part.parse().unwrap_or(u32::MAX))
        };
        let sides = text.split_once(['x', 'X', '×']).and_then(|(b, d)| number(b).zip(number(d)));
        match sides {
            Some((branching @ 1.., depth)) => Ok(Self { branching, depth }),
            _ => Err(ValueError::unexpected(text, "a shape", "branching factor × depth, such as 3x4")),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.branching, self.depth)
    }
}

/// `LOW..HIGH`: whole numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoreRange {
    low: i32,
    high: i32,
}

impl ScoreRange {
    pub const fn new(low: i32, high: i32) -> Self {
        Self { low, high }
    }

    pub fn ends(self) -> (i32, i32) {
        (self.low, self.high)
    }

    pub fn size(self) -> u32 {
        (self.high - self.low) as u32 + 1
    }
}

impl Default for ScoreRange {
    fn default() -> Self {
        Self::new(-20, 20)
    }
}

impl FromStr for ScoreRange {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let plain: String = text.chars().filter_map(plain_character).collect();
        let end = |part: &str| part.trim().parse::<i32>().ok().filter(|end| end.unsigned_abs() <= 1_000_000_000);
        match plain.split_once("..").and_then(|(low, high)| end(low).zip(end(high))) {
            Some((low, high)) if low <= high => Ok(Self { low, high }),
            Some((low, high)) => Err(ValueError::Backwards { low: low.into(), high: high.into() }),
            None => Err(ValueError::unexpected(
                text,
                "a range",
                "two whole numbers within a billion of zero, such as -9..9",
            )),
        }
    }
}

impl fmt::Display for ScoreRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}
