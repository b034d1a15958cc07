//! Why a job gave no reply.

use serde::{Deserialize, Serialize};

use crate::document::{BuildError, OpenError};
use crate::export::ExportError;
use crate::game::{MoveError, TooLarge};
use crate::lesson::{LessonError, PageError};
use crate::notation::Remedy;
use crate::practice::GenerateError;
use crate::search::{Conflict, SearchError, TooManyPositions};
use crate::tree::TreeError;

/// The errors of lower layers are held as their messages, so that they can come back from the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum JobError {
    #[error("{}", TooLarge { deepest: *deepest })]
    GameTooLarge { deepest: u32 },
    /// With the depth of the tree.
    #[error("{}", TreeError::TooManyCaptures)]
    TooManyCaptures(u32),
    /// The chosen search cannot take a chance node.
    #[error("{0}")]
    ChanceNode(String),
    #[error("{}", .0.reason)]
    Conflict(Conflict),
    #[error("{cause}")]
    Unreadable { cause: String, remedy: Option<Remedy> },
    #[error("{0}")]
    Refused(String),
    #[error("This needs a random tree's settings.")]
    NoRecipe,
    #[error("The work stopped before it was done. This browser may lack the memory for so large a tree.")]
    WorkerStopped,
}

impl From<SearchError> for JobError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::ChanceNode { .. } => Self::ChanceNode(error.to_string()),
            SearchError::Conflict(conflict) => Self::Conflict(conflict),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<OpenError> for JobError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Text(error) => Self::Unreadable { cause: error.cause(), remedy: error.remedy().cloned() },
            _ => Self::Unreadable { cause: error.to_string(), remedy: None },
        }
    }
}

macro_rules! refusals_from {
    ($($error:ty),+) => {
        $(impl From<$error> for JobError {
            fn from(error: $error) -> Self {
                Self::Refused(error.to_string())
            }
        })+
    };
}
refusals_from!(
    crate::game::BackwardError,
    BuildError,
    ExportError,
    GenerateError,
    LessonError,
    MoveError,
    PageError,
    TooManyPositions
);
