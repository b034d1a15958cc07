//! Tests each function of the rules on every board that it has to handle.

use std::collections::BTreeMap;

use crate::code::calls::calls_in;
use crate::code::diagnosis::moment_of_failure;
use crate::code::error::CodeError;
use crate::code::positions::{
    EMPTY_BOARD, Positions, after, cell_name, free_cells, has_empty_line, is_over, mark, mover, utility, winner,
};
use crate::code::protocol::{Boards, Failure, FailureKind, Outcome, Request, Tracing};
use crate::code::replay::{Moment, Picture, Staging};
use crate::code::report::{Finding, Part, Tally};
use crate::code::runner::{Python, Runner};
use crate::practice::Habit;
use crate::sorting::Sorting;
use crate::wording::{grouped, listed};

const TICKS: u32 = 100_000;

pub(super) type Case = (String, Option<usize>);

/// It remembers what the student's `actions` gave, which the later tests follow.
#[derive(Default)]
pub(super) struct Tester {
    lists_actions: bool,
    move_orders: BTreeMap<String, Vec<usize>>,
}

/// The assignment lets `player` and `actions` do anything once the game is over, and `utility` before it is.
fn cases(positions: &Positions, name: &str) -> Vec<Case> {
    let boards = positions.all().into_iter();
    match name {
        "initial_state" => vec![(EMPTY_BOARD.into(), None)],
        "result" => boards
            .filter(|board| !is_over(board))
            .flat_map(|board| free_cells(board).into_iter().map(|cell| (board.into(), Some(cell))))
            .collect(),
        "player" | "actions" => boards.filter(|board| !is_over(board)).map(|board| (board.into(), None)).collect(),
        "utility" => boards.filter(|board| is_over(board)).map(|board| (board.into(), None)).collect(),
        _ => boards.map(|board| (board.into(), None)).collect(),
    }
}

/// Gives the right answer as the Python package reports one, and then as a person would say it.
fn right_answer(name: &str, (board, cell): &Case) -> (String, String) {
    let alike = |text: String| (text.clone(), text);
    match name {
        "initial_state" => (EMPTY_BOARD.into(), "an empty board".into()),
        "player" => alike(mark(mover(board)).into()),
        "actions" => {
            let cells = free_cells(board);
            (cells.iter().map(usize::to_string).collect(), listed(cells.iter().copied().map(cell_name), cells.len(), 9))
        }
        "result" => {
            let cell = cell.unwrap_or(0);
            (after(board, cell), format!("a board with {} added at {}", mark(mover(board)), cell_name(cell)))
        }
        "winner" => winner(board).map_or((".".into(), "None".into()), |player| alike(mark(player).into())),
        "terminal" => alike(if is_over(board) { "True" } else { "False" }.into()),
        _ => alike(utility(board).to_string()),
    }
}

fn is_right(name: &str, case: &Case, outcome: &Outcome) -> bool {
    let mut answer: Vec<char> = outcome.atom.as_deref().unwrap_or_default().chars().collect();
    if name == "actions" {
        answer.order_by_key(|&cell| cell as u32);
    }
    outcome.failure.is_none() && !outcome.is_changed && answer.into_iter().eq(right_answer(name, case).0.chars())
}

/// Gives the verdict on a function that has stopped for want of itself, or of another.
pub(super) fn unwritten(name: &str, failure: &Failure) -> Option<Part> {
    match failure.frames.last() {
        Some((other, _)) if failure.kind == FailureKind::NotWritten && other != name => {
            Some(Part::blocked_by(name, other))
        }
        _ => Part::excused(name, failure),
    }
}

impl Tester {
    pub fn moves(&self, board: &str) -> Vec<usize> {
        self.move_orders.get(board).cloned().unwrap_or_else(|| free_cells(board))
    }

