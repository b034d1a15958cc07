//! Why a link, a saved file or a text cannot be opened.

use crate::game::{GameTreeError, PositionError};
use crate::notation::{ReadError, SIMPLEST_FORM};
use crate::practice::GenerateError;
use crate::tree::TreeError;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{0} The text was taken for a game's position. {SIMPLEST_FORM}")]
    Position(PositionError),
    #[error("The text was taken for a game's record, but is over 1 MB, which is the limit. {SIMPLEST_FORM}")]
    LongRecord,
    #[error("This link cannot be opened. {0}")]
    Link(KeyError),
    #[error("This saved file cannot be opened. {0}")]
    File(KeyError),
    #[error(transparent)]
    Text(ReadError),
}

/// A fault in the keys that links and saved files share.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum KeyError {
    #[error("“{}” has no “=”. Expected key=value.", excerpt(.0))]
    NotAPair(String),
    #[error("The text of “{}” is damaged.", excerpt(.0))]
    DamagedText(String),
    #[error("It is damaged: {0}.")]
    DamagedJson(String),
    #[error("“{}” is not one of its keys.", excerpt(.0))]
    Unknown(String),
    #[error("It gives “{0}” twice.")]
    Repeated(String),
    #[error("“{key}” needs “{needed}” beside it.")]
    Dependent { key: String, needed: &'static str },
    #[error("It has more than one tree: {}.", .0.join(" and "))]
    SeveralTrees(Vec<&'static str>),
    #[error("Solve backward cannot use “{0}”, which is a rule of the searches on a tree.")]
    NotBackward(&'static str),
    #[error("It has no tree.")]
    NoTree,
    #[error("In “{key}”: {reason}")]
    Value { key: &'static str, reason: String },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("“{}” is not an edit.", excerpt(.0))]
    Edit(String),
    #[error("It has more than 1,000 edits, which is the limit.")]
    TooManyEdits,
    #[error("It was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error("It holds all of someone's saved work, and not one tree. Open it in the page, from the Tree menu.")]
    Backup,
    #[error("It is a lesson, and not one tree. Open it in the page, or give it to the command “lesson”.")]
    Lesson,
    #[error("It is a student's hand-in, and not a tree. Drop it on the page, or give it to the command “marks”.")]
    HandIn,
    /// Only the strict reader gives this.
    #[error("Its tree is not the JSON that Minimax Lab writes.")]
    HandTypedTree,
}

impl OpenError {
    pub fn needs_lenient_reader(&self) -> bool {
        matches!(self, Self::Link(KeyError::HandTypedTree) | Self::File(KeyError::HandTypedTree))
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("This game's tree has been edited, and another depth or Monte Carlo would make it anew. Undo the edits first.")]
pub(crate) struct EditedGameDepth;

/// Why a document's tree cannot be built.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BuildError {
    #[error(transparent)]
    Json(#[from] ReadError),
    #[error(transparent)]
    Random(#[from] GenerateError),
    #[error(transparent)]
    Game(#[from] GameTreeError),
    #[error(transparent)]
    Edit(#[from] TreeError),
    #[error(transparent)]
    EditedGame(#[from] EditedGameDepth),
    #[error(transparent)]
    Backward(#[from] crate::game::BackwardError),
    #[error(transparent)]
    Matrix(#[from] crate::matrix::MatrixError),
}
