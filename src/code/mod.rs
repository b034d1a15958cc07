//! Judges a student's own Python file. The package in `assets/python` runs it and reports, and all judging is here, so
//! that the page and the command line agree.

mod assignments;
mod calls;
mod diagnosis;
mod error;
mod game;
mod outline;
#[cfg(any(feature = "cli", feature = "site"))]
mod package;
mod positions;
mod protocol;
mod replay;
mod report;
mod runner;
mod searches;
mod source;

#[cfg(feature = "cli")]
pub(crate) use assignments::fixed_parts;
pub(crate) use error::CodeError;
pub(crate) use game::{PythonGame, list_game};
#[cfg(any(feature = "cli", feature = "site"))]
pub(crate) use package::PACKAGE;
#[cfg(feature = "cli")]
pub(crate) use positions::Positions;
pub(crate) use replay::{Picture, Replay, Step, Tag};
pub(crate) use report::{Assignment, CodeReport, Finding, Part, Verdict};
use runner::Runner;
pub(crate) use runner::{Python, Silence};
pub(crate) use source::code_in;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Submission {
    pub source: String,
    /// With `None`, it is found from what the file defines.
    pub assignment: Option<Assignment>,
    /// This is a call to try, for a file that does not run its own search. It may be empty.
    pub call: String,
}

pub(crate) async fn check_code(python: &mut impl Python, submission: &Submission) -> Result<CodeReport, CodeError> {
    let source = code_in(&submission.source)?;
    let mut runner = Runner::reading(python, &source).await?;
    let assignment = submission.assignment.unwrap_or_else(|| assignments::recognise(&runner.outline));
    assignments::check(&mut runner, assignment, &submission.call).await
}

/// What a file holds of a game's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum GameInFile {
    #[default]
    None,
    /// There is also something to judge.
    Also,
    Only,
}

pub(crate) async fn game_in_file(python: &mut impl Python, source: &str) -> Result<GameInFile, CodeError> {
    let source = code_in(source)?;
    let outline = Runner::reading(python, &source).await?.outline;
    Ok(match game::defines_game(&outline) {
        true if game::is_only_game(&outline) => GameInFile::Only,
        true => GameInFile::Also,
        false => GameInFile::None,
    })
}
