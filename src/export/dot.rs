//! A Graphviz graph. Graphviz does the layout, so this takes each node's look and not the scene's shapes.

use super::svg::colour;
use super::{ExportError, Printed};
use crate::replay::NodeState;
use crate::scene::{Ink, Subject, edge_label};
use crate::tree::{Kind, ROOT};

const MOST_NODES: u32 = 100_000;
/// Graphviz refuses a string of over 16 KB, and escaping can make a text five times as long.
const LONGEST_LABEL: usize = 3_000;
const SEAT_SHAPES: [&str; 6] = ["triangle", "diamond", "pentagon", "hexagon", "trapezium", "octagon"];

pub(super) fn write(printed: &Printed) -> Result<String, ExportError> {
    let tree = printed.tree();
    if tree.node_count() > MOST_NODES {
        return Err(ExportError::TooManyForGraphviz);
    }
    let font = "fontname=\"Helvetica\"";
    let mut dot = format!(
        "digraph minimax {{\n  ordering=out;\n  node [{font}, style=filled, margin=0.02];\n  edge [{font}, fontsize=11, arrowhead=none];\n"
    );
    let mut pending = vec![ROOT];
    while let Some(node) = pending.pop() {
        pending.extend(printed.children(node).into_iter().rev());
        let look = printed.look(node);
        let shape = match tree.kind(node) {
            _ if tree.seat(node).is_some() => SEAT_SHAPES[usize::from(tree.seat(node).unwrap_or(0))],
            Kind::Max => "triangle",
            Kind::Min => "invtriangle",
            Kind::Chance => "circle",
            Kind::Leaf => "box, width=0.5",
        };
        let is_pruned = look.state == NodeState::Pruned;
        let line = match look.state {
            _ if look.on_best_line => format!(", penwidth=3, color=\"{}\"", colour(Some(Ink::Best))),
            NodeState::Open | NodeState::Active => ", penwidth=2.5".into(),
            NodeState::Pruned => ", style=dashed".into(),
            NodeState::Waiting | NodeState::Done => String::new(),
        };
        let fill = colour(Some(if is_pruned { Ink::Paper } else { Ink::of_node(tree, node) }));
        let label = format!("{}\\n{}", escape(&tree.title(node))?, look.label.as_deref().unwrap_or(" "));
        // Graphviz puts a label that is outside its node wherever there is space, even on another node's edge.
        let window = look
            .window
            .map_or(String::new(), |window| format!("\\nα {}, β {}", window.alpha.typeset(), window.beta.typeset()));
        dot += &format!("  n{node} [label=\"{label}{window}\", shape={shape}, fillcolor=\"{fill}\"{line}];\n");
        if let Some(stored) = look.stored_by {
            dot += &format!("  n{node} -> n{stored} [style=dotted, arrowhead=dot, constraint=false];\n");
        }
        if let Some(parent) = tree.parent(node) {
            let label = edge_label(tree, node, if look.is_cut { Some("//") } else { look.edge_note.as_deref() })
                .unwrap_or_default();
            dot += &format!("  n{parent} -> n{node} [label=\"{}\"{line}];\n", escape(&label)?);
        }
    }
    Ok(dot + "}\n")
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> Result<String, ExportError> {
    if text.len() > LONGEST_LABEL {
        return Err(ExportError::LongLabel(crate::wording::excerpt(text)));
    }
    Ok(text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}
