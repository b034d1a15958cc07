//! How a search looks at one step.

use super::{Labels, Overlay, presenter};
use crate::replay::{Frame, NodeState};
use crate::scene::{Growing, Look, Ring, Rollout, Route, Subject};
use crate::search::{Event, RuleKey};
use crate::tree::Board;
use crate::tree::{Kind, NodeId, ROOT, Tree};

pub(crate) struct Playback<'a> {
    frame: Frame<'a>,
    /// Empty until the search ends.
    best_line: Vec<NodeId>,
    overlay: Overlay,
    pub labels: Labels,
    pub hides_unread: bool,
    pub is_turned: bool,
    pub rings: Vec<(NodeId, Ring)>,
}

impl<'a> Playback<'a> {
    pub fn new(frame: Frame<'a>, labels: Labels) -> Self {
        let presenter = presenter(frame.trace);
        let best_line =
            if frame.is_finished() && presenter.has_line(frame) { frame.trace.best_line() } else { Vec::new() };
        Self {
            frame,
            best_line,
            overlay: presenter.overlay(frame),
            labels,
            hides_unread: false,
            is_turned: false,
            rings: Vec::new(),
        }
    }

    pub fn label(&self, frame: Frame, node: NodeId) -> Option<String> {
        self.value(frame, node).label
    }

    fn value(&self, frame: Frame, node: NodeId) -> Look {
        presenter(frame.trace).label(frame, node, self.labels)
    }

    /// Marks the two ends of the hit that this step makes.
    fn hit_tag(&self, node: NodeId) -> Option<Ring> {
        let hit = self.frame.step().filter(|step| step.event == Event::Hit)?;
        let word = if self.frame.trace.rules().has_table() { "hit" } else { "memory" };
        let tags = [(hit.node, word), (self.frame.trace.step(hit.source).node, "stored")];
        tags.into_iter().find(|&(tagged, _)| tagged == node).map(|(_, word)| Ring::Tagged(word))
    }

    /// What is special about the call in progress: a change of sign, a null-window test or a second search.
    fn edge_note(&self, node: NodeId) -> Option<&'static str> {
        let (frame, trace) = (self.frame, self.frame.trace);
        let parent = self.tree().parent(node)?;
        if trace.side(node) != trace.side(parent) {
            return Some("× −1");
        }
        if frame.is_tested(node) {
            return Some("test");
        }
        (frame.latest(parent)?.event == Event::SearchAgain).then_some("again")
    }
}

impl Subject for Playback<'_> {
    fn board(&self, node: NodeId) -> Option<Board> {
        self.tree().board(node).map(|board| if self.is_turned { board.turned() } else { board })
    }

    fn tree(&self) -> &Tree {
        self.frame.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        let (frame, tree) = (self.frame, self.tree());
        let state = frame.state(node);
        let is_running = matches!(state, NodeState::Open | NodeState::Active) && !frame.is_finished();
        // MTD(f) has one test for a whole pass, and no window of a node's own.
        let has_window = is_running && frame.trace.rules().applies(RuleKey::Window) && !tree.is_leaf(node);
        let is_hidden = self.hides_unread && tree.kind(node) == Kind::Leaf && !frame.has_reached(node);
        let hit = frame.latest(node).filter(|step| step.event == Event::Hit);
        let is_below_cut = |parent| {
            frame.state(parent) != NodeState::Pruned
                && frame.latest(parent).is_some_and(|step| step.event != Event::Hit)
        };
        let look = Look {
            state,
            window: frame.latest(node).filter(|_| has_window).map(|step| frame.trace.side(node).view(step.window)),
            is_beyond: frame.horizon().is_some_and(|depth| tree.depth(node) > depth),
            stored_by: hit.map(|hit| frame.trace.step(hit.source).node).filter(|&stored| stored != node),
            on_best_line: self.best_line.contains(&node),
            is_cut: state == NodeState::Pruned && tree.parent(node).is_some_and(is_below_cut),
            edge_note: is_running.then(|| self.edge_note(node)).flatten().map(String::from),
            ring: self
                .rings
                .iter()
                .find(|(ringed, _)| *ringed == node)
                .map(|&(_, ring)| ring)
                .or_else(|| self.hit_tag(node)),
            on_rollout: self.overlay.rollout_path.contains(&node),
            ..if is_hidden { Look { label: Some("?".into()), ..Look::default() } } else { self.value(frame, node) }
        };
        presenter(frame.trace).decorate(frame, node, look)
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        let mut children = self.frame.trace.drawn_children(node);
        children.retain(|&child| self.overlay.growing.is_none() || self.frame.has_reached(child));
        children
    }

    fn growing(&self) -> Option<Growing> {
        self.overlay.growing
    }

    fn rollout(&self) -> Option<&Rollout> {
        self.overlay.rollout.as_ref()
    }

    fn horizon(&self) -> Option<u32> {
        self.frame.horizon()
    }

    fn widest_label(&self, node: NodeId) -> Option<String> {
        let width = |label: &Option<String>| label.as_ref().map(|text| text.chars().count());
        std::cmp::max_by_key(self.label(self.frame, node), self.label(Frame::end(self.frame.trace), node), width)
    }

    fn route(&self) -> Route {
        let unfold = self.best_line.last().copied().unwrap_or_else(|| self.frame.nearest_leaf());
        Route { unfold, centre: if self.frame.is_finished() { ROOT } else { self.frame.active() } }
    }

    fn progress(&self, node: NodeId) -> (u32, u32) {
        self.frame.progress(node)
    }

    fn travel(&self) -> Option<(NodeId, String)> {
        let Frame { trace, at } = self.frame;
        if !self.frame.step()?.event.is_take() {
            return None;
        }
        Some((trace.result_at(at).node, presenter(trace).travelling(trace, at)?))
    }
}
