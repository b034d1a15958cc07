//! The assignments. Each says whether a file is one of its own, and checks that file's parts.

mod aima;
mod isolation;
mod other;
mod own_game;
mod pacman;
mod tictactoe;

use super::error::CodeError;
use super::outline::Outline;
use super::protocol::FailureKind;
use super::report::{Assignment, CodeReport};
use super::runner::{Python, Runner};

pub(super) fn recognise(outline: &Outline) -> Assignment {
    type Test = fn(&Outline) -> bool;
    let tests: [(Test, Assignment); 4] = [
        (pacman::is_used_in, Assignment::Pacman),
        (tictactoe::is_used_in, Assignment::TicTacToe),
        (isolation::is_used_in, Assignment::Isolation),
        (aima::is_used_in, Assignment::Aima),
    ];
    tests
        .into_iter()
        .find(|(is_used_in, _)| is_used_in(outline))
        .map_or(Assignment::Other, |(_, assignment)| assignment)
}

/// Gives the names of the parts, if they do not depend on the student's file.
#[cfg(feature = "cli")]
pub(crate) fn fixed_parts(assignment: Assignment) -> Option<Vec<&'static str>> {
    match assignment {
        Assignment::Pacman => Some(pacman::AGENTS.map(|(name, _)| name).into()),
        Assignment::TicTacToe => Some([&tictactoe::RULES[..], &[tictactoe::SEARCH]].concat()),
        _ => None,
    }
}

pub(super) async fn check<P: Python>(
    runner: &mut Runner<'_, P>,
    assignment: Assignment,
    call: &str,
) -> Result<CodeReport, CodeError> {
    let mut notes = Vec::new();
    if assignment != Assignment::Other {
        for skipped in runner.load(assignment).await? {
            if let Some(refusal) = CodeError::of(&skipped) {
                return Err(refusal);
            }
            if !matches!(skipped.kind, FailureKind::Input | FailureKind::NoStandIn | FailureKind::Exit) {
                let line = skipped.frames.first().map_or(1, |&(_, line)| line);
                notes.push(format!(
                    "Line {line} runs as the file is loaded, and was passed over. {}",
                    skipped.in_words()
                ));
            }
        }
    }
    let parts = match assignment {
        Assignment::Pacman => pacman::check(runner).await?,
        Assignment::TicTacToe => tictactoe::check(runner).await?,
        Assignment::Aima => aima::check(runner).await?,
        Assignment::Isolation => isolation::check(runner).await?,
        Assignment::Other => other::check(runner, call).await?,
    };
    Ok(CodeReport { assignment, parts, notes })
}
