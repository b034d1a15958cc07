//! Tests `minimax` by its moves. Any move that keeps the position's value is right, however slowly it wins.

use super::rules::{Case, Tester, unwritten};
use super::{RULES, SEARCH};
use crate::check::imitation::{PlainTree, Style, habits_that_fit, imitate};
use crate::code::calls::{Call, calls_in, searches_in};
use crate::code::diagnosis::{by_laws, final_choice, first_wrong_value, moment_of_failure};
use crate::code::error::CodeError;
use crate::code::positions::{Positions, after, cell_name, free_cells, is_over, mark, mover, tree_of};
use crate::code::protocol::{Boards, FailureKind, Outcome, Request};
use crate::code::replay::{Picture, Staging, Tag};
use crate::code::report::{Finding, Part, Tally};
use crate::code::runner::{Python, Runner};
use crate::practice::Habit;
use crate::tree::NodeId;

/// This many positions are tried with 1 free cell, with 2, and so on. Plain minimax would take minutes on them all.
const SAMPLE: [usize; 7] = [20, 100, 200, 160, 60, 10, 2];
const TICKS: u32 = 6_000_000;
/// An opening is judged only if the answer comes this soon, as it does from a book or a table.
const TICKS_FOR_AN_OPENING: u32 = 10_000;
const MOST_FREE_CELLS_DRAWN: usize = 5;
const LARGER_RECORDINGS: usize = 6;

struct Run<'a> {
    board: &'a str,
    outcome: Outcome,
    cell: Option<usize>,
    is_wrong: bool,
}

fn sample<'a>(live: &[&'a str]) -> Vec<&'a str> {
    let spread = |(place, &count): (usize, &usize)| {
        let boards: Vec<&str> = live.iter().copied().filter(|board| free_cells(board).len() == place + 1).collect();
        (0..count).map(move |number| boards[number * boards.len() / count])
    };
    SAMPLE.iter().enumerate().flat_map(spread).collect()
}

fn cases_of(boards: &[&str]) -> Vec<Case> {
    boards.iter().map(|&board| (board.into(), None)).collect()
}

pub(super) async fn judge<P: Python>(
    runner: &mut Runner<'_, P>,
    positions: &Positions,
    tester: &Tester,
) -> Result<Part, CodeError> {
    let run = |(board, outcome): (_, Outcome)| {
        let cell = outcome.atom.as_ref().and_then(|cell| cell.parse().ok());
        let is_best = cell.is_some_and(|cell| positions.best_cells(board).contains(&cell));
        Run { board, cell, is_wrong: outcome.failure.is_some() || outcome.is_changed || !is_best, outcome }
    };
    let live = positions.live();
    let boards = sample(&live);
    let outcomes = runner.outcomes(&Request::Boards(tester.request(SEARCH, &cases_of(&boards), TICKS, None))).await?;
    if let Some(part) = outcomes.iter().find_map(|outcome| unwritten(SEARCH, outcome.failure.as_ref()?)) {
        return Ok(part);
    }
    let mut runs: Vec<Run> = boards.into_iter().zip(outcomes).map(run).collect();
    if runs.iter().all(|run| !run.is_wrong) {
        let openings: Vec<&str> = live.iter().copied().filter(|board| free_cells(board).len() > SAMPLE.len()).collect();
        let cases = cases_of(&openings);
        let request = Boards { may_fail: true, ..tester.request(SEARCH, &cases, TICKS_FOR_AN_OPENING, None) };
        let answered = openings.into_iter().zip(runner.outcomes(&Request::Boards(request)).await?);
        // A search that was stopped may have left its own tables half written, so what follows it is not judged.
        runs.extend(
            answered
                .take_while(|(_, outcome)| {
                    outcome.failure.as_ref().is_none_or(|failure| failure.kind == FailureKind::Crash)
                })
                .map(run),
        );
    }
    let wrong: Vec<&Run> = runs.iter().filter(|run| run.is_wrong).collect();
    let tested = format!("{} positions, most of them late in the game. Any best move passes", runs.len());
    let finding = if wrong.is_empty() { None } else { Some(finding(runner, positions, tester, &runs, &wrong).await?) };
    Ok(Part::judged(SEARCH, Tally { wrong: wrong.len(), run: runs.len() }, ["position", "positions"], tested, finding))
}

fn habits(positions: &Positions, tester: &Tester, runs: &[Run], wrong: &[&Run]) -> Vec<Habit> {
    let is_lost = |run: &Run| positions.value(run.board) == mover(run.board).pick(-1, 1);
    if wrong.iter().any(|run| run.outcome.is_changed) {
        return vec![Habit::StateNotRestored];
    }
    if wrong.iter().any(|run| run.outcome.failure.is_some()) {
        return Vec::new();
    }
    if wrong.iter().all(|run| run.cell.is_none() && is_lost(run)) {
        return vec![Habit::NoMoveWhenLost];
    }
    let small = wrong.iter().copied().chain(runs).filter(|run| free_cells(run.board).len() <= MOST_FREE_CELLS_DRAWN);
    let trees: Vec<(&Run, PlainTree)> =
        small.map(|run| (run, tree_of(run.board, &|board| tester.moves(board)))).collect();
    let fits = |slip, style| {
        let allowed = trees.iter().map(|(run, tree)| {
            let place = tester.moves(run.board).iter().position(|&cell| Some(cell) == run.cell);
            let imitation = imitate(tree, style, slip);
            imitation.may_play(place.map(|place| tree.nodes[0].children[place])).then(|| imitation.move_count())
        });
        allowed.sum()
    };
    if trees.first().is_none_or(|(run, _)| !run.is_wrong) {
        return Vec::new();
    }
    // Many slips of pruning give the same moves, so plain minimax is tried first.
    let plain = habits_that_fit(&[Style::MINIMAX], fits);
    if plain.is_empty() { habits_that_fit(&Style::all(), fits) } else { plain }
}

