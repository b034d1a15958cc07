//! Whether an answer is right, why not, and what share of the points it earns. `docs/marking.md` states the rules.

use crate::choice::Choice;
use crate::practice::Marks;
use crate::practice::marking::Slip;
use crate::search::{StepId, Trace};
use crate::tree::{NodeId, ROOT, Tree};

pub(crate) struct Verdict {
    /// In the order in which the search meets them. With none, the answer is right.
    pub faults: Vec<Fault>,
    /// So many parts right, out of so many.
    pub credit: (u32, u32),
    /// With the habits that would give this answer, for a whole search.
    pub marks: Option<Marks>,
    /// The tree as the answer leaves it, if that is the one whose search shows the faults.
    pub tried: Option<Tree>,
}

pub(crate) struct Fault {
    pub node: NodeId,
    /// For `grade --json`.
    pub kind: &'static str,
    /// The step that shows what really happens.
    pub step: StepId,
    pub text: String,
}

impl Verdict {
    pub(super) fn new(faults: Vec<Fault>, credit: (u32, u32)) -> Self {
        let credit =
            if faults.is_empty() { (1, 1) } else { (credit.0.min(credit.1.saturating_sub(1)), credit.1.max(1)) };
        Self { faults, credit, marks: None, tried: None }
    }

    pub(super) fn all_or_nothing(fault: Option<Fault>) -> Self {
        Self::new(fault.into_iter().collect(), (0, 1))
    }

    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }
}

/// Of the leaves that either side prunes, how many both do.
pub(super) fn agreement(tree: &Tree, one: impl Fn(NodeId) -> bool, other: impl Fn(NodeId) -> bool) -> (u32, u32) {
    let count = |test: &dyn Fn(NodeId) -> bool| tree.leaves().filter(|&leaf| test(leaf)).count() as u32;
    (count(&|leaf| one(leaf) && other(leaf)), count(&|leaf| one(leaf) || other(leaf)))
}

impl Fault {
    pub(super) fn wrong_value(trace: &Trace, node: NodeId, text: String) -> Self {
        Self { node, kind: Slip::WrongValue.keyword(), step: last_step_of(trace, node), text }
    }

    pub(super) fn left_blank(trace: &Trace, node: NodeId) -> Self {
        Self::wrong_value(trace, node, format!("{} was left blank.", trace.tree().title(node)))
    }
}

pub(super) fn last_step_of(trace: &Trace, node: NodeId) -> StepId {
    trace.steps_of(node).last().copied().unwrap_or(StepId::MAX)
}

/// The verdict on a changed tree. One that cannot be searched is wrong.
pub(super) fn judge_tried(
    trace: &Trace,
    tried: Option<Tree>,
    kind: &'static str,
    judge: impl FnOnce(&Trace) -> Verdict,
) -> Verdict {
    match tried.as_ref().and_then(|tree| trace.again_on(tree)) {
        Some(trace) => Verdict { tried, ..judge(&trace) },
        None => {
            let text = "With this answer, the tree cannot be searched.".into();
            Verdict::all_or_nothing(Some(Fault { node: ROOT, kind, step: 0, text }))
        }
    }
}
