//! Searches and games that are written for `Game`, from Russell and Norvig's book.

use super::own_game;
use crate::code::error::CodeError;
use crate::code::outline::{Class, Function, Outline, has_word, plain};
use crate::code::protocol::Entry;
use crate::code::report::{Assignment, Part, Verdict};
use crate::code::runner::{Python, Runner};
use crate::code::searches::{Method, Test};

const MODULES: [&str; 4] = ["games", "games4e", "aima.games", "aima3.games"];
const SEARCH_WORDS: [&str; 7] = ["minimax", "minmax", "alpha", "negamax", "search", "decision", "bestmove"];
/// These take a game and a state too, but are not meant to find the minimax move.
const OTHER_WORDS: [&str; 12] =
    ["mcts", "monte", "expect", "random", "rollout", "count", "perft", "query", "human", "greedy", "print", "playgame"];
const ROLES: [(&[&str], &str); 3] =
    [(&["depth", "limit"], "depth"), (&["eval", "heuristic"], "evaluation"), (&["player"], "player")];

fn entry(function: &Function) -> Option<Entry> {
    let names = &function.parameters;
    let game = names
        .iter()
        .position(|name| has_word(name, &["game", "problem"]) && !has_word(name, &["state"]) || name == "g")?;
    let state = (0..function.required.max(2).min(names.len())).find(|&place| place != game)?;
    let mut arguments = vec![(names[game].clone(), "game"), (names[state].clone(), "state")];
    for (place, name) in names.iter().enumerate().filter(|(place, _)| ![game, state].contains(place)) {
        let role = ROLES
            .iter()
            .find(|(words, _)| has_word(name, words))
            .map(|(_, role)| *role)
            .or((name == "d").then_some("depth"));
        match role {
            Some(role) if place < function.required => arguments.push((name.clone(), role)),
            None if place < function.required => return None,
            _ => {}
        }
    }
    Some(Entry { function: function.name.clone(), arguments, ..Entry::default() })
}

/// A recursive function that another search uses is that search's helper.
fn searches(outline: &Outline) -> Vec<(&Function, Entry)> {
    let is_named_as_search = |function: &Function| has_word(&function.name, &SEARCH_WORDS);
    let could_be = |function: &&Function| {
        outline.top_level(&function.name).is_some_and(|last| last.line == function.line)
            && (outline.leads_to_recursion(function) || is_named_as_search(function))
            && !has_word(&function.name, &OTHER_WORDS)
            && !outline
                .functions
                .iter()
                .any(|other| outline.leads(function.line, other.line) && has_word(&other.name, &OTHER_WORDS[..5]))
    };
    let all: Vec<(&Function, Entry)> =
        outline.functions.iter().filter(could_be).filter_map(|function| Some((function, entry(function)?))).collect();
    let is_helper = |function: &Function| {
        let mut users =
            all.iter().filter(|(other, _)| other.line != function.line && outline.leads(other.line, function.line));
        let is_half = plain(&function.name).starts_with("min") && !is_named_as_search(function);
        is_half
            || users.any(|(other, _)| {
                !outline.leads(function.line, other.line)
                    && (outline.is_recursive(function) || !is_named_as_search(function))
                    || !is_named_as_search(function)
            })
    };
    all.iter().filter(|(function, _)| !is_helper(function)).cloned().collect()
}

fn games(outline: &Outline) -> Vec<&Class> {
    let is_game = |class: &&Class| {
        let is_base =
            class.name.ends_with("Game") && outline.classes.iter().any(|other| other.bases.contains(&class.name));
        let inherits = outline.lineage(class).iter().any(|class| class.bases.iter().any(|base| base == "Game"));
        let has_rules = ["actions", "result", "utility"].iter().all(|name| outline.method(class, name).is_some());
        let has_chance = outline.method(class, "chances").is_some();
        !is_base && !has_chance && class.name != "Game" && (inherits || has_rules)
    };
    outline.classes.iter().filter(is_game).collect()
}

pub(super) fn is_used_in(outline: &Outline) -> bool {
    let has = |name: &str| {
        outline.attributes.iter().any(|known| known == name)
            || outline.functions.iter().any(|function| function.class.is_some() && function.name == name)
    };
    let imports_it = outline.imports.iter().any(|name| MODULES.contains(&name.as_str()));
    let has_its_names =
        ["actions", "result", "utility"].into_iter().all(has) && (has("to_move") || has("terminal_test"));
    (imports_it || has_its_names) && !(searches(outline).is_empty() && games(outline).is_empty())
}

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>) -> Result<Vec<Part>, CodeError> {
    let mut parts = Vec::new();
    for class in games(&runner.outline).into_iter().map(|class| class.name.clone()).collect::<Vec<_>>() {
        parts.push(own_game::check(runner, &class).await?);
    }
    let mut waiting: Vec<(u32, Entry)> =
        searches(&runner.outline).into_iter().map(|(function, entry)| (function.line, entry)).collect();
    let mut wrong: Vec<(u32, String)> = Vec::new();
    while !waiting.is_empty() {
        // A search is judged before the players that use it.
        let outline = &runner.outline;
        let uses_none =
            |(line, _): &(u32, Entry)| waiting.iter().all(|(other, _)| other == line || !outline.leads(*line, *other));
        let (line, entry) = waiting.remove(waiting.iter().position(uses_none).unwrap_or(0));
        let name = entry.function.clone();
        if let Some((_, cause)) = wrong.iter().find(|(other, _)| outline.leads(line, *other)) {
            parts.push(Part::blocked_by(&name, cause));
            continue;
        }
        let has_window = |function: &Function| {
            outline.leads(line, function.line) && function.parameters.iter().any(|name| name == "alpha")
        };
        let prunes = has_word(&name, &["alpha", "prun"]) || outline.functions.iter().any(has_window);
        let method = if prunes { Method::AlphaBeta } else { Method::Minimax };
        let test = Test { assignment: Assignment::Aima, entry, method, has_fallback: false };
        let part = test
            .judge(runner, &name, " of 1 to 5 plies, with each player to move. A depth limit is not tested")
            .await?;
        wrong.extend((part.verdict == Verdict::Wrong).then_some((line, name)));
        parts.push(part);
    }
    if parts.is_empty() {
        Err(CodeError::NoPart("Game, and no search that takes a game and a state,"))
    } else {
        Ok(parts)
    }
}
