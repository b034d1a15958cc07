//! Why a tree cannot be built or edited.

use super::NodeId;
use crate::wording::excerpt;

/// Why there is no such tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("The tree is empty.")]
    Empty,
    #[error("The tree has more than 2,000,000 nodes, which is the limit.")]
    TooManyNodes,
    #[error("The tree has more than 256 levels, which is the limit.")]
    TooDeep,
    #[error("The tree's names and moves take more than 32 MB, which is the limit.")]
    TooMuchText,
    #[error(
        "Quiescence tries more than 5,000,000 captures here, which is the limit. Choose a smaller depth, or turn quiescence off."
    )]
    TooManyCaptures,
    #[error("The tree has no node number {node}.")]
    #[doc(hidden)]
    NoSuchNode { node: NodeId },
    #[error("{} has no score and no children. Expected one or the other.", excerpt(.name))]
    NoScore { node: NodeId, name: String },
    #[error("{name} is at the depth limit of {depth}, but has no static score. Give it a value, or search deeper.")]
    NoStaticScore { name: String, depth: u32 },
    #[error("The probabilities under {name} {problem}.")]
    Probabilities { node: NodeId, name: String, problem: String },
    #[error("{name} has a probability, but no chance node above it. Expected a parent whose kind is chance.")]
    StrayProbability { node: NodeId, name: String },
    #[error("{name} {problem}.")]
    Payoffs { node: NodeId, name: String, problem: String },
    #[error("The unknown probability {letter} {problem}.")]
    Share { node: NodeId, letter: char, problem: &'static str },
    #[error("The unknown {letter} is tried at two different values. Expected one.")]
    TwoValues { node: NodeId, letter: char },
    #[error("{0}")]
    #[doc(hidden)]
    ImpossibleEdit(&'static str),
}

impl TreeError {
    /// The node at fault, for a parser to find in its text.
    pub(crate) fn node(&self) -> Option<NodeId> {
        match self {
            Self::NoScore { node, .. }
            | Self::Probabilities { node, .. }
            | Self::StrayProbability { node, .. }
            | Self::Payoffs { node, .. }
            | Self::Share { node, .. }
            | Self::TwoValues { node, .. } => Some(*node),
            _ => None,
        }
    }
}
