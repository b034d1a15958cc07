//! What can be wrong with one page of a lesson.

use crate::document::{BuildError, EditedGameDepth};
use crate::practice::{AskError, GenerateError};
use crate::search::SearchError;
use crate::tree::TreeError;
use crate::value_error::ValueError;

/// A student's tree takes many tries, on a phone too.
pub(super) const MOST_NODES_VARIED: u32 = 400;

/// Why a page cannot be read, or its question cannot be asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PageError {
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Ask(#[from] AskError),
    #[error(transparent)]
    EditedGame(#[from] EditedGameDepth),
    #[error("It has no question.")]
    NoQuestion,
    #[error("Its tree is one leaf, so there is nothing to work out.")]
    OneLeaf,
    #[error("Its tree has {0} nodes. This question takes up to {1}.")]
    TooLarge(String, String),
    #[error("Its tree has {0} nodes. One that varies has at most {MOST_NODES_VARIED}.")]
    TooLargeToVary(String),
    #[error("A game's position cannot vary, since its scores come from its rules.")]
    VariedGame,
    #[error("A tree that varies gets whole scores, and its bounds leave no choice of those. Widen the bounds.")]
    NarrowBounds,
    #[error("In “ask”: {0}")]
    Kind(ValueError),
    #[error("In “points”: {0}")]
    Points(ValueError),
    #[error("It asks a question, but has no “link” to say which tree.")]
    NoLink,
    #[error("It has “points” or “vary”, but no “ask” to say what the question is.")]
    NoAsk,
}
