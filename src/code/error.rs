//! Why a file gets no verdicts.

use super::protocol::{Failure, FailureKind};

pub(crate) const MOST_KILOBYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("Line {0} is Python 2, and only Python 3 can be checked. {1}")]
    Python2(u32, String),
    #[error("Line {0} has a syntax error: {1}.")]
    Syntax(u32, String),
    #[error("Line {0} needs the module “{1}”, which is missing. The file is checked alone, with Python's own modules.")]
    MissingModule(u32, String),
    #[error("The file cannot be loaded, because line {0} fails: {1}")]
    Unloadable(u32, String),
    #[error("There is no {0} in this file.")]
    NoPart(&'static str),
    #[error("No function in this file calls itself, directly or through another, so there is no search to check.")]
    NoRecursion,
    #[error("Running the file does not reach `{function}`. {reason}Give one call to try, such as {example}.")]
    NeverCalled { function: String, reason: String, example: String },
    #[error("The call to try does not reach the search. {0}")]
    UselessCall(String),
    #[error("The file has more than {MOST_KILOBYTES} KB of code, which is the limit.")]
    TooLarge,
    #[error("This notebook cannot be read: {0}.")]
    Notebook(String),
    #[error(
        "There is no game in this file. Expected the functions initial_state, player, actions, result, terminal and utility, or a class as in Russell and Norvig's code or Stanford's CS221."
    )]
    NoGame,
    #[error("{}{}", .0.map_or("The game cannot be listed. ".into(), |line| format!("The game stops at line {line}. ")), .1)]
    BrokenGame(Option<u32>, String),
    #[error("{0}")]
    NoPython(String),
}

impl CodeError {
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Python2(line, _)
            | Self::Syntax(line, _)
            | Self::MissingModule(line, _)
            | Self::Unloadable(line, _) => Some(*line),
            Self::BrokenGame(line, _) => *line,
            _ => None,
        }
    }

    /// Some failures are about the whole file, wherever they turn up.
    pub(super) fn of(failure: &Failure) -> Option<Self> {
        let line = failure.line().unwrap_or(1);
        let message = failure.message.trim_end_matches('.').to_owned();
        match failure.kind {
            FailureKind::Syntax => Some(Self::Syntax(line, message)),
            FailureKind::Python2 => Some(Self::Python2(line, format!("Python 3 says: {message}"))),
            FailureKind::MissingModule => Some(Self::MissingModule(line, message)),
            _ => None,
        }
    }
}
