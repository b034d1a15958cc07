//! A search's result, for a person at a terminal.

use super::exam_facts::ExamFacts;
use crate::explain::{best_line_text, is_only_bound};
use crate::presenter::{Finding, counts_legend, narrate, presenter};
use crate::replay::Frame;
use crate::search::Trace;
use crate::tree::{Kind, NodeId, ROOT, Share, typeset_payoffs};
use crate::wording::{counted, grouped};

const MOST_NODES_DRAWN: u32 = 64;
const MOST_CUTOFFS_TOLD: usize = 8;

pub(super) fn report(trace: &Trace, facts: &ExamFacts) -> String {
    let tree = trace.tree();
    let mut lines = drawing(trace);
    let (read, all) = (trace.leaves_read(), tree.leaf_count());
    lines.push(format!("Search     {}", trace.rules().algorithm.title()));
    let Finding { title, text: value } = presenter(trace).result(trace);
    lines.push(format!("{title:10} {value}"));
    if is_only_bound(trace) {
        lines.push("That is only a bound, since the result is not inside the starting window.".into());
    } else {
        lines.push(format!("{:10} {}", presenter(trace).line_title(), best_line_text(trace)));
    }
    if trace.rules().algorithm.samples() {
        lines.push(format!("These are estimates. A node shows {}.", counts_legend(trace)));
    } else {
        let skipped = trace.rules().word_for_skipped().unwrap_or("pruned");
        lines.push(format!("Leaves     {} of {} read, {} {skipped}", grouped(read), grouped(all), grouped(all - read)));
    }
    if trace.rules().has_table() {
        let [stored, hits] =
            [Trace::stores_until, Trace::hits_until].map(|steps| steps(trace, trace.last_step()).len() as u32);
        lines.push(format!(
            "Table      {} stored, {}",
            counted(stored, "position", "positions"),
            counted(hits, "hit", "hits")
        ));
    }
    let first_move = trace.best_line().get(1).and_then(|&node| tree.move_label(node));
    lines.extend(first_move.map(|label| format!("Best move  {label}")));
    if tree.leaves().any(|leaf| tree.is_estimate(leaf)) {
        lines.push("Scores at the depth limit are estimates.".into());
    }
    lines.extend(facts.in_words(trace));
    let ends: Vec<u32> = (1..=trace.pass_count()).map(|number| trace.pass(number).last).collect();
    let (cuts, one, many) = if ends.is_empty() {
        (trace.cutoff_steps(), "more cutoff", "more cutoffs")
    } else {
        (&ends[..], "more pass", "more passes")
    };
    if !cuts.is_empty() {
        lines.push(String::new());
    }
    for &step in cuts.iter().take(MOST_CUTOFFS_TOLD) {
        lines.push(format!("Step {step}: {}", narrate(Frame::new(trace, step)).plain()));
    }
    if cuts.len() > MOST_CUTOFFS_TOLD {
        let more = counted((cuts.len() - MOST_CUTOFFS_TOLD) as u32, one, many);
        lines.push(format!("… and {more}. --json --detail lists them all."));
    }
    lines.join("\n")
}

/// With a blank line after it. A large tree has none.
pub(super) fn drawing(trace: &Trace) -> Vec<String> {
    let mut lines = Vec::new();
    if trace.tree().node_count() <= MOST_NODES_DRAWN {
        draw(trace, ROOT, "", "", &mut lines);
        lines.push(String::new());
    }
    lines
}

fn draw(trace: &Trace, node: NodeId, branch: &str, stem: &str, lines: &mut Vec<String>) {
    let tree = trace.tree();
    let mut words = vec![tree.title(node)];
    let frame = Frame::end(trace);
    words.extend((tree.kind(node) != Kind::Leaf).then(|| tree.kind_title(node)));
    words.extend(tree.extras(node).unknown.map(|letter| format!("{letter} =")));
    let payoffs = trace.payoffs(node);
    if !payoffs.is_empty() {
        words.push(typeset_payoffs(&payoffs));
    } else if tree.kind(node) == Kind::Leaf {
        words.extend(tree.value(node).map(|score| score.typeset()));
    } else {
        words.extend(frame.label_text(node));
    }
    words.extend(
        Some(frame.counts(node)).filter(|counts| counts.visits > 0).map(|counts| format!("[{}]", counts.typeset())),
    );
    words.extend(tree.probability(node).map(|probability| {
        format!("({} = {probability})", tree.extras(node).share.map_or("p".into(), Share::typeset))
    }));
    words.extend(tree.move_label(node).filter(|_| !tree.has_boards()).map(|label| format!("({label})")));
    words.extend(trace.rules().word_for_skipped().filter(|_| !trace.visited(node)).map(|word| format!("// {word}")));
    lines.push(format!("{branch}{}", words.join(" ")));
    for child in tree.children(node) {
        let (fork, on) = if tree.next_sibling(child).is_some() { ("├─ ", "│  ") } else { ("└─ ", "   ") };
        draw(trace, child, &format!("{stem}{fork}"), &format!("{stem}{on}"), lines);
    }
}
