//! Isolation, as Udacity and Georgia Tech set it.

use crate::code::error::CodeError;
use crate::code::outline::{Function, Outline, has_word, plain};
use crate::code::protocol::Entry;
use crate::code::report::{Assignment, Part, Verdict};
use crate::code::runner::{Python, Runner};
use crate::code::searches::{Method, Test};

const SEARCHES: [(&str, Method); 2] = [("minimax", Method::Minimax), ("alphabeta", Method::AlphaBeta)];
/// A parameter whose name has one of these words is given that.
const ROLES: [(&[&str], &str); 8] = [
    (&["time"], "clock"),
    (&["moves"], "moves"),
    (&["depth"], "depth"),
    (&["alpha"], "alpha"),
    (&["beta"], "beta"),
    (&["turn", "max"], "turn"),
    (&["player", "agent"], "player"),
    (&["game", "board", "state"], "game"),
];

/// Gives `None` if the function needs something that the course does not give it.
fn entry(function: &Function, class: Option<&str>) -> Option<Entry> {
    let is_method = function.class.is_some();
    let mut arguments = Vec::new();
    for (place, name) in function.parameters.iter().enumerate().skip(is_method.into()) {
        let role = ROLES.iter().find(|(words, _)| has_word(name, words)).map(|(_, role)| *role);
        let is_new = |role: &&str| arguments.iter().all(|(_, known)| known != role);
        match role.filter(is_new) {
            Some(role) if place < function.required || role == "depth" => arguments.push((name.clone(), role)),
            None if place < function.required => return None,
            _ => {}
        }
    }
    let is_timed = plain(&function.name) == "getmove";
    Some(Entry { class: class.map(String::from), function: function.name.clone(), is_method, is_timed, arguments })
}

/// Gives each part's name and its tests.
fn tests(outline: &Outline) -> Vec<(String, Vec<Test>)> {
    let test = |entry, method, has_fallback| Test { assignment: Assignment::Isolation, entry, method, has_fallback };
    let mut parts = Vec::new();
    for class in &outline.classes {
        let turn = outline.method(class, "getmove").filter(|function| outline.leads_to_recursion(function));
        let search = |(name, method): (&str, Method)| {
            Some(test(entry(outline.method(class, name)?, Some(&class.name))?, method, turn.is_some()))
        };
        let mut own: Vec<Test> = SEARCHES.into_iter().filter_map(search).collect();
        own.extend(
            turn.and_then(|turn| entry(turn, Some(&class.name))).map(|entry| test(entry, Method::Minimax, false)),
        );
        let is_base = outline.classes.iter().any(|other| other.bases.contains(&class.name))
            && !has_word(&class.name, &["minimax", "alphabeta"]);
        if !own.is_empty() && !is_base {
            parts.push((class.name.clone(), own));
        }
    }
    let player = outline.class("CustomPlayer").map(|class| class.name.as_str());
    for (name, method) in SEARCHES {
        let function =
            outline.functions.iter().rfind(|function| function.is_top_level() && plain(&function.name) == name);
        let entry = function.and_then(|function| entry(function, player));
        parts.extend(entry.map(|entry| (entry.function.clone(), vec![test(entry, method, false)])));
    }
    parts
}

pub(super) fn is_used_in(outline: &Outline) -> bool {
    let has_its_board = outline.attributes.iter().any(|name| name == "forecast_move")
        || outline.imports.iter().any(|name| name == "isolation")
        || outline.class("IsolationPlayer").is_some();
    has_its_board && !tests(outline).is_empty()
}

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>) -> Result<Vec<Part>, CodeError> {
    let mut parts = Vec::new();
    for (name, tests) in tests(&runner.outline) {
        let mut judged: Vec<Part> = Vec::new();
        for test in &tests {
            let depths = if test.entry.is_timed { "against a clock" } else { "at depths 1 to 5" };
            let tested = format!(" for `{}`, {depths}, with lost positions among them", test.entry.function);
            let part = test.judge(runner, &name, &tested).await?;
            let is_wrong = part.verdict == Verdict::Wrong;
            judged.push(part);
            if is_wrong {
                break;
            }
        }
        parts.extend(joined(judged));
    }
    if parts.is_empty() { Err(CodeError::NoPart("player with a minimax or an alphabeta")) } else { Ok(parts) }
}

/// A player is wrong if any of its methods is, and right if its searches are.
fn joined(mut judged: Vec<Part>) -> Option<Part> {
    if judged.last()?.verdict == Verdict::Wrong {
        return judged.pop();
    }
    let right = judged.iter().filter(|part| part.verdict == Verdict::Right);
    let tested: Vec<String> = right.filter_map(|part| part.tested.clone()).collect();
    let notes = judged.iter().flat_map(|part| part.notes.clone()).collect();
    let first = judged.iter().position(|part| part.verdict == Verdict::Right).unwrap_or(0);
    Some(Part { tested: (!tested.is_empty()).then(|| tested.join(", and ")), notes, ..judged.swap_remove(first) })
}
