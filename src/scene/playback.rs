//! How a search looks at one step.

use super::{Look, Ring, Route, Subject};
use crate::choice::choices;
use crate::replay::{Frame, NodeState};
use crate::search::Label;
use crate::tree::{NodeId, ROOT, Tree};

choices! {
    /// What an inner node shows once it has returned.
    #[derive(Default)]
    pub(crate) enum Labels {
        /// What is proved: `5`, `≥6` or `≤2`.
        #[default]
        Known = "known",
        /// The number that the listing handed back, as many answer keys write it.
        Returned = "returned",
    }
}

pub(crate) struct Playback<'a> {
    frame: Frame<'a>,
    /// Empty until the search ends.
    best_line: Vec<NodeId>,
    pub labels: Labels,
    pub hides_unread: bool,
    pub rings: Vec<(NodeId, Ring)>,
}

impl<'a> Playback<'a> {
    pub fn new(frame: Frame<'a>, labels: Labels) -> Self {
        let best_line = if frame.is_finished() { frame.trace.best_line() } else { Vec::new() };
        Self { frame, best_line, labels, hides_unread: false, rings: Vec::new() }
    }

    pub fn label(&self, frame: Frame, node: NodeId) -> Option<String> {
        let latest = frame.latest(node);
        match latest {
            _ if self.tree().is_leaf(node) => self.tree().value(node).map(|score| score.typeset()),
            Some(step) if self.labels == Labels::Returned && step.event.ends_call() => {
                Some(frame.trace.side(node).view(step.best).typeset())
            }
            _ => frame.label(node).map(Label::typeset),
        }
    }

    /// What is special about the call in progress: a change of sign, a null-window test or a second search.
    fn edge_note(&self, node: NodeId) -> Option<&'static str> {
        let (frame, trace) = (self.frame, self.frame.trace);
        let parent = self.tree().parent(node)?;
        if trace.side(node) != trace.side(parent) {
            return Some("× −1");
        }
        let caller = frame.latest(parent).filter(|caller| trace.revisits() && !caller.testing)?;
        if frame.latest(node)?.testing {
            Some("test")
        } else {
            (caller.event == crate::search::Event::SearchAgain).then_some("again")
        }
    }
}

impl Subject for Playback<'_> {
    fn tree(&self) -> &Tree {
        self.frame.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        let (frame, tree) = (self.frame, self.tree());
        let state = frame.state(node);
        let is_running = matches!(state, NodeState::Open | NodeState::Active) && !frame.is_finished();
        let has_window = is_running && frame.trace.rules().prunes() && !tree.is_leaf(node);
        let is_hidden = self.hides_unread && tree.is_leaf(node) && frame.latest(node).is_none();
        Look {
            state,
            label: if is_hidden { Some("?".into()) } else { self.label(frame, node) },
            window: frame.latest(node).filter(|_| has_window).map(|step| frame.trace.side(node).view(step.window)),
            is_unanswered: false,
            on_best_line: self.best_line.contains(&node),
            is_cut: state == NodeState::Pruned && tree.parent(node).is_some_and(|parent| frame.trace.visited(parent)),
            edge_note: if is_running { self.edge_note(node) } else { None },
            ring: self.rings.iter().find(|(ringed, _)| *ringed == node).map(|&(_, ring)| ring),
        }
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.frame.trace.drawn_children(node)
    }

    fn widest_label(&self, node: NodeId) -> Option<String> {
        let width = |label: &Option<String>| label.as_ref().map(|text| text.chars().count());
        std::cmp::max_by_key(self.label(self.frame, node), self.label(Frame::end(self.frame.trace), node), width)
    }

    fn route(&self) -> Route {
        let unfold = self.best_line.last().copied().unwrap_or_else(|| self.frame.nearest_leaf());
        Route { unfold, centre: self.frame.step().map_or(ROOT, |step| step.node) }
    }

    fn progress(&self, node: NodeId) -> (u32, u32) {
        self.frame.progress(node)
    }

    fn travel(&self) -> Option<(NodeId, String)> {
        let (trace, step) = (self.frame.trace, self.frame.step().filter(|step| step.event.is_take())?);
        let result = trace.step(self.frame.at - 1);
        let sent = trace.side(result.node).view(result.best);
        let flips = trace.side(result.node) != trace.side(step.node);
        Some((result.node, if flips { format!("−({})", sent.typeset()) } else { sent.typeset() }))
    }
}