    pub fn request<'a>(
        &self,
        function: &'a str,
        cases: &'a [Case],
        ticks: u32,
        record: Option<&'a Tracing>,
    ) -> Boards<'a> {
        Boards { function, cases, lists_actions: self.lists_actions, may_fail: false, ticks, record }
    }

    pub async fn judge<P: Python>(
        &mut self,
        runner: &mut Runner<'_, P>,
        positions: &Positions,
        name: &str,
    ) -> Result<Part, CodeError> {
        let cases = cases(positions, name);
        let outcomes = runner.outcomes(&Request::Boards(self.request(name, &cases, TICKS, None))).await?;
        if let Some(part) = outcomes.iter().find_map(|outcome| unwritten(name, outcome.failure.as_ref()?)) {
            return Ok(part);
        }
        let wrong: Vec<(&Case, &Outcome)> =
            cases.iter().zip(&outcomes).filter(|(case, outcome)| !is_right(name, case, outcome)).collect();
        if name == "actions" && wrong.is_empty() {
            self.lists_actions = outcomes[0].returned.starts_with("[[");
            let order = |outcome: &Outcome| {
                outcome.atom.iter().flat_map(|cells| cells.bytes()).map(|cell| usize::from(cell - b'0')).collect()
            };
            self.move_orders =
                cases.iter().zip(&outcomes).map(|((board, _), outcome)| (board.clone(), order(outcome))).collect();
        }
        let (noun, tested) = match name {
            "initial_state" => (["board", "boards"], "The board that it returns".into()),
            "result" => (
                ["move", "moves"],
                format!(
                    "{} legal moves. What it does with an illegal one is not tested",
                    grouped(outcomes.len() as u32)
                ),
            ),
            _ => (["board", "boards"], format!("{} boards", grouped(outcomes.len() as u32))),
        };
        let mut finding = None;
        if let Some(&(case, outcome)) = wrong.first() {
            finding =
                Some(Finding { habits: habits(name, &wrong), ..self.finding(runner, name, case, outcome).await? });
        }
        Ok(Part::judged(name, Tally { wrong: wrong.len(), run: outcomes.len() }, noun, tested, finding))
    }

    async fn finding<P: Python>(
        &self,
        runner: &mut Runner<'_, P>,
        name: &str,
        case: &Case,
        outcome: &Outcome,
    ) -> Result<Finding, CodeError> {
        let (board, cell) = case;
        let call = format!(
            "{name}({}{})",
            if name == "initial_state" { "" } else { "board" },
            cell.map_or(String::new(), |cell| format!(", {}", cell_name(cell)))
        );
        let input = format!("{call}, where the board is {board}");
        let mut finding = match &outcome.failure {
            Some(failure) if failure.frames.is_empty() => return Ok(Finding::of_failure(failure, input)),
            Some(failure) => Finding::of_failure(failure, input),
            None if outcome.is_changed => {
                Finding { input, fault: "It changes the board that it was given.".into(), ..Finding::default() }
            }
            None => Finding {
                input,
                fault: format!(
                    "It returns {}, where the right answer is {}.",
                    outcome.returned,
                    right_answer(name, case).1
                ),
                ..Finding::default()
            },
        };
        let tracing =
            runner.outline.tracing(|function| function.name == name || !super::RULES.contains(&function.name.as_str()));
        let cases = [case.clone()];
        let recorded = runner.outcomes(&Request::Boards(self.request(name, &cases, TICKS, Some(&tracing)))).await?;
        let events = &recorded[0].events;
        let calls = calls_in(events);
        let returning = calls.first().and_then(|call| {
            let changes_board = call.lines.iter().find(|run| {
                outcome.is_changed
                    && run.changes.iter().any(|(name, _)| call.called.variables.iter().any(|(given, _)| given == name))
            });
            let (event, line) =
                changes_board.map_or(Some((call.end, call.returned?.line)), |run| Some((run.event, run.line)))?;
            Some(Moment { event, line, sentence: finding.fault.clone() })
        });
        let moment = outcome.failure.as_ref().map_or(returning, |failure| moment_of_failure(events, failure));
        let staging = Staging {
            source: runner.source,
            events,
            calls: &calls,
            searches: &[],
            picture: Picture::Board(board.clone()),
            caption: format!("`{call}`"),
            place_of_call: &|_| None,
            place_of_node: &|_| None,
            is_shown: &|_| true,
        };
        finding.line = finding.line.or(moment.as_ref().map(|moment| moment.line));
        finding.replay = moment.and_then(|moment| staging.replay(&moment, Vec::new()));
        Ok(finding)
    }
}

fn habits(name: &str, wrong: &[(&Case, &Outcome)]) -> Vec<Habit> {
    let all = |holds: &dyn Fn(&Case, &str) -> bool| {
        wrong.iter().all(|(case, outcome)| {
            outcome.failure.is_none() && holds(case, outcome.atom.as_deref().unwrap_or_default())
        })
    };
    let misses_win = |(board, _): &Case, answer: &str| {
        winner(board).is_some() && has_empty_line(board) && [".", "False", "0"].contains(&answer)
    };
    let other_mark = |board: &str| mark(mover(board).opponent());
    let is_other_players = |(board, cell): &Case, answer: &str| match *cell {
        Some(cell) => answer == [&board[..cell], other_mark(board), &board[cell + 1..]].concat(),
        None => answer == other_mark(board),
    };
    let habit = match name {
        _ if wrong.iter().any(|(_, outcome)| outcome.is_changed) => Some(Habit::StateNotRestored),
        "winner" | "terminal" | "utility" if all(&misses_win) => Some(Habit::WinMissed),
        "player" | "result" if all(&is_other_players) => Some(Habit::TurnNotSwitched),
        "utility" if all(&|(board, _), answer| answer == (-utility(board)).to_string()) => Some(Habit::WrongViewpoint),
        _ => None,
    };
    habit.into_iter().collect()
}
