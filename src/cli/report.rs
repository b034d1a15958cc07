//! A search's result, for a person at a terminal.

use crate::explain::{best_line_text, narrate};
use crate::replay::Frame;
use crate::search::{Label, Trace};
use crate::tree::{NodeId, ROOT};
use crate::wording::{counted, grouped};

const MOST_NODES_DRAWN: u32 = 64;
const MOST_CUTOFFS_TOLD: usize = 8;

pub(super) fn report(trace: &Trace) -> String {
    let tree = trace.tree();
    let mut lines = Vec::new();
    if tree.node_count() <= MOST_NODES_DRAWN {
        draw(trace, ROOT, "", "", &mut lines);
        lines.push(String::new());
    }
    let (read, all) = (trace.leaves_read(), tree.leaf_count());
    lines.push(format!("Search     {}", trace.rules().algorithm.title()));
    lines.push(format!("Value      {}", trace.value().typeset()));
    lines.push(format!("Best path  {}", best_line_text(trace)));
    lines.push(format!("Leaves     {} of {} read, {} pruned", grouped(read), grouped(all), grouped(all - read)));
    let first_move = trace.best_line().get(1).and_then(|&node| tree.move_label(node));
    lines.extend(first_move.map(|label| format!("Best move  {label}")));
    if tree.leaves().any(|leaf| tree.is_estimate(leaf)) {
        lines.push("Scores at the depth limit are estimates.".into());
    }
    let cuts = trace.cutoff_steps();
    if !cuts.is_empty() {
        lines.push(String::new());
    }
    for &step in cuts.iter().take(MOST_CUTOFFS_TOLD) {
        lines.push(format!("Step {step}: {}", narrate(Frame::new(trace, step)).plain()));
    }
    if cuts.len() > MOST_CUTOFFS_TOLD {
        let more = counted((cuts.len() - MOST_CUTOFFS_TOLD) as u32, "more cutoff", "more cutoffs");
        lines.push(format!("… and {more}. --json --detail lists them all."));
    }
    lines.join("\n")
}

fn draw(trace: &Trace, node: NodeId, branch: &str, stem: &str, lines: &mut Vec<String>) {
    let tree = trace.tree();
    let mut words = vec![tree.title(node)];
    if tree.is_leaf(node) {
        words.extend(tree.value(node).map(|score| score.typeset()));
    } else {
        words.push(tree.kind(node).title().into());
        words.extend(Frame::end(trace).label(node).map(Label::typeset));
    }
    words.extend(tree.probability(node).map(|probability| format!("(p = {probability})")));
    words.extend(tree.move_label(node).filter(|_| !tree.has_boards()).map(|label| format!("({label})")));
    words.extend((!trace.visited(node)).then(|| "// pruned".into()));
    lines.push(format!("{branch}{}", words.join(" ")));
    for child in tree.children(node) {
        let (fork, on) = if tree.next_sibling(child).is_some() { ("├─ ", "│  ") } else { ("└─ ", "   ") };
        draw(trace, child, &format!("{stem}{fork}"), &format!("{stem}{on}"), lines);
    }
}
