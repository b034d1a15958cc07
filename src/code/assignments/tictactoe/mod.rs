//! The tic-tac-toe project of Harvard's CS50 AI.

mod rules;
mod search;

use crate::code::error::CodeError;
use crate::code::outline::Outline;
use crate::code::positions::Positions;
use crate::code::report::{Part, Verdict};
use crate::code::runner::{Python, Runner};

pub(super) const RULES: [&str; 7] = ["initial_state", "player", "actions", "result", "winner", "terminal", "utility"];
pub(super) const SEARCH: &str = "minimax";

pub(super) fn is_used_in(outline: &Outline) -> bool {
    let takes_board_alone = |name: &str| outline.top_level(name).is_some_and(|function| function.required == 1);
    let count = RULES.iter().filter(|name| outline.top_level(name).is_some()).count();
    count >= 6 && takes_board_alone("player") && outline.top_level(SEARCH).is_none_or(|_| takes_board_alone(SEARCH))
}

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>) -> Result<Vec<Part>, CodeError> {
    let positions = Positions::new();
    let mut tester = rules::Tester::default();
    let mut parts = Vec::new();
    for name in RULES {
        let is_written = runner.outline.top_level(name).is_some_and(|function| !function.is_empty);
        parts.push(if is_written {
            tester.judge(runner, &positions, name).await?
        } else {
            Part::new(name, Verdict::NotWritten)
        });
    }
    let outline = &runner.outline;
    let uses = |user: &str, used: &str| {
        user != used
            && outline
                .top_level(user)
                .zip(outline.top_level(used))
                .is_some_and(|(user, used)| outline.leads(user.line, used.line))
    };
    let wrong: Vec<String> =
        parts.iter().filter(|part| part.verdict == Verdict::Wrong).map(|part| part.name.clone()).collect();
    // A function may fail only because one that it calls does, so the first that calls no wrong one is blamed.
    let blamed = wrong.iter().find(|name| wrong.iter().all(|other| !uses(name, other))).or(wrong.first());
    let is_search_written = outline.top_level(SEARCH).is_some_and(|function| !function.is_empty);
    if let Some(blamed) = blamed {
        for part in parts.iter_mut().filter(|part| part.name != *blamed) {
            if part.verdict == Verdict::Wrong || (part.verdict == Verdict::Right && uses(&part.name, blamed)) {
                *part = Part::blocked_by(&part.name, blamed);
            }
        }
    }
    parts.push(match blamed {
        _ if !is_search_written => Part::new(SEARCH, Verdict::NotWritten),
        Some(blamed) => Part::blocked_by(SEARCH, blamed),
        None => search::judge(runner, &positions, &tester).await?,
    });
    Ok(parts)
}
