//! The multi-agent project of Berkeley's CS 188.

use crate::code::error::CodeError;
use crate::code::outline::{Outline, plain};
use crate::code::protocol::Entry;
use crate::code::report::{Assignment, Part, Verdict};
use crate::code::runner::{Python, Runner};
use crate::code::searches::{Method, Test};

pub(super) const AGENTS: [(&str, Method); 3] =
    [("MinimaxAgent", Method::Minimax), ("AlphaBetaAgent", Method::AlphaBeta), ("ExpectimaxAgent", Method::Expectimax)];
const TREES: &str = ", with 1 to 3 ghosts and depths 1 to 3";

/// Gives each agent's class, its method of search and the name of its `getAction`.
fn agents(outline: &Outline) -> Vec<(String, Method, Option<String>)> {
    let agent = |(name, method): (&str, Method)| {
        let class = outline.classes.iter().rfind(|class| plain(&class.name) == plain(name))?;
        Some((class.name.clone(), method, outline.method(class, "getaction").map(|function| function.name.clone())))
    };
    AGENTS.into_iter().filter_map(agent).collect()
}

pub(super) fn is_used_in(outline: &Outline) -> bool {
    let uses_its_states =
        outline.attributes.iter().any(|name| ["getnumagents", "raisenotdefined"].contains(&plain(name).as_str()));
    let has_its_base =
        outline.classes.iter().flat_map(|class| &class.bases).any(|base| plain(base) == "multiagentsearchagent");
    !agents(outline).is_empty() && (uses_its_states || has_its_base)
}

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>) -> Result<Vec<Part>, CodeError> {
    let mut parts = Vec::new();
    for (class, method, function) in agents(&runner.outline) {
        let Some(function) = function else {
            parts.push(Part::new(&class, Verdict::NotWritten));
            continue;
        };
        let entry = Entry { class: Some(class.clone()), function, ..Entry::default() };
        let test = Test { assignment: Assignment::Pacman, entry, method, has_fallback: false };
        let cutoffs = if method == Method::AlphaBeta { ". It must prune as Berkeley's autograder does" } else { "" };
        parts.push(test.judge(runner, &class, &format!("{TREES}{cutoffs}")).await?);
    }
    if parts.is_empty() { Err(CodeError::NoPart("MinimaxAgent, AlphaBetaAgent or ExpectimaxAgent")) } else { Ok(parts) }
}
