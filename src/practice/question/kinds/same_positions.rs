//! The nodes that repeat an earlier position, by another order of moves or by symmetry.

use super::node_set::{CONTROLS, JSON, Member, NodeSet};
use crate::explain::same_positions;
use crate::practice::question::verdict::last_step_of;
use crate::practice::question::{About, Asking, Posed};
use crate::search::{Rules, Table, Trace};
use crate::sorting::Sorting;

pub(super) const ABOUT: About = About {
    suited_rules: |rules, _| Rules { table: Table::Symmetry, ..rules.basic() },
    controls: CONTROLS,
    is_about_root: true,
    example: Some("game=tic-tac-toe&position=....X....&depth=1&algorithm=minimax&table=symmetry"),
    json: JSON,
    ..About::usual("Which positions are the same", pose)
};

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    let (tree, rules) = (trace.tree(), trace.rules());
    if !rules.has_table() || !tree.has_boards() {
        return Err(asking.needs("a game, with the table on or set to symmetry"));
    }
    let mut members = Vec::new();
    for group in same_positions(trace) {
        for &node in &group[1..] {
            let reason = format!("{} is the same position as {}.", tree.full_title(node), tree.full_title(group[0]));
            members.push(Member { node, step: last_step_of(trace, node), reason });
        }
    }
    members.order_by_key(|member| member.node);
    let task = if rules.table == Table::Symmetry {
        "Which nodes are the same position as a node to their left, if symmetric positions count as one? Leave out what lies below them."
    } else {
        "Which nodes are the very same position as a node to their left? Leave out what lies below them."
    };
    Ok(Box::new(NodeSet { trace, task, members, otherwise: "is the first of its kind", ignores_below: true }))
}
