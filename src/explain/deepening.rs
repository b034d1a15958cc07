//! Iterative deepening in words: the loop around the search, and what each pass comes to.

use super::narrator::Narrator;
use super::sentence::mention;
use crate::search::{Deepen, Event, Label, Pass, Trace};
use crate::tree::{NodeId, ROOT};
use crate::wording::{counted, grouped};

/// The pass's value as a label, and its best move if it has found one.
pub(crate) fn pass_result(trace: &Trace, pass: &Pass) -> (String, Option<NodeId>) {
    let (known, is_last) = (pass.ended.known, pass.number == trace.pass_count());
    let label = known.label(pass.ended.best).unwrap_or(Label::Exactly(pass.ended.best));
    let best_move = if is_last { trace.best_line().get(1).copied() } else { trace.best_child(ROOT, pass.last) };
    (trace.worth(ROOT, pass.last, known).certainty.typeset(label), best_move.filter(|_| known.is_exact()))
}

pub(crate) fn narrate(narrator: &Narrator) -> Option<String> {
    let Narrator { trace, tree, step, name, .. } = narrator;
    let pass = trace.pass_at(narrator.frame.at)?;
    let (depth, is_last) = (pass.number, pass.number == trace.pass_count());
    let ahead = counted(depth, "move", "moves");
    Some(match step.event {
        Event::BeginPass => {
            let what = if is_last {
                "This is the last pass."
            } else {
                "Nodes there give their static scores, which are estimates."
            };
            let reorders = trace.rules().deepen == Deepen::Reorder && depth > 1;
            let first = trace.best_child(ROOT, pass.first - 1).filter(|_| reorders);
            let order = first.map_or(String::new(), |child| {
                format!(" {} was best last time, so it goes first.", mention(tree, child))
            });
            format!("Pass {depth}: search from {name}, looking {ahead} ahead. {what}{order}")
        }
        Event::EndPass if is_last => narrator.finish(),
        Event::EndPass => {
            let worth = trace.worth(ROOT, pass.last, pass.ended.known).in_words().unwrap_or("anything".into());
            let choice = pass_result(trace, &pass).1.map_or(String::new(), |child| {
                format!(" If time ran out now, the move would be {}.", mention(tree, child))
            });
            format!("Looking {ahead} ahead, {name} is worth {worth}.{choice}")
        }
        _ => return None,
    })
}

/// `other` is how many scores all the passes read with the other kind of deepening.
pub(crate) fn reordering_saves(trace: &Trace, other: u32) -> String {
    let own = trace.scores_read();
    let (with, without) = if trace.rules().deepen == Deepen::Reorder { (own, other) } else { (other, own) };
    let verdict = match with.cmp(&without) {
        std::cmp::Ordering::Less => format!("so it saves {}", grouped(without - with)),
        std::cmp::Ordering::Equal => "so it makes no difference here".into(),
        std::cmp::Ordering::Greater => "so here it costs more".into(),
    };
    format!(
        "All passes read {} with reordering and {} without, {verdict}.",
        counted(with, "score", "scores"),
        grouped(without)
    )
}
