//! Why an output cannot be judged.

use crate::document::BuildError;
use crate::search::{Algorithm, SearchError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum CheckError {
    #[error("Line {0}: {1}")]
    OnLine(u32, LineError),
    #[error("Only minimax and the searches that prune can be checked, and not {}.", .0.title())]
    OtherSearch(Algorithm),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("{0}")]
    UnreadableTree(BuildError),
    #[error(
        "There is no line that starts with “tree”, so this is not what the harness printed. A log of one tree needs that tree beside it."
    )]
    NotFromHarness,
    #[error("This has more than 1,000 trees, which is the limit.")]
    TooManyTrees,
    #[error("The table has no row for a leaf. Print one as each leaf is read.")]
    NoLeafRow,
    #[error(
        "With a table or deepening, the value and the move are judged, but this log has neither. Print a line such as “value 5”."
    )]
    NoAnswer,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum LineError {
    #[error("“{0}” is not a tree as the harness prints it.")]
    NotATree(String),
    #[error("A second run starts here, and it differs from the first. Give one run at a time.")]
    SecondRun,
    #[error("This is a second test's result. Paste only the one for the open tree.")]
    SecondTest,
    #[error("By here the log is far longer than any search of its tree. The program may loop for ever.")]
    TooLong,
    #[error("There is no leaf or value here or below. Print a line such as “leaf 3” as each leaf is read.")]
    NothingToJudge,
    #[error("This tree has no node named “{0}”.")]
    NoSuchNode(String),
    #[error("This tree has no node named “{0}”. Open the .test file that failed, and then check this again.")]
    NodeOfOtherTest(String),
    #[error("This tree's root has no move “{0}”. Open the .test file that failed, and then check this again.")]
    MoveOfOtherTest(String),
    #[error(
        "This wrong move is from the test that plays a whole game of Pacman, which has no tree to show. Paste the result of a test that draws one."
    )]
    WholeGame,
    #[error("Several nodes are called “{0}”. Print the leaves' scores instead.")]
    SharedName(String),
    #[error("“{0}” is not a leaf.")]
    NotALeaf(String),
    #[error("“{0}” is neither a score nor the name of a node in this tree.")]
    NeitherScoreNorName(String),
    #[error("It is not clear whether “{0}” gives the root's value. Print that as a line such as “value 5”.")]
    UnclearValue(String),
    #[error("“{0}” is not a number.")]
    NotANumber(String),
    #[error("The row has {cells} cells, but there are {headings} headings.")]
    RowLength { cells: usize, headings: usize },
}

impl LineError {
    pub(super) fn on(self, line: u32) -> CheckError {
        CheckError::OnLine(line, self)
    }
}
