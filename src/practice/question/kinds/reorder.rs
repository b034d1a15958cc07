//! An order of the children in which alpha-beta reads the fewest leaves.

use crate::practice::Answer;
use crate::practice::question::blanks::Blanks;
use crate::practice::question::verdict::{Fault, Verdict, judge_tried};
use crate::practice::question::{About, Asking, Control, Holds, Posed, QuestionKind, Spot, children, names, suiting};
use crate::scene::Look;
use crate::search::{MoveOrder, Order, Prune, Rules, StepId, Trace};
use crate::tree::{NodeId, ROOT};
use crate::wording::leaves;

pub(super) const ABOUT: About = About {
    suited_rules: |rules, tree| Rules { prune: Prune::Equal, ..suiting::in_given_order(rules, tree) },
    controls: &[Control::Movers],
    json: &[("order", Holds::Order)],
    ..About::usual("Reorder to prune most", pose)
};

struct Reorder<'a> {
    trace: &'a Trace,
    /// The search in an order that reads the fewest leaves.
    best: Trace,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_plain_pruning(trace)?;
    if trace.rules().order != Order::Given {
        return Err(asking.needs("the children to be searched from left to right"));
    }
    let best = trace.again(|rules| rules.order = Order::Fewest);
    let best = best.ok_or(asking.needs("a tree with no chance node, and the rule that a tie prunes"))?;
    Ok(Box::new(Reorder { trace, best }))
}

impl QuestionKind for Reorder<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        "Reorder the children of any nodes, so that alpha-beta reads as few leaves as it can.".into()
    }

    fn task_with_fields(&self) -> String {
        format!("{} List the new order at each node that you change.", self.task())
    }

    fn how(&self) -> [&'static str; 2] {
        ["Drag a node past its siblings, or choose it and use the buttons.", " On a node, [ and ] move it."]
    }

    fn key(&self) -> Answer {
        let tree = self.trace.tree();
        let order = MoveOrder::new(tree, Order::Fewest).expect("the question was checked");
        let changed = tree.nodes().filter(|&node| !order.children(node).eq(tree.children(node)));
        let mut key = Answer::default();
        key.parts.order = changed.map(|node| (node, order.children(node).collect())).collect();
        key
    }

    fn key_in_words(&self) -> String {
        let tree = self.trace.tree();
        let change = |(node, children): (NodeId, Vec<NodeId>)| {
            format!("at {}, {}", tree.title(node), names(tree, &children, " "))
        };
        let changes: Vec<String> = self.key().parts.order.into_iter().map(change).collect();
        let example = if changes.is_empty() { "the order as it is".into() } else { changes.join("; ") };
        format!("Any order that reads only {}. One is: {example}.", leaves(self.best.leaves_read()))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let tree = self.trace.tree();
        let fewest = self.best.leaves_read();
        let as_given = self.trace.leaves_read();
        let reordered = tree.rearranged(&|node| children(self.trace, answer, node)).ok();
        judge_tried(self.trace, reordered, "wrong-order", |tried| {
            let read = tried.leaves_read();
            let (node, first) = self.hint(answer).unwrap_or((ROOT, ROOT));
            let hint = format!(
                "Alpha-beta prunes most when a player's best child comes first. One best order has {} first at {}.",
                tree.title(first),
                tree.title(node)
            );
            let text =
                format!("In this order the search reads {}, and it can be done with {fewest}. {hint}", leaves(read));
            let fault = (read > fewest).then_some(Fault { node, kind: "wrong-order", step: StepId::MAX, text });
            Verdict::new(fault.into_iter().collect(), (as_given.saturating_sub(read), as_given - fewest))
        })
    }

    fn blanks(&self) -> Blanks {
        Blanks::default()
    }

    fn paper_lines(&self) -> Vec<String> {
        vec!["The new order at each node that you change".into()]
    }

    fn look(&self, spot: Spot) -> Look {
        spot.plain(self.trace.tree())
    }

    fn is_telling(&self) -> bool {
        self.best.leaves_read() < self.trace.leaves_read()
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        (answer.parts.order.is_empty() && self.is_telling()).then(|| "Move a node first.".into())
    }

    /// The order as it stands may be the best.
    fn can_stand_untouched(&self) -> bool {
        true
    }
}

impl Reorder<'_> {
    /// The first node that a best order visits and begins otherwise than the student's, and the child that it begins with.
    fn hint(&self, answer: &Answer) -> Option<(NodeId, NodeId)> {
        let key = self.key();
        let differs = |node: NodeId| {
            let first = *children(self.trace, &key, node).first()?;
            (self.best.visited(node) && children(self.trace, answer, node)[0] != first).then_some((node, first))
        };
        self.trace.tree().nodes().find_map(differs)
    }
}
