//! Bounded scores in words: a chance node's sum, how far it can still go, and why it may stop early.

use super::narrator::{Narrator, both_bounds, named_bound};
use super::outcome::pruned_chips;
use super::sentence::mention;
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{CutoffKind, Event, Known, Remainder, Window, Worth};
use crate::tree::{Kind, NodeId, Player};

/// A chance node's sum so far.
pub(crate) struct SumView {
    pub node: NodeId,
    pub window: Window,
    /// The listing's own sum, of what the children returned.
    sum: Score,
    /// The sums of what is known of those children. One that returned a bound counts differently in each.
    taken: Known,
    rest: Remainder,
    pub worth: Worth,
    /// The bound that the sum has met, if it has.
    pub met: Option<CutoffKind>,
}

/// `None` unless this is a chance node that a search with bounds has entered.
pub(crate) fn sum_view(frame: Frame, node: NodeId) -> Option<SumView> {
    let (trace, tree) = (frame.trace, frame.tree());
    let bounds = trace.rules().bounds.filter(|_| tree.kind(node) == Kind::Chance)?;
    let latest = frame.latest(node).filter(|step| !matches!(step.event, Event::Read | Event::Hit))?;
    let mut sum = Score::ZERO;
    let mut taken = Known::exactly(Score::ZERO);
    let mut probability = Score::ONE;
    for &id in trace.latest_call(node, frame.at).iter().filter(|&&id| trace.step(id).event.is_take()) {
        let child = trace.result_at(id);
        let weight = tree.probability(child.node)?;
        sum = trace.step(id).best;
        taken = taken.plus_weighted(weight, child.known);
        probability = probability.checked_add(-weight)?;
    }
    let rest = Remainder { probability, bounds };
    Some(SumView { node, window: latest.window, sum, taken, rest, worth: frame.worth(node), met: latest.met })
}

impl SumView {
    /// The most that this sum can reach for an alpha cutoff, and the least for a beta cutoff.
    fn reach(&self, sum: Score, kind: CutoffKind) -> Score {
        let (least, most) = self.rest.reach(sum).unwrap_or((Score::NEG_INFINITY, Score::INFINITY));
        kind.holder().pick(most, least)
    }

    fn known_sum(&self, kind: CutoffKind) -> Score {
        kind.holder().pick(self.taken.high, self.taken.low)
    }

    /// The most that the node can be worth for an alpha cutoff, and the least for a beta cutoff.
    fn limit(&self, kind: CutoffKind) -> Score {
        self.reach(self.known_sum(kind), kind)
    }

    /// `0 + 0.5 × 2 = 1`
    pub fn working(&self, kind: CutoffKind) -> String {
        let end = kind.holder().pick(self.rest.bounds.high, self.rest.bounds.low);
        format!(
            "{} + {} × {} = {}",
            self.known_sum(kind).typeset(),
            self.rest.probability.typeset(),
            end.bracketed(),
            self.limit(kind).typeset()
        )
    }
}

pub(super) fn live_test(frame: Frame, kind: CutoffKind) -> Option<(String, bool)> {
    let view = sum_view(frame, frame.step().filter(|step| step.event.is_test())?.node)?;
    let (below, above) = frame.trace.rules().prune.signs();
    let (sign, bound) = (kind.holder().pick(below, above), view.window.bound_of(kind.holder()));
    Some((format!("{} {sign} {}", view.reach(view.sum, kind).typeset(), bound.typeset()), view.met == Some(kind)))
}

/// The steps that differ from a search without bounds.
pub(crate) fn narrate(narrator: &Narrator) -> Option<String> {
    let Narrator { tree, step, name, frame, .. } = narrator;
    if let Some(parent) = tree.parent(step.node).filter(|_| step.event == Event::Enter)
        && sum_view(*frame, parent).is_some()
    {
        let (window, parent) = (both_bounds(step.window), mention(tree, parent));
        return Some(format!(
            "Go down to {name}, {}. The sum at {parent} needs its value only if that is between {window}.",
            narrator.who()
        ));
    }
    let view = sum_view(*frame, step.node)?;
    Some(match (step.event, step.met) {
        (Event::Continue, _) if step.is_last => {
            format!("The sum at {name} is {}, and no child is left.", view.sum.typeset())
        }
        (Event::Continue, _) => {
            let [least, most] = [CutoffKind::Beta, CutoffKind::Alpha].map(|kind| view.limit(kind).typeset());
            format!(
                "The sum at {name} can still end anywhere from {least} to {most}, so it may matter. Go on to its next child."
            )
        }
        (Event::Cut, Some(kind)) => {
            let (names, count) = pruned_chips(frame.trace, frame.at);
            let verb = if count == 1 { "is" } else { "are" };
            format!(
                "{}, so {names} {verb} pruned: {} cutoff.",
                limit(&view, kind, name),
                kind.holder().pick("an alpha", "a beta")
            )
        }
        (Event::CutNothing, Some(kind)) => {
            format!("{}, but it has no children left, so nothing is pruned.", limit(&view, kind, name))
        }
        _ => return None,
    })
}

/// Why the sum cannot matter, as the start of a sentence.
pub(super) fn limit(view: &SumView, kind: CutoffKind, name: &str) -> String {
    let holder: Player = kind.holder();
    let (end, relation) = (holder.pick("at most", "at least"), holder.pick("not above", "not below"));
    format!(
        "{name} is worth {end} {}, which is {relation} {}",
        view.worth.certainty.number(&view.working(kind)),
        named_bound(holder, view.window.bound_of(holder))
    )
}
