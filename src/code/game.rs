//! A game that is written in Python, as the list of its positions. The list is data, so it can travel where code may not.

use serde::Deserialize;

use super::error::CodeError;
use super::outline::Outline;
use super::protocol::{Failure, FailureKind, Request};
use super::report::Assignment;
use super::runner::{Python, Runner};
use super::source::code_in;
use crate::game::Position;
use crate::tree::PositionList;
use crate::wording::{counted, excerpt, grouped};

const MOST_POSITIONS: u32 = 50_000;
const MOST_MOVES: u32 = 500_000;
/// Each move may take this many.
const TICKS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PythonGame {
    pub start: Position,
    /// It says how large the game is, and whether it was cut off.
    pub summary: String,
}

#[derive(Deserialize)]
struct Progress {
    count: u32,
    list: Option<PositionList>,
}

/// Says whether the file has the names of a game's rules.
pub(super) fn defines_game(outline: &Outline) -> bool {
    let has = |name: &str| outline.functions.iter().any(|function| function.name == name && !function.is_empty);
    has("utility") && (has("successors") || (has("actions") && (has("result") || has("succ"))))
}

/// Says whether the file has a game and nothing that Code could judge. CS50's form is tic-tac-toe only with its `winner`.
pub(super) fn is_only_game(outline: &Outline) -> bool {
    let has_class_to_judge =
        outline.functions.iter().any(|function| function.class.is_some() && function.name == "result");
    let is_tic_tac_toe = outline.top_level("winner").is_some() && outline.top_level("minimax").is_some();
    defines_game(outline) && outline.recursions().is_empty() && !has_class_to_judge && !is_tic_tac_toe
}

/// `name` is the file's. `on_progress` is told how many positions have been found.
pub(crate) async fn list_game(
    python: &mut impl Python,
    source: &str,
    name: &str,
    on_progress: &dyn Fn(u32),
) -> Result<PythonGame, CodeError> {
    let source = code_in(source)?;
    let mut runner = Runner::reading(python, &source).await?;
    let skipped = runner.load(Assignment::Aima).await?;
    // A crash that follows another failure may only be its effect, as in a script that first asks for a move.
    if let Some(crash) = skipped.first().filter(|first| first.kind == FailureKind::Crash) {
        return Err(refusal(crash));
    }
    let mut is_first = true;
    let list = loop {
        let request =
            Request::ListGame { is_first, most_positions: MOST_POSITIONS, most_moves: MOST_MOVES, ticks: TICKS };
        match runner.ask::<Result<Progress, Failure>>(&request).await?.and_then(|reply| reply) {
            Ok(Progress { list: Some(list), .. }) => break list,
            Ok(Progress { count, .. }) => on_progress(count),
            // A statement that failed as the file was loaded is the likelier cause, if the game never began.
            Err(failure) => {
                let cause = skipped.first().filter(|_| is_first && lacks_something(&failure));
                return Err(refusal(cause.unwrap_or(&failure)));
            }
        }
        is_first = false;
    };
    let title = if list.title.is_empty() { name.trim_end_matches(".py") } else { &list.title };
    let list = PositionList { title: excerpt(title), ..list }.with_distinct_moves();
    Ok(PythonGame { summary: summary(&list), start: Position::of_list(list) })
}

fn lacks_something(failure: &Failure) -> bool {
    failure.kind == FailureKind::NoGame
        || ["NameError", "needs arguments"].iter().any(|words| failure.message.contains(words))
}

fn refusal(failure: &Failure) -> CodeError {
    if failure.kind == FailureKind::NoGame {
        return CodeError::NoGame;
    }
    CodeError::of(failure).unwrap_or_else(|| CodeError::BrokenGame(failure.line(), failure.in_words()))
}

fn summary(list: &PositionList) -> String {
    let count = counted(list.positions.len() as u32, "position", "positions");
    let Some(depth) = list.cut_at else { return format!("The game has {count}.") };
    let estimates = if list.positions.iter().any(|position| position.estimate.is_some()) {
        "The file's own evaluation scores the positions there."
    } else {
        "The positions there are estimated at 0, since the file has no function named evaluation, evaluate or heuristic."
    };
    format!(
        "The game has more than {} positions or {} moves, which is the limit. It was cut at a depth of {}, with {count}. {estimates}",
        grouped(MOST_POSITIONS),
        grouped(MOST_MOVES),
        counted(depth, "ply", "plies")
    )
}
