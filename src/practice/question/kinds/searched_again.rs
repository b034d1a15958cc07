//! The nodes that PVS searches a second time.

use super::node_set::{CONTROLS, JSON, Member, NodeSet};
use crate::practice::question::{About, Asking, Posed};
use crate::search::{Algorithm, Trace};
use crate::sorting::Sorting;

pub(super) const ABOUT: About = About {
    suited_rules: |rules, _| rules.basic().with_algorithm(Algorithm::Pvs),
    controls: CONTROLS,
    example: Some("example=pvs&algorithm=pvs"),
    json: JSON,
    ..About::usual("What is searched again", pose)
};

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    if trace.rules().algorithm != Algorithm::Pvs || trace.rules().deepens() {
        return Err(asking.needs("PVS, with no deepening"));
    }
    let mut again = trace.searched_again();
    again.order();
    again.dedup_by_key(|(node, _)| *node);
    let member = |(node, step)| {
        let reason = format!(
            "{} beats the bound in its null-window test, and so is searched again.",
            trace.tree().full_title(node)
        );
        Member { node, step, reason }
    };
    Ok(Box::new(NodeSet {
        trace,
        task: "Which nodes pass their null-window test, so that PVS searches them again with the full window? A leaf counts too.",
        members: again.into_iter().map(member).collect(),
        otherwise: "is never searched again after a test of its own",
        ignores_below: false,
    }))
}
