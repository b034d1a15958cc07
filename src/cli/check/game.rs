//! `minimax-lab check --game tic-tac-toe`, which judges a player in any language by its moves.

use std::ffi::OsString;
use std::ops::ControlFlow;

use serde::Serialize;

use super::Checked;
use super::gradescope::Test;
use crate::cli::{CommandError, program};
use crate::code::Positions;
use crate::lesson::Points;
use crate::wording::{excerpt, grouped};

pub(super) const GAME: &str = "tic-tac-toe";

#[derive(Serialize)]
struct Summary<'a> {
    correct: bool,
    judged: [&'static str; 1],
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trouble: Option<String>,
}

pub(super) fn check(player: &[OsString], seconds: u64, points: Points) -> Result<Checked, CommandError> {
    let positions = Positions::new();
    let boards = positions.live();
    let mut moves: Vec<String> = Vec::new();
    let hear = |line: &str| {
        if let [word, cell] = line.split_whitespace().collect::<Vec<_>>()[..]
            && word.trim_end_matches(':').eq_ignore_ascii_case("move")
        {
            moves.push(excerpt(cell));
        }
        if moves.len() > boards.len() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let ending = program::run(player, boards.iter().map(|board| format!("{board}\n")).collect(), seconds, hear)?;

    let fault = |(board, word): (&&str, &String)| match word.parse::<usize>() {
        Ok(cell) if positions.best_cells(board).contains(&cell) => None,
        Ok(cell) if board.as_bytes().get(cell) == Some(&b'.') => {
            Some(positions.loss_in_words(board, cell, |cell| format!("cell {cell}")))
        }
        _ => Some(format!("It plays “{word}”, which is not the number of a free cell.")),
    };
    let wrong: Vec<(&str, String)> =
        boards.iter().zip(&moves).filter_map(|pair| Some((*pair.0, fault(pair)?))).collect();
    let all = grouped(boards.len() as u32);
    let shortfall = match boards.get(moves.len()) {
        Some(_) => Some(format!(
            "It gave a move for only {} of the {all} positions on its input.",
            grouped(moves.len() as u32)
        )),
        None => (moves.len() > boards.len())
            .then(|| format!("It printed more moves than the {all} positions on its input.")),
    };
    let trouble = [shortfall, ending].into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"));
    let is_correct = wrong.is_empty() && trouble.is_none();
    let position = wrong.first().map(|(board, _)| *board).or(boards.get(moves.len()).copied());

    let mut lines = Vec::from_iter(trouble.clone());
    lines.push(match wrong.first() {
        Some((board, fault)) => {
            let rows = [0, 3, 6].map(|row| format!("  {}\n", &board[row..row + 3])).concat();
            format!(
                "Not correct on {} of {} positions. This one has the fewest moves left.\n\n{rows}\n{fault}",
                grouped(wrong.len() as u32),
                grouped(moves.len().min(boards.len()) as u32)
            )
        }
        None if is_correct => format!("Correct on all {all} positions."),
        None => "Not correct yet.".into(),
    });
    lines.push("Tested: the move. Any best move passes, however slowly it wins.".into());
    let words = lines.join("\n");
    let json = serde_json::to_string(&Summary { correct: is_correct, judged: ["move"], position, trouble })?;
    let test =
        Test { name: "The player, judged on its moves".into(), points, has_passed: is_correct, output: words.clone() };
    Ok(Checked { words, json, tests: vec![test] })
}
