//! What can be wrong with one page of a lesson.

use crate::document::{BuildError, EditedGameDepth};
use crate::markdown::FormulaError;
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
    #[error("Its tree is one leaf, so there is nothing to work out.")]
    OneLeaf,
    #[error("Its tree has {0} nodes. This question takes up to {1}.")]
    TooLarge(String, String),
    #[error("Its tree has {0} nodes. One that varies has at most {MOST_NODES_VARIED}.")]
    TooLargeToVary(String),
    #[error("A game cannot vary once its tree has been edited, or under Monte Carlo.")]
    VariedGame,
    #[error("A tree that varies gets whole scores, and its bounds leave no choice of those. Widen the bounds.")]
    NarrowBounds,
    #[error("{0}.")]
    Json(String),
    #[error("In “{0}”: {1}")]
    Value(&'static str, ValueError),
    #[error("In “{0}”: Expected {1}.")]
    Expected(&'static str, &'static str),
    #[error("In “{0}”: {1}")]
    Formula(&'static str, FormulaError),
    #[error("In “{0}”: It has a control character, as when a formula has \\beta. In JSON, write each backslash twice.")]
    Backslash(&'static str),
    #[error("In “id”: Page {0} has the same one. Give each page its own.")]
    SharedId(usize),
    #[error("It asks a question, but has no “link” to say which tree.")]
    NoLink,
    #[error("It has “vary”, but no “link” to say which tree.")]
    NothingToVary,
    #[error("It has “{0}”, but no “ask” to say what the question is.")]
    NoAsk(&'static str),
    #[error("It has “{0}”, which a question of the kind “{1}” does not take.")]
    NotOfKind(&'static str, &'static str),
    #[error("It has “same_tree”, but no page with a tree comes just before it.")]
    NoTreeBefore,
    #[error("It has “same_tree”, so its “link” may change the rules, but may not give a tree.")]
    SecondTree,
    #[error("It has “same_tree”, so its “vary” must be that of the page before. Leave it out.")]
    OtherVary,
    #[error("In “link”: A page cannot show Teach.")]
    ShowsTeach,
    #[error("A choice needs at least two “options”.")]
    TooFewOptions,
    #[error("In “options”: Option {0} is empty.")]
    BlankOption(char),
    #[error("In “right”: There is no option {0}. They are numbered from 0, and there are {1}.")]
    NoSuchOption(usize, usize),
    #[error("It has no “right” answer yet.")]
    NoRight,
    #[error("Its “right” and “tolerance” have too many digits to be added exactly.")]
    TooManyDigits,
}
