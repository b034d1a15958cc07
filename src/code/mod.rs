//! Judges a student's own Python file. The package in `assets/python` runs it and reports, and all judging is here, so
//! that the page and the command line agree.

mod assignments;
mod calls;
mod diagnosis;
mod error;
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

pub(crate) use error::CodeError;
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
