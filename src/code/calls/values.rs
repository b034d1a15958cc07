//! The law that a node's value follows from its children's.

use super::breach::Breach;
use super::numbers::shown;
use super::rules::{Flaw, Reading, Rule};
use super::search::Search;
use crate::practice::Habit;
use crate::wording::listed;

pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    // A recursion in which nobody chooses may be counting nodes, or adding up something else.
    let has_choice = search.nodes.iter().any(|node| node.rule().is_some_and(|rule| rule != Rule::Mean));
    if !search.is_explained() {
        return Vec::new();
    }
    (0..search.nodes.len())
        .filter_map(|node| breach_at(search, node).filter(|_| has_choice || search.has_window()))
        .collect()
}

fn breach_at(search: &Search, node: usize) -> Option<Breach> {
    let Reading::Flawed(rule, flaw) = search.nodes[node].reading else { return None };
    let sample = search.sample(node)?;
    if rule.map_or(Rule::CHOOSING.iter().any(|&rule| sample.follows(rule)), |rule| sample.follows(rule)) {
        return None;
    }
    let call = search.call_of(node);
    let children = listed(sample.children.iter().copied().map(shown), sample.children.len(), 6);
    let told = format!("The calls below gave {children}, but this one returns {}", shown(sample.value));
    let (habit, line, sentence) = match flaw {
        Flaw::StartsAtZero => {
            let first_child = search.outer_of(search.nodes[node].children[0]).start;
            let sets_zero = |changes: &[(String, String)]| {
                changes.iter().any(|(_, text)| text == "0" || text.contains("0,") || text.contains(" 0"))
            };
            let loop_start = search
                .outline
                .loops_around(search.outer_of(search.nodes[node].children[0]).called.from_line)
                .first()
                .map(|span| span.0);
            let start = call.lines.iter().rfind(|run| {
                run.event < first_child && loop_start.is_none_or(|first| run.line < first) && sets_zero(run.changes)
            })?;
            (
                Some(Habit::BestStartsAtZero),
                start.line,
                format!("{told}, which is only the value that line {} started from.", start.line),
            )
        }
        Flaw::KeepsLast => (None, call.returned?.line, format!("{told}, which is the last of them and not the best.")),
        Flaw::Sums | Flaw::RoundsMean | Flaw::Miscounts => {
            let mean = shown(Rule::Mean.applied(&sample.children));
            (Some(Habit::WrongAverage), call.returned?.line, format!("{told}. Their mean is {mean}."))
        }
    };
    Some(Breach { habits: habit.into_iter().collect(), call: search.nodes[node].call, event: call.end, line, sentence })
}
