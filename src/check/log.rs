//! What a program says of its search of one tree, whatever form it said it in.

use std::collections::BTreeSet;
use std::fmt;

use crate::score::Score;
use crate::tree::{NodeId, ROOT, Tree};
use crate::wording::excerpt;

/// A part that is `None` is not judged.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Log {
    pub reads: Option<Reads>,
    pub choice: Option<Move>,
    pub value: Option<Printed>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reads {
    Listed(Vec<Leaf>),
    Table(Vec<Row>),
    /// These are all the nodes that were made, in no order.
    Generated(BTreeSet<NodeId>),
}

/// What stands where a number should.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Printed {
    Score(Score),
    /// A function that returns nothing gives `None`, for one.
    Garbled(String),
    #[default]
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Leaf {
    Scored(Printed),
    /// Only a log of one tree can name its leaves.
    Named(NodeId),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Move {
    /// The number counts the root's children from 0.
    Numbered(Printed),
    Named {
        word: String,
        child: Option<NodeId>,
        /// Berkeley's autograder takes only its own move, even where another is as good.
        demanded: Option<NodeId>,
    },
}

impl Log {
    pub fn has_answer(&self) -> bool {
        self.choice.is_some() || self.value.is_some()
    }
}

impl Printed {
    pub fn read(word: &str) -> Self {
        word.parse().map_or_else(|_| Self::Garbled(excerpt(word)), Self::Score)
    }

    pub fn score(&self) -> Option<Score> {
        if let Self::Score(score) = self { Some(*score) } else { None }
    }

    /// A program prints a third as 0.333333 or as 0.33, and its sums are off in the last digit.
    pub fn is(&self, exact: Score) -> bool {
        let Self::Score(printed) = *self else { return false };
        let error = (printed.approximate() - exact.approximate()).abs();
        if printed == exact || printed.times_whole(1).and(exact.times_whole(1)).is_some() {
            return printed == exact;
        }
        if exact.times_whole(1).is_some() {
            return error < 1e-9;
        }
        let is_rounded = |scale: i64| printed.times_whole(scale).is_some() && error <= 0.500_001 / scale as f64;
        error < 1e-5 || (exact.times_whole(100).is_none() && [100, 1_000, 10_000].into_iter().any(is_rounded))
    }
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Garbled(word) => f.write_str(word),
            Self::Missing => Ok(()),
        }
    }
}

impl Leaf {
    pub fn is(&self, tree: &Tree, node: NodeId) -> bool {
        match self {
            Self::Scored(printed) => tree.value(node).is_some_and(|score| printed.is(score)),
            Self::Named(named) => *named == node,
        }
    }

    pub fn score(&self, tree: &Tree) -> Option<Score> {
        match self {
            Self::Scored(printed) => printed.score(),
            Self::Named(node) => tree.value(*node),
        }
    }
}

impl Move {
    /// `None` if it is no move of the root's.
    pub fn child(&self, tree: &Tree) -> Option<NodeId> {
        match self {
            Self::Numbered(number) => tree.children(ROOT).nth(number.score()?.times_whole(1)?.try_into().ok()?),
            Self::Named { child, .. } => *child,
        }
    }

    /// `None` if the program printed no move.
    pub fn word(&self) -> Option<String> {
        match self {
            Self::Numbered(Printed::Missing) => None,
            Self::Numbered(number) => Some(number.to_string()),
            Self::Named { word, .. } => Some(word.clone()),
        }
    }

    /// What this program would call the move to that child.
    pub fn word_for(&self, tree: &Tree, child: NodeId) -> String {
        match self {
            Self::Numbered(_) => tree.children(ROOT).take_while(|&other| other != child).count().to_string(),
            Self::Named { .. } => tree.move_label(child).map_or_else(|| tree.name(child), String::from),
        }
    }

    pub fn demanded(&self) -> Option<NodeId> {
        if let Self::Named { demanded, .. } = self { *demanded } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub name: String,
    /// These are all the nodes that go by that name.
    pub nodes: Vec<NodeId>,
    /// These are the value, α and β. An empty cell says nothing.
    pub numbers: [Option<Score>; 3],
}
