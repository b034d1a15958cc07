//! The window at a node, as the listing's own test sees it.

use std::cmp::Ordering;

use crate::replay::Frame;
use crate::search::{Bound, Event};
use crate::tree::{NodeId, Player};

pub(crate) struct WindowView {
    pub node: NodeId,
    /// The side from which the listing sees the scores.
    pub side: Player,
    /// The lower end, which is α, or `best` where the listing tests that in its place.
    pub low: (&'static str, Bound),
    pub high: (&'static str, Bound),
    pub is_closed: bool,
    /// Such as `closed: β ≤ α`.
    pub verdict: String,
}

pub(crate) fn window_view(frame: Frame, node: NodeId) -> WindowView {
    let (trace, rules) = (frame.trace, frame.trace.rules());
    let side = trace.side(node);
    let window = side.view(frame.latest(node).map_or(rules.starting_window(), |step| step.window));
    let (mut low, mut high) = (("α", window.alpha), ("β", window.beta));
    let succeeded = frame.latest(node).filter(|step| step.met.is_some());
    // A return may be clamped, so the test's own number is the one before it.
    let tested = trace
        .latest_call(node, frame.at)
        .iter()
        .rev()
        .map(|&id| trace.step(id))
        .find(|step| step.event != Event::Return);
    let succeeded = succeeded.and(tested);
    let (below, above) = rules.tie_rule().signs();
    let test = match succeeded.filter(|_| rules.tests_best()).zip(frame.tree().kind(node).player()) {
        Some((step, Player::Max)) => {
            low = ("best", step.best.into());
            format!("best {above} β")
        }
        Some((step, Player::Min)) => {
            high = ("best", step.best.into());
            format!("best {below} α")
        }
        None => format!("β {below} α"),
    };
    // A chance node may hand down an empty window, and a listing that tests `best` can go on in one.
    let is_closed = rules.tie_rule().cuts(high.1, low.1) && tested.is_none_or(|step| step.event != Event::Continue);
    let verdict = match low.1.cmp(&high.1) {
        _ if is_closed => format!("closed: {test}"),
        Ordering::Equal => "open: a tie is left".into(),
        _ if low.1.nudge != 0 || high.1.nudge != 0 => "null window".into(),
        _ => "open: α < β".into(),
    };
    WindowView { node, side, low, high, is_closed, verdict }
}
