//! The window at a node, as the listing's own test sees it.

use std::cmp::Ordering;

use crate::replay::Frame;
use crate::search::{Bound, Event, Window};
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
    let window = side.view(frame.latest(node).map_or(Window::FULL, |step| step.window));
    let (mut low, mut high) = (("α", window.alpha), ("β", window.beta));
    // A test that succeeds is the node's last step but for its return.
    let last_steps = trace.steps_until(node, frame.at).iter().rev().take(2).map(|&id| trace.step(id));
    let succeeded = last_steps
        .filter(|step| step.event != Event::Return)
        .take(1)
        .find(|step| matches!(step.event, Event::Cut | Event::CutNothing));
    let (below, above) = rules.prune.signs();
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
    let is_closed = rules.prune.cuts(high.1, low.1);
    let verdict = match low.1.cmp(&high.1) {
        _ if is_closed => format!("closed: {test}"),
        Ordering::Equal => "open: a tie is left".into(),
        _ if low.1.nudge != 0 || high.1.nudge != 0 => "null window".into(),
        _ => "open: α < β".into(),
    };
    WindowView { node, side, low, high, is_closed, verdict }
}