async fn finding<P: Python>(
    runner: &mut Runner<'_, P>,
    positions: &Positions,
    tester: &Tester,
    runs: &[Run<'_>],
    wrong: &[&Run<'_>],
) -> Result<Finding, CodeError> {
    let Run { board, outcome, cell, .. } = wrong[0];
    let input = format!("minimax(board), where the board is {board}");
    let legal = cell.filter(|cell| free_cells(board).contains(cell));
    let mut finding = match (&outcome.failure, legal) {
        (Some(failure), _) if failure.frames.is_empty() => return Ok(Finding::of_failure(failure, input)),
        (Some(failure), _) => Finding::of_failure(failure, input),
        _ if outcome.is_changed => {
            Finding { input, fault: "It changes the board that it was given.".into(), ..Finding::default() }
        }
        (None, Some(cell)) => {
            Finding { input, fault: positions.loss_in_words(board, cell, cell_name), ..Finding::default() }
        }
        (None, None) => Finding {
            input,
            fault: format!("It returns {}, which is not one of the legal moves.", outcome.returned),
            ..Finding::default()
        },
    };
    finding.habits = habits(positions, tester, runs, wrong);

    let larger = wrong
        .iter()
        .rev()
        .filter(|run| outcome.failure.is_none() && free_cells(run.board).len() < MOST_FREE_CELLS_DRAWN);
    let boards: Vec<&str> =
        std::iter::once(*board).chain(larger.take(LARGER_RECORDINGS).map(|run| run.board)).collect();
    let mut tracing = runner.outline.tracing(|function| function.name == SEARCH);
    tracing.traced.retain(|&line| {
        runner.outline.starting_at(line).is_none_or(|function| !RULES.contains(&function.name.as_str()))
    });
    let recorded =
        runner.outcomes(&Request::Boards(tester.request(SEARCH, &cases_of(&boards), TICKS, Some(&tracing)))).await?;
    let events = &recorded[0].events;
    let calls = calls_in(events);
    let searches = searches_in(&calls, &runner.outline);
    let moment = match &outcome.failure {
        Some(failure) => moment_of_failure(events, failure),
        None => by_laws(&recorded, &runner.outline, &mut finding.habits),
    };
    let kind_of =
        |call: usize| board_of(&calls[call]).filter(|board| !is_over(board)).map(|board| mover(&board).into());
    let moment = moment
        .or_else(|| searches.iter().find_map(|search| first_wrong_value(search, kind_of)).map(|(moment, _)| moment))
        .or_else(|| final_choice(&calls, &searches, &finding.fault));

    let is_drawn = free_cells(board).len() <= MOST_FREE_CELLS_DRAWN;
    let boards = if is_drawn { boards_in_preorder(board) } else { Vec::new() };
    let places = places_of(&calls, &boards);
    let place_of_move =
        |cell: usize| boards.iter().position(|(known, _)| *known == after(board, cell)).map(|place| place as NodeId);
    let best = place_of_move(positions.best_cells(board)[0]).map(|node| (node, Tag::BestMove));
    let own = legal.filter(|_| !outcome.is_changed).and_then(place_of_move).map(|node| (node, Tag::OwnMove));
    let staging = Staging {
        source: runner.source,
        events,
        calls: &calls,
        searches: &searches,
        picture: if is_drawn { Picture::Game((*board).into()) } else { Picture::Board((*board).into()) },
        caption: format!("{} to move", mark(mover(board))),
        place_of_call: &|call| places[call],
        place_of_node: &|_| None,
        is_shown: &|_| true,
    };
    finding.line = finding.line.or(moment.as_ref().map(|moment| moment.line));
    finding.replay = moment.and_then(|moment| staging.replay(&moment, best.into_iter().chain(own).collect()));
    if let Some(replay) = &mut finding.replay {
        replay.right_search = Some(format!("game=tic-tac-toe&position={board}&algorithm=minimax"));
    }
    Ok(finding)
}

/// Gives each board of the position's tree, with the place of its parent.
fn boards_in_preorder(start: &str) -> Vec<(String, Option<usize>)> {
    let mut boards = Vec::new();
    let mut waiting = vec![(start.to_owned(), None)];
    while let Some((board, parent)) = waiting.pop() {
        if !is_over(&board) {
            waiting.extend(free_cells(&board).into_iter().rev().map(|cell| (after(&board, cell), Some(boards.len()))));
        }
        boards.push((board, parent));
    }
    boards
}

/// A call's board is the first nine cells among its arguments.
fn board_of(call: &Call) -> Option<String> {
    let cells = call.called.fields.iter().filter(|(path, _)| path.ends_with(']'));
    let marks = cells
        .take(9)
        .map(|(_, text)| ["X", "O"].into_iter().find(|mark| text.trim_matches('\'') == *mark).unwrap_or("."));
    Some(marks.collect::<String>()).filter(|board| board.len() == 9)
}

fn places_of(calls: &[Call], boards: &[(String, Option<usize>)]) -> Vec<Option<NodeId>> {
    let mut places: Vec<usize> = Vec::new();
    for call in calls {
        let above = call.parent.map_or(0, |parent| places[parent]);
        let board = board_of(call);
        places.push(
            boards
                .iter()
                .position(|(known, parent)| *parent == Some(above) && Some(known) == board.as_ref())
                .unwrap_or(above),
        );
    }
    places.into_iter().map(|place| (!boards.is_empty()).then_some(place as NodeId)).collect()
}
