//! A finished search, marked where it differs from another search of the same tree.

use super::{Labels, Playback};
use crate::replay::Frame;
use crate::scene::{Growing, Look, Ring, Route, Subject};
use crate::search::Trace;
use crate::tree::{NodeId, Tree};

pub(crate) struct Contrast<'a> {
    own: (&'a Trace, Playback<'a>),
    other: (&'a Trace, Playback<'a>),
}

impl<'a> Contrast<'a> {
    pub fn new(own: &'a Trace, other: &'a Trace, labels: Labels) -> Self {
        let finished = |trace| (trace, Playback::new(Frame::end(trace), labels));
        // Monte Carlo grows a tree of its own, and its counts are no labels to compare.
        let is_comparable = !own.rules().algorithm.samples() && !other.rules().algorithm.samples();
        Self { own: finished(own), other: finished(if is_comparable { other } else { own }) }
    }
}

impl Subject for Contrast<'_> {
    fn tree(&self) -> &Tree {
        self.own.0.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        let (look, other) = (self.own.1.look(node), self.other.1.look(node));
        let ring = match (self.own.0.visited(node), self.other.0.visited(node)) {
            (true, false) => Some(Ring::Differs("+")),
            (true, true) if look.label != other.label => Some(Ring::Differs("≠")),
            _ => None,
        };
        Look { ring, ..look }
    }

    /// The same on both sides, so that the two pictures line up.
    fn widest_label(&self, node: NodeId) -> Option<String> {
        let width = |label: &Option<String>| label.as_ref().map(|text| text.chars().count());
        std::cmp::max_by_key(self.own.1.widest_label(node), self.other.1.widest_label(node), width)
    }

    fn growing(&self) -> Option<Growing> {
        self.own.1.growing()
    }

    fn route(&self) -> Route {
        self.own.1.route()
    }

    fn progress(&self, node: NodeId) -> (u32, u32) {
        self.own.1.progress(node)
    }
}
