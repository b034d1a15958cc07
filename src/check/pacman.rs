//! Berkeley's Pacman project: the rules that its `.test` files imply, and its autograder's report of a failed test.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::{CheckError, LineError};
use super::log::{Log, Move, Reads};
use super::names::Names;
use super::text;
use crate::search::{Algorithm, Prune, Rules, Trace};
use crate::tree::{NodeId, ROOT};
use crate::wording::excerpt;

/// `GraphGameTreeTest` prints these in this order, with the moves or the nodes left out if they agree.
const FAILED_TEST: &str = "FAIL:";
const STUDENTS_MOVE: &str = "Student move:";
const AUTOGRADERS_MOVE: &str = "Optimal move:";
const STUDENTS_NODES: &str = "Student generated nodes:";
const AUTOGRADERS_NODES: &str = "Correct generated nodes:";
/// `PacmanGameTreeTest` prints this, with a capital, under a board.
const MOVE_IN_A_GAME: &str = "Student Move:";

/// The search that a `.test` file is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PacmanTest {
    AlphaBeta,
    /// Minimax and expectimax both read every leaf.
    Unpruned,
    Unstated,
}

impl PacmanTest {
    /// `None` if the text is no `.test` file.
    pub fn of(text: &str) -> Option<Self> {
        let entry = |key: &str| text::lines(text).find_map(|(_, line)| line.trim().strip_prefix(key));
        entry("start_state:").and(entry("successors:"))?;
        Some(match entry("alg:") {
            Some(agent) if agent.contains("AlphaBeta") => Self::AlphaBeta,
            Some(agent) if agent.contains("Minimax") || agent.contains("Expectimax") => Self::Unpruned,
            _ => Self::Unstated,
        })
    }

    /// In that course a tie does not prune.
    pub fn rules(self, base: Rules) -> Rules {
        let algorithm = match self {
            Self::AlphaBeta => Algorithm::AlphaBeta,
            Self::Unpruned => Algorithm::Minimax,
            Self::Unstated => base.algorithm,
        };
        Rules { prune: Prune::Strict, ..base.with_algorithm(algorithm) }
    }
}

pub(crate) fn is_autograder_report(text: &str) -> bool {
    [STUDENTS_MOVE, STUDENTS_NODES, MOVE_IN_A_GAME].iter().any(|mark| text.contains(mark))
}

pub(super) struct AutograderReport {
    pub log: Log,
    /// Whether the autograder's own answers are those of the search.
    pub agrees: bool,
}

/// The autograder sorts the names, so they say which nodes were made and not in what order.
pub(super) fn read(text: &str, trace: &Trace, names: &Names) -> Result<AutograderReport, CheckError> {
    refuse_second_test(text)?;
    let after =
        |mark: &str| text::lines(text).find_map(|(number, line)| Some((number, line.split_once(mark)?.1.trim())));
    let nodes = |(number, list): (u32, &str)| -> Result<BTreeSet<NodeId>, CheckError> {
        let find = |name| names.in_any_case(name).ok_or_else(|| LineError::NodeOfOtherTest(excerpt(name)).on(number));
        // A state that two paths reach is two nodes here, and the list cannot tell which of them was made.
        let made = |all: &[NodeId]| -> Vec<NodeId> {
            let own = all.iter().copied().filter(|&node| trace.tree().name(node) == trace.tree().name(all[0]));
            let visited: Vec<NodeId> = own.filter(|&node| trace.visited(node)).collect();
            if visited.is_empty() { vec![all[0]] } else { visited }
        };
        let distinct: BTreeSet<&str> = list.split_whitespace().collect();
        Ok(distinct.into_iter().map(find).collect::<Result<Vec<_>, _>>()?.into_iter().flat_map(made).collect())
    };
    let own_move =
        |(number, word)| names.first_move(word).ok_or_else(|| LineError::MoveOfOtherTest(excerpt(word)).on(number));
    if let (Some((number, word)), None) = (after(STUDENTS_MOVE), trace.tree().kind(ROOT).player()) {
        return Err(LineError::MoveOfOtherTest(excerpt(word)).on(number));
    }
    let demanded = after(AUTOGRADERS_MOVE).map(own_move).transpose()?;
    let log = Log {
        reads: after(STUDENTS_NODES).map(nodes).transpose()?.map(Reads::Generated),
        choice: after(STUDENTS_MOVE).map(|(_, word)| Move::Named {
            word: excerpt(word),
            child: names.first_move(word),
            demanded,
        }),
        value: None,
    };
    if log == Log::default() {
        return Err(LineError::WholeGame.on(after(MOVE_IN_A_GAME).map_or(1, |(number, _)| number)));
    }
    let is_searchs =
        |right: BTreeSet<NodeId>| trace.tree().nodes().all(|node| right.contains(&node) == trace.visited(node));
    let agrees = after(AUTOGRADERS_NODES).is_none_or(|list| nodes(list).is_ok_and(is_searchs))
        && demanded.is_none_or(|child| super::comparing::best_moves(trace).contains(&child));
    Ok(AutograderReport { log, agrees })
}

/// One test's move must not be judged together with another's nodes.
fn refuse_second_test(text: &str) -> Result<(), CheckError> {
    let marks = [STUDENTS_MOVE, STUDENTS_NODES];
    let mut next_mark = 0;
    for (number, line) in text::lines(text) {
        if line.contains(FAILED_TEST) && next_mark > 0 {
            next_mark = marks.len();
        }
        match marks.iter().position(|mark| line.contains(mark)) {
            Some(mark) if mark < next_mark => return Err(LineError::SecondTest.on(number)),
            Some(mark) => next_mark = mark + 1,
            None => {}
        }
    }
    Ok(())
}
