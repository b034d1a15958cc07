//! What stops an export.

use crate::lesson::LessonError;
use crate::practice::{GenerateError, MOST_VARIANTS};
use crate::tree::TreeError;

/// Why a file cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error("This would take {0} overlays, and the limit is 301. Stop at an earlier step, or export one step as TikZ.")]
    TooManyOverlays(u32),
    #[error("This trace has over 250,000 rows, which is the limit for CSV. Stop at an earlier step.")]
    TooManyRows,
    #[error("A table holds up to 250,000 positions. The command line lists them all, with solve --json --detail.")]
    TooManyPositions,
    #[error(
        "This table is over 64 MB, which is the limit for CSV. Shorten the nodes' names, or stop at an earlier step."
    )]
    TableTooLarge,
    #[error("This tree has over 100,000 nodes, which is too many for Graphviz. JSON and outlines hold any tree.")]
    TooManyForGraphviz,
    #[error("“{0}” is too long for a Graphviz label. JSON and outlines hold any name.")]
    LongLabel(String),
    #[error("A tree of {0} and {1} is too large for {2}")]
    TooLargeToDraw(String, String, &'static str),
    #[error(
        "pdflatex has no “{0}” without extra packages, so “{1}” cannot be set. Rename it, or use SVG, PNG or HTML."
    )]
    NoGlyph(char, String),
    #[error(
        "There is a Python listing only for minimax, alpha-beta and negamax with no options, on a tree whose two players take turns."
    )]
    NoPython,
    #[error(
        "This {0}'s link would be {1} characters long, and mail and course systems break links over {2}. Send it as a JSON file instead."
    )]
    LongLink(String, String, String),
    #[error("There can be from 1 to {MOST_VARIANTS} variants.")]
    VariantCount,
    #[error("This would take {0} slides, and the limit is 301. Stop at an earlier step.")]
    TooManySlides(u32),
    #[error("This lesson has no questions, and a course system takes nothing else.")]
    NoQuestions,
    #[error("This is not the one-file edition of Minimax Lab, which is named minimax-lab.html.")]
    NotTheApp,
    #[error("This tree is too large for a page. Use a smaller shape, or shorter scores.")]
    TooLargeForPage,
    #[error("A tree of shape {0} leaves no room to write on a page. The limit is {1} and {2} plies, as in 3x3 or 2x5.")]
    NoRoomToWrite(crate::tree::Shape, String, u32),
}
